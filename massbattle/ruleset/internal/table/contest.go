package table

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// Contest has the generals roll, and sets each army's status.
func Contest(g *engine.Game) {
	var totals [id.Sides]int
	for side := range id.Sides {
		totals[side] = rollAsGeneral(g, side)
	}
	for side := range id.Sides {
		a := &g.Armies[side]
		a.Status = battletable.Contest(totals[side], totals[side.Enemy()])
		if a.Status == battletable.Winning {
			a.WinningTurns++
			a.Streak++
		} else {
			a.Streak = 0
		}
	}
	g.Tell(func() event.Data {
		ours, theirs := &g.Armies[id.Players], &g.Armies[id.Opposition]
		told := event.Contested{Armies: [2]string{ours.Name, theirs.Name}, Totals: totals, Status: ours.Status}
		if len(g.Squads) > 0 { // only then does a streak count for anything
			told.Streak = ours.Streak + theirs.Streak
		}
		return told
	})
}

func rollAsGeneral(g *engine.Game, side id.Side) int {
	a := &g.Armies[side]
	roll := engine.On(question.General, a.Commander, "").Using(hero.Battle)
	return g.Roll(roll, generalsPool(g, side), 0, func(sum *engine.Sum) {
		sum.Add("the GM", g.Scenario.Armies[side].Commander.Modifier)
		sum.Add("Advantage", a.Advantage)
		sum.AddWaiting(engine.GeneralsRoll(side))
		for _, running := range g.Running {
			if o := &g.Scenario.Opportunities[running.Opportunity]; running.Army == side {
				sum.Add(o.Name, o.Lasting.Own)
			} else {
				sum.Add(o.Name, o.Lasting.Foe)
			}
		}
	})
}

// generalsPool returns a general's dice. Their staff is any standing hero of the army.
func generalsPool(g *engine.Game, side id.Side) dice.Pool {
	general := g.People[g.Armies[side].Commander].Sheet
	for i := range g.People {
		if p := &g.People[i]; p.Sheet.Strategist && p.Army == side && p.Hero && p.Able() {
			return battletable.GeneralsRoll(general, p.Sheet)
		}
	}
	return battletable.GeneralsRoll(general)
}
