package adjust

import (
	"cmp"
	"errors"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var theGM = event.From(event.TheGM)

// modify sets a modifier on the next roll of a person, a squad's leader, or an army.
func modify(g *engine.Game, a *gm.Adjustment) error {
	who, err := findPerson(g, a.Who)
	squad, _ := findSquad(g, a.Who)
	side, _ := findArmy(g, a.Who)
	var roll engine.NextRoll
	switch {
	case who != id.None:
		roll = engine.AnyRoll(who)
	case squad != id.None:
		roll = engine.AnyRoll(g.Squads[squad].Leader)
	case side == id.None:
		return err
	case g.Scenario.Rules.Uses(scenario.BattleTable):
		roll = engine.GeneralsRoll(side)
	default:
		roll = engine.AnyRoll(g.Armies[side].Commander)
	}
	g.Modify(roll, cmp.Or(a.Text, theGM.String()), a.Bonus())
	return nil
}

func changePerson(g *engine.Game, a *gm.Adjustment) error {
	who, err := findPerson(g, a.Who)
	if err != nil {
		if squad, _ := findSquad(g, a.Who); squad != id.None && a.Kind == gm.Glory {
			return changePool(g, squad, a.Amount)
		}
		return err
	}
	switch p := &g.People[who]; a.Kind {
	case gm.Harm:
		g.Suffer(who, theGM, &engine.Harm{Amount: rollAmount(g, a, p.Name+"'s harm")})
	case gm.Heal:
		amount := rollAmount(g, a, p.Name+"'s healing")
		healed := hero.Condition{Harm: p.Harm - amount}
		p.Unconscious = p.Unconscious && fifth.Incapacitated(p.Sheet, &healed)
		g.Suffer(who, theGM, &engine.Harm{Amount: -amount})
	case gm.Strife:
		g.Suffer(who, theGM, &engine.Harm{Strife: a.Amount})
	case gm.Void:
		g.RestoreVoid(who, theGM, a.Amount)
	case gm.Glory:
		g.Reward(who, theGM, a.Amount, 0)
	case gm.Honor:
		g.Reward(who, theGM, 0, a.Amount)
	}
	return nil
}

// rollAmount returns how much is harmed or healed, and rolls for it if it has dice.
func rollAmount(g *engine.Game, a *gm.Adjustment, about string) int {
	b := a.Bonus()
	if !b.HasDice() {
		return b.Points
	}
	return max(engine.RollAside(g, about, poolOf(b)), 0)
}

func poolOf(b dice.Bonus) dice.Pool { return dice.Pool{}.With(b) }

func changePool(g *engine.Game, squad id.Squad, glory int) error {
	if g.Phase > engine.Fighting {
		return errors.New("the pool is closed; give the Glory to a hero")
	}
	g.Glorify(engine.Together(squad), theGM, glory)
	return nil
}

// tally changes one of an army's totals. Advantage may be credited to one of its squads.
func tally(g *engine.Game, a *gm.Adjustment) (secret bool, err error) {
	measure := measureOf(g, a.Kind)
	if !g.Keeps(measure) {
		return false, unused(g, a.Kind)
	}
	side, err := findArmy(g, a.Who)
	if squad, _ := findSquad(g, a.Who); squad != id.None && a.Kind == gm.Advantage {
		q := &g.Squads[squad]
		q.Advantage = max(q.Advantage+a.Amount, 0)
		side = q.Army
	} else if err != nil {
		return false, err
	}
	g.Tally(side, measure, a.Amount, theGM)
	return g.Hides(side, measure), nil
}

func measureOf(g *engine.Game, kind gm.Kind) event.Measure {
	switch kind {
	case gm.Morale:
		return event.Morale
	case gm.Casualties:
		return event.Casualties
	case gm.Panic:
		return event.Panic
	}
	return g.Measure()
}
