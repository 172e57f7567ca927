package battlefile

import (
	"cmp"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Bounds on the work of one file, since aliases can make a small one vast.
const (
	mostValues   = 200_000
	mostText     = 2 * MaxScenario
	mostProblems = 500
)

// otherSpellings are keys that mean another.
var otherSpellings = map[string]string{
	"armour": "armor", "honour": "honor", "favours": "favors", "general": "commander",
	"armourreducestablewounds": "armorreducestablewounds", "armourtn": "armortn", "$schema": "",
}

// neverZero has the numbers for which a Go literal's 0 means the default. In a file a
// 0 that was written out would be a mistake passed over.
var neverZero = map[string]bool{
	"Options.turns": true, "Options.wound_multiplier": true, "Character.rank": true, "Character.attacks": true, "Army.morale": true,
	"Army.strength": true, "Army.discipline": true, "Objective.advantage": true, "Objective.enemy_advantage": true,
}

// A reader fills a Go value from a YAML node, by its JSON keys. Unlike a decoder it
// goes on after a mistake, and remembers where everything was.
type reader struct {
	places   map[string]*yaml.Node
	refused  map[string]bool
	keys     map[reflect.Type][]structKey
	problems scenario.Problems
	values   int
	text     int
}

func (r *reader) spent() bool {
	return r.values > mostValues || r.text > mostText || len(r.problems) >= mostProblems
}

func (r *reader) refuse(at *yaml.Node, path, format string, args ...any) {
	r.refused[path] = true
	r.problems = append(r.problems, scenario.Problem{Path: path, Message: fmt.Sprintf(format, args...), Line: at.Line, Column: at.Column})
}

// refuseValue leaves a stand-in for a number, so that it is not also reported missing.
func (r *reader) refuseValue(at *yaml.Node, v reflect.Value, path, message string) {
	if r.refuse(at, path, "%s", message); v.Kind() == reflect.Int {
		v.SetInt(1)
	}
}

// visit counts a node against the limit, and returns what it stands for, or nil.
func (r *reader) visit(node *yaml.Node, path string) *yaml.Node {
	if r.spent() {
		return nil
	}
	meant := cmp.Or(node.Alias, node)
	if r.values, r.text = r.values+1, r.text+len(meant.Value); r.spent() {
		r.refuse(node, path, "with its aliases written out, the scenario is past the limit of %d values or 2 MiB", mostValues)
		return nil
	}
	return meant
}

func (r *reader) read(node *yaml.Node, v reflect.Value, path string) {
	if node = r.visit(node, path); node == nil || node.ShortTag() == "!!null" {
		return
	}
	if r.places[path] = node; v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	_, word := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch kind := v.Kind(); {
	case word || kind < reflect.Array || kind == reflect.String:
		if node.Kind != yaml.ScalarNode {
			r.refuseValue(node, v, path, "needs a single word or number here, not a list or keys")
		} else if err := readScalar(strings.TrimSpace(node.Value), v); err != nil {
			r.refuseValue(node, v, path, err.Error())
		}
	case kind == reflect.Slice || kind == reflect.Array:
		r.readList(node, v, path)
	case node.Kind == yaml.MappingNode:
		r.readKeys(node, v, path, map[string]bool{}, 0)
	case node.Kind == yaml.ScalarNode && kind == reflect.Struct && v.FieldByName("Name").IsValid():
		v.FieldByName("Name").SetString(strings.TrimSpace(node.Value))
	default:
		r.refuse(node, path, `needs keys here, each written as "key: value"`)
	}
}

func readScalar(text string, v reflect.Value) error {
	if word, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return word.UnmarshalText([]byte(strings.TrimSuffix(text, ".0"))) // some words are numbers
	}
	switch number, err := strconv.ParseFloat(text, 64); v.Kind() {
	case reflect.Int:
		if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 || strings.HasSuffix(text, ".000") {
			return fmt.Errorf("needs a whole number in plain digits, not %.40q", text)
		}
		v.SetInt(int64(number))
	case reflect.Float64:
		if v.SetFloat(number); err != nil {
			return fmt.Errorf("needs a number such as 4.5 or 45, not %.40q", text)
		}
	case reflect.Bool:
		truth, known := map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}[strings.ToLower(text)]
		if v.SetBool(truth); !known {
			return fmt.Errorf("needs true or false, not %.40q", text)
		}
	default:
		v.SetString(text)
	}
	return nil
}

func (r *reader) readList(node *yaml.Node, v reflect.Value, path string) {
	items := node.Content
	if node.Kind != yaml.SequenceNode { // one thing is a list of one
		items = []*yaml.Node{node}
	}
	switch {
	case node.Kind == yaml.ScalarNode && strings.Contains(node.Value, ","):
		r.refuse(node, path, "put a list in square brackets, as in [%.60s]", node.Value)
		return
	case len(items) > 10*scenario.MaxListed:
		r.refuse(node, path, "a list of %d is past the limit of %d", len(items), scenario.MaxListed)
		return
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	case len(items) != v.Len():
		r.refuse(node, path, "needs a list of %d, not %d", v.Len(), len(items))
		return
	}
	for i, item := range items {
		// A blank would otherwise be read as the first word of its kind.
		at := fault.At(path, i)
		if r.read(item, v.Index(i), at); r.places[at] == nil && !r.spent() {
			r.refuse(item, at, "is blank; fill it in, or remove it from the list")
		}
	}
}

// readKeys reads a mapping into a struct or a map. What it merges with << gives way
// to its own keys.
func (r *reader) readKeys(node *yaml.Node, v reflect.Value, path string, given map[string]bool, merges int) {
	var merged []*yaml.Node
	own := map[string]bool{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, value := r.visit(node.Content[i], path), node.Content[i+1]
		if key == nil {
			return
		} else if key.ShortTag() == "!!merge" && value.Kind == yaml.SequenceNode {
			merged = append(merged, value.Content...)
		} else if key.ShortTag() == "!!merge" {
			merged = append(merged, value)
		} else if name, set, err := r.slot(v, key.Value); err != nil {
			r.problems = append(r.problems, scenario.Problem{Path: path, Message: err.Error(), Line: key.Line, Column: key.Column})
		} else if at := strings.TrimPrefix(path+"."+name, "."); own[name] {
			r.refuse(key, at, "is given twice")
		} else if own[name] = true; !given[name] && set != nil {
			given[name] = true
			if set(value, at); value.Kind != yaml.ScalarNode && r.places[at] != nil {
				r.places[at] = key
			}
		}
	}
	for _, other := range merged {
		if other = r.visit(other, path); other != nil && (other.Kind != yaml.MappingNode || merges > 20) {
			r.refuse(other, path, "<< needs another set of keys to merge")
			return
		} else if other != nil {
			r.readKeys(other, v, path, given, merges+1)
		}
	}
}

// slot returns a key as we spell it, and a function that reads its value into v.
func (r *reader) slot(v reflect.Value, typed string) (string, func(*yaml.Node, string), error) {
	if v.Kind() == reflect.Map {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		err := readScalar(strings.TrimSpace(typed), key)
		return fmt.Sprint(key), func(node *yaml.Node, path string) {
			if r.read(node, value, path); v.IsNil() {
				v.Set(reflect.MakeMap(v.Type()))
			}
			if r.places[path] != nil {
				v.SetMapIndex(key, value)
			}
		}, err
	}
	folded := enum.Fold(typed)
	other, respelled := otherSpellings[folded]
	var names []string
	for _, k := range r.keysOf(v.Type()) {
		if k.folded == folded || k.folded == other {
			return k.name, func(node *yaml.Node, path string) {
				value := v.FieldByIndex(k.Index)
				if r.read(node, value, path); k.neverZero && r.places[path] != nil && !r.refused[path] && value.IsZero() {
					r.refuseValue(node, value, path, "cannot be 0; leave it out for the default")
				}
			}, nil
		}
		names = append(names, k.name)
	}
	if respelled && other == "" {
		return typed, nil, nil
	}
	return "", nil, enum.Unknown("key", typed, names)
}

func (r *reader) keysOf(t reflect.Type) []structKey {
	if r.keys[t] == nil {
		r.keys[t] = keys(t)
	}
	return r.keys[t]
}

type structKey struct {
	reflect.StructField
	name, folded string
	neverZero    bool
}

// keys lists a struct's JSON keys, those of embedded structs included.
func keys(t reflect.Type) (list []structKey) {
	for _, field := range reflect.VisibleFields(t) {
		holder := t
		if len(field.Index) > 1 {
			holder = t.FieldByIndex(field.Index[:len(field.Index)-1]).Type
		}
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			list = append(list, structKey{field, name, enum.Fold(name), neverZero[holder.Name()+"."+name]})
		}
	}
	return list
}
