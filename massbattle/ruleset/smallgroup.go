package ruleset

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/adjust"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// SmallGroup returns the rules of "Making a Difference". In each battle turn the squads
// act, and then damage, terrain, Advantage and Morale are resolved.
func SmallGroup() engine.RuleSet {
	return engine.RuleSet{
		Rules: scenario.SmallGroup,
		Muster: []engine.Step{
			step("preparations", field.Prepare),
			step("first-objective", squads.AnnounceObjective),
			step("squad-initiative", squads.SquadInitiative),
			step("initiative", squads.SkirmishInitiative),
		},
		Turn: []engine.Step{
			step("lull", field.Lull),
			step("new-leaders", squads.ReplaceLeaders),
			step("new-commanders", field.ReplaceCommanders),
			step("actions", squads.Act),
			step("harm", squads.ToilAndToll),
			step("recovery", field.Recover),
			step("advantage", squads.ResolveAdvantage),
			step("settle-objectives", squads.SettleObjective),
			step("morale", wearSmallGroup),
			step("next-objective", squads.OfferObjective),
			step("ending", endSmallGroup),
		},
		Aftermath: []engine.Step{
			step("defilement", field.Defilement),
			step("rewards", squads.Reward),
		},
		Adjust: adjust.Apply,
	}
}

func wearSmallGroup(g *engine.Game) {
	victor := id.Side(id.None)
	if g.Objective() == nil {
		victor = g.Ahead()
	}
	squads.WearMorale(g, victor)
}

func endSmallGroup(g *engine.Game) {
	switch {
	case g.Objective() == nil:
		g.End(g.Ahead(), event.Objectives)
	case squads.MoraleRanOut(g):
		squads.TakeTheField(g, func(g *engine.Game, _ id.Side) { squads.SettleObjective(g) })
		squads.EndOnMorale(g)
	case g.OutOfTime():
		g.End(g.Ahead(), event.Time)
	case g.Armies[id.Players].ThisTurn.WonObjective || g.Armies[id.Opposition].ThisTurn.WonObjective:
		squads.AnnounceObjective(g)
	}
}
