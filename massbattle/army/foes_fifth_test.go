package army_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

func TestFifthFoesAreAsPrinted(t *testing.T) {
	// Rings; endurance, composure, focus and vigilance; skill; weapon; physical and supernatural
	// resistance; Void points. A zombie's Void of 0 is 1, and a composure without end is 200.
	foes, book := army.Foes(hero.Fifth), ability.NewBook(hero.Fifth)
	for key, want := range map[string]string{
		"villager":           "minion [1 2 2 2 1] 4/4/3/2 0 2/3 0/0 0 []",
		"spearman":           "minion [1 3 2 2 1] 6/12/6/2 1 5/3 3/0 0 [Drilled]",
		"bandit":             "minion [2 2 2 2 1] 5/6/4/2 1 5/3 2/0 0 [Ambusher]",
		"goblin":             "minion [2 2 2 1 1] 3/4/3/2 1 5/3 3/0 0 [Tainted Swarming]",
		"zombie":             "minion [1 3 3 2 1] 4/200/3/2 0 3/5 2/0 0 [Tainted Otherworldly Clinging Rot]",
		"skeleton":           "minion [2 4 3 3 1] 7/200/3/2 1 4/5 3/0 0 [Tainted Otherworldly Restless Bones]",
		"experienced-bandit": "[2 3 3 3 1] 9/8/6/3 2 4/5 3/0 1 [Dirty Fighter]",
		"skilled-ronin":      "[3 3 2 2 2] 12/11/5/3 3 4/5 2/0 1 [Killing Edge]",
		"bushi":              "[2 3 3 3 2] 12/9/5/3 3 4/5 4/0 1 [Crescent Moon Style Bodyguard]",
		"shugenja":           "[3 3 3 3 3] 10/12/6/3 0 3/5 1/0 2 [Path to Inner Peace The Fires from Within]",
		"ogre":               "[1 4 3 2 1] 17/7/4/2 3 8/2 2/0 1 [Tainted Huge Brute]",
		"great-oni":          "[3 4 6 3 3] 24/12/8/2 4 6/8 5/5 2 [Tainted Otherworldly Huge Dreadful Hide]",
	} {
		s, err := foes[key].Sheet(hero.Fifth)
		require.NoError(t, err, key)
		assert.Equal(t, want, fmt.Sprintf("%s%v %d/%d/%d/%d %d %d/%d %d/%d %d %v", map[bool]string{true: "minion "}[s.Minion],
			s.Rings[hero.Air:], s.Endurance, s.Composure, s.Focus, s.Vigilance, s.Skills[s.Weapon.Skill],
			s.Weapon.Damage, s.Weapon.Deadliness, s.Armor.Resistance, s.Armor.Supernatural, s.Start.Void, foes[key].Techniques))
	}
	assert.Equal(t, 2, foes["shugenja"].Skills[hero.Theology])
	for key, foe := range foes {
		for _, name := range foe.Techniques {
			assert.NotNil(t, book.Find(name), "%s has %s", key, name)
		}
	}
}
