package engine

import (
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// Measure returns the total in which an army banks what it gains: Momentum with cohorts,
// and otherwise Advantage.
func (g *Game) Measure() event.Measure {
	if g.keeps[event.Momentum] {
		return event.Momentum
	}
	return event.Advantage
}

// Keeps is [View.Keeps], worked out once.
func (g *Game) Keeps(measure event.Measure) bool {
	return int(measure) < len(g.keeps) && g.keeps[measure]
}

// Tally changes one of an army's totals at once. None goes below 0. Any parts explain
// the change. Advantage and Momentum both mean [Game.Measure]. A total that the battle
// does not keep is passed over, so that one step can serve several rule sets.
func (g *Game) Tally(side id.Side, measure event.Measure, change int, cause event.Cause, parts ...question.Modifier) {
	if measure == event.Advantage || measure == event.Momentum {
		measure = g.Measure()
	}
	if !g.Keeps(measure) {
		return
	}
	total, asked, eased := g.Armies[side].total(measure), change, question.Modifier{}
	if measure >= event.Casualties && change != 0 && cause.Source != event.TheGM {
		eased = g.abilities.ease(g.Armies[side].Commander, measure, change)
		change += eased.Amount
	}
	change = max(change, -*total)
	*total += change
	if !g.pass.Telling || change == 0 {
		return
	}
	told := event.Tallied{
		Army: g.Armies[side].Name, Measure: measure, Cause: cause,
		Change: change, Now: *total, Of: g.mark(side, measure),
	}
	if len(parts) == 0 {
		parts = []question.Modifier{Part(cause.String(), asked)}
	}
	if sum := append(Nonzero(parts...), Nonzero(eased)...); len(sum) > 1 {
		told.Parts = sum
	}
	g.TellOf(side, measure, func() event.Data { return told })
}

// ease returns what a commander's abilities add to a change in their army's casualties or panic.
func (a *Abilities) ease(commander id.Person, measure event.Measure, change int) (eased question.Modifier) {
	if change > 0 {
		if measure == event.Panic {
			eased = a.Take(commander, ability.PanicTaken)
			eased.Amount = max(eased.Amount, 1-change)
		}
		return eased
	}
	eased = a.Part(commander, ability.Rallied)
	eased.Amount = min(-eased.Amount-change, 0)
	if more := a.Part(commander, ability.Mended); measure == event.Casualties && more.Amount > 0 {
		eased = Part(strings.TrimPrefix(eased.Label+" and "+more.Label, " and "), eased.Amount-more.Amount)
	}
	return eased
}

// Inflict has an army deal attrition to a cohort in a shelter, and returns the casualties.
// Added is what the attacker's abilities add to it.
func Inflict(
	g *Game, side id.Side, shelter army.Fortification, cause string, attrition int, added question.Modifier,
) int {
	doubled, dealt := g.Armies[side].Doubled == g.Turn, max(attrition+added.Amount, 0)
	increased := army.Casualties(dealt, doubled, army.OpenGround)
	sheltered := army.Casualties(dealt, doubled, shelter)
	var spared question.Modifier
	if sheltered > 0 {
		spared = g.abilities.Take(g.Armies[side.Enemy()].Commander, ability.AttritionTaken)
	}
	casualties := max(sheltered+spared.Amount, 0)
	g.Tally(side.Enemy(), event.Casualties, casualties, event.Named(cause),
		Part("attrition", attrition), added, Part("drawn in", increased-dealt),
		Part(shelter.String(), sheltered-increased), Part(spared.Label, casualties-sheltered))
	return casualties
}

func (a *Army) total(measure event.Measure) *int {
	switch measure {
	case event.Momentum:
		return &a.Momentum
	case event.Morale:
		return &a.Morale
	case event.Casualties:
		return &a.Casualties
	case event.Panic:
		return &a.Panic
	}
	return &a.Advantage
}

// mark returns what a total is measured against, or 0 if that is nothing or a secret.
func (s *State) mark(side id.Side, measure event.Measure) int {
	switch {
	case measure == event.Casualties:
		return s.Armies[side].Strength
	case measure == event.Panic:
		return s.Armies[side].Discipline
	case measure == event.Morale || side == id.Opposition:
		return 0
	}
	return s.Needed(side)
}

// TellOf is [Game.Tell] for an event that shows one of an army's totals, and so may be
// a secret.
func (g *Game) TellOf(side id.Side, measure event.Measure, describe func() event.Data) {
	if g.pass.Telling {
		g.Secretly(g.Hides(side, measure), func() { g.Tell(describe) })
	}
}

// Gain scores Advantage or momentum, if the battle has either. It counts when the turn is
// resolved, or else when it ends. It is credited to a squad, or to [id.None].
func (g *Game) Gain(side id.Side, credited id.Squad, amount int, cause event.Cause) {
	if amount <= 0 || !g.Keeps(g.Measure()) {
		return
	}
	a := &g.Armies[side]
	a.ThisTurn.Score.Gained += amount
	g.TellOf(side, g.Measure(), func() event.Data {
		gained := event.Gained{Army: a.Name, Measure: g.Measure(), Amount: amount, Cause: cause}
		if credited != id.None {
			gained.Squad = g.Squads[credited].Name
		}
		return gained
	})
	if credited == id.None {
		return
	}
	g.Squads[credited].Advantage += amount
	if g.Squads[credited].Kind != squad.Combat {
		return
	}
	for i, spotter := range g.EverySquad() {
		if spotted := spotter.Spotting; spotted > 0 && spotter.Army == side {
			spotter.Spotting = 0
			g.Gain(side, i, spotted, event.Named("the opening spotted"))
		}
	}
}
