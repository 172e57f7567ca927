package fourth_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

type traits = map[hero.Trait]int

func TestWoundLevelsAreRunningTotals(t *testing.T) {
	for _, c := range []struct {
		earth, multiplier int
		upTo              [8]int
	}{
		{2, 2, [8]int{10, 14, 18, 22, 26, 30, 34, 38}},
		{3, 2, [8]int{15, 21, 27, 33, 39, 45, 51, 57}},
		{2, 5, [8]int{10, 20, 30, 40, 50, 60, 70, 80}},
	} {
		s := sheet(t, hero.Character{Rings: rings{hero.Earth: c.earth}})
		s.WoundMultiplier = c.multiplier
		for i, most := range c.upTo {
			level := fourth.Level(i)
			assert.Equal(t, most, fourth.Capacity(s, level))
			assert.Equal(t, level, fourth.WoundLevel(s, most))
			assert.Equal(t, level+1, fourth.WoundLevel(s, most+1))
			assert.Equal(t, level >= fourth.Down, fourth.Fallen(s, most), level)
			assert.Equal(t, level >= fourth.Crippled, fourth.Fallen(s, most+1), level)
		}
	}
}

func TestWoundPenalties(t *testing.T) {
	for name, want := range map[string]int{
		"healthy": 0, "nicked": 3, "grazed": 5, "hurt": 10, "injured": 15, "crippled": 20, "down": 40, "out": 40, "dead": 40,
	} {
		var level fourth.Level
		assert.NoError(t, level.UnmarshalText([]byte(name)))
		assert.Equal(t, want, level.Penalty(), name)
		text, err := level.MarshalText()
		assert.NoError(t, err)
		assert.Equal(t, name, string(text))
	}
}

func TestWhenFoesAreBeaten(t *testing.T) {
	// With Earth 2, Hurt starts at 19, Crippled at 27 and Down at 31.
	for flees, wounds := range map[hero.Flight]int{hero.WhenHurt: 19, hero.WhenCrippled: 27, hero.Never: 31} {
		s := fighter(t, hero.Foe{Flees: flees}).Sheet
		assert.Equal(t, []bool{false, true, false, true},
			[]bool{fourth.Beaten(s, wounds-1, false), fourth.Beaten(s, wounds, false), fourth.Beaten(s, 30, true), fourth.Beaten(s, 31, true)}, flees)
	}
	goblin := brute(t, 0, 0, 18).Sheet
	assert.Equal(t, []any{fourth.Healthy, false}, []any{fourth.WoundLevel(goblin, 17), fourth.Beaten(goblin, 17, false)})
	assert.Equal(t, []any{fourth.Dead, true}, []any{fourth.WoundLevel(goblin, 18), fourth.Beaten(goblin, 18, false)})
}

func TestPools(t *testing.T) {
	assert.Equal(t, dice.Pool{Rolled: 7, Kept: 3}, fourth.SkillRoll(3, 4))
	assert.Equal(t, dice.Pool{Rolled: 3, Kept: 3, Mode: dice.Unskilled}, fourth.SkillRoll(3, 0))
	assert.Equal(t, dice.Pool{Rolled: 3, Kept: 3}, fourth.TraitRoll(3), "a trait roll explodes")
	assert.Equal(t, dice.Pool{Rolled: 8, Kept: 4}, fourth.WithVoid(fourth.SkillRoll(3, 4)))
	assert.Equal(t, dice.Pool{Rolled: 6, Kept: 4}, fourth.Initiative(sheet(t, hero.Character{Rank: 2, Traits: traits{hero.Reflexes: 4}})))
}

func TestBowsAttackWithReflexesAndOtherWeaponsWithAgility(t *testing.T) {
	for weapon, want := range map[string]dice.Pool{
		"katana": {Rolled: 5, Kept: 3}, "yumi": {Rolled: 5, Kept: 4}, "yari": {Rolled: 3, Kept: 3, Mode: dice.Unskilled},
	} {
		s := sheet(t, hero.Character{
			Weapon: hero.Weapon{Name: weapon}, Traits: traits{hero.Agility: 3, hero.Reflexes: 4}, Skills: skills{hero.Kenjutsu: 2, hero.Kyujutsu: 1},
		})
		assert.Equal(t, want, fourth.Attack(s, &s.Weapon), weapon)
	}
}

func TestStrengthAddsToDamageAndABowCapsIt(t *testing.T) {
	for _, c := range []struct {
		weapon   string
		strength int
		want     string
	}{
		{"katana", 2, "5k2"}, {"katana", 3, "6k2"}, {"unarmed", 2, "2k1"},
		{"yumi", 2, "4k2"}, {"yumi", 3, "5k2"}, {"yumi", 5, "5k2"}, {"han-kyu", 4, "3k2"},
		{"ono", 2, "2k2"}, {"ono", 5, "5k4"}, // it cannot keep more than it rolls
		{"dai-tsuchi", 7, "10k3"}, // the Ten Dice Rule
	} {
		s := sheet(t, hero.Character{Weapon: hero.Weapon{Name: c.weapon}, Traits: traits{hero.Strength: c.strength}})
		damage := fourth.Damage(s, &s.Weapon)
		assert.Equal(t, c.want, damage.Reduced().String(), c)
		assert.Equal(t, dice.Plain, damage.Mode, "damage explodes even for the unskilled")
	}
}

func TestArmor(t *testing.T) {
	// Armor TN at Reflexes 3, Reduction, and then the hindrance to each roll below.
	for armor, want := range map[string][]int{
		"none": {20, 0, 0, 0, 0, 0, 0, 0}, "ashigaru": {23, 1, 0, 0, 0, 0, 0, 0},
		"light": {25, 3, 5, 5, 0, 0, 0, 0}, "heavy": {30, 5, 0, 5, 5, 5, 0, 0},
	} {
		s := sheet(t, hero.Character{Armor: hero.Armor{Name: armor}, Traits: traits{hero.Reflexes: 3}})
		assert.Equal(t, want, []int{
			fourth.ArmorTN(s), fourth.Reduction(s),
			fourth.Hindrance(s, hero.Strength, hero.Athletics), fourth.Hindrance(s, hero.Agility, hero.Stealth),
			fourth.Hindrance(s, hero.Agility, hero.Kenjutsu), fourth.Hindrance(s, hero.Reflexes, hero.Kyujutsu),
			fourth.Hindrance(s, hero.Agility, hero.NoSkill), fourth.Hindrance(s, hero.Perception, hero.Battle),
		}, armor)
	}
}

func TestACreatureUsesItsOwnNumbers(t *testing.T) {
	oni := hero.Creature{Attack: dice.Pool{Rolled: 6, Kept: 4}, Damage: dice.Pool{Rolled: 4, Kept: 4}, ArmorTN: 20, Reduction: 5, Wounds: 75}
	s := fighter(t, hero.Foe{Creature: oni}).Sheet
	assert.Equal(t, []any{oni.Attack, oni.Damage, 20, 5},
		[]any{fourth.Attack(s, &s.Weapon), fourth.Damage(s, &s.Weapon), fourth.ArmorTN(s), fourth.Reduction(s)})
}
