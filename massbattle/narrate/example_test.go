package narrate_test

import (
	"fmt"
	"log"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A frontend needs no rules: it prints the question, parses a line and prints the events.
func Example() {
	battle, err := massbattle.New(scenario.Scenario{
		Options: scenario.Options{Turns: 1},
		Armies: []scenario.Army{
			{Name: "Crab", Heroes: []scenario.Hero{{Character: hero.Character{Name: "Ayame"}}}},
			{Name: "Crane"},
		},
	}, 1)
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range []string{"engaged", "18", "9"} {
		q, _ := battle.Pending()
		fmt.Println(narrate.Question(battle.View(), q), ">", line)
		answer, err := q.Parse(line)
		if err != nil {
			log.Fatal(err)
		}
		events, err := battle.Answer(answer)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(" ", narrate.Event(events[len(events)-1]))
	}
	// Output:
	// Ayame: how close to the fighting this turn? > engaged
	//   Ayame is Engaged.
	// Commander of Crab: roll Battle 2k2 unexploding as general. > 18
	//   Commander of Crab rolls Battle 2k2 unexploding as general: 18.
	// Commander of Crane: roll Battle 2k2 unexploding as general. > 9
	//   Crab is Winning, 18 to 9.
}
