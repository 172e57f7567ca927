package army_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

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
			"peasants":   "1 [2 2 2 2 2] [0 0 0 0] 1 bo none hurt",
			"ashigaru":   "1 [2 2 2 2 2] [2 2 0 0] 1 yari ashigaru hurt",
			"ronin":      "1 [2 2 3 2 2] [2 2 1 1] 1 katana none crippled",
			"samurai":    "1 [2 2 3 2 2] [2 2 1 1] 1 katana light crippled",
			"elite":      "2 [3 2 3 2 2] [3 3 2 1] 1 katana light crippled",
			"rank-1":     "1 [2 2 3 2 2] [2 2 1 1] 1 katana light crippled",
			"rank-2":     "2 [3 2 3 2 2] [3 3 2 1] 1 katana light crippled",
			"rank-3":     "3 [3 3 3 3 3] [4 4 3 2] 1 katana light crippled",
			"rank-4":     "4 [3 3 4 3 3] [5 5 4 3] 2 katana light crippled",
			"rank-5":     "5 [4 4 4 3 4] [6 6 5 4] 2 katana light crippled",
			"rank-6":     "6 [4 4 4 3 4] [7 7 6 5] 2 katana light crippled",
			"rank-7":     "7 [4 4 4 3 4] [8 8 7 6] 2 katana light crippled",
			"rank-8":     "8 [4 4 4 3 4] [9 9 8 7] 2 katana light crippled",
			"rank-9":     "9 [4 4 4 3 4] [10 10 9 8] 2 katana light crippled",
			"rank-10":    "10 [4 4 4 3 4] [10 10 10 9] 2 katana light crippled",
			"lost-3":     "3 [3 3 3 3 3] [4 4 3 2] 1 katana light crippled",
			"shugenja-3": "3 [3 3 3 3 3] [1 0 0 0] 1 wakizashi none crippled",
			// initiative, attack, damage, TN, Reduction, Wounds, the steps to each penalty, Fear; attacks
			"horde":        "{4k2 4k2 4k2 15 3 18 [9 0 0 0] 0} 1",
			"oni":          "{4k3 6k4 4k4 20 5 75 [25 50 0 0] 2} 1",
			"goblin":       "{4k2 4k2 4k2 15 3 18 [9 0 0 0] 0} 2",
			"warmonger":    "{6k3 6k3 6k2 25 7 45 [15 30 0 0] 0} 2",
			"ogre":         "{4k3 5k4 8k2 25 10 80 [20 40 60 0] 2} 1",
			"troll":        "{5k3 6k3 6k3 20 5 90 [20 40 65 0] 0} 2",
			"zombie":       "{1k1 4k2 3k1 10 5 72 [0 0 0 0] 3} 1",
			"revenant":     "{3k3 5k3 5k2 15 5 72 [0 0 0 0] 3} 1",
			"tsuno":        "{5k4 7k3 6k3 30 8 77 [29 37 45 53] 2} 1", // a person's track, for Earth 4
			"ugulu-no-oni": "{3k1 7k4 9k3 10 24 124 [32 64 96 0] 3} 2",
			"kamu-no-oni":  "{3k3 7k4 6k3 25 5 150 [50 75 100 125] 4} 2",
		},
	} {
		got := map[string]string{}
		for key, foe := range army.Foes(edition) {
			s, err := foe.Sheet(edition)
			require.NoError(t, err, key)
			got[key] = describe(s)
			if edition == hero.Fourth && !strings.HasSuffix(key, "bandit") {
				assert.Equal(t, 10*s.Rank, s.Glory, "%s has a Glory rank equal to its rank", key)
			}
		}
		assert.Subset(t, got, want)
	}
}

func TestBanditsRollWhatTheirBlocksPrint(t *testing.T) {
	for key, want := range map[string]string{"bandit": "3k2 6k3 6k2 15", "veteran-bandit": "6k3 8k4 6k2 20"} {
		s, err := army.Foes(hero.Fourth)[key].Sheet(hero.Fourth)
		require.NoError(t, err)
		got := fmt.Sprint(fourth.Initiative(s), fourth.Attack(s, &s.Weapon), fourth.Damage(s, &s.Weapon), fourth.ArmorTN(s))
		assert.Equal(t, want, got, "before Kenjutsu 3's die")
	}
}

func describe(s *hero.Sheet) string {
	rings, skill := s.Rings[hero.Air:], s.Skills[s.Weapon.Skill]
	switch {
	case s.Edition == hero.Fifth:
		return fmt.Sprintf("%v %d %d/%d %d %d%s", rings, skill, s.Weapon.Damage, s.Weapon.Deadliness,
			s.Endurance, s.Armor.Resistance, map[bool]string{true: " minion"}[s.Minion])
	case s.Creature.Wounds > 0:
		return fmt.Sprint(s.Creature, s.Attacks)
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
