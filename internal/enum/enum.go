// Package enum names the values of the module's enums, and matches words the
// way people type them.
package enum

import (
	"fmt"
	"strings"
)

// Names spells the values of T, which count up from zero.
type Names[T ~uint8] struct {
	kind   string
	words  []string
	values map[string]T
}

// New names the values 0, 1, 2... of an enum called kind. A word may list
// other spellings after bars ("even|stalemate"). An empty word is a zero value
// that stands for "none".
func New[T ~uint8](kind string, words ...string) Names[T] {
	names := Names[T]{kind: kind, values: make(map[string]T, len(words))}
	for value, word := range words {
		spellings := strings.Split(word, "|")
		names.words = append(names.words, spellings[0])
		for _, spelling := range spellings {
			names.values[Fold(spelling)] = T(value)
		}
	}
	return names
}

// Valid reports whether value has a name.
func (n *Names[T]) Valid(value T) bool { return int(value) < len(n.words) }

// String returns the word for value.
func (n *Names[T]) String(value T) string {
	if !n.Valid(value) {
		return fmt.Sprintf("%s(%d)", n.kind, uint8(value))
	}
	return n.words[value]
}

// Marshal implements MarshalText for T.
func (n *Names[T]) Marshal(value T) ([]byte, error) {
	if !n.Valid(value) {
		return nil, fmt.Errorf("%d is not a known %s", uint8(value), n.kind)
	}
	return []byte(n.words[value]), nil
}

// Unmarshal implements UnmarshalText for T.
func (n *Names[T]) Unmarshal(value *T, text []byte) error {
	found, ok := n.values[Fold(string(text))]
	if !ok {
		return Unknown(n.kind, string(text), n.words)
	}
	*value = found
	return nil
}
