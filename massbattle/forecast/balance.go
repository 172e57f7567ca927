package forecast

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A Setting is one value of a scenario's number, and the first army's chance with it.
type Setting struct {
	Value int     `json:"value"`
	Win   float64 `json:"win"`
}

// Balanced is the number to change in a scenario.
type Balanced struct {
	// Path is its place, as in "objectives[0].advantage".
	Path string `json:"path"`
	// The Setting is the one nearest the chance wanted, and Was the scenario's own.
	Setting
	Was Setting `json:"was"`
	// Hold has any number, by its path, that the scenario leaves to follow the one at
	// Path. Write it in too, or the odds will not be these.
	Hold map[string]int `json:"hold,omitempty"`
	// Tried is every setting that was forecast, in rising order of value.
	Tried []Setting `json:"tried"`
}

// A knob is a number that moves the odds one way: the chance of winning rises from
// the worst value to the best.
type knob struct {
	path        string
	value       *int
	worst, best int
}

// knobFor picks the Goal's threshold in small-group, the general's modifier in 4th
// edition, and in 5th the discipline of whichever army is to do worse.
func knobFor(s *scenario.Scenario, harder bool) knob {
	switch {
	case s.Rules.Uses(scenario.Objectives):
		o := &s.Objectives[s.Goal()]
		return knob{fmt.Sprintf("objectives[%d].advantage", s.Goal()), &o.Advantage, min(4*o.Advantage+40, 1000), 1}
	case s.Rules.Uses(scenario.BattleTable):
		return knob{"armies[0].commander.modifier", &s.Armies[0].Commander.Modifier, -100, 100}
	case harder:
		return knob{"armies[0].discipline", &s.Armies[0].Discipline, 1, 100}
	}
	return knob{"armies[1].discipline", &s.Armies[1].Discipline, 100, 1}
}

// Balance finds the threshold, bonus or discipline that brings the first army's
// chance of winning nearest to win. Some chances cannot be reached, so look at the
// one that comes back. It sets each battle up with any options given.
func Balance(
	ctx context.Context, s scenario.Scenario, win float64, o Options, with ...massbattle.Option,
) (Balanced, error) {
	if !(win > 0 && win < 1) {
		return Balanced{}, fmt.Errorf("the chance to win must lie between 0 and 100%%, not %v%%", 100*win)
	}
	given := s.Objectives
	s, err := s.Filled()
	if err != nil {
		return Balanced{}, err
	}
	chance := func() (float64, error) {
		b, err := massbattle.New(s, 0, with...)
		if err != nil {
			return 0, err
		}
		summary, err := Run(ctx, b, o)
		return summary.Win, err
	}
	now, err := chance()
	if err != nil {
		return Balanced{}, err
	}
	k := knobFor(&s, now > win)
	result := Balanced{Path: k.path, Was: Setting{*k.value, now}}
	result.Tried = []Setting{result.Was}
	if i := s.Goal(); s.Rules.Uses(scenario.Objectives) && (len(given) == 0 || given[i].EnemyAdvantage == 0) {
		result.Hold = map[string]int{fmt.Sprintf("objectives[%d].enemy_advantage", i): s.Objectives[i].EnemyAdvantage}
	}

	// Bisect between the scenario's own value and just past the far end.
	near, far := *k.value, k.best+cmp.Compare(k.best, k.worst)
	if now > win {
		far = k.worst + cmp.Compare(k.worst, k.best)
	}
	for max(near, far)-min(near, far) > 1 {
		*k.value = (near + far) / 2
		tried, err := chance()
		if err != nil {
			return Balanced{}, err
		}
		result.Tried = append(result.Tried, Setting{*k.value, tried})
		if (tried > win) == (now > win) {
			near = *k.value
		} else {
			far = *k.value
		}
	}
	miss := func(s Setting) float64 { return math.Abs(s.Win - win) }
	result.Setting = slices.MinFunc(result.Tried, func(a, b Setting) int { return cmp.Compare(miss(a), miss(b)) })
	slices.SortFunc(result.Tried, func(a, b Setting) int { return a.Value - b.Value })
	return result, nil
}
