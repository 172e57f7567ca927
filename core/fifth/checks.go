package fifth

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// The TNs that never change.
const (
	InitiativeTN = 1
	baseStrikeTN = 2
	ResistTN     = 1 // of the Fitness check against a critical
)

// Check returns the character's check in a stance, or with none in their best,
// with any wound in that ring added to its TN.
func Check(s *hero.Sheet, c *hero.Condition, stance hero.Ring, skill hero.Skill, tn int) (check dice.Check) {
	SetCheck(&check, s, c, stance, skill, tn)
	return check
}

// SetCheck is [Check] in place, since copying a check costs a fifth of rolling it.
func SetCheck(check *dice.Check, s *hero.Sheet, c *hero.Condition, stance hero.Ring, skill hero.Skill, tn int) {
	if skill > hero.Unarmed {
		skill = hero.NoSkill
	}
	*check = dice.Check{}
	setCheck(check, s, c, stanceOrBest(s, c, stance), skill, tn)
}

func setCheck(check *dice.Check, s *hero.Sheet, c *hero.Condition, stance hero.Ring, skill hero.Skill, tn int) {
	check.Ring = s.Rings[stance]
	check.Skill = s.Skills[skill]
	check.TN = tn + WoundPenalty(c, stance)
	check.Compromised = Compromised(s, c)
	check.Stance = stances[stance]
}

var stances = [...]dice.Stance{hero.Fire: dice.FireStance, hero.Void: dice.VoidStance}

func stanceOrBest(s *hero.Sheet, c *hero.Condition, stance hero.Ring) hero.Ring {
	if stance == hero.NoRing || stance > hero.Void {
		return BestStance(s, c)
	}
	return stance
}

// WoundPenalty returns what wounds add to the TN of checks with a ring.
func WoundPenalty(c *hero.Condition, ring hero.Ring) int {
	if ring > hero.Void {
		return 0
	}
	return max(2*int(c.Wounded[ring])-1, 0)
}

// Room returns the strife that the character can take without being Compromised.
func Room(s *hero.Sheet, c *hero.Condition) int { return s.Composure - c.Strife }

// BestStance returns the stance that serves best for most checks: the highest
// unwounded ring, with Fire winning ties while there is room for strife and
// Void when there is none.
func BestStance(s *hero.Sheet, c *hero.Condition) hero.Ring {
	favored := hero.Fire
	if Room(s, c) < 3 {
		favored = hero.Void
	}
	ranks := &s.Rings
	if c.Wounded != [len(c.Wounded)]uint8{} {
		ranks = new(s.Rings)
		for ring := range ranks {
			ranks[ring] -= 2 * WoundPenalty(c, hero.Ring(ring))
		}
	}
	top := max(ranks[hero.Air], ranks[hero.Earth], ranks[hero.Fire], ranks[hero.Water], ranks[hero.Void])
	if ranks[favored] == top {
		return favored
	}
	return hero.Air + hero.Ring(slices.Index(ranks[hero.Air:], top))
}

// Initiative returns the character's initiative after their check.
func Initiative(s *hero.Sheet, check dice.Outcome) int {
	if check.Passed {
		return s.Focus + 1 + check.Bonus
	}
	return s.Focus
}

// StrikeTN returns the TN to strike a target in a stance.
func StrikeTN(target *hero.Sheet, stance hero.Ring) int {
	return baseStrikeTN + Evasion(target, stance)
}

// Evasion returns what a target's stance adds to the TN of an Attack or Scheme action
// against them: Air adds 1, or 2 from rank 4.
func Evasion(target *hero.Sheet, stance hero.Ring) int {
	switch {
	case stance != hero.Air:
		return 0
	case target.Rank < 4:
		return 1
	}
	return 2
}

// FinishingBlow returns the severity of a finishing blow that hits.
func FinishingBlow(attacker *hero.Sheet, bonus int) int { return 2*attacker.Weapon.Deadliness + bonus }

// Resist returns a critical's severity once the victim's Fitness check is made.
func Resist(severity int, victim *hero.Condition, fitness dice.Outcome) int {
	if victim.Unconscious {
		severity += 10
	}
	if fitness.Passed {
		severity -= 1 + fitness.Bonus
	}
	return max(severity, 0)
}
