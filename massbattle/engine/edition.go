package engine

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// An edition is what the verbs do differently for 4th and 5th edition characters.
type edition interface {
	// suffer applies a toll, and reports whether they can fight no more. Unless it is to
	// the death, a nameless foe may be driven off sooner.
	suffer(s *hero.Sheet, c *hero.Condition, toll *fight.Toll, toTheDeath bool) (beaten bool)
	// absorb returns what is left of a fight's harm once followers have spared some.
	absorb(turn *PersonTurn, harm int) int
	limit(s *hero.Sheet) int
	// endurable is the most harm short of the end: death, or in 5th edition a fall.
	endurable(s *hero.Sheet) int
	dead(s *hero.Sheet, c *hero.Condition) bool
	conditions(s *hero.Sheet, c *hero.Condition) []string

	// addedTN converts an increase to a 5th edition TN.
	addedTN(increase int) int
	check(g *Game, t Topic, ring hero.Ring, tn int, terms CheckTerms) *Checked
	fightByDice(g *Game, f *fight.Fight, t fight.Temperament) *fight.Report
	// test makes one of a use's rolls, and prospect is about the chance that its own passes.
	test(g *Game, u *ability.Use, who *ability.Actor, test *ability.Test, tn int, plus dice.Bonus) ability.Rolled
	prospect(u *ability.Use) float64
}

// editionOf returns a pointer, since a method of a value would be called through a wrapper.
func editionOf(e hero.Edition) edition {
	if e == hero.Fourth {
		return &fourthEdition{}
	}
	return &fifthEdition{}
}

type fourthEdition struct{}

func (*fourthEdition) suffer(s *hero.Sheet, c *hero.Condition, toll *fight.Toll, toTheDeath bool) bool {
	fourth.Suffer(c, toll)
	c.Strife += toll.Strife // only noted
	return fourth.Beaten(s, c.Harm, toTheDeath)
}

func (*fourthEdition) absorb(turn *PersonTurn, harm int) int { return turn.Absorb(harm) }

func (*fourthEdition) limit(s *hero.Sheet) int { return fourth.Capacity(s, fourth.Crippled) }

func (*fourthEdition) endurable(s *hero.Sheet) int { return fourth.Endurable(s) }

func (*fourthEdition) prospect(u *ability.Use) float64 {
	if !u.Test.Given() {
		return 1
	}
	return fourth.Likelihood(fourth.TestPool(u.User.Sheet, &u.Test), u.TestTN()+u.User.Penalty)
}

func (*fourthEdition) dead(s *hero.Sheet, c *hero.Condition) bool {
	return fourth.WoundLevel(s, c.Harm) == fourth.Dead
}

func (*fourthEdition) conditions(s *hero.Sheet, c *hero.Condition) []string {
	names := []string{fourth.WoundLevel(s, c.Harm).String()}
	if c.Afflicted {
		names = append(names, "afflicted")
	}
	return names
}

func (*fourthEdition) addedTN(increase int) int { return squad.FourthTN(increase) - squad.FourthTN(0) }

func (*fourthEdition) check(g *Game, t Topic, ring hero.Ring, tn int, _ CheckTerms) *Checked {
	sheet := g.People[t.Who].Sheet
	total := g.Roll(t, fourth.SkillRoll(sheet.Rings[ring], sheet.Skills[t.Skill]), squad.FourthTN(tn), nil)
	check := dice.Check{TN: tn}
	g.checked = Checked{Outcome: check.Score(dice.Tally{Successes: squad.FourthSuccesses(total)}), tn: tn}
	return &g.checked
}

func (*fourthEdition) fightByDice(g *Game, f *fight.Fight, t fight.Temperament) *fight.Report {
	arena := Memory[fourth.Arena](g)
	arena.Blows = !g.pass.Forecasting()
	return arena.Fight(&g.pass.Dice, f, t)
}

// fifthEdition's check is in check.go, and each edition's test in abilities_rolls.go.
type fifthEdition struct{}

func (*fifthEdition) suffer(s *hero.Sheet, c *hero.Condition, toll *fight.Toll, _ bool) bool {
	fifth.Suffer(s, c, toll)
	return fifth.Fallen(s, c)
}

// absorb spares nothing yet: that waits for the turn's resolution.
func (*fifthEdition) absorb(_ *PersonTurn, harm int) int { return harm }

func (*fifthEdition) limit(s *hero.Sheet) int { return s.Endurance }

func (*fifthEdition) endurable(s *hero.Sheet) int { return s.Endurance }

func (*fifthEdition) prospect(u *ability.Use) float64 {
	return fifth.Prospect(u, fifth.BestStance(u.User.Sheet, u.User.Condition))
}

func (*fifthEdition) dead(_ *hero.Sheet, c *hero.Condition) bool { return fifth.Dead(c) }

func (*fifthEdition) conditions(s *hero.Sheet, c *hero.Condition) []string {
	return fifth.Conditions(s, c)
}

func (*fifthEdition) addedTN(increase int) int { return increase }

func (*fifthEdition) fightByDice(g *Game, f *fight.Fight, t fight.Temperament) *fight.Report {
	arena := Memory[fifth.Arena](g)
	arena.Blows = !g.pass.Forecasting()
	return arena.Fight(&g.pass.Dice, f, t)
}
