package replay

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// An Entry is one line of a battle's log: an answer, or else an Adjustment. Saves hold
// entries as they are.
type Entry struct {
	Key    question.Key    `json:"key,omitzero"`
	Asked  Asked           `json:"asked,omitzero"`
	Answer question.Answer `json:"answer,omitzero"`
	// Auto marks an answer from a decider, which an undo passes over.
	Auto       bool           `json:"auto,omitempty"`
	Adjustment *gm.Adjustment `json:"adjustment,omitempty"`
	// Version is that of the save format in which it was made, if an earlier one.
	Version int `json:"version,omitempty"`
}

// Asked is enough of a question to notice that it has changed.
type Asked struct {
	Shape    question.Shape `json:"shape"`
	Pool     dice.Pool      `json:"pool,omitzero"`
	Check    dice.Check     `json:"check,omitzero"`
	Fighters int            `json:"fighters,omitempty"`
}

// A Misfit is an entry that was set aside when a save was opened, because the
// rules have changed since it was made.
type Misfit struct {
	Entry  Entry  `json:"entry"`
	Reason string `json:"reason"`
}

func asked(q *question.Question) Asked {
	a := Asked{Shape: q.Shape, Pool: q.Pool, Check: q.Check}
	if q.Fight != nil {
		a.Fighters = len(q.Fight.Heroes) + len(q.Fight.Foes)
	}
	return a
}

// entry writes a legal answer in the form that will mean the same in any release:
// a choice by its word, the dice kept or rerolled, and a fight as it went.
func (p *Pass[S]) entry(q *question.Question, a question.Answer, auto bool) Entry {
	switch q.Shape {
	case question.Choice:
		a = question.Word(q.Options[q.Chosen(a)].Word)
	case question.Keep:
		if again := q.Rerolled(a); again != 0 {
			p.keepNext = a == question.Answer{}
			a = question.Rerolling(again)
		} else {
			a = question.Keeping(q.Kept(a))
		}
	case question.Fight:
		p.Dice.Seed(p.seed, q.Stream())
		a = question.Report(*p.rules.Report(q.Fight, a))
	}
	return Entry{Key: q.Key, Asked: asked(q), Answer: a, Auto: auto}
}
