package dice

import (
	"errors"
	"fmt"
	"math/bits"
)

// A Keep is a set of a throw's dice: bit i stands for [Throw.Faces]'s die i.
type Keep uint32

// Has reports whether die i is kept.
func (k Keep) Has(i int) bool { return k>>uint(i)&1 == 1 }

func (k Keep) count() int { return bits.OnesCount32(uint32(k)) }

// A Throw is a check's dice as they fell, before any is kept or explodes.
type Throw struct {
	// The dice that show each symbol. Ring dice come first.
	success, explosive, opportunity, strife Keep
	ring, all                               Keep
}

// Throw rolls a check's dice.
func (r *Roller) Throw(c *Check) Throw {
	ring, skill, _ := c.Dice()
	t := Throw{ring: 1<<(ring&31) - 1, all: 1<<((ring+skill)&31) - 1}
	for i := range ring + skill {
		die := &skillDie
		if i < ring {
			die = &ringDie
		}
		face := Keep(die[r.d12()])
		t.success |= face & 1 << (i & 31)
		t.explosive |= face >> 1 & 1 << (i & 31)
		t.opportunity |= face >> 2 & 1 << (i & 31)
		t.strife |= face >> 3 << (i & 31)
	}
	return t
}

// Faces returns what each die shows: the ring dice, then the skill dice.
func (t *Throw) Faces() []Face {
	faces := make([]Face, t.all.count())
	for i := range faces {
		faces[i] = Face(t.success>>i&1 | t.explosive>>i&1<<1 | t.opportunity>>i&1<<2 | t.strife>>i&1<<3)
	}
	return faces
}

// allowed returns the dice of t that may be kept.
func (c *Check) allowed(t *Throw) Keep {
	if c.Compromised {
		return t.all &^ t.strife
	}
	return t.all
}

// CanKeep reports why those dice of a throw may not be kept.
func (c *Check) CanKeep(t *Throw, keep Keep) error {
	_, _, limit := c.Dice()
	switch {
	case keep&^t.all != 0:
		return fmt.Errorf("there are only %d dice", t.all.count())
	case keep&^c.allowed(t) != 0:
		return errCompromised
	case keep.count() > limit:
		return fmt.Errorf("keep at most %d dice, not %d", limit, keep.count())
	case keep == 0 && !c.Compromised:
		return errors.New("keep at least one die")
	}
	return nil
}

// Suggest picks the dice a sensible player would keep. It never lowers the
// chance of passing; past that, it takes on no more than room strife, and none
// for a check that cannot pass.
func (c *Check) Suggest(t *Throw, room int) Keep {
	_, _, slots := c.Dice()
	allowed, needed := c.allowed(t), c.needed()
	hits, costly := (t.success|t.explosive)&allowed, t.strife
	if c.Stance == VoidStance {
		costly = 0
	} else if hits&t.explosive == 0 && min(hits.count(), slots) < needed {
		room, needed = 0, 0
		allowed &^= costly
	}

	var keep Keep
	calm := t.opportunity &^ costly
	for _, class := range [...]Keep{
		t.explosive &^ t.ring &^ costly, t.explosive &^ t.ring, t.explosive,
		t.success & calm, t.success &^ costly, t.success,
	} {
		for class &= allowed &^ keep; class != 0 && slots > 0; class &= class - 1 {
			die := class & -class
			if die&costly != 0 {
				if room <= 0 && min((hits&^costly&^keep).count(), slots) >= needed {
					break
				}
				room--
			}
			keep, slots, needed = keep|die, slots-1, needed-1
		}
	}
	// An opportunity with strife pays for itself, and in Fire stance earns a bonus.
	first, then := calm, t.opportunity
	if c.Stance == FireStance {
		first, then = t.opportunity&costly, calm
	}
	for _, class := range [...]Keep{first, then} {
		for class &= c.allowed(t) &^ keep &^ hits; class != 0 && slots > 0; class &= class - 1 {
			keep, slots = keep|class&-class, slots-1
		}
	}
	if keep == 0 {
		if keep = t.all &^ t.strife; keep == 0 {
			keep = c.allowed(t)
		}
		keep &= -keep
	}
	return keep
}

// Explode rolls another die for each explosive success kept, and tallies all
// that is kept. A new die is kept unless it is blank or forbidden. If added is
// not nil, the new dice that were kept are appended to it.
func (r *Roller) Explode(c *Check, t *Throw, keep Keep, added *[]Face) Tally {
	tally := Tally{(keep & (t.success | t.explosive)).count(), (keep & t.strife).count(), (keep & t.opportunity).count()}
	for live := keep & t.explosive; live != 0; live &= live - 1 {
		die := &skillDie
		if live&-live&t.ring != 0 {
			die = &ringDie
		}
		for face := Explosive; face&Explosive != 0; {
			if face = die[r.d12()]; face == 0 || c.Compromised && face&Strife != 0 {
				break
			}
			tally.add(face)
			if added != nil {
				*added = append(*added, face)
			}
		}
	}
	return tally
}

// Check rolls a check whole, keeping what [Check.Suggest] picks.
func (r *Roller) Check(c *Check, room int) Outcome {
	throw := r.Throw(c)
	return c.Score(r.Explode(c, &throw, c.Suggest(&throw, room), nil))
}
