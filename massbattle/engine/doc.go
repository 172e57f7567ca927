// Package engine is what a rule set is written in: a battle's [State], and the verbs
// with which a [Step] asks questions and changes it.
//
// To play a battle you need only the massbattle package. Come here to read a [View], or
// to write a step of your own and put it into one of the ruleset package's [RuleSet]s.
//
// # Writing a step
//
// A step is a function of a [Game]. It reads the state, and calls verbs as though every
// question were answered at once:
//
//	ask     Choose, Pick, PickPerson, Agree, Number, Roll, Stance, Check, Try, Bout
//	change  Suffer, Reward, RestoreVoid, Note, Tally, Gain, Modify, SetCount, Adjust, End
//	frame   Attempt, Secretly, Tell
//
// The verbs take real dice, tell their events, put a question again if the GM steps in,
// and skip whatever a forecast has no use for. They play the abilities that touch a roll, a
// check or a fight; for any other moment there is [Game.Abilities]. Give each question of
// your own the step [question.House].
//
// To wait for an answer the engine drops out of the step, and later plays the turn again
// from its start. So a step runs many times for each time that it happens, and in a
// forecast on several goroutines at once. It must change nothing but the Game, take no
// chance but through the verbs, and recover no panic. Keep whatever must last from turn
// to turn in a counter, with [Game.SetCount].
package engine
