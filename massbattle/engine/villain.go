package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// A Villain is what the GM has in store for the first foe of the pending fight, or else
// the next. Its zero value is nothing. A fight between rivals leaves it waiting.
type Villain struct {
	// InPerson sends the Person, who waits for a fight in which they can face the other army.
	InPerson bool
	Person   id.Person
	// Foe is otherwise the key or name of a nameless foe to send, if any.
	Foe string
	// Name is given to whoever is then the first foe.
	Name string
}

// SendVillain has a person or one of the scenario's foes take the first foe's place. It
// reports whether that is a secret, as it is until the fight is offered.
func SendVillain(g *Game, name string) (secret bool, err error) {
	people := g.Context().People
	names := slices.Concat(people, g.Foes.words)
	switch i := enum.Index(names, name); {
	case i < 0:
		return false, enum.Unknown("person or foe", name, names)
	case i >= len(people):
		g.Villain = Villain{Foe: names[i], Name: g.Villain.Name}
	case !g.People[i].Able():
		return false, fmt.Errorf("%s cannot act", names[i])
	case !g.bout.couldMeet(id.Person(i)):
		return false, fmt.Errorf("%s is not of the other army than the heroes who fight", names[i])
	default:
		g.Villain = Villain{InPerson: true, Person: id.Person(i), Name: g.Villain.Name}
	}
	return !g.bout.offered, nil
}

// NameFoe gives the first foe a name, and reports as [SendVillain] does.
func NameFoe(g *Game, name string) (secret bool, err error) {
	var faults fault.List
	faults.Name("the foe", name)
	if enum.Index(g.Context().People, name) >= 0 {
		faults.Add("", "there is already someone named %q; use villain to send them", name)
	}
	if len(faults) > 0 {
		return false, faults
	}
	g.Villain.Name = strings.TrimSpace(name)
	return !g.bout.offered, nil
}

// couldMeet reports whether a person is an enemy to those in the pending fight, or with
// none pending to any hero.
func (b *Bout) couldMeet(who id.Person) bool {
	if b.offered {
		return b.opposes(who)
	}
	people := b.game.People
	return slices.ContainsFunc(people, func(p Person) bool { return p.Hero && p.Army != people[who].Army })
}

func (b *Bout) opposes(who id.Person) bool {
	people := b.game.People
	return !slices.ContainsFunc(b.fighters, func(f id.Person) bool { return people[f].Army == people[who].Army })
}

// A lead is whoever stands first among a bout's foes. The zero one is the foe that the
// step put there.
type lead struct {
	// foe is the nameless foe, under their own name. While a person has taken their place
	// they wait, and come back if the GM puts that person out of action.
	foe        fight.Fighter
	inPerson   bool
	person     id.Person
	initiative int // the person's, from an earlier round
	name       string
	// sent reports that the GM chose them, and took reports that it was for this round.
	sent, took bool
}

// noteLead records the first foe as a round begins, for [Bout.castLead] to start from.
func (b *Bout) noteLead() {
	first, l := &b.Terms.Foes[0], &b.opening
	*l = b.lead
	l.took = false
	if l.inPerson {
		l.initiative = first.Initiative
		return
	}
	l.foe = *first
	if l.name != "" {
		l.foe.Sheet = b.lead.foe.Sheet
	}
}

// castLead lines up the first foe. It reads only the state and the round's opening, so it
// gives the same however many of the GM's adjustments it was called between.
func (b *Bout) castLead() {
	g, l, first := b.game, &b.lead, &b.Terms.Foes[0]
	*l = b.opening
	if l.inPerson && !g.People[l.person].Able() {
		*l = lead{foe: l.foe}
	}
	switch v := &g.Villain; {
	case v.InPerson && g.People[v.Person].Able() && b.opposes(v.Person):
		*l = lead{foe: l.foe, inPerson: true, person: v.Person, sent: true, took: true}
	case v.Foe != "":
		*l = lead{sent: true, took: true}
		g.Foes.called(v.Foe).enter(&l.foe)
	}
	*first = l.foe
	if l.inPerson {
		*first = b.fighter(l.person)
		first.Initiative = cmp.Or(first.Initiative, l.initiative)
	}
	l.name = cmp.Or(g.Villain.Name, l.name)
	if l.name != "" {
		b.renamed = *first.Sheet
		b.renamed.Name = l.name
		first.Sheet = &b.renamed
	}
	first.Villain = l.sent || l.name != ""
}

// settleLead uses up what was waiting for the fight, and has a person suffer their toll.
func (b *Bout) settleLead(about string, tolls []fight.Toll) {
	b.game.Villain.Name = ""
	if b.lead.took {
		b.game.Villain = Villain{}
	}
	if b.lead.inPerson && len(tolls) > 0 {
		b.pay(b.lead.person, about, &tolls[0])
	}
}
