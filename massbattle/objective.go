package massbattle

import (
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// setObjectives has each commander choose for the round. A player chooses last, and
// may first try to read the enemy.
func (r *run) setObjectives() {
	for side := range r.Armies {
		r.Armies[side].Plan.Revealed = false // insight lasts a round
	}
	last := 0
	if !r.People[r.Armies[0].Commander].Hero && r.People[r.Armies[1].Commander].Hero {
		last = 1
	}
	r.chooseObjective(1 - last)
	if commander := r.Armies[last].Commander; r.People[commander].Hero && r.People[commander].Able() {
		r.attempt(commander, func() { r.seekInsight(commander) })
	}
	r.chooseObjective(last)
}

func (r *run) seekInsight(who int) {
	side := 1 - r.People[who].Army
	enemy := &r.Armies[side]
	if enemy.Plan.Objective == army.NoObjective || !r.agree(on(question.SeekInsight, who, r.name(enemy.Commander)), true) {
		return
	}
	foe := &r.People[enemy.Commander]
	if r.try(on(question.Insight, who, foe.Name).using(hero.Tactics), fifth.Vigilance(foe.Sheet, &foe.Condition)).Passed {
		enemy.Plan.Revealed = true
		r.tellPlan(side, false)
	}
}

// chooseObjective sets an army's plan. Its momentum is kept only if that is unchanged.
func (r *run) chooseObjective(side int) {
	a := &r.Armies[side]
	r.secret = side == gmSide
	plan := Plan{Target: None}
	plan.Objective = army.Objective(max(r.pick(on(question.Objective, a.Commander, ""), func() {
		for o := army.CaptureAPosition; o <= army.SeizeVictory; o++ {
			if r.mayChoose(side, o) {
				r.option(o.String(), int(o))
			}
		}
	}).Value, 0))

	foe, position := r.Armies[1-side].Commander, army.OpenGround
	switch plan.Objective {
	case army.CaptureAPosition:
		plan.Target = r.pick(on(question.ObjectiveFort, a.Commander, ""), func() {
			for i := range r.Holders {
				if r.mayCapture(side, i) {
					r.option(r.scenario.Battlefield.Fortifications[i].Name, i)
				}
			}
		}).Value
		if plan.Target != None {
			position = r.scenario.Battlefield.Fortifications[plan.Target].Kind
		}
	case army.CutOffTheHead:
		plan.Target = r.pickPerson(on(question.ObjectiveLeader, a.Commander, ""), 1-side, isLeader)
		foe = plan.Target
	}
	if plan.Objective == army.NoObjective || plan.Objective <= army.CutOffTheHead && plan.Target == None {
		plan = Plan{}
	} else {
		p := &r.People[foe]
		glory, _ := p.GloryAndHonor()
		plan.Needed = plan.Objective.Difficulty(p.Sheet, &p.Condition, glory, position)
	}
	if plan.Objective != a.Plan.Objective || plan.Target != a.Plan.Target {
		r.tally(side, event.Momentum, -a.Advantage, "a change of objective")
	}
	a.Plan = plan
	r.tellPlan(side, false)
	r.secret = false
}

func (r *run) mayChoose(side int, o army.Objective) bool {
	a := &r.Armies[side]
	switch {
	case r.Turn < a.Ready[o]:
		return false
	case o == army.CaptureAPosition:
		for i := range r.Holders {
			if r.mayCapture(side, i) {
				return true
			}
		}
		return false
	case o == army.CutOffTheHead:
		return r.anyLeader(1-side, isLeader)
	}
	return o != army.SeizeVictory || a.Wins >= *r.scenario.Options.ObjectivesBeforeVictory
}

// mayCapture reports whether the enemy holds a fortification, or has left the one
// that the army was already after.
func (r *run) mayCapture(side, fort int) bool {
	if holder := r.Holders[fort]; holder != None {
		return r.People[holder].Army != side
	}
	plan := &r.Armies[side].Plan
	return plan.Objective == army.CaptureAPosition && plan.Target == fort
}

func (r *run) tellPlan(side int, won bool) {
	a := &r.Armies[side]
	if !r.telling || a.Plan.Objective == army.NoObjective {
		return
	}
	told := event.Objective{Army: a.Name, Name: a.Plan.Objective.String(), Measure: event.Momentum, Needed: a.Plan.Needed, Revealed: a.Plan.Revealed && !won, Won: won}
	switch a.Plan.Objective {
	case army.CaptureAPosition:
		told.Target = r.scenario.Battlefield.Fortifications[a.Plan.Target].Name
	case army.CutOffTheHead:
		told.Target = r.name(a.Plan.Target)
	}
	r.tell(told)
}

// creditFinisher notes the leader whose action first brought the momentum needed.
func (r *run) creditFinisher(side, leader int) {
	if a := &r.Armies[side]; a.turn.finisher == None && a.Advantage+a.Score.Gained >= a.Plan.Needed {
		a.turn.finisher = leader
	}
}

// finishObjective plays the result of an army's objective, and reports whether it is met.
func (r *run) finishObjective(side int) bool {
	a, enemy := &r.Armies[side], &r.Armies[1-side]
	plan, finisher := a.Plan, a.turn.finisher
	if plan.Objective == army.NoObjective || a.Advantage < plan.Needed && !a.turn.outright {
		return false
	}
	if finisher == None || plan.Objective == army.DrawThemIn {
		finisher = a.Commander
	}
	r.tellPlan(side, true)
	a.Plan, a.Advantage, a.Wins, a.Ready[plan.Objective] = Plan{}, 0, a.Wins+1, r.Turn+army.Cooldown+1
	cause := plan.Objective.String()
	r.reward(finisher, cause, army.FinisherGlory, 0)

	beheading := plan.Objective == army.CutOffTheHead && plan.Target == enemy.Commander
	panicked := plan.Objective.Panic(beheading)
	switch plan.Objective {
	case army.CaptureAPosition:
		if holder := r.Holders[plan.Target]; holder != None && r.People[holder].Army != side {
			r.vacate(holder)
		}
		if p := &r.People[finisher]; p.Leader && p.Able() {
			r.attempt(finisher, func() { r.offerFortification(finisher, plan.Target) })
		}
	case army.CutOffTheHead:
		r.finishingBlow(finisher, plan.Target)
		if beheading && enemy.turn.mourning {
			panicked -= army.LeaderlessPanic
		}
	case army.DrawThemIn:
		a.Doubled = r.Turn + 1
	case army.SeizeVictory:
		a.turn.seized++
	}
	r.tally(1-side, event.Panic, panicked, cause)
	return true
}

func (r *run) finishingBlow(who, target int) {
	p, victim := &r.People[who], &r.People[target]
	if !p.Able() || victim.Left || victim.Dead() {
		return
	}
	r.attempt(who, func() {
		blow := r.try(on(question.FinishingBlow, who, victim.Name).using(p.Sheet.Weapon.Skill), fifth.StrikeTN(victim.Sheet, victim.Stance))
		if blow.Passed {
			r.strikeCritically(target, "a finishing blow", fifth.FinishingBlow(p.Sheet, blow.Bonus))
		}
	})
}
