package cohorts

import (
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// End ends the battle on a rout, a collapse or Seize Victory, or else when Morale or time
// runs out.
func End(g *engine.Game) {
	switch victor, reason := outright(g); {
	case reason != event.NotOver:
		g.End(g.UnlessBroken(victor), reason)
	case squads.MoraleRanOut(g):
		squads.EndOnMorale(g)
	case g.OutOfTime():
		g.End(g.Ahead(), event.Time)
	}
}

// WearMorale takes the round's Morale, once it is known whether an army has won outright.
func WearMorale(g *engine.Game) {
	victor, _ := outright(g)
	squads.WearMorale(g, victor)
}

func outright(g *engine.Game) (id.Side, event.Reason) {
	ours, theirs := &g.Armies[id.Players], &g.Armies[id.Opposition]
	holds := func(a *engine.Army) bool { return !a.Routed() && !a.Collapsed() }
	seizer, seized := squad.Winner([2]int{ours.ThisTurn.Seized, theirs.ThisTurn.Seized}, [2]int{1, 1}, int(g.First))
	switch {
	case ours.Routed() || theirs.Routed():
		return id.Sole(holds(ours), holds(theirs)), event.Rout
	case ours.Collapsed() || theirs.Collapsed():
		return id.Sole(holds(ours), holds(theirs)), event.Collapse
	case seized:
		return id.Side(seizer), event.SeizedVictory
	}
	return id.None, event.NotOver
}

// Rout deals with the leaders and heroes of a routed army.
func Rout(g *engine.Game) {
	for side := range id.Sides {
		if g.Reason == event.Rout && g.Armies[side].Routed() {
			overrun(g, side)
		}
	}
}

func overrun(g *engine.Game, side id.Side) {
	captured := g.Agree(engine.On(question.Capture, question.GM, g.Armies[side].Name), false)
	for who, p := range g.Everyone() {
		switch {
		case p.Army != side || p.Left || p.Dead():
		case captured:
			p.Captured = true
		default:
			engine.StrikeCritically(g, who, "the rout", army.RoutSeverity)
		}
	}
}

// HordesTaint tells what a horde leaves behind.
func HordesTaint(g *engine.Game) {
	if g.Armies[id.Players].Composition == army.Horde || g.Armies[id.Opposition].Composition == army.Horde {
		g.Note(id.None, "The horde leaves the field Defiled.")
	}
}
