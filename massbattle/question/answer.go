package question

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
)

// An Answer to a question. Its zero value takes the default: the battle rolls
// the dice, rerolls and then keeps the suggested ones, fights steadily, draws the
// number, or takes the first option.
//
// In JSON it is an object with at most one of choice, number (or total), dice,
// faces, successes (with strife and opportunities), keep, reroll, report and
// temperament, and perhaps void.
type Answer struct {
	form  form
	void  bool
	n     int
	given *given
}

type form uint8

const (
	byDefault form = iota
	byIndex
	byWord
	byNumber
	byDice
	byFaces
	byTally
	byKeep
	byReroll
	byTemperament
	byReport
)

// given is the part of an answer that the autopilot never needs, kept apart so
// that its answers are small and allocate nothing.
type given struct {
	word   string
	dice   []int
	faces  []dice.Face
	tally  dice.Tally
	report *fight.Report
}

// Pick answers a choice with the option at an index.
func Pick(index int) Answer { return Answer{form: byIndex, n: index} }

// Word answers a choice with an option's word.
func Word(word string) Answer { return Answer{form: byWord, given: &given{word: word}} }

// Total answers a number, or a roll with the sum of the dice kept. The battle
// adds every bonus.
func Total(n int) Answer { return Answer{form: byNumber, n: n} }

// Dice answers a roll with every die, each with its explosions added.
func Dice(values ...int) Answer {
	return Answer{form: byDice, given: &given{dice: slices.Clone(values)}}
}

// Faces answers a check with the dice kept, those from explosions included.
func Faces(kept ...dice.Face) Answer {
	return Answer{form: byFaces, given: &given{faces: slices.Clone(kept)}}
}

// Symbols answers a check with the symbols on the dice kept.
func Symbols(kept dice.Tally) Answer { return Answer{form: byTally, given: &given{tally: kept}} }

// Keeping answers which dice to keep.
func Keeping(keep dice.Keep) Answer { return Answer{form: byKeep, n: int(keep)} }

// Rerolling answers with dice to roll again. Which to keep is then asked afresh.
func Rerolling(again dice.Keep) Answer { return Answer{form: byReroll, n: int(again)} }

// Fighting has the battle fight by the dice, with heroes of a temperament.
func Fighting(t fight.Temperament) Answer { return Answer{form: byTemperament, n: int(t)} }

// Report answers a fight with how it went.
func Report(report fight.Report) Answer {
	return Answer{form: byReport, given: &given{report: report.Clone()}}
}

// WithVoid returns the answer with a Void point spent on the roll or check.
func (a Answer) WithVoid() Answer {
	a.void = true
	return a
}

// Void reports whether the answer spends a Void point.
func (a Answer) Void() bool { return a.void }

// spelled is an [Answer] as it is written in JSON.
type spelled struct {
	Choice        *string            `json:"choice,omitempty"`
	Index         *int               `json:"index,omitempty"`
	Number        *int               `json:"number,omitempty"`
	Total         *int               `json:"total,omitempty"`
	Dice          *[]int             `json:"dice,omitempty"`
	Faces         *[]dice.Face       `json:"faces,omitempty"`
	Successes     *int               `json:"successes,omitempty"`
	Strife        int                `json:"strife,omitempty"`
	Opportunities int                `json:"opportunities,omitempty"`
	Keep          *[]int             `json:"keep,omitempty"`
	Reroll        *[]int             `json:"reroll,omitempty"`
	Temperament   *fight.Temperament `json:"temperament,omitempty"`
	Report        *fight.Report      `json:"report,omitempty"`
	Void          bool               `json:"void,omitempty"`
}

// MarshalJSON implements [json.Marshaler].
func (a Answer) MarshalJSON() ([]byte, error) {
	s := spelled{Void: a.void}
	switch a.form {
	case byIndex:
		s.Index = &a.n
	case byWord:
		s.Choice = &a.given.word
	case byNumber:
		s.Number = &a.n
	case byDice:
		s.Dice = new(append([]int{}, a.given.dice...))
	case byFaces:
		s.Faces = new(append([]dice.Face{}, a.given.faces...))
	case byTally:
		s.Successes = &a.given.tally.Successes
		s.Strife = a.given.tally.Strife
		s.Opportunities = a.given.tally.Opportunities
	case byKeep:
		s.Keep = new(indexesOf(dice.Keep(a.n)))
	case byReroll:
		s.Reroll = new(indexesOf(dice.Keep(a.n)))
	case byTemperament:
		s.Temperament = new(fight.Temperament(a.n))
	case byReport:
		s.Report = a.given.report
	}
	return json.Marshal(s)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (a *Answer) UnmarshalJSON(text []byte) error {
	var s spelled
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s); err != nil {
		return err
	}
	var found []Answer
	add(&found, s.Choice, Word)
	add(&found, s.Index, Pick)
	add(&found, s.Number, Total)
	add(&found, s.Total, Total)
	add(&found, s.Dice, func(values []int) Answer { return Dice(values...) })
	add(&found, s.Faces, func(faces []dice.Face) Answer { return Faces(faces...) })
	add(&found, s.Successes, func(n int) Answer {
		return Symbols(dice.Tally{Successes: n, Strife: s.Strife, Opportunities: s.Opportunities})
	})
	add(&found, s.Keep, func(indexes []int) Answer { return Keeping(diceAt(indexes)) })
	add(&found, s.Reroll, func(indexes []int) Answer { return Rerolling(diceAt(indexes)) })
	add(&found, s.Temperament, Fighting)
	add(&found, s.Report, Report)
	if len(found) > 1 {
		return errors.New("an answer is given in two ways at once")
	}
	if s.Successes == nil && (s.Strife != 0 || s.Opportunities != 0) {
		return errors.New("strife and opportunities need successes")
	}
	*a = append(found, Answer{})[0]
	a.void = s.Void
	return nil
}

func add[T any](found *[]Answer, value *T, answer func(T) Answer) {
	if value != nil {
		*found = append(*found, answer(*value))
	}
}

// diceAt picks dice by index. One out of range becomes a die that no throw has.
func diceAt(indexes []int) (picked dice.Keep) {
	for _, i := range indexes {
		picked |= 1 << min(uint(i), 31)
	}
	return picked
}

func indexesOf(picked dice.Keep) []int {
	indexes := []int{}
	for i := range 32 {
		if picked.Has(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
