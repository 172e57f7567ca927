package fourth

import (
	"cmp"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// These say what abilities and conditions mean for a roll, in a fight or out of one.

// Boost returns what is added to a roll of a skill, trait or ring. Anything that raises its TN
// comes off it instead.
func Boost(a *ability.Actor, roll ability.Stat) dice.Bonus {
	bonus := a.Sum(ability.AnyRoll)
	if roll != ability.AnyRoll {
		bonus = bonus.Plus(a.Sum(roll))
	}
	bonus.Points -= a.Points(ability.TN)
	if a.Is(ability.Dazed) {
		bonus.Rolled -= 3
	}
	if a.Is(ability.Fatigued) {
		bonus.Points -= 5
	}
	return bonus
}

// Emphasized returns a pool with any emphasis that the actor has in it.
func Emphasized(a *ability.Actor, pool dice.Pool) dice.Pool {
	if pool.Mode == dice.Plain && a.Points(ability.Emphasized) > 0 {
		pool.Mode = dice.Emphasis
	}
	return pool
}

// Boosted returns a pool with its [Boost] and any emphasis.
func Boosted(a *ability.Actor, roll ability.Stat, pool dice.Pool) dice.Pool {
	const usual = 1<<ability.AnyRoll | 1<<ability.TN | 1<<ability.Emphasized
	if !a.Touched(usual | 1<<roll) {
		return pool
	}
	return Emphasized(a, pool.With(Boost(a, roll)))
}

// WoundPenalty returns the actor's Penalty, as their abilities leave it.
func WoundPenalty(a *ability.Actor) int {
	if a.Penalty == 0 {
		return 0
	}
	return max(a.Penalty+a.Points(ability.WoundPenalty), 0)
}

// Encumbered returns what is left of a [Hindrance] from armor, after the actor's abilities.
func Encumbered(a *ability.Actor, hindrance int) int {
	if hindrance == 0 {
		return 0
	}
	return max(hindrance+a.Points(ability.ArmorPenalty), 0)
}

// Attacks returns how many the actor makes in a round. A sheet that says two and a technique
// that grants two come to two.
func Attacks(a *ability.Actor) int {
	count := max(a.Sheet.Attacks, a.Points(ability.Attacks)) + a.Points(ability.ExtraAttacks)
	return min(max(count, 0), ability.MaxAttacks)
}

// MayRetry reports whether someone can make a failed roll again. Unless they already may,
// it sets off whatever follows a failure.
func MayRetry(scene *ability.Scene, a *ability.Actor) bool {
	if a.Points(ability.Retry) > 0 {
		return true
	}
	scene.Fire(ability.OnFailure.Only(), a)
	return a.Points(ability.Retry) > 0
}

const ofASpell = 1<<ability.Spellcasting | 1<<ability.Favored | 1<<ability.Jade

// BeginTest tells the abilities of whoever makes one of a use's tests what it is, and returns
// the stat for that roll.
func BeginTest(u *ability.Use, roller *ability.Actor, test *ability.Test) ability.Stat {
	moment := u.Moment(test)
	roller.Begin(moment.Only()|ability.OnRoll.Only(), test.Skill, test.Ring)
	if moment == ability.OnCasting {
		roller.Tags |= ability.Spellcasting.Only() | ability.Jade.If(test.Jade) |
			ability.Favored.If(test.Ring == roller.Sheet.Affinity)
	}
	return moment.Stat()
}

// TestPool returns a character's dice for an ability's test. A spell is cast with its ring
// and their school rank, which is one higher for their Affinity and one lower for their Deficiency.
func TestPool(s *hero.Sheet, test *ability.Test) dice.Pool {
	rank := s.Rings[test.Ring]
	if test.Ring == hero.NoRing {
		rank = s.Traits[cmp.Or(test.Trait, usualTraits[test.Skill], hero.Intelligence)]
	}
	switch {
	case test.Level > 0 && test.Ring == s.Affinity:
		return TraitRoll(rank).Plus(s.Rank+1, 0)
	case test.Level > 0 && test.Ring == s.Deficiency:
		return TraitRoll(rank).Plus(s.Rank-1, 0)
	case test.Level > 0:
		return TraitRoll(rank).Plus(s.Rank, 0)
	case test.Skill == hero.NoSkill:
		return TraitRoll(rank)
	}
	return SkillRoll(rank, s.Skills[test.Skill])
}

// usualTraits has the trait of each skill whose own is not Intelligence.
var usualTraits = func() (usual [hero.Unarmed + 1]hero.Trait) {
	for trait, skills := range map[hero.Trait][]hero.Skill{
		hero.Awareness: {
			hero.Acting, hero.AnimalHandling, hero.Artisan, hero.Courtier, hero.Etiquette, hero.Intimidation,
			hero.Oratory, hero.Perform, hero.Sincerity, hero.Temptation,
		},
		hero.Agility: {
			hero.ChainWeapons, hero.HeavyWeapons, hero.Horsemanship, hero.Jiujutsu, hero.Kenjutsu, hero.Knives,
			hero.Ninjutsu, hero.Polearms, hero.SleightOfHand, hero.Spears, hero.Staves, hero.Stealth, hero.WarFan,
		},
		hero.Reflexes:   {hero.Defense, hero.Iaijutsu, hero.Kyujutsu},
		hero.Perception: {hero.Battle, hero.Hunting, hero.Investigation},
		hero.Strength:   {hero.Athletics},
	} {
		for _, skill := range skills {
			usual[skill] = trait
		}
	}
	return usual
}()
