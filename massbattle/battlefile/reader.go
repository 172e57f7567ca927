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
	mostMerges   = 20
	mostEntries  = 10 * scenario.MaxListed
)

// A reader fills a Go value from a YAML node, by its JSON keys. Unlike a decoder it
// goes on after a mistake, and remembers where everything was.
type reader struct {
	source   source
	places   map[string]*yaml.Node
	refused  map[string]bool
	problems scenario.Problems
	// words has the paths of the enums that were written out.
	words map[string]bool
	// standings lists the paths of each Honor and Glory, for when the edition is known.
	standings []string
	groups    []groupRank
	// later has what waits for the other keys of the mappings now being read.
	later []func()
	// garbled reports a slip in a name, after which nothing that refers to one can be judged.
	garbled      bool
	values, text int
}

func (r *reader) spent() bool {
	return r.values > mostValues || r.text > mostText || len(r.problems) >= mostProblems
}

func (r *reader) refuse(at *yaml.Node, path, format string, args ...any) {
	r.refused[path] = true
	message := fault.Fault{Path: path, Message: fmt.Sprintf(format, args...)}.Sentence()
	r.problems = append(r.problems, scenario.Problem{Path: path, Message: message, Line: at.Line, Column: at.Column})
}

// refuseValue leaves a stand-in for a number, so that it is not also reported missing.
func (r *reader) refuseValue(at *yaml.Node, v reflect.Value, path, message string) {
	if !r.refuseSlip(at, path) {
		r.refuse(at, path, "%s", message)
	}
	if v.Kind() == reflect.Int {
		v.SetInt(1)
	}
}

// visit counts a node against the limit, and returns what it stands for, or nil.
func (r *reader) visit(node *yaml.Node, path string) *yaml.Node {
	if r.spent() {
		return nil
	}
	meant := cmp.Or(node.Alias, node)
	r.values++
	r.text += len(meant.Value)
	if r.spent() {
		r.refuse(node, path,
			"with its aliases written out, the scenario is past the limit of %d values or 2 MiB", mostValues)
		return nil
	}
	return meant
}

func (r *reader) read(node *yaml.Node, v reflect.Value, path string) {
	node = r.visit(node, path)
	if node == nil || node.ShortTag() == "!!null" {
		return
	}
	r.places[path] = node
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	switch kind := v.Kind(); {
	case isWord(v) || kind < reflect.Array || kind == reflect.String:
		r.readValue(node, v, path)
	case kind == reflect.Slice || kind == reflect.Array:
		r.readList(node, v, path)
	case node.Kind == yaml.MappingNode:
		outer := r.later
		r.later = nil
		r.readKeys(node, v, path, map[string]bool{}, 0)
		for _, finish := range r.later {
			finish()
		}
		r.later = outer
	case node.Kind == yaml.ScalarNode && kind == reflect.Struct && v.FieldByName("Name").IsValid():
		v.FieldByName("Name").SetString(strings.TrimSpace(node.Value))
		r.checkName(node, v.Type(), path, true)
	default:
		r.refuseValue(node, v, path, cmp.Or(keyWithNoColon(node.Value), `needs keys, each written as "key: value"`))
	}
}

func isWord(v reflect.Value) bool {
	_, ok := v.Addr().Interface().(encoding.TextUnmarshaler)
	return ok
}

func (r *reader) readValue(node *yaml.Node, v reflect.Value, path string) {
	if node.Kind != yaml.ScalarNode {
		r.refuseValue(node, v, path, "needs a single word or number, not a list or keys")
		return
	}
	if err := readScalar(strings.TrimSpace(node.Value), v); err != nil {
		r.refuseValue(node, v, path, err.Error())
	} else if isWord(v) {
		r.words[path] = true
	}
}

func readScalar(text string, v reflect.Value) error {
	if word, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return word.UnmarshalText([]byte(strings.TrimSuffix(text, ".0"))) // some words are numbers
	}
	switch number, err := strconv.ParseFloat(text, 64); v.Kind() {
	case reflect.Int:
		whole := err == nil && number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32
		if !whole || strings.HasSuffix(text, ".000") {
			return fmt.Errorf("needs a whole number in plain digits, not %.40q", text)
		}
		v.SetInt(int64(number))
	case reflect.Float64:
		if err != nil {
			return fmt.Errorf("needs a number such as 4.5 or 45, not %.40q", text)
		}
		v.SetFloat(number)
	case reflect.Bool:
		switch strings.ToLower(text) {
		case "true", "yes", "on":
			v.SetBool(true)
		case "false", "no", "off":
			v.SetBool(false)
		default:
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
		r.refuseValue(node, v, path, fmt.Sprintf("is a list, so put it in square brackets, as in [%.60s]", node.Value))
		return
	case len(items) > mostEntries:
		r.refuse(node, path, "has %d entries, past the limit of %d", len(items), scenario.MaxListed)
		return
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	case len(items) != v.Len():
		r.refuse(node, path, "needs a list of %d, not %d", v.Len(), len(items))
		return
	}
	for i, item := range items {
		at := fault.At(path, i)
		r.read(item, v.Index(i), at)
		// A blank would otherwise be read as the first word of its kind.
		if r.places[at] == nil && !r.spent() {
			r.refuse(item, at, "is blank; fill it in, or remove it from the list")
		}
	}
}

// readKeys reads a mapping into a struct or a map. What it merges with << gives way
// to its own keys.
func (r *reader) readKeys(node *yaml.Node, v reflect.Value, path string, given map[string]bool, merges int) {
	var merged []*yaml.Node
	own := map[string]bool{}
	content := node.Content
	if v.Type() == reflect.TypeFor[map[printedSkill]int]() {
		content = rejoined(node, 2)
	}
	for i := 0; i+1 < len(content); i += 2 {
		e := entry{r.visit(content[i], path), content[i+1], node.Style&yaml.FlowStyle != 0}
		switch {
		case e.key == nil:
			return
		case e.key.ShortTag() == "!!merge" && e.value.Kind == yaml.SequenceNode:
			merged = append(merged, e.value.Content...)
		case e.key.ShortTag() == "!!merge":
			merged = append(merged, e.value)
		case enum.Same(e.key.Value, "$schema"):
		default:
			r.readEntry(e, v, path, own, given)
		}
	}
	for _, other := range merged {
		other = r.visit(other, path)
		if other == nil {
			return
		}
		if other.Kind != yaml.MappingNode || merges > mostMerges {
			r.refuse(other, path, "<< needs another set of keys to merge")
			return
		}
		r.readKeys(other, v, path, given, merges+1)
	}
}

// An entry is a key and its value.
type entry struct {
	key, value *yaml.Node
	inBraces   bool
}

// blank reports that nothing follows the key, not even the ~ that means "none".
func (e entry) blank() bool { return e.value.ShortTag() == "!!null" && e.value.Value == "" }

// readEntry reads one key into v. Own has the keys met in this mapping, and given
// also those of the mappings that merge it.
func (r *reader) readEntry(e entry, v reflect.Value, path string, own, given map[string]bool) {
	name, set, err := r.slot(v, e.key.Value)
	if err != nil || badBullet.MatchString(e.key.Value) && v.Kind() == reflect.Struct {
		r.refuseKey(e, path, err)
		return
	}
	at := strings.TrimPrefix(path+"."+name, ".")
	switch {
	case own[name] && name == "name":
		r.refuse(e.key, at, `is given twice; in a list, start each entry with "- "`)
	case own[name]:
		r.refuse(e.key, at, "is given twice")
	case !given[name]:
		set(e, at)
		if e.value.Kind != yaml.ScalarNode && r.places[at] != nil {
			r.places[at] = e.key
		}
	}
	own[name] = true
	given[name] = true
}

// refuseKey reports a key that has a slip in it, or else is unknown.
func (r *reader) refuseKey(e entry, path string, unknown error) {
	p := scenario.Problem{Path: path, Line: e.key.Line, Column: e.key.Column, Message: textSlip(e.key.Value)}
	switch {
	case p.Message != "":
		r.garbled = true
	case (e.blank() || strings.ContainsAny(e.key.Value, "{[")) && keyWithNoColon(e.key.Value) != "":
		p.Message = keyWithNoColon(e.key.Value)
	case e.blank() && e.inBraces:
		p.Message = fmt.Sprintf("%v (a comma ends a value, unless the value is in quotes)", unknown)
	default:
		p.Message = unknown.Error()
	}
	r.problems = append(r.problems, p)
}

// slot returns a key as we spell it, and a function that reads its value into v.
func (r *reader) slot(v reflect.Value, typed string) (string, func(entry, string), error) {
	if v.Kind() == reflect.Map {
		key := reflect.New(v.Type().Key()).Elem()
		err := readScalar(strings.TrimSpace(typed), key)
		return fmt.Sprint(key), func(e entry, path string) { r.readIntoMap(e, v, key, path) }, err
	}
	folded := foldKey(typed)
	var names []string
	for _, k := range scenarioKeys()[v.Type()] {
		if k.folded == folded {
			return k.name, func(e entry, path string) { r.readField(e, v, k, path) }, nil
		}
		names = append(names, k.name)
	}
	return "", nil, cmp.Or(refuseWorkedOut(v, typed), enum.Unknown("key", typed, names))
}

const noValue = "has no value; give it one, or remove it"

func (r *reader) readIntoMap(e entry, m, key reflect.Value, path string) {
	if e.blank() {
		r.refuse(e.key, path, noValue)
		return
	}
	if m.IsNil() {
		m.Set(reflect.MakeMap(m.Type()))
	}
	value := reflect.New(m.Type().Elem()).Elem()
	r.read(e.value, value, path)
	if r.places[path] != nil {
		m.SetMapIndex(key, value)
	}
}

func (r *reader) readField(e entry, holder reflect.Value, k structKey, path string) {
	field := holder.FieldByIndex(k.Index)
	// A heading or a word may be left blank on a line of its own, as in a form.
	if e.blank() && (e.inBraces || isNumberOrFlag(k.Type)) {
		r.refuseValue(e.key, field, path, noValue)
		return
	}
	r.readPrinted(e.value, holder, k, path)
	node := r.places[path]
	switch {
	case node == nil || r.refused[path]:
	case neverZero[k.id] && field.IsZero():
		r.refuseValue(node, field, path, "cannot be 0; leave it out for the default")
	case k.name == "name":
		r.checkName(node, holder.Type(), path, false)
	case k.name == "school" || k.name == "demeanor":
		r.refuseSlip(node, path)
	case k.listsNames() || k.id == "Army.abilities":
		for i := range field.Len() {
			if item := r.places[fault.At(path, i)]; item != nil {
				r.refuseSlip(item, fault.At(path, i))
			}
		}
	case k.name == "clan":
		r.checkClan(node, path)
	case k.name == "description" || k.name == "text" || k.name == "note":
		r.checkProse(node, path)
	case k.Type == reflect.TypeFor[*float64]():
		r.standings = append(r.standings, path)
	}
}

func isNumberOrFlag(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Int || t.Kind() == reflect.Float64 || t.Kind() == reflect.Bool
}
