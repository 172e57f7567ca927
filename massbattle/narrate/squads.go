package narrate

import (
	"cmp"
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// tellSquads tells the events of squads and of 5th edition armies.
func tellSquads(data event.Data) string {
	switch d := data.(type) {
	case event.Acted:
		return acted(d)
	case event.Wave:
		flanked := when(d.Flanked > 0, fmt.Sprintf(" (%d less %d outflanked)", d.Arriving+d.Flanked, d.Flanked))
		left := d.Standing - d.Arriving
		standing := when(left > 0, fmt.Sprintf(", with %d still standing from before", left))
		round := outOf(d.Round, d.Of)
		return fmt.Sprintf("Round %s: %s meets %s ×%d%s%s.", round, d.Squad, d.Foe, d.Arriving, flanked, standing)
	case event.Gained:
		return fmt.Sprintf("%s gains %d %s from %s.", cmp.Or(d.Squad, d.Army), d.Amount, measure(d.Measure), d.Cause)
	case event.Prevented:
		possible := when(d.Cancelled < d.Tried, fmt.Sprintf(", of a possible %d", d.Tried))
		return fmt.Sprintf("%s prevents %d %s%s.", d.Who, d.Cancelled, measure(d.Measure), possible)
	case event.Tallied:
		why := sum(d.Parts) + wrap(" from ", cause(d.Cause), "")
		return fmt.Sprintf("%s: %s %+d%s, now %s.", d.Army, measure(d.Measure), d.Change, why, outOf(d.Now, d.Of))
	case event.Objective:
		name := either(d.Measure == event.Momentum, Title(d.Name), d.Name) + wrap(" (", d.Target, ")")
		if d.Won {
			return fmt.Sprintf("%s wins the objective: %s!", d.Army, name)
		}
		needs := fmt.Sprintf("%s needs %d %s for the objective: %s.", d.Army, d.Needed, measure(d.Measure), name)
		ground := wrap(" Its ground: ", field(terrain.Field{Terrain: d.Terrain}), ".")
		return when(d.Revealed, "The plan is plain: ") + needs + ground
	case event.Pooled:
		var l list
		l.add(d.Deeds.Advantage > 0, "%d Advantage gained", d.Deeds.Advantage)
		l.add(d.Deeds.Prevented > 0, "%d prevented", d.Deeds.Prevented)
		l.add(d.Deeds.Goal, "the Goal")
		l.add(d.Deeds.Victory, "victory")
		l.add(d.Table != 0, "%d Glory won in the field", d.Table)
		deeds := wrap(", for ", l.and(), "")
		return fmt.Sprintf("%s, led by %s, has %d Battle Glory%s.", d.Squad, d.Leader, d.Pool, deeds)
	case event.Shared:
		return shared(d)
	}
	return "Something happens that this release has no words for."
}

func shared(d event.Shared) string {
	s := d.Shares
	text := fmt.Sprint("The pool of ", d.Before)
	if s.Pool > d.Before {
		text += fmt.Sprintf(" rises to %d on bonus successes, and", s.Pool)
	} else if s.Pool < d.Before {
		text += fmt.Sprintf(" falls to %d on the shortfall, and", s.Pool)
	}
	over := when(s.Remainder > 0, fmt.Sprintf(", with %d over", s.Remainder))
	return fmt.Sprintf("%s comes to %d each among %d%s.", text, s.Each, s.Heroes, over)
}

func measure(m event.Measure) string {
	return either(m == event.Advantage || m == event.Morale, Title(m), m.String())
}

func acted(d event.Acted) string {
	verb := either(d.Passed, "succeeds at", "fails at")
	pressed := when(d.Pressed > 0, ", with "+count(d.Pressed, "success", "successes")+" from Press")
	text := fmt.Sprintf("%s %s %s%s%s", d.Who, verb, capital(d.Action), wrap(" on ", d.Target, ""), pressed)
	if r := d.Result; r != nil {
		var l list
		l.add(r.Attrition > 0, "%d attrition", r.Attrition)
		l.add(r.Guard > 0, "attacks on the cohort are +%d TN", r.Guard)
		l.add(r.Traps > 0, "traps for %d attrition", r.Traps)
		l.add(r.Rallied > 0, "up to %d panic is rallied", r.Rallied)
		return text + wrap(either(d.Passed, ": ", ", but lays "), l.String(), "") + "."
	}
	if !d.Passed || d.Effect == squad.Gain {
		return text + "."
	}
	return text + ": " + effect(d.Effect, d.Amount, "", d.Edition) + "."
}

// effect says what a playbook effect does. Plus follows an amount that can grow.
func effect(e squad.Effect, amount int, plus string, edition hero.Edition) string {
	n := fmt.Sprint(amount, plus)
	less := n + " less Fatigue"
	press := "+" + n + " on the leader's check"
	flank := "fewer foes in round 1"
	if edition == hero.Fourth {
		less = fmt.Sprint(amount*squad.WoundsPerFatigue, plus, " fewer Wounds")
		press = fmt.Sprintf("%+d on the table", amount*squad.PressOnTable)
		flank = "fewer foes, if they outnumber the squad"
	}
	return map[squad.Effect]string{
		squad.Gain:      n + " Advantage",
		squad.Prevent:   "prevent " + n,
		squad.Spot:      n + " more Advantage with a Combat squad's next",
		squad.Hearten:   n + " Morale, once a turn",
		squad.Skirmish:  "a skirmish for Advantage",
		squad.Hold:      "a skirmish to prevent Advantage",
		squad.Challenge: "a duel for " + n + " Advantage",
		squad.Mend:      "one squad takes " + less,
		squad.Shield:    "everyone takes " + less,
		squad.Steady:    "everyone takes " + n + " less strife",
		squad.Relieve:   "the leader takes " + less,
		squad.Press:     press,
		squad.Flank:     flank,
		squad.Center:    "they take " + less + when(edition == hero.Fifth, " and strife"),
	}[e]
}

var leaderActions = map[army.Action]string{
	army.Assault:   "casualties of Command + bonus successes",
	army.Challenge: "call a leader to a clash",
	army.Rally:     "remove panic, and help a leader",
	army.Reinforce: "guard the cohort, or take a fortification",
}

var objectives = map[army.Objective]string{
	army.CaptureAPosition: "casualties on its holder; drives them out",
	army.CutOffTheHead:    "attacks on one leader; a finishing blow, panic",
	army.DrawThemIn:       "weather weak attacks; panic, double attrition",
	army.GrindThemDown:    "any casualties; panic",
	army.SeizeVictory:     "any casualties; wins the battle",
}
