package ruleset

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/adjust"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/cohorts"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Fifth returns 5th edition's mass battle. In each round the commanders set objectives,
// their leaders act in turn, and momentum, casualties and panic decide.
func Fifth() engine.RuleSet {
	return engine.RuleSet{
		Rules: scenario.Fifth,
		Muster: []engine.Step{
			step("preparations", field.Prepare),
			step("positions", cohorts.AnnouncePositions),
			step("command-initiative", cohorts.CommandInitiative),
		},
		Turn: []engine.Step{
			step("lull", field.Lull),
			step("new-commanders", field.ReplaceCommanders),
			step("objectives", cohorts.SetObjectives),
			step("actions", cohorts.Lead),
			step("clashes", cohorts.FightClashes),
			step("harm", field.Toll),
			step("recovery", field.Recover),
			step("momentum", squads.ResolveAdvantage),
			step("settle-objectives", cohorts.FinishObjectives),
			step("panic", cohorts.WearDown),
			step("ending", cohorts.End),
		},
		Aftermath: []engine.Step{
			step("rout", cohorts.Rout),
			step("horde", cohorts.HordesTaint),
			step("defilement", field.Defilement),
		},
		OnLeave: cohorts.Disband,
		OnDeath: cohorts.Mourn,
		Adjust:  adjust.Apply,
	}
}
