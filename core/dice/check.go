package dice

import (
	"errors"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// Limits on a check.
const (
	MaxRank    = 10 // of a ring or skill
	MaxHelpers = 5  // of each kind
	MaxTN      = 100
	MaxRerolls = 30 // and as many spoiled

	maxThrown = 2*MaxRank + 2*MaxHelpers + 1
)

// A Stance is what a 5th edition stance does to the dice. Air, Earth and Water
// do nothing to them.
type Stance uint8

// The stances.
const (
	NoStance   Stance = iota
	FireStance        // on a success, each kept strife is also a bonus success
	VoidStance        // kept strife is not suffered
)

var stances = enum.New[Stance]("stance", "", "fire", "void")

// A Check is a 5th edition roll of ring and skill dice.
type Check struct {
	Ring  int `json:"ring"`
	Skill int `json:"skill"`
	TN    int `json:"tn"` // counts as 1 if lower
	// Each helper adds a kept die, and a skill die or, if unskilled, a ring die.
	Helpers          int `json:"helpers,omitempty"`
	UnskilledHelpers int `json:"unskilled_helpers,omitempty"`
	// Added is successes granted besides the dice. It may be negative.
	Added int `json:"added,omitempty"`
	// Opportunities are granted besides the dice, as though kept.
	Opportunities int `json:"opportunities,omitempty"`
	// Before any die is kept, up to Rerolls of them may be rolled again, as for a
	// distinction, and Spoiled of those that show a success must be, as for an
	// adversity. The two cancel one for one.
	Rerolls int `json:"rerolls,omitempty"`
	Spoiled int `json:"spoiled,omitempty"`
	// Void is a Void point spent: one more ring die, and one more kept.
	Void bool `json:"void,omitempty"`
	// Compromised forbids keeping any die that shows strife.
	Compromised bool   `json:"compromised,omitempty"`
	Stance      Stance `json:"stance,omitempty"`
}

// Validate lists whatever in c is past the limits. Rolling treats such a number
// as the nearest one allowed.
func (c *Check) Validate() error {
	var faults fault.List
	faults.Range("ring", c.Ring, 1, MaxRank)
	faults.Range("skill", c.Skill, 0, MaxRank)
	faults.Range("tn", c.TN, 0, MaxTN)
	faults.Range("helpers", c.Helpers, 0, MaxHelpers)
	faults.Range("unskilled helpers", c.UnskilledHelpers, 0, MaxHelpers)
	faults.Range("added", c.Added, -MaxTN, MaxTN)
	faults.Range("opportunities", c.Opportunities, 0, MaxTN)
	faults.Range("rerolls", c.Rerolls, 0, MaxRerolls)
	faults.Range("spoiled", c.Spoiled, 0, MaxRerolls)
	faults.Word("stance", c.Stance)
	return faults.Err()
}

// Dice returns how many ring and skill dice are rolled, and how many may be kept.
func (c *Check) Dice() (ring, skill, keep int) {
	ring = min(max(c.Ring, 1), MaxRank) + clamp(c.UnskilledHelpers, MaxHelpers)
	if c.Void {
		ring++
	}
	helpers := clamp(c.Helpers, MaxHelpers)
	return ring, clamp(c.Skill, MaxRank) + helpers, ring + helpers
}

func clamp(n, most int) int { return min(max(n, 0), most) }

// needed returns the successes that the dice must show.
func (c *Check) needed() int { return c.tn() - c.added() }

func (c *Check) tn() int    { return min(max(c.TN, 1), MaxTN) }
func (c *Check) added() int { return min(max(c.Added, -MaxTN), MaxTN) }

// An Outcome is what a check came to.
type Outcome struct {
	Passed bool `json:"passed"`
	// Successes counts those on the dice and those added.
	Successes int `json:"successes"`
	Bonus     int `json:"bonus,omitempty"`
	Shortfall int `json:"shortfall,omitempty"`
	// Strife is what the roller suffers, and Opportunities what they may spend.
	Strife        int `json:"strife,omitempty"`
	Opportunities int `json:"opportunities,omitempty"`
}

// Score reads the kept symbols against the check's TN and stance.
func (c *Check) Score(kept Tally) (o Outcome) {
	c.score(&o, kept)
	return o
}

// score fills in o, since copying an Outcome just written stalls the processor.
func (c *Check) score(o *Outcome, kept Tally) {
	successes := max(kept.Successes+c.added(), 0)
	margin := successes - c.tn()
	bonus, strife := margin, kept.Strife
	if c.Stance == FireStance {
		bonus += kept.Strife
	}
	if c.Stance == VoidStance {
		strife = 0
	}
	if margin < 0 {
		bonus = 0
	}
	o.Passed = margin >= 0
	o.Successes = successes
	o.Bonus = bonus
	o.Shortfall = max(-margin, 0)
	o.Strife = strife
	o.Opportunities = kept.Opportunities + clamp(c.Opportunities, MaxTN)
}

// Calm spends opportunities to cancel strife, one for one.
func (o *Outcome) Calm() {
	spent := min(o.Strife, o.Opportunities)
	o.Strife -= spent
	o.Opportunities -= spent
}

var errCompromised = errors.New("a Compromised character cannot keep strife")

// Count tallies dice rolled and kept by hand, those from explosions included.
func (c *Check) Count(kept []Face) (Tally, error) {
	var tally Tally
	_, skill, limit := c.Dice()
	for _, face := range kept {
		if !slices.Contains(facesOf(ringDie), face) && (skill == 0 || !slices.Contains(facesOf(skillDie), face)) {
			return Tally{}, fmt.Errorf("none of these dice can show %v", face)
		}
		if face&Explosive != 0 {
			limit++
		}
		tally.add(face)
	}
	if len(kept) > limit {
		return Tally{}, fmt.Errorf("give only the dice kept: at most %d here, not %d", limit, len(kept))
	}
	return tally, c.Allows(tally)
}

// Allows reports why a tally that a person gives cannot be this check's.
func (c *Check) Allows(kept Tally) error {
	var faults fault.List
	faults.Range("successes", kept.Successes, 0, MaxTN)
	faults.Range("strife", kept.Strife, 0, MaxTN)
	faults.Range("opportunities", kept.Opportunities, 0, MaxTN)
	if c.Compromised && kept.Strife > 0 {
		return errCompromised
	}
	return faults.Err()
}
