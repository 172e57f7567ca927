package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// challenge has one leader call another out.
func (r *run) challenge(who, target, shame int) {
	side := r.People[who].Army
	r.gain(1-side, None, r.Armies[1-side].Plan.Objective.ForEnemyChallenge(), "the challenge")
	if !r.agree(on(question.AcceptChallenge, target, r.name(who)), true) {
		const cause = "a challenge refused"
		r.tally(1-side, event.Panic, army.RefusalPanic, cause)
		r.reward(target, cause, -shame, 0)
		r.restoreVoid(who, cause, 1)
		return
	}
	r.gain(side, None, r.Armies[side].Plan.Objective.ForEnemyChallenge(), "the challenge accepted")
	var clash Clash
	clash.Leaders[side], clash.Leaders[1-side] = who, target
	r.Clashes = append(r.Clashes, clash)
}

// forfeitStakes costs a leader what they have staked on a clash, if they attack anyone
// before it. They cannot scheme, since Challenge is closed to them.
func (r *run) forfeitStakes(who, target int) {
	side := r.People[who].Army
	for _, clash := range r.Clashes {
		if clash.Leaders[side] == who && (clash.Leaders[1-side] == target || !r.past()) {
			r.reward(who, "attacking before the clash", -army.StakedGlory, -army.StakedHonor)
		}
	}
}

// fightClashes plays a round of each clash, and keeps those that go on.
func (r *run) fightClashes() {
	for i := 0; i < len(r.Clashes); {
		clash, goesOn := &r.Clashes[i], false
		if first, second := clash.Leaders[0], clash.Leaders[1]; r.People[first].Able() && r.People[second].Able() {
			r.attempt(first, func() { r.attempt(second, func() { goesOn = r.fightClash(clash) }) })
		}
		if goesOn {
			i++
		} else {
			r.Clashes = slices.Delete(r.Clashes, i, i+1)
		}
	}
}

func (r *run) fightClash(clash *Clash) (goesOn bool) {
	const about = "the clash"
	first, second := clash.Leaders[0], clash.Leaders[1]
	clash.Rounds++
	r.newBout(fight.Clash).Round = clash.Rounds
	reported := r.fight(about, clash.Leaders[:1], second)

	// Whoever is reported beaten is Incapacitated, whatever Fatigue was typed.
	for side, beaten := range [...]bool{reported == fight.Foes, reported == fight.Heroes} {
		if p := &r.People[clash.Leaders[side]]; beaten && !p.Fallen {
			r.suffer(clash.Leaders[side], about, &harm{harm: p.Limit() + 1 - p.Harm})
		}
	}
	if winner := sole(r.People[first].Able(), r.People[second].Able()); winner != None {
		a, loser := &r.Armies[winner], clash.Leaders[1-winner]
		r.tally(1-winner, event.Panic, army.ClashPanic, "the clash lost")
		if a.Plan.Objective == army.CutOffTheHead && a.Plan.Target == loser && r.People[loser].Dead() {
			a.turn.outright, a.turn.finisher = true, clash.Leaders[winner]
		}
		return false
	}
	return r.People[first].Able() &&
		r.agree(on(question.ContinueClash, first, r.name(second)), false) && r.agree(on(question.ContinueClash, second, r.name(first)), false)
}
