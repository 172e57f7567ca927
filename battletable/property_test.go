package battletable_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	bt "github.com/l5rbattle/l5rbattle/battletable"
)

var anyLevel = rapid.SampledFrom([]bt.Engagement{bt.Reserves, bt.Disengaged, bt.Engaged, bt.HeavilyEngaged})

// A whim is a referee who answers at random.
type whim struct {
	t       *rapid.T
	applied []bt.Outcome
}

func (w *whim) Agree(bt.Choice) bool { return rapid.Bool().Draw(w.t, "agree") }

func (w *whim) Try(tests []bt.Test) (bool, int) {
	assert.NotEmpty(w.t, tests)
	return rapid.Bool().Draw(w.t, "pass"), 2
}

func (w *whim) Apply(outcome bt.Outcome, e bt.Effect) {
	assert.False(w.t, e.FoeGlory, "the foe's Glory is already counted")
	w.applied = append(w.applied, outcome)
}

func TestEveryOpportunityReachesExactlyOneEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := bt.Situation{Level: anyLevel.Draw(t, "level"), Garrison: rapid.Bool().Draw(t, "garrison")}
		for _, o := range bt.Opportunities() {
			referee := whim{t: t}
			end := o.Play(&s, &referee)
			assert.Contains(t, []bt.Outcome{bt.Declined, bt.Evaded, bt.Succeeded, bt.Failed}, end)
			assert.Contains(t, [][]bt.Outcome{{bt.Declined}, {bt.Accepted, end}, {bt.Accepted, bt.Offered, end}}, referee.applied)
			assert.False(t, o.Forced && end == bt.Declined || s.Garrison && end == bt.Evaded, o.Name)
		}
	})
}

func TestAWorseStatusIsOneLevelDeeper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table, total := bt.Standard(), rapid.Int().Draw(t, "total")
		level := min(anyLevel.Draw(t, "level"), bt.Engaged)
		assert.Equal(t, table.Read(bt.Winning, level+1, total), table.Read(bt.Even, level, total))
		assert.Equal(t, table.Read(bt.Even, level+1, total), table.Read(bt.Losing, level, total))
	})
}

func TestTurnsAreTheFewestThatCoverTheSmallerArmy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.IntRange(1, 1e7).Draw(t, "a"), rapid.IntRange(1, 1e7).Draw(t, "b")
		spare := 250*bt.Turns(a, b) - min(a, b)
		assert.True(t, spare >= 0 && spare < 250, spare)
	})
}
