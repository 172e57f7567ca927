package narrate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

func statBlock(t *testing.T, edition hero.Edition, foe hero.Foe, kind fight.Kind) []string {
	sheet, set, err := ability.NewBook(edition).EquipFoe(&foe)
	require.NoError(t, err)
	return narrate.StatBlock(&fight.Fighter{Sheet: sheet, Condition: sheet.Start, Abilities: set}, &fight.Fight{Kind: kind})
}

func TestADuelistsStatBlock(t *testing.T) {
	assert.Equal(t, []string{
		"Daigo: Initiative 5k3, Armor TN 20, Reduction 0.",
		"  Katana attack 5k2, damage 6k2; flees at 27 Wounds.",
		"  Wounds 11:+3, 15:+5, 19:+10, 23:+15, 27:+20, 31:Down, 35:Out, 39:Dead.",
		"  Air 2 (Reflexes 3), Earth 2, Fire 2, Water 2, Void 2; 2 Void points.",
		"  Iaijutsu 5: Assessment 7k2, then in Center Focus 8k3+7 and Strike 9k4+2.",
		"  Slots: Fire 2 (4k2), Void 2.",
		"  Envious Flames (Fire 1 at TN 10: 2k2 Wounds).",
		"  Cruel; Kenjutsu 3 (counted); Iaijutsu 5 (counted).",
	}, statBlock(t, hero.Fourth, hero.Foe{Character: hero.Character{
		Name: "Daigo", Rank: 2, Traits: map[hero.Trait]int{hero.Reflexes: 3}, Skills: map[hero.Skill]int{hero.Kenjutsu: 3, hero.Iaijutsu: 5},
		Spells: []string{"envious flames"}, Disadvantages: []string{"Cruel"},
	}}, fight.Duel))
}

func TestACreaturesStatBlock(t *testing.T) {
	pool := dice.Pool{Rolled: 5, Kept: 4}
	lines := statBlock(t, hero.Fourth, hero.Foe{
		Character: hero.Character{Name: "ogre", Attacks: 2},
		Creature:  hero.Creature{Initiative: pool, Attack: pool, Damage: pool, ArmorTN: 25, Reduction: 10, Wounds: 80, Levels: [4]int{20, 40}, Fear: 3},
	}, fight.Duel)
	assert.Equal(t, []string{"Ogre: Initiative 5k4, Armor TN 25, Reduction 10.", "  Attack 5k4 ×2, damage 5k4; never flees.", "  Wounds 20:+5, 40:+10, 80:Dead."}, lines[:3])
	assert.Regexp(t, `^  Fear 3 \(.*Willpower at TN 20 .*roll -3k0`, lines[3])
}

func TestAFifthEditionStatBlock(t *testing.T) {
	assert.Equal(t, []string{
		"Thug (minion): Air 2, Earth 2, Fire 2, Water 2, Void 2.",
		"  Endurance 8, composure 8, focus 4, vigilance 2.",
		"  Club (Melee): damage 5, deadliness 2; resistance 2, supernatural 1.",
		"  Melee 1.",
		"  Ambusher (damage +2, if the foe is Dazed or Disoriented).",
	}, statBlock(t, hero.Fifth, hero.Foe{Minion: true, Character: hero.Character{
		Name: "thug", Skills: map[hero.Skill]int{hero.Melee: 1}, Techniques: []string{"Ambusher"},
		Weapon: hero.Weapon{Name: "club", Skill: hero.Melee, Damage: 5, Deadliness: 2}, Armor: hero.Armor{Name: "hide", Resistance: 2, Supernatural: 1},
	}}, fight.Melee))
}
