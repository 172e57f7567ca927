package fourth

import (
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A Level is a step on the wound track.
type Level uint8

// The wound levels.
const (
	Healthy Level = iota
	Nicked
	Grazed
	Hurt
	Injured
	Crippled
	Down
	Out
	Dead
)

var levels = enum.New[Level]("wound level",
	"healthy", "nicked", "grazed", "hurt", "injured", "crippled", "down", "out", "dead")

// Penalty returns what the level adds to the TN of every skill, trait and ring
// roll. Someone Out cannot act; a roll forced on them takes Down's penalty.
func (l Level) Penalty() int { return penalties[min(l, Down)] }

var penalties = [...]int{0, 3, 5, 10, 15, 20, 40}

// Capacity returns the most Wounds that leave the character no worse than level.
func Capacity(s *hero.Sheet, level Level) int { return firstLevel(s) + int(level)*laterLevel(s) }

func firstLevel(s *hero.Sheet) int { return max(5*woundEarth(s)+s.WoundsEach+s.WoundsFirst, 0) }
func laterLevel(s *hero.Sheet) int { return max(s.WoundMultiplier*woundEarth(s)+s.WoundsEach, 1) }
func woundEarth(s *hero.Sheet) int { return max(s.Rings[hero.Earth]+s.WoundsEarth, 1) }

// Endurable returns the most Wounds with which the character still lives.
func Endurable(s *hero.Sheet) int {
	if s.Creature.Wounds > 0 {
		return s.Creature.Wounds - 1
	}
	return Capacity(s, Out)
}

// WoundLevel returns where so many Wounds put the character. A creature's steps to +5, +10, +15
// and +20 count as the levels with those penalties.
func WoundLevel(s *hero.Sheet, wounds int) Level {
	if s.Creature.Wounds > 0 {
		return creatureLevel(&s.Creature, wounds)
	}
	first, size := firstLevel(s), laterLevel(s)
	if wounds <= first {
		return Healthy
	}
	return Level((min(wounds-first, int(Dead)*size) + size - 1) / size)
}

func creatureLevel(c *hero.Creature, wounds int) (level Level) {
	if wounds >= c.Wounds {
		return Dead
	}
	for step, from := range &c.Levels {
		if from > 0 && wounds >= from {
			level = Grazed + Level(step)
		}
	}
	return level
}

// VoidEndures is what a Void point takes off the Wounds from any one source.
const VoidEndures = 10

// Endure returns the Wounds that are left once a Void point is spent on them.
func Endure(wounds int) int { return max(wounds-VoidEndures, 0) }

// Fallen reports whether a hero is Down or worse.
func Fallen(s *hero.Sheet, wounds int) bool { return Beaten(s, wounds, true) }

// Beaten reports whether a foe is dead or driven off.
func Beaten(s *hero.Sheet, wounds int, toTheDeath bool) bool {
	return wounds > woundLimit(s, toTheDeath)
}

// woundLimit returns the most Wounds with which a foe goes on fighting.
func woundLimit(s *hero.Sheet, toTheDeath bool) int {
	switch {
	case s.Creature.Wounds > 0:
		return s.Creature.Wounds - 1
	case toTheDeath || s.Flees == hero.Never:
		return Capacity(s, Crippled)
	case s.Flees == hero.WhenHurt:
		return Capacity(s, Grazed)
	}
	return Capacity(s, Injured)
}

// Suffer applies a fight's toll to a character.
func Suffer(c *hero.Condition, toll *fight.Toll) {
	c.Harm += toll.Harm
	c.Void -= toll.Void
}
