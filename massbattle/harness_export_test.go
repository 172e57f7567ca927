package massbattle

import "github.com/l5rbattle/l5rbattle/massbattle/question"

// HarnessReplay replays one stage's log, finished or not, as a forecast would: with
// no events. It returns the state at the first question that the log leaves open.
func (b *Battle) HarnessReplay(stage int) *State {
	s := b.Simulator(DeciderFunc(func(View, *question.Question) (question.Answer, error) { return question.Answer{}, ErrPause }))
	s.opening, s.log = b.stages[stage].opening, b.stages[stage].entries
	v, _ := s.Run(0, 0)
	return v.clone()
}
