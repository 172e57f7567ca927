package massbattle

import (
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// wearMorale takes the turn's Morale from both armies, and reports whether that is
// the last of either's. An army that has just won the battle won it before Morale is
// assessed, so that victor is spared a loss that would break it.
func (r *run) wearMorale(victor int) (runsOut bool) {
	if !r.hasMorale {
		return false
	}
	for side := range r.Armies {
		breaks := r.Armies[side].Morale <= squad.MoraleLoss
		runsOut = runsOut || breaks
		if side != victor || !breaks || r.past() {
			r.tally(side, event.Morale, -squad.MoraleLoss, "")
		}
	}
	return runsOut
}

// lastStanding returns the army with Morale left, if the other has broken, or None.
func (r *run) lastStanding() int {
	if !r.hasMorale {
		return None
	}
	return sole(r.Armies[0].Morale > 0, r.Armies[1].Morale > 0)
}

// takeTheField has the last army standing add its Morale, once, to the objective that
// it has open. It returns that army if settle then awards it, and otherwise None.
func (r *run) takeTheField(settle func(side int) bool) int {
	side := r.lastStanding()
	if side == None || r.Needed(side) == 0 {
		return None
	}
	r.tally(side, r.measure(), r.Armies[side].Morale, "the Morale it has left")
	if settle(side) {
		return side
	}
	return None
}

// endOnMorale gives the battle to the army that took the field, or else by the score.
func (r *run) endOnMorale(taker int) {
	if taker == None {
		taker = r.ahead()
	}
	r.end(taker, event.MoraleBroke)
}

// unlessBroken returns the winner, or None if it has broken and its enemy has not.
func (r *run) unlessBroken(winner int) int {
	if standing := r.lastStanding(); standing != None && standing != winner {
		return None
	}
	return winner
}
