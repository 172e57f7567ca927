// Package field has the steps that every rule set plays, whatever its subsystems: the
// battlefield's toll, Defiled ground, and who commands. It also has the questions and
// verdicts that the other steps share.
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

// Ahead returns the army that would win by its Winning turns or objectives, or None.
func Ahead(g *engine.Game) id.Side {
	ours, theirs := g.Armies[id.Players].Wins(), g.Armies[id.Opposition].Wins()
	return UnlessBroken(g, id.Sole(ours > theirs, theirs > ours))
}

// LastStanding returns the army with Morale left if the other has broken, or None. That
// is always None in a battle without Morale, where both have 0.
func LastStanding(g *engine.Game) id.Side {
	return id.Sole(g.Armies[id.Players].Morale > 0, g.Armies[id.Opposition].Morale > 0)
}

// UnlessBroken returns the winner, or None if it has broken and its enemy has not.
func UnlessBroken(g *engine.Game, winner id.Side) id.Side {
	if standing := LastStanding(g); standing != id.None && standing != winner {
		return id.None
	}
	return winner
}
