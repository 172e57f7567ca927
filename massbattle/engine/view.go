package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A View is a battle at one moment, for reading only. Its Scenario has every default
// filled in.
type View struct {
	*State
	Scenario *scenario.Scenario
	foes     *Foes
}

// Clone returns a view that shares nothing with this one.
func (v View) Clone() View {
	state, sheets := v.State.Clone(), make([]hero.Sheet, len(v.People))
	for who, p := range state.Everyone() {
		sheets[who] = *p.Sheet
		p.Sheet = &sheets[who]
		if p.Recruit != nil {
			p.Recruit = new(p.Recruit.Clone())
		}
	}
	return View{state, new(v.Scenario.Clone()), v.foes}
}

// Context returns what a typed adjustment may refer to.
func (v View) Context() gm.Context {
	c := v.State.Context()
	if v.foes != nil {
		c.Foes = slices.Clone(v.foes.words)
	}
	return c
}

// Context is [View.Context] without the foes.
func (s *State) Context() gm.Context {
	c := gm.Context{Armies: []string{s.Armies[0].Name, s.Armies[1].Name}, Turn: s.Turn, LastTurn: s.LastTurn}
	for _, p := range s.Everyone() {
		c.People = append(c.People, p.Name)
	}
	for _, q := range s.EverySquad() {
		c.Squads = append(c.Squads, q.Name)
	}
	return c
}

// Keeps reports whether the battle's armies have one of the totals.
func (v View) Keeps(measure event.Measure) bool {
	cohorts := v.Scenario.Rules.Uses(scenario.Cohorts)
	switch measure {
	case event.Advantage:
		return v.Scenario.Rules.Uses(scenario.Squads) && !cohorts
	case event.Morale:
		return v.Scenario.HasMorale()
	case event.Momentum, event.Casualties, event.Panic:
		return cohorts
	}
	return false
}

// Foe returns a copy of the weakest kind of foe that a test can set against a hero.
// It is nil if there is no such test, hero or foe.
func (v View) Foe(test *battletable.Test, who id.Person) *hero.Sheet {
	if sheet := v.foe(test, who); sheet != nil {
		return new(*sheet)
	}
	return nil
}

// foe is apart so that Foe inlines, and its copy allocates nothing.
func (v View) foe(test *battletable.Test, who id.Person) *hero.Sheet {
	if test == nil || !within(v.People, who) {
		return nil
	}
	if foe := v.foes.Against(test, &v.People[who]); foe != nil {
		return foe.Sheet
	}
	return nil
}

// FieldTN returns what the battlefield adds to the TN of a person's 5th edition check.
// It touches only heroes, and only while the fighting lasts.
func (v View) FieldTN(who id.Person, skill hero.Skill, ring hero.Ring) int {
	if len(v.Field.Terrain)+len(v.Field.Threats) == 0 || v.Phase != Fighting || !within(v.People, who) {
		return 0
	}
	p, role := &v.People[who], v.Role(who)
	if !p.Hero {
		return 0
	}
	commands := p.Leader || v.Armies[p.Army].Commander == who
	if skill == hero.Command && commands && v.Scenario.Rules.Uses(scenario.Cohorts) {
		role = hero.Strategist
	}
	return v.Field.TN(v.Turn, role, skill, ring)
}

// Opportunity returns the scenario's opportunity of that name, or nil.
func (v View) Opportunity(name string) *battletable.Opportunity {
	if i := v.OpportunityIndex(name); i >= 0 {
		return &v.Scenario.Opportunities[i]
	}
	return nil
}

// OpportunityIndex returns its place among the scenario's, in any spelling, or -1.
func (v View) OpportunityIndex(name string) int {
	all := v.Scenario.Opportunities
	for i := range all { // folding a name is slow
		if all[i].Name == name {
			return i
		}
	}
	return slices.IndexFunc(all, func(o battletable.Opportunity) bool { return enum.Same(o.Name, name) })
}

// Shelter returns the kind of fortification that a leader holds, if any.
func (v View) Shelter(who id.Person) army.Fortification {
	if fort := slices.Index(v.Holders, who); fort >= 0 && who != id.None {
		return v.Scenario.Battlefield.Fortifications[fort].Kind
	}
	return army.OpenGround
}
