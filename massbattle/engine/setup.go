package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A Setup is the part of a battle that never changes, so clones and forecasts share it.
// The massbattle package makes one for each battle; a step has no need of it.
type Setup struct {
	scenario scenario.Scenario
	rules    RuleSet
	seed     uint64
	foes     *Foes
	opening  *State
}

// NewSetup checks a scenario and the rule set that is to play it. The error for the
// scenario is [scenario.Problems].
func NewSetup(given scenario.Scenario, rules RuleSet, seed uint64) (*Setup, error) {
	filled, err := given.Filled()
	if err != nil {
		return nil, err
	}
	if err := rules.validate(filled.Rules); err != nil {
		return nil, err
	}
	rules.Muster = slices.Clone(rules.Muster)
	rules.Turn = slices.Clone(rules.Turn)
	rules.Aftermath = slices.Clone(rules.Aftermath)
	s := &Setup{scenario: filled, rules: rules, seed: seed}
	s.foes = newFoes(&s.scenario, s.scenario.Book())
	s.opening, err = muster(&s.scenario)
	return s, err
}

// Seed returns the seed of the battle's dice.
func (s *Setup) Seed() uint64 { return s.seed }

// Opening returns the battle before anything has happened.
func (s *Setup) Opening() View { return View{s.opening, &s.scenario, s.foes} }

// GiveSheets gives each person in a saved state their sheet and abilities, with any gifts. The state's
// indexes must be sound.
func (s *Setup) GiveSheets(state *State) error {
	for who, p := range state.Everyone() {
		if within(s.opening.People, who) {
			p.setSheet(s.opening.People[who].Sheet)
			p.Abilities = s.opening.People[who].Abilities
			continue
		}
		if p.Recruit == nil || strings.TrimSpace(p.Recruit.Name) != p.Name {
			return fmt.Errorf("%q is not described", p.Name)
		}
		recruit, err := NewPerson(&s.scenario, p.Recruit, p.Army)
		if err != nil {
			return err
		}
		p.setSheet(recruit.Sheet)
		p.Abilities = recruit.Abilities
	}
	if foe := state.Villain.Foe; foe != "" && s.foes.called(foe) == nil {
		return fmt.Errorf("the villain %.40q is not one of the scenario's foes", foe)
	}
	for _, gift := range state.Gifts {
		state.People[gift.Person].receive(gift, new(hero.Sheet))
	}
	return nil
}

// NewPerson returns a character as they come to the field of a filled scenario.
func NewPerson(s *scenario.Scenario, c *hero.Character, side id.Side) (Person, error) {
	sheet, abilities, err := s.Book().Equip(c, s.Armies[side].Abilities...)
	if err != nil {
		return Person{}, err
	}
	sheet.WoundMultiplier = s.Options.WoundMultiplier
	p := Person{Name: sheet.Name, Abilities: abilities, Army: side, Squad: id.None, Condition: sheet.Start}
	p.setSheet(sheet)
	p.Fallen = editionOf(sheet.Edition).suffer(sheet, &p.Condition, &fight.Toll{}, true) // they may come to it hurt
	return p, nil
}
