package engine

import (
	"iter"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/rewards"
)

// SquadState is the part of a [State] that comes with squads.
type SquadState struct {
	Squads []Squad
	// Order is the squads in acting order.
	Order      []id.Squad
	Objectives []Objective
	// Preventions wait for the turn's resolution, when the enemy's gains are known.
	Preventions []Prevention
}

// A Squad is a squad as it stands. Its members are the people who name it.
type Squad struct {
	Name   string
	Army   id.Side
	Kind   squad.Kind
	Leader id.Person
	// Under is the leader of the cohort that it serves, or [id.None].
	Under id.Person
	Post  Post

	// Advantage and Prevented are all that it has been credited with. Glory is what its
	// pool has from elsewhere, such as the Battle Table.
	Advantage, Prevented, Glory int
	// Spotting is the Advantage waiting for a Combat squad to take an opening.
	Spotting int

	Acting Acting
}

// Acting is a squad's action so far this turn.
type Acting struct {
	Begun bool
	// Effect and Skill are those of the leader's action, and Shortfall is what its
	// check lacks before any followers have Pressed.
	Effect             squad.Effect
	Skill              hero.Skill
	Shortfall, Pressed int
	// Flanking is the Water of those who flank, and Foes how many stand against it in
	// a skirmish.
	Flanking, Foes int
}

// An Objective is a small-group objective, and what became of it. Copies of a state share
// its Terrain, which is never changed.
type Objective struct {
	scenario.Objective
	// Winner is [id.None] while it is open.
	Winner id.Side
	// Brought has bit i set if Terrain[i] was not on the field until this opened.
	Brought uint32
}

// A Prevention is an army's try at cancelling what the enemy gains this turn.
type Prevention struct {
	Army id.Side
	// Squad is credited with it, unless it is [id.None].
	Squad  id.Squad
	Amount int
}

// EverySquad yields each squad, in the scenario's order.
func (s *State) EverySquad() iter.Seq2[id.Squad, *Squad] {
	return func(yield func(id.Squad, *Squad) bool) {
		for i := range id.Squad(len(s.Squads)) {
			if !yield(i, &s.Squads[i]) {
				return
			}
		}
	}
}

// Objective returns the small-group objective being fought for, or nil.
func (s *State) Objective() *Objective {
	for i := range s.Objectives {
		if s.Objectives[i].Winner == id.None {
			return &s.Objectives[i]
		}
	}
	return nil
}

// Role returns a person's role in their squad, if they have one. The GM has none.
func (s *State) Role(who id.Person) hero.Role {
	if !within(s.People, who) || s.People[who].Squad == id.None {
		return hero.NoRole
	}
	q := &s.Squads[s.People[who].Squad]
	return q.Kind.Role(q.Leader == who)
}

// Deeds returns what a squad has done to earn rewards.
func (s *State) Deeds(q *Squad) rewards.Deeds {
	return rewards.Deeds{
		Advantage: q.Advantage,
		Prevented: q.Prevented,
		Goal:      s.Armies[q.Army].Goal,
		Victory:   s.Winner == q.Army,
	}
}

// GloryPool returns a squad's Battle Glory, before any sharing.
func (s *State) GloryPool(q *Squad) int { return max(s.Deeds(q).Glory()+q.Glory, 0) }

// squadSpeaker returns a squad's leader, or if they cannot act its first member who can.
func (s *State) squadSpeaker(squad id.Squad) id.Person {
	if leader := s.Squads[squad].Leader; s.People[leader].Able() {
		return leader
	}
	for who, p := range s.Everyone() {
		if p.Squad == squad && p.Able() {
			return who
		}
	}
	return id.None
}
