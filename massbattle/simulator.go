package massbattle

import (
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
)

// A Simulator plays one battle out again and again from where it stood, on the
// same rules code, with no log and no events. Once warm it allocates nothing. It is
// for one goroutine; the forecast package runs one on each core.
//
// It rolls the dice, and rerolls and keeps the suggested ones, itself. Its decider is asked
// every choice, number and fight, and about a roll only when a hero could spend Void.
type Simulator struct {
	forecast *replay.Forecast[State] // nil with no decider
	view     View
}

// Simulator returns a simulator of the battle from its pending question.
func (b *Battle) Simulator(decider Decider) *Simulator {
	if decider == nil {
		return &Simulator{}
	}
	runner := b.setup.NewRunner()
	runner.SetDecider(decider)
	return &Simulator{forecast: b.history.Forecast(runner.Pass()), view: runner.View()}
}

// Run plays the battle to its end, with the dice that a seed gives the run of that
// number and not with the battle's own. The view is good until the next run. Any error
// is the decider's, [ErrPause] included, or that of its illegal answer.
func (s *Simulator) Run(seed, number uint64) (View, error) {
	if s.forecast == nil {
		return View{}, errNoDecider
	}
	return s.view, s.forecast.Run(seed, number)
}
