// Package narrate puts a battle into words, so that every frontend tells it alike.
//
// [Event] tells what happened, with its dice and modifiers, and [Why] adds the rule
// behind it. [Question], [Option] and [Answer] make a prompt. [Status] and [Sheets]
// say how things stand, and [Markdown] writes a whole battle up for a wiki. [Ability]
// spells out an ability, a [Library] finds one, and [StatBlock] gives a foe's numbers.
//
// Everything returned is one line of plain text, unless it says otherwise: whatever
// a name or note holds, no control character gets through.
package narrate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// Plain makes any text safe for a terminal: control characters, line breaks and
// marks that reverse the direction of text become spaces.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// Title spells one of the game's words as a sheet does: "heavily-engaged" is
// "Heavily Engaged".
func Title(word any) string {
	words := strings.Fields(strings.ReplaceAll(fmt.Sprint(word), "-", " "))
	for i, w := range words {
		if i == 0 || w != "a" && w != "the" && w != "of" {
			words[i] = capital(w)
		}
	}
	return strings.Join(words, " ")
}

func capital(text string) string {
	for _, r := range text {
		return string(unicode.ToUpper(r)) + strings.TrimPrefix(text, string(r))
	}
	return text
}

// A list gathers phrases, leaving out those that do not apply.
type list []string

func (l *list) add(applies bool, format string, args ...any) {
	if applies {
		*l = append(*l, fmt.Sprintf(format, args...))
	}
}

func (l list) String() string { return strings.Join(l, ", ") }

func (l list) and() string { return l.ending(" and ") }
func (l list) or() string  { return l.ending(" or ") }

// ending joins the last two with a word.
func (l list) ending(word string) string {
	if len(l) < 2 {
		return l.String()
	}
	return l[:len(l)-1].String() + word + l[len(l)-1]
}

func each[T any](things []T, words func(T) string) (l list) {
	for _, thing := range things {
		l = append(l, words(thing))
	}
	return l
}

func count(n int, one, many string) string {
	if n == 1 || n == -1 {
		return fmt.Sprint(n, " ", one)
	}
	return fmt.Sprint(n, " ", many)
}

func either(first bool, this, that string) string {
	if first {
		return this
	}
	return that
}

// when returns text only if it applies.
func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

// outOf follows a number with its limit, if it has one.
func outOf(n, limit int) string { return fmt.Sprint(n, when(limit > 0, fmt.Sprint(" of ", limit))) }

// wrap puts text between two others, unless it is empty.
func wrap(before, text, after string) string { return when(text != "", before+text+after) }

func harm(n int, edition hero.Edition) string {
	return either(edition == hero.Fourth, count(n, "Wound", "Wounds"), fmt.Sprint(n, " Fatigue"))
}

func modifiers(parts []question.Modifier) string {
	var l list
	for _, p := range parts {
		l.add(true, "%+d %s", p.Amount, p.Label)
	}
	return l.String()
}

// addedDice lists the parts of a roll's bonus that are in its pool, and addedPoints
// those that come after it.
func addedDice(parts []question.Modifier) string {
	var l list
	for _, p := range parts {
		l.add(p.Bonus().HasDice(), "%v %s", p.Bonus().Dice(), p.Label)
	}
	return l.String()
}

func addedPoints(parts []question.Modifier) string {
	return modifiers(slices.DeleteFunc(slices.Clone(parts), func(p question.Modifier) bool { return p.Amount == 0 }))
}

// sum shows the parts of a number, if it has more than one.
func sum(parts []question.Modifier) string {
	return when(len(parts) > 1, " ("+strings.TrimPrefix(modifiers(parts), "+")+")")
}

// Dice shows a roll's dice: those kept, and then after a bar those dropped. A star
// marks a 1 that was rolled again.
func Dice(rolled []dice.Die) string {
	var kept, dropped []string
	for _, die := range rolled {
		if text := fmt.Sprint(die.Value, when(die.Rerolled, "*")); die.Kept {
			kept = append(kept, text)
		} else {
			dropped = append(dropped, text)
		}
	}
	return "[" + strings.Join(kept, " ") + wrap(" | ", strings.Join(dropped, " "), "") + "]"
}

func pool(p dice.Pool) string {
	modes := [...]string{dice.Emphasis: " with emphasis", dice.Unskilled: " unexploding"}
	return p.Reduced().String() + modes[min(p.Mode, dice.Unskilled)]
}

// tally counts repeated names, as in "goblin ×4".
func tally(names []string) string {
	counts := map[string]int{}
	var l list
	for _, name := range names {
		counts[name]++
	}
	for _, name := range names {
		l.add(counts[name] == 1, "%s", name)
		l.add(counts[name] > 1, "%s ×%d", name, counts[name])
		counts[name] = 0
	}
	return l.and()
}
