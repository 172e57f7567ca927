package engine_test

import (
	"fmt"
	"log"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Each hero may take Wounds to earn a bonus on the table.
func ExampleStep() {
	charge := engine.Step{Name: "charge", Play: func(g *engine.Game) {
		for who := range g.StandingHeroes() {
			g.Attempt(who, func() {
				if g.Agree(engine.On(question.House, who, "charge the pikes?"), false) {
					g.Suffer(who, event.Named("the pikes"), &engine.Harm{Amount: 5})
					g.Modify(engine.TableRoll(g.UnitOf(who)), "the charge", engine.Points(3))
				}
			})
		}
	}}
	rules := ruleset.Fourth()
	if err := rules.InsertBefore("declare", charge); err != nil {
		log.Fatal(err)
	}
	battle, err := massbattle.New(scenario.Scenario{Rules: scenario.Fourth, Armies: []scenario.Army{
		{Name: "Crab", Troops: 500, Heroes: []scenario.Hero{{Character: hero.Character{Name: "Ayame"}}}},
		{Name: "Crane", Troops: 750},
	}}, 7, massbattle.WithRules(rules))
	if err != nil {
		log.Fatal(err)
	}

	q, _ := battle.Pending()
	fmt.Println(narrate.Question(battle.View(), q))
	events, _ := battle.Answer(question.Word("yes"))
	for _, e := range events {
		fmt.Println(narrate.Event(e))
	}
	// Output:
	// Ayame: charge the pikes?
	// Ayame, asked "charge the pikes?", chooses yes.
	// Ayame takes 5 Wounds from the pikes. Wounds 5/30, Healthy.
	// Ayame has +3 on their next table roll (the charge).
}
