package dice_test

import (
	"math/rand/v2"
	"testing"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/plain"
)

func plainRolls(count int) func(*testing.B) {
	return func(b *testing.B) {
		rng := rand.New(rand.NewPCG(1, 2))
		for b.Loop() {
			for range count {
				plain.Roll(rng, 7, 4)
			}
		}
	}
}

// Roll should take at most half the time of the plain roll.
func BenchmarkRoll7k4(b *testing.B) {
	roller, pool := dice.NewRoller(1), dice.Pool{Rolled: 7, Kept: 4}
	b.Run("plain", plainRolls(1))
	b.Run("Roll", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			roller.Roll(pool)
		}
	})
	b.Run("Total", func(b *testing.B) {
		for b.Loop() {
			roller.Total(pool)
		}
	})
}

// Chart keeps nothing between calls, so every one is cold. It should take less
// time than the plain rolls.
func BenchmarkChart(b *testing.B) {
	b.Run("5000-plain-rolls", plainRolls(5000))
	b.Run("Chart", func(b *testing.B) {
		for b.Loop() {
			dice.Chart(dice.Plain)
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	roller, check := dice.NewRoller(1), &dice.Check{Ring: 3, Skill: 2, TN: 2}
	b.Run("plain-roll", plainRolls(1))
	b.Run("Check", func(b *testing.B) {
		for b.Loop() {
			roller.Check(check, 5)
		}
	})
	b.Run("Chance", func(b *testing.B) {
		for b.Loop() {
			check.Chance()
		}
	})
}
