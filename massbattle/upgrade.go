package massbattle

import (
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// This file opens version 1 saves. Their answers were given under rules that have since
// been corrected, and must all still fit. So each is marked, and up to the question
// after the last of them a stage takes the course that it took at the table.

// upgrade returns a version 1 stage as this release keeps it.
func upgrade(s Stage, fighting bool) Stage {
	s.Entries, s.Events = slices.Clone(s.Entries), slices.Clone(s.Events)
	for i := range s.Entries {
		s.Entries[i].Version = 1
	}
	if s.Opening.Armies[gmSide].Strength > 0 { // a 5th edition army, which has momentum
		hideMomentum(s.Events, s.Opening, fighting)
	}
	return s
}

// past reports whether version 1 played this point of the stage. Ask it only where a
// corrected rule would change which questions follow.
func (r *run) past() bool {
	return !r.quick && len(r.log) > 0 && r.log[max(r.at-1, 0)].Version == 1
}

// addedSteps are the questions that version 1 did not ask. It implied their defaults.
var addedSteps = [question.Steps]bool{question.Endure: true, question.FoeGlory: true, question.Sharers: true}

// askAsBefore gives a question the dice and TN that its answer was made for.
func askAsBefore(q *question.Question, before *Asked) {
	if q.Shape == question.Roll && before.Pool.Validate() == nil {
		q.Pool = before.Pool
	}
	// Air stance did not touch a Challenge, and Obscuring terrain touched everyone.
	if change := before.Check.TN - q.Check.TN; q.Shape == question.Check && change != 0 {
		q.Check.TN += change
		if i := slices.IndexFunc(q.Modifiers, func(m question.Modifier) bool { return m.Label == evasionLabel }); i >= 0 {
			change += q.Modifiers[i].Amount
			q.Modifiers = slices.Delete(q.Modifiers, i, i+1)
		}
		q.Modifiers = append(q.Modifiers, part("the battlefield", change))
	}
}

// giver returns who picks a gift for a hero. In version 1 it was not the GM.
func (r *run) giver(who int) int {
	if r.past() {
		return who
	}
	return question.GM
}

// beganAsWaves reports whether version 1 made a skirmish of a squad's test.
func (ref *referee) beganAsWaves(test *battletable.Test) bool {
	return ref.r.past() && ref.asSquad() && test.Kind == battletable.FightTest && test.Foes(len(ref.party)).High > 1
}

// finishWaves plays that skirmish, which earns its own Advantage.
func (ref *referee) finishWaves(test *battletable.Test) (passed bool) {
	ref.won = true
	ref.setTerms(fight.Round, test)
	return ref.r.skirmish(ref.unit, ref.opportunity.Name, false) > 0
}

// hideMomentum marks the events by which version 1 gave the enemy's momentum away.
// What the players prevented is theirs to know once the fighting has ended.
func hideMomentum(events []event.Event, s *State, fighting bool) {
	theirs := []string{s.Armies[gmSide].Name}
	for _, q := range s.Squads {
		if q.Army == gmSide {
			theirs = append(theirs, q.Name)
		}
	}
	rewarding := false // their squads' rewards come after the players'
	for i := range events {
		e := &events[i]
		switch d := e.Data.(type) {
		case event.Adjusted:
			named, momentum := strings.CutPrefix(d.Text, "advantage ")
			e.Secret = momentum && slices.ContainsFunc(theirs, func(name string) bool {
				return strings.HasPrefix(enum.Fold(named), enum.Fold(name))
			})
		case event.Prevented:
			e.Secret = fighting && !slices.Contains(theirs, d.Who)
		case event.Pooled:
			rewarding = slices.Contains(theirs, d.Squad)
		case event.Rewarded:
			rewarding = rewarding && slices.ContainsFunc(s.People, func(p Person) bool { return p.Name == d.Who && p.Squad != None })
		}
		e.Secret = e.Secret || rewarding
	}
}
