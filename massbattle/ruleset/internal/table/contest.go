package table

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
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
	pool, staff := battletable.GeneralsRoll(g.People[a.Commander].Sheet), bestOfStaff(g, side)
	if g.AsVersion1() { // it must be told again as it was then
		pool = pool.With(staff.Bonus())
		staff = question.Modifier{}
	}
	return g.Roll(roll, pool, 0, func(sum *engine.Sum) {
		sum.AddBonus(staff.Label, staff.Bonus())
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

// bestOfStaff returns the most that the general, or any standing hero of the army, adds to the
// general's roll as staff.
func bestOfStaff(g *engine.Game, side id.Side) (best question.Modifier) {
	if !g.Abilities().MayChange(ability.Staff) {
		return best
	}
	size := func(m question.Modifier) int { return int(m.Rolled+m.Kept) + m.Amount }
	for who, p := range g.Everyone() {
		if p.Army == side && (p.Hero && p.Able() || who == g.Armies[side].Commander) {
			if part := g.Abilities().Part(who, ability.Staff); size(part) > size(best) {
				best = part
			}
		}
	}
	return best
}
