package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Public returns the view as the players may see it, with 0 for whatever they do not
// know. That is any counters, villain, secret notes and secret modifiers, and in small-group
// the enemy's threshold. With cohorts it is the enemy's objective and momentum until they are
// seen through, and all that would add up to them: what the enemy's squads have gained and
// been given, and until the fighting ends, what the players' squads have prevented.
func (v View) Public() View {
	v.State = v.State.Clone()
	v.Counters = nil
	v.Villain = Villain{}
	v.Notes = slices.DeleteFunc(v.Notes, func(n Note) bool { return n.Secret })
	v.Modifiers = slices.DeleteFunc(v.Modifiers, func(m Modifier) bool { return m.Secret })
	v.Scenario = new(*v.Scenario)
	v.Scenario.Objectives = slices.Clone(v.Scenario.Objectives)
	for i := range v.Scenario.Objectives {
		v.Scenario.Objectives[i].EnemyAdvantage = 0
	}
	for i := range v.Objectives {
		v.Objectives[i].EnemyAdvantage = 0
	}
	if v.Scenario.Rules.Uses(scenario.Cohorts) {
		v.hideMomentum()
	}
	return v
}

func (s *State) hideMomentum() {
	if a := &s.Armies[id.Opposition]; !a.Plan.Revealed {
		a.Plan = Plan{}
		a.Momentum = 0
		a.ThisTurn = ArmyTurn{Finisher: id.None}
	}
	for _, q := range s.EverySquad() {
		if q.Army == id.Opposition {
			q.Advantage = 0
		} else if s.Phase <= Fighting {
			q.Prevented = 0
		}
	}
	for _, p := range s.Everyone() {
		if p.Army == id.Opposition && p.Squad != id.None {
			p.Glory = 0
			p.Honor = 0
		}
	}
}

// Hides reports whether one of an army's totals is kept from the players just now.
func (s *State) Hides(side id.Side, measure event.Measure) bool {
	return side == id.Opposition && measure == event.Momentum && !s.Armies[side].Plan.Revealed
}

// Secretly calls play, and if secret is true keeps from the players all that it asks and
// tells, and its notes and modifiers. They still see any totals that it changes.
func (g *Game) Secretly(secret bool, play func()) {
	was := g.secret
	g.secret = was || secret
	play()
	g.secret = was
}
