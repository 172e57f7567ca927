package protocol_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var answer, auto, undo, view = object{"op": "answer"}, object{"op": "auto"}, object{"op": "undo"}, object{"op": "view"}

func TestEveryRuleSetPlaysFromWhatItOffers(t *testing.T) {
	for _, rules := range ruleSets() {
		t.Run(rules, func(t *testing.T) {
			c, random := start(t, rules), rand.New(rand.NewPCG(1, 2))
			for q := c.last.Question; q != nil; q = c.last.Question {
				require.Equal(t, c.last.ID, q.ID)
				require.NotContains(t, []string{q.Text, q.Legal, q.Options[0].Name}, "")
				option := q.Options[random.IntN(len(q.Options))]
				offers := []object{option.Answer, {"line": option.Word}, q.Suggestion.Answer}
				if q.Shape == "roll" || q.Shape == "number" {
					offers = append(offers, object{"number": *q.Min})
				}
				if c.do(answer, offers[random.IntN(len(offers))]); random.IntN(10) == 0 {
					require.Equal(t, q.Text, c.do(undo).Question.Text)
				}
			}
			require.True(t, c.last.Result.Over)
			assert.Equal(t, c.last.Result.Events, c.events, "events_from keeps a client in step")
			assert.Equal(t, "over", c.try(answer).Error.Code)
		})
	}
}

func TestUndoRetractsEvents(t *testing.T) {
	c := start(t, ford)
	before := c.events
	require.Greater(t, len(c.do(auto, object{"until": "end"}).Result.Events), len(before))
	r := c.do(undo)
	assert.Equal(t, len(before), r.EventsFrom)
	assert.Empty(t, r.Events)

	c.do(answer)
	c.do(answer)
	c.do(undo, object{"restart": true})
	assert.Equal(t, before, c.events)
}

func TestAnOldIDIsStaleEvenAfterUndo(t *testing.T) {
	c := start(t, ford)
	first := c.last.ID
	c.do(answer)
	c.do(undo)
	for _, request := range []object{answer, auto, undo, {"op": "adjust", "line": "note x"}} {
		assert.Equal(t, "stale", c.try(request, object{"id": first}).Error.Code, request)
	}
}

func TestAnIDFromAnEarlierBattleIsStale(t *testing.T) {
	c := start(t, ford)
	require.Equal(t, 1, c.last.ID)
	early := object{"op": "load", "save": c.save()}
	require.Equal(t, 2, c.do(answer).ID)
	late := object{"op": "load", "save": c.save()}
	again := object{"op": "start", "scenario": ford}
	for _, opening := range []object{again, early, late, again, again} {
		before := c.last.ID
		require.Equal(t, before+1, c.do(opening).ID)
		assert.Equal(t, c.last.ID, c.last.Question.ID)
		for id := 1; id <= before; id++ {
			assert.Equal(t, "stale", c.try(answer, object{"id": id}).Error.Code)
		}
		require.False(t, c.try(object{"op": "start", "scenario": "["}).OK)
		c.do(answer)
	}
	assert.Equal(t, 2, connect(t).do(late).ID, "the first battle keeps its own")
}

func TestStartGivesTheScenariosWarnings(t *testing.T) {
	odd := strings.Replace(ford, "name: Ayame,", "name: Ayame, advantages: [tactican],", 1)
	c := start(t, odd)
	require.NotEmpty(t, c.last.Warnings)
	assert.Equal(t, c.try(object{"op": "check", "scenario": odd}).Warnings, c.last.Warnings)
	assert.NotContains(t, c.do(view).text, `"warnings"`)
	assert.NotContains(t, start(t, "fourth").last.text, `"warnings"`)
}

func TestPaceAnswersTheRoutine(t *testing.T) {
	c := start(t, ford)
	for c.last.Question != nil {
		require.Equal(t, "choice", c.last.Question.Shape)
		c.do(answer, object{"pace": "decisions", "choice": "reserves"})
	}
	assert.Equal(t, "choice", c.do(undo, object{"pace": "decisions"}).Question.Shape)
}

func TestTypedDiceLightTheTable(t *testing.T) {
	c := start(t, ford)
	// Losing and Engaged is the fifth column; 9 + Water 2 + Battle 3 is in the fifth row.
	for _, line := range []string{"engaged", "5", "20", "9"} {
		c.do(answer, object{"line": line})
	}
	var state struct {
		HarmName string `json:"harm_name"`
		Gauges   [2][]object
		Table    struct {
			Lit      [2]int
			Headings []struct {
				Status string
				Levels []string
			}
			Rows []struct {
				Totals string
				Cells  []object
			}
		}
	}
	require.NoError(t, json.Unmarshal(c.last.State, &state))
	table := state.Table
	assert.Equal(t, [2]int{4, 4}, table.Lit)
	assert.Equal(t, []string{"13–15", "Losing", "Engaged", "Wounds"}, []string{table.Rows[4].Totals, table.Headings[2].Status, table.Headings[2].Levels[4], state.HarmName})
	assert.Subset(t, table.Rows[4].Cells[4], object{"wound_dice": 3.0, "glory": 1.0, "encounter": "none"})
	assert.Equal(t, []object{{"name": "Winning turns", "value": 1.0, "of": 3.0}}, state.Gauges[1])
	read := slices.IndexFunc(c.events, func(e told) bool { return e.Type == "table-read" })
	why := c.do(object{"op": "why", "event": read}).Why
	require.Len(t, why, 2, "the event, and then its rule")
	assert.Equal(t, c.events[read].Text, why[0])
}

func TestAFightTakesItsTemperament(t *testing.T) {
	play := func(fight object) []told {
		c := start(t, strings.NewReplacer(", skip_encounters: true", "", "earth: 5", "earth: 5, void: 5").Replace(ford))
		c.do(object{"op": "adjust", "line": "modifier Ayame +20"})
		for _, line := range []string{"heavily-engaged", "10", "10", "3"} { // a duel, at 28 in an even battle
			c.do(answer, object{"line": line})
		}
		for q := c.last.Question; q.Shape != "fight"; q = c.last.Question {
			c.do(answer, q.Options[len(q.Options)-1].Answer) // blades drawn, and not iaijutsu
		}
		return c.do(answer, fight).Events
	}
	cautious := play(object{"temperament": "cautious"})
	assert.Equal(t, play(object{"line": "cautious"}), cautious)
	assert.NotEqual(t, play(object{"temperament": "bold"}), cautious)
}

func TestASaveLoadsAsAnObjectOrAsText(t *testing.T) {
	c := start(t, ford)
	c.do(auto, object{"until": "turn"})
	for _, asText := range []bool{false, true} {
		save := c.do(object{"op": "save", "text": asText}).Save
		assert.Equal(t, asText, save[0] == '"')
		assert.Equal(t, c.do(view).text, connect(t).do(object{"op": "load", "save": save}).text)
	}
}

func TestForecastLeavesTheBattleAlone(t *testing.T) {
	c, request := start(t, ford), object{"op": "forecast", "runs": 50, "seed": "1"}
	before, f := c.save(), c.do(request).Forecast
	assert.InDelta(t, 50, f.Runs*(f.Win+f.Draw+f.Loss), 1e-9)
	assert.Len(t, c.do(request, object{"compare": true}).Comparison, len(c.last.Question.Options))
	assert.Equal(t, before, c.save())
}
