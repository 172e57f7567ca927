package massbattle_test

import (
	"context"
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/save"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A harness plays one random battle, and checks what must hold for any.
type harness struct {
	*require.Assertions
	b        *massbattle.Battle
	options  []massbattle.Option
	moves    []harnessMove
	adjusted bool
}

// A harnessMove is an adjustment, or else an answer. The zero one takes the default.
type harnessMove struct {
	adjustment *gm.Adjustment
	answer     question.Answer
	// probe is 0, or the seed with which to look closely at the battle around the move.
	probe int
}

func (m harnessMove) make(b *massbattle.Battle) ([]event.Event, error) {
	if m.adjustment != nil {
		return b.Adjust(*m.adjustment)
	}
	return b.Answer(m.answer)
}

// A harnessSight is all that can be seen of a battle, but for its revision and log.
type harnessSight struct {
	State, Result, Events string
	Pending               *question.Question
}

func harnessJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return strings.ReplaceAll(string(text), "},", "},\n") // so that a diff is short
}

func harnessSee(b *massbattle.Battle) harnessSight {
	q, waiting := b.Pending()
	if waiting && len(q.Modifiers) == 0 {
		q.Modifiers = nil
	}
	if waiting && q.Fight != nil { // compiled abilities hold functions, which are never equal
		for _, side := range [][]fight.Fighter{q.Fight.Heroes, q.Fight.Foes} {
			for i := range side {
				side[i].Abilities = nil
			}
		}
	}
	return harnessSight{harnessJSON(save.Write(b.View().State)), harnessJSON(b.Result()), harnessJSON(narrate.Told(b.Events(0))), q}
}

// harnessDrawn has rapid draw each number, so that a failure shrinks toward the lowest.
func harnessDrawn(t *rapid.T) harnessChance {
	return func(low, high int) int { return low + rapid.IntRange(0, high-low).Draw(t, "n") }
}

// harnessChecks sets how many battles a test plays, unless -rapid.checks has.
func harnessChecks(t *testing.T, usual, short string) {
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		if testing.Short() {
			usual = short
		}
		require.NoError(t, checks.Value.Set(usual))
		t.Cleanup(func() { require.NoError(t, checks.Value.Set(checks.DefValue)) })
	}
}

// harnessCheck runs a property for each rule set. Whole battles are slow, so there
// are few unless -rapid.checks asks for more.
func harnessCheck(t *testing.T, property func(*rapid.T, scenario.Scenario)) {
	harnessChecks(t, "40", "2")
	for _, rules := range scenario.AllRules() {
		t.Run(rules.String(), rapid.MakeCheck(func(t *rapid.T) {
			scenarios := rapid.Custom(func(t *rapid.T) harnessScenario { return harnessScenario{harnessDrawn(t).scenario(rules)} })
			property(t, scenarios.Draw(t, "scenario").Scenario)
		}))
	}
}

type harnessScenario struct{ scenario.Scenario }

// GoString is how rapid shows the scenario, ready to save as a file.
func (s harnessScenario) GoString() string { return harnessJSON(s.Scenario) }

// play has rapid draw some moves, and takes the default from there to the end.
func (h *harness) play(t *rapid.T, s scenario.Scenario) {
	seed := rapid.Uint64().Draw(t, "seed")
	b, err := massbattle.New(s, seed, h.options...)
	h.NoError(err)
	h.b = b
	meddling := rapid.IntRange(0, 3).Draw(t, "meddling")
	for _, d := range harnessRuns(harnessRuns(harnessRuns(rapid.SliceOfN(harnessDraws, 1, 4)))).Draw(t, "moves") {
		move := h.move(d, meddling)
		if q, _ := b.Pending(); move.adjustment != nil {
			t.Log("the GM:", move.adjustment)
		} else if q != nil {
			t.Logf("%+v %s: %s", q.Key, q.About, harnessJSON(move.answer))
		}
		h.step(move)
	}
	for _, waiting := b.Pending(); waiting; _, waiting = b.Pending() {
		h.Less(len(h.moves), 50_000, "the battle does not end")
		h.step(harnessMove{})
	}

	again, _ := massbattle.New(s, seed, h.options...)
	h.playThrough(again)
	h.Equal(harnessSee(b), harnessSee(again), "Play and Answer disagree, or the seed does not decide the dice")
}

// A harnessDraw is a move that fits any point of any battle, so that rapid can take out
// those before it. The zero one takes the default answer.
type harnessDraw struct {
	kind, seed, probe int
}

var harnessDraws = rapid.Custom(func(t *rapid.T) harnessDraw {
	n := harnessDrawn(t)
	return harnessDraw{kind: n(0, 31), seed: n(0, 1<<20), probe: n(0, 63)}
})

// harnessRuns draws lists of lists, which rapid shrinks a whole run at a time.
func harnessRuns[T any](lists *rapid.Generator[[]T]) *rapid.Generator[[]T] {
	return rapid.Map(rapid.SliceOf(lists), func(runs [][]T) []T { return slices.Concat(runs...) })
}

// move reads a draw at the pending question. The GM meddles in bursts.
func (h *harness) move(d harnessDraw, meddling int) (move harnessMove) {
	n := harnessSeeded(uint64(d.seed)<<16 + uint64(d.kind)<<8 + uint64(d.probe))
	if len(h.moves) > 0 && h.moves[len(h.moves)-1].adjustment != nil {
		meddling *= 4
	}
	q, waiting := h.b.Pending()
	switch {
	case d.kind > 31-2*meddling:
		move.adjustment = new(n.adjustment(h.b.View(), q))
	case waiting && d.kind > 0:
		move.answer, _ = n.Decide(h.b.View(), q)
	}
	if d.probe == 62 || move.adjustment != nil && d.probe > 52 {
		move.probe = n(1, 1<<20)
	}
	return move
}

func TestAnyBattle(t *testing.T) {
	harnessCheck(t, func(t *rapid.T, s scenario.Scenario) {
		h := harness{Assertions: require.New(t)}
		h.play(t, s)
		h.checkEnd()
	})
}

// No step relies on another for more than its sense.
func TestAnyBattleWithItsStepsRearranged(t *testing.T) {
	harnessChecks(t, "12", "1")
	harnessCheck(t, func(t *rapid.T, s scenario.Scenario) {
		rules := ruleset.For(s.Rules)
		for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom(rules.Names()), rapid.ID).Draw(t, "removed") {
			require.NoError(t, rules.Replace(name))
		}
		rules.Turn = append(rapid.Permutation(rules.Turn).Draw(t, "turn"), engine.Step{Name: "nightfall", Play: func(g *engine.Game) {
			if g.Turn >= 3 {
				g.End(id.None, event.Time)
			}
		}})
		terms := engine.CheckTerms{Rerolls: rapid.IntRange(0, 3).Draw(t, "rerolls"), Spoiled: rapid.IntRange(0, 2).Draw(t, "spoiled")}
		rules.Turn = slices.Insert(rules.Turn, 0, engine.Step{Name: "omens", Play: func(g *engine.Game) {
			for who := range g.StandingHeroes() {
				g.Check(engine.On(question.House, who, "the omens"), hero.Void, 2, terms)
			}
		}})
		h := harness{Assertions: require.New(t), options: []massbattle.Option{massbattle.WithRules(rules)}}
		h.play(t, s)
	})
}

func (h *harness) words(texts ...string) {
	for _, text := range texts {
		if strings.TrimSpace(text) == "" || strings.Contains(text, "%!") {
			h.FailNow("badly narrated", "%q", texts)
		}
	}
}

func (h *harness) checkQuestion(q *question.Question, a question.Answer) {
	v := h.b.View()
	h.words(narrate.Question(v, q), narrate.Asked(v, q), narrate.Answer(v, q, a))
	h.words(narrate.Background(v, q)...)
	h.True(q.Shape != question.Choice || len(q.Options) > 1)
	for i, option := range q.Options {
		name, meaning := narrate.Option(v, q, i)
		h.words(name, name+meaning)
		h.NoError(q.Accepts(question.Pick(i)))
		h.True(q.Chosen(question.Word(option.Word)) == i, "two options are spelled %q", option.Word)
	}
	advice, err := h.b.Suggest(autopilot.Temperament(len(h.moves) % 3))
	h.NoError(err)
	h.NoError(q.Accepts(advice))
}

// step makes a move, and now and then probes the battle around it.
func (h *harness) step(move harnessMove) {
	b, probing := h.b, move.probe > 0
	if q, waiting := b.Pending(); move.adjustment == nil {
		if !waiting {
			return
		}
		h.checkQuestion(q, move.answer)
	}
	var before harnessSight
	var clone *massbattle.Battle
	if probing {
		before, clone = harnessSee(b), b.Clone()
	}
	stage, revision, told := len(b.Record().Stages)-1, b.Revision(), b.EventCount()
	events, err := move.make(b)
	if err != nil {
		h.ErrorIs(err, massbattle.ErrAdjustment, "only an adjustment may be refused")
		h.Equal([]int{revision, told}, []int{b.Revision(), b.EventCount()})
		if probing {
			h.Equal(before, harnessSee(b), "a refusal changed the battle")
		}
		return
	}
	h.moves, h.adjusted = append(h.moves, move), h.adjusted || move.adjustment != nil
	h.Greater(b.Revision(), revision)
	h.Equal(told+len(events), b.EventCount())
	h.Empty(b.Misfits())
	for _, e := range events {
		h.words(narrate.Event(e))
	}
	v := b.View()
	h.checkState(v)
	if probing || len(b.Record().Stages)-1 > stage {
		h.Equal(harnessJSON(save.Write(v.State)), harnessJSON(save.Write(b.HarnessReplay(stage))), "telling the events changed the battle")
	}
	if probing {
		h.probe(move, before, clone)
	}
}

func (h *harness) probe(move harnessMove, before harnessSight, clone *massbattle.Battle) {
	b, after := h.b, harnessSee(h.b)
	h.words(narrate.Status(b.View(), true)...)
	h.Equal(before, harnessSee(clone), "the clone moved with the battle")
	h.NoError(clone.Play(context.Background(), autopilot.Bold))
	h.Equal(after, harnessSee(b), "the battle moved with its clone")

	saved, err := battlefile.Encode(b)
	h.NoError(err)
	loaded, err := battlefile.Decode(saved, h.options...)
	h.NoError(err)
	h.Equal(after, harnessSee(loaded), "saving changed the battle")

	for _, b := range []*massbattle.Battle{b, loaded} {
		h.NoError(b.Undo())
		h.Equal(before, harnessSee(b), "undo did not go back")
		if _, err := b.Answer(question.Answer{}); err == nil { // a road not taken
			h.NoError(b.Undo())
		}
		_, err = move.make(b)
		h.NoError(err)
		h.Equal(after, harnessSee(b), "undo changed the dice")
	}

	for number, decider := range []massbattle.Decider{autopilot.Steady, harnessSeeded(uint64(move.probe))} {
		end, err := b.Simulator(decider).Run(b.Seed(), uint64(number))
		h.NoError(err)
		h.Equal(engine.Over, end.Phase)
		h.checkState(end)
	}
}

func (h *harness) checkState(v massbattle.View) {
	for i := range v.People {
		if p := &v.People[i]; min(p.Harm, p.Strife, p.Void) < 0 {
			h.FailNow("a negative condition", "%+v", p)
		}
	}
	for _, a := range v.Armies {
		h.GreaterOrEqual(min(a.Morale, a.Advantage, a.Momentum, a.Casualties, a.Panic), 0)
	}
}

func (h *harness) checkEnd() {
	result, events := h.b.Result(), h.b.Events(0)
	h.True(result.Over)
	h.NotEqual(event.NotOver, result.Reason)
	h.words(narrate.Markdown(result, events))
	h.words(narrate.Why(events)...)

	if v := h.b.View(); !h.adjusted && v.Scenario.HasMorale() && v.Winner != id.None {
		h.True(v.Armies[v.Winner].Morale > 0 || v.Armies[1-v.Winner].Morale == 0, "an army that broke beat one that stands")
	}

	endings, owed := 0, 0
	for _, e := range events {
		switch data := e.Data.(type) {
		case event.Ended:
			endings++
		case event.Pooled:
			h.Zero(owed, "the last squad's Glory is not all handed out")
			owed = data.Pool
		case event.Shared:
			owed = data.Shares.Pool
		case event.Rewarded:
			if data.Cause.Source == event.BattleGlory {
				owed -= data.Glory
			}
		}
	}
	h.Equal([]int{1, 0}, []int{endings, owed}, "endings, and Glory left in the pool")

	for _, stage := range h.b.Record().Stages {
		if s := stage.Opening; !h.adjusted && s.Phase == engine.Fighting && h.b.View().Scenario.HasMorale() {
			h.Positive(min(s.Armies[0].Morale, s.Armies[1].Morale), "an army fought on with no Morale")
			h.True(slices.ContainsFunc(stage.Events, func(e event.Event) bool {
				tallied, _ := e.Data.(event.Tallied)
				return tallied.Measure == event.Morale && tallied.Change < 0
			}), "a turn cost no Morale")
		}
	}
}

// playThrough makes the same moves with Play, which pauses only for adjustments.
func (h *harness) playThrough(b *massbattle.Battle) {
	moves := h.moves
	for {
		h.NoError(b.Play(context.Background(), massbattle.DeciderFunc(func(massbattle.View, *question.Question) (a question.Answer, _ error) {
			if len(moves) == 0 || moves[0].adjustment != nil {
				return a, massbattle.ErrPause
			}
			a, moves = moves[0].answer, moves[1:]
			return a, nil
		})))
		if len(moves) == 0 {
			return
		}
		_, err := moves[0].make(b)
		h.NoError(err)
		moves = moves[1:]
	}
}
