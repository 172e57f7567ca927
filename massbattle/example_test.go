package massbattle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// riverCrossing is a hybrid battle: Altani commands the army from her own squad,
// and Batu leads another under her. Whatever is left out takes its default.
func riverCrossing() scenario.Scenario {
	return scenario.Scenario{
		Name:  "The River Crossing",
		Rules: scenario.HybridFifth,
		Armies: []scenario.Army{{
			Name:      "Unicorn",
			Commander: scenario.Commander{Character: hero.Character{Name: "Altani"}},
			Heroes: []scenario.Hero{
				{Character: hero.Character{Name: "Altani", Skills: map[hero.Skill]int{hero.Command: 3, hero.Tactics: 2}}},
				{Character: hero.Character{Name: "Batu", Rings: map[hero.Ring]int{hero.Earth: 4}}},
			},
			Squads: []scenario.Squad{
				{Name: "The Tent", Kind: squad.Command, Leader: "Altani"},
				{Name: "Outriders", Kind: squad.Combat, Leader: "Batu", Under: "Altani"},
			},
		}, {
			Name:      "Lion",
			Commander: scenario.Commander{Character: hero.Character{Name: "Kenshin"}},
		}},
	}
}

// The autopilot fights a whole battle.
func Example() {
	battle, err := massbattle.New(riverCrossing(), 7)
	if err != nil {
		log.Fatal(err)
	}
	if err := battle.Play(context.Background(), autopilot.Steady); err != nil {
		log.Fatal(err)
	}
	result := battle.Result()
	fmt.Println(result.Name, "is over:", result.Over)
	for _, h := range result.Heroes {
		fmt.Println(h.Name, "fought for the", h.Army) // h also has their Fatigue, Glory and Honor
	}
	// Output:
	// The River Crossing is over: true
	// Altani fought for the Unicorn
	// Batu fought for the Unicorn
}

// A table with real dice answers one question at a time.
func ExampleBattle_Answer() {
	battle, err := massbattle.New(riverCrossing(), 7)
	if err != nil {
		log.Fatal(err)
	}
	for _, answer := range []question.Answer{
		question.Word("water"),
		question.Faces(dice.Success, dice.Success|dice.Strife), // the dice that Altani kept
		question.Word("earth"),
		question.Symbols(dice.Tally{Successes: 1}), // or only their symbols
		question.Word("yes"),
	} {
		q, _ := battle.Pending()
		fmt.Printf("%s: %v (%v)\n", battle.View().People[q.Actor].Name, q.Step, q.Shape)
		events, err := battle.Answer(answer)
		if err != nil {
			log.Fatal(err)
		}
		for _, e := range events {
			switch data := e.Data.(type) {
			case event.Checked:
				fmt.Printf("  successes %d, strife %d\n", data.Outcome.Successes, data.Outcome.Strife)
			case event.Ordered:
				fmt.Printf("  the %s move first\n", data.Order[0].Label)
			}
		}
	}
	// Output:
	// Altani: stance (choice)
	// Altani: command-initiative (check)
	//   successes 2, strife 1
	// Kenshin: stance (choice)
	// Kenshin: command-initiative (check)
	//   successes 1, strife 0
	// Altani: move-first (choice)
	//   the Unicorn move first
}

// The GM may step in at any question, and take it back.
func ExampleBattle_Adjust() {
	battle, err := massbattle.New(riverCrossing(), 7)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := battle.Adjust(gm.Adjustment{Kind: gm.Casualties, Who: "Lion", Amount: 12}); err != nil {
		log.Fatal(err)
	}
	fmt.Println("casualties:", battle.View().Armies[1].Casualties)

	if err := battle.Undo(); err != nil {
		log.Fatal(err)
	}
	fmt.Println("casualties:", battle.View().Armies[1].Casualties)

	_, err = battle.Adjust(gm.Adjustment{Kind: gm.Join, Who: "Batu"})
	fmt.Println(err)
	// Output:
	// casualties: 12
	// casualties: 0
	// the adjustment is refused: Batu is already in the battle
}
