package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// gmSide is the army whose plans are kept from the players.
const gmSide = 1

// Public returns the view as the players may see it, with 0 for whatever they do not
// know. In small-group that is the enemy's threshold. In the 5th edition rule sets it
// is the enemy's objective and momentum until they are seen through, and all that
// would add up to them: what the enemy's squads have gained and been given, and until
// the fighting ends, what the players' squads have prevented.
func (v View) Public() View {
	v.State, v.Scenario = v.clone(), new(*v.Scenario)
	v.Scenario.Objectives = slices.Clone(v.Scenario.Objectives)
	for i := range v.Scenario.Objectives {
		v.Scenario.Objectives[i].EnemyAdvantage = 0
	}
	for i := range v.Objectives {
		v.Objectives[i].EnemyAdvantage = 0
	}
	if !v.Scenario.Rules.Uses(scenario.Cohorts) {
		return v
	}
	if a := &v.Armies[gmSide]; !a.Plan.Revealed {
		a.Plan, a.Advantage, a.Score, a.turn = Plan{}, 0, squad.Score{}, armyTurn{}
	}
	for i := range v.Squads {
		if q := &v.Squads[i]; q.Army == gmSide {
			q.Advantage = 0
		} else if v.Phase <= Fighting {
			q.Prevented = 0
		}
	}
	for i := range v.People {
		if p := &v.People[i]; p.Army == gmSide && p.Squad != None {
			p.Glory, p.Honor = 0, 0
		}
	}
	return v
}

// hidden reports whether one of an army's totals is kept from the players just now.
func (r *run) hidden(side int, measure event.Measure) bool {
	return side == gmSide && measure == event.Momentum && !r.Armies[side].Plan.Revealed
}

// keepsDeedsSecret reports whether the rewards of an army's squads would give away
// momentum that was hidden.
func (r *run) keepsDeedsSecret(side int) bool {
	return side == gmSide && r.rules.Uses(scenario.Cohorts)
}

// tellOf tells an event that shows one of an army's totals.
func (r *run) tellOf(side int, measure event.Measure, data event.Data) {
	r.events = append(r.events, event.Event{Data: data, Secret: r.secret || r.hidden(side, measure)})
}
