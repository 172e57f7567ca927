package dice

import (
	"fmt"
	"math/bits"
	"slices"
)

// A Result is a pool once rolled.
type Result struct {
	// Pool is the pool after the Ten Dice Rule.
	Pool  Pool
	Total int
	tray
}

type tray struct {
	values   [16]uint16 // only ten are used; sixteen spares a bounds check
	rerolled uint16
}

// A Die is one die of a result.
type Die struct {
	// Value counts its explosions: 27 is 10, 10 and 7.
	Value int  `json:"value"`
	Kept  bool `json:"kept,omitempty"`
	// Rerolled reports that it first showed 1, and an emphasis rolled it again.
	Rerolled bool `json:"rerolled,omitempty"`
}

// Dice returns each die, in the order rolled.
func (r Result) Dice() []Die {
	dice := make([]Die, r.Pool.Reduced().Rolled)
	for i := range dice {
		better := 0
		for j, value := range r.values[:len(dice)] {
			if value > r.values[i] || value == r.values[i] && j < i {
				better++
			}
		}
		dice[i] = Die{int(r.values[i]), better < r.Pool.Kept, r.rerolled>>i&1 == 1}
	}
	return dice
}

// Roll rolls a pool. It does not allocate.
func (r *Roller) Roll(p Pool) (result Result) {
	result.Pool = p.Reduced()
	result.Total = r.roll(result.Pool, &result.tray)
	return result
}

// Total is [Roller.Roll] for a caller who needs only the total.
func (r *Roller) Total(p Pool) int {
	if p.Rolled == p.Kept && uint(p.Rolled) <= tenDice && p.Mode == Plain {
		return p.Bonus + r.sum(p.Rolled)
	}
	var dice tray
	return r.roll(p.Reduced(), &dice)
}

// Keen is [Roller.Total] for dice that explode on a 9 as well as a 10.
func (r *Roller) Keen(p Pool) int {
	p = p.Reduced()
	var values [tenDice]int
	for i := range p.Rolled {
		face := r.Between(1, 10)
		if p.Mode == Emphasis && face == 1 {
			face = r.Between(1, 10)
		}
		values[i] = face
		for face >= 9 && p.Mode != Unskilled {
			face = r.Between(1, 10)
			values[i] += face
		}
	}
	slices.Sort(values[:p.Rolled])
	total := p.Bonus
	for _, value := range values[p.Rolled-p.Kept : p.Rolled] {
		total += value
	}
	return total
}

// sum gives what roll would for dice that are all kept, when it makes no difference
// which die an explosion belongs to.
func (r *Roller) sum(count int) (total int) {
	for draw := r.drawTens(); count > 0; count-- {
		if draw.left == 0 {
			draw = r.drawTens()
		}
		var digit uint64
		digit, draw = draw.next(10)
		total += int(digit) + 1
		count += int(digit+7) >> 4
	}
	return total
}

// roll throws the pool, then the tens again, and so on. The tens outrank every
// other die, so each throw adds its best faces to the total on its own.
func (r *Roller) roll(p Pool, dice *tray) int {
	total, kept, draw := p.Bonus, p.Kept, r.drawTens()
	var reached uint64
	var tens uint32
	for i := range p.Rolled {
		var digit uint64
		digit, draw = draw.next(10)
		if p.Mode == Emphasis && digit == 0 {
			digit = uint64(r.Between(0, 9))
			dice.rerolled |= 1 << (i & 15)
		}
		dice.values[i&15] = uint16(digit) + 1
		reached += reaches[digit&15]
		tens |= uint32(digit+7) >> 4 << (i & 15)
	}
	for {
		total += kept + int(capBytes(reached, kept)*eachByte>>56)
		kept = min(kept, bits.OnesCount32(tens))
		total += kept
		if tens == 0 || p.Mode == Unskilled {
			return total
		}
		live := tens
		reached = 0
		tens = 0
		for ; live != 0; live &= live - 1 {
			if draw.left == 0 {
				draw = r.drawTens()
			}
			var digit uint64
			digit, draw = draw.next(10)
			i := bits.TrailingZeros32(live) & 15
			dice.values[i] += uint16(digit) + 1
			reached += reaches[digit&15]
			tens |= uint32(digit+7) >> 4 << i
		}
	}
}

const eachByte = 0x01010101_01010101

// reaches has, for each face, a 1 in one byte for each of the values 2 to 9
// that it reaches. The best k dice sum to k, plus for each higher value the
// number of dice that reach it, up to k; so nothing needs sorting.
var reaches = [16]uint64{
	0, eachByte >> 56, eachByte >> 48, eachByte >> 40, eachByte >> 32,
	eachByte >> 24, eachByte >> 16, eachByte >> 8, eachByte, eachByte,
}

// capBytes lowers each of the eight bytes of counts to limit. All are below 128.
func capBytes(counts uint64, limit int) uint64 {
	const tops = eachByte << 7
	excess := (counts | tops) - uint64(limit)*eachByte
	over := excess & tops
	return counts - excess&(over-over>>7)
}

// Score totals dice rolled by hand: one value for each die of the reduced pool,
// with explosions added to their die (17 for a 10 and a 7).
func (p Pool) Score(values []int) (Result, error) {
	result := Result{Pool: p.Reduced()}
	if len(values) != 1 && result.Pool.Rolled == 1 {
		return Result{}, fmt.Errorf("%v is one die, and one value even if it explodes, such as 17", result.Pool)
	}
	if len(values) != result.Pool.Rolled {
		return Result{}, fmt.Errorf("%v rolls %d dice, not %d; an exploded die is one value, such as 17",
			result.Pool, result.Pool.Rolled, len(values))
	}
	for i, value := range values {
		switch {
		case value < 1 || value > MaxTotal/tenDice:
			return Result{}, fmt.Errorf("a die cannot show %d", value)
		case p.Mode == Unskilled && value > 10:
			return Result{}, fmt.Errorf("these dice do not explode, so none can show %d", value)
		case p.Mode != Unskilled && value%10 == 0:
			return Result{}, fmt.Errorf("a die at %d explodes: roll it again and give the sum, such as %d",
				value, value+7)
		}
		result.values[i] = uint16(value)
	}
	result.Total = result.Pool.Bonus
	for _, die := range result.Dice() {
		if die.Kept {
			result.Total += die.Value
		}
	}
	return result, nil
}

// Range returns the lowest and highest totals to accept from a person.
func (p Pool) Range() (lowest, highest int) {
	p = p.Reduced()
	if p.Mode == Unskilled || p.Kept == 0 {
		return p.Kept + p.Bonus, 10*p.Kept + p.Bonus
	}
	return p.Kept + p.Bonus, MaxTotal
}
