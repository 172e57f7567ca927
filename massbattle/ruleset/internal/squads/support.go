package squads

import (
	"cmp"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// SupportCheck is [Support] for a check that the leader has just made.
func SupportCheck(g *engine.Game, i id.Squad, leader id.Person, skill hero.Skill, shortfall int) int {
	g.Squads[i].Acting.Skill = skill
	g.Squads[i].Acting.Shortfall = shortfall
	return Support(g, i, leader)
}

// Support has each follower take their support action, in initiative order, and returns
// the successes that they add to the leader's.
func Support(g *engine.Game, i id.Squad, leader id.Person) int {
	for _, who := range Members(g, i) {
		if p := &g.People[who]; who != leader && p.Able() && p.Squad == i {
			g.Attempt(who, func() { follow(g, i, who) })
		}
	}
	return g.Squads[i].Acting.Pressed
}

func follow(g *engine.Game, i id.Squad, who id.Person) {
	q := &g.Squads[i]
	g.OfferUnmask(who)
	chosen := g.Pick(engine.On(question.SupportStance, who, q.Name), func(m *engine.Menu) { listStances(g, m, q) })
	if chosen.Value == id.None {
		return
	}
	stance, action := hero.Ring(chosen.Value), chosen.Action
	g.People[who].Stance = stance
	if action == nil {
		return
	}
	checked := unchecked
	if action.TN > 0 {
		skill := cmp.Or(action.Skill, q.Acting.Skill, hero.Tactics)
		if g.Edition == hero.Fourth {
			skill = action.Fourth
		}
		check := engine.On(question.Support, who, action.Name).Using(skill)
		checked = g.Check(check, stance, action.TN, engine.CheckTerms{})
	}
	takeEffect(g, Deed{Who: who, Squad: i, Action: action}, checked.Outcome, 0)
}

// listStances adds a follower's stances, each with its action. In 5th edition one that
// has no action is still a stance to fight in.
func listStances(g *engine.Game, m *engine.Menu, q *engine.Squad) {
	fifth := g.Edition == hero.Fifth
	nothingToPress := q.Acting.Pressed > 0 || fifth && q.Acting.Skill == hero.NoSkill
	for stance := hero.Air; stance <= hero.Void; stance++ {
		action := g.Scenario.Playbook.Support(q.Kind.Role(false), stance, g.Edition)
		if action != nil && action.Effect == squad.Press && nothingToPress {
			action = nil
		}
		if action != nil || fifth {
			m.AddAction(stance.String(), int(stance), action)
		}
	}
}
