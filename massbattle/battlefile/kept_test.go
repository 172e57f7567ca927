package battlefile_test

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// The saves in this folder stand for those on GMs' disks. Once a release has written
// its format they are never written again, and every later release must open them.
const keptFolder = "testdata/saves/v1"

var keep = flag.Bool("keep", false, "write any kept save that is missing")

func keptSaves() (names []string) {
	for _, rules := range ruleSets {
		names = append(names, rules.String()+".mid-fight.json", rules.String()+".finished.json")
	}
	return names
}

// A standing is where a battle was when it was saved.
type standing struct {
	Result  massbattle.Result `json:"result"`
	Pending question.Key      `json:"pending,omitzero"`
}

func standingOf(b *massbattle.Battle) standing {
	s := standing{Result: b.Result()}
	if q, ok := b.Pending(); ok {
		s.Pending = q.Key
	}
	return s
}

// eventsIn reads a save's events with none of our types. The words of the open stage
// are told afresh, and so are left out.
func eventsIn(t *testing.T, save string) (events []map[string]any) {
	var file struct {
		Stages []struct{ Events []map[string]any }
	}
	require.NoError(t, json.Unmarshal([]byte(save), &file))
	for _, e := range file.Stages[len(file.Stages)-1].Events {
		delete(e, "text")
	}
	for _, stage := range file.Stages {
		events = append(events, stage.Events...)
	}
	return events
}

func TestKeptSavesOpenWhole(t *testing.T) {
	for i, name := range keptSaves() {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(keptFolder, name)
			wantPath, finished := strings.TrimSuffix(path, "json")+"want.json", strings.Contains(name, "finished")
			if _, err := os.Stat(path); err != nil && *keep {
				writeKept(t, ruleSets[i/2], finished, path, wantPath)
			}
			var want standing
			require.NoError(t, json.Unmarshal([]byte(contents(t, wantPath)), &want))
			save := contents(t, path)
			b, err := battlefile.Decode([]byte(save))
			require.NoError(t, err)

			assert.Empty(t, b.Misfits())
			assert.Equal(t, want, standingOf(b))
			assert.Equal(t, eventsIn(t, save), eventsIn(t, encode(t, b)))
			assert.Equal(t, finished, want.Result.Over)
			assert.Equal(t, !finished, want.Pending.Step == question.Combat)
			require.NoError(t, b.Play(t.Context(), autopilot.Steady))
			assert.True(t, b.Result().Over)
		})
	}
}

// writeKept makes random choices until a battle is in a fight after its first turn:
// with squads, in a skirmish's second round.
func writeKept(t *testing.T, rules scenario.Rules, finished bool, path, wantPath string) {
	for seed := range uint64(1000) {
		b, choices := start(t, rules, seed), rand.New(rand.NewPCG(seed, 0))
		for q, ok := b.Pending(); ok; q, ok = b.Pending() {
			if q.Shape == question.Fight && q.Stage > 1 && (q.Occurrence > 0 || !rules.Uses(scenario.Squads)) {
				if finished {
					require.NoError(t, b.Play(t.Context(), autopilot.Steady))
				}
				want, err := json.Marshal(standingOf(b))
				require.NoError(t, err)
				require.NoError(t, os.WriteFile(wantPath, append(want, '\n'), 0o666))
				require.NoError(t, os.WriteFile(path, []byte(encode(t, b)), 0o666))
				return
			}
			var answer question.Answer
			if q.Shape == question.Choice {
				answer = question.Pick(choices.IntN(len(q.Options)))
			}
			_, err := b.Answer(answer)
			require.NoError(t, err)
		}
	}
	t.Fatal("no battle came to a fight")
}
