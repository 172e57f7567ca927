package ability

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// An Entry is one ability as a character has it.
type Entry struct {
	// Name is as the book spells it, with its level or choices.
	Name string
	// Ability is for reading only, and is nil for a name that is not in the book.
	Ability *Ability
	// Level is the number after its name on the sheet, or else 1.
	Level int
	// Played is false for a reminder.
	Played bool
	// Note is what the table should know, if anything.
	Note string
	// Assumed reports that the sheet left its choices out.
	Assumed bool
	// Idle reports that it is played, but can do nothing with this sheet's gear or choices.
	Idle bool

	choices []string
}

// Equip works out a character's sheet, with the changes that their abilities make to it,
// and compiles those. More names any others, such as their army's.
func (b *Book) Equip(c *hero.Character, more ...string) (*hero.Sheet, *Set, error) {
	sheet, err := c.Sheet(b.edition)
	if err != nil {
		return nil, nil, err
	}
	set, err := b.compile(sheet, b.entries(c, sheet, more))
	return sheet, set, err
}

// EquipFoe is [Book.Equip] for a foe.
func (b *Book) EquipFoe(f *hero.Foe) (*hero.Sheet, *Set, error) {
	sheet, err := f.Sheet(b.edition)
	if err != nil {
		return nil, nil, err
	}
	set, err := b.compile(sheet, b.entries(&f.Character, sheet, fearOf(f)))
	return sheet, set, err
}

func fearOf(f *hero.Foe) []string {
	if f.Creature.Fear == 0 {
		return nil
	}
	return []string{fmt.Sprint("Fear ", f.Creature.Fear)}
}

// Needs returns the abilities that [Book.EquipFoe] would look up, for reading only. It is far quicker.
func (b *Book) Needs(f *hero.Foe) (needed []*Ability) {
	sheet := &hero.Sheet{Rank: max(f.Rank, 1)}
	for skill, rank := range f.Skills {
		sheet.Skills[min(skill, hero.Unarmed)] = rank
	}
	for _, e := range b.entries(&f.Character, sheet, fearOf(f)) {
		needed = append(needed, e.Ability)
	}
	return needed
}

// entries lists all that a character has, each once.
func (b *Book) entries(c *hero.Character, sheet *hero.Sheet, more []string) (all []Entry) {
	add := func(e Entry) {
		if !slices.ContainsFunc(all, func(other Entry) bool { return other.Name == e.Name }) {
			all = append(all, e)
		}
	}
	if c.School != "" {
		taught := b.School(c.School)
		if len(taught) == 0 {
			add(Entry{Name: c.School})
		}
		for _, a := range taught {
			if a.Rank <= sheet.Rank {
				add(entryOf(a, nil, sheet))
			}
		}
	}
	for _, name := range slices.Concat(c.Techniques, c.Advantages, c.Disadvantages, c.Spells, more) {
		add(b.named(name, sheet))
	}
	for _, name := range c.Emphases {
		add(b.emphasis(name, sheet))
	}
	for _, a := range b.all {
		if a.Kind == Rule || a.Skill != hero.NoSkill && sheet.Skills[a.Skill] >= a.Rank {
			add(entryOf(a, nil, sheet))
		}
	}
	return all
}

func (b *Book) named(name string, sheet *hero.Sheet) Entry {
	if a, choices := b.find(name); a != nil {
		return entryOf(a, choices, sheet)
	}
	return Entry{Name: strings.TrimSpace(name)}
}

// emphasis reads "mass combat", "katana" or "Stealth (Ambush)". The last is taken to fit
// every roll of its skill, as is any other that the fights have no way to tell apart.
func (b *Book) emphasis(name string, sheet *hero.Sheet) Entry {
	stem, choices := split(name)
	skill, subject := choiceOf(stem).skill, stem
	if len(choices) > 0 {
		subject = choices[0]
	}
	weapons := weaponWords()[b.edition]
	switch a := b.byName[Key(subject)]; {
	case a != nil && (a.Kind == Emphasis || !a.Played()):
		return entryOf(a, nil, sheet)
	case choiceOf(subject).skill != hero.NoSkill || enum.Index(weapons, subject) >= 0 || sheet.Weapon.Is(subject):
		return b.named("Emphasis ("+subject+")", sheet)
	case skill != hero.NoSkill && skill != hero.Battle && skill != hero.Iaijutsu && enum.Index(weapons, stem) < 0:
		return b.named("Emphasis ("+stem+")", sheet)
	}
	return Entry{Name: strings.TrimSpace(name)}
}

func entryOf(a *Ability, given []string, sheet *hero.Sheet) Entry {
	e := Entry{Name: a.Name, Ability: a, Played: a.Played(), Note: a.Note, Level: 1}
	for _, word := range given {
		if level, err := strconv.Atoi(word); err == nil {
			e.Level = min(max(level, 1), 10)
			e.Name = fmt.Sprint(a.Name, " ", e.Level)
		} else {
			e.choices = append(e.choices, word)
		}
	}
	if e.choices == nil && slices.ContainsFunc(a.Effects(), func(e *Effect) bool { return e.If.Chosen }) {
		best := max(slices.Max(sheet.Skills[:]), 1)
		for skill, rank := range sheet.Skills {
			if rank == best && a.Stat[ChosenTrait] == "" { // no skill stands in for a trait
				e.choices = append(e.choices, hero.Skill(skill).String())
			}
		}
		e.Played = e.choices != nil
		e.Assumed = e.Played
	}
	if e.choices != nil {
		e.Name += " (" + strings.Join(e.choices, ", ") + ")"
	}
	return e
}

func (b *Book) compile(sheet *hero.Sheet, entries []Entry) (*Set, error) {
	if b.edition == hero.Fourth {
		keepOneKata(entries)
	}
	set, err := compileSet(sheet, entries)
	if err != nil {
		return nil, err
	}
	if bow := sheet.Bow(); b.edition == hero.Fourth && bow != &sheet.Weapon {
		archer := *sheet
		archer.Weapon = *bow
		set.bow, err = compileSet(&archer, entries)
	}
	if err != nil {
		return nil, err
	}
	set.everAll = set.all | set.Bow().all
	set.everMoments |= set.moments | set.Bow().moments
	set.shape(sheet, entries)
	return set, nil
}

func keepOneKata(entries []Entry) {
	running := ""
	for i := range entries {
		switch e := &entries[i]; {
		case !e.Played || e.Ability.Kind != Kata:
		case running == "":
			running = e.Name
		default:
			e.Played = false
			e.Note = "Only one kata runs at a time, and " + running + " is listed first."
		}
	}
}

// shape applies the stats that change a sheet itself.
func (s *Set) shape(sheet *hero.Sheet, entries []Entry) {
	sheet.WoundsFirst = s.fixed[WoundsFirst].Points
	sheet.WoundsEach = s.fixed[WoundsEach].Points
	sheet.WoundsEarth = s.fixed[WoundsEarth].Points
	skill := &sheet.Skills[sheet.Weapon.Skill]
	*skill = min(max(*skill+s.fixed[WeaponSkill].Points, 0), 10)
	for _, m := range s.passives {
		if m.stat != ChosenTrait {
			continue
		}
		for _, word := range entries[m.power.entry].choices {
			if trait := choiceOf(word).trait; trait != hero.NoTrait {
				sheet.Traits[trait] = min(max(sheet.Traits[trait]+m.fixed.Points, 1), 10)
			}
		}
	}
}
