package massbattle

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// lead plays one leader's action. A strategist may take one from the playbook
// instead, and has their staff's support either way.
func (r *run) lead(who int) {
	p := &r.People[who]
	if slices.ContainsFunc(r.Clashes, func(c Clash) bool { return c.Rounds > 0 && c.Leaders[p.Army] == who }) {
		r.begin(who) // the clash goes on in place of their action
		return
	}
	chosen := r.pick(on(question.Act, who, ""), func() {
		for action := army.Assault; action <= army.Reinforce && p.Leader; action++ {
			if action != army.Challenge || !r.Clashing(who) && r.anyLeader(1-p.Army, r.unengaged) {
				r.option(action.String(), int(action))
			}
		}
		if r.Role(who) == hero.Strategist {
			r.listActions(hero.Strategist)
		}
	})
	if chosen.Value == None { // the GM has given the cohort to another
		return
	}
	r.begin(who)
	p.Guard, p.Traps = 0, 0
	if chosen.Action != nil || chosen.Value == question.Other {
		r.vacate(who)
		r.perform(who, p.Squad, chosen.Action)
	} else {
		r.command(who, army.Action(chosen.Value))
	}
}

func (r *run) unengaged(who int, p *Person) bool { return p.Leader && !r.Clashing(who) }

func isLeader(_ int, p *Person) bool { return p.Leader }

func (r *run) anyLeader(side int, qualifies func(int, *Person) bool) bool {
	for i := range r.People {
		if p := &r.People[i]; p.Army == side && p.Able() && qualifies(i, p) {
			return true
		}
	}
	return false
}

// command plays one of 5th edition's four actions.
func (r *run) command(who int, action army.Action) {
	p := &r.People[who]
	a, target, staff := &r.Armies[p.Army], None, p.Squad
	if !action.KeepsPosition() {
		r.vacate(who)
	}
	check := terms{trapping: action == army.Reinforce && a.Composition == army.Ashigaru}
	switch action {
	case army.Assault:
		if target = r.pickPerson(on(question.AssaultTarget, who, ""), 1-p.Army, isLeader); target != None {
			check.guard = r.People[target].Guard
		}
		r.forfeitStakes(who, target)
	case army.Challenge:
		if target = r.pickPerson(on(question.ChallengeTarget, who, ""), 1-p.Army, r.unengaged); target == None {
			return
		}
		check.evasion = fifth.Evasion(r.People[target].Sheet, r.People[target].Stance)
	}
	skill, tn := action.Check(a.Composition)
	t, pressed := on(question.Lead, who, action.String()).using(skill), 0
	outcome := r.check(t, r.takeStance(t), tn, check)
	if staff != None {
		outcome, pressed = r.rallyRound(t, staff, outcome)
	}

	glory, _ := r.People[a.Commander].GloryAndHonor()
	leader := army.Leader{Sheet: p.Sheet, Cohort: p.Cohort, Army: a.Composition, GloryRank: glory / 10}
	if a.Composition == army.Elite {
		leader.Cohort = cmp.Or(p.Cohort, army.Infantry)
	}
	result := leader.Act(action, outcome)
	if r.telling {
		r.tell(event.Acted{Who: p.Name, Action: action.String(), Target: r.name(target), Passed: outcome.Passed, Pressed: pressed, Edition: r.edition, Result: new(result)})
	}
	p.Guard, p.Traps = result.Guard, result.Traps
	switch {
	case action == army.Assault:
		r.assault(who, target, result.Attrition)
	case action == army.Challenge && outcome.Passed:
		r.challenge(who, target, result.Shame)
	case action == army.Rally:
		r.tally(p.Army, event.Panic, -result.Rallied, action.String())
		if helped := r.pickPerson(on(question.Assist, who, ""), p.Army, isLeader); helped != None {
			r.Helps = append(r.Helps, Help{helped, who})
		}
	case action == army.Reinforce && outcome.Passed:
		r.offerFortification(who, None)
	}
	r.tally(1-p.Army, event.Panic, result.Panic, leader.Cohort.String())
	if result.Mended > 0 && a.Casualties+a.Panic > 0 {
		if a.Panic == 0 || a.Casualties > 0 && r.agree(on(question.Mystics, who, ""), true) {
			r.tally(p.Army, event.Casualties, -result.Mended, leader.Cohort.String())
		} else {
			r.tally(p.Army, event.Panic, -leader.Calms(result.Mended), leader.Cohort.String())
		}
	}
}

// assault deals an attack's attrition to the target's cohort, or with no leader left
// to the enemy at large. Even one that failed is an attack for either objective.
func (r *run) assault(who, target, attrition int) {
	side := r.People[who].Army
	own, enemy := &r.Armies[side], &r.Armies[1-side]
	casualties := r.inflict(side, attrition, r.view().Shelter(target), "assault")
	aimed := own.Plan.Objective == army.CutOffTheHead && target == own.Plan.Target ||
		own.Plan.Objective == army.CaptureAPosition && target != None && target == r.Holders[own.Plan.Target]
	r.gain(side, None, own.Plan.Objective.ForAttack(casualties, aimed), "the assault")
	r.gain(1-side, None, enemy.Plan.Objective.ForEnemyAttack(casualties), "the assault withstood")
	if target == None {
		return
	}
	if traps := r.People[target].Traps; traps > 0 {
		r.annihilate(who, r.inflict(1-side, traps, army.OpenGround, "traps"))
	}
	r.annihilate(target, casualties)
}

// annihilate strikes a leader whose cohort has lost too many at once, if that option
// is on.
func (r *run) annihilate(leader, casualties int) {
	if r.scenario.Options.Annihilation && r.Armies[r.People[leader].Army].Annihilates(casualties) {
		r.strikeCritically(leader, "the cohort's annihilation", army.AnnihilationSeverity)
	}
}

// inflict has an army deal attrition, and returns the casualties.
func (r *run) inflict(side, attrition int, shelter army.Fortification, cause string) int {
	doubled := r.Armies[side].Doubled == r.Turn
	increased, casualties := army.Casualties(attrition, doubled, army.OpenGround), army.Casualties(attrition, doubled, shelter)
	r.tally(1-side, event.Casualties, casualties, cause, part("attrition", attrition), part("drawn in", increased-attrition), part(shelter.String(), casualties-increased))
	return casualties
}

// offerFortification lets a leader move into a free fortification: any, or only the
// one given. Reaching the one that their army means to capture takes it outright.
func (r *run) offerFortification(who, only int) {
	fort := r.pick(on(question.Occupy, who, ""), func() {
		for i, holder := range r.Holders {
			if holder == None && (only == None || only == i) {
				r.option(r.scenario.Battlefield.Fortifications[i].Name, i)
			}
		}
		r.option("stay put", question.Other)
	}).Value
	if fort == question.Other {
		return
	}
	r.vacate(who)
	r.Holders[fort] = who
	r.tellHolder(who, fort, false)
	if a := &r.Armies[r.People[who].Army]; a.Plan.Objective == army.CaptureAPosition && a.Plan.Target == fort {
		a.turn.outright, a.turn.finisher = true, who
	}
}

func (r *run) vacate(who int) {
	if fort := slices.Index(r.Holders, who); fort != None {
		r.Holders[fort] = None
		r.tellHolder(who, fort, true)
	}
}

func (r *run) tellHolder(who, fort int, leaves bool) {
	if r.telling && who != None {
		r.tell(event.Appointed{Who: r.name(who), To: r.scenario.Battlefield.Fortifications[fort].Name, Holds: true, Leaves: leaves})
	}
}
