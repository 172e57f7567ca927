package replay_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// An adder is a game with nothing of a battle in it. Each of three stages asks for two
// digits and adds them up, and the GM can add any positive amount.
type adder struct {
	total
	pass replay.Pass[total]
}

type total struct{ stage, sum int }

const stages, digits = 3, 2

func newAdder() *adder {
	a := new(adder)
	a.pass = replay.NewPass(a, 1)
	return a
}

func (a *adder) Open(opening *total)     { a.total = *opening }
func (a *adder) Close() *total           { return new(a.total) }
func (a *adder) Snapshot() *total        { return new(a.total) }
func (a *adder) Restore(snapshot *total) { a.total = *snapshot }
func (a *adder) Over() bool              { return a.stage == stages }

func (a *adder) Decide(*question.Question) question.Answer          { return question.Total(9) }
func (a *adder) Report(*fight.Fight, question.Answer) *fight.Report { return nil }
func (a *adder) Reword(*question.Question, *replay.Asked)           {}

func (a *adder) PlayStage() {
	if a.Over() {
		return
	}
	for answered := 0; answered < digits; {
		q := &question.Question{Key: question.Key{Stage: a.stage}, Shape: question.Number, Max: 9}
		if answer, ok := a.pass.Ask(q); ok {
			a.add(q.Drawn(answer, &a.pass.Dice))
			answered++
		}
	}
	a.stage++
}

func (a *adder) Adjust(word *gm.Adjustment) error {
	if word.Amount <= 0 {
		return errors.New("only more")
	}
	a.add(word.Amount)
	return nil
}

func (a *adder) add(n int) {
	a.sum += n
	if a.pass.Telling {
		a.pass.Events = append(a.pass.Events, event.Event{Data: event.Noted{Text: strconv.Itoa(n)}})
	}
}

// A move is a digit that was answered, or an amount that the GM added.
type move struct {
	n      int
	answer bool
}

func TestAHistoryIsTheMovesThatStand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := newAdder()
		h := replay.NewHistory(&game.pass, []replay.Stage[total]{{Opening: new(total)}}, nil, 1)
		var moves []move
		t.Repeat(map[string]func(*rapid.T){
			"answer": func(t *rapid.T) {
				if h.Pending() == nil {
					t.Skip("it is over")
				}
				moves = append(moves, move{rapid.IntRange(0, 9).Draw(t, "digit"), true})
				h.Answer(question.Total(moves[len(moves)-1].n))
			},
			"adjust": func(t *rapid.T) {
				n := rapid.IntRange(-1, 50).Draw(t, "amount")
				require.Equal(t, n > 0, h.Adjust(&gm.Adjustment{Amount: n}) == nil)
				if n > 0 {
					moves = append(moves, move{n: n})
				}
			},
			"undo": func(t *rapid.T) {
				require.Equal(t, len(moves) == 0, errors.Is(h.Undo(&newAdder().pass), replay.ErrNothingToUndo))
				moves = moves[:max(len(moves)-1, 0)]
			},
			"reopen": func(*rapid.T) {
				game = newAdder()
				h = replay.NewHistory(&game.pass, h.Stages(), h.Misfits(), h.Revision())
			},
			"clone": func(*rapid.T) {
				original := h
				game = newAdder()
				h = original.Clone(&game.pass)
				require.NoError(t, original.Play())
			},
			"": func(t *rapid.T) {
				sum, left, told := 0, stages*digits, []event.Event{}
				for _, m := range moves {
					sum += m.n
					told = append(told, event.Event{Data: event.Noted{Text: strconv.Itoa(m.n)}})
					if m.answer {
						left--
					}
				}
				require.Equal(t, sum, game.sum)
				require.True(t, slices.Equal(told, h.Events()), "each is told once")
				require.Equal(t, left == 0, h.Pending() == nil)
				require.Empty(t, h.Misfits())

				ahead := newAdder()
				require.NoError(t, h.Forecast(&ahead.pass).Run(1, 1))
				require.Equal(t, sum+9*left, ahead.sum)
			},
		})
	})
}
