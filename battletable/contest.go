package battletable

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// Lead is how far a general must beat the other for their army to be Winning.
const Lead = 5

// A Status is how a turn is going for an army.
type Status uint8

// The statuses.
const (
	Even Status = iota
	Winning
	Losing
)

var statuses = enum.New[Status]("status", "even|stalemate", "winning", "losing")

// Contest returns the status of the army whose general rolled own.
func Contest(own, foe int) Status {
	switch {
	case own-foe >= Lead:
		return Winning
	case foe-own >= Lead:
		return Losing
	}
	return Even
}

// GeneralsRoll returns a general's Battle (Mass Combat)/Perception pool. The Strategist
// advantage counts once, whether it is the general's or that of anyone on their staff.
func GeneralsRoll(general *hero.Sheet, staff ...*hero.Sheet) dice.Pool {
	pool := fourth.SkillRoll(general.Traits[hero.Perception], general.Skills[hero.Battle])
	if general.MassCombat && pool.Mode == dice.Plain {
		pool.Mode = dice.Emphasis
	}
	if general.Strategist || slices.ContainsFunc(staff, func(s *hero.Sheet) bool { return s != nil && s.Strategist }) {
		pool.Rolled += 2
	}
	return pool
}

// Turns returns a battle's usual length: one turn for every 250 troops of the
// smaller army, or part of 250.
func Turns(troops, enemyTroops int) int { return (max(min(troops, enemyTroops), 1)-1)/250 + 1 }
