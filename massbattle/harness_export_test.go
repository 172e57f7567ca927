package massbattle

import (
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// HarnessReplay replays one stage's log, finished or not, as a forecast would: with
// no events. It returns the state at the first question that the log leaves open.
func (b *Battle) HarnessReplay(stage int) *State {
	runner := b.setup.NewRunner()
	runner.SetDecider(DeciderFunc(func(View, *question.Question) (question.Answer, error) { return question.Answer{}, ErrPause }))
	_ = replay.NewForecast(runner.Pass(), b.history.Stages()[stage]).Run(0, 0)
	return runner.View().State
}
