package massbattle

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// enrol lists each squad's members in initiative order, if they have changed. It is
// called only between squads' actions, since those range over the lists.
func (r *run) enrol() {
	if r.enrolled {
		return
	}
	r.enrolled, r.rosters = true, slices.Grow(r.rosters[:0], len(r.Squads))[:len(r.Squads)]
	for i := range r.rosters {
		r.rosters[i] = r.rosters[i][:0]
	}
	for who := range r.People {
		if i := r.People[who].Squad; i != None {
			r.rosters[i] = append(r.rosters[i], who)
		}
	}
	for _, roster := range r.rosters {
		slices.SortStableFunc(roster, func(a, b int) int {
			first, second := &r.People[a], &r.People[b]
			return cmp.Or(second.Initiative-first.Initiative, first.Sheet.Honor-second.Sheet.Honor)
		})
	}
}

// squadSpeaker returns a squad's leader, or if they cannot act its first member who
// can, or None.
func (r *run) squadSpeaker(i int) int {
	if leader := r.Squads[i].Leader; r.People[leader].Able() {
		return leader
	}
	for who := range r.People {
		if p := &r.People[who]; p.Squad == i && p.Able() {
			return who
		}
	}
	return None
}

// asSquad plays one step of a squad's, if anyone in it can act.
func (r *run) asSquad(i int, step func()) {
	r.replaceLeader(i)
	if leader := r.Squads[i].Leader; r.People[leader].Able() {
		r.enrol()
		r.attempt(leader, step)
	}
}

// replaceLeader has a squad pick another leader if its own cannot act.
func (r *run) replaceLeader(i int) {
	q := &r.Squads[i]
	if r.People[q.Leader].Able() {
		return
	}
	heir := r.pickPerson(on(question.NewLeader, question.GM, q.Name), q.Army, func(_ int, p *Person) bool { return p.Squad == i })
	if heir != None {
		r.appointLeader(heir)
	}
}

// appointLeader puts a hero at the head of their squad. A strategist takes over the
// cohort too, with its position and the squads under it.
func (r *run) appointLeader(who int) {
	heir := &r.People[who]
	q := &r.Squads[heir.Squad]
	former := q.Leader
	if q.Leader = who; r.telling {
		r.tell(event.Appointed{Who: heir.Name, To: q.Name})
	}
	old := &r.People[former]
	if !old.Leader || former == who {
		return
	}
	heir.Leader, heir.Cohort, heir.Guard, heir.Traps, heir.turn.acted = true, old.Cohort, old.Guard, old.Traps, old.turn.acted
	old.Leader, old.Guard, old.Traps = false, 0, 0
	if fort := slices.Index(r.Holders, former); fort >= 0 {
		r.Holders[fort] = who
	}
	for i := range r.Squads {
		if r.Squads[i].Under == former {
			r.Squads[i].Under = who
		}
	}
}

// rollInitiative has someone make a 5th edition initiative check.
func (r *run) rollInitiative(t topic) (initiative int) {
	p := &r.People[t.who]
	if initiative = p.Sheet.Focus; p.Able() {
		r.attempt(t.who, func() { initiative = fifth.Initiative(p.Sheet, r.try(t, fifth.InitiativeTN)) })
	}
	return initiative
}

// rollSkirmishInitiative has every hero roll for their place in support and in fights.
func (r *run) rollSkirmishInitiative() {
	for who := range r.People {
		if r.People[who].Hero {
			r.People[who].Initiative = r.rollInitiative(on(question.Initiative, who, "").using(hero.Tactics))
		}
	}
	r.enrolled = false
	if r.telling {
		r.enrol()
		var order []question.Modifier
		for _, who := range slices.Concat(r.rosters...) {
			order = append(order, part(r.name(who), r.People[who].Initiative))
		}
		slices.SortStableFunc(order, func(a, b question.Modifier) int { return b.Amount - a.Amount })
		r.tell(event.Ordered{Step: question.Initiative, Order: order})
	}
}

// orderSquads sets the acting order. Ties go to the aggressor, then to lower honor.
func (r *run) orderSquads(initiative func(squad int) int) {
	slices.SortStableFunc(r.Order, func(a, b int) int {
		first, second := &r.Squads[a], &r.Squads[b]
		return cmp.Or(initiative(b)-initiative(a), (first.Army^r.aggressor)-(second.Army^r.aggressor),
			r.People[first.Leader].Sheet.Honor-r.People[second.Leader].Sheet.Honor)
	})
	r.enrolled = false
	if r.telling && len(r.Order) > 1 {
		var order []question.Modifier
		for _, i := range r.Order {
			order = append(order, part(r.Squads[i].Name, initiative(i)))
		}
		r.tell(event.Ordered{Step: question.SquadInitiative, Order: order})
	}
}

func (r *run) hasSquads(side int) bool {
	for i := range r.Squads {
		if r.Squads[i].Army == side {
			return true
		}
	}
	return false
}

// support has each follower take their support action, and returns the successes
// that they add to the leader's check.
func (r *run) support(i, leader int) int {
	for _, who := range r.rosters[i] {
		if p := &r.People[who]; who != leader && p.Able() && p.Squad == i {
			r.attempt(who, func() { r.follow(i, who) })
		}
	}
	return r.Squads[i].Acting.Pressed
}

func (r *run) follow(i, who int) {
	q := &r.Squads[i]
	r.offerUnmask(who)
	chosen := r.pick(on(question.SupportStance, who, q.Name), func() {
		for _, option := range stances {
			option.Action = r.scenario.Playbook.Support(q.Kind.Role(false), hero.Ring(option.Value), r.edition)
			if a := option.Action; a != nil && a.Effect == squad.Press && (q.Acting.Pressed > 0 || r.edition == hero.Fifth && q.Acting.Skill == hero.NoSkill) {
				option.Action = nil // there is no check, or none left, to add to
			}
			if option.Action != nil || r.edition == hero.Fifth {
				r.options = append(r.options, option)
			}
		}
	})
	if chosen.Value == None {
		return
	}
	stance, action := hero.Ring(chosen.Value), chosen.Action
	if r.People[who].Stance = stance; action == nil {
		return
	}
	outcome := unchecked
	if action.TN > 0 {
		skill := cmp.Or(action.Skill, q.Acting.Skill, hero.Tactics)
		if r.edition == hero.Fourth {
			skill = action.Fourth
		}
		outcome = r.check(on(question.Support, who, action.Name).using(skill), stance, action.TN, terms{})
	}
	r.takeEffect(who, i, action, outcome, 0)
}
