package battletable

import "github.com/l5rbattle/l5rbattle/internal/enum"

// An Engagement is how near the fighting a hero stands.
type Engagement uint8

// The levels of engagement.
const (
	Undeclared Engagement = iota
	Reserves
	Disengaged
	Engaged
	HeavilyEngaged
)

var engagements = enum.New[Engagement]("engagement", "", "reserves|reserve", "disengaged", "engaged", "heavily-engaged")

// Reach returns the lowest and highest levels that a hero at e may declare next.
// The optional one-step rule leaves the first declaration free.
func (e Engagement) Reach(oneStep bool) (lowest, highest Engagement) {
	if !oneStep || e == Undeclared || e > HeavilyEngaged {
		return Reserves, HeavilyEngaged
	}
	return max(e-1, Reserves), min(e+1, HeavilyEngaged)
}
