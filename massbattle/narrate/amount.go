package narrate

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A reading puts abilities into an edition's words. With a sheet, or the level that an ability
// has on it, it gives their numbers in place of their names.
type reading struct {
	edition hero.Edition
	sheet   *hero.Sheet
	level   int
}

func (r reading) say(words string) string { return inEdition(words, r.edition) }

var (
	amountToken = regexp.MustCompile(`\d+|[a-z][a-z._]*(?:-[a-z]+)*|\S`)
	amountBound = regexp.MustCompile(`^\s*at (least|most)\s`)
	// These two are the arithmetic that is left once a sheet's numbers are in.
	knownProduct = regexp.MustCompile(`(^|[^/\d])(\d+) × (\d+)`)
	knownSum     = regexp.MustCompile(`^(\d+) \+ (\d+)($| [+-])`)
	bareNumber   = regexp.MustCompile(`^\d+(k\d+)?$`)
	someDice     = regexp.MustCompile(`[\d)]k[\d(]`)

	spacing   = strings.NewReplacer("( ", "(", " )", ")", " / ", "/", " k ", "k")
	minuses   = strings.NewReplacer("−", "-", "–", "-")
	opposites = map[string]string{"+": "-", "-": "+", "least": "most", "most": "least"}
)

// amount spells one, such as "Honor rank - 3 (at least 1)".
func (r reading) amount(a ability.Amount) string { return r.spell(a, false) }

// size is [reading.amount] for one that may be a loss, which it turns round.
func (r reading) size(a ability.Amount) (text string, loss bool) {
	loss = strings.HasPrefix(r.amount(a), "-")
	return r.spell(a, loss), loss
}

func (r reading) spell(a ability.Amount, negated bool) string {
	pieces := strings.Split(minuses.Replace(strings.ToLower(string(a))), ",")
	var bounds list
	for _, piece := range pieces[1:] {
		if end := amountBound.FindStringSubmatch(piece); end != nil {
			limit := r.sum(piece[len(end[0]):], negated)
			bounds.add(true, "at %s %s", either(negated, opposites[end[1]], end[1]), limit)
		}
	}
	return r.sum(pieces[0], negated) + wrap(" (", bounds.String(), ")")
}

func (r reading) sum(text string, negated bool) string {
	tokens := amountToken.FindAllString(text, -1)
	if len(tokens) == 0 {
		return ""
	} else if tokens[0] != "+" && tokens[0] != "-" {
		tokens = append([]string{"+"}, tokens...)
	}
	words := make([]string, len(tokens))
	for i, token := range tokens {
		words[i] = r.number(token)
		besideK := i > 0 && tokens[i-1] == "k" || i+1 < len(tokens) && tokens[i+1] == "k"
		if token == "+" || token == "-" {
			words[i] = either(negated, opposites[token], token)
		} else if besideK && token != "(" && token != ")" {
			words[i] = bracketed(words[i])
		}
	}
	return when(words[0] == "-", "-") + workOut(spacing.Replace(strings.Join(words[1:], " ")), words[0] == "+")
}

func workOut(text string, positive bool) string {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	text = knownProduct.ReplaceAllStringFunc(text, func(product string) string {
		parts := knownProduct.FindStringSubmatch(product)
		return parts[1] + strconv.Itoa(number(parts[2])*number(parts[3]))
	})
	if parts := knownSum.FindStringSubmatch(text); parts != nil && positive {
		text = strconv.Itoa(number(parts[1])+number(parts[2])) + parts[3] + text[len(parts[0]):]
	}
	return text
}

// number spells one word of an amount.
func (r reading) number(word string) string {
	if whose, name, theirs := strings.Cut(word, "."); theirs {
		return "the " + whose + "'s " + strings.TrimPrefix(reading{edition: r.edition}.number(name), "the ")
	}
	var ring hero.Ring
	switch {
	case word == "level" && r.level > 0:
		return fmt.Sprint(r.level)
	case r.sheet != nil && word == "rank":
		return fmt.Sprint(r.sheet.Rank)
	case r.sheet != nil && word[0] >= 'a' && ring.UnmarshalText([]byte(word)) == nil:
		return fmt.Sprint(r.sheet.Rings[ring])
	}
	return cmp.Or(r.say(numberWords[enum.Fold(word)]), Title(strings.ReplaceAll(word, "_", "-")), word)
}

// bracketed sets off an amount that stands where a number would.
func bracketed(amount string) string {
	return either(amount == "" || bareNumber.MatchString(amount), amount, "("+amount+")")
}

// quantity joins an amount and its noun, as in "3k3 Wounds" or "Wounds equal to Fire".
func quantity(amount, noun string) string {
	switch {
	case noun == "severity":
		return either(bareNumber.MatchString(amount), "a severity "+amount+" critical", "a critical equal to "+amount)
	case amount == "1":
		return "1 " + strings.TrimSuffix(strings.Replace(noun, "ies", "y", 1), "s")
	case bareNumber.MatchString(amount) || someDice.MatchString(amount):
		return amount + " " + noun
	}
	return noun + " equal to " + amount
}

// stat says what an amount, already spelled, does to a number.
func (r reading) stat(stat ability.Stat, amount string) string {
	amount = strings.TrimPrefix(amount, "+")
	signed := when(!strings.HasPrefix(amount, "-"), "+") + amount
	signed = strings.Replace(signed, "+the ", "+ the ", 1)
	words := r.say(cmp.Or(statWords[stat], stat.String()+" ±"))
	return idioms.Replace(strings.NewReplacer("±", signed, "#", bracketed(amount)).Replace(words))
}
