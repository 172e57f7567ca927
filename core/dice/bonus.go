package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Bonus is what is added to a roll: dice, points or both. Any part may be negative.
type Bonus struct{ Rolled, Kept, Points int }

// Plus returns the sum of two bonuses.
func (b Bonus) Plus(other Bonus) Bonus {
	return Bonus{b.Rolled + other.Rolled, b.Kept + other.Kept, b.Points + other.Points}
}

// HasDice reports whether it changes the dice that are rolled or kept.
func (b Bonus) HasDice() bool { return b.Rolled != 0 || b.Kept != 0 }

// Dice returns the bonus without its points.
func (b Bonus) Dice() Bonus { return Bonus{Rolled: b.Rolled, Kept: b.Kept} }

// With returns the pool with a bonus. No penalty takes its last die, and no bonus takes
// it past [MaxDice].
func (p Pool) With(b Bonus) Pool {
	p.Rolled = min(max(p.Rolled+b.Rolled, min(p.Rolled, 1)), MaxDice)
	p.Kept = min(max(p.Kept+b.Kept, min(p.Kept, 1)), MaxDice)
	p.Bonus += b.Points
	return p
}

// String spells it as "+3", "+2k0" or "-1k1+5".
func (b Bonus) String() string {
	text := ""
	if more := (Bonus{Rolled: max(b.Rolled, 0), Kept: max(b.Kept, 0)}); more.HasDice() {
		text += fmt.Sprintf("+%dk%d", more.Rolled, more.Kept)
	}
	if fewer := (Bonus{Rolled: max(-b.Rolled, 0), Kept: max(-b.Kept, 0)}); fewer.HasDice() {
		text += fmt.Sprintf("-%dk%d", fewer.Rolled, fewer.Kept)
	}
	if b.Points != 0 || text == "" {
		text += fmt.Sprintf("%+d", b.Points)
	}
	return text
}

// MarshalText implements [encoding.TextMarshaler].
func (b Bonus) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

var (
	bonusText = regexp.MustCompile(`^[+-]?\d{1,6}(k\d{1,6})?([+-]\d{1,6}(k\d{1,6})?){0,2}$`)
	bonusPart = regexp.MustCompile(`([+-]?)(\d+)(?:k(\d+))?`)
)

// UnmarshalText reads what [Bonus.String] writes. The first sign may be left off.
func (b *Bonus) UnmarshalText(text []byte) error {
	typed := strings.ToLower(strings.TrimSpace(string(text)))
	if !bonusText.MatchString(typed) {
		return fmt.Errorf("%.40q is not points or dice, such as +5, +2k0 or -1k1", text)
	}
	*b = Bonus{}
	for _, part := range bonusPart.FindAllStringSubmatch(typed, -1) {
		first, _ := strconv.Atoi(part[1] + part[2])
		if kept, err := strconv.Atoi(part[1] + part[3]); err == nil {
			*b = b.Plus(Bonus{Rolled: first, Kept: kept})
		} else {
			b.Points += first
		}
	}
	return nil
}

// Typical returns about the pool's average, far more quickly than [Pool.Odds] gives it exactly.
func (p Pool) Typical() float64 {
	p = p.Reduced()
	return 2.1*float64(p.Rolled+2*p.Kept) + float64(p.Bonus)
}
