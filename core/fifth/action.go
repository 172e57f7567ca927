package fifth

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// useAction has a fighter use an invocation or another action, if that beats a Strike.
func (b *bout) useAction(c, target *combatant) bool {
	if !c.Answers(ability.Action.Only()) {
		return false
	}
	c.Shortfall = 1 // an action is weighed as though its target fails to resist
	s := c.Sheet
	hits := Likelihood(s.Rings[c.stance], s.Skills[s.Weapon.Skill], StrikeTN(target.Sheet, target.stance))
	damage := max(s.Weapon.Damage+1-Resistance(target.Sheet, &target.Now), 1)
	action := b.BestAction(&c.Actor, hits*float64(damage), b.actionWorth)
	b.Forget()
	if action != nil {
		b.Act(&c.Fighter, action)
		for i := range b.all { // it may have fallen on anyone
			b.all[i].End()
		}
	}
	return action != nil
}

func (b *bout) actionWorth(u *ability.Use) float64 {
	if !b.Agree(u) {
		return 0
	}
	return Prospect(u, b.all[u.User.ID].stance) * u.Worth(b.Round == 1)
}

// Agree implements [ability.Host]. No opportunity buys a critical on someone in Earth stance.
func (b *bout) Agree(u *ability.Use) bool {
	barred := u.When == ability.OnSpend && u.Critical != "" && b.all[u.Targets[0].ID].stance == hero.Earth
	return !barred && b.Floor.Agree(u)
}

// Roll implements [ability.Host].
func (b *bout) Roll(u *ability.Use, who *ability.Actor, test *ability.Test, tn int, plus dice.Bonus) ability.Rolled {
	c, roll := &b.all[who.ID], u.Moment(test)
	ring, skill, tn := TestTerms(u, test, c.Sheet, c.stance, tn)
	acting := u.When == ability.Action && roll != ability.OnResist
	if acting {
		c.stance = ring
	}
	b.begin(c, roll, skill, ring)
	c.next.Added = max(plus.Points, 0)
	tn -= min(plus.Points, 0) // so that the shortfall counts all of a penalty
	if test.Attack && u.Hostile() {
		tn += b.defense(c, &b.all[u.Targets[0].ID])
	} else if acting && !u.Hostile() && c.Is(ability.Disoriented) {
		tn += conditionTN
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
		return b.tire(target, points)
	case u.Kind == ability.Invocation:
		points = max(points-target.Sheet.Armor.Supernatural-target.Points(ability.Supernatural), 0)
	default:
		points = b.resisted(c, target, points)
	}
	fatigue, _ := b.hurt(c, target, points)
	return fatigue
}
