package protocol

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// asked is a question, with its data and its words.
type asked struct {
	ID     int    `json:"id"`
	Text   string `json:"text"`
	Secret bool   `json:"secret,omitempty"`
	*details
}

// details are what the players do not see of a secret question.
type details struct {
	question.Key
	Shape      question.Shape `json:"shape"`
	Who        string         `json:"who"`
	Background []string       `json:"background,omitempty"`
	Legal      string         `json:"legal"`
	Suggestion *suggestion    `json:"suggestion,omitempty"`

	Options   []option            `json:"options"`
	Pool      dice.Pool           `json:"pool,omitzero"`
	TN        int                 `json:"tn,omitempty"`
	Check     dice.Check          `json:"check,omitzero"`
	Ring      hero.Ring           `json:"ring,omitempty"`
	Skill     hero.Skill          `json:"skill,omitempty"`
	Modifiers []question.Modifier `json:"modifiers,omitempty"`
	Boosts    []question.Modifier `json:"boosts,omitempty"`
	With      []ability.Credit    `json:"with,omitempty"`
	MayVoid   bool                `json:"may_void,omitempty"`
	VoidBonus dice.Bonus          `json:"void_bonus,omitzero"`
	Faces     []dice.Face         `json:"faces,omitempty"`
	FaceNames []string            `json:"face_names,omitempty"`
	Rerolls   int                 `json:"rerolls,omitempty"`
	Fight     *bout               `json:"fight,omitempty"`
	// Min and Max bound a number, a roll's total, or how many dice are kept.
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
}

type suggestion struct {
	Answer question.Answer `json:"answer"`
	Text   string          `json:"text"`
}

// An option is an answer ready to send. Word is the same answer as a typed line.
type option struct {
	Word      string          `json:"word"`
	Name      string          `json:"name"`
	Meaning   string          `json:"meaning,omitempty"`
	Answer    question.Answer `json:"answer"`
	Suggested bool            `json:"suggested,omitempty"`
}

var symbolNames = strings.NewReplacer(
	"S", "success ", "E", "explosive ", "O", "opportunity ", "T", "strife ", "-", "blank",
)

type bout struct {
	Kind   fight.Kind `json:"kind"`
	Round  int        `json:"round,omitempty"`
	Heroes []fighter  `json:"heroes"`
	Foes   []fighter  `json:"foes"`
}

type fighter struct {
	Name string `json:"name"`
	hero.Condition
	Abilities []string `json:"abilities,omitempty"`
	Reminders []string `json:"reminders,omitempty"`
}

func fighters(side []fight.Fighter, terms *fight.Fight) (list []fighter) {
	for _, f := range side {
		names, reminders := narrate.Abilities(&f, terms)
		list = append(list, fighter{f.Sheet.Name, f.Condition, names, reminders})
	}
	return list
}

func (c *call) ask(v massbattle.View, q *question.Question) *asked {
	a := &asked{ID: c.reply.ID, Text: "The GM is deciding.", Secret: q.Secret}
	if c.players && q.Secret {
		return a
	}
	a.Text = narrate.Question(v, q)
	a.details = &details{
		Key: q.Key, Shape: q.Shape, Who: narrate.Asked(v, q), Background: narrate.Background(v, q),
		Legal: narrate.Plain(q.Legal()), Options: options(v, q),
		Pool: q.Pool.Reduced(), TN: q.TN, Check: q.Check, Ring: q.Ring, Skill: q.Skill,
		Modifiers: q.Modifiers, Boosts: q.Boosts, With: q.With, MayVoid: q.MayVoid, VoidBonus: q.VoidBonus,
	}
	if !c.players { // the autopilot knows the enemy's secrets, so its advice is the GM's alone
		a.advise(v, q, c.temperament)
	}
	switch q.Shape {
	case question.Roll:
		lowest, highest := a.Pool.Range()
		a.Min = new(lowest - a.Pool.Bonus)
		a.Max = new(highest - a.Pool.Bonus)
	case question.Keep:
		_, _, limit := q.Check.Dice()
		a.Min = new(1)
		if q.Check.Compromised {
			*a.Min = 0
		}
		a.Max = &limit
		a.Rerolls, _ = q.Check.Again()
		a.Faces = q.Throw.Faces()
		for _, face := range a.Faces {
			a.FaceNames = append(a.FaceNames, strings.TrimSpace(symbolNames.Replace(face.String())))
		}
	case question.Fight:
		a.Fight = &bout{q.Fight.Kind, q.Fight.Round, fighters(q.Fight.Heroes, q.Fight), fighters(q.Fight.Foes, q.Fight)}
	case question.Number:
		a.Min = &q.Min
		a.Max = &q.Max
	}
	return a
}

// options gives every shape of question something to put on buttons.
func options(v massbattle.View, q *question.Question) (all []option) {
	add := func(word, meaning string, a question.Answer) {
		name := narrate.Answer(v, q, a)
		all = append(all, option{Word: word, Name: strings.ToUpper(name[:1]) + name[1:], Meaning: meaning, Answer: a})
	}
	switch q.Shape {
	case question.Choice:
		for i, o := range q.Options {
			name, meaning := narrate.Option(v, q, i)
			all = append(all, option{Word: o.Word, Name: name, Meaning: meaning, Answer: question.Word(o.Word)})
		}
	case question.Keep:
		if q.Again == 0 {
			add("roll", "", question.Keeping(q.Suggested))
			break
		}
		add(typed(q.Suggested), "forgo the reroll", question.Keeping(q.Suggested))
		add("reroll", "then choose what to keep", question.Rerolling(q.Again))
		add("roll", "", question.Answer{})
	case question.Fight:
		for _, t := range []fight.Temperament{fight.Steady, fight.Cautious, fight.Bold} {
			all = append(all, option{
				Word: t.String(), Name: narrate.Title(t), Meaning: "fight it by the dice", Answer: question.Fighting(t),
			})
		}
	default:
		add("roll", "", question.Answer{})
		if q.MayVoid {
			add("roll void", "spend a Void point", question.Answer{}.WithVoid())
		}
	}
	return all
}

// typed spells dice to keep as a person would.
func typed(keep dice.Keep) string {
	var numbers []string
	for i := range 32 {
		if keep.Has(i) {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return cmp.Or(strings.Join(numbers, " "), "none")
}

func (a *asked) advise(v massbattle.View, q *question.Question, t autopilot.Temperament) {
	advice, err := t.Advise(v, q)
	if err != nil {
		return
	}
	switch q.Shape {
	case question.Choice:
		advice = a.Options[q.Chosen(advice)].Answer
	case question.Keep:
		if q.Rerolled(advice) == 0 {
			advice = question.Keeping(q.Kept(advice))
		}
	case question.Fight:
		_, temperament := advice.Reported()
		advice = question.Fighting(temperament)
	}
	a.Suggestion = &suggestion{advice, narrate.Answer(v, q, advice)}
	for i := range a.Options {
		a.Options[i].Suggested = a.Options[i].Answer == advice
	}
}
