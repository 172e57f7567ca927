package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// purpose says what a roll or check is for.
func purpose(step question.Step, about string) string {
	switch step {
	case question.General:
		return "as general"
	case question.TableRoll:
		return "on the table"
	case question.Wounds:
		return "for Wounds"
	case question.Initiative:
		return "for initiative"
	case question.SquadInitiative:
		return "for the squad's initiative"
	case question.CommandInitiative:
		return "for the army's initiative"
	case question.Insight:
		return "to read " + about
	case question.FinishingBlow:
		return "for a finishing blow on " + about
	case question.Resist:
		return "to resist " + about
	case question.AbilityAmount:
		return "for the effect of " + about
	case question.Retry:
		return "again, thanks to " + about
	case question.Exhaustion:
		return "against exhaustion"
	case question.DefiledCheck:
		return "against the Defiled ground"
	case question.ShareCheck:
		return "to share the Glory"
	}
	return wrap("for ", capital(about), "")
}

// describeRoll spells out a 4th edition roll, such as "Battle 8k3 (+2k0 Strategist) as general".
func describeRoll(skill hero.Skill, p dice.Pool, parts []question.Modifier, step question.Step, about string) string {
	return wrap("", Title(skill), " ") + pool(p) + wrap(" (", addedDice(parts), ")") + " " + purpose(step, about)
}

func rolled(d event.Rolled) string {
	roll := describeRoll(d.Skill, d.Pool, d.Modifiers, d.Step, d.About)
	who := cmp.Or(d.Who, either(d.Step == question.Oppose, "The foe", "The GM"))
	text := fmt.Sprintf("%s rolls %s%s: ", who, roll, when(d.Void, ", with Void"))
	if len(d.Dice) > 1 {
		text += Dice(d.Dice) + " "
	}
	text += fmt.Sprint(d.Roll)
	text += wrap(", ", addedPoints(d.Modifiers), fmt.Sprint(" = ", d.Total))
	if d.TN > 0 {
		text += fmt.Sprintf(", %s TN %d", either(d.Total >= d.TN, "meeting", "missing"), d.TN)
	}
	return text + "."
}

// describeCheck spells out a 5th edition check, such as "Fire 2 + Tactics 3 at TN 2".
func describeCheck(
	c *dice.Check, ring hero.Ring, skill hero.Skill, raised, boosts []question.Modifier, with []ability.Credit,
) string {
	// from names the abilities behind one of the check's own numbers, and leaves the rest.
	from := func(stat ability.Stat) string {
		own := slices.DeleteFunc(slices.Clone(with), func(c ability.Credit) bool { return c.Stat != stat })
		with = slices.DeleteFunc(slices.Clone(with), func(c ability.Credit) bool { return c.Stat == stat })
		return wrap(" (", each(own, creditName).and(), ")")
	}
	why := wrap(" (", modifiers(raised), ")")
	skilled := wrap(" + ", Title(skill), fmt.Sprint(" ", c.Skill))
	l := list{fmt.Sprintf("%s %d%s at TN %d%s", Title(ring), c.Ring, skilled, c.TN, why)}
	l.add(c.Helpers+c.UnskilledHelpers > 0, "with help")
	l.add(c.Void, "with Void")
	for _, boost := range boosts {
		l.add(boost.Amount != 0, "%+d from %s", boost.Amount, boost.Label)
	}
	l.add(c.Added != 0 && len(boosts) == 0, "%+d from the GM", c.Added) // version 1 saves have no labels
	l.add(c.Opportunities > 0, "+%s%s", count(c.Opportunities, "opportunity", "opportunities"),
		from(ability.Opportunities))
	may, must := c.Again()
	l.add(may > 0, "may reroll %d%s", may, from(ability.Rerolls))
	l.add(must > 0, "must reroll %s%s", count(must, "success", "successes"), from(ability.Spoiled))
	l.add(len(with) > 0, "with %s", reading{edition: hero.Fifth}.credits(with).and())
	l.add(c.Compromised, "Compromised")
	return l.String()
}

// Outcome says how a 5th edition check came out.
func Outcome(o dice.Outcome) string {
	l := list{count(o.Successes, "success", "successes")}
	l.add(o.Bonus > 0, "%d bonus", o.Bonus)
	l.add(!o.Passed, "short by %d", o.Shortfall)
	l.add(o.Strife > 0, "%d strife", o.Strife)
	return l.String()
}

func faces(shown []dice.Face) string { return strings.Trim(fmt.Sprintf("%v", shown), "[]") }

func checked(d event.Checked) string {
	check := describeCheck(&d.Check, d.Ring, d.Skill, d.Modifiers, d.Boosts, d.With)
	result := wrap("rerolls [", faces(d.Rerolled), "], then ") + wrap("[", faces(d.Kept), "] ") + Outcome(d.Outcome)
	after := when(d.Compromised, " Now Compromised.")
	return fmt.Sprintf("%s checks %s, %s: %s.%s", d.Who, purpose(d.Step, d.About), check, result, after)
}

func bout(kind fight.Kind, round int, edition hero.Edition) string {
	switch kind {
	case fight.Round:
		return fmt.Sprint("round ", round)
	case fight.Clash:
		return fmt.Sprint("round ", round, " of a clash")
	case fight.Duel:
		return either(edition == hero.Fourth, "an iaijutsu duel", "a duel")
	}
	return "a fight"
}

// fightVerbs has what the heroes do, by who won.
var fightVerbs = map[fight.Side]string{fight.Heroes: "win", fight.Foes: "lose", fight.Nobody: "draw"}

func fought(d event.Fought) string {
	beaten, dealt := 0, 0
	for _, toll := range d.Report.Foes {
		dealt += max(toll.Harm, 0) // one foe's healing is not another's
		if toll.Out {
			beaten++
		}
	}
	if d.Kind == fight.Round {
		foes := count(len(d.Foes), "foe", "foes")
		terrain := when(d.Report.Terrain, ", in the terrain")
		return fmt.Sprintf("The squad beats %d of %s%s.%s", beaten, foes, terrain, spent(d))
	}
	verb := fightVerbs[d.Report.Winner] + when(len(d.Heroes) == 1, "s")
	what := bout(d.Kind, d.Round, d.Edition)
	l := list{fmt.Sprintf("%s %s %s against %s", tally(d.Heroes), verb, what, tally(d.Foes))}
	if blows := d.Report.Blows; d.Kind == fight.Melee && len(blows) > 0 {
		l.add(true, "in %s", count(blows[len(blows)-1].Round, "round", "rounds"))
	}
	l.add(dealt > 0, "dealing %s", harm(dealt, d.Edition))
	return l.String() + "." + spent(d)
}

// spent tells of the spells and limited abilities that a fight took.
func spent(d event.Fought) string {
	var l list
	add := func(names []string, tolls []fight.Toll) {
		for i, toll := range tolls[:min(len(tolls), len(names))] {
			l.add(len(toll.Used) > 0, "%s uses %s", names[i], tally(toll.Used))
		}
	}
	add(d.Heroes, d.Report.Heroes)
	add(d.Foes, d.Report.Foes)
	return wrap(" ", capital(strings.Join(l, "; ")), ".")
}

// Blows tells each attack and each use of an ability in a fight by the dice, a line each, with
// the abilities that touched its numbers. Other events have none.
func Blows(e event.Event) (lines []string) {
	d, _ := e.Data.(event.Fought)
	r := reading{edition: d.Edition}
	for _, blow := range d.Report.Blows {
		text := attack(&blow, d.Edition)
		if blow.Used != nil {
			text = r.used(blow.Used)
		} else if blow.For != "" {
			text = fmt.Sprintf("%s has %d for %s", blow.Attacker, blow.Roll, blow.For)
		}
		with := wrap(" With ", r.credits(blow.With).and(), ".")
		lines = append(lines, Plain(fmt.Sprintf("Round %d: %s.%s", blow.Round, text, with)))
	}
	return lines
}

func attack(blow *fight.Blow, edition hero.Edition) string {
	result := blow.Attacker + either(blow.Hit, " hits ", " misses ") + blow.Target
	raises := ", with " + count(blow.Raises, "raise", "raises") + either(blow.Feint, " for a Feint", " for damage")
	l := list{fmt.Sprintf("%s (%d against TN %d%s)", result, blow.Roll, blow.TN, when(blow.Raises > 0, raises))}
	l.add(blow.Bonus != fight.Bonus{}, "counting %v from the GM", blow.Bonus)
	l.add(blow.Hit, "%s", harm(blow.Harm, edition))
	if blow.Critical != nil {
		l.add(true, "a severity %d critical", *blow.Critical)
	}
	l.add(blow.Fells, "and puts them out")
	return l.String()
}

func harmed(d event.Harmed) string {
	var takes, sheds, does list
	takes.add(d.Harm > 0 || d.Harm == 0 && len(d.Parts) > 0, "%s%s", harm(d.Harm, d.Edition), spared(d.Parts))
	takes.add(d.Strife > 0 || d.Strife == 0 && len(d.StrifeParts) > 0, "%d strife%s", d.Strife, spared(d.StrifeParts))
	for _, critical := range d.Criticals {
		takes.add(true, "a severity %d critical", critical.Severity)
	}
	sheds.add(d.Harm < 0, "%s%s", harm(-d.Harm, d.Edition), spared(d.Parts))
	sheds.add(d.Strife < 0, "%d strife%s", -d.Strife, spared(d.StrifeParts))
	does.add(d.Unmasked, "unmasks")
	does.add(d.VoidSpent > 0, "spends %d Void", d.VoidSpent)
	does.add(len(sheds) > 0, "recovers %s%s", sheds.and(), when(len(takes) == 0, wrap(" (", d.Cause.Name, ")")))
	does.add(len(takes) > 0, "takes %s from %s", takes.and(), d.Cause)
	does.add(len(does) == 0, "is put out of the fight")
	now := condition(d.Edition, d.Now, d.Limit, d.Conditions)
	return fmt.Sprintf("%s%s. %v.%s", d.Who, wrap(" ", does.and(), ""), now, when(d.Fell, " "+d.Who+" falls!"))
}

// condition says how someone is, as in "Wounds 16/45, Nicked".
func condition(edition hero.Edition, now hero.Condition, limit int, ailments []string) list {
	l := list{fmt.Sprintf("%s %d/%d", either(edition == hero.Fourth, "Wounds", "Fatigue"), now.Harm, limit)}
	l.add(now.Strife > 0, "strife %d", now.Strife)
	return append(l, each(ailments, capital)...)
}

// spared explains harm that was lessened, as in "(14 less 5 spared, 9 by Void)".
func spared(parts []question.Modifier) string {
	if len(parts) < 2 {
		return ""
	}
	var less list
	for _, p := range parts[1:] {
		less.add(true, "%d %s", -p.Amount, either(p.Label == event.VoidPart, "by Void", "spared"))
	}
	return fmt.Sprintf(" (%d less %v)", parts[0].Amount, less)
}
