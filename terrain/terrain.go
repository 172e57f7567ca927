// Package terrain says what a battlefield does to the heroes on it, by the
// small-group rules of "Making a Difference".
//
// A [Field] holds any of the seven kinds of [Terrain], and any [Threat] of the
// GM's own. Ask it for the [Field.Toll] at the end of each turn, and for the
// [Field.TN] increase on each check.
package terrain

import (
	"errors"
	"fmt"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

const (
	// MoraleBonus is what an army gains when the ground favors it.
	MoraleBonus = 1
	// DefiledTN is the TN of the Fitness or Meditation check, made once after
	// the battle, that saves a hero from being Afflicted by Defiled ground.
	DefiledTN = 2
)

// A Kind of terrain.
type Kind uint8

// The seven kinds.
const (
	Dangerous     Kind = iota + 1 // 2 Fatigue a turn, whatever the armor
	Entangling                    // +1 TN on a gunso's Tactics
	Hallowed                      // 2 strife less a turn
	Imbalanced                    // +1 TN on a shugenja's Theology in one ring
	Defiled                       // a check after the battle
	Obscuring                     // +1 TN on a strategist's Command
	Disheartening                 // 2 strife a turn
)

var kinds = enum.New[Kind]("terrain", "",
	"dangerous", "entangling", "hallowed", "imbalanced", "defiled", "obscuring", "disheartening")

// A Terrain is written as its kind, followed by its ring if it has one:
// "imbalanced-fire". Imbalanced needs a ring. Defiled may have one, which fixes
// the ring of its check.
type Terrain struct {
	Kind Kind
	Ring hero.Ring
}

// Parse reads a terrain, in any letter case and spacing.
func Parse(text string) (Terrain, error) {
	var t Terrain
	word := enum.Fold(strings.NewReplacer("(", "", ")", "").Replace(text))
	for ring := hero.Air; ring <= hero.Void && t.Ring == hero.NoRing; ring++ {
		if rest, found := strings.CutSuffix(word, ring.String()); found && rest != "" {
			word = rest
			t.Ring = ring
		}
	}
	if err := kinds.Unmarshal(&t.Kind, []byte(strings.TrimSuffix(word, "terrain"))); err != nil {
		return Terrain{}, err
	}
	return t, t.Validate()
}

// Validate reports a terrain with no kind, or with a ring missing or to spare.
func (t Terrain) Validate() error {
	switch {
	case t.Kind == 0 || !kinds.Valid(t.Kind) || t.Ring > hero.Void:
		return errors.New("name a terrain, such as dangerous or imbalanced-fire")
	case t.Kind == Imbalanced && t.Ring == hero.NoRing:
		return errors.New("imbalanced terrain needs a ring, as in imbalanced-fire")
	case t.Kind != Imbalanced && t.Kind != Defiled && t.Ring != hero.NoRing:
		return fmt.Errorf("%v terrain has no ring; only imbalanced and defiled do", t.Kind)
	}
	return nil
}

// A Toll is what each hero takes at the end of a turn. Negative strife is strife
// removed. In 4th edition Fatigue is Wounds.
type Toll struct{ Fatigue, Strife int }

// Toll returns what the terrain does to each hero at the end of a turn.
func (t Terrain) Toll() Toll {
	switch t.Kind {
	case Dangerous:
		return Toll{Fatigue: 2}
	case Hallowed:
		return Toll{Strife: -2}
	case Disheartening:
		return Toll{Strife: 2}
	}
	return Toll{}
}

// TN returns what the terrain adds to the TN of a check. Initiative is exempt.
func (t Terrain) TN(role hero.Role, skill hero.Skill, ring hero.Ring) int {
	switch {
	case t.Kind == Entangling && role == hero.Gunso && skill == hero.Tactics,
		t.Kind == Imbalanced && role == hero.Shugenja && skill == hero.Theology && ring == t.Ring,
		t.Kind == Obscuring && role == hero.Strategist && skill == hero.Command:
		return 1
	}
	return 0
}

func (t Terrain) String() string {
	if t.Ring == hero.NoRing {
		return t.Kind.String()
	}
	return t.Kind.String() + "-" + t.Ring.String()
}

// MarshalText implements [encoding.TextMarshaler].
func (t Terrain) MarshalText() ([]byte, error) { return []byte(t.String()), t.Validate() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Terrain) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*t = parsed
	}
	return err
}
