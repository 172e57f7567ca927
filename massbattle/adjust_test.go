package massbattle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/save"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

func TestEachAdjustmentHasItsEffect(t *testing.T) {
	type view = massbattle.View
	type list = []any
	const fourth, small, hybrid, fifth = scenario.Fourth, scenario.SmallGroup, scenario.HybridFifth, scenario.Fifth
	aya := func(v view) list { p := v.People[0]; return list{p.Harm, p.Fallen, p.Fell} }
	ending := func(v view) list { return list{v.Winner, v.Reason} }
	field := func(v view) list { return list{fmt.Sprint(v.Field.Terrain), len(v.Field.Threats)} }
	recruit := func(v view) list { p := v.People[5]; return list{p.Name, p.Army, p.Squad, p.Hero, p.Leader} }
	retreat := func(v view) list { p := v.People[0]; return list{p.Left, p.Glory, p.Honor, v.Armies[0].Panic} }
	for _, c := range []struct {
		rules scenario.Rules
		lines string
		see   func(view) list
		want  list
	}{
		// Rings of 2 give an Endurance of 8.
		{fifth, "harm Aya 8", aya, list{8, false, false}},
		{fifth, "harm Aya 9", aya, list{9, true, true}},
		{fifth, "harm Aya 9; heal Aya 50", aya, list{0, false, true}},
		{fifth, "strife Aya +5; strife Aya -2; strife Ben -2", func(v view) list { return list{v.People[0].Strife, v.People[1].Strife} }, list{3, 0}},
		{fourth, "void Aya -9; void Ben -1; void Ben +9", func(v view) list { return list{v.People[0].Void, v.People[1].Void} }, list{0, 2}},
		{small, "glory Aya +3; honor Aya -2; glory Pikes +4", func(v view) list { return list{v.People[0].Glory, v.People[0].Honor, v.Squads[1].Glory} }, list{3, -2, 4}},
		{small, "advantage East +1; advantage Pikes +2", func(v view) list { return list{v.Armies[0].Advantage, v.Squads[1].Advantage} }, list{3, 2}},
		{small, "morale East +2; morale West -50", func(v view) list { return list{v.Armies[0].Morale, v.Armies[1].Morale} }, list{11, 0}},
		{fifth, "casualties West +7; panic West +4", func(v view) list { return list{v.Armies[1].Casualties, v.Armies[1].Panic} }, list{7, 4}},
		{fourth, "join Dai, West", recruit, list{"Dai", 1, id.None, true, false}},
		{small, "join Dai", recruit, list{"Dai", 0, 0, true, false}},
		{hybrid, "join Dai, Pikes", recruit, list{"Dai", 0, 1, true, false}},
		{fifth, "join Dai", recruit, list{"Dai", 0, id.None, true, true}},
		{fourth, "leave Aya; leave Ben; join Ben", func(v view) list { return list{v.People[0].Left, v.People[1].Left} }, list{true, false}},
		{fifth, "retreat Aya", retreat, list{true, -10, -10, 10}},
		{hybrid, "retreat Aya", retreat, list{true, -10, -10, 0}}, // Ben can take the cohort over
		{hybrid, "leader Ben", func(v view) list {
			return list{v.Squads[0].Leader, v.People[0].Leader, v.People[1].Leader, v.Squads[1].Under}
		}, list{1, false, true, 1}},
		{fourth, "commander Cho", func(v view) list { return list{v.Armies[0].Commander} }, list{2}},
		{small, "assign Ben Pikes", func(v view) list { return list{v.People[1].Squad} }, list{1}},
		{hybrid, "reform Pikes command; reform Staff ritual", func(v view) list { return list{v.Squads[0].Kind, v.People[0].Leader, v.People[2].Leader} }, list{squad.Ritual, false, true}},
		{small, "objective 3 5 The ford", func(v view) list { return list{v.Objectives[1].Objective} }, list{scenario.Objective{Name: "The ford", Advantage: 3, EnemyAdvantage: 5}}},
		{small, "terrain dangerous; threat Fog, tn 1", field, list{"[dangerous]", 1}},
		{small, "terrain dangerous; terrain hallowed; threat Fog, tn 1; lift dang; lift fog", field, list{"[hallowed]", 0}},
		{fourth, "turns +2", func(v view) list { return list{v.LastTurn} }, list{5}},
		{small, "concede West", func(v view) list { return list{v.Armies[1].Quit, v.Armies[1].Morale, v.Reason} }, list{true, 0, event.NotOver}},
		{fifth, "concede West", ending, list{0, event.GMsWord}},
		{hybrid, "end West", ending, list{1, event.GMsWord}},
		{fourth, "reserves; reserves; reserves; 20; 2; end", ending, list{0, event.GMsWord}},
		{fourth, "reserves; reserves; reserves; 20; 2; end draw", ending, list{id.None, event.GMsWord}},
		{fourth, "end; harm Aya 3; heal Aya 1", aya, list{2, false, false}},
	} {
		t.Run(c.lines, func(t *testing.T) {
			got := c.see(harnessSit(t, c.rules).say(strings.Split(c.lines, "; ")...).View())
			assert.Equal(t, fmt.Sprintln(c.want...), fmt.Sprintln(got...))
		})
	}
}

func TestARefusedAdjustmentSaysWhyAndChangesNothing(t *testing.T) {
	const fourth, small, fifth = scenario.Fourth, scenario.SmallGroup, scenario.Fifth
	for _, c := range []struct {
		rules   scenario.Rules
		lines   string // the last is refused, unless there is a literal
		literal *gm.Adjustment
		why     string
	}{
		{fourth, "note rain", &gm.Adjustment{}, "needs a kind"},
		{fourth, "note rain", &gm.Adjustment{Kind: 99}, "adjustment"},
		{fourth, "note rain", &gm.Adjustment{Kind: gm.Harm, Who: "Ayo", Amount: 1}, "Aya"},
		{fourth, "note rain", &gm.Adjustment{Kind: gm.Terrain}, "say which terrain"},
		{small, "note rain", &gm.Adjustment{Kind: gm.Objective}, "say which objective"},
		{small, "note rain", &gm.Adjustment{Kind: gm.Reform, Who: "Pikes"}, "which kind"},
		{fourth, "note", nil, "needs some text"},
		{fourth, "harm Aya -1", nil, "needs an amount"},
		{fourth, "glory Aya 1001", nil, "1000"},
		{fourth, "advantage East 1", nil, "no use for advantage"},
		{fifth, "morale East 1", nil, "no use for morale"},
		{small, "panic East 1", nil, "no use for panic"},
		{fifth, "objective 1 1 The ford", nil, "no use for objective"},
		{small, "objective 1 1", nil, "needs a name"},
		{fourth, "join Aya", nil, "already in the battle"},
		{fourth, "join Aya, earth 3", nil, "already someone named"},
		{fourth, "join Dai, earth 99", nil, "earth"},
		{small, "join Dai, West", nil, "no squad to join"},
		{fourth, "leave Aya; leave Aya", nil, "has left"},
		{fourth, "retreat Aya", nil, "leads no cohort"},
		{fourth, "leader Aya", nil, "in no squad"},
		{fifth, "harm Aya 9; commander Aya", nil, "has fallen"},
		{small, "assign Aya Pikes", nil, "another leader first"},
		{small, "assign Wada Pikes", nil, "not a hero"},
		{small, "terrain dangerous; terrain dangerous", nil, "already dangerous"},
		{small, "threat Fog, tn 1; threat fog, tn 2", nil, "lift it first"},
		{small, "lift fog", nil, "fog"},
		{fourth, "turns 201", nil, "200"},
		{fourth, "end; end West", nil, "fighting has ended"},
		{small, "end; glory Pikes 1", nil, "pool is closed"},
	} {
		t.Run(c.why, func(t *testing.T) {
			b, lines := harnessSit(t, c.rules), strings.Split(c.lines, "; ")
			if c.literal == nil {
				parsed, err := gm.Parse(lines[len(lines)-1], b.View().Context())
				require.NoError(t, err)
				c.literal, lines = &parsed, lines[:len(lines)-1]
			}
			before := harnessJSON(b.say(lines...).Record())
			sight := harnessSee(b.Battle)
			events, err := b.Adjust(*c.literal)
			assert.ErrorIs(t, err, massbattle.ErrAdjustment)
			assert.ErrorContains(t, err, c.why)
			assert.Empty(t, events)
			assert.Equal(t, before, harnessJSON(b.Record()))
			assert.Equal(t, sight, harnessSee(b.Battle))
		})
	}
}

func TestAdjustmentsKeepWithinAScenariosLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("each adjustment replays all those before it")
	}
	for line, room := range map[string]int{"join Recruit %d, Pikes": scenario.MaxHeroes - 3, "threat Fog %d, tn 1": scenario.MaxListed, "objective 1 1 Hill %d": scenario.MaxListed - 1} {
		b := harnessSit(t, scenario.SmallGroup)
		for i := range room {
			b.say(fmt.Sprintf(line, i))
		}
		assert.ErrorContains(t, b.try(fmt.Sprintf(line, room)), "limited to 100")
	}
}

func TestAModifierRebuildsThePendingQuestionAndIsSpentOnIt(t *testing.T) {
	b := harnessSit(t, scenario.Fourth).until(1, question.General)
	key := b.asked().Key
	q := b.say("modifier East +5 the high ground", "modifier Eiko -2").asked()
	assert.Equal(t, key, q.Key)
	assert.Equal(t, 3, q.Bonus)
	assert.Equal(t, []question.Modifier{{Label: "the high ground", Amount: 5}, {Label: "the GM", Amount: -2}}, q.Modifiers)
	assert.Zero(t, b.until(2, question.General).asked().Bonus)

	b = harnessSit(t, scenario.SmallGroup).until(0, question.SquadInitiative)
	assert.Equal(t, 2, b.say("modifier Staff +2").asked().Check.Added, "in 5th edition it is successes")
}

func TestAnAdjustmentLeavesTheDiceAlone(t *testing.T) {
	rolled := func(lines ...string) event.Rolled {
		events, err := harnessSit(t, scenario.Fourth).say(lines...).until(1, question.General).Answer(question.Answer{})
		require.NoError(t, err)
		return events[0].Data.(event.Rolled)
	}
	assert.Equal(t, rolled().Dice, rolled("modifier East +5", "leave Aya", "join Dai").Dice)
}

func TestAStepIsAbandonedOnlyWhenItsActorCannotGoOn(t *testing.T) {
	for line, actor := range map[string]int{"harm Aya 1": 0, "harm Ben 100": 0, "harm Aya 100": 1, "leave Aya": 1} {
		b := harnessSit(t, scenario.Fourth).until(1, question.TableRoll).say(line)
		assert.Equal(t, question.Key{Stage: 1, Step: question.TableRoll, Actor: id.Person(actor)}, b.asked().Key, line)
	}
}

// Ben takes the squad over, Aya moves out in the middle of her step, and then Ben falls.
func TestASquadCanBeEmptiedInTheMiddleOfItsStep(t *testing.T) {
	for _, step := range []question.Step{question.Declare, question.TableRoll, question.SupportStance} {
		b := harnessSit(t, scenario.HybridFourth).say("modifier Aya +100").until(1, step)
		b.say("leader Ben", "assign Aya Pikes", "harm Ben 100")
		require.NoError(t, b.Play(t.Context(), harnessDefaults))
		assert.True(t, b.Result().Over)
	}
}

func TestAnOpportunityStopsWhenItsSquadsLastHeroMovesOut(t *testing.T) {
	b := harnessSit(t, scenario.HybridFourth).until(1, question.General).reopen(func(r *massbattle.Record) {
		lasting := slices.IndexFunc(r.Scenario.Opportunities, func(o battletable.Opportunity) bool { return o.Lasting != nil })
		r.Stages[1].Opening.Running = []save.Running{{Opportunity: lasting}}
	})
	assert.Len(t, b.say("harm Aya 100").View().Running, 1)
	assert.Empty(t, b.say("assign Ben Pikes").View().Running)
}

func TestOnlyTheGMSeesANote(t *testing.T) {
	b := harnessSit(t, scenario.Fourth)
	events, err := b.Adjust(gm.Adjustment{Kind: gm.Note, Text: "the scout lies"})
	require.NoError(t, err)
	assert.Equal(t, []event.Event{{Data: event.Noted{Text: "the scout lies"}, Secret: true}}, events)
	assert.False(t, b.asked().Secret)
}

func TestAdjustmentsReachTheChoicesOfVoidAndSharers(t *testing.T) {
	s := harnessFixture(scenario.Fourth)
	s.Battlefield.Threats = []terrain.Threat{{Name: "Fire", Fatigue: 12}}
	started, err := massbattle.New(s, 1)
	require.NoError(t, err)
	b := harnessTable{started, t}.until(1, question.Endure)
	for b.asked().About != "the battlefield" {
		b.say("no").until(1, question.Endure)
	}
	before := b.View().People[0].Harm
	assert.Equal(t, id.Person(1), b.say("leave Aya").asked().Actor)
	assert.Equal(t, before, b.View().People[0].Harm)

	b = harnessSit(t, scenario.HybridFourth).say("glory Staff 12", "end East", "harm Ben 500", "1")
	assert.Equal(t, []id.Person{0}, b.asked().Group)
}
