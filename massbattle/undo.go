package massbattle

import "github.com/l5rbattle/l5rbattle/massbattle/internal/replay"

// Errors that [Battle.Undo] returns.
var (
	ErrNothingToUndo = replay.ErrNothingToUndo
	// ErrHistory is for a finished stage that today's rules would play differently.
	// [Battle.RestartStage] is the way back into it.
	ErrHistory = replay.ErrHistory
)

// Undo goes back to before the last answer or adjustment that a person made, and
// takes with it whatever a [Decider] has answered since. It never changes the dice.
func (b *Battle) Undo() error {
	if b.history.Playing() {
		return ErrBusy
	}
	return b.history.Undo(b.setup.NewRunner().Pass())
}

// RestartStage goes back to the start of the stage that an undo would reopen: the
// set-up, a turn, or the aftermath.
func (b *Battle) RestartStage() error {
	if b.history.Playing() {
		return ErrBusy
	}
	return b.history.RestartStage()
}
