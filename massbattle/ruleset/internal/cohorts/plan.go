package cohorts

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// SetObjectives has each commander choose a strategic objective for the round. A player
// chooses last, and may first try to read the enemy.
func SetObjectives(g *engine.Game) {
	for side := range id.Sides {
		g.Armies[side].Plan.Revealed = false // insight lasts a round
	}
	commander := func(side id.Side) *engine.Person { return &g.People[g.Armies[side].Commander] }
	last := id.Players
	if !commander(id.Players).Hero && commander(id.Opposition).Hero {
		last = id.Opposition
	}
	setPlan(g, last.Enemy())
	if who := g.Armies[last].Commander; commander(last).Hero && commander(last).Able() {
		g.Attempt(who, func() { seekInsight(g, who) })
	}
	setPlan(g, last)
}

func seekInsight(g *engine.Game, who id.Person) {
	side := g.People[who].Army.Enemy()
	enemy := &g.Armies[side]
	if enemy.Plan.Objective == army.NoObjective {
		return
	}
	if !g.Agree(engine.On(question.SeekInsight, who, g.Name(enemy.Commander)), true) {
		return
	}
	foe := &g.People[enemy.Commander]
	insight := engine.On(question.Insight, who, foe.Name).Using(hero.Tactics)
	if g.Try(insight, fifth.Vigilance(foe.Sheet, &foe.Condition)).Passed {
		enemy.Plan.Revealed = true
		tellPlan(g, side, false)
	}
}

// setPlan sets an army's plan. Its momentum is kept only if that is unchanged.
func setPlan(g *engine.Game, side id.Side) {
	g.Secretly(side == id.Opposition, func() {
		a, plan := &g.Armies[side], choosePlan(g, side)
		if plan.Objective != a.Plan.Objective || plan.Position != a.Plan.Position || plan.Head != a.Plan.Head {
			g.Tally(side, event.Momentum, -a.Momentum, event.Named("a change of objective"))
		}
		a.Plan = plan
		tellPlan(g, side, false)
	})
}

// choosePlan returns the zero plan if there is nothing to choose.
func choosePlan(g *engine.Game, side id.Side) engine.Plan {
	ask := func(step question.Step) engine.Topic { return engine.On(step, g.Armies[side].Commander, "") }
	chosen := g.Pick(ask(question.Objective), func(m *engine.Menu) {
		for o := army.CaptureAPosition; o <= army.SeizeVictory; o++ {
			if mayChoose(g, side, o) {
				m.Add(o.String(), int(o))
			}
		}
	})
	if chosen.Value == id.None {
		return engine.Plan{}
	}
	plan := engine.Plan{Objective: army.Objective(chosen.Value)}
	foe, ground := g.Armies[side.Enemy()].Commander, army.OpenGround
	switch plan.Objective {
	case army.CaptureAPosition:
		plan.Position = g.Pick(ask(question.ObjectiveFort), func(m *engine.Menu) {
			for fort := range g.Holders {
				if mayCapture(g, side, fort) {
					m.Add(fortName(g, fort), fort)
				}
			}
		}).Value
		if plan.Position == id.None {
			return engine.Plan{}
		}
		ground = g.Scenario.Battlefield.Fortifications[plan.Position].Kind
	case army.CutOffTheHead:
		plan.Head = g.PickPerson(ask(question.ObjectiveLeader), side.Enemy(), isLeader)
		if plan.Head == id.None {
			return engine.Plan{}
		}
		foe = plan.Head
	}
	p := &g.People[foe]
	glory, _ := p.GloryAndHonor()
	plan.Needed = plan.Objective.Difficulty(p.Sheet, &p.Condition, glory, ground)
	if plan.Objective == army.CaptureAPosition && g.Holders[plan.Position] != id.None {
		holder := g.Holders[plan.Position]
		harder := g.Abilities().Part(holder, ability.Difficulty)
		g.Abilities().Tell(holder, ability.Difficulty, harder)
		plan.Needed = max(plan.Needed+harder.Amount, 1)
	}
	return plan
}

func mayChoose(g *engine.Game, side id.Side, o army.Objective) bool {
	a := &g.Armies[side]
	switch {
	case g.Turn < a.Ready[o]:
		return false
	case o == army.CaptureAPosition:
		for fort := range g.Holders {
			if mayCapture(g, side, fort) {
				return true
			}
		}
		return false
	case o == army.CutOffTheHead:
		return anyone(g, side.Enemy(), isLeader)
	}
	return o != army.SeizeVictory || a.ObjectivesWon >= *g.Scenario.Options.ObjectivesBeforeVictory
}

// mayCapture reports whether the enemy holds a fortification, or has left the one that
// the army was already after.
func mayCapture(g *engine.Game, side id.Side, fort int) bool {
	if holder := g.Holders[fort]; holder != id.None {
		return g.People[holder].Army != side
	}
	return g.Armies[side].Plan.Captures(fort)
}

func tellPlan(g *engine.Game, side id.Side, won bool) {
	plan := &g.Armies[side].Plan
	if plan.Objective == army.NoObjective {
		return
	}
	g.Tell(func() event.Data {
		told := event.Objective{
			Army: g.Armies[side].Name, Name: plan.Objective.String(),
			Measure: event.Momentum, Needed: plan.Needed, Revealed: plan.Revealed && !won, Won: won,
		}
		switch plan.Objective {
		case army.CaptureAPosition:
			told.Target = fortName(g, plan.Position)
		case army.CutOffTheHead:
			told.Target = g.Name(plan.Head)
		}
		return told
	})
}
