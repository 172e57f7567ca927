package massbattle

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// RecordVersion is the version of the save format that this release writes.
const RecordVersion = 1

// Errors that [Restore] returns.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer release")
)

// A Record is a whole battle as plain data. Its JSON is the save format.
type Record struct {
	Version  int    `json:"l5rbattle"`
	Seed     uint64 `json:"seed,string"`
	Revision int    `json:"revision"`
	// Scenario has its defaults, table, playbook and foes written in.
	Scenario scenario.Scenario `json:"scenario"`
	Misfits  []Misfit          `json:"set_aside,omitempty"`
	Stages   []Stage           `json:"stages,omitempty"`
}

// A Stage is the set-up, a turn, the aftermath, or the time after the end.
type Stage struct {
	Opening *State        `json:"opening"`
	Entries []Entry       `json:"entries,omitempty"`
	Events  []event.Event `json:"events,omitempty"`
}

// Record returns the battle as data, for reading only. Later changes to the battle
// leave it as it is.
func (b *Battle) Record() Record {
	record := Record{RecordVersion, b.run.seed, b.revision, b.run.scenario, b.Misfits(), make([]Stage, len(b.stages))}
	for i, s := range b.stages {
		record.Stages[i] = Stage{s.opening, slices.Clip(s.entries), b.eventsOf(i)}
	}
	return record
}

// Misfits returns the entries that have been set aside.
func (b *Battle) Misfits() []Misfit { return slices.Clone(b.misfits) }

// Restore takes a battle up where its record left off. Finished stages are history,
// and are not played again. The open one is, and any of its entries that no longer
// fits becomes one of the [Battle.Misfits].
func Restore(record Record) (*Battle, error) {
	switch {
	case record.Version > RecordVersion:
		return nil, fmt.Errorf("%w: its format is version %d, and this one reads up to %d", ErrNewer, record.Version, RecordVersion)
	case record.Version < 1 || len(record.Stages) == 0:
		return nil, fmt.Errorf("%w: it has no version, or no stages", ErrDamaged)
	}
	setup, err := newSetup(record.Scenario, record.Seed)
	if err != nil {
		return nil, fmt.Errorf("%w: in its scenario, %s", ErrDamaged, err.Error())
	}
	b := &Battle{run: run{setup: setup}, misfits: slices.Clone(record.Misfits), revision: record.Revision}
	for i, s := range record.Stages {
		opening, err := setup.restore(s.Opening)
		if err == nil && i > 0 && !follows(b.open().opening, opening) {
			err = errors.New("it does not follow from the stage before")
		}
		if err != nil {
			return nil, fmt.Errorf("%w: in stages[%d], %w", ErrDamaged, i, err)
		}
		b.stages = append(b.stages, stage{opening, slices.Clip(s.Entries), len(b.run.events)})
		b.run.events = append(b.run.events, s.Events...)
	}
	b.retell(b.open().entries)
	return b, nil
}

func follows(before, after *State) bool {
	if before.Phase == Fighting {
		return after.Turn == before.Turn+1 && (after.Phase == Fighting || after.Phase == Aftermath)
	}
	return after.Turn == before.Turn && after.Phase > before.Phase
}

// restore checks a saved state, and gives its people their sheets.
func (s *setup) restore(saved *State) (*State, error) {
	listed := len(s.opening.People)
	if saved == nil || len(saved.People) < listed || len(saved.People) > listed+scenario.MaxHeroes ||
		len(saved.Squads) != len(s.opening.Squads) || len(saved.Order) != len(saved.Squads) || len(saved.Holders) != len(s.opening.Holders) {
		return nil, errors.New("the people, squads or fortifications are not the scenario's")
	}
	state := saved.clone()
	if err := s.validate(state); err != nil {
		return nil, err
	}
	for i := range state.People {
		if p := &state.People[i]; i < listed {
			p.Sheet = s.opening.People[i].Sheet
		} else if p.Recruit == nil {
			return nil, fmt.Errorf("%q is not described", p.Name)
		} else if recruit, err := s.person(p.Recruit, p.Army); err != nil {
			return nil, err
		} else {
			p.Sheet = recruit.Sheet
		}
	}
	for _, gift := range state.Gifts {
		state.People[gift.Person].receive(gift, new(hero.Sheet))
	}
	return state, nil
}

// validate checks every index, and every number that sets how long play lasts.
func (s *setup) validate(state *State) error {
	var f fault.List
	people, squads, units := len(state.People)-1, len(state.Squads)-1, len(state.People)-1
	if s.rules.HasSquads() {
		units = squads
	}
	f.Word("phase", state.Phase)
	f.Range("turn", state.Turn, 0, scenario.MaxTurns)
	f.Range("first", state.First, 0, 1)
	f.Range("winner", state.Winner, None, 1)
	for _, a := range state.Armies {
		f.Range("commander", a.Commander, 0, people)
		f.Word("composition", a.Composition)
		f.Word("status", a.Status)
		f.Word("objective", a.Plan.Objective)
		switch a.Plan.Objective {
		case army.CaptureAPosition:
			f.Range("target", a.Plan.Target, 0, len(state.Holders)-1)
		case army.CutOffTheHead:
			f.Range("target", a.Plan.Target, 0, people)
		}
	}
	for i := range state.People {
		p := &state.People[i]
		f.Range("army", p.Army, 0, 1)
		f.Range("squad", p.Squad, None, squads)
		f.Range("void_points", p.Void, 0, 10)
		f.Range("harm", p.Harm, 0, math.MaxInt32)
		f.Range("strife", p.Strife, 0, math.MaxInt32)
		f.Word("stance", p.Stance)
		p.Post.validate(&f)
		if p.Hero && p.Squad == None && s.rules == scenario.HybridFourth {
			f.Add("squad", "%q has none", p.Name)
		}
	}
	for i, q := range state.Squads {
		f.Range("army", q.Army, 0, 1)
		f.Range("under", q.Under, None, people)
		f.Word("kind", q.Kind)
		q.Post.validate(&f)
		if !slices.Contains(state.Order, i) {
			f.Add("order", "leaves out %q", q.Name)
		}
		if q.Leader < 0 || q.Leader > people || state.People[q.Leader].Squad != i {
			f.Add("leader", "is not one of %q", q.Name)
		}
	}
	for _, running := range slices.Concat(state.Running, state.Taken) {
		f.Range("army", running.Army, 0, 1)
		f.Range("unit", running.Unit, 0, units)
		if i := running.Opportunity; i < 0 || i >= len(s.scenario.Opportunities) || s.scenario.Opportunities[i].Lasting == nil {
			f.Add("opportunity", "%d is not one that lasts", i)
		}
	}
	for _, m := range state.Modifiers {
		last, known := map[question.Step]int{question.General: 1, question.TableRoll: units, question.Test: people}[m.Roll]
		if f.Range("holder", m.Holder, 0, last); !known {
			f.Add("roll", "no modifier waits for %v", m.Roll)
		}
	}
	for _, holder := range state.Holders {
		f.Range("holders", holder, None, people)
	}
	for _, person := range state.mentioned() {
		f.Range("person", person, 0, people)
	}
	if len(f) > 0 {
		return f
	}
	return s.validateSides(state)
}

// validateSides checks what the rules take for granted once the indexes are sound:
// that everyone serves their own army, and that there is something to fight for.
func (s *setup) validateSides(state *State) error {
	var f fault.List
	serves := func(who, side int) {
		if p := &state.People[who]; p.Army != side {
			f.Add("army", "%q is on the wrong side", p.Name)
		}
	}
	for side, a := range state.Armies {
		if serves(a.Commander, side); a.Plan.Objective == army.CutOffTheHead {
			serves(a.Plan.Target, 1-side)
		}
		for _, clash := range state.Clashes {
			serves(clash.Leaders[side], side)
		}
	}
	for who := range state.People {
		if i := state.People[who].Squad; i != None {
			serves(who, state.Squads[i].Army)
		}
	}
	if s.rules == scenario.SmallGroup && state.Phase <= Fighting && state.Objective() == nil {
		f.Add("objectives", "none is left to fight for")
	}
	return f.Err()
}

func (p Post) validate(f *fault.List) {
	f.Word("engagement", p.Engagement)
	f.Word("next", p.Next)
	f.Word("order", p.Order)
}

func (s *State) mentioned() (people []int) {
	for _, c := range s.Clashes {
		people = append(people, c.Leaders[:]...)
	}
	for _, h := range s.Helps {
		people = append(people, h.For, h.From)
	}
	for _, g := range s.Gifts {
		people = append(people, g.Person)
	}
	for _, n := range s.Notes {
		people = append(people, n.Person)
	}
	return people
}
