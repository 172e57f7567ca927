package massbattle

import (
	"errors"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A View is a battle at one moment, for reading only.
type View = engine.View

// State is everything about a battle that changes.
type State = engine.State

// A Decider answers questions. The view and the question are good only until it
// returns, and it must change neither.
type Decider = engine.Decider

// DeciderFunc lets a function be a [Decider].
type DeciderFunc func(View, *question.Question) (question.Answer, error)

// Decide calls f.
func (f DeciderFunc) Decide(v View, q *question.Question) (question.Answer, error) { return f(v, q) }

// ErrPause is what a [Decider] returns to leave a question to someone else.
var ErrPause = errors.New("the decider leaves this question open")

var errNoDecider = errors.New("there is no decider to answer")
