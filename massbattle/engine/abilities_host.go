package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// host gives abilities the game's verbs, as an [ability.Host].
type host struct{ *Abilities }

func person(actor *ability.Actor) id.Person { return id.Person(actor.ID) }

func (h host) Reach(list []*ability.Actor, user *ability.Actor, who ability.Who) []*ability.Actor {
	if user == &h.giver.Actor {
		return append(list, h.enter(h.giver.to))
	}
	if len(h.near) > 0 && who >= ability.Ally && who <= ability.Allies {
		return append(list, h.near...)
	}
	for other := range h.game.Everyone() {
		switch {
		case !h.reaches(person(user), other, who):
		case other == person(user):
			list = append(list, user)
		default:
			list = append(list, h.enter(other))
		}
	}
	return list
}

// reaches reports whether someone is among those on whom a user's effect can fall.
func (h host) reaches(user, other id.Person, who ability.Who) bool {
	g, p, q := h.game, &h.game.People[user], &h.game.People[other]
	commands, cohorts := g.Armies[q.Army].Commander == other, g.keeps[event.Panic]
	switch {
	case who == ability.Foe || who == ability.Foes:
		return q.Army != p.Army && (!cohorts || q.Leader || commands && !h.task.under)
	case q.Army != p.Army:
		return false
	case who == ability.Commander:
		return commands
	case who == ability.Army || other == user:
		return true
	case h.task.of(user): // a leader's action is for the other cohorts
		return q.Leader
	case len(g.Squads) > 0:
		return q.Squad == p.Squad && p.Squad != id.None
	}
	return cohorts || q.Hero && q.Post.Engagement == p.Post.Engagement
}

// Agree asks the user. The first option is what a steady player would do.
func (h host) Agree(u *ability.Use) bool {
	if u.When == ability.Dying { // a fall can come of the GM's word, when nothing can be asked
		return true
	}
	agreed := h.game.Agree(On(question.UseAbility, person(u.User), u.Name), u.Sensible(fight.Steady.Reserve()))
	if agreed {
		h.aim(u)
	}
	return agreed
}

// aim has the user pick the target of a use that has only one.
func (a *Abilities) aim(u *ability.Use) {
	if len(u.Targets) == 1 || u.Reaches() > 1 {
		return
	}
	chosen := a.game.Pick(On(question.AbilityTarget, person(u.User), u.Name), func(m *Menu) {
		for _, target := range u.Targets {
			m.Add(target.Sheet.Name, target.ID)
		}
	})
	i := slices.IndexFunc(u.Targets, func(target *ability.Actor) bool { return target.ID == chosen.Value })
	u.Targets[0], u.Targets[i] = u.Targets[i], u.Targets[0]
}

func (host) Charged(*ability.Use) {}

func (h host) Roll(u *ability.Use, who *ability.Actor, test *ability.Test, tn int, plus dice.Bonus) ability.Rolled {
	if who == &h.giver.Actor {
		return h.castGift(u, tn)
	}
	h.testing = u.Moment(test)
	rolled := h.game.edition.test(h.game, u, who, test, tn, plus)
	h.testing = ability.Always
	return rolled
}

// Change has no use for armor, since nothing outside a fight is a blow.
func (h host) Change(u *ability.Use, target *ability.Actor, measure ability.Measure, amount dice.Bonus) int {
	g, who, cause, points := h.game, person(target), event.Named(u.Name), amount.Points
	side := g.People[who].Army
	if amount.HasDice() {
		points = g.Roll(On(question.AbilityAmount, person(u.User), u.Name), dice.Pool{}.With(amount.Dice()), 0,
			func(sum *Sum) { sum.Add(u.Name, amount.Points) })
	}
	switch measure {
	case ability.Harm:
		g.Suffer(who, cause, &Harm{Amount: max(points, 0)})
	case ability.Heal:
		g.Suffer(who, cause, &Harm{Amount: -max(points, 0)})
	case ability.Critical:
		StrikeCritically(g, who, u.Name, points)
	case ability.Strife:
		g.Suffer(who, cause, &Harm{Strife: points})
	case ability.Void:
		g.RestoreVoid(who, cause, points)
	case ability.Casualties:
		if points > 0 && u.Hostile() {
			Inflict(g, side.Enemy(), g.View().Shelter(who), u.Name, points, question.Modifier{})
		} else {
			g.Tally(side, event.Casualties, points, cause)
		}
	case ability.Panic:
		g.Tally(side, event.Panic, points, cause)
	case ability.Discipline:
		if a := &g.Armies[side]; g.Keeps(event.Panic) {
			a.Discipline = max(a.Discipline+points, 1)
			return points
		}
	}
	return 0 // the verb has told it
}

// Tell tells what no other event has.
func (h host) Tell(used ability.Used) {
	used.Changes = slices.DeleteFunc(used.Changes, func(c ability.Change) bool { return c.Amount == 0 })
	if len(used.Changes)+len(used.Boons) > 0 {
		h.game.Tell(func() event.Data {
			return event.Used{Edition: h.game.Edition, Used: ability.Used{
				Name: used.Name, By: used.By, On: used.On, Changes: used.Changes, Boons: used.Boons,
			}}
		})
	}
}
