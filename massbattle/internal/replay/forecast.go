package replay

import "slices"

// A Forecast plays a battle out again and again from where it stood. It replays the open
// stage's log, and from then on logs nothing and rolls dice of its own.
type Forecast[S any] struct {
	pass         *Pass[S]
	opening      *S
	log          []Entry
	seed, number uint64
}

// NewForecast returns a forecast from the end of a stage's log, which plays on a new pass.
func NewForecast[S any](pass *Pass[S], from Stage[S]) *Forecast[S] {
	pass.forecast = &Forecast[S]{pass: pass, opening: from.Opening, log: from.Entries}
	return pass.forecast
}

// Forecast returns a forecast from the pending question, which plays on a new pass.
func (h *History[S]) Forecast(pass *Pass[S]) *Forecast[S] {
	pass.shortcuts = slices.Clone(h.pass.shortcuts)
	return NewForecast(pass, h.stage(len(h.stages)-1))
}

// Run plays to the end, with the dice that a seed gives the run of that number. Any
// error is the one with which the rules paused.
func (f *Forecast[S]) Run(seed, number uint64) error {
	f.seed = seed
	f.number = number
	f.pass.Quick = false
	if len(f.log) == 0 {
		f.leaveLog()
	}
	f.pass.open(f.opening, f.log)
	f.pass.play()
	return f.pass.err
}

func (f *Forecast[S]) leaveLog() {
	f.pass.Quick = true
	f.pass.Dice.Seed(f.seed, f.number)
}
