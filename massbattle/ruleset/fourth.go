package ruleset

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/adjust"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/table"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Fourth returns 4th edition's mass battle. In each Battle Turn everyone declares, the
// generals roll, and each hero reads the Battle Table.
func Fourth() engine.RuleSet {
	return engine.RuleSet{
		Rules: scenario.Fourth,
		Muster: []engine.Step{
			step("preparations", field.Prepare),
		},
		Turn: []engine.Step{
			step("lull", field.Lull),
			step("new-commanders", field.ReplaceCommanders),
			step("declare", table.HeroesDeclare),
			step("contest", table.Contest),
			step("table", table.HeroesRead),
			step("harm", field.Toll),
			step("recovery", field.Recover),
			step("ending", endFourth),
		},
		Aftermath: []engine.Step{
			step("defilement", field.Defilement),
		},
		OnLeave: table.DropAbandoned,
		Adjust:  adjust.Apply,
	}
}

func endFourth(g *engine.Game) {
	if g.OutOfTime() {
		g.End(g.Ahead(), event.WinningTurns)
	}
}
