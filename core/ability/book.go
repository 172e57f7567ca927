package ability

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

//go:embed catalogue
var files embed.FS

var catalogues = [...]func() *Book{
	hero.Fourth: sync.OnceValue(func() *Book { return load(hero.Fourth, "catalogue/fourth.json") }),
	hero.Fifth:  sync.OnceValue(func() *Book { return load(hero.Fifth, "catalogue/fifth.json") }),
}

func load(edition hero.Edition, name string) *Book {
	var all []Ability
	text, err := files.ReadFile(name)
	if err == nil {
		err = json.Unmarshal(text, &all)
	}
	if err != nil {
		panic(err) // it is built in, and tested
	}
	b := &Book{edition: edition, byName: map[string]*Ability{}}
	b.add(all)
	return b
}

// Catalogue returns the abilities that an edition knows by name.
func Catalogue(edition hero.Edition) (all []Ability) {
	for _, a := range NewBook(edition).all {
		all = append(all, a.Clone())
	}
	return all
}

// A Book is an edition's catalogue, with any abilities of one's own. It is safe to share.
type Book struct {
	edition hero.Edition
	all     []*Ability
	byName  map[string]*Ability
}

// NewBook returns a book in which one's own abilities replace any of the same name. They
// should have passed [Ability.Validate], and must not be changed afterwards.
func NewBook(edition hero.Edition, own ...Ability) *Book {
	standard := catalogues[min(edition, hero.Fifth)]()
	if len(own) == 0 {
		return standard
	}
	b := &Book{edition: standard.edition, all: slices.Clone(standard.all), byName: maps.Clone(standard.byName)}
	b.add(own)
	return b
}

func (b *Book) add(abilities []Ability) {
	for i := range abilities {
		a, key := &abilities[i], Key(abilities[i].Name)
		if old := b.byName[key]; old != nil {
			b.all[slices.Index(b.all, old)] = a
		} else {
			b.all = append(b.all, a)
		}
		b.byName[key] = a
	}
}

var marks = strings.NewReplacer(",", "", ":", "", ".", "", "!", "")

// Key reduces the name of an ability or a school to what tells it from others.
func Key(name string) string {
	name = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "the ")
	return enum.Fold(marks.Replace(strings.TrimSuffix(name, " school")))
}

var suffixed = regexp.MustCompile(`^(.*?)\s*(?:[(\[](.*)[)\]]|:(.*)|\s(\d+))\s*$`)

// Find returns the ability that a sheet names, for reading only, or nil. The name may be
// followed by a level or by choices, as in "Luck 2" or "Weakness (Agility)".
func (b *Book) Find(name string) *Ability {
	found, _ := b.find(name)
	return found
}

func (b *Book) find(name string) (found *Ability, choices []string) {
	if whole := b.byName[Key(name)]; whole != nil {
		return whole, nil
	}
	stem, choices := split(name)
	return cmp.Or(b.byName[Key(stem)], b.byName[Key(stem+" doctrine")]), choices
}

func split(name string) (stem string, choices []string) {
	parts := suffixed.FindStringSubmatch(name)
	if parts == nil {
		return name, nil
	}
	for choice := range strings.SplitSeq(parts[2]+parts[3]+parts[4], ",") {
		choices = append(choices, strings.TrimSpace(choice))
	}
	return parts[1], choices
}

// School returns the abilities that a school brings, for reading only.
func (b *Book) School(name string) (taught []*Ability) {
	key := Key(name)
	for _, a := range b.all {
		if a.School != "" && Key(a.School) == key {
			taught = append(taught, a)
		}
	}
	return taught
}

// Nearest returns the ability that someone may have meant by a name, or "".
func (b *Book) Nearest(name string) string {
	stem, _ := split(name)
	return b.nearest(stem, func(a *Ability) string { return a.Name })
}

// NearestSchool is [Book.Nearest] for a school.
func (b *Book) NearestSchool(name string) string {
	if near := b.nearest(name, func(a *Ability) string { return a.School }); near != "" {
		return near
	}
	if i := slices.IndexFunc(b.all, func(a *Ability) bool { return enum.Within(name, a.School) }); i >= 0 {
		return b.all[i].School // as for a family's name alone
	}
	return ""
}

// nearest is stricter than for most words, since a sheet has many names that are rightly unknown.
func (b *Book) nearest(typed string, nameOf func(*Ability) string) (like string) {
	typed = fmt.Sprintf("%.100s", typed)
	for _, a := range b.all {
		switch name := nameOf(a); {
		case name == "":
		case enum.Mistyped(Key(typed), Key(name)):
			return name
		case like == "" && (len(typed) > len(name)/2 && enum.Resembles(typed, name) || mostlySame(typed, name)):
			like = name
		}
	}
	return like
}

// mostlySame reports whether two long names differ in only their last few letters.
func mostlySame(typed, name string) bool {
	const shortest, loose = 12, 4
	a, b := Key(typed), Key(name)
	return len(a) == len(b) && len(a) >= shortest && a[:len(a)-loose] == b[:len(b)-loose]
}
