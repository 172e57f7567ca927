package forecast_test

import (
	"context"
	"fmt"
	"log"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// One turn between two ordinary generals.
var ford = scenario.Scenario{
	Rules:   scenario.Fourth,
	Options: scenario.Options{Turns: 1, SkipEncounters: true},
	Armies: []scenario.Army{
		{Name: "Crab", Heroes: []scenario.Hero{{Character: hero.Character{Name: "Ayame"}}}},
		{Name: "Lion"},
	},
}

func ExampleRun() {
	battle, err := massbattle.New(ford, 1)
	if err != nil {
		log.Fatal(err)
	}
	odds, err := forecast.Run(context.Background(), battle, forecast.Options{Runs: 50_000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("win %.1f, draw %.1f, loss %.1f, each ±%.3f\n", odds.Win, odds.Draw, odds.Loss, odds.WinMargin)
	// Output: win 0.2, draw 0.6, loss 0.2, each ±0.004
}

func ExampleCompare() {
	battle, err := massbattle.New(ford, 1)
	if err != nil {
		log.Fatal(err)
	}
	each, err := forecast.Compare(context.Background(), battle, forecast.Options{})
	if err != nil {
		log.Fatal(err)
	}
	choice, _ := battle.Pending()
	for i, odds := range each {
		fmt.Printf("%s: about %.0f Wounds\n", choice.Options[i].Word, odds.Heroes[0].MeanHarm)
	}
	// Output:
	// reserves: about 5 Wounds
	// disengaged: about 9 Wounds
	// engaged: about 13 Wounds
	// heavily-engaged: about 17 Wounds
}

func ExampleBalance() {
	found, err := forecast.Balance(context.Background(), ford, 0.75, forecast.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("set", found.Path, "to", found.Value)
	// Output: set armies[0].commander.modifier to 9
}
