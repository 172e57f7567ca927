package hero_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/hero"
)

// One character, under both editions.
func ExampleCharacter_Sheet() {
	ayame := hero.Character{Name: "Ayame", Rings: map[hero.Ring]int{hero.Earth: 3, hero.Water: 3}, Weapon: hero.Weapon{Name: "yari"}}
	fourth, _ := ayame.Sheet(hero.Fourth)
	fmt.Println("Strength", fourth.Traits[hero.Strength], "yari", fourth.Weapon.Dice, "Honor", hero.Fourth.Written(fourth.Honor))
	fifth, _ := ayame.Sheet(hero.Fifth)
	fmt.Println("endurance", fifth.Endurance, "yari", fifth.Weapon.Damage, "Honor", hero.Fifth.Written(fifth.Honor))
	// Output:
	// Strength 3 yari 2k2 Honor 4.0
	// endurance 10 yari 5 Honor 40
}

// Every mistake is listed at once.
func ExampleCharacter_Filled() {
	_, err := hero.Character{Name: "Ayame", Rings: map[hero.Ring]int{hero.Fire: 12}, Weapon: hero.Weapon{Name: "nagitana"}}.Filled(hero.Fifth)
	fmt.Println(err)
	// Output:
	// rings.fire: must be from 1 to 10, not 12
	// weapon: unknown weapon "nagitana"; did you mean "naginata"?
}
