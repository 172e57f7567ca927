package massbattle

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A unit is whoever deploys and reads the Battle Table: a hero in fourth, and a
// squad in hybrid-fourth.

func (r *run) bySquad() bool { return r.rules != scenario.Fourth }

func (r *run) unitOf(who int) int {
	_, unit := r.Post(who)
	return unit
}

func (r *run) post(unit int) *Post {
	if r.bySquad() {
		return &r.Squads[unit].Post
	}
	return &r.People[unit].Post
}

func (r *run) unitName(unit int) string {
	if r.bySquad() {
		return r.Squads[unit].Name
	}
	return r.People[unit].Name
}

// speaker returns who answers for a unit, or None if nobody in it can.
func (r *run) speaker(unit int) int {
	if r.bySquad() {
		return r.squadSpeaker(unit)
	} else if r.People[unit].Able() {
		return unit
	}
	return None
}

var levels = func() (options []question.Option) {
	for level := battletable.Reserves; level <= battletable.HeavilyEngaged; level++ {
		options = append(options, question.Option{Word: level.String(), Value: int(level)})
	}
	return options
}()

// declare sets a unit's level for the turn: by the GM's word or an opportunity's,
// or else by its own.
func (r *run) declare(unit int) {
	post, who := r.post(unit), r.speaker(unit)
	var directing *battletable.Opportunity
	if len(r.Running) > 0 {
		directing = r.persist(unit)
	}
	level, cause := post.Next, "an opportunity"
	if directing != nil && (directing.Lasting.Bound || level == battletable.Undeclared) {
		level, cause = battletable.Engagement(r.choose(on(question.Direct, question.GM, r.unitName(unit)), levels)), directing.Name
	} else if level == battletable.Undeclared {
		lowest, highest := post.Engagement.Reach(r.scenario.Options.OneStepEngagement)
		level, cause = battletable.Engagement(r.choose(on(question.Declare, who, ""), levels[lowest-1:highest])), ""
	}
	post.Next, post.declared = battletable.Undeclared, true
	r.deploy(unit, level, cause)
}

func (r *run) deploy(unit int, level battletable.Engagement, cause string) {
	if r.post(unit).Engagement = level; r.telling {
		r.tell(event.Deployed{Who: r.unitName(unit), Level: level, Cause: cause})
	}
}

// contest has the generals roll, and sets each army's status.
func (r *run) contest() {
	var totals [2]int
	for side := range r.Armies {
		a := &r.Armies[side]
		totals[side] = r.roll(on(question.General, a.Commander, "").using(hero.Battle), r.generalsRoll(side), 0, func() {
			r.add("the GM", r.scenario.Armies[side].Commander.Modifier)
			r.add("Advantage", a.Advantage)
			r.addWaiting(question.General, side)
			for _, running := range r.Running {
				if o := &r.scenario.Opportunities[running.Opportunity]; running.Army == side {
					r.add(o.Name, o.Lasting.Own)
				} else {
					r.add(o.Name, o.Lasting.Foe)
				}
			}
		})
		r.spend(question.General, side)
	}
	for side := range r.Armies {
		a := &r.Armies[side]
		if a.Status = battletable.Contest(totals[side], totals[1-side]); a.Status == battletable.Winning {
			a.Wins, a.Streak = a.Wins+1, a.Streak+1
		} else {
			a.Streak = 0
		}
	}
	if first, second := &r.Armies[0], &r.Armies[1]; r.telling {
		told := event.Contested{Armies: [2]string{first.Name, second.Name}, Totals: totals, Status: first.Status}
		if r.bySquad() {
			told.Streak = first.Streak + second.Streak
		}
		r.tell(told)
	}
}

// generalsRoll returns a general's pool. Their staff is any standing hero of the army.
func (r *run) generalsRoll(side int) dice.Pool {
	general := r.People[r.Armies[side].Commander].Sheet
	for i := range r.People {
		if p := &r.People[i]; p.Sheet.Strategist && p.Hero && p.Army == side && p.Able() {
			return battletable.GeneralsRoll(general, p.Sheet)
		}
	}
	return battletable.GeneralsRoll(general)
}

// faceTable is a unit's part of the turn: the table, then whatever it has running.
func (r *run) faceTable(unit int) {
	// One who has only just joined, or been healed, declares first.
	if post := r.post(unit); post.Engagement == battletable.Undeclared || !post.declared && !r.past() {
		r.declare(unit)
	}
	r.readTable(unit, false)
	if len(r.Running) > 0 {
		r.carryOn(unit)
	}
}

var shifts = []question.Option{{Word: "stay"}, {Word: "raise", Value: battletable.TacticianShift}, {Word: "lower", Value: -battletable.TacticianShift}}

// readTable rolls on the table and plays the cell. A second roll in one turn has
// no modifiers.
func (r *run) readTable(unit int, again bool) {
	who := r.speaker(unit)
	if who == None {
		return
	}
	p := &r.People[who]
	total := r.roll(on(question.TableRoll, who, ""), r.tableDice.Roll(0), 0, func() {
		if r.add("Water + Battle", battletable.Bonus(p.Sheet)); !again {
			r.addWaiting(question.TableRoll, unit)
		}
	})
	pressed, shift := 0, 0
	if !again {
		r.spend(question.TableRoll, unit)
		if r.bySquad() {
			pressed = squad.PressOnTable * r.support(unit, who)
		}
		if p.Sheet.Tactician {
			r.choice.Bonus, r.choice.Group = total+pressed, nil
			shift = r.choose(on(question.Tactician, who, ""), shifts)
		}
	}
	total += pressed + shift
	status, level := r.Armies[p.Army].Status, r.post(unit).Engagement
	cell := r.scenario.Table.Read(status, level, total)
	if r.telling {
		r.tell(event.TableRead{
			Who: r.unitName(unit), Total: total, Modifiers: nonzero(part("Press", pressed), part("Tactician", shift)),
			Status: status, Level: level, Cell: cell,
		})
	}

	r.glorify(unit, "the Battle Table", cell.Glory)
	if cell.WoundDice > 0 && r.bySquad() {
		for _, member := range r.rosters[unit] {
			r.attempt(member, func() { r.takeWounds(member, cell.WoundDice) })
		}
	} else if cell.WoundDice > 0 {
		r.takeWounds(who, cell.WoundDice)
	}
	if r.scenario.Options.SkipEncounters || cell.Encounter == battletable.NoEncounter || r.speaker(unit) == None {
		return
	}
	if cell.Encounter == battletable.Duel {
		r.tableDuel(unit)
	} else {
		r.findOpportunity(unit)
	}
}

func (r *run) takeWounds(who, count int) {
	p := &r.People[who]
	if !p.Able() {
		return
	}
	wounds := max(r.roll(on(question.Wounds, who, ""), r.tableDice.Wounds(count), 0, func() {
		if r.scenario.Options.ArmorReducesTableWounds {
			r.add("armor", -fourth.Reduction(p.Sheet))
		}
	}), 0)
	const cause = "the Battle Table"
	h := harm{harm: r.absorb(who, wounds), unspared: wounds}
	r.endure(who, cause, &h)
	r.suffer(who, cause, &h)
}

// glorify gives Glory to a hero, or to a squad's pool.
func (r *run) glorify(unit int, cause string, glory int) {
	if !r.bySquad() {
		r.reward(unit, cause, glory, 0)
	} else if r.Squads[unit].Glory += glory; r.telling && glory != 0 {
		r.tell(event.Rewarded{Who: r.Squads[unit].Name, Cause: cause, Glory: glory, Pool: true})
	}
}

// tableDuel sets a hero against a samurai of their rank. For a squad it is an Opening.
func (r *run) tableDuel(unit int) {
	const about = "a duel"
	who := r.speaker(unit)
	if r.bySquad() {
		if who = r.pickAmong(on(question.Champion, who, about).using(hero.Iaijutsu), r.rosters[unit]); who == None {
			return
		}
	}
	winner := r.duel(about, r.duelStyle(who), who, r.samurai[r.People[who].Sheet.Rank])
	if r.bySquad() && winner == fight.Heroes {
		r.winOpening(unit, about)
	}
}

// winOpening gives a squad what the playbook's Challenge is worth.
func (r *run) winOpening(i int, cause string) {
	r.gain(r.Squads[i].Army, i, r.scenario.Playbook.DuelWorth(), cause)
}

var duelStyles = []question.Option{{Word: "iaijutsu", Value: int(fight.Duel)}, {Word: "fight", Value: int(fight.Melee)}}

func (r *run) duelStyle(who int) fight.Kind {
	return fight.Kind(r.choose(on(question.DuelStyle, question.GM, r.name(who)), duelStyles))
}
