package field

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// RollInitiative has someone make a 5th edition initiative check, if they can.
func RollInitiative(g *engine.Game, t engine.Topic) int {
	p := &g.People[t.Who]
	initiative := p.Sheet.Focus
	if p.Able() {
		g.Attempt(t.Who, func() { initiative = fifth.Initiative(p.Sheet, g.Try(t, fifth.InitiativeTN).Outcome) })
		added := g.Abilities().Take(t.Who, ability.Initiative)
		g.Abilities().Tell(t.Who, ability.Initiative, added)
		initiative += added.Amount
	}
	return initiative
}

// BestRing returns the ring for a check that is made in no stance.
func BestRing(p *engine.Person) hero.Ring { return fifth.BestStance(p.Sheet, &p.Condition) }

// ChooseSkill asks for one of two 5th edition skills, as the edition has them. If there
// is a word for neither, that gives no skill.
func ChooseSkill(g *engine.Game, t engine.Topic, first, second hero.Skill, neither string) hero.Skill {
	return hero.Skill(g.Pick(t, func(m *engine.Menu) {
		for _, skill := range [...]hero.Skill{first, second} {
			if g.Edition == hero.Fourth {
				skill = squad.FourthSkill(skill)
			}
			m.Add(skill.String(), int(skill))
		}
		if neither != "" {
			m.Add(neither, int(hero.NoSkill))
		}
	}).Value)
}

// PickSkill asks for any of the edition's skills.
func PickSkill(g *engine.Game, t engine.Topic) hero.Skill {
	return hero.Skill(g.Pick(t, func(m *engine.Menu) {
		for skill := hero.Acting; skill <= hero.Unarmed; skill++ {
			if skill.In(g.Edition) {
				m.Add(skill.String(), int(skill))
			}
		}
	}).Value)
}

// PickAmong asks for one of a party who can act. With nobody to pick it returns None.
func PickAmong(g *engine.Game, t engine.Topic, party []id.Person) id.Person {
	return id.Person(g.Pick(t, func(m *engine.Menu) {
		for _, who := range party {
			if p := &g.People[who]; p.Able() {
				m.Add(p.Name, int(who))
			}
		}
	}).Value)
}

// amended is those whom [Amend] has dealt with.
type amended []id.Person

// Amend lets someone change a group, a name at a time, and returns it. The first of the
// group stays. Anyone else who qualifies may be added or dropped, once.
func Amend(g *engine.Game, t engine.Topic, group []id.Person, qualifies func(id.Person) bool) []id.Person {
	done := engine.Memory[amended](g)
	*done = append((*done)[:0], group[0])
	for {
		chosen := g.Pick(t, func(m *engine.Menu) {
			m.Group = group
			m.Add("no change", question.Other)
			for who, p := range g.Everyone() {
				if qualifies(who) && !slices.Contains(*done, who) {
					m.Add(p.Name, int(who))
				}
			}
		})
		if chosen.Value == question.Other {
			return group
		}
		who := id.Person(chosen.Value)
		*done = append(*done, who)
		part := question.Option{Word: "yes", Value: 1}
		if place := slices.Index(group, who); place >= 0 {
			group = slices.Delete(group, place, place+1)
			part = question.Option{Word: "no"}
		} else {
			group = append(group, who)
		}
		g.Tell(func() event.Data {
			return event.Chose{Who: g.Name(who), Step: t.Step, About: t.About, Word: part.Word, Value: part.Value}
		})
	}
}
