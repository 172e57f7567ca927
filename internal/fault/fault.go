// Package fault gathers every mistake in a value, each with its place.
package fault

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Limits on what people write.
const (
	longestName = 100
	longestText = 10_000
)

// A Fault is one mistake, at a path such as "heroes[1].rings.earth".
type Fault struct{ Path, Message string }

const needsName = "needs a name"

// Sentence returns the message so that it can stand without the path: one that starts
// with its verb, such as "must be from 1 to 10", is given its [Subject].
func (f Fault) Sentence() string {
	path := f.Path
	if f.Message == needsName {
		path = strings.TrimSuffix(path, ".name")
	}
	switch verb, _, _ := strings.Cut(f.Message, " "); verb {
	case "is", "has", "must", "needs", "cannot", "adds":
		return strings.TrimSpace(Subject(path) + " " + f.Message)
	}
	return f.Message
}

// Subject names what a path leads to, as "earth" or "entry 2 of heroes".
func Subject(path string) string {
	last := path[strings.LastIndex(path, ".")+1:]
	list, index, _ := strings.Cut(strings.TrimSuffix(last, "]"), "[")
	if i, err := strconv.Atoi(index); err == nil {
		return fmt.Sprintf("entry %d of %s", i+1, list)
	}
	return last
}

// A List is an error made of faults.
type List []Fault

// Add notes a mistake at path.
func (l *List) Add(path, format string, args ...any) {
	*l = append(*l, Fault{path, fmt.Sprintf(format, args...)})
}

// Range notes a mistake unless value is from low to high.
func (l *List) Range(path string, value, low, high int) {
	if value < low || value > high {
		l.Add(path, "must be from %d to %d, not %d", low, high, value)
	}
}

// Name notes a mistake unless name is short and not blank.
func (l *List) Name(path, name string) {
	if strings.TrimSpace(name) == "" {
		l.Add(path, needsName)
	}
	l.text(path, name, longestName)
}

// Text notes a mistake unless text could be saved as it is.
func (l *List) Text(path, text string) { l.text(path, text, longestText) }

func (l *List) text(path, text string, limit int) {
	if !utf8.ValidString(text) {
		l.Add(path, "is not valid UTF-8 text")
	} else if utf8.RuneCountInString(text) > limit {
		l.Add(path, "is longer than the limit of %d letters", limit)
	}
}

// Word notes a mistake unless the enum value has a name.
func (l *List) Word(path string, value interface{ MarshalText() ([]byte, error) }) {
	_, err := value.MarshalText()
	l.Nest(path, err)
}

// Nest notes err, which may be nil or itself a List, as found under path.
func (l *List) Nest(path string, err error) {
	if inner, ok := errors.AsType[List](err); ok {
		for _, f := range inner {
			*l = append(*l, Fault{strings.Trim(strings.ReplaceAll(path+"."+f.Path, ".[", "["), "."), f.Message})
		}
	} else if err != nil {
		*l = append(*l, Fault{path, err.Error()})
	}
}

// Err returns the list as an error, or nil when it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	return l
}

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, f := range l {
		lines[i] = strings.TrimPrefix(f.Path+": "+f.Message, ": ")
	}
	return strings.Join(lines, "\n")
}

// At is the path of a list's item.
func At(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }
