package massbattle_test

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var pin = flag.Bool("pin", false, "write the pinned hashes")

// transcript plays a random battle, and returns all that could be seen of it.
func transcript(t *testing.T, rules scenario.Rules, seed uint64) []byte {
	var seen bytes.Buffer
	n := harnessSeeded(seed)
	b, err := massbattle.New(n.scenario(rules), seed)
	require.NoError(t, err)
	meddling := n(0, 4)
	for q, waiting := b.Pending(); waiting || n(0, 5) < meddling; q, waiting = b.Pending() {
		told := b.EventCount()
		switch v := b.View(); {
		case !waiting || n(0, 19) < meddling:
			_, err = b.Adjust(n.adjustment(v, q))
		case n.oneIn(60):
			err = b.Undo()
		case n.oneIn(40):
			for _, decider := range []massbattle.Decider{autopilot.Steady, n} {
				end, err := b.Simulator(decider).Run(seed, 1)
				fmt.Fprintln(&seen, narrate.Status(end, true), err)
				for _, p := range end.People {
					fmt.Fprintln(&seen, p.Condition, p.Glory, p.Honor, p.Influence)
				}
			}
			fmt.Fprintln(&seen, narrate.Status(v, true), narrate.Status(v, false), harnessJSON(b.PublicResult()))
		default:
			advice, _ := b.Suggest(autopilot.Steady)
			fmt.Fprintln(&seen, q.Key, q.Secret, q.Words(), q.Group, q.Bonus, q.MayVoid, q.Min, q.Max, q.Low, q.High,
				narrate.Question(v, q), narrate.Background(v, q), harnessJSON(advice))
			if !n.oneIn(3) {
				advice, _ = n.Decide(v, q)
			}
			_, err = b.Answer(advice)
		}
		fmt.Fprintln(&seen, err, harnessJSON(b.Events(told)))
	}
	save, err := battlefile.Encode(b)
	require.NoError(t, err)
	fmt.Fprintln(&seen, harnessJSON(b.Result()), narrate.Markdown(b.Result(), b.Events(0)), narrate.Why(b.Events(0)))
	return append(seen.Bytes(), save...)
}

// TestBehaviourIsPinned holds the engine still while it is rearranged.
func TestBehaviourIsPinned(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 1,500 battles")
	}
	const path = "testdata/pinned.txt"
	var hashes []string
	for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
		for seed := range uint64(300) {
			seen := transcript(t, rules, seed)
			if folder := os.Getenv("TRANSCRIPTS"); folder != "" {
				require.NoError(t, os.WriteFile(fmt.Sprint(folder, "/", rules, "-", seed), seen, 0o666))
			}
			hash := sha256.Sum256(seen)
			hashes = append(hashes, fmt.Sprintf("%v %d %x", rules, seed, hash[:6]))
		}
	}
	if *pin {
		require.NoError(t, os.WriteFile(path, []byte(strings.Join(hashes, "\n")), 0o666))
	}
	pinned, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, string(pinned), strings.Join(hashes, "\n"))
}
