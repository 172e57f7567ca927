package engine_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func told[D event.Data](b table) (all []D) {
	for _, e := range b.Events(0) {
		if data, ok := e.Data.(D); ok {
			all = append(all, data)
		}
	}
	return all
}

func (b table) refuses(line, why string) {
	b.t.Helper()
	a, err := gm.Parse(line, b.View().Context())
	if err == nil {
		_, err = b.Adjust(a)
	}
	assert.ErrorContains(b.t, err, why, line)
}

func climb(g *engine.Game) {
	g.People[aya].Void = 0 // so that a forecast does not ask
	g.SetCount("total", g.Roll(engine.On(question.House, aya, "the cliff"), dice.Pool{Rolled: 3, Kept: 2}, 0, func(sum *engine.Sum) {
		sum.AddBonus("a rope", dice.Bonus{Rolled: 2})
	}))
}

func TestDiceGoIntoThePool(t *testing.T) {
	b := sit(t, scenario.Fourth, climb).say("!modifier Aya +1k1+3 a ledge")
	assert.Equal(t, "Aya: roll 6k3 (+2k0 a rope, +1k1 a ledge) for The cliff (then +3 a ledge).", b.prompt())
	assert.Contains(t, b.say("20").chronicle(), "rolls 6k3 (+2k0 a rope, +1k1 a ledge) for The cliff: 20, +3 a ledge = 23.")

	b.say("!modifier Aya +100k100", "!modifier Aya +100k100", "yes", "")
	assert.Equal(t, b.chronicle(), b.reopened(massbattle.WithRules(only(scenario.Fourth, climb))).chronicle())
}

func TestAForecastRollsAddedDice(t *testing.T) {
	simulator, sum := sit(t, scenario.Fourth, func(g *engine.Game) {
		g.Modify(engine.AnyRoll(aya), "a ledge", dice.Bonus{Kept: 2, Points: 3})
		climb(g)
	}).Simulator(autopilot.Steady), 0
	for run := range uint64(500) {
		end, err := simulator.Run(1, run)
		require.NoError(t, err)
		sum += end.Count("total")
	}
	assert.InDelta(t, dice.Pool{Rolled: 5, Kept: 4, Bonus: 3}.Odds().Mean(), float64(sum)/500, 1.5)
	assert.Zero(t, testing.AllocsPerRun(5, func() { _, _ = simulator.Run(1, 1) }))
}

func TestDiceGoOnAFirstAttack(t *testing.T) {
	b := sit(t, scenario.Fourth, func(g *engine.Game) { g.Bout(fight.Melee).AddFoes(g.Foes.Named("peasants"), 1).Fight("a raid", aya) })
	b.say("!modifier Aya +30k30", "")
	blows := told[event.Fought](b)[0].Report.Blows
	first := blows[slices.IndexFunc(blows, func(blow fight.Blow) bool { return blow.Attacker == "Aya" })]
	assert.Greater(t, first.Roll, 80, "the Ten Dice Rule gives as much")
	assert.Contains(t, b.chronicle(), "counting +30k30")
	assert.Empty(t, b.View().Modifiers)

	for text, bonus := range map[string]fight.Bonus{`3`: {Points: 3}, `"+2k0-1"`: {Rolled: 2, Points: -1}} {
		written, err := json.Marshal(fight.Blow{Bonus: bonus})
		require.NoError(t, err)
		assert.Contains(t, string(written), `"bonus":`+text)
		var read fight.Blow
		require.NoError(t, json.Unmarshal(written, &read))
		assert.Equal(t, bonus, read.Bonus)
	}
}

func TestAChecksAddedSuccessesHaveLabels(t *testing.T) {
	step := ford(2, engine.CheckTerms{})
	b := sit(t, scenario.Fifth, step).say("!modifier Aya +2 a guide", "!modifier Aya -1")
	b.refuses("modifier Aya +1k1", "in 5th edition a modifier is successes")
	assert.Contains(t, b.prompt(), "+2 from a guide, -1 from the GM")
	record := b.say("1").Record()
	assert.Contains(t, b.chronicle(), "+2 from a guide, -1 from the GM: 2 successes")

	record.Version, record.Stages = 1, record.Stages[:2]
	old, err := massbattle.Restore(record, massbattle.WithRules(only(scenario.Fifth, step)))
	require.NoError(t, err)
	assert.Contains(t, table{old, t}.chronicle(), "TN 2, +1 from the GM: 2 successes")
}

func TestTheGMRollsHarmAndHealingApartFromOtherDice(t *testing.T) {
	b := sit(t, scenario.Fourth, climb).say("!harm Ben 3k2", "!harm Ben 3k2", "!heal Ben 1k1-2")
	rolls := told[event.Rolled](b)
	require.Len(t, rolls, 3)
	assert.NotEqual(t, rolls[0].Dice, rolls[1].Dice)
	harm := rolls[0].Total + rolls[1].Total - max(rolls[2].Total, 0)
	assert.Equal(t, harm, b.View().People[ben].Harm)
	assert.Equal(t, 2, strings.Count(b.chronicle(), "The GM rolls 3k2 for Ben's harm: ["))

	require.NoError(t, b.Undo())
	assert.Equal(t, rolls, told[event.Rolled](b.say("!heal Ben 1k1-2")), "undo is no reroll")
	assert.Equal(t, told[event.Rolled](sit(t, scenario.Fourth, climb).say("")), told[event.Rolled](b.say(""))[3:])
	for range 2 { // in the same stage, and then in the next
		opened := b.reopened(massbattle.WithRules(only(scenario.Fourth, climb)))
		assert.Equal(t, b.say("!harm Ben 2k1", "").chronicle(), opened.say("!harm Ben 2k1", "").chronicle())
	}

	b.refuses("harm Ben 2k0", "needs dice to roll and keep")
	b.refuses("heal Ben -2k1", "needs dice to roll and keep")
	b.refuses("harm Ben 100k1+1000", "limited to 1000")
	b.refuses("harm Ben 101k2", "the dice rolled: must be")
	_, err := b.Adjust(gm.Adjustment{Kind: gm.Glory, Who: "Ben", Dice: dice.Bonus{Rolled: 1, Kept: 1}})
	assert.ErrorContains(t, err, "only modifier, harm and heal take dice")
}
