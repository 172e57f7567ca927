package battlefile_test

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// Release 0.1.0 wrote the saves here. Each is named for a rule that it met, and that
// has been corrected since.
const correctedFolder = keptFolder + "/corrected"

func correctedRecord(t *testing.T, path string) (record massbattle.Record) {
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	text, err := gzip.NewReader(file)
	require.NoError(t, err)
	require.NoError(t, json.NewDecoder(text).Decode(&record))
	require.Equal(t, 1, record.Version)
	return record
}

// stoppedAt returns the record as it was saved after so many entries of a stage.
func stoppedAt(record massbattle.Record, stage, entries int) massbattle.Record {
	record.Stages = slices.Clone(record.Stages[:stage+1])
	record.Stages[stage].Entries = record.Stages[stage].Entries[:entries]
	return record
}

// diceIn spells out each roll and check: its dice, modifiers, TN and result.
func diceIn(events []event.Event) []string {
	told := []string{}
	for _, e := range events {
		if narrate.Weigh(e) == narrate.Minor {
			told = append(told, narrate.Event(event.Event{Data: e.Data}))
		}
	}
	return told
}

func TestAVersion1SaveOpensAtAnyQuestion(t *testing.T) {
	paths, _ := filepath.Glob(correctedFolder + "/*.json.gz")
	require.NotEmpty(t, paths)
	if testing.Short() {
		paths = paths[:2]
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			record := correctedRecord(t, path)
			for stage, saved := range record.Stages {
				for entries, next := range saved.Entries {
					b, err := massbattle.Restore(stoppedAt(record, stage, entries))
					require.NoError(t, err)
					require.Empty(t, b.Misfits(), "after %d entries of stage %d", entries, stage)
					retold := diceIn(b.Record().Stages[stage].Events)
					require.Equal(t, diceIn(saved.Events)[:len(retold)], retold)
					if next.Adjustment == nil {
						require.Equal(t, next.Key, standingOf(b).Pending)
					}
					if entries == len(saved.Entries)-1 || entries == len(saved.Entries)/2 {
						goesOn(t, b)
					}
				}
			}
			whole, err := massbattle.Restore(record)
			require.NoError(t, err)
			goesOn(t, whole)
		})
	}
}

// goesOn checks that a battle can be answered, saved again, forecast and finished.
func goesOn(t *testing.T, b *massbattle.Battle) {
	if answer, err := b.Suggest(autopilot.Steady); err == nil {
		_, err = b.Answer(answer)
		require.NoError(t, err)
	}
	again, err := battlefile.Decode([]byte(encode(t, b)))
	require.NoError(t, err)
	require.Equal(t, standingOf(b), standingOf(again))
	_, err = again.Simulator(autopilot.Steady).Run(1, 1)
	require.NoError(t, err)
	require.NoError(t, again.Play(t.Context(), autopilot.Steady))
	require.Empty(t, again.Misfits())
}

func TestAVersion1SaveKeepsItsMomentumSecret(t *testing.T) {
	b, err := massbattle.Restore(correctedRecord(t, correctedFolder+"/momentum.json.gz"))
	require.NoError(t, err)
	all, public := narrate.Markdown(b.Result(), b.Events(0)), narrate.Markdown(b.PublicResult(), event.Public(b.Events(0)))
	for _, secret := range []string{"advantage Lion", "Claws, led by"} {
		assert.Contains(t, all, secret)
		assert.NotContains(t, public, secret)
	}
	assert.Contains(t, public, "morale Lion")
	assert.Contains(t, public, "Tent, led by")
}

func TestAVersion1SaveHidesWhatWasPreventedWhileTheFightingLasts(t *testing.T) {
	b, err := massbattle.Restore(correctedRecord(t, correctedFolder+"/prevented.json.gz"))
	require.NoError(t, err)
	prevented := func(e event.Event) bool { return e.Type() == "prevented" }
	assert.True(t, slices.ContainsFunc(b.Record().Stages[1].Events, prevented))
	assert.False(t, slices.ContainsFunc(event.Public(b.Events(0)), prevented))
}
