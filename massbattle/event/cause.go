package event

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

// A Cause is what brought a change about: a Source, a 5th edition Objective that has been
// won, or else something with a Name, such as an opportunity. In JSON it is its words.
type Cause struct {
	Source    Source
	Objective army.Objective
	Name      string
}

// A Source is a cause that comes up in every battle of its kind.
type Source uint8

// The sources.
const (
	NoSource    Source = iota
	TheTable           // a cell of the Battle Table
	Toil               // what each turn costs a hero in their role
	Battlefield        // terrain and threats
	TheGM              // an adjustment
	BattleGlory        // a share of a squad's pool
)

// Saves hold these words, so they must not change.
var sourceWords = []string{"", "the Battle Table", "the turn's toil", "the battlefield", "the GM", "Battle Glory"}

// From returns a source as a cause.
func From(source Source) Cause { return Cause{Source: source} }

// Named returns a cause that has only a name, which should read well after "from".
func Named(name string) Cause { return Cause{Name: name} }

// String returns the cause in words, or "" for none.
func (c Cause) String() string {
	switch {
	case c.Source != NoSource && int(c.Source) < len(sourceWords):
		return sourceWords[c.Source]
	case c.Objective != army.NoObjective:
		return c.Objective.String()
	}
	return c.Name
}

// MarshalText implements [encoding.TextMarshaler].
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Cause) UnmarshalText(text []byte) error {
	words := string(text)
	*c = Named(words)
	if i := slices.Index(sourceWords, words); i >= 0 {
		*c = From(Source(i))
	}
	for o := army.CaptureAPosition; o <= army.SeizeVictory; o++ {
		if words == o.String() {
			*c = Cause{Objective: o}
		}
	}
	return nil
}
