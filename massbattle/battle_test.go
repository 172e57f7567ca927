package massbattle_test

import (
	"context"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/save"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

func TestNewRefusesAScenarioWithMistakes(t *testing.T) {
	_, err := massbattle.New(scenario.Scenario{}, 1)
	assert.ErrorAs(t, err, new(scenario.Problems))
}

func TestAnIllegalAnswerChangesNothing(t *testing.T) {
	b := harnessSit(t, scenario.Fourth)
	before, revision := harnessSee(b.Battle), b.Revision()
	_, err := b.Answer(question.Word("sideways"))
	assert.ErrorIs(t, err, question.ErrIllegal)
	assert.ErrorContains(t, err, "reserves")
	assert.Equal(t, before, harnessSee(b.Battle))
	assert.Equal(t, revision, b.Revision())
}

func TestAFinishedBattleAsksNothing(t *testing.T) {
	b := harnessSit(t, scenario.Fourth).say("end")
	_, err := b.Answer(question.Answer{})
	assert.ErrorIs(t, err, massbattle.ErrOver)
	_, err = b.Suggest(autopilot.Steady)
	assert.ErrorIs(t, err, massbattle.ErrOver)
	assert.NoError(t, b.Play(t.Context(), autopilot.Steady))
	assert.Equal(t, b.Events(0), b.Events(-1))
	assert.Empty(t, b.Events(b.EventCount()+1))
}

func TestWhatABattleHandsOutIsACopy(t *testing.T) {
	b := harnessSit(t, scenario.Fourth)
	before, view, record := harnessSee(b.Battle), b.View(), b.Record()
	b.asked().Options[0].Word, b.View().People[0].Harm, b.Events(0)[0] = "changed", 9, event.Event{}
	assert.Equal(t, before, harnessSee(b.Battle))

	saved := harnessJSON(record)
	require.NoError(t, b.Play(t.Context(), autopilot.Bold))
	assert.Equal(t, before.State, harnessJSON(save.Write(view.State)))
	assert.Equal(t, saved, harnessJSON(record))
}

// However Play is stopped, the battle is as if the decider had paused there.
func TestPlayStopsAndWhatWasAnsweredStands(t *testing.T) {
	const answers = 2
	paused := harnessSit(t, scenario.Fourth)
	require.NoError(t, paused.Play(t.Context(), harnessAfter(answers, harnessPause)))
	require.Equal(t, question.Key{Stage: 1, Step: question.Declare, Actor: 2}, paused.asked().Key)

	for name, stop := range map[string]func(*testing.T, *massbattle.Battle){
		"error": func(t *testing.T, b *massbattle.Battle) {
			failing := harnessAfter(answers, func(*question.Question) (question.Answer, error) { return question.Answer{}, io.EOF })
			assert.ErrorIs(t, b.Play(t.Context(), failing), io.EOF)
		},
		"illegal answer": func(t *testing.T, b *massbattle.Battle) {
			wrong := harnessAfter(answers, func(*question.Question) (question.Answer, error) { return question.Pick(99), nil })
			assert.ErrorIs(t, b.Play(t.Context(), wrong), question.ErrIllegal)
		},
		"cancel": func(t *testing.T, b *massbattle.Battle) {
			ctx, cancel := context.WithCancel(t.Context())
			cancelling := harnessAfter(answers-1, func(*question.Question) (question.Answer, error) { cancel(); return question.Answer{}, nil })
			assert.ErrorIs(t, b.Play(ctx, cancelling), context.Canceled)
		},
		"panic": func(t *testing.T, b *massbattle.Battle) {
			panicking := harnessAfter(answers, func(*question.Question) (question.Answer, error) { panic("the decider's own") })
			assert.PanicsWithValue(t, "the decider's own", func() { _ = b.Play(t.Context(), panicking) })
			assert.PanicsWithValue(t, "the decider's own", func() { _, _ = b.Suggest(panicking) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := harnessSit(t, scenario.Fourth)
			stop(t, b.Battle)
			assert.Equal(t, harnessSee(paused.Battle), harnessSee(b.Battle))
			assert.Equal(t, paused.Revision(), b.Revision())
			require.NoError(t, b.Play(t.Context(), autopilot.Steady))
			assert.True(t, b.Result().Over)
		})
	}
}

func TestADeciderMayLookButNotTouch(t *testing.T) {
	b, asked := harnessSit(t, scenario.Fourth).say("engaged"), 0
	meddle := func(q *question.Question) (question.Answer, error) {
		_, answering := b.Answer(question.Answer{})
		_, adjusting := b.Adjust(gm.Adjustment{Kind: gm.End})
		_, suggesting := b.Suggest(autopilot.Steady)
		for _, err := range []error{answering, adjusting, suggesting, b.Play(t.Context(), autopilot.Steady), b.Undo(), b.RestartStage()} {
			assert.ErrorIs(t, err, massbattle.ErrBusy)
		}
		assert.Equal(t, q.Key, b.asked().Key)
		assert.Equal(t, harnessSee(b.Battle), harnessSee(b.Clone()))
		asked++
		return harnessPause(q)
	}
	require.NoError(t, b.Play(t.Context(), harnessAfter(3, meddle)))
	assert.Equal(t, 1, asked)
}

func TestRevisionRisesWithEachChangeAndNoOtherTime(t *testing.T) {
	b := harnessSit(t, scenario.Fourth)
	for i, c := range []struct {
		do    func() error
		rises bool
	}{
		{b.Undo, false},
		{func() error { return b.try("engaged") }, true},
		{func() error { return b.try("note rain") }, true},
		{func() error { return b.try("harm Aya 0") }, false},
		{b.Undo, true},
		{func() error { return b.Play(t.Context(), harnessAfter(0, harnessPause)) }, false},
		{func() error { return b.Play(t.Context(), harnessDefaults) }, true},
		{b.RestartStage, true},
	} {
		before := b.Revision()
		_ = c.do()
		assert.GreaterOrEqual(t, b.Revision(), before, i)
		assert.Equal(t, c.rises, b.Revision() > before, i)
	}
}

func TestUndoPassesOverADecidersAnswers(t *testing.T) {
	b := harnessSit(t, scenario.HybridFifth)
	require.NoError(t, b.Play(t.Context(), harnessAfter(2, harnessPause)))
	assert.ErrorIs(t, b.Undo(), massbattle.ErrNothingToUndo)
	assert.ErrorIs(t, b.RestartStage(), massbattle.ErrNothingToUndo)

	before := harnessSee(b.Battle)
	require.NoError(t, b.say("note rain").Play(t.Context(), autopilot.Steady))
	require.NoError(t, b.Undo())
	assert.Equal(t, before, harnessSee(b.Battle))
}

func TestRestartGoesBackToTheTopOfTheTurn(t *testing.T) {
	b := harnessSit(t, scenario.Fourth)
	first := harnessSee(b.Battle)
	second := harnessSee(b.until(2, question.Declare).Battle)
	b.until(2, question.TableRoll)
	for _, want := range []harnessSight{second, first} {
		require.NoError(t, b.RestartStage())
		assert.Equal(t, want, harnessSee(b.Battle))
	}
}

func TestNoBattleOutlastsTheTurnLimit(t *testing.T) {
	s := harnessFixture(scenario.SmallGroup)
	s.Options.Turns, s.Armies[0].Morale, s.Armies[1].Morale = 0, 1000, 1000
	for _, role := range []hero.Role{hero.NoRole, hero.Strategist, hero.Gunso} {
		s.Playbook.Leaders = append(s.Playbook.Leaders, squad.Action{Name: "Wait", Role: role, Effect: squad.Prevent, Amount: 1})
	}
	b, err := massbattle.New(s, 1)
	require.NoError(t, err)
	require.NoError(t, b.Play(t.Context(), harnessDefaults))
	result := b.Result()
	assert.Equal(t, []any{200, event.TurnLimit, (*string)(nil)}, []any{result.Turns, result.Reason, result.Winner})
	_, err = massbattle.Restore(b.Record())
	assert.NoError(t, err)
}

func TestAWarmSimulatorAllocatesNothing(t *testing.T) {
	for rules := scenario.Fourth; rules <= scenario.Fifth; rules++ {
		s, err := battlefile.ReadScenario(battlefile.Bundled(rules))
		require.NoError(t, err)
		for i := range s.Objectives {
			s.Objectives[i].Terrain = []terrain.Terrain{{Kind: terrain.Hallowed}, {Kind: terrain.Defiled}}[i%2:]
		}
		b, err := massbattle.New(s, 1)
		require.NoError(t, err)
		for _, when := range []string{"from the start", "from mid-turn"} {
			simulator, finished := b.Simulator(autopilot.Bold), 0
			const battles, repeats = 50, 5                        // the average drops a stray allocation elsewhere
			allocations := testing.AllocsPerRun(repeats, func() { // which warms up by calling this once more
				for number := range uint64(battles) {
					if v, err := simulator.Run(7, number); err == nil && v.Phase == engine.Over {
						finished++
					}
				}
			})
			assert.Zero(t, allocations, "%v %s", rules, when)
			assert.Equal(t, (repeats+1)*battles, finished, "%v %s", rules, when)
			require.NoError(t, b.Play(t.Context(), harnessAfter(12, harnessPause)))
		}
	}
}

func TestASimulatorDoesNotKnowTheBattlesDice(t *testing.T) {
	forecast := func(seed uint64) (endings []string) {
		battle, err := massbattle.New(harnessFixture(scenario.Fourth), seed)
		require.NoError(t, err)
		b := harnessTable{battle, t}.say("engaged", "engaged", "engaged", "12")
		before, simulator := harnessSee(battle), b.Simulator(autopilot.Steady)
		for _, number := range []uint64{0, 1, 0} {
			v, err := simulator.Run(1, number)
			require.NoError(t, err)
			endings = append(endings, harnessJSON(v.State))
		}
		assert.Equal(t, before, harnessSee(battle))
		return endings
	}
	endings := forecast(1)
	assert.Equal(t, endings, forecast(2))
	assert.NotEqual(t, endings[0], endings[1])
	assert.Equal(t, endings[0], endings[2], "a run depends on the one before")
}

func TestASimulatorReturnsItsDecidersError(t *testing.T) {
	_, err := harnessSit(t, scenario.Fifth).Simulator(harnessAfter(3, harnessPause)).Run(1, 0)
	assert.ErrorIs(t, err, massbattle.ErrPause)
}
