package ability

import (
	"encoding/json"
	"math/bits"

	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A Tag is something that can be true of someone.
type Tag uint8

// The tags.
const (
	// What they are.
	Mounted Tag = iota
	Minion
	Creature
	Tainted
	Otherworldly
	Undead
	Large
	Bladed // their weapon is a sword, knife, spear or polearm
	Jade   // their weapon is jade, crystal, obsidian or nemuranai, or their spell is Jade
	Commanding
	Leading   // a cohort
	Fortified // in a fortification

	// Conditions.
	Afraid
	Dazed
	Stunned
	Prone
	Fatigued
	Disoriented
	Bleeding
	Enraged
	Compromised
	Maimed // they are resisting a critical

	// 4th edition's stances.
	AttackStance
	FullAttack
	Defense
	Center

	// What they are doing.
	Spellcasting
	Favored // the spell is of their Affinity
	Assault
	Challenge
	Rally
	Reinforce
	Support

	// What is going on.
	InFight
	FirstRound
	Duel
	Siege
	Besieging
	Quickest  // they act first in the round
	Insight   // they won the Assessment
	VoidSpent // by someone else, this round

	// How a foe stands to them.
	Slower
	Attacker // the last to attack them, this round or the one before
	Fresh    // not yet attacked by them
)

var tagNames = enum.New[Tag]("tag",
	"mounted", "minion", "creature", "tainted", "otherworldly", "undead", "large", "bladed", "jade",
	"commander", "leader", "fortified",
	"afraid", "dazed", "stunned", "prone", "fatigued", "disoriented", "bleeding", "enraged", "compromised", "maimed",
	"attack", "full-attack", "defense|defence", "center|centre",
	"casting", "affinity", "assault", "challenge", "rally", "reinforce", "support",
	"fight", "first-round", "duel", "siege", "besieging", "quickest", "insight", "void-spent",
	"slower", "attacker", "fresh")

// Tags is a set of tags. In JSON it is a list of their words.
type Tags uint64

// Only returns the set that holds t alone.
func (t Tag) Only() Tags { return 1 << (t & 63) }

// If returns the set that holds t alone, or nothing unless it is true.
func (t Tag) If(holds bool) Tags {
	if holds {
		return t.Only()
	}
	return 0
}

// Has reports whether the set holds a tag.
func (s Tags) Has(t Tag) bool { return s&t.Only() != 0 }

// List returns the tags in the set.
func (s Tags) List() (list []Tag) {
	for ; s != 0; s &= s - 1 {
		list = append(list, Tag(bits.TrailingZeros64(uint64(s))))
	}
	return list
}

// MarshalJSON implements [json.Marshaler].
func (s Tags) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Tags) UnmarshalJSON(text []byte) error {
	var list []Tag
	err := json.Unmarshal(text, &list)
	*s = setOf[Tags](list)
	return err
}

func setOf[Set ~uint64, T ~uint8](list []T) (set Set) {
	for _, item := range list {
		set |= 1 << (item & 63)
	}
	return set
}
