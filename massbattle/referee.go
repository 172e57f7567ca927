package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A referee runs one opportunity for battletable's interpreter.
type referee struct {
	r           *run
	opportunity *battletable.Opportunity
	situation   battletable.Situation
	who, unit   int
	party       []int
	evading     bool
	won         bool // the squad has had its Advantage for this Opening
}

// referee readies an opportunity for a hero, with those who have no choice but to take
// part. The caller lowers r.depth when done.
func (r *run) referee(who int, o *battletable.Opportunity) *referee {
	ref := &r.referees[r.depth]
	r.depth++
	*ref = referee{r: r, opportunity: o, situation: r.situation(who), who: who, unit: r.unitOf(who), party: append(ref.party[:0], who)}
	switch {
	case ref.asSquad():
		for _, member := range r.rosters[ref.unit] {
			if ref.beside(member) {
				ref.party = append(ref.party, member)
			}
		}
	case o.Party == battletable.Unit:
		ref.callComrades()
	}
	return ref
}

// gather adds those whose part is a matter of choice, once the hero has accepted.
func (ref *referee) gather() {
	r, party := ref.r, ref.opportunity.Party
	if ref.asSquad() || party != battletable.Willing && party != battletable.Picked {
		return
	}
	ref.callComrades()
	if party == battletable.Picked {
		side := r.People[ref.who].Army
		ref.party = r.amend(ref.on(question.PickParty, question.GM), ref.party, func(who int) bool {
			p := &r.People[who]
			return p.Hero && p.Army == side && p.Able()
		})
	}
	// The GM may have taken someone off the field meanwhile.
	ref.party = slices.DeleteFunc(ref.party, func(who int) bool { return !r.People[who].Able() })
}

// callComrades adds each comrade at the hero's level. Any who may refuse is asked.
func (ref *referee) callComrades() {
	for other := range ref.r.People {
		joins := ref.beside(other)
		if joins && ref.opportunity.Party == battletable.Willing {
			joins = false
			ref.r.attempt(other, func() { joins = ref.r.agree(ref.on(question.JoinParty, other), true) })
		}
		if joins {
			ref.party = append(ref.party, other)
		}
	}
}

// beside reports whether someone is a comrade who stands at the hero's level.
func (ref *referee) beside(other int) bool {
	r, p := ref.r, &ref.r.People[other]
	return other != ref.who && p.Hero && p.Army == r.People[ref.who].Army && p.Able() &&
		r.post(r.unitOf(other)).Engagement == ref.situation.Level
}

// asSquad reports whether the opportunity is a squad's Opening.
func (ref *referee) asSquad() bool {
	return ref.r.bySquad() && ref.opportunity.Party != battletable.Everyone
}

func (ref *referee) on(step question.Step, who int) topic {
	return on(step, who, ref.opportunity.Name)
}

// Agree implements [battletable.Referee].
func (ref *referee) Agree(choice battletable.Choice) bool {
	step := [...]question.Step{battletable.ToAccept: question.Accept, battletable.ToOffer: question.Offer, battletable.ToEvade: question.Evade}[choice]
	agreed := ref.r.agree(ref.on(step, ref.who), true)
	ref.evading = agreed && choice == battletable.ToEvade
	return agreed
}

// Apply implements [battletable.Referee].
func (ref *referee) Apply(outcome battletable.Outcome, e battletable.Effect) {
	r, name := ref.r, ref.opportunity.Name
	side := r.People[ref.who].Army
	// One that lasts and has no first test has only begun, and not succeeded.
	if o := ref.opportunity; r.telling && (outcome != battletable.Succeeded || o.Lasting == nil || len(o.Tests) > 0) {
		told := event.Opportunity{Who: r.name(ref.who), Name: name, Outcome: new(outcome)}
		if ref.asSquad() {
			told.Who = r.unitName(ref.unit)
		}
		r.tell(told)
	}
	// With no first test, a lasting one gathers its party turn by turn.
	if o := ref.opportunity; outcome == battletable.Accepted && (o.Lasting == nil || len(o.Tests) > 0) {
		ref.gather()
	}
	if r.bySquad() {
		r.glorify(ref.unit, name, e.Glory)
		e.Glory = 0
	}
	for _, who := range ref.party {
		r.reward(who, name, e.Glory, e.Honor)
		if unit := r.unitOf(who); who == ref.who || unit != ref.unit {
			ref.move(unit, &e)
		}
	}
	r.modify(question.General, side, name, e.Own)
	r.modify(question.General, 1-side, name, e.Foe)
	if e.Note != "" {
		r.note(ref.who, e.Note)
	}
	if r.speaker(ref.unit) == None {
		return
	}
	if e.Gift {
		ref.gift()
	}
	if e.Reroll {
		r.readTable(ref.unit, true)
	}
	if e.Starts != "" {
		r.offerOpportunity(ref.unit, r.opportunity(e.Starts))
	}
}

func (ref *referee) move(unit int, e *battletable.Effect) {
	r := ref.r
	r.modify(question.TableRoll, unit, ref.opportunity.Name, e.Table)
	if e.Move == battletable.Undeclared && e.Next == battletable.Undeclared || r.bound(unit) {
		return
	}
	if e.Move != battletable.Undeclared {
		r.deploy(unit, e.Move, ref.opportunity.Name)
	}
	if e.Next != battletable.Undeclared {
		r.post(unit).Next = e.Next
	}
}

var giftKinds = []question.Option{{Word: "trait"}, {Word: "skill", Value: 1}, {Word: "spell", Value: 2}}

// gift has the GM raise one of a hero's traits or skills for the rest of the battle.
func (ref *referee) gift() {
	r := ref.r
	gift := Gift{Person: ref.champion(r.giver(ref.who), hero.NoSkill)}
	if gift.Person == None {
		return
	}
	giver, name := r.giver(gift.Person), r.name(gift.Person)
	switch t := on(question.Gift, giver, name); r.choose(on(question.GiftKind, giver, name), giftKinds) {
	case 0:
		gift.Trait = hero.Trait(r.pick(t, func() {
			for trait := hero.Reflexes; trait <= hero.Perception; trait++ {
				r.option(trait.String(), int(trait))
			}
		}).Value)
	case 1:
		gift.Skill = r.pickSkill(t)
	default:
		r.note(gift.Person, "has a shugenja's spell on them")
		return
	}
	var sheet *hero.Sheet
	if r.forecast {
		r.gifted = append(r.gifted, hero.Sheet{})
		sheet = &r.gifted[len(r.gifted)-1]
	} else {
		sheet = new(hero.Sheet)
	}
	r.Gifts = append(r.Gifts, gift)
	r.People[gift.Person].receive(gift, sheet)
}

// receive gives a person a new sheet, since earlier states share the old one.
func (p *Person) receive(gift Gift, blank *hero.Sheet) {
	*blank = *p.Sheet
	p.Sheet = blank
	p.Sheet.Raise(gift.Trait, gift.Skill)
}

func (r *run) pickSkill(t topic) hero.Skill {
	return hero.Skill(r.pick(t, func() {
		for skill := hero.Acting; skill <= hero.Unarmed; skill++ {
			if skill.In(r.edition) {
				r.option(skill.String(), int(skill))
			}
		}
	}).Value)
}
