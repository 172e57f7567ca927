package battlefile

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A source is a file's lines, for seeing what was typed where YAML says only what it
// made of it. Lines and columns count from 1, as YAML's do.
type source []sourceLine

type sourceLine struct {
	letters []rune
	// content is the line without its indentation and comment.
	content string
	indent  int
}

var (
	lineBreak = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)
	comment   = regexp.MustCompile(`(^|\s)#.*`)
)

func newSource(text []byte) source {
	lines := lineBreak.Split(string(text), -1)
	s := make(source, len(lines))
	for i, line := range lines {
		line = strings.TrimRight(line, " \t")
		s[i] = sourceLine{
			letters: []rune(line),
			content: strings.TrimSpace(comment.ReplaceAllString(line, "")),
			indent:  len(line) - len(strings.TrimLeft(line, " \t")),
		}
	}
	return s
}

// at returns a line, which is empty if it is outside the file.
func (s source) at(line int) sourceLine {
	if line < 1 || line > len(s) {
		return sourceLine{}
	}
	return s[line-1]
}

func (s source) line(line int) string    { return string(s.at(line).letters) }
func (s source) content(line int) string { return s.at(line).content }
func (s source) indent(line int) int     { return s.at(line).indent }

// split returns a line's letters before a column, and from it on.
func (s source) split(line, column int) (before, rest []rune) {
	letters := s.at(line).letters
	i := min(max(column-1, 0), len(letters))
	return letters[:i], letters[i:]
}

func (s source) from(line, column int) []rune {
	_, rest := s.split(line, column)
	return rest
}

// above returns the nearest earlier line that has content, or 0.
func (s source) above(line int) int {
	line--
	for line > 0 && s.content(line) == "" {
		line--
	}
	return line
}

// below returns the nearest later line that has content, or one past the end.
func (s source) below(line int) int {
	line++
	for line <= len(s) && s.content(line) == "" {
		line++
	}
	return line
}

// problem is a mistake in a whole line.
func (s source) problem(line int, format string, args ...any) scenario.Problem {
	return scenario.Problem{Line: line, Column: s.indent(line) + 1, Message: fmt.Sprintf(format, args...)}
}
