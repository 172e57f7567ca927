package squad_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// The end of a turn for a Combat squad. Its skirmish won 3 Advantage, and an
// enemy shugenja warded off 1. A comrade's shield spares each member 2 Fatigue.
func Example() {
	score := squad.Score{Gained: 3}
	score.Prevent(1)
	harm := squad.Mitigate(squad.Combat.RoleDamage(), squad.Harm{}, squad.Harm{Fatigue: 2})
	fmt.Printf("%d Advantage, for %d Fatigue and %d strife each\n", score.Net(), harm.Fatigue, harm.Strife)

	// The army had 4 already and needs 6. The enemy has 3, and needs 5.
	if army, won := squad.Winner([2]int{4 + score.Net(), 3}, [2]int{6, 5}, 0); won {
		fmt.Println("the objective goes to the", [2]string{"Crab", "horde"}[army])
	}
	// Output:
	// 2 Advantage, for 1 Fatigue and 2 strife each
	// the objective goes to the Crab
}

// A follower's stance picks what they do for the squad.
func ExamplePlaybook_Support() {
	book := squad.Standard()
	for _, role := range []hero.Role{hero.Heishi, hero.Yojimbo} {
		fmt.Printf("a %v in Water stance: %s\n", role, book.Support(role, hero.Water, hero.Fifth).Name)
	}
	// Output:
	// a heishi in Water stance: Flank
	// a yojimbo in Water stance: Relieve
}

// A playbook is data, so a table can add actions of its own.
func ExamplePlaybook() {
	storm := squad.Action{
		Name: "Call the Storm", Role: hero.Shugenja, Skill: hero.Theology, TN: 4,
		Effect: squad.Gain, Amount: 2, Plus: true,
	}
	book := squad.Standard()
	book.Leaders = append(book.Leaders, storm)
	if err := book.Validate(); err != nil {
		fmt.Println(err)
	}
	fmt.Println("with 3 bonus successes:", storm.Worth(3), "Advantage")
	// Output: with 3 bonus successes: 3 Advantage
}
