package engine

import (
	"strconv"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A Menu is a choice being written. Its first option is the default.
type Menu struct {
	// Bonus and Group are shown with the question, as [question.Question] describes.
	Bonus   int
	Group   []id.Person
	options []question.Option
}

// Add adds an option, with the word that is typed for it.
func (m *Menu) Add(word string, value int) {
	m.options = append(m.options, question.Option{Word: word, Value: value})
}

// AddAction adds an option that takes an action from the playbook.
func (m *Menu) AddAction(word string, value int, action *squad.Action) {
	m.options = append(m.options, question.Option{Word: word, Value: value, Action: action})
}

// announced marks the choices that no other event would show.
var announced = [question.Steps]bool{
	question.Verdict: true, question.AllyLives: true, question.Gift: true, question.JoinParty: true,
	question.Withdraw: true, question.MoveFirst: true, question.AcceptChallenge: true, question.Assist: true,
	question.ContinueClash: true, question.Capture: true, question.Share: true, question.House: true,
}

// Choose asks for one of a fixed list of options, and returns its Value. A lone option is
// taken without asking, and with none the value is [id.None].
func (g *Game) Choose(t Topic, options []question.Option) int {
	if len(options) == 0 {
		return id.None
	}
	q := &g.choice
	t.pose(q, question.Choice)
	q.Options = options
	q.Bonus = 0
	q.Group = nil
	var a question.Answer
	if len(options) > 1 {
		a, _ = g.ask(q, nil)
	}
	chosen := &options[q.Chosen(a)]
	g.announce(chosen)
	return chosen.Value
}

// Pick is [Game.Choose] for options that depend on the state. It calls list for them,
// and again whenever the GM steps in. An option whose Value is [question.Random] stands
// for any of those after it, up to the next negative Value, drawn evenly.
func (g *Game) Pick(t Topic, list func(*Menu)) question.Option {
	q := &g.choice
	t.pose(q, question.Choice)
	var a question.Answer
	if g.buildChoice(list) {
		a, _ = g.ask(q, func() bool { return g.buildChoice(list) })
	}
	if len(q.Options) == 0 {
		return question.Option{Value: id.None}
	}
	chosen := &q.Options[q.Chosen(a)]
	g.announce(chosen)
	if chosen.Value == question.Random {
		return g.draw(q.Options[q.Chosen(a):])
	}
	return *chosen
}

// draw returns one of the options that follow a random one, or with none that one.
func (g *Game) draw(options []question.Option) question.Option {
	count := 0
	for count+1 < len(options) && options[count+1].Value >= 0 {
		count++
	}
	if count == 0 {
		return options[0]
	}
	return options[1+g.pass.Dice.Between(0, count-1)]
}

// buildChoice reports whether there is a choice to make.
func (g *Game) buildChoice(list func(*Menu)) bool {
	q, m := &g.choice, &g.menu
	m.options = m.options[:0]
	m.Bonus = 0
	m.Group = nil
	list(m)
	q.Options = m.options
	q.Bonus = m.Bonus
	q.Group = m.Group
	return len(m.options) > 1
}

// announce tells a choice that no other event would show.
func (g *Game) announce(o *question.Option) {
	if g.pass.Telling { // kept small enough to inline
		g.tellChoice(o)
	}
}

func (g *Game) tellChoice(o *question.Option) {
	if q := &g.choice; announced[q.Step] {
		g.Tell(func() event.Data {
			return event.Chose{Who: g.Name(q.Actor), Step: q.Step, About: q.About, Word: o.Word, Value: o.Value}
		})
	}
}

// PickPerson asks for one of an army's people who can act and who qualify. With nobody
// to pick it returns [id.None].
func (g *Game) PickPerson(t Topic, side id.Side, qualifies func(id.Person, *Person) bool) id.Person {
	return id.Person(g.Pick(t, func(m *Menu) { m.addPeople(&g.State, side, qualifies) }).Value)
}

func (m *Menu) addPeople(s *State, side id.Side, qualifies func(id.Person, *Person) bool) {
	for who, p := range s.Everyone() {
		if p.Army == side && p.Able() && qualifies(who, p) {
			m.Add(p.Name, int(who))
		}
	}
}

var noYesNo = [...]question.Option{{Word: "no"}, {Word: "yes", Value: 1}, {Word: "no"}}

// Agree asks yes or no, with the usual answer as the default.
func (g *Game) Agree(t Topic, usually bool) bool {
	if usually {
		return g.Choose(t, noYesNo[1:]) == 1
	}
	return g.Choose(t, noYesNo[:2]) == 1
}

// Number asks for a number from least to most. By default it is drawn from low to high,
// as far as those are within them.
func (g *Game) Number(t Topic, least, most, low, high int) int {
	if least >= most {
		return least
	}
	q := &g.number
	t.pose(q, question.Number)
	q.Min = least
	q.Max = most
	q.Low = min(max(low, least), most)
	q.High = min(max(high, q.Low), most)
	a, _ := g.ask(q, nil)
	n := q.Drawn(a, &g.pass.Dice)
	if t.Step == question.House {
		g.Tell(func() event.Data {
			return event.Chose{Who: g.Name(t.Who), Step: t.Step, About: t.About, Word: strconv.Itoa(n), Value: n}
		})
	}
	return n
}
