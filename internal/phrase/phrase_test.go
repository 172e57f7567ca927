package phrase_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/internal/phrase"
)

var names = []string{"Hida Kuon", "Hida O-Ushi", "Hida", "rank 2 samurai", "Toku, the Monkey", "Doji Hotaru"}

func TestNumber(t *testing.T) {
	words := phrase.Split(" 12,-3;\t+4  9999999999 ")
	for _, want := range []int{12, -3, 4} {
		assert.True(t, words.StartsWithNumber())
		n, ok := words.Number()
		assert.Equal(t, []any{want, true}, []any{n, ok})
	}
	_, ok := words.Number()
	assert.False(t, ok, "it is too large")
	assert.Equal(t, phrase.Words{"9999999999"}, words)
	assert.False(t, phrase.Split("").StartsWithNumber())
}

func TestNameTakesAsManyWordsAsFit(t *testing.T) {
	for line, want := range map[string]struct {
		index int
		rest  string
		full  bool
	}{
		"hida kuon 12": {0, "12", true}, "hida oushi": {1, "", true}, "Hida 4": {2, "4", true}, "rank 2 samurai 2": {3, "2", true},
		"Toku, the Monkey out": {4, "out", true}, "kuon void": {0, "void", false}, "doji ho 3": {5, "3", false}, "rank 2": {3, "2", false},
	} {
		words := phrase.Split(line)
		assert.Equal(t, want.full, words.StartsWith(names), line)
		i, err := words.Name("hero", names)
		assert.NoError(t, err)
		assert.Equal(t, []any{want.index, want.rest}, []any{i, strings.Join(words, " ")}, line)
	}
}

func TestNameSaysWhyNot(t *testing.T) {
	for line, want := range map[string]string{
		"": "name the hero", "hid 3": `"hid" could be Hida Kuon or Hida O-Ushi or Hida`, "hyda": `unknown hero "hyda"; did you mean "Hida"?`,
	} {
		words := phrase.Split(line)
		_, err := words.Name("hero", names)
		assert.EqualError(t, err, want)
	}
}

// Callers loop until the words run out.
func TestNameAlwaysTakesAWord(t *testing.T) {
	line := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom([]string{"hida", "2", "rank", "-", "k"}), rapid.String()), 1, 15)
	rapid.Check(t, func(t *rapid.T) {
		words := phrase.Words(line.Draw(t, "line"))
		before := len(words)
		_, _ = words.Name("hero", names)
		assert.Less(t, len(words), before)
	})
}
