package skirmish_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/skirmish"
)

func TestAFirstWaveIsBetweenNAnd2N(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heroes, water := rapid.IntRange(-5, 100).Draw(t, "heroes"), rapid.SliceOf(rapid.Int()).Draw(t, "water")
		n, wave := max(heroes, 0), skirmish.Wave(1, heroes, water...)
		assert.GreaterOrEqual(t, wave, n)
		assert.LessOrEqual(t, wave, 2*n)
		assert.LessOrEqual(t, skirmish.Wave(1, heroes, append(water, 2)...), wave, "another heishi never brings more foes")
	})
}

func TestEverySkirmishEndsWithOneAdvantageForEachCleanRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rounds := rapid.Int().Draw(t, "rounds")
		s, clean := skirmish.New(rapid.IntRange(-5, 100).Draw(t, "heroes"), rounds), 0
		for !s.Over() {
			s.Next(rapid.Bool().Draw(t, "large"))
			facing, fell := s.Foes, rapid.Bool().Draw(t, "fell")
			s.Finish(rapid.Int().Draw(t, "defeated"), fell)
			if !fell {
				clean++
			}
			require.True(t, s.Foes >= 0 && s.Foes <= facing, "%d foes left of %d", s.Foes, facing)
		}
		assert.Equal(t, min(max(rounds, 0), skirmish.MaxRounds), s.Round)
		assert.Equal(t, clean, s.Advantage)
	})
}

func TestLengthJSON(t *testing.T) {
	var lengths []skirmish.Length
	require.NoError(t, json.Unmarshal([]byte(`["1D4","1","4","Open"]`), &lengths))
	assert.Equal(t, []skirmish.Length{skirmish.D4, 1, 4, skirmish.Open}, lengths)
	written, err := json.Marshal(lengths)
	require.NoError(t, err)
	assert.JSONEq(t, `["d4","1","4","open"]`, string(written))
	assert.Equal(t, "open", skirmish.Open.String())
	assert.ErrorContains(t, json.Unmarshal([]byte(`["5"]`), &lengths), `unknown skirmish length "5"`)
}
