package massbattle

import (
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A prevention waits for the turn's resolution, when the enemy's gains are known.
type prevention struct{ side, squad, amount int }

// measure returns what the rule set calls Advantage.
func (r *run) measure() event.Measure {
	if r.rules.Uses(scenario.Cohorts) {
		return event.Momentum
	}
	return event.Advantage
}

// tally changes one of an army's totals, none of which goes below 0.
func (r *run) tally(side int, measure event.Measure, change int, cause string, parts ...question.Modifier) {
	a := &r.Armies[side]
	total, of := &a.Advantage, 0
	switch measure {
	case event.Morale:
		total = &a.Morale
	case event.Casualties:
		total, of = &a.Casualties, a.Strength
	case event.Panic:
		total, of = &a.Panic, a.Discipline
	}
	change = max(change, -*total)
	if *total += change; !r.telling || change == 0 {
		return
	}
	if total == &a.Advantage && side != gmSide { // the enemy's threshold is a secret
		of = r.Needed(side)
	}
	sum := nonzero(parts...) // not back into parts, which would then be on the heap
	if len(sum) < 2 {
		sum = nil
	}
	r.tellOf(side, measure, event.Tallied{Army: a.Name, Measure: measure, Change: change, Parts: sum, Now: *total, Of: of, Cause: cause})
}

// gain scores Advantage or momentum for this turn, credited to a squad or to None.
func (r *run) gain(side, credited, amount int, cause string) {
	if amount <= 0 {
		return
	}
	a := &r.Armies[side]
	if a.Score.Gained += amount; credited != None {
		r.Squads[credited].Advantage += amount
	}
	if r.telling {
		gained := event.Gained{Army: a.Name, Measure: r.measure(), Amount: amount, Cause: cause}
		if credited != None {
			gained.Squad = r.Squads[credited].Name
		}
		r.tellOf(side, gained.Measure, gained)
	}
	if credited == None || r.Squads[credited].Kind != squad.Combat {
		return
	}
	for i := range r.Squads {
		if spotter := &r.Squads[i]; spotter.Spotting > 0 && spotter.Army == side {
			spotted := spotter.Spotting
			spotter.Spotting = 0
			r.gain(side, i, spotted, "the opening spotted")
		}
	}
}

// resolveAdvantage applies the turn's preventions in acting order, and banks the rest.
func (r *run) resolveAdvantage() {
	for _, p := range r.preventions {
		cancelled, who := r.Armies[1-p.side].Score.Prevent(p.amount), r.Armies[p.side].Name
		if p.squad != None {
			r.Squads[p.squad].Prevented += cancelled
			who = r.Squads[p.squad].Name
		}
		if r.telling {
			// What it cancels shows what the other army gained.
			r.tellOf(1-p.side, r.measure(), event.Prevented{Who: who, Measure: r.measure(), Tried: p.amount, Cancelled: cancelled})
		}
	}
	for side := range r.Armies {
		score := r.Armies[side].Score
		r.Armies[side].Score = squad.Score{}
		r.tally(side, r.measure(), score.Net(), "", part("gained", score.Gained), part("prevented", -score.Cancelled))
	}
}
