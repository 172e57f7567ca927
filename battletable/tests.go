package battletable

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A TestKind is how a test is decided.
type TestKind uint8

// The kinds of test.
const (
	FightTest   TestKind = iota // a fight to be won
	DuelTest                    // one against one, as iaijutsu or a plain fight
	RollTest                    // a skill or trait roll against TN
	ShotTest                    // an attack with a bow against TN
	ContestTest                 // a roll that must beat a foe's; the GM may waive it
	GMTest                      // whatever the GM plays out
)

var testKinds = enum.New[TestKind]("kind of test", "fight", "duel", "roll", "shot", "contest", "gm")

// A Test is what stands between a hero and success.
type Test struct {
	Kind TestKind `json:"kind,omitempty"`
	// Name tells alternatives apart.
	Name string `json:"name,omitempty"`

	// The foes are samurai of Rank, which is added to the hero's own if Relative.
	// Or Foe names them; with neither, they are the enemy's rank and file.
	Rank     Range  `json:"rank,omitzero"`
	Relative bool   `json:"relative,omitempty"`
	Foe      string `json:"foe,omitempty"`
	// Shugenja makes those of a rank shugenja, and not samurai.
	Shugenja bool `json:"shugenja,omitempty"`
	// There are Count foes, and PerHero more for each hero; at least one.
	Count   Range `json:"count,omitzero"`
	PerHero int   `json:"per_hero,omitempty"`
	// Open lets the GM set another number of foes, or another TN, and AnyRank another
	// rank of samurai.
	Open    bool `json:"open,omitempty"`
	AnyRank bool `json:"any_rank,omitempty"`
	// With Bows everyone shoots, and a garrison adds Cover to its Armor TN.
	Bows  bool `json:"bows,omitempty"`
	Cover int  `json:"cover,omitempty"`
	// Kill means that driving the foes off is not enough.
	Kill bool `json:"kill,omitempty"`
	// Ally makes success hang on an ally's life, which a won fight saves unless
	// the GM says otherwise.
	Ally bool `json:"ally,omitempty"`

	// A roll with no Skill is a trait roll.
	Skill hero.Skill `json:"skill,omitempty"`
	Trait hero.Trait `json:"trait,omitempty"`
	TN    int        `json:"tn,omitempty"`
	// AtCommander raises TN to the enemy commander's Armor TN.
	AtCommander bool `json:"at_commander,omitempty"`
}

// MaxFoes is the most foes that a test brings.
const MaxFoes = 250

// Foes returns the fewest and most foes that so many heroes meet.
func (t *Test) Foes(heroes int) Range {
	bound := func(count int) int { return min(max(count+t.PerHero*heroes, 1), MaxFoes) }
	return Range{bound(t.Count.Low), bound(t.Count.High)}
}

// Ranks returns the lowest and highest rank of the samurai that a hero of that
// rank meets, or false if the test names no rank.
func (t *Test) Ranks(heroRank int) (Range, bool) {
	if !t.Relative {
		heroRank = 0
	}
	bound := func(rank int) int { return min(max(rank+heroRank, 1), 10) }
	return Range{bound(t.Rank.Low), bound(t.Rank.High)}, t.Relative || t.Rank != Range{}
}

// A Range of numbers, written "2-4", or as one number.
type Range struct{ Low, High int }

func (r Range) String() string {
	if r.Low == r.High {
		return strconv.Itoa(r.Low)
	}
	return fmt.Sprintf("%d-%d", r.Low, r.High)
}

// MarshalText implements [encoding.TextMarshaler].
func (r Range) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

var rangeText = regexp.MustCompile(`(?i)^\s*([+-]?\d{1,4})\s*(?:(?:-|–|to)\s*([+-]?\d{1,4})\s*)?$`)

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *Range) UnmarshalText(text []byte) error {
	parts := rangeText.FindStringSubmatch(string(text))
	if parts == nil {
		return fmt.Errorf("%.40q is not a number or a range such as 2-4", text)
	}
	r.Low, _ = strconv.Atoi(parts[1])
	r.High = r.Low
	if parts[2] != "" {
		r.High, _ = strconv.Atoi(parts[2])
	}
	return nil
}
