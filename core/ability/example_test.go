package ability_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// An ability of one's own. To play it, put it among a scenario's Abilities, and name it
// among someone's Techniques.
func Example() {
	surgeon := ability.Ability{Name: "Field Surgeon", Effect: ability.Effect{
		When: ability.TurnEnd, Limit: "2 a battle",
		Test: ability.Test{Skill: hero.Medicine, TN: "15"},
		Who:  ability.Ally, Heal: "2k1",
	}}
	fmt.Println(surgeon.Validate(hero.Fourth))
	fmt.Println(surgeon.Validate(hero.Fifth))
	// Output:
	// <nil>
	// heal: needs a number, not dice
}

// A school and a rank bring techniques, and a skill's rank its masteries. A name that the
// book lacks is kept as a reminder.
func ExampleBook_Equip() {
	_, abilities, err := ability.NewBook(hero.Fourth).Equip(&hero.Character{
		Name: "Hida Goro", School: "Hida Bushi", Rank: 2, Advantages: []string{"large", "Gentry"},
		Skills: map[hero.Skill]int{hero.HeavyWeapons: 3}, Weapon: hero.Weapon{Name: "tetsubo"},
	})
	if err != nil {
		panic(err)
	}
	for _, entry := range abilities.Entries() {
		fmt.Println(entry.Name, entry.Played)
	}
	// Output:
	// The Way of the Crab true
	// The Mountain Does Not Move true
	// Large true
	// Gentry false
	// Heavy Weapons 3 true
}
