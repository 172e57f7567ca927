package battlefile_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// playOn checks that a battle can be told, played for a turn, saved and opened.
func playOn(t *testing.T, b *massbattle.Battle) {
	require.NotEmpty(t, narrate.Status(b.View(), true))
	if q, ok := b.Pending(); ok {
		require.NotEmpty(t, narrate.Question(b.View(), q))
		require.NoError(t, autopilot.Steady.TakeOver(t.Context(), b, autopilot.ThisTurn))
	}
	require.NotEmpty(t, narrate.Markdown(b.Result(), b.Events(0)))
	again, err := battlefile.Decode([]byte(encode(t, b)))
	require.NoError(t, err)
	require.Equal(t, b.Result(), again.Result())
}

func FuzzScenario(f *testing.F) {
	for _, rules := range ruleSets {
		f.Add([]byte(scenarioText(f, rules)))
	}
	f.Add([]byte(`{"rules": "4th", "options": {"turns": 1}, "armies": ["東", "西"]}`))
	f.Add([]byte("rules: fifth\narmies: [&a {name: A, <<: *a}, *a]"))
	f.Add([]byte(withHeroes("- &a Aki #1\n – name:“Bo”\n- {name: 'C', rings: {earth: ,}\n  rank 3")))
	f.Fuzz(func(t *testing.T, text []byte) {
		s, _, err := battlefile.Review(text)
		if err != nil {
			problems, _ := errors.AsType[scenario.Problems](err)
			require.NotEmpty(t, problems)
			return
		}
		b, err := massbattle.New(s, 1)
		require.NoError(t, err)
		playOn(t, b)
	})
}

// FuzzSave overwrites a few bytes of a real save, since almost no random text gets
// past the JSON. Any other number than a save's takes the bytes as the whole file.
func FuzzSave(f *testing.F) {
	var saves []string
	for i, name := range keptSaves() {
		saves = append(saves, contents(f, keptFolder, name))
		f.Add(uint8(i), uint16(0), uint8(0), "")
		f.Add(uint8(i), uint16(7*i), uint8(1), "-1")
	}
	f.Add(uint8(255), uint16(0), uint8(0), `{"l5rbattle":1,"seed":"1","scenario":{"rules":"fifth","armies":[{"name":"A"},{"name":"B"}]},"stages":[{"opening":{}}]}`)
	f.Fuzz(func(t *testing.T, which uint8, value uint16, cut uint8, text string) {
		if int(which) < len(saves) {
			save := saves[which]
			var values []int // from the end, where the open stage is
			for i := len(save) - 1; i >= 0; i-- {
				if save[i] == ':' || save[i] == '[' {
					values = append(values, i+1)
				}
			}
			at := values[int(value)%len(values)]
			text = save[:at] + text + save[min(at+int(cut), len(save)):]
		}
		b, err := battlefile.Decode([]byte(text))
		if err != nil {
			require.True(t, errors.Is(err, massbattle.ErrDamaged) || errors.Is(err, massbattle.ErrNewer), err)
			return
		}
		playOn(t, b)
	})
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(contents(f, "testdata/foundry/l5r5e.json")))
	f.Add([]byte(contents(f, "testdata/foundry/l5r4.json")))
	f.Add([]byte(`{"name": "null", "type": "pc", "system": {"traits": {}, "glory": 2.5}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if imported, err := battlefile.ImportFoundry(text); err == nil {
			requirePastes(t, imported)
		}
	})
}
