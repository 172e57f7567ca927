package gm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/gm"
)

func TestSlipsAtTheTableAreNotMisread(t *testing.T) {
	c := gm.Context{People: []string{"Tomoe"}, Squads: []string{"Tomoe's Spears"}, Armies: []string{"Crab", "Crane"}}
	for line, want := range map[string]string{
		"join Taro earth 3": `comma before "earth 3"`, "join Kenji Crab": `comma before "Crab"`,
		"objective Take the mill 4 5": "numbers go first", "turns +2": "no last turn",
	} {
		_, err := gm.Parse(line, c)
		assert.ErrorContains(t, err, want, line)
	}
	a, err := gm.Parse("join Kenji, Spears", c)
	require.NoError(t, err)
	assert.Equal(t, "Tomoe's Spears", a.To)
}

var crowd = gm.Context{
	People: []string{"Hida Ayame", "Hida Ben", "Bushi 1", "Bushi 12", "The Ash Lord", "Ash Lord's Page", "Toku, the Monkey"},
	Squads: []string{"Tomoe's Spears", "The Shrine", "Pikes", "Squad 2"},
	Armies: []string{"Crab", "The Horde"},
}

func TestNamesAndNumbersAreToldApart(t *testing.T) {
	for line, want := range map[string]gm.Adjustment{
		"harm Bushi 1 2":    {Kind: gm.Harm, Who: "Bushi 1", Amount: 2},
		"harm Bushi 12 2":   {Kind: gm.Harm, Who: "Bushi 12", Amount: 2},
		"strife Bushi 1 -2": {Kind: gm.Strife, Who: "Bushi 1", Amount: -2},
		"harm Ash Lord 2":   {Kind: gm.Harm, Who: "The Ash Lord", Amount: 2},
		"glory the pikes 2": {Kind: gm.Glory, Who: "Pikes", Amount: 2},
	} {
		got, err := gm.Parse(line, crowd)
		assert.NoError(t, err, line)
		assert.Equal(t, want, got, line)
	}
}

func TestJoinFindsWhoAndWhere(t *testing.T) {
	type joining struct{ back, recruit, to string }
	for line, want := range map[string]joining{
		"join Kenji to Shrine":           {recruit: "Kenji", to: "The Shrine"},
		"join Kenji into the Pikes":      {recruit: "Kenji", to: "Pikes"},
		"join Kenji to Shrine, earth 3":  {recruit: "Kenji", to: "The Shrine"},
		"join Kenji, to Pikes":           {recruit: "Kenji", to: "Pikes"},
		"join Sworn to Silence, Pikes":   {recruit: "Sworn to Silence", to: "Pikes"},
		"join Ayame, new, Pikes":         {recruit: "Ayame", to: "Pikes"},
		"join Hida Kisada":               {recruit: "Hida Kisada"},
		"join Bushi 2":                   {recruit: "Bushi 2"},
		"join Matsu Tomoe, clan sparrow": {recruit: "Matsu Tomoe"},
		"join Ash Lord":                  {back: "The Ash Lord"},
		"join Toku, the Monkey":          {back: "Toku, the Monkey"},
	} {
		a, err := gm.Parse(line, crowd)
		require.NoError(t, err, line)
		got := joining{back: a.Who, to: a.To}
		if a.Hero != nil {
			got.recruit = a.Hero.Name
		}
		assert.Equal(t, want, got, line)
	}
}

func TestJoinNeverGuesses(t *testing.T) {
	for line, want := range map[string]string{
		"join Kenji to Shirne":     `unknown squad or army "Shirne"`,
		"join Kenji to":            "name the squad or army",
		"join Kenji Shrine":        `comma before "Shrine"`,
		"join Kenji Crab, earth 3": `comma before "Crab"`,
		"join Kenji, Pikes luck 3": `"Pikes luck 3"`,
		"join Kenji, clan crabb":   `did you mean "crab"`,
		"join Hida":                "could be Hida Ayame or Hida Ben",
		"join Ayme":                "may be Hida Ayame",
		"join Ayame, Pikes":        "may be Hida Ayame",
		"join Ayame to Pikes":      "may be Hida Ayame",
	} {
		_, err := gm.Parse(line, crowd)
		assert.ErrorContains(t, err, want, line)
	}
}
