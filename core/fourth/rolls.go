package fourth

import (
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// SkillRoll returns the pool for a trait or ring of the given rank with a
// skill of the given rank. With no skill it does not explode.
func SkillRoll(trait, skill int) dice.Pool {
	pool := dice.Pool{Rolled: trait + skill, Kept: trait}
	if skill == 0 {
		pool.Mode = dice.Unskilled
	}
	return pool
}

// TraitRoll returns the pool for a trait or ring alone.
func TraitRoll(rank int) dice.Pool { return dice.Pool{Rolled: rank, Kept: rank} }

// WithVoid returns the pool with a Void point spent on it.
func WithVoid(pool dice.Pool) dice.Pool { return pool.Plus(1, 1) }

// VoidAddsDamage reports whether a Void point may be spent on the weapon's damage,
// which is so only of a katana: any weapon whose name ends in that word.
func VoidAddsDamage(w *hero.Weapon) bool {
	const katana = "katana"
	return w != nil && strings.EqualFold(w.Name[max(len(w.Name)-len(katana), 0):], katana)
}

// Initiative returns the character's initiative pool.
func Initiative(s *hero.Sheet) dice.Pool {
	if s.Creature.Initiative.Kept > 0 {
		return s.Creature.Initiative
	}
	return TraitRoll(s.Traits[hero.Reflexes]).Plus(s.Rank, 0)
}

// ArmorTN returns the TN to hit the character.
func ArmorTN(s *hero.Sheet) int {
	if s.Creature.Wounds > 0 {
		return s.Creature.ArmorTN
	}
	return s.Traits[hero.Reflexes]*5 + 5 + s.Armor.TN
}

// Hindrance returns what the character's armor adds to the TN of a skill roll.
func Hindrance(s *hero.Sheet, trait hero.Trait, skill hero.Skill) int {
	switch {
	case s.Armor.Weight == hero.Light && (skill == hero.Athletics || skill == hero.Stealth),
		s.Armor.Weight == hero.Heavy && skill != hero.NoSkill && (trait == hero.Agility || trait == hero.Reflexes):
		return 5
	}
	return 0
}

func attackTrait(w *hero.Weapon) hero.Trait {
	if w.Skill == hero.Kyujutsu {
		return hero.Reflexes
	}
	return hero.Agility
}

// Attack returns the character's pool to hit with a weapon.
func Attack(s *hero.Sheet, w *hero.Weapon) dice.Pool {
	if s.Creature.Wounds > 0 {
		return s.Creature.Attack
	}
	skill := 0
	if w.Skill.In(hero.Fourth) {
		skill = s.Skills[w.Skill]
	}
	return SkillRoll(s.Traits[attackTrait(w)], skill)
}

// Damage returns the character's damage pool with a weapon. A ninja's explodes only from Ninjutsu 5.
func Damage(s *hero.Sheet, w *hero.Weapon) dice.Pool {
	if s.Creature.Wounds > 0 {
		return s.Creature.Damage
	}
	strength := s.Traits[hero.Strength]
	if w.Strength > 0 {
		strength = min(strength, w.Strength)
	}
	pool := w.Dice.Plus(strength, 0)
	if w.Skill == hero.Ninjutsu && s.Skills[hero.Ninjutsu] < 5 {
		pool.Mode = dice.Unskilled
	}
	return pool
}

// Reduction returns what comes off the damage of each blow the character takes.
func Reduction(s *hero.Sheet) int { return s.Armor.Reduction + s.Creature.Reduction }

// FeintRaises is what a Feint costs. Any other raise on an attack is +1k0 damage.
const FeintRaises = 2

// FeintDamage returns what a Feint adds to the damage of an attack that beat its TN by a margin.
func FeintDamage(s *hero.Sheet, margin int) int { return min(margin/2, 5*s.Rank) }

// Likelihood returns about the chance that a pool meets a TN, for weighing options quickly.
func Likelihood(pool dice.Pool, tn int) float64 {
	switch chance := 0.5 + (pool.Typical()-float64(tn))/28; { // min and max take slow care over NaN
	case chance < 0.05:
		return 0.05
	case chance > 0.95:
		return 0.95
	default:
		return chance
	}
}
