package engine

import (
	"iter"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// A Phase is how far a battle has come.
type Phase uint8

// The phases.
const (
	Mustering Phase = iota // initiative, before the first turn
	Fighting
	Aftermath // the fighting has ended, and rewards are being settled
	Over
)

var phases = enum.New[Phase]("phase", "mustering", "fighting", "aftermath", "over")

// State is everything about a battle that changes. The parts for a subsystem that the
// rules do not use stay empty.
type State struct {
	Phase Phase
	Turn  int
	// LastTurn is the battle's length or cap, or 0 if it has none.
	LastTurn int

	// People starts with the scenario's heroes.
	Armies [id.Sides]Army
	People []Person
	// First is the army that moves first.
	First id.Side
	Field terrain.Field

	Modifiers []Modifier
	// Boons is what abilities have left on people, each On a person's index.
	Boons    []ability.Boon
	Notes    []Note
	Counters []Counter
	Villain  Villain
	// Asides counts the rolls of [RollAside], each of which has dice of its own.
	Asides int

	TableState
	SquadState
	CohortState

	// Winner is [id.None] for a draw, and until the fighting ends.
	Winner id.Side
	Reason event.Reason
}

// An Army is one side as it stands.
type Army struct {
	Name string
	army.Army
	Commander id.Person
	// ObjectivesWon counts either kind, and Goal reports the overall Goal achieved.
	ObjectivesWon int
	Goal          bool

	// With the Battle Table: the generals' last contest, how many the army has won, and
	// how many of those in a row.
	Status       battletable.Status
	WinningTurns int
	Streak       int

	// With squads. Quit reports that it has given up the field.
	Advantage int
	Morale    int
	Quit      bool

	// With cohorts, where Advantage is banked as Momentum. Ready has the first round in
	// which each objective may be chosen again, and Doubled the round in which the
	// army's attrition is doubled.
	Plan     Plan
	Momentum int
	Ready    [army.SeizeVictory + 1]int
	Doubled  int

	ThisTurn ArmyTurn
}

// An ArmyTurn is what has happened to an army since the turn began.
type ArmyTurn struct {
	// Score is its Advantage or momentum, which counts when the turn is resolved.
	Score squad.Score
	// Finisher is the leader whose action met its Plan, or [id.None]. Outright reports
	// that the action has no need of momentum.
	Finisher id.Person
	Outright bool
	// Seized counts the times that it has finished Seize Victory.
	Seized int
	// WonObjective is for a small-group objective. TookField is for one of either kind
	// that it won with leftover Morale.
	WonObjective, TookField bool
	// OutOfMorale reports that the turn's loss was as much as it had, even if it was spared.
	OutOfMorale, Heartened bool
	// Mourning reports that it has had the panic for its commander's death.
	Mourning bool
}

// Wins returns what decides a battle that nobody wins outright: Winning turns with the
// Battle Table, and otherwise objectives.
func (a *Army) Wins() int { return a.WinningTurns + a.ObjectivesWon }

// Banked returns its Advantage or its Momentum, whichever the rules use.
func (a *Army) Banked() int { return a.Advantage + a.Momentum }

// A Note is something to write on a hero's sheet.
type Note struct {
	Person id.Person
	Text   string
	Secret bool
}

// A Counter is a number that a house step keeps from turn to turn.
type Counter struct {
	Name  string
	Value int
}

// Count returns the counter of that name, which starts at 0.
func (s *State) Count(name string) int {
	for _, c := range s.Counters {
		if c.Name == name {
			return c.Value
		}
	}
	return 0
}

// Everyone yields each person, fallen or not.
func (s *State) Everyone() iter.Seq2[id.Person, *Person] {
	return func(yield func(id.Person, *Person) bool) {
		people := s.People
		for i := range people {
			if !yield(id.Person(i), &people[i]) {
				return
			}
		}
	}
}

// StandingHeroes yields each hero who can act when their place in the order comes.
func (s *State) StandingHeroes() iter.Seq2[id.Person, *Person] {
	return func(yield func(id.Person, *Person) bool) {
		people := s.People
		for i := range people {
			if p := &people[i]; p.Hero && p.Able() && !yield(id.Person(i), p) {
				return
			}
		}
	}
}

// Name returns a person's name, or "" for [id.None].
func (s *State) Name(who id.Person) string {
	if who == id.None {
		return ""
	}
	return s.People[who].Name
}

// Needed returns the Advantage or momentum that an army is working toward, or 0.
func (s *State) Needed(side id.Side) int {
	switch o := s.Objective(); {
	case side != id.Players && side != id.Opposition:
		return 0
	case o == nil:
		return s.Armies[side].Plan.Needed
	case side == id.Players:
		return o.Advantage
	default:
		return o.EnemyAdvantage
	}
}

// Clone returns a copy with lists of its own. It shares the people's sheets.
func (s *State) Clone() *State {
	c := new(State)
	c.copyFrom(s)
	return c
}

// copyFrom makes s a copy of from in s's own memory, so a forecast allocates nothing.
func (s *State) copyFrom(from *State) {
	people, modifiers, notes, counters, field := s.People, s.Modifiers, s.Notes, s.Counters, s.Field
	boons, table, squads, cohorts := s.Boons, s.TableState, s.SquadState, s.CohortState
	*s = *from
	reuse(&s.People, people)
	reuse(&s.Modifiers, modifiers)
	reuse(&s.Boons, boons)
	reuse(&s.Notes, notes)
	reuse(&s.Counters, counters)
	reuse(&s.Field.Terrain, field.Terrain)
	reuse(&s.Field.Threats, field.Threats)
	reuse(&s.Running, table.Running)
	reuse(&s.Taken, table.Taken)
	reuse(&s.Gifts, table.Gifts)
	reuse(&s.Squads, squads.Squads)
	reuse(&s.Order, squads.Order)
	reuse(&s.Objectives, squads.Objectives)
	reuse(&s.Preventions, squads.Preventions)
	reuse(&s.Holders, cohorts.Holders)
	reuse(&s.Clashes, cohorts.Clashes)
	reuse(&s.Helps, cohorts.Helps)
}

func reuse[T any](list *[]T, memory []T) {
	if len(*list) == 0 {
		*list = memory[:0]
	} else {
		*list = append(memory[:0], *list...)
	}
}

// forgetTurn clears what lasts only a turn, and so is never saved.
func (s *State) forgetTurn() {
	for _, p := range s.Everyone() {
		p.ThisTurn = PersonTurn{}
		p.Post.Declared = false
	}
	for _, q := range s.EverySquad() {
		q.Acting = Acting{}
		q.Post.Declared = false
	}
	for side := range s.Armies {
		s.Armies[side].ThisTurn = ArmyTurn{Finisher: id.None}
	}
	s.Preventions = s.Preventions[:0]
}

func within[T any, I ~int](list []T, i I) bool { return uint(i) < uint(len(list)) }
