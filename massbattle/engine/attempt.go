package engine

import "github.com/l5rbattle/l5rbattle/massbattle/id"

// Attempt plays something that a person does. If the GM's word leaves them unable to
// act while it waits on a question, the rest of it is skipped. Whether they can act to
// begin with is for the step to check.
func (g *Game) Attempt(who id.Person, play func()) {
	if g.pass.Quick { // there is no GM in a forecast
		play()
	} else {
		g.guard(who, play)
	}
}

// attempts are the calls of [Game.Attempt] under way, outermost first.
type attempts struct {
	actors  []actor
	leaving int // how many deep the one being left is, or 0
}

type actor struct {
	who     id.Person
	wasAble bool
}

// leave is the panic that skips the rest of an attempt.
type leave struct{}

func (g *Game) guard(who id.Person, play func()) {
	a := &g.attempts
	a.actors = append(a.actors, actor{who: who})
	depth, secret := len(a.actors), g.secret
	defer func() {
		a.actors = a.actors[:depth-1]
		if a.leaving == depth {
			a.leaving = 0
			g.secret = secret
			g.abilities.abandon(who)
			_ = recover()
		}
	}()
	play()
}

func (a *attempts) reset() {
	a.actors = a.actors[:0]
	a.leaving = 0
}

func (a *attempts) noteWhoIsAble(s *State) {
	for i, actor := range a.actors {
		a.actors[i].wasAble = actor.who != id.None && s.People[actor.who].Able()
	}
}

// leavePointless leaves the outermost attempt whose actor has just been put out of
// action, or with ended, all of them.
func (a *attempts) leavePointless(s *State, ended bool) {
	for i, actor := range a.actors {
		if ended || actor.wasAble && !s.People[actor.who].Able() {
			a.leaving = i + 1
			panic(leave{})
		}
	}
}
