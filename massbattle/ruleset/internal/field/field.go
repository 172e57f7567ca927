// Package field has the steps that every rule set plays, whatever its subsystems: the
// battlefield's toll, Defiled ground, and who commands. It also has the questions that
// the other steps share.
package field

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// ReplaceCommanders has the GM name an heir to each commander who cannot act.
func ReplaceCommanders(g *engine.Game) {
	for side := range id.Sides {
		a := &g.Armies[side]
		if g.People[a.Commander].Able() {
			continue
		}
		heir := g.PickPerson(engine.On(question.NewCommander, question.GM, a.Name), side,
			func(_ id.Person, p *engine.Person) bool {
				return p.Leader || p.Hero && !g.Scenario.Rules.Uses(scenario.Cohorts)
			})
		if heir != id.None {
			AppointCommander(g, heir)
		}
	}
}

// AppointCommander puts someone at the head of their army.
func AppointCommander(g *engine.Game, who id.Person) {
	a := &g.Armies[g.People[who].Army]
	a.Commander = who
	g.Tell(func() event.Data { return event.Appointed{Who: g.Name(who), To: a.Name} })
}
