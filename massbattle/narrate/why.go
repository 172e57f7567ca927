package narrate

import (
	"strings"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

var stepRules = map[question.Step]string{
	question.General:   "Each general rolls Perception + Battle and keeps Perception. A lead of 5 is Winning.",
	question.TableRoll: "The table roll is one die + Water + Battle. Wound penalties and Void do not apply.",
	question.Wounds:    "Every die of Wounds is summed. A Void point can then take 10 off.",
	question.Initiative: "Initiative is rolled once. " +
		"In 5th edition it is focus, plus 1 and any bonus successes for a pass.",
	question.ShareCheck: "The TN is the number sharing. " +
		"Each bonus success adds 1 to the pool, and each one short takes 2.",
	question.Resist:     "A pass lowers the critical's severity by 1, and 1 more for each bonus success.",
	question.Exhaustion: "From round 7, failing this costs the army 10 panic plus the shortfall.",
}

var measureRules = map[event.Measure]string{
	event.Morale: "Both armies lose 2 Morale a turn. " +
		"At 0 an army breaks, and the other adds its Morale to its open objective, once.",
	event.Panic:      "An army collapses when panic passes its discipline.",
	event.Casualties: "An army routs when casualties pass its strength.",
}

// rule returns the rule behind an event, in our words.
func rule(data event.Data) string {
	switch d := data.(type) {
	case event.Rolled:
		if known := stepRules[d.Step]; known != "" {
			return known
		}
		return "The highest dice are kept, and a 10 is rolled again and added." +
			when(d.TN > 0, " Meeting the TN succeeds.")
	case event.Checked:
		rerolled := when(len(d.Rerolled) > 0, " and rerolled")
		thrown := wrap("Thrown"+rerolled+", ring dice first: [", faces(d.Thrown), "]. ")
		return thrown + "S and E are successes, and each kept E rolls another die. " +
			"T is strife, which an O cancels." + wrap(" ", stepRules[d.Step], "")
	case event.TableRead:
		return "The total picks the row. " +
			"The level picks the column, one to the right if the battle is even and two if Losing."
	case event.Fought:
		var l list
		l.add(d.Kind == fight.Round, "A round counts if no hero falls in it, however many foes are beaten.")
		l.add(len(d.Report.Blows) > 0, "A fight by the dice uses the core rules with no ranges, "+
			"and each fighter's abilities by rules of thumb.")
		return strings.Join(l, " ")
	case event.Wave:
		return "Round 1 brings twice the squad, less the Water of each heishi who flanks " +
			"but never fewer than the squad. Each later round brings its number again."
	case event.Gained:
		if d.Measure == event.Momentum {
			return "Momentum counts at the round's end, and each point of Advantage is one of momentum."
		}
		return "Advantage counts at the turn's end. A skirmish earns 1 for each round in which no hero falls."
	case event.Prevented:
		return "Prevention cancels only what the enemy gained this turn."
	case event.Acted:
		if d.Result == nil {
			return "Squad actions come from the playbook (our house rule). " +
				"An amount marked + grows by 1 for every 2 bonus successes."
		}
	case event.Tallied:
		return measureRules[d.Measure]
	case event.Harmed:
		if d.Cause.Source == event.Toil {
			return "Each turn costs 3 Fatigue and 2 strife, or in a Command squad 2 and 3. " +
				"What followers spare comes off that, then off skirmish harm."
		}
	case event.Pooled:
		return "The pool is 2 for each point of Advantage gained or prevented, 4 for the Goal and 4 for victory."
	}
	return ""
}

// Why explains events, a line at a time: each one, its blows, and the rule behind
// it. A rule is given only once.
func Why(events []event.Event) (lines []string) {
	given := map[string]bool{"": true}
	for _, e := range events {
		lines = append(lines, Event(e))
		for _, line := range append(Blows(e), rule(e.Data)) {
			if !given[line] {
				lines = append(lines, "  "+line)
			}
		}
		given[rule(e.Data)] = true
	}
	return lines
}
