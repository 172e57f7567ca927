package massbattle_test

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/save"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// harnessCopy returns a battle's record in memory of its own, to be changed.
func harnessCopy(t require.TestingT, b *massbattle.Battle) (record massbattle.Record) {
	require.NoError(t, json.Unmarshal([]byte(harnessJSON(b.Record())), &record))
	return record
}

func (b harnessTable) reopen(edit func(*massbattle.Record)) harnessTable {
	record := harnessCopy(b.t, b.Battle)
	edit(&record)
	restored, err := massbattle.Restore(record)
	require.NoError(b.t, err)
	return harnessTable{restored, b.t}
}

func TestAChangedRuleLeavesFinishedTurnsAsTheyWere(t *testing.T) {
	played := harnessSit(t, scenario.Fourth).until(2, question.Declare)
	b := played.reopen(func(r *massbattle.Record) {
		var raise func(v reflect.Value)
		raise = func(v reflect.Value) {
			switch v.Kind() {
			case reflect.Slice, reflect.Array:
				for i := range v.Len() {
					raise(v.Index(i))
				}
			case reflect.Struct:
				for field, value := range v.Fields() {
					if raise(value); field.Name == "Glory" {
						value.SetInt(9)
					}
				}
			}
		}
		raise(reflect.ValueOf(r.Scenario.Table))
	})
	assert.Equal(t, harnessSee(played.Battle), harnessSee(b.Battle))
	assert.Equal(t, played.Revision(), b.Revision())

	assert.ErrorIs(t, b.Undo(), massbattle.ErrHistory)
	assert.Equal(t, harnessSee(played.Battle), harnessSee(b.Battle))
	require.NoError(t, b.RestartStage())
	assert.Equal(t, question.Key{Stage: 1, Step: question.Declare}, b.asked().Key)
	assert.Equal(t, 9, b.until(2, question.Declare).View().People[0].Glory)
}

func TestEntriesThatNoLongerFitAreSetAside(t *testing.T) {
	played := harnessSit(t, scenario.Fourth).say("engaged", "glory Ben 2", "engaged", "engaged", "12")
	general := question.Key{Stage: 1, Step: question.General, Actor: 3}
	for why, c := range map[string]struct {
		edit    func(r *massbattle.Record, log []massbattle.Entry)
		entry   int
		pending question.Key
	}{
		"the question has changed": {func(r *massbattle.Record, _ []massbattle.Entry) {
			r.Scenario.Armies[0].Commander.Skills = map[hero.Skill]int{hero.Battle: 5}
		}, 4, general},
		"asks something else": {func(_ *massbattle.Record, log []massbattle.Entry) { log[4].Key.Actor = 0 }, 4, general},
		"is not from":         {func(_ *massbattle.Record, log []massbattle.Entry) { log[4].Answer = question.Total(1) }, 4, general},
		"Bem": {func(_ *massbattle.Record, log []massbattle.Entry) {
			log[1].Adjustment.Who = "Bem"
		}, 1, question.Key{Stage: 1, Step: question.General, Actor: 4}},
	} {
		t.Run(why, func(t *testing.T) {
			var entry massbattle.Entry
			b := played.reopen(func(r *massbattle.Record) {
				c.edit(r, r.Stages[1].Entries)
				entry = r.Stages[1].Entries[c.entry]
			})
			misfits := b.Misfits()
			require.Len(t, misfits, 1)
			assert.Equal(t, entry, misfits[0].Entry)
			assert.Contains(t, misfits[0].Reason, why)
			assert.Equal(t, c.pending, b.asked().Key)
			assert.Equal(t, misfits, b.say("note rain").reopen(func(*massbattle.Record) {}).Misfits(), "they are kept, and reported once")
		})
	}
}

func TestEntriesPastTheEndOfATurnAreSetAside(t *testing.T) {
	b := harnessSit(t, scenario.Fourth).until(2, question.Declare).reopen(func(r *massbattle.Record) {
		r.Stages = r.Stages[:2]
		r.Stages[1].Entries = append(r.Stages[1].Entries, r.Stages[1].Entries[0])
	})
	require.Len(t, b.Misfits(), 1)
	assert.Contains(t, b.Misfits()[0].Reason, "no longer asks")
	assert.Equal(t, 2, b.asked().Stage)
}

func TestADamagedRecordIsRefused(t *testing.T) {
	type record = massbattle.Record
	played := harnessSit(t, scenario.HybridFifth).say("join Dai").until(1, question.Objective)
	for why, edit := range map[string]func(*record, *save.State){
		"no version":         func(r *record, _ *save.State) { r.Version = 0 },
		"no stages":          func(r *record, _ *save.State) { r.Stages = nil },
		"in its scenario":    func(r *record, _ *save.State) { r.Scenario.Armies = nil },
		"not the scenario's": func(r *record, _ *save.State) { r.Stages[0].Opening = nil },
		"does not follow":    func(_ *record, s *save.State) { s.Turn = 7 },
		"commander":          func(_ *record, s *save.State) { s.Armies[1].Commander = 99 },
		"is not one of":      func(_ *record, s *save.State) { s.Squads[0].Leader = 2 },
		"harm":               func(_ *record, s *save.State) { s.People[0].Harm = -1 },
		"wrong side":         func(_ *record, s *save.State) { s.People[1].Army = 1 },
		"leaves out":         func(_ *record, s *save.State) { s.Order[1] = s.Order[0] },
		"is not described":   func(_ *record, s *save.State) { s.People[5].Recruit = nil },
		"rank":               func(_ *record, s *save.State) { s.People[5].Recruit.Rank = 99 },
		"not one that lasts": func(_ *record, s *save.State) { s.Running = []save.Running{{}} },
		"morale: must be":    func(_ *record, s *save.State) { s.Armies[0].Morale = -3 },
		"panic: must be":     func(_ *record, s *save.State) { s.Armies[1].Panic = -1 },
		"name a terrain": func(_ *record, s *save.State) {
			s.Field.Terrain = []terrain.Terrain{{Kind: terrain.Defiled, Ring: 9}}
		},
		"a stage is missing":                     func(r *record, _ *save.State) { r.Stages = r.Stages[1:] },
		`is "Ben", where the scenario has "Aya"`: func(_ *record, s *save.State) { s.People[0], s.People[1] = s.People[1], s.People[0] },
		`is "Aya", where the scenario has "Cho"`: func(r *record, _ *save.State) { slices.Reverse(r.Scenario.Armies[0].Heroes) },
		`where the scenario has "Pikes"`:         func(r *record, _ *save.State) { slices.Reverse(r.Scenario.Armies[0].Squads) },
		"do not hold the places":                 func(r *record, _ *save.State) { r.Stages[0].Opening.Armies[0].Commander = 0 },
		"no modifier waits":                      func(_ *record, s *save.State) { s.Modifiers = []save.Modifier{{Roll: question.Act}} },
	} {
		r := harnessCopy(t, played.Battle)
		edit(&r, r.Stages[1].Opening)
		_, err := massbattle.Restore(r)
		assert.ErrorIs(t, err, massbattle.ErrDamaged, why)
		assert.ErrorContains(t, err, why)
	}
	_, err := massbattle.Restore(record{Version: massbattle.RecordVersion + 1})
	assert.ErrorIs(t, err, massbattle.ErrNewer)
}

// spoilers lists a way to spoil each number, flag and list under v.
func (n harnessChance) spoilers(v reflect.Value) (all []func()) {
	switch {
	case v.Kind() == reflect.Pointer && !v.IsNil():
		return n.spoilers(v.Elem())
	case !v.CanSet():
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			all = append(all, n.spoilers(field)...)
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			all = append(all, n.spoilers(v.Index(i))...)
		}
		if v.Kind() == reflect.Slice {
			all = append(all, func() { v.SetLen(n(0, v.Len())) }, func() { v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem()))) })
		}
	case v.Kind() == reflect.Bool:
		return []func(){func() { v.SetBool(!v.Bool()) }}
	case v.CanInt():
		return []func(){func() { v.SetInt(int64(harnessPick(n, []int{-2, -1, 0, 1, n(2, 9), 200, 1 << 30, -1 << 30}))) }}
	case v.CanUint():
		return []func(){func() { v.SetUint(uint64(harnessPick(n, []int{0, 1, n(2, 9), 255}))) }}
	}
	return all
}

func TestADamagedRecordIsRefusedOrPlaysOn(t *testing.T) {
	harnessCheck(t, func(t *rapid.T, s scenario.Scenario) {
		seed := rapid.Uint64().Draw(t, "seed")
		n := harnessSeeded(seed)
		played, err := massbattle.New(s, seed)
		require.NoError(t, err)
		for range n(0, 80) {
			if q, waiting := played.Pending(); !waiting || n.oneIn(20) {
				_, _ = played.Adjust(n.adjustment(played.View(), q))
			} else {
				a, _ := n.Decide(played.View(), q)
				_, _ = played.Answer(a)
			}
		}
		for range 8 {
			record := played.Record()
			record.Stages = nil
			require.NoError(t, json.Unmarshal([]byte(harnessJSON(played.Record().Stages)), &record.Stages))
			stage := &record.Stages[max(len(record.Stages)-1-n.sometimes(0, 1), 0)]
			spoilers := n.spoilers(reflect.ValueOf(harnessPick(n, []any{stage.Opening, stage.Opening, &stage.Entries})))
			for range n(1, 3) {
				harnessPick(n, spoilers)()
			}
			b, err := massbattle.Restore(record)
			if err != nil {
				require.ErrorIs(t, err, massbattle.ErrDamaged)
				continue
			}
			if n.oneIn(2) && b.Undo() != nil {
				_ = b.RestartStage()
			}
			require.NotEmpty(t, narrate.Status(b.View(), true))
			_, err = b.Simulator(autopilot.Steady).Run(seed, 0)
			require.NoError(t, err)
			require.NoError(t, b.Play(context.Background(), n))
			require.True(t, b.Result().Over)
		}
	})
}
