package massbattle_test

import (
	"reflect"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func bundledBattle(t *testing.T, rules scenario.Rules) *massbattle.Battle {
	s, err := battlefile.ReadScenario(battlefile.Bundled(rules))
	require.NoError(t, err)
	b, err := massbattle.New(s, 1)
	require.NoError(t, err)
	return b
}

func TestEditingAViewOrAQuestionChangesNoBattle(t *testing.T) {
	for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
		edited, untouched := bundledBattle(t, rules), bundledBattle(t, rules)
		for q, ok := edited.Pending(); ok; q, ok = edited.Pending() {
			v := edited.View()
			v.People[0].Sheet.Rings[hero.Earth], v.Scenario.Armies[0].Heroes[0].Rings[hero.Earth] = 1, 11
			for i := range q.Options {
				if q.Options[i].Word = "x"; q.Options[i].Action != nil {
					q.Options[i].Action.TN = 20
				}
			}
			if q.Fight != nil {
				q.Fight.Foes[0].Sheet.Rings = [6]int{1, 1, 1, 1, 1, 1}
			}
			for _, b := range []*massbattle.Battle{edited, untouched} {
				_, err := b.Answer(question.Answer{})
				require.NoError(t, err)
			}
		}
		want, err := battlefile.Encode(untouched)
		require.NoError(t, err)
		got, err := battlefile.Encode(edited)
		require.NoError(t, err)
		assert.Equal(t, string(want), string(got))
	}
}

func TestNobodyIsNoPanic(t *testing.T) {
	b := bundledBattle(t, scenario.SmallGroup)
	_, suggestion := b.Suggest(nil)
	_, simulation := b.Simulator(nil).Run(1, 1)
	for _, err := range []error{b.Play(t.Context(), nil), suggestion, simulation} {
		assert.ErrorContains(t, err, "no decider")
	}
	assert.Equal(t, hero.NoRole, b.View().Role(question.GM))
	assert.Zero(t, b.View().Needed(id.None))
	assert.NoError(t, b.Play(t.Context(), autopilot.Steady))
}

// scribble changes every number, word and flag that can be reached from v.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			scribble(v.Elem())
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				scribble(value)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Map:
		for _, value := range v.Seq2() {
			scribble(value)
		}
		v.Clear()
	default:
		if v.CanSet() {
			v.SetZero()
		}
	}
}

func TestAViewSharesNothingWithItsBattle(t *testing.T) {
	for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
		b := harnessTable{bundledBattle(t, rules), t}.say("join Zenjiro, earth 3")
		test := &battletable.Test{}
		see := func() string {
			v := b.View()
			return harnessJSON([]any{b.Record(), v.State, v.Scenario, v.People[0].Sheet, v.Foe(test, 0)})
		}
		before, v := see(), b.View()
		scribble(reflect.ValueOf(v.Foe(test, 0)))
		scribble(reflect.ValueOf(&v))
		assert.Equal(t, before, see(), rules)
	}
}

func TestManyMayReadABattleAtOnce(t *testing.T) {
	b := bundledBattle(t, scenario.HybridFifth)
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			// Each suggests from within a suggestion, so that they are sure to overlap.
			_, err := b.Suggest(massbattle.DeciderFunc(func(massbattle.View, *question.Question) (question.Answer, error) {
				return b.Suggest(autopilot.Steady)
			}))
			assert.NoError(t, err)
			assert.Equal(t, b.PublicResult(), b.Clone().PublicResult())
		})
	}
	readers.Wait()
}

func TestTheQuestionAtTheEndIsNoPanic(t *testing.T) {
	b := bundledBattle(t, scenario.Fourth)
	require.NoError(t, b.Play(t.Context(), autopilot.Steady))
	q, _ := b.Pending()
	v := b.View()
	assert.Equal(t, "The battle is over.", narrate.Question(v, q))
	_, err := q.Parse("yes")
	assert.ErrorIs(t, err, question.ErrIllegal)
	assert.ErrorIs(t, q.Accepts(question.Answer{}), question.ErrIllegal)
	_, err = autopilot.Steady.Advise(v, q)
	assert.ErrorIs(t, err, massbattle.ErrOver)
	assert.Contains(t, narrate.Answer(v, q, question.Answer{}), "not legal")
	name, _ := narrate.Option(v, q, 0)
	for _, nothing := range []any{
		name, narrate.Asked(v, q), narrate.Background(v, q), q.Legal(), q.Words(), q.Clone(), autopilot.Players.Leaves(v, q),
		narrate.Foe(nil), v.Foe(nil, 0), v.Foe(&battletable.Test{}, 99),
	} {
		assert.Empty(t, nothing)
	}
}
