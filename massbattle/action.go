package massbattle

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// unchecked is the outcome of an action that needs no check.
var unchecked = dice.Outcome{Passed: true}

// listActions adds the playbook's actions for a role, and the choice to improvise.
func (r *run) listActions(role hero.Role) {
	for i := range r.scenario.Playbook.Leaders {
		if a := &r.scenario.Playbook.Leaders[i]; a.Role == role {
			r.options = append(r.options, question.Option{Word: a.Name, Action: a})
		}
	}
	r.option("improvise", question.Other)
}

// squadActs has a squad's leader take an action, or whoever the GM puts in their
// place before they choose one.
func (r *run) squadActs(i int) {
	for replaced := true; replaced; {
		replaced = false
		r.asSquad(i, func() {
			q := &r.Squads[i]
			who := q.Leader
			chosen := r.pick(on(question.Act, who, q.Name), func() {
				if q.Leader == who {
					r.listActions(r.Role(who))
				}
			})
			if replaced = chosen.Value == None; !replaced {
				r.begin(who)
				r.perform(who, i, chosen.Action)
			}
		})
	}
}

// begin uses up a leader's action for the turn, and their squad's.
func (r *run) begin(who int) {
	p := &r.People[who]
	if p.turn.acted = true; p.Squad != None {
		r.Squads[p.Squad].Acting.Begun = true
	}
}

// perform plays a playbook action, or with none an improvised one: the leader's
// check, the followers' support, and then the effect.
func (r *run) perform(who, i int, action *squad.Action) {
	if action == nil {
		action = r.improvise(i != None)
	}
	if action.Effect.Fights() {
		r.forfeitStakes(who, None)
	}
	outcome, t := unchecked, on(question.Lead, who, action.Name).using(action.Skill)
	if action.TN > 0 {
		outcome = r.try(t, action.TN)
	}
	pressed := 0
	if i != None {
		r.Squads[i].Acting.Effect = action.Effect
		outcome, pressed = r.rallyRound(t, i, outcome)
	}
	r.takeEffect(who, i, action, outcome, pressed)
}

// rallyRound has the followers support the check that their leader has just made,
// and returns it with the successes that they add.
func (r *run) rallyRound(t topic, i int, outcome dice.Outcome) (dice.Outcome, int) {
	check, acting := r.checking.Check, &r.Squads[i].Acting
	acting.Skill, acting.Shortfall = t.skill, outcome.Shortfall
	if check.Added = r.support(i, t.who); check.Added > 0 {
		outcome = check.Score(dice.Tally{Successes: outcome.Successes, Strife: outcome.Strife, Opportunities: outcome.Opportunities})
	}
	return outcome, check.Added
}

func (r *run) improvise(inSquad bool) *squad.Action {
	a := &r.improvised
	*a = squad.Action{Name: "an improvised action"}
	a.Effect = squad.Effect(r.pick(on(question.ImproviseEffect, question.GM, ""), func() {
		for effect := squad.Gain; effect <= squad.Steady; effect++ {
			if inSquad || effect <= squad.Hearten && effect != squad.Spot {
				r.option(effect.String(), int(effect))
			}
		}
	}).Value)
	if a.Effect != squad.Skirmish && a.Effect != squad.Hold {
		a.Amount = r.number(on(question.ImproviseAmount, question.GM, a.Effect.String()), 0, 100, 1, 1)
	}
	if a.TN = r.number(on(question.ImproviseTN, question.GM, ""), 0, 20, 2, 2); a.TN > 0 {
		a.Skill = r.pickSkill(on(question.ImproviseSkill, question.GM, ""))
	}
	return a
}

// takeEffect applies a leader's or follower's action.
func (r *run) takeEffect(who, i int, action *squad.Action, outcome dice.Outcome, pressed int) {
	amount, side, target := action.Worth(outcome.Bonus), r.People[who].Army, i
	if outcome.Passed && action.Effect == squad.Mend {
		target = r.pick(on(question.MendSquad, who, action.Name), func() {
			for j := range r.Squads {
				if r.Squads[j].Army == side {
					r.option(r.Squads[j].Name, j)
				}
			}
		}).Value
	}
	if r.telling {
		acted := event.Acted{Who: r.name(who), Action: action.Name, Passed: outcome.Passed, Pressed: pressed, Effect: action.Effect, Amount: amount, Edition: r.edition}
		if action.Effect == squad.Mend {
			acted.Target = r.Squads[target].Name
		}
		r.tell(acted)
	}
	if !outcome.Passed {
		return
	}
	switch a := &r.Armies[side]; action.Effect {
	case squad.Gain:
		r.gain(side, i, amount, action.Name)
	case squad.Prevent:
		r.preventions = append(r.preventions, prevention{side, i, amount})
	case squad.Spot:
		if i != None {
			r.Squads[i].Spotting += amount
		}
	case squad.Hearten:
		if r.hasMorale && !a.turn.heartened && !a.Quit {
			a.turn.heartened = true
			r.tally(side, event.Morale, amount, action.Name)
		}
	case squad.Skirmish, squad.Hold:
		r.newBout(fight.Round)
		r.skirmish(i, action.Name, action.Effect == squad.Hold)
	case squad.Challenge:
		if champion := r.pickAmong(on(question.Champion, who, action.Name).using(hero.Melee), r.rosters[i]); champion != None {
			r.scoreDuel(i, r.duel(action.Name, fight.Duel, champion, r.foe(army.Champion)), amount, action.Name)
		}
	case squad.Mend, squad.Shield:
		r.spareAll(target, amount, 0)
	case squad.Steady:
		r.spareAll(i, 0, amount)
	case squad.Press:
		r.Squads[i].Acting.Pressed = amount
	case squad.Flank:
		r.Squads[i].Acting.Flanking += r.People[who].Sheet.Rings[hero.Water]
	case squad.Relieve:
		r.spare(r.Squads[i].Leader, amount, 0)
	case squad.Center:
		r.spare(who, amount, amount)
	}
}

func (r *run) spareAll(i, fatigue, strife int) {
	for _, member := range r.rosters[i] {
		r.spare(member, fatigue, strife)
	}
}

// scoreDuel gives a duel's worth to the winner's army.
func (r *run) scoreDuel(i int, winner fight.Side, worth int, cause string) {
	switch side := r.Squads[i].Army; winner {
	case fight.Heroes:
		r.gain(side, i, worth, cause)
	case fight.Foes:
		r.gain(1-side, None, worth, cause)
	}
}
