package rewards

import (
	"iter"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A Tenet of Bushidō.
type Tenet uint8

// The tenets that a battle tests.
const (
	Courage Tenet = iota
	Meiyo         // the tenet of Honor
)

var tenets = enum.New[Tenet]("tenet", "courage", "meiyo")

// A Size of gain or loss. Trivial is the core book's Trifling.
type Size uint8

// The sizes.
const (
	Trivial Size = iota
	Minor
	Major
	Massive
)

var sizes = enum.New[Size]("size", "trivial|trifling", "minor", "major", "massive")

// Honor is one gain or loss of Honor.
type Honor struct {
	Tenet Tenet `json:"tenet"`
	Size  Size  `json:"size"`
	Loss  bool  `json:"loss,omitempty"`
	// For is what earned it.
	For string `json:"for,omitempty"`
}

// Points returns the change to a hero who has so many points of Honor. A clan's
// paramount tenet doubles it, and its lesser tenet halves it, rounded up.
func (h Honor) Points(clan hero.Clan, honor int) int {
	size, rank := min(h.Size, Massive), max(honor, 0)/10
	points, sign := [...]int{1, 3, 6, 9}[size], 1
	if h.Loss {
		points = [...]int{1, rank, 2 * rank, 4 * rank}[size]
		sign = -1
	}
	paramount, lesser := "crab", "crane"
	if h.Tenet == Meiyo {
		paramount = "lion"
		lesser = "scorpion"
	}
	if clan.Is(paramount) {
		points *= 2
	} else if clan.Is(lesser) {
		points = (points + 1) / 2
	}
	return sign * points
}

// Spoils is what a leader did with the Glory pool.
type Spoils uint8

// What can become of the spoils.
const (
	NothingToShare Spoils = iota
	Shared                // even if the check failed
	Kept
)

var spoils = enum.New[Spoils]("spoils", "nothing-to-share", "shared", "kept")

// Conduct is what one hero did in a battle and after it.
type Conduct struct {
	Leader bool
	Spoils Spoils
	// Incapacitated holds even if the hero was healed since.
	Incapacitated bool
	// Severity is that of the worst critical taken, once resisted.
	Severity int
}

// Honors yields every gain and loss that the conduct earns.
func (c Conduct) Honors() iter.Seq[Honor] {
	return func(yield func(Honor) bool) {
		for _, award := range [...]struct {
			earned bool
			honor  Honor
		}{
			{true, Honor{Courage, Trivial, false, "taking the field"}},
			{c.Incapacitated || c.Severity >= 6, Honor{Courage, Minor, false, "suffering for the cause"}},
			{c.Leader && c.Spoils == Shared, Honor{Meiyo, Trivial, false, "sharing the Glory"}},
			{c.Leader && c.Spoils == Kept, Honor{Meiyo, Major, true, "keeping the Glory"}},
			{!c.Leader && c.Spoils == Kept, Honor{Meiyo, Trivial, false, "bearing the slight in silence"}},
		} {
			if award.earned && !yield(award.honor) {
				return
			}
		}
	}
}
