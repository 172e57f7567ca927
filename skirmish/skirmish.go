// Package skirmish counts the waves of foes that a squad meets in a battle, and
// the Advantage it earns against them, by the rules of "Making a Difference".
//
// [Wave] gives the size of one wave. A [Skirmish] follows a whole fight: call
// [Skirmish.Next] to bring on each round's foes, fight the round however you
// like, and give the result to [Skirmish.Finish].
package skirmish

import "github.com/l5rbattle/l5rbattle/internal/enum"

// MaxRounds ends even an open skirmish.
const MaxRounds = 50

// Wave returns how many foes arrive in a round, counted from 1. The first wave
// is twice the heroes, less those whom the heishi [Outflank]. Each later wave
// equals the heroes.
func Wave(round, heroes int, water ...int) int {
	heroes = max(heroes, 0)
	if round > 1 {
		return heroes
	}
	return Outflank(2*heroes, heroes, water...)
}

// Outflank returns how many of the foes reach a squad. Each heishi in Water stance
// keeps away as many as their Water ring, until the foes no longer outnumber the heroes.
func Outflank(foes, heroes int, water ...int) int {
	for _, ring := range water {
		foes -= min(max(ring, 0), max(foes-heroes, 0))
	}
	return foes
}

// A Length says how the most rounds that a skirmish can last are set. Length(1)
// to Length(4) fix them.
type Length uint8

// The lengths that are not fixed.
const (
	D4   Length = 0 // rolled when the skirmish starts
	Open Length = 5 // until the leader withdraws
)

var lengths = enum.New[Length]("skirmish length", "d4|1d4", "1", "2", "3", "4", "open")

// Rounds returns the most rounds that the skirmish can last. It calls roll only
// for [D4], which with none to call is 4.
func (l Length) Rounds(roll func() int) int {
	switch l {
	case D4:
		if roll == nil {
			return 4
		}
		return roll()
	case Open:
		return MaxRounds
	}
	return int(l)
}

// A Skirmish is one squad's fight against waves of foes.
type Skirmish struct {
	// Round is the round being fought, or the last one finished.
	Round int
	// Foes is how many are standing. They stay from round to round.
	Foes int
	// Advantage is what the squad has earned so far.
	Advantage int

	heroes, firstWave, rounds int
}

// New starts a skirmish of at most so many rounds. Heroes counts those able to
// fight, the leader included. Water is as for [Wave].
func New(heroes, rounds int, water ...int) Skirmish {
	return Skirmish{heroes: heroes, firstWave: Wave(1, heroes, water...), rounds: min(rounds, MaxRounds)}
}

// SetFirstWave has so many foes arrive in round 1, as the GM may rule.
func (s *Skirmish) SetFirstWave(foes int) { s.firstWave = max(foes, 0) }

// Next starts a round, and returns how many foes arrive. If large, one large foe
// such as an oni comes in place of the wave, and heishi cannot keep it away.
func (s *Skirmish) Next(large bool) int {
	s.Round++
	arriving := Wave(s.Round, s.heroes)
	if large {
		arriving = 1
	} else if s.Round == 1 {
		arriving = s.firstWave
	}
	s.Foes += arriving
	return arriving
}

// Finish ends the round, and returns the Advantage it earned: 1, unless a hero
// was newly Incapacitated.
func (s *Skirmish) Finish(foesDefeated int, heroFell bool) int {
	s.Foes -= min(max(foesDefeated, 0), s.Foes)
	if heroFell {
		return 0
	}
	s.Advantage++
	return 1
}

// Withdraw ends the skirmish, as its leader may after any round.
func (s *Skirmish) Withdraw() { s.rounds = s.Round }

// Over reports whether the last round has been fought.
func (s *Skirmish) Over() bool { return s.Round >= s.rounds }
