package squads

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// takeEffect applies a leader's or follower's action.
func takeEffect(g *engine.Game, d Deed, outcome dice.Outcome, pressed int) {
	action, side, target := d.Action, g.People[d.Who].Army, d.Squad
	amount := action.Worth(outcome.Bonus)
	if outcome.Passed && action.Effect == squad.Mend {
		target = pickSquad(g, engine.On(question.MendSquad, d.Who, action.Name), side)
	}
	g.Tell(func() event.Data {
		acted := event.Acted{
			Who: g.Name(d.Who), Action: action.Name, Passed: outcome.Passed, Pressed: pressed,
			Effect: action.Effect, Amount: amount, Edition: g.Edition,
		}
		if action.Effect == squad.Mend {
			acted.Target = g.Squads[target].Name
		}
		return acted
	})
	if !outcome.Passed {
		return
	}
	switch action.Effect {
	case squad.Gain:
		g.Gain(side, d.Squad, amount, event.Named(action.Name))
	case squad.Prevent:
		prevent(g, side, d.Squad, amount)
	case squad.Spot:
		if d.Squad != id.None {
			g.Squads[d.Squad].Spotting += amount
		}
	case squad.Hearten:
		hearten(g, side, amount, action.Name)
	case squad.Skirmish:
		Skirmish(g, g.Bout(fight.Round), d.Squad, action.Name)
	case squad.Hold:
		hold(g, d.Squad, action.Name)
	case squad.Challenge:
		challenge(g, d, amount)
	case squad.Mend, squad.Shield:
		spare(g, squad.Harm{Fatigue: amount}, Members(g, target)...)
	case squad.Steady:
		spare(g, squad.Harm{Strife: amount}, Members(g, target)...)
	case squad.Press:
		g.Squads[d.Squad].Acting.Pressed = amount
	case squad.Flank:
		g.Squads[d.Squad].Acting.Flanking += g.People[d.Who].Sheet.Rings[hero.Water]
	case squad.Relieve:
		spare(g, squad.Harm{Fatigue: amount}, g.Squads[d.Squad].Leader)
	case squad.Center:
		spare(g, squad.Harm{Fatigue: amount, Strife: amount}, d.Who)
	}
}

func pickSquad(g *engine.Game, t engine.Topic, side id.Side) id.Squad {
	return id.Squad(g.Pick(t, func(m *engine.Menu) {
		for i := range g.Squads {
			if q := &g.Squads[i]; q.Army == side {
				m.Add(q.Name, i)
			}
		}
	}).Value)
}

// challenge has one of a squad duel an enemy champion, and the winner's army gain its worth.
func challenge(g *engine.Game, d Deed, worth int) {
	name, side := d.Action.Name, g.Squads[d.Squad].Army
	champion := field.PickAmong(g, engine.On(question.Champion, d.Who, name).Using(hero.Melee), Members(g, d.Squad))
	if champion == id.None {
		return
	}
	switch g.Bout(fight.Duel).AddFoes(g.Foes.Named(army.Champion), 1).Fight(name, champion) {
	case fight.Heroes:
		g.Gain(side, d.Squad, worth, event.Named(name))
	case fight.Foes:
		g.Gain(side.Enemy(), id.None, worth, event.Named(name))
	}
}
