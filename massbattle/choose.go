package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A topic is who is asked what.
type topic struct {
	step  question.Step
	skill hero.Skill
	who   int
	about string
}

func on(step question.Step, who int, about string) topic {
	return topic{step: step, who: who, about: about}
}

func (t topic) using(skill hero.Skill) topic {
	t.skill = skill
	return t
}

func (t topic) pose(q *question.Question, shape question.Shape) {
	q.Shape, q.Step, q.Skill, q.Actor, q.About = shape, t.step, t.skill, t.who, t.about
}

// announced marks the choices that no other event would show.
var announced = [question.Steps]bool{
	question.Verdict: true, question.AllyLives: true, question.Gift: true, question.Withdraw: true, question.MoveFirst: true,
	question.AcceptChallenge: true, question.Assist: true, question.ContinueClash: true, question.Capture: true, question.Share: true,
	question.JoinParty: true,
}

// detailed marks the choices whose caller sets the question's Bonus and Group.
var detailed = [question.Steps]bool{
	question.Tactician: true, question.Endure: true, question.PickParty: true, question.Sharers: true,
}

// offer asks for one of the options, or returns nil after an adjustment. A lone
// option is taken without asking.
func (r *run) offer(t topic, options []question.Option) *question.Option {
	chosen := &options[0]
	if q := &r.choice; len(options) > 1 {
		t.pose(q, question.Choice)
		q.Options = options
		if !detailed[t.step] {
			q.Bonus, q.Group = 0, nil
		}
		a, ok := r.ask(q)
		if !ok {
			return nil
		}
		chosen = &options[q.Chosen(a)]
	}
	if r.telling && announced[t.step] {
		r.tell(event.Chose{Who: r.name(t.who), Step: t.step, About: t.about, Word: chosen.Word, Value: chosen.Value})
	}
	return chosen
}

// choose asks for one of a fixed list of options.
func (r *run) choose(t topic, options []question.Option) int {
	for {
		if chosen := r.offer(t, options); chosen != nil {
			return chosen.Value
		}
	}
}

// pick asks for one of the options that list adds, listing them again after any
// adjustment. With none to add, the value is None.
func (r *run) pick(t topic, list func()) question.Option {
	for {
		r.options = r.options[:0]
		if list(); len(r.options) == 0 {
			return question.Option{Value: None}
		}
		if chosen := r.offer(t, r.options); chosen != nil {
			return *chosen
		}
	}
}

func (r *run) option(word string, value int) {
	r.options = append(r.options, question.Option{Word: word, Value: value})
}

// pickPerson asks for one of an army's people who can act and who qualify.
func (r *run) pickPerson(t topic, side int, qualifies func(int, *Person) bool) int {
	return r.pick(t, func() { r.listPeople(side, qualifies) }).Value
}

func (r *run) listPeople(side int, qualifies func(int, *Person) bool) {
	for i := range r.People {
		if p := &r.People[i]; p.Army == side && p.Able() && qualifies(i, p) {
			r.option(p.Name, i)
		}
	}
}

// pickAmong asks for one of a party who can act.
func (r *run) pickAmong(t topic, party []int) int {
	return r.pick(t, func() {
		for _, who := range party {
			if p := &r.People[who]; p.Able() {
				r.option(p.Name, who)
			}
		}
	}).Value
}

// amend lets someone change a group, a name at a time, and returns it. The first of
// the group stays. Anyone else who qualifies may be added or dropped, once.
func (r *run) amend(t topic, group []int, qualifies func(who int) bool) []int {
	r.settled = append(r.settled[:0], group[0])
	for {
		who := r.pick(t, func() {
			r.choice.Bonus, r.choice.Group = 0, group
			r.option("no change", question.Other)
			for who := range r.People {
				if qualifies(who) && !slices.Contains(r.settled, who) {
					r.option(r.name(who), who)
				}
			}
		}).Value
		if who == question.Other {
			return group
		}
		r.settled = append(r.settled, who)
		place := slices.Index(group, who)
		if place < 0 {
			group = append(group, who)
		} else {
			group = slices.Delete(group, place, place+1)
		}
		r.tellPart(on(t.step, who, t.about), place < 0)
	}
}

// tellPart tells that someone has a part in something, or has none.
func (r *run) tellPart(t topic, has bool) {
	if !r.telling {
		return
	}
	answer := noYesNo[0]
	if has {
		answer = noYesNo[1]
	}
	r.tell(event.Chose{Who: r.name(t.who), Step: t.step, About: t.about, Word: answer.Word, Value: answer.Value})
}

var noYesNo = [...]question.Option{{Word: "no"}, {Word: "yes", Value: 1}, {Word: "no"}}

// agree asks yes or no, with the usual answer first.
func (r *run) agree(t topic, usually bool) bool {
	if usually {
		return r.choose(t, noYesNo[1:]) == 1
	}
	return r.choose(t, noYesNo[:2]) == 1
}

// number asks for a number from least to most, drawn by default from low to high.
func (r *run) number(t topic, least, most, low, high int) int {
	q := &r.numbering
	t.pose(q, question.Number)
	q.Min, q.Max, q.Low, q.High = least, most, low, high
	for least < most {
		if a, ok := r.ask(q); ok {
			return q.Drawn(a, &r.dice)
		}
	}
	return least
}

// name returns a person's name, or "" for nobody.
func (r *run) name(who int) string {
	if who == None {
		return ""
	}
	return r.People[who].Name
}
