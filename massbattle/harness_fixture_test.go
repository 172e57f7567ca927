package massbattle_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// harnessFixture is one small battle under any rules. Everyone has rings of 2 and
// no skills. The people are Aya, Ben, Cho, and then the commanders Eiko and Wada.
func harnessFixture(rules scenario.Rules) scenario.Scenario {
	east := scenario.Army{Name: "East", Commander: scenario.Commander{Character: hero.Character{Name: "Eiko"}}}
	west := scenario.Army{Name: "West", Commander: scenario.Commander{Character: hero.Character{Name: "Wada"}}}
	for _, name := range []string{"Aya", "Ben", "Cho"} {
		east.Heroes = append(east.Heroes, scenario.Hero{Character: hero.Character{Name: name}})
		if rules == scenario.Fifth {
			east.Leaders = append(east.Leaders, scenario.Leader{Character: hero.Character{Name: name}})
		}
	}
	if rules.Uses(scenario.Squads) {
		east.Morale, west.Morale = 9, 9
		east.Squads = []scenario.Squad{{Name: "Staff", Kind: squad.Command, Leader: "Aya", Followers: []string{"Ben"}}, {Name: "Pikes", Kind: squad.Combat, Leader: "Cho"}}
	}
	if rules == scenario.HybridFifth {
		east.Squads[1].Under = "Aya"
	}
	return scenario.Scenario{Rules: rules, Options: scenario.Options{Turns: 3, SkipEncounters: rules == scenario.Fourth}, Armies: []scenario.Army{east, west}}
}

// A harnessTable is a battle at which a test types.
type harnessTable struct {
	*massbattle.Battle
	t *testing.T
}

func harnessSit(t *testing.T, rules scenario.Rules) harnessTable {
	b, err := massbattle.New(harnessFixture(rules), 1)
	require.NoError(t, err)
	return harnessTable{b, t}
}

func (b harnessTable) asked() *question.Question {
	b.t.Helper()
	q, waiting := b.Pending()
	require.True(b.t, waiting, "the battle is over")
	return q
}

// try makes the adjustment that a line spells, or else answers with it.
func (b harnessTable) try(line string) error {
	if adjustment, err := gm.Parse(line, b.View().Context()); err == nil {
		_, err = b.Adjust(adjustment)
		return err
	}
	a, err := b.asked().Parse(line)
	if err == nil {
		_, err = b.Answer(a)
	}
	return err
}

func (b harnessTable) say(lines ...string) harnessTable {
	b.t.Helper()
	for _, line := range lines {
		require.NoError(b.t, b.try(line), line)
	}
	return b
}

// until takes the default answer to every question before one at a step of a turn.
func (b harnessTable) until(turn int, step question.Step) harnessTable {
	b.t.Helper()
	for q := b.asked(); q.Stage != turn || q.Step != step; q = b.asked() {
		_, err := b.Answer(question.Answer{})
		require.NoError(b.t, err)
	}
	return b
}

// harnessDefaults is a decider that takes the default answer to everything.
var harnessDefaults = massbattle.DeciderFunc(func(massbattle.View, *question.Question) (question.Answer, error) {
	return question.Answer{}, nil
})

// harnessAfter is a decider that takes so many defaults, and then calls last.
func harnessAfter(answers int, last func(*question.Question) (question.Answer, error)) massbattle.Decider {
	return massbattle.DeciderFunc(func(_ massbattle.View, q *question.Question) (question.Answer, error) {
		if answers--; answers < 0 {
			return last(q)
		}
		return question.Answer{}, nil
	})
}

func harnessPause(*question.Question) (question.Answer, error) {
	return question.Answer{}, massbattle.ErrPause
}
