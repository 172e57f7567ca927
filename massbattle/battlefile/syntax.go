package battlefile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// This file explains the slips that YAML rejects. The parser says where it gave up,
// which is often a line or more past the slip.

var (
	hyphens      = regexp.MustCompile(`^(- +)+`)
	keyed        = regexp.MustCompile(`:( |$)`)
	numberedName = regexp.MustCompile(`\pL[\pL ]* #\d+\b`)
)

// explain turns the parser's error into the slip behind it.
func (s source) explain(err error) scenario.Problem {
	bad, ok := errors.AsType[*yaml.LoadError](err)
	switch {
	case strings.Contains(err.Error(), "single document"):
		return scenario.Problem{
			Message: `the file holds more than one scenario; remove the "---" line in the middle of it`,
		}
	case !ok:
		return scenario.Problem{Message: err.Error()}
	}
	p := scenario.Problem{Line: bad.Mark.Line, Column: bad.Mark.Column}
	switch {
	case bad.Stage == yaml.ReaderStage:
		p.Message = fmt.Sprintf("this is not plain text in UTF-8 or UTF-16 (%s); save it as UTF-8", bad.Message)
	case strings.Contains(bad.Message, "no documents"):
		p.Message = "the scenario is empty"
	case strings.Contains(bad.Message, "depth"):
		p.Message = "lists and keys are nested here past the limit of depth"
	default:
		bad = s.firstError(bad)
		return cmp.Or(s.openQuote(bad), s.strayMark(bad), s.inBrackets(bad), s.noColon(bad), s.misplaced(bad))
	}
	return p
}

func unclosedQuote(typed []rune) string {
	return fmt.Sprintf("the quote that opens %.40s is not closed on its line; end it with a straight one",
		string(typed))
}

func isInBrackets(e *yaml.LoadError) bool { return strings.Contains(e.ContextMsg, "flow") }
func lacksColon(e *yaml.LoadError) bool   { return strings.Contains(e.ContextMsg, "simple key") }

func lacksQuote(e *yaml.LoadError) bool {
	return strings.Contains(e.ContextMsg, "quoted scalar") && strings.HasPrefix(e.Message, "found unexpected")
}

func (s source) startsLine(e *yaml.LoadError) bool { return e.Mark.Column <= s.indent(e.Mark.Line)+1 }

// atItsStart moves an error about an unfinished key or quote to where that began.
func atItsStart(e *yaml.LoadError) *yaml.LoadError {
	if lacksColon(e) || lacksQuote(e) {
		e.Mark = e.ContextMark
	}
	return e
}

// firstError parses the lines above an error by themselves, since the parser reads
// ahead and may pass over an earlier one. A bracket left open by the cut is no error.
func (s source) firstError(bad *yaml.LoadError) *yaml.LoadError {
	const mostTries = 3
	bad = atItsStart(bad)
	for range mostTries {
		cut := bad.Mark.Line
		if last := s.above(cut); strings.HasSuffix(comment.FindString(s.line(last)), "'") {
			cut = last // "# the players'" would close a quote by chance
		}
		var above strings.Builder
		for line := 1; line < cut; line++ {
			above.WriteString(s.line(line) + "\n")
		}
		earlier, ok := errors.AsType[*yaml.LoadError](yaml.Load([]byte(above.String()), new(yaml.Node)))
		if !ok || earlier.Mark.Line == 0 || isInBrackets(earlier) {
			break
		}
		bad = atItsStart(earlier)
	}
	return bad
}

func (s source) openQuote(bad *yaml.LoadError) scenario.Problem {
	if !lacksQuote(bad) {
		return scenario.Problem{}
	}
	at := bad.Mark
	return scenario.Problem{Line: at.Line, Column: at.Column, Message: unclosedQuote(s.from(at.Line, at.Column))}
}

// strayMark finds a tab, or a character that means something else to YAML.
func (s source) strayMark(bad *yaml.LoadError) scenario.Problem {
	line := bad.Mark.Line
	content := s.content(line)
	switch {
	case strings.Contains(s.line(line)[:s.indent(line)], "\t"):
		message := fmt.Sprintf("indent %.60q with spaces, not tabs", content)
		return scenario.Problem{Line: line, Column: 1, Message: message}
	case strings.HasPrefix(content, "```"):
		return s.problem(line, "the ``` lines are not part of the scenario; remove them")
	case strings.HasPrefix(content, "* "):
		return s.problem(line, "%s", cmp.Or(textSlip(content), `start a list entry with "- ", not "* "`))
	case strings.Contains(bad.ContextMsg, "quoted scalar"):
		return s.problem(line, `the \ in %.60s means something else inside double quotes; use single ones`, content)
	case strings.Contains(bad.Message, "cannot start any token") || strings.Contains(bad.Message, "unknown anchor"):
		rest := string(s.from(line, bad.Mark.Column))
		return s.problem(line, "%.60q cannot start with that mark; put it in quotes", rest)
	}
	return scenario.Problem{}
}

// inBrackets explains an error between [ and ], or { and }.
func (s source) inBrackets(bad *yaml.LoadError) scenario.Problem {
	if !isInBrackets(bad) {
		return scenario.Problem{}
	}
	opened, line := bad.ContextMark.Line, bad.Mark.Line
	if strings.Contains(bad.ContextMsg, "node") && s.startsLine(bad) {
		opened = s.above(line) // it ends in a comma, and the parser does not say where it opened
	}
	if name := numberedName.FindString(s.line(opened)); name != "" {
		return s.problem(opened, "%s", numberSignSlip(name))
	}
	for _, pair := range [][2]string{{"{", "}"}, {"[", "]"}} {
		depth := 0
		for _, each := range s {
			depth += strings.Count(each.content, pair[0]) - strings.Count(each.content, pair[1])
		}
		if depth > 0 {
			return s.problem(opened, "a %s in %.60q is never closed; add its %s", pair[0], s.content(opened), pair[1])
		}
	}
	if line > opened && s.startsLine(bad) {
		return s.problem(s.above(line), "%.60q needs a comma after it", s.content(s.above(line)))
	}
	return s.near(bad, "a comma is missing or extra, or a bracket or quote is out of place")
}

// near is a problem at the place of the error, which quotes what is around it.
func (s source) near(bad *yaml.LoadError, advice string) scenario.Problem {
	const before = 25
	line, column := bad.Mark.Line, bad.Mark.Column
	around := strings.TrimSpace(fmt.Sprintf("%.50s", string(s.from(line, column-before))))
	return scenario.Problem{Line: line, Column: column, Message: fmt.Sprintf("near %q, %s", around, advice)}
}

// noColon finds a line that was meant to have a key or be a list entry, and is neither.
func (s source) noColon(bad *yaml.LoadError) scenario.Problem {
	line := s.above(bad.Mark.Line)
	if lacksColon(bad) {
		line = bad.Mark.Line
	} else if s.indent(line) > s.indent(bad.Mark.Line) {
		return scenario.Problem{}
	}
	content := s.content(line)
	text := hyphens.ReplaceAllString(content, "")
	listed := text != content
	switch {
	case text == "" || text == "---" || strings.ContainsAny(text[:1], "{["):
	case listed && s.indent(line) == s.indent(bad.Mark.Line):
	case badBullet.MatchString(text):
		return s.problem(line, "%s", textSlip(text))
	case keyed.MatchString(unbracketed(text)):
	case listed:
		advice := fmt.Sprintf("%.60q has keys under it, so it needs one too, as in %.60q", text, "- name: "+text)
		return s.problem(line, "%s", cmp.Or(textSlip(unbracketed(text)), keyWithNoColon(text), advice))
	default:
		advice := fmt.Sprintf(`%.60q needs a colon after its key, or "- " before it if it is in a list`, text)
		return s.problem(line, "%s", cmp.Or(textSlip(text), keyWithNoColon(text), advice))
	}
	return scenario.Problem{}
}

// unbracketed returns text up to and with its first bracket, since the colons past that are not its key's.
func unbracketed(text string) string {
	if i := strings.IndexAny(text, "{["); i >= 0 {
		return text[:i+1]
	}
	return text
}

// misplaced explains an error in the very line where the parser gave up.
func (s source) misplaced(bad *yaml.LoadError) scenario.Problem {
	line := bad.Mark.Line
	content := s.content(line)
	before, _ := s.split(line, bad.Mark.Column)
	firstColon := strings.Contains(bad.Message, "mapping values") && !keyed.MatchString(string(before))
	switch slip := textSlip(content); {
	case slip != "":
		return s.problem(line, "%s", slip)
	case s.startsLine(bad) || firstColon:
		return s.outOfLine(line)
	case strings.Contains(bad.Message, "mapping values"):
		return s.near(bad,
			"there is a second colon; give each key its own line, or put text that has a colon in quotes")
	case strings.Contains(bad.Message, "sequence entries"):
		return s.near(bad, `a list starts after its key; begin each entry on a new line, with "- "`)
	}
	return s.near(bad, "there is more after the value's end; remove it, or put the whole value in double quotes")
}

// outOfLine explains a line whose indentation does not fit the one above.
func (s source) outOfLine(line int) scenario.Problem {
	above := s.above(line)
	return s.problem(line, `%.60q does not line up with %.60q in line %d; check the indentation of both, `+
		`and that each list entry starts with "- "`, s.content(line), s.content(above), above)
}
