package engine

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A Sum gathers the labelled parts of a roll's bonus.
type Sum struct {
	game  *Game
	total dice.Bonus
	parts []question.Modifier // a forecast keeps none
	spent []NextRoll
	// voidBonus is what a Void point would add past the usual, and voided whether one has.
	voidBonus dice.Bonus
	voided    bool
}

// rolled returns a pool as it was rolled, with the sum in it.
func (s *Sum) rolled(pool dice.Pool) dice.Pool {
	if s.voided {
		pool = fourth.WithVoid(pool).With(s.voidBonus)
	}
	return pool.With(s.total)
}

// Add adds a part.
func (s *Sum) Add(label string, amount int) {
	s.total.Points += amount
	if !s.game.pass.Forecasting() && amount != 0 {
		s.parts = append(s.parts, Part(label, amount))
	}
}

// AddBonus adds a part that may have dice, which go into the roll's pool.
func (s *Sum) AddBonus(label string, b dice.Bonus) {
	s.total = s.total.Plus(b)
	if !s.game.pass.Forecasting() && b != (dice.Bonus{}) {
		s.parts = append(s.parts, labelled(label, b))
	}
}

// AddWaiting adds the modifiers that wait for a roll. Making the roll uses them up.
func (s *Sum) AddWaiting(roll NextRoll) {
	if len(s.game.Modifiers) > 0 { // kept small enough to inline
		s.addWaiting(roll)
	}
}

func (s *Sum) addWaiting(roll NextRoll) {
	s.spent = append(s.spent, roll)
	for _, m := range s.game.Modifiers {
		if m.For == roll {
			s.AddBonus(m.Label, m.Bonus())
		}
	}
}

func (s *Sum) spend() {
	for _, roll := range s.spent {
		s.game.removeModifiers(roll)
	}
}

func (s *Sum) reset() {
	s.total = dice.Bonus{}
	s.voidBonus = dice.Bonus{}
	s.voided = false
	s.parts = s.parts[:0]
	s.spent = s.spent[:0]
}

// Roll asks for a Roll & Keep roll, and returns its total with all that is added to it.
// A tn of 0 is none. If bonus is not nil it is called for the roll's own parts, and again
// whenever the GM steps in; it must only add them. A person's roll is taken to be of a
// skill, trait or ring, and so has their wound penalty, threats and Void. The GM's has none
// of those, and nor do the table's dice and Initiative.
func (g *Game) Roll(t Topic, pool dice.Pool, tn int, bonus func(*Sum)) int {
	if g.abilities.mayTouch() && g.abilities.touch(t) {
		return g.abilities.roll(t, pool, tn, bonus)
	}
	return g.rollWith(t, pool, tn, bonus)
}

// isBare reports whether a roll takes nothing from whoever makes it.
func isBare(step question.Step, who id.Person) bool {
	return who == question.GM || step == question.Wounds || step == question.AbilityAmount || step == question.Retry
}

// isEffort reports whether any other roll is of a skill, trait or ring.
func isEffort(step question.Step) bool {
	return step != question.TableRoll && step != question.Initiative
}

func (g *Game) rollWith(t Topic, pool dice.Pool, tn int, bonus func(*Sum)) int {
	mayVoid := g.addUp(t.Step, t.Who, bonus)
	if g.pass.Quick && !mayVoid { // a forecast has nothing to decide
		g.sum.spend()
		if g.sum.total.HasDice() {
			pool = pool.With(g.sum.total.Dice())
		}
		return g.pass.Dice.Total(pool) + g.sum.total.Points
	}
	g.buildRoll(t, pool, tn, mayVoid)
	a, _ := g.ask(&g.roll, func() bool {
		g.buildRoll(t, pool, tn, g.addUp(t.Step, t.Who, bonus))
		return true
	})
	g.sum.spend()
	return g.rollAsAnswered(a)
}

// addUp works out a roll's bonus, and reports whether Void may be spent on it.
func (g *Game) addUp(step question.Step, who id.Person, bonus func(*Sum)) (mayVoid bool) {
	g.sum.reset()
	if bonus != nil {
		bonus(&g.sum)
	}
	if isBare(step, who) {
		return false
	}
	effort := isEffort(step)
	if effort {
		g.addHindrances(who)
	}
	g.sum.AddWaiting(AnyRoll(who))
	return effort && g.mayVoid(who)
}

func (g *Game) buildRoll(t Topic, pool dice.Pool, tn int, mayVoid bool) {
	q := &g.roll
	t.pose(q, question.Roll)
	q.Pool = pool.With(g.sum.total.Dice())
	q.Bonus = g.sum.total.Points
	q.TN = tn
	q.Modifiers = g.sum.parts
	q.MayVoid = mayVoid
	q.VoidBonus = g.sum.voidBonus
}

func (g *Game) rollAsAnswered(a question.Answer) int {
	q := &g.roll
	if a.Void() {
		g.People[q.Actor].Void--
		g.sum.voided = true
	}
	result, known := q.Rolled(a, &g.pass.Dice)
	g.Tell(func() event.Data {
		rolled := event.Rolled{
			Who: g.Name(q.Actor), Step: q.Step, About: q.About, Skill: q.Skill, Pool: result.Pool, Void: a.Void(),
			Roll: result.Total, Modifiers: Nonzero(q.Modifiers...), Total: result.Total + q.Bonus, TN: q.TN,
		}
		if known {
			rolled.Dice = result.Dice()
		}
		return rolled
	})
	return result.Total + q.Bonus
}

// RollAside rolls and tells dice that answer no question, as an adjustment must. They
// change no question's dice, and are the same however often the stage is played.
func RollAside(g *Game, about string, pool dice.Pool) int {
	g.Asides++
	if g.pass.Quick {
		return g.pass.Dice.Total(pool)
	}
	roller := g.pass.Aside(g.Asides)
	result := roller.Roll(pool)
	g.Tell(func() event.Data {
		return event.Rolled{
			Step: question.House, About: about,
			Pool: result.Pool, Dice: result.Dice(), Roll: result.Total, Total: result.Total,
		}
	})
	return result.Total
}

func (g *Game) addHindrances(who id.Person) {
	if p := &g.People[who]; p.Harm > 0 {
		level := fourth.WoundLevel(p.Sheet, p.Harm)
		g.sum.Add(level.String(), -level.Penalty())
	}
	g.sum.Add(battlefieldLabel, -g.threatTN(who))
}

const battlefieldLabel = "the battlefield"

// threatTN returns what threats add to the TN of anything that a person rolls.
func (g *Game) threatTN(who id.Person) int {
	if len(g.Field.Threats) == 0 {
		return 0
	}
	return g.edition.addedTN(g.View().FieldTN(who, hero.NoSkill, hero.NoRing))
}

// mayVoid reports whether to offer a Void point. A forecast spends only heroes'.
func (g *Game) mayVoid(who id.Person) bool {
	p := &g.People[who]
	return p.MayVoid() && (p.Hero || !g.pass.Quick)
}
