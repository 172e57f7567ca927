// Package squads has the steps of "Making a Difference": initiative, each squad's action
// and its followers' support, skirmishes, role damage, Advantage, Morale and rewards.
package squads

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// ReplaceLeaders has the GM name an heir to each squad leader who cannot act.
func ReplaceLeaders(g *engine.Game) {
	for squad := range g.EverySquad() {
		replaceLeader(g, squad)
	}
}

// Attempt plays something that a squad does, if anyone in it can act.
func Attempt(g *engine.Game, squad id.Squad, play func()) {
	replaceLeader(g, squad)
	if leader := g.Squads[squad].Leader; g.People[leader].Able() {
		UpdateMembers(g)
		g.Attempt(leader, play)
	}
}

func replaceLeader(g *engine.Game, squad id.Squad) {
	q := &g.Squads[squad]
	if g.People[q.Leader].Able() {
		return
	}
	heir := g.PickPerson(engine.On(question.NewLeader, question.GM, q.Name), q.Army,
		func(_ id.Person, p *engine.Person) bool { return p.Squad == squad })
	if heir != id.None {
		AppointLeader(g, heir)
	}
}

// AppointLeader puts a hero at the head of their squad.
func AppointLeader(g *engine.Game, who id.Person) {
	q := &g.Squads[g.People[who].Squad]
	former := q.Leader
	q.Leader = who
	g.Tell(func() event.Data { return event.Appointed{Who: g.Name(who), To: q.Name} })
	if g.People[former].Leader && former != who {
		handOverCohort(g, former, who)
	}
}

// handOverCohort gives a strategist's heir the cohort, with its position and the squads
// under it.
func handOverCohort(g *engine.Game, from, to id.Person) {
	former, heir := &g.People[from], &g.People[to]
	heir.Leader = true
	heir.Cohort = former.Cohort
	heir.Guard = former.Guard
	heir.Traps = former.Traps
	heir.ThisTurn.Acted = former.ThisTurn.Acted
	former.Leader = false
	former.Guard = 0
	former.Traps = 0
	if fort := slices.Index(g.Holders, from); fort >= 0 {
		g.Holders[fort] = to
	}
	for _, q := range g.EverySquad() {
		if q.Under == from {
			q.Under = to
		}
	}
}

func hasSquads(g *engine.Game, side id.Side) bool {
	for _, q := range g.EverySquad() {
		if q.Army == side {
			return true
		}
	}
	return false
}
