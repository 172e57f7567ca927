package massbattle

import (
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// winningStreak is the Winning rounds in a row that win a hybrid-fourth battle.
const winningStreak = 3

func (r *run) musterHybridFourth() {
	for who := range r.People {
		if p := &r.People[who]; p.Hero && p.Able() {
			r.attempt(who, func() { p.Initiative = r.roll(on(question.Initiative, who, ""), fourth.Initiative(p.Sheet), 0, nil) })
		}
	}
	r.orderSquads(func(squad int) int { return r.People[r.Squads[squad].Leader].Initiative })
}

// hybridFourthRound is one round of hybrid-fourth: the generals roll, the squads
// deploy knowing how it went, and each leader reads the table for their squad.
func (r *run) hybridFourthRound() {
	r.contest()
	for _, squad := range r.Order {
		r.asSquad(squad, func() { r.declare(squad) })
	}
	for _, squad := range r.Order {
		r.asSquad(squad, func() { r.faceTable(squad) })
	}
	r.resolveHarm()
	r.resolveAdvantage()

	streaking := sole(r.Armies[0].Streak >= winningStreak, r.Armies[1].Streak >= winningStreak)
	moraleOut := r.wearMorale(streaking)
	switch {
	case streaking != None:
		r.end(r.unlessBroken(streaking), event.ThreeInARow)
	case moraleOut:
		r.endOnMorale(None) // there is no objective to take the field by
	case r.outOfTime():
		r.end(r.ahead(), event.WinningTurns)
	}
}
