package battlefile

import (
	"encoding"
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Schema returns a JSON Schema for scenarios, which gives editors completion. It
// has our own spelling of each key and word; [ReadScenario] takes others too.
func Schema() ([]byte, error) {
	options := &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{}}
	if err := override(reflect.TypeFor[scenario.Scenario](), options); err != nil {
		return nil, err
	}
	schema := options.TypeSchemas[reflect.TypeFor[scenario.Scenario]()]
	schema.Schema = "https://json-schema.org/draft/2020-12/schema"
	schema.Title = "An l5rbattle scenario"
	schema.Type = "object"
	schema.Types = nil
	schema.Required = []string{"rules", "armies"}
	schema.Properties["$schema"] = &jsonschema.Schema{Type: "string"}
	return json.MarshalIndent(schema, "", "  ")
}

// override describes each type that a file spells otherwise than Go does, from the
// innermost out.
func override(t reflect.Type, options *jsonschema.ForOptions) (err error) {
	var schema *jsonschema.Schema
	switch kind := t.Kind(); {
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		schema = &jsonschema.Schema{Types: []string{"string", "integer"}, Enum: words(t)}
	case kind == reflect.Map && t.Key().Kind() != reflect.String:
		schema = mapSchema(t.Key(), rankSchema)
	case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
		return override(t.Elem(), options)
	case kind != reflect.Struct || options.TypeSchemas[t] != nil:
		return nil
	default:
		for _, field := range keys(t) {
			if err := override(field.Type, options); err != nil {
				return err
			}
		}
		schema, err = jsonschema.ForType(t, withoutEmbedded(t, options))
		if err != nil {
			return err
		}
		schema.Required = nil
		for _, field := range keys(t) {
			// Ability both embeds Effect and lists more of them.
			if field.Type.Kind() == reflect.Slice && options.TypeSchemas[field.Type.Elem()] != nil {
				schema.Properties[field.name].Items = options.TypeSchemas[field.Type.Elem()].CloneSchemas()
			}
			allowPrinted(field, schema.Properties[field.name])
		}
		if schema.Properties["name"] != nil { // a name alone will do
			schema.Type = ""
			schema.Types = []string{"object", "string"}
		}
	}
	options.TypeSchemas[t] = schema
	return nil
}

// withoutEmbedded leaves out the schemas of the structs that t embeds, since it has their keys
// as its own.
func withoutEmbedded(t reflect.Type, options *jsonschema.ForOptions) *jsonschema.ForOptions {
	schemas := maps.Clone(options.TypeSchemas)
	for _, field := range reflect.VisibleFields(t) {
		if field.Anonymous {
			delete(schemas, field.Type)
		}
	}
	return &jsonschema.ForOptions{TypeSchemas: schemas}
}

// allowPrinted widens a key's schema to the forms in which sheets print its value.
func allowPrinted(k structKey, schema *jsonschema.Schema) {
	switch {
	case k.id == "Character.skills":
		schema.PatternProperties = map[string]*jsonschema.Schema{skillPattern(): rankSchema()}
	case k.id == "Weapon.deadliness":
		*schema = jsonschema.Schema{Types: []string{"integer", "string"}, Pattern: twoGrips.String()}
	case k.id == "Creature.wounds":
		*schema = jsonschema.Schema{Types: []string{"integer", "string"}, Pattern: `^\d+ *[,;:(]`}
	case k.id == "Effect.stat":
		*schema = *mapSchema(k.Type.Key(), func() *jsonschema.Schema {
			return &jsonschema.Schema{Types: []string{"string", "integer"}}
		})
	case k.id == "Test.stances":
		*schema = *mapSchema(k.Type.Key(), func() *jsonschema.Schema {
			return &jsonschema.Schema{Type: "integer", Minimum: new(1.0), Maximum: new(100.0)}
		})
	case k.listsNames(): // YAML makes an object of a name with a colon
		schema.Items = &jsonschema.Schema{Types: []string{"string", "object"}, MaxProperties: new(1)}
	}
}

// skillPattern matches a skill or a group, with or without capitals, and any subject or
// emphases. A schema's patterns have no flag for letter case.
func skillPattern() string {
	names := append(slices.Sorted(maps.Keys(skillGroups)), "martial-arts")
	for _, word := range words(reflect.TypeFor[hero.Skill]()) {
		names = append(names, word.(string))
	}
	either := func(initial string) string { return "[" + strings.ToUpper(initial) + initial + "]" }
	choices := regexp.MustCompile(`\b\w`).ReplaceAllStringFunc(strings.Join(names, "|"), either)
	return "^(" + strings.ReplaceAll(choices, "-", "[-_ ]") + `)( *[:(\[].+)?$`
}

func rankSchema() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "integer", Minimum: new(0.0), Maximum: new(10.0)}
}

// mapSchema describes a map from an enum's words to values.
func mapSchema(key reflect.Type, value func() *jsonschema.Schema) *jsonschema.Schema {
	values := map[string]*jsonschema.Schema{}
	for _, word := range words(key) {
		underscored := strings.ReplaceAll(word.(string), "-", "_") // as other keys are spelled
		for _, spelling := range []string{word.(string), underscored} {
			values[spelling] = value()
		}
	}
	nothing := &jsonschema.Schema{Not: &jsonschema.Schema{}}
	return &jsonschema.Schema{Type: "object", Properties: values, AdditionalProperties: nothing}
}

// otherWords are the second names by which abilities are as rightly written.
var otherWords = map[reflect.Type][]any{
	reflect.TypeFor[ability.Kind]():   {"distinction", "adversity"},
	reflect.TypeFor[ability.Moment](): {"check"},
	reflect.TypeFor[ability.Stat]():   {"resistance"},
	reflect.TypeFor[ability.Who]():    {"them"},
}

// words lists an enum's words, or returns nil for other text.
func words(t reflect.Type) (list []any) {
	add := func(value any) {
		text, err := value.(encoding.TextMarshaler).MarshalText()
		var word any = string(text)
		if len(text) == 1 && text[0] >= '0' && text[0] <= '9' {
			word = int(text[0] - '0')
		}
		if err == nil && len(text) > 0 && !slices.Contains(list, word) {
			list = append(list, word)
		}
	}
	for i := range 256 {
		ground := terrain.Terrain{Kind: terrain.Kind(i / 8), Ring: hero.Ring(i % 8)}
		if t == reflect.TypeOf(ground) && ground.Validate() == nil {
			add(ground)
		} else if t.Kind() == reflect.Uint8 {
			add(reflect.ValueOf(i).Convert(t).Interface())
		}
	}
	return append(list, otherWords[t]...)
}
