package dice_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

// testdata/odds.json was computed with icepool 2.2.2 (HighDiceRoller/icepool).
func TestOddsMatchIcepool(t *testing.T) {
	const tolerance = 1e-10
	type pools map[string]struct {
		Mean    float64
		AtLeast map[int]float64 `json:"p_ge"`
	}
	var icepool struct {
		Plain, Emphasis pools
		Unskilled       pools `json:"no_explosion"`
		Contested       []struct {
			A, B            dice.Pool
			Win, Even, Lose float64
		}
		Fifth []struct {
			Ring, Skill int
			Passes      map[int]float64 `json:"p_success"`
		} `json:"fifth_edition"`
	}
	file, err := os.ReadFile("testdata/odds.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(file, &icepool))

	compared := 0
	compare := func(want, got float64, what ...any) {
		compared++
		assert.InDelta(t, want, got, tolerance, "%v", what)
	}
	for mode, pools := range map[dice.Mode]pools{dice.Plain: icepool.Plain, dice.Emphasis: icepool.Emphasis, dice.Unskilled: icepool.Unskilled} {
		for _, charted := range dice.Chart(mode) {
			want, listed := pools[charted.Pool.String()]
			if !listed {
				continue
			}
			for _, odds := range []dice.Odds{charted, charted.Pool.Odds()} {
				compare(want.Mean, odds.Mean(), odds.Pool, mode)
				for tn, chance := range want.AtLeast {
					compare(chance, odds.AtLeast(tn), odds.Pool, mode, tn)
				}
			}
		}
	}
	for _, want := range icepool.Contested {
		win, even, lose := dice.Contest(want.A, want.B, 5)
		compare(want.Win, win, want)
		compare(want.Even, even, want)
		compare(want.Lose, lose, want)
	}
	for _, want := range icepool.Fifth {
		for tn, chance := range want.Passes {
			compare(chance, (&dice.Check{Ring: want.Ring, Skill: want.Skill, TN: tn}).Chance(), want.Ring, want.Skill, tn)
		}
	}
	assert.Equal(t, 40*2*17+10*3+15*8, compared, "every figure in the file")
}

func TestEveryPoolsChancesSumToOne(t *testing.T) {
	for mode := range dice.Unskilled + 1 {
		chart := dice.Chart(mode)
		assert.Len(t, chart, 55)
		for _, odds := range chart {
			sum := 0.0
			for total := range 400 {
				sum += odds.Exactly(total)
			}
			assert.InDelta(t, 1, sum, 1e-13, "%v %v", odds.Pool, mode)
		}
	}
}

func TestAContestCountsBonusesAndTies(t *testing.T) {
	// Of the 100 pairs of faces, the first die plus 1 is ahead in 55 and level in 9.
	win, even, lose := dice.Contest(pool(t, "1k1+1 unskilled"), pool(t, "1k1 unskilled"), 0)
	assert.InDeltaSlice(t, []float64{0.55, 0.09, 0.36}, []float64{win, even, lose}, 1e-14)
}
