package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/rewards"
)

// A View is a battle at one moment, for reading only. Its Scenario has every
// default filled in.
type View struct {
	*State
	Scenario *scenario.Scenario
	setup    *setup
}

// Foe returns a copy of the weakest kind of foe that a test can set against a hero.
// It is nil if there is no such test, hero or foe.
func (v View) Foe(test *battletable.Test, person int) *hero.Sheet {
	if sheet := v.foe(test, person); sheet != nil {
		return new(*sheet)
	}
	return nil
}

func (v View) foe(test *battletable.Test, person int) *hero.Sheet {
	if test == nil || uint(person) >= uint(len(v.People)) {
		return nil
	}
	p := &v.People[person]
	if ranks, ranked := test.Ranks(p.Sheet.Rank); ranked {
		return v.setup.samurai[ranks.Low]
	} else if test.Foe != "" {
		return v.setup.foe(test.Foe)
	}
	return v.setup.ranks[1-p.Army]
}

// FieldTN returns what the battlefield adds to the TN of a person's 5th edition check.
// It touches only heroes, and only while the fighting lasts.
func (v View) FieldTN(person int, skill hero.Skill, ring hero.Ring) int {
	if len(v.Field.Terrain)+len(v.Field.Threats) == 0 || v.Phase != Fighting || uint(person) >= uint(len(v.People)) {
		return 0
	}
	p, role := &v.People[person], v.Role(person)
	if !p.Hero {
		return 0
	}
	if v.setup.rules.Uses(scenario.Cohorts) && skill == hero.Command && (p.Leader || v.Armies[p.Army].Commander == person) {
		role = hero.Strategist
	}
	return v.Field.TN(v.Turn, role, skill, ring)
}

// Opportunity returns the scenario's opportunity of that name, or nil.
func (v View) Opportunity(name string) *battletable.Opportunity {
	if i := v.setup.opportunity(name); i != None {
		return &v.Scenario.Opportunities[i]
	}
	return nil
}

// Context returns what a typed adjustment may refer to.
func (s *State) Context() gm.Context {
	c := gm.Context{Armies: []string{s.Armies[0].Name, s.Armies[1].Name}, Turn: s.Turn, LastTurn: s.LastTurn}
	for i := range s.People {
		c.People = append(c.People, s.People[i].Name)
	}
	for i := range s.Squads {
		c.Squads = append(c.Squads, s.Squads[i].Name)
	}
	return c
}

// Objective returns the small-group objective being fought for, or nil.
func (s *State) Objective() *Objective {
	if i := slices.IndexFunc(s.Objectives, func(o Objective) bool { return o.Winner == None }); i >= 0 {
		return &s.Objectives[i]
	}
	return nil
}

// Needed returns the Advantage or momentum that an army is working toward, or 0.
func (s *State) Needed(side int) int {
	switch o := s.Objective(); {
	case side != 0 && side != 1:
		return 0
	case o == nil:
		return s.Armies[side].Plan.Needed
	case side == 0:
		return o.Advantage
	default:
		return o.EnemyAdvantage
	}
}

// Role returns a person's role in their squad, if they have one. The GM has none.
func (s *State) Role(person int) hero.Role {
	if uint(person) >= uint(len(s.People)) {
		return hero.NoRole
	} else if i := s.People[person].Squad; i != None {
		return s.Squads[i].Kind.Role(s.Squads[i].Leader == person)
	}
	return hero.NoRole
}

// Post returns where a hero stands on the Battle Table, and the unit that holds that
// post: their squad if they have one, or else themselves.
func (s *State) Post(person int) (post *Post, unit int) {
	if i := s.People[person].Squad; i != None {
		return &s.Squads[i].Post, i
	}
	return &s.People[person].Post, person
}

// Shelter returns the kind of fortification that a leader holds, if any.
func (v View) Shelter(person int) army.Fortification {
	if fort := slices.Index(v.Holders, person); fort != None && person != None {
		return v.Scenario.Battlefield.Fortifications[fort].Kind
	}
	return army.OpenGround
}

// Roller returns the name of the person or squad whose roll a modifier waits for.
func (s *State) Roller(m Modifier) string {
	switch {
	case m.Roll == question.General:
		return s.People[s.Armies[m.Holder].Commander].Name
	case m.Roll == question.TableRoll && len(s.Squads) > 0:
		return s.Squads[m.Holder].Name
	}
	return s.People[m.Holder].Name
}

// Clashing reports whether a leader is bound to a clash.
func (s *State) Clashing(person int) bool {
	return slices.ContainsFunc(s.Clashes, func(c Clash) bool { return c.Leaders[0] == person || c.Leaders[1] == person })
}

func (s *State) deeds(q *Squad) rewards.Deeds {
	return rewards.Deeds{Advantage: q.Advantage, Prevented: q.Prevented, Goal: s.Armies[q.Army].Goal, Victory: s.Winner == q.Army}
}

// pool returns a squad's Battle Glory, before any sharing.
func (s *State) pool(q *Squad) int { return max(s.deeds(q).Glory()+q.Glory, 0) }

// Limit returns the most Wounds or Fatigue that they can take and stay standing.
func (p *Person) Limit() int {
	if p.Sheet.Edition == hero.Fourth {
		return fourth.Capacity(p.Sheet, fourth.Crippled)
	}
	return p.Sheet.Endurance
}

// Dead reports whether they have been killed.
func (p *Person) Dead() bool {
	if p.Sheet.Edition == hero.Fourth {
		return p.Fallen && fourth.WoundLevel(p.Sheet, p.Harm) == fourth.Dead
	}
	return fifth.Dead(&p.Condition)
}

// Conditions names their wound level, or what ails them, worst first.
func (p *Person) Conditions() []string {
	var names []string
	if p.Sheet.Edition == hero.Fifth {
		names = fifth.Conditions(p.Sheet, &p.Condition)
	} else if names = []string{fourth.WoundLevel(p.Sheet, p.Harm).String()}; p.Afflicted {
		names = append(names, "afflicted")
	}
	if p.Captured {
		return append(names, "captured")
	} else if p.Left {
		return append(names, "left the field")
	}
	return names
}

func (p *Person) hasFallen() bool {
	if p.Sheet.Edition == hero.Fourth {
		return fourth.Fallen(p.Sheet, p.Harm)
	}
	return fifth.Fallen(p.Sheet, &p.Condition)
}
