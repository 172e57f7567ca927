package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// Limits on a pool.
const (
	MaxDice  = 100  // rolled or kept, before the Ten Dice Rule
	MaxBonus = 1000 // either way
	// MaxTotal bounds a total that a person gives.
	MaxTotal = 10_000

	tenDice = 10
)

// A Mode is how a pool's dice behave.
type Mode uint8

// The modes.
const (
	Plain     Mode = iota // a 10 is rolled again and added to the same die
	Emphasis              // as Plain, and a first face of 1 is rolled again, once
	Unskilled             // nothing is rolled again
)

var modes = enum.New[Mode]("kind of roll", "plain", "emphasis", "unskilled")

// A Pool is a Roll & Keep roll: so many d10, of which the highest are summed.
type Pool struct {
	Rolled, Kept, Bonus int
	Mode                Mode
}

var notation = regexp.MustCompile(`(?i)^(\d+)\s*k\s*(\d+)\s*(?:([+-])\s*(\d+))?\s*([a-z]+)?$`)

// Parse reads a pool such as "7k4", "5k2+3" or "6k3 emphasis".
func Parse(text string) (Pool, error) {
	parts := notation.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return Pool{}, fmt.Errorf("%.40q is not a roll; write dice rolled, k, dice kept, as in 7k4 or 5k2+3", text)
	}
	// A number too long to read comes back as the largest int, and is refused below.
	var p Pool
	p.Rolled, _ = strconv.Atoi(parts[1])
	p.Kept, _ = strconv.Atoi(parts[2])
	p.Bonus, _ = strconv.Atoi(parts[3] + parts[4])
	if parts[5] != "" {
		if err := p.Mode.UnmarshalText([]byte(parts[5])); err != nil {
			return Pool{}, err
		}
	}
	if err := p.Validate(); err != nil {
		return Pool{}, err
	}
	return p, nil
}

// Validate reports a pool that is past the limits or keeps nothing. It may roll
// nothing, as some weapons do until Strength is added.
func (p Pool) Validate() error {
	switch {
	case p.Rolled > MaxDice || p.Kept > MaxDice:
		return fmt.Errorf("a pool is limited to %dk%d", MaxDice, MaxDice)
	case p.Rolled < 0 || p.Kept < 1:
		return fmt.Errorf("%v keeps no dice; keep at least 1", p)
	case p.Bonus > MaxBonus || p.Bonus < -MaxBonus:
		return fmt.Errorf("a pool's bonus is limited to %d either way", MaxBonus)
	}
	_, err := p.Mode.MarshalText()
	return err
}

// Plus returns the pool with more dice: Plus(1, 1) is +1k1.
func (p Pool) Plus(rolled, kept int) Pool {
	p.Rolled += rolled
	p.Kept += kept
	return p
}

// Reduced returns the dice that are really rolled: it applies the Ten Dice
// Rule, and keeps no more than it rolls. Rolling and odds do this themselves.
func (p Pool) Reduced() Pool {
	if uint(p.Rolled) > tenDice || uint(p.Kept) > uint(p.Rolled) {
		return p.reduce()
	}
	return p
}

func (p Pool) reduce() Pool {
	p.Rolled = clamp(p.Rolled, MaxTotal)
	p.Kept = clamp(p.Kept, MaxTotal)
	if p.Rolled >= tenDice {
		extra := p.Rolled - tenDice
		traded := min(extra/2, max(tenDice-p.Kept, 0))
		p.Rolled = tenDice
		p.Kept += traded
		if p.Kept >= tenDice {
			p.Bonus += 2 * (extra - 2*traded + p.Kept - tenDice)
		}
	}
	p.Kept = min(p.Kept, p.Rolled)
	return p
}

// String returns the pool's notation, without its mode.
func (p Pool) String() string {
	text := strconv.Itoa(p.Rolled) + "k" + strconv.Itoa(p.Kept)
	if p.Bonus > 0 {
		text += "+"
	}
	if p.Bonus != 0 {
		text += strconv.Itoa(p.Bonus)
	}
	return text
}

// MarshalText writes the pool as [Parse] reads it.
func (p Pool) MarshalText() ([]byte, error) {
	if p.Mode == Plain {
		return []byte(p.String()), nil
	}
	return []byte(p.String() + " " + p.Mode.String()), nil
}

// UnmarshalText reads what [Parse] does, and "0k0" as the zero Pool.
func (p *Pool) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err != nil && string(text) != (Pool{}).String() {
		return err
	}
	*p = parsed
	return nil
}
