package dice_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

func poolOf(number *rapid.Generator[int], mode *rapid.Generator[uint8]) *rapid.Generator[dice.Pool] {
	return rapid.Custom(func(t *rapid.T) dice.Pool {
		return dice.Pool{Rolled: number.Draw(t, "rolled"), Kept: number.Draw(t, "kept"), Bonus: number.Draw(t, "bonus"), Mode: dice.Mode(mode.Draw(t, "mode"))}
	})
}

var (
	anyPool  = poolOf(rapid.IntRange(1, 16), rapid.Uint8Max(2))
	anyCheck = rapid.Custom(func(t *rapid.T) dice.Check {
		n := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
		return dice.Check{
			Ring: n("ring", 1, 3), Skill: n("skill", 0, 3), TN: n("tn", 0, 5), Added: n("added", -1, 2),
			Helpers: n("helpers", 0, 1), UnskilledHelpers: n("unskilled", 0, 1), Stance: dice.Stance(n("stance", 0, 2)),
			Void: n("void", 0, 3) == 3, Compromised: n("compromised", 0, 3) == 3,
			Rerolls: n("rerolls", 0, 3), Spoiled: n("spoiled", 0, 2), Opportunities: n("opportunities", 0, 1),
		}
	})
)

func TestARollIsTheSumOfItsHighestDice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, seed := anyPool.Draw(t, "pool"), rapid.Uint64().Draw(t, "seed")
		result := dice.NewRoller(seed).Roll(p)
		assert.Equal(t, result.Total, dice.NewRoller(seed).Total(p))

		var values, kept []int
		sum := result.Pool.Bonus
		for _, die := range result.Dice() {
			values = append(values, die.Value)
			if die.Kept {
				kept, sum = append(kept, die.Value), sum+die.Value
			}
			assert.True(t, p.Mode == dice.Emphasis && (die.Rerolled || die.Value > 1) || p.Mode != dice.Emphasis && !die.Rerolled)
		}
		assert.Equal(t, sum, result.Total)
		assert.ElementsMatch(t, slices.Sorted(slices.Values(values))[len(values)-result.Pool.Kept:], kept)

		byHand, err := p.Score(values)
		require.NoError(t, err)
		assert.Equal(t, result.Total, byHand.Total)
	})
}

func TestMoreDiceNeverHurt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, tn := anyPool.Draw(t, "pool"), rapid.IntRange(0, 120).Draw(t, "tn")
		chance := p.Odds().AtLeast(tn)
		assert.LessOrEqual(t, p.Odds().AtLeast(tn+1), chance)
		assert.GreaterOrEqual(t, p.Plus(1, 0).Odds().AtLeast(tn)+1e-12, chance)
		assert.GreaterOrEqual(t, p.Plus(0, 1).Odds().AtLeast(tn)+1e-12, chance)
	})
}

// passing returns the chance that so many exploding dice add needed successes.
func passing(needed, ring, skill int, compromised bool) float64 {
	if needed <= 0 {
		return 1
	}
	if ring+skill == 0 {
		return 0
	}
	explodes, succeeds, ringLeft, skillLeft := 2.0, 5.0, ring, skill-1 // in twelfths
	switch {
	case ring > 0 && compromised:
		explodes, succeeds, ringLeft, skillLeft = 0, 2, ring-1, skill
	case ring > 0:
		explodes, succeeds, ringLeft, skillLeft = 2, 4, ring-1, skill
	case compromised:
		explodes, succeeds = 1, 3
	}
	return (explodes*passing(needed-1, ring, skill, compromised) +
		succeeds*passing(needed-1, ringLeft, skillLeft, compromised) +
		(12-explodes-succeeds)*passing(needed, ringLeft, skillLeft, compromised)) / 12
}

// weigh returns the chance of passing with those dice kept, and the strife on
// them that does not come with an opportunity.
func weigh(c *dice.Check, shown []dice.Face, keep dice.Keep) (chance float64, strife int) {
	ringDice, _, _ := c.Dice()
	needed, ring, skill := max(c.TN, 1)-c.Added, 0, 0
	for i, face := range shown {
		if !keep.Has(i) || face&(dice.Success|dice.Explosive) == 0 {
			continue
		}
		needed--
		if face&dice.Strife != 0 && c.Stance != dice.VoidStance {
			strife++
		}
		if face&dice.Explosive != 0 && i < ringDice {
			ring++
		} else if face&dice.Explosive != 0 {
			skill++
		}
	}
	return passing(needed, ring, skill, c.Compromised), strife
}

func TestNoLegalKeepBeatsTheSuggestion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		check, roller := anyCheck.Draw(t, "check"), dice.NewRoller(rapid.Uint64().Draw(t, "seed"))
		for room := -1; room < 5; room++ {
			throw := roller.Throw(&check)
			shown, suggested := throw.Faces(), check.Suggest(&throw, room)
			require.NoError(t, check.CanKeep(&throw, suggested))
			chance, strife := weigh(&check, shown, suggested)
			for keep := range dice.Keep(1) << len(shown) {
				if check.CanKeep(&throw, keep) != nil {
					continue
				}
				other, lessStrife := weigh(&check, shown, keep)
				if other > chance+1e-12 || other > chance-1e-12 && lessStrife < strife && (strife > room || chance == 0) {
					t.Fatalf("of %v with room %d, %b beats %b", shown, room, keep, suggested)
				}
			}
		}
	})
}

func TestRollingWholeAgreesWithRollingInSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		check, seed := anyCheck.Draw(t, "check"), rapid.Uint64().Draw(t, "seed")
		whole, steps := dice.NewRoller(seed), dice.NewRoller(seed)
		for room := -1; room < 9; room++ {
			throw := steps.Throw(&check)
			steps.Reroll(&throw, check.SuggestReroll(&throw))
			keep := check.Suggest(&throw, room)
			var kept []dice.Face
			for i, face := range throw.Faces() {
				if keep.Has(i) {
					kept = append(kept, face)
				}
			}
			tally := steps.Explode(&check, &throw, keep, &kept)
			assert.Equal(t, check.Score(tally), whole.Check(&check, room))

			byHand, err := check.Count(kept)
			require.NoError(t, err)
			assert.Equal(t, tally, byHand)
		}
	})
}

func TestOddNumbersStillGiveDiceAndChances(t *testing.T) {
	odd := rapid.OneOf(rapid.Int(), rapid.IntRange(-2, 12), rapid.SampledFrom([]int{math.MinInt, math.MaxInt}))
	rapid.Check(t, func(t *rapid.T) {
		n := func() int { return odd.Draw(t, "n") }
		roller, p := dice.NewRoller(1), poolOf(odd, rapid.Uint8()).Draw(t, "pool")
		low, high := n(), n()
		between := roller.Between(low, high)
		assert.True(t, low <= between && between <= max(low, high))
		assert.LessOrEqual(t, len(roller.Roll(p).Dice()), 10)
		assert.LessOrEqual(t, len(dice.Result{Pool: p}.Dice()), 10)
		assert.Equal(t, p.Reduced(), p.Reduced().Reduced())
		_, err := p.Score([]int{n(), -1})
		assert.Error(t, err)

		check := dice.Check{
			Ring: n(), Skill: n(), TN: n(), Helpers: n(), UnskilledHelpers: n(), Added: n(),
			Void: n() > 0, Compromised: n() > 5, Stance: dice.Stance(n()),
			Rerolls: n(), Spoiled: n(), Opportunities: n(),
		}
		throw := roller.Throw(&check)
		roller.Reroll(&throw, dice.Keep(n()))
		assert.Zero(t, check.SuggestReroll(new(dice.Throw)))
		roller.Keen(p)
		assert.NoError(t, check.CanKeep(&throw, check.Suggest(&throw, n())))
		assert.GreaterOrEqual(t, roller.Explode(&check, &throw, dice.Keep(n()), nil).Successes, 0)
		assert.Zero(t, check.Suggest(new(dice.Throw), n()))
		assert.False(t, dice.Keep(1).Has(n()|1))
		outcome := roller.Check(&check, n())
		assert.Equal(t, outcome.Passed, outcome.Shortfall == 0)

		win, even, lose := dice.Contest(p, dice.Pool{Rolled: n(), Kept: n(), Bonus: n()}, n())
		for _, chance := range []float64{win, even, lose, check.Chance(), p.Odds().AtLeast(n()), p.Odds().Exactly(n())} {
			assert.True(t, chance >= 0 && chance <= 1, chance)
		}
	})
}
