package squads

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// Act has each squad take its action, in initiative order. An army with no squads acts
// through its commander: before them if it is the aggressor, and otherwise after.
func Act(g *engine.Game) {
	actUnaided(g, g.Aggressor)
	for _, i := range g.Order {
		TakeAction(g, i, Perform)
	}
	actUnaided(g, g.Aggressor.Enemy())
}

func actUnaided(g *engine.Game, side id.Side) {
	a := &g.Armies[side]
	commander := a.Commander
	if hasSquads(g, side) || !g.People[commander].Able() {
		return
	}
	g.Attempt(commander, func() {
		chosen := g.Pick(engine.On(question.Act, commander, a.Name), func(m *engine.Menu) {
			ListActions(g, m, hero.NoRole)
		})
		Perform(g, Deed{Who: commander, Squad: id.None, Action: OrImprovised(g, chosen.Action, id.None)})
	})
}

// A Deed is an action from the playbook, and who takes it.
type Deed struct {
	Who id.Person
	// Squad is None for a commander who acts for an army with no squads.
	Squad  id.Squad
	Action *squad.Action
}

// TakeAction has a squad's leader choose an action for perform to play, or whoever the GM
// puts in their place before they have chosen.
func TakeAction(g *engine.Game, i id.Squad, perform func(*engine.Game, Deed)) {
	for replaced := true; replaced; {
		replaced = false
		Attempt(g, i, func() {
			q := &g.Squads[i]
			who := q.Leader
			chosen := g.Pick(engine.On(question.Act, who, q.Name), func(m *engine.Menu) {
				if q.Leader == who {
					ListActions(g, m, g.Role(who))
				}
			})
			replaced = chosen.Value == id.None
			if !replaced {
				MarkActed(g, who)
				perform(g, Deed{Who: who, Squad: i, Action: OrImprovised(g, chosen.Action, i)})
			}
		})
	}
}

// ListActions adds the playbook's actions for a role, and the choice to improvise.
func ListActions(g *engine.Game, m *engine.Menu, role hero.Role) {
	actions := g.Scenario.Playbook.Leaders
	for i := range actions {
		if a := &actions[i]; a.Role == role {
			m.AddAction(a.Name, 0, a)
		}
	}
	m.Add("improvise", question.Other)
}

// MarkActed uses up a leader's action for the turn, and their squad's.
func MarkActed(g *engine.Game, who id.Person) {
	p := &g.People[who]
	p.ThisTurn.Acted = true
	if p.Squad != id.None {
		g.Squads[p.Squad].Acting.Begun = true
	}
}

type improvised struct{ squad.Action }

// OrImprovised returns the action, or with none has the GM make one up for a squad.
func OrImprovised(g *engine.Game, action *squad.Action, i id.Squad) *squad.Action {
	if action != nil {
		return action
	}
	a := &engine.Memory[improvised](g).Action
	*a = squad.Action{Name: "an improvised action"}
	a.Effect = squad.Effect(g.Pick(engine.On(question.ImproviseEffect, question.GM, ""), func(m *engine.Menu) {
		for effect := squad.Gain; effect <= squad.Steady; effect++ {
			if i != id.None || effect <= squad.Hearten && effect != squad.Spot {
				m.Add(effect.String(), int(effect))
			}
		}
	}).Value)
	if a.Effect != squad.Skirmish && a.Effect != squad.Hold {
		a.Amount = g.Number(engine.On(question.ImproviseAmount, question.GM, a.Effect.String()), 0, 100, 1, 1)
	}
	a.TN = g.Number(engine.On(question.ImproviseTN, question.GM, ""), 0, 20, 2, 2)
	if a.TN > 0 {
		a.Skill = field.PickSkill(g, engine.On(question.ImproviseSkill, question.GM, ""))
	}
	return a
}

// unchecked is the outcome of an action that needs no check.
var unchecked = engine.Checked{Outcome: dice.Outcome{Passed: true}}

// Perform plays a leader's action: their check, the followers' support, and the effect.
func Perform(g *engine.Game, d Deed) {
	checked, pressed := unchecked, 0
	if d.Action.TN > 0 {
		checked = g.Try(engine.On(question.Lead, d.Who, d.Action.Name).Using(d.Action.Skill), d.Action.TN)
	}
	if d.Squad != id.None {
		g.Squads[d.Squad].Acting.Effect = d.Action.Effect
		pressed = SupportCheck(g, d.Squad, d.Who, d.Action.Skill, checked.Shortfall)
	}
	takeEffect(g, d, checked.Plus(pressed).Outcome, pressed)
}
