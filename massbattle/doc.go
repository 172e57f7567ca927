// Package massbattle plays a whole mass battle, under any of the five rule sets,
// one question at a time.
//
// [New] makes a [Battle] from a scenario. It always has one [Battle.Pending]
// question until it is over: a choice, a roll, a check, a fight or a number. Give
// [Battle.Answer] the player's word or real dice, or the zero answer to let the
// battle roll, and it returns the events that follow. [Battle.Play] has a
// [Decider], such as the autopilot, answer instead. At any point the GM may
// [Battle.Adjust] or [Battle.Undo].
//
// Some questions and events are marked Secret. Show players only the rest:
// [event.Public], [engine.View.Public] and [Battle.PublicResult] leave out what they must not see.
//
// Nothing runs between calls and nothing needs closing: a battle is its scenario,
// its seed and a log of answers. [Battle.Record] and [Restore] turn it to and
// from plain data, and the battlefile package to and from a file.
//
// This package is only the front door. The rules are in the ruleset package, and
// [WithRules] plays them with steps of your own. The module's root package has the map.
package massbattle
