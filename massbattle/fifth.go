package massbattle

import (
	"cmp"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// rollCommandInitiative settles which army moves first, for the whole battle. The
// higher result chooses; on a tie the lower honor must move, and then the aggressor.
func (r *run) rollCommandInitiative() {
	var initiative, honor [2]int
	for side := range r.Armies {
		commander := r.Armies[side].Commander
		initiative[side] = r.rollInitiative(on(question.CommandInitiative, commander, "").using(hero.Command))
		_, honor[side] = r.People[commander].GloryAndHonor()
	}
	if higher := sole(initiative[0] > initiative[1], initiative[1] > initiative[0]); higher != None {
		if r.First = higher; !r.agree(on(question.MoveFirst, r.Armies[higher].Commander, ""), true) {
			r.First = 1 - higher
		}
	} else if humbler := sole(honor[0] < honor[1], honor[1] < honor[0]); humbler != None {
		r.First = humbler
	}
	if first, second := r.First, 1-r.First; r.telling {
		r.tell(event.Ordered{Step: question.CommandInitiative, Order: []question.Modifier{
			part(r.Armies[first].Name, initiative[first]), part(r.Armies[second].Name, initiative[second]),
		}})
	}
}

// fifthRound is one round of hybrid-fifth, or with no squads and no Morale, of fifth.
func (r *run) fifthRound() {
	r.setObjectives()
	if r.Turn == 1 && len(r.Squads) > 0 {
		r.rollSkirmishInitiative()
	}
	r.takeTurnsToLead()
	r.fightClashes()

	r.resolveHarm()
	r.resolveAdvantage()
	r.finishObjective(r.First)
	r.finishObjective(1 - r.First)
	r.wearDown(r.First)
	r.wearDown(1 - r.First)
	victor, _ := r.outrightVictor()
	moraleOut := r.wearMorale(victor)
	taker := r.takeTheField(r.finishObjective)

	switch victor, reason := r.outrightVictor(); {
	case reason != event.NotOver:
		r.end(r.unlessBroken(victor), reason)
	case moraleOut:
		r.endOnMorale(taker)
	case r.outOfTime():
		r.end(r.ahead(), event.Time)
	}
}

// outrightVictor says whether a rout, a collapse or Seize Victory ends the battle, and
// for whom.
func (r *run) outrightVictor() (int, event.Reason) {
	first, second := &r.Armies[0], &r.Armies[1]
	holds := func(a *Army) bool { return !a.Routed() && !a.Collapsed() }
	seizer, seized := squad.Winner([2]int{first.turn.seized, second.turn.seized}, [2]int{1, 1}, r.First)
	switch {
	case first.Routed() || second.Routed():
		return sole(holds(first), holds(second)), event.Rout
	case first.Collapsed() || second.Collapsed():
		return sole(holds(first), holds(second)), event.Collapse
	case seized:
		return seizer, event.SeizedVictory
	}
	return None, event.NotOver
}

// takeTurnsToLead has the commanders name their leaders in turn, until all have
// acted. Squads act straight after the leader whom they serve, or else last.
func (r *run) takeTurnsToLead() {
	for side, passes := r.First, 0; passes < 2; side = 1 - side {
		leader := r.pickPerson(on(question.Nominate, r.Armies[side].Commander, ""), side, func(_ int, p *Person) bool { return p.Leader && !p.turn.acted })
		if passes++; leader == None {
			continue
		}
		passes = 0
		r.enrol()
		r.attempt(leader, func() { r.lead(leader) })
		r.sendSquads(func(q *Squad) bool { return q.Under == leader })
		r.creditFinisher(side, leader)
	}
	r.sendSquads(func(*Squad) bool { return true })
}

func (r *run) sendSquads(due func(*Squad) bool) {
	for i := range r.Squads {
		if q := &r.Squads[i]; q.Kind != squad.Command && !q.Acting.Begun && due(q) {
			r.squadActs(i)
		}
	}
}

// wearDown applies what the end of a round does to an army: the terror of facing a
// horde, and exhaustion once the day is done.
func (r *run) wearDown(side int) {
	a, enemy := &r.Armies[side], &r.Armies[1-side]
	if enemy.Composition == army.Horde {
		r.tally(side, event.Panic, r.People[enemy.Commander].Sheet.Skills[hero.Command], "the horde")
	}
	if !a.Tires(r.Turn) {
		return
	}
	shortfall := army.ExhaustionTN
	if r.People[a.Commander].Able() {
		shortfall = r.try(on(question.Exhaustion, a.Commander, "").using(hero.Command), army.ExhaustionTN).Shortfall
	}
	if shortfall > 0 {
		r.tally(side, event.Panic, army.ExhaustionPanic+shortfall, "exhaustion")
	}
}

// overrun deals with the leaders and heroes of a routed army.
func (r *run) overrun(side int) {
	captured := r.agree(on(question.Capture, question.GM, r.Armies[side].Name), false)
	for who := range r.People {
		if p := &r.People[who]; p.Army != side || p.Left || p.Dead() {
			continue
		} else if captured {
			p.Captured = true
		} else {
			r.strikeCritically(who, "the rout", army.RoutSeverity)
		}
	}
}

// strikeCritically has someone resist a critical in their stance, and suffer it.
func (r *run) strikeCritically(who int, cause string, severity int) {
	p := &r.People[who]
	ring := cmp.Or(p.Stance, p.Sheet.BestRing())
	resisted := r.check(on(question.Resist, who, cause).using(hero.Fitness), ring, fifth.ResistTN, terms{})
	r.criticals[0] = fight.Critical{Severity: fifth.Resist(severity, &p.Condition, resisted), Ring: ring}
	r.suffer(who, cause, &harm{criticals: r.criticals[:]})
}
