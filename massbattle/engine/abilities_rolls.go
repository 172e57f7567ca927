package engine

import (
	"cmp"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// What can touch any roll or check outside a fight, besides its own stat and moment.
const (
	rollStats = 1<<ability.AnyRoll | 1<<ability.TN | 1<<ability.WoundPenalty | 1<<ability.Emphasized |
		1<<ability.Retry | 1<<ability.VoidBonus | 1<<ability.AttackTN | 1<<ability.ResistTN |
		1<<ability.BonusSuccesses | 1<<ability.Opportunities | 1<<ability.SkillDice | 1<<ability.Rerolls |
		1<<ability.Spoiled | 1<<ability.CheckStrife | 1<<ability.ArmorPenalty
	rollMoments = 1<<ability.OnRoll | 1<<ability.OnSuccess | 1<<ability.OnFailure
)

// stepMoments has the kind of roll at each step, where that is not just any roll.
var stepMoments = [question.Steps]ability.Moment{
	question.General: ability.OnGeneral, question.TableRoll: ability.OnTable,
	question.Initiative: ability.OnInitiative, question.SquadInitiative: ability.OnInitiative,
	question.CommandInitiative: ability.OnInitiative,
	question.Resist:            ability.OnResist, question.FinishingBlow: ability.OnAttack,
}

// kindOf returns the kind of roll that is made on a topic.
func (a *Abilities) kindOf(t Topic) ability.Moment {
	switch {
	case a.testing != ability.Always:
		return a.testing
	case t.Skill == hero.Kyujutsu, t.Step == question.Lead && a.task.under && a.task.tags.Has(ability.Assault):
		return ability.OnAttack
	}
	return max(stepMoments[t.Step], ability.OnRoll)
}

// mayTouch is a quick test of whether [Abilities.touch] can be true of any roll.
func (a *Abilities) mayTouch() bool {
	const anyKind = 1<<(ability.OnTable+1) - 1<<ability.OnRoll
	const inFights = 1<<ability.OnDamage | 1<<ability.OnAssessment | 1<<ability.OnFocus
	const stats = rollStats | anyKind&^inFights | 1<<ability.ArmorTN
	return a.stats&stats != 0 || a.moments&(rollMoments|anyKind) != 0 || len(a.game.Boons) > 0
}

// touch reports whether abilities may have a part in a roll or check.
func (a *Abilities) touch(t Topic) bool {
	switch kind := a.kindOf(t); {
	case isBare(t.Step, t.Who):
		return false
	case a.game.Edition == hero.Fourth && !isEffort(t.Step):
		return a.stirred(t.Who, 1<<ability.Retry|1<<kind.Stat(), 1<<ability.OnFailure|kind.Only())
	case a.task.of(t.Who) && a.task.foe != id.None && a.stirred(a.task.foe, 1<<ability.ArmorTN, 0):
		return true
	default:
		return a.stirred(t.Who, rollStats|1<<kind.Stat(), rollMoments|kind.Only())
	}
}

// roll is [Game.Roll] for someone whose abilities may touch it.
func (a *Abilities) roll(t Topic, pool dice.Pool, tn int, bonus func(*Sum)) int {
	g, kind := a.game, a.kindOf(t)
	if a.testing == ability.Always { // an ability's own test has begun already
		a.actor(t.Who).Begin(kind.Only(), t.Skill, hero.NoRing)
	}
	actor, effort := &a.actors[t.Who], isEffort(t.Step)
	if effort {
		actor.Rolling |= ability.OnRoll.Only()
	}
	if t.Skill == hero.Kyujutsu {
		actor.Enter(actor.Abilities().Bow(), a.credit())
	}
	a.testing = ability.Always // for any roll that this one sets off
	a.scene.Fire(actor.Rolling, actor)
	if effort {
		pool = fourth.Emphasized(actor, pool)
	}
	total := g.rollWith(t, pool, tn, func(sum *Sum) {
		if bonus != nil {
			bonus(sum)
		}
		a.addToRoll(sum, actor, kind.Stat(), effort)
	})
	if t.Step != question.Initiative {
		total = a.retry(t, actor, g.sum.rolled(pool), total, tn)
	}
	if kind != ability.OnTable { // what was paid for may yet change what the table brings
		actor.End()
	}
	return total
}

func (a *Abilities) addToRoll(sum *Sum, actor *ability.Actor, stat ability.Stat, effort bool) {
	add := func(bonus dice.Bonus) { sum.AddBonus(cmp.Or(a.credited(), "their condition"), bonus) }
	a.credits = a.credits[:0]
	if !effort {
		add(actor.Sum(stat))
		return
	}
	add(fourth.Boost(actor, stat))
	actor.Penalty = fourth.WoundLevel(actor.Sheet, actor.Condition.Harm).Penalty()
	add(Points(actor.Penalty - fourth.WoundPenalty(actor)))
	sum.voidBonus = actor.Sum(ability.VoidBonus)
}

// retry lets abilities answer a roll, and returns the higher total if one has it made again.
// With no TN, a roll counts as failed if it is below the usual for its dice.
func (a *Abilities) retry(t Topic, actor *ability.Actor, rolled dice.Pool, total, tn int) int {
	mark := cmp.Or(tn, int(rolled.Typical()))
	actor.Measure(total, mark)
	a.credits = a.credits[:0]
	if total < mark && fourth.MayRetry(&a.scene, actor) {
		again, points := On(question.Retry, t.Who, a.credited()).Using(t.Skill), rolled.Bonus
		rolled.Bonus = 0
		total = max(total, a.game.rollWith(again, rolled, tn, func(sum *Sum) { sum.Add("as before", points) }))
		actor.Measure(total, mark)
	}
	if tn > 0 && total >= tn {
		a.scene.Fire(ability.OnSuccess.Only(), actor)
	}
	return total
}

func (*fourthEdition) test(
	g *Game, u *ability.Use, who *ability.Actor, test *ability.Test, tn int, plus dice.Bonus,
) ability.Rolled {
	fourth.BeginTest(u, who, test)
	t := On(question.AbilityTest, person(who), u.Name).Using(test.Skill)
	total := g.Roll(t, fourth.TestPool(who.Sheet, test), tn, func(sum *Sum) { sum.AddBonus(u.Name, plus) })
	who.Measure(total, tn)
	return ability.Rolled{Total: total, TN: tn}
}

func (*fifthEdition) test(
	g *Game, u *ability.Use, who *ability.Actor, test *ability.Test, tn int, plus dice.Bonus,
) ability.Rolled {
	a, p := &g.abilities, &g.People[who.ID]
	stance := cmp.Or(p.Stance, fifth.BestStance(p.Sheet, &p.Condition))
	ring, skill, tn := fifth.TestTerms(u, test, p.Sheet, stance, tn)
	if a.task.of(person(who)) && who == u.User {
		p.Stance = ring
		if u.Hostile() {
			a.task.foe = person(u.Targets[0])
		}
	}
	var terms CheckTerms
	if test.Attack && u.Hostile() {
		terms.Guard = g.People[u.Targets[0].ID].Guard
	}
	g.Modify(AnyRoll(person(who)), u.Name, plus)
	kind := a.testing
	checked := g.Check(On(question.AbilityTest, person(who), u.Name).Using(skill), ring, tn, terms)
	who.Margin = checked.Bonus
	who.Shortfall = checked.Shortfall
	who.Ring = ring
	if kind == ability.OnCasting && fifth.Backlash(who, checked.Strife) {
		g.Suffer(person(who), event.Named(ability.Backlash(ring)), &Harm{Amount: fifth.BacklashFatigue})
	}
	return ability.Rolled{Total: checked.Successes, TN: max(checked.tn, 1)}
}

// beginCheck sets off whatever comes before a check, and returns the actor who makes it.
func (a *Abilities) beginCheck(t Topic, ring hero.Ring) *ability.Actor {
	actor := a.actor(t.Who)
	actor.Begin(a.kindOf(t).Only()|ability.OnRoll.Only(), t.Skill, ring)
	a.testing = ability.Always
	if t.Step == question.Resist {
		actor.Tags |= ability.Maimed.Only()
	}
	a.scene.Fire(actor.Rolling, actor)
	return actor
}

// addToCheck changes the check that is being built, and says which ability did what.
func (a *Abilities) addToCheck(t Topic, actor *ability.Actor) {
	q, kind := &a.game.check, ability.OnRoll
	for moment := ability.OnAttack; moment <= ability.OnResist; moment++ { // initiative's is added to the result
		if actor.Rolling&moment.Only() != 0 {
			kind = moment
		}
	}
	a.credits = a.credits[:0]
	if kind == ability.OnAttack {
		q.Check.TN += actor.Points(ability.AttackTN)
		if actor.Foe != nil {
			q.Check.TN += actor.Foe.Points(ability.ArmorTN)
		}
	}
	if t.Step == question.Resist {
		q.Check.TN += actor.Points(ability.ResistTN)
	}
	fifth.Boost(actor, kind.Stat(), &q.Check)
	for _, credit := range a.credits {
		switch part := Part(credit.Name, credit.Bonus.Points); {
		case credit.Stat < ability.TN:
			q.Boosts = append(q.Boosts, part)
		case credit.Stat <= ability.ArmorTN || credit.Stat == ability.ResistTN:
			q.Modifiers = append(q.Modifiers, part)
		default:
			q.With = append(q.With, credit)
		}
	}
}

// concludeCheck lets abilities answer a check that has been told, and returns it as they leave it.
func (a *Abilities) concludeCheck(t Topic, actor *ability.Actor, c Checked, terms CheckTerms) Checked {
	g, before := a.game, c.Outcome
	fifth.Conclude(&a.scene, actor, &c.Outcome)
	bonus := a.Part(t.Who, ability.BonusSuccesses)
	if !c.Passed {
		c.ifPassed = bonus.Amount
	} else {
		a.Tell(t.Who, ability.BonusSuccesses, bonus)
	}
	if more := terms.suffered(c.Outcome).Strife - terms.suffered(before).Strife; more != 0 {
		g.Suffer(t.Who, event.Named(a.Part(t.Who, ability.CheckStrife).Label), &Harm{Strife: more})
	}
	if actor.Foe != nil {
		actor.Foe.End()
	}
	if !a.task.of(t.Who) && t.Step != question.Resist { // those two have more to ask
		actor.End()
	}
	return c
}
