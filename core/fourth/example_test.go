package fourth_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// What a bushi rolls, and how 23 Wounds leave her.
func Example() {
	ayame, _ := hero.Character{
		Name: "Ayame", Rings: map[hero.Ring]int{hero.Earth: 3, hero.Fire: 3},
		Skills: map[hero.Skill]int{hero.Kenjutsu: 4}, Armor: hero.Armor{Name: "light"},
	}.Sheet(hero.Fourth)
	fmt.Println("attack", fourth.Attack(ayame, &ayame.Weapon), "damage", fourth.Damage(ayame, &ayame.Weapon), "Armor TN", fourth.ArmorTN(ayame))
	level := fourth.WoundLevel(ayame, 23)
	fmt.Printf("%v: +%d TN\n", level, level.Penalty())
	// Output:
	// attack 7k3 damage 5k2 Armor TN 20
	// grazed: +5 TN
}

// A master duelist is challenged by someone who should have known better.
func ExampleArena_Fight() {
	master, _ := hero.Character{
		Name: "Kakita Ren", Rings: map[hero.Ring]int{hero.Air: 4, hero.Void: 4}, Skills: map[hero.Skill]int{hero.Iaijutsu: 5},
	}.Sheet(hero.Fourth)
	ronin, _ := hero.Foe{Character: hero.Character{Name: "ronin"}}.Sheet(hero.Fourth)
	duel := fight.Fight{Kind: fight.Duel, Heroes: []fight.Fighter{{Sheet: master}}, Foes: []fight.Fighter{{Sheet: ronin}}}

	arena := fourth.Arena{Blows: true}
	report := arena.Fight(dice.NewRoller(1), &duel, fight.Steady)
	fmt.Println(report.Blows[0].Attacker, "strikes first, and the", report.Winner, "win")
	// Output: Kakita Ren strikes first, and the heroes win
}

// A Crab meets a goblin. Each blow names the abilities that touched its numbers.
func ExampleArena_Fight_abilities() {
	book := ability.NewBook(hero.Fourth)
	hida, abilities, _ := book.Equip(&hero.Character{
		Name: "Hida Goro", School: "Hida Bushi", Rank: 2, Advantages: []string{"Large"},
		Rings: map[hero.Ring]int{hero.Earth: 3, hero.Fire: 3}, Skills: map[hero.Skill]int{hero.HeavyWeapons: 3},
		Weapon: hero.Weapon{Name: "tetsubo"},
	})
	goblin, nature, _ := book.EquipFoe(&hero.Foe{Character: hero.Character{Name: "goblin"}, Creature: hero.Creature{
		Attack: dice.Pool{Rolled: 4, Kept: 2}, Damage: dice.Pool{Rolled: 4, Kept: 2}, ArmorTN: 15, Reduction: 3, Wounds: 18,
	}})
	melee := fight.Fight{
		Heroes: []fight.Fighter{{Sheet: hida, Abilities: abilities, Initiative: 10}},
		Foes:   []fight.Fighter{{Sheet: goblin, Abilities: nature, Initiative: 20}},
	}

	arena := fourth.Arena{Blows: true}
	for _, blow := range arena.Fight(dice.NewRoller(3), &melee, fight.Steady).Blows {
		fmt.Println(blow.Attacker, "deals", blow.Harm)
		for _, credit := range blow.With {
			fmt.Printf("- %s: %v %v\n", credit.Name, credit.Stat, credit.Bonus)
		}
	}
	// Output:
	// goblin deals 25
	// - The Mountain Does Not Move: reduction +3
	// Hida Goro deals 20
	// - The Way of the Crab: damage +1k0
	// - Large: damage +1k0
	// - Heavy Weapons 3: pierce +2
}
