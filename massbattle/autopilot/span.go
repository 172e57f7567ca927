package autopilot

import (
	"context"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A Span is how much of a battle the autopilot takes over.
type Span uint8

// The spans.
const (
	OneQuestion Span = iota
	ThisTurn
	TheRest
)

var spans = enum.New[Span]("span", "question", "turn", "end|rest|all|battle")

// TakeOver answers for a span at a person's request, so that one undo takes it all
// back.
func (t Temperament) TakeOver(ctx context.Context, b *massbattle.Battle, span Span) error {
	return span.Play(ctx, b, t)
}

// Play is [Temperament.TakeOver] for any decider. One that returns [massbattle.ErrPause]
// ends the span early; at the first question, that error is returned.
func (s Span) Play(ctx context.Context, b *massbattle.Battle, decider massbattle.Decider) error {
	first, _ := b.Pending()
	answer, err := b.Suggest(decider)
	if err == nil {
		_, err = b.Answer(answer)
	}
	if err != nil || s == OneQuestion {
		return err
	}
	return b.Play(ctx, massbattle.DeciderFunc(func(v massbattle.View, q *question.Question) (question.Answer, error) {
		if s == ThisTurn && q.Stage != first.Stage {
			return question.Answer{}, massbattle.ErrPause
		}
		return decider.Decide(v, q)
	}))
}
