package question

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// ErrIllegal matches the error for any answer that a question refuses.
var ErrIllegal = errors.New("illegal answer")

var errNoQuestion = fmt.Errorf("%w: no question is being asked", ErrIllegal)

type refusal struct {
	reason error
	legal  string
}

// Error gives the reason, less any list of words that the legal answers repeat.
func (r refusal) Error() string {
	reason, _, _ := strings.Cut(r.reason.Error(), "; use one of: ")
	if !strings.HasSuffix(reason, "?") {
		reason += "."
	}
	return reason + " " + r.legal
}

func (r refusal) Unwrap() []error { return []error{ErrIllegal, r.reason} }

// Accepts returns nil for a legal answer. Otherwise it gives the reason, and the
// answers that are legal.
func (q *Question) Accepts(a Answer) error {
	if q == nil {
		return errNoQuestion
	}
	if !a.void && (a.form == byDefault || a.form == byIndex && uint(a.n) < uint(len(q.Options)) && q.Shape == Choice) {
		return nil // the usual answers of a forecast
	}
	return q.refuse(q.fault(a))
}

func (q *Question) refuse(reason error) error {
	if reason == nil {
		return nil
	}
	return refusal{reason, q.Legal()}
}

func (q *Question) fault(a Answer) (err error) {
	switch shape := q.Shape; {
	case a.void && q.Step == Wounds:
		return errors.New("give the Wounds first, and anyone with Void left is then asked about it")
	case a.void && !q.MayVoid:
		return errors.New("no Void point can be spent on this")
	case a.form == byDefault:
	case shape == Choice && (a.form == byIndex || a.form == byWord):
		if i := q.Chosen(a); i < 0 || i >= len(q.Options) {
			return errors.New("that is not one of the options")
		}
	case shape == Number && a.form == byNumber:
		return within(a.n, q.Min, q.Max)
	case shape == Roll && (a.form == byNumber || a.form == byDice):
		_, err = q.score(a)
	case shape == Check && (a.form == byFaces || a.form == byTally):
		_, err = q.count(a)
	case shape == Keep && a.form == byKeep:
		return q.Check.CanKeep(&q.Throw, dice.Keep(a.n))
	case shape == Keep && a.form == byReroll:
		return q.Check.CanReroll(&q.Throw, dice.Keep(a.n))
	case shape == Fight && a.form == byTemperament:
		if t := fight.Temperament(a.n); t > fight.Bold { // spelling a good one would allocate
			_, err = t.MarshalText()
		}
	case shape == Fight && a.form == byReport:
		return q.Fight.Check(a.given.report)
	default:
		return fmt.Errorf("that does not answer a %v", shape)
	}
	return err
}

func within(n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%d is not from %d to %d", n, low, high)
	}
	return nil
}

// Legal says what may be typed in answer.
func (q *Question) Legal() string {
	if q == nil {
		return ""
	}
	void := ""
	if q.MayVoid {
		void = `; add "void" to spend a Void point`
		if q.VoidBonus != (dice.Bonus{}) {
			void += fmt.Sprintf(", for %v besides its +1k1", q.VoidBonus)
		}
	}
	switch q.Shape {
	case Roll:
		if q.Pool.Reduced().Rolled == 1 {
			return "Type what the die shows, before bonuses" + void
		}
		return "Type the sum of the kept dice before bonuses, or every die" + void
	case Check:
		return `Type successes, strife and opportunities ("2 1 0"), or the kept faces ("S ST O")` + void
	case Keep:
		_, _, limit := q.Check.Dice()
		keep := fmt.Sprintf("Type the numbers or faces of up to %d dice", limit)
		if may, _ := q.Check.Again(); may > 0 {
			return fmt.Sprintf(`%s to keep, or "reroll" and up to %d to roll again first`, keep, may)
		}
		return keep
	case Fight:
		return q.legalReport()
	case Number:
		return fmt.Sprintf("Type a number from %d to %d", q.Min, q.Max)
	}
	return "Choose from: " + strings.Join(q.Words(), ", ")
}

// The methods below read an answer that the question accepts.

// Chosen returns the index of the option that an answer to a choice takes.
func (q *Question) Chosen(a Answer) int {
	if a.form != byWord {
		return a.n
	}
	return q.find(a.given.word)
}

func (q *Question) find(word string) int {
	if i := slices.IndexFunc(q.Options, func(o Option) bool { return o.Word == word }); i >= 0 {
		return i
	}
	return slices.IndexFunc(q.Options, func(o Option) bool { return enum.Same(o.Word, word) })
}

// Drawn returns the number that an answer gives, or draws it.
func (q *Question) Drawn(a Answer, roller *dice.Roller) int {
	if a.form == byNumber {
		return a.n
	}
	return roller.Between(q.Low, q.High)
}

// Rolled returns the dice that an answer gives, or rolls them. Known is false if
// it gives only their total.
func (q *Question) Rolled(a Answer, roller *dice.Roller) (result dice.Result, known bool) {
	if a.form == byDefault {
		return roller.Roll(q.pool(a)), true
	}
	result, _ = q.score(a)
	return result, a.form == byDice
}

func (q *Question) pool(a Answer) dice.Pool {
	if a.void {
		return fourth.WithVoid(q.Pool).With(q.VoidBonus)
	}
	return q.Pool
}

func (q *Question) score(a Answer) (dice.Result, error) {
	pool := q.pool(a).Reduced()
	switch {
	case a.form == byDice:
		return pool.Score(a.given.dice)
	case pool.Rolled == 1:
		return pool.Score([]int{a.n})
	}
	lowest, highest := pool.Range()
	return dice.Result{Pool: pool, Total: a.n + pool.Bonus}, within(a.n, lowest-pool.Bonus, highest-pool.Bonus)
}

// Counted returns the symbols that an answer to a check gives, with its faces if
// it has them. It returns false if the battle is to roll.
func (q *Question) Counted(a Answer) (dice.Tally, []dice.Face, bool) {
	if a.given == nil {
		return dice.Tally{}, nil, false
	}
	tally, _ := q.count(a)
	return tally, a.given.faces, true
}

func (q *Question) count(a Answer) (dice.Tally, error) {
	check := q.Check
	check.Void = a.void
	if a.form == byFaces {
		return check.Count(a.given.faces)
	}
	return a.given.tally, check.Allows(a.given.tally)
}

// Rerolled returns the dice that an answer rolls again, if any.
func (q *Question) Rerolled(a Answer) dice.Keep {
	switch a.form {
	case byReroll:
		return dice.Keep(a.n)
	case byDefault:
		return q.Again
	}
	return 0
}

// Kept returns the dice that an answer keeps, if it rolls none again.
func (q *Question) Kept(a Answer) dice.Keep {
	if a.form == byKeep {
		return dice.Keep(a.n)
	}
	return q.Suggested
}

// Reported returns an answer's report, or else nil and the temperament with
// which the battle is to fight.
func (a Answer) Reported() (*fight.Report, fight.Temperament) {
	if a.form == byReport {
		return a.given.report, fight.Steady
	}
	return nil, fight.Temperament(a.n)
}
