package dice_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

func pool(t require.TestingT, text string) dice.Pool {
	p, err := dice.Parse(text)
	require.NoError(t, err)
	return p
}

func faces(t *testing.T, text string) (list []dice.Face) {
	for _, word := range strings.Fields(text) {
		var face dice.Face
		require.NoError(t, face.UnmarshalText([]byte(word)))
		list = append(list, face)
	}
	return list
}

func TestTheTenDiceRule(t *testing.T) {
	for written, rolled := range map[string]string{
		"7k4": "7k4", "3k5": "3k3", "0k4": "0k0", "9k12": "9k9", "10k10": "10k10",
		"11k4": "10k4", "12k4": "10k5", "13k4": "10k5", "11k9": "10k9", "12k9": "10k10",
		"13k9": "10k10+2", "11k10": "10k10+2", "10k12": "10k10+4", "14k12": "10k10+12",
		"13k9-5": "10k10-3", "100k100": "10k10+360",
	} {
		assert.Equal(t, rolled, pool(t, written).Reduced().String(), written)
		assert.Equal(t, rolled, dice.NewRoller(1).Roll(pool(t, written)).Pool.String(), written)
		assert.Equal(t, rolled, pool(t, written).Odds().Pool.String(), written)
	}
}

func TestAnExplosionAddsToItsDieBeforeKeeping(t *testing.T) {
	result, err := pool(t, "3k2+1").Score([]int{9, 27, 9})
	require.NoError(t, err)
	assert.Equal(t, 37, result.Total)
	assert.Equal(t, []dice.Die{{Value: 9, Kept: true}, {Value: 27, Kept: true}, {Value: 9}}, result.Dice())
	assert.InDelta(t, 33.719, pool(t, "7k4").Odds().Mean(), 0.0005)
}

func TestOneDie(t *testing.T) {
	for _, c := range []struct {
		pool   string
		total  int
		chance float64
	}{
		{"1k1", 1, 0.1}, {"1k1", 10, 0}, {"1k1", 27, 0.001}, {"1k1+3", 4, 0.1}, {"1k1", -4, 0},
		{"1k1 unskilled", 10, 0.1}, {"1k1 unskilled", 11, 0},
		// Emphasis rerolls a first face of 1 once, and the new face can explode.
		{"1k1 emphasis", 1, 0.01}, {"1k1 emphasis", 2, 0.11}, {"1k1 emphasis", 11, 0.011},
	} {
		assert.InDelta(t, c.chance, pool(t, c.pool).Odds().Exactly(c.total), 1e-15, "%v", c)
	}
}

func TestImpossibleDiceAreRefused(t *testing.T) {
	for _, c := range []struct {
		pool   string
		values []int
		want   string
	}{
		{"2k1", []int{10, 7, 3}, "2k1 rolls 2 dice, not 3"},
		{"12k4", make([]int, 12), "10k5 rolls 10 dice"},
		{"1k1", []int{0}, "cannot show 0"},
		{"1k1", []int{70_001}, "cannot show 70001"},
		{"1k1", []int{20}, "a die at 20 explodes"},
		{"1k1 unskilled", []int{11}, "do not explode"},
	} {
		_, err := pool(t, c.pool).Score(c.values)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestRange(t *testing.T) {
	for text, want := range map[string][2]int{"5k3+2": {5, dice.MaxTotal}, "13k9 unskilled": {12, 102}, "0k4+1": {1, 1}} {
		lowest, highest := pool(t, text).Range()
		assert.Equal(t, want, [2]int{lowest, highest}, text)
	}
}

func TestKeepingComesBeforeExplosions(t *testing.T) {
	assert.InDelta(t, 0.3824, (&dice.Check{Ring: 1, Skill: 5, TN: 2}).Chance(), 0.00005)
}

func TestHelpersAndVoidAddDice(t *testing.T) {
	for check, want := range map[dice.Check][3]int{
		{Ring: 3, Skill: 2}:                      {3, 2, 3},
		{Ring: 3, Skill: 2, Helpers: 2}:          {3, 4, 5},
		{Ring: 3, Skill: 2, UnskilledHelpers: 1}: {4, 2, 4},
		{Ring: 3, Skill: 2, Void: true}:          {4, 2, 4},
		{Ring: -3, Skill: 99, Helpers: -1}:       {1, 10, 1},
	} {
		ring, skill, keep := check.Dice()
		assert.Equal(t, want, [3]int{ring, skill, keep}, "%+v", check)
	}
}

func TestScoringACheck(t *testing.T) {
	type outcome = dice.Outcome
	for _, c := range []struct {
		rule  string
		check dice.Check
		kept  string
		want  outcome
	}{
		{"meeting the TN passes", dice.Check{TN: 2}, "S SO", outcome{Passed: true, Successes: 2, Opportunities: 1}},
		{"an explosion is a success, and its die is kept past the limit", dice.Check{TN: 2}, "ET E S ST", outcome{Passed: true, Successes: 4, Bonus: 2, Strife: 2}},
		{"the lack is the shortfall", dice.Check{TN: 4}, "S OT", outcome{Successes: 1, Shortfall: 3, Strife: 1, Opportunities: 1}},
		{"a TN is never below 1", dice.Check{TN: 0}, "-", outcome{Shortfall: 1}},
		{"Fire makes strife a bonus", dice.Check{TN: 1, Stance: dice.FireStance}, "ST OT", outcome{Passed: true, Successes: 1, Bonus: 2, Strife: 2, Opportunities: 1}},
		{"Fire does not help reach the TN", dice.Check{TN: 3, Stance: dice.FireStance}, "ST ST", outcome{Successes: 2, Shortfall: 1, Strife: 2}},
		{"Void stance suffers no strife", dice.Check{TN: 2, Stance: dice.VoidStance}, "ST ST", outcome{Passed: true, Successes: 2}},
		{"successes can be added", dice.Check{TN: 2, Added: 1}, "S", outcome{Passed: true, Successes: 2}},
		{"and opportunities", dice.Check{TN: 2, Opportunities: 2}, "O", outcome{Shortfall: 2, Opportunities: 3}},
		{"successes can be taken, down to none", dice.Check{TN: 2, Added: -3}, "S", outcome{Shortfall: 2}},
	} {
		c.check.Ring, c.check.Skill = 2, 2
		tally, err := c.check.Count(faces(t, c.kept))
		require.NoError(t, err, c.rule)
		assert.Equal(t, c.want, c.check.Score(tally), c.rule)
	}
}

func TestAnOpportunityCancelsOneStrife(t *testing.T) {
	for before, after := range map[dice.Outcome]dice.Outcome{
		{Strife: 3, Opportunities: 1}: {Strife: 2},
		{Strife: 1, Opportunities: 3}: {Opportunities: 2},
	} {
		before.Calm()
		assert.Equal(t, after, before)
	}
}

func TestImpossibleChecksAreRefused(t *testing.T) {
	check := dice.Check{Ring: 2, Compromised: true}
	for kept, want := range map[string]string{"S S S": "at most 2 here, not 3", "SO": "can show SO", "ST": "Compromised"} {
		_, err := check.Count(faces(t, kept))
		assert.ErrorContains(t, err, want)
	}
	assert.EqualError(t, check.Allows(dice.Tally{Successes: -1}), "successes: must be from 0 to 100, not -1")
	assert.NoError(t, check.Validate())

	err := (&dice.Check{Skill: 11, TN: 101, Helpers: 6, UnskilledHelpers: -1, Added: 101, Stance: 9, Rerolls: -1, Spoiled: 31, Opportunities: -1}).Validate()
	for _, place := range []string{"ring:", "skill:", "tn:", "\nhelpers:", "unskilled helpers:", "added:", "stance:", "rerolls:", "spoiled:", "opportunities:"} {
		assert.ErrorContains(t, err, place)
	}
}

func TestWhatMayBeKept(t *testing.T) {
	check, roller := dice.Check{Ring: 2, Skill: 1}, dice.NewRoller(1)
	throw := roller.Throw(&check)
	for throw.Faces()[0]&dice.Strife == 0 {
		throw = roller.Throw(&check)
	}
	assert.NoError(t, check.CanKeep(&throw, 0b101))
	for keep, want := range map[dice.Keep]string{0: "at least one", 0b111: "at most 2", 0b1000: "only 3 dice"} {
		assert.ErrorContains(t, check.CanKeep(&throw, keep), want)
	}
	check.Compromised = true
	assert.ErrorContains(t, check.CanKeep(&throw, 0b1), "cannot keep strife")
	assert.NoError(t, check.CanKeep(&throw, 0))
}
