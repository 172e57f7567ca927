package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// List adds to a menu each of a person's actions that they could take at a moment. Its Value
// is [question.Power] more than its place among their [ability.Set.Powers].
func (a *Abilities) List(m *Menu, who id.Person, when ability.Moment) {
	for i, p := range a.game.People[who].Abilities.Powers() {
		if p.When == when && a.ready(who, p) != nil {
			m.addOnce(p.Name, question.Power+i)
		}
	}
}

func (m *Menu) addOnce(word string, value int) {
	if !slices.ContainsFunc(m.options, func(o question.Option) bool { return o.Word == word }) {
		m.Add(word, value)
	}
}

// ready returns the use of an action, if it can be taken. Between turns no foe is at hand.
func (a *Abilities) ready(who id.Person, p *ability.Power) *ability.Use {
	if p.When == ability.Action && p.Hostile() {
		return nil
	}
	return a.scene.Aim(a.actor(who), p)
}

// Perform has a person take the action that an option from [Abilities.List] stands for.
func (a *Abilities) Perform(who id.Person, value int) {
	p := a.game.People[who].Abilities.Powers()[value-question.Power]
	if p.When == ability.Command {
		a.Undertake(who, id.None, 0)
		defer a.Finish()
	}
	if u := a.ready(who, p); u != nil {
		a.aim(u)
		a.scene.Perform(u)
		u.User.End()
	}
}

// Tend asks a person which spell or other action they use on their friends between turns,
// plays it, and reports whether they used one. Only their first is worth spending on what lasts.
func (a *Abilities) Tend(who id.Person, first bool) bool {
	const nothing = "nothing"
	chosen := a.game.Pick(On(question.Cast, who, ""), func(m *Menu) {
		actor := a.actor(who)
		best := a.scene.BestAction(actor, 0.1, func(u *ability.Use) float64 {
			if u.Hostile() || !u.Sensible(fight.Steady.Reserve()) {
				return 0
			}
			return a.game.edition.prospect(u) * u.Worth(first && u.Affordable()) / u.Blow()
		})
		if best != nil && best.Name != nothing {
			m.Add(best.Name, question.Power+slices.Index(actor.Abilities().Powers(), best))
		}
		m.Add(nothing, question.Other)
		a.List(m, who, ability.Action)
	})
	if chosen.Value != question.Other {
		a.Perform(who, chosen.Value)
	}
	return chosen.Value != question.Other
}

// A giver is a nameless shugenja who casts a spell on a hero.
type giver struct {
	ability.Actor
	now   hero.Condition
	spent ability.Spent
	to    id.Person
}

// Bestow has the GM pick one of a nameless shugenja's spells for a hero, and reports whether
// there was one. It cannot fail, and if it lasts it waits for the hero's next fight.
func (a *Abilities) Bestow(caster *Foe, to id.Person) bool {
	g, giver, powers := a.game, &a.giver, caster.Abilities.Powers()
	giver.Actor = ability.Actor{
		ID: int(question.GM), Sheet: caster.Sheet, Condition: &giver.now, Spent: &giver.spent, Boons: &g.Boons,
	}
	giver.spent = ability.Spent{}
	giver.to = to
	giver.Enter(caster.Abilities, nil)
	ready := func(p *ability.Power) *ability.Use {
		if p.Test.Level == 0 || p.When != ability.Action || p.Who != ability.Ally && p.Who != ability.Other {
			return nil
		}
		return a.scene.Aim(&giver.Actor, p)
	}
	chosen := g.Pick(On(question.GiftSpell, question.GM, g.Name(to)), func(m *Menu) {
		for i, p := range powers {
			if ready(p) != nil {
				m.addOnce(p.Name, i)
			}
		}
		m.addOnce("another", question.Other)
	})
	if chosen.Value < 0 {
		return false
	}
	a.scene.Perform(ready(powers[chosen.Value]))
	for i := range g.Boons {
		if b := &g.Boons[i]; b.On == int(to) && b.Name == chosen.Word {
			b.Held = true
		}
	}
	return true
}

// castGift rolls only for a spell that heals by its margin.
func (a *Abilities) castGift(u *ability.Use, tn int) ability.Rolled {
	total := tn
	if u.Heal != "" {
		casting := On(question.AbilityTest, question.GM, u.Name)
		total = max(a.game.Roll(casting, fourth.TestPool(u.User.Sheet, &u.Test), tn, nil), tn)
	}
	u.User.Measure(total, tn)
	return ability.Rolled{Total: total, TN: tn}
}
