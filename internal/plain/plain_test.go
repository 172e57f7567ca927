package plain_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/plain"
)

const runs = 50_000

func TestRollAveragesWhatTheRulesSay(t *testing.T) {
	rng, mean := rand.New(rand.NewPCG(1, 2)), 0.0
	for range runs {
		mean += float64(plain.Roll(rng, 7, 4)) / runs
	}
	assert.InDelta(t, 33.719, mean, 0.15)
}

func TestBattleMatchesTheExactExpectation(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var winning, losing float64
	var wounds, glory [5]float64
	for range runs {
		result := plain.Battle(rng)
		winning += float64(result.Winning) / runs
		losing += float64(result.Losing) / runs
		for i := range wounds {
			wounds[i] += float64(result.Wounds[i]) / runs
			glory[i] += float64(result.Glory[i]) / runs
		}
	}

	win, even, lose := dice.Contest(dice.Pool{Rolled: 7, Kept: 4}, dice.Pool{Rolled: 6, Kept: 3}, battletable.Lead)
	assert.InDelta(t, 4*win, winning, 0.02)
	assert.InDelta(t, 4*lose, losing, 0.02)
	chances := map[battletable.Status]float64{battletable.Winning: win, battletable.Even: even, battletable.Losing: lose}
	for i, hero := range []struct {
		level battletable.Engagement
		bonus int
	}{{battletable.Reserves, 3}, {battletable.Disengaged, 4}, {battletable.Engaged, 5}, {battletable.Engaged, 6}, {battletable.HeavilyEngaged, 8}} {
		var want battletable.Risk
		for status, chance := range chances {
			risk := battletable.Standard().Risk(status, hero.level, hero.bonus, battletable.Dice{})
			want.Wounds += 4 * chance * risk.Wounds
			want.Glory += 4 * chance * risk.Glory
		}
		assert.InDelta(t, want.Wounds, wounds[i], 0.4, "hero %d", i)
		assert.InDelta(t, want.Glory, glory[i], 0.03, "hero %d", i)
	}
}

func TestTheBaselinesDoNotAllocate(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	assert.Zero(t, testing.AllocsPerRun(100, func() { plain.Battle(rng) }))
}

func BenchmarkBattle(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		plain.Battle(rng)
	}
}
