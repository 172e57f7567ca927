package battlefile

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// This file finds the slips that YAML accepts. Text in straight quotes is taken at its word.

var (
	badBullet   = regexp.MustCompile(`^(?:[‐‑‒–—―−•·・●▪◦]\s*|\* |-)([\pL{"'].*)`)
	tightColon  = regexp.MustCompile(`([\pL_]+)(?::|：\s*)([^\s:][^:]*)`)
	curlyQuoted = regexp.MustCompile(`^[“„”«][^“”»]*[“”»]?$|^‘`)
	numberSign  = regexp.MustCompile(`^ #\d+\b|^ +#\d+$`)
	keyedNumber = regexp.MustCompile(`^([\pL_ ]+) [-+]?[\d.]+$`)
	keyedName   = regexp.MustCompile(`^(?i)name[\s=;]+\S`)
	separator   = regexp.MustCompile(`[,;，、]\s*`)
)

// textSlip says what is wrong with a piece of unquoted text, or returns "".
func textSlip(text string) string {
	text = fmt.Sprintf("%.200s", text)
	if m := badBullet.FindStringSubmatch(text); m != nil {
		return fmt.Sprintf(`%.60q is not a list entry; start it with a plain hyphen and a space, as in %.60q`,
			text, "- "+m[1])
	}
	for _, m := range tightColon.FindAllStringSubmatch(text, -1) {
		if isKey(m[1]) || isRating(m[1]) {
			return fmt.Sprintf("%.60q needs a plain colon and a space after it, as in %.60q", text, m[1]+": "+m[2])
		}
	}
	switch {
	case curlyQuoted.MatchString(text) || strings.Count(text, "”") > strings.Count(text, "“"):
		return fmt.Sprintf(`%.60q has curly quotes, which do not quote anything; type straight ones (")`, text)
	case strings.Count(text, `"`)%2 == 1:
		return fmt.Sprintf(`%.60s has a quote (") with no partner`, text)
	case strings.Count(text, "}") > strings.Count(text, "{") || strings.Count(text, "]") > strings.Count(text, "["):
		return fmt.Sprintf("%.60q closes a bracket that was never opened", text)
	}
	return ""
}

// isRating reports whether a word is a ring, trait or skill.
func isRating(word string) bool {
	text := []byte(word)
	return new(hero.Ring).UnmarshalText(text) == nil || new(hero.Trait).UnmarshalText(text) == nil ||
		new(hero.Skill).UnmarshalText(text) == nil
}

// keyWithNoColon says how to mend text that starts with a key, or returns "".
func keyWithNoColon(text string) string {
	const longestKey = 4 // words
	words := strings.Fields(fmt.Sprintf("%.200s", text))
	for n := min(len(words), longestKey); n > 0; n-- {
		key := strings.TrimRight(strings.Join(words[:n], " "), ";= ")
		if key != "" && (isKey(key) || isRating(key)) {
			mended := strings.TrimSpace(key + ": " + strings.Join(words[n:], " "))
			return fmt.Sprintf("%.60q needs a colon after its key, as in %.60q", text, mended)
		}
	}
	return ""
}

// isKeyedNumber reports whether text is such as "rank 3".
func isKeyedNumber(text string) bool {
	m := keyedNumber.FindStringSubmatch(text)
	return m != nil && isKey(m[1])
}

func isQuoted(node *yaml.Node) bool {
	return node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}
func isPlain(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Style == 0 }

// typed returns the rest of the line from where a value starts, after any anchor.
func (s source) typed(node *yaml.Node) []rune {
	if node.Anchor == "" {
		return s.from(node.Line, node.Column)
	}
	return s.from(node.Line, node.Column+utf8.RuneCountInString("&"+node.Anchor+" "))
}

// cutShort says that the end of a value became a comment, or returns "".
func (s source) cutShort(node *yaml.Node) string {
	const lookAhead = 40
	typed, length := s.typed(node), utf8.RuneCountInString(node.Value)
	if !isPlain(node) || node.ShortTag() != "!!str" || len(typed) < length {
		return ""
	}
	lost := numberSign.FindString(string(typed[length:min(length+lookAhead, len(typed))]))
	if lost == "" {
		return ""
	}
	return numberSignSlip(node.Value + lost)
}

func numberSignSlip(text string) string {
	const advice = "put the text in quotes, or a space after the # of a comment"
	return fmt.Sprintf("the # in %.60q starts a comment; %s", text, advice)
}

// slipIn returns the slip in a value that should be a name, word or number, if it has one.
func (s source) slipIn(node *yaml.Node) scenario.Problem {
	p := scenario.Problem{Line: node.Line, Column: node.Column}
	typed := s.typed(node)
	switch {
	case node.Kind != yaml.ScalarNode || len(typed) == 0:
	case isQuoted(node):
		if quote := typed[0]; (quote == '"' || quote == '\'') && !slices.Contains(typed[1:], quote) {
			p.Message = unclosedQuote(typed)
		}
	case !isPlain(node):
		if strings.Contains(strings.TrimSpace(node.Value), "\n") {
			p.Message = fmt.Sprintf(`%.60q has several lines; for a list, start each with "- "`, node.Value)
		}
	case len(typed) < utf8.RuneCountInString(node.Value):
		return s.runOn(node, string(typed))
	default:
		p.Message = cmp.Or(s.cutShort(node), textSlip(node.Value))
	}
	return p
}

// runOn explains a value that starts as first, and has swallowed the next line.
func (s source) runOn(node *yaml.Node, first string) scenario.Problem {
	if slip := textSlip(first); slip != "" {
		return scenario.Problem{Line: node.Line, Column: node.Column, Message: slip}
	}
	line := s.below(node.Line)
	next := s.content(line)
	advice := cmp.Or(textSlip(next), keyWithNoColon(next),
		`keep a name on one line, and in a list start each with "- " or part them with commas`)
	if strings.HasPrefix(next, "- ") {
		advice = "line it up with the other entries of its list"
	}
	return s.problem(line, "%.60q runs on from %.60q in the line above; %s", next, first, advice)
}

// refuseSlip reports the slip in a value, and whether it had one.
func (r *reader) refuseSlip(node *yaml.Node, path string) bool {
	p := r.source.slipIn(node)
	if p.Message == "" {
		return false
	}
	p.Path = path
	r.refused[path] = true
	r.garbled = true
	r.problems = append(r.problems, p)
	return true
}

// checkName refuses a slip in the name of a thing. Alone means that it had no "name:".
func (r *reader) checkName(node *yaml.Node, thing reflect.Type, path string, alone bool) {
	switch thing {
	case reflect.TypeFor[scenario.Scenario]():
		r.checkProse(node, path)
		return
	case reflect.TypeFor[hero.Weapon](), reflect.TypeFor[hero.Armor]():
		if alone { // it is looked up, so no slip goes unseen
			return
		}
	}
	if r.refuseSlip(node, path) || !isPlain(node) {
		return
	}
	listed := thing == reflect.TypeFor[scenario.Hero]() || thing == reflect.TypeFor[scenario.Leader]()
	if slip := nameSlip(node.Value, alone, alone && listed); slip != "" {
		r.refuse(node, path, "%s; if it is all one name, put it in quotes", slip)
		r.garbled = true
	}
}

// nameSlip says what besides a name is in it, or returns "".
func nameSlip(name string, alone, inListOfPeople bool) string {
	if alone && (keyedName.MatchString(name) || isKeyedNumber(name)) {
		return cmp.Or(keyWithNoColon(name), fmt.Sprintf(`%.60q needs a colon and a space after "name"`, name))
	}
	for _, piece := range separator.Split(name, -1)[1:] {
		switch {
		case piece == "":
			return fmt.Sprintf("%.60q ends in a mark that would be part of the name; remove it", name)
		case isKeyedNumber(piece):
			return fmt.Sprintf("%.60q has a key in it; give %.20q a colon and a line of its own", name, piece)
		case inListOfPeople && !strings.HasPrefix(piece, "the "): // as in "Toku, the Monkey"
			return fmt.Sprintf(`%.60q would be one person; give each a line that starts with "- "`, name)
		}
	}
	return ""
}

// checkProse refuses the one slip that free text can have.
func (r *reader) checkProse(node *yaml.Node, path string) {
	if slip := r.source.cutShort(node); slip != "" {
		r.refuse(node, path, "%s", slip)
	}
}

func (r *reader) checkClan(node *yaml.Node, path string) {
	if r.refuseSlip(node, path) || isQuoted(node) {
		return
	}
	if err := hero.Clan(node.Value).Misspelled(); err != nil {
		r.refuse(node, path, "%v For a clan of your own, put its name in quotes", err)
	}
}

// checkStandings refuses Honor and Glory written as 4th edition ranks on a 5th edition sheet.
func (r *reader) checkStandings(edition hero.Edition) {
	for _, path := range r.standings {
		node := r.places[path]
		rank, _ := strconv.ParseFloat(strings.TrimSpace(node.Value), 64)
		if edition == hero.Fifth && strings.Contains(node.Value, ".") && rank > 0 && rank <= 10 {
			r.refuse(node, path, "is from 0 to 100 in 5th edition, and %.10s looks like a 4th edition rank; write %.0f",
				node.Value, 10*rank)
		}
	}
}
