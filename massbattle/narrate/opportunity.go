package narrate

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

var parties = map[battletable.Party]string{
	battletable.Unit:     "every hero at the same level",
	battletable.Everyone: "every hero, each alone",
	battletable.Willing:  "any hero at the same level who wants to",
	battletable.Picked:   "whomever the GM picks; by default, every hero at the same level",
}

var lastsUntil = map[battletable.Until]string{
	battletable.Dropped: "you fall",
	battletable.Lost:    "you lose",
	battletable.Won:     "you succeed",
	battletable.Home:    "you lose, or win a turn in the Reserves",
}

// Opportunity spells out an opportunity's rules from its data, a line each.
func Opportunity(o *battletable.Opportunity) []string { return warriors("samurai").opportunity(o) }

// warriors is what an army's foes of a rank are called.
type warriors string

func (w warriors) opportunity(o *battletable.Opportunity) []string {
	if o == nil {
		return nil
	}
	var lines list
	line := func(label, text string) { lines.add(text != "", "%s: %s.", label, Plain(text)) }
	line("Fits", Fits(o.Fits))
	lines.add(o.Forced, "It cannot be declined.")
	line("Taking part", parties[o.Party])
	line("On accepting", reward(o.Accept))
	if o.Offer != nil {
		line(Plain("You may "+o.Offer.Text), reward(o.Offer.Effect))
	}
	line("Besiegers may slip by", w.tests(o.Evade))
	line("Test", w.tests(o.Tests))
	line("Success", reward(o.Success))
	if o.Heavy != nil {
		line("If Heavily Engaged", w.tests(o.Heavy.Tests)+wrap(", for ", reward(o.Heavy.Success), ""))
	}
	line("Failure", reward(o.Failure))
	line("Declined", reward(o.Refusal))
	if l := o.Lasting; l != nil {
		var while list
		while.add(l.Own != 0, "%+d on every roll of your general", l.Own)
		while.add(l.Foe != 0, "%+d on every roll of the enemy general", l.Foe)
		while.add(l.Directed, "the GM sets your level")
		while.add(l.Blocks, "no other opportunities")
		turns := either(l.AtOnce, "This turn and each turn after", "Each later turn")
		line(turns, w.tests(l.Tests)+wrap(when(len(l.Tests) > 0, ", for "), reward(l.Each), ""))
		line("While it lasts", while.String())
		line("It lasts until", lastsUntil[l.Until]+when(!l.Bound, ", or you give it up"))
		line("On completing it", reward(l.Finish))
	}
	return lines
}

// Fits says when an opportunity can come, or nothing if it always can.
func Fits(f battletable.Fits) string {
	var l list
	l.add(f.Setting != battletable.Anywhere, "%v battles", f.Setting)
	l.add(f.Skill != hero.NoSkill, "%s 1+", Title(f.Skill))
	l.add(f.From != battletable.Undeclared, "%s or nearer", Title(f.From))
	further := when(f.To > battletable.Reserves, " or further back")
	l.add(f.To != battletable.Undeclared, "%s%s", level(f.To), further)
	l.add(f.NotGeneral, "not the general")
	l.add(f.Once, "once a battle")
	return l.String()
}

func reward(e battletable.Effect) string {
	var l list
	l.add(e.Glory != 0, "%d Glory", e.Glory)
	l.add(e.FoeGlory, "Glory equal to the foe's Glory rank")
	l.add(e.Honor != 0, "%d Honor", e.Honor)
	l.add(e.Own != 0, "%+d on your general's next roll", e.Own)
	l.add(e.Foe != 0, "%+d on the enemy general's next roll", e.Foe)
	l.add(e.Table != 0, "%+d on your next table roll", e.Table)
	l.add(e.Move != battletable.Undeclared, "%s now", level(e.Move))
	l.add(e.Next != battletable.Undeclared, "%s next turn", level(e.Next))
	l.add(e.Reroll, "roll on the table again")
	l.add(e.Gift, "+1 to a trait or skill, or a spell")
	l.add(e.Note != "", "noted as %q", e.Note)
	l.add(e.Starts != "", "you may start %s", e.Starts)
	return l.String()
}

func (w warriors) tests(all []battletable.Test) string {
	var told []string
	for i := range all {
		told = append(told, w.test(&all[i]))
	}
	return strings.Join(told, "; or ")
}

// opponent says whom a test is against.
func (w warriors) opponent(t *battletable.Test) string {
	foe := cmp.Or(t.Foe, "the rank and file")
	kind := either(t.Shugenja, "shugenja", string(w))
	ranked := t.Rank != battletable.Range{}
	if t.Relative {
		foe = kind + " of your rank" + when(ranked, either(t.Rank.Low >= 0, " +", " ")+t.Rank.String())
	} else if ranked {
		foe = kind + " of rank " + t.Rank.String()
	}
	return foe + when(t.AnyRank, " or as the GM says")
}

func (w warriors) test(t *battletable.Test) string {
	roll := wrap("", Title(t.Skill), "/") + Title(t.Trait)
	foe := w.opponent(t)
	open := when(t.Open, " (or as the GM says)")
	switch t.Kind {
	case battletable.DuelTest:
		return "a duel with " + foe
	case battletable.RollTest:
		return fmt.Sprintf("%s at TN %d%s", roll, t.TN, open)
	case battletable.ShotTest:
		target := either(t.AtCommander, "the enemy general's Armor TN, at least ", "TN ")
		return fmt.Sprintf("a bowshot at %s%d%s", target, t.TN, open)
	case battletable.ContestTest:
		return fmt.Sprintf("beat %s at %s", foe, roll)
	case battletable.GMTest:
		return "whatever the GM plays out"
	}
	var number, extras list
	number.add(t.PerHero > 0, "%d for each hero", t.PerHero)
	number.add(t.Count.High > 0 || t.PerHero == 0, "%v", cmp.Or(t.Count, battletable.Range{Low: 1, High: 1}))
	extras.add(t.Bows, "with bows")
	extras.add(t.Cover > 0, "the garrison having +%d Armor TN", t.Cover)
	extras.add(t.Ally, "and keep an ally alive")
	howMany := strings.Join(number, ", + ") + when(t.Open, ", or as the GM says")
	return fmt.Sprintf("%s %s (%s)%s", either(t.Kill, "kill", "fight"), foe, howMany, wrap(", ", extras.String(), ""))
}
