package scenario_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

const (
	fourth, small, hybrid4, hybrid5, fifth = scenario.Fourth, scenario.SmallGroup, scenario.HybridFourth, scenario.HybridFifth, scenario.Fifth
)

var allRules = []scenario.Rules{fourth, small, hybrid4, hybrid5, fifth}

// sample is a small sound scenario, with JSON keys laid over it and over its
// first army.
func sample(t require.TestingT, rules scenario.Rules, keys, armyKeys string) scenario.Scenario {
	named := func(name string) hero.Character { return hero.Character{Name: name} }
	crab := scenario.Army{
		Name: "Crab", Troops: 600, Commander: scenario.Commander{Character: hero.Character{Name: "Kisada", Rank: 5}},
		Heroes: []scenario.Hero{{Character: named("Kuon")}, {Character: named("Ayame")}},
	}
	if rules.Uses(scenario.Squads) {
		crab.Squads = []scenario.Squad{{Name: "Wall", Kind: squad.Command, Leader: "kuon", Followers: []string{"AYAME"}}}
	} else if rules == fifth {
		crab.Leaders = []scenario.Leader{{Character: named("kuon")}, {Character: named("Ayame")}}
	}
	s := scenario.Scenario{Rules: rules, Armies: []scenario.Army{crab, {Name: "Horde", Troops: 2000}}}
	require.NoError(t, json.Unmarshal([]byte("{"+armyKeys+"}"), &s.Armies[0]))
	require.NoError(t, json.Unmarshal([]byte("{"+keys+"}"), &s))
	return s
}

func filled(t require.TestingT, s scenario.Scenario) scenario.Scenario {
	s, err := s.Filled()
	require.NoError(t, err)
	return s
}

func spell(t require.TestingT, value any) string {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}

func TestDefaults(t *testing.T) {
	for rules, want := range map[scenario.Rules]struct {
		options, aggressor   string
		table, actions       int
		morale, foes, fifths bool
	}{
		fourth:  {`{"turns":3,"table_die_explodes":true,"wound_dice_explode":true,"wound_multiplier":2}`, "", 10, 0, false, true, false},
		small:   {`{}`, "Crab", 0, 12, true, true, true},
		hybrid4: {`{"table_die_explodes":true,"wound_dice_explode":true,"wound_multiplier":2}`, "Crab", 10, 12, false, true, false},
		hybrid5: {`{"turns":6,"objectives_before_victory":3}`, "Crab", 0, 12, true, true, true},
		fifth:   {`{"turns":6,"objectives_before_victory":3}`, "Crab", 0, 0, false, false, true},
	} {
		s := filled(t, sample(t, rules, "", ""))
		assert.JSONEq(t, want.options, spell(t, s.Options), rules)
		assert.Equal(t,
			[]any{"The Battle", "Commander of Horde", want.aggressor, want.table, 3 * want.table, want.actions, want.morale, want.foes, want.fifths},
			[]any{
				s.Name, s.Armies[1].Commander.Name, s.Aggressor, len(s.Table), len(s.Opportunities), len(s.Playbook.Leaders),
				s.HasMorale(), len(s.Foes) > 0, rules.Edition() == hero.Fifth,
			}, rules)
	}
	assert.Equal(t, []scenario.Objective{{Name: "Win the field", Advantage: 4, EnemyAdvantage: 4}}, filled(t, sample(t, small, "", "")).Objectives)
	horde := filled(t, sample(t, fifth, `"armies":[{},{"composition":"horde","discipline":7}]`, "")).Armies[1]
	assert.Equal(t, []any{65, 7, "Commander of Horde"}, []any{horde.Strength, horde.Discipline, horde.Leaders[0].Name})
	assert.True(t, new(filled(t, sample(t, hybrid4, `"armies":[{"morale":4},{"morale":6}]`, ""))).HasMorale())
}

func TestNamesAreSpelledAsFirstGiven(t *testing.T) {
	s := filled(t, sample(t, hybrid5,
		`"aggressor":"HORDE","battlefield":{"favors":"crab","fortifications":[{"name":"Keep","kind":"castle","held_by":"KUON"}]}`,
		`"heroes":[{},{},{"name":" Nobu "}],"squads":[{},{"name":"Van","leader":"nobu","under":"kuon"}]`))
	squads := s.Armies[0].Squads
	assert.Equal(t, []string{"Horde", "Crab", "Kuon", "Kuon", "Ayame", "Nobu", "Kuon"}, []string{
		s.Aggressor, s.Battlefield.Favors, s.Battlefield.Fortifications[0].HeldBy, squads[0].Leader, squads[0].Followers[0], squads[1].Leader, squads[1].Under,
	})
}

const houseRules = `"setting":["siege"],"options":{"table":"core-book","wound_dice_explode":false},
	"battlefield":{"terrain":["dangerous","Dangerous"],"threats":[{"name":"Fire","fatigue":1}]},
	"foes":{"ONI":{"rank":9},"bandit":{"rings":{"fire":3}}},
	"opportunities":[{"name":"sortie","tests":[{"foe":"bandit"}]},{"name":"Ambush","lasting":{"finish":{"starts":"Sortie"}}}],
	"playbook":{"leaders":[{"name":"Charge","role":"gunso","effect":"skirmish"}],"followers":[{"name":"Shout","stance":"fire","effect":"steady","amount":1}]}`

func TestHouseRulesLieOverTheStandardOnes(t *testing.T) {
	s := filled(t, sample(t, hybrid4, houseRules, ""))
	assert.Equal(t, battletable.CoreBook(), s.Table)
	assert.False(t, *s.Options.WoundDiceExplode)
	assert.Len(t, s.Battlefield.Terrain, 1)
	assert.Len(t, s.Opportunities, 31)
	assert.Equal(t, []any{"oni", 9, "bandit", "goblin"}, []any{s.Foes["oni"].Name, s.Foes["oni"].Rank, s.Foes["bandit"].Name, s.Foes["horde"].Name})
	var replaced []string
	for _, a := range slices.Concat(s.Playbook.Leaders, s.Playbook.Followers) {
		if a.Role == hero.Gunso || a.Stance == hero.Fire {
			replaced = append(replaced, a.Name)
		}
	}
	assert.Equal(t, []string{"Charge", "Shout"}, replaced)
	assert.Len(t, s.Playbook.Leaders, 12-4+1)
}

// scribble wipes every number, string and flag that can be reached from v.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		scribble(v.Elem())
	case reflect.Map:
		v.Clear()
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			scribble(v.Field(i))
		}
	case reflect.Invalid:
	default:
		v.SetZero()
	}
}

func TestFilledIsAStableCopy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, keys := rapid.SampledFrom(allRules).Draw(t, "rules"), ""
		if rules == hybrid4 {
			keys = houseRules
		}
		s := sample(t, rules, keys, "")
		n := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		s.Options.Turns, s.Armies[1].Troops, s.Armies[0].Heroes[0].Rings = n(0, scenario.MaxTurns), n(1, 1e7), map[hero.Ring]int{hero.Earth: n(1, 10)}
		if rapid.Bool().Draw(t, "a hero commands") {
			s.Armies[0].Commander.Character = hero.Character{Name: "KUON"}
		}
		before := spell(t, s)
		once := filled(t, s)
		var loaded scenario.Scenario
		require.NoError(t, json.Unmarshal([]byte(spell(t, once)), &loaded))
		require.Equal(t, spell(t, once), spell(t, filled(t, loaded)))
		scribble(reflect.ValueOf(&once))
		require.Equal(t, before, spell(t, s))
	})
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		rules            scenario.Rules
		keys, army       string
		assumed, warning string
	}{
		{fourth, "", `"heroes":[{"school":"Hida Bushy"}]`,
			"armies[0].heroes[0]: Kuon: rings 2, no skills, rank 1, katana, no armor, honor 4.0, glory 1.0", `armies[0].heroes[0].school: unknown school "Hida Bushy" is only a reminder; did you mean "Hida Bushi"?`},
		{fourth, "", `"heroes":[{"advantages":["Brash","Tactitian"],"rings":{"air":3,"fire":3}}]`,
			"Kuon: earth/water/void 2,", `armies[0].heroes[0].advantages[1]: unknown ability "Tactitian" is only a reminder; did you mean "Tactician"?`},
		{fourth, `"battlefield":{"terrain":["obscuring"]}`, "", "options.turns: the battle's length is 3", "battlefield.terrain[0]: obscuring terrain changes no roll"},
		{hybrid4, "", `"morale":4`, "aggressor: Crab attacks", "armies: Morale is not used"},
		{hybrid4, "", `"commander":{"name":"Kuon","rank":0},"squads":[{"kind":"combat"}]`, "Commander of Horde: rings 2", "armies[0].heroes[0]: Kuon is the general"},
		{small, "", `"commander":{"name":"Kuan","rank":0}`, "objectives[0]: Win the field: the first army needs 4", `did you mean "Kuon"?`},
	} {
		s := sample(t, c.rules, c.keys, c.army)
		filled(t, s)
		review := s.Review()
		assert.ErrorContains(t, scenario.Problems(review.Assumed), c.assumed)
		assert.ErrorContains(t, scenario.Problems(review.Warnings), c.warning)
		assert.Len(t, review.Warnings, 1)
	}
	for _, rules := range allRules {
		assert.Empty(t, sample(t, rules, "", "").Review().Warnings, rules)
	}
}

func TestFit(t *testing.T) {
	for party, want := range map[scenario.Party]scenario.Rules{
		{Edition: hero.Fourth, Players: 4, Leading: 4}:     fourth,
		{Edition: hero.Fourth, Players: 4, Together: true}: hybrid4,
		{Edition: hero.Fifth, Players: 4}:                  small,
		{Edition: hero.Fifth, Players: 4, Leading: 1}:      hybrid5,
		{Edition: hero.Fifth, Players: 4, Leading: 3}:      hybrid5,
		{Edition: hero.Fifth, Players: 4, Leading: 4}:      fifth,
	} {
		assert.Equal(t, want, scenario.Fit(party), party)
	}
}

func TestWords(t *testing.T) {
	var rules []scenario.Rules
	require.NoError(t, json.NewDecoder(strings.NewReader(`["4th","Small Group","hybrid_4th","hybrid-5th","5th"]`)).Decode(&rules))
	assert.Equal(t, allRules, rules)
	assert.Equal(t, "[fourth small-group hybrid-fourth hybrid-fifth fifth] core-book", fmt.Sprintf("%v %v", rules, scenario.CoreBookTable))
	assert.EqualError(t, scenario.Problems{{Path: "name", Message: "is odd", Line: 3, Column: 7}, {Message: "is empty"}}, "3:7: name: is odd\nis empty")
}

func TestAssumedIsTrueAndWhole(t *testing.T) {
	const traits = `"heroes":[{"traits":{"stamina":4,"willpower":4,"strength":3},"rings":{"air":3}},{}]`
	for _, c := range []struct {
		rules            scenario.Rules
		keys, army, want string
	}{
		{fourth, "", traits, "Kuon: fire/perception/void 2, no skills"},
		{fourth, "", "", "glory 1.0, 1 attack"},
		{fourth, "", "", "Crab is made up of samurai"},
		{fourth, "", "", "it is named The Battle"},
		{fourth, "", "", "the wound multiplier is 2"},
		{fourth, "", `"heroes":[{"weapon":{"dice":"3k3"}}]`, "kenjutsu for the weapon"},
		{fourth, `"foes":{"bandit":{"rank":3}}`, "", "bandit: rings 2"},
		{hybrid4, "", "", "Morale is not used"},
		{small, "", "", "Crab: Morale 6, from its composition"},
		{small, "", "", "a skirmish lasts d4 rounds"},
		{small, "", `"squads":[{"kind":"combat"}]`, "Wall is a Combat squad"},
		{small, "", `"heroes":[{"weapon":{"damage":5}},{}]`, "melee for the weapon, deadliness 0"},
		{small, `"objectives":[{"name":"Mill","advantage":6}]`, "", "Mill: the second army needs 6 Advantage too"},
		{small, `"objectives":[{"name":"Mill"},{"name":"Ford"}]`, "", "the overall Goal is the last objective, Ford"},
		{hybrid5, "", `"discipline":21`, "Crab: Morale 5, from its discipline"},
		{fifth, "", `"strength":70`, "Crab: discipline 40, as samurai"},
		{fifth, "", "", "3 objectives come before Seize Victory"},
	} {
		s := sample(t, c.rules, c.keys, c.army)
		filled(t, s)
		assert.ErrorContains(t, scenario.Problems(s.Review().Assumed), c.want)
	}
}

func TestACharacterMayBeDescribedAtAnyOnePost(t *testing.T) {
	s := filled(t, sample(t, fifth, "", `"commander":{"name":"Oda","rank":0},"leaders":[{"rank":3},{},{"name":"ODA","rank":4}]`))
	crab := s.Armies[0]
	assert.Equal(t, []int{3, 4}, []int{crab.Heroes[0].Rank, crab.Commander.Rank})
	assert.Equal(t, []hero.Character{{Name: "Kuon"}, {Name: "Oda"}}, []hero.Character{crab.Leaders[0].Character, crab.Leaders[2].Character})
	assert.Equal(t, spell(t, s), spell(t, filled(t, s)))

	problems := mistakes(t, sample(t, fifth, "", `"leaders":[{"rank":11},{}]`))
	assert.Equal(t, "armies[0].leaders[0].rank", problems[0].Path, "a mistake is where it was written")
}

func TestANameThatMayBeAnothersIsNeverSilent(t *testing.T) {
	const heroes = `"heroes":[{"name":"Hida Kuon"},{"name":"Hida Ayame"}],`
	const leading = heroes + `"leaders":[{"name":"Hida Kuon"},{"name":"Hida Ayame"},`
	for _, c := range []struct {
		rules            scenario.Rules
		keys, army, want string
		refused          bool
	}{
		{fourth, "", heroes + `"commander":{"name":"Ayame","rank":0}`, `did you mean "Hida Ayame"?`, true},
		{fourth, "", heroes + `"commander":{"name":"Hida Ayme","rank":0,"modifier":2}`, `did you mean "Hida Ayame"?`, true},
		{fourth, "", heroes + `"commander":{"name":"Hida","rank":0}`, `"Hida Kuon" or "Hida Ayame"`, true},
		{fifth, "", leading + `{"name":"Lord Kisada"}]`, `did you mean "Kisada"?`, true},
		{fifth, "", `"commander":{"name":"Oda","rank":0},"leaders":[{},{},{"name":"Lord Oda","rank":2}]`, `"Lord Oda"?`, true},
		{fifth, "", leading + `{"name":"Hida Kuan"}]`, "Hida Kuan has nothing but a name", false},
		{fourth, "", heroes + `"commander":{"name":"Ayame"}`, `someone other than "Hida Ayame"`, false},
		{fourth, `"armies":[{},{"commander":{"name":"Ayme"}}]`, "", `"Ayame", a hero of the other army`, false},
	} {
		s := sample(t, c.rules, c.keys, c.army)
		filled(t, s)
		assert.ErrorContains(t, scenario.Problems(s.Review().Warnings), c.want)
		assert.Equal(t, c.refused, s.Check() != nil, c.want)
	}
}

func TestADoubtIsListedBesideTheMistakeThatItCauses(t *testing.T) {
	err := sample(t, fifth, "", `"heroes":[{},{"name":"Hida Ayame"}]`).Check()
	assert.ErrorContains(t, err, "Hida Ayame is neither commander nor leader")
	assert.ErrorContains(t, err, `"Ayame" would be someone new; did you mean "Hida Ayame"?`)
}
