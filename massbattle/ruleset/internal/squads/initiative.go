package squads

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// SquadInitiative has each leader roll for their squad's place in the acting order. An
// aggressor with no squads still moves first.
func SquadInitiative(g *engine.Game) {
	var initiative [scenario.MaxHeroes]int
	for i, q := range g.EverySquad() {
		check := engine.On(question.SquadInitiative, q.Leader, q.Name).Using(q.Kind.InitiativeSkill())
		initiative[i] = field.RollInitiative(g, check)
	}
	order(g, func(i id.Squad) int { return initiative[i] })
	if hasSquads(g, g.Aggressor) {
		g.First = g.Squads[g.Order[0]].Army
	}
}

// SkirmishInitiative has every hero roll for their place in support and in fights. It is
// rolled once, so after the first turn this does nothing.
func SkirmishInitiative(g *engine.Game) {
	if g.Turn > 1 {
		return
	}
	for who, p := range g.Everyone() {
		if p.Hero {
			p.Initiative = field.RollInitiative(g, engine.On(question.Initiative, who, "").Using(hero.Tactics))
		}
	}
	UpdateMembers(g)
	g.Tell(func() event.Data {
		var rolled []question.Modifier
		for squad := range g.EverySquad() {
			for _, who := range Members(g, squad) {
				rolled = append(rolled, engine.Part(g.Name(who), g.People[who].Initiative))
			}
		}
		slices.SortStableFunc(rolled, func(a, b question.Modifier) int { return b.Amount - a.Amount })
		return event.Ordered{Step: question.Initiative, Order: rolled}
	})
}

// FourthInitiative has every hero roll 4th edition Initiative. Squads act in the order of
// their leaders'.
func FourthInitiative(g *engine.Game) {
	for who, p := range g.StandingHeroes() {
		g.Attempt(who, func() {
			p.Initiative = g.Roll(engine.On(question.Initiative, who, ""), fourth.Initiative(p.Sheet), 0, nil)
		})
	}
	order(g, func(i id.Squad) int { return g.People[g.Squads[i].Leader].Initiative })
}

// order sets the acting order. Ties go to the aggressor, then to lower honor.
func order(g *engine.Game, initiative func(id.Squad) int) {
	defends := func(i id.Squad) int {
		if g.Squads[i].Army == g.Aggressor {
			return 0
		}
		return 1
	}
	honor := func(i id.Squad) int { return g.People[g.Squads[i].Leader].Sheet.Honor }
	slices.SortStableFunc(g.Order, func(a, b id.Squad) int {
		return cmp.Or(initiative(b)-initiative(a), defends(a)-defends(b), honor(a)-honor(b))
	})
	if len(g.Order) < 2 {
		return
	}
	g.Tell(func() event.Data {
		told := event.Ordered{Step: question.SquadInitiative}
		for _, i := range g.Order {
			told.Order = append(told.Order, engine.Part(g.Squads[i].Name, initiative(i)))
		}
		return told
	})
}
