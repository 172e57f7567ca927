package hero

import (
	"cmp"
	"slices"
	"strconv"
)

// A Sheet is a character with every number worked out. Index its arrays by
// [Ring], [Trait] and [Skill].
type Sheet struct {
	Name    string
	Clan    Clan
	Edition Edition
	Rank    int
	Rings   [Void + 1]int
	Skills  [Unarmed + 1]int
	Weapon  Weapon
	Armor   Armor
	// Spares are the other weapons that they carry.
	Spares  []Weapon
	Mounted bool
	// Honor, Glory and Status are points, ten to a rank, in both editions.
	Honor, Glory, Status int
	// Start is the condition that the character comes to the battle in.
	Start Condition

	// 4th edition. WoundMultiplier times Earth is the size of a wound level.
	Traits                   [Perception + 1]int
	Attacks, WoundMultiplier int
	Affinity, Deficiency     Ring
	// WoundsFirst is added to the size of the first wound level, and WoundsEach to that
	// of every one. WoundsEarth is added to Earth for them. Abilities set these.
	WoundsFirst, WoundsEach, WoundsEarth int
	Creature                             Creature
	Flees                                Flight

	// 5th edition.
	Endurance, Composure, Focus, Vigilance int
	Minion                                 bool
}

// Sheet works out the character's numbers under an edition. The error lists
// every mistake in c.
func (c Character) Sheet(edition Edition) (*Sheet, error) {
	c, err := c.Filled(edition)
	if err != nil {
		return nil, err
	}
	s := &Sheet{
		Name: c.Name, Clan: c.Clan, Edition: edition, Rank: c.Rank, Weapon: c.Weapon, Armor: c.Armor,
		Spares: c.spares(), Mounted: c.Mounted, Affinity: c.Affinity, Deficiency: c.Deficiency,
		Honor: edition.points(*c.Honor), Glory: edition.points(*c.Glory),
		Start: Condition{Harm: c.Harm, Strife: c.Strife, Void: c.Rings[Void]},
	}
	for ring, rank := range c.Rings {
		s.Rings[ring] = rank
	}
	for skill, rank := range c.Skills {
		s.Skills[skill] = rank
	}
	if edition == Fourth {
		for trait := Reflexes; trait <= Perception; trait++ {
			s.Traits[trait] = cmp.Or(c.Traits[trait], c.Rings[trait.Ring()])
		}
		s.deriveRings()
		s.Attacks = c.Attacks
		s.WoundMultiplier = 2
		s.Status = 10
	} else {
		r := &s.Rings
		s.Endurance = cmp.Or(c.Endurance, 2*(r[Earth]+r[Fire]))
		s.Composure = cmp.Or(c.Composure, 2*(r[Earth]+r[Water]))
		s.Focus = cmp.Or(c.Focus, r[Fire]+r[Air])
		s.Vigilance = cmp.Or(c.Vigilance, (r[Air]+r[Water]+1)/2)
		s.Start.Void = (r[Void] + 1) / 2
		s.Status = 30
	}
	if c.Status != nil {
		s.Status = edition.points(*c.Status)
	}
	if c.Mounted && c.Armor == ridingOnFoot {
		s.Armor = ridingMounted
	}
	if c.VoidPoints != nil {
		s.Start.Void = *c.VoidPoints
	}
	return s, nil
}

// spares lists all the weapons but the one in hand, so that of a pair one is left.
func (c *Character) spares() (spares []Weapon) {
	inHand := slices.Index(c.Weapons, c.Weapon)
	for i, w := range c.Weapons {
		if i != inHand {
			spares = append(spares, w)
		}
	}
	return spares
}

// Raise adds one rank, up to 10, to a 4th edition trait and to a skill. Either
// may be none.
func (s *Sheet) Raise(trait Trait, skill Skill) {
	if s.Edition == Fourth && trait != NoTrait && traits.Valid(trait) {
		s.Traits[trait] = min(10, s.Traits[trait]+1)
		s.deriveRings()
	}
	if skill != NoSkill && skills.Valid(skill) {
		s.Skills[skill] = min(10, s.Skills[skill]+1)
	}
}

// BestRing returns the highest ring; of equals, the first.
func (s *Sheet) BestRing() Ring {
	best := Air
	for ring := Earth; ring <= Void; ring++ {
		if s.Rings[ring] > s.Rings[best] {
			best = ring
		}
	}
	return best
}

func (s *Sheet) deriveRings() {
	for trait := Reflexes; trait <= Perception; trait += 2 {
		s.Rings[trait.Ring()] = min(s.Traits[trait], s.Traits[trait+1])
	}
}

// Written spells points of Honor or Glory as the edition's sheet does: "4.5"
// or "45".
func (e Edition) Written(points int) string {
	if e == Fourth {
		return strconv.FormatFloat(float64(points)/10, 'f', 1, 64)
	}
	return strconv.Itoa(points)
}

// A Condition is what has happened to a character. The fourth and fifth
// packages say what it means for them.
type Condition struct {
	// Harm is Wounds in 4th edition and Fatigue in 5th.
	Harm   int `json:"harm"`
	Strife int `json:"strife,omitempty"`
	// Void is the Void points left.
	Void int `json:"void_points,omitempty"`

	// The rest is 5th edition's. Severity is the worst critical suffered, once
	// resisted. Wounded holds, by ring, 1 for Lightly and 2 for Severely Wounded.
	Severity       int             `json:"severity,omitempty"`
	Wounded        [Void + 1]uint8 `json:"wounded,omitzero"`
	ArmorDamaged   bool            `json:"armor_damaged,omitempty"`
	ArmorDestroyed bool            `json:"armor_destroyed,omitempty"`
	Unconscious    bool            `json:"unconscious,omitempty"`
	Unmasked       bool            `json:"unmasked,omitempty"`
	Afflicted      bool            `json:"afflicted,omitempty"`
}
