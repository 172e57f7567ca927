// Package phrase reads a typed line a word at a time.
package phrase

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// longestName is the most words that are tried as one name.
const longestName = 12

// Words is what is left of a line.
type Words []string

// Split breaks a line at spaces, commas and semicolons.
func Split(line string) Words {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
}

// StartsWithNumber reports whether the next word is a whole number.
func (w Words) StartsWithNumber() bool {
	_, ok := w.Number()
	return ok
}

// Number takes the next word if it is a whole number.
func (w *Words) Number() (int, bool) {
	if len(*w) == 0 {
		return 0, false
	}
	n, err := strconv.ParseInt((*w)[0], 10, 32)
	if err != nil {
		return 0, false
	}
	*w = (*w)[1:]
	return int(n), true
}

// StartsWith reports whether the next words spell one of names in full.
func (w Words) StartsWith(names []string) bool {
	_, used := w.spelled(names)
	return used > 0
}

func (w Words) String() string { return strings.Join(w, " ") }

func (w Words) spelled(names []string) (index, used int) {
	for used = min(len(w), longestName); used > 0; used-- {
		typed := w[:used].String()
		folded := enum.Fold(typed)
		for i, name := range names {
			if enum.Fold(Split(name).String()) == folded && enum.HasNumbers(name, typed) {
				return i, used
			}
		}
	}
	return 0, 0
}

// Name takes the next words as one of names: in full, or by the start of any
// part of it. It returns the name's index.
func (w *Words) Name(kind string, names []string) (int, error) {
	if len(*w) == 0 {
		return 0, fmt.Errorf("name the %s", kind)
	}
	if i, used := w.spelled(names); used > 0 {
		*w = (*w)[used:]
		return i, nil
	}
	used := 1
	for used < min(len(*w), longestName) && w.nameGoesOn(used, names) {
		used++
	}
	typed, rest := (*w)[:used].String(), (*w)[used:]
	*w = rest
	if strings.EqualFold(typed, "the") && len(rest) > 0 && !rest.StartsWithNumber() {
		return w.Name(kind, names) // "the Shrine" is Shrine, and not The Horde
	}
	return Pick(kind, typed, names)
}

// nameGoesOn reports whether the word after the first few is more of a name cut short.
func (w Words) nameGoesOn(used int, names []string) bool {
	longer := enum.Match(w[:used+1].String(), names)
	if !w[used:].StartsWithNumber() {
		return len(longer) > 0
	}
	// A number is an amount, unless it tells names apart or another number follows it.
	meant := enum.Match(w[:used].String(), names)
	if !w[used+1:].StartsWithNumber() {
		return len(meant) > 1 && len(longer) == 1
	}
	return len(longer) > 0 || slices.ContainsFunc(meant, func(i int) bool { return endsWithDigit(names[i]) })
}

func endsWithDigit(name string) bool { return strings.TrimRight(name, "0123456789") != name }

// Pick returns the index of the one word that typed spells or begins.
func Pick(kind, typed string, words []string) (int, error) {
	found := enum.Match(typed, words)
	switch len(found) {
	case 0:
		return 0, enum.Unknown(kind, typed, words)
	case 1:
		return found[0], nil
	}
	meant := make([]string, len(found))
	for i, at := range found {
		meant[i] = words[at]
	}
	return 0, fmt.Errorf("%.40q could be %s", typed, strings.Join(meant, " or "))
}
