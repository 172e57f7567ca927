package scenario_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Every mistake comes at once, each with its place.
func ExampleScenario_Filled() {
	ayame := scenario.Hero{Character: hero.Character{Name: "Ayame", Rank: 12}}
	s := scenario.Scenario{Rules: scenario.Fourth, Armies: []scenario.Army{
		{Name: "Crab", Troops: 600, Heroes: []scenario.Hero{ayame}},
		{Name: "Horde"},
	}}
	_, err := s.Filled()
	fmt.Println(err)

	s.Armies[0].Heroes[0].Rank, s.Armies[1].Troops = 2, 2000
	s, _ = s.Filled()
	fmt.Println(s.Options.Turns, "turns")
	// Output:
	// armies[0].heroes[0].rank: rank must be from 1 to 10, not 12
	// armies: the battle has no length; give both armies troops, or set options.turns
	// 3 turns
}

// One of four 5th edition players commands the army.
func ExampleFit() {
	fmt.Println(scenario.Fit(scenario.Party{Edition: hero.Fifth, Players: 4, Leading: 1}))
	// Output: hybrid-fifth
}
