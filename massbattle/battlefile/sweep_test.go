package battlefile_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Each slip is made in every line of the bundled scenarios that can have it.
func TestASlipInAnyLineIsFoundInThatLine(t *testing.T) {
	for _, slip := range []struct{ name, right, wrong, says string }{
		{"no colon", `^([ -]*\w+):`, "$1", "colon"},
		{"a semicolon", `^([ -]*\w+):`, "$1;", "colon"},
		{"no space after the colon", `^([ -]*\w+): ([^#])`, "$1:$2", "space after"},
		{"no space in braces", `^([^#]*\{\w+): `, "$1:", "space after"},
		{"no colon in braces", `^([^#]*\{\w+): `, "$1 ", "colon"},
		{"no value in braces", `^([^#]*\{\w+): \d+`, "$1: ", "no value"},
		{"no comma in braces", `^([^#]*\{\w+: \d+),`, "$1", "comma"},
		{"no closing brace", `^([^#]*)\}`, "$1", "never closed"},
		{"no closing bracket", `^([^#]*)\]`, "$1", "never closed|bracket"},
		{"no opening brace", `^([^#{]*)\{`, "$1", "bracket"},
		{"an extra brace", `^([^#]*)\}`, "$1}}", "bracket"},
		{"an open quote", `^([ -]*\w+): (\w)`, `$1: "$2`, "quote"},
		{"an open single quote", `^([ -]*\w+): (\w[^']*)$`, `$1: '$2`, "not closed"},
		{"curly quotes", `^( +(?:- )?(?:name|armor|leader)): (\w+)$`, "$1: “$2”", "curly"},
		{"an en dash", `^( +)- `, "$1– ", "hyphen"},
		{"a bullet", `^( +)- `, "$1• ", "hyphen"},
		{"a star", `^( +)- `, "$1* ", "hyphen"},
		{"no space after the hyphen", `^( +)- `, "$1-", "hyphen"},
		{"a tab", `^  ( *[^ #])`, "\t$1", "tabs"},
		{"too deep, with no colon", `^( {8}\w+): (\w+)$`, "  $1 $2", "colon|line up"},
		{"too deep", `^( {8}\w+: )`, " $1", "line up"},
		{"too shallow", `^ ( {7}\w+: )`, "$1", "line up"},
		{"a number sign", `^( +- name: \w+)$`, "$1 #1", "comment"},
	} {
		made := 0
		right := regexp.MustCompile(slip.right)
		for _, rules := range ruleSets {
			lines := strings.Split(string(battlefile.Bundled(rules)), "\n")
			for i, line := range lines {
				if !right.MatchString(line) {
					continue
				}
				made++
				slipped := slices.Clone(lines)
				slipped[i] = right.ReplaceAllString(line, slip.wrong)
				_, err := battlefile.ReadScenario([]byte(strings.Join(slipped, "\n")))
				problems, _ := errors.AsType[scenario.Problems](err)
				found := slices.ContainsFunc(problems, func(p scenario.Problem) bool {
					return p.Line == i+1 && regexp.MustCompile(slip.says).MatchString(p.Message)
				})
				assert.True(t, found, "%s in %v, line %d: %s\n%v", slip.name, rules, i+1, slipped[i], err)
			}
		}
		assert.Positive(t, made, slip.name)
	}
}
