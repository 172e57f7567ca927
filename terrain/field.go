package terrain

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Threat is a danger of the GM's own making. It touches every hero.
type Threat struct {
	Name string `json:"name"`
	// Fatigue and Strife are taken at the end of each turn.
	Fatigue int `json:"fatigue,omitempty"`
	Strife  int `json:"strife,omitempty"`
	// TN is added to each check but initiative.
	TN int `json:"tn,omitempty"`
	// Spiritual marks harm to the spirit. It is only a label.
	Spiritual bool `json:"spiritual,omitempty"`
	// From and Until are its first and last turns; 0 sets no bound.
	From  int `json:"from,omitempty"`
	Until int `json:"until,omitempty"`
}

// Active reports whether the threat holds in a turn.
func (t *Threat) Active(turn int) bool { return turn >= t.From && (t.Until == 0 || turn <= t.Until) }

// Validate lists every mistake in the threat.
func (t *Threat) Validate() error {
	var faults fault.List
	faults.Name("name", t.Name)
	faults.Range("fatigue", t.Fatigue, 0, 100)
	faults.Range("strife", t.Strife, 0, 100)
	faults.Range("tn", t.TN, 0, 10)
	faults.Range("from", t.From, 0, 1000)
	if t.Until != 0 {
		faults.Range("until", t.Until, max(t.From, 1), 1000)
	}
	if t.Fatigue == 0 && t.Strife == 0 && t.TN == 0 {
		faults.Add("", "the threat %q needs fatigue, strife or tn", t.Name)
	}
	return faults.Err()
}

// A Field is everything about a battlefield that touches its heroes. Different
// terrains stack; one listed twice counts once.
type Field struct {
	Terrain []Terrain `json:"terrain,omitempty"`
	Threats []Threat  `json:"threats,omitempty"`
}

// Clone returns a copy with lists of its own, which are nil if they are empty.
func (f Field) Clone() Field {
	return Field{Terrain: append([]Terrain(nil), f.Terrain...), Threats: append([]Threat(nil), f.Threats...)}
}

// Toll returns what a hero takes at the end of a turn. One who has already
// suffered the terrain in a skirmish this turn takes only the threats.
func (f *Field) Toll(turn int, skirmishedInTerrain bool) Toll {
	var sum Toll
	for i, t := range f.Terrain {
		if toll := t.Toll(); !skirmishedInTerrain && f.first(i) {
			sum = Toll{sum.Fatigue + toll.Fatigue, sum.Strife + toll.Strife}
		}
	}
	for i := range f.Threats {
		if t := &f.Threats[i]; t.Active(turn) {
			sum = Toll{sum.Fatigue + t.Fatigue, sum.Strife + t.Strife}
		}
	}
	return sum
}

// TN returns what the field adds to the TN of a hero's check in a turn.
func (f *Field) TN(turn int, role hero.Role, skill hero.Skill, ring hero.Ring) int {
	sum := 0
	for i, t := range f.Terrain {
		if tn := t.TN(role, skill, ring); tn > 0 && f.first(i) {
			sum += tn
		}
	}
	for i := range f.Threats {
		if f.Threats[i].Active(turn) {
			sum += f.Threats[i].TN
		}
	}
	return sum
}

// Defiled returns the field's Defiled terrain, if it has any.
func (f *Field) Defiled() (Terrain, bool) {
	for _, t := range f.Terrain {
		if t.Kind == Defiled {
			return t, true
		}
	}
	return Terrain{}, false
}

func (f *Field) first(i int) bool { return !slices.Contains(f.Terrain[:i], f.Terrain[i]) }
