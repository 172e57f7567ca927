package squad_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

func TestEachKindsRolesInitiativeAndDamage(t *testing.T) {
	for kind, want := range map[squad.Kind][]any{
		squad.Command: {hero.Strategist, hero.Staff, hero.Command, harm(2, 3)},
		squad.Combat:  {hero.Gunso, hero.Heishi, hero.Tactics, harm(3, 2)},
		squad.Ritual:  {hero.Shugenja, hero.Yojimbo, hero.Meditation, harm(3, 2)},
	} {
		assert.Equal(t, want, []any{kind.Role(true), kind.Role(false), kind.InitiativeSkill(), kind.RoleDamage()}, kind.String())
	}
}

func harm(fatigue, strife int) squad.Harm { return squad.Harm{Fatigue: fatigue, Strife: strife} }

func TestMitigationCoversRoleDamageAndThisTurnsSkirmishes(t *testing.T) {
	for name, c := range map[string]struct{ skirmishes, spared, want squad.Harm }{
		"nothing spared":        {harm(4, 1), harm(0, 0), harm(3, 2)},
		"part of the role's":    {harm(0, 0), harm(2, 1), harm(1, 1)},
		"none is banked":        {harm(0, 0), harm(9, 9), harm(0, 0)},
		"part of a skirmish's":  {harm(4, 2), harm(5, 3), harm(-2, -1)},
		"never an older harm's": {harm(4, 1), harm(20, 20), harm(-4, -1)},
	} {
		assert.Equal(t, c.want, squad.Mitigate(harm(3, 2), c.skirmishes, c.spared), name)
	}
}

func TestMoraleByNumbers(t *testing.T) {
	for troops, want := range map[int]int{300: 5, 299: 4, 200: 4, 101: 4, 100: 3, 0: 4} {
		assert.Equal(t, want, squad.Morale(4, troops, 200), "%d against 200", troops)
	}
	assert.Equal(t, 4, squad.Morale(4, 200, 0), "the enemy's numbers are unknown")
	assert.Equal(t, 1, squad.Morale(1, 10, 200), "no army starts broken")
	assert.Equal(t, 2, squad.MoraleLoss)
}

func TestOnlyWhatIsCancelledIsCreditedInActingOrder(t *testing.T) {
	score := squad.Score{Gained: 3}
	assert.Equal(t, 2, score.Prevent(2))
	assert.Equal(t, 1, score.Net())
	assert.Equal(t, []int{1, 0}, []int{score.Prevent(2), score.Prevent(2)})
	assert.Equal(t, squad.Score{Gained: 3, Cancelled: 3}, score)
}

func TestWhoWinsAnObjective(t *testing.T) {
	for name, c := range map[string]struct {
		advantage        [2]int // toward 6 and 4
		actedFirst, army int
		won              bool
	}{
		"both short":                      {[2]int{5, 3}, 1, 0, false},
		"meeting it is enough":            {[2]int{6, 3}, 1, 0, true},
		"for the enemy too":               {[2]int{5, 4}, 0, 1, true},
		"the first, whatever the surplus": {[2]int{6, 60}, 0, 0, true},
		"a tie, the first first":          {[2]int{7, 5}, 0, 0, true},
		"a tie, the second first":         {[2]int{7, 5}, 1, 1, true},
		"always one of the two":           {[2]int{7, 5}, 9, 1, true},
	} {
		army, won := squad.Winner(c.advantage, [2]int{6, 4}, c.actedFirst)
		assert.Equal(t, []any{c.army, c.won}, []any{army, won}, name)
	}
}

func TestPlusIsOneMoreForEveryTwoBonusSuccesses(t *testing.T) {
	plus, flat := squad.Action{Amount: 1, Plus: true}, squad.Action{Amount: 2}
	for bonus, want := range map[int]int{-4: 1, 0: 1, 1: 1, 2: 2, 3: 2, 4: 3} {
		assert.Equal(t, want, plus.Worth(bonus))
		assert.Equal(t, 2, flat.Worth(bonus))
	}
}

func TestFourthEditionStandIns(t *testing.T) {
	for total, want := range map[int]int{-7: 0, 4: 0, 9: 0, 10: 1, 14: 1, 15: 2, 31: 5} {
		assert.Equal(t, want, squad.FourthSuccesses(total), total)
	}
	assert.Equal(t, 15, squad.FourthTN(2))
	for fifth, fourth := range map[hero.Skill]hero.Skill{
		hero.Fitness: hero.Defense, hero.Performance: hero.Oratory, hero.Courtesy: hero.Courtier, hero.Meditation: hero.Meditation,
	} {
		assert.Equal(t, fourth, squad.FourthSkill(fifth))
	}
	assert.Equal(t, []int{5, 2}, []int{squad.WoundsPerFatigue, squad.PressOnTable})
}
