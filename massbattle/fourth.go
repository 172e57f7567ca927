package massbattle

import "github.com/l5rbattle/l5rbattle/massbattle/event"

// fourthTurn is one Battle Turn of 4th edition: everyone declares, the generals
// roll, and each hero reads the table.
func (r *run) fourthTurn() {
	r.declareAll()
	r.contest()
	for who := range r.People {
		if p := &r.People[who]; p.Hero && p.Able() {
			r.attempt(who, func() { r.faceTable(who) })
		}
	}
	r.resolveHarm()
	if r.outOfTime() {
		r.end(r.ahead(), event.WinningTurns)
	}
}

// declareAll has each hero declare, and goes round again for any who were healed or
// who joined meanwhile.
func (r *run) declareAll() {
	for {
		asked := false
		for who := range r.People {
			if p := &r.People[who]; p.Hero && p.Able() && !p.Post.declared {
				asked = true
				r.attempt(who, func() { r.declare(who) })
			}
		}
		if !asked || r.past() {
			return
		}
	}
}
