package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// Book returns the abilities that the scenario's people can name.
func (s *Scenario) Book() *ability.Book { return ability.NewBook(s.Rules.Edition(), s.Abilities...) }

// openBook checks the scenario's own abilities. One with a mistake is kept as a reminder, so
// that those who name it are not blamed too.
func (f *filler) openBook() {
	own := make([]ability.Ability, len(f.Abilities))
	for i, a := range f.Abilities {
		at := fault.At("abilities", i)
		a.Name = strings.TrimSpace(a.Name)
		f.claim(at+".name", "an ability", ability.Key(a.Name))
		own[i] = a.Clone()
		if err := a.Validate(f.Rules.Edition()); err != nil {
			f.Nest(at, err)
			own[i] = ability.Ability{Name: a.Name}
		}
	}
	f.Abilities = own
	f.book = f.Book()
	f.used = map[*ability.Ability]bool{}
}

// takeUp notes the abilities that someone has.
func (f *filler) takeUp(at string, abilities *ability.Set, err error) {
	f.Nest(at, err)
	if abilities != nil {
		for _, e := range slices.Concat(abilities.Entries(), abilities.Bow().Entries()) {
			f.used[e.Ability] = true
		}
	}
}

// closeBook writes in each ability from the catalogue that someone has, so that a save is
// played to its end as it was begun.
func (f *filler) closeBook() {
	own := f.Abilities
	for i := range own {
		if a := &own[i]; !f.used[a] && a.Kind != ability.Rule && a.Skill == hero.NoSkill {
			f.warnings.Add(fault.At("abilities", i), "nobody has %s; name it among someone's techniques", a.Name)
		}
		delete(f.used, &own[i])
	}
	delete(f.used, nil)
	byName := func(a, b *ability.Ability) int { return strings.Compare(a.Name, b.Name) }
	for _, a := range slices.SortedFunc(maps.Keys(f.used), byName) {
		f.Abilities = append(f.Abilities, a.Clone())
	}
	if len(f.Abilities) > MaxAbilities {
		f.Add("abilities", "with the standard ones there are %d, past the limit of %d", len(f.Abilities), MaxAbilities)
	}
}

func (f *filler) fillDoctrines(at string, a *Army) {
	if !f.only(at, len(a.Abilities) > 0, Cohorts) || len(a.Abilities) > MaxListed {
		f.Range(at, len(a.Abilities), 0, MaxListed)
		a.Abilities = nil
	}
	a.Abilities = slices.Clone(a.Abilities)
	for i, name := range a.Abilities {
		f.List.Name(fault.At(at, i), name)
		f.reviewName(fault.At(at, i), name)
	}
}

// reviewAbilities says which of a character's abilities are not played, and warns of any name
// that may be a slip for one that is.
func (f *filler) reviewAbilities(at string, c *hero.Character, abilities *ability.Set) {
	if abilities == nil {
		return
	}
	if c.School != "" && len(f.book.School(c.School)) == 0 {
		f.warnNear(at+".school", "school", c.School, f.book.NearestSchool(c.School))
	}
	lists := [...][]string{c.Techniques, c.Advantages, c.Disadvantages, c.Spells}
	for i, key := range [...]string{"techniques", "advantages", "disadvantages", "spells"} {
		for j, name := range lists[i] {
			f.reviewName(fault.At(at+"."+key, j), name)
		}
	}
	for _, e := range abilities.Entries() {
		f.reviewEntry(at, c.Name, e, abilities.Bow())
	}
	if names := abilities.Reminders(); len(names) > 0 {
		f.assumed.Add(at, "%s: only a reminder is kept of %s", c.Name, strings.Join(names, "; "))
	}
}

func (f *filler) reviewEntry(at, who string, e ability.Entry, withBow *ability.Set) {
	serves := func(other ability.Entry) bool { return other.Name == e.Name && !other.Idle }
	idle := e.Idle && !slices.ContainsFunc(withBow.Entries(), serves)
	switch {
	case idle && e.Ability.School == "":
		f.warnings.Add(at, "%s can do nothing for %s; check their weapon and armor, and any words in brackets",
			e.Name, who)
	case idle:
		f.assumed.Add(at, "%s: %s does nothing with their gear", who, e.Name)
	case e.Assumed:
		f.assumed.Add(at, "%s: %s, as their best; choose others in brackets after its name", who, e.Name)
	case !e.Played && e.Ability != nil && e.Ability.Played():
		f.assumed.Add(at, "%s: %s is not played. %s", who, e.Name, e.Note)
	}
}

func (f *filler) reviewName(at, name string) {
	if f.book.Find(name) == nil {
		f.warnNear(at, "ability", name, f.book.Nearest(name))
	}
}

func (f *filler) warnNear(at, kind, name, near string) {
	if near != "" {
		f.warnings.Add(at, "unknown %s %.60q is only a reminder; did you mean %q?", kind, name, near)
	}
}
