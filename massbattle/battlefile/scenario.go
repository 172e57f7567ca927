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
// with its line and column. It refuses slips that YAML would let by, such as two names
// run together, and the doubtful names that [scenario.Scenario.Check] does.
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
	// A scenario in Go cannot tell a default word from one that was written out.
	review.Assumed = slices.DeleteFunc(review.Assumed, func(p scenario.Problem) bool { return r.words[p.Path] })
	r.locate(review.Assumed)
	r.locate(review.Warnings)
	slices.SortStableFunc(review.Warnings, byPlace)
	return s, review, nil
}

func byPlace(a, b scenario.Problem) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) }

func read(text []byte) (scenario.Scenario, *reader, error) {
	var s scenario.Scenario
	if len(text) > MaxScenario {
		return s, nil, scenario.Problems{{Message: "the scenario is past the limit of 1 MiB"}}
	}
	text = asYAML(text)
	lines := newSource(text)
	var document yaml.Node
	if err := yaml.Load(text, &document); err != nil {
		return s, nil, scenario.Problems{lines.explain(err)}
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		const message = `this is not a scenario, which has keys such as "rules:" and "armies:"`
		return s, nil, scenario.Problems{{Line: 1, Column: 1, Message: message}}
	}
	r := &reader{source: lines, places: map[string]*yaml.Node{}, refused: map[string]bool{}, words: map[string]bool{}}
	r.read(document.Content[0], reflect.ValueOf(&s).Elem(), "")
	stopped := len(r.problems) >= mostProblems
	if !r.spent() {
		r.check(s)
	}
	if len(r.problems) == 0 {
		return s, r, nil
	}
	slices.SortStableFunc(r.problems, byPlace)
	if stopped {
		message := fmt.Sprintf("reading stopped at the limit of %d mistakes", mostProblems)
		r.problems = append(r.problems, scenario.Problem{Message: message})
	}
	return scenario.Scenario{}, nil, r.problems
}

// check adds the mistakes in what the file means, unless they would only follow from
// those in how it is written.
func (r *reader) check(s scenario.Scenario) {
	if r.places["rules"] == nil && !r.garbled {
		r.refuse(r.places[""], "rules",
			"a scenario needs rules: fourth, small-group, hybrid-fourth, hybrid-fifth or fifth")
	}
	if r.refused["rules"] || r.garbled {
		return
	}
	r.checkStandings(s.Rules.Edition())
	r.spreadGroups(s.Rules.Edition())
	found, _ := errors.AsType[scenario.Problems](s.Check())
	found = slices.DeleteFunc(found, func(p scenario.Problem) bool { return r.alreadyRefused(p.Path) })
	r.locate(found)
	for _, p := range found {
		if node := r.places[p.Path]; node == nil || !r.refuseSlip(node, p.Path) {
			r.problems = append(r.problems, p)
		}
	}
}

var jsonEscape = regexp.MustCompile(`\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\.`)

// asYAML smooths over what looks right to a person and not to YAML: the no-break
// spaces in text copied from a web page, and JSON's two-part escape for rare kanji.
func asYAML(text []byte) []byte {
	text = bytes.ReplaceAll(asUTF8(text), []byte("\u00a0"), []byte(" "))
	if !json.Valid(text) {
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
		problems[i].Line = r.places[path].Line
		problems[i].Column = r.places[path].Column
	}
}
