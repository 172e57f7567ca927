package fourth

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A casting is a spell, or any other action, that a fighter is in the middle of.
type casting struct {
	spell *ability.Power
	// actions is those that it has yet to take, and hurry the raises that made them fewer.
	actions, hurry int
}

// useAction has a fighter cast a spell or use another action, if that beats attacking.
func (b *bout) useAction(c *combatant) bool {
	if !c.Answers(ability.Action.Only()) {
		return false
	}
	foes := b.foes
	if !c.IsHero {
		foes = b.heroes
	}
	target := mostHurt(foes)
	if target == nil {
		return false
	}
	c.Foe = &target.Actor
	c.FoeIs = 0
	if c.spell == nil {
		c.spell = b.BestAction(&c.Actor, c.attackWorth(target), b.actionWorth)
		b.Forget()
		if c.spell == nil {
			return false
		}
		c.hurry, _ = b.plan(b.Aim(&c.Actor, c.spell))
		c.actions = max(c.spell.Test.Level-c.hurry, 1)
	}
	c.assume(ability.Defense) // a spell can be cast in it
	c.actions--
	if spell := c.spell; c.actions == 0 {
		c.spell = nil
		c.Tags |= ability.Spellcasting.If(spell.Kind == ability.Spell) // even one kept up with no roll
		b.Act(&c.Fighter, spell)
		c.Tags &^= ofASpell
		c.End()
	}
	return true
}

// attackWorth returns about the Wounds that a fighter's attacks would deal.
func (c *combatant) attackWorth(target *combatant) float64 {
	if c.Is(ability.Dazed) {
		return 0
	}
	hits := Likelihood(c.attack.With(c.Sum(ability.Attack)), target.armorTN+c.penalty())
	wounds := c.damage.With(c.Sum(ability.Damage)).Typical() - float64(Reduction(target.Sheet))
	return hits * float64(c.attacks()) * min(max(wounds, 0), float64(target.Limit+1))
}

func (b *bout) actionWorth(u *ability.Use) float64 {
	if !b.Agree(u) {
		return 0
	}
	hurry, chance := b.plan(u)
	actions := max(u.Test.Level-hurry, 1)
	if b.oneRound && actions > 1 { // no report carries half a spell into the next round
		return 0
	}
	return chance * u.Worth(b.Round == 1) / float64(actions)
}

// plan returns the raises that it is worth calling to cast a spell sooner, and the chance of
// passing its test.
func (b *bout) plan(u *ability.Use) (hurry int, chance float64) {
	if !u.Test.Given() {
		return 0, 1
	}
	c := &b.all[u.User.ID]
	pool, tn := TestPool(c.Sheet, &u.Test), u.TestTN()+c.penalty()
	hurry = min(max(int(pool.Typical())-tn+2, 0)/5, max(u.Test.Level-1, 0), c.Sheet.Rings[hero.Void])
	return hurry, Likelihood(pool, tn+5*hurry)
}

// concentrate has a caster who is hurt roll Willpower, or lose the spell but not its slot.
func (b *bout) concentrate(c *combatant, wounds int) {
	if c.Out || b.Dice.Total(c.grit(c.Sheet.Traits[hero.Willpower])) < 5+wounds {
		c.spell = nil
	}
}

// Roll implements [ability.Host].
func (b *bout) Roll(u *ability.Use, who *ability.Actor, test *ability.Test, tn int, plus dice.Bonus) ability.Rolled {
	c := &b.all[who.ID]
	stat := BeginTest(u, who, test)
	if stat == ability.Casting && u.Who == ability.Self {
		who.Foe = nil // it is not cast at whomever they face
	}
	b.Fire(who.Rolling, who)
	pool := Boosted(who, stat, TestPool(c.Sheet, test).With(plus))
	tn += c.penalty()
	if stat == ability.Casting {
		if u.Hostile() {
			tn += u.Targets[0].Points(ability.SpellTN)
		}
		if u.When == ability.Action {
			tn += 5 * c.hurry
		}
		c.Raises = 0
		if u.Raisable {
			c.Raises = max(min(spareRaises(pool, tn), c.Sheet.Rings[hero.Void]-c.hurry), 0)
		}
		tn += 5 * c.Raises
	}
	total := b.try(c, pool, tn)
	if who != u.User {
		who.End()
	}
	return ability.Rolled{Total: total, TN: max(tn, 1)}
}

// Change implements [ability.Host]. Reduction counts against a spell as against a blow.
func (b *bout) Change(u *ability.Use, on *ability.Actor, measure ability.Measure, amount dice.Bonus) int {
	target := &b.all[on.ID]
	if measure == ability.Void {
		return b.GainVoid(&target.Fighter, amount.Points)
	}
	if measure == ability.Harm && u.Kind == ability.Spell {
		amount = amount.Plus(u.User.Sum(ability.SpellDamage))
	}
	points := max(b.Dice.Total(dice.Pool{}.With(amount)), 0)
	switch {
	case measure == ability.Heal:
		return -b.suffer(target, -points)
	case on == u.User || u.Direct:
		return b.suffer(target, points)
	}
	foe := target.Foe
	target.Foe = u.User
	wounds := b.wound(target, points, 0)
	target.Foe = foe
	target.End()
	return wounds
}
