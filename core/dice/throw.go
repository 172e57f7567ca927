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
	sides [maxThrown + 1]uint8 // places in faces; ring dice come first
	count int
	shows hand
}

// Throw rolls a check's dice.
func (r *Roller) Throw(c *Check) (t Throw) {
	ring, skill, _ := c.Dice()
	r.throw(&t, ring, skill)
	return t
}

func (r *Roller) throw(t *Throw, ring, skill int) {
	var shows hand
	draw := r.drawTwelves()
	for i := range ring + skill {
		if draw.left == 0 {
			draw = r.drawTwelves()
		}
		var digit uint64
		digit, draw = draw.next(12)
		side := (digit + dieAt(i, ring)) & 31
		t.sides[i&31] = uint8(side)
		shows += kinds[side]
	}
	r.twelves = draw
	t.count = ring + skill
	t.shows = shows
}

// dieAt returns ringDie for the first so many dice, and then skillDie.
func dieAt(i, ring int) uint64 { return skillDie &^ uint64((i-ring)>>63) }

// Faces returns what each die shows: the ring dice, then the skill dice.
func (t *Throw) Faces() []Face {
	shown := make([]Face, t.count)
	for i := range shown {
		shown[i] = faces[t.sides[i]]
	}
	return shown
}

// Kept returns the faces of the dice in a set.
func (t *Throw) Kept(keep Keep) (kept []Face) {
	for i, side := range t.sides[:t.count] {
		if keep.Has(i) {
			kept = append(kept, faces[side])
		}
	}
	return kept
}

func (t *Throw) hand(keep Keep) (kept hand) {
	for i, side := range t.sides[:t.count] {
		if keep.Has(i) {
			kept += kinds[side]
		}
	}
	return kept
}

// allowed returns a mask for the kinds that may be kept.
func (c *Check) allowed() hand {
	if c.Compromised {
		return ^strifes
	}
	return ^hand(0)
}

// CanKeep reports why those dice of a throw may not be kept.
func (c *Check) CanKeep(t *Throw, keep Keep) error {
	_, _, limit := c.Dice()
	switch {
	case keep>>t.count != 0:
		return fmt.Errorf("there are only %d dice", t.count)
	case t.hand(keep)&^c.allowed() != 0:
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
// for a check that cannot pass. A die that shows both strife and an opportunity
// counts as free, since [Outcome.Calm] cancels one with the other.
func (c *Check) Suggest(t *Throw, room int) (keep Keep) {
	_, _, limit := c.Dice()
	wanted := c.choose(t, limit, room)
	for i, side := range t.sides[:t.count] {
		kind := kinds[side]
		if wanted&(kind*0xff) != 0 {
			keep |= 1 << i
			wanted -= kind
		} else if kind == 0 && wanted == 0 && keep == 0 {
			return 1 << i
		}
	}
	return keep
}

// choose returns the dice to keep, which is none if a blank will do.
func (c *Check) choose(t *Throw, limit, room int) hand {
	shows, needed := t.shows&c.allowed(), c.needed()
	worthy := shows
	if c.Stance != VoidStance {
		costly := shows & hits & strifes
		if room < limit && needed <= limit {
			forced := needed - (shows & hits &^ strifes).count()
			worthy += costly.best(clamp(max(room, forced), limit)) - costly
		}
		best := min((shows & hits).count(), limit)
		if shows&explosives != 0 {
			best = needed
		}
		if best < needed {
			worthy = shows - costly
		}
	}
	if worthy|hand(shows.count()-t.count) == 0 {
		return shows.best(1) // every die has strife, and one must be kept
	}
	if c.Stance == FireStance {
		// An opportunity with strife earns a bonus success, so it goes first.
		return worthy.swapOpportunities().best(limit).swapOpportunities()
	}
	return worthy.best(limit)
}

// Explode rolls another die for each explosive success kept, and tallies all
// that is kept. A new die is kept unless it is blank or forbidden. If added is
// not nil, the new dice that were kept are appended to it.
func (r *Roller) Explode(c *Check, t *Throw, keep Keep, added *[]Face) Tally {
	return r.explode(t.hand(keep), c.allowed(), added).tally()
}

func (r *Roller) explode(kept, allowed hand, added *[]Face) hand {
	ring, count := (kept & (ringET * 0xff)).count(), (kept & explosives).count()
	// Rolling a few dice that may go unused costs less than guessing how many.
	for i, spare := 0, 2; spare > 0 || i < count; spare-- {
		if r.twelves.left == 0 {
			r.twelves = r.drawTwelves()
		}
		var digit uint64
		digit, r.twelves = r.twelves.next(12)
		side := (digit + dieAt(i, ring)) & 31
		kind := kinds[side] & allowed & hand((i-count)>>63)
		kept += kind
		i += int((kind&explosives - 1) >> 63)
		if added != nil && kind != 0 {
			*added = append(*added, faces[side])
		}
	}
	return kept
}

// Check rolls a check whole. It gives what [Roller.Throw], [Check.SuggestReroll],
// [Roller.Reroll], [Check.Suggest], [Roller.Explode] and [Check.Score] would, and
// does not allocate.
func (r *Roller) Check(c *Check, room int) (o Outcome) {
	r.check(&o, c, room)
	return o
}

func (r *Roller) check(o *Outcome, c *Check, room int) {
	var t Throw
	ring, skill, limit := c.Dice()
	r.throw(&t, ring, skill)
	if c.Rerolls != c.Spoiled {
		r.Reroll(&t, c.SuggestReroll(&t))
	}
	c.score(o, r.explode(c.choose(&t, limit, room), c.allowed(), nil).tally())
}
