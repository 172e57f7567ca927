package enum

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// parts splits a name at its spaces and hyphens, and folds each piece.
func parts(name string) []string {
	pieces := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || r == '-' })
	for i, piece := range pieces {
		pieces[i] = Fold(strings.TrimSuffix(piece, ","))
	}
	return pieces
}

// A sign counts only at the start of a word, since "rank-1" is "rank 1".
var number = regexp.MustCompile(`(?:\s[-+])?\d+`)

// HasNumbers reports whether each number in typed is one of name's. Folding alone
// would take "Bushi 1 2" for "Bushi 12".
func HasNumbers(name, typed string) bool {
	own := number.FindAllString(name, -1)
	foreign := func(n string) bool { return !slices.Contains(own, n) }
	return !slices.ContainsFunc(number.FindAllString(typed, -1), foreign)
}

// Within reports whether every part of short is a part of name, as "Ayame" is of
// "Hida Ayame".
func Within(short, name string) bool {
	return everyPart(short, name, func(a, b string) bool { return a == b })
}

// Resembles reports whether someone who typed a name may have meant a known one:
// it has fewer parts or more, or they are cut short or mistyped.
func Resembles(typed, known string) bool {
	const shortestStart = 3
	return Same(typed, known) || Within(known, typed) || everyPart(typed, known, func(a, b string) bool {
		if number.MatchString(a) {
			return a == b
		}
		return a == b || len(a) >= shortestStart && strings.HasPrefix(b, a) || Mistyped(a, b)
	})
}

func everyPart(typed, name string, fits func(typedPart, namePart string) bool) bool {
	typedParts, nameParts := parts(typed), parts(name)
	for _, a := range typedParts {
		if !slices.ContainsFunc(nameParts, func(b string) bool { return fits(a, b) }) {
			return false
		}
	}
	return len(typedParts) > 0
}

// Mistyped reports whether typed is word with one letter added, dropped or changed,
// or with two neighbors swapped. Very short words are all that much alike, so they
// never count.
func Mistyped(typed, word string) bool {
	const shortest = 4
	a, b := []rune(typed), []rune(word)
	if max(len(a), len(b)) < shortest || typed == word {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a = a[1:]
		b = b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a = a[:len(a)-1]
		b = b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || len(a) <= 1 && len(b) <= 1
}
