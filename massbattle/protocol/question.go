package protocol

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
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

	Options   []option            `json:"options,omitempty"`
	Pool      dice.Pool           `json:"pool,omitzero"`
	TN        int                 `json:"tn,omitempty"`
	Check     dice.Check          `json:"check,omitzero"`
	Ring      hero.Ring           `json:"ring,omitempty"`
	Skill     hero.Skill          `json:"skill,omitempty"`
	Modifiers []question.Modifier `json:"modifiers,omitempty"`
	MayVoid   bool                `json:"may_void,omitempty"`
	Faces     []dice.Face         `json:"faces,omitempty"`
	Fight     *bout               `json:"fight,omitempty"`
	// Min and Max bound a number, a roll's total, or how many dice are kept.
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
}

type suggestion struct {
	Answer question.Answer `json:"answer"`
	Text   string          `json:"text"`
}

type option struct {
	Word    string `json:"word"`
	Name    string `json:"name"`
	Meaning string `json:"meaning,omitempty"`
}

type bout struct {
	Kind   fight.Kind `json:"kind"`
	Round  int        `json:"round,omitempty"`
	Heroes []fighter  `json:"heroes"`
	Foes   []fighter  `json:"foes"`
}

type fighter struct {
	Name string `json:"name"`
	hero.Condition
}

func fighters(side []fight.Fighter) (list []fighter) {
	for _, f := range side {
		list = append(list, fighter{f.Sheet.Name, f.Condition})
	}
	return list
}

func (c *call) ask(v massbattle.View, q *question.Question) *asked {
	a := &asked{ID: c.battle.Revision(), Text: "The GM is deciding.", Secret: q.Secret}
	if c.players && q.Secret {
		return a
	}
	a.Text, a.details = narrate.Question(v, q), &details{
		Key: q.Key, Shape: q.Shape, Who: narrate.Asked(v, q), Background: narrate.Background(v, q), Legal: narrate.Plain(q.Legal()),
		Pool: q.Pool.Reduced(), TN: q.TN, Check: q.Check, Ring: q.Ring, Skill: q.Skill, Modifiers: q.Modifiers, MayVoid: q.MayVoid,
	}
	// The autopilot knows the enemy's secrets, so its advice is the GM's alone.
	if advice, err := c.temperament.Decide(v, q); err == nil && !c.players {
		if q.Shape == question.Choice {
			advice = question.Word(q.Options[q.Chosen(advice)].Word)
		} else if q.Shape == question.Keep {
			advice = question.Keeping(q.Kept(advice))
		}
		a.Suggestion = &suggestion{advice, narrate.Answer(v, q, advice)}
	}
	switch q.Shape {
	case question.Choice:
		for i, o := range q.Options {
			name, meaning := narrate.Option(v, q, i)
			a.Options = append(a.Options, option{o.Word, name, meaning})
		}
	case question.Roll:
		lowest, highest := a.Pool.Range()
		a.Min, a.Max = new(lowest-a.Pool.Bonus), new(highest-a.Pool.Bonus)
	case question.Keep:
		_, _, limit := q.Check.Dice()
		if a.Faces, a.Min, a.Max = q.Throw.Faces(), new(1), &limit; q.Check.Compromised {
			*a.Min = 0
		}
	case question.Fight:
		a.Fight = &bout{q.Fight.Kind, q.Fight.Round, fighters(q.Fight.Heroes), fighters(q.Fight.Foes)}
	case question.Number:
		a.Min, a.Max = &q.Min, &q.Max
	}
	return a
}
