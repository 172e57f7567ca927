// Package ability has techniques, masteries, advantages, spells and foes' powers, all as
// data of one shape.
//
// An [Ability] is a name and its effects. Each [Effect] says when it applies, on what
// conditions, at what cost, to whom, and what it does. [Catalogue] has those of each
// edition, and a scenario can add its own in the same shape.
//
// A [Book] finds abilities by name, and [Book.Equip] compiles all of a character's into a
// [Set]. In play the rules ask an [Actor] what its abilities add to a [Stat], and tell a
// [Scene] when each [Moment] comes. The scene decides nothing about harm or dice: its
// [Host] does, which is a fight in the fourth or fifth package, or a battle.
//
// The catalogue comes from fan transcriptions, and holds no book's words. Where an entry
// is played more simply than it is written, its Note says how.
package ability
