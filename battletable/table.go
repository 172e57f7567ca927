package battletable

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// An Encounter is what a cell sends a hero into.
type Encounter uint8

// The encounters.
const (
	NoEncounter Encounter = iota
	Duel
	HeroicOpportunity
)

var encounters = enum.New[Encounter]("encounter", "none", "duel", "opportunity")

// A Cell of the table. It is written "3w 1g duel": dice of Wounds, points of
// Glory, and the encounter if there is one.
type Cell struct {
	WoundDice, Glory int
	Encounter        Encounter
}

func (c Cell) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%dw %dg %v", c.WoundDice, c.Glory, c.Encounter), " none")
}

// MarshalText implements [encoding.TextMarshaler].
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

var cellText = regexp.MustCompile(`(?i)^\s*(\d{1,3})\s*w\s*(\d{1,3})\s*g\s*(.*?)\s*$`)

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Cell) UnmarshalText(text []byte) error {
	parts := cellText.FindStringSubmatch(string(text))
	if parts == nil {
		const advice = `write dice of Wounds, Glory and any encounter, as in "3w 1g duel"`
		return fmt.Errorf("%.40q is not a cell; %s", text, advice)
	}
	if err := c.Encounter.UnmarshalText([]byte(cmp.Or(parts[3], "none"))); err != nil {
		return err
	}
	c.WoundDice, _ = strconv.Atoi(parts[1])
	c.Glory, _ = strconv.Atoi(parts[2])
	return nil
}

// A Row holds the six cells for totals up to UpTo, above the row before it.
type Row struct {
	UpTo  int     `json:"up_to"`
	Cells [6]Cell `json:"cells"`
}

// A Table is rows in rising order. Totals past either end use the end row.
type Table []Row

// Standard returns the Battle Table.
func Standard() Table {
	const n, d, o = NoEncounter, Duel, HeroicOpportunity
	return Table{
		{3, [6]Cell{{1, 0, n}, {2, 0, n}, {3, 1, n}, {4, 1, n}, {5, 1, d}, {6, 3, o}}},
		{6, [6]Cell{{1, 0, n}, {1, 0, n}, {3, 1, n}, {4, 1, n}, {5, 1, d}, {5, 2, o}}},
		{9, [6]Cell{{1, 0, n}, {0, 0, n}, {2, 1, n}, {3, 1, d}, {4, 1, o}, {5, 1, d}}},
		{12, [6]Cell{{0, 0, n}, {0, 0, n}, {2, 0, d}, {3, 0, o}, {4, 1, o}, {4, 1, d}}},
		{15, [6]Cell{{0, 1, n}, {0, 1, n}, {1, 1, n}, {2, 1, d}, {3, 1, n}, {4, 1, o}}},
		{18, [6]Cell{{0, 1, n}, {0, 1, d}, {1, 1, n}, {2, 1, d}, {3, 2, n}, {3, 2, o}}},
		{21, [6]Cell{{0, 2, n}, {0, 2, n}, {0, 2, o}, {1, 2, n}, {2, 2, o}, {3, 2, d}}},
		{24, [6]Cell{{0, 2, n}, {0, 2, o}, {0, 2, n}, {1, 2, o}, {2, 3, n}, {3, 3, d}}},
		{27, [6]Cell{{0, 2, n}, {0, 2, n}, {0, 3, d}, {1, 3, n}, {2, 4, o}, {3, 4, o}}},
		{30, [6]Cell{{0, 3, n}, {0, 3, n}, {0, 4, o}, {1, 4, d}, {2, 5, d}, {3, 5, o}}},
	}
}

// CoreBook returns the table as two other transcriptions give it: row 19-21 has
// one more die of Wounds in its third, fourth and fifth columns.
func CoreBook() Table {
	table := Standard()
	for column := 2; column <= 4; column++ {
		table[6].Cells[column].WoundDice++
	}
	return table
}

// Validate lists every mistake in a house table.
func (t Table) Validate() error {
	var faults fault.List
	if len(t) == 0 || len(t) > 100 {
		faults.Add("", "a table has from 1 to 100 rows, not %d", len(t))
		return faults
	}
	for i, row := range t {
		at := fault.At("", i)
		faults.Range(at+".up_to", row.UpTo, 1, 1000)
		if i > 0 && row.UpTo <= t[i-1].UpTo {
			faults.Add(at+".up_to", "must be above the %d of the row before", t[i-1].UpTo)
		}
		for j, cell := range row.Cells {
			if uint(cell.WoundDice) > 10 || uint(cell.Glory) > 100 || !encounters.Valid(cell.Encounter) {
				faults.Add(fault.At(at+".cells", j), "a cell has at most 10 dice of Wounds and 100 Glory, not %q", cell)
			}
		}
	}
	return faults.Err()
}

// Column returns the column, from 1 to 6, for a hero and their own army's status.
func Column(status Status, level Engagement) int {
	shift := [...]int{Even: 1, Winning: 0, Losing: 2}[min(status, Losing)]
	return int(min(max(level, Reserves), HeavilyEngaged)) + shift
}

// Read returns the cell for a hero's total.
func (t Table) Read(status Status, level Engagement, total int) Cell {
	if len(t) == 0 {
		return Cell{}
	}
	return t[t.Row(total)].Cell(status, level)
}

// Cell returns the row's cell for a status and a level.
func (r *Row) Cell(status Status, level Engagement) Cell { return r.Cells[Column(status, level)-1] }

// Row returns the index of the row that a total falls in.
func (t Table) Row(total int) (row int) {
	total = max(total, 0)
	for i := range len(t) - 1 {
		row -= (t[i].UpTo - total) >> 63 // counts the rows below it, with no branch to guess wrong
	}
	return row
}

// Bonus returns what a hero adds to the table die: Water and Battle.
func Bonus(s *hero.Sheet) int { return s.Rings[hero.Water] + s.Skills[hero.Battle] }

// Dice are the table's optional rules for dice. By default all of them explode.
type Dice struct{ FlatDie, FlatWounds bool }

// Roll returns a hero's roll on the table.
func (d Dice) Roll(bonus int) dice.Pool { return pool(1, bonus, d.FlatDie) }

// Wounds returns the roll for so many dice of Wounds.
func (d Dice) Wounds(count int) dice.Pool { return pool(count, 0, d.FlatWounds) }

func pool(count, bonus int, flat bool) dice.Pool {
	p := dice.Pool{Rolled: count, Kept: count, Bonus: bonus}
	if flat {
		p.Mode = dice.Unskilled
	}
	return p
}

// Risk is what one roll on the table brings on average, before any encounter.
type Risk struct {
	Wounds float64 `json:"wounds"`
	Glory  float64 `json:"glory"`
	// The chance of each encounter.
	Duel        float64 `json:"duel"`
	Opportunity float64 `json:"opportunity"`
}

// Risk computes exactly what a hero with that bonus can expect.
func (t Table) Risk(status Status, level Engagement, bonus int, d Dice) Risk {
	var risk Risk
	roll, woundDie, reached := d.Roll(bonus).Odds(), d.Wounds(1).Odds().Mean(), 1.0
	for i, row := range t {
		chance := reached
		if i < len(t)-1 {
			reached = roll.AtLeast(row.UpTo + 1)
			chance -= reached
		}
		cell := row.Cells[Column(status, level)-1]
		risk.Wounds += chance * float64(cell.WoundDice) * woundDie
		risk.Glory += chance * float64(cell.Glory)
		switch cell.Encounter {
		case Duel:
			risk.Duel += chance
		case HeroicOpportunity:
			risk.Opportunity += chance
		}
	}
	return risk
}
