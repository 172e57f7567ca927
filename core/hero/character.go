package hero

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// mostListed bounds each of a character's lists.
const mostListed = 100

// A Character is a person as a player writes them down. Only the name is
// needed: rings default to 2, skills to 0, rank to 1, the weapon to a katana
// and armor to none.
type Character struct {
	Name   string        `json:"name"`
	Clan   Clan          `json:"clan,omitempty"`
	Rank   int           `json:"rank,omitempty"`
	Rings  map[Ring]int  `json:"rings,omitempty"`
	Skills map[Skill]int `json:"skills,omitempty"`
	Weapon Weapon        `json:"weapon,omitzero"`
	Armor  Armor         `json:"armor,omitzero"`
	// Weapons is all that they carry. They fight with Weapon, or else the first of these.
	Weapons []Weapon `json:"weapons,omitempty"`
	Mounted bool     `json:"mounted,omitempty"`

	// These are names, to which the ability package gives a meaning. School brings its
	// techniques up to Rank.
	School        string   `json:"school,omitempty"`
	Techniques    []string `json:"techniques,omitempty"`
	Advantages    []string `json:"advantages,omitempty"`
	Disadvantages []string `json:"disadvantages,omitempty"`
	Spells        []string `json:"spells,omitempty"`

	// Honor and Glory are as on the sheet: 4.5 in 4th edition, 45 in 5th.
	// They default to 4.0 and 1.0 in 4th edition, and to 40 in 5th.
	Honor *float64 `json:"honor,omitempty"`
	Glory *float64 `json:"glory,omitempty"`
	// Status is written as they are, and defaults to 1.0 or 30.
	Status *float64 `json:"status,omitempty"`

	// 4th edition. Each trait defaults to its ring, and a ring is the lower of
	// its traits. An emphasis is written as "katana" or "Kenjutsu (Katana)".
	Traits     map[Trait]int `json:"traits,omitempty"`
	Emphases   []string      `json:"emphases,omitempty"`
	Attacks    int           `json:"attacks,omitempty"`
	Affinity   Ring          `json:"affinity,omitempty"`
	Deficiency Ring          `json:"deficiency,omitempty"`

	// 5th edition. Each is derived from the rings unless stated.
	Endurance int `json:"endurance,omitempty"`
	Composure int `json:"composure,omitempty"`
	Focus     int `json:"focus,omitempty"`
	Vigilance int `json:"vigilance,omitempty"`
	// Demeanor is from a 5th edition stat block. It is kept, and does nothing.
	Demeanor string `json:"demeanor,omitempty"`

	// Carried in from earlier play. Harm is Wounds or Fatigue.
	Harm       int  `json:"harm,omitempty"`
	Strife     int  `json:"strife,omitempty"`
	VoidPoints *int `json:"void_points,omitempty"`
}

// Filled returns a copy of c with its defaults written in and its gear looked
// up. The error lists every mistake in c.
func (c Character) Filled(edition Edition) (Character, error) {
	var faults fault.List
	c = c.Clone()
	c.Name = strings.TrimSpace(c.Name)
	faults.Name("name", c.Name)
	faults.Word("edition", edition)
	faults.Text("clan", string(c.Clan))
	c.fillNames(&faults)

	given := c.Rings
	c.Rings = map[Ring]int{Air: 2, Earth: 2, Fire: 2, Water: 2, Void: 2}
	maps.Copy(c.Rings, given)
	c.Rank = cmp.Or(c.Rank, 1)
	faults.Range("rank", c.Rank, 1, 10)
	checkRanks(&faults, "rings", c.Rings, 1, edition, func(r Ring) bool { return r >= Air && r <= Void })
	checkRanks(&faults, "skills", c.Skills, 0, edition, func(s Skill) bool { return s.In(edition) })
	faults.Range("harm", c.Harm, 0, 1000)
	faults.Range("strife", c.Strife, 0, 1000)
	if c.VoidPoints != nil {
		faults.Range("void_points", *c.VoidPoints, 0, max(0, c.Rings[Void]))
	}

	c.fillGear(&faults, edition)
	standing(&faults, "status", c.Status, 0, edition) // its default stays out, so that older saves are unchanged
	if edition == Fourth {
		c.fillFourth(&faults)
	} else {
		c.fillFifth(&faults)
	}
	return c, faults.Err()
}

func (c *Character) fillNames(faults *fault.List) {
	blank := func(name string) bool { return strings.TrimSpace(name) == "" }
	check := func(key string, names []string) {
		checkLength(faults, key, len(names))
		for i, name := range names {
			faults.Text(fault.At(key, i), name)
			if blank(name) {
				faults.Add(fault.At(key, i), "is blank; fill it in, or remove it from the list")
			}
		}
	}
	// Version 0.1.0 allowed blanks in these two, and its files must still open.
	c.Emphases = slices.DeleteFunc(c.Emphases, blank)
	c.Advantages = slices.DeleteFunc(c.Advantages, blank)
	c.School = strings.TrimSpace(c.School)
	faults.Text("school", c.School)
	faults.Text("demeanor", c.Demeanor)
	check("techniques", c.Techniques)
	check("advantages", c.Advantages)
	check("disadvantages", c.Disadvantages)
	check("spells", c.Spells)
	check("emphases", c.Emphases)
}

func checkLength(faults *fault.List, key string, length int) {
	if length > mostListed {
		faults.Add(key, "has %d entries, past the limit of %d", length, mostListed)
	}
}

func (c *Character) fillGear(faults *fault.List, edition Edition) {
	var err error
	checkLength(faults, "weapons", len(c.Weapons))
	for i, w := range c.Weapons {
		if w == (Weapon{}) {
			faults.Add(fault.At("weapons", i), "needs a name")
		}
		c.Weapons[i], err = w.filled(edition)
		faults.Nest(fault.At("weapons", i), err)
	}
	if c.Weapon == (Weapon{}) && len(c.Weapons) > 0 {
		c.Weapon = c.Weapons[0]
	} else {
		c.Weapon, err = c.Weapon.filled(edition)
		faults.Nest("weapon", err)
	}
	c.Armor, err = c.Armor.filled(edition)
	faults.Nest("armor", err)
}

func (c *Character) fillFourth(faults *fault.List) {
	c.Attacks = cmp.Or(c.Attacks, 1)
	faults.Range("attacks", c.Attacks, 1, 10)
	checkRanks(faults, "traits", c.Traits, 1, Fourth, func(t Trait) bool { return t >= Reflexes && t <= Perception })
	c.Honor = standing(faults, "honor", c.Honor, 4, Fourth)
	c.Glory = standing(faults, "glory", c.Glory, 1, Fourth)
	for _, stat := range c.derived() {
		if stat.value != 0 {
			faults.Add(stat.key, "is a 5th edition number; remove it, and give rings or traits")
		}
	}
	if c.Demeanor != "" {
		faults.Add("demeanor", "is for 5th edition; remove it")
	}
	faults.Word("affinity", c.Affinity)
	faults.Word("deficiency", c.Deficiency)
	if c.Affinity != NoRing && c.Affinity == c.Deficiency {
		faults.Add("deficiency", "cannot be %v, which is the affinity", c.Affinity)
	}
}

func (c *Character) fillFifth(faults *fault.List) {
	c.Honor = standing(faults, "honor", c.Honor, 40, Fifth)
	c.Glory = standing(faults, "glory", c.Glory, 40, Fifth)
	for _, stat := range c.derived() {
		faults.Range(stat.key, stat.value, 0, 200)
	}
	refuse := func(key string, given bool, instead string) {
		if given {
			faults.Add(key, "is for 4th edition; %s", instead)
		}
	}
	refuse("traits", len(c.Traits) > 0, "give rings instead")
	refuse("emphases", len(c.Emphases) > 0, "remove it")
	refuse("attacks", c.Attacks != 0, "remove it")
	refuse("affinity", c.Affinity != NoRing, "remove it")
	refuse("deficiency", c.Deficiency != NoRing, "remove it")
}

type stat struct {
	key   string
	value int
}

func (c *Character) derived() [4]stat {
	return [...]stat{
		{"endurance", c.Endurance}, {"composure", c.Composure}, {"focus", c.Focus}, {"vigilance", c.Vigilance},
	}
}

func checkRanks[K interface {
	~uint8
	String() string
}](faults *fault.List, key string, ranks map[K]int, low int, edition Edition, known func(K) bool) {
	for _, k := range slices.Sorted(maps.Keys(ranks)) {
		if !known(k) {
			faults.Add(key+"."+k.String(), "is not among the %s %s; remove it, or name one that is", edition, key)
		} else if rank := ranks[k]; rank < low || rank > 10 {
			faults.Range(key+"."+k.String(), rank, low, 10)
		}
	}
}

// standing checks Honor, Glory or Status as written on a sheet.
func standing(faults *fault.List, key string, written *float64, usual float64, edition Edition) *float64 {
	if written == nil {
		return &usual
	}
	points := *written * edition.pointsPerUnit()
	if !(points >= 0 && points <= 100) || math.Abs(points-math.Round(points)) > 1e-6 {
		how := "from 0.0 to 10.0, such as 4.5"
		if edition == Fifth {
			how = "as a whole number from 0 to 100, such as 45"
		}
		faults.Add(key, "is written in %s %s, not %v", edition, how, *written)
	}
	return written
}

func (e Edition) pointsPerUnit() float64 {
	if e == Fourth {
		return 10
	}
	return 1
}

// points converts Honor, Glory or Status from how it is written.
func (e Edition) points(written float64) int { return int(math.Round(written * e.pointsPerUnit())) }
