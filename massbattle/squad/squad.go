// Package squad has the rules of "Making a Difference" for squads: their kinds
// and roles, role damage, Morale, and how Advantage wins an objective.
//
// The chapters on squad actions and army Morale were not available to us. The
// [Standard] playbook and [Morale] fill that gap, and are our own house rules.
// A [Playbook] is plain data, so any of it can be replaced.
package squad

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A Kind of squad.
type Kind uint8

// The kinds.
const (
	Combat  Kind = iota // a gunso and heishi
	Command             // a strategist and staff
	Ritual              // a shugenja and yojimbo
)

var kinds = enum.New[Kind]("kind of squad", "combat", "command", "ritual")

// Role returns the role of the squad's leader, or of a follower.
func (k Kind) Role(leader bool) hero.Role {
	role := [...]hero.Role{Combat: hero.Gunso, Command: hero.Strategist, Ritual: hero.Shugenja}[min(k, Ritual)]
	if !leader {
		role++
	}
	return role
}

// InitiativeSkill returns what the leader rolls for the squad's initiative.
func (k Kind) InitiativeSkill() hero.Skill {
	return [...]hero.Skill{Combat: hero.Tactics, Command: hero.Command, Ritual: hero.Meditation}[min(k, Ritual)]
}

// Harm is Fatigue and strife.
type Harm struct{ Fatigue, Strife int }

// RoleDamage returns what a turn costs each member of the squad.
func (k Kind) RoleDamage() Harm {
	if k == Command {
		return Harm{2, 3}
	}
	return Harm{3, 2}
}

// Mitigate returns the change to a hero at the turn's resolution. What was
// spared comes off the role damage, and then off the harm already taken in this
// turn's skirmishes, so the change may be negative. None is banked.
func Mitigate(role, skirmishes, spared Harm) Harm {
	return Harm{
		max(role.Fatigue-spared.Fatigue, -skirmishes.Fatigue),
		max(role.Strife-spared.Strife, -skirmishes.Strife),
	}
}

// WoundsPerFatigue converts Fatigue spared into 4th edition Wounds.
const WoundsPerFatigue = 5

// PressOnTable is what each success added to a leader's check is worth on the
// 4th edition Battle Table.
const PressOnTable = 2

// FourthTN returns the 4th edition TN for a check at a 5th edition one.
func FourthTN(tn int) int { return 5 * (tn + 1) }

// FourthSuccesses returns what a 4th edition total is worth in successes.
func FourthSuccesses(total int) int { return max(total/5-1, 0) }

// FourthSkill returns the 4th edition skill that stands for a 5th edition one.
func FourthSkill(skill hero.Skill) hero.Skill {
	switch skill {
	case hero.Fitness:
		return hero.Defense
	case hero.Performance:
		return hero.Oratory
	case hero.Courtesy:
		return hero.Courtier
	}
	return skill
}
