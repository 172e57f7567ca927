package engine

import (
	"cmp"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// A musterRoll numbers a scenario's people as it makes the opening state.
type musterRoll struct {
	*State
	scenario *scenario.Scenario
	byName   map[string]id.Person
	err      error
}

func muster(s *scenario.Scenario) (*State, error) {
	state := &State{LastTurn: s.Options.Turns, First: aggressor(s), Winner: id.None, Field: s.Battlefield.Field}
	m := musterRoll{State: state, scenario: s, byName: map[string]id.Person{}}
	for side := range id.Sides {
		for _, h := range s.Armies[side].Heroes {
			p := m.enlist(&h.Character, side)
			p.Hero = true
			p.Post.Order = h.Engagement
		}
	}
	for side := range id.Sides {
		m.raiseArmy(side)
	}
	if s.Rules.Uses(scenario.Cohorts) {
		for _, fort := range s.Battlefield.Fortifications {
			m.Holders = append(m.Holders, m.named(fort.HeldBy))
		}
	}
	for i, objective := range s.Objectives {
		objective.Goal = i == s.Goal()
		m.Objectives = append(m.Objectives, Objective{Objective: objective, Winner: id.None})
	}
	return state, m.err
}

func (m *musterRoll) named(name string) id.Person {
	if who, known := m.byName[name]; known {
		return who
	}
	return id.None
}

// enlist returns a character's person, and adds them if they are new.
func (m *musterRoll) enlist(c *hero.Character, side id.Side) *Person {
	if m.named(c.Name) == id.None {
		p, err := NewPerson(m.scenario, c, side)
		m.err = cmp.Or(m.err, err)
		m.byName[c.Name] = id.Person(len(m.People))
		m.People = append(m.People, p)
	}
	return &m.People[m.named(c.Name)]
}

func (m *musterRoll) raiseArmy(side id.Side) {
	given := &m.scenario.Armies[side]
	m.enlist(&given.Commander.Character, side)
	m.Armies[side] = Army{
		Name:      given.Name,
		Army:      army.Army{Composition: given.Composition, Strength: given.Strength, Discipline: given.Discipline},
		Commander: m.named(given.Commander.Name),
	}
	for _, part := range moraleParts(m.scenario, side) {
		m.Armies[side].Morale += part.Amount
	}
	for _, leader := range given.Leaders {
		p := m.enlist(&leader.Character, side)
		p.Leader = true
		p.Cohort = leader.Cohort
	}
	for _, q := range given.Squads {
		m.formSquad(q, side)
	}
}

func (m *musterRoll) formSquad(q scenario.Squad, side id.Side) {
	formed, leader := id.Squad(len(m.Squads)), m.named(q.Leader)
	m.Order = append(m.Order, formed)
	m.Squads = append(m.Squads, Squad{
		Name: q.Name, Army: side, Kind: q.Kind,
		Leader: leader, Under: m.named(q.Under), Post: Post{Order: q.Engagement},
	})
	for _, name := range append([]string{q.Leader}, q.Followers...) {
		m.People[m.named(name)].Squad = formed
	}
	if q.Kind == squad.Command && m.scenario.Rules.Uses(scenario.Cohorts) {
		m.People[leader].Leader = true
	}
}

func aggressor(s *scenario.Scenario) id.Side {
	if s.Aggressor == s.Armies[id.Opposition].Name {
		return id.Opposition
	}
	return id.Players
}

// moraleParts returns the parts of an army's starting Morale.
func moraleParts(s *scenario.Scenario, side id.Side) []question.Modifier {
	if !s.HasMorale() {
		return nil
	}
	own, enemy := &s.Armies[side], &s.Armies[side.Enemy()]
	base := Part(own.Composition.String(), own.Composition.Morale())
	withNumbers := squad.Morale(base.Amount, own.Troops, enemy.Troops)
	if s.Rules.Uses(scenario.Cohorts) {
		base = Part("discipline", (&army.Army{Discipline: own.Discipline}).Morale())
		withNumbers = squad.Morale(base.Amount, own.Strength, enemy.Strength)
	}
	parts := []question.Modifier{base, Part("numbers", withNumbers-base.Amount)}
	if own.Morale != 0 {
		parts = []question.Modifier{Part("stated", own.Morale)}
	}
	if s.Battlefield.Favors == own.Name {
		parts = append(parts, Part("the ground", terrain.MoraleBonus))
	}
	return Nonzero(parts...)
}

// tellMuster introduces the battle and its armies.
func (g *Game) tellMuster() {
	s := g.Scenario
	g.Tell(func() event.Data {
		return event.Began{
			Name: s.Name, Rules: s.Rules, Description: s.Battlefield.Description, Turns: g.LastTurn,
			Field: s.Battlefield.Clone(),
		}
	})
	for side := range id.Sides {
		g.Tell(func() event.Data {
			a := &g.Armies[side]
			return event.Mustered{
				Army: a.Name, Commander: g.Name(a.Commander), Composition: a.Composition, Troops: s.Armies[side].Troops,
				Strength: a.Strength, Discipline: a.Discipline, Morale: a.Morale, MoraleParts: moraleParts(s, side),
			}
		})
	}
}
