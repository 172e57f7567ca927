package l5rbattle_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/l5rbattle/l5rbattle"

// layers are from the bottom up. A package may import from its own layer and those
// below it. A name that ends in a slash stands for all the packages under it.
var layers = [][]string{
	{".", "internal/enum", "internal/fault", "internal/phrase"},
	{"core/"},
	{"battletable", "terrain", "skirmish", "rewards", "massbattle/squad", "massbattle/army"},
	{"massbattle/id", "massbattle/scenario", "massbattle/question", "massbattle/event", "massbattle/gm"},
	{"massbattle/internal/replay"},
	{"massbattle/engine"},
	{"massbattle/internal/save", "massbattle/ruleset/internal/field"},
	{"massbattle/ruleset/internal/squads"},
	{"massbattle/ruleset/internal/table", "massbattle/ruleset/internal/cohorts"},
	{"massbattle/ruleset/internal/adjust"},
	{"massbattle/ruleset"},
	{"massbattle"},
	{"massbattle/autopilot", "massbattle/forecast", "massbattle/narrate", "massbattle/battlefile", "massbattle/protocol"},
	{"examples/"},
	{"internal/"}, // the rest are for tests, or write code
}

func among(names []string, pkg string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return name == pkg || strings.HasSuffix(name, "/") && strings.HasPrefix(pkg, name)
	})
}

func layer(pkg string) int {
	return slices.IndexFunc(layers, func(names []string) bool { return among(names, pkg) })
}

// ours returns a package's path within the module, and whether it is there.
func ours(path string) (string, bool) {
	if path == module {
		return ".", true
	}
	return strings.CutPrefix(path, module+"/")
}

func standard(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return !strings.Contains(first, ".")
}

func TestLayout(t *testing.T) {
	for _, target := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.CommandContext(t.Context(), "go", "list", "-e", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, "./...")
		list.Env = append(list.Environ(), target...)
		listed, err := list.Output()
		require.NoError(t, err)
		require.Contains(t, string(listed), module+"/massbattle|")

		for line := range strings.Lines(string(listed)) {
			parts := strings.Split(line, "|")
			pkg, _ := ours(parts[0])
			_, err := os.ReadDir(pkg) // so that a change there spoils go test's cached result
			require.NoError(t, err)
			require.NotEqual(t, -1, layer(pkg), "%s needs a layer", pkg)
			example := among([]string{"examples/"}, pkg)
			for _, path := range strings.Fields(parts[1]) {
				if imported, ok := ours(path); ok {
					assert.LessOrEqual(t, layer(imported), layer(pkg), "%s imports %s from above it", pkg, imported)
					if example {
						assert.NotRegexp(t, `(^|/)internal(/|$)`, imported, "a copy of %s would not build", pkg)
					}
				}
			}
			if example {
				continue
			}
			for _, path := range strings.Fields(parts[2]) {
				assert.NotRegexp(t, `cobra|lipgloss|x/term`, path, "%s links a part of the command line", pkg)
				if _, ok := ours(path); !ok && !standard(path) {
					assert.Contains(t, []string{"massbattle/battlefile", "massbattle/protocol"}, pkg, "it links %s", path)
				}
			}
		}
	}
}
