package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func raid(g *engine.Game) {
	g.Bout(fight.Melee).AddFoes(g.Foes.Named("peasants"), 2).Fight("a raid", aya)
}

func TestAVillainIsSecretUntilTheFightIsOffered(t *testing.T) {
	rules := massbattle.WithRules(only(scenario.Fourth, raid))
	b := sit(t, scenario.Fourth, raid).say("!name Ichi", "won", "!villain commander of west", "!name Gor")
	public := narrate.Markdown(b.PublicResult(), event.Public(b.Events(0)))
	assert.Contains(t, public, "name Ichi")
	assert.NotContains(t, public, "villain")
	assert.NotContains(t, public, "Gor")
	assert.Contains(t, narrate.Status(b.View(), true), "First foe of the coming fight: Commander of West, named Gor.")
	assert.NotContains(t, strings.Join(narrate.Status(b.View(), false), ""), "Gor")

	simulator := b.say("yes").Simulator(autopilot.Steady)
	assert.Zero(t, testing.AllocsPerRun(5, func() { _, _ = simulator.Run(1, 1) }))
	assert.Contains(t, b.reopened(rules).prompt(), "Aya against Gor and peasant.")

	record := b.Record()
	record.Stages[2].Opening.Villain.Foe = "a dragon"
	_, err := massbattle.Restore(record, rules)
	assert.ErrorIs(t, err, massbattle.ErrDamaged)

	require.NoError(t, b.Undo())
	require.NoError(t, b.Undo())
	assert.Contains(t, b.say("yes").prompt(), "Aya against Commander of West and peasant.")
}

func TestWhoCannotBeAVillain(t *testing.T) {
	b := sit(t, scenario.Fourth, raid)
	b.refuses("villain dragon", `unknown person or foe "dragon"`)
	b.refuses("villain Ben", "not of the other army")
	b.say("won").refuses("villain Ben", "not of the other army")
	b.refuses("name", "needs a name")
	b.refuses("name ben", "already someone named")
	b.say("!join Cho, West", "!villain Ben", "yes").refuses("villain Ben", "not of the other army")
	assert.Contains(t, b.prompt(), "against peasant ×2", "Ben waits for Cho to fight")
	b.say("!leave Cho").refuses("villain Cho", "Cho cannot act")
	b.say("!end").refuses("villain oni", "the fighting has ended")
	assert.Zero(t, b.View().Villain)
}
