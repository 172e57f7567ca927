package massbattle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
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
	assert.Zero(t, b.View().Needed(massbattle.None))
	assert.NoError(t, b.Play(t.Context(), autopilot.Steady))
}
