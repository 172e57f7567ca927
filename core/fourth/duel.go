package fourth

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// duelLead is how far a duelist must lead in Focus to strike first, and for each free raise.
const duelLead = 5

// iaijutsu plays Assessment, Focus and Strike, a round each. First blood wins, unless
// the strike was kharmic.
func (b *bout) iaijutsu(challenger, foe *combatant) (winner fight.Side, bloodDrawn bool) {
	challenger.assume(ability.Center)
	foe.assume(ability.Center)
	insight := b.assess(challenger, foe) - b.assess(foe, challenger)
	b.Round++
	lead := b.focus(challenger, insight >= 10) - b.focus(foe, insight <= -10)
	b.Round++
	first, second := challenger, foe
	if lead < 0 {
		first, second = second, first
		lead = -lead
	}
	needed := max(duelLead+first.Points(ability.DuelLead), 1)
	if lead < needed {
		// Both strike at once, so neither blow hinders the other.
		unhurt := second.Penalty
		wounds := b.draw(first, second, 0)
		second.Penalty = unhurt
		wounds += b.draw(second, first, 0)
		second.takeStock()
		return fight.Nobody, wounds > 0
	}
	if b.draw(first, second, lead/needed-1) > 0 {
		if !Fallen(second.Sheet, second.Now.Harm) {
			b.draw(second, first, 0)
		}
		return first.side(), true
	}
	return second.side(), b.draw(second, first, 0) > 0
}

func (c *combatant) side() fight.Side {
	if c.IsHero {
		return fight.Heroes
	}
	return fight.Foes
}

func (b *bout) assess(c, foe *combatant) int {
	c.Foe = &foe.Actor
	c.FoeIs = 0
	return b.contest(c, ability.OnAssessment, SkillRoll(c.Sheet.Traits[hero.Awareness], c.Sheet.Skills[hero.Iaijutsu]))
}

func (b *bout) focus(c *combatant, insight bool) int {
	pool := Centered(c.Sheet, c.Sheet.Rings[hero.Void])
	if insight {
		pool = pool.Plus(1, 1)
		c.Tags |= ability.Insight.Only()
	}
	if b.spendVoid(c, 1) {
		pool = WithVoid(pool).With(c.Sum(ability.VoidBonus))
	}
	return b.contest(c, ability.OnFocus, pool)
}

// contest makes one side of a contested Iaijutsu roll.
func (b *bout) contest(c *combatant, roll ability.Moment, pool dice.Pool) int {
	c.Begin(roll.Only()|ability.OnRoll.Only(), hero.Iaijutsu, hero.NoRing)
	b.Fire(c.Rolling, &c.Actor)
	total := b.Dice.Total(Boosted(&c.Actor, roll.Stat(), pool)) - c.penalty()
	c.End()
	b.Explain(&c.Fighter, roll.String(), total)
	return total
}

// draw makes a duelist's strike, with so many free raises.
func (b *bout) draw(c, target *combatant, raises int) int {
	defer c.EndAction()
	return b.strike(c, target, &cut{
		attack: Centered(c.Sheet, c.Sheet.Traits[hero.Reflexes]), damage: c.damage, skill: hero.Iaijutsu,
		harder: Hindrance(c.Sheet, hero.Reflexes, hero.Iaijutsu), free: raises,
	})
}

// Centered returns an Iaijutsu roll with the Center stance's bonus.
func Centered(s *hero.Sheet, trait int) dice.Pool {
	pool := SkillRoll(trait, s.Skills[hero.Iaijutsu]).Plus(1, 1)
	pool.Bonus = s.Rings[hero.Void]
	return pool
}
