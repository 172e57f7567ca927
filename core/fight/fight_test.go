package fight_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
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

func TestWords(t *testing.T) {
	assert.Equal(t, `["melee","round","duel","clash"]`, roundTrip(t, []fight.Kind{fight.Melee, fight.Round, fight.Duel, fight.Clash}))
	assert.Equal(t, `["steady","cautious","bold"]`, roundTrip(t, []fight.Temperament{fight.Steady, fight.Cautious, fight.Bold}))
	assert.Equal(t, `["nobody","heroes","foes"]`, roundTrip(t, []fight.Side{fight.Nobody, fight.Heroes, fight.Foes}))
	assert.Equal(t, "clash bold foes", fmt.Sprint(fight.Clash, fight.Bold, fight.Foes))
}

func TestAReportThatCouldNotBeSavedIsRefused(t *testing.T) {
	f := duel(hero.Fifth)
	assert.EqualError(t, f.Check(nil), "a fight needs a report of how it went")
	assert.EqualError(t, f.Check(&fight.Report{Winner: 3, Foes: []fight.Toll{{Criticals: []fight.Critical{{Ring: 6}}}}, Blows: []fight.Blow{{Target: "\xff"}}}),
		"winner: 3 is not a known side\noni: ring: 6 is not a known ring\nblows.target: is not valid UTF-8 text")
	assert.ErrorContains(t, f.Check(&fight.Report{Blows: []fight.Blow{{Bonus: fight.Bonus{Kept: 1e6}}}}), "blows: ")
}

func TestACloneSharesNothingAndEqualsItsSave(t *testing.T) {
	toll := rapid.Custom(func(t *rapid.T) fight.Toll {
		return fight.Toll{Harm: rapid.Int().Draw(t, "harm"), Criticals: make([]fight.Critical, rapid.IntRange(0, 2).Draw(t, "criticals"))}
	})
	blow := rapid.Map(rapid.Make[fight.Blow](), func(b fight.Blow) fight.Blow {
		b.Bonus = fight.Bonus{Rolled: b.Bonus.Rolled % 100, Kept: b.Bonus.Kept % 100, Points: b.Bonus.Points % 1000}
		b.With, b.Used = slices.Repeat([]ability.Credit{{Name: "Luck", Stat: ability.Retry}}, len(b.With)), nil
		if b.Hit {
			b.Used = &ability.Used{Changes: make([]ability.Change, 1), Boons: []ability.Boon{{Gives: ability.Prone.Only()}}}
		}
		return b
	})
	tolls, blows := rapid.SliceOfN(toll, 0, 3), rapid.SliceOfN(blow, 0, 3)
	rapid.Check(t, func(t *rapid.T) {
		report := fight.Report{Winner: fight.Foes, Terrain: true, Heroes: tolls.Draw(t, "heroes"), Foes: tolls.Draw(t, "foes"), Blows: blows.Draw(t, "blows")}
		clone := report.Clone()
		saved := roundTrip(t, clone)
		for _, side := range [][]fight.Toll{clone.Heroes, clone.Foes} {
			for i := range side {
				side[i].Harm++
				for j := range side[i].Criticals {
					side[i].Criticals[j].Severity++
				}
			}
		}
		for i, blow := range clone.Blows {
			if clone.Blows[i].Roll++; blow.Critical != nil {
				*blow.Critical++
			}
			for j := range blow.With {
				blow.With[j].Name = "another"
			}
			if blow.Used != nil {
				blow.Used.Changes[0].Amount++
				blow.Used.Boons[0].Left++
			}
		}
		original, err := json.Marshal(report)
		require.NoError(t, err)
		assert.Equal(t, saved, string(original))
	})
}
