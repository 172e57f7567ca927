// Package battlefile turns scenarios, saves and other tools' characters to and
// from bytes, and keeps a save safe on disk.
//
// [ReadScenario] reads YAML or JSON as people type it, and [Bundled] has a scenario
// for each rule set. [Encode] and [Decode] handle saves, and a [File] writes one
// after every answer without ever leaving it half written. [ImportFoundry] reads a
// Foundry VTT character.
package battlefile

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// MaxScenario is the most bytes in a scenario.
const MaxScenario = 1 << 20

//go:embed scenarios
var bundled embed.FS

// Bundled returns the text of the scenario that comes with a rule set. It has
// comments, and makes a starting point for one's own.
func Bundled(rules scenario.Rules) []byte {
	text, _ := bundled.ReadFile("scenarios/" + rules.String() + ".yaml")
	return text
}

// ReadScenario reads and checks a scenario in YAML or JSON. Keys and words match in
// any letter case and spacing. The error is [scenario.Problems]: every mistake, each
// with its line and column.
func ReadScenario(text []byte) (scenario.Scenario, error) {
	s, _, err := read(text)
	return s, err
}

// Review is [ReadScenario], and also says what was assumed and what looks odd.
func Review(text []byte) (scenario.Scenario, scenario.Review, error) {
	s, r, err := read(text)
	if err != nil {
		return s, scenario.Review{}, err
	}
	review := s.Review()
	r.locate(review.Assumed)
	r.locate(review.Warnings)
	return s, review, nil
}

func read(text []byte) (scenario.Scenario, *reader, error) {
	var s scenario.Scenario
	var document yaml.Node
	if len(text) > MaxScenario {
		return s, nil, scenario.Problems{{Message: "the scenario is past the limit of 1 MiB"}}
	} else if err := yaml.Load(asYAML(text), &document); err != nil {
		return s, nil, scenario.Problems{syntax(err)}
	} else if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return s, nil, scenario.Problems{{Line: 1, Column: 1, Message: `this is not a scenario, which has keys such as "rules:" and "armies:"`}}
	}
	r := &reader{places: map[string]*yaml.Node{}, refused: map[string]bool{}, keys: map[reflect.Type][]structKey{}}
	r.read(document.Content[0], reflect.ValueOf(&s).Elem(), "")
	stopped := len(r.problems) >= mostProblems
	if r.places["rules"] == nil && !r.spent() {
		r.refuse(document.Content[0], "rules", "a scenario needs rules: fourth, small-group, hybrid-fourth, hybrid-fifth or fifth")
	}
	if !r.refused["rules"] && !r.spent() {
		_, err := s.Filled()
		found, _ := errors.AsType[scenario.Problems](err)
		found = slices.DeleteFunc(found, func(p scenario.Problem) bool { return r.alreadyRefused(p.Path) })
		r.locate(found)
		r.problems = append(r.problems, found...)
	}
	if len(r.problems) > 0 {
		slices.SortStableFunc(r.problems, func(a, b scenario.Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
		if stopped {
			r.problems = append(r.problems, scenario.Problem{Message: fmt.Sprintf("reading stopped at the limit of %d mistakes", mostProblems)})
		}
		return scenario.Scenario{}, nil, r.problems
	}
	return s, r, nil
}

var jsonEscape = regexp.MustCompile(`\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\.`)

// asYAML smooths over what looks right to a person and not to YAML: the no-break
// spaces in text copied from a web page, and JSON's two-part escape for rare kanji.
func asYAML(text []byte) []byte {
	if text = bytes.ReplaceAll(asUTF8(text), []byte("\u00a0"), []byte(" ")); !json.Valid(text) {
		return text
	}
	return jsonEscape.ReplaceAllFunc(text, func(escape []byte) []byte {
		var letter string
		if len(escape) == len(`\n`) || json.Unmarshal(fmt.Appendf(nil, `"%s"`, escape), &letter) != nil {
			return escape
		}
		return []byte(letter)
	})
}

func syntax(err error) scenario.Problem {
	bad, ok := errors.AsType[*yaml.LoadError](err)
	if strings.Contains(err.Error(), "single document") {
		return scenario.Problem{Message: `the file holds more than one scenario; remove the "---" line in the middle of it`}
	} else if !ok {
		return scenario.Problem{Message: err.Error()}
	}
	p := scenario.Problem{Line: bad.Mark.Line, Column: bad.Mark.Column, Message: bad.Message}
	switch {
	case bad.Stage == yaml.ReaderStage:
		p.Message = fmt.Sprintf("this is not plain text in UTF-8 or UTF-16 (%s); save it as UTF-8", bad.Message)
	case strings.Contains(bad.Message, "no documents"):
		p.Message = "the scenario is empty"
	case strings.Contains(bad.Message, "cannot start any token"):
		p.Message = "this character cannot come here; indent with spaces, not tabs, remove any ``` lines, and put quotes round text that starts with @, ` or %"
	case bad.Stage == yaml.ScannerStage || bad.Stage == yaml.ParserStage:
		p.Message += "; check the indentation (spaces, not tabs), brackets and quotes here"
		if line := bad.ContextMark.Line; line > 0 && line != p.Line {
			p.Message += fmt.Sprintf(" and back to line %d", line)
		}
	}
	return p
}

// parent returns the path of whatever holds the thing at path.
func parent(path string) string { return path[:max(strings.LastIndexAny(path, ".["), 0)] }

func (r *reader) alreadyRefused(path string) bool {
	for ; path != ""; path = parent(path) {
		if r.refused[path] {
			return true
		}
	}
	return false
}

// locate gives each problem the place of its path, or of the nearest thing written.
func (r *reader) locate(problems []scenario.Problem) {
	for i := range problems {
		path := problems[i].Path
		for r.places[path] == nil {
			path = parent(path)
		}
		problems[i].Line, problems[i].Column = r.places[path].Line, r.places[path].Column
	}
}
