package enum_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/internal/enum"
)

func TestNames(t *testing.T) {
	names := enum.New[uint8]("status", "", "even|stalemate", "far-ahead")
	for typed, want := range map[string]string{"": "", "EVEN": "even", "Stalemate": "even", "far ahead": "far-ahead"} {
		value := uint8(9)
		assert.NoError(t, names.Unmarshal(&value, []byte(typed)))
		text, err := names.Marshal(value)
		assert.NoError(t, err)
		assert.Equal(t, []string{want, want}, []string{string(text), names.String(value)})
	}
	value := uint8(3)
	assert.EqualError(t, names.Unmarshal(&value, []byte("routed")), `unknown status "routed"; use one of: even, far-ahead`)
	assert.Equal(t, "status(3)", names.String(value), "a refused word changes nothing")
	_, err := names.Marshal(value)
	assert.EqualError(t, err, "3 is not a known status")
}

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		" No-Dachi\t": "nodachi", "Shugenja’s_Gift": "shugenjasgift", "ĀĒĪŌŪ âêîôû": "aeiouaeiou", "Gunso\u0304": "gunso", "飛田　クオン": "飛田クオン",
	} {
		assert.Equal(t, want, enum.Fold(typed))
	}
	assert.False(t, enum.Same("rank-1", "rank-10"))
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.String().Draw(t, "word")
		assert.True(t, enum.Same(word, " "+enum.Fold(word)+"-"))
	})
}

func TestMatchPrefersTheWholeThenTheStartThenALaterPart(t *testing.T) {
	words := []string{"heavily-engaged", "engaged twice", "engaged", "Hida Kuon"}
	for typed, want := range map[string][]int{"Engaged": {2}, "eng": {1, 2}, "h": {0, 3}, "hida k": {3}, "kuo": {3}, "uon": nil, " ": nil} {
		assert.Equal(t, want, enum.Match(typed, words), typed)
	}
}

func TestUnknownSuggestsOrLists(t *testing.T) {
	rings := []string{"", "air", "earth", "fire", "water"}
	for typed, want := range map[string]string{
		"wat": `"wat"; did you mean "water"?`, "erth": `"erth"; did you mean "earth"?`, "fyre": `"fyre"; did you mean "fire"?`,
		"waterr": `"waterr"; did you mean "water"?`, "x": `"x"; use one of: air, earth, fire, water`,
		strings.Repeat("火", 61): `"` + strings.Repeat("火", 60) + `…"; use one of: air, earth, fire, water`,
	} {
		assert.EqualError(t, enum.Unknown("ring", typed, rings), "unknown ring "+want)
	}
	assert.Empty(t, rings[0], "the caller's words are left alone")
	for _, words := range [][]string{nil, strings.Split("abcdefghijklm", "")} {
		assert.EqualError(t, enum.Unknown("ring", "zzz", words), `unknown ring "zzz"`)
	}
}

func TestMatchTakesSeveralPartsAndWholeNumbers(t *testing.T) {
	words := []string{"Ash Lord's Page", "The Ash Lord", "Bushi 12", "rank-1"}
	for typed, want := range map[string][]int{
		"ash lord": {1}, "lord's p": {0}, "bushi12": {2}, "rank 1": {3}, "Bushi 1": nil, "Bushi 1 2": nil, "rank -1": nil,
	} {
		assert.Equal(t, want, enum.Match(typed, words), typed)
	}
}

func TestResembles(t *testing.T) {
	alike := []string{"Ayame", "aya", "Ayme", "Ayaem", "Hida Ayane", "Ayame Hida", "Lady Hida Ayame", "HidaAyame", "Hida"}
	for _, typed := range alike {
		assert.True(t, enum.Resembles(typed, "Hida Ayame"), typed)
	}
	for typed, known := range map[string]string{
		"Hida Kisada": "Hida Ayame", "A": "Aki", "": "Aki", "Bushi 2": "Bushi 1", "Bushi1": "Bushi12",
		"Captain A": "Captain B", "Kenji": "Ginji",
	} {
		assert.False(t, enum.Resembles(typed, known), typed)
	}
}

func TestUnknownSeesThroughFullWidthLetters(t *testing.T) {
	assert.ErrorContains(t, enum.Unknown("ring", "ｆｉｒｅ", []string{"air", "fire"}), `did you mean "fire"?`)
}
