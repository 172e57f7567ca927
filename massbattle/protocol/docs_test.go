package protocol_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheDocumentedClientPlaysThroughPipe(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the command line")
	} else if _, err := exec.LookPath("node"); err != nil && os.Getenv("L5RBATTLE_NO_SKIP") == "" {
		t.Skip("the client in docs/protocol.md needs Node.js, which is not on the PATH")
	}
	page, err := os.ReadFile("../../docs/protocol.md")
	require.NoError(t, err)
	for code := range refusals {
		assert.Contains(t, string(page), "`"+code+"`")
	}
	script, folder := regexp.MustCompile("(?s)```js\r?\n(.*?)```").FindSubmatch(page), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "client.mjs"), script[1], 0o600))
	output, err := exec.Command("go", "build", "-o", folder, "../../examples/l5rbattle").CombinedOutput()
	require.NoError(t, err, "%s", output)

	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	for _, rules := range ruleSets() {
		output, err := exec.CommandContext(t.Context(), "node", filepath.Join(folder, "client.mjs"), rules).CombinedOutput()
		require.NoError(t, err, "%s", output)
		assert.Regexp(t, `(?s)Turn 1.*\nWinner: .+\n$`, string(output), rules)
	}
}
