package question

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/phrase"
)

// Parse reads a legal answer as a person types it; [Question.Legal] says how. An
// empty line is the zero answer. A choice takes an option's number, counted from
// 1, or the start of its word.
func (q *Question) Parse(line string) (Answer, error) {
	if q == nil {
		return Answer{}, errNoQuestion
	}
	answer, err := q.parse(phrase.Split(line))
	if err != nil {
		return Answer{}, q.refuse(err)
	}
	return answer, q.Accepts(answer)
}

func (q *Question) parse(words phrase.Words) (a Answer, err error) {
	if q.Shape == Roll || q.Shape == Check {
		isVoid := func(w string) bool { return enum.Same(w, "void") || enum.Same(w, "v") }
		if i := slices.IndexFunc(words, isVoid); i >= 0 {
			defer func() { a.void = true }()
			words = slices.Delete(words, i, i+1)
		}
	}
	if len(words) == 0 || q.Shape != Choice && len(words) == 1 && enum.Same(words[0], "roll") {
		return Answer{}, nil
	}
	switch q.Shape {
	case Choice:
		return q.parseChoice(strings.Join(words, " "))
	case Check:
		return q.parseCheck(words)
	case Keep:
		return q.parseKeep(words)
	case Fight:
		return q.parseReport(words)
	}
	values, err := numbers(words)
	if len(values) == 1 {
		return Total(values[0]), err
	}
	return Dice(values...), err
}

func (q *Question) parseChoice(typed string) (Answer, error) {
	if q.Step == Endure && enum.Same(typed, "void") { // as it is typed at a roll
		typed = "yes"
	}
	if n, err := strconv.Atoi(typed); err == nil {
		return Pick(n - 1), nil
	}
	i, err := phrase.Pick("option", typed, q.Words())
	return Pick(i), err
}

// numbers reads each word as a number, or as an exploded die such as 10+7.
func numbers(words []string) ([]int, error) {
	values := make([]int, len(words))
	for i, word := range words {
		for part := range strings.SplitSeq(word, "+") {
			n, err := strconv.ParseInt(part, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("%.20q is not a number", word)
			}
			values[i] += int(n)
		}
	}
	return values, nil
}

func faces(words []string) ([]dice.Face, error) {
	kept := make([]dice.Face, len(words))
	for i, word := range words {
		if err := kept[i].UnmarshalText([]byte(word)); err != nil {
			return nil, err
		}
	}
	return kept, nil
}

func (q *Question) parseCheck(words []string) (Answer, error) {
	counts, err := numbers(words)
	if err != nil {
		kept, err := faces(words)
		return Faces(kept...), err
	}
	if len(counts) > 3 {
		return Answer{}, errors.New("that is more than three numbers")
	}
	// So many explosions are far less likely than a missed space.
	if _, _, kept := q.Check.Dice(); len(counts) == 1 && counts[0] >= max(10, 2*kept+2) {
		return Answer{}, fmt.Errorf(`%d successes is hard to believe; if it is right, type "%[1]d 0"`, counts[0])
	}
	counts = append(counts, 0, 0)
	return Symbols(dice.Tally{Successes: counts[0], Strife: counts[1], Opportunities: counts[2]}), nil
}

func (q *Question) parseKeep(words []string) (Answer, error) {
	switch rerolls := enum.Same(words[0], "reroll"); {
	case len(words) == 1 && enum.Same(words[0], "none"):
		return Keeping(0), nil
	case len(words) == 1 && rerolls:
		return Rerolling(q.Again), nil
	case rerolls:
		again, err := q.parseDice(words[1:])
		return Rerolling(again), err
	}
	keep, err := q.parseDice(words)
	return Keeping(keep), err
}

// parseDice reads some of the throw's dice, by their numbers or their faces.
func (q *Question) parseDice(words []string) (dice.Keep, error) {
	if indexes, err := numbers(words); err == nil {
		for i := range indexes {
			indexes[i]--
			if slices.Contains(indexes[:i], indexes[i]) {
				return 0, fmt.Errorf("die %d is given twice", indexes[i]+1)
			}
		}
		return diceAt(indexes), nil
	}
	wanted, err := faces(words)
	var keep dice.Keep
	shown := q.Throw.Faces()
	for _, face := range wanted {
		// From the end, since skill dice explode better than ring dice.
		i := len(shown) - 1
		for i >= 0 && (shown[i] != face || keep.Has(i)) {
			i--
		}
		if i < 0 {
			return 0, fmt.Errorf("too few dice show %v", face)
		}
		keep |= 1 << i
	}
	return keep, err
}
