package ability_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

func damageOf(amount string) ability.Ability {
	return ability.Ability{Name: "Knack", Effect: ability.Effect{When: ability.OnDamage, Roll: ability.Amount(amount)}}
}

func TestAnAmountIsItsArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SliceOfN(rapid.IntRange(1, 9), 6, 6).Draw(t, "n")
		actor := enter(t, damageOf(fmt.Sprintf("%dk%d + %d x earth - bonus/%d + %d", n[0], n[1], n[2], n[3], n[4])))
		actor.Margin = n[5]
		require.Equal(t, dice.Bonus{Rolled: n[0], Kept: n[1], Points: n[2]*4 - n[5]/n[3] + n[4]}, actor.Sum(ability.Damage))
	})
}

func TestAnyAmountIsRefusedOrBounded(t *testing.T) {
	words := rapid.SampledFrom([]string{
		"1", "999", "rank", "bonus", "foe.harm", "+", "-", "x", "k", "/", "up", "(", ")", ", at least", ", at most", "é",
	})
	rapid.Check(t, func(t *rapid.T) {
		a := damageOf(strings.Join(rapid.SliceOfN(words, 1, 9).Draw(t, "words"), " "))
		if err := a.Validate(hero.Fourth); err != nil {
			require.ErrorContains(t, err, "roll: ")
			return
		}
		actor := enter(t, a)
		actor.Margin = rapid.IntRange(0, 1e6).Draw(t, "margin")
		sum := actor.Sum(ability.Damage)
		require.LessOrEqual(t, max(sum.Rolled, -sum.Rolled, sum.Kept, -sum.Kept), dice.MaxDice)
		require.LessOrEqual(t, max(sum.Points, -sum.Points), dice.MaxBonus)
	})
}

// However abilities set each other off, each is used at most once for each that came first.
func TestNoAbilitiesLoop(t *testing.T) {
	effects := rapid.SampledFrom([]string{
		"'when': 'struck', 'harm': '1'", "'when': 'success', 'harm': '1'",
		"'when': 'struck', 'harm': '1', 'test': {'ring': 'air', 'tn': '5'}",
		"'when': 'success', 'void': '1', 'resist': {'ring': 'air', 'tn': '25'}",
	})
	rapid.Check(t, func(t *rapid.T) {
		var own []ability.Ability
		for i, keys := range rapid.SliceOfN(effects, 1, 8).Draw(t, "effects") {
			own = append(own, knack(t, keys))
			own[i].Name += strings.Repeat("a", i)
		}
		r := newRoom()
		r.Fire(ability.Struck.Only()|ability.OnSuccess.Only(), enter(t, own...))
		require.True(t, r.Idle())
		require.LessOrEqual(t, r.changes, len(own)*(1+len(own)))
	})
}

func TestUsesAreReadBackAsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sheet, set, err := ability.NewBook(hero.Fourth).Equip(ayame("Luck 3"))
		require.NoError(t, err)
		var spent, read ability.Spent
		for use := range rapid.IntRange(0, 5).Draw(t, "uses") {
			require.Equal(t, use < 3, set.Charge(&spent, sheet, "Luck") == nil)
		}
		set.SetUses(&read, set.Uses(&spent))
		require.Equal(t, spent, read)
	})
}
