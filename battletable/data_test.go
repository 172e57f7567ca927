package battletable_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	bt "github.com/l5rbattle/l5rbattle/battletable"
)

func roundTrip[T any](t require.TestingT, value T) string {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	var read T
	require.NoError(t, json.Unmarshal(text, &read))
	require.Equal(t, value, read)
	return string(text)
}

func TestJSONRoundTrips(t *testing.T) {
	assert.Contains(t, roundTrip(t, bt.Standard()), `{"up_to":3,"cells":["1w 0g","2w 0g","3w 1g","4w 1g","5w 1g duel","6w 3g opportunity"]}`)
	assert.Contains(t, roundTrip(t, bt.Opportunities()), `"tests":[{"rank":"-1","relative":true,"count":"3-6","ally":true}]`)
	assert.Equal(t, `["even","winning","losing"]`, roundTrip(t, []bt.Status{bt.Even, bt.Winning, bt.Losing}))
	assert.Equal(t, `["none","duel"]`, roundTrip(t, []bt.Encounter{bt.NoEncounter, bt.Duel}))
	assert.Equal(t, `["declined","ended"]`, roundTrip(t, []bt.Outcome{bt.Declined, bt.Ended}))
	assert.Equal(t, "losing unit home", words(bt.Losing, bt.Unit, bt.Home))
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(-999, 999)
		roundTrip(t, bt.Range{Low: n.Draw(t, "low"), High: n.Draw(t, "high")})
	})
}

func TestCellsAndRangesAsPeopleWriteThem(t *testing.T) {
	cell, span := bt.Cell{Encounter: bt.Duel}, bt.Range{}
	for _, text := range []string{"3w 1g", "3W1G", " 3 w 1 g None "} {
		require.NoError(t, cell.UnmarshalText([]byte(text)))
		assert.Equal(t, bt.Cell{WoundDice: 3, Glory: 1}, cell)
	}
	for text, want := range map[string]string{
		"": "is not a cell", "4w -2g": "is not a cell", "-4w 2g": "is not a cell", "1 0w 2g": "is not a cell", "4w 2g dual": `did you mean "duel"`,
	} {
		assert.ErrorContains(t, cell.UnmarshalText([]byte(text)), want, text)
		assert.Equal(t, bt.Cell{WoundDice: 3, Glory: 1}, cell, "a refused cell changes nothing")
	}
	for _, text := range []string{"2-4", "2 to 4", " +2 – 4 "} {
		require.NoError(t, span.UnmarshalText([]byte(text)))
		assert.Equal(t, bt.Range{Low: 2, High: 4}, span)
	}
	assert.EqualError(t, span.UnmarshalText([]byte("a few")), `"a few" is not a number or a range such as 2-4`)
}

func TestTableValidation(t *testing.T) {
	assert.NoError(t, bt.Standard().Validate())
	assert.NoError(t, bt.CoreBook().Validate())
	assert.EqualError(t, bt.Table{}.Validate(), "a table has from 1 to 100 rows, not 0")
	assert.EqualError(t, bt.Table{{UpTo: 0}, {UpTo: 5, Cells: [6]bt.Cell{2: {WoundDice: 11}, 5: {Glory: -1}}}, {UpTo: 5}}.Validate(),
		`[0].up_to: must be from 1 to 1000, not 0
[1].cells[2]: a cell has at most 10 dice of Wounds and 100 Glory, not "11w 0g"
[1].cells[5]: a cell has at most 10 dice of Wounds and 100 Glory, not "0w -1g"
[2].up_to: must be above the 5 of the row before`)
}

func TestOpportunityValidation(t *testing.T) {
	foes, starts := []string{"samurai", "ashigaru", "oni"}, []string{"Show Me Your Stance"}
	for _, o := range bt.Opportunities() {
		assert.NoError(t, o.Validate(foes, starts), o.Name)
	}
	for keys, want := range map[string]string{
		`"name":" ","offer":{}`:                          "name: needs a name\noffer.text: needs a name",
		`"fits":{"skill":"tactics"}`:                     "fits.skill: tactics is not a 4th edition skill",
		`"fits":{"from":"engaged","to":"reserves"}`:      "fits: no level lies from engaged to reserves; swap them",
		`"tests":[{"foe":"onni"}]`:                       `tests[0].foe: unknown foe "onni"; did you mean "oni"?`,
		`"tests":[{"foe":"Oni","rank":"2"}]`:             "tests[0]: give a foe or a rank, not both",
		`"tests":[{"rank":"-1"}]`:                        "tests[0].rank: is below 0; add relative: true to count from the hero's rank",
		`"tests":[{"count":"4-2"}]`:                      "tests[0].count: must rise, and lie from 0 to 250, not 4-2",
		`"tests":[{"tn":20}]`:                            "tests[0]: a fight has no tn, skill or trait; add kind: roll",
		`"tests":[{"name":"a"},{"name":"A"},{}]`:         "tests[1].name: two tests are named \"A\"\ntests[2].name: needs a name",
		`"tests":[` + strings.Repeat("{},", 20) + `{}]`:  "tests: is limited to 20 tests, not 21",
		`"evade":[{"kind":"roll"}]`:                      "evade[0]: a roll needs a trait\nevade[0]: a roll needs a tn",
		`"heavy":{"tests":[{"per_hero":11}]}`:            "heavy.tests[0].per_hero: must be from 0 to 10, not 11",
		`"success":{"glory":101},"refusal":{"own":-101}`: "success.glory: must be from -100 to 100, not 101\nrefusal.own: must be from -100 to 100, not -101",
		`"lasting":{"finish":{"starts":"Picnic"}}`:       `lasting.finish.starts: unknown opportunity "Picnic"; use one of: Show Me Your Stance`,
	} {
		o := bt.Opportunity{Name: "Ambush"}
		require.NoError(t, json.Unmarshal([]byte("{"+keys+"}"), &o))
		assert.EqualError(t, o.Validate(foes, starts), want)
	}
}

func TestRiskWithAFlatDieIsTheMeanOfItsTenCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		status, level := rapid.Make[bt.Status]().Draw(t, "status"), rapid.Make[bt.Engagement]().Draw(t, "level")
		table, bonus := bt.Standard()[:rapid.IntRange(0, 10).Draw(t, "rows")], rapid.IntRange(-20, 40).Draw(t, "bonus")
		wounds, glory, chance := 0.0, 0.0, map[bt.Encounter]float64{}
		for face := 1; face <= 10; face++ {
			cell := table.Read(status, level, face+bonus)
			wounds, glory = wounds+.55*float64(cell.WoundDice), glory+.1*float64(cell.Glory)
			chance[cell.Encounter] += .1
		}
		r := table.Risk(status, level, bonus, bt.Dice{FlatDie: true, FlatWounds: true})
		assert.InDeltaSlice(t, []float64{wounds, glory, chance[bt.Duel], chance[bt.HeroicOpportunity]},
			[]float64{r.Wounds, r.Glory, r.Duel, r.Opportunity}, 1e-10)
	})
}

func TestOneArmyWinsExactlyWhenTheOtherLoses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.IntRange(-50, 200).Draw(t, "a"), rapid.IntRange(-50, 200).Draw(t, "b")
		assert.Equal(t, bt.Contest(a, b) == bt.Winning, bt.Contest(b, a) == bt.Losing)
	})
}

func TestOddDataNeverPanics(t *testing.T) {
	anyOpportunity, anyTable := rapid.Make[bt.Opportunity](), rapid.Make[bt.Table]()
	rapid.Check(t, func(t *rapid.T) {
		o, table, n := anyOpportunity.Draw(t, "opportunity"), anyTable.Draw(t, "table"), rapid.Int().Draw(t, "n")
		s := bt.Situation{Level: bt.Engagement(n)}
		assert.NotPanics(t, func() {
			_, _ = o.Validate(nil, nil), table.Validate()
			o.Fits.Allows(&s)
			o.Play(&s, &script{pass: n%2 == 0})
			table.Read(bt.Status(n), s.Level, n)
			table.Risk(bt.Status(n), s.Level, n, bt.Dice{})
		})
		for _, test := range o.Tests {
			foes := test.Foes(n)
			assert.True(t, foes.Low >= 1 && foes.High <= bt.MaxFoes, "%v foes", foes)
		}
	})
}
