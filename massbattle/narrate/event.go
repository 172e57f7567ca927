package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Event tells an event. One from a save keeps the words that it was saved with.
func Event(e event.Event) string {
	if e.Text != "" {
		return Plain(e.Text)
	}
	return Plain(tell(e.Data))
}

// Told returns a copy of the events with each one's Text filled in.
func Told(events []event.Event) []event.Event {
	told := make([]event.Event, len(events))
	for i, e := range events {
		told[i] = e
		told[i].Text = Event(e)
	}
	return told
}

// A Weight is how much an event should stand out.
type Weight string

// The weights.
const (
	Heading Weight = "heading" // the battle's name, a new turn, the end
	Major   Weight = "major"   // a turn of fortune
	Alarm   Weight = "alarm"   // someone has fallen
	Normal  Weight = "normal"
	Minor   Weight = "minor" // dice
	Echo    Weight = "echo"  // it repeats the event before, and a chronicle can leave it out
)

// Weigh returns how much an event should stand out.
func Weigh(e event.Event) Weight {
	switch d := e.Data.(type) {
	case event.Began, event.TurnBegan, event.Ended:
		return Heading
	case event.Contested, event.Objective, event.Adjusted, event.Pooled:
		return Major
	case event.Rolled, event.Checked:
		return Minor
	case event.Opportunity:
		if d.Outcome == nil {
			return Major
		}
	case event.Rewarded:
		if d.Cause.Source == event.TheTable {
			return Echo
		}
	case event.Harmed:
		if d.Fell {
			return Alarm
		}
	}
	return Normal
}

func tell(data event.Data) string {
	switch d := data.(type) {
	case event.Began:
		setting := wrap(" ", d.Description, "") + wrap(" The field: ", field(d.Field), ".")
		return d.Name + ". " + Rules(d.Rules) + "." + setting
	case event.Mustered:
		var l list
		l.add(d.Troops > 0, "%d troops", d.Troops)
		l.add(true, "%v", d.Composition)
		l.add(d.Strength > 0, "strength %d, discipline %d", d.Strength, d.Discipline)
		l.add(d.Morale > 0, "Morale %d%s", d.Morale, sum(d.MoraleParts))
		return fmt.Sprintf("%s, under %s: %v.", d.Army, d.Commander, l)
	case event.TurnBegan:
		return "Turn " + outOf(d.Turn, d.Of)
	case event.Ended:
		return ended(d)
	case event.Adjusted:
		return "The GM rules: " + d.Text + "."
	case event.Noted:
		return either(d.Who == "", "Note: "+d.Text, d.Who+" "+d.Text+".")
	case event.Appointed:
		return d.Who + either(d.Leaves, " gives up ", either(d.Holds, " holds ", " now leads ")) + d.To + "."
	case event.Ordered:
		var l list
		for _, place := range d.Order {
			l.add(true, "%s %d", place.Label, place.Amount)
		}
		return either(d.Step == question.Initiative, "Initiative: ", "Order of battle: ") + l.String() + "."
	case event.Chose:
		return chose(d)
	case event.Rolled:
		return rolled(d)
	case event.Checked:
		return checked(d)
	case event.Fought:
		return fought(d)
	case event.Used:
		return reading{edition: d.Edition}.used(&d.Used) + "."
	case event.Harmed:
		return harmed(d)
	case event.Rewarded:
		return rewarded(d)
	case event.Deployed:
		return d.Who + " is " + level(d.Level) + wrap(", by ", cause(d.Cause), "") + "."
	case event.Contested:
		return contested(d)
	case event.TableRead:
		with := wrap(" with ", modifiers(d.Modifiers), "")
		return fmt.Sprintf("%s (%s, %v) at %d%s: %s.", d.Who, Title(d.Level), d.Status, d.Total, with, Cell(d.Cell))
	case event.Opportunity:
		return opportunity(d)
	case event.Modified:
		roll := either(d.Roll == question.TableRoll, "table roll", "roll")
		format := either(d.Lapsed, "%s never got to use %v on a %s (%s).", "%s has %v on their next %s (%s).")
		return fmt.Sprintf(format, d.Who, d.Bonus(), roll, d.Label)
	}
	return tellSquads(data)
}

var rulesNames = map[scenario.Rules]string{
	scenario.Fourth:       "4th edition Battle Table",
	scenario.SmallGroup:   "Small-group rules",
	scenario.HybridFourth: "Hybrid 4th edition rules",
	scenario.HybridFifth:  "Hybrid 5th edition rules",
	scenario.Fifth:        "5th edition mass battle",
}

// Rules names a rule set, and says which of it is our own.
func Rules(rules scenario.Rules) string {
	return rulesNames[rules] + when(rules.Uses(scenario.Squads), ", with house rules for squad actions")
}

func field(f terrain.Field) string {
	var l list
	for _, t := range f.Terrain {
		l.add(true, "%s", Title(t))
	}
	for _, t := range f.Threats {
		var does list
		does.add(t.Fatigue > 0, "%d%s harm a turn", t.Fatigue, when(t.Spiritual, " spiritual"))
		does.add(t.Strife > 0, "%d strife a turn", t.Strife)
		does.add(t.TN > 0, "+%d TN", t.TN)
		does.add(t.From > 1, "from turn %d", t.From)
		does.add(t.Until > 0, "until turn %d", t.Until)
		l.add(true, "%s (%v)", t.Name, does)
	}
	return l.String()
}

func level(e battletable.Engagement) string {
	return when(e == battletable.Reserves, "in the ") + Title(e)
}

// Cell says what a cell of the Battle Table brings.
func Cell(c battletable.Cell) string {
	var l list
	l.add(c.WoundDice > 0, "%s of Wounds", count(c.WoundDice, "die", "dice"))
	l.add(c.WoundDice == 0, "no Wounds")
	l.add(c.Glory > 0, "%d Glory", c.Glory)
	l.add(c.Encounter == battletable.Duel, "a duel")
	l.add(c.Encounter == battletable.HeroicOpportunity, "a Heroic Opportunity")
	return l.and()
}

var endings = map[event.Reason]string{
	event.WinningTurns:  "The last turn is fought",
	event.ThreeInARow:   "Three Winning rounds in a row decide it",
	event.Objectives:    "Every objective is settled",
	event.MoraleBroke:   "Morale has run out",
	event.Rout:          "It ends in a rout",
	event.Collapse:      "Discipline collapses",
	event.SeizedVictory: "Victory is seized",
	event.Time:          "Time has run out",
	event.TurnLimit:     fmt.Sprint("No battle goes past turn ", scenario.MaxTurns),
	event.HouseRule:     "A house rule decides it",
	event.GMsWord:       "The GM calls an end",
}

func ended(d event.Ended) string {
	verdict := either(d.Winner == "", "A draw", "Victory for "+d.Winner)
	counted := either(d.Edition == hero.Fourth, "Winning turns", "objectives")
	score := fmt.Sprintf("%s %d, %s %d", d.Armies[0], d.Score[0], d.Armies[1], d.Score[1])
	return fmt.Sprintf("%s. %s (%s: %s).", verdict, endings[d.Reason], counted, score)
}

func contested(d event.Contested) string {
	if d.Status == battletable.Even {
		return fmt.Sprintf("The battle is even, %d to %d.", d.Totals[0], d.Totals[1])
	}
	winner := either(d.Status == battletable.Winning, d.Armies[0], d.Armies[1])
	streak := when(d.Streak > 1, fmt.Sprintf(", for %d rounds running", d.Streak))
	return fmt.Sprintf("%s is Winning, %d to %d%s.", winner, slices.Max(d.Totals[:]), slices.Min(d.Totals[:]), streak)
}

var outcomeVerbs = map[battletable.Outcome]string{
	battletable.Declined:  "declines",
	battletable.Accepted:  "takes on",
	battletable.Offered:   "extends the courtesy in",
	battletable.Evaded:    "slips away from",
	battletable.Succeeded: "succeeds at",
	battletable.Failed:    "fails at",
	battletable.Held:      "holds on to",
	battletable.Faltered:  "falls short this turn at",
	battletable.Finished:  "completes",
	battletable.Ended:     "is done with",
}

func opportunity(d event.Opportunity) string {
	switch {
	case d.Name == "":
		return fmt.Sprintf("%s has no time for another opportunity while %s goes on.", d.Who, d.Text)
	case d.Outcome == nil:
		return fmt.Sprintf("%s for %s.%s", d.Name, d.Who, wrap(" ", d.Text, ""))
	}
	return d.Who + " " + outcomeVerbs[*d.Outcome] + " " + d.Name + "."
}

func chose(d event.Chose) string {
	yes := d.Value == 1
	switch d.Step {
	case question.Verdict:
		ruling := either(yes, "rules it a success.", "rules it a failure.")
		return "The GM " + either(d.Value == question.Random, "leaves it to the dice.", ruling)
	case question.AllyLives:
		return either(yes, "The ally lives.", "The ally is lost.")
	case question.Gift:
		return fmt.Sprintf("%s has +1 %s for the rest of the battle.", cmp.Or(d.Who, d.About), Title(d.Word))
	case question.JoinParty, question.PickParty:
		return d.Who + either(yes, " joins in ", " stays out of ") + d.About + "."
	case question.Sharers:
		return d.Who + either(yes, " is given a share", " is given no share") + " of the Glory."
	case question.Withdraw:
		return d.Who + either(yes, " withdraws.", " fights on.")
	case question.MoveFirst:
		return d.Who + either(yes, " makes the first move.", " waits for the enemy to move.")
	case question.AcceptChallenge:
		stakes := fmt.Sprintf("%d honor and %d glory", army.StakedHonor, army.StakedGlory)
		return d.Who + either(yes, " accepts, and each stakes "+stakes+" on a fair clash.", " refuses the challenge.")
	case question.Assist:
		helper := either(d.Word == d.Who, "the troops", d.Who)
		return fmt.Sprintf("%s will have help from %s on their next check.", d.Word, helper)
	case question.ContinueClash:
		return d.Who + either(yes, " would go on with the clash.", " breaks off the clash.")
	case question.Capture:
		return "The leaders of " + d.About + either(yes, " are captured.", " are caught in the rout.")
	case question.House:
		return fmt.Sprintf("%s, asked %q, chooses %s.", cmp.Or(d.Who, "The GM"), d.About, d.Word)
	case question.Share:
		return d.Who + either(d.Value == 0, " keeps the Glory.", " praises the squad, to share the Glory.")
	}
	return fmt.Sprintf("%s chooses %s.", d.Who, d.Word)
}

func rewarded(d event.Rewarded) string {
	var l list
	l.add(d.Glory != 0, "%+d Glory%s", d.Glory, when(d.Pool, " to the pool"))
	l.add(d.Honor != 0 || d.Award != nil, "%+d Honor", d.Honor)
	l.add(d.Influence != 0, "%+d Influence", d.Influence)
	l.add(d.Void != 0, "%+d Void", d.Void)
	if d.Award != nil {
		return fmt.Sprintf("%s: %v for %s (%s, %s).", d.Who, l, d.Cause, Title(d.Award.Tenet), d.Award.Size)
	}
	return fmt.Sprintf("%s: %v (%s).", d.Who, l, cause(d.Cause))
}

func cause(c event.Cause) string {
	if c.Objective != army.NoObjective {
		return Title(c.Objective)
	}
	return c.String()
}
