package army

import (
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// An Objective is what a commander works toward, by gathering momentum.
type Objective uint8

// The strategic objectives.
const (
	NoObjective Objective = iota
	CaptureAPosition
	CutOffTheHead
	DrawThemIn
	GrindThemDown
	SeizeVictory
)

var objectives = enum.New[Objective]("objective", "",
	"capture-a-position", "cut-off-the-head", "draw-them-in", "grind-them-down", "seize-victory")

const (
	// Cooldown is the rounds for which a finished objective cannot be chosen.
	Cooldown = 3
	// FinisherGlory is what the leader who finishes an objective gains.
	FinisherGlory = 3
)

// Difficulty returns the momentum needed, at least 1. The foe is the target of
// Cut Off the Head, and otherwise the enemy commander, with their glory as it
// stands. The position matters only to Capture a Position.
func (o Objective) Difficulty(foe *hero.Sheet, condition *hero.Condition, glory int, position Fortification) int {
	needed := 0
	switch o {
	case CaptureAPosition:
		needed = position.Difficulty()
	case CutOffTheHead:
		needed = foe.Focus
	case DrawThemIn:
		needed = fifth.Vigilance(foe, condition)
	case GrindThemDown:
		needed = glory/10 + foe.Skills[hero.Command]
	case SeizeVictory:
		needed = foe.Focus + foe.Skills[hero.Tactics]
	}
	return max(needed, 1)
}

// ForAttack returns the momentum from one of the army's own attacks, whether or
// not it passed. OnTarget says that it struck the objective's own target.
func (o Objective) ForAttack(casualties int, onTarget bool) int {
	switch {
	case o == CutOffTheHead && onTarget:
		return 3
	case o == CaptureAPosition && onTarget, o == GrindThemDown, o == SeizeVictory:
		return casualties
	}
	return 0
}

// ForEnemyAttack returns the momentum from an attack that the army suffers.
func (o Objective) ForEnemyAttack(casualties int) int {
	if o == DrawThemIn && casualties <= 3 {
		return 1
	}
	return 0
}

// ForEnemyChallenge returns the momentum when an enemy issues or accepts a
// Challenge.
func (o Objective) ForEnemyChallenge() int {
	if o == DrawThemIn {
		return 1
	}
	return 0
}

// Panic returns what the enemy suffers when the objective is finished. The 20
// for a commander's head includes the panic of their death.
func (o Objective) Panic(targetIsCommander bool) int {
	switch {
	case o == CutOffTheHead && targetIsCommander:
		return 20
	case o == CutOffTheHead, o == GrindThemDown:
		return 10
	case o == DrawThemIn:
		return 5
	}
	return 0
}
