package ruleset

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/adjust"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/cohorts"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// HybridFifth returns the rules for squads in a 5th edition army. It is [Fifth], with
// squads acting under the leaders, role damage, Morale, and rewards for the squads.
func HybridFifth() engine.RuleSet {
	return engine.RuleSet{
		Rules: scenario.HybridFifth,
		Muster: []engine.Step{
			step("preparations", field.Prepare),
			step("positions", cohorts.AnnouncePositions),
			step("command-initiative", cohorts.CommandInitiative),
		},
		Turn: []engine.Step{
			step("lull", field.Lull),
			step("new-leaders", squads.ReplaceLeaders),
			step("new-commanders", field.ReplaceCommanders),
			step("objectives", cohorts.SetObjectives),
			step("initiative", squads.SkirmishInitiative),
			step("actions", cohorts.Lead),
			step("clashes", cohorts.FightClashes),
			step("harm", squads.ToilAndToll),
			step("recovery", field.Recover),
			step("momentum", squads.ResolveAdvantage),
			step("settle-objectives", cohorts.FinishObjectives),
			step("panic", cohorts.WearDown),
			step("morale", cohorts.WearMorale),
			step("take-the-field", cohorts.TakeTheField),
			step("ending", cohorts.End),
		},
		Aftermath: []engine.Step{
			step("rout", cohorts.Rout),
			step("horde", cohorts.HordesTaint),
			step("defilement", field.Defilement),
			step("rewards", squads.Reward),
		},
		OnLeave: cohorts.Disband,
		OnDeath: cohorts.Mourn,
		Adjust:  adjust.Apply,
	}
}
