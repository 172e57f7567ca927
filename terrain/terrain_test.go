package terrain_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/terrain"
)

func TestParseForgivesSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"Dangerous Terrain": "dangerous", " HALLOWED ": "hallowed", "defiled_water": "defiled-water",
		"Imbalanced Terrain (Fire)": "imbalanced-fire", "imbalanced air": "imbalanced-air",
	} {
		got, err := terrain.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, got.String())
	}
}

func TestBadTerrainIsRefusedAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"": "name a terrain", "imbalanced": "needs a ring", "hallowed-fire": "hallowed terrain has no ring",
		"dangeroos": `did you mean "dangerous"`, "fire": `unknown terrain "fire"`,
	} {
		ground := terrain.Terrain{Kind: terrain.Obscuring}
		assert.ErrorContains(t, ground.UnmarshalText([]byte(text)), want)
		assert.Equal(t, terrain.Terrain{Kind: terrain.Obscuring}, ground)
	}
}

func TestThreatValidation(t *testing.T) {
	for want, threat := range map[string]terrain.Threat{
		"name: needs a name\nthe threat \"\" needs fatigue, strife or tn":                {},
		"fatigue: must be from 0 to 100, not -1\nstrife: must be from 0 to 100, not 101": {Name: "Fire", Fatigue: -1, Strife: 101},
		"tn: must be from 0 to 10, not 11\nfrom: must be from 0 to 1000, not -1":         {Name: "Fog", TN: 11, From: -1},
		"until: must be from 3 to 1000, not 2":                                           {Name: "Fog", TN: 1, From: 3, Until: 2},
	} {
		assert.EqualError(t, threat.Validate(), want)
	}
	assert.NoError(t, (&terrain.Threat{Name: "Fog", TN: 1, From: 2, Until: 2}).Validate())
}

func TestFieldJSON(t *testing.T) {
	const text = `{"terrain":["dangerous","imbalanced-fire"],
		"threats":[{"name":"Ghosts","fatigue":1,"strife":2,"tn":3,"spiritual":true,"from":4,"until":5}]}`
	var f terrain.Field
	require.NoError(t, json.Unmarshal([]byte(text), &f))
	assert.Equal(t, terrain.Terrain{Kind: terrain.Imbalanced, Ring: hero.Fire}, f.Terrain[1])
	written, err := json.Marshal(f)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(written))
}

// anyTerrain includes kinds and rings that do not exist.
var anyTerrain = rapid.Custom(func(t *rapid.T) terrain.Terrain {
	return terrain.Terrain{Kind: terrain.Kind(rapid.Uint8Max(9).Draw(t, "kind")), Ring: hero.Ring(rapid.Uint8Max(7).Draw(t, "ring"))}
})

func TestOnlyValidTerrainIsWrittenAndItReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ground := anyTerrain.Draw(t, "terrain")
		text, err := ground.MarshalText()
		read, readErr := terrain.Parse(string(text))
		assert.Equal(t, err == nil, readErr == nil)
		if err == nil {
			assert.Equal(t, ground, read)
		}
	})
}

func TestOrderAndRepeatsOfTerrainDoNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		once := terrain.Field{Terrain: rapid.SliceOf(anyTerrain).Draw(t, "terrain")}
		twice := terrain.Field{Terrain: rapid.Permutation(slices.Repeat(once.Terrain, 2)).Draw(t, "shuffled")}
		turn := rapid.Int().Draw(t, "turn")
		assert.Equal(t, once.Toll(turn, false), twice.Toll(turn, false))
		assert.Equal(t, once.TN(turn, hero.Gunso, hero.Tactics, hero.Air), twice.TN(turn, hero.Gunso, hero.Tactics, hero.Air))
	})
}
