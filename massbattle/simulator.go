package massbattle

import "slices"

// A Simulator plays one battle out again and again from where it stood, on the
// same rules code, with no log and no events. Once warm it allocates nothing. It is
// for one goroutine; the forecast package runs one on each core.
//
// It rolls the dice and keeps the suggested ones itself. Its decider is asked every
// choice, number and fight, and about a roll only when a hero could spend Void.
type Simulator struct {
	run     run
	opening *State
	log     []Entry
}

// Simulator returns a simulator of the battle from its pending question.
func (b *Battle) Simulator(decider Decider) *Simulator {
	return &Simulator{
		run:     run{setup: b.run.setup, decider: decider, forecast: true, shortcuts: slices.Clone(b.run.shortcuts)},
		opening: b.open().opening,
		log:     slices.Clip(b.open().entries),
	}
}

// Run plays the battle to its end, with the dice that a seed gives the run of that
// number and not with the battle's own. The view is good until the next run. Any error
// is the decider's, [ErrPause] included, or that of its illegal answer.
func (s *Simulator) Run(seed, number uint64) (View, error) {
	r := &s.run
	if r.decider == nil {
		return View{}, errNoDecider
	}
	r.forecastSeed, r.forecastNo, r.quick, r.gifted = seed, number, false, r.gifted[:0]
	if len(s.log) == 0 {
		r.quicken()
	}
	r.open(s.opening, s.log)
	r.play()
	return r.view(), r.err
}
