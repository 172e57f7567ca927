package battletable

import (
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

// GeneralsRoll returns a general's Battle/Perception pool, before any ability.
func GeneralsRoll(general *hero.Sheet) dice.Pool {
	return fourth.SkillRoll(general.Traits[hero.Perception], general.Skills[hero.Battle])
}

// Turns returns a battle's usual length: one turn for every 250 troops of the
// smaller army, or part of 250.
func Turns(troops, enemyTroops int) int { return (max(min(troops, enemyTroops), 1)-1)/250 + 1 }
