package squads

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// A roster lists each squad's members, and remembers what it was made from.
type roster struct {
	members [][]id.Person
	places  []place // by person
	stamp   int     // the game's, when they were last compared
}

type place struct {
	squad             id.Squad
	initiative, honor int
}

func placeOf(p *engine.Person) place { return place{p.Squad, p.Initiative, p.Sheet.Honor} }

// Members returns a squad's members as of the last [UpdateMembers], fallen or not. They are in
// initiative order, and ties go to lower honor.
func Members(g *engine.Game, squad id.Squad) []id.Person {
	return engine.Memory[roster](g).members[squad]
}

// UpdateMembers brings [Members] up to date. Call it only between squads' actions, since those
// range over the lists.
func UpdateMembers(g *engine.Game) {
	if len(g.Squads) == 0 {
		return
	}
	r := engine.Memory[roster](g)
	compared := r.stamp == g.Stamp() // or each squad's action would cost a look at everyone
	r.stamp = g.Stamp()
	if compared || r.current(g.People) {
		return
	}
	r.places = r.places[:0]
	r.members = slices.Grow(r.members[:0], len(g.Squads))[:len(g.Squads)]
	for i := range r.members {
		r.members[i] = r.members[i][:0]
	}
	for who, p := range g.Everyone() {
		r.places = append(r.places, placeOf(p))
		if p.Squad != id.None {
			r.members[p.Squad] = append(r.members[p.Squad], who)
		}
	}
	for _, members := range r.members {
		slices.SortStableFunc(members, func(a, b id.Person) int {
			return cmp.Or(r.places[b].initiative-r.places[a].initiative, r.places[a].honor-r.places[b].honor)
		})
	}
}

func (r *roster) current(people []engine.Person) bool {
	if len(people) != len(r.places) {
		return false
	}
	for i := range people {
		if placeOf(&people[i]) != r.places[i] {
			return false
		}
	}
	return true
}
