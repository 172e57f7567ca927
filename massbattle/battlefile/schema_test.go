package battlefile_test

import (
	"encoding/json"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
)

func TestSchema(t *testing.T) {
	text, err := battlefile.Schema()
	require.NoError(t, err)
	var schema jsonschema.Schema
	require.NoError(t, json.Unmarshal(text, &schema))
	resolved, err := schema.Resolve(nil)
	require.NoError(t, err)
	validate := func(text string) error {
		var value any
		require.NoError(t, yaml.Load([]byte(text), &value))
		return resolved.Validate(value)
	}

	for _, rules := range ruleSets {
		bundled := string(battlefile.Bundled(rules))
		filled, err := read(t, bundled).Filled()
		require.NoError(t, err)
		everyKey, err := json.Marshal(filled)
		require.NoError(t, err)
		for _, text := range []string{bundled, scenarioText(t, rules), string(everyKey)} {
			assert.NoError(t, validate(text), rules)
		}
	}
	assert.NoError(t, validate(edited(t, "kyujutsu", "heavy_weapons")+"$schema: s.json"))
	for _, name := range []string{"real-party-fourth", "real-party-fifth", "stat-block-fourth", "stat-block-fifth", "gear"} {
		assert.NoError(t, validate(sheetText(t, name)), name)
	}
	assert.NoError(t, validate(edited(t, "kyujutsu", `"Martial Arts [Melee]"`, "honor: 0", "spells: [Sense: Fire]")))
	for _, edition := range []hero.Edition{hero.Fourth, hero.Fifth} {
		catalogue, err := json.Marshal(ability.Catalogue(edition))
		require.NoError(t, err)
		assert.NoError(t, validate("{rules: fourth, armies: [], abilities: "+string(catalogue)+"}"), edition)
	}
	for fields, legal := range map[string]bool{
		"when: attack, if: {weapon: [spears]}, roll: +1k0":                           true,
		"kind: distinction, who: them, stat: {resistance: earth, armor_tn: -1}":      true,
		"limit: 2 a battle, harm: 3, resist: {tn: 4, stances: {earth: 2, fire: 12}}": true,
		"stat: {reducton: 2}": false, "stat: {damage: [1]}": false, "resist: {stances: {earth: two}}": false, "when: never": false,
		"also: [{when: hit, stat: {damage: 1k0}}]": true, "also: [{wen: hit}]": false,
	} {
		err := validate("{rules: fifth, armies: [], abilities: [{name: Own, " + fields + "}]}")
		assert.Equal(t, legal, err == nil, "%s: %v", fields, err)
	}
	for wrong, right := range map[string]string{
		"optoins": "options", "armr": "armor", "erth": "earth", "kyujitsu": "kyujutsu", "sixth": "fourth", "hotly-engaged": "heavily-engaged",
		"earth: 11": "earth: 3", "turns: two": "turns: 2", "": "rules: fourth", "Kyujitsu (Yumi)": "kyujutsu", "Kyujutsu (Yumi): 11": "kyujutsu: 2",
	} {
		assert.Error(t, validate(edited(t, right, wrong)), wrong)
	}
}
