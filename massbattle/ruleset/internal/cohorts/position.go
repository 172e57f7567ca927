package cohorts

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// AnnouncePositions tells who starts in each fortification.
func AnnouncePositions(g *engine.Game) {
	for fort, holder := range g.Holders {
		if holder != id.None {
			tellHolder(g, holder, fort, false)
		}
	}
}

// Disband gives up the position and the defences of a leader who has fallen or gone.
func Disband(g *engine.Game, who id.Person) {
	Vacate(g, who)
	g.People[who].Guard = 0
	g.People[who].Traps = 0
}

// Vacate takes a leader out of any fortification.
func Vacate(g *engine.Game, who id.Person) {
	if fort := slices.Index(g.Holders, who); fort >= 0 {
		g.Holders[fort] = id.None
		tellHolder(g, who, fort, true)
	}
}

const anyFort = -1

// offerFortification lets a leader move into a free fortification: any, or only the one
// given. Reaching the one that their army means to capture takes it outright.
func offerFortification(g *engine.Game, who id.Person, only int) {
	fort := g.Pick(engine.On(question.Occupy, who, ""), func(m *engine.Menu) {
		for i, holder := range g.Holders {
			if holder == id.None && (only == anyFort || only == i) {
				m.Add(fortName(g, i), i)
			}
		}
		m.Add("stay put", question.Other)
	}).Value
	if fort == question.Other {
		return
	}
	Vacate(g, who)
	g.Holders[fort] = who
	tellHolder(g, who, fort, false)
	if a := &g.Armies[g.People[who].Army]; a.Plan.Captures(fort) {
		finishOutright(a, who)
	}
}

func fortName(g *engine.Game, fort int) string {
	return g.Scenario.Battlefield.Fortifications[fort].Name
}

func tellHolder(g *engine.Game, who id.Person, fort int, leaves bool) {
	g.Tell(func() event.Data {
		return event.Appointed{Who: g.Name(who), To: fortName(g, fort), Holds: true, Leaves: leaves}
	})
}
