// Package question has what a battle asks, and the answers that it takes.
//
// Every [Question] has one of six shapes, so a frontend that handles those can
// play all five rule sets. The zero [Answer] is legal for each of them: it lets
// the battle roll the dice, or takes the first option. [Question.Parse] reads an
// answer as a person types it.
package question

import (
	"hash/fnv"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A Shape is the kind of answer that a question takes.
type Shape uint8

// The shapes.
const (
	Choice Shape = iota // one of Options
	Roll                // a Roll & Keep roll of Pool
	Check               // a 5th edition check
	Keep                // which dice of Throw to keep or reroll, after the battle rolls a check
	Fight               // how a fight went
	Number              // a number from Min to Max
)

var shapes = enum.New[Shape]("shape", "choice", "roll", "check", "keep", "fight", "number")

// GM is the actor of a question that no character answers.
const GM id.Person = id.None

// A Key tells a question from every other in its battle.
type Key struct {
	// Stage is 0 for the set-up, a turn's number, or -1 after the last turn.
	Stage int  `json:"stage"`
	Step  Step `json:"step"`
	// Actor is the person who is asked, or [GM].
	Actor id.Person `json:"actor"`
	// Occurrence counts the actor's earlier questions at this step of the stage.
	Occurrence int `json:"occurrence,omitempty"`
}

// Stream returns the stream of a battle's seed that gives this question its dice.
func (k Key) Stream() uint64 {
	place := uint64(uint16(k.Stage))<<48 | uint64(uint16(k.Actor))<<32 | uint64(uint32(k.Occurrence))
	return stepHashes[k.Step] ^ place
}

// Steps are hashed by name, so that adding one changes no battle's dice.
var stepHashes = func() (hashes [256]uint64) {
	for step := range Step(Steps) {
		hash := fnv.New64a()
		hash.Write([]byte(step.String()))
		hashes[step] = hash.Sum64()
	}
	return hashes
}()

// An Option is one answer to a choice.
type Option struct {
	// Word is how it is typed and saved.
	Word string
	// Value is what it stands for; see [Step].
	Value int
	// Action is the playbook action that it takes, if any.
	Action *squad.Action
}

// A Modifier is one part of a number, and where it came from.
type Modifier struct {
	Label  string `json:"label"`
	Amount int    `json:"amount"`
	// Rolled and Kept are dice added to a Roll & Keep roll.
	Rolled int32 `json:"rolled,omitempty"`
	Kept   int32 `json:"kept,omitempty"`
}

// Bonus returns its dice and its amount together.
func (m Modifier) Bonus() dice.Bonus {
	return dice.Bonus{Rolled: int(m.Rolled), Kept: int(m.Kept), Points: m.Amount}
}

// A Question is one thing that a battle needs before it can go on. Only the
// fields of its shape are set. A nil one, as at a battle's end, accepts no answer.
type Question struct {
	Key
	Shape Shape
	// Secret marks a question that the players must not see.
	Secret bool
	// About names the opportunity, action, squad or person that it concerns.
	About string

	// Options are a choice's. There are at least two.
	Options []Option
	// Group is the people picked so far, where a choice adds one or drops one.
	Group []id.Person

	// Pool is the dice of a roll. Bonus is added to them, and TN is 0 if the
	// total is not measured against one. A Tactician's choice has the total so far
	// as its Bonus, and the choice to endure Wounds has their number.
	Pool      dice.Pool
	Bonus, TN int
	// Check is the dice of a check, and Ring the stance it is made in.
	Check dice.Check
	Ring  hero.Ring
	// Skill is that of a roll or check, or of the check that a stance is for.
	Skill hero.Skill
	// Modifiers explain a roll's Bonus and the dice added to its Pool, or what was added
	// to a check's TN. Boosts explain a check's added successes. A forecast has neither.
	Modifiers, Boosts []Modifier
	// With is whatever else abilities do to a check.
	With []ability.Credit
	// MayVoid reports that a Void point can be spent on the roll or check. On a roll it
	// adds VoidBonus, besides the usual +1k1.
	MayVoid   bool
	VoidBonus dice.Bonus

	// Throw is the dice to keep from, and Suggested the best to keep as they lie. If the
	// Check allows a reroll, Again is those that the default rolls again first.
	Throw            dice.Throw
	Suggested, Again dice.Keep

	// Fight is who faces whom.
	Fight *fight.Fight

	// A number may be from Min to Max. By default it is drawn evenly from Low to High.
	Min, Max, Low, High int
}

// Clone returns a copy that shares nothing that could change.
func (q *Question) Clone() *Question {
	if q == nil {
		return nil
	}
	c := *q
	c.Options = slices.Clone(q.Options)
	c.Group = slices.Clone(q.Group)
	c.Modifiers = slices.Clone(q.Modifiers)
	c.With = append([]ability.Credit(nil), q.With...)
	c.Boosts = append([]Modifier(nil), q.Boosts...)
	for i, option := range c.Options {
		if option.Action != nil {
			c.Options[i].Action = new(*option.Action)
		}
	}
	if q.Fight != nil {
		c.Fight = new(*q.Fight)
		c.Fight.Heroes = cloneSide(q.Fight.Heroes)
		c.Fight.Foes = cloneSide(q.Fight.Foes)
	}
	return &c
}

func cloneSide(side []fight.Fighter) []fight.Fighter {
	cloned := slices.Clone(side)
	for i := range cloned {
		cloned[i].Boons = append([]ability.Boon(nil), side[i].Boons...)
		if i > 0 && side[i].Sheet == side[i-1].Sheet { // a wave of foes has one sheet
			cloned[i].Sheet = cloned[i-1].Sheet
		} else if side[i].Sheet != nil {
			cloned[i].Sheet = new(*side[i].Sheet)
		}
	}
	return cloned
}

// Words returns the words of a choice's options.
func (q *Question) Words() []string {
	if q == nil {
		return nil
	}
	words := make([]string, len(q.Options))
	for i, option := range q.Options {
		words[i] = option.Word
	}
	return words
}
