package adjust

import (
	"errors"
	"fmt"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// changeEnding applies the adjustments that change how or when the fighting ends.
func changeEnding(g *engine.Game, a *gm.Adjustment) error {
	switch {
	case a.Kind == gm.Objective:
		return addObjective(g, a.Objective)
	case a.Kind == gm.Turns:
		return setLastTurn(g, a.Amount)
	case a.Kind == gm.End && a.Who == "" && a.Text == "":
		g.End(g.Ahead(), event.GMsWord)
		return nil
	case a.Kind == gm.End && a.Who == "" && enum.Same(a.Text, "draw"):
		g.End(id.None, event.GMsWord)
		return nil
	}
	side, err := findArmy(g, a.Who)
	switch {
	case err != nil:
	case a.Kind == gm.End:
		g.End(side, event.GMsWord)
	case g.Keeps(event.Morale):
		g.Armies[side].Quit = true
		g.Tally(side, event.Morale, -g.Armies[side].Morale, event.Named("quitting the field"))
	default:
		g.End(side.Enemy(), event.GMsWord)
	}
	return err
}

func setLastTurn(g *engine.Game, turn int) error {
	var faults fault.List
	faults.Range("the last turn", turn, max(g.Turn, 1), scenario.MaxTurns)
	if len(faults) == 0 {
		g.LastTurn = turn
	}
	return faults.Err()
}

func addObjective(g *engine.Game, given *scenario.Objective) error {
	switch {
	case !g.Scenario.Rules.Uses(scenario.Objectives):
		return unused(g, gm.Objective)
	case given == nil:
		return errors.New("say which objective")
	case len(g.Objectives) >= scenario.MaxListed:
		return fmt.Errorf("a battle is limited to %d objectives", scenario.MaxListed)
	}
	o, err := given.Filled()
	if err == nil {
		squads.AddObjective(g, o)
		squads.TellObjective(g, o)
	}
	return err
}
