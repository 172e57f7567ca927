package hero

import (
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// An Edition of the game.
type Edition uint8

// The editions.
const (
	Fourth Edition = iota
	Fifth
)

var editions = enum.New[Edition]("edition", "4th edition", "5th edition")

// A Ring is one of the five elements. In 5th edition it also names a stance.
type Ring uint8

// The rings.
const (
	NoRing Ring = iota
	Air
	Earth
	Fire
	Water
	Void
)

var rings = enum.New[Ring]("ring", "", "air", "earth", "fire", "water", "void")

// A Trait is one of the two halves of a 4th edition ring.
type Trait uint8

// The traits, in pairs by ring.
const (
	NoTrait Trait = iota
	Reflexes
	Awareness
	Stamina
	Willpower
	Agility
	Intelligence
	Strength
	Perception
)

var traits = enum.New[Trait]("trait", "", "reflexes", "awareness", "stamina", "willpower",
	"agility", "intelligence", "strength", "perception")

// Ring returns the ring that the trait belongs to.
func (t Trait) Ring() Ring { return Ring((t + 1) / 2) }

// A Role is a hero's place in a squad.
type Role uint8

// The roles: each leader, then those who follow them.
const (
	NoRole Role = iota
	Strategist
	Staff
	Gunso
	Heishi
	Shugenja
	Yojimbo
)

var roles = enum.New[Role]("role", "", "strategist", "staff", "gunso", "heishi", "shugenja", "yojimbo")

// Leads reports whether the role is a squad leader's.
func (r Role) Leads() bool { return r == Strategist || r == Gunso || r == Shugenja }

// A Clan is any clan's name. It matters for Honor.
type Clan string

// Is reports whether c names the given clan, so that "Crab Clan" is "crab".
func (c Clan) Is(name string) bool {
	clan := strings.TrimSpace(string(c))
	if len(clan) < len(name) || !strings.EqualFold(clan[:len(name)], name) {
		return false
	}
	return len(clan) == len(name) || enum.Same(clan[len(name):], "clan")
}

var (
	// honorClans are those whose name changes the Honor that a battle earns.
	honorClans = []string{"crab", "crane", "lion", "scorpion"}
	greatClans = slices.Concat(honorClans, []string{"dragon", "mantis", "phoenix", "spider", "unicorn"})
)

// Misspelled returns an error if c looks like a slip for a Great Clan. Any other
// name is a clan of its own.
func (c Clan) Misspelled() error {
	bare := strings.TrimSuffix(strings.TrimPrefix(enum.Fold(string(c)), "the"), "clan")
	for _, clan := range greatClans {
		overlooked := bare == clan && !c.Is(clan) && slices.Contains(honorClans, clan)
		if overlooked || enum.Mistyped(bare, clan) {
			return fmt.Errorf("unknown clan %q; did you mean %q?", string(c), clan)
		}
	}
	return nil
}
