package field

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// mostCastings is how many spells or other actions the lull between turns has time for, by
// our ruling.
const mostCastings = 3

// Prepare has everyone use what they do before a battle.
func Prepare(g *engine.Game) { everyoneUses(g, ability.BattleStart) }

// Lull has everyone use what they do as a turn begins, and then tend to their friends.
func Lull(g *engine.Game) {
	if !g.Abilities().Answer(ability.TurnStart.Only() | ability.Action.Only()) {
		return
	}
	everyoneUses(g, ability.TurnStart)
	for who, p := range g.Everyone() {
		if p.Able() && p.Abilities.Answers(ability.Action.Only()) {
			g.Attempt(who, func() { tend(g, who) })
		}
	}
}

func tend(g *engine.Game, who id.Person) {
	for cast := range mostCastings {
		if !g.Abilities().Tend(who, cast == 0) {
			return
		}
	}
}

// Recover has everyone use what they do as a turn ends.
func Recover(g *engine.Game) { everyoneUses(g, ability.TurnEnd) }

func everyoneUses(g *engine.Game, when ability.Moment) {
	if !g.Abilities().Answer(when.Only()) {
		return
	}
	for who, p := range g.Everyone() {
		if p.Able() {
			g.Attempt(who, func() { g.Abilities().Fire(when, who, id.None) })
		}
	}
}
