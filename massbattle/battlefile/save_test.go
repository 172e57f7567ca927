package battlefile_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

func TestASaveSurvivesAnEditor(t *testing.T) {
	save := contents(t, keptFolder, "fourth.mid-fight.json")
	want, err := battlefile.Decode([]byte(save))
	require.NoError(t, err)
	reordered := strings.Replace(strings.Replace(save, `"l5rbattle":1,`, "", 1), `"stages":`, `"l5rbattle": 1, "stages":`, 1)
	for _, text := range []string{"\ufeff" + strings.ReplaceAll(save, "\n", "\r\n"), inUTF16(save, binary.LittleEndian), reordered} {
		assert.True(t, battlefile.IsSave([]byte(text)))
		b, err := battlefile.Decode([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, encode(t, want), encode(t, b))
	}
}

func TestAScenarioIsNotASave(t *testing.T) {
	for _, text := range []string{"", clean, `{"rules": "fifth", "name": "l5rbattle"}`, `# {"l5rbattle": 1}`} {
		assert.False(t, battlefile.IsSave([]byte(text)), text)
	}
}

func TestAnUnknownEventKeepsItsWords(t *testing.T) {
	save := strings.Replace(contents(t, keptFolder, "fifth.finished.json"), `{"type":"began","text":"`, `{"type":"omen","text":"A comet! `, 1)
	b, err := battlefile.Decode([]byte(save))
	require.NoError(t, err)
	assert.Contains(t, narrate.Event(b.Events(0)[0]), "A comet!")
	assert.Equal(t, eventsIn(t, save), eventsIn(t, encode(t, b)))
}

func TestBadSavesAreRefusedAndLeftUntouched(t *testing.T) {
	save := contents(t, keptFolder, "small-group.mid-fight.json")
	edit := func(old, edit string) string { return regexp.MustCompile(old).ReplaceAllString(save, edit) }
	lines := strings.SplitAfter(save, "\n")
	for _, test := range []struct {
		text     string
		want     error
		fragment string
	}{
		{save[:len(save)/2], massbattle.ErrDamaged, "cut short"},
		{save + "}", massbattle.ErrDamaged, "after its end"},
		{lines[0] + "?" + strings.Join(lines[1:], ""), massbattle.ErrDamaged, "line 2"},
		{lines[0] + lines[1] + strings.Join(lines[3:], ""), massbattle.ErrDamaged, "stages[1]"},
		{edit(`"revision"`, `"revison"`), massbattle.ErrDamaged, "revison"},
		{edit(`"revision":\d+`, `"revision":"x"`), massbattle.ErrDamaged, "revision is not the right kind of value"},
		{edit(`"l5rbattle":1`, `"l5rbattle":0`), massbattle.ErrDamaged, "version"},
		{edit(`"rules":"small-group"`, `"rules":"sixth"`), massbattle.ErrDamaged, "sixth"},
		{edit(`"l5rbattle":1`, `"l5rbattle":3`), massbattle.ErrNewer, "version 3"},
		{`{"l5rbattle": 9, "stages": "elsewhere"}`, massbattle.ErrNewer, "version 9"},
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "battle.json")
		require.NoError(t, os.WriteFile(path, []byte(test.text), 0o666))
		_, _, err := battlefile.Open(path)
		assert.ErrorIs(t, err, test.want)
		assert.ErrorContains(t, err, path)
		assert.ErrorContains(t, err, test.fragment)
		assert.True(t, battlefile.IsSave([]byte(test.text)))
		assert.Equal(t, test.text, contents(t, path))
		assert.Equal(t, []string{"battle.json"}, namesIn(t, folder))
	}
}
