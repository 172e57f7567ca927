package main

import (
	"bufio"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
)

const promptEnd = "] > "

// A sitting is play in a process of its own.
type sitting struct {
	*exec.Cmd
	typed      io.WriteCloser
	printed    *bufio.Reader
	complaints strings.Builder
}

func sitDown(t *testing.T, args ...string) *sitting {
	s := &sitting{Cmd: exec.CommandContext(t.Context(), "l5rbattle", append([]string{"play"}, args...)...)}
	printed, err := s.StdoutPipe()
	require.NoError(t, err)
	s.typed, err = s.StdinPipe()
	require.NoError(t, err)
	s.printed, s.Stderr = bufio.NewReader(printed), &s.complaints
	require.NoError(t, s.Start())
	return s
}

// enter waits for a prompt, and then types.
func (s *sitting) enter(t *testing.T, text string) {
	for seen := ""; !strings.HasSuffix(seen, promptEnd); {
		part, err := s.printed.ReadString(' ')
		require.NoError(t, err)
		seen += part
	}
	_, err := io.WriteString(s.typed, text)
	require.NoError(t, err)
}

// end waits for the process, and returns its exit status and the rest of its output.
func (s *sitting) end() (int, string) {
	rest, _ := io.ReadAll(s.printed)
	_ = s.Wait()
	return s.ProcessState.ExitCode(), string(rest)
}

func scenarioPath(rules string) string { return filepath.Join(fixtures, "scenarios", rules+".yaml") }

func notesIn(b *massbattle.Battle) (notes int) {
	for _, stage := range b.Record().Stages {
		for _, entry := range stage.Entries {
			if entry.Adjustment != nil {
				notes++
			}
		}
	}
	return notes
}

func reopen(t *testing.T, save string) *massbattle.Battle {
	file, b, err := battlefile.Open(save)
	require.NoError(t, err)
	require.NoError(t, file.Save(b))
	require.NoError(t, file.Close())
	require.Empty(t, b.Misfits())
	return b
}

func TestAKillLosesAtMostTheAnswerBeingTyped(t *testing.T) {
	t.Parallel()
	kills := 200
	if testing.Short() {
		kills = 15
	}
	for i := range kills {
		rules := []string{"fourth", "small-group", "hybrid-fourth", "hybrid-fifth", "fifth"}[i%5]
		save := filepath.Join(t.TempDir(), "battle.json")
		s := sitDown(t, scenarioPath(rules), "--save", save)
		s.enter(t, strings.Repeat("note x\nauto\n", 300))
		time.Sleep(rand.N(20 * time.Millisecond))
		require.NoError(t, s.Process.Kill())
		_, printed := s.end()

		b, linesTaken := reopen(t, save), strings.Count(printed, promptEnd)
		require.GreaterOrEqual(t, notesIn(b), (linesTaken+1)/2, "%s with seed %d", rules, b.Seed())
		require.NoError(t, b.Play(t.Context(), autopilot.Steady))
		require.True(t, b.Result().Over)
	}
}

func TestTwoProcessesCannotWriteOneSave(t *testing.T) {
	save := filepath.Join(t.TempDir(), "battle.json")
	first := sitDown(t, scenarioPath("fourth"), "--save", save)
	first.enter(t, "note one\n")
	for _, args := range [][]string{{"play", save}, {"run", save, "--save", save}} {
		second := exec.CommandContext(t.Context(), "l5rbattle", args...)
		said, _ := second.CombinedOutput()
		assert.Equal(t, 1, second.ProcessState.ExitCode())
		assert.Contains(t, string(said), battlefile.ErrLocked.Error())
	}
	assert.NoError(t, exec.CommandContext(t.Context(), "l5rbattle", "report", save).Run(), "anyone may read it")

	first.enter(t, "note two\n")
	require.NoError(t, first.typed.Close())
	status, _ := first.end()
	assert.Zero(t, status)
	assert.Equal(t, 2, notesIn(reopen(t, save)))
}

func TestAFailedWriteIsSaidAtOnce(t *testing.T) {
	folder := t.TempDir()
	save, draft := filepath.Join(folder, "battle.json"), filepath.Join(folder, ".battle.json.l5rbattle-draft")
	s := sitDown(t, scenarioPath("fourth"), "--save", save)
	s.enter(t, "note saved\n")
	s.enter(t, "")
	require.NoError(t, os.MkdirAll(filepath.Join(draft, "in the way"), 0o777))
	_, err := io.WriteString(s.typed, "note lost\nnote never read\n")
	require.NoError(t, err)
	require.NoError(t, s.typed.Close())

	status, printed := s.end()
	assert.Equal(t, 1, status)
	assert.Contains(t, s.complaints.String(), "cannot save to "+save)
	assert.NotContains(t, s.complaints.String(), "Make room")
	assert.NotContains(t, printed, "never read")
	require.NoError(t, os.RemoveAll(draft))
	assert.Equal(t, 1, notesIn(reopen(t, save)))
}

func TestAnotherSaveMovedOntoOursIsKeptAndSoIsOurs(t *testing.T) {
	scenario, err := filepath.Abs(scenarioPath("fourth"))
	require.NoError(t, err)
	for _, test := range []struct {
		typed, complaint, keptIn string
		status                   int
	}{
		{"note lost\n", "changed or replaced it.*\n.*not taken.* save OTHER-FILE", "battle-reed-marsh.json", 1},
		{"save\nsave ours.json\n", "changed or replaced it.*\n.* save OTHER-FILE", "ours.json", 0},
		{"quit\n", "^$", "battle-reed-marsh.json", 0},
	} {
		t.Chdir(t.TempDir())
		s := sitDown(t, scenario, "--save", "b.json")
		s.enter(t, "note saved\n")
		s.enter(t, "")
		require.NoError(t, os.WriteFile("other.json", []byte("another battle"), 0o666))
		require.NoError(t, os.Rename("other.json", "b.json"))
		_, err := io.WriteString(s.typed, test.typed)
		require.NoError(t, err)
		require.NoError(t, s.typed.Close())

		status, printed := s.end()
		assert.Equal(t, test.status, status, test.typed)
		assert.Regexp(t, test.complaint, s.complaints.String())
		assert.NotContains(t, s.complaints.String(), "Make room")
		assert.Contains(t, printed, "To open it again: play "+test.keptIn)
		assert.NotContains(t, printed, "Saved in b.json")
		assert.Equal(t, 1, notesIn(reopen(t, test.keptIn)))
		other, err := os.ReadFile("b.json")
		require.NoError(t, err)
		assert.Equal(t, "another battle", string(other))
	}
}
