package ability

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// Limits on one character.
const (
	MaxLimited = 26 // abilities that have a Limit
	mostUses   = 200
	mostStacks = 10
)

// A Set is one character's abilities, compiled by what sets them off. It never changes, and
// is safe to share. A nil one has none.
type Set struct {
	entries []Entry
	bow     *Set

	fixed        [stats]dice.Bonus
	all, varied  uint64 // the stats that it changes, and those that depend on the moment
	passives     []modifier
	triggered    []*Power
	moments      Moments
	tags, immune Tags
	limited      []*Power // one for each counter, even if it is for another weapon
	everAll      uint64
	everMoments  Moments
}

var none = new(Set)

func compileSet(sheet *hero.Sheet, entries []Entry) (*Set, error) {
	s, wields := new(Set), sheet.Weapon.Matcher()
	s.tags = tagsOf(sheet) |
		Jade.If(slices.ContainsFunc([]string{"jade", "crystal", "obsidian", "nemuranai"}, wields)) |
		Bladed.If(slices.ContainsFunc([]string{"kenjutsu", "knives", "spears", "polearms", "sword"}, wields))
	for i, e := range entries {
		// A mastery that is only a reminder is of use with the weapon in hand.
		useful := e.Ability == nil || e.Ability.Skill == sheet.Weapon.Skill
		if e.Played {
			c := compiler{parser: parser{sheet: sheet, level: e.Level}, ability: e.Ability, chosen: e.choices}
			c.wields = wields
			powers, counter := c.powers(), len(s.limited)
			if len(c.List) > 0 {
				return nil, fmt.Errorf("%s: %w", e.Name, c.Err())
			}
			for _, p := range powers {
				p.entry = i
				p.counter = counter
				s.add(p)
			}
			if c.limited != nil {
				s.limited = append(s.limited, c.limited)
			}
			useful = len(powers) > 0
			e.Idle = !useful
		}
		if useful || e.Ability.Kind != Rule && e.Ability.Kind != Mastery {
			s.entries = append(s.entries, e)
		}
	}
	if len(s.limited) > MaxLimited {
		return nil, fmt.Errorf("%d abilities with a limit on their use is past the limit of %d",
			len(s.limited), MaxLimited)
	}
	return s, nil
}

func (s *Set) add(p *Power) {
	if !p.passive {
		p.Place = len(s.triggered)
		s.triggered = append(s.triggered, p)
		s.moments |= p.When.Only()
		return
	}
	s.tags |= p.gives
	s.immune |= p.ignores
	for _, m := range p.modifiers {
		s.passives = append(s.passives, m)
		s.all |= m.stat.bit()
		if !m.stat.InFights() && slices.ContainsFunc(slices.Concat(p.must, p.mustNot), clause.asksOfRoll) {
			s.everMoments |= OnRoll.Only() // so that a battle says what is being rolled
		}
		if len(m.terms)+len(p.must)+len(p.mustNot) > 0 {
			s.varied |= m.stat.bit()
		} else {
			s.fixed[m.stat] = m.stat.combine(s.fixed[m.stat], m.fixed)
		}
	}
}

func (s Stat) combine(a, b dice.Bonus) dice.Bonus {
	switch {
	case !s.highest():
		return a.Plus(b)
	case b.Rolled+b.Kept+b.Points > a.Rolled+a.Kept+a.Points:
		return b
	}
	return a
}

// Entries lists them, less any rule or mastery that is of no use to this character.
func (s *Set) Entries() []Entry {
	if s == nil {
		return nil
	}
	return slices.Clone(s.entries)
}

// Bow returns the same abilities, for when everyone shoots.
func (s *Set) Bow() *Set { return cmp.Or(s.bow, s) }

// Reminders names those that are not played.
func (s *Set) Reminders() (names []string) {
	for _, e := range s.entries {
		if !e.Played {
			names = append(names, e.Name)
		}
	}
	return names
}

// Answers reports whether any of the abilities is set off by one of some moments.
func (s *Set) Answers(when Moments) bool { return s != nil && s.moments&when != 0 }

// Attentive reports whether any of them depends on the moment.
func (s *Set) Attentive() bool { return s.moments != 0 || s.varied != 0 }

// Reach returns all the stats and moments for which [Set.Touches] is true.
func (s *Set) Reach() (stats uint64, when Moments) { return s.everAll, s.everMoments }

// Touches reports whether any of them, whatever the weapon, is set off by one of some moments,
// or changes one of some stats without being set off. The stats are given as 1<<Stat.
func (s *Set) Touches(stats uint64, when Moments) bool {
	return s.everAll&stats != 0 || s.everMoments&when != 0
}

// Powers returns the effects that a moment can set off, and all others that are not passive,
// for reading only.
func (s *Set) Powers() []*Power {
	if s == nil {
		return nil
	}
	return s.triggered
}
