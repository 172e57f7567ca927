package battlefile

import (
	"reflect"
	"strings"
	"sync"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// otherSpellings are keys that mean another.
var otherSpellings = map[string]string{
	"armour": "armor", "honour": "honor", "favours": "favors", "general": "commander",
	"armourreducestablewounds": "armorreducestablewounds", "armourtn": "armortn",
}

// neverZero has the numbers for which a Go literal's 0 means the default. In a file a
// 0 that was written out would be a mistake passed over.
var neverZero = map[string]bool{
	"Options.turns": true, "Options.wound_multiplier": true, "Character.rank": true, "Character.attacks": true,
	"Army.morale": true, "Army.strength": true, "Army.discipline": true,
	"Objective.advantage": true, "Objective.enemy_advantage": true,
}

type structKey struct {
	reflect.StructField
	name, folded string
	// id has the struct that declares it too, as in "Character.rank".
	id string
}

// listsNames reports whether the key is one of a character's lists of free text.
func (k structKey) listsNames() bool {
	return strings.HasPrefix(k.id, "Character.") && k.Type == reflect.TypeFor[[]string]()
}

// keys lists a struct's JSON keys, those of embedded structs included.
func keys(t reflect.Type) (list []structKey) {
	for _, field := range reflect.VisibleFields(t) {
		holder := t
		if len(field.Index) > 1 {
			holder = t.FieldByIndex(field.Index[:len(field.Index)-1]).Type
		}
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			list = append(list, structKey{field, name, enum.Fold(name), holder.Name() + "." + name})
		}
	}
	return list
}

// scenarioKeys has the keys of every struct within a scenario.
var scenarioKeys = sync.OnceValue(func() map[reflect.Type][]structKey {
	all := map[reflect.Type][]structKey{}
	var gather func(reflect.Type)
	gather = func(t reflect.Type) {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			gather(t.Elem())
		case reflect.Struct:
			if all[t] != nil {
				return
			}
			all[t] = keys(t)
			for _, key := range all[t] {
				gather(key.Type)
			}
		}
	}
	gather(reflect.TypeFor[scenario.Scenario]())
	return all
})

// foldKey folds a key, and spells it our way.
func foldKey(typed string) string {
	folded := enum.Fold(typed)
	if ours, ok := otherSpellings[folded]; ok {
		return ours
	}
	return folded
}

// isKey reports whether typed is a key anywhere in a scenario.
func isKey(typed string) bool {
	folded := foldKey(typed)
	for _, list := range scenarioKeys() {
		for _, key := range list {
			if key.folded == folded {
				return true
			}
		}
	}
	return false
}
