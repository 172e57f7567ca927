package cohorts

import (
	"cmp"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
)

// command plays one of 5th edition's four actions.
func command(g *engine.Game, who id.Person, action army.Action) {
	p := &g.People[who]
	a, staff := &g.Armies[p.Army], p.Squad
	if !action.KeepsPosition() {
		Vacate(g, who)
	}
	target, terms := aim(g, who, action)
	if action == army.Challenge && target == id.None {
		return
	}
	skill, tn := action.Check(a.Composition)
	check, pressed := engine.On(question.Lead, who, action.String()).Using(skill), 0
	stance := g.Stance(check)
	g.Abilities().Undertake(who, target, actionTags[action])
	checked := g.Check(check, stance, tn, terms)
	if staff != id.None {
		pressed = squads.SupportCheck(g, staff, who, skill, checked.Shortfall)
		checked = checked.Plus(pressed)
	}

	leader := asLeader(g, p)
	result := leader.Act(action, checked.Outcome)
	g.Tell(func() event.Data {
		return event.Acted{
			Who: p.Name, Action: action.String(), Target: g.Name(target),
			Passed: checked.Passed, Pressed: pressed, Edition: g.Edition, Result: new(result),
		}
	})
	p.Guard = result.Guard
	p.Traps = result.Traps
	switch {
	case action == army.Assault:
		assault(g, who, target, result.Attrition, checked.Passed)
	case action == army.Challenge && checked.Passed:
		challenge(g, who, target, result.Shame)
	case action == army.Rally:
		rally(g, who, result.Rallied)
	case action == army.Reinforce && checked.Passed:
		offerFortification(g, who, anyFort)
	}
	if result.Panic != 0 {
		g.Tally(p.Army.Enemy(), event.Panic, result.Panic, event.Named(leader.Cohort.String()))
	}
	if result.Mended > 0 && a.Casualties+a.Panic > 0 {
		mend(g, who, leader, result.Mended)
	}
	g.Abilities().Finish()
}

var actionTags = [...]ability.Tags{
	army.Assault:   1 << ability.Assault,
	army.Challenge: 1 << ability.Challenge,
	army.Rally:     1<<ability.Rally | 1<<ability.Support,
	army.Reinforce: 1<<ability.Reinforce | 1<<ability.Support,
}

// aim has a leader pick their action's target, if it takes one, and returns the terms of
// its check.
func aim(g *engine.Game, who id.Person, action army.Action) (target id.Person, terms engine.CheckTerms) {
	side := g.People[who].Army
	target = id.None
	switch action {
	case army.Assault:
		target = g.PickPerson(engine.On(question.AssaultTarget, who, ""), side.Enemy(), isLeader)
		if target != id.None {
			terms.Guard = g.People[target].Guard
		}
		forfeitStakes(g, who, target)
	case army.Challenge:
		target = g.PickPerson(engine.On(question.ChallengeTarget, who, ""), side.Enemy(), unengaged(g))
		if target != id.None {
			terms.Evasion = fifth.Evasion(g.People[target].Sheet, g.People[target].Stance)
		}
	case army.Reinforce:
		terms.Trapping = g.Armies[side].Composition == army.Ashigaru
	}
	return target, terms
}

func asLeader(g *engine.Game, p *engine.Person) army.Leader {
	a := &g.Armies[p.Army]
	glory, _ := g.People[a.Commander].GloryAndHonor()
	leader := army.Leader{Sheet: p.Sheet, Cohort: p.Cohort, Army: a.Composition, GloryRank: glory / 10}
	if a.Composition == army.Elite {
		leader.Cohort = cmp.Or(p.Cohort, army.Infantry)
	}
	return leader
}

// assault deals an attack's attrition to the target's cohort, or with no leader left to
// the enemy at large. Even one that failed is an attack for either objective.
func assault(g *engine.Game, who, target id.Person, attrition int, passed bool) {
	side := g.People[who].Army
	ours, theirs := g.Armies[side].Plan.Objective, g.Armies[side.Enemy()].Plan.Objective
	var added question.Modifier
	if passed {
		added = g.Abilities().Part(who, ability.Attrition)
	}
	casualties := engine.Inflict(g, side, g.View().Shelter(target), "assault", attrition, added)
	momentum := ours.ForAttack(casualties, g.AimsAt(side, target))
	g.Gain(side, id.None, momentum, event.Named("the assault"))
	if more := g.Abilities().Part(who, ability.Momentum); momentum > 0 {
		g.Gain(side, id.None, more.Amount, event.Named(more.Label))
	}
	if passed {
		g.Abilities().Hit(casualties)
	}
	g.Gain(side.Enemy(), id.None, theirs.ForEnemyAttack(casualties), event.Named("the assault withstood"))
	if target == id.None {
		return
	}
	if traps := g.People[target].Traps; traps > 0 {
		annihilate(g, who, engine.Inflict(g, side.Enemy(), army.OpenGround, "traps", traps, question.Modifier{}))
	}
	annihilate(g, target, casualties)
}

// annihilate strikes a leader whose cohort has lost too many at once, if that option is on.
func annihilate(g *engine.Game, leader id.Person, casualties int) {
	if g.Scenario.Options.Annihilation && g.Armies[g.People[leader].Army].Annihilates(casualties) {
		engine.StrikeCritically(g, leader, "the cohort's annihilation", army.AnnihilationSeverity)
	}
}

func rally(g *engine.Game, who id.Person, calmed int) {
	side := g.People[who].Army
	g.Tally(side, event.Panic, -calmed, event.Named(army.Rally.String()))
	if helped := g.PickPerson(engine.On(question.Assist, who, ""), side, isLeader); helped != id.None {
		g.Helps = append(g.Helps, engine.Help{For: helped, From: who})
	}
}

// mend has a leader's mystics remove casualties or panic.
func mend(g *engine.Game, who id.Person, leader army.Leader, amount int) {
	side, cause := g.People[who].Army, event.Named(leader.Cohort.String())
	a := &g.Armies[side]
	if a.Panic == 0 || a.Casualties > 0 && g.Agree(engine.On(question.Mystics, who, ""), true) {
		g.Tally(side, event.Casualties, -amount, cause)
	} else {
		g.Tally(side, event.Panic, -leader.Calms(amount), cause)
	}
}
