package fifth

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// The TNs that never change.
const (
	InitiativeTN = 1
	ResistTN     = 1 // of the Fitness check against a critical
)

// Check returns the character's check in a stance, with any wound in that ring
// added to its TN.
func Check(s *hero.Sheet, c *hero.Condition, stance hero.Ring, skill hero.Skill, tn int) dice.Check {
	check := dice.Check{Ring: s.Rings[stance], Skill: s.Skills[skill], TN: tn + WoundPenalty(c, stance), Compromised: Compromised(s, c)}
	switch stance {
	case hero.Fire:
		check.Stance = dice.FireStance
	case hero.Void:
		check.Stance = dice.VoidStance
	}
	return check
}

// WoundPenalty returns what wounds add to the TN of checks with a ring.
func WoundPenalty(c *hero.Condition, ring hero.Ring) int {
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
	best, rank := favored, s.Rings[favored]-2*WoundPenalty(c, favored)
	for ring := hero.Air; ring <= hero.Void; ring++ {
		if r := s.Rings[ring] - 2*WoundPenalty(c, ring); r > rank {
			best, rank = ring, r
		}
	}
	return best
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
	switch {
	case stance != hero.Air:
		return 2
	case target.Rank < 4:
		return 3
	}
	return 4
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
