package ability

import (
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// Spent is what a character has used up.
type Spent struct {
	// Slots counts 4th edition spell slots by ring. Void's serve for any element.
	Slots [hero.Void + 1]uint8
	uses  [MaxLimited]uint8
}

// slot returns the ring whose slot a spell would take, or none if there is none left.
func (s *Spent) slot(sheet *hero.Sheet, ring hero.Ring) hero.Ring {
	for _, from := range [...]hero.Ring{ring, hero.Void} {
		if int(s.Slots[from]) < sheet.Rings[from] {
			return from
		}
	}
	return hero.NoRing
}

// Left reports whether there is a use and a slot left for a power. A first-rank shugenja
// has no slots for their Deficiency.
func (s *Spent) Left(sheet *hero.Sheet, p *Power) bool {
	if p.times >= 0 && int(s.uses[p.counter]) >= p.times {
		return false
	}
	ring := p.Test.Ring
	return p.Test.Level == 0 || s.slot(sheet, ring) != hero.NoRing && (ring != sheet.Deficiency || sheet.Rank > 1)
}

func (s *Spent) charge(sheet *hero.Sheet, p *Power) {
	if p.times >= 0 {
		s.uses[p.counter]++
	}
	if p.Test.Level > 0 {
		s.Slots[s.slot(sheet, p.Test.Ring)]++
	}
}

// Counted reports whether using the power takes a slot, or a use that outlasts the round.
func (p *Power) Counted() bool { return p.Test.Level > 0 || p.times >= 0 && p.per > Rounds }

// Counted lists the abilities that take a slot, or a use that outlasts the round.
func (s *Set) Counted() (names []string) {
	for _, p := range s.Powers() {
		if p.Counted() && !slices.Contains(names, p.Name) {
			names = append(names, p.Name)
		}
	}
	return names
}

// Charge takes the slot and the use for one of [Set.Counted], or says why it cannot. Any other
// of [Set.Usable] takes nothing.
func (s *Set) Charge(spent *Spent, sheet *hero.Sheet, name string) error {
	switch p := s.counted(name); {
	case p != nil && !spent.Left(sheet, p):
		return fmt.Errorf("has no use or slot left for %s", name)
	case p != nil:
		spent.charge(sheet, p)
	case !slices.Contains(s.Usable(), name):
		return enum.Unknown("spell or limited ability", name, s.Usable())
	}
	return nil
}

// Usable lists what a report can say was used: [Set.Counted], any invocation, and the reminders.
func (s *Set) Usable() []string {
	names := s.Counted()
	for _, e := range s.Entries() {
		if (!e.Played || e.Ability.Kind == Invocation) && !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	}
	return names
}

func (s *Set) counted(name string) *Power {
	if s == nil {
		return nil
	}
	for _, powers := range [...][]*Power{s.triggered, s.limited} {
		for _, p := range powers {
			if p.Name == name && p.Counted() {
				return p
			}
		}
	}
	return nil
}

// Renew gives back the uses that come again with each span up to the one given.
func (s *Set) Renew(spent *Spent, span Span) {
	if s == nil {
		return
	}
	for i, p := range s.limited {
		if p.per <= span {
			spent.uses[i] = 0
		}
	}
}

// Uses returns how many times each limited ability has been used, or nil if none has.
func (s *Set) Uses(spent *Spent) (uses map[string]int) {
	if spent.uses == [MaxLimited]uint8{} {
		return nil
	}
	uses = map[string]int{}
	for i, p := range s.limited {
		if spent.uses[i] > 0 {
			uses[p.Name] = int(spent.uses[i])
		}
	}
	return uses
}

// SetUses is the reverse of [Set.Uses].
func (s *Set) SetUses(spent *Spent, uses map[string]int) {
	for i, p := range s.limited {
		spent.uses[i] = uint8(min(max(uses[p.Name], 0), p.times))
	}
}
