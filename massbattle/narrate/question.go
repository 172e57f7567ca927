package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// prompts has the words for each choice and number. %s is what it is about.
var prompts = map[question.Step]string{
	question.Declare:          "how close to the fighting this turn?",
	question.Direct:           "where must %s stand this turn?",
	question.Persist:          "go on with %s?",
	question.DuelStyle:        "how is the duel of %s fought?",
	question.PickOpportunity:  "which Heroic Opportunity for %s?",
	question.ForceOpportunity: "which Heroic Opportunity for %s, fitting or not?",
	question.Accept:           "take on %s?",
	question.Evade:            "try to slip by unseen?",
	question.PickTest:         "which foes for %s?",
	question.FoeCount:         "how many foes for %s?",
	question.FoeRank:          "what rank of foe for %s?",
	question.SetTN:            "what TN for %s?",
	question.Verdict:          "how does %s go?",
	question.AllyLives:        "does the ally live?",
	question.GiftKind:         "what does the gift to %s raise?",
	question.Gift:             "which one?",
	question.Champion:         "who steps forward for %s?",
	question.Unmask:           "unmask, and clear all strife?",
	question.UseAbility:       "use %s?",
	question.AbilityTarget:    "use %s on whom?",
	question.Cast:             "cast or use anything in the lull?",
	question.GiftSpell:        "which spell is cast on %s?",
	question.NewLeader:        "who now leads %s?",
	question.Act:              "which action?",
	question.ImproviseSkill:   "which skill does it use?",
	question.ImproviseTN:      "what TN, or 0 for no check?",
	question.ImproviseEffect:  "what does the improvised action do?",
	question.ImproviseAmount:  "%s by how much?",
	question.SupportStance:    "which stance, to support %s?",
	question.MendSquad:        "which squad for %s?",
	question.SkirmishLength:   "roll a d4 for the most rounds that the skirmish can last.",
	question.Wave:             "does one large foe meet %s in place of the wave?",
	question.Withdraw:         "withdraw from the skirmish?",
	question.AddObjective:     "fight on for another objective?",
	question.Threshold:        "how much Advantage does %s need?",
	question.MoveFirst:        "make the first move?",
	question.NewCommander:     "who now commands %s?",
	question.SeekInsight:      "try to read the plans of %s?",
	question.Objective:        "which strategic objective this round?",
	question.ObjectiveLeader:  "whose head?",
	question.ObjectiveFort:    "which position?",
	question.Nominate:         "which leader acts next?",
	question.AssaultTarget:    "assault whose cohort?",
	question.ChallengeTarget:  "challenge whom?",
	question.AcceptChallenge:  "accept the challenge from %s?",
	question.Assist:           "help whose next check?",
	question.Occupy:           "move into a fortification?",
	question.Mystics:          "have the mystics remove casualties, and not panic?",
	question.ContinueClash:    "go on with the clash against %s?",
	question.Capture:          "are the leaders of %s captured, and spared the critical?",
	question.DefiledSkill:     "resist the Defiled ground with which skill?",
	question.Share:            "share the Glory of %s with a skill, or keep it?",
	question.JoinParty:        "join in %s?",
	question.PickParty:        "add anyone to the party for %s, or drop anyone?",
	question.FoeGlory:         "what is the foe's Glory rank, for %s?",
	question.Sharers:          "add anyone to those who share the Glory of %s, or drop anyone?",
	question.House:            "%s",
	question.Remainder:        "who gets the remainder?",
	question.Portion:          "how much of the remainder goes to %s?",
}

// Asked returns the name of whoever must answer a question.
func Asked(v massbattle.View, q *question.Question) string {
	if q == nil {
		return ""
	} else if q.Actor == question.GM {
		return "GM"
	}
	return Plain(v.People[q.Actor].Name)
}

// Question says who is asked what, or with no question that the battle is over.
func Question(v massbattle.View, q *question.Question) string {
	if q == nil {
		return "The battle is over."
	}
	return Plain(Asked(v, q) + ": " + ask(v, q))
}

func ask(v massbattle.View, q *question.Question) string {
	switch q.Shape {
	case question.Roll:
		whose := when(q.Step == question.Oppose, "the foe's ")
		roll := describeRoll(q.Skill, q.Pool, q.Modifiers, q.Step, q.About)
		then := wrap(" (then ", addedPoints(q.Modifiers), ")")
		return fmt.Sprintf("roll %s%s%s%s.", whose, roll, then, when(q.TN > 0, fmt.Sprint(", TN ", q.TN)))
	case question.Check:
		check := describeCheck(&q.Check, q.Ring, q.Skill, q.Modifiers, q.Boosts, q.With)
		return fmt.Sprintf("check %s, %s.", purpose(q.Step, q.About), check)
	case question.Keep:
		_, _, limit := q.Check.Dice()
		var faces []string
		for i, face := range q.Throw.Faces() {
			faces = append(faces, fmt.Sprintf("%d:%v", i+1, face))
		}
		may, _ := q.Check.Again()
		reroll := when(may > 0, fmt.Sprintf(" or first reroll up to %d,", may))
		return fmt.Sprintf("keep up to %d for TN %d,%s of %s", limit, q.Check.TN, reroll, strings.Join(faces, " "))
	case question.Fight:
		f := q.Fight
		what := bout(f.Kind, f.Round, v.Scenario.Rules.Edition())
		return fmt.Sprintf("how does %s go? %s against %s%s.", what, fighters(f.Heroes), fighters(f.Foes), terms(f))
	}
	switch q.Step {
	case question.Stance:
		return fmt.Sprintf("which stance%s%s?", wrap(" for ", Title(q.Skill), ""), wrap(" (", Title(q.About), ")"))
	case question.Tactician:
		return fmt.Sprintf("move the total of %d by %d, with %s?", q.Bonus, q.Options[1].Value, q.About)
	case question.Endure:
		wounds := harm(q.Bonus, hero.Fourth)
		return fmt.Sprintf("spend a Void point on the %s from %s? %d left.", wounds, q.About, v.People[q.Actor].Void)
	case question.Offer:
		return v.Opportunity(q.About).Offer.Text + "?"
	}
	return strings.Replace(prompts[q.Step], "%s", q.About, 1)
}

func fighters(side []fight.Fighter) string {
	names := make([]string, len(side))
	for i := range side {
		names[i] = side[i].Sheet.Name
	}
	return tally(names)
}

func terms(f *fight.Fight) string {
	var l list
	l.add(f.Bows, "with bows")
	l.add(f.HeroCover > 0, "with +%d Armor TN for cover", f.HeroCover)
	l.add(f.FoeCover > 0, "who have +%d Armor TN for cover", f.FoeCover)
	l.add(f.ToTheDeath, "to the death")
	return wrap(", ", l.String(), "")
}

// Background returns what helps in answering a question, a line each: an
// opportunity's terms, the foes' stat blocks, an ability's rules, or how the squad's check stands.
func Background(v massbattle.View, q *question.Question) (lines []string) {
	switch {
	case q == nil:
	case q.Step == question.Accept || q.Step == question.Persist || q.Step == question.JoinParty:
		horde := q.Actor != question.GM && v.Armies[v.People[q.Actor].Army.Enemy()].Composition == army.Horde
		return warriors(either(horde, "the Lost", "samurai")).opportunity(v.Opportunity(q.About))
	case q.Shape == question.Fight:
		return lineUp(q.Fight)
	case q.Step == question.UseAbility || q.Step == question.AbilityTest:
		return inUse(v, q)
	case q.Step == question.Retry:
		return []string{"The higher of the two totals stands."}
	case q.Step == question.SupportStance:
		if acting := v.Squads[v.People[q.Actor].Squad].Acting; acting.Shortfall > acting.Pressed {
			return []string{fmt.Sprintf("The leader's check is short by %d.", acting.Shortfall-acting.Pressed)}
		}
	case len(q.Group) > 0:
		var names list
		for _, who := range q.Group {
			names.add(true, "%s", v.People[who].Name)
		}
		return []string{Plain("So far: " + names.and() + ".")}
	case q.Step == question.Withdraw:
		standing := v.Squads[v.People[q.Actor].Squad].Acting.Foes
		return []string{count(standing, "foe is", "foes are") + " still standing, and more are coming."}
	}
	return lines
}

// Option returns an option's name, and a few words on what it means if it needs any.
func Option(v massbattle.View, q *question.Question, i int) (name, meaning string) {
	if q == nil || i < 0 || i >= len(q.Options) {
		return "", ""
	}
	o := q.Options[i]
	name = capital(o.Word)
	meaning, isAbility := abilityOption(v, q, o)
	switch {
	case isAbility:
	case o.Action != nil:
		meaning = actionMeaning(o.Action, v.Scenario.Rules.Edition())
		if q.Step == question.SupportStance {
			name += " (" + o.Action.Name + ")"
			meaning = fmt.Sprintf("ring %d, %s", v.People[q.Actor].Sheet.Rings[o.Value], meaning)
		}
	case q.Step == question.Stance || q.Step == question.SupportStance:
		name += fmt.Sprint(" ", v.People[q.Actor].Sheet.Rings[o.Value])
	case q.Step == question.Act && o.Value == question.Other:
		meaning = "the GM names the check and the effect"
	case q.Step == question.Act:
		skill, tn := army.Action(o.Value).Check(v.Armies[v.People[q.Actor].Army].Composition)
		meaning = fmt.Sprintf("%s TN %d: %s", Title(skill), tn, leaderActions[army.Action(o.Value)])
	case q.Step == question.Objective:
		name = Title(o.Word)
		meaning = objectives[army.Objective(o.Value)]
	case q.Step == question.Declare || q.Step == question.Direct || q.Step == question.Gift:
		name = Title(o.Word)
	case q.Step == question.Tactician:
		post := v.Post(v.UnitOf(q.Actor))
		meaning = Cell(v.Scenario.Table.Read(v.Armies[v.People[q.Actor].Army].Status, post.Engagement, q.Bonus+o.Value))
	case q.Step == question.Endure:
		p := &v.People[q.Actor]
		wounds := q.Bonus
		if o.Value == 1 {
			wounds = fourth.Endure(wounds)
		}
		total := p.Harm + wounds
		state := Title(fourth.WoundLevel(p.Sheet, total))
		meaning = fmt.Sprintf("take %d: Wounds %d/%d, %s", wounds, total, p.Limit(), state)
	case (q.Step == question.PickParty || q.Step == question.Sharers) && o.Value != question.Other:
		meaning = either(slices.Contains(q.Group, id.Person(o.Value)), "drop them", "add them")
	case q.Step == question.Remainder:
		meaning = map[int]string{0: "a point each, followers first", 1: "all of it"}[o.Value]
	}
	return Plain(name), Plain(meaning)
}

// actionMeaning gives a playbook action's check and its effect.
func actionMeaning(a *squad.Action, edition hero.Edition) string {
	skill := either(edition == hero.Fourth, Title(a.Fourth), cmp.Or(Title(a.Skill), "the leader's skill"))
	check := either(a.TN > 0, skill+when(edition == hero.Fifth, fmt.Sprint(" TN ", a.TN)), "no check")
	return check + ": " + effect(a.Effect, a.Amount, when(a.Plus, "+"), edition)
}

// Answer says what an answer would do, such as "roll, with Void".
func Answer(v massbattle.View, q *question.Question, a question.Answer) string {
	if q.Accepts(a) != nil {
		return "nothing, since it is not legal"
	}
	switch q.Shape {
	case question.Choice:
		name, _ := Option(v, q, q.Chosen(a))
		return name
	case question.Keep:
		if again := q.Rerolled(a); again != 0 {
			return "reroll " + faces(q.Throw.Kept(again)) + when(a == question.Answer{}, ", then keep the best")
		}
		return "keep " + cmp.Or(faces(q.Throw.Kept(q.Kept(a))), "none")
	case question.Fight:
		if report, _ := a.Reported(); report == nil {
			return "fight it by the dice"
		}
	case question.Number:
		if a == (question.Answer{}) {
			return either(q.Low == q.High, fmt.Sprint(q.Low), fmt.Sprintf("roll %d to %d", q.Low, q.High))
		}
	default:
		if a.WithVoid() == (question.Answer{}).WithVoid() {
			return "roll" + when(a.Void(), ", with Void")
		}
	}
	return "as given"
}
