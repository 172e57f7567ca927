package fifth_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// veteran has a katana, resistance 3 and no Void, and is hard to tire or rattle.
func veteran(t *testing.T, name string, stance hero.Ring, initiative int) fight.Fighter {
	f := fighter(t, hero.Foe{Character: hero.Character{
		Name: name, Rings: rings{stance: 4}, Skills: skills{hero.Melee: 4}, Armor: hero.Armor{Name: "ashigaru"},
		Endurance: 200, Composure: 200, VoidPoints: new(0),
	}})
	f.Stance, f.Initiative = stance, initiative
	return f
}

func side(fighters ...fight.Fighter) []fight.Fighter { return fighters }

func resolve(seed uint64, f fight.Fight, temperament fight.Temperament) *fight.Report {
	return (&fifth.Arena{Blows: true}).Fight(dice.NewRoller(seed), &f, temperament)
}

func TestStrikes(t *testing.T) {
	for _, c := range []struct {
		stance         hero.Ring
		minion, crits  bool
		tn, resistance int
	}{
		{hero.Water, false, true, 2, 3}, {hero.Air, false, true, 3, 3}, {hero.Earth, false, false, 2, 3},
		{hero.Water, true, false, 2, 3}, {hero.Water, false, true, 2, 100},
	} {
		attacker, target, crits := veteran(t, "a", hero.Water, 9), veteran(t, "b", c.stance, 1), false
		attacker.Sheet.Minion, target.Sheet.Armor.Resistance = c.minion, c.resistance
		for seed := range uint64(200) {
			blow := resolve(seed, fight.Fight{Kind: fight.Round, Heroes: side(target), Foes: side(attacker)}, fight.Steady).Blows[0]
			harm := 0
			if blow.Roll >= c.tn {
				harm = max(4+blow.Roll-c.tn-c.resistance, 0)
			}
			require.Equal(t, []any{c.tn, blow.Roll >= c.tn, harm}, []any{blow.TN, blow.Hit, blow.Harm}, c)
			if blow.Critical != nil {
				crits = true
				assert.True(t, blow.Hit && *blow.Critical <= 5, "a katana's deadliness is 5")
			}
		}
		assert.Equal(t, c.crits, crits, c)
	}
}

func TestAHindranceTouchesEveryAttackAndABonusTheFirst(t *testing.T) {
	aided := veteran(t, "a", hero.Earth, 9)
	aided.Hindrance, aided.Bonus.Points = 2, 50
	report := resolve(1, fight.Fight{Heroes: side(aided), Foes: side(veteran(t, "b", hero.Earth, 1))}, fight.Bold)
	first, theirs, second := report.Blows[0], report.Blows[1], report.Blows[2]
	assert.Equal(t, []int{4, 2, 4}, []int{first.TN, theirs.TN, second.TN})
	assert.GreaterOrEqual(t, first.Roll, 50)
	assert.Less(t, max(theirs.Roll, second.Roll), 50)
	assert.True(t, report.Heroes[0].BonusUsed)
}

func TestDamageToTheIncapacitatedIsACriticalAndKnocksThemOut(t *testing.T) {
	spent, foe, seen := veteran(t, "spent", hero.Earth, 1), veteran(t, "foe", hero.Water, 9), false
	spent.Harm = 200
	for seed := range uint64(50) {
		report := resolve(seed, fight.Fight{Kind: fight.Round, Heroes: side(spent), Foes: side(foe, foe)}, fight.Steady)
		first, second := report.Blows[0], report.Blows[1]
		assert.Equal(t, first.Hit, first.Fells)
		assert.Equal(t, first.Hit && second.Hit, report.Heroes[0].Out)
		if first.Hit && second.Hit {
			seen = true
			assert.Equal(t, []any{0, true}, []any{second.Harm, second.Critical != nil})
		}
	}
	assert.True(t, seen)
}

func TestInitiativeIsRolledOnceAndTiesGoToLowerHonor(t *testing.T) {
	proud, humble, minion := veteran(t, "proud", hero.Earth, 50), veteran(t, "humble", hero.Earth, 50), veteran(t, "minion", hero.Earth, 0)
	humble.Sheet.Honor, minion.Sheet.Minion, minion.Sheet.Focus = 10, true, 51
	roller := veteran(t, "roller", hero.Earth, 0)
	report := resolve(1, fight.Fight{Heroes: side(roller, proud), Foes: side(humble, minion)}, fight.Bold)
	for i, blow := range report.Blows[:40] {
		require.Equal(t, []string{"minion", "humble", "proud", "roller"}[i%4], blow.Attacker)
	}
	assert.GreaterOrEqual(t, report.Heroes[0].Initiative, roller.Sheet.Focus)
	assert.Equal(t, []int{0, 0}, []int{report.Heroes[1].Initiative, report.Foes[1].Initiative}, "neither had to roll")
}

func TestAClashIsOneRoundThatCostsItsNumberInStrife(t *testing.T) {
	// Void stance takes no strife from the dice, and a minion inflicts no criticals.
	calm, foe := veteran(t, "calm", hero.Void, 9), veteran(t, "foe", hero.Void, 1)
	foe.Sheet.Minion = true
	for round := 1; round <= 3; round++ {
		report := resolve(1, fight.Fight{Kind: fight.Clash, Round: round, Heroes: side(calm), Foes: side(foe)}, fight.Cautious)
		assert.Equal(t, []any{fight.Nobody, 2, round, round}, []any{report.Winner, len(report.Blows), report.Heroes[0].Strife, report.Foes[0].Strife})
	}
}

func TestBecomingCompromisedInADuelGivesAFinishingBlow(t *testing.T) {
	slow, rattled, hits := veteran(t, "slow", hero.Water, 1), veteran(t, "rattled", hero.Earth, 9), 0
	rattled.Strife = 200
	rattled.Sheet.Rings = [6]int{1, 1, 1, 1, 1, 1} // one ring die resists little
	for seed := range uint64(100) {
		report := resolve(seed, fight.Fight{Kind: fight.Clash, Heroes: side(slow), Foes: side(rattled)}, fight.Steady)
		blow := report.Blows[0]
		require.Equal(t, []any{"slow", 0, blow.Hit}, []any{blow.Attacker, blow.Harm, blow.Critical != nil})
		if blow.Hit {
			hits++
			assert.Contains(t, []int{0, 1}, 2*5+blow.Roll-2-*blow.Critical)
			assert.Equal(t, *blow.Critical >= 12, blow.Fells)
		}
		if blow.Fells {
			assert.Equal(t, fight.Heroes, report.Winner)
		} else {
			assert.Equal(t, "rattled", report.Blows[1].Attacker, "there is only one finishing blow")
		}
	}
	assert.Positive(t, hits)
}

func TestHeroesYieldByTemperament(t *testing.T) {
	// The foe's blows are reckoned at 4 + 1 - 3 = 2 Fatigue.
	h, foe := veteran(t, "hero", hero.Earth, 9), veteran(t, "foe", hero.Earth, 1)
	h.Sheet.Endurance = 20
	for temperament, bearable := range map[fight.Temperament]int{fight.Cautious: 16, fight.Steady: 18, fight.Bold: 20} {
		for seed := range uint64(20) {
			report := resolve(seed, fight.Fight{Heroes: side(h), Foes: side(foe)}, temperament)
			harm, last := report.Heroes[0].Harm, report.Blows[len(report.Blows)-1]
			assert.Equal(t, fight.Foes, report.Winner)
			assert.True(t, harm > bearable && harm-last.Harm <= bearable, "%v at %d", temperament, harm)
		}
	}
}

var anyFighter = rapid.Custom(func(t *rapid.T) fight.Fighter {
	n := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
	weapon := rapid.SampledFrom(hero.Weapons(hero.Fifth)).Draw(t, "weapon")
	f := fighter(t, hero.Foe{Minion: n(0, 3) == 3, Character: hero.Character{
		Rings:  rings{hero.Air: n(1, 5), hero.Earth: n(1, 5), hero.Fire: n(1, 5), hero.Water: n(1, 5), hero.Void: n(1, 5)},
		Skills: skills{weapon.Skill: n(0, 5), hero.Fitness: n(0, 5)}, Harm: n(0, 10), Strife: n(0, 12),
		Weapon: weapon, Armor: rapid.SampledFrom(hero.Armors(hero.Fifth)).Draw(t, "armor"),
	}})
	f.Stance, f.Unmasked = hero.Ring(n(0, 5)), n(0, 1) == 1
	return f
})

func TestEveryReportAddsUp(t *testing.T) {
	var reused fifth.Arena
	rapid.Check(t, func(t *rapid.T) {
		some := rapid.SliceOfN(anyFighter, 0, 3)
		f := fight.Fight{Kind: fight.Kind(rapid.IntRange(0, 3).Draw(t, "kind")), Heroes: some.Draw(t, "heroes"), Foes: some.Draw(t, "foes")}
		seed, temperament := rapid.Uint64().Draw(t, "seed"), fight.Temperament(rapid.IntRange(0, 2).Draw(t, "temperament"))
		report := resolve(seed, f, temperament)
		require.NoError(t, f.Check(report))

		harm, fell, tolls := 0, 0, slices.Concat(report.Heroes, report.Foes)
		for i, who := range slices.Concat(f.Heroes, f.Foes) {
			assert.False(t, who.Unmasked && tolls[i].Unmasked, "unmasking is once a scene")
			stood := !fifth.Fallen(who.Sheet, &who.Condition)
			fifth.Suffer(who.Sheet, &who.Condition, &tolls[i])
			stands := !fifth.Fallen(who.Sheet, &who.Condition)
			if harm += tolls[i].Harm; stood && !stands {
				fell++
			}
			assert.False(t, stands && i >= len(f.Heroes) && report.Winner == fight.Heroes, "a win leaves no foe standing")
		}
		for _, blow := range report.Blows {
			if harm -= blow.Harm; blow.Fells {
				fell--
			}
		}
		assert.Equal(t, []int{0, 0}, []int{harm, fell}, "the tolls tell the same story as the blows")

		report.Blows = nil
		assert.Equal(t, report.Clone(), reused.Fight(dice.NewRoller(seed), &f, temperament).Clone(), "neither listing blows nor earlier fights change one")
	})
}

func TestAWarmArenaAllocatesNothing(t *testing.T) {
	f, roller, arena := skirmish(t, fight.Melee), dice.NewRoller(1), fifth.Arena{}
	before := slices.Concat(f.Heroes, f.Foes)
	assert.Zero(t, testing.AllocsPerRun(20, func() { arena.Fight(roller, f, fight.Bold) }))
	assert.Equal(t, before, slices.Concat(f.Heroes, f.Foes), "the fight is left as it was")
}
