package field

import (
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Toll has each hero suffer the terrain and threats.
func Toll(g *engine.Game) {
	if len(g.Field.Terrain)+len(g.Field.Threats) > 0 {
		TollAfter(g, func(*engine.Game, id.Person) {})
	}
}

// TollAfter is [Toll], with something else that each hero suffers first.
func TollAfter(g *engine.Game, first func(*engine.Game, id.Person)) {
	usual, inTerrain := g.Field.Toll(g.Turn, false), g.Field.Toll(g.Turn, true)
	for who, p := range g.Everyone() {
		if !p.Hero || p.Left || p.Dead() {
			continue
		}
		able := p.Able()
		if able {
			g.MarkOnField(p) // the ground may have changed since the turn began
		}
		first(g, who)
		toll := usual
		if p.ThisTurn.InTerrain {
			toll = inTerrain
		}
		if (able || g.Edition == hero.Fifth) && toll != (terrain.Toll{}) {
			g.Attempt(who, func() { pay(g, who, toll) })
		}
	}
}

// pay has a hero suffer the battlefield. It comes every turn and is mostly slight, so
// Void is offered only where a point would count in full or save a wound level.
func pay(g *engine.Game, who id.Person, toll terrain.Toll) {
	p, cause := &g.People[who], event.From(event.Battlefield)
	harm := engine.Harm{Amount: toll.Fatigue, Strife: toll.Strife}
	if g.Edition == hero.Fourth {
		worse := fourth.WoundLevel(p.Sheet, p.Harm+harm.Amount) > fourth.WoundLevel(p.Sheet, p.Harm)
		if worse || harm.Amount >= fourth.VoidEndures {
			Endure(g, who, cause, &harm)
		}
	}
	g.Suffer(who, cause, &harm)
}

// Endure lets a hero spend a Void point on the Wounds that they are about to take.
func Endure(g *engine.Game, who id.Person, cause event.Cause, harm *engine.Harm) {
	p := &g.People[who]
	if harm.Amount == 0 || !p.MayVoid() {
		return
	}
	chosen := g.Pick(engine.On(question.Endure, who, cause.String()), func(m *engine.Menu) {
		m.Bonus = harm.Amount
		m.Add("no", 0)
		if p.Void > 0 { // the GM may have taken the last
			m.Add("yes", 1)
		}
	})
	if chosen.Value == 1 {
		harm.Unspared.Fatigue = max(harm.Unspared.Fatigue, harm.Amount)
		harm.Endured = harm.Amount - fourth.Endure(harm.Amount)
		harm.Amount -= harm.Endured
		harm.Void = 1
	}
}
