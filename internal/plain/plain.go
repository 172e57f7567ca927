// Package plain has the baselines that benchmarks compare against: a roll and a
// battle written the obvious way. They also give tests a second opinion.
package plain

import (
	"math/rand/v2"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
)

// Roll rolls up to ten exploding dice, and sums the highest kept.
func Roll(rng *rand.Rand, rolled, kept int) int {
	var tray [10]int
	dice := tray[:rolled]
	for i := range dice {
		for face := 10; face == 10; {
			face = rng.IntN(10) + 1
			dice[i] += face
		}
	}
	slices.Sort(dice)
	total := 0
	for _, die := range dice[rolled-kept:] {
		total += die
	}
	return total
}

// A Result is how the benchmark battle went for East and its five heroes.
type Result struct {
	Winning, Losing int // turns
	Wounds, Glory   [5]int
}

var table = battletable.Standard()

// Battle fights the benchmark battle: four turns with no encounters, generals
// who roll 7k4 and 6k3, and five heroes of Earth 10 with standing orders.
func Battle(rng *rand.Rand) (result Result) {
	const crippled = 150
	bonus := [5]int{3, 4, 5, 6, 8} // Water and Battle
	level := [5]int{0, 1, 2, 2, 3} // from the Reserves
	for range 4 {
		shift := 1
		if lead := Roll(rng, 7, 4) - Roll(rng, 6, 3); lead >= 5 {
			shift = 0
			result.Winning++
		} else if lead <= -5 {
			shift = 2
			result.Losing++
		}
		for hero := range bonus {
			if result.Wounds[hero] > crippled {
				continue
			}
			total := Roll(rng, 1, 1) + bonus[hero]
			cell := table[min((total-1)/3, 9)].Cells[level[hero]+shift]
			if cell.WoundDice > 0 {
				result.Wounds[hero] += Roll(rng, cell.WoundDice, cell.WoundDice)
			}
			result.Glory[hero] += cell.Glory
		}
	}
	return result
}
