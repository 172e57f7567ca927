package cohorts

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// Lead has the commanders name their leaders in turn, until all have acted. Squads act
// straight after the leader whom they serve, or else last.
func Lead(g *engine.Game) {
	for side, passes := g.First, 0; passes < 2; side = side.Enemy() {
		leader := g.PickPerson(engine.On(question.Nominate, g.Armies[side].Commander, ""), side,
			func(_ id.Person, p *engine.Person) bool { return p.Leader && !p.ThisTurn.Acted })
		if leader == id.None {
			passes++
			continue
		}
		passes = 0
		squads.UpdateMembers(g)
		g.Attempt(leader, func() { leaderActs(g, leader) })
		sendSquads(g, func(q *engine.Squad) bool { return q.Under == leader })
		creditFinisher(&g.Armies[side], leader)
	}
	sendSquads(g, func(*engine.Squad) bool { return true })
}

func sendSquads(g *engine.Game, due func(*engine.Squad) bool) {
	for i, q := range g.EverySquad() {
		if q.Kind != squad.Command && !q.Acting.Begun && due(q) {
			squads.TakeAction(g, i, perform)
		}
	}
}

// perform plays an action from the playbook, which may be an attack before a clash.
func perform(g *engine.Game, d squads.Deed) {
	if d.Action.Effect.Fights() {
		forfeitStakes(g, d.Who, id.None)
	}
	squads.Perform(g, d)
}

// leaderActs plays one leader's action. A strategist may take one from the playbook instead,
// and has their staff's support either way.
func leaderActs(g *engine.Game, who id.Person) {
	p := &g.People[who]
	if slices.ContainsFunc(g.Clashes, func(c engine.Clash) bool { return c.Rounds > 0 && c.Leaders[p.Army] == who }) {
		squads.MarkActed(g, who) // the clash goes on in place of their action
		return
	}
	chosen := g.Pick(engine.On(question.Act, who, ""), func(m *engine.Menu) {
		for action := army.Assault; action <= army.Reinforce && p.Leader; action++ {
			if action != army.Challenge || !g.Clashing(who) && anyone(g, p.Army.Enemy(), unengaged(g)) {
				m.Add(action.String(), int(action))
			}
		}
		if g.Role(who) == hero.Strategist {
			squads.ListActions(g, m, hero.Strategist)
		}
		if p.Leader && p.Abilities.Answers(ability.Command.Only()) {
			g.Abilities().List(m, who)
		}
	})
	if chosen.Value == id.None { // the GM has given the cohort to another
		return
	}
	squads.MarkActed(g, who)
	p.Guard = 0
	p.Traps = 0
	if chosen.Value >= question.Power {
		Vacate(g, who)
		g.Abilities().Command(who, chosen.Value)
		return
	}
	if chosen.Action == nil && chosen.Value != question.Other {
		command(g, who, army.Action(chosen.Value))
		return
	}
	Vacate(g, who)
	perform(g, squads.Deed{Who: who, Squad: p.Squad, Action: squads.OrImprovised(g, chosen.Action, p.Squad)})
}

func isLeader(_ id.Person, p *engine.Person) bool { return p.Leader }

// unengaged returns the test for a leader who is free to be challenged.
func unengaged(g *engine.Game) func(id.Person, *engine.Person) bool {
	return func(who id.Person, p *engine.Person) bool { return p.Leader && !g.Clashing(who) }
}

// anyone reports whether one of an army's people can act and qualifies.
func anyone(g *engine.Game, side id.Side, qualifies func(id.Person, *engine.Person) bool) bool {
	for who, p := range g.Everyone() {
		if p.Army == side && p.Able() && qualifies(who, p) {
			return true
		}
	}
	return false
}
