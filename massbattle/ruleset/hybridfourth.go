package ruleset

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/adjust"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/table"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// HybridFourth returns the rules for squads in a 4th edition battle. In each round the
// generals roll, the squads deploy knowing how it went, and each leader reads the Battle
// Table for their squad.
func HybridFourth() engine.RuleSet {
	return engine.RuleSet{
		Rules: scenario.HybridFourth,
		Muster: []engine.Step{
			step("preparations", field.Prepare),
			step("initiative", squads.FourthInitiative),
		},
		Turn: []engine.Step{
			step("lull", field.Lull),
			step("new-leaders", squads.ReplaceLeaders),
			step("new-commanders", field.ReplaceCommanders),
			step("contest", table.Contest),
			step("declare", table.SquadsDeclare),
			step("table", table.SquadsRead),
			step("harm", field.Toll),
			step("recovery", field.Recover),
			step("advantage", squads.ResolveAdvantage),
			step("morale", wearHybridFourth),
			step("ending", endHybridFourth),
		},
		Aftermath: []engine.Step{
			step("defilement", field.Defilement),
			step("rewards", squads.Reward),
		},
		OnLeave: table.DropAbandoned,
		Adjust:  adjust.Apply,
	}
}

// onAStreak returns the army whose general has won three rounds in a row, or None.
func onAStreak(g *engine.Game) id.Side {
	const rounds = 3
	return id.Sole(g.Armies[id.Players].Streak >= rounds, g.Armies[id.Opposition].Streak >= rounds)
}

func wearHybridFourth(g *engine.Game) { squads.WearMorale(g, onAStreak(g)) }

func endHybridFourth(g *engine.Game) {
	switch victor := onAStreak(g); {
	case victor != id.None:
		g.End(g.UnlessBroken(victor), event.ThreeInARow)
	case squads.MoraleRanOut(g):
		squads.EndOnMorale(g)
	case g.OutOfTime():
		g.End(g.Ahead(), event.WinningTurns)
	}
}
