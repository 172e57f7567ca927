package battlefile_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

const clean = `name: 𠮷野 Ford
rules: fourth
options: {turns: 2, skip_encounters: true}
armies:
  - name: 東軍
    commander: {name: Gorō}
    heroes:
      - {name: Gorō, rings: {earth: 3}, skills: {kyujutsu: 2}, armor: light, honor: 4.5, engagement: heavily-engaged}
      - {name: Aki, rings: {earth: 3}, skills: {kyujutsu: 2}, armor: light, honor: 0}
  - name: West
`

// edited returns the clean scenario with pairs of old and new text replaced.
func edited(t *testing.T, edits ...string) string {
	for i := 0; i < len(edits); i += 2 {
		require.Contains(t, clean, edits[i])
	}
	return strings.NewReplacer(edits...).Replace(clean)
}

func problemsIn(t *testing.T, text string) scenario.Problems {
	t.Helper()
	_, err := battlefile.ReadScenario([]byte(text))
	problems, ok := errors.AsType[scenario.Problems](err)
	require.True(t, ok, "the error is %v", err)
	return problems
}

func TestEveryWayOfWritingReadsTheSame(t *testing.T) {
	archer := func(name string, honor float64) hero.Character {
		return hero.Character{
			Name: name, Rings: map[hero.Ring]int{hero.Earth: 3}, Skills: map[hero.Skill]int{hero.Kyujutsu: 2}, Armor: hero.Armor{Name: "light"}, Honor: &honor,
		}
	}
	want := scenario.Scenario{Name: "𠮷野 Ford", Options: scenario.Options{Turns: 2, SkipEncounters: true}, Armies: []scenario.Army{{
		Name: "東軍", Commander: scenario.Commander{Character: hero.Character{Name: "Gorō"}},
		Heroes: []scenario.Hero{{Character: archer("Gorō", 4.5), Engagement: battletable.HeavilyEngaged}, {Character: archer("Aki", 0)}},
	}, {Name: "West"}}}
	asJSON, err := json.MarshalIndent(want, "", "\t")
	require.NoError(t, err)
	const aki = "{name: Aki, rings: {earth: 3}, skills: {kyujutsu: 2}, armor: light, honor: 0}"

	for name, text := range map[string]string{
		"clean":           clean,
		"BOM":             "\ufeff" + clean,
		"CRLF":            edited(t, "\n", "\r\n"),
		"UTF-16 LE":       inUTF16(edited(t, "\n", "\r\n"), binary.LittleEndian),
		"UTF-16 BE":       inUTF16(clean, binary.BigEndian),
		"no-break spaces": edited(t, " ", "\u00a0"),
		"document marks":  "# notes\n---\n" + clean + "...\n",
		"case and spacing": edited(t, "rules: fourth", "RULES: Fourth", "skip_encounters", "Skip Encounters", "heavily-engaged", "Heavily_Engaged",
			"earth", "EARTH", "Aki", `" Aki "`),
		"other spellings": edited(t, "armor", "armour", "honor", "Honour", "commander", "general", "fourth", "4th", "true", "Yes"),
		"macrons":         edited(t, "kyujutsu", "Kyūjutsu"),
		"loose numbers":   edited(t, "turns: 2", `turns: "2"`, "earth: 3", "earth: 3.0", "4.5", "4.50"),
		"names alone":     edited(t, "{name: Gorō}", "Gorō", "- name: West", "- West"),
		"blank keys":      edited(t, "- name: West", "- name: West\n    heroes:\n    troops: ~"),
		"JSON":            string(asJSON),
		"JSON in UTF-16":  inUTF16(string(asJSON), binary.LittleEndian),
		"JSON escapes":    strings.NewReplacer("𠮷", `\ud842\udfb7`, "ō", `\u014d`, `"rules"`, `"$schema": ".\/s.json", "rules"`).Replace(string(asJSON)),
		"aliases":         edited(t, "Gorō, rings: {", "Gorō, &key rings: &rings {", "Aki, rings: {earth: 3}", "Aki, *key : *rings"),
		"a merge":         edited(t, "- {name: Gorō", "- &first {name: Gorō", aki, `{<<: *first, Name: Aki, honour: 0, engagement: ~}`),
		"merges in order": edited(t, aki, "{<<: [{name: Aki, honor: 0}, {name: B, armor: light, <<: {skills: {kyujutsu: 2}}}], rings: {earth: 3}}"),
	} {
		got, err := battlefile.ReadScenario([]byte(text))
		assert.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestWordsThatAreNumbersAndListsOfOne(t *testing.T) {
	text := scenarioText(t, scenario.SmallGroup)
	assert.Equal(t, read(t, text), read(t, strings.NewReplacer("rounds: 2", "rounds: 2.0", "[Gorō]", "Gorō").Replace(text)))
}

// A save has every default and house rule written out, so this reads every key.
func TestAFilledScenarioReadsBack(t *testing.T) {
	for _, rules := range ruleSets {
		want, err := read(t, string(battlefile.Bundled(rules))).Filled()
		require.NoError(t, err)
		assert.Equal(t, rules, want.Rules)
		text, err := json.Marshal(want)
		require.NoError(t, err)
		got, err := json.Marshal(read(t, string(text)))
		require.NoError(t, err)
		assert.JSONEq(t, string(text), string(got))
	}
}

func TestEveryMistakeIsReportedAtOnce(t *testing.T) {
	problems := problemsIn(t, `rules: fourth
options: {turns: 2.7, skip_encounter: true}
armies:
  - name: 東
    heroes:
      - name: Aki
        rings: {erth: 3, fire: 11}
        weapon: katanna
        engagement: engagd
      - {name: 東山, honor: high}
    morale: 3
  - name: West
`)
	want := []struct{ place, path, fragment string }{
		{"2:18", "options.turns", `"2.7"`},
		{"2:23", "options", `did you mean "skip_encounters"`},
		{"7:17", "armies[0].heroes[0].rings", `did you mean "earth"`},
		{"7:32", "armies[0].heroes[0].rings.fire", "11"},
		{"8:17", "armies[0].heroes[0].weapon", `did you mean "katana"`},
		{"9:21", "armies[0].heroes[0].engagement", `did you mean "engaged"`},
		{"10:27", "armies[0].heroes[1].honor", `"high"`},
		{"11:13", "armies[0].morale", "fourth"},
	}
	require.Len(t, problems, len(want), problems)
	for i, p := range problems {
		assert.Equal(t, want[i].place+" "+want[i].path, fmt.Sprintf("%d:%d %s", p.Line, p.Column, p.Path))
		assert.Contains(t, p.Message, want[i].fragment)
	}
}

func TestOneMistakeIsOneProblem(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "is empty",
		"# only a comment":                      "is empty",
		"Dear players,":                         "1:1: this is not a scenario",
		"name: Gor\xf4\n":                       "save it as UTF-8",
		"```yaml\n" + clean + "```":             "^1:1: .*```",
		clean + "---\n" + clean:                 "more than one",
		edited(t, "  - name: W", "\t- name: W"): "^10:1: .*tabs",
		edited(t, "true}", "true"):              "^3:1: .*never closed",
		edited(t, "rules: fourth\n", ""):        "needs rules",
		edited(t, "𠮷野 Ford", "&none", "fourth", "*none"):     "needs rules",
		edited(t, "fourth", "forth"):                         `^2:8: .*did you mean "fourth"`,
		edited(t, "fourth", "[fourth]"):                      "a single word",
		edited(t, "true", "maybe"):                           "true or false",
		edited(t, "turns: 2", "turns: 0"):                    "^3:18: options.turns: turns cannot be 0",
		edited(t, "turns: 2", "turns: 201"):                  "^3:18: .*200",
		edited(t, "turns: 2", "turns: 1e30"):                 "whole number",
		edited(t, "turns: 2", "turns: 2, Turns: 3"):          "^3:21: .*twice",
		edited(t, "Aki,", "Aki, rank: 0,"):                   "rank cannot be 0",
		edited(t, "Aki,", "Aki, <<: Gorō,"):                  "to merge",
		edited(t, "Aki, rings: {earth: 3}", "Aki, rings: 3"): "needs keys",
		clean + "    troops: 1.000\n":                        `^11:13: .*"1.000"`,
		clean + "setting:\n  - siege\n  -\n":                 `^13:\d+: setting\[1\]: entry 2 of setting is blank`,
		clean + "table: [{up_to: 3, cells: [1w]}]\n":         "a list of 6",
	} {
		problems := problemsIn(t, text)
		assert.Len(t, problems, 1, text)
		assert.Regexp(t, want, problems.Error())
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	many := func(item string, n int) string { return "[" + strings.Repeat(item+",", n) + "]" }
	laughs := "a0: &a0 {name: x}\n"
	for i := range 15 {
		laughs += fmt.Sprintf("a%d: &a%[1]d {<<: %s}\n", i+1, many(fmt.Sprint("*a", i), 9))
	}
	for _, test := range []struct{ text, want string }{
		{clean + "#" + strings.Repeat(" ", battlefile.MaxScenario), "limit of 1 MiB"},
		{clean + "    heroes: " + many("x", 99), "101 heroes is past the limit of 100"},
		{clean + "    heroes: " + many("x", 100_000), "limit of 100"},
		{clean + "setting: " + many("x", 1000), "limit of 500 mistakes"},
		{laughs + "rules: fifth\narmies: [*a15]", "limit of 200000 values"},
		{"a: &a {name: x}\nb: &b {heroes: " + many("*a", 1000) + "}\narmies: " + many("*b", 1000), "limit of 200000 values"},
		{"name: &a " + strings.Repeat("x", 500_000) + "\nrules: fifth\narmies: [{heroes: " + many("*a", 100) + "}]", "2 MiB"},
		{"&a {<<: [*a, *a], rules: fifth}", "to merge"},
		{"armies: " + strings.Repeat("[", 500_000), "depth"},
	} {
		assert.Contains(t, problemsIn(t, test.text).Error(), test.want)
	}
	assert.Equal(t, read(t, clean), read(t, clean+"#"+strings.Repeat(" ", battlefile.MaxScenario-len(clean)-1)))
}

func TestReviewPlacesItsRemarks(t *testing.T) {
	_, review, err := battlefile.Review([]byte(edited(t, "Aki,", "Aki, advantages: [lucck],")))
	require.NoError(t, err)
	require.Len(t, review.Warnings, 1)
	assert.Regexp(t, `^9:34: .*"lucck"`, review.Warnings[0].String())
	assert.Regexp(t, `(?m)^10:5: armies\[1\].commander`, scenario.Problems(review.Assumed).Error())
}
