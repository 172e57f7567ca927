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

// List adds to a menu each ability that a leader could use in place of an action. Its Value
// is [question.Power] more than the power's Place.
func (a *Abilities) List(m *Menu, who id.Person) {
	a.Undertake(who, id.None, 0)
	actor := a.actor(who)
	for _, p := range actor.Abilities().Powers() {
		if p.When == ability.Command && a.scene.Aim(actor, p) != nil {
			m.addOnce(p.Name, question.Power+p.Place)
		}
	}
	a.task.under = false
}

func (m *Menu) addOnce(word string, value int) {
	if !slices.ContainsFunc(m.options, func(o question.Option) bool { return o.Word == word }) {
		m.Add(word, value)
	}
}

// Command has a leader use the ability that an option from [Abilities.List] stands for.
func (a *Abilities) Command(who id.Person, value int) {
	a.Undertake(who, id.None, 0)
	a.perform(a.actor(who), value)
	a.Finish()
}

func (a *Abilities) perform(actor *ability.Actor, value int) {
	u := a.scene.Aim(actor, actor.Abilities().Powers()[value-question.Power])
	a.near = a.near[:0]
	if u != nil {
		a.aim(u)
		a.scene.Perform(u)
		actor.End()
	}
}

// Tend asks a person which spell or other action they use on their friends between turns,
// plays it, and reports whether they used one. The first option is what a steady player would
// do, who spends only their first on something that lasts.
func (a *Abilities) Tend(who id.Person, first bool) bool {
	const worthwhile = 0.1 // of a blow
	chosen := a.game.Pick(On(question.Cast, who, ""), func(m *Menu) {
		actor := a.actor(who)
		a.near = a.near[:0]
		a.near = host{a}.Reach(a.near, actor, ability.Allies)
		m.Add("nothing", question.Other)
		best := a.scene.BestAction(actor, worthwhile, func(u *ability.Use) float64 {
			m.addOnce(u.Name, question.Power+u.Place)
			worth := u.Worth(first && u.Affordable()) / u.Blow()
			if worth < worthwhile || !u.Sensible(fight.Steady.Reserve()) {
				return 0
			}
			return worth * a.game.edition.prospect(u)
		})
		if best != nil {
			m.putFirst(question.Power + best.Place)
		}
	})
	if chosen.Value == question.Other {
		a.near = a.near[:0]
		return false
	}
	a.perform(&a.actors[who], chosen.Value)
	return true
}

func (m *Menu) putFirst(value int) {
	for i := len(m.options) - 1; i > 0; i-- {
		if m.options[i].Value == value {
			m.options[i], m.options[i-1] = m.options[i-1], m.options[i]
		}
	}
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
