package ruleset_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func sourceOf(t *testing.T, folder string) (source string) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	require.NoError(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		source += string(text)
	}
	return source
}

func TestTheDocCommentNamesEveryStepAndOnlyRealCode(t *testing.T) {
	doc, err := os.ReadFile("doc.go")
	require.NoError(t, err)
	rows := regexp.MustCompile(`(?m)  ([a-z-]+) +(?:(\w+)\.)?(\w+)$`).FindAllStringSubmatch(string(doc), -1)
	listed, played := map[string]bool{}, map[string]bool{}
	for _, row := range rows {
		step, folder, function := row[1], ".", row[3]
		if row[2] != "" {
			folder = filepath.Join("internal", row[2])
		}
		listed[step] = true
		declared := regexp.MustCompile(`\nfunc (\(.*?\) )?` + function + `\(`).MatchString(sourceOf(t, folder))
		assert.True(t, declared, "there is no %s in %s", function, folder)
	}
	for _, rules := range scenario.AllRules() {
		for _, name := range ruleset.For(rules).Names() {
			played[name] = true
		}
	}
	assert.Equal(t, played, listed)
}
