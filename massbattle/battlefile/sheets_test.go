package battlefile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/terrain"
)

type skills = map[hero.Skill]int

func sheetText(t *testing.T, name string) string {
	return contents(t, "testdata", "sheets", name+".yaml")
}

// played reads a scenario, fights it to its end and saves it. It returns the scenario filled in.
func played(t *testing.T, name string) (scenario.Scenario, *massbattle.Battle) {
	s, err := read(t, sheetText(t, name)).Filled()
	require.NoError(t, err)
	b, err := massbattle.New(s, 1)
	require.NoError(t, err)
	require.NoError(t, b.Play(t.Context(), autopilot.Steady))
	opened, err := battlefile.Decode([]byte(encode(t, b)))
	require.NoError(t, err)
	require.Equal(t, b.Result(), opened.Result())
	return s, opened
}

func TestARealFourthEditionParty(t *testing.T) {
	s, b := played(t, "real-party-fourth")
	heroes, people := s.Armies[0].Heroes, b.View().People
	assert.Equal(t, []any{"Hida Bushi", []string{"brash"}, 2}, []any{heroes[0].School, heroes[0].Disadvantages, heroes[0].Skills[hero.Lore]})
	assert.Equal(t, []int{2, 0, 20}, []int{heroes[1].Skills[hero.Oratory], heroes[1].Skills[hero.Perform], people[1].Sheet.Status})
	assert.Equal(t, []any{hero.Fire, "fury of osano-wo"}, []any{people[3].Sheet.Affinity, heroes[3].Spells[2]})
	assert.Equal(t, []string{"yumi", "wakizashi"}, []string{people[4].Sheet.Weapon.Name, people[4].Sheet.Spares[0].Name})
	assert.Empty(t, b.View().Holders)
	assert.ErrorContains(t, scenario.Problems(s.Review().Warnings), "scenery in the fourth rules; garrison and a commander's modifier")
}

func TestARealFifthEditionParty(t *testing.T) {
	s, _ := played(t, "real-party-fifth")
	heroes := s.Armies[0].Heroes
	assert.Equal(t, []terrain.Terrain{{Kind: terrain.Dangerous}}, s.Objectives[1].Terrain)
	assert.Equal(t, hero.Weapon{Name: "otsuchi", Skill: hero.Melee, Damage: 8, Deadliness: 3}, heroes[1].Weapon)
	assert.Equal(t, hero.Armor{Name: "sanctified robes", Resistance: 1, Supernatural: 3}, heroes[3].Armor)
}

func TestAnObjectivesTerrainIsToldAndSaved(t *testing.T) {
	text := strings.Replace(sheetText(t, "real-party-fifth"), "dyke, advantage: 3,", "dyke, terrain: [hallowed, entangling, hallowed],", 1)
	b, err := massbattle.New(read(t, text), 1)
	require.NoError(t, err)
	assert.Contains(t, encode(t, b), "Hold the dyke. Its ground: Hallowed")
	for b.View().Turn < 2 {
		_, err = b.Answer(question.Answer{})
		require.NoError(t, err)
	}
	opened, err := battlefile.Decode([]byte(encode(t, b)))
	require.NoError(t, err)
	assert.Equal(t, b.View().Objectives, opened.View().Objectives)
	assert.Equal(t, "[entangling disheartening hallowed]", fmt.Sprint(opened.View().Field.Terrain))
}

func TestStatBlocksAndGear(t *testing.T) {
	s, _ := played(t, "stat-block-fourth")
	gen := s.Armies[0].Heroes[0]
	assert.Equal(t, skills{hero.Battle: 4, hero.Kenjutsu: 3, hero.Lore: 3, hero.Perform: 1}, gen.Skills)
	assert.Equal(t, []string{"Battle (Mass Combat)", "Kenjutsu (Katana)"}, gen.Emphases)
	assert.Equal(t, hero.Creature{
		Initiative: dice.Pool{Rolled: 5, Kept: 4}, Attack: dice.Pool{Rolled: 7, Kept: 3}, Damage: dice.Pool{Rolled: 4, Kept: 2},
		ArmorTN: 25, Reduction: 3, Wounds: 60, Levels: [4]int{15, 30}, Fear: 2,
	}, s.Foes["crane spirit"].Creature)

	s, _ = played(t, "stat-block-fifth")
	ubara := s.Armies[1].Commander
	assert.Equal(t, skills{
		hero.Aesthetics: 1, hero.Composition: 1, hero.Design: 1, hero.Smithing: 1,
		hero.Fitness: 3, hero.Melee: 3, hero.Ranged: 3, hero.Unarmed: 3, hero.Meditation: 3, hero.Tactics: 3,
		hero.Culture: 2, hero.Government: 2, hero.Medicine: 2, hero.Sentiment: 2, hero.Theology: 2,
		hero.Command: 1, hero.Courtesy: 1, hero.Games: 1, hero.Performance: 1,
	}, ubara.Skills)
	assert.Equal(t, []any{39.0, "assertive", 5}, []any{*ubara.Status, ubara.Demeanor, ubara.Weapon.Deadliness})

	s, _ = played(t, "gear")
	heroes := s.Armies[0].Heroes
	assert.Equal(t, []int{5, 8, 6, 1}, []int{heroes[0].Weapon.Damage, heroes[1].Weapon.Damage, heroes[2].Weapon.Damage, heroes[2].Armor.Resistance})
	assert.Len(t, s.Armies[0].Leaders, 3, "with no leaders listed, each hero leads")
}

// withKeys gives the keys to a foe, from line 3 of a scenario that names its rules last.
func withKeys(rules, keys string) string {
	east := "East"
	if rules == "small-group" {
		east = "{name: East, heroes: [Aki], squads: [{leader: Aki}]}"
	}
	return "foes:\n  oni:\n    " + strings.ReplaceAll(keys, "\n", "\n    ") + "\narmies: [West, " + east + "]\noptions: {turns: 1}\nrules: " + rules
}

func withWounds(wounds string) string {
	return "creature: {attack: 4k2, damage: 4k2, armor_tn: 20, wounds: " + wounds + "}"
}

func TestPrintedFormsMeanThePlainOnes(t *testing.T) {
	const twoEmphases = `{skills: {kenjutsu: 3, battle: 1}, emphases: ["Kenjutsu (Katana)", "Kenjutsu (Wakizashi)"]}`
	for _, c := range []struct{ rules, printed, plain string }{
		{"fourth", "skills:\n  Kenjutsu (Katana, Wakizashi): 3\n  Battle: 1", twoEmphases},
		{"fourth", "skills: {Kenjutsu (Katana, Wakizashi): 3, Battle: 1}", twoEmphases},
		{"fourth", "skills: {Battle: 1, \"Kenjutsu [Wakizashi, Katana]\": 3}\nemphases: Kenjutsu (Katana)", twoEmphases},
		{"fourth", `skills: {"Lore: History": 3, "Lore: Law": 4, lore: 1, "Lore: Maho": 2}`, "skills: {lore: 4}"},
		{"fourth", `skills: {"Perform: Song": 1, "perform: oratory": 2}`, "skills: {perform: 1, oratory: 2}"},
		{"fourth", `skills: {"Artisan: Poetry": 3, artisan: 2}`, "skills: {artisan: 3}"},
		{"fourth", `skills: {"Battle: Mass Combat": 3}`, "{skills: {battle: 3}, emphases: [Battle (Mass Combat)]}"},
		{"fourth", "skills: {<<: {Kenjutsu (Katana): 5}, kenjutsu: 2}", "skills: {kenjutsu: 2}"},
		{"small-group", "skills: {labor: 0, Trade: 2, survival: 4}", "skills: {commerce: 2, labor: 0, seafaring: 2, skulduggery: 2, survival: 4}"},
		{"small-group", "skills: {artisan: 1}", "skills: {aesthetics: 1, composition: 1, design: 1, smithing: 1}"},
		{"small-group", `skills: {Martial Arts (Melee): 2, "Martial Arts: Ranged": 1}`, "skills: {melee: 2, ranged: 1}"},
		{"small-group", "weapon: {deadliness: 5/7, damage: 4, name: Two-handed blade}", "weapon: {deadliness: 7, damage: 4, name: Two-handed blade}"},
		{"small-group", "weapons: [{name: Nodachi, damage: 4, deadliness: 5 / 7}]", "weapons: [{name: Nodachi, damage: 4, deadliness: 5}]"},
		{"fourth", withWounds(`"15, 30; 60"`), withWounds("60, levels: [15, 30, 0, 0]")},
		{"fourth", withWounds(`"1, 2, 3, 4; 5"`), withWounds("5, levels: [1, 2, 3, 4]")},
		{"fourth", withWounds(`"20: +10; 40: +20; 60: Dead"`), withWounds("60, levels: [0, 20, 0, 40]")},
		{"fourth", withWounds("60 (Dead)"), withWounds("60")},
		{"small-group", "techniques:\n  - Kata: Striking as Air\n  - Rank [2], or so", `techniques: ["Kata: Striking as Air", "Rank [2], or so"]`},
		{"small-group", "advantages: [Ally: Toku, Sworn (Aki, Ben, Chie), Luck (3)]", `advantages: ["Ally: Toku", "Sworn (Aki, Ben, Chie)", "Luck (3)"]`},
		{"fourth", "spells: Sense (Fire, Air)", `spells: ["Sense (Fire, Air)"]`},
		{"fourth", "advantages: [Luck (3, tactician]", `advantages: ["Luck (3", "tactician"]`},
	} {
		assert.Equal(t, read(t, withKeys(c.rules, c.plain)), read(t, withKeys(c.rules, c.printed)), c.printed)
	}
}

func TestMistakesInPrintedForms(t *testing.T) {
	for _, c := range []struct{ rules, keys, want string }{
		{"fourth", "skills:\n  Kenjitsu (Katana): 3", `4: .*did you mean "kenjutsu"`},
		{"fourth", "skills:\n  Kenjutsu (Katana): 3\n  kenjutsu: 2", "5: kenjutsu is given twice"},
		{"fourth", "skills:\n  'Lore: Law': 3\n  'lore: law': 2", "5: lore: law is given twice"},
		{"fourth", "skills:\n  'Lore: Law': 3\n  'Lore: Maho': -1", "5: lore: maho must be from 0 to 10"},
		{"fourth", "skills: {lore:3}", "3: .*space after"},
		{"fourth", "skills: {Kenjutsu (Katana, battle: 2}", "3: kenjutsu has no value"},
		{"fourth", "skills:\n  martial: 3", "4: martial is a group of 5th edition skills"},
		{"sixth", "skills:\n  martial: 3", "7: unknown rule set"},
		{"small-group", "skills:\n  martial: 11", "4: martial must be from 0 to 10"},
		{"small-group", "skills:\n  'Lore: Law': 1", "4: lore is not among the 5th edition skills"},
		{"small-group", "skills:\n  Command (Cavalry): 1", "4: emphases is for 4th edition"},
		{"small-group", "weapon: {damage: 4, deadliness: 5/}", "3: deadliness needs a whole number"},
		{"small-group", "status: 3.5", "3: status is from 0 to 100 in 5th edition"},
		{"fourth", "techniques: a, b (c)", "3: .*square brackets"},
		{"fourth", "techniques: [{a: b, c: d}]", "3: entry 1 of techniques needs a single word"},
		{"fourth", "attack: 4k2", "3: .*put it under creature"},
		{"fourth", withWounds(`"30, 15; 60"`), "3: levels must each be above the one before"},
		{"fourth", withWounds(`"15; 60", levels: [1, 0, 0, 0]`), "3: .*remove levels"},
	} {
		problems := problemsIn(t, withKeys(c.rules, c.keys))
		require.Len(t, problems, 1, c.keys)
		assert.Regexp(t, "^"+c.want, fmt.Sprint(problems[0].Line, ": ", problems[0].Message))
	}
	for _, wounds := range []string{
		"15 (+5)", "1,500", "15 (+3), 30", "15 (+10), 30 (+5), 60", "15 (Dead), 30", "1, 2, 3, 4, 5; 6", "15 (+20), 30, 60", "0, 5", ";",
	} {
		assert.ErrorContains(t, problemsIn(t, withKeys("fourth", withWounds(`"`+wounds+`"`))), "wounds needs a number, or levels in quotes", wounds)
	}
}

func TestAHerosDerivedNumbersNameTheKeysToUse(t *testing.T) {
	const last = "disadvantages: [Contrary]\n"
	text := strings.Replace(sheetText(t, "stat-block-fourth"), last, last+"        attack: 6k3+3\n        damage: 6k2\n        armor_tn: 18\n", 1)
	problems := problemsIn(t, text)
	require.Len(t, problems, 3)
	for i, want := range []string{`"attack" .*traits, skills and weapon$`, `"damage" .*give weapon`, `"armor_tn" .*armor, and reflexes`} {
		assert.Regexp(t, want, problems[i].Message)
		assert.Equal(t, 14+i, problems[i].Line)
	}
}

const ownAbilities = `rules: fourth
options: {turns: 3}
abilities:
  - {name: Way of the Reed, when: attack, if: {weapon: spears}, roll: +1k0}
  - {name: Mountain's Hide, stat: {reduction: earth}}
  - {name: Field Surgeon, when: turn-end, limit: 2 a battle, test: {skill: medicine, tn: 15}, who: ally, heal: 2k1}
armies:
  - name: Reed
    heroes:
      - name: Gen
        school: Reed Bushi
        techniques:
          - way of the reed
          - Mountain’s Hide
          - field surgeon
        weapon: yari
        harm: 12
  - name: Stone
`

func TestAScenariosOwnAbilities(t *testing.T) {
	b, err := massbattle.New(read(t, ownAbilities), 1)
	require.NoError(t, err)
	assert.Equal(t, []string{"Reed Bushi"}, b.View().People[0].Abilities.Reminders())
	require.NoError(t, b.Play(t.Context(), autopilot.Steady))
	assert.Contains(t, encode(t, b), "for Field Surgeon")
}

func TestAMistakeInAnAbilityHasItsLine(t *testing.T) {
	for _, c := range []struct {
		right, wrong string
		line         int
		says         string
	}{
		{"+1k0", "1d10", 4, "rolled and kept"},
		{"when: attack", "when: atack", 4, `did you mean "attack"`},
		{"reduction: earth", "reduction: eart", 5, `did you mean "earth"`},
		{"reduction: earth", "reducton: earth", 5, `did you mean "reduction"`},
		{"2 a battle", "2 a week", 6, "is not such as"},
		{"heal: 2k1", "heals: 2k1", 6, `did you mean "heal"`},
		{"- field surgeon", "  field surgeon", 15, "runs on"},
		{"Reed Bushi\n", "Reed Bushi\n          rank 2\n", 12, "runs on"},
	} {
		_, err := battlefile.ReadScenario([]byte(strings.Replace(ownAbilities, c.right, c.wrong, 1)))
		var problems scenario.Problems
		require.ErrorAs(t, err, &problems, c.wrong)
		assert.Equal(t, c.line, problems[0].Line, c.wrong)
		assert.Contains(t, problems[0].Message, c.says)
	}
}

func TestAnAbilityThatCanDoNothingDrawsAWarning(t *testing.T) {
	for right, wrong := range map[string]string{"weapon: spears": "weapon: swords", "field surgeon": "Weakness (Agilty)"} {
		s := read(t, strings.Replace(ownAbilities, right, wrong, 1))
		assert.ErrorContains(t, scenario.Problems(s.Review().Warnings), "can do nothing for Gen")
	}
	s := read(t, ownAbilities)
	assert.NotContains(t, fmt.Sprint(s.Review().Warnings), "can do nothing")
}
