package army_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

func roundTrip[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	var read T
	require.NoError(t, json.Unmarshal(text, &read))
	assert.Equal(t, value, read)
	return string(text)
}

func TestJSONRoundTrips(t *testing.T) {
	assert.JSONEq(t, `{"composition":"horde","strength":65,"discipline":40}`, roundTrip(t, army.New(army.Horde)))
	assert.Equal(t, `["assault","challenge","rally","reinforce"]`,
		roundTrip(t, []army.Action{army.Assault, army.Challenge, army.Rally, army.Reinforce}))
	assert.Equal(t, `["cavalry","infantry","archers","siege","mystics"]`,
		roundTrip(t, []army.Cohort{army.Cavalry, army.Infantry, army.Archers, army.Siege, army.Mystics}))
	assert.Equal(t, `["woods","outpost","fortress","castle"]`,
		roundTrip(t, []army.Fortification{army.Woods, army.Outpost, army.Fortress, army.Castle}))
	assert.Equal(t, `["capture-a-position","cut-off-the-head","draw-them-in","grind-them-down","seize-victory"]`,
		roundTrip(t, []army.Objective{army.CaptureAPosition, army.CutOffTheHead, army.DrawThemIn, army.GrindThemDown, army.SeizeVictory}))
	roundTrip(t, army.Foes(hero.Fourth))
	roundTrip(t, army.Foes(hero.Fifth))
	assert.ErrorContains(t, json.Unmarshal([]byte(`"calvary"`), new(army.Cohort)), `did you mean "cavalry"?`)
}

func TestShelterSparesAtMost4CasualtiesAndHealsNone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		attrition, doubled := rapid.IntRange(-10, 100).Draw(t, "attrition"), rapid.Bool().Draw(t, "doubled")
		open := army.Casualties(attrition, doubled, army.OpenGround)
		sheltered := army.Casualties(attrition, doubled, rapid.Make[army.Fortification]().Draw(t, "shelter"))
		assert.True(t, sheltered >= max(open-4, 0) && sheltered <= open, "%d in shelter, %d in the open", sheltered, open)
	})
}

func TestOddNumbersNeverPanic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, word := rapid.Int().Draw(t, "n"), rapid.Uint8().Draw(t, "word")
		a, sheet := army.New(army.Composition(word)), &hero.Sheet{Focus: n, Vigilance: n}
		assert.Positive(t, a.Composition.Morale())
		assert.Positive(t, army.Objective(word).Difficulty(sheet, &hero.Condition{}, n, army.Fortification(n)))
		assert.NotPanics(t, func() {
			army.Leader{Sheet: sheet, Cohort: army.Cohort(n), Army: a.Composition}.Act(army.Action(word), dice.Outcome{Passed: true, Bonus: n})
		})
	})
}
