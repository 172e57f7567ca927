package massbattle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// RecordVersion is the version of the save format that this release writes.
const RecordVersion = 2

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
	last := record.Stages[len(record.Stages)-1].Opening
	for i, s := range record.Stages {
		opening, err := setup.restore(s.Opening)
		switch {
		case err != nil:
		case i == 0:
			err = setup.checkFirst(opening)
		case !follows(b.open().opening, opening):
			err = errors.New("it does not follow from the stage before")
		}
		if err != nil {
			return nil, fmt.Errorf("%w: in stages[%d], %w", ErrDamaged, i, err)
		}
		if record.Version == 1 {
			s = upgrade(s, last != nil && last.Phase <= Fighting)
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
	if err := cmp.Or(s.validateNames(state), s.validate(state)); err != nil {
		return nil, err
	}
	for i := range state.People {
		if p := &state.People[i]; i < listed {
			p.Sheet = s.opening.People[i].Sheet
		} else if p.Recruit == nil || strings.TrimSpace(p.Recruit.Name) != p.Name {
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
