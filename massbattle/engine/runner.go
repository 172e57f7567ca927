package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A Runner is the massbattle package's hold on a [Game]; a step has no need of it.
type Runner struct{ game Game }

// NewRunner returns a runner that has played nothing yet.
func (s *Setup) NewRunner() *Runner {
	r := &Runner{Game{
		Scenario:  &s.scenario,
		Edition:   s.scenario.Rules.Edition(),
		Aggressor: aggressor(&s.scenario),
		Foes:      s.foes,
		rules:     &s.rules,
		edition:   editionOf(s.scenario.Rules.Edition()),
	}}
	g := &r.game
	g.pass = replay.NewPass(replayed{g}, s.seed)
	for measure := range g.keeps {
		g.keeps[measure] = g.View().Keeps(event.Measure(measure))
	}
	g.sum.game = g
	g.boosts.game = g
	g.bout.game = g
	g.abilities.init(g, s.opening)
	return r
}

// Pass returns what plays the game's stages.
func (r *Runner) Pass() *replay.Pass[State] { return &r.game.pass }

// View returns the game as it stands, and as it goes on changing.
func (r *Runner) View() View { return r.game.View() }

// SetDecider sets who answers what the log does not.
func (r *Runner) SetDecider(decider Decider) { r.game.decider = decider }

// replayed gives a game the methods of [replay.Rules], which steps must not see.
type replayed struct{ *Game }

func (g replayed) Open(opening *State) {
	g.copyFrom(opening)
	g.gifted = g.gifted[:0]
	// Room is made for recruits now, so that no pointer to a person goes stale.
	g.People = slices.Grow(g.People, scenario.MaxHeroes)
}

func (g replayed) Close() *State {
	g.forgetTurn()
	return g.Clone()
}

func (g replayed) Restore(snapshot *State) {
	g.copyFrom(snapshot)
	g.abilities.meetRecruits()
	g.stamp++
}

func (g replayed) Snapshot() *State { return g.Clone() }
func (g replayed) Over() bool       { return g.Phase == Over }

func (g replayed) Decide(q *question.Question) question.Answer { return g.decide(q) }

func (g replayed) Report(f *fight.Fight, a question.Answer) *fight.Report { return g.bout.report(f, a) }

// PlayStage plays the set-up, one turn, or the aftermath.
func (g replayed) PlayStage() {
	g.attempts.reset()
	g.abilities.reset()
	g.secret = false
	g.hooks = 0
	switch g.Phase {
	case Mustering:
		g.stage = 0
		g.forgetTurn()
		g.tellMuster()
		g.Attempt(id.None, func() { g.playSteps(g.rules.Muster) })
		g.Phase = max(g.Phase, Fighting)
	case Fighting:
		g.beginTurn()
		g.Attempt(id.None, func() { g.playSteps(g.rules.Turn) })
		g.endTurn()
	case Aftermath:
		g.stage = -1
		g.lapse()
		g.playSteps(g.rules.Aftermath)
		g.Phase = Over
	}
}

func (g replayed) playSteps(steps []Step) {
	phase := g.Phase
	for i := 0; i < len(steps) && g.Phase == phase; i++ {
		g.stamp++
		steps[i].Play(g.Game)
		if len(g.Boons) > 0 {
			g.Boons = ability.Sweep(g.Boons)
		}
	}
}

func (g replayed) beginTurn() {
	g.Turn++
	g.stage = g.Turn
	g.Tell(func() event.Data { return event.TurnBegan{Turn: g.Turn, Of: g.LastTurn} })
	g.forgetTurn()
	g.abilities.beginTurn()
	for _, p := range g.StandingHeroes() {
		g.MarkOnField(p)
	}
}

func (g replayed) endTurn() {
	if g.Phase != Fighting {
		return
	}
	for side := range id.Sides { // a step may have gained some after the turn was resolved
		if late := g.Armies[side].ThisTurn.Score.Net(); late > 0 {
			g.Tally(side, g.Measure(), late, event.Cause{})
		}
	}
	if g.Turn >= scenario.MaxTurns {
		g.End(id.None, event.TurnLimit)
	}
}

// lapse drops whatever was waiting for the fighting to go on.
func (g replayed) lapse() {
	for _, m := range g.Modifiers {
		g.Secretly(m.Secret, func() {
			g.Tell(func() event.Data { return g.modified(m, true) })
		})
	}
	g.Modifiers = g.Modifiers[:0]
	g.Villain = Villain{}
	g.Boons = g.Boons[:0]
	g.Helps = g.Helps[:0]
	g.Running = g.Running[:0]
	g.Clashes = g.Clashes[:0]
}

// Adjust applies the GM's word, and leaves any attempt that it has made pointless.
func (g replayed) Adjust(a *gm.Adjustment) error {
	g.attempts.noteWhoIsAble(&g.State)
	phase, secret := g.Phase, g.secret
	g.secret = false // though the question that it interrupts may be
	err := g.Game.Adjust(a)
	g.secret = secret
	g.attempts.leavePointless(&g.State, g.Phase != phase)
	return err
}
