package fourth_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// brute is a creature that rolls no dice: its attack and damage are fixed. Its
// Armor TN is 1, and it acts after any samurai.
func brute(t *testing.T, attack, damage, wounds int) fight.Fighter {
	f := fighter(t, hero.Foe{Character: hero.Character{Name: "brute"}, Creature: hero.Creature{
		Attack: dice.Pool{Kept: 1, Bonus: attack}, Damage: dice.Pool{Kept: 1, Bonus: damage}, ArmorTN: 1, Wounds: wounds,
	}})
	f.Initiative = 1
	return f
}

// samurai acts first, and has Void points only if c gives them.
func samurai(t *testing.T, c hero.Character) fight.Fighter {
	f := fighter(t, hero.Foe{Character: c})
	if f.Initiative = 99; c.VoidPoints == nil {
		f.Void = 0
	}
	return f
}

func side(fighters ...fight.Fighter) []fight.Fighter { return fighters }

func resolve(seed uint64, f fight.Fight, temperament fight.Temperament) *fight.Report {
	return (&fourth.Arena{Blows: true}).Fight(dice.NewRoller(seed), &f, temperament)
}

func round(heroes, foes []fight.Fighter) *fight.Report {
	return resolve(1, fight.Fight{Kind: fight.Round, Heroes: heroes, Foes: foes}, fight.Steady)
}

func unraised(blow fight.Blow) int { return blow.TN - 5*blow.Raises }

func TestMeetingArmorTNHitsAndReductionStopsAtZero(t *testing.T) {
	armored := samurai(t, hero.Character{Armor: hero.Armor{Name: "light"}}) // TN 20, Reduction 3
	for blow, want := range map[[2]int]int{{19, 12}: 0, {20, 12}: 9, {20, 2}: 0} {
		assert.Equal(t, want, round(side(armored), side(brute(t, blow[0], blow[1], 999))).Heroes[0].Harm, blow)
	}
}

func TestOneVoidPointARoundTakes10OffABlow(t *testing.T) {
	for _, c := range []struct {
		harm, damage int
		want         fight.Toll
	}{
		{0, 12, fight.Toll{Harm: 2 + 12, Void: 1}},
		{0, 9, fight.Toll{Harm: 18}},
		{27, 3, fight.Toll{Harm: 3, Void: 1}}, // the second blow would pass 30
	} {
		foe := brute(t, 99, c.damage, 999)
		assert.Equal(t, c.want, round(side(samurai(t, hero.Character{Harm: c.harm, VoidPoints: new(2)})), side(foe, foe)).Heroes[0])
	}
}

func TestWoundsRaiseTheTNAndLeaveDamageAlone(t *testing.T) {
	strike := func(harm int, armor string) fight.Blow {
		master := samurai(t, hero.Character{Harm: harm, Armor: hero.Armor{Name: armor}, Rings: rings{hero.Fire: 10}})
		return round(side(master), side(brute(t, 0, 0, 999))).Blows[0]
	}
	want := strike(0, "none")
	require.Positive(t, want.Harm)
	for harm, tn := range map[int]int{10: 1, 11: 4, 15: 6, 19: 11, 23: 16, 27: 21} {
		want.TN = tn
		assert.Equal(t, want, strike(harm, "none"))
	}
	assert.Equal(t, 1+3+5, strike(11, "heavy").TN)
}

func TestAWoundHindersTheVeryNextAttack(t *testing.T) {
	foe := brute(t, 99, 11, 999)
	foe.Initiative = 100
	assert.Equal(t, 1+3, round(side(samurai(t, hero.Character{})), side(foe)).Blows[1].TN)
}

func TestBowsAndCover(t *testing.T) {
	archer := samurai(t, hero.Character{Rings: rings{hero.Air: 4}, Skills: skills{hero.Kyujutsu: 3}})
	for seed := range uint64(20) {
		f := fight.Fight{Kind: fight.Round, Heroes: side(archer), Foes: side(brute(t, 0, 0, 999)), Bows: true, HeroCover: 10, FoeCover: 2}
		blows, twin := resolve(seed, f, fight.Steady).Blows, dice.NewRoller(seed)
		assert.Equal(t, []int{twin.Total(dice.Pool{Rolled: 7, Kept: 4}), twin.Total(dice.Pool{Rolled: 4 + 2, Kept: 2}), 1 + 2 + 2*5, 25 + 10},
			[]int{blows[0].Roll, blows[0].Harm, blows[0].TN, blows[1].TN}, "so easy a shot takes both the raises that Void 2 allows")
	}
}

func TestStances(t *testing.T) {
	fresh := samurai(t, hero.Character{Name: "fresh", Skills: skills{hero.Kenjutsu: 1}})
	hurt := samurai(t, hero.Character{Name: "hurt", Harm: 19, Skills: skills{hero.Defense: 3}})
	foe := brute(t, 0, 0, 999)
	foe.Sheet.Attacks = 3
	for seed := range uint64(20) {
		for temperament, want := range map[fight.Temperament]struct {
			pool dice.Pool
			tn   int
		}{
			fight.Steady:   {dice.Pool{Rolled: 5, Kept: 3}, 15 - 10}, // Full Attack
			fight.Cautious: {dice.Pool{Rolled: 3, Kept: 2}, 15},
		} {
			blows := resolve(seed, fight.Fight{Kind: fight.Round, Heroes: side(fresh, fresh, hurt), Foes: side(foe)}, temperament).Blows
			twin := dice.NewRoller(seed)
			twin.Between(0, 2)
			assert.Equal(t, twin.Total(want.pool), blows[0].Roll)
			require.Len(t, blows, 2+3, "a hero in Defense does not attack")
			assert.Equal(t, map[string]int{"fresh": want.tn, "hurt": 15 + 2 + 3}[blows[2].Target], blows[2].TN)
		}
	}
}

func TestHeroesGangUpAndFoesSpreadOut(t *testing.T) {
	weak, sound, one := brute(t, 99, 1, 999), brute(t, 99, 1, 999), samurai(t, hero.Character{})
	weak.Harm = 1
	report := round(side(one, one, one), side(sound, weak, sound))
	assert.Equal(t, []fight.Toll{{Harm: 1}, {Harm: 1}, {Harm: 1}}, report.Heroes)
	assert.Equal(t, []bool{false, true, false}, []bool{report.Foes[0].Harm > 0, report.Foes[1].Harm > 0, report.Foes[2].Harm > 0})
}

func TestHowAMeleeEnds(t *testing.T) {
	f := fight.Fight{Heroes: side(samurai(t, hero.Character{})), Foes: side(brute(t, 99, 1, 1))}
	f.Foes[0].Sheet.Creature.Reduction = 1000
	// At one Wound a round, they leave on becoming Grazed, Hurt and Crippled.
	for temperament, wounds := range map[fight.Temperament]int{fight.Cautious: 15, fight.Steady: 19, fight.Bold: 27} {
		report := resolve(1, f, temperament)
		assert.Equal(t, []any{fight.Foes, wounds}, []any{report.Winner, report.Heroes[0].Harm})
	}
	f.Foes[0].Sheet.Creature.Attack.Bonus = 0
	stalemate := resolve(1, f, fight.Steady)
	assert.Equal(t, fight.Nobody, stalemate.Winner)
	assert.Len(t, stalemate.Blows, 2*fight.LongestFight)

	f.Kind, f.Foes = fight.Duel, side(brute(t, 99, 99, 1))
	won := resolve(1, f, fight.Steady)
	assert.Equal(t, []any{fight.Heroes, true, 1}, []any{won.Winner, won.Foes[0].Out, won.Blows[0].Round}, "a creature fights, and does not duel")
}

func TestInitiativeIsRolledOnce(t *testing.T) {
	tough := fighter(t, hero.Foe{Character: hero.Character{Rank: 3, Armor: hero.Armor{Reduction: 100}}})
	rival := fighter(t, hero.Foe{Character: hero.Character{Name: "rival", Rank: 3, Armor: hero.Armor{Reduction: 100}}})
	for seed := range uint64(20) {
		report, twin := resolve(seed, fight.Fight{Heroes: side(tough), Foes: side(rival)}, fight.Steady), dice.NewRoller(seed)
		own, foes := twin.Total(dice.Pool{Rolled: 5, Kept: 2}), twin.Total(dice.Pool{Rolled: 5, Kept: 2})
		assert.Equal(t, []int{own, foes}, []int{report.Heroes[0].Initiative, report.Foes[0].Initiative})
		for i, blow := range report.Blows {
			require.Equal(t, (foes > own) == (i%2 == 0), blow.Attacker == "rival")
		}
	}
}

// A second roller plays the duel as the rules lay it out.
func TestIaijutsu(t *testing.T) {
	k := func(rolled, kept, bonus int) dice.Pool { return dice.Pool{Rolled: rolled, Kept: kept, Bonus: bonus} }
	crane := samurai(t, hero.Character{Name: "crane", Harm: 11, Rings: rings{hero.Air: 3, hero.Void: 3}, Skills: skills{hero.Iaijutsu: 3}})
	lion := samurai(t, hero.Character{Name: "lion", Traits: traits{hero.Reflexes: 3}, Skills: skills{hero.Iaijutsu: 4}})
	seen := map[fight.Side]bool{}
	for seed := range uint64(300) {
		report, twin := resolve(seed, fight.Fight{Kind: fight.Duel, Heroes: side(crane), Foes: side(lion)}, fight.Steady), dice.NewRoller(seed)
		const nicked = 3
		own, foes := k(7, 4, 3), k(7, 3, 2)
		if insight := twin.Total(k(6, 3, 0)) - nicked - twin.Total(k(6, 2, 0)); insight >= 10 {
			own = own.Plus(1, 1)
		} else if insight <= -10 {
			foes = foes.Plus(1, 1)
		}
		lead := twin.Total(own) - nicked - twin.Total(foes)
		want, strike := fight.Blow{Attacker: "crane", TN: 20 + nicked}, k(7, 4, 3)
		if lead < 0 {
			want, strike = fight.Blow{Attacker: "lion", TN: 20}, k(8, 4, 2)
		}
		// Both are likely to hit, so every free raise goes on damage, as do any that are called.
		first := report.Blows[0]
		want.TN += 5 * first.Raises
		if want.Roll = twin.Total(strike); want.Roll >= want.TN {
			want.Harm = twin.Total(k(5+first.Raises+max(max(lead, -lead)/5-1, 0), 2, 0))
		}
		require.Equal(t, want, fight.Blow{Attacker: first.Attacker, TN: first.TN, Roll: first.Roll, Harm: first.Harm}, seed)

		blood := slices.IndexFunc(report.Blows, func(b fight.Blow) bool { return b.Harm > 0 })
		if blood > 1 {
			continue
		}
		winner, dealt, taken := fight.Nobody, report.Foes[0].Harm, report.Heroes[0].Harm
		if lead > -5 && lead < 5 {
			assert.ElementsMatch(t, []int{20, 20 + nicked}, []int{unraised(first), unraised(report.Blows[1])}, "kharmic strikes land together")
		} else {
			winner = map[string]fight.Side{"crane": fight.Heroes, "lion": fight.Foes}[report.Blows[blood].Attacker]
		}
		assert.Equal(t, winner, report.Winner, "first blood wins, with seed %d", seed)
		down := lead >= 5 && dealt > 30 || lead <= -5 && 11+taken > 30
		assert.Equal(t, down, len(report.Blows) == 1, "only one who is Down does not strike back")
		seen[winner] = true
	}
	assert.Len(t, seen, 3)
}

func TestADuelWithNoBloodGoesOnAsAFight(t *testing.T) {
	armored := samurai(t, hero.Character{Armor: hero.Armor{Reduction: 25}, Skills: skills{hero.Kenjutsu: 5}})
	foughtOn := 0
	for seed := range uint64(50) {
		report := resolve(seed, fight.Fight{Kind: fight.Duel, Heroes: side(armored), Foes: side(armored)}, fight.Steady)
		if report.Blows[0].Harm+report.Blows[1].Harm == 0 {
			foughtOn++
			require.Greater(t, len(report.Blows), 2)
			assert.Equal(t, []int{3, 4}, []int{report.Blows[1].Round, report.Blows[2].Round})
		} else {
			assert.Len(t, report.Blows, 2)
		}
	}
	assert.Greater(t, foughtOn, 25)
}

func TestArchersTakeNoFullAttack(t *testing.T) {
	swordsman, archer := samurai(t, hero.Character{}), samurai(t, hero.Character{Weapon: hero.Weapon{Name: "yumi"}})
	for name, f := range map[string]fight.Fight{
		"with their own bows": {Heroes: side(archer, archer)},
		"in an archery duel":  {Heroes: side(swordsman, swordsman), Bows: true},
	} {
		f.Kind, f.Foes = fight.Round, side(brute(t, 0, 0, 999))
		assert.Equal(t, 15, resolve(1, f, fight.Bold).Blows[2].TN, name)
	}
}

func TestOnlyAKatanaTakesVoidForDamage(t *testing.T) {
	for weapon, damage := range map[string]dice.Pool{"katana": {Rolled: 6, Kept: 3}, "naginata": {Rolled: 5, Kept: 2}} {
		bushi := samurai(t, hero.Character{Weapon: hero.Weapon{Name: weapon}, Rings: rings{hero.Void: 3}, VoidPoints: new(3)})
		for seed := range uint64(20) {
			twin := dice.NewRoller(seed)
			report := resolve(seed, fight.Fight{Kind: fight.Round, Heroes: side(bushi), Foes: side(brute(t, 0, 0, 999))}, fight.Steady)
			twin.Between(0, 0)
			twin.Total(dice.Pool{Rolled: 2, Kept: 2, Mode: dice.Unskilled})
			assert.Equal(t, []int{twin.Total(damage), damage.Kept - 2}, []int{report.Blows[0].Harm, report.Heroes[0].Void}, weapon)
		}
	}
}

func TestAHindranceTouchesEveryAttackAndABonusTheFirst(t *testing.T) {
	aided := samurai(t, hero.Character{Attacks: 2})
	plain := round(side(aided), side(brute(t, 0, 0, 999)))
	aided.Hindrance, aided.Bonus.Points = 50, 100
	report := round(side(aided), side(brute(t, 0, 0, 999)))
	assert.Equal(t, []int{plain.Blows[0].Roll + 100, 51, 51}, []int{report.Blows[0].Roll, report.Blows[0].TN, report.Blows[1].TN})
	assert.Equal(t, []bool{true, false, true}, []bool{report.Blows[0].Hit, report.Blows[1].Hit, report.Heroes[0].BonusUsed})
}

func TestFreeRaisesLowerAHardTNUnlessUnskilled(t *testing.T) {
	wall := samurai(t, hero.Character{Armor: hero.Armor{TN: 85}}) // TN 100
	for skill, lowered := range []bool{false, true} {
		sage := samurai(t, hero.Character{Rings: rings{hero.Void: 10}, Skills: skills{hero.Iaijutsu: skill}, VoidPoints: new(2)})
		report := resolve(1, fight.Fight{Kind: fight.Duel, Heroes: side(sage), Foes: side(wall)}, fight.Steady)
		assert.Equal(t, lowered, report.Blows[0].TN < 100)
		assert.Zero(t, report.Blows[0].TN%5)
		assert.Positive(t, report.Heroes[0].Void, "a spare Void point goes on Focus")
	}
}

func TestAWarmArenaAllocatesNothing(t *testing.T) {
	gifted := &fight.Fight{
		Heroes: side(
			enlist(t, "you", "school Hida Bushi, rank 5, tetsubo, heavy-weapons 7, heavy, earth 4, points 2, +Luck 2, +Quick, +Great Destiny").Fighter,
			enlist(t, "you", "school Bayushi Bushi, rank 5, kenjutsu 7, fire 4, points 2, +Leadership, +Striking as Fire").Fighter,
			enlist(t, "you", "rank 3, fire 4, water 4, void 3, +Breath of the Fire Dragon, +Strike of the Tsunami, +Path to Inner Peace, +Fires of Purity").Fighter),
		Foes: slices.Repeat(side(enlist(t, "foe", "deals 12, wounds 90, +Fear 2, +Warmonger, +Spirit").Fighter), 3),
	}
	for _, f := range []*fight.Fight{skirmish(t, fight.Melee), gifted} {
		roller, arena, before := dice.NewRoller(1), fourth.Arena{}, slices.Concat(f.Heroes, f.Foes)
		// The first run warms it, and the one that counts is the same 50 fights again.
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			roller.Seed(1, 0)
			for range 50 {
				arena.Fight(roller, f, fight.Bold)
			}
		}))
		assert.Equal(t, before, slices.Concat(f.Heroes, f.Foes), "the fight is left as it was")
	}
}
