// Package fight says what a fight is and how it went, in either edition.
//
// A [Fight] is the opponents and the terms. A [Report] is the outcome, whether
// a GM played it out at the table or the fourth or fifth package rolled it.
package fight

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// LongestFight is the rounds after which a fight by the dice is left undecided.
const LongestFight = 30

// A Kind of fight.
type Kind uint8

// The kinds.
const (
	// Melee goes on until one side is beaten or the heroes break off.
	Melee Kind = iota
	// Round is one round of a skirmish. It has no winner.
	Round
	// Duel is one against one: iaijutsu in 4th edition, and in 5th duel rounds
	// until one is Incapacitated or yields.
	Duel
	// Clash is one round of a 5th edition duel between two leaders.
	Clash
)

var kinds = enum.New[Kind]("kind of fight", "melee", "round", "duel", "clash")

// A Fighter is one person or creature as they enter a fight.
type Fighter struct {
	Sheet *hero.Sheet
	hero.Condition
	// Abilities come from [ability.Book.Equip], and may be nil. Spent is what they have used
	// of those, Boons what already lasts on them, and Tags whatever else is true of them.
	Abilities *ability.Set
	Spent     ability.Spent
	Boons     []ability.Boon
	Tags      ability.Tags
	// Initiative is rolled by the fight when it is 0.
	Initiative int
	// Stance is the 5th edition stance to start in, or none for the best.
	Stance hero.Ring
	// Hindrance is added to the TN of each of their rolls but initiative and damage.
	Hindrance int
	// Bonus is added to their first attack: dice and points in 4th edition, and in 5th
	// its points as successes.
	Bonus dice.Bonus
	// Villain marks a foe whom the GM has picked out or named. Where a report only counts
	// the foes beaten, they are the last to go.
	Villain bool
}

// UseBonus returns what is added to the fighter's next attack, and marks it used in
// their toll.
func (f *Fighter) UseBonus(toll *Toll) dice.Bonus {
	if f.Bonus == (dice.Bonus{}) || toll.BonusUsed {
		return dice.Bonus{}
	}
	toll.BonusUsed = true
	return f.Bonus
}

// A Fight is who faces whom, and on what terms. "Heroes" is the side whose
// story it is.
type Fight struct {
	Kind         Kind
	Heroes, Foes []Fighter
	// Round is the number of a skirmish's or clash's round, from 1.
	Round int

	// 4th edition. With Bows everyone shoots. Cover adds to a side's Armor TN.
	// ToTheDeath stops foes from being driven off.
	Bows                bool
	HeroCover, FoeCover int
	ToTheDeath          bool
}

// A Temperament is how much heroes will risk: when they break off, and when
// they spend Void.
type Temperament uint8

// The temperaments.
const (
	Steady Temperament = iota
	Cautious
	Bold
)

var temperaments = enum.New[Temperament]("temperament", "steady", "cautious", "bold")

// Reserve returns the Void points that a hero keeps back from their abilities.
func (t Temperament) Reserve() int {
	switch t {
	case Cautious:
		return 2
	case Bold:
		return 0
	}
	return 1
}

// InHand returns a fighter's abilities for the weapon with which they fight here.
func (f *Fight) InHand(fighter *Fighter) *ability.Set {
	if fighter.Abilities != nil && f.Bows {
		return fighter.Abilities.Bow()
	}
	return fighter.Abilities
}
