package fifth_test

import (
	"slices"
	"testing"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// skirmish is five heroes against a wave of eight samurai minions.
func skirmish(t testing.TB, kind fight.Kind) *fight.Fight {
	samurai := fighter(t, hero.Foe{Character: hero.Character{
		Rings: rings{hero.Earth: 3, hero.Fire: 3}, Armor: hero.Armor{Name: "lacquered"},
		Skills: skills{hero.Melee: 3, hero.Fitness: 2, hero.Tactics: 1},
	}})
	minion := fighter(t, hero.Foe{Minion: true, Character: hero.Character{
		Skills: skills{hero.Melee: 2}, Endurance: 6, Armor: hero.Armor{Name: "ashigaru"},
	}})
	samurai.Initiative = 7
	return &fight.Fight{Kind: kind, Heroes: slices.Repeat([]fight.Fighter{samurai}, 5), Foes: slices.Repeat([]fight.Fighter{minion}, 8)}
}

func BenchmarkArena(b *testing.B) {
	for _, kind := range []fight.Kind{fight.Round, fight.Melee} {
		b.Run(kind.String(), func(b *testing.B) {
			f, roller, arena, strikes := skirmish(b, kind), dice.NewRoller(1), fifth.Arena{Blows: true}, 0.0
			for range 1000 {
				strikes += float64(len(arena.Fight(roller, f, fight.Steady).Blows)) / 1000
			}
			arena.Blows = false
			for b.Loop() {
				arena.Fight(roller, f, fight.Steady)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/strikes, "ns/strike")
		})
	}
}
