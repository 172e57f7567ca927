package dice_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

const samples = 40_000

// misfit returns a chi-square test of roll against chance, as standard
// deviations (Wilson and Hilferty). Rare results are pooled with their neighbors.
func misfit(lowest, highest int, chance func(int) float64, roll func() int) float64 {
	counts := make([]float64, highest-lowest+1)
	for range samples {
		result := roll()
		if result < lowest || result > highest || chance(result) == 0 {
			return math.Inf(1)
		}
		counts[result-lowest]++
	}
	var chi, bins, seen, expected float64
	left := float64(samples)
	for i, count := range counts {
		share := samples * chance(lowest+i)
		seen, expected, left = seen+count, expected+share, left-share
		if expected >= 10 && left >= 10 || i == len(counts)-1 {
			chi += (seen - expected) * (seen - expected) / expected
			bins, seen, expected = bins+1, 0, 0
		}
	}
	variance := 2 / (9 * max(bins-1, 1))
	return (math.Cbrt(chi/max(bins-1, 1)) - 1 + variance) / math.Sqrt(variance)
}

// Fair dice are this far out in about one test of 30,000.
const tooFar = 4.0

func evenly(sides int) func(int) float64 { return func(int) float64 { return 1 / float64(sides) } }

func TestTheFitTestCatchesWrongDice(t *testing.T) {
	roller, emphasis := dice.NewRoller(1), pool(t, "7k4 emphasis")
	assert.Greater(t, misfit(0, 300, pool(t, "7k4").Odds().Exactly, func() int { return roller.Total(emphasis) }), tooFar)
}

func TestPoolsFitTheirOdds(t *testing.T) {
	roller := dice.NewRoller(1)
	for _, text := range []string{"1k1", "3k2-4", "7k4", "10k1", "10k10", "3k5", "13k4", "14k12"} {
		for mode := range dice.Unskilled + 1 {
			p := pool(t, text)
			p.Mode = mode
			exactly := p.Odds().Exactly
			assert.Less(t, misfit(-5, 300, exactly, func() int { return roller.Total(p) }), tooFar, "Total %v %v", p, mode)
			assert.Less(t, misfit(-5, 300, exactly, func() int { return roller.Roll(p).Total }), tooFar, "Roll %v %v", p, mode)
		}
	}
}

func TestBetweenIsEven(t *testing.T) {
	roller := dice.NewRoller(2)
	for _, span := range [][2]int{{1, 4}, {-3, 3}, {0, 99}} {
		low, high := span[0], span[1]
		assert.Less(t, misfit(low, high, evenly(high-low+1), func() int { return roller.Between(low, high) }), tooFar, span)
	}
	// Without rejection, a span of three quarters of all numbers favors every third.
	assert.Less(t, misfit(0, 2, evenly(3), func() int { return (roller.Between(math.MinInt, math.MaxInt/2)%3 + 3) % 3 }), tooFar)
}

// A battle seeds a stream for each question, and uses only its first dice.
func TestNeighboringStreamsAreIndependent(t *testing.T) {
	var roller dice.Roller
	first := func(seed, stream uint64) int {
		roller.Seed(seed, stream)
		return roller.Total(dice.Pool{Rolled: 1, Kept: 1, Bonus: -1, Mode: dice.Unskilled})
	}
	n := uint64(0)
	assert.Less(t, misfit(0, 99, evenly(100), func() int { n += 2; return 10*first(7, n) + first(7, n+1) }), tooFar)
	assert.Less(t, misfit(0, 99, evenly(100), func() int { n += 2; return 10*first(n, 0) + first(n+1, 0) }), tooFar)
}

func TestEveryDieOfAThrowHasThePrintedFaces(t *testing.T) {
	ring, skill := faces(t, "- OT O ST S ET"), faces(t, "- - O O O ST ST S S SO ET E")
	roller, check := dice.NewRoller(3), dice.Check{Ring: 10, Skill: 10, Helpers: 5, UnskilledHelpers: 5, Void: true}
	for _, die := range []int{0, 14, 15, 16, 30} {
		sides := ring
		if die >= 16 {
			sides = skill
		}
		var chances [16]float64
		for _, face := range sides {
			chances[face] += 1 / float64(len(sides))
		}
		assert.Less(t, misfit(0, 15, func(face int) float64 { return chances[face] }, func() int {
			throw := roller.Throw(&check)
			return int(throw.Faces()[die])
		}), tooFar, "die %d", die)
	}
}

func TestChecksFitTheirOdds(t *testing.T) {
	roller := dice.NewRoller(4)
	for _, check := range []dice.Check{
		{Ring: 1, TN: 2},
		{Ring: 1, Skill: 5, TN: 2},
		{Ring: 3, Skill: 2, TN: 3},
		{Ring: 3, Skill: 2, TN: 2, Stance: dice.FireStance},
		{Ring: 2, Skill: 3, TN: 3, Stance: dice.VoidStance},
		{Ring: 2, Skill: 1, TN: 4, Helpers: 2, UnskilledHelpers: 1},
		{Ring: 2, Skill: 2, TN: 4, Void: true, Added: 1},
		{Ring: 3, Skill: 4, TN: 3, Compromised: true},
		{Ring: 10, Skill: 10, TN: 17, Helpers: 5, Void: true},
	} {
		name, passes := fmt.Sprintf("%+v", check), check.Chance()
		for _, room := range []int{-1, 0, 1, 99} {
			assert.Less(t, misfit(0, 1, func(failed int) float64 { return math.Abs(float64(failed) - passes) }, func() int {
				return min(roller.Check(&check, room).Shortfall, 1)
			}), tooFar, "%s with room %d", name, room)
		}

		// With room to spare and the lowest TN, every success is worth keeping.
		var atLeast [62]float64
		check.Added = 0
		for check.TN = range atLeast {
			atLeast[check.TN] = check.Chance()
		}
		check.TN, atLeast[0] = 1, 1
		assert.Less(t, misfit(0, 60, func(n int) float64 { return atLeast[n] - atLeast[n+1] }, func() int {
			return roller.Check(&check, 99).Successes
		}), tooFar, name)
	}
}
