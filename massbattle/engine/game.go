package engine

import (
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A Game is a battle as a [Step] sees it: the state, and the verbs. A step may set a
// field of the state itself, but a verb also tells the table, and does what follows.
type Game struct {
	State

	// These are for reading only. The Scenario has every default filled in.
	Scenario  *scenario.Scenario
	Edition   hero.Edition
	Aggressor id.Side
	Foes      *Foes

	rules   *RuleSet
	edition edition
	pass    replay.Pass[State]
	decider Decider
	keeps   [event.Panic + 1]bool

	stage    int // as a question's key has it
	stamp    int
	secret   bool
	hooks    int // how many calls that cannot ask are under way
	attempts attempts

	scratch
}

// scratch is memory that the verbs use again and again, so that a forecast allocates
// nothing. No verb reads what an earlier one left there.
type scratch struct {
	choice, number, roll, check, keep question.Question

	abilities Abilities
	menu      Menu
	sum       Sum
	boosts    Sum
	bout      Bout
	checked   Checked
	toll      fight.Toll
	critical  [1]fight.Critical
	gifted    []hero.Sheet
	memories  []any
}

// View returns the game as a decider sees it, for the queries that a [View] has.
func (g *Game) View() View { return View{&g.State, g.Scenario, g.Foes} }

// Tell records the event that describe returns. It calls describe only if someone will
// read the event, so describe must change nothing.
func (g *Game) Tell(describe func() event.Data) {
	if g.pass.Telling {
		g.pass.Events = append(g.pass.Events, event.Event{Data: describe(), Secret: g.secret})
	}
}

// Adjust does anything that the GM can, such as adding a threat or a hero, and tells it
// as their word. If that is refused it changes nothing, and says why.
func (g *Game) Adjust(a *gm.Adjustment) error {
	told := len(g.pass.Events)
	if a.Kind != gm.Note { // a note tells itself
		g.Tell(func() event.Data { return event.Adjusted{Text: a.String()} })
	}
	g.stamp++
	g.hooks++
	secret, err := g.rules.Adjust(g, a)
	g.hooks--
	g.abilities.meetRecruits()
	if err != nil {
		g.pass.Events = g.pass.Events[:told]
	}
	for i := told; secret && i < len(g.pass.Events); i++ {
		g.pass.Events[i].Secret = true
	}
	return err
}

// callHook calls a rule set's OnLeave or OnDeath, if it has one.
func (g *Game) callHook(hook func(*Game, id.Person), who id.Person) {
	if hook != nil {
		g.hooks++
		hook(g, who)
		g.hooks--
	}
}

// SetCount sets a counter, which is saved and undone with the rest of the state.
func (g *Game) SetCount(name string, value int) {
	for i := range g.Counters {
		if g.Counters[i].Name == name {
			g.Counters[i].Value = value
			return
		}
	}
	g.Counters = append(g.Counters, Counter{name, value})
}

// Stamp returns a number above 0 that changes with each step and each adjustment. While it
// stays the same, only the step that is being played can have changed the state.
func (g *Game) Stamp() int { return g.stamp }

// Memory returns the game's one T, which is zero at first and then as it was last left.
// A package keeps working lists there, under a type of its own, so that a forecast need
// not allocate them. It is neither saved nor undone: whatever is read from it must first be
// written, or checked against the state or [Game.Stamp].
func Memory[T any](g *Game) *T {
	for _, kept := range g.memories {
		if memory, ok := kept.(*T); ok {
			return memory
		}
	}
	memory := new(T)
	g.memories = append(g.memories, memory)
	return memory
}
