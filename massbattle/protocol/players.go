package protocol

import (
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// gmOnly are the ops that the players' view may never send.
var gmOnly = []string{"start", "load", "adjust", "undo", "forecast", "save", "check"}

func (c *call) mayAnswer(q *question.Question) bool { return !c.players || !q.Secret }

// pending returns the question that is waiting, if the sender may answer it.
func (c *call) pending() (*question.Question, error) {
	q, waiting := c.battle.Pending()
	switch {
	case !waiting:
		return nil, massbattle.ErrOver
	case !c.mayAnswer(q):
		return nil, refuse("forbidden", "that question is the GM's")
	}
	return q, nil
}

// limited returns a decider that stops at any question that the sender may not answer.
func (c *call) limited(decider massbattle.Decider) massbattle.Decider {
	return massbattle.DeciderFunc(func(v massbattle.View, q *question.Question) (question.Answer, error) {
		if !c.mayAnswer(q) {
			return question.Answer{}, massbattle.ErrPause
		}
		return decider.Decide(v, q)
	})
}
