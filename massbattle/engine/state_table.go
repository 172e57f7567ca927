package engine

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// TableState is the part of a [State] that comes with the Battle Table.
type TableState struct {
	// Running is the lasting opportunities under way, and Taken those finished that
	// come only once.
	Running, Taken []Running
	Gifts          []Gift
}

// A Unit is whoever deploys and reads the Battle Table: a squad, or a person who is in
// none. The other of the two is [id.None].
type Unit struct {
	Person id.Person
	Squad  id.Squad
}

// Alone returns a person as a unit.
func Alone(who id.Person) Unit { return Unit{Person: who, Squad: id.None} }

// Together returns a squad as a unit.
func Together(squad id.Squad) Unit { return Unit{Person: id.None, Squad: squad} }

// IsSquad reports whether the unit is a squad.
func (u Unit) IsSquad() bool { return u.Squad != id.None }

// A Post is where a unit stands on the Battle Table.
type Post struct {
	Engagement battletable.Engagement
	// Next is the level that an opportunity forces next turn.
	Next battletable.Engagement
	// Order is the scenario's standing order.
	Order battletable.Engagement
	// Declared reports that its level is set for this turn.
	Declared bool
}

// Running is a lasting opportunity in a unit's hands.
type Running struct {
	// Opportunity is its place among the scenario's.
	Opportunity int
	Army        id.Side
	Unit        Unit
	// Turn is the last that it has been played for.
	Turn int
	// Won reports that its squad has had the Advantage for winning it.
	Won bool
}

// A Gift is a rank lent to a hero until the battle ends.
type Gift struct {
	Person id.Person
	Trait  hero.Trait
	Skill  hero.Skill
}

// UnitOf returns a person's squad if they have one, or else themselves.
func (s *State) UnitOf(who id.Person) Unit {
	if squad := s.People[who].Squad; squad != id.None {
		return Together(squad)
	}
	return Alone(who)
}

// Post returns where a unit stands.
func (s *State) Post(u Unit) *Post {
	if u.IsSquad() {
		return &s.Squads[u.Squad].Post
	}
	return &s.People[u.Person].Post
}

// UnitName returns the name of a unit's squad or person.
func (s *State) UnitName(u Unit) string {
	if u.IsSquad() {
		return s.Squads[u.Squad].Name
	}
	return s.People[u.Person].Name
}

// Speaker returns who answers for a unit, or [id.None] if nobody in it can act.
func (s *State) Speaker(u Unit) id.Person {
	switch {
	case u.IsSquad():
		return s.squadSpeaker(u.Squad)
	case s.People[u.Person].Able():
		return u.Person
	}
	return id.None
}
