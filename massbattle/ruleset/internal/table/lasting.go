package table

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// DropAbandoned stops the lasting opportunities that nobody is left to carry on, now that
// someone has fallen or gone.
func DropAbandoned(g *engine.Game, _ id.Person) {
	for i := len(g.Running) - 1; i >= 0; i-- {
		if u := (unit{g: g, Unit: g.Running[i].Unit}); u.speaker() == id.None {
			u.drop(g.Running[i].Opportunity)
		}
	}
}

// nextRunning returns the first of a unit's running opportunities whose index is above
// after, or nil. Playing one can stop others, so no loop holds the list.
func (u unit) nextRunning(after int) (next *engine.Running) {
	for i := range u.g.Running {
		r := &u.g.Running[i]
		if r.Unit == u.Unit && r.Opportunity > after && (next == nil || r.Opportunity < next.Opportunity) {
			next = r
		}
	}
	return next
}

// running returns an opportunity that a unit has running, or nil.
func (u unit) running(index int) *engine.Running {
	if next := u.nextRunning(index - 1); next != nil && next.Opportunity == index {
		return next
	}
	return nil
}

// persist lets a unit drop what it has running, and returns the opportunity that has the
// GM set its level, if any.
func (u unit) persist() (directing *battletable.Opportunity) {
	index := -1
	for running := u.nextRunning(index); running != nil; running = u.nextRunning(index) {
		index = running.Opportunity
		o := &u.g.Scenario.Opportunities[index]
		if !o.Lasting.Bound && !u.g.Agree(engine.On(question.Persist, u.speaker(), o.Name), true) {
			u.drop(index)
		} else if o.Lasting.Directed && (directing == nil || o.Lasting.Bound) {
			directing = o
		}
	}
	return directing
}

// carryOn plays this turn's part of each opportunity that a unit has running.
func (u unit) carryOn() {
	index := -1
	for running := u.nextRunning(index); running != nil; running = u.nextRunning(index) {
		index = running.Opportunity
		if running.Turn < u.g.Turn {
			running.Turn = u.g.Turn
			u.playLasting(index)
		}
	}
}

func (u unit) playLasting(index int) {
	g, o, who := u.g, &u.g.Scenario.Opportunities[index], u.speaker()
	if who == id.None {
		return
	}
	ref := u.referee(who, o)
	// One that only leads to another is not an Opening of its own.
	ref.won = o.Lasting.Finish.Starts != "" || u.running(index).Won
	ref.gather()
	outcome := o.Lasting.Play(ref.situation.Level, ref)
	if running := u.running(index); running != nil {
		running.Won = ref.won
	}
	if outcome == battletable.Finished && o.Fits.Once {
		taken := engine.Running{Opportunity: index, Army: g.People[who].Army, Unit: u.Unit, Turn: g.Turn}
		g.Taken = append(g.Taken, taken)
	}
	if outcome == battletable.Finished || outcome == battletable.Ended {
		u.stop(index)
	}
}

func (u unit) stop(index int) {
	u.g.Running = slices.DeleteFunc(u.g.Running, func(r engine.Running) bool {
		return r.Unit == u.Unit && r.Opportunity == index
	})
}

// drop stops a running opportunity short.
func (u unit) drop(index int) {
	u.stop(index)
	u.g.Tell(func() event.Data {
		name := u.g.Scenario.Opportunities[index].Name
		return event.Opportunity{Who: u.name(), Name: name, Outcome: new(battletable.Ended)}
	})
}

// bound reports whether the GM's level prevails over any other move of the unit's.
func (u unit) bound() bool {
	return slices.ContainsFunc(u.g.Running, func(r engine.Running) bool {
		lasting := u.g.Scenario.Opportunities[r.Opportunity].Lasting
		return r.Unit == u.Unit && lasting.Bound && lasting.Directed
	})
}
