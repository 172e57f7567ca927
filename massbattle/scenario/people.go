package scenario

import (
	"reflect"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A post is a place in an army where a character is named.
type post uint8

const (
	asHero post = iota
	asCommander
	asLeader
)

// A mention is a character at one post.
type mention struct {
	*hero.Character
	post post
	path string
}

func (m mention) nameOnly() bool {
	return reflect.DeepEqual(*m.Character, hero.Character{Name: m.Name})
}

// mentions lists an army's heroes, its commander and its leaders, in that order.
func (a *Army) mentions(at string) (all []mention) {
	for i := range a.Heroes {
		all = append(all, mention{&a.Heroes[i].Character, asHero, fault.At(at+".heroes", i)})
	}
	all = append(all, mention{&a.Commander.Character, asCommander, at + ".commander"})
	for i := range a.Leaders {
		all = append(all, mention{&a.Leaders[i].Character, asLeader, fault.At(at+".leaders", i)})
	}
	return all
}

// fillPeople fills in each of an army's characters at their first post, wherever they
// were described, and leaves only the name at the others.
func (f *filler) fillPeople(at string, a *Army) {
	var people []mention
	repeats := map[*hero.Character]*hero.Character{} // from a later post to the first
	first := map[string]int{}
	for _, m := range a.mentions(at) {
		key := enum.Fold(m.Name)
		i, known := first[key]
		switch {
		case m.post == asLeader && !f.Rules.Uses(Cohorts): // the whole list is refused
			continue
		case !known || people[i].post == m.post:
			first[key] = len(people)
			people = append(people, m)
			continue
		case m.nameOnly():
		case people[i].nameOnly():
			m.Name = people[i].Name
			*people[i].Character = *m.Character
			*m.Character = hero.Character{}
			people[i].path = m.path
		default:
			f.Add(m.path, "%s is described twice; give only the name here", people[i].Name)
		}
		repeats[m.Character] = people[i].Character
	}
	for _, m := range people {
		bare, mistakes := m.nameOnly(), len(f.List)
		f.fillCharacter(m.path, m.Character)
		if len(f.List) == mistakes {
			_, abilities, err := f.book.Equip(m.Character, a.Abilities...)
			f.takeUp(m.path, abilities, err)
			f.reviewAbilities(m.path, m.Character, abilities)
			f.people = append(f.people, person{m, a, bare})
		}
	}
	for later, original := range repeats {
		later.Name = original.Name
	}
}

func (f *filler) fillCharacter(at string, c *hero.Character) {
	f.reviewCharacter(at, c)
	var err error
	*c, err = c.Filled(f.Rules.Edition())
	f.Nest(at, err)
	f.claim(at+".name", "a character", c.Name)
}
