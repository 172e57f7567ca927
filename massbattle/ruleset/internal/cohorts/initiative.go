// Package cohorts has the steps of 5th edition's mass battle: command initiative,
// strategic objectives, the leaders' actions, clashes, panic and the rout.
package cohorts

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
)

// CommandInitiative settles which army moves first, for the whole battle. The higher
// result chooses; on a tie the lower honor must move, and then the aggressor.
func CommandInitiative(g *engine.Game) {
	var initiative, honor [id.Sides]int
	for side := range id.Sides {
		commander := g.Armies[side].Commander
		check := engine.On(question.CommandInitiative, commander, "").Using(hero.Command)
		initiative[side] = field.RollInitiative(g, check)
		_, honor[side] = g.People[commander].GloryAndHonor()
	}
	higher := id.Sole(initiative[0] > initiative[1], initiative[1] > initiative[0])
	humbler := id.Sole(honor[0] < honor[1], honor[1] < honor[0])
	switch {
	case higher != id.None:
		g.First = higher
		if !g.Agree(engine.On(question.MoveFirst, g.Armies[higher].Commander, ""), true) {
			g.First = higher.Enemy()
		}
	case humbler != id.None:
		g.First = humbler
	}
	g.Tell(func() event.Data {
		told := event.Ordered{Step: question.CommandInitiative}
		for _, side := range inOrder(g) {
			told.Order = append(told.Order, engine.Part(g.Armies[side].Name, initiative[side]))
		}
		return told
	})
}

func inOrder(g *engine.Game) [id.Sides]id.Side { return [...]id.Side{g.First, g.First.Enemy()} }
