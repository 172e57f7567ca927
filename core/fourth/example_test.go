package fourth_test

import (
	"fmt"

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
