package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/terrain"
)

const aya, ben id.Person = 0, 1

// small has rings of 2 and no skills for everyone: Endurance and Composure 8, or 10 Wounds
// before Nicked and 30 before Down.
func small(rules scenario.Rules) scenario.Scenario {
	east := scenario.Army{Name: "East"}
	for _, name := range []string{"Aya", "Ben"} {
		east.Heroes = append(east.Heroes, scenario.Hero{Character: hero.Character{Name: name}})
		if rules.Uses(scenario.Cohorts) {
			east.Leaders = append(east.Leaders, scenario.Leader{Character: hero.Character{Name: name}})
		}
	}
	return scenario.Scenario{Rules: rules, Options: scenario.Options{Turns: 3}, Armies: []scenario.Army{east, {Name: "West"}}}
}

// A table is a battle whose turn is one step, and then a question that holds it open.
type table struct {
	*massbattle.Battle
	t *testing.T
}

func only(rules scenario.Rules, play func(*engine.Game)) engine.RuleSet {
	set := ruleset.For(rules)
	set.Muster = nil
	set.Turn = []engine.Step{{Name: "ours", Play: play}, {Name: "wait", Play: func(g *engine.Game) {
		g.Agree(engine.On(question.House, question.GM, "go on?"), true)
	}}}
	return set
}

func sit(t *testing.T, rules scenario.Rules, play func(*engine.Game)) table {
	b, err := massbattle.New(small(rules), 1, massbattle.WithRules(only(rules, play)))
	require.NoError(t, err)
	return table{b, t}
}

func (b table) asked() *question.Question {
	q, _ := b.Pending()
	return q
}

func (b table) prompt() string { return narrate.Question(b.View(), b.asked()) }

// say answers with each line, or makes the adjustment after an exclamation mark.
func (b table) say(lines ...string) table {
	b.t.Helper()
	for _, line := range lines {
		if text, found := strings.CutPrefix(line, "!"); found {
			a, err := gm.Parse(text, b.View().Context())
			require.NoError(b.t, err, line)
			_, err = b.Adjust(a)
			require.NoError(b.t, err, line)
			continue
		}
		a, err := b.asked().Parse(line)
		require.NoError(b.t, err, line)
		_, err = b.Answer(a)
		require.NoError(b.t, err, line)
	}
	return b
}

func TestARollAddsItsPartsWoundsAndWaitingModifiers(t *testing.T) {
	b := sit(t, scenario.Fourth, func(g *engine.Game) {
		total := g.Roll(engine.On(question.House, aya, "the ford"), dice.Pool{Rolled: 3, Kept: 2}, 15, func(sum *engine.Sum) { sum.Add("a rope", 4) })
		g.SetCount("total", total)
	})
	assert.Equal(t, "Aya: roll 3k2 for The ford (then +4 a rope), TN 15.", b.prompt())
	b.say("!harm Aya 11", "!modifier Aya +2") // Nicked is -3
	assert.Equal(t, 4-3+2, b.asked().Bonus)
	v := b.say("12 void").View()
	assert.Equal(t, []int{15, 1, 0}, []int{v.Count("total"), v.People[aya].Void, len(v.Modifiers)})
}

func TestACheckIsMadeInEitherEdition(t *testing.T) {
	step := func(g *engine.Game) {
		checked := g.Check(engine.On(question.House, aya, "the ford"), hero.Fire, 2, engine.CheckTerms{})
		g.Note(id.None, fmt.Sprint(checked.Passed, checked.Shortfall, checked.Plus(1).Passed))
	}
	for rules, short := range map[scenario.Rules]string{scenario.Fifth: "1 2 1", scenario.Fourth: "14"} {
		b := sit(t, rules, step)
		assert.Equal(t, map[scenario.Rules]int{scenario.Fifth: 2, scenario.Fourth: 15}[rules], b.asked().TN+b.asked().Check.TN)
		events := b.say(short).Events(0)
		assert.Equal(t, event.Noted{Text: "false 1 true"}, events[len(events)-1].Data, rules)
		if rules == scenario.Fifth {
			assert.Equal(t, 1, b.View().People[aya].Strife, "an opportunity cancels one of the two")
		}
	}
}

func TestAChoiceIsListedAgainWhenTheGMStepsIn(t *testing.T) {
	b := sit(t, scenario.Fourth, func(g *engine.Game) {
		who := g.PickPerson(engine.On(question.House, question.GM, "who scouts?"), id.Players, func(_ id.Person, p *engine.Person) bool { return p.Hero })
		g.SetCount("scout", int(who))
	})
	assert.Equal(t, "GM: who scouts?", b.prompt())
	assert.Equal(t, []string{"Aya", "Ben", "Cho"}, b.say("!join Cho").asked().Words())
	assert.Equal(t, []string{"Ben", "Cho"}, b.say("!leave Aya").asked().Words())
	assert.Equal(t, int(ben), b.say("!leave Cho").View().Count("scout"), "the last is taken without asking")
}

func TestWithNothingToChooseNothingIsAsked(t *testing.T) {
	ask := engine.On(question.House, question.GM, "which?")
	v := sit(t, scenario.Fourth, func(g *engine.Game) {
		g.SetCount("sum", g.Choose(ask, nil)+g.Pick(ask, func(*engine.Menu) {}).Value+g.Number(ask, 7, 7, 7, 7))
	}).View()
	assert.Equal(t, id.None+id.None+7, v.Count("sum"))
}

func TestAnAttemptIsLeftWhenItsActorFalls(t *testing.T) {
	b := sit(t, scenario.Fifth, func(g *engine.Game) {
		g.Attempt(aya, func() {
			g.Secretly(true, func() { g.Agree(engine.On(question.House, aya, "swim?"), true) })
			g.SetCount("swam", 1)
		})
	})
	assert.True(t, b.say("!harm Ben 9", "!harm Aya 8").asked().Secret)
	assert.Equal(t, "GM: go on?", b.say("!harm Aya 1").prompt())
	assert.False(t, b.asked().Secret)
	assert.Zero(t, b.View().Count("swam"))
}

func TestAFallAndADeathReachTheRuleSet(t *testing.T) {
	rules := only(scenario.Fourth, func(g *engine.Game) {
		g.Bout(fight.Melee).AddFoes(g.Foes.Samurai(id.Opposition, 1), 2).Fight("an ambush", aya, ben)
	})
	rules.OnLeave = func(g *engine.Game, _ id.Person) { g.SetCount("left", g.Count("left")+1) }
	rules.OnDeath = func(g *engine.Game, _ id.Person) { g.SetCount("dead", g.Count("dead")+1) }
	b, err := massbattle.New(small(scenario.Fourth), 1, massbattle.WithRules(rules))
	require.NoError(t, err)
	counts := func(b table) []int { return []int{b.View().Count("left"), b.View().Count("dead")} }
	assert.Equal(t, []int{1, 0}, counts(table{b, t}.say("lost, Aya 31, Ben 30")))
	assert.Equal(t, []int{1, 1}, counts(table{b, t}.say("!harm Aya 50", "!harm Aya 1")))
	assert.Equal(t, []int{2, 1}, counts(table{b, t}.say("!leave Ben")))
}

func TestTotalsStopAtZeroAndTheEnemysMomentumIsSecret(t *testing.T) {
	b := sit(t, scenario.Fifth, func(g *engine.Game) {
		g.Tally(id.Players, event.Panic, 3, event.Named("rain"))
		g.Tally(id.Players, event.Panic, -5, event.Named("sun"))
		g.Tally(id.Opposition, event.Momentum, 2, event.Named("a spy"))
		g.SetCount("spies", 1)
	})
	var told []string
	for _, e := range b.Events(0) {
		if d, ok := e.Data.(event.Tallied); ok {
			told = append(told, fmt.Sprint(d.Change, d.Now, e.Secret))
		}
	}
	assert.Equal(t, []string{"3 3 false", "-3 0 false", "2 2 true"}, told)
	public := b.View().Public()
	assert.Equal(t, []int{0, 0}, []int{public.Armies[id.Opposition].Momentum, public.Count("spies")})
}

func TestEndSkipsTheRestOfTheTurn(t *testing.T) {
	result := sit(t, scenario.Fourth, func(g *engine.Game) {
		g.End(id.Opposition, event.HouseRule)
		g.End(id.Players, event.Time)
	}).Result()
	assert.Equal(t, []any{true, "West", event.HouseRule, 1}, []any{result.Over, *result.Winner, result.Reason, result.Turns})
}

func TestABattleWithNoEndingStopsAtTheTurnLimit(t *testing.T) {
	rules := ruleset.Fourth()
	rules.Turn = nil
	b, err := massbattle.New(small(scenario.Fourth), 1, massbattle.WithRules(rules))
	require.NoError(t, err)
	assert.Equal(t, []any{event.TurnLimit, 200}, []any{b.Result().Reason, b.Result().Turns})
}

func TestACounterIsSavedAndUndone(t *testing.T) {
	eat := func(g *engine.Game) { g.SetCount("rice", g.Count("rice")+10) }
	b := sit(t, scenario.Fourth, eat).say("yes", "yes")
	restored, err := massbattle.Restore(b.Record(), massbattle.WithRules(only(scenario.Fourth, eat)))
	require.NoError(t, err)
	assert.Equal(t, 30, restored.View().Count("rice"))
	require.NoError(t, restored.Undo())
	assert.Equal(t, 20, restored.View().Count("rice"))
}

func (b table) told() string { return strings.Join(narrate.Why(b.Events(0)), "\n") }

func TestAVerbKeepsWithinWhatTheBattleHas(t *testing.T) {
	b := sit(t, scenario.Fourth, func(g *engine.Game) {
		g.Suffer(aya, event.Named("a curse"), &engine.Harm{Void: 5})
		g.Tally(id.Players, event.Morale, 3, event.Named("a speech"))
		g.Gain(id.Players, id.None, 3, event.Named("a speech"))
		g.Bout(fight.Melee).Fight("nobody", aya)
		g.Number(engine.On(question.House, ben, "how many boats?"), 1, 3, 10, 20)
	}).say("")
	assert.Zero(t, b.View().People[aya].Void)
	assert.Contains(t, b.told(), "Aya spends 2 Void")
	assert.Contains(t, b.told(), `Ben, asked "how many boats?", chooses 3.`)
	assert.NotRegexp(t, "speech|fight", b.told())
}

func TestAdvantageIsMomentumAndALateGainStillCounts(t *testing.T) {
	b := sit(t, scenario.Fifth, func(g *engine.Game) {
		if g.Turn == 1 {
			g.Tally(id.Players, event.Advantage, 2, event.Named("a ruse"))
			g.Gain(id.Players, id.None, 5, event.Named("a raid"))
		}
	})
	assert.Equal(t, 2, b.View().Armies[id.Players].Momentum)
	assert.Equal(t, 7, b.say("yes").View().Armies[id.Players].Momentum)
}

func TestSecretNotesAndModifiersStaySecretThroughASave(t *testing.T) {
	betray := func(g *engine.Game) {
		g.Secretly(true, func() {
			g.Note(aya, "is marked by the traitor")
			g.Modify(engine.AnyRoll(aya), "the traitor", engine.Points(-1))
		})
	}
	b, err := massbattle.Restore(sit(t, scenario.Fifth, betray).say("!end").Record(), massbattle.WithRules(only(scenario.Fifth, betray)))
	require.NoError(t, err)
	assert.Equal(t, []string{"is marked by the traitor"}, b.Result().Heroes[aya].Notes)
	assert.NotContains(t, narrate.Markdown(b.PublicResult(), event.Public(b.Events(0))), "traitor")

	b, err = massbattle.Restore(sit(t, scenario.Fifth, betray).say("yes").Record(), massbattle.WithRules(only(scenario.Fifth, betray)))
	require.NoError(t, err)
	assert.Contains(t, fmt.Sprint(narrate.Status(b.View(), true)), "-2 (the traitor)")
	assert.NotContains(t, fmt.Sprint(narrate.Status(b.View(), false)), "traitor")
}

func TestAStepCanDoWhatTheGMCan(t *testing.T) {
	b := sit(t, scenario.Fifth, func(g *engine.Game) {
		g.Roll(engine.On(question.House, question.GM, "the weather"), dice.Pool{Rolled: 1, Kept: 1}, 0, nil)
		assert.NoError(t, g.Adjust(&gm.Adjustment{Kind: gm.Threat, Threat: &terrain.Threat{Name: "Sleet", TN: 1}}))
		assert.Error(t, g.Adjust(&gm.Adjustment{Kind: gm.Threat, Threat: &terrain.Threat{Name: "Sun", TN: -1}}))
		g.Try(engine.On(question.House, aya, "the ford"), 2)
		g.Bout(fight.Melee).AddFoes(g.Foes.RankAndFile(id.Opposition), 2).Fight("a raid", aya)
	}).say("7")
	assert.Contains(t, b.told(), "The GM rolls 1k1")
	assert.NotContains(t, b.told(), "Sun")
	assert.Equal(t, "Aya: which stance (The Ford)?", b.prompt())
	assert.Equal(t, "Aya: check for The ford, Earth 2 at TN 3 (+1 the battlefield).", b.say("earth").prompt())
	assert.Len(t, b.say("2").asked().Fight.Foes, 2)
}

func TestAModifierOnTheTableGoesToWhoeverReadsIt(t *testing.T) {
	s := small(scenario.HybridFourth)
	s.Armies[0].Squads = []scenario.Squad{{Name: "Pikes", Leader: "Aya", Followers: []string{"Ben"}}}
	b, err := massbattle.New(s, 1, massbattle.WithRules(only(scenario.HybridFourth, func(g *engine.Game) {
		for who := range g.Everyone() {
			g.Modify(engine.TableRoll(engine.Alone(who)), "an omen", engine.Points(1))
		}
	})))
	require.NoError(t, err)
	assert.Equal(t, []engine.Modifier{{For: engine.TableRoll(engine.Together(0)), Modifier: engine.Part("an omen", 2)}}, b.View().Modifiers)
}

func TestARecruitLeavesAStepsPointersGood(t *testing.T) {
	b := sit(t, scenario.Fourth, func(g *engine.Game) {
		p := &g.People[aya]
		for i := range 10 * (g.Turn - 1) {
			assert.NoError(t, g.Adjust(&gm.Adjustment{Kind: gm.Join, Hero: &hero.Character{Name: fmt.Sprint("Ronin ", i)}}))
		}
		p.Glory++
		if g.Turn == 2 {
			g.End(id.None, event.HouseRule)
		}
	})
	end, err := b.Simulator(autopilot.Steady).Run(1, 1)
	require.NoError(t, err)
	assert.Equal(t, []int{14, 2}, []int{len(end.People), end.People[aya].Glory})
}
