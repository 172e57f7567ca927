package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// CohortState is the part of a [State] that comes with 5th edition's armies.
type CohortState struct {
	// Holders has the leader in each of the scenario's fortifications, or [id.None].
	Holders []id.Person
	Clashes []Clash
	Helps   []Help
}

// A Plan is the strategic objective that an army is pursuing.
type Plan struct {
	Objective army.Objective
	// Position is the fortification for Capture a Position, and Head the leader for Cut
	// Off the Head. Otherwise they are 0.
	Position int
	Head     id.Person
	// Needed is the momentum that it takes.
	Needed int
	// Revealed reports that the enemy has seen through it this round.
	Revealed bool
}

// Captures reports whether the plan is to capture that fortification.
func (p *Plan) Captures(position int) bool {
	return p.Objective == army.CaptureAPosition && p.Position == position
}

// Beheads reports whether the plan is to cut down that leader.
func (p *Plan) Beheads(leader id.Person) bool {
	return p.Objective == army.CutOffTheHead && p.Head == leader
}

// A Clash is a duel between two leaders, one from each army.
type Clash struct {
	Leaders [id.Sides]id.Person
	// Rounds is how many have been fought.
	Rounds int
}

// Help is one leader's help with another's next check.
type Help struct{ For, From id.Person }

// Clashing reports whether a leader is bound to a clash.
func (s *State) Clashing(who id.Person) bool {
	return slices.ContainsFunc(s.Clashes, func(c Clash) bool { return c.Leaders[0] == who || c.Leaders[1] == who })
}

// AimsAt reports whether an army's plan is aimed at an enemy leader, or at what they hold.
func (s *State) AimsAt(side id.Side, leader id.Person) bool {
	plan := &s.Armies[side].Plan
	if plan.Objective == army.CaptureAPosition {
		return leader != id.None && s.Holders[plan.Position] == leader
	}
	return plan.Beheads(leader)
}
