package enum

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Fold reduces a word or name to what matters when matching it: no case,
// spacing, joining marks or long-vowel marks.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		r = unicode.ToLower(r)
		switch r {
		case '-', '_', '\'', '’', '‐', '–':
			return -1
		case 'ā', 'â':
			return 'a'
		case 'ē', 'ê':
			return 'e'
		case 'ī', 'î':
			return 'i'
		case 'ō', 'ô':
			return 'o'
		case 'ū', 'û':
			return 'u'
		case '\u0302', '\u0304': // the same marks, typed as combining characters
			return -1
		}
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, word)
}

// Same reports whether two words match once folded.
func Same(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// Index returns the index of the word that is spelled as given, or else of the first
// that is the same once folded, or -1.
func Index(words []string, word string) int {
	if i := slices.Index(words, word); i >= 0 {
		return i
	}
	return slices.IndexFunc(words, func(w string) bool { return Same(w, word) })
}

// Match finds what a person meant by typed: the word it spells, or else those with
// parts that it spells, or that it begins, or with a part that it begins. So "Ken"
// is Hida Ken before it is Kenji. A number is never cut short.
func Match(typed string, words []string) []int {
	folded := Fold(typed)
	if folded == "" {
		return nil
	}
	var spelled, begun, within []int
	for i, word := range words {
		whole := Fold(word)
		if !strings.Contains(whole, folded) || !HasNumbers(word, typed) {
			continue
		}
		spells, begins := fitParts(folded, parts(word))
		switch {
		case whole == folded:
			return []int{i}
		case spells && len(folded) > 1:
			spelled = append(spelled, i)
		case strings.HasPrefix(whole, folded):
			begun = append(begun, i)
		case begins:
			within = append(within, i)
		}
	}
	if spelled != nil {
		return spelled
	} else if begun != nil {
		return begun
	}
	return within
}

// fitParts reports whether typed spells some parts in a row, and whether it begins them.
func fitParts(typed string, parts []string) (spells, begins bool) {
	for i := range parts {
		rest := typed
		for _, part := range parts[i:] {
			spells = spells || part == rest
			begins = begins || strings.HasPrefix(part, rest)
			if part == "" || len(part) >= len(rest) || !strings.HasPrefix(rest, part) {
				break
			}
			rest = rest[len(part):]
		}
	}
	return spells, begins
}

// Unknown is the error for a word that is not one of words. It suggests the
// nearest, or lists them when they are few.
func Unknown(kind, word string, words []string) error {
	const longestQuote, longestList, longestWord = 60, 12, 400
	words = slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "" || len(w) > longestWord })
	if letters := []rune(word); len(letters) > longestQuote {
		word = string(letters[:longestQuote]) + "…"
	}
	if near := nearest(word, words); near != "" {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, word, near)
	}
	if len(words) == 0 || len(words) > longestList {
		return fmt.Errorf("unknown %s %q", kind, word)
	}
	return fmt.Errorf("unknown %s %q; use one of: %s", kind, word, strings.Join(words, ", "))
}

// nearest returns the word most like typed, or "" if none is much like it.
func nearest(typed string, words []string) string {
	if found := Match(typed, words); len(found) == 1 {
		return words[found[0]]
	}
	letters := []rune(Fold(strings.Map(narrow, typed)))
	best, limit := "", len(letters)/3+2
	for _, word := range words {
		other := []rune(Fold(word))
		if len(other) >= len(letters)+limit {
			continue
		}
		if d := distance(letters, other); d < limit && d < len(other) {
			best = word
			limit = d
		}
	}
	return best
}

// narrow turns a Japanese keyboard's full-width letters into plain ones.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// distance counts the letters to add, drop or change to turn a into b.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			above := row[j+1]
			row[j+1] = min(diagonal, row[j]+1, above+1)
			diagonal = above
		}
	}
	return row[len(b)]
}
