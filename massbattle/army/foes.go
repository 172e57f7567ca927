package army

import (
	"strconv"

	"github.com/l5rbattle/l5rbattle/core/hero"
)

// Two keys of [Foes]. Each composition's name is another.
const (
	Champion = "champion" // whom a 5th edition squad challenges
	Oni      = "oni"      // the large foe
)

// RankKey returns the key in [Foes] of a 4th edition samurai of a rank, or of
// the nearest rank there is.
func RankKey(rank int) string { return ranked("rank", rank) }

// RankKey is the function of that name for an army's own warriors, who in a horde are the Lost.
func (c Composition) RankKey(rank int) string {
	if c == Horde {
		return ranked("lost", rank)
	}
	return RankKey(rank)
}

// ShugenjaKey is [RankKey] for a shugenja.
func ShugenjaKey(rank int) string { return ranked("shugenja", rank) }

func ranked(kind string, rank int) string { return kind + "-" + strconv.Itoa(min(max(rank, 1), 10)) }

// Foes returns the opponents of an edition. Those that the rules call on are our own: each
// composition's rank and file, the champion, the oni and those of each rank. The rest are for a
// scenario or the GM to send, and come from a single transcription of the core books.
func Foes(edition hero.Edition) map[string]hero.Foe {
	if edition == hero.Fourth {
		return fourthFoes()
	}
	return fifthFoes()
}

func rings(air, earth, fire, water, void int) map[hero.Ring]int {
	return map[hero.Ring]int{hero.Air: air, hero.Earth: earth, hero.Fire: fire, hero.Water: water, hero.Void: void}
}

func with(foe hero.Foe, abilities ...string) hero.Foe {
	foe.Techniques = abilities
	return foe
}
