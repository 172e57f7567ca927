package field

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Defilement has everyone who fought on Defiled ground, and lives, resist it.
func Defilement(g *engine.Game) {
	for who, p := range g.Everyone() {
		if p.Defiled && !p.Dead() {
			resistDefilement(g, who)
		}
	}
}

func resistDefilement(g *engine.Game, who id.Person) {
	p := &g.People[who]
	skill := ChooseSkill(g, engine.On(question.DefiledSkill, who, ""), hero.Fitness, hero.Meditation, "")
	check, ring := engine.On(question.DefiledCheck, who, "").Using(skill), defiledRing(g)
	switch {
	case ring != hero.NoRing:
	case g.Edition == hero.Fifth:
		ring = g.Stance(check)
	default:
		ring = BestRing(p)
	}
	if !g.Check(check, ring, terrain.DefiledTN, engine.CheckTerms{}).Passed {
		p.Afflicted = true
		g.Note(who, "is Afflicted by the Defiled ground")
	}
}

// defiledRing returns the ring of the Defiled ground, which may have gone with its objective.
func defiledRing(g *engine.Game) hero.Ring {
	ground, found := g.Field.Defiled()
	for _, o := range g.Objectives {
		if !found && o.Winner != id.None {
			ground, found = (&terrain.Field{Terrain: o.Terrain}).Defiled()
		}
	}
	return ground.Ring
}
