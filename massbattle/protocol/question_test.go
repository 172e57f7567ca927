package protocol

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

func TestARerollIsOfferedAndSuggested(t *testing.T) {
	q := &question.Question{Shape: question.Keep, Check: dice.Check{Ring: 2, Skill: 2, Rerolls: 2}, Suggested: 0b0101, Again: 0b1010}
	q.Step, q.Actor, q.Throw = question.KeepDice, question.GM, dice.NewRoller(1).Throw(&q.Check)
	a := new(call).ask(massbattle.View{}, q)
	assert.Equal(t, 2, a.Rerolls)
	require.Len(t, a.Options, 3)
	for i, want := range []string{`{"keep":[0,2]}`, `{"reroll":[1,3]}`, `{}`} {
		o := a.Options[i]
		sent, err := json.Marshal(o.Answer)
		require.NoError(t, err)
		assert.JSONEq(t, want, string(sent))
		parsed, err := q.Parse(o.Word)
		require.NoError(t, err)
		assert.Equal(t, o.Answer, parsed)
		assert.Equal(t, want == `{}`, o.Suggested)
	}
}
