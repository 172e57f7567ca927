package forecast_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var everyRuleSet = []string{"scenarios/fourth", "scenarios/small-group", "scenarios/hybrid-fourth", "scenarios/hybrid-fifth", "scenarios/fifth"}

// skipIfShort is for the tests that need many battles, and share nothing new between goroutines.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it fights many battles")
	}
}

func testScenario(t *testing.T, name string) scenario.Scenario {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "battlefile", "testdata", name+".yaml"))
	require.NoError(t, err)
	s, err := battlefile.ReadScenario(text)
	require.NoError(t, err)
	return s
}

func begin(t *testing.T, s scenario.Scenario, seed uint64) *massbattle.Battle {
	t.Helper()
	b, err := massbattle.New(s, seed)
	require.NoError(t, err)
	return b
}

func foresee(t *testing.T, b *massbattle.Battle, o forecast.Options) forecast.Summary {
	t.Helper()
	summary, err := forecast.Run(t.Context(), b, o)
	require.NoError(t, err)
	return summary
}
