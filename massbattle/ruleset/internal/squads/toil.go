package squads

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// ToilAndToll deals each hero their role's damage, less what followers have spared them,
// and then the battlefield's toll.
func ToilAndToll(g *engine.Game) { field.TollAfter(g, toil) }

func toil(g *engine.Game, who id.Person) {
	p, kind := &g.People[who], squad.Command // one who is in no squad commands
	if p.Squad != id.None {
		kind = g.Squads[p.Squad].Kind
	} else if g.AsVersion1() {
		return
	}
	var role squad.Harm
	if p.Able() {
		role = kind.RoleDamage()
	}
	net := squad.Mitigate(role, p.ThisTurn.Skirmished, p.ThisTurn.Spared)
	g.Suffer(who, event.From(event.Toil), &engine.Harm{Amount: net.Fatigue, Strife: net.Strife, Unspared: role})
}

// spare mitigates this turn's harm for some heroes.
func spare(g *engine.Game, harm squad.Harm, heroes ...id.Person) {
	if g.Edition == hero.Fourth {
		harm.Fatigue *= squad.WoundsPerFatigue
	}
	for _, who := range heroes {
		spared := &g.People[who].ThisTurn.Spared
		spared.Fatigue += harm.Fatigue
		spared.Strife += harm.Strife
	}
}
