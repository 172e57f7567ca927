package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A version 1 save's answers were given under rules that have since been corrected, and
// must all still fit. So up to the question after the last of them, a stage takes the
// course that it took at the table.

// AsVersion1 reports whether this point of the stage was played in a version 1 save. The
// standard steps ask it where a corrected rule would change which questions follow.
func (g *Game) AsVersion1() bool { return g.pass.Version() == 1 }

// notInVersion1 marks the questions that version 1 did not ask. It implied their defaults.
var notInVersion1 = [question.Steps]bool{question.Endure: true, question.FoeGlory: true, question.Sharers: true}

// Reword gives a question the dice and TN that its answer was made for.
func (replayed) Reword(q *question.Question, before *replay.Asked) {
	if q.Shape == question.Roll && before.Pool.Validate() == nil {
		q.Pool = before.Pool
	}
	// Air stance did not touch a Challenge, and Obscuring terrain touched everyone.
	change := before.Check.TN - q.Check.TN
	if q.Shape != question.Check || change == 0 {
		return
	}
	q.Check.TN += change
	if i := slices.IndexFunc(q.Modifiers, func(m question.Modifier) bool { return m.Label == evasionLabel }); i >= 0 {
		change += q.Modifiers[i].Amount
		q.Modifiers = slices.Delete(q.Modifiers, i, i+1)
	}
	q.Modifiers = append(q.Modifiers, Part(battlefieldLabel, change))
}
