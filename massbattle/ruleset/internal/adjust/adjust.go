// Package adjust applies the GM's word. Which adjustments are legal follows from the
// subsystems that the rules use.
package adjust

import (
	"errors"
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// Apply is a rule set's Adjust.
func Apply(g *engine.Game, a *gm.Adjustment) (secret bool, err error) {
	if err := validate(g, a); err != nil {
		return false, err
	}
	switch a.Kind {
	case gm.Note:
		g.Note(id.None, a.Text)
		return true, nil
	case gm.Advantage, gm.Morale, gm.Casualties, gm.Panic:
		return tally(g, a)
	case gm.Modifier:
		return false, modify(g, a)
	case gm.Harm, gm.Heal, gm.Strife, gm.Void, gm.Glory, gm.Honor:
		return false, changePerson(g, a)
	case gm.Join, gm.Leave, gm.Retreat, gm.Leader, gm.Commander, gm.Assign, gm.Reform:
		return false, changeRanks(g, a)
	case gm.Terrain, gm.Threat, gm.Lift:
		return false, changeField(&g.Field, a)
	case gm.Objective, gm.Turns, gm.Concede, gm.End:
		return false, changeEnding(g, a)
	case gm.Villain:
		return engine.SendVillain(g, a.Who)
	case gm.Name:
		return engine.NameFoe(g, a.Text)
	}
	return false, errors.New("it needs a kind")
}

func validate(g *engine.Game, a *gm.Adjustment) error {
	var faults fault.List
	bonus := a.Bonus()
	faults.Range("the amount", bonus.Points, -1000, 1000)
	faults.Range("the dice rolled", bonus.Rolled, -dice.MaxDice, dice.MaxDice)
	faults.Range("the dice kept", bonus.Kept, -dice.MaxDice, dice.MaxDice)
	faults.Text("the text", a.Text)
	harms := a.Kind == gm.Harm || a.Kind == gm.Heal
	switch {
	case a.Dice != dice.Bonus{} && !a.Kind.TakesDice():
		faults.Add("", "only modifier, harm and heal take dice")
	case bonus.HasDice() && harms:
		if bonus.Rolled < 1 || bonus.Kept < 1 {
			faults.Add("", "%v needs dice to roll and keep, such as 3k2, and %v will not do", a.Kind, bonus)
		} else if len(faults) == 0 { // the Ten Dice Rule may take its bonus past the limit
			faults.Nest("", poolOf(bonus).Reduced().Validate())
		}
	case bonus.HasDice():
		if g.Edition == hero.Fifth {
			faults.Add("", "in 5th edition a modifier is successes, such as +1, and cannot be dice")
		}
	case a.Kind >= gm.Modifier && a.Kind <= gm.Panic && (bonus.Points == 0 || harms && bonus.Points < 0):
		faults.Add("", "%v needs an amount, and %d will not do", a.Kind, bonus.Points)
	case a.Kind >= gm.Objective && a.Kind <= gm.Name && g.Phase > engine.Fighting:
		faults.Add("", "the fighting has ended; undo to go back into it")
	case a.Kind == gm.Note && a.Text == "" && len(faults) == 0:
		faults.Add("", "a note needs some text")
	}
	return faults.Err()
}

func unused(g *engine.Game, kind gm.Kind) error {
	return fmt.Errorf("the %v rules of this battle have no use for %v", g.Scenario.Rules, kind)
}

// find returns the index of a name, or an error that suggests the nearest.
func find[Index ~int](kind, name string, names []string) (Index, error) {
	if i := enum.Index(names, name); i >= 0 {
		return Index(i), nil
	}
	return id.None, enum.Unknown(kind, name, names)
}

func findPerson(g *engine.Game, name string) (id.Person, error) {
	return find[id.Person]("person", name, g.Context().People)
}

func findSquad(g *engine.Game, name string) (id.Squad, error) {
	return find[id.Squad]("squad", name, g.Context().Squads)
}

func findArmy(g *engine.Game, name string) (id.Side, error) {
	return find[id.Side]("army", name, g.Context().Armies)
}
