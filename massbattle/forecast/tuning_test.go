package forecast_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func TestBundledBattlesAreWorthFighting(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of battles")
	}
	for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
		t.Run(rules.String(), func(t *testing.T) {
			s, err := battlefile.ReadScenario(battlefile.Bundled(rules))
			require.NoError(t, err)
			b, err := massbattle.New(s, 1)
			require.NoError(t, err)
			average := func(temperament autopilot.Temperament) (win, falls, glory float64) {
				summary, err := forecast.Run(context.Background(), b, forecast.Options{Runs: 4000, Temperament: temperament})
				require.NoError(t, err)
				for _, h := range summary.Heroes {
					falls, glory = falls+h.Falls/float64(len(summary.Heroes)), glory+h.MeanGlory
				}
				return summary.Win, falls, glory
			}
			win, falls, _ := average(autopilot.Steady)
			assert.InDelta(t, 0.55, win, 0.15, "the chance to win")
			assert.InDelta(t, 0.135, falls, 0.115, "a hero's chance of falling")

			_, cautiousFalls, cautiousGlory := average(autopilot.Cautious)
			_, boldFalls, boldGlory := average(autopilot.Bold)
			assert.Greater(t, boldFalls, cautiousFalls)
			assert.Greater(t, boldGlory, cautiousGlory)
		})
	}
}
