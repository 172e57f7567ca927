package engine_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// ford has Aya make one check of two ring dice, and wins the battle if she passes.
func ford(tn int, terms engine.CheckTerms) func(*engine.Game) {
	return func(g *engine.Game) {
		if g.Check(engine.On(question.House, aya, "the ford"), hero.Earth, tn, terms).Passed {
			g.End(id.Players, event.HouseRule)
		} else {
			g.End(id.Opposition, event.HouseRule)
		}
	}
}

func (b table) chronicle() string { return strings.Join(narrate.Why(b.Events(0)), "\n") }

// reopened returns the battle once saved and opened.
func (b table) reopened(options ...massbattle.Option) table {
	text, err := json.Marshal(b.Record())
	require.NoError(b.t, err)
	var record massbattle.Record
	require.NoError(b.t, json.Unmarshal(text, &record))
	opened, err := massbattle.Restore(record, options...)
	require.NoError(b.t, err)
	require.Empty(b.t, opened.Misfits())
	return table{opened, b.t}
}

func TestARerollComesBeforeKeeping(t *testing.T) {
	step := ford(2, engine.CheckTerms{Rerolls: 2, Spoiled: 1})
	b := sit(t, scenario.Fifth, step)
	assert.Equal(t, "Aya: check for The ford, Earth 2 at TN 2, may reroll 1.", b.prompt())
	first := b.say("").prompt()
	assert.Equal(t, "Aya: keep up to 2 for TN 2, or first reroll up to 1, of 1:OT 2:S", first)
	assert.Equal(t, "reroll OT, then keep the best", narrate.Answer(b.View(), b.asked(), question.Answer{}))
	for line, want := range map[string]string{
		"reroll 1 2": "at most 1", "reroll 3": "only 2 dice", "reroll SO": "too few dice", "reroll x": `or "reroll" and up to 1`,
	} {
		_, err := b.asked().Parse(line)
		assert.ErrorContains(t, err, want)
	}

	second := b.say("reroll").prompt()
	assert.Equal(t, "Aya: keep up to 2 for TN 2, of 1:ST 2:S", second)
	_, err := b.asked().Parse("reroll 1")
	assert.ErrorContains(t, err, "no die may be rerolled")
	assert.Equal(t, second, b.reopened(massbattle.WithRules(only(scenario.Fifth, step))).prompt())
	inTwoSteps := b.say("").chronicle()
	assert.Contains(t, inTwoSteps, "may reroll 1: rerolls [OT], then [ST S] 2 successes")

	require.NoError(t, b.Undo())
	require.NoError(t, b.Undo())
	assert.Equal(t, inTwoSteps, b.say("").chronicle(), "the default rerolls and keeps")
	require.NoError(t, b.Undo())
	assert.Equal(t, first, b.prompt(), "and is undone as one")
	assert.NotContains(t, b.say("1").chronicle(), "rerolls")
}

func TestSteppingAndForecastingRerollAlike(t *testing.T) {
	const runs = 1000
	// A ring die fails half the time. Spoiled, one success of two is rolled again.
	for terms, want := range map[engine.CheckTerms]float64{{Rerolls: 2}: 1 - 1.0/16, {Spoiled: 1}: 0.25 + 0.5*0.5} {
		rules := massbattle.WithRules(only(scenario.Fifth, ford(1, terms)))
		simulator := sit(t, scenario.Fifth, ford(1, terms)).Simulator(massbattle.DeciderFunc(autopilot.Steady.Advise))
		wins := map[string]float64{}
		for seed := range uint64(runs) {
			b, err := massbattle.New(small(scenario.Fifth), seed, rules)
			require.NoError(t, err)
			for _, waiting := b.Pending(); waiting; _, waiting = b.Pending() {
				table{b, t}.say("")
			}
			end, err := simulator.Run(1, seed)
			require.NoError(t, err)
			wins["stepping"] += float64(1 - b.View().Winner)
			wins["forecasting"] += float64(1 - end.Winner)
		}
		for way, count := range wins {
			assert.InDelta(t, want, count/runs, 0.04, "%s %+v", way, terms)
		}
	}
}

func TestAForecastFromTheKeepPromptAllocatesNothing(t *testing.T) {
	simulator := sit(t, scenario.Fifth, ford(2, engine.CheckTerms{Rerolls: 2})).say("").Simulator(autopilot.Steady)
	assert.Zero(t, testing.AllocsPerRun(20, func() { _, _ = simulator.Run(1, 1) }))
}
