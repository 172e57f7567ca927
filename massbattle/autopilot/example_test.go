package autopilot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A pace rolls for everyone but the players, and a temperament advises them.
func Example() {
	battle, err := massbattle.New(scenario.Scenario{
		Rules: scenario.Fourth,
		Armies: []scenario.Army{
			{Name: "Crab", Troops: 500, Heroes: []scenario.Hero{{Character: hero.Character{Name: "Ayame"}, Engagement: battletable.Engaged}}},
			{Name: "The Horde", Troops: 500},
		},
	}, 7)
	if err != nil {
		log.Fatal(err)
	}
	q, _ := battle.Pending()
	advice, _ := battle.Suggest(autopilot.Cautious)
	fmt.Printf("%v: %s, by her standing order\n", q.Step, q.Options[q.Chosen(advice)].Word)
	if _, err := battle.Answer(advice); err != nil {
		log.Fatal(err)
	}

	// This rolls for both generals, and stops at Ayame's own roll.
	if err := battle.Play(context.Background(), autopilot.Players.Decider(autopilot.Steady)); err != nil {
		log.Fatal(err)
	}
	q, _ = battle.Pending()
	fmt.Println("next:", q.Step)
	// Output:
	// declare: engaged, by her standing order
	// next: table-roll
}
