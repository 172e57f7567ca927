package narrate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/phrase"
)

// A Library is the editions whose catalogues to look in, each with any abilities of one's own,
// such as a scenario's.
type Library map[hero.Edition][]ability.Ability

// An Entry is one ability of a [Library], in words and as data.
type Entry struct {
	Name    string       `json:"name"`
	Edition hero.Edition `json:"edition"`
	Kind    ability.Kind `json:"kind"`
	Played  bool         `json:"played"`
	// Source says what it is and where it comes from, and Text is from [Ability].
	Source     string          `json:"source"`
	Text       []string        `json:"text"`
	Definition ability.Ability `json:"definition"`
}

// Find returns the abilities of a name or a school, which may be cut short. With no name it
// returns them all. The error suggests what was meant.
func (l Library) Find(name string) ([]Entry, error) {
	name = strings.TrimSpace(name)
	found, names := l.find(name)
	if len(found) > 0 || name == "" {
		return found, nil
	}
	const mostListed = 12
	if meant := enum.Match(name, names); len(meant) > mostListed {
		return nil, fmt.Errorf("%.40q could be any of %d abilities and schools; type more of it", name, len(meant))
	}
	i, err := phrase.Pick("ability or school", name, names)
	if err != nil {
		return nil, err
	}
	found, _ = l.find(names[i])
	return found, nil
}

// find takes only a whole name, and also lists those that there are.
func (l Library) find(name string) (found []Entry, names []string) {
	listed := map[string]bool{"": true}
	for _, edition := range slices.Sorted(maps.Keys(l)) {
		book, seen := ability.NewBook(edition, l[edition]...), map[*ability.Ability]bool{nil: true}
		wanted := append(book.School(name), book.Find(name))
		for _, given := range append(ability.Catalogue(edition), l[edition]...) {
			a := book.Find(given.Name)
			if seen[a] {
				continue
			}
			seen[a] = true
			if name == "" || slices.Contains(wanted, a) {
				found = append(found, Entry{
					a.Name, edition, a.Kind, a.Played(), source(a), Ability(a, edition), a.Clone(),
				})
			}
			for _, known := range [...]string{a.Name, a.School} {
				if !listed[ability.Key(known)] {
					names = append(names, known)
				}
				listed[ability.Key(known)] = true
			}
		}
	}
	return found, names
}

func source(a *ability.Ability) string {
	return Plain(a.Kind.String() + wrap(", ", a.School, when(a.Rank > 0, fmt.Sprint(" ", a.Rank))))
}
