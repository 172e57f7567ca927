package event

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

// fill sets everything in v to a legal value other than zero, so that a field
// which JSON drops is noticed.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(2)
	case reflect.Uint8, reflect.Uint64:
		v.SetUint(1)
	case reflect.String:
		v.SetString("Hida Ō-Ushi")
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				fill(v.Field(i))
			}
		}
		switch v.Type().Name() {
		case "Terrain":
			v.FieldByName("Ring").SetZero() // few kinds have one
		case "Cause":
			v.Set(reflect.ValueOf(Named("Overwhelm")))
		}
	}
}

func TestEveryTypeSurvivesJSON(t *testing.T) {
	var names []string
	for _, empty := range types {
		full := reflect.New(reflect.TypeOf(empty)).Elem()
		fill(full)
		for _, e := range []Event{{Data: empty}, {Data: full.Interface().(Data), Secret: true, Text: "It happened."}} {
			text, err := json.Marshal(e)
			require.NoError(t, err)
			var read Event
			require.NoError(t, json.Unmarshal(text, &read), "%s", text)
			assert.Equal(t, e, read)
		}
		names = append(names, Event{Data: empty}.Type())
	}
	assert.Subset(t, names, []string{
		"began", "mustered", "turn-began", "ended", "adjusted", "noted", "appointed", "ordered", "chose", "rolled", "checked", "fought",
		"harmed", "rewarded", "deployed", "contested", "table-read", "opportunity", "modified", "acted", "wave", "gained", "prevented",
		"tallied", "objective", "pooled", "shared", "used",
	}, "saves hold these names")
}

func TestACauseIsSavedAsItsWords(t *testing.T) {
	for words, cause := range map[string]Cause{
		"": {}, "the Battle Table": From(TheTable), "the turn's toil": From(Toil), "the battlefield": From(Battlefield),
		"the GM": From(TheGM), "Battle Glory": From(BattleGlory), "seize-victory": {Objective: army.SeizeVictory}, "the gm": Named("the gm"),
	} {
		text, err := cause.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, words, string(text))
		read := Named("stale")
		require.NoError(t, read.UnmarshalText(text))
		assert.Equal(t, cause, read)
	}
}

func TestAnUnknownTypeIsKeptAsItWas(t *testing.T) {
	const saved = `{"type":"omen","secret":true,"text":"A crow lands.","data":{"birds":[1,2]}}`
	var e Event
	require.NoError(t, json.Unmarshal([]byte(saved), &e))
	assert.Equal(t, Event{Data: Unknown{Type: "omen", JSON: []byte(`{"birds":[1,2]}`)}, Secret: true, Text: "A crow lands."}, e)
	text, err := json.Marshal(e)
	require.NoError(t, err)
	assert.Equal(t, saved, string(text))
	assert.Empty(t, Event{}.Type())
}

func TestBrokenEventsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`[]`: "cannot unmarshal array", `{"type":"noted"}`: `in a "noted" event`,
		`{"type":"ended","data":{"reason":"roat"}}`: `in a "ended" event: unknown reason "roat"; did you mean "rout"?`,
	} {
		assert.ErrorContains(t, json.Unmarshal([]byte(text), new(Event)), want)
	}
}

func TestWordsLineUpWithTheirValues(t *testing.T) {
	assert.Equal(t, "winning-turns morale seize-victory gm advantage panic", fmt.Sprint(WinningTurns, MoraleBroke, SeizedVictory, GMsWord, Advantage, Panic))
}
