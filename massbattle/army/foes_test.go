package army_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

// This is the only test that holds the foes' numbers.
func TestHouseFoes(t *testing.T) {
	for edition, want := range map[hero.Edition]map[string]string{
		hero.Fifth: { // rings, skill, damage/deadliness, endurance, resistance
			"peasants": "[2 2 2 2 2] 0 2/3 4 0 minion",
			"ronin":    "[2 2 2 2 2] 1 5/3 5 2 minion",
			"ashigaru": "[2 2 2 2 2] 1 5/3 6 3 minion",
			"samurai":  "[2 2 2 2 2] 2 4/5 6 3 minion",
			"horde":    "[2 2 2 2 2] 1 5/3 3 3 minion",
			"elite":    "[3 3 3 3 3] 2 4/5 8 4 minion",
			"champion": "[3 3 3 3 3] 3 4/5 12 4",
			"oni":      "[4 4 4 4 4] 4 6/8 24 5",
		},
		hero.Fourth: { // rank, rings, [weapon skill, Kyujutsu, Iaijutsu, Battle], attacks, gear, when it flees
			"peasants": "1 [2 2 2 2 2] [0 0 0 0] 1 bo none hurt",
			"ashigaru": "1 [2 2 2 2 2] [2 2 0 0] 1 yari ashigaru hurt",
			"ronin":    "1 [2 2 3 2 2] [2 2 1 1] 1 katana none crippled",
			"samurai":  "1 [2 2 3 2 2] [2 2 1 1] 1 katana light crippled",
			"elite":    "2 [3 2 3 2 2] [3 3 2 1] 1 katana light crippled",
			"rank-1":   "1 [2 2 3 2 2] [2 2 1 1] 1 katana light crippled",
			"rank-2":   "2 [3 2 3 2 2] [3 3 2 1] 1 katana light crippled",
			"rank-3":   "3 [3 3 3 3 3] [4 4 3 2] 1 katana light crippled",
			"rank-4":   "4 [3 3 4 3 3] [5 5 4 3] 2 katana light crippled",
			"rank-5":   "5 [4 4 4 3 4] [6 6 5 4] 2 katana light crippled",
			"rank-6":   "6 [4 4 4 3 4] [7 7 6 5] 2 katana light crippled",
			"rank-7":   "7 [4 4 4 3 4] [8 8 7 6] 2 katana light crippled",
			"rank-8":   "8 [4 4 4 3 4] [9 9 8 7] 2 katana light crippled",
			"rank-9":   "9 [4 4 4 3 4] [10 10 9 8] 2 katana light crippled",
			"rank-10":  "10 [4 4 4 3 4] [10 10 10 9] 2 katana light crippled",
			"horde":    "{4k2 4k2 15 3 18}", // attack, damage, TN, Reduction, Wounds
			"oni":      "{6k4 4k4 20 5 75}",
		},
	} {
		got := map[string]string{}
		for key, foe := range army.Foes(edition) {
			s, err := foe.Sheet(edition)
			require.NoError(t, err, key)
			got[key] = describe(s)
			if edition == hero.Fourth {
				assert.Equal(t, 10*s.Rank, s.Glory, "%s has a Glory rank equal to its rank", key)
			}
		}
		assert.Equal(t, want, got)
	}
}

func describe(s *hero.Sheet) string {
	rings, skill := s.Rings[hero.Air:], s.Skills[s.Weapon.Skill]
	switch {
	case s.Edition == hero.Fifth:
		return fmt.Sprintf("%v %d %d/%d %d %d%s", rings, skill, s.Weapon.Damage, s.Weapon.Deadliness,
			s.Endurance, s.Armor.Resistance, map[bool]string{true: " minion"}[s.Minion])
	case s.Creature.Wounds > 0:
		return fmt.Sprint(s.Creature)
	}
	skills := []int{skill, s.Skills[hero.Kyujutsu], s.Skills[hero.Iaijutsu], s.Skills[hero.Battle]}
	return fmt.Sprintf("%d %v %v %d %s %s %v", s.Rank, rings, skills, s.Attacks, s.Weapon.Name, s.Armor.Name, s.Flees)
}

func TestEveryCompositionAndRankHasItsFoe(t *testing.T) {
	fourth, fifth := army.Foes(hero.Fourth), army.Foes(hero.Fifth)
	for c := army.Samurai; c <= army.Elite; c++ {
		assert.Contains(t, fourth, c.String())
		assert.Contains(t, fifth, c.String())
	}
	for asked, want := range map[int]int{-1: 1, 0: 1, 1: 1, 7: 7, 10: 10, 11: 10} {
		assert.Equal(t, want, fourth[army.RankKey(asked)].Rank)
	}
}
