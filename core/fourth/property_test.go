package fourth_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

var anyFighter = rapid.Custom(func(t *rapid.T) fight.Fighter {
	n := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
	weapon := rapid.SampledFrom(hero.Weapons(hero.Fourth)).Draw(t, "weapon")
	return fighter(t, hero.Foe{Flees: hero.Flight(n(0, 2)), Character: hero.Character{
		Rings:  rings{hero.Air: n(1, 10), hero.Earth: n(1, 10), hero.Fire: n(1, 10), hero.Water: n(1, 10), hero.Void: n(1, 10)},
		Skills: skills{weapon.Skill: n(0, 10), hero.Iaijutsu: n(0, 10)}, Attacks: n(1, 3), Harm: n(0, 40),
		Weapon: weapon, Armor: rapid.SampledFrom(hero.Armors(hero.Fourth)).Draw(t, "armor"),
	}})
})

func TestEveryReportAddsUp(t *testing.T) {
	var reused fourth.Arena
	rapid.Check(t, func(t *rapid.T) {
		some := rapid.SliceOfN(anyFighter, 0, 3)
		f := fight.Fight{
			Kind: fight.Kind(rapid.IntRange(0, 3).Draw(t, "kind")), Heroes: some.Draw(t, "heroes"), Foes: some.Draw(t, "foes"),
			Bows: rapid.Bool().Draw(t, "bows"), ToTheDeath: rapid.Bool().Draw(t, "to the death"),
		}
		seed, temperament := rapid.Uint64().Draw(t, "seed"), fight.Temperament(rapid.IntRange(0, 2).Draw(t, "temperament"))
		report := resolve(seed, f, temperament)
		require.NoError(t, f.Check(report))

		harm := 0
		for _, blow := range report.Blows {
			harm += blow.Harm
		}
		for i, h := range f.Heroes {
			fourth.Suffer(&h.Condition, &report.Heroes[i])
			harm -= h.Harm - f.Heroes[i].Harm
			assert.Equal(t, f.Heroes[i].Void-report.Heroes[i].Void, h.Void)
		}
		for i, foe := range f.Foes {
			toll := report.Foes[i]
			harm -= toll.Harm
			beaten := fourth.Beaten(foe.Sheet, foe.Harm+toll.Harm, f.ToTheDeath)
			assert.Equal(t, beaten && toll.Harm > 0, toll.Out)
			assert.True(t, beaten || report.Winner != fight.Heroes || f.Kind == fight.Duel, "a won melee leaves no foe standing")
		}
		assert.Zero(t, harm, "the tolls are the sum of the blows")

		report.Blows = nil
		assert.Equal(t, report.Clone(), reused.Fight(dice.NewRoller(seed), &f, temperament).Clone(), "neither listing blows nor earlier fights change one")
	})
}

func TestAnyAbilitiesLeaveAReportThatAddsUp(t *testing.T) {
	var reused fourth.Arena
	all := ability.Catalogue(hero.Fourth)
	gifted := rapid.Custom(func(t *rapid.T) fight.Fighter {
		terms := rapid.SampledFrom([]string{"katana", "tetsubo, heavy", "yumi, mounted", "unarmed, harm 20"}).Draw(t, "gear")
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 1<<20), 0, 30).Draw(t, "abilities") {
			terms += ", +" + strings.ReplaceAll(all[i*37%len(all)].Name, ", ", ",") // spread, since rapid favors small numbers
		}
		return enlist(t, "you", terms+", rank 3, earth 3, fire 4, water 4, void 3, points 3, initiative 0").Fighter
	})
	rapid.Check(t, func(t *rapid.T) {
		some, seed := rapid.SliceOfN(gifted, 1, 2), rapid.Uint64().Draw(t, "seed")
		f := fight.Fight{Heroes: some.Draw(t, "heroes"), Foes: some.Draw(t, "foes")}
		for _, f.Kind = range []fight.Kind{fight.Melee, fight.Round, fight.Duel} {
			report := resolve(seed, f, fight.Bold)
			require.NoError(t, f.Check(report))
			report.Blows = nil
			assert.Equal(t, report.Clone(), reused.Fight(dice.NewRoller(seed), &f, fight.Bold).Clone(), "neither listing blows nor earlier fights change one")
		}
	})
}

func TestAWoundLevelIsTheFirstThatHoldsTheWounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, wounds := anyFighter.Draw(t, "fighter").Sheet, rapid.OneOf(rapid.IntRange(0, 400), rapid.Int()).Draw(t, "wounds")
		s.WoundMultiplier = rapid.IntRange(2, 5).Draw(t, "multiplier")
		want := fourth.Healthy
		for want < fourth.Dead && wounds > fourth.Capacity(s, want) {
			want++
		}
		assert.Equal(t, want, fourth.WoundLevel(s, wounds))
	})
}
