package cohorts

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// WearDown gives each army the panic that the end of a round brings: from facing a horde,
// and from exhaustion once the day is done.
func WearDown(g *engine.Game) {
	for _, side := range inOrder(g) {
		if enemy := &g.Armies[side.Enemy()]; enemy.Composition == army.Horde {
			g.Tally(side, event.Panic, g.People[enemy.Commander].Sheet.Skills[hero.Command], event.Named("the horde"))
		}
		if g.Armies[side].Tires(g.Turn) {
			tire(g, side)
		}
	}
}

func tire(g *engine.Game, side id.Side) {
	commander, shortfall := g.Armies[side].Commander, army.ExhaustionTN
	if g.People[commander].Able() {
		check := engine.On(question.Exhaustion, commander, "").Using(hero.Command)
		shortfall = g.Try(check, army.ExhaustionTN).Shortfall
	}
	if shortfall > 0 {
		g.Tally(side, event.Panic, army.ExhaustionPanic+shortfall, event.Named("exhaustion"))
	}
}

// Mourn panics an army whose commander has just been killed.
func Mourn(g *engine.Game, dead id.Person) {
	side := g.People[dead].Army
	if a := &g.Armies[side]; a.Commander == dead && g.Phase <= engine.Fighting {
		a.ThisTurn.Mourning = true
		g.Tally(side, event.Panic, army.LeaderlessPanic, event.Named("its commander's death"))
	}
}

// Retreat charges a leader who has just left the field against orders.
func Retreat(g *engine.Game, who id.Person) {
	g.Reward(who, event.Named("retreating unordered"), -army.RetreatCost, -army.RetreatCost)
	if g.Speaker(g.UnitOf(who)) == id.None {
		g.Tally(g.People[who].Army, event.Panic, army.LeaderlessPanic, event.Named("a cohort left leaderless"))
	}
}
