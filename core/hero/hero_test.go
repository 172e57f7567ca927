package hero_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

func roundTrip[T any](t require.TestingT, value T) string {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	var read T
	require.NoError(t, json.Unmarshal(text, &read))
	require.Equal(t, value, read)
	return string(text)
}

func TestMistakesNameTheirPlaceAndCause(t *testing.T) {
	for edition, mistakes := range map[hero.Edition]map[string]string{
		hero.Fourth: {
			`"name":" ","rank":11`:                     "name: needs a name\nrank: must be from 1 to 10, not 11",
			`"rings":{"earth":0,"air":11}`:             "rings.air: must be from 1 to 10, not 11\nrings.earth: must be from 1 to 10, not 0",
			`"traits":{"agility":0},"attacks":-1`:      "attacks: must be from 1 to 10, not -1\ntraits.agility: must be from 1 to 10, not 0",
			`"skills":{"tactics":1}`:                   "skills.tactics: is not among the 4th edition skills; remove it, or name one that is",
			`"harm":-1,"void_points":3`:                "harm: must be from 0 to 1000, not -1\nvoid_points: must be from 0 to 2, not 3",
			`"honor":45`:                               "honor: is written in 4th edition from 0.0 to 10.0, such as 4.5, not 45",
			`"glory":2.55`:                             "glory: is written in 4th edition from 0.0 to 10.0, such as 4.5, not 2.55",
			`"focus":3`:                                "focus: is a 5th edition number; remove it, and give rings or traits",
			`"weapon":{"name":"katanna"}`:              `weapon: unknown weapon "katanna"; did you mean "katana"?`,
			`"weapon":{"damage":4}`:                    "weapon: a 4th edition weapon has dice, such as 3k2, in place of damage and deadliness",
			`"weapon":{"dice":"3k2","skill":"melee"}`:  "weapon.skill: melee is not a 4th edition skill",
			`"armor":{"name":"plated"}`:                `armor: unknown armor "plated"; use one of: none, ashigaru, light, heavy, riding`,
			`"armor":{"resistance":3}`:                 "armor.resistance: 4th edition armor has tn and reduction in place of resistance",
			`"status":39`:                              "status: is written in 4th edition from 0.0 to 10.0, such as 4.5, not 39",
			`"affinity":"air","deficiency":"air"`:      "deficiency: cannot be air, which is the affinity",
			`"demeanor":"gruff"`:                       "demeanor: is for 5th edition; remove it",
			`"armor":{"supernatural":3}`:               "armor.supernatural: is for 5th edition; remove it",
			`"weapons":[{"name":"jade yumii"},{}]`:     "weapons[0]: unknown weapon \"yumii\"; did you mean \"yumi\"?\nweapons[1]: needs a name",
			`"spells":["Sense"," "]`:                   "spells[1]: is blank; fill it in, or remove it from the list",
			`"minion":true`:                            "minion: is for 5th edition; use flees to say when this foe gives up",
			`"creature":{"attack":"4k2","armor_tn":5}`: "creature.damage: 0k0 keeps no dice; keep at least 1\ncreature.wounds: must be from 1 to 1000, not 0",
		},
		hero.Fifth: {
			`"honor":4.5`:                          "honor: is written in 5th edition as a whole number from 0 to 100, such as 45, not 4.5",
			`"endurance":201`:                      "endurance: must be from 0 to 200, not 201",
			`"traits":{"agility":3},"attacks":2`:   "traits: is for 4th edition; give rings instead\nattacks: is for 4th edition; remove it",
			`"emphases":["x"],"advantages":["y"]`:  "emphases: is for 4th edition; remove it",
			`"weapon":{"dice":"3k2"}`:              "weapon: a 5th edition weapon has damage and deadliness in place of dice and strength",
			`"weapon":{"deadliness":5}`:            "weapon.damage: must be from 1 to 100, not 0",
			`"armor":{"weight":"heavy"}`:           "armor: 5th edition armor has resistance in place of tn, reduction and weight",
			`"affinity":"air","deficiency":"fire"`: "affinity: is for 4th edition; remove it\ndeficiency: is for 4th edition; remove it",
			`"armor":{"supernatural":-1}`:          "armor.supernatural: must be from 0 to 100, not -1",
			`"flees":"never"`:                      "creature and flees are for 4th edition; give rings, skills, a weapon and endurance",
		},
	} {
		for keys, want := range mistakes {
			foe := hero.Foe{Character: hero.Character{Name: "Ayame"}}
			require.NoError(t, json.Unmarshal([]byte("{"+keys+"}"), &foe))
			s, err := foe.Sheet(edition)
			assert.EqualError(t, err, want)
			assert.Nil(t, s)
		}
	}
	_, err := hero.Character{Name: "Ayame", Glory: new(math.NaN())}.Sheet(hero.Fourth)
	assert.ErrorContains(t, err, "not NaN")
}

func TestAFoeKeepsWhatMakesItOne(t *testing.T) {
	var oni hero.Foe
	require.NoError(t, json.Unmarshal([]byte(`{"name":"oni","flees":"never","creature":{"attack":"6k4","damage":"4k4","armor_tn":20,"wounds":75}}`), &oni))
	s, err := oni.Sheet(hero.Fourth)
	require.NoError(t, err)
	assert.Equal(t, []any{oni.Creature, "never"}, []any{s.Creature, s.Flees.String()})
	s, err = hero.Foe{Character: hero.Character{Name: "goblin"}, Minion: true}.Sheet(hero.Fifth)
	require.NoError(t, err)
	assert.True(t, s.Minion)
}

func TestWords(t *testing.T) {
	type words struct {
		E hero.Edition
		R hero.Role
		T hero.Trait
		F hero.Flight
		S hero.Skill
	}
	assert.Equal(t, `{"E":"5th edition","R":"yojimbo","T":"perception","F":"hurt","S":"war-fan"}`,
		roundTrip(t, words{hero.Fifth, hero.Yojimbo, hero.Perception, hero.WhenHurt, hero.WarFan}))
	for typed, want := range map[string]hero.Skill{
		"Perform: Oratory": hero.Oratory, "Defence": hero.Defense, "labour": hero.Labor, "Kyūjutsu": hero.Kyujutsu, "heavy_weapons": hero.HeavyWeapons,
	} {
		var skill hero.Skill
		assert.NoError(t, skill.UnmarshalText([]byte(typed)))
		assert.Equal(t, want, skill)
	}
	for clan, want := range map[hero.Clan]bool{"crab": true, " Crab Clan ": true, "CRAB-clan": true, "Crabapple": false, "Crane": false, "": false} {
		assert.Equal(t, want, clan.Is("crab"), clan)
	}
}

func TestFilledIsAStableCopy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edition := hero.Edition(rapid.IntRange(0, 1).Draw(t, "edition"))
		c := hero.Character{
			Name: " Ayame ", Rank: rapid.IntRange(0, 10).Draw(t, "rank"), Honor: new(5.0), VoidPoints: new(1),
			Rings:   rapid.MapOf(rapid.SampledFrom([]hero.Ring{hero.Air, hero.Earth, hero.Fire, hero.Water, hero.Void}), rapid.IntRange(1, 10)).Draw(t, "rings"),
			Skills:  skills{hero.Games: rapid.IntRange(0, 10).Draw(t, "skill")},
			Weapon:  hero.Weapon{Name: rapid.SampledFrom(hero.Weapons(edition)).Draw(t, "weapon").Name},
			Armor:   hero.Armor{Name: rapid.SampledFrom(hero.Armors(edition)).Draw(t, "armor").Name},
			Weapons: []hero.Weapon{{Name: "Jade Yari"}, {Name: "yumi"}}, Status: new(2.0), Mounted: true,
			Techniques: []string{"a"}, Advantages: []string{"b"}, Disadvantages: []string{"c"}, Spells: []string{"d"},
		}
		before, _ := json.Marshal(c)
		filled, err := c.Filled(edition)
		require.NoError(t, err)
		again, err := filled.Filled(edition)
		require.NoError(t, err)
		assert.Equal(t, filled, again)
		assert.Equal(t, sheet(t, edition, c), sheet(t, edition, filled))
		roundTrip(t, filled)

		filled.Rings[hero.Air], filled.Skills[hero.Games], *filled.Honor, *filled.VoidPoints = 99, 99, 99, 99
		filled.Techniques[0], filled.Advantages[0], filled.Disadvantages[0], filled.Spells[0], *filled.Status = "", "", "", "", 99
		after, _ := json.Marshal(c)
		assert.Equal(t, string(before), string(after))
	})
}

func TestAnyFoeGivesASheetOrAnError(t *testing.T) {
	anyFoe := rapid.Make[hero.Foe]()
	rapid.Check(t, func(t *rapid.T) {
		s, err := anyFoe.Draw(t, "foe").Sheet(hero.Edition(rapid.IntRange(0, 2).Draw(t, "edition")))
		assert.NotEqual(t, s == nil, err == nil)
	})
}

func TestOnlyASlipForAGreatClanIsMisspelled(t *testing.T) {
	for clan, meant := range map[hero.Clan]string{
		"crabb": "crab", "Lions": "lion", "Scorpian Clan": "scorpion", "Pheonix": "phoenix", "The Crane": "crane",
	} {
		assert.ErrorContains(t, clan.Misspelled(), `did you mean "`+meant+`"?`)
	}
	for _, clan := range []hero.Clan{
		"", "Crab Clan", "crane", "The Dragon Clan", "ronin", "imperial", "cat", "crow", "dragonfly", "hare", "ox", "蟹",
	} {
		assert.NoError(t, clan.Misspelled())
	}
}

func TestListsOfNames(t *testing.T) {
	c := hero.Character{Name: "Ayame", School: "\xff", Techniques: slices.Repeat([]string{"a"}, 101), Disadvantages: []string{"\xff"}}
	_, err := c.Filled(hero.Fifth)
	assert.EqualError(t, err, "school: is not valid UTF-8 text\ntechniques: has 101 entries, past the limit of 100\ndisadvantages[0]: is not valid UTF-8 text")
	c, err = hero.Character{Name: "Ayame", Advantages: []string{"", "Luck"}, Emphases: []string{" "}}.Filled(hero.Fourth)
	require.NoError(t, err, "as in version 0.1.0")
	assert.Equal(t, []string{"Luck"}, slices.Concat(c.Advantages, c.Emphases))
}

func TestFilledAddsNoKeyThatOlderSavesLack(t *testing.T) {
	c, err := hero.Character{Name: "Ayame"}.Filled(hero.Fifth)
	require.NoError(t, err)
	assert.JSONEq(t, `{"name":"Ayame","rank":1,"rings":{"air":2,"earth":2,"fire":2,"water":2,"void":2},"honor":40,"glory":40,
		"weapon":{"name":"katana","skill":"melee","damage":4,"deadliness":5},"armor":{"name":"none"}}`, roundTrip(t, c))
}

func TestACreaturesMistakes(t *testing.T) {
	pool := dice.Pool{Rolled: 4, Kept: 2}
	for keys, want := range map[string]string{
		`"initiative":"5k4","levels":[15,0,30,59],"fear":10`: "", `"fear":11`: "creature.fear: must be from 0 to 10",
		`"levels":[15,0,15,0]`: "15 is not", `"levels":[15,60,0,0]`: "below the 60 Wounds", `"levels":[-1,0,0,0]`: "-1 is not",
	} {
		foe := hero.Foe{Character: hero.Character{Name: "ogre"}, Creature: hero.Creature{Attack: pool, Damage: pool, ArmorTN: 20, Wounds: 60}}
		require.NoError(t, json.Unmarshal([]byte("{"+keys+"}"), &foe.Creature))
		_, err := foe.Sheet(hero.Fourth)
		if want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	}
	_, err := hero.Foe{Creature: hero.Creature{Initiative: dice.Pool{Rolled: 3}}}.Sheet(hero.Fourth)
	assert.ErrorContains(t, err, "creature.initiative: 3k0 keeps no dice")
}
