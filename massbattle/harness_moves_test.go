package massbattle_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// harnessSeeded draws evenly, where rapid would favor the first option of each choice.
func harnessSeeded(seed uint64) harnessChance {
	source := rand.New(rand.NewPCG(seed, 0))
	return func(low, high int) int { return low + source.IntN(high-low+1) }
}

// Decide gives a legal answer, in any of its forms.
func (n harnessChance) Decide(_ massbattle.View, q *question.Question) (question.Answer, error) {
	void := q.MayVoid && n.oneIn(4)
	a := n.answer(q, void, dice.NewRoller(uint64(n(0, 1<<30))))
	if void {
		a = a.WithVoid()
	}
	return a, nil
}

func (n harnessChance) answer(q *question.Question, void bool, roller *dice.Roller) question.Answer {
	if n.oneIn(4) {
		return question.Answer{}
	}
	switch q.Shape {
	case question.Choice:
		i := n(0, len(q.Options)-1)
		if q.Step == question.PickOpportunity && n.oneIn(2) { // the house's own come last
			i = max(len(q.Options)-n(1, 3), 0)
		}
		return harnessPick(n, []question.Answer{question.Pick(i), question.Word(q.Options[i].Word)})
	case question.Roll:
		pool := q.Pool
		if void {
			pool = fourth.WithVoid(pool).With(q.VoidBonus)
		}
		rolled := roller.Roll(pool)
		var values []int
		for _, die := range rolled.Dice() {
			values = append(values, die.Value)
		}
		return harnessPick(n, []question.Answer{question.Dice(values...), question.Total(rolled.Total - rolled.Pool.Bonus)})
	case question.Check:
		check := q.Check
		check.Void = void
		throw := roller.Throw(&check)
		keep := check.Suggest(&throw, n(0, 5))
		var kept []dice.Face
		for i, face := range throw.Faces() {
			if keep.Has(i) {
				kept = append(kept, face)
			}
		}
		tally := roller.Explode(&check, &throw, keep, &kept)
		tally.Successes += n.sometimes(1, 4)
		return harnessPick(n, []question.Answer{question.Faces(kept...), question.Symbols(tally)})
	case question.Keep:
		if again := dice.Keep(n(1, 15)); q.Check.CanReroll(&q.Throw, again) == nil {
			return question.Rerolling(again)
		}
		return question.Keeping(cmp.Or(q.Suggested&dice.Keep(n(0, 1<<20)), q.Suggested))
	case question.Number:
		return question.Total(n(q.Min, min(q.Max, q.High+2)))
	}
	if n.oneIn(2) {
		return question.Fighting(fight.Temperament(n(0, 2)))
	}
	return question.Report(fight.Report{Winner: fight.Side(n(0, 2)), Heroes: n.tolls(q.Fight.Heroes, 12, false), Foes: n.tolls(q.Fight.Foes, 2, true), Terrain: n.oneIn(4)})
}

func (n harnessChance) tolls(fighters []fight.Fighter, outOneIn int, foes bool) (tolls []fight.Toll) {
	for _, f := range fighters[:len(fighters)-n.sometimes(0, len(fighters))] {
		toll := fight.Toll{Harm: n.sometimes(1, 15), Void: n.sometimes(0, f.Void), Out: n.oneIn(outOneIn) && (foes || f.Sheet.Edition == hero.Fifth)}
		if f.Sheet.Edition == hero.Fifth {
			if toll.Strife, toll.Unmasked = n.sometimes(1, 6), n.oneIn(10); n.oneIn(5) {
				toll.Criticals = []fight.Critical{{Severity: n(0, 18), Ring: hero.Ring(n(0, 5))}}
			}
		}
		tolls = append(tolls, toll)
	}
	return tolls
}

// adjustment is of any kind. It is often aimed at whoever is being asked, and often
// not valid.
func (n harnessChance) adjustment(v massbattle.View, q *question.Question) gm.Adjustment {
	c := v.Context()
	a := gm.Adjustment{Kind: gm.Kind(n(0, len(gm.Kinds())+1)), Amount: n(-3, 6)}
	if n.oneIn(2) { // those that take someone out from under the rules
		a.Kind = harnessPick(n, []gm.Kind{gm.Modifier, gm.Harm, gm.Heal, gm.Join, gm.Leave, gm.Leader, gm.Commander, gm.Assign, gm.Reform})
	}
	if q != nil && q.Shape == question.Fight && n.oneIn(2) || n.oneIn(8) {
		a.Kind = harnessPick(n, []gm.Kind{gm.Villain, gm.Villain, gm.Name})
	}
	names := c.People
	switch {
	case n.oneIn(6):
		names = slices.Concat(c.People, c.Squads, c.Armies, []string{"", "nobody"})
	case a.Kind == gm.Villain:
		names = harnessPick(n, [][]string{c.People, c.People, c.Foes})
	case a.Kind >= gm.Advantage && a.Kind <= gm.Panic || a.Kind == gm.Concede || a.Kind == gm.End:
		names = c.Armies
	case a.Kind == gm.Reform && len(c.Squads) > 0:
		names = c.Squads
	case q != nil && q.Actor != question.GM && n.oneIn(2):
		names = c.People[q.Actor : q.Actor+1]
	}
	a.Who, a.To = harnessPick(n, names), harnessPick(n, slices.Concat(c.Squads, c.Squads, c.Armies, []string{""}))
	a.Text = harnessPick(n, []string{"", "draw", "dangerous", "Threat 0"})
	if (a.Kind == gm.Harm || a.Kind == gm.Heal) && n.oneIn(2) || n.oneIn(30) {
		a.Amount = harnessPick(n, []int{25, 60, 1000, -1000, 1001})
	}
	if a.Kind.TakesDice() && n.oneIn(3) || n.oneIn(30) {
		a.Dice = dice.Bonus{Rolled: harnessPick(n, []int{-2, 0, 1, 3, 100}), Kept: n(-1, 3)}
	}
	switch {
	case n.oneIn(5):
	case a.Kind == gm.Join:
		a.Hero = new(n.character(v.Scenario.Rules, fmt.Sprint("Recruit ", n(0, 3))))
	case a.Kind == gm.Reform:
		a.Squad = new(squad.Kind(n(0, 3)))
	case a.Kind == gm.Objective:
		a.Objective = &scenario.Objective{Name: "The ford", Advantage: n(-1, 3), Goal: n.oneIn(2)}
	case a.Kind == gm.Terrain:
		a.Terrain = new(n.terrain())
	case a.Kind == gm.Threat:
		a.Threat = new(n.threat(fmt.Sprint("Threat ", n(0, 3))))
	}
	return a
}
