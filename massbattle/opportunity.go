package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// deepestOpportunity stops opportunities that lead to each other from going on forever.
const deepestOpportunity = 5

// findOpportunity has the GM pick, draw or force an opportunity for a unit.
func (r *run) findOpportunity(unit int) {
	all, who := r.scenario.Opportunities, r.speaker(unit)
	for _, running := range r.Running {
		if o := &all[running.Opportunity]; running.Unit == unit && o.Lasting.Blocks {
			if r.telling {
				r.tell(event.Opportunity{Who: r.unitName(unit), Text: o.Name})
			}
			return
		}
	}
	side, situation := r.People[who].Army, r.situation(who)
	chosen := r.pick(on(question.PickOpportunity, question.GM, r.unitName(unit)), func() {
		r.option("random", question.Random)
		for i := range all {
			if o := &all[i]; r.fits(&o.Fits, unit, &situation) && (o.Lasting == nil || !has(r.Running, side, i) && !has(r.Taken, side, i)) {
				r.option(o.Name, i)
			}
		}
		r.option("other", question.Other)
	}).Value
	switch fitting := r.options[1 : len(r.options)-1]; {
	case chosen == question.Other:
		chosen = r.pick(on(question.ForceOpportunity, question.GM, r.unitName(unit)), func() {
			for i := range all {
				if !has(r.Running, side, i) {
					r.option(all[i].Name, i)
				}
			}
		}).Value
	case chosen == question.Random && len(fitting) > 0:
		chosen = fitting[r.dice.Between(0, len(fitting)-1)].Value
	}
	if chosen >= 0 {
		r.offerOpportunity(unit, chosen)
	}
}

func has(list []Running, side, opportunity int) bool {
	return slices.ContainsFunc(list, func(r Running) bool { return r.Army == side && r.Opportunity == opportunity })
}

func (r *run) situation(who int) battletable.Situation {
	p := &r.People[who]
	return battletable.Situation{
		Hero: p.Sheet, Level: r.post(r.unitOf(who)).Engagement, Settings: r.scenario.Setting,
		General: r.Armies[p.Army].Commander == who, Garrison: r.scenario.Armies[p.Army].Garrison,
	}
}

// fits reports whether an opportunity suits a unit. Any member of a squad may
// bring the skill.
func (r *run) fits(f *battletable.Fits, unit int, situation *battletable.Situation) bool {
	if allowed := f.Allows(situation); allowed || !r.bySquad() || f.Skill == 0 {
		return allowed
	}
	return slices.ContainsFunc(r.rosters[unit], func(member int) bool {
		theirs := *situation
		theirs.Hero = r.People[member].Sheet
		return r.People[member].Able() && f.Allows(&theirs)
	})
}

// offerOpportunity plays an opportunity, and starts its lasting part.
func (r *run) offerOpportunity(unit, index int) {
	o, who := &r.scenario.Opportunities[index], r.speaker(unit)
	if who == None || r.depth == deepestOpportunity {
		return
	}
	if r.telling {
		r.tell(event.Opportunity{Who: r.unitName(unit), Name: o.Name, Text: o.Text})
	}
	if o.Party != battletable.Everyone {
		r.playOpportunity(who, index)
		return
	}
	for each := range r.People {
		if p := &r.People[each]; p.Hero && p.Able() {
			r.attempt(each, func() { r.playOpportunity(each, index) })
		}
	}
}

func (r *run) playOpportunity(who, index int) {
	o, unit, side := &r.scenario.Opportunities[index], r.unitOf(who), r.People[who].Army
	ref := r.referee(who, o)
	outcome := o.Play(&ref.situation, ref)
	r.depth--
	if outcome != battletable.Succeeded || o.Lasting == nil || r.speaker(unit) == None || has(r.Running, side, index) {
		return
	}
	r.Running = append(r.Running, Running{Opportunity: index, Army: side, Unit: unit, Turn: r.Turn, Won: ref.won})
	if o.Lasting.AtOnce {
		r.playLasting(unit, index)
	}
}

// nextRunning returns the first of a unit's running opportunities whose index is
// above after, or nil. Playing one can stop others, so no loop holds the list.
func (r *run) nextRunning(unit, after int) (next *Running) {
	for i := range r.Running {
		if running := &r.Running[i]; running.Unit == unit && running.Opportunity > after && (next == nil || running.Opportunity < next.Opportunity) {
			next = running
		}
	}
	return next
}

// persist lets a unit drop what it has running, and returns the opportunity that
// has the GM set its level, if any.
func (r *run) persist(unit int) (directing *battletable.Opportunity) {
	index := None
	for running := r.nextRunning(unit, index); running != nil; running = r.nextRunning(unit, index) {
		index = running.Opportunity
		o := &r.scenario.Opportunities[index]
		if !o.Lasting.Bound && !r.agree(on(question.Persist, r.speaker(unit), o.Name), true) {
			r.drop(unit, index)
		} else if o.Lasting.Directed && (directing == nil || o.Lasting.Bound) {
			directing = o
		}
	}
	return directing
}

// carryOn plays this turn's part of each opportunity that a unit has running.
func (r *run) carryOn(unit int) {
	index := None
	for running := r.nextRunning(unit, index); running != nil; running = r.nextRunning(unit, index) {
		if index = running.Opportunity; running.Turn < r.Turn {
			running.Turn = r.Turn
			r.playLasting(unit, index)
		}
	}
}

func (r *run) playLasting(unit, index int) {
	o, who := &r.scenario.Opportunities[index], r.speaker(unit)
	if who == None {
		return
	}
	ref := r.referee(who, o)
	// One that only leads to another is not an Opening of its own.
	ref.won = o.Lasting.Finish.Starts != "" || r.running(unit, index).Won
	ref.gather()
	outcome := o.Lasting.Play(ref.situation.Level, ref)
	r.depth--
	if running := r.running(unit, index); running != nil {
		running.Won = ref.won
	}
	if outcome == battletable.Finished && o.Fits.Once {
		r.Taken = append(r.Taken, Running{Opportunity: index, Army: r.People[who].Army, Unit: unit, Turn: r.Turn})
	}
	if outcome == battletable.Finished || outcome == battletable.Ended {
		r.stop(unit, index)
	}
}

// running returns an opportunity that a unit has running, or nil.
func (r *run) running(unit, index int) *Running {
	if next := r.nextRunning(unit, index-1); next != nil && next.Opportunity == index {
		return next
	}
	return nil
}

func (r *run) stop(unit, index int) {
	r.Running = slices.DeleteFunc(r.Running, func(r Running) bool { return r.Unit == unit && r.Opportunity == index })
}

// drop stops a running opportunity short.
func (r *run) drop(unit, index int) {
	if r.stop(unit, index); r.telling {
		r.tell(event.Opportunity{Who: r.unitName(unit), Name: r.scenario.Opportunities[index].Name, Outcome: new(battletable.Ended)})
	}
}

// bound reports whether the GM's level prevails over any other move of the unit's.
func (r *run) bound(unit int) bool {
	return slices.ContainsFunc(r.Running, func(running Running) bool {
		lasting := r.scenario.Opportunities[running.Opportunity].Lasting
		return running.Unit == unit && lasting.Bound && lasting.Directed
	})
}
