package scenario

import (
	"fmt"
	"strings"

	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Problem is a mistake in a scenario, or a remark on one.
type Problem struct {
	// Path is its place, as in "armies[0].heroes[1].rings.earth".
	Path string `json:"path"`
	// Message makes sense without the path.
	Message string `json:"message"`
	// Line and Column count from 1, and are 0 unless it came from a file.
	Line   int `json:"line,omitempty"`
	Column int `json:"column,omitempty"`
}

func (p Problem) String() string {
	text := strings.TrimPrefix(p.Path+": "+p.Message, ": ")
	if p.Line > 0 {
		return fmt.Sprintf("%d:%d: %s", p.Line, p.Column, text)
	}
	return text
}

// Problems is the error for a scenario with mistakes. It has all of them.
type Problems []Problem

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}

func problems(faults fault.List) (list Problems) {
	for _, f := range faults {
		list = append(list, Problem{Path: f.Path, Message: f.Sentence()})
	}
	return list
}
