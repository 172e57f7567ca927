package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

var stances = func() (options []question.Option) {
	for ring := hero.Air; ring <= hero.Void; ring++ {
		options = append(options, question.Option{Word: ring.String(), Value: int(ring)})
	}
	return options
}()

// Stance has someone pick the stance for the check that is to come on a topic.
func (g *Game) Stance(t Topic) hero.Ring {
	g.OfferUnmask(t.Who)
	if t.Step != question.Lead && t.Step != question.House { // those two name their check
		t.About = t.Step.String()
	}
	t.Step = question.Stance
	stance := hero.Ring(g.Choose(t, stances))
	g.People[t.Who].Stance = stance
	return stance
}

// OfferUnmask lets someone who is Compromised unmask, once a battle. [Game.Stance] calls it.
func (g *Game) OfferUnmask(who id.Person) {
	p := &g.People[who]
	may := g.Edition == hero.Fifth && !p.Unmasked && fifth.Compromised(p.Sheet, &p.Condition)
	if may && g.Agree(On(question.Unmask, who, ""), true) {
		g.Suffer(who, event.Named("unmasking"), &Harm{Unmasked: true})
	}
}

// CheckTerms are what sets one check apart from the usual.
type CheckTerms struct {
	// Guard is the TN added by the target's Reinforce, and Evasion by their stance.
	Guard, Evasion int
	// Trapping keeps opportunities from cancelling strife.
	Trapping bool
	// Downtime is for a check with no stance or strife.
	Downtime bool
	// Rerolls and Spoiled are as in a [dice.Check].
	Rerolls, Spoiled int
}

// suffered returns an outcome with the strife that comes of it.
func (terms *CheckTerms) suffered(o dice.Outcome) dice.Outcome {
	if !terms.Trapping {
		o.Calm()
	}
	if terms.Downtime {
		o.Strife = 0
	}
	return o
}

const evasionLabel = "their Air stance"

// Checked is how a check went. Its strife is before opportunities cancel any.
type Checked struct {
	dice.Outcome
	tn       int
	stance   dice.Stance
	ifPassed int // the bonus successes that abilities would have added
}

// Plus returns the check with successes that came after it.
func (c Checked) Plus(successes int) Checked {
	if c.Passed && successes >= 0 {
		c.Successes += successes
		c.Bonus += successes
	} else if successes != 0 {
		check := dice.Check{TN: c.tn, Stance: c.stance, Added: successes}
		c.Outcome = check.Score(dice.Tally{Successes: c.Successes, Strife: c.Strife, Opportunities: c.Opportunities})
		if c.Passed {
			c.Bonus = max(c.Bonus+c.ifPassed, 0)
		}
	}
	return c
}

// Try makes a check in a stance of the roller's choice.
func (g *Game) Try(t Topic, tn int) Checked { return g.Check(t, g.Stance(t), tn, CheckTerms{}) }

// Check asks a person for a 5th edition check, and has them suffer its strife. The tn is
// in successes. In 4th edition it is a roll of the ring and the skill against 5 × (tn + 1);
// for any other roll there, use [Game.Roll].
func (g *Game) Check(t Topic, ring hero.Ring, tn int, terms CheckTerms) Checked {
	return *g.edition.check(g, t, ring, tn, terms)
}

func (*fifthEdition) check(g *Game, t Topic, ring hero.Ring, tn int, terms CheckTerms) *Checked {
	p, q, c := &g.People[t.Who], &g.check, &g.checked
	var actor *ability.Actor
	if g.abilities.mayTouch() && g.abilities.touch(t) {
		actor = g.abilities.beginCheck(t, ring)
	}
	var a question.Answer
	if g.buildCheck(t, ring, tn, &terms, actor) {
		a, _ = g.ask(q, func() bool { return g.buildCheck(t, ring, tn, &terms, actor) })
	}
	q.Check.Void = a.Void()
	if a.Void() {
		p.Void--
	}
	g.spend(AnyRoll(t.Who))
	if len(g.Helps) > 0 {
		g.Helps = slices.DeleteFunc(g.Helps, func(h Help) bool { return h.For == t.Who })
	}

	c.tn = q.Check.TN
	c.stance = q.Check.Stance
	c.ifPassed = 0
	room := fifth.Room(p.Sheet, &p.Condition)
	if actor != nil {
		room = fifth.Leeway(actor)
	}
	tally, kept, given := q.Counted(a)
	seen := faces{kept: kept}
	switch {
	case given:
		c.Outcome = q.Check.Score(tally)
	case g.pass.Quick:
		c.Outcome = g.pass.Dice.Check(&q.Check, room)
	default:
		c.Outcome = g.throw(t, room, &seen)
	}

	suffered, composed := terms.suffered(c.Outcome), !fifth.Compromised(p.Sheet, &p.Condition)
	p.Strife += suffered.Strife
	g.Tell(func() event.Data {
		told := event.Checked{
			Who: p.Name, Step: t.Step, About: t.About, Ring: ring, Skill: t.Skill,
			Check: q.Check, Modifiers: Nonzero(q.Modifiers...), With: append([]ability.Credit(nil), q.With...),
			Rerolled: seen.rerolled, Thrown: seen.thrown, Kept: seen.kept, Outcome: suffered,
			Compromised: composed && fifth.Compromised(p.Sheet, &p.Condition),
		}
		if !g.AsVersion1() { // it must be told again as it was then
			told.Boosts = Nonzero(q.Boosts...)
		}
		return told
	})
	if actor != nil {
		*c = g.abilities.concludeCheck(t, actor, *c, terms)
	}
	return c
}

// buildCheck reports whether there is a question. A forecast has one only if there is Void
// to spend.
func (g *Game) buildCheck(t Topic, ring hero.Ring, tn int, terms *CheckTerms, actor *ability.Actor) bool {
	p, q, added, boosts := &g.People[t.Who], &g.check, &g.sum, &g.boosts
	t.pose(q, question.Check)
	fifth.SetCheck(&q.Check, p.Sheet, &p.Condition, ring, t.Skill, tn)
	q.Check.Rerolls = terms.Rerolls
	q.Check.Spoiled = terms.Spoiled
	q.Ring = ring
	q.MayVoid = g.mayVoid(t.Who)

	added.reset()
	added.Add("wounded", fifth.WoundPenalty(&p.Condition, ring))
	added.Add("reinforced", terms.Guard)
	added.Add(evasionLabel, terms.Evasion)
	if terms.Downtime {
		q.Check.Stance = dice.NoStance
		q.Check.Compromised = false
	} else if t.Step != question.Initiative {
		added.Add(battlefieldLabel, g.View().FieldTN(t.Who, t.Skill, ring))
	}
	q.Check.TN = tn + added.total.Points
	q.Modifiers = added.parts

	boosts.reset()
	boosts.AddWaiting(AnyRoll(t.Who))
	q.Check.Added = boosts.total.Points
	q.Boosts = boosts.parts
	q.With = q.With[:0]
	if actor != nil {
		g.abilities.addToCheck(t, actor)
	}

	for _, help := range g.Helps {
		switch {
		case help.For != t.Who:
		case g.People[help.From].Sheet.Skills[t.Skill] > 0:
			q.Check.Helpers++
		default:
			q.Check.UnskilledHelpers++
		}
	}
	return !g.pass.Quick || q.MayVoid
}

// faces are a check's dice, for the telling.
type faces struct{ rerolled, thrown, kept []dice.Face }

// throw rolls the check that was asked, and lets its player choose the dice to reroll and keep.
func (g *Game) throw(t Topic, room int, seen *faces) dice.Outcome {
	q, roller := &g.keep, &g.pass.Dice
	t.Step = question.KeepDice
	t.pose(q, question.Keep)
	q.Check = g.check.Check
	q.Ring = g.check.Ring
	q.Throw = roller.Throw(&q.Check)
	reroll := func(again dice.Keep) {
		if !g.pass.Forecasting() { // the telling may begin with the answer that follows
			seen.rerolled = q.Throw.Kept(again)
		}
		roller.Reroll(&q.Throw, again)
		q.Check.Rerolls = 0
		q.Check.Spoiled = 0
	}
	ask := func() question.Answer {
		q.Again = q.Check.SuggestReroll(&q.Throw)
		q.Suggested = q.Check.Suggest(&q.Throw, room)
		a, _ := g.ask(q, nil) // the dice are down, whatever the GM changes
		return a
	}
	if _, must := q.Check.Again(); must > 0 {
		reroll(q.Check.SuggestReroll(&q.Throw))
	}
	a := ask()
	if again := q.Rerolled(a); again != 0 {
		reroll(again)
		a = ask()
	}
	if !g.pass.Telling {
		return q.Check.Score(roller.Explode(&q.Check, &q.Throw, q.Kept(a), nil))
	}
	seen.thrown = q.Throw.Faces()
	seen.kept = q.Throw.Kept(q.Kept(a))
	return q.Check.Score(roller.Explode(&q.Check, &q.Throw, q.Kept(a), &seen.kept))
}
