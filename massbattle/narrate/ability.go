package narrate

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// Ability spells out an ability from its data: a line for each effect, then its note, and then
// whether its numbers are in doubt.
func Ability(a *ability.Ability, edition hero.Edition) []string {
	if a == nil {
		return nil
	}
	lines := reading{edition: edition}.effects(a)
	lines.add(!a.Played(), "It is not played, and is kept as a reminder.")
	lines.add(a.Note != "", "Note: %s", Plain(a.Note))
	lines.add(a.Unverified, "Its numbers rest on a single transcription.")
	return lines
}

func (r reading) effects(a *ability.Ability) (lines list) {
	for _, e := range a.Effects() {
		var terms list
		terms.add(e.When != ability.Always, "%s", r.moment(e))
		terms = append(terms, r.price(e)...)
		terms.add(e.Test.Given(), "%s %s", either(a.Kind == ability.Spell, "casting", "with"), r.test(e, a.Kind))
		terms = append(terms, r.conditions(e)...)
		lines.add(true, "%s.", Plain(capital(wrap("", terms.String(), ": ")+r.outcome(e))))
	}
	return lines
}

func (r reading) moment(e *ability.Effect) string {
	if e.When == ability.Action && e.Who != ability.Foe && e.Who != ability.Foes &&
		len(e.If.During)+len(e.Unless.During) == 0 {
		return "as an action or between turns"
	}
	return r.say(cmp.Or(momentWords[e.When], "on "+r.say(rollWords[e.When])))
}

func (r reading) conditions(e *ability.Effect) (l list) {
	foe := either(e.Who > ability.Foes || e.When == ability.AllyStruck, "the target", "the foe")
	must, mustNot := r.clauses(&e.If, foe), r.clauses(&e.Unless, foe)
	l.add(len(must) > 0, "if %s", strings.Join(must, " and "))
	l.add(len(mustNot) > 0, "unless %s", mustNot.or())
	return l
}

var (
	comparison  = regexp.MustCompile(`^(.*?)([<>]=?)(.*)$`)
	comparisons = map[string]string{"<": "under", "<=": "at most", ">=": "at least", ">": "over"}
)

func (r reading) clauses(c *ability.If, foe string) (l list) {
	add := func(before string, choices list, after string) {
		l.add(len(choices) > 0, "%s %s%s", before, choices.or(), after)
	}
	add("they fight with", each(c.Weapon, weapon), "")
	add("they wear", c.Armor, " armor")
	add("it is", each(c.Roll, func(m ability.Moment) string { return r.say(rollWords[m]) }), "")
	add("the skill is", each(c.Skill, title), "")
	add("the ring is", each(c.Ring, title), "")
	l.add(c.Chosen, "it is for what the sheet names in brackets")
	for _, tags := range [...][]ability.Tag{c.Self, c.Stance, c.Action, c.During} {
		add("they are", each(tags, tag), "")
	}
	add(foe+" is", each(c.Foe, tag), "")
	l.add(c.Active, "this is in use")
	l.add(c.Using, "this is being used")
	if parts := comparison.FindStringSubmatch(c.Where); parts != nil {
		left, right := r.amount(ability.Amount(parts[1])), r.amount(ability.Amount(parts[3]))
		l.add(true, "%s", idioms.Replace(left+" is "+comparisons[parts[2]]+" "+right))
	}
	return l
}

func title[T any](word T) string { return Title(word) }

func tag(t ability.Tag) string { return cmp.Or(tagWords[t], Title(t)) }

func weapon(word string) string {
	article := either(strings.IndexAny(enum.Fold(word), "aeiou") == 0, "an ", "a ")
	return cmp.Or(weaponWords[enum.Fold(word)], article+word)
}

var limitParts = regexp.MustCompile(`^(.+?)(?: times)? ((?:a|per|each) .*)$`)

// price lists an effect's limit and its cost.
func (r reading) price(e *ability.Effect) (l list) {
	if parts := limitParts.FindStringSubmatch(strings.ToLower(string(e.Limit))); parts != nil {
		times := r.amount(ability.Amount(parts[1]))
		word := map[string]string{"Once": "once", "1": "once", "Twice": "twice", "2": "twice"}[times]
		l.add(true, "%s %s", cmp.Or(word, bracketed(times)+" times"), parts[2])
	}
	var costs list
	costs.add(e.Cost.Void > 0, "%s", count(e.Cost.Void, "Void point", "Void points"))
	costs.add(e.Cost.Harm != "", "%s", quantity(r.amount(e.Cost.Harm), r.say("Wounds|Fatigue")))
	costs.add(e.Cost.Opportunities != "", "%s%s",
		quantity(r.amount(e.Cost.Opportunities), "opportunities"), when(e.Cost.More, " or more"))
	l.add(len(costs) > 0, "for %s", costs.and())
	return l
}

// test spells the roll that an effect's user makes.
func (r reading) test(e *ability.Effect, kind ability.Kind) string {
	return r.roll(&e.Test, either(e.Test.Attack, "an attack", when(kind == ability.Invocation, "Theology")))
}

// roll spells a test, such as "Command (Fire) at TN 3". Usual is its skill if it names none.
func (r reading) roll(t *ability.Test, usual string) string {
	skill, with := cmp.Or(Title(t.Skill), usual), cmp.Or(Title(t.Ring), Title(t.Trait))
	what := either(skill == "", with, skill+wrap(" (", with, ")"))
	what += when(t.Attack && t.Skill != hero.NoSkill, " attack")
	tn := r.amount(t.TN)
	if t.Level > 0 {
		what += fmt.Sprint(" ", t.Level, when(t.Jade, " (Jade)"))
		tn = cmp.Or(tn, fmt.Sprint(t.SpellTN()))
	}
	var asides list
	for _, ring := range slices.Sorted(maps.Keys(t.Stances)) {
		asides.add(true, "%d in %s stance", t.Stances[ring], Title(ring))
	}
	// For a roll to resist, "the foe" is the one who makes it.
	asides.add(t.Plus != "", "adding %s", strings.ReplaceAll(r.amount(t.Plus), "the foe's", "their"))
	return what + either(bareNumber.MatchString(tn), " at TN ", " at a TN of ") + tn + wrap(" (", asides.String(), ")")
}

func (r reading) resistance(e *ability.Effect) string { return r.roll(&e.Resist, r.say("|Fitness")) }

// outcome says who an effect falls on, and what it does to them.
func (r reading) outcome(e *ability.Effect) string {
	subject := r.target(e)
	var does, army list
	for i, amount := range e.Changes() {
		verb, what := r.change(e, ability.Measure(i))
		does.add(amount != "" && i < int(ability.Casualties), "%s %s", agree(subject, verb), what)
		army.add(amount != "" && i >= int(ability.Casualties), "%ss %s", verb, what)
	}
	var lingers, parts list
	stats, lasts := r.stats(e), r.lasts(e)
	earth := &ability.Test{Ring: hero.Earth, TN: e.Recover}
	recovery := when(e.Recover != "", " (shaken off with "+r.roll(earth, "")+")")
	lingers.add(len(e.Condition) > 0, "%s %s%s", agree(subject, "are"), each(e.Condition, tag).and(), recovery)
	lingers.add(len(e.Ignore) > 0, "%s being %s", agree(subject, "ignore"), each(e.Ignore, tag).or())
	lasts = when(len(stats) > 0 && lasts != "", ",") + lasts
	if e.Who == ability.Self && len(does)+len(lingers)+len(army) == 0 && !e.Resist.Given() {
		return cmp.Or(stats.and(), "it stays in use") + lasts
	}
	lingers.add(len(stats) > 0, "%s %s", agree(subject, "have"), stats.and())
	does.add(len(lingers) > 0, "%s%s%s", when(e.Resist.Given(), "on failing "), lingers.and(), lasts)
	if e.Resist.Given() {
		does = slices.Insert(does, 0, agree(subject, "roll")+" "+r.resistance(e))
	}
	parts.add(len(does) > 0, "%s %s", subject, does.ending(", and "))
	hostile := e.Who == ability.Foe || e.Who == ability.Foes
	parts.add(len(army) > 0, "%s army %s", either(hostile, "the enemy", "their"), army.and())
	parts.add(len(lingers) == 0 && lasts != "", "it stays in use%s", lasts)
	return strings.Join(parts, "; ")
}

func (r reading) target(e *ability.Effect) string {
	switch {
	case e.When == ability.AllyStruck && e.Who == ability.Foe:
		return "the one hit"
	case e.Targets != "":
		return strings.Replace(whoWords[e.Who][1], "#", bracketed(r.amount(e.Targets)), 1)
	case e.Who == ability.Foe && (e.When == ability.Action || e.When == ability.Command):
		return "one foe"
	}
	return whoWords[e.Who][0]
}

// agree makes a plural verb fit its subject.
func agree(subject, verb string) string {
	if subject == "they" || strings.HasPrefix(subject, "the user and") {
		return verb
	}
	return cmp.Or(map[string]string{"are": "is", "have": "has"}[verb], verb+"s")
}

// change spells what an effect does to a measure at once.
func (r reading) change(e *ability.Effect, measure ability.Measure) (verb, what string) {
	words := measureWords[measure]
	amount, loss := r.size(e.Changes()[measure])
	what = idioms.Replace(quantity(amount, r.say(words.noun)))
	what += when(e.Direct && measure == ability.Harm, " past armor")
	return either(loss, words.less, words.more), what
}

func (r reading) stats(e *ability.Effect) (l list) {
	l.add(e.Roll != "", "%s", r.stat(max(e.When.Stat(), ability.AnyRoll), r.amount(e.Roll)))
	for _, stat := range slices.Sorted(maps.Keys(e.Stat)) {
		l.add(true, "%s", r.stat(stat, r.amount(e.Stat[stat])))
	}
	return l
}

var (
	lastsParts = regexp.MustCompile(`^(?:the |a )?(.*?) ?(\w+)$`)
	lastsWords = map[string]string{
		"this action": " for this action", "until next action": " until the end of their next action",
	}
)

// lasts says how long an effect holds, to follow what it does.
func (r reading) lasts(e *ability.Effect) string {
	text := strings.ToLower(strings.TrimSpace(string(e.Lasts)))
	long := lastsWords[text]
	var span ability.Span
	if parts := lastsParts.FindStringSubmatch(text); parts != nil && span.UnmarshalText([]byte(parts[2])) == nil {
		long = lasting(span, cmp.Or(r.amount(ability.Amount(parts[1])), "1"))
	}
	stacks := wrap(", stacking up to ", bracketed(r.amount(e.Stacks)), " times")
	return when(e.ThisFoe, " against that foe") + long + stacks
}

func lasting(span ability.Span, length string) string {
	switch span {
	case ability.ThisRoll:
		return ""
	case ability.NextRoll:
		return " the next time it counts"
	case ability.Rounds, ability.Turns:
		return " for " + bracketed(length) + " " + span.String() + when(length != "1", "s")
	}
	return " for the " + span.String()
}

// gist gives a few words on an effect, leaving out whom it falls on and for how long.
func (r reading) gist(e *ability.Effect) string {
	var now list
	for i, amount := range e.Changes() {
		verb, what := r.change(e, ability.Measure(i))
		now.add(amount != "", "%s%s", when(verb != "take" && verb != "suffer", verb+" "), what)
	}
	lingers := slices.Concat(each(e.Condition, tag), r.stats(e))
	lingers.add(len(e.Ignore) > 0, "never %s", each(e.Ignore, tag).or())
	now.add(len(lingers) > 0, "%s%v", when(e.Resist.Given(), r.resistance(e)+" or "), lingers)
	return now.String()
}
