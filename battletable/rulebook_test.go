package battletable_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	bt "github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

func TestAll60Cells(t *testing.T) {
	// One character a column, left to right. D is a duel and H an opportunity.
	printed := []struct {
		low, high                 int
		wounds, glory, encounters string
	}{
		{1, 3, "123456", "001113", "----DH"},
		{4, 6, "113455", "001112", "----DH"},
		{7, 9, "102345", "001111", "---DHD"},
		{10, 12, "002344", "000011", "--DHHD"},
		{13, 15, "001234", "111111", "---D-H"},
		{16, 18, "001233", "111122", "-D-D-H"},
		{19, 21, "000123", "222222", "--H-HD"},
		{22, 24, "000123", "222233", "-H-H-D"},
		{25, 27, "000123", "223344", "--D-HH"},
		{28, 30, "000123", "334455", "--HDDH"},
	}
	// The printed header: the column in which each status's Reserves stands.
	header := map[bt.Status]int{bt.Winning: 0, bt.Even: 1, bt.Losing: 2}
	encounters := map[byte]bt.Encounter{'D': bt.Duel, 'H': bt.HeroicOpportunity}
	check := func(table bt.Table) {
		for _, row := range printed {
			for status, first := range header {
				for i, level := range []bt.Engagement{bt.Reserves, bt.Disengaged, bt.Engaged, bt.HeavilyEngaged} {
					c := first + i
					want := bt.Cell{WoundDice: int(row.wounds[c] - '0'), Glory: int(row.glory[c] - '0'), Encounter: encounters[row.encounters[c]]}
					assert.Equal(t, c+1, bt.Column(status, level))
					for total := row.low; total <= row.high; total++ {
						assert.Equal(t, want, table.Read(status, level, total), "%v, %v, %d", status, level, total)
					}
				}
			}
		}
	}
	all := ""
	for _, row := range printed {
		all += row.encounters
	}
	assert.Equal(t, []int{60, 14, 15}, []int{len(all), strings.Count(all, "D"), strings.Count(all, "H")})

	printed[0].low, printed[9].high = -10, 50 // totals past either end use the end row
	check(bt.Standard())
	printed[6].wounds = "001233"
	check(bt.CoreBook())
}

func TestAGeneralNeedsALeadOf5(t *testing.T) {
	for own, want := range map[int]bt.Status{15: bt.Losing, 16: bt.Even, 20: bt.Even, 24: bt.Even, 25: bt.Winning} {
		assert.Equal(t, want, bt.Contest(own, 20), own)
	}
}

func TestGeneralsRollBattleAndPerception(t *testing.T) {
	for battle, want := range map[int]dice.Pool{3: {Rolled: 7, Kept: 4}, 0: {Rolled: 4, Kept: 4, Mode: dice.Unskilled}} {
		general, err := hero.Character{
			Name: "Toturi", Traits: map[hero.Trait]int{hero.Perception: 4}, Skills: map[hero.Skill]int{hero.Battle: battle},
		}.Sheet(hero.Fourth)
		assert.NoError(t, err)
		assert.Equal(t, want, bt.GeneralsRoll(general))
		assert.Equal(t, 2+battle, bt.Bonus(general), "the table takes Water, which is 2, and not Perception")
	}
}

func TestOneTurnFor250TroopsOfTheSmallerArmy(t *testing.T) {
	for troops, want := range map[[2]int]int{{500, 500}: 2, {501, 9000}: 3, {9000, 250}: 1, {251, 251}: 2, {1, 1}: 1, {0, -5}: 1} {
		assert.Equal(t, want, bt.Turns(troops[0], troops[1]), troops)
	}
}

func TestOneStepEngagement(t *testing.T) {
	free := [2]bt.Engagement{bt.Reserves, bt.HeavilyEngaged}
	for from, want := range map[bt.Engagement][2]bt.Engagement{
		bt.Undeclared: free, 255: free,
		bt.Reserves:       {bt.Reserves, bt.Disengaged},
		bt.Disengaged:     {bt.Reserves, bt.Engaged},
		bt.Engaged:        {bt.Disengaged, bt.HeavilyEngaged},
		bt.HeavilyEngaged: {bt.Engaged, bt.HeavilyEngaged},
	} {
		var got [2]bt.Engagement
		got[0], got[1] = from.Reach(true)
		assert.Equal(t, want, got, from)
		got[0], got[1] = from.Reach(false)
		assert.Equal(t, free, got, from)
	}
}

func TestTheTableRollIsOneDieAndWoundDiceAreAllSummed(t *testing.T) {
	assert.Equal(t, dice.Pool{Rolled: 1, Kept: 1, Bonus: 6}, bt.Dice{FlatWounds: true}.Roll(6))
	assert.Equal(t, dice.Pool{Rolled: 1, Kept: 1, Bonus: 6, Mode: dice.Unskilled}, bt.Dice{FlatDie: true}.Roll(6))
	assert.Equal(t, dice.Pool{Rolled: 4, Kept: 4}, bt.Dice{FlatDie: true}.Wounds(4))
	assert.Equal(t, dice.Pool{Rolled: 4, Kept: 4, Mode: dice.Unskilled}, bt.Dice{FlatWounds: true}.Wounds(4))
}

// The last column with no bonus. Faces 1 to 9 fall three each on the first three
// rows: 6, 5 and 5 dice of Wounds, and 3, 2 and 1 Glory.
func TestRiskWorkedByHand(t *testing.T) {
	for d, want := range map[bt.Dice][]float64{
		// A flat 10 reads 4 dice, 1 Glory and a duel. A flat die averages 5.5.
		{FlatDie: true, FlatWounds: true}: {(.3*16 + .1*4) * 5.5, .3*6 + .1, .4, .6},
		// An exploding 10 reaches the later rows with chances .02, .03, .03, .011, .003,
		// .003 and .003. An exploding die averages 55/9.
		{}: {(.3*16 + .05*4 + .05*3) * 55 / 9, .3*6 + .05 + .041*2 + .003*(3+4+5), .3 + .02 + .011 + .003, .6 + .06 + .006},
	} {
		r := bt.Standard().Risk(bt.Losing, bt.HeavilyEngaged, 0, d)
		assert.InDeltaSlice(t, want, []float64{r.Wounds, r.Glory, r.Duel, r.Opportunity}, 1e-10)
	}
}
