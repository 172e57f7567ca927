package save_test

import (
	"encoding"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/save"
)

var update = flag.Bool("update", false, "rewrite the list of keys")

// keys lists the JSON keys of each struct that a type reaches, short of any that spells itself.
func keys(t reflect.Type, found map[string]string) {
	spellsItself := t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
	switch kind := t.Kind(); {
	case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
		keys(t.Elem(), found)
	case kind == reflect.Struct && !spellsItself && found[t.String()] == "":
		var line []string
		for _, field := range reflect.VisibleFields(t) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.IsExported() && !field.Anonymous {
				line = append(line, key)
				defer keys(field.Type, found)
			}
		}
		found[t.String()] = t.String() + ": " + strings.Join(line, " ") + "\n"
	}
}

// A key that goes, or changes its name, needs a migration. One that is added to a released
// version needs a new version, since earlier releases refuse keys that they do not know.
func TestTheFormatsKeysAreAsListed(t *testing.T) {
	const path = "testdata/keys.txt"
	found := map[string]string{}
	keys(reflect.TypeFor[save.Record](), found)
	got := strings.Join(slices.Sorted(maps.Values(found)), "")
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(got), 0o666))
	}
	want, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(want), got)
}

// leaves calls visit with each number, flag and text under v, giving every list an item.
func leaves(path string, v reflect.Value, visit func(string, reflect.Value)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				leaves(path+"."+field.Name, value, visit)
			}
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fallthrough
	case reflect.Array:
		leaves(path, v.Index(0), visit)
	case reflect.Pointer: // a sheet or a recruit, which is not copied
	default:
		visit(path, v)
	}
}

func TestOnlyWhatLastsATurnIsLeftOutOfASave(t *testing.T) {
	var state engine.State
	var unsaved []string
	leaves("", reflect.ValueOf(&state).Elem(), func(path string, v reflect.Value) {
		before := save.Write(&state)
		switch {
		case v.CanInt():
			v.SetInt(v.Int() + 1)
		case v.CanUint():
			v.SetUint(v.Uint() + 1)
		case v.Kind() == reflect.Bool:
			v.SetBool(true)
		default:
			v.SetString("changed")
		}
		lastsATurn := slices.ContainsFunc([]string{".ThisTurn.", ".Acting.", ".Declared", ".Preventions."}, func(part string) bool {
			return strings.Contains(path, part)
		})
		if reflect.DeepEqual(before, save.Write(&state)) && !lastsATurn {
			unsaved = append(unsaved, path)
		}
	})
	// These share a key with a field that was set first, and no battle has both.
	assert.Equal(t, []string{
		".Armies.Plan.Head", ".Modifiers.For.Army", ".Modifiers.For.Unit.Person", ".TableState.Running.Unit.Person", ".TableState.Taken.Unit.Person",
	}, unsaved)
}
