package cohorts

import (
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
)

// FinishObjectives plays the result of each army's objective, if it is met.
func FinishObjectives(g *engine.Game) {
	for _, side := range inOrder(g) {
		finishObjective(g, side)
	}
}

// TakeTheField has the last army with Morale add it to its momentum, which may finish its
// objective.
func TakeTheField(g *engine.Game) { squads.TakeTheField(g, finishObjective) }

// creditFinisher notes the leader whose action first brought the momentum needed.
func creditFinisher(a *engine.Army, leader id.Person) {
	if a.ThisTurn.Finisher == id.None && a.Momentum+a.ThisTurn.Score.Gained >= a.Plan.Needed {
		a.ThisTurn.Finisher = leader
	}
}

// finishOutright notes a leader who has met the objective with no need of momentum.
func finishOutright(a *engine.Army, leader id.Person) {
	a.ThisTurn.Outright = true
	a.ThisTurn.Finisher = leader
}

func finishObjective(g *engine.Game, side id.Side) {
	a, enemy := &g.Armies[side], &g.Armies[side.Enemy()]
	plan, finisher := a.Plan, a.ThisTurn.Finisher
	if plan.Objective == army.NoObjective || a.Momentum < plan.Needed && !a.ThisTurn.Outright {
		return
	}
	if finisher == id.None || plan.Objective == army.DrawThemIn {
		finisher = a.Commander
	}
	tellPlan(g, side, true)
	a.Plan = engine.Plan{}
	a.Momentum = 0
	a.ObjectivesWon++
	a.Ready[plan.Objective] = g.Turn + army.Cooldown + 1
	cause := event.Cause{Objective: plan.Objective}
	g.Reward(finisher, cause, army.FinisherGlory, 0)

	beheading := plan.Beheads(enemy.Commander)
	panicked := plan.Objective.Panic(beheading)
	switch plan.Objective {
	case army.CaptureAPosition:
		capture(g, side, finisher, plan.Position)
	case army.CutOffTheHead:
		finishingBlow(g, finisher, plan.Head)
		if beheading && enemy.ThisTurn.Mourning {
			panicked -= army.LeaderlessPanic
		}
	case army.DrawThemIn:
		a.Doubled = g.Turn + 1
	case army.SeizeVictory:
		a.ThisTurn.Seized++
	}
	g.Tally(side.Enemy(), event.Panic, panicked, cause)
}

// capture drives the enemy out of a fortification, and offers it to whoever did so.
func capture(g *engine.Game, side id.Side, who id.Person, fort int) {
	if holder := g.Holders[fort]; holder != id.None && g.People[holder].Army != side {
		Vacate(g, holder)
	}
	if p := &g.People[who]; p.Leader && p.Able() {
		g.Attempt(who, func() { offerFortification(g, who, fort) })
	}
}

func finishingBlow(g *engine.Game, who, target id.Person) {
	p, victim := &g.People[who], &g.People[target]
	if !p.Able() || victim.Left || victim.Dead() {
		return
	}
	g.Attempt(who, func() {
		strike := engine.On(question.FinishingBlow, who, victim.Name).Using(p.Sheet.Weapon.Skill)
		g.Abilities().Undertake(who, target, 0)
		if blow := g.Try(strike, fifth.StrikeTN(victim.Sheet, victim.Stance)); blow.Passed {
			added := g.Abilities().Wounding()
			engine.StrikeCritically(g, target, "a finishing blow", fifth.FinishingBlow(p.Sheet, blow.Bonus)+added)
		}
		g.Abilities().Finish()
	})
}
