package ability

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// An Actor is a character as their abilities see them in play. Whoever hosts the play sets
// the exported fields, calls [Actor.Enter], and keeps them up to date.
type Actor struct {
	Sheet     *hero.Sheet
	Condition *hero.Condition
	Spent     *Spent
	// Boons may be shared, since each says whom it is On: the actor with that ID.
	Boons *[]Boon
	ID    int

	// Tags is what the host knows to be true of them.
	Tags Tags
	// Limit is the most harm that they can bear, and Penalty their wound level's.
	Limit, Penalty int
	// Out is someone who cannot act, and Gone someone who is past help.
	Out, Gone bool

	Instant

	set          *Set
	credits      *[]Credit
	varied       uint64 // the stats for which the set's fixed number will not do
	touched      uint64 // those that anything changes; with any boon, all
	gained, lost Tags
	fleeting     bool // some boon ends with this roll
}

// An Instant is what an actor is in the middle of. A host clears it before they begin anything new.
type Instant struct {
	Rolling Moments
	Skill   hero.Skill
	Ring    hero.Ring
	// FoeIs is how the Foe stands to them.
	Foe   *Actor
	FoeIs Tags
	// Margin is bonus successes, or in 4th edition points over the TN. Raises is the
	// raises or opportunities spent, and Opportunities those that are left.
	Margin, Shortfall, Damage, Raises, Opportunities int

	doing string // the ability that they are using
}

// A Credit is what one ability added to one number.
type Credit struct {
	Name  string     `json:"name"`
	Stat  Stat       `json:"stat"`
	Bonus dice.Bonus `json:"bonus"`
}

// Enter readies the actor with their abilities. Unless credits is nil, each ability that
// then touches a number is added to it.
func (a *Actor) Enter(set *Set, credits *[]Credit) {
	if set == nil {
		set = none
	}
	a.set = set
	a.credits = credits
	a.review()
}

// review works out what the actor's boons come to.
func (a *Actor) review() {
	a.varied = a.set.varied
	if a.credits != nil {
		a.varied = a.set.all
	}
	a.touched = a.set.all
	a.gained = a.set.tags
	a.lost = a.set.immune
	a.fleeting = false
	for i := range *a.Boons {
		if b := &(*a.Boons)[i]; b.On == a.ID {
			a.varied |= b.Stat.bit()
			a.touched = ^uint64(0)
			a.gained |= b.Gives
			a.lost |= b.Ignores
			a.fleeting = a.fleeting || usedUp(b)
		}
	}
}

// Abilities returns the set that the actor entered with.
func (a *Actor) Abilities() *Set { return a.set }

// Answers reports whether one of some moments can set off any of their abilities.
func (a *Actor) Answers(when Moments) bool { return a.set.moments&when != 0 }

// Attentive reports whether any of their abilities depends on the moment.
func (a *Actor) Attentive() bool { return a.set.Attentive() || len(*a.Boons) > 0 }

// Touched reports whether an ability or a condition may change any of some stats, given as 1<<Stat.
func (a *Actor) Touched(stats uint64) bool { return a.touched&stats != 0 }

// Measure notes how a roll went.
func (a *Actor) Measure(total, tn int) {
	a.Margin = total - tn
	a.Shortfall = max(tn-total, 0)
}

func (a *Actor) tags() Tags { return (a.Tags | a.gained) &^ a.lost }

// Is reports whether a tag is true of the actor.
func (a *Actor) Is(t Tag) bool { return a.tags().Has(t) }

// Begin says what the actor is about to roll. [Actor.End] follows it.
func (a *Actor) Begin(rolling Moments, skill hero.Skill, ring hero.Ring) {
	a.Rolling = rolling
	a.Skill = skill
	a.Ring = ring
}

// Sum returns what the actor's abilities add to a stat just now.
func (a *Actor) Sum(stat Stat) dice.Bonus {
	if a.varied&stat.bit() == 0 { // kept small enough to inline
		return a.set.fixed[stat]
	}
	return a.sum(stat)
}

// Points is [Actor.Sum] for a stat that has no dice.
func (a *Actor) Points(stat Stat) int {
	if a.varied>>stat&1 == 0 {
		return a.set.fixed[stat].Points
	}
	return a.sum(stat).Points
}

func (a *Actor) sum(stat Stat) (total dice.Bonus) {
	for i := range a.set.passives {
		if m := &a.set.passives[i]; m.stat == stat && m.power.holds(a, m.power.Name) {
			total = a.count(total, m.power.Name, stat, m.of(a))
		}
	}
	for i := range *a.Boons {
		b := &(*a.Boons)[i]
		if b.Stat != stat || b.On != a.ID || b.foe != nil && b.foe != a.Foe {
			continue
		}
		total = a.count(total, b.Name, stat, b.Bonus)
		if b.Span == NextRoll {
			b.counted = true
			a.fleeting = true
		}
	}
	return total
}

func (a *Actor) count(total dice.Bonus, name string, stat Stat, bonus dice.Bonus) dice.Bonus {
	if a.credits != nil && bonus != (dice.Bonus{}) {
		a.credit(Credit{name, stat, bonus})
	}
	return stat.combine(total, bonus)
}

// credit notes each ability's part once, however often the number is asked for.
func (a *Actor) credit(c Credit) {
	if !slices.Contains(*a.credits, c) {
		*a.credits = append(*a.credits, c)
	}
}
