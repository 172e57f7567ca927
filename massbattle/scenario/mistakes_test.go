package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func mistakes(t *testing.T, s scenario.Scenario) (problems scenario.Problems) {
	t.Helper()
	_, err := s.Filled()
	require.ErrorAs(t, err, &problems)
	return problems
}

func TestEachMistakeNamesItsPlaceAndCause(t *testing.T) {
	const nobu, keep = `"heroes":[{},{},{"name":"Nobu"}]`, `{"name":"Keep","kind":"castle","held_by":"Kuon"}`
	for _, c := range []struct {
		rules                   scenario.Rules
		keys, army, path, cause string
	}{
		{9, "", "", "rules", "9 is not a known rule set"},
		{fourth, `"armies":[{}]`, "", "armies", "needs two armies, the players' first; this has 1"},
		{fourth, `"options":{"turns":201}`, "", "options.turns", "from 1 to 200, not 201"},
		{fourth, `"options":{"wound_multiplier":6}`, "", "options.wound_multiplier", "from 2 to 5, not 6"},
		{fourth, "", `"troops":0`, "armies", "give both armies troops, or set options.turns"},
		{fourth, `"armies":[{"troops":50001},{"troops":60000}]`, "", "armies", "201 turns, past the limit of 200"},
		{fourth, "", `"name":" "`, "armies[0].name", "needs a name"},
		{fourth, "", `"heroes":[{},{"name":"KUON"}]`, "armies[0].heroes[1].name", `already a character named "KUON"`},
		{fourth, "", `"heroes":[{},{"rings":{"earth":11}}]`, "armies[0].heroes[1].rings.earth", "from 1 to 10, not 11"},
		{fourth, "", `"commander":{"name":"Kuon"},"heroes":[{"rank":2}]`, "armies[0].commander", "Kuon is described twice"},
		{fourth, "", `"garrison":true`, "armies[0].garrison", "add siege to the setting"},
		{fourth, `"setting":["siege"],"armies":[{"garrison":true},{"garrison":true}]`, "", "armies[1].garrison", "only one army"},
		{fourth, `"table":[{"up_to":0}]`, "", "table[0].up_to", "from 1 to 1000, not 0"},
		{fourth, `"table":[{"up_to":3}],"options":{"table":"core-book"}`, "", "options.table", "a table of its own"},
		{fourth, `"opportunities":[{"name":"Random"}]`, "", "opportunities[0].name", "choose another name"},
		{fourth, `"opportunities":[{"name":"Raid"},{"name":"raid"}]`, "", "opportunities[1].name", "already an opportunity"},
		{fourth, `"opportunities":[{"name":"Raid","tests":[{"foe":"onni"}]}]`, "", "opportunities[0].tests[0].foe", `did you mean "oni"?`},
		{fourth, `"foes":{"bandit":{"rank":11}}`, "", "foes.bandit.rank", "not 11"},
		{small, `"foes":{"champeon":{}}`, "", "foes.champeon", `did you mean "champion"?`},
		{small, `"aggressor":"Crane"`, "", "aggressor", `unknown army "Crane"`},
		{small, `"battlefield":{"favors":"Lion"}`, "", "battlefield.favors", `unknown army "Lion"`},
		{small, `"battlefield":{"threats":[{"name":"Fog"}]}`, "", "battlefield.threats[0]", "needs fatigue, strife or tn"},
		{small, `"objectives":[{"name":"a","goal":true},{"name":"b","goal":true}]`, "", "objectives[1].goal", "only one objective"},
		{small, `"objectives":[{"name":"a","enemy_advantage":-1}]`, "", "objectives[0].enemy_advantage", "not -1"},
		{small, `"playbook":{"leaders":[{"name":"Wait"}]}`, "", "playbook.leaders[0]", "needs an effect"},
		{small, "", `"morale":-1`, "armies[0].morale", "not -1"},
		{small, "", `"squads":[]`, "rules", "small-group needs a squad"},
		{small, "", `"squads":[{"name":"crab"}]`, "armies[0].squads[0].name", "already an army or squad"},
		{small, "", `"squads":[{},{"leader":"Ayame"}]`, "armies[0].squads[1].leader", "Ayame is already in Wall"},
		{small, "", `"squads":[{},{"name":"Van"}]`, "armies[0].squads[1]", "needs a leader"},
		{small, "", `"squads":[{},{"leader":"Kuan"}]`, "armies[0].squads[1].leader", `unknown hero of Crab "Kuan"; did you mean "Kuon"?`},
		{small, "", nobu, "armies[0].heroes[2]", "Nobu is in no squad"},
		{hybrid4, `"battlefield":{"favors":"Crab"}`, "", "battlefield.favors", "only if both armies state it"},
		{hybrid4, "", `"heroes":[{"engagement":"engaged"},{}]`, "armies[0].heroes[0].engagement", "squads deploy together"},
		{hybrid5, "", `"squads":[{"under":"Kuon"}]`, "armies[0].squads[0].under", "answers to the commander alone"},
		{hybrid5, "", nobu + `,"squads":[{},{"leader":"Nobu"}]`, "armies[0].squads[1]", "Nobu's squad is under nobody"},
		{hybrid5, "", nobu + `,"squads":[{},{"leader":"Nobu","under":"Ayame"}]`, "armies[0].squads[1].under", `unknown strategist or leader "Ayame"`},
		{hybrid5, "", `"leaders":[{"name":"Ayame"}]`, "armies[0].leaders[0]", "Ayame serves in Wall"},
		{hybrid5, "", `"squads":[{"kind":"combat","under":"Kisada"}]`, "rules", "or set rules to small-group"},
		{hybrid5, "", `"squads":[],"leaders":[{"name":"Kuon"},{"name":"Ayame"}]`, "rules", "or set rules to fifth"},
		{hybrid5, `"playbook":{"leaders":[{"name":"Rally","role":"strategist","effect":"gain","amount":1}]}`, "", "playbook.leaders[0].name", "already has an action named rally"},
		{fifth, "", nobu, "armies[0].heroes[2]", "list them under leaders, or set rules to hybrid-fifth"},
		{fifth, "", `"leaders":[{},{},{"name":"Kuon"}]`, "armies[0].leaders[2]", "already a leader"},
		{fifth, "", `"strength":101`, "armies[0].strength", "from 1 to 100, not 101"},
		{fifth, `"battlefield":{"fortifications":[{"name":"Keep"}]}`, "", "battlefield.fortifications[0]", "needs a kind"},
		{fifth, `"battlefield":{"fortifications":[` + keep + `,{"name":"Wood","kind":"woods","held_by":"kuon"}]}`, "",
			"battlefield.fortifications[1].held_by", "Kuon already holds another"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			problems := mistakes(t, sample(t, c.rules, c.keys, c.army))
			require.Len(t, problems, 1)
			assert.Equal(t, c.path, problems[0].Path)
			assert.Contains(t, problems[0].Message, c.cause)
		})
	}
}

func TestAKeyIsRefusedByRulesThatCannotUseIt(t *testing.T) {
	table, squads, cohorts := []scenario.Rules{fourth, hybrid4}, []scenario.Rules{small, hybrid4, hybrid5}, []scenario.Rules{hybrid5, fifth}
	for _, c := range []struct {
		keys, army, path string
		users            []scenario.Rules
	}{
		{`"setting":["naval"]`, "", "setting", table},
		{`"table":[{"up_to":3}]`, "", "table", table},
		{`"opportunities":[{"name":"Raid"}]`, "", "opportunities", table},
		{`"options":{"table_die_explodes":false}`, "", "options.table_die_explodes", table},
		{`"options":{"one_step_engagement":true}`, "", "options.one_step_engagement", table},
		{"", `"commander":{"modifier":2}`, "armies[0].commander.modifier", table},
		{`"options":{"skirmish_rounds":"open"}`, "", "options.skirmish_rounds", squads},
		{`"court":{"friendly":true}`, "", "court", squads},
		{"", `"morale":5`, "armies[0].morale", squads},
		{`"options":{"objectives_before_victory":0}`, "", "options.objectives_before_victory", cohorts},
		{"", `"discipline":30`, "armies[0].discipline", cohorts},
		{`"objectives":[{"name":"Bridge"}]`, "", "objectives", []scenario.Rules{small}},
	} {
		for _, rules := range allRules {
			s := sample(t, rules, c.keys, c.army)
			if slices.Contains(c.users, rules) {
				filled(t, s)
			} else {
				key := c.path[strings.LastIndex(c.path, ".")+1:]
				want := fmt.Sprintf("%s: the %v rules cannot use %s; remove it, or set rules to %v", c.path, rules, key, c.users[0])
				assert.ErrorContains(t, mistakes(t, s), want)
			}
		}
	}
}

func TestAllMistakesComeAtOnce(t *testing.T) {
	s := sample(t, small, `"aggressor":"Lion","options":{"turns":-1},"objectives":[{}],"battlefield":{"terrain":["imbalanced-fire"]}`,
		`"troops":-1,"heroes":[{"rank":11,"honor":4.5},{}]`)
	s.Battlefield.Terrain[0].Ring, s.Armies[1].Composition = 0, 99
	var paths []string
	for _, problem := range mistakes(t, s) {
		paths = append(paths, problem.Path)
	}
	assert.ElementsMatch(t, []string{
		"aggressor", "options.turns", "objectives[0].name", "battlefield.terrain[0]",
		"armies[0].troops", "armies[0].heroes[0].rank", "armies[0].heroes[0].honor", "armies[1].composition",
	}, paths)
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		rules      scenario.Rules
		list, item string
		most       int
		want       string
	}{
		{fourth, `"armies":[{},{"heroes":[%s]}]`, `{"name":"n#"}`, 98, "armies: 101 heroes is past the limit of 100"},
		{fifth, `"armies":[{},{"leaders":[%s]}]`, `{"name":"n#"}`, 100, "armies: 101 leaders in one army is past the limit of 100"},
		{small, `"objectives":[%s]`, `{"name":"n#"}`, 100, "objectives: 101 objectives is past the limit of 100"},
		{small, `"battlefield":{"threats":[%s]}`, `{"name":"n#","tn":1}`, 100, "battlefield.threats: 101 threats is past the limit of 100"},
		{fourth, `"opportunities":[%s]`, `{"name":"n#"}`, 70, "opportunities: with the standard ones there are 101, past the limit of 100"},
		{fourth, `"foes":{%s}`, `"n#":{}`, 200 - len(army.Foes(hero.Fourth)), "foes: with the standard ones there are 201 foes, past the limit of 200"},
	} {
		with := func(count int) scenario.Scenario {
			items := make([]string, count)
			for i := range items {
				items[i] = strings.ReplaceAll(c.item, "#", fmt.Sprint(i))
			}
			return sample(t, c.rules, fmt.Sprintf(c.list, strings.Join(items, ",")), "")
		}
		filled(t, filled(t, with(c.most)))
		assert.EqualError(t, mistakes(t, with(c.most+1)), c.want)
	}
}

func TestFortificationsAreSceneryWithoutCohorts(t *testing.T) {
	const keep = `"battlefield":{"fortifications":[{"name":"Keep","held_by":"Kuon"}]}`
	for rules, want := range map[scenario.Rules]string{fourth: "garrison", hybrid4: "modifier", small: "only cohorts hold them"} {
		s := sample(t, rules, keep, "")
		assert.Len(t, filled(t, s).Battlefield.Fortifications, 1)
		assert.ErrorContains(t, scenario.Problems(s.Review().Warnings), want)
	}
}

func TestAnObjectivesTerrainIsCheckedAndCopied(t *testing.T) {
	s := sample(t, small, `"objectives":[{"name":"Ford","terrain":["dangerous","imbalanced-fire","dangerous"]}]`, "")
	assert.Len(t, filled(t, s).Objectives[0].Terrain, 2)
	changed := s.Clone()
	changed.Objectives[0].Terrain[1].Ring = 0
	assert.Equal(t, "objectives[0].terrain[1]", mistakes(t, changed)[0].Path)
	filled(t, s)
}
