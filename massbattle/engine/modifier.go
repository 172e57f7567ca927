package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A Modifier waits for one roll.
type Modifier struct {
	For NextRoll
	question.Modifier
	// Secret keeps it from the players until the roll is made.
	Secret bool
}

// A NextRoll is a roll that is yet to come. Make one with [AnyRoll], [GeneralsRoll] or
// [TableRoll].
type NextRoll struct {
	// Step is General for the Army's, TableRoll for the Unit's, or Test for whatever the
	// Unit's Person rolls next.
	Step question.Step
	Army id.Side
	Unit Unit
}

// AnyRoll is whatever a person next rolls or checks. In 5th edition a modifier's points are
// successes, and its dice count for nothing.
func AnyRoll(who id.Person) NextRoll { return NextRoll{Step: question.Test, Unit: Alone(who)} }

// GeneralsRoll is an army's next roll in the generals' contest, whoever makes it.
func GeneralsRoll(side id.Side) NextRoll { return NextRoll{Step: question.General, Army: side} }

// TableRoll is a unit's next roll on the Battle Table.
func TableRoll(u Unit) NextRoll { return NextRoll{Step: question.TableRoll, Unit: u} }

// Part returns one labelled part of a number.
func Part(label string, amount int) question.Modifier {
	return question.Modifier{Label: label, Amount: amount}
}

// Points returns a bonus with no dice.
func Points(amount int) dice.Bonus { return dice.Bonus{Points: amount} }

func labelled(label string, b dice.Bonus) question.Modifier {
	// No pool has a use for more.
	limited := func(n int) int32 { return int32(min(max(n, -dice.MaxDice), dice.MaxDice)) }
	return question.Modifier{Label: label, Amount: b.Points, Rolled: limited(b.Rolled), Kept: limited(b.Kept)}
}

// Nonzero returns a new list of the parts that count.
func Nonzero(parts ...question.Modifier) (counted []question.Modifier) {
	for _, p := range parts {
		if p.Bonus() != (dice.Bonus{}) {
			counted = append(counted, p)
		}
	}
	return counted
}

// Roller returns the name of the person or squad whose roll a modifier waits for.
func (s *State) Roller(m Modifier) string {
	if m.For.Step == question.General {
		return s.Name(s.Armies[m.For.Army].Commander)
	}
	return s.UnitName(m.For.Unit)
}

// Modify sets a modifier waiting, or adds to one that waits under the same label. For a
// bonus with no dice, use [Points].
func (g *Game) Modify(roll NextRoll, label string, bonus dice.Bonus) {
	if roll.Step == question.TableRoll && !roll.Unit.IsSquad() && len(g.Squads) > 0 {
		roll.Unit = g.UnitOf(roll.Unit.Person)
		if !roll.Unit.IsSquad() { // only squads read the table
			return
		}
	}
	if bonus == (dice.Bonus{}) {
		return
	}
	added := Modifier{For: roll, Modifier: labelled(label, bonus), Secret: g.secret}
	g.Tell(func() event.Data { return g.modified(added, false) })
	i := slices.IndexFunc(g.Modifiers, func(m Modifier) bool {
		return m.For == roll && m.Label == label && m.Secret == g.secret
	})
	if i < 0 {
		g.Modifiers = append(g.Modifiers, added)
	} else if sum := g.Modifiers[i].Bonus().Plus(bonus); sum == (dice.Bonus{}) {
		g.Modifiers = slices.Delete(g.Modifiers, i, i+1)
	} else {
		g.Modifiers[i].Modifier = labelled(label, sum)
	}
}

func (s *State) modified(m Modifier, lapsed bool) event.Modified {
	return event.Modified{Who: s.Roller(m), Roll: m.For.Step, Modifier: m.Modifier, Lapsed: lapsed}
}

// waitingFor sums the modifiers on whatever a person rolls next.
func (s *State) waitingFor(who id.Person) (sum dice.Bonus) {
	for i := range s.Modifiers {
		if s.Modifiers[i].For == AnyRoll(who) {
			sum = sum.Plus(s.Modifiers[i].Bonus())
		}
	}
	return sum
}

// spend removes a roll's modifiers, once it is made.
func (s *State) spend(roll NextRoll) {
	if len(s.Modifiers) > 0 { // kept small enough to inline
		s.removeModifiers(roll)
	}
}

func (s *State) removeModifiers(roll NextRoll) {
	s.Modifiers = slices.DeleteFunc(s.Modifiers, func(m Modifier) bool { return m.For == roll })
}
