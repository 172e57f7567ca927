package battlefile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

const draft = ".b.json.l5rbattle-draft"

func namesIn(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// created saves a new battle as b.json, in an empty working folder.
func created(t *testing.T) (*battlefile.File, *massbattle.Battle) {
	b := start(t, scenario.Fourth, 1)
	t.Chdir(t.TempDir())
	f, err := battlefile.Create("b.json", b)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, f.Close()) })
	return f, b
}

func playTurn(t *testing.T, b *massbattle.Battle) {
	require.NoError(t, autopilot.Steady.TakeOver(t.Context(), b, autopilot.ThisTurn))
}

func needUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has other links and permissions")
	}
}

func TestTheFileFollowsTheBattleBackAndForth(t *testing.T) {
	f, b := created(t)
	turn := func() { playTurn(t, b) }
	undo := func() { require.NoError(t, b.Undo()) }
	harm := func() {
		_, err := b.Adjust(gm.Adjustment{Kind: gm.Harm, Who: "Aki", Amount: 1})
		require.NoError(t, err)
	}
	// Between two saves a finished turn may be undone and finished otherwise.
	for _, steps := range [][]func(){{}, {turn}, {turn}, {undo, undo, harm, turn}, {undo}, {turn, turn, harm}} {
		for _, step := range steps {
			step()
		}
		require.NoError(t, f.Save(b))
		require.Equal(t, encode(t, b), contents(t, "b.json"))
	}
	require.NoError(t, f.Close())
	assert.Equal(t, []string{"b.json"}, namesIn(t, "."))
	assert.ErrorIs(t, f.Save(b), fs.ErrClosed)
}

func TestASaveHasOneHolder(t *testing.T) {
	f, b := created(t)
	_, _, err := battlefile.Open("b.json")
	require.ErrorIs(t, err, battlefile.ErrLocked)
	playTurn(t, b)
	require.NoError(t, f.Save(b))
	require.NoError(t, f.Close())

	var holders atomic.Int32
	var rivals sync.WaitGroup
	for range 4 {
		rivals.Go(func() {
			for range 50 {
				f, opened, err := battlefile.Open("b.json")
				if err != nil {
					assert.ErrorIs(t, err, battlefile.ErrLocked)
					continue
				}
				assert.EqualValues(t, 1, holders.Add(1))
				assert.NoError(t, f.Save(opened))
				holders.Add(-1)
				assert.NoError(t, f.Close())
			}
		})
	}
	rivals.Wait()
	assert.Equal(t, encode(t, b), contents(t, "b.json"))
}

func TestCreateNeverOverwrites(t *testing.T) {
	_, b := created(t)
	save := contents(t, "b.json")
	require.NoError(t, os.WriteFile("empty", nil, 0o666))
	require.NoError(t, os.Mkdir("folder", 0o777))
	playTurn(t, b)
	for _, path := range []string{"b.json", "empty", "folder", "."} {
		_, err := battlefile.Create(path, b)
		assert.ErrorIs(t, err, fs.ErrExist, path)
	}
	assert.Equal(t, save, contents(t, "b.json"))
	assert.Empty(t, contents(t, "empty"))
}

func TestBadPathsAreRefusedByTheirOwnName(t *testing.T) {
	f, b := created(t)
	require.NoError(t, f.Close())
	for _, path := range []string{"", "nowhere/c.json", "nowhere/", "b.json/c.json"} {
		_, err := battlefile.Create(path, b)
		require.ErrorContains(t, err, "cannot save to "+path+":")
		assert.NotContains(t, err.Error(), "l5rbattle-")
	}
	_, _, err := battlefile.Open("c.json")
	assert.ErrorIs(t, err, fs.ErrNotExist)
	_, _, err = battlefile.Open(".")
	assert.ErrorContains(t, err, "not an ordinary file")
	assert.Equal(t, []string{"b.json"}, namesIn(t, "."))
}

func TestAFailedWriteLeavesTheLastSave(t *testing.T) {
	f, b := created(t)
	last := contents(t, "b.json")
	playTurn(t, b)
	require.NoError(t, os.MkdirAll(filepath.Join(draft, "in the way"), 0o777))
	assert.ErrorContains(t, f.Save(b), "cannot save to b.json")
	assert.Equal(t, last, contents(t, "b.json"))

	require.NoError(t, os.RemoveAll(draft))
	require.NoError(t, os.WriteFile(draft, []byte("left by a kill"), 0o666))
	require.NoError(t, f.Save(b))
	assert.Equal(t, encode(t, b), contents(t, "b.json"))

	require.NoError(t, os.Remove("b.json"))
	require.NoError(t, os.Mkdir("b.json", 0o777))
	assert.ErrorContains(t, f.Save(b), "cannot save to b.json")
	assert.NoFileExists(t, draft)
}

func TestASaveKeepsItsPlaceAndPermissions(t *testing.T) {
	needUnix(t)
	f, b := created(t)
	path, err := filepath.Abs("b.json")
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	playTurn(t, b)
	for _, mode := range []fs.FileMode{0o600, 0o666} {
		require.NoError(t, os.Chmod(path, mode))
		require.NoError(t, f.Save(b))
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, mode, info.Mode())
	}
	assert.Equal(t, encode(t, b), contents(t, path))
	assert.Empty(t, namesIn(t, "."))
}

func TestSymlinks(t *testing.T) {
	needUnix(t)
	f, b := created(t)
	require.NoError(t, os.Symlink("b.json", "link"))
	require.NoError(t, os.Symlink("nothing", "dangling"))
	_, err := battlefile.Create("dangling", b)
	assert.ErrorIs(t, err, fs.ErrExist)
	_, _, err = battlefile.Open("link")
	assert.ErrorIs(t, err, battlefile.ErrLocked)
	require.NoError(t, f.Close())

	linked, b, err := battlefile.Open("link")
	require.NoError(t, err)
	playTurn(t, b)
	require.NoError(t, linked.Save(b))
	require.NoError(t, linked.Close())
	assert.Equal(t, encode(t, b), contents(t, "b.json"))
	target, err := os.Readlink("link")
	require.NoError(t, err)
	assert.Equal(t, "b.json", target)
}

func TestAChangedFileIsLeftAsItIs(t *testing.T) {
	for name, change := range map[string]func(t *testing.T){
		"replaced": func(t *testing.T) { require.NoError(t, os.Rename("other.json", "b.json")) },
		"emptied":  func(t *testing.T) { require.NoError(t, os.Truncate("b.json", 0)) },
		"replaced by a read-only file": func(t *testing.T) {
			require.NoError(t, os.Chmod("other.json", 0o444))
			require.NoError(t, os.Rename("other.json", "b.json"))
		},
		"edited, keeping its size and time": func(t *testing.T) {
			before, err := os.Stat("b.json")
			require.NoError(t, err)
			edited := strings.ReplaceAll(contents(t, "b.json"), "Aki", "Ume")
			require.NoError(t, os.WriteFile("b.json", []byte(edited), 0o666))
			require.NoError(t, os.Chtimes("b.json", before.ModTime(), before.ModTime()))
		},
		"turned into a link": func(t *testing.T) {
			needUnix(t)
			require.NoError(t, os.Rename("b.json", "moved.json"))
			require.NoError(t, os.Symlink("moved.json", "b.json"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			other := encode(t, start(t, scenario.Fifth, 2))
			f, b := created(t)
			require.NoError(t, os.WriteFile("other.json", []byte(other), 0o666))
			require.NoError(t, f.Check())
			change(t)
			changed := contents(t, "b.json")

			playTurn(t, b)
			assert.ErrorIs(t, f.Save(b), battlefile.ErrChanged)
			assert.ErrorIs(t, f.Save(b), battlefile.ErrChanged, "trying again is no way round")
			assert.ErrorIs(t, f.Check(), battlefile.ErrChanged)
			assert.Equal(t, changed, contents(t, "b.json"))
			assert.NoFileExists(t, draft)
		})
	}
}

func TestSavingGoesOnWhenNothingWouldBeLost(t *testing.T) {
	f, b := created(t)
	require.NoError(t, os.WriteFile("copy", []byte(contents(t, "b.json")), 0o666))
	require.NoError(t, os.Rename("copy", "b.json"))
	playTurn(t, b)
	require.NoError(t, f.Save(b))

	require.NoError(t, os.Remove("b.json"))
	assert.ErrorIs(t, f.Check(), fs.ErrNotExist)
	require.NoError(t, f.Save(b))
	assert.Equal(t, encode(t, b), contents(t, "b.json"))
}

func TestAReadOnlySaveOpensAndIsNotWritten(t *testing.T) {
	f, b := created(t)
	last := contents(t, "b.json")
	require.NoError(t, os.Chmod("b.json", 0o444))
	playTurn(t, b)
	assert.ErrorIs(t, f.Save(b), battlefile.ErrReadOnly)
	require.NoError(t, f.Close())

	f, b, err := battlefile.Open("b.json")
	require.NoError(t, err)
	assert.ErrorIs(t, f.Check(), battlefile.ErrReadOnly)
	playTurn(t, b)
	assert.ErrorIs(t, f.Save(b), battlefile.ErrReadOnly)
	assert.Equal(t, last, contents(t, "b.json"))

	require.NoError(t, os.Chmod("b.json", 0o666))
	require.NoError(t, f.Save(b))
	require.NoError(t, f.Close())
	assert.Equal(t, encode(t, b), contents(t, "b.json"))
	assert.Equal(t, []string{"b.json"}, namesIn(t, "."))
}
