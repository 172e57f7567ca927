package ruleset_test

import (
	"context"
	"fmt"
	"log"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// supplies is a house rule: from round 2 the players' commander must find food, or the
// army panics.
func supplies(g *engine.Game) {
	forage := engine.On(question.House, g.Armies[id.Players].Commander, "supplies").Using(hero.Command)
	if g.Turn >= 2 && !g.Try(forage, 4).Passed {
		g.Tally(id.Players, event.Panic, 20, event.Named("hunger"))
	}
}

// A step of your own is played, undone, saved and forecast like any other.
func Example() {
	rules, ctx := ruleset.HybridFifth(), context.Background()
	check(rules.InsertAfter("panic", engine.Step{Name: "supplies", Play: supplies}))
	setup := must(battlefile.ReadScenario(battlefile.Bundled(scenario.HybridFifth)))
	battle := must(massbattle.New(setup, 7, massbattle.WithRules(rules)))

	// Play up to the new check, and fail it with real dice.
	for q, _ := battle.Pending(); q.Step != question.House; q, _ = battle.Pending() {
		must(battle.Answer(must(battle.Suggest(autopilot.Steady))))
	}
	for _, e := range must(battle.Answer(question.Faces())) {
		if tallied, ok := e.Data.(event.Tallied); ok && tallied.Measure == event.Panic {
			fmt.Println(tallied.Change, "panic from", tallied.Cause)
		}
	}

	// Take that back, and save. The save opens only with the same steps.
	check(battle.Undo())
	fmt.Println(massbattle.Restore(battle.Record()))
	restored := must(massbattle.Restore(battle.Record(), massbattle.WithRules(rules)))
	q, _ := restored.Pending()
	fmt.Println(narrate.Question(restored.View(), q))

	odds := must(forecast.Run(ctx, restored, forecast.Options{Runs: 2000}))
	fmt.Println("the army may well collapse:", odds.Endings[event.Collapse] > 0.1)
	// Output:
	// 20 panic from hunger
	// <nil> the save was played under another rule set: it has the house steps "+supplies", and is being opened with the standard steps
	// Shinjo Altani: check for Supplies, Air 3 + Command 3 at TN 5 (+1 the battlefield).
	// the army may well collapse: true
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
