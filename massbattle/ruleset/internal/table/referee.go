package table

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
)

// A referee runs one opportunity for battletable's interpreter.
type referee struct {
	unit
	opportunity *battletable.Opportunity
	situation   battletable.Situation
	who         id.Person
	party       []id.Person
	evading     bool
	won         bool // the squad has had its Advantage for this Opening
}

// referee readies an opportunity for one of the unit, with those who have no choice but
// to take part.
func (u unit) referee(who id.Person, o *battletable.Opportunity) *referee {
	ref := &engine.Memory[[deepestOpportunity]referee](u.g)[u.depth]
	u.depth++
	party := append(ref.party[:0], who)
	*ref = referee{unit: u, opportunity: o, situation: situationOf(u.g, who), who: who, party: party}
	switch {
	case ref.isOpening():
		for _, member := range squads.Members(u.g, u.Squad) {
			if ref.beside(member) {
				ref.party = append(ref.party, member)
			}
		}
	case o.Party == battletable.Unit:
		ref.callComrades()
	}
	return ref
}

// isOpening reports whether a squad takes the opportunity together.
func (ref *referee) isOpening() bool {
	return ref.IsSquad() && ref.opportunity.Party != battletable.Everyone
}

func (ref *referee) side() id.Side { return ref.g.People[ref.who].Army }

func (ref *referee) on(step question.Step, who id.Person) engine.Topic {
	return engine.On(step, who, ref.opportunity.Name)
}

// gather adds those whose part is a matter of choice, once the hero has accepted.
func (ref *referee) gather() {
	g, party := ref.g, ref.opportunity.Party
	if ref.isOpening() || party != battletable.Willing && party != battletable.Picked {
		return
	}
	ref.callComrades()
	if party == battletable.Picked {
		ref.party = field.Amend(g, ref.on(question.PickParty, question.GM), ref.party, ref.isComrade)
	}
	// The GM may have taken someone off the field meanwhile.
	ref.party = slices.DeleteFunc(ref.party, func(who id.Person) bool { return !g.People[who].Able() })
}

// callComrades adds each comrade at the hero's level. Any who may refuse is asked.
func (ref *referee) callComrades() {
	for other := range ref.g.Everyone() {
		joins := ref.beside(other)
		if joins && ref.opportunity.Party == battletable.Willing {
			joins = false
			ref.g.Attempt(other, func() { joins = ref.g.Agree(ref.on(question.JoinParty, other), true) })
		}
		if joins {
			ref.party = append(ref.party, other)
		}
	}
}

func (ref *referee) isComrade(other id.Person) bool {
	p := &ref.g.People[other]
	return other != ref.who && p.Hero && p.Army == ref.side() && p.Able()
}

// beside reports whether someone is a comrade who stands at the hero's level.
func (ref *referee) beside(other id.Person) bool {
	return ref.isComrade(other) && ref.of(other).post().Engagement == ref.situation.Level
}

var choiceSteps = [...]question.Step{
	battletable.ToAccept: question.Accept, battletable.ToOffer: question.Offer, battletable.ToEvade: question.Evade,
}

// Agree implements [battletable.Referee].
func (ref *referee) Agree(choice battletable.Choice) bool {
	agreed := ref.g.Agree(ref.on(choiceSteps[choice], ref.who), true)
	ref.evading = agreed && choice == battletable.ToEvade
	return agreed
}

// Apply implements [battletable.Referee].
func (ref *referee) Apply(outcome battletable.Outcome, e battletable.Effect) {
	g, o := ref.g, ref.opportunity
	// One that lasts and has no first test has only begun, and gathers its party turn by turn.
	onlyBegins := o.Lasting != nil && len(o.Tests) == 0
	if outcome != battletable.Succeeded || !onlyBegins {
		ref.tell(outcome)
	}
	if outcome == battletable.Accepted && !onlyBegins {
		ref.gather()
	}
	ref.rewardAndMove(e)
	g.Modify(engine.GeneralsRoll(ref.side()), o.Name, engine.Points(e.Own))
	g.Modify(engine.GeneralsRoll(ref.side().Enemy()), o.Name, engine.Points(e.Foe))
	if e.Note != "" {
		g.Note(ref.who, e.Note)
	}
	if ref.speaker() == id.None {
		return
	}
	if e.Gift {
		ref.gift()
	}
	if e.Reroll {
		ref.read(true)
	}
	if e.Starts != "" {
		ref.offer(g.View().OpportunityIndex(e.Starts))
	}
}

func (ref *referee) tell(outcome battletable.Outcome) {
	ref.g.Tell(func() event.Data {
		told := event.Opportunity{Who: ref.g.Name(ref.who), Name: ref.opportunity.Name, Outcome: new(outcome)}
		if ref.isOpening() {
			told.Who = ref.name()
		}
		return told
	})
}

// rewardAndMove applies the part of an effect that falls on each of the party.
func (ref *referee) rewardAndMove(e battletable.Effect) {
	name := ref.opportunity.Name
	if ref.IsSquad() {
		ref.g.Glorify(ref.Unit, event.Named(name), e.Glory)
		e.Glory = 0
	}
	for _, who := range ref.party {
		ref.g.Reward(who, event.Named(name), e.Glory, e.Honor)
		if u := ref.of(who); who == ref.who || u.Unit != ref.Unit {
			u.move(name, &e)
		}
	}
}

func (u unit) move(cause string, e *battletable.Effect) {
	u.g.Modify(engine.TableRoll(u.Unit), cause, engine.Points(e.Table))
	if e.Move == battletable.Undeclared && e.Next == battletable.Undeclared || u.bound() {
		return
	}
	if e.Move != battletable.Undeclared {
		u.deploy(e.Move, cause)
	}
	if e.Next != battletable.Undeclared {
		u.post().Next = e.Next
	}
}
