package fifth

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
)

// useAction has a fighter use an invocation or another action, if that beats a Strike.
func (b *bout) useAction(c, target *combatant) bool {
	if !c.Answers(ability.Action.Only()) {
		return false
	}
	b.Face(&c.Fighter, &target.Fighter)
	s := c.Sheet
	hits := Likelihood(s.Rings[c.stance], s.Skills[s.Weapon.Skill], StrikeTN(target.Sheet, target.stance))
	damage := max(s.Weapon.Damage+1-Resistance(target.Sheet, &target.Now), 1)
	action := b.BestAction(&c.Actor, hits*float64(damage), b.actionWorth)
	b.Forget()
	if action != nil {
		b.Act(&c.Fighter, action)
		c.End()
		target.End()
	}
	return action != nil
}

func (b *bout) actionWorth(u *ability.Use) float64 {
	if !b.Agree(u) {
		return 0
	}
	return Prospect(u, b.all[u.User.ID].stance) * u.Worth(b.Round == 1)
}

// Roll implements [ability.Host].
func (b *bout) Roll(u *ability.Use, who *ability.Actor, test *ability.Test, tn int, plus dice.Bonus) ability.Rolled {
	c, roll := &b.all[who.ID], u.Moment(test)
	ring, skill, tn := TestTerms(u, test, c.Sheet, c.stance, tn)
	b.begin(c, roll, skill, ring)
	c.next.Added = plus.Points
	if test.Attack && u.Hostile() {
		tn += b.defense(c, &b.all[u.Targets[0].ID])
	}
	var outcome dice.Outcome
	b.check(c, roll.Stat(), tn+c.Given.Hindrance, &outcome)
	if roll == ability.OnCasting && Backlash(&c.Actor, outcome.Strife) {
		b.tire(c, BacklashFatigue)
		b.TellHarm(ability.Backlash(ring), &c.Fighter, &c.Fighter, BacklashFatigue)
	}
	c.take(&outcome)
	if who != u.User {
		who.End()
	}
	return ability.Rolled{Total: outcome.Successes, TN: max(c.next.TN, 1)}
}

// Change implements [ability.Host]. An invocation's damage is supernatural, and any other physical.
func (b *bout) Change(u *ability.Use, on *ability.Actor, measure ability.Measure, amount dice.Bonus) int {
	c, target, points := &b.all[u.User.ID], &b.all[on.ID], amount.Points
	before := target.Now.Harm
	switch {
	case measure == ability.Void:
		return b.GainVoid(&target.Fighter, points)
	case measure == ability.Strife:
		return target.addStrife(points)
	case measure > ability.Void || points < 0: // no army is in a fight
		return 0
	case measure == ability.Heal:
		return -b.tire(target, -points)
	case measure == ability.Critical:
		return b.critical(c, target, points)
	case c == target || u.Direct:
		b.tire(target, points)
	case u.Kind == ability.Invocation:
		b.hurt(c, target, max(points-target.Sheet.Armor.Supernatural-target.Points(ability.Supernatural), 0))
	default:
		b.hurt(c, target, b.resisted(c, target, points))
	}
	return target.Now.Harm - before
}
