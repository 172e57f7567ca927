// Package rewards works out what a squad earns from a battle, by the rules of
// "Making a Difference".
//
// [Deeds] gives the Battle Glory pool, which belongs to the squad's last leader,
// and the Influence earned at court. [Share] divides the pool if the leader
// chooses to. [Conduct] gives each hero's Honor.
package rewards

import (
	"errors"
	"fmt"
)

// Deeds are what a squad and its army did.
type Deeds struct {
	// Advantage is all that the squad gained, and Prevented all that it denied
	// the enemy.
	Advantage int `json:"advantage"`
	Prevented int `json:"prevented"`
	// Goal and Victory are the army's.
	Goal    bool `json:"goal"`
	Victory bool `json:"victory"`
}

// Glory returns the Battle Glory pool: 2 a point gained or prevented, 4 for the
// Goal and 4 for victory.
func (d Deeds) Glory() int {
	pool := 2 * (d.Advantage + d.Prevented)
	if d.Goal {
		pool += 4
	}
	if d.Victory {
		pool += 4
	}
	return max(pool, 0)
}

// Influence returns what one member earns, if the battle is fought during a
// court sequence and the court is friendly. It cannot be shared.
func (d Deeds) Influence(leader bool) int {
	switch {
	case leader:
		return max(d.Advantage, 0)
	case d.Goal:
		return 2
	}
	return 0
}

// CanShare reports whether there is anything to share and anyone to share it
// with. If not, there is no check and no Honor either way.
func CanShare(pool, heroes int) bool { return pool > 0 && heroes > 1 }

// Shares are a pool once it is divided.
type Shares struct {
	// Pool is after bonus successes or shortfall.
	Pool      int `json:"pool"`
	Heroes    int `json:"heroes"`
	Each      int `json:"each"`
	Remainder int `json:"remainder"`
}

// Share divides a pool among the heroes, who include the leader. Successes are
// those of the leader's Performance or Courtesy check, whose TN is the number of
// heroes: each bonus success adds 1 to the pool, and each point of shortfall
// takes 2.
func Share(pool, heroes, successes int) Shares {
	heroes = max(heroes, 1)
	if margin := max(successes, 0) - heroes; CanShare(pool, heroes) {
		pool += margin + min(margin, 0)
	}
	pool = max(pool, 0)
	return Shares{pool, heroes, pool / heroes, pool % heroes}
}

// Of returns one hero's Glory when the remainder goes a point each to the first
// followers. The leader is hero 0.
func (s Shares) Of(hero int) int {
	if hero < 0 || hero >= s.Heroes {
		return 0
	} else if hero >= 1 && hero <= s.Remainder {
		return s.Each + 1
	}
	return s.Each
}

// ErrUneven is returned for a split that does not hand out the remainder.
var ErrUneven = errors.New("the split does not add up")

// Assign returns each hero's Glory when the leader splits the remainder as they
// please. Extra has each hero's part of it, the leader's first.
func (s Shares) Assign(extra ...int) ([]int, error) {
	if len(extra) != s.Heroes {
		return nil, fmt.Errorf("%w: it has %d parts for %d heroes", ErrUneven, len(extra), s.Heroes)
	}
	glory, given := make([]int, len(extra)), 0
	for i, points := range extra {
		if points < 0 || points > s.Remainder {
			return nil, fmt.Errorf("%w: a part of %d, from a remainder of %d", ErrUneven, points, s.Remainder)
		}
		glory[i] = s.Each + points
		given += points
	}
	if given != s.Remainder {
		return nil, fmt.Errorf("%w: it gives %d, but the remainder is %d", ErrUneven, given, s.Remainder)
	}
	return glory, nil
}
