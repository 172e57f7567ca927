package army_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

// Unicorn riders charge the rebels who hold a watchtower, with 2 bonus successes.
func Example() {
	chagatai, _ := hero.Character{
		Name: "Moto Chagatai", Skills: map[hero.Skill]int{hero.Command: 3, hero.Survival: 2},
	}.Sheet(hero.Fifth)
	riders := army.Leader{Sheet: chagatai, Cohort: army.Cavalry}
	charge := riders.Act(army.Assault, dice.Outcome{Passed: true, Bonus: 2})

	rebels := army.New(army.Peasants)
	casualties := army.Casualties(charge.Attrition, false, army.Outpost)
	rebels.Casualties += casualties
	rebels.Panic += charge.Panic
	fmt.Printf("%v: %d casualties and %d panic; routed: %t\n", riders.Cohort, rebels.Casualties, rebels.Panic, rebels.Routed())
	fmt.Printf("momentum to take the tower: %d of %d\n", army.CaptureAPosition.ForAttack(casualties, true), army.Outpost.Difficulty())
	// Output:
	// cavalry: 3 casualties and 2 panic; routed: false
	// momentum to take the tower: 3 of 6
}

// Which plan is the quickest against a famous but unwary commander?
func ExampleObjective_Difficulty() {
	enemy, _ := hero.Character{
		Name: "Matsu Gohei", Glory: new(65.0),
		Rings:  map[hero.Ring]int{hero.Fire: 4},
		Skills: map[hero.Skill]int{hero.Command: 3},
	}.Sheet(hero.Fifth)
	for _, plan := range []army.Objective{army.CutOffTheHead, army.DrawThemIn, army.GrindThemDown} {
		fmt.Println(plan, plan.Difficulty(enemy, &enemy.Start, enemy.Glory, army.OpenGround))
	}
	// Output:
	// cut-off-the-head 6
	// draw-them-in 2
	// grind-them-down 9
}

func ExampleFoes() {
	fmt.Println("a horde sends the", army.Foes(hero.Fifth)[army.Horde.String()].Name)
	fmt.Println("a duel may bring a", army.Foes(hero.Fourth)[army.RankKey(3)].Name)
	// Output:
	// a horde sends the goblin
	// a duel may bring a rank 3 samurai
}
