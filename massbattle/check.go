package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

var stances = func() (options []question.Option) {
	for ring := hero.Air; ring <= hero.Void; ring++ {
		options = append(options, question.Option{Word: ring.String(), Value: int(ring)})
	}
	return options
}()

// takeStance has someone pick the stance for a check that is to come.
func (r *run) takeStance(t topic) hero.Ring {
	r.offerUnmask(t.who)
	if t.step != question.Lead {
		t.about = t.step.String()
	}
	t.step = question.Stance
	stance := hero.Ring(r.choose(t, stances))
	r.People[t.who].Stance = stance
	return stance
}

func (r *run) offerUnmask(who int) {
	p := &r.People[who]
	if r.edition == hero.Fifth && !p.Unmasked && fifth.Compromised(p.Sheet, &p.Condition) && r.agree(on(question.Unmask, who, ""), true) {
		r.suffer(who, "unmasking", &harm{unmasked: true})
	}
}

const evasionLabel = "their Air stance"

// terms are what sets one check apart from the usual.
type terms struct {
	// guard is the TN added by the target's Reinforce, and evasion by their stance.
	guard, evasion int
	// trapping keeps opportunities from cancelling strife.
	trapping bool
}

// try makes a check in a stance of the roller's choice.
func (r *run) try(t topic, tn int) dice.Outcome {
	return r.check(t, r.takeStance(t), tn, terms{})
}

// check asks for a check, and has the roller suffer its strife. The outcome's
// strife is before opportunities cancel any. In 4th edition it is a roll of the
// ring and the skill.
func (r *run) check(t topic, ring hero.Ring, tn int, terms terms) dice.Outcome {
	if r.edition == hero.Fourth {
		return r.checkByRoll(t, ring, tn)
	}
	p, q := &r.People[t.who], &r.checking
	var a question.Answer
	for ok := false; !ok; {
		r.buildCheck(t, ring, tn, terms)
		if ok = r.quick && !q.MayVoid; !ok {
			a, ok = r.ask(q)
		}
	}
	if q.Check.Void = a.Void(); a.Void() {
		p.Void--
	}
	r.spend(question.Test, t.who)
	if len(r.Helps) > 0 {
		r.Helps = slices.DeleteFunc(r.Helps, func(h Help) bool { return h.For == t.who })
	}

	var outcome dice.Outcome
	var thrown, kept []dice.Face
	if tally, faces, given := q.Counted(a); given {
		outcome, kept = q.Check.Score(tally), faces
	} else if r.quick {
		outcome = r.dice.Check(&q.Check, fifth.Room(p.Sheet, &p.Condition))
	} else {
		outcome, thrown, kept = r.throw(t)
	}
	suffered, composed := outcome, !fifth.Compromised(p.Sheet, &p.Condition)
	if !terms.trapping {
		suffered.Calm()
	}
	if t.step == question.ShareCheck { // downtime
		suffered.Strife = 0
	}
	p.Strife += suffered.Strife
	if r.telling {
		r.tell(event.Checked{
			Who: p.Name, Step: t.step, About: t.about, Ring: ring, Skill: t.skill, Check: q.Check, Modifiers: nonzero(q.Modifiers...),
			Thrown: thrown, Kept: kept, Outcome: suffered, Compromised: composed && fifth.Compromised(p.Sheet, &p.Condition),
		})
	}
	return outcome
}

func (r *run) buildCheck(t topic, ring hero.Ring, tn int, terms terms) {
	p, q := &r.People[t.who], &r.checking
	t.pose(q, question.Check)
	q.Check, q.Ring, q.MayVoid = fifth.Check(p.Sheet, &p.Condition, ring, t.skill, tn), ring, r.mayVoid(t.who)

	r.bonus, r.parts = 0, r.parts[:0]
	r.add("wounded", fifth.WoundPenalty(&p.Condition, ring))
	r.add("reinforced", terms.guard)
	r.add(evasionLabel, terms.evasion)
	switch t.step {
	case question.ShareCheck: // downtime
		q.Check.Stance, q.Check.Compromised = dice.NoStance, false
	case question.Initiative:
	default:
		r.add("the battlefield", r.view().FieldTN(t.who, t.skill, ring))
	}
	q.Check.TN, q.Modifiers = tn+r.bonus, r.parts

	q.Check.Added = r.waitingFor(t.who)
	for _, help := range r.Helps {
		if help.For == t.who && r.People[help.From].Sheet.Skills[t.skill] > 0 {
			q.Check.Helpers++
		} else if help.For == t.who {
			q.Check.UnskilledHelpers++
		}
	}
}

// throw rolls the check that was asked, and lets its player choose the dice to keep.
func (r *run) throw(t topic) (outcome dice.Outcome, thrown, kept []dice.Face) {
	p, q := &r.People[t.who], &r.keeping
	t.step = question.KeepDice
	t.pose(q, question.Keep)
	q.Check, q.Ring, q.Throw = r.checking.Check, r.checking.Ring, r.dice.Throw(&r.checking.Check)
	q.Suggested = q.Check.Suggest(&q.Throw, fifth.Room(p.Sheet, &p.Condition))
	var a question.Answer
	for ok := false; !ok; {
		a, ok = r.ask(q)
	}
	keep := q.Kept(a)
	if !r.telling {
		return q.Check.Score(r.dice.Explode(&q.Check, &q.Throw, keep, nil)), nil, nil
	}
	thrown, faces := q.Throw.Faces(), q.Throw.Kept(keep)
	outcome = q.Check.Score(r.dice.Explode(&q.Check, &q.Throw, keep, &faces))
	return outcome, thrown, faces
}

func (r *run) checkByRoll(t topic, ring hero.Ring, tn int) dice.Outcome {
	sheet := r.People[t.who].Sheet
	total := r.roll(t, fourth.SkillRoll(sheet.Rings[ring], sheet.Skills[t.skill]), squad.FourthTN(tn), nil)
	check := dice.Check{TN: tn}
	return check.Score(dice.Tally{Successes: squad.FourthSuccesses(total)})
}
