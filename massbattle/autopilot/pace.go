package autopilot

import (
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A Pace is which questions are left to the people at the table.
type Pace uint8

// The paces.
const (
	Everything Pace = iota // every question
	Players                // the heroes' choices and dice, and the GM's rulings
	Decisions              // the heroes' choices and fights, and the GM's rulings
)

var paces = enum.New[Pace]("pace", "everything|all", "players", "decisions")

// Leaves reports whether a question is left to the table at this pace.
func (p Pace) Leaves(v massbattle.View, q *question.Question) bool {
	if q == nil {
		return false
	}
	switch q.Step {
	case question.PickOpportunity, question.ForceOpportunity, question.Direct, question.Verdict, question.NewLeader,
		question.NewCommander, question.AddObjective, question.Threshold, question.Capture, question.Portion,
		question.ImproviseEffect, question.ImproviseAmount, question.ImproviseTN, question.ImproviseSkill,
		question.PickParty, question.GiftKind, question.Gift, question.GiftSpell:
		return true
	}
	switch {
	case p == Everything:
		return true
	case q.Actor == question.GM || !v.People[q.Actor].Hero:
		return false
	}
	return p == Players || q.Shape == question.Fight || q.Shape == question.Choice && q.Step != question.Stance
}

// Decider returns a decider that answers the routine questions with a temperament,
// and pauses at the rest. It never spends a hero's Void for them.
func (p Pace) Decider(t Temperament) massbattle.Decider {
	return massbattle.DeciderFunc(func(v massbattle.View, q *question.Question) (question.Answer, error) {
		if p.Leaves(v, q) {
			return question.Answer{}, massbattle.ErrPause
		}
		return t.Advise(v, q)
	})
}
