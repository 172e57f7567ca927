package fourth_test

import (
	"slices"
	"testing"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// skirmish is three samurai against five ashigaru.
func skirmish(t testing.TB, kind fight.Kind) *fight.Fight {
	samurai := fighter(t, hero.Foe{Character: hero.Character{
		Rank: 2, Rings: rings{hero.Air: 3, hero.Earth: 3, hero.Fire: 3}, Skills: skills{hero.Kenjutsu: 4}, Armor: hero.Armor{Name: "light"},
	}})
	ashigaru := fighter(t, hero.Foe{Flees: hero.WhenHurt, Character: hero.Character{
		Skills: skills{hero.Spears: 2}, Weapon: hero.Weapon{Name: "yari"}, Armor: hero.Armor{Name: "ashigaru"},
	}})
	return &fight.Fight{Kind: kind, Heroes: slices.Repeat([]fight.Fighter{samurai}, 3), Foes: slices.Repeat([]fight.Fighter{ashigaru}, 5)}
}

func BenchmarkArena(b *testing.B) {
	for _, kind := range []fight.Kind{fight.Round, fight.Melee} {
		b.Run(kind.String(), func(b *testing.B) {
			f, roller, arena, strikes := skirmish(b, kind), dice.NewRoller(1), fourth.Arena{Blows: true}, 0.0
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
