// Package l5rbattle is the map of a mass-battle engine for the Legend of the Five
// Rings roleplaying game. The code is in the packages beneath it.
//
// # To play a whole battle
//
//   - massbattle: the front door. A battle under any of five rule sets, one question
//     at a time.
//   - massbattle/scenario: what it starts from.
//   - massbattle/question, massbattle/event, massbattle/gm: what it asks, what it
//     tells, and how the GM overrules it.
//   - massbattle/id: the indexes of its people, squads and sides.
//   - massbattle/autopilot: answers for whoever is not at the table.
//   - massbattle/narrate: questions and events in words.
//   - massbattle/forecast: the odds, beforehand or midway.
//   - massbattle/battlefile: scenario files, saves and imported characters.
//   - massbattle/protocol: all of that as JSON, for other languages.
//
// # To read or change the rules
//
// Imports run down this list, and layout_test.go holds them to it.
//
//   - massbattle/ruleset: the five rule sets, each a short file of named steps. Start
//     here: its doc finds the code for each line of the order of battle, and its example
//     adds a step.
//   - massbattle/ruleset/internal: the steps. They are in table, squads and cohorts, with
//     field for what all share and adjust for the GM's word.
//   - massbattle/engine: a battle's state, and the verbs in which a step is written.
//   - massbattle/internal/replay: the log, pausing and undo. It knows no rule.
//
// Beside them, massbattle/internal/save has the types of the save format. After adding an
// enum, run go generate here to write its text methods.
//
// # To use one rule on its own
//
// These take numbers and return values, and know nothing of a battle.
//
//   - battletable: what does this roll on the 4th edition table bring?
//   - skirmish: how many foes arrive, and how much Advantage is won?
//   - terrain: what does this ground do to a hero?
//   - rewards: who gets how much Glory, Honor and Influence?
//   - massbattle/squad, massbattle/army: what can a squad or a 5th edition army do?
//   - core/dice: rolls and exact odds for both editions.
//   - core/ability: techniques, advantages and spells, as data.
//   - core/hero, core/fight, core/fourth, core/fifth: sheets, harm and fights.
//
// Only battlefile and protocol import anything outside the standard library. No
// package prints, reads the clock or has global state that changes. The examples
// directory has two frontends: a command line and a browser page.
//
// This is an unofficial fan work. Squad actions, army Morale and the foes' numbers
// are our own house rules; docs/rulings.md tells them from the published ones.
package l5rbattle

//go:generate go run ./internal/enum/generate

// Version is this release of the module.
const Version = "0.1.0"
