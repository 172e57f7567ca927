package battletable

import "github.com/l5rbattle/l5rbattle/internal/enum"

// A Referee runs an opportunity at the table: it makes the choices, decides the
// tests and applies the effects.
type Referee interface {
	// Agree asks the hero a yes-or-no question.
	Agree(Choice) bool
	// Try has the GM pick one of the tests, and decides it. If it was a fight,
	// foeGlory is the foes' Glory rank.
	Try(tests []Test) (passed bool, foeGlory int)
	// Apply is told each outcome as it is reached, with its effect.
	Apply(Outcome, Effect)
}

// A Choice is a question for the hero.
type Choice uint8

// The choices.
const (
	ToAccept Choice = iota // take the opportunity?
	ToOffer                // extend its courtesy?
	ToEvade                // try to slip by?
)

// An Outcome is a point that an opportunity reaches.
type Outcome uint8

// The outcomes.
const (
	Declined Outcome = iota
	Accepted
	Offered
	Evaded
	Succeeded
	Failed
	Held     // a lasting opportunity's turn was a success
	Faltered // it was not, but it goes on
	Finished // it has ended in success
	Ended    // it has ended otherwise
)

var outcomes = enum.New[Outcome]("outcome",
	"declined", "accepted", "offered", "evaded", "succeeded", "failed", "held", "faltered", "finished", "ended")

// Play runs the opportunity, and returns Declined, Evaded, Succeeded or Failed.
// After a success, one with a [Lasting] part is running: see [Lasting.Play].
func (o *Opportunity) Play(s *Situation, referee Referee) Outcome {
	end := func(outcome Outcome, effect Effect) Outcome {
		referee.Apply(outcome, effect)
		return outcome
	}
	if !o.Forced && !referee.Agree(ToAccept) {
		return end(Declined, o.Refusal)
	}
	tests, success := o.At(s.Level)
	referee.Apply(Accepted, o.Accept)
	if o.Offer != nil && referee.Agree(ToOffer) {
		referee.Apply(Offered, o.Offer.Effect)
	}
	if len(o.Evade) > 0 && !s.Garrison && referee.Agree(ToEvade) {
		if passed, _ := referee.Try(o.Evade); passed {
			return end(Evaded, Effect{})
		}
	}
	passed, foeGlory := try(referee, tests)
	if !passed {
		return end(Failed, o.Failure)
	}
	return end(Succeeded, success.over(foeGlory))
}

// At returns the tests and their reward for a hero at a level.
func (o *Opportunity) At(level Engagement) ([]Test, Effect) {
	if o.Heavy != nil && level == HeavilyEngaged {
		return o.Heavy.Tests, o.Heavy.Success
	}
	return o.Tests, o.Success
}

// Play runs one turn of a lasting opportunity for a hero at a level. It returns
// Held or Faltered if it goes on, and Finished or Ended if not.
func (l *Lasting) Play(level Engagement, referee Referee) Outcome {
	passed, foeGlory := try(referee, l.Tests)
	earned := l.Each.over(foeGlory)
	outcome, effect := Held, Effect{}
	switch {
	case !passed && (l.Until == Lost || l.Until == Home):
		outcome = Ended
	case !passed:
		outcome = Faltered
	case l.Until == Won || l.Until == Home && level == Reserves:
		if earned != (Effect{}) {
			referee.Apply(Held, earned)
		}
		outcome = Finished
		effect = l.Finish.over(foeGlory)
	default:
		effect = earned
	}
	referee.Apply(outcome, effect)
	return outcome
}

func try(referee Referee, tests []Test) (passed bool, foeGlory int) {
	if len(tests) == 0 {
		return true, 0
	}
	return referee.Try(tests)
}

// over returns the reward for beating a foe of that Glory rank.
func (e Effect) over(foeGlory int) Effect {
	if e.FoeGlory {
		e.Glory += foeGlory
		e.FoeGlory = false
	}
	return e
}
