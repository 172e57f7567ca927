package hero

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Foe is a kind of opponent that heroes meet in fights.
type Foe struct {
	Character
	// Creature, in 4th edition, replaces the character's fighting numbers.
	Creature Creature `json:"creature,omitzero"`
	// Flees says when a 4th edition foe is driven off. Creatures never are.
	Flees Flight `json:"flees,omitempty"`
	// Minion marks 5th edition rank and file.
	Minion bool `json:"minion,omitempty"`
}

// A Creature is a 4th edition monster. It dies when its Wounds reach this many.
type Creature struct {
	Initiative dice.Pool `json:"initiative,omitzero"`
	Attack     dice.Pool `json:"attack"`
	Damage     dice.Pool `json:"damage"`
	ArmorTN    int       `json:"armor_tn"`
	Reduction  int       `json:"reduction,omitempty"`
	Wounds     int       `json:"wounds"`
	// Levels has the Wounds at which its penalty becomes +5, +10, +15 and +20, or 0 for
	// one that it never has.
	Levels [4]int `json:"levels,omitzero"`
	Fear   int    `json:"fear,omitempty"`
}

func (c *Creature) validate() error {
	var faults fault.List
	if c.Initiative != (dice.Pool{}) {
		faults.Nest("initiative", c.Initiative.Validate())
	}
	faults.Nest("attack", c.Attack.Validate())
	faults.Nest("damage", c.Damage.Validate())
	faults.Range("armor_tn", c.ArmorTN, 1, 100)
	faults.Range("reduction", c.Reduction, 0, 100)
	faults.Range("wounds", c.Wounds, 1, 1000)
	faults.Range("fear", c.Fear, 0, 10)
	last := 0
	for _, level := range c.Levels {
		if level != 0 && (level <= last || level >= c.Wounds) {
			faults.Add("levels", "must each be above the one before, and below the %d Wounds that kill it; %d is not",
				c.Wounds, level)
			break
		}
		last = max(last, level)
	}
	return faults.Err()
}

// Flight is the wound level at which a 4th edition foe is driven off.
type Flight uint8

// The flights.
const (
	WhenCrippled Flight = iota
	WhenHurt
	Never
)

var flights = enum.New[Flight]("flight", "crippled", "hurt", "never")

// Sheet works out the foe's numbers under an edition. The error lists every
// mistake in f.
func (f Foe) Sheet(edition Edition) (*Sheet, error) {
	var faults fault.List
	s, err := f.Character.Sheet(edition)
	faults.Nest("", err)
	faults.Word("flees", f.Flees)
	creature := f.Creature != Creature{}
	switch {
	case edition == Fifth && (creature || f.Flees != WhenCrippled):
		faults.Add("", "creature and flees are for 4th edition; give rings, skills, a weapon and endurance")
	case edition == Fourth && f.Minion:
		faults.Add("minion", "is for 5th edition; use flees to say when this foe gives up")
	case creature:
		faults.Nest("creature", f.Creature.validate())
	}
	if len(faults) > 0 {
		return nil, faults
	}
	s.Creature = f.Creature
	s.Flees = f.Flees
	s.Minion = f.Minion
	return s, nil
}
