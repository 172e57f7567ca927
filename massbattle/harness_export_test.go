package massbattle

// HarnessReplay replays one stage's log, finished or not, as a forecast would: with
// no events. It returns the state at the first question that the log leaves open.
func (b *Battle) HarnessReplay(stage int) *State {
	s := b.Simulator(nil)
	s.opening, s.log = b.stages[stage].opening, b.stages[stage].entries
	v, _ := s.Run(0, 0)
	return v.clone()
}
