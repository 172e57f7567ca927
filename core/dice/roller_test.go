package dice_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

// Saves depend on these streams: a change here changes the dice of every battle.
func TestStreamsNeverChange(t *testing.T) {
	large := dice.Check{Ring: 10, Skill: 10, TN: 2, Helpers: 5}
	for _, c := range []struct {
		roll  func(*dice.Roller) any
		first string
		crc   uint32 // of the thousand that follow
	}{
		{func(r *dice.Roller) any { return r.Between(1, 1000) }, "409", 0xeb958911},
		{func(r *dice.Roller) any { return r.Total(pool(t, "7k4")) }, "24", 0xc53dcd9c},
		{func(r *dice.Roller) any { return r.Total(pool(t, "14k12")) }, "62", 0xc2a3b128},
		{func(r *dice.Roller) any { return r.Total(pool(t, "3k2 unskilled")) }, "14", 0xf6a5b4c},
		{func(r *dice.Roller) any { return r.Roll(pool(t, "3k2 emphasis")).Dice() }, "[{5 false false} {15 true true} {9 true false}]", 0x7952a31a},
		{func(r *dice.Roller) any { return new(r.Throw(&dice.Check{Ring: 3, Skill: 3})).Faces() }, "[O ET S S ET O]", 0xe629a34a},
		{func(r *dice.Roller) any { return r.Check(&dice.Check{Ring: 3, Skill: 2, TN: 2}, 1) }, "{true 3 1 0 1 1}", 0xca297258},
		{func(r *dice.Roller) any { return r.Check(&large, 99) }, "{true 19 17 0 11 3}", 0x3d8a017a},
	} {
		roller, sum := dice.NewRoller(5), crc32.NewIEEE()
		roller.Check(&large, 0)
		roller.Seed(1, 2) // forgets all that came before
		assert.Equal(t, c.first, fmt.Sprint(c.roll(roller)))
		for range 1000 {
			fmt.Fprintln(sum, c.roll(roller))
		}
		assert.Equal(t, c.crc, sum.Sum32(), c.first)
	}
}

func TestBetweenTakesAnySpan(t *testing.T) {
	roller := dice.NewRoller(1)
	assert.Equal(t, 7, roller.Between(7, 7))
	assert.Equal(t, 7, roller.Between(7, 3))
	assert.NotEqual(t, roller.Between(math.MinInt, math.MaxInt), roller.Between(math.MinInt, math.MaxInt))
}

func TestRollingDoesNotAllocate(t *testing.T) {
	roller, p, check := dice.NewRoller(1), pool(t, "13k4 emphasis"), dice.Check{Ring: 3, Skill: 3, TN: 2}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 1000 {
			roller.Seed(1, uint64(roller.Between(0, 999_999)))
			roller.Roll(p)
			roller.Total(p)
			roller.Check(&check, 2)
			throw := roller.Throw(&check)
			roller.Explode(&check, &throw, check.Suggest(&throw, 2), nil)
		}
	}))
}
