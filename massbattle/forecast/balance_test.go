package forecast_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func TestBalanceFindsEachKindOfNumber(t *testing.T) {
	number := func(s *scenario.Scenario, path string) *int {
		switch path {
		case "armies[0].commander.modifier":
			return &s.Armies[0].Commander.Modifier
		case "armies[0].discipline":
			return &s.Armies[0].Discipline
		case "armies[1].discipline":
			return &s.Armies[1].Discipline
		}
		return &s.Objectives[0].Advantage
	}
	o := forecast.Options{Runs: 100, Seed: 5}
	for _, test := range []struct{ name, harder, easier string }{
		{"fourth", "armies[0].commander.modifier", "armies[0].commander.modifier"},
		{"hybrid-fourth", "armies[0].commander.modifier", "armies[0].commander.modifier"},
		{"small-group", "objectives[0].advantage", "objectives[0].advantage"},
		{"hybrid-fifth", "armies[0].discipline", "armies[1].discipline"},
		{"fifth", "armies[0].discipline", "armies[1].discipline"},
	} {
		name := "scenarios/" + test.name
		now := foresee(t, begin(t, testScenario(t, name), 1), o).Win
		for _, want := range []float64{0.02, 0.98} {
			path := map[bool]string{true: test.harder, false: test.easier}[want < now]
			s := testScenario(t, name)
			found, err := forecast.Balance(t.Context(), s, want, o)
			require.NoError(t, err, name)
			require.Equal(t, path, found.Path)
			assert.Equal(t, testScenario(t, name), s)
			assert.Equal(t, forecast.Setting{Value: *number(&s, path), Win: now}, found.Was)
			assert.Empty(t, found.Hold)
			assert.Less(t, found.Tried[0].Value, found.Tried[len(found.Tried)-1].Value)
			assert.True(t, slices.IsSortedFunc(found.Tried, func(a, b forecast.Setting) int { return a.Value - b.Value }))
			higherHelps := strings.HasPrefix(path, "armies[0]")
			for _, tried := range found.Tried {
				assert.True(t, tried == found.Was || tried.Value > found.Was.Value == (higherHelps == (want > now)), "%s: %v", name, tried)
				assert.GreaterOrEqual(t, math.Abs(tried.Win-want), math.Abs(found.Win-want))
			}
			*number(&s, path) = found.Value
			assert.Equal(t, found.Win, foresee(t, begin(t, s, 1), o).Win, name)
		}
	}
}

func TestBalanceComesCloseWhenTheNumberIsFine(t *testing.T) {
	skipIfShort(t)
	for _, want := range []float64{0.05, 0.5, 0.95} {
		found, err := forecast.Balance(t.Context(), testScenario(t, "table-only"), want, forecast.Options{Runs: 2000})
		require.NoError(t, err)
		assert.InDelta(t, want, found.Win, 0.04)
	}
}

func TestBalanceSetsTheGoalAndHoldsTheEnemysThreshold(t *testing.T) {
	for _, test := range []struct {
		objectives []scenario.Objective
		at         string
		enemy      int
	}{
		{nil, "objectives[0]", 4},
		{[]scenario.Objective{{Name: "Gate", EnemyAdvantage: 1}, {Name: "Keep", Advantage: 2}}, "objectives[1]", 2},
		{[]scenario.Objective{{Name: "Gate", Advantage: 3, Goal: true}, {Name: "Keep", EnemyAdvantage: 1}}, "objectives[0]", 3},
	} {
		s := testScenario(t, "scenarios/small-group")
		s.Objectives = test.objectives
		found, err := forecast.Balance(t.Context(), s, 0.1, forecast.Options{Runs: 20})
		require.NoError(t, err)
		assert.Equal(t, test.at+".advantage", found.Path)
		assert.Equal(t, map[string]int{test.at + ".enemy_advantage": test.enemy}, found.Hold)
	}
}

func TestBalanceRefuses(t *testing.T) {
	for _, win := range []float64{0, 1, -0.5, 60, math.NaN()} {
		_, err := forecast.Balance(t.Context(), testScenario(t, "table-only"), win, forecast.Options{})
		assert.ErrorContains(t, err, "between 0 and 100%")
	}
	_, err := forecast.Balance(t.Context(), scenario.Scenario{}, 0.5, forecast.Options{})
	assert.ErrorAs(t, err, new(scenario.Problems))
}
