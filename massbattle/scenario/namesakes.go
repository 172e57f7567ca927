package scenario

import (
	"slices"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// Check returns the mistakes that [Scenario.Filled] does. It also refuses a commander
// or leader who has only a name, when that may be a comrade's cut short or mistyped.
// Filled lets those by, since a saved battle keeps the people it began with.
func (s Scenario) Check() error {
	f := fill(&s)
	doubts, _ := f.compareNames()
	if all := slices.Concat(f.List, doubts); len(all) > 0 {
		return problems(all)
	}
	return nil
}

// A person is a character at their first post.
type person struct {
	mention
	army *Army
	// bare reports that nothing but the name was given.
	bare bool
}

// compareNames finds the commanders and leaders who may be someone else.
func (f *filler) compareNames() (doubts, warnings fault.List) {
	if len(f.Armies) != 2 {
		return nil, nil
	}
	for _, p := range f.people {
		if p.post == asHero || p.Name == p.army.unnamedCommander() {
			continue
		}
		comrades, enemies := f.candidates(p)
		comrade, enemy := namesakes(p.Name, comrades), namesakes(p.Name, enemies)
		known := p.army.heroNames()
		if p.post == asLeader && !slices.Contains(known, p.army.Commander.Name) {
			known = append(known, p.army.Commander.Name)
		}
		switch {
		case comrade != "" && p.bare:
			doubts.Add(p.path, "%q would be someone new; did you mean %s? "+
				"Write that name in full, or give the newcomer a rank", p.Name, comrade)
		case len(f.List) > 0: // warnings are for a scenario with no mistakes
		case comrade != "":
			warnings.Add(p.path, "%s has a sheet of their own, and is taken to be someone other than %s",
				p.Name, comrade)
		case enemy != "":
			warnings.Add(p.path, "%s is taken to be someone other than %s, a hero of the other army", p.Name, enemy)
		case p.bare && len(known) > 0:
			warnings.Add(p.path, "%s has nothing but a name, and is taken to be someone new (%v)",
				p.Name, enum.Unknown("character", p.Name, known))
		}
	}
	return doubts, warnings
}

// candidates lists whom p might be: comrades at other posts, and the enemy's heroes.
func (f *filler) candidates(p person) (comrades, enemies []string) {
	// Nobody is listed twice at one post.
	ruledOut := []string{p.Name, p.army.unnamedCommander()}
	if p.post == asLeader {
		for _, leader := range p.army.Leaders {
			ruledOut = append(ruledOut, leader.Name)
		}
	}
	for _, other := range f.people {
		switch {
		case other.army != p.army && other.post == asHero:
			enemies = append(enemies, other.Name)
		case other.army == p.army && !slices.Contains(ruledOut, other.Name):
			comrades = append(comrades, other.Name)
		}
	}
	return comrades, enemies
}

// namesakes returns those of names that typed resembles, as `"A" or "B"`.
func namesakes(typed string, names []string) string {
	var alike []string
	for _, name := range names {
		if enum.Resembles(typed, name) {
			alike = append(alike, strconv.Quote(name))
		}
	}
	return strings.Join(alike, " or ")
}
