package dice

import (
	"errors"
	"fmt"
	"math/bits"
)

// Again returns how many dice may be rolled again and how many must be, once Rerolls
// and Spoiled have cancelled. At most one of the two is above 0.
func (c *Check) Again() (may, must int) {
	net := clamp(c.Rerolls, MaxRerolls) - clamp(c.Spoiled, MaxRerolls)
	return max(net, 0), max(-net, 0)
}

// CanReroll reports why a player may not choose to roll those dice of a throw again.
func (c *Check) CanReroll(t *Throw, again Keep) error {
	switch may, _ := c.Again(); {
	case may == 0:
		return errors.New("no die may be rerolled here")
	case again>>t.count != 0:
		return fmt.Errorf("there are only %d dice", t.count)
	case again.count() > may:
		return fmt.Errorf("reroll at most %d of the dice, not %d", may, again.count())
	case again == 0:
		return errors.New("say which dice to reroll")
	}
	return nil
}

// SuggestReroll picks the dice that a sensible player would roll again. If the check is
// spoiled, those are the successes worth least. Otherwise they are blanks and dice that
// may not be kept, and then others that cannot help: those past the limit on keeping,
// and bare opportunities while successes are lacking.
func (c *Check) SuggestReroll(t *Throw) Keep {
	may, must := c.Again()
	shows := t.shows & c.allowed()
	if must > 0 {
		forbidden := t.worst((t.shows-shows)&hits, must)
		return forbidden | t.worst(shows&hits, must-forbidden.count())
	}
	_, _, limit := c.Dice()
	helpful := shows.best(limit)
	if (helpful & hits).count() < c.needed() {
		helpful &= hits
	}
	var useless Keep
	for i := t.count - 1; i >= 0 && useless.count() < may; i-- { // skill dice are last, and roll better
		if kinds[t.sides[i]]&c.allowed() == 0 {
			useless |= 1 << i
		}
	}
	return useless | t.worst(shows-helpful, may-useless.count())
}

// worst returns the n worst dice of a part of the throw, and of two alike the skill die.
func (t *Throw) worst(part hand, n int) (found Keep) {
	wanted := part - part.best(max(part.count()-n, 0))
	for i := t.count - 1; i >= 0 && wanted != 0; i-- {
		if kind := kinds[t.sides[i]]; wanted&(kind*0xff) != 0 {
			found |= 1 << i
			wanted -= kind
		}
	}
	return found
}

// Reroll rolls some dice of a throw again.
func (r *Roller) Reroll(t *Throw, again Keep) {
	for again &= 1<<t.count - 1; again != 0; again &= again - 1 {
		side := &t.sides[bits.TrailingZeros32(uint32(again))]
		t.shows -= kinds[*side]
		*side = *side&skillDie + uint8(r.Between(0, 11))
		t.shows += kinds[*side]
	}
}
