package ability

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

const longestAmount = 200

var (
	token = regexp.MustCompile(`\d+|[a-z][a-z._]*(?:-[a-z]+)*|\S`)
	bound = regexp.MustCompile(`^\s*at (least|most)\s(.*)`)
)

// A parser reads amounts for one sheet.
type parser struct {
	sheet *hero.Sheet
	level int

	tokens []string
	err    error
	spends bool // an amount has named what is spent
}

func (p *parser) formula(amount Amount) (formula, error) {
	f := formula{given: amount != "", least: -dice.MaxBonus, most: dice.MaxBonus}
	if len(amount) > longestAmount {
		return f, fmt.Errorf("is longer than the limit of %d letters", longestAmount)
	} else if !f.given {
		return f, nil
	}
	p.err = nil
	pieces := strings.Split(strings.ToLower(string(amount)), ",")
	p.sum(&f, pieces[0])
	for _, piece := range pieces[1:] {
		p.bound(&f, piece)
	}
	if len(f.terms) == 0 {
		f.fixed = f.bounded(f.fixed)
	}
	return f, p.err
}

func (p *parser) bound(f *formula, piece string) {
	parts := bound.FindStringSubmatch(piece)
	if parts == nil {
		p.fail(`a comma must be followed by "at least" or "at most"`)
		return
	}
	var limit formula
	p.sum(&limit, parts[2])
	switch {
	case len(limit.terms) > 0 || limit.fixed.HasDice():
		p.fail(`"at %s" takes numbers, or a sheet's own`, parts[1])
	case parts[1] == "least":
		f.least = within(limit.fixed.Points, dice.MaxBonus)
	default:
		f.most = within(limit.fixed.Points, dice.MaxBonus)
	}
}

func (p *parser) sum(f *formula, text string) {
	p.tokens = token.FindAllString(text, -1)
	for first := true; p.err == nil && (first || len(p.tokens) > 0); first = false {
		sign := 1
		if p.take("-", "−", "–") {
			sign = -1
		} else if !first && p.tokens[0] == "d" {
			p.fail("dice are written as rolled and kept, such as 2k1")
		} else if !p.take("+") && !first {
			p.fail("%q needs a + or a - before it, as in 1k1 + rank", p.tokens[0])
		}
		left := p.product()
		if p.take("k") {
			f.add(left, dice.Bonus{Rolled: sign})
			f.add(p.product(), dice.Bonus{Kept: sign})
		} else {
			f.add(left, dice.Bonus{Points: sign})
		}
	}
}

// A product is a known number, perhaps times one of the moment.
type product struct {
	term
	known int
}

func (f *formula) add(p product, unit dice.Bonus) {
	p.times = scaled(unit, p.known)
	if p.read == nil {
		f.fixed = f.fixed.Plus(p.times)
	} else {
		f.terms = append(f.terms, p.term)
	}
}

func (p *parser) product() product {
	left := p.factor()
	for p.err == nil {
		switch {
		case p.take("x", "×", "*"):
			right := p.factor()
			if left.read != nil && right.read != nil {
				p.fail("two numbers of the moment cannot be multiplied")
			} else if right.read != nil {
				left.term = right.term
			}
			left.known = within(left.known*right.known, dice.MaxBonus)
		case p.take("/"):
			p.divide(&left)
		default:
			return left
		}
	}
	return left
}

func (p *parser) divide(left *product) {
	per, err := strconv.Atoi(p.next())
	if err != nil || per < 1 || per > dice.MaxBonus || left.per > 1 {
		p.fail("it can be divided once, by a number from 1 to %d", dice.MaxBonus)
		return
	}
	add := 0
	if p.take("up") {
		add = per - 1
	}
	if left.read == nil {
		left.known = (left.known + add) / per
	} else {
		left.add = add
		left.per = per
	}
}

func (p *parser) factor() product {
	word := p.next()
	n, err := strconv.Atoi(word)
	switch {
	case word == "(":
		inner := p.product()
		if !p.take(")") {
			p.fail("brackets hold one product, as in 0k(strength/2)")
		}
		return inner
	case word == "level":
		return product{known: p.level}
	case word == "":
		p.fail("it ends too soon; write such as 3, +1k0 or 2 x earth")
	case err == nil && n <= dice.MaxBonus:
		return product{known: n}
	case word[0] >= '0' && word[0] <= '9':
		p.fail("%.20s is past the limit of %d", word, dice.MaxBonus)
	}
	return p.named(word)
}

// named reads a word that stands for a number.
func (p *parser) named(word string) product {
	name, theirs := strings.CutPrefix(word, "foe.")
	read, onSheet := ofTheMoment[name], sheetNumber(name, p.sheet.Edition)
	p.spends = p.spends || name == "spent"
	switch {
	case read == nil && onSheet == nil:
		known := slices.Concat(slices.Collect(maps.Keys(ofTheMoment)), slices.Collect(maps.Keys(onTheSheet)),
			[]string{"air", "earth", "fire", "water", "void", "level"})
		slices.Sort(known)
		p.fail("%v", enum.Unknown(p.sheet.Edition.String()+" number", name, known))
	case read == nil && !theirs:
		return product{known: onSheet(p.sheet)}
	case read == nil:
		read = func(a *Actor) int { return onSheet(a.Sheet) }
	}
	if theirs {
		read = ofTheFoe(read)
	}
	return product{term{read: read, per: 1}, 1}
}

// ofTheFoe returns what reads a number of the foe's, or 0 if there is none.
func ofTheFoe(read func(*Actor) int) func(*Actor) int {
	return func(a *Actor) int {
		if a.Foe == nil {
			return 0
		}
		return read(a.Foe)
	}
}

func (p *parser) next() (word string) {
	if len(p.tokens) > 0 {
		word = p.tokens[0]
		p.tokens = p.tokens[1:]
	}
	return word
}

func (p *parser) take(words ...string) bool {
	found := len(p.tokens) > 0 && slices.Contains(words, p.tokens[0])
	if found {
		p.next()
	}
	return found
}

func (p *parser) fail(format string, args ...any) { p.err = cmp.Or(p.err, fmt.Errorf(format, args...)) }

var comparison = regexp.MustCompile(`^([^<>=,]+)([<>]=?)([^<>=,]+)$`)

// comparison returns a formula that is above 0 where the comparison holds.
func (p *parser) comparison(text string) (formula, error) {
	parts := comparison.FindStringSubmatch(text)
	if parts == nil {
		return formula{}, errors.New(`needs two amounts with <, <=, >= or > between them, as in "shortfall <= 2"`)
	}
	if parts[2][0] == '<' {
		parts[1], parts[3] = parts[3], parts[1]
	}
	f, err := p.formula(Amount(parts[1]))
	less, lessErr := p.formula(Amount(parts[3]))
	f.fixed.Points += len(parts[2]) - 1 - less.fixed.Points
	for _, t := range less.terms {
		t.times = scaled(t.times, -1)
		f.terms = append(f.terms, t)
	}
	return f, cmp.Or(err, lessErr)
}

// A Limit is how often an effect can be used: an [Amount], or once or twice, and then "a
// round", "a fight", "a turn" or "a battle".
type Limit string

var limitText = regexp.MustCompile(`(?i)^\s*(.+?)(?:\s+times)?\s+(?:a|per|each)\s+(?:battle\s+)?(\w+)\s*$`)

func (p *parser) limit(limit Limit) (times int, span Span, err error) {
	parts := limitText.FindStringSubmatch(string(limit))
	if parts == nil || span.UnmarshalText([]byte(parts[2])) != nil || span < Rounds {
		return 0, 0, fmt.Errorf(`%.40q is not such as "2 a battle", or "once a round", fight or turn`, limit)
	}
	count := strings.NewReplacer("once", "1", "twice", "2").Replace(strings.ToLower(parts[1]))
	times, err = p.known(Amount(count))
	return times, span, err
}

// Lasts is how long an effect holds: "next", "N rounds", "fight", "N turns" or "battle",
// where N is an [Amount]. Also "this action", and "until next action". By default it is for
// the roll or attack of the moment.
type Lasts string

var lastsText = regexp.MustCompile(`(?i)^(.*?)\s*(\w+)$`)

func (p *parser) lasts(lasts Lasts) (count formula, span Span, err error) {
	text := strings.NewReplacer("this action", "1 round", "until next action", "2 rounds", "the ", "", "a ", "").
		Replace(strings.ToLower(strings.TrimSpace(string(lasts))))
	parts := lastsText.FindStringSubmatch(text)
	if parts == nil || span.UnmarshalText([]byte(parts[2])) != nil {
		return count, 0, fmt.Errorf(`%.40q is not such as "next", "2 rounds", "fight", "1 turn" or "battle"`, lasts)
	}
	if parts[1] != "" && span != Rounds && span != Turns {
		return count, 0, fmt.Errorf("only rounds and turns can be counted, so write just %q", span)
	}
	count, err = p.formula(Amount(cmp.Or(parts[1], "1")))
	return count, span, err
}

// known reads an amount that must be known beforehand.
func (p *parser) known(amount Amount) (int, error) {
	f, err := p.formula(amount)
	if err == nil && (len(f.terms) > 0 || f.fixed.HasDice()) {
		err = errors.New("needs a number, or one from the sheet")
	}
	return f.fixed.Points, err
}
