package dice_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]dice.Pool{
		"7k4":             {Rolled: 7, Kept: 4},
		" 5 K 2 - 3\n":    {Rolled: 5, Kept: 2, Bonus: -3},
		"6k3+10 Emphasis": {Rolled: 6, Kept: 3, Bonus: 10, Mode: dice.Emphasis},
		"100k100":         {Rolled: 100, Kept: 100},
	} {
		assert.Equal(t, want, pool(t, text))
	}
	for text, want := range map[string]string{
		"": "not a roll", "7d10": "not a roll", "-1k1": "not a roll", "3k2+": "not a roll",
		"3k0": "keeps no dice", "101k1": "limited to 100k100", "1k99999999999999999999": "limited to 100k100",
		"1k1-1001": "limited to 1000", "1k1 emphasys": `did you mean "emphasis"`,
	} {
		p := dice.Pool{Rolled: 3, Kept: 2}
		assert.ErrorContains(t, p.UnmarshalText([]byte(text)), want, text)
		assert.Equal(t, "3k2", p.String(), "a refusal changes nothing")
	}
	assert.ErrorContains(t, dice.Pool{Rolled: 1, Kept: 1, Mode: 9}.Validate(), "9 is not a known kind of roll")
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"7k4", "0k4", "13k9-2 unskilled", "100K100 + 1000emphasis", "k", "9999999999999999999k1", "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := dice.Parse(text)
		if err != nil {
			assert.Zero(t, p)
			return
		}
		written, err := p.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, p, pool(t, string(written)))
		lowest, _ := p.Range()
		assert.GreaterOrEqual(t, dice.NewRoller(1).Total(p), lowest)
	})
}

func TestJSON(t *testing.T) {
	type saved struct {
		Pools []dice.Pool
		Mode  dice.Mode
		Faces []dice.Face
		Check dice.Check
	}
	const text = `{"Pools": ["0k0", "5k2+3 emphasis"], "Mode": "unskilled", "Faces": ["-", "ET", "SO"],
		"Check": {"ring": 3, "skill": 0, "tn": 2, "stance": "fire"}}`
	var value saved
	require.NoError(t, json.Unmarshal([]byte(text), &value))
	assert.Equal(t, []dice.Face{0, dice.Explosive | dice.Strife, dice.Success | dice.Opportunity}, value.Faces)
	assert.Equal(t, "fire", value.Check.Stance.String())
	written, err := json.Marshal(value)
	require.NoError(t, err)
	assert.JSONEq(t, text, string(written))
}

func TestFacesAreReadInEitherOrder(t *testing.T) {
	assert.Equal(t, faces(t, "ST SO ET OT"), faces(t, "ts os Te to"))
	for _, text := range []string{"", "T", "SS", "EO", "SOT", "x"} {
		assert.ErrorContains(t, new(dice.Face).UnmarshalText([]byte(text)), "no die shows", text)
	}
}
