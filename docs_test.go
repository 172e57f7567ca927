package l5rbattle_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
)

// find returns the groups of each match of a pattern in a page.
func find(t *testing.T, page, pattern string) [][]string {
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	found := regexp.MustCompile(pattern).FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1)
	require.NotEmpty(t, found)
	return found
}

func goRun(t *testing.T, args ...string) string {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	output, err := exec.CommandContext(t.Context(), "go", append([]string{"run"}, args...)...).CombinedOutput()
	require.NoError(t, err, string(output))
	return string(output)
}

func TestTheReadmesProgramPlaysABattle(t *testing.T) {
	program := filepath.Join(t.TempDir(), "main.go")
	require.NoError(t, os.WriteFile(program, []byte(find(t, "README.md", "(?s)```go\n(.*?)```")[0][1]), 0o600))
	assert.Contains(t, goRun(t, program), "The last turn is fought")
}

func TestTheReadmesOutputIsReal(t *testing.T) {
	for _, shown := range find(t, "README.md", "(?s)Some lines from `l5rbattle (.*?)`:\n\n```text\n(.*?)```") {
		output := goRun(t, append([]string{"./examples/l5rbattle"}, strings.Fields(shown[1])...)...)
		for line := range strings.Lines(shown[2]) {
			assert.Contains(t, output, line)
		}
	}
}

func TestTheManualsScenariosHaveNoMistakes(t *testing.T) {
	for _, page := range []string{"docs/scenarios.md", "docs/abilities.md"} {
		for _, block := range find(t, page, "(?s)```yaml\n(.*?)```") {
			_, err := battlefile.ReadScenario([]byte(block[1]))
			assert.NoError(t, err, block[1])
		}
	}
}

func TestTheManualHasAllOfAnAbilitysWords(t *testing.T) {
	page := find(t, "docs/abilities.md", "(?s).*")[0][0]
	for moment := ability.OnRoll; moment <= ability.Wounded; moment++ {
		assert.Contains(t, page, "`"+moment.String()+"`")
	}
	for stat := ability.AnyRoll; stat <= ability.Difficulty; stat++ {
		assert.Contains(t, page, "`"+stat.String()+"`")
	}
	for tag := ability.Mounted; tag <= ability.Fresh; tag++ {
		assert.Contains(t, page, "`"+tag.String()+"`")
	}
}

func TestTheManualCountsTheAbilitiesThatArePlayed(t *testing.T) {
	played := func(edition hero.Edition) int {
		return len(slices.DeleteFunc(ability.Catalogue(edition), func(a ability.Ability) bool { return !a.Played() }))
	}
	fourth, fifth := played(hero.Fourth), played(hero.Fifth)
	find(t, "docs/abilities.md", fmt.Sprintf(`We play %d entries in\s4th edition and %d in 5th`, fourth, fifth))
	find(t, "README.md", fmt.Sprintf("We play %d ", fourth+fifth))
}
