package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func idle(name string) engine.Step { return engine.Step{Name: name, Play: func(*engine.Game) {}} }

func TestAnEditPutsAStepWhereItSaysAndLeavesCopiesAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := ruleset.For(rapid.SampledFrom(scenario.AllRules()).Draw(t, "rules"))
		names := original.Names()
		i := rapid.IntRange(0, len(names)-1).Draw(t, "step")
		before, after, replaced := original, original, original
		require.NoError(t, before.InsertBefore(names[i], idle("ours")))
		require.NoError(t, after.InsertAfter(names[i], idle("ours")))
		require.NoError(t, replaced.Replace(names[i], idle("ours")))
		assert.Equal(t, slices.Concat(names[:i], []string{"ours"}, names[i:]), before.Names())
		assert.Equal(t, slices.Concat(names[:i+1], []string{"ours"}, names[i+1:]), after.Names())
		assert.Equal(t, slices.Concat(names[:i], []string{"ours"}, names[i+1:]), replaced.Names())
		assert.Equal(t, names, original.Names())
	})
}

func TestAFaultyRuleSetIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*engine.RuleSet){
		"the rule set is fifth, and the scenario is for fourth": func(r *engine.RuleSet) { *r = ruleset.Fifth() },
		"has no Adjust":                    func(r *engine.RuleSet) { *r = engine.RuleSet{} },
		"step 2 of the rule set has no":    func(r *engine.RuleSet) { r.Turn[0].Name = " " },
		`the step "contest" has no Play`:   func(r *engine.RuleSet) { r.Turn[3].Play = nil },
		`has two steps named "Defilement"`: func(r *engine.RuleSet) { r.Aftermath = append(r.Aftermath, idle("Defilement")) },
	} {
		rules := ruleset.Fourth()
		spoil(&rules)
		_, err := massbattle.New(small(scenario.Fourth), 1, massbattle.WithRules(rules))
		assert.ErrorContains(t, err, want)
	}
}

func TestASaveOpensOnlyWithItsOwnSteps(t *testing.T) {
	rules := ruleset.Fourth()
	require.NoError(t, rules.Replace("harm", idle("weather")))
	house, err := massbattle.New(small(scenario.Fourth), 1, massbattle.WithRules(rules))
	require.NoError(t, err)
	plain, err := massbattle.New(small(scenario.Fourth), 1, massbattle.WithRules(ruleset.Fourth()), massbattle.Option{})
	require.NoError(t, err)

	_, err = massbattle.Restore(house.Clone().Record())
	assert.ErrorIs(t, err, massbattle.ErrOtherRules)
	assert.ErrorContains(t, err, `it has the house steps "+weather -harm", and is being opened with the standard steps`)
	_, err = massbattle.Restore(plain.Record(), massbattle.WithRules(rules))
	assert.ErrorIs(t, err, massbattle.ErrOtherRules)
	_, err = massbattle.Restore(plain.Record())
	assert.NoError(t, err)
}

func TestASaveSaysHowItsRulesDiffer(t *testing.T) {
	for want, change := range map[string]func(*engine.RuleSet){
		"~harm":       func(r *engine.RuleSet) { r.Turn[5] = idle("harm") },
		"~OnLeave":    func(r *engine.RuleSet) { r.OnLeave = nil },
		"~OnDeath":    func(r *engine.RuleSet) { r.OnDeath = func(*engine.Game, id.Person) {} },
		"~order":      func(r *engine.RuleSet) { r.Turn[1], r.Turn[2] = r.Turn[2], r.Turn[1] },
		"~defilement": func(r *engine.RuleSet) { r.Turn, r.Aftermath = append(r.Turn, r.Aftermath...), nil },
	} {
		rules := ruleset.Fourth()
		change(&rules)
		b, err := massbattle.New(small(scenario.Fourth), 1, massbattle.WithRules(rules))
		require.NoError(t, err)
		assert.Equal(t, []string{want}, b.Record().HouseSteps)
	}
}

func TestAStateThatWouldNotOpenAgainIsNotSaved(t *testing.T) {
	b := sit(t, scenario.Fourth, func(g *engine.Game) { g.People[aya].Influence-- }).say("yes")
	_, err := battlefile.Encode(b.Battle)
	assert.ErrorContains(t, err, "after turn 1 a step has left what no save can hold: influence")
}

func TestAStepThatPanicsLeavesTheBattleAsItWas(t *testing.T) {
	b := sit(t, scenario.Fourth, func(g *engine.Game) {
		if g.Turn == 2 {
			g.Bout(fight.Melee).AddFoes(g.Foes.Named("a dragon"), 1)
		}
	})
	before := b.Record()
	const message = "engine: there is no such foe; the scenario's Foes has their keys"
	assert.PanicsWithValue(t, message, func() { _, _ = b.Answer(question.Answer{}) })
	assert.PanicsWithValue(t, message, func() { _ = b.Play(t.Context(), autopilot.Steady) })
	assert.Equal(t, before, b.Record())
	assert.Equal(t, "GM: go on?", b.prompt())
}

func TestTheGMsWordCannotSetOffAQuestion(t *testing.T) {
	rules := ruleset.Fourth()
	rules.OnLeave = func(g *engine.Game, who id.Person) { g.Agree(engine.On(question.House, who, "really?"), true) }
	b, err := massbattle.New(small(scenario.Fourth), 1, massbattle.WithRules(rules))
	require.NoError(t, err)
	assert.PanicsWithValue(t, "engine: a rule set's Adjust, OnLeave and OnDeath cannot ask a question", func() {
		_, _ = b.Adjust(gm.Adjustment{Kind: gm.Leave, Who: "Aya"})
	})
}
