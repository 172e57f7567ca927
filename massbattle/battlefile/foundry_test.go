package battlefile_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
)

// requirePastes puts an import's YAML into a scenario, and reads the same sheet back.
func requirePastes(t *testing.T, imported battlefile.Import) {
	t.Helper()
	item, err := imported.YAML()
	require.NoError(t, err)
	head := "rules: fourth\noptions: {turns: 1}\narmies:\n  - name: West\n  - name: East\n    heroes:\n"
	if imported.Edition == hero.Fifth {
		head = "rules: fifth\narmies:\n  - name: West\n  - name: East\n    commander: *who\n    heroes:\n"
		named, err := battlefile.Import{Character: hero.Character{Name: imported.Character.Name}}.YAML()
		require.NoError(t, err)
		_, name, _ := strings.Cut(string(named), "- name: ")
		head = strings.Replace(head, "*who\n", name, 1)
	}
	for line := range strings.Lines(string(item)) {
		head += "      " + line
	}
	want, err := imported.Character.Sheet(imported.Edition)
	require.NoError(t, err)
	got, err := read(t, head).Armies[1].Heroes[0].Sheet(imported.Edition)
	require.NoError(t, err)
	require.Equal(t, want, got)
}

// importEdited imports a fixture with pairs of old and new text replaced.
func importEdited(t *testing.T, system string, edits ...string) (battlefile.Import, error) {
	text := contents(t, "testdata", "foundry", system+".json")
	for i := 0; i < len(edits); i += 2 {
		require.Contains(t, text, edits[i])
	}
	return battlefile.ImportFoundry([]byte(strings.NewReplacer(edits...).Replace(text)))
}

func TestImportReadsBothSystems(t *testing.T) {
	for system, test := range map[string]struct {
		edition hero.Edition
		want    hero.Character
		remarks []string
	}{
		"l5r5e": {hero.Fifth, hero.Character{
			Name: "Doji Shō", Clan: "Crane", Rank: 2, Honor: new(55.0), Glory: new(44.0), Composure: 9, Harm: 2, Strife: 1, VoidPoints: new(1),
			Rings:  map[hero.Ring]int{hero.Air: 3, hero.Earth: 2, hero.Fire: 3, hero.Water: 2, hero.Void: 2},
			Skills: map[hero.Skill]int{hero.Fitness: 1, hero.Melee: 3, hero.Tactics: 2, hero.Command: 1, hero.Courtesy: 2},
			Weapon: hero.Weapon{Name: "Ash bow", Skill: hero.Ranged, Damage: 5, Deadliness: 3}, Armor: hero.Armor{Name: "Road clothes", Resistance: 2},
		}, []string{`"falconry" is left out`, "no weapon is equipped, so the best is taken: Ash bow", "only Road clothes", `left out: ."technique"`}},
		"l5r4": {hero.Fourth, hero.Character{
			Name: "Hida Ume", Clan: "Crab", Rank: 2, Honor: new(3.5), Glory: new(2.5), Harm: 7, Rings: map[hero.Ring]int{hero.Void: 3},
			Traits: map[hero.Trait]int{
				hero.Stamina: 4, hero.Willpower: 3, hero.Strength: 4, hero.Perception: 3, hero.Reflexes: 2, hero.Awareness: 2, hero.Agility: 3, hero.Intelligence: 2,
			},
			Skills:   map[hero.Skill]int{hero.Battle: 3, hero.HeavyWeapons: 4, hero.Lore: 2, hero.Perform: 1, hero.Oratory: 1},
			Emphases: []string{"Battle (Mass Combat)", "Heavy Weapons (Tetsubo)"}, Advantages: []string{"Tactician"},
			Weapon: hero.Weapon{Name: "Jade tetsubō", Skill: hero.HeavyWeapons, Dice: dice.Pool{Rolled: 3, Kept: 3}},
			Armor:  hero.Armor{Name: "Heavy Armor", TN: 10, Reduction: 5, Weight: hero.Heavy},
		}, []string{`"Kite Flying" is left out`, "one attack"}},
	} {
		clean := contents(t, "testdata", "foundry", system+".json")
		for _, text := range []string{clean, strings.NewReplacer(`"skill",`, `"SKILL",`, `"weapon"`, `"Weapon"`).Replace(clean), "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), inUTF16(clean, binary.LittleEndian)} {
			imported, err := battlefile.ImportFoundry([]byte(text))
			require.NoError(t, err)
			assert.Equal(t, test.edition, imported.Edition)
			assert.Equal(t, test.want, imported.Character)
			item, err := imported.YAML()
			require.NoError(t, err)
			for _, remark := range test.remarks {
				assert.Regexp(t, "(?m)^# .*"+remark, string(item))
			}
			requirePastes(t, imported)
		}
	}
}

func TestImportKeepsTheTenthsOfGlory(t *testing.T) {
	for _, glory := range []string{`{"rank": 2.5, "points": 0}`, `{"rank": "2.5"}`, `{"rank": "2", "points": "5"}`, `2.5`} {
		imported, err := importEdited(t, "l5r4", `{"rank": 2, "points": 5}`, glory)
		require.NoError(t, err, glory)
		assert.Equal(t, new(2.5), imported.Character.Glory, glory)
	}
}

func TestImportSaysWhatItAssumed(t *testing.T) {
	for _, test := range []struct{ system, old, edit, remark string }{
		{"l5r5e", `"air": 3, `, "", "air is missing"},
		{"l5r5e", `"honor": 55`, `"honor": ""`, "honor is missing"},
		{"l5r5e", `"skill": "ranged"`, `"skill": "archery"`, "Ash bow is taken to use Melee"},
		{"l5r5e", `"type": "armor"`, `"type": "item"`, "there is no armor"},
		{"l5r4", "Jade tetsubō", "Balanced blade", "Balanced blade is taken to use Kenjutsu"},
		{"l5r4", `"skill"`, `"talent"`, `left out: ["talent"]`},
		{"l5r4", `"sta": 4`, `"sta": null`, "stamina is missing"},
		{"l5r4", "Jade tetsubō", "Bone club", "Bone club is taken to use Kenjutsu"},
	} {
		imported, err := importEdited(t, test.system, test.old, test.edit)
		require.NoError(t, err)
		assert.Contains(t, strings.Join(imported.Remarks, "\n"), test.remark)
		requirePastes(t, imported)
	}
}

func TestImportedNamesStayText(t *testing.T) {
	for _, name := range []string{"null", "true", "12", "<<", "~", "*Aki", "a: b # c", "- [x]", `Two\nLines`, `\u001b[31mRed\u0085`, "𠮷田 'Yoshi'", `\u202eikA`} {
		imported, err := importEdited(t, "l5r5e", "Doji Shō", name, "Ash bow", name)
		require.NoError(t, err, name)
		assert.NotRegexp(t, `\pC`, imported.Character.Name)
		requirePastes(t, imported)
	}
}

func TestImportRefuses(t *testing.T) {
	for _, test := range []struct{ system, old, edit, want string }{
		{"l5r5e", `"items": [`, `"items": [,`, "not a Foundry export"},
		{"l5r5e", `"character"`, `"npc"`, `its type is "npc"`},
		{"l5r5e", `"Doji Shō"`, `{"first": "Shō"}`, "needs a name"},
		{"l5r5e", `"air": 3`, `"air": "three"`, `rings.air: "three" is not a whole number`},
		{"l5r5e", `"air": 3`, `"air": {"rank": 3}`, "rings.air"},
		{"l5r5e", `"air": 3`, `"air": 11`, "from 1 to 10"},
		{"l5r5e", `"damage": 3`, `"damage": "3+"`, "Short blade, system.damage"},
		{"l5r4", `"rank": 2, "points": 5`, `"rank": 2.55`, "glory.rank"},
		{"l5r4", `"Crab"`, `"` + strings.Repeat("x", battlefile.MaxImport) + `"`, "32 MiB"},
	} {
		_, err := importEdited(t, test.system, test.old, test.edit)
		assert.ErrorContains(t, err, test.want)
	}
}

func TestImportKeepsAnAdvantageByItsWholeName(t *testing.T) {
	for _, name := range []string{"Luck (1)", "Ally: Toku [2, 4]", "Blackmail (Toku, Aki)"} {
		imported, err := importEdited(t, "l5r4", "Tactician", name)
		require.NoError(t, err)
		item, err := imported.YAML()
		require.NoError(t, err)
		pasted := read(t, "rules: fourth\noptions: {turns: 1}\narmies:\n- West\n- name: East\n  heroes:\n  "+strings.ReplaceAll(string(item), "\n", "\n  "))
		assert.Equal(t, []string{name}, pasted.Armies[1].Heroes[0].Advantages)
		assert.Equal(t, imported.Character.Emphases, pasted.Armies[1].Heroes[0].Emphases)
	}
}
