// Package id numbers a battle's people, squads and armies, with a type for each so that
// one cannot be taken for another. Each is an index into the battle's state, and never
// changes its meaning.
package id

// None stands for no person, squad or side.
const None = -1

// A Person is an index into a battle's People.
type Person int

// A Squad is an index into a battle's Squads.
type Squad int

// A Side is an index into a battle's Armies.
type Side int

// The sides.
const (
	Players    Side = iota
	Opposition      // the GM's army, whose plans are kept from the players
	Sides           // how many there are, to range over
)

// Enemy returns the other side.
func (s Side) Enemy() Side { return 1 - s }

// Sole returns the one side of which something is true, or None if it is true of both
// or neither.
func Sole(players, opposition bool) Side {
	switch {
	case players == opposition:
		return None
	case players:
		return Players
	}
	return Opposition
}
