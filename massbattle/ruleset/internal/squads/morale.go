package squads

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// WearMorale takes the turn's Morale from both armies. One that has just won the battle won
// it before Morale is assessed, so that victor is spared a loss that would break it.
func WearMorale(g *engine.Game, victor id.Side) {
	if !g.Keeps(event.Morale) {
		return
	}
	for side := range id.Sides {
		a := &g.Armies[side]
		a.ThisTurn.OutOfMorale = a.Morale <= squad.MoraleLoss
		if side != victor || !a.ThisTurn.OutOfMorale || g.AsVersion1() {
			g.Tally(side, event.Morale, -squad.MoraleLoss, event.Cause{})
		}
	}
}

// MoraleRanOut reports whether this turn's loss was the last of either army's Morale.
func MoraleRanOut(g *engine.Game) bool {
	return g.Armies[id.Players].ThisTurn.OutOfMorale || g.Armies[id.Opposition].ThisTurn.OutOfMorale
}

// TakeTheField has the last army standing add its Morale, once, to the objective that it
// has open, and then has settle award that if it can.
func TakeTheField(g *engine.Game, settle func(*engine.Game, id.Side)) {
	side := g.LastStanding()
	if side == id.None || g.Needed(side) == 0 {
		return
	}
	a := &g.Armies[side]
	g.Tally(side, g.Measure(), a.Morale, event.Named("the Morale it has left"))
	before := a.ObjectivesWon
	settle(g, side)
	a.ThisTurn.TookField = a.ObjectivesWon > before
}

// EndOnMorale gives the battle to the army that took the field, or else by the score.
func EndOnMorale(g *engine.Game) {
	winner := id.Sole(g.Armies[id.Players].ThisTurn.TookField, g.Armies[id.Opposition].ThisTurn.TookField)
	if winner == id.None {
		winner = g.Ahead()
	}
	g.End(winner, event.MoraleBroke)
}

// hearten raises an army's Morale, once a turn.
func hearten(g *engine.Game, side id.Side, amount int, action string) {
	if a := &g.Armies[side]; g.Keeps(event.Morale) && !a.ThisTurn.Heartened && !a.Quit {
		a.ThisTurn.Heartened = true
		g.Tally(side, event.Morale, amount, event.Named(action))
	}
}
