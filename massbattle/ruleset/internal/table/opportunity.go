package table

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
)

// deepestOpportunity stops opportunities that lead to each other from going on forever.
const deepestOpportunity = 5

// findOpportunity has the GM pick, draw or force an opportunity for a unit.
func (u unit) findOpportunity() {
	g, all, who := u.g, u.g.Scenario.Opportunities, u.speaker()
	for _, running := range g.Running {
		if o := &all[running.Opportunity]; running.Unit == u.Unit && o.Lasting.Blocks {
			g.Tell(func() event.Data { return event.Opportunity{Who: u.name(), Text: o.Name} })
			return
		}
	}
	side, situation := g.People[who].Army, situationOf(g, who)
	chosen := g.Pick(engine.On(question.PickOpportunity, question.GM, u.name()), func(m *engine.Menu) {
		m.Add("random", question.Random)
		for i := range all {
			o := &all[i]
			if u.fits(&o.Fits, &situation) && (o.Lasting == nil || !has(g.Running, side, i) && !has(g.Taken, side, i)) {
				m.Add(o.Name, i)
			}
		}
		m.Add("other", question.Other)
	})
	if chosen.Value == question.Other {
		chosen = g.Pick(engine.On(question.ForceOpportunity, question.GM, u.name()), func(m *engine.Menu) {
			for i := range all {
				if !has(g.Running, side, i) {
					m.Add(all[i].Name, i)
				}
			}
		})
	}
	if chosen.Value >= 0 {
		u.offer(chosen.Value)
	}
}

func has(list []engine.Running, side id.Side, opportunity int) bool {
	return slices.ContainsFunc(list, func(r engine.Running) bool {
		return r.Army == side && r.Opportunity == opportunity
	})
}

func situationOf(g *engine.Game, who id.Person) battletable.Situation {
	p := &g.People[who]
	return battletable.Situation{
		Hero:     p.Sheet,
		Level:    g.Post(g.UnitOf(who)).Engagement,
		Settings: g.Scenario.Setting,
		General:  g.Armies[p.Army].Commander == who,
		Garrison: g.Scenario.Armies[p.Army].Garrison,
	}
}

// fits reports whether an opportunity suits a unit. Any member of a squad may bring the
// skill.
func (u unit) fits(f *battletable.Fits, situation *battletable.Situation) bool {
	if allowed := f.Allows(situation); allowed || !u.IsSquad() || f.Skill == hero.NoSkill {
		return allowed
	}
	return slices.ContainsFunc(squads.Members(u.g, u.Squad), func(member id.Person) bool {
		theirs := *situation
		theirs.Hero = u.g.People[member].Sheet
		return u.g.People[member].Able() && f.Allows(&theirs)
	})
}

// offer plays the opportunity at an index, for the unit or for every hero.
func (u unit) offer(index int) {
	g, o, who := u.g, &u.g.Scenario.Opportunities[index], u.speaker()
	if who == id.None || u.depth == deepestOpportunity {
		return
	}
	g.Tell(func() event.Data { return event.Opportunity{Who: u.name(), Name: o.Name, Text: o.Text} })
	if o.Party != battletable.Everyone {
		u.of(who).play(who, index)
		return
	}
	for each := range g.StandingHeroes() {
		g.Attempt(each, func() { u.of(each).play(each, index) })
	}
}

// of returns a hero's unit, in the middle of as many opportunities as this one.
func (u unit) of(who id.Person) unit {
	u.Unit = u.g.UnitOf(who)
	return u
}

// play plays an opportunity for one of the unit, and starts its lasting part.
func (u unit) play(who id.Person, index int) {
	g, o, side := u.g, &u.g.Scenario.Opportunities[index], u.g.People[who].Army
	ref := u.referee(who, o)
	outcome := o.Play(&ref.situation, ref)
	if outcome != battletable.Succeeded || o.Lasting == nil || u.speaker() == id.None || has(g.Running, side, index) {
		return
	}
	started := engine.Running{Opportunity: index, Army: side, Unit: u.Unit, Turn: g.Turn, Won: ref.won}
	g.Running = append(g.Running, started)
	if o.Lasting.AtOnce {
		u.playLasting(index)
	}
}
