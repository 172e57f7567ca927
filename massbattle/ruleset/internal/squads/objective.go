package squads

import (
	"slices"
	"strconv"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// AnnounceObjective brings in the open objective's terrain, and tells what each army needs.
func AnnounceObjective(g *engine.Game) {
	o := g.Objective()
	if o == nil {
		return
	}
	for i, ground := range o.Terrain {
		if !slices.Contains(g.Field.Terrain, ground) {
			g.Field.Terrain = append(g.Field.Terrain, ground)
			o.Brought |= 1 << i
		}
	}
	TellObjective(g, o.Objective)
}

// leaveTerrain takes off the field what only an objective put there.
func leaveTerrain(g *engine.Game, o *engine.Objective) {
	for i, ground := range o.Terrain {
		if at := slices.Index(g.Field.Terrain, ground); at >= 0 && o.Brought&(1<<i) != 0 {
			g.Field.Terrain = slices.Delete(g.Field.Terrain, at, at+1)
		}
	}
}

// TellObjective tells what each army needs for an objective. The enemy's is a secret.
func TellObjective(g *engine.Game, o scenario.Objective) {
	needed := [id.Sides]int{o.Advantage, o.EnemyAdvantage}
	for side := range id.Sides {
		g.Secretly(side == id.Opposition, func() {
			g.Tell(func() event.Data {
				told := event.Objective{Army: g.Armies[side].Name, Name: o.Name, Needed: needed[side]}
				if side == id.Players {
					told.Terrain = slices.Clone(o.Terrain)
				}
				return told
			})
		})
	}
}

// SettleObjective awards the open objective, if either army has its number.
func SettleObjective(g *engine.Game) {
	o, ours, theirs := g.Objective(), &g.Armies[id.Players], &g.Armies[id.Opposition]
	if o == nil {
		return
	}
	has, needs := [2]int{ours.Advantage, theirs.Advantage}, [2]int{o.Advantage, o.EnemyAdvantage}
	side, won := squad.Winner(has, needs, int(g.First))
	if !won {
		return
	}
	o.Winner = id.Side(side)
	leaveTerrain(g, o)
	winner := &g.Armies[side]
	winner.ObjectivesWon++
	winner.Goal = winner.Goal || o.Goal
	winner.ThisTurn.WonObjective = true
	ours.Advantage = 0
	theirs.Advantage = 0
	g.Tell(func() event.Data { return event.Objective{Army: winner.Name, Name: o.Name, Won: true} })
}

// OfferObjective lets the GM go on with another objective once all are settled, if there
// is Morale and time for one.
func OfferObjective(g *engine.Game) {
	if g.Objective() != nil || MoraleRanOut(g) || g.OutOfTime() || len(g.Objectives) == scenario.MaxListed {
		return
	}
	if !g.Agree(engine.On(question.AddObjective, question.GM, ""), false) {
		return
	}
	threshold := func(side id.Side, usual int) int {
		return g.Number(engine.On(question.Threshold, question.GM, g.Armies[side].Name), 1, 1000, usual, usual)
	}
	o := scenario.Objective{Name: "Objective " + strconv.Itoa(len(g.Objectives)+1)}
	o.Advantage = threshold(id.Players, 4)
	g.Secretly(true, func() { o.EnemyAdvantage = threshold(id.Opposition, o.Advantage) })
	AddObjective(g, o)
}

// AddObjective puts an objective last. If it is the overall Goal, no other is.
func AddObjective(g *engine.Game, o scenario.Objective) {
	marked := slices.IndexFunc(g.Objectives, func(o engine.Objective) bool { return o.Goal })
	if o.Goal && marked >= 0 {
		g.Objectives[marked].Goal = false
		g.Armies[id.Players].Goal = false
		g.Armies[id.Opposition].Goal = false
	}
	g.Objectives = append(g.Objectives, engine.Objective{Objective: o, Winner: id.None})
}
