package narrate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// used tells one use of an ability, on one target.
func (r reading) used(u *ability.Used) string {
	against := func(roll ability.Rolled) string { return fmt.Sprintf(" (%d against TN %d)", roll.Total, roll.TN) }
	text := u.By + "'s " + strings.TrimPrefix(u.Name, "The ") + when(u.On != u.By, " on "+u.On)
	text += when(!u.Test.Passed(), " fails") + when(u.Test != ability.Rolled{}, against(u.Test))
	if u.Resist != (ability.Rolled{}) {
		text += either(u.Resist.Passed(), " is resisted", " is not resisted") + against(u.Resist)
	}
	var does list
	for _, c := range u.Changes {
		words := measureWords[min(c.Measure, ability.Discipline)]
		verb := either(c.Amount < 0, words.less, words.more)
		what := quantity(fmt.Sprint(max(c.Amount, -c.Amount)), r.say(words.noun))
		does.add(true, "%s%s", when(verb != "take" && verb != "suffer", verb+"s "), what)
	}
	does.add(len(u.Boons) > 0, "%s", r.boons(u.Boons))
	return text + wrap(": ", does.String(), "")
}

// boons says what one ability's boons do, and for how long.
func (r reading) boons(boons []ability.Boon) string {
	var all, does list
	for i, b := range boons {
		does = append(does, each(b.Gives.List(), tag)...)
		does.add(b.Ignores != 0, "never %s", each(b.Ignores.List(), tag).or())
		does.add(b.Stat != ability.NoStat, "%s", r.stat(b.Stat, b.Bonus.String()))
		if i+1 == len(boons) || boons[i+1].Span != b.Span || boons[i+1].Left != b.Left {
			long := wrap(",", lasting(b.Span, fmt.Sprint(b.Left)), "")
			all.add(true, "%s%s", cmp.Or(does.and(), "not to be repeated"), long)
			does = nil
		}
	}
	return all.String()
}

// byName lists things by the abilities that they come from, each with some words in brackets.
func byName[T any](things []T, nameOf func(T) string, words func([]T) string) (l list) {
	groups := map[string][]T{}
	for _, thing := range things {
		groups[nameOf(thing)] = append(groups[nameOf(thing)], thing)
	}
	for _, name := range each(things, nameOf) {
		if group := groups[name]; group != nil {
			l.add(true, "%s (%s)", name, words(group))
		}
		delete(groups, name)
	}
	return l
}

// credits names each ability that touched a number, with what it added.
func (r reading) credits(with []ability.Credit) list {
	added := func(c ability.Credit) string { return r.stat(c.Stat, c.Bonus.String()) }
	return byName(with, creditName, func(own []ability.Credit) string { return each(own, added).String() })
}

func creditName(c ability.Credit) string { return c.Name }

// standing lists what someone has left, and what lasts on them.
func (r reading) standing(left massbattle.Left, boons []ability.Boon) (l list) {
	var slots list
	for _, ring := range slices.Sorted(maps.Keys(left.Slots)) {
		slots.add(true, "%s %d", Title(ring), left.Slots[ring])
	}
	l.add(len(slots) > 0, "%s slots left", slots.and())
	for _, name := range slices.Sorted(maps.Keys(left.Uses)) {
		l.add(true, "%s of %s left", count(left.Uses[name], "use", "uses"), name)
	}
	l.add(len(boons) > 0, "under %s", byName(boons, func(b ability.Boon) string { return b.Name }, r.boons).and())
	return l
}

// about is the line of what there is to say of someone, if there is anything.
func about(name string, facts list) (lines list) {
	lines.add(len(facts) > 0, "%s", Plain(name+": "+strings.Join(facts, "; ")+"."))
	return lines
}

// powerTerms lists what it would take for a person to use a power, and what they have left for it.
func powerTerms(v massbattle.View, q *question.Question, power *ability.Power) (l list) {
	p := &v.People[q.Actor]
	r, left := reading{p.Sheet.Edition, p.Sheet, 0}, massbattle.LeftOf(p.Sheet, p.Abilities, p.Spent)
	l.add(power.Test.Given(), "%s", r.test(power.Effect, power.Kind))
	l.add(power.Cost != ability.Cost{}, "%v%s", r.price(&ability.Effect{Cost: power.Cost}),
		when(power.Cost.Void > 0, fmt.Sprintf(" (they have %d Void)", p.Void)))
	if ring := power.Test.Ring; power.Test.Level > 0 {
		caster := newBlock(&fight.Fighter{Sheet: p.Sheet, Abilities: p.Abilities}, &fight.Fight{})
		l.add(true, "%s", caster.casting(&power.Test))
		spare := when(left.Slots[ring] == 0 && ring != hero.Void, fmt.Sprintf(" but %d Void", left.Slots[hero.Void]))
		l.add(true, "%s%s left", count(left.Slots[ring], "slot", "slots"), spare)
	}
	uses, limited := left.Uses[power.Name]
	l.add(limited && power.Limit != "", "%s left", count(uses, "use", "uses"))
	return l
}

// abilityOption says what an option means, if it is one of an ability's.
func abilityOption(v massbattle.View, q *question.Question, o question.Option) (meaning string, is bool) {
	r := reading{edition: v.Scenario.Rules.Edition()}
	switch {
	case (q.Step == question.Cast || q.Step == question.Act) && o.Value >= question.Power:
		p := &v.People[q.Actor]
		power := p.Abilities.Powers()[o.Value-question.Power]
		r.sheet = p.Sheet
		return wrap("", powerTerms(v, q, power).String(), ": ") + r.outcome(power.Effect), true
	case q.Step == question.UseAbility && o.Value == 1:
		powers := v.People[q.Actor].Abilities.Powers()
		offered := func(p *ability.Power) bool { return p.Name == q.About && p.HasPrice() }
		if i := slices.IndexFunc(powers, offered); i >= 0 {
			return powerTerms(v, q, powers[i]).String(), true
		}
	case q.Step == question.AbilityTarget:
		p := &v.People[o.Value]
		return condition(r.edition, p.Condition, p.Limit(), p.Conditions()).String(), true
	case q.Step == question.GiftSpell && o.Value == question.Other:
		return "one that is only noted on their sheet", true
	case q.Step == question.GiftSpell:
		if a := v.Scenario.Book().Find(o.Word); a != nil {
			return r.gist(&a.Effect) + wrap(",", r.lasts(&a.Effect), ""), true
		}
	}
	return "", false
}

// inUse spells out the ability that a question is about: one's own before it is used, or
// someone else's that must be resisted.
func inUse(v massbattle.View, q *question.Question) []string {
	a, r := v.Scenario.Book().Find(q.About), reading{edition: v.Scenario.Rules.Edition()}
	if a == nil || q.Step == question.AbilityTest && !resists(v, q) {
		return nil
	} else if q.Step == question.UseAbility {
		p := &v.People[q.Actor]
		r.sheet = p.Sheet
		for _, e := range p.Abilities.Entries() {
			if e.Ability != nil && e.Ability.Name == a.Name {
				r.level = e.Level
			}
		}
	}
	return r.effects(a)
}

func resists(v massbattle.View, q *question.Question) bool {
	own := func(p *ability.Power) bool { return p.Name == q.About && p.Test.Given() }
	return q.Actor != question.GM && !slices.ContainsFunc(v.People[q.Actor].Abilities.Powers(), own)
}
