package question_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

func TestSlipsAtTheTableAreNotMisread(t *testing.T) {
	named := func(name string) fight.Fighter {
		return fight.Fighter{Sheet: &hero.Sheet{Name: name}, Condition: hero.Condition{Void: 3}}
	}
	melee := &question.Question{Shape: question.Fight, Fight: &fight.Fight{
		Heroes: []fight.Fighter{named("Kenji"), named("Hida Ken")}, Foes: []fight.Fighter{named("samurai")},
	}}
	for line, winner := range map[string]fight.Side{"Ken 12, samurai won": fight.Foes, "samurai lost, Ken 12": fight.Heroes, "Ken 12 wounds, 1 void, Kenji won": fight.Heroes} {
		a, err := melee.Parse(line)
		require.NoError(t, err, line)
		report, _ := a.Reported()
		assert.Equal(t, winner, report.Winner, line)
		assert.Equal(t, 12, report.Heroes[1].Harm, line)
	}

	check := &question.Question{Shape: question.Check, Check: dice.Check{Ring: 3, TN: 2}}
	keep := &question.Question{Shape: question.Keep, Check: check.Check, Throw: dice.NewRoller(1).Throw(&check.Check)}
	for _, slip := range []struct {
		q          *question.Question
		line, want string
	}{
		{melee, "won lost", "two different winners"}, {melee, "won, Ken 2 void", "could be harm or Void"}, {melee, "won, Ken out", "only Wounds"},
		{check, "31", "hard to believe"}, {keep, "1 1", "given twice"},
	} {
		_, err := slip.q.Parse(slip.line)
		assert.ErrorContains(t, err, slip.want, slip.line)
	}
}

func TestANumberInANameIsNotHarm(t *testing.T) {
	for _, c := range []struct {
		heroes        []string
		line, refusal string
		harm          []int
	}{
		{heroes: []string{"Bushi 1", "Bushi 12"}, line: "won, Bushi 1 2", harm: []int{2, 0}},
		{heroes: []string{"Bushi 1", "Bushi 12"}, line: "won, Bushi 12 1, bushi1 3", harm: []int{3, 1}},
		{heroes: []string{"Hida Bushi 1", "Aki"}, line: "won, Bushi 1 2", harm: []int{2, 0}},
		{heroes: []string{"Hida Bushi 1", "Hida Bushi 12"}, line: "won, Bushi 1 2", harm: []int{2, 0}},
		{heroes: []string{"The Ash Lord", "Aki"}, line: "won, Ash Lord 2", harm: []int{2, 0}},
		{heroes: []string{"Bushi", "Bushi 2"}, line: "won, Bushi +2, Bushi 2 5", harm: []int{2, 5}},
		{heroes: []string{"Bushi", "Bushi 2"}, line: "won, Bushi 2", refusal: `type "Bushi 2 0" or "Bushi +2"`},
		{heroes: []string{"Bushi 12", "Aki"}, line: "won, Bushi 1 2", refusal: `unknown fighter "Bushi 1"`},
	} {
		f := &fight.Fight{Foes: []fight.Fighter{{Sheet: &hero.Sheet{Name: "samurai"}}}}
		for _, name := range c.heroes {
			f.Heroes = append(f.Heroes, fight.Fighter{Sheet: &hero.Sheet{Name: name}})
		}
		a, err := (&question.Question{Shape: question.Fight, Fight: f}).Parse(c.line)
		if c.refusal != "" {
			assert.ErrorContains(t, err, c.refusal)
			continue
		}
		require.NoError(t, err, c.line)
		report, _ := a.Reported()
		assert.Equal(t, c.harm, []int{report.Heroes[0].Harm, report.Heroes[1].Harm}, c.line)
	}
}
