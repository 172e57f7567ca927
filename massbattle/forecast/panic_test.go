package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

func TestAWorkersPanicReachesTheCaller(t *testing.T) {
	b, err := massbattle.New(testScenario(t, "table-only"), 1)
	require.NoError(t, err)
	// The caller's own decider is made last.
	deciders := []massbattle.Decider{
		massbattle.DeciderFunc(func(massbattle.View, *question.Question) (question.Answer, error) { panic("lost the thread") }), autopilot.Steady,
	}
	assert.PanicsWithValue(t, "lost the thread", func() {
		_, _ = forecast.Run(t.Context(), b, forecast.Options{Runs: forecast.MaxRuns, Workers: 2, NewDecider: func() (d massbattle.Decider) {
			d, deciders = deciders[0], deciders[1:]
			return d
		}})
	})
}
