package engine

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A Decider answers questions. The view and the question are good only until it
// returns, and it must change neither.
type Decider interface {
	Decide(View, *question.Question) (question.Answer, error)
}

// A Topic is who is asked what. Make one with [On].
type Topic struct {
	Step question.Step
	// Skill is that of a roll or check.
	Skill hero.Skill
	// Who is a person, or for anything but a stance or a check, [question.GM].
	Who   id.Person
	About string
}

// On returns a topic. What about should hold depends on the step.
func On(step question.Step, who id.Person, about string) Topic {
	return Topic{Step: step, Who: who, About: about}
}

// Using returns the topic with the skill that is to be rolled.
func (t Topic) Using(skill hero.Skill) Topic {
	t.Skill = skill
	return t
}

func (t Topic) pose(q *question.Question, shape question.Shape) {
	q.Shape = shape
	q.Step = t.Step
	q.Skill = t.Skill
	q.Actor = t.Who
	q.About = t.About
}

// ask gets the answer to a question. If the GM steps in first, it has rebuild write the
// question afresh, unless that is nil. It returns false, and the default answer, if
// rebuild reports that there is no longer anything to ask.
func (g *Game) ask(q *question.Question, rebuild func() bool) (question.Answer, bool) {
	if g.pass.Quick {
		return g.decide(q), true
	}
	for {
		if a, answered := g.askByLog(q); answered {
			return a, true
		}
		if rebuild != nil && !rebuild() {
			return question.Answer{}, false
		}
	}
}

func (g *Game) askByLog(q *question.Question) (question.Answer, bool) {
	if g.hooks > 0 {
		panic("engine: a rule set's Adjust, OnLeave and OnDeath cannot ask a question")
	}
	if g.AsVersion1() && notInVersion1[q.Step] {
		return question.Answer{}, true
	}
	q.Stage = g.stage
	q.Secret = g.secret
	return g.pass.Ask(q)
}

// decide asks the decider, and pauses unless it gives a legal answer.
func (g *Game) decide(q *question.Question) question.Answer {
	a, err := g.decider.Decide(g.View(), q)
	if err == nil {
		err = q.Accepts(a)
	}
	if err != nil {
		g.pass.Pause(q, err)
	}
	return a
}
