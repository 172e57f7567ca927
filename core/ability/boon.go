package ability

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Boon is an effect, good or bad, that lasts on someone.
type Boon struct {
	// On is the ID of the [Actor] who has it.
	On   int    `json:"on,omitempty"`
	Name string `json:"name"`
	// Bonus is added to Stat. With no Stat, its points are the TN to recover.
	Stat    Stat       `json:"stat,omitempty"`
	Bonus   dice.Bonus `json:"bonus,omitzero"`
	Gives   Tags       `json:"gives,omitempty"`
	Ignores Tags       `json:"ignores,omitempty"`
	// Left counts its rounds or turns, and Stacked the further times that it has been given.
	Span    Span `json:"span"`
	Left    int  `json:"left,omitempty"`
	Stacked int  `json:"stacked,omitempty"`
	// Held keeps it from lapsing before its bearer's next fight.
	Held bool `json:"held,omitempty"`

	foe     *Actor // the only one against whom it counts
	counted bool
}

// Carries reports whether the boon can mean anything outside the fight that it is in.
func (b *Boon) Carries() bool { return b.foe == nil && b.Span != ThisRoll }

// Has reports whether an ability of that name lasts on the actor.
func (a *Actor) Has(name string) bool {
	for i := range *a.Boons {
		if b := &(*a.Boons)[i]; b.On == a.ID && b.Name == name {
			return true
		}
	}
	return false
}

// Grant gives the actor a boon. One that they have is renewed, and grows if it may stack higher.
func (a *Actor) Grant(given Boon, stacks int) {
	given.On = a.ID
	i := slices.IndexFunc(*a.Boons, func(b Boon) bool {
		return b.On == a.ID && b.Stat == given.Stat && b.Name == given.Name && b.foe == given.foe &&
			b.Gives == given.Gives && b.Span == given.Span
	})
	if i < 0 {
		*a.Boons = append(*a.Boons, given)
		a.review()
		return
	}
	old := &(*a.Boons)[i]
	switch {
	case old.Stacked+1 < stacks:
		given.Bonus = given.Bonus.Plus(old.Bonus)
		given.Stacked = old.Stacked + 1
	case stacks > 1:
		given.Bonus = old.Bonus
		given.Stacked = old.Stacked
	}
	*old = given
}

// Drop takes away those of the actor's boons for which over returns true. It may change the rest.
func (a *Actor) Drop(over func(*Boon) bool) {
	kept := 0
	for i := range *a.Boons {
		if b := &(*a.Boons)[i]; b.On != a.ID || !over(b) {
			(*a.Boons)[kept] = *b
			kept++
		}
	}
	if kept < len(*a.Boons) {
		*a.Boons = (*a.Boons)[:kept]
		a.review()
	}
}

// End drops whatever was for the roll or attack that is now over.
func (a *Actor) End() {
	if a.fleeting { // kept small enough to inline
		a.Drop(usedUp)
	}
}

func usedUp(b *Boon) bool { return b.Span == ThisRoll || b.counted }

// Sweep is [Actor.End] for everyone who has some boons. Only those that it returns can be saved.
func Sweep(boons []Boon) []Boon {
	return slices.DeleteFunc(boons, func(b Boon) bool { return usedUp(&b) })
}

// EndAction counts a round off the actor's boons.
func (a *Actor) EndAction() {
	if len(*a.Boons) > 0 {
		a.Drop(roundOver)
	}
}

func roundOver(b *Boon) bool {
	if b.Span == Rounds {
		b.Left--
	}
	return b.Span == Rounds && b.Left <= 0
}

// Lapse returns the boons that last into a new battle turn.
func Lapse(boons []Boon) []Boon {
	kept := boons[:0]
	for _, b := range boons {
		if b.Span == Turns {
			b.Left--
		}
		if b.Held && b.Span <= Fight || b.Span == Battle || b.Span == NextRoll || b.Span == Turns && b.Left > 0 {
			kept = append(kept, b)
		}
	}
	return kept
}

// ValidateBoons lists whatever in some boons no effect could have given.
func ValidateBoons(boons []Boon) error {
	const most, mostBoons = dice.MaxBonus * mostStacks, 10_000
	var faults fault.List
	faults.Range("", len(boons), 0, mostBoons)
	for _, b := range boons[:min(len(boons), mostBoons)] {
		faults.Text("name", b.Name)
		faults.Word("stat", b.Stat)
		faults.Word("span", b.Span)
		for _, n := range [...]int{b.Bonus.Rolled, b.Bonus.Kept, b.Bonus.Points, b.Left, b.Stacked} {
			faults.Range("bonus", n, -most, most)
		}
		for _, tag := range (b.Gives | b.Ignores).List() {
			faults.Word("gives", tag)
		}
	}
	return faults.Err()
}
