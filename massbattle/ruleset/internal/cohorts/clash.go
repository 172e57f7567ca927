package cohorts

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// challenge has one leader call another out.
func challenge(g *engine.Game, who, target id.Person, shame int) {
	side := g.People[who].Army
	enemy := side.Enemy()
	g.Gain(enemy, id.None, g.Armies[enemy].Plan.Objective.ForEnemyChallenge(), event.Named("the challenge"))
	if !g.Agree(engine.On(question.AcceptChallenge, target, g.Name(who)), true) {
		refusal := event.Named("a challenge refused")
		g.Tally(enemy, event.Panic, army.RefusalPanic, refusal)
		g.Reward(target, refusal, -shame, 0)
		g.RestoreVoid(who, refusal, 1)
		return
	}
	g.Gain(side, id.None, g.Armies[side].Plan.Objective.ForEnemyChallenge(), event.Named("the challenge accepted"))
	var clash engine.Clash
	clash.Leaders[side] = who
	clash.Leaders[enemy] = target
	g.Clashes = append(g.Clashes, clash)
}

// forfeitStakes costs a leader what they have staked on a clash, if they attack anyone
// before it. They cannot scheme, since Challenge is closed to them.
func forfeitStakes(g *engine.Game, who, target id.Person) {
	side := g.People[who].Army
	for _, clash := range g.Clashes {
		if clash.Leaders[side] == who && (clash.Leaders[side.Enemy()] == target || !g.AsVersion1()) {
			g.Reward(who, event.Named("attacking before the clash"), -army.StakedGlory, -army.StakedHonor)
		}
	}
}

// FightClashes plays a round of each clash, and keeps those that go on.
func FightClashes(g *engine.Game) {
	for i := 0; i < len(g.Clashes); {
		clash, goesOn := &g.Clashes[i], false
		if first, second := clash.Leaders[0], clash.Leaders[1]; g.People[first].Able() && g.People[second].Able() {
			g.Attempt(first, func() {
				g.Attempt(second, func() { goesOn = fightClash(g, clash) })
			})
		}
		if goesOn {
			i++
		} else {
			g.Clashes = slices.Delete(g.Clashes, i, i+1)
		}
	}
}

func fightClash(g *engine.Game, clash *engine.Clash) (goesOn bool) {
	const about = "the clash"
	first, second := clash.Leaders[0], clash.Leaders[1]
	clash.Rounds++
	bout := g.Bout(fight.Clash)
	bout.Terms.Round = clash.Rounds
	reported := bout.FightRival(about, first, second)

	// Whoever is reported beaten is Incapacitated, whatever Fatigue was typed.
	if beaten := id.Sole(reported == fight.Foes, reported == fight.Heroes); beaten != id.None {
		if p := &g.People[clash.Leaders[beaten]]; !p.Fallen {
			g.Suffer(clash.Leaders[beaten], event.Named(about), &engine.Harm{Amount: p.Limit() + 1 - p.Harm})
		}
	}
	if winner := id.Sole(g.People[first].Able(), g.People[second].Able()); winner != id.None {
		a, loser := &g.Armies[winner], clash.Leaders[winner.Enemy()]
		g.Tally(winner.Enemy(), event.Panic, army.ClashPanic, event.Named("the clash lost"))
		g.Abilities().Fire(ability.ClashWon, clash.Leaders[winner], loser)
		if a.Plan.Beheads(loser) && g.People[loser].Dead() {
			finishOutright(a, clash.Leaders[winner])
		}
		return false
	}
	wouldGoOn := func(who, foe id.Person) bool {
		return g.Agree(engine.On(question.ContinueClash, who, g.Name(foe)), false)
	}
	return g.People[first].Able() && wouldGoOn(first, second) && wouldGoOn(second, first)
}
