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

func TestKeenDiceExplodeOnANine(t *testing.T) {
	// A die stops on 1 to 8, and otherwise adds another.
	var die func(total int) float64
	die = func(total int) float64 {
		if total < 1 {
			return 0
		}
		if total <= 8 {
			return 0.1
		}
		return (die(total-9) + die(total-10)) / 10
	}
	atMost := func(total int) (chance float64) {
		for n := range total {
			chance += die(n + 1)
		}
		return chance
	}
	roller := dice.NewRoller(1)
	for text, chance := range map[string]func(int) float64{
		"1k1+2": func(n int) float64 { return die(n - 2) },
		"3k1":   func(n int) float64 { return math.Pow(atMost(n), 3) - math.Pow(atMost(n-1), 3) },
		"1k1 emphasis": func(n int) float64 {
			if n == 1 {
				return 0.01
			}
			return 1.1 * die(n)
		},
		"13k4 unskilled": pool(t, "13k4 unskilled").Odds().Exactly,
	} {
		p := pool(t, text)
		assert.Less(t, misfit(0, 110, chance, func() int { return roller.Keen(p) }), tooFar, text)
		assert.Zero(t, testing.AllocsPerRun(10, func() { roller.Keen(p) }))
	}
}

func TestTheOddsOfRollingAgain(t *testing.T) {
	// A ring die succeeds on 3 sides of 6, a skill die on 7 of 12, and Compromised on 1 of 6.
	for check, want := range map[dice.Check]float64{
		{Ring: 1, TN: 1, Rerolls: 2}:                    1 - 0.5*0.5,
		{Ring: 3, TN: 1, Rerolls: 2}:                    1 - math.Pow(0.5, 5),
		{Ring: 1, Skill: 1, TN: 1, Rerolls: 2}:          1 - 0.25*25/144,
		{Ring: 1, TN: 1, Rerolls: 1, Compromised: true}: 1 - 25.0/36,
		{Ring: 1, TN: 1, Spoiled: 2}:                    0.5 * 0.5,
		{Ring: 2, TN: 1, Rerolls: 1, Spoiled: 2}:        0.25 + 0.5*0.5,
		{Ring: 1, TN: 1, Rerolls: 2, Spoiled: 2}:        0.5,
	} {
		roller, passed := dice.NewRoller(1), 0.0
		for range samples {
			if roller.Check(&check, 9).Passed {
				passed++
			}
		}
		assert.InDelta(t, want, passed/samples, 0.01, "%+v", check)
		assert.Zero(t, testing.AllocsPerRun(10, func() { roller.Check(&check, 9) }))
	}
}

func throwOf(t *testing.T, check *dice.Check, shown string) dice.Throw {
	roller, want := dice.NewRoller(1), faces(t, shown)
	for {
		if throw := roller.Throw(check); slices.Equal(throw.Faces(), want) {
			return throw
		}
	}
}

func TestWhichDiceAreRolledAgain(t *testing.T) {
	for _, c := range []struct {
		rule  string
		check dice.Check
		shown string
		want  dice.Keep
	}{
		{"blanks first, and skill dice before ring dice", dice.Check{TN: 2, Rerolls: 1}, "- OT - O", 0b0100},
		{"then opportunities, while successes lack", dice.Check{TN: 3, Rerolls: 2}, "OT S - O", 0b0101},
		{"but not one that will be kept", dice.Check{TN: 1, Rerolls: 3}, "S OT - O", 0b0110},
		{"a success only past the limit", dice.Check{TN: 3, Rerolls: 3}, "S ST E -", 0b1010},
		{"what may not be kept is as a blank", dice.Check{TN: 2, Rerolls: 2, Compromised: true}, "ET S O ST", 0b1001},
		{"an adversity takes the worst successes", dice.Check{Spoiled: 2}, "ET ST SO S", 0b1010},
		{"or as many as there are", dice.Check{Spoiled: 2}, "- O E -", 0b0100},
		{"first those that may not be kept", dice.Check{Spoiled: 1, Compromised: true}, "ET S S -", 0b0001},
		{"it cancels a distinction", dice.Check{Rerolls: 2, Spoiled: 2}, "- S S -", 0},
	} {
		c.check.Ring, c.check.Skill = 2, 2
		throw := throwOf(t, &c.check, c.shown)
		assert.Equal(t, c.want, c.check.SuggestReroll(&throw), c.rule)
	}
}

func TestWhatMayBeRolledAgain(t *testing.T) {
	check := dice.Check{Ring: 2, Skill: 1, Rerolls: 3, Spoiled: 1}
	throw := dice.NewRoller(1).Throw(&check)
	assert.NoError(t, check.CanReroll(&throw, 0b101))
	for again, want := range map[dice.Keep]string{0: "which dice", 0b111: "at most 2", 0b1000: "only 3 dice"} {
		assert.ErrorContains(t, check.CanReroll(&throw, again), want)
	}
	check.Spoiled = 3
	assert.ErrorContains(t, check.CanReroll(&throw, 0b1), "no die may")
}

func TestTheSuggestedRerollIsLegalAndNeverHurts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		check, roller := anyCheck.Draw(t, "check"), dice.NewRoller(rapid.Uint64().Draw(t, "seed"))
		throw := roller.Throw(&check)
		shown, again := throw.Faces(), check.SuggestReroll(&throw)
		before, _ := weigh(&check, shown, check.Suggest(&throw, 9))
		isMiss := func(f dice.Face) bool { return f&(dice.Success|dice.Explosive) == 0 }
		_, must := check.Again()
		if must > 0 {
			assert.False(t, slices.ContainsFunc(throw.Kept(again), isMiss))
			assert.Len(t, throw.Kept(again), min(must, len(slices.DeleteFunc(throw.Faces(), isMiss))))
		} else if again != 0 {
			require.NoError(t, check.CanReroll(&throw, again))
		}

		others := throw.Kept(^again)
		roller.Reroll(&throw, again)
		assert.Equal(t, others, throw.Kept(^again))
		if after, _ := weigh(&check, throw.Faces(), check.Suggest(&throw, 9)); must == 0 {
			assert.GreaterOrEqual(t, after+1e-12, before)
		}
	})
}
