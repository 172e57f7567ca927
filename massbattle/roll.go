package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// add puts a labelled part on the roll or check being built.
func (r *run) add(label string, amount int) {
	if r.bonus += amount; !r.forecast && amount != 0 {
		r.parts = append(r.parts, question.Modifier{Label: label, Amount: amount})
	}
}

// addWaiting adds the modifiers that wait for a roll.
func (r *run) addWaiting(roll question.Step, holder int) {
	for i := range r.Modifiers {
		if m := &r.Modifiers[i]; m.Roll == roll && m.Holder == holder {
			r.add(m.Label, m.Amount)
		}
	}
}

// waitingFor sums those that wait for whatever a person rolls next.
func (r *run) waitingFor(who int) (sum int) {
	for i := range r.Modifiers {
		if m := &r.Modifiers[i]; m.Roll == question.Test && m.Holder == who {
			sum += m.Amount
		}
	}
	return sum
}

// spend removes them, once the roll is made.
func (r *run) spend(roll question.Step, holder int) {
	if len(r.Modifiers) > 0 { // kept small enough to inline
		r.remove(roll, holder)
	}
}

func (r *run) remove(roll question.Step, holder int) {
	r.Modifiers = slices.DeleteFunc(r.Modifiers, func(m Modifier) bool { return m.Roll == roll && m.Holder == holder })
}

// modify sets a modifier waiting, or adds to one that waits under the same label.
func (r *run) modify(roll question.Step, holder int, label string, amount int) {
	if amount == 0 {
		return
	}
	added := Modifier{roll, holder, part(label, amount)}
	r.tellModifier(&added, false)
	i := slices.IndexFunc(r.Modifiers, func(m Modifier) bool { return m.Roll == roll && m.Holder == holder && m.Label == label })
	switch {
	case i < 0:
		r.Modifiers = append(r.Modifiers, added)
	case r.Modifiers[i].Amount == -amount:
		r.Modifiers = slices.Delete(r.Modifiers, i, i+1)
	default:
		r.Modifiers[i].Amount += amount
	}
}

func (r *run) tellModifier(m *Modifier, lapsed bool) {
	if r.telling {
		r.tell(event.Modified{Who: r.Roller(*m), Roll: m.Roll, Modifier: m.Modifier, Lapsed: lapsed})
	}
}

// roll asks for a Roll & Keep roll, and returns its total with the parts that
// modifiers adds. Wounds, threats and Void touch only skill, trait and ring rolls.
func (r *run) roll(t topic, pool dice.Pool, tn int, modifiers func()) int {
	own := t.step != question.Wounds && t.step != question.Oppose
	effort := own && t.step != question.TableRoll && t.step != question.Initiative
	for {
		r.bonus, r.parts = 0, r.parts[:0]
		if modifiers != nil {
			modifiers()
		}
		if effort {
			r.addHindrances(t)
		}
		if own {
			r.addWaiting(question.Test, t.who)
		}
		total, mayVoid := r.bonus, effort && r.mayVoid(t.who)
		if r.quick && !mayVoid {
			total += r.dice.Total(pool)
		} else if rolled, ok := r.askRoll(t, pool, tn, mayVoid); ok {
			total += rolled
		} else {
			continue
		}
		if own {
			r.spend(question.Test, t.who)
		}
		return total
	}
}

func (r *run) addHindrances(t topic) {
	p := &r.People[t.who]
	if p.Harm > 0 {
		level := fourth.WoundLevel(p.Sheet, p.Harm)
		r.add(level.String(), -level.Penalty())
	}
	r.add("the battlefield", -r.threatTN(t.who))
}

// threatTN returns what threats add to the TN of anything that a person rolls.
func (r *run) threatTN(who int) int {
	if len(r.Field.Threats) == 0 {
		return 0
	}
	tn := r.view().FieldTN(who, hero.NoSkill, hero.NoRing)
	if r.edition == hero.Fourth {
		return squad.FourthTN(tn) - squad.FourthTN(0)
	}
	return tn
}

// mayVoid reports whether to offer a Void point. A forecast spends only heroes'.
func (r *run) mayVoid(who int) bool {
	p := &r.People[who]
	return p.Void > 0 && (p.Hero || !r.quick)
}

func (r *run) askRoll(t topic, pool dice.Pool, tn int, mayVoid bool) (int, bool) {
	q := &r.rolling
	t.pose(q, question.Roll)
	q.Pool, q.Bonus, q.TN, q.Modifiers, q.MayVoid = pool, r.bonus, tn, r.parts, mayVoid
	a, ok := r.ask(q)
	if !ok {
		return 0, false
	}
	if a.Void() {
		r.People[t.who].Void--
	}
	result, known := q.Rolled(a, &r.dice)
	if r.telling {
		rolled := event.Rolled{
			Who: r.name(t.who), Step: t.step, About: t.about, Skill: t.skill, Pool: result.Pool, Void: a.Void(),
			Roll: result.Total, Modifiers: nonzero(r.parts...), Total: result.Total + r.bonus, TN: tn,
		}
		if known {
			rolled.Dice = result.Dice()
		}
		r.tell(rolled)
	}
	return result.Total, true
}
