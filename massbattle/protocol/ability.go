package protocol

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// ability looks in the battle's book, or with no battle in both catalogues.
func (c *call) ability() (any, error) {
	var name string
	var edition hero.Edition
	c.take("name", &name)
	oneEdition := c.take("edition", &edition)
	if err := c.rest(nil); err != nil {
		return nil, err
	}
	library := narrate.Library{hero.Fourth: nil, hero.Fifth: nil}
	if c.battle != nil {
		v := c.battle.View()
		library = narrate.Library{v.Scenario.Rules.Edition(): c.ownAbilities(v)}
	}
	if oneEdition {
		library = narrate.Library{edition: library[edition]}
	}
	found, err := library.Find(name)
	if err != nil {
		return nil, refuse("bad_request", "name: %v", err)
	}
	return map[string]any{"ok": true, "abilities": found}, nil
}

// ownAbilities returns the scenario's, of which the players know only their own army's.
func (c *call) ownAbilities(v massbattle.View) []ability.Ability {
	return slices.DeleteFunc(slices.Clone(v.Scenario.Abilities), func(a ability.Ability) bool {
		is := func(e ability.Entry) bool { return e.Ability != nil && e.Ability.Name == a.Name }
		return c.players && !slices.ContainsFunc(v.People, func(p engine.Person) bool {
			return p.Army == id.Players && slices.ContainsFunc(p.Abilities.Entries(), is)
		})
	})
}
