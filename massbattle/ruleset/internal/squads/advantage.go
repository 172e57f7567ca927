package squads

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// ResolveAdvantage applies the turn's preventions in acting order, and banks the rest of
// what each army has gained. With cohorts that is momentum.
func ResolveAdvantage(g *engine.Game) {
	measure := g.Measure()
	for _, p := range g.Preventions {
		cancelled, who := g.Armies[p.Army.Enemy()].ThisTurn.Score.Prevent(p.Amount), g.Armies[p.Army].Name
		if p.Squad != id.None {
			g.Squads[p.Squad].Prevented += cancelled
			who = g.Squads[p.Squad].Name
		}
		g.TellOf(p.Army.Enemy(), measure, func() event.Data { // what it cancels shows what the enemy gained
			return event.Prevented{Who: who, Measure: measure, Tried: p.Amount, Cancelled: cancelled}
		})
	}
	g.Preventions = g.Preventions[:0]
	for side := range id.Sides {
		score := g.Armies[side].ThisTurn.Score
		g.Armies[side].ThisTurn.Score = squad.Score{}
		g.Tally(side, measure, score.Net(), event.Cause{},
			engine.Part("gained", score.Gained), engine.Part("prevented", -score.Cancelled))
	}
}

func prevent(g *engine.Game, side id.Side, credited id.Squad, amount int) {
	g.Preventions = append(g.Preventions, engine.Prevention{Army: side, Squad: credited, Amount: amount})
}
