package autopilot_test

import (
	"encoding"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// An option that the autopilot never takes would be missing from every forecast.
func TestEveryActionObjectiveAndEndingIsReached(t *testing.T) {
	unseen, playbook := map[string]bool{}, squad.Standard()
	name := func(a *squad.Action) string { return fmt.Sprint(a.Role, " ", a.Name) }
	for _, a := range append(playbook.Leaders, playbook.Followers...) {
		unseen[name(&a)] = true
	}
	for action := army.Assault; action <= army.Reinforce; action++ {
		unseen[fmt.Sprint(question.Act, action)] = true
	}
	for objective := army.CaptureAPosition; objective <= army.SeizeVictory; objective++ {
		unseen[fmt.Sprint(question.Objective, objective)] = true
	}
	for reason := event.WinningTurns; reason <= event.Time; reason++ {
		unseen[reason.String()] = true
	}
	for seed := uint64(0); seed < 20 || len(unseen) > 0 && seed < 300; seed++ {
		watched := massbattle.DeciderFunc(func(v massbattle.View, q *question.Question) (question.Answer, error) {
			a, err := autopilot.Temperament(seed%3).Decide(v, q)
			if q.Shape == question.Choice {
				o := q.Options[q.Chosen(a)]
				if delete(unseen, q.Step.String()+" "+o.Word); o.Action != nil {
					delete(unseen, name(o.Action))
				}
				assert.False(t, q.Step == question.Act && o.Value == question.Other, "only a person can improvise")
			}
			return a, err
		})
		for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
			simulator := start(t, varied(rules, seed), seed).Simulator(watched)
			for number := range uint64(10) {
				end, err := simulator.Run(seed, number)
				require.NoError(t, err)
				delete(unseen, end.Reason.String())
			}
		}
	}
	assert.Empty(t, unseen)
}

func TestAStandingOrderIsFollowedAsFarAsItMayBe(t *testing.T) {
	for _, rules := range []scenario.Rules{scenario.Fourth, scenario.HybridFourth} {
		for order := battletable.Reserves; order <= battletable.HeavilyEngaged; order++ {
			s := varied(rules, 1)
			s.Options.SkipEncounters, s.Options.OneStepEngagement = true, true
			unit := s.Armies[0].Heroes[0].Name
			if rules == scenario.Fourth {
				s.Armies[0].Heroes[0].Engagement = order
			} else {
				s.Armies[0].Squads[0].Engagement, unit = order, s.Armies[0].Squads[0].Name
			}
			b := start(t, s, 1)
			require.NoError(t, b.Play(t.Context(), autopilot.Temperament(order%3)))
			levels := map[battletable.Engagement]bool{}
			for _, e := range b.Events(0) {
				if deployed, _ := e.Data.(event.Deployed); deployed.Who == unit {
					levels[deployed.Level] = true
				}
			}
			assert.Equal(t, map[battletable.Engagement]bool{order: true}, levels, rules)
		}
	}

	order := question.Question{Key: question.Key{Step: question.Declare}, Options: []question.Option{{Value: int(battletable.Reserves)}, {Value: int(battletable.Disengaged)}}}
	s := varied(scenario.Fourth, 1)
	s.Armies[0].Heroes[0].Engagement = battletable.HeavilyEngaged
	a, err := autopilot.Cautious.Decide(start(t, s, 1).View(), &order)
	require.NoError(t, err)
	assert.Equal(t, 1, order.Chosen(a), "out of reach, it takes the nearest level")
}

func TestTheBolderGoFurtherForward(t *testing.T) {
	forward := func(temperament autopilot.Temperament) (levels int) {
		for seed := range uint64(20) {
			b := start(t, varied(scenario.Fourth, seed), seed)
			q, _ := b.Pending()
			a, err := b.Suggest(temperament)
			require.NoError(t, err)
			levels += q.Chosen(a)
		}
		return levels
	}
	assert.IsIncreasing(t, []int{forward(autopilot.Cautious), forward(autopilot.Steady), forward(autopilot.Bold)})
}

func TestWhatEachPaceLeavesToTheTable(t *testing.T) {
	const hero, general = 0, 6
	v := start(t, varied(scenario.Fourth, 1), 1).View()
	for _, c := range []struct {
		step    question.Step
		shape   question.Shape
		actor   id.Person
		fastest autopilot.Pace // that leaves it
	}{
		{question.General, question.Roll, general, autopilot.Everything},
		{question.Act, question.Choice, general, autopilot.Everything},
		{question.FoeCount, question.Number, question.GM, autopilot.Everything},
		{question.TableRoll, question.Roll, hero, autopilot.Players},
		{question.Stance, question.Choice, hero, autopilot.Players},
		{question.Declare, question.Choice, hero, autopilot.Decisions},
		{question.Combat, question.Fight, hero, autopilot.Decisions},
		{question.PickOpportunity, question.Choice, question.GM, autopilot.Decisions},
	} {
		for pace := autopilot.Everything; pace <= autopilot.Decisions; pace++ {
			q := question.Question{Key: question.Key{Step: c.step, Actor: c.actor}, Shape: c.shape}
			assert.Equal(t, pace <= c.fastest, pace.Leaves(v, &q), "%v at %v", c.step, pace)
		}
	}
}

func TestAPacePausesWhereItShouldAndSpendsNoVoid(t *testing.T) {
	for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
		b := start(t, varied(rules, 2), 2)
		for {
			require.NoError(t, b.Play(t.Context(), autopilot.Decisions.Decider(autopilot.Bold)))
			q, waiting := b.Pending()
			if !waiting {
				break
			}
			require.True(t, autopilot.Decisions.Leaves(b.View(), q), q.Step)
			_, err := b.Answer(question.Answer{})
			require.NoError(t, err)
		}
		for _, stage := range b.Record().Stages {
			for _, entry := range stage.Entries {
				assert.False(t, entry.Answer.Void(), entry.Key)
			}
		}
	}
}

func TestWords(t *testing.T) {
	type word interface {
		fmt.Stringer
		encoding.TextMarshaler
		encoding.TextUnmarshaler
	}
	for _, c := range []struct {
		typed, spelled string
		value          word
	}{
		{"Bold", "bold", new(autopilot.Temperament)},
		{"all", "everything", new(autopilot.Decisions)},
		{"players", "players", new(autopilot.Pace)},
	} {
		require.NoError(t, c.value.UnmarshalText([]byte(c.typed)))
		text, err := c.value.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, []string{c.spelled, c.spelled}, []string{string(text), c.value.String()})
		assert.Error(t, c.value.UnmarshalText([]byte("reckless")))
	}
}
