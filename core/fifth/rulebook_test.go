package fifth_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

type wounded = [hero.Void + 1]uint8

func TestConditionsStartPastTheLimitAndNotAtIt(t *testing.T) {
	s := sheet(t, hero.Character{}) // endurance and composure 8, vigilance 2
	for _, c := range []struct {
		hero.Condition
		names     string
		fallen    bool
		vigilance int
	}{
		{hero.Condition{Harm: 8, Strife: 8}, "", false, 2},
		{hero.Condition{Harm: 9}, "incapacitated", true, 2},
		{hero.Condition{Strife: 9, Afflicted: true}, "compromised, afflicted", false, 1},
		{hero.Condition{Unconscious: true}, "unconscious", true, 2},
		{hero.Condition{Severity: 12, Harm: 9, Unconscious: true}, "dying, unconscious, incapacitated", true, 2},
		{hero.Condition{Severity: 16, Harm: 9}, "dead", true, 2},
	} {
		assert.Equal(t, c.names, strings.Join(fifth.Conditions(s, &c.Condition), ", "))
		assert.Equal(t, c.fallen, fifth.Fallen(s, &c.Condition), c.names)
		assert.Equal(t, c.vigilance, fifth.Vigilance(s, &c.Condition), c.names)
	}
}

func TestEverySeverityOfCritical(t *testing.T) {
	s := sheet(t, hero.Character{Armor: hero.Armor{Name: "ashigaru"}})
	for _, c := range []struct {
		low, high           int
		name                string
		penalty, resistance int
	}{
		{0, 2, "armor damaged", 0, 1}, {3, 4, "lightly wounded (fire)", 1, 3}, {5, 6, "severely wounded (fire)", 3, 3},
		{7, 11, "bleeding from a lasting injury", 0, 3}, {12, 15, "dying", 0, 3}, {16, 30, "dead", 0, 3},
	} {
		for severity := c.low; severity <= c.high; severity++ {
			var now hero.Condition
			fifth.Injure(s, &now, fight.Critical{Severity: severity, Ring: hero.Fire})
			assert.Equal(t, []any{[]string{c.name}, c.penalty, 0, c.resistance, severity >= 12}, []any{
				fifth.Conditions(s, &now), fifth.WoundPenalty(&now, hero.Fire), fifth.WoundPenalty(&now, hero.Air),
				fifth.Resistance(s, &now), fifth.Fallen(s, &now),
			}, severity)
		}
	}
}

func TestCriticalsOneAfterAnother(t *testing.T) {
	toll := fight.Toll{Criticals: []fight.Critical{{Severity: 4}, {Severity: 3}, {Severity: 1}, {Severity: 1}}}
	var named, minion hero.Condition
	fifth.Suffer(sheet(t, hero.Character{Rings: rings{hero.Water: 3}}), &named, &toll)
	assert.Equal(t, hero.Condition{Severity: 4, Wounded: wounded{hero.Water: 2}}, named, "a second light wound is severe, and there is no armor to damage")
	fifth.Suffer(fighter(t, hero.Foe{Minion: true}).Sheet, &minion, &toll)
	assert.Equal(t, hero.Condition{Harm: 9}, minion)
}

func TestAWoundOnASeverelyWoundedRingIsSeverity8(t *testing.T) {
	s := sheet(t, hero.Character{})
	for severity, want := range map[int]int{2: 5, 3: 8, 4: 8, 5: 8, 6: 8, 7: 7, 12: 12} {
		now := hero.Condition{Severity: 5, Wounded: wounded{hero.Fire: 2}}
		fifth.Injure(s, &now, fight.Critical{Severity: severity, Ring: hero.Fire})
		assert.Equal(t, hero.Condition{Severity: want, Wounded: wounded{hero.Fire: 2}}, now, severity)
	}
	elsewhere := hero.Condition{Severity: 5, Wounded: wounded{hero.Fire: 2}}
	fifth.Injure(s, &elsewhere, fight.Critical{Severity: 6, Ring: hero.Air})
	assert.Equal(t, 6, elsewhere.Severity)
}

func TestArmorDamagedTwiceIsDestroyed(t *testing.T) {
	s, now := sheet(t, hero.Character{Armor: hero.Armor{Name: "plated"}}), hero.Condition{}
	for _, want := range [][]any{{3, "armor damaged"}, {0, "armor destroyed"}, {0, "armor destroyed"}} {
		fifth.Injure(s, &now, fight.Critical{Severity: 1})
		assert.Equal(t, want, []any{fifth.Resistance(s, &now), strings.Join(fifth.Conditions(s, &now), ", ")})
	}
}

func TestUnmaskingClearsOnlyEarlierStrife(t *testing.T) {
	now := hero.Condition{Harm: 1, Strife: 9, Void: 2}
	fifth.Suffer(sheet(t, hero.Character{}), &now, &fight.Toll{Harm: 3, Strife: 2, Void: 1, Unmasked: true, Out: true})
	assert.Equal(t, hero.Condition{Harm: 4, Strife: 2, Void: 1, Unmasked: true, Unconscious: true}, now)
}

func TestResistingInitiativeAndFinishingBlows(t *testing.T) {
	s, passed := sheet(t, hero.Character{Rings: rings{hero.Fire: 3}}), dice.Outcome{Passed: true, Bonus: 2}
	assert.Equal(t, 5, fifth.Resist(5, &hero.Condition{}, dice.Outcome{}))
	assert.Equal(t, 2, fifth.Resist(5, &hero.Condition{}, passed))
	assert.Equal(t, 0, fifth.Resist(1, &hero.Condition{}, passed))
	assert.Equal(t, 12, fifth.Resist(5, &hero.Condition{Unconscious: true}, passed))
	assert.Equal(t, 5, fifth.Initiative(s, dice.Outcome{}))
	assert.Equal(t, 8, fifth.Initiative(s, passed))
	assert.Equal(t, 12, fifth.FinishingBlow(s, 2))
	assert.Equal(t, []int{1, 1}, []int{fifth.InitiativeTN, fifth.ResistTN})
}

func TestAirStanceIsHarderToStrike(t *testing.T) {
	for rank, want := range map[int]int{1: 3, 3: 3, 4: 4} {
		s := sheet(t, hero.Character{Rank: rank})
		assert.Equal(t, []int{want, 2}, []int{fifth.StrikeTN(s, hero.Air), fifth.StrikeTN(s, hero.Earth)})
	}
}

func TestAStanceFixesTheRing(t *testing.T) {
	s := sheet(t, hero.Character{Rings: rings{hero.Air: 1, hero.Earth: 4, hero.Fire: 3}, Skills: skills{hero.Tactics: 5}})
	hurt := hero.Condition{Strife: 13, Wounded: wounded{hero.Air: 1, hero.Fire: 2}}
	for stance, want := range map[hero.Ring]dice.Check{
		hero.Air: {Ring: 1, TN: 3}, hero.Earth: {Ring: 4, TN: 2}, hero.Fire: {Ring: 3, TN: 5, Stance: dice.FireStance},
		hero.Water: {Ring: 2, TN: 2}, hero.Void: {Ring: 2, TN: 2, Stance: dice.VoidStance}, hero.NoRing: {Ring: 4, TN: 2},
	} {
		want.Skill, want.Compromised = 5, true
		assert.Equal(t, want, fifth.Check(s, &hurt, stance, hero.Tactics, 2), stance)
	}
	check := fifth.Check(s, &hero.Condition{}, hero.Air, hero.Tactics, 2)
	assert.InDelta(t, .3824, check.Chance(), .00005, "dice are kept before they explode")
	assert.Equal(t, dice.Check{Ring: 4, TN: 2}, fifth.Check(s, &hero.Condition{}, 200, 200, 2), "an unknown ring or skill is none")
	assert.Zero(t, fifth.WoundPenalty(&hurt, 200))
}

func TestBestStance(t *testing.T) {
	even, earthy := sheet(t, hero.Character{}), sheet(t, hero.Character{Rings: rings{hero.Earth: 3}})
	assert.Equal(t, hero.Fire, fifth.BestStance(even, &hero.Condition{Strife: 5}))
	assert.Equal(t, hero.Void, fifth.BestStance(even, &hero.Condition{Strife: 6}))
	assert.Equal(t, hero.Earth, fifth.BestStance(earthy, &hero.Condition{}))
	assert.Equal(t, hero.Fire, fifth.BestStance(earthy, &hero.Condition{Wounded: wounded{hero.Earth: 1}}))
}
