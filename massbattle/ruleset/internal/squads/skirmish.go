package squads

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/skirmish"
)

// Skirmish has a squad fight waves of the enemy on a bout's terms, and returns its clean
// rounds. Each gains 1 Advantage.
func Skirmish(g *engine.Game, bout *engine.Bout, i id.Squad, about string) int {
	return fightWaves(g, bout, i, about, func(earned int) { g.Gain(g.Squads[i].Army, i, earned, event.Named(about)) })
}

// hold is a skirmish in which each clean round prevents 1 Advantage.
func hold(g *engine.Game, i id.Squad, about string) {
	if held := fightWaves(g, g.Bout(fight.Round), i, about, func(int) {}); held > 0 {
		prevent(g, g.Squads[i].Army, i, held)
	}
}

// A fray is a skirmish under way.
type fray struct {
	skirmish.Skirmish
	squad          *engine.Squad
	bout           *engine.Bout
	party          []id.Person // those still in it
	heroes, rounds int         // as it began
}

func fightWaves(g *engine.Game, bout *engine.Bout, i id.Squad, about string, afterRound func(earned int)) int {
	f := engine.Memory[fray](g)
	gone := func(who id.Person) bool { return !g.People[who].Able() || g.People[who].Squad != i }
	askLeader := func(step question.Step) engine.Topic { return engine.On(step, g.Speaker(engine.Together(i)), about) }
	party := slices.DeleteFunc(append(f.party[:0], Members(g, i)...), gone)
	if len(party) == 0 {
		return 0
	}
	*f = fray{squad: &g.Squads[i], bout: bout, party: party, heroes: len(party)}
	f.rounds = g.Scenario.Options.SkirmishRounds.Rounds(func() int {
		return g.Number(askLeader(question.SkirmishLength), 1, 4, 1, 4)
	})
	f.Skirmish = skirmish.New(f.heroes, f.rounds, f.squad.Acting.Flanking)
	for !f.Over() {
		f.sendWave(g)
		bout.Terms.Round = f.Round
		bout.Fight(about, f.party...)
		fell := slices.ContainsFunc(f.party, func(who id.Person) bool { return g.People[who].Fallen })
		f.party = slices.DeleteFunc(f.party, gone)
		afterRound(f.Finish(f.Foes-len(bout.Terms.Foes), fell || len(f.party) == 0))
		f.squad.Acting.Foes = f.Foes
		if !f.Over() && (len(f.party) == 0 || g.Agree(askLeader(question.Withdraw), false)) {
			f.Withdraw()
		}
	}
	return f.Advantage
}

const usualWave, largeFoe = 0, 1

var waves = []question.Option{
	{Word: "no", Value: usualWave}, {Word: "yes", Value: largeFoe}, {Word: "another number", Value: question.Other},
}

// sendWave brings on the next round's foes. The GM may send one large foe in their place,
// or change the first wave's number.
func (f *fray) sendWave(g *engine.Game) {
	options := waves
	if f.Round > 0 {
		options = waves[:2]
	}
	foe := g.Foes.RankAndFile(f.squad.Army.Enemy())
	kind := g.Choose(engine.On(question.Wave, question.GM, f.squad.Name), options)
	switch kind {
	case largeFoe:
		foe = g.Foes.Named(army.Oni)
	case question.Other:
		usual := skirmish.Wave(1, f.heroes, f.squad.Acting.Flanking)
		count := engine.On(question.FoeCount, question.GM, "the first wave")
		f.SetFirstWave(g.Number(count, 1, battletable.MaxFoes, usual, usual))
	}
	arriving := f.Next(kind == largeFoe)
	f.bout.AddFoes(foe, arriving)
	g.Tell(func() event.Data {
		wave := event.Wave{
			Squad: f.squad.Name, Round: f.Round, Foe: foe.Sheet.Name, Arriving: arriving, Standing: f.Foes,
		}
		if g.Scenario.Options.SkirmishRounds != skirmish.Open {
			wave.Of = f.rounds
		}
		if kind == usualWave {
			wave.Flanked = skirmish.Wave(f.Round, f.heroes) - arriving
		}
		return wave
	})
}
