package battlefile_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var ruleSets = []scenario.Rules{scenario.Fourth, scenario.SmallGroup, scenario.HybridFourth, scenario.HybridFifth, scenario.Fifth}

func contents(t testing.TB, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(text)
}

func scenarioText(t testing.TB, rules scenario.Rules) string {
	return contents(t, "testdata", "scenarios", rules.String()+".yaml")
}

func read(t testing.TB, text string) scenario.Scenario {
	t.Helper()
	s, err := battlefile.ReadScenario([]byte(text))
	require.NoError(t, err)
	return s
}

func start(t testing.TB, rules scenario.Rules, seed uint64) *massbattle.Battle {
	t.Helper()
	b, err := massbattle.New(read(t, scenarioText(t, rules)), seed)
	require.NoError(t, err)
	return b
}

func encode(t testing.TB, b *massbattle.Battle) string {
	t.Helper()
	text, err := battlefile.Encode(b)
	require.NoError(t, err)
	return string(text)
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}
