package fault_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/internal/fault"
)

type word struct{ err error }

func (w word) MarshalText() ([]byte, error) { return nil, w.err }

func TestWhatIsWithinLimitsIsNoError(t *testing.T) {
	var l fault.List
	l.Range("low", 1, 1, 5)
	l.Range("high", 5, 1, 5)
	l.Name("name", strings.Repeat("火", 100))
	l.Text("text", strings.Repeat("火", 10_000))
	l.Text("empty", "")
	l.Word("word", word{})
	l.Nest("nested", nil)
	assert.NoError(t, l.Err())
}

func TestEveryMistakeIsListedInOrder(t *testing.T) {
	var l fault.List
	l.Add("", "%d armies", 3)
	l.Range("low", 0, 1, 5)
	l.Range("high", 6, 1, 5)
	l.Name("blank", " \t")
	l.Name("name", strings.Repeat("a", 101))
	l.Text("text", strings.Repeat("a", 10_001))
	l.Text("bytes", "\xff")
	l.Word("word", word{errors.New("100% unknown")})
	assert.EqualError(t, l.Err(), `3 armies
low: must be from 1 to 5, not 0
high: must be from 1 to 5, not 6
blank: needs a name
name: is longer than the limit of 100 letters
text: is longer than the limit of 10000 letters
bytes: is not valid UTF-8 text
word: 100% unknown`)
}

func TestNestJoinsPaths(t *testing.T) {
	for _, c := range [][3]string{
		{fault.At("heroes", 1), "rings.air", "heroes[1].rings.air"}, {"table", "[2].up_to", "table[2].up_to"},
		{"weapon", "", "weapon"}, {"", "name", "name"}, {"", "", ""},
	} {
		var l fault.List
		l.Nest(c[0], fmt.Errorf("wrapped: %w", fault.List{{Path: c[1], Message: "wrong"}}))
		assert.Equal(t, fault.List{{Path: c[2], Message: "wrong"}}, l)
	}
}

func TestASentenceStandsWithoutItsPath(t *testing.T) {
	for want, f := range map[string]fault.Fault{
		"air must be 1":                  {Path: "heroes[1].rings.air", Message: "must be 1"},
		"entry 2 of heroes needs a name": {Path: "armies[0].heroes[1].name", Message: "needs a name"},
		"Aki is in no squad":             {Path: "heroes[0]", Message: "Aki is in no squad"},
	} {
		assert.Equal(t, want, f.Sentence())
	}
}
