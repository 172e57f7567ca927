package gm

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/phrase"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// A Context is what a typed line may refer to.
type Context struct {
	People, Squads, Armies []string
	// Foes has the keys and the names of the nameless foes.
	Foes           []string
	Turn, LastTurn int
}

// ErrNotAdjustment is returned for a line that does not start with the whole word
// for a [Kind].
var ErrNotAdjustment = errors.New("not an adjustment")

// Parse reads an adjustment such as "harm Ayame 5"; [Kind.Help] gives each form. A
// name may be cut short, to the start of any part of it.
func Parse(line string, c Context) (Adjustment, error) {
	first, rest := strings.TrimSpace(line), ""
	if i := strings.IndexFunc(first, unicode.IsSpace); i >= 0 {
		rest = strings.TrimSpace(first[i:])
		first = first[:i]
	}
	var a Adjustment
	if a.Kind.UnmarshalText([]byte(first)) != nil || a.Kind == 0 {
		return Adjustment{}, fmt.Errorf("%.40q is %w", first, ErrNotAdjustment)
	}
	if err := a.parse(rest, &c); err != nil {
		usage, _ := a.Kind.Help()
		return Adjustment{}, fmt.Errorf("%w. Type: %s", err, usage)
	}
	return a, nil
}

func (a *Adjustment) parse(rest string, c *Context) (err error) {
	words := phrase.Split(rest)
	switch a.Kind {
	case Note, Lift, Name:
		a.Text = rest
		return nil
	case Join:
		return a.parseJoin(strings.Split(rest, ","), c)
	case Threat:
		return a.parseThreat(strings.Split(rest, ","), c)
	case Terrain:
		a.Terrain = new(terrain.Terrain)
		return a.Terrain.UnmarshalText([]byte(rest))
	case Objective:
		own, _ := words.Number()
		enemy, _ := words.Number()
		if len(words) > 1 && words[len(words)-1:].StartsWithNumber() && own == 0 {
			return errors.New("the numbers go first")
		}
		a.Objective = &scenario.Objective{Name: strings.Join(words, " "), Advantage: own, EnemyAdvantage: enemy}
		return nil
	case Turns:
		a.Amount, err = amount(&words)
		if strings.HasPrefix(rest, "+") || strings.HasPrefix(rest, "-") {
			if c.LastTurn == 0 {
				return errors.New("this battle has no last turn to add to")
			}
			a.Amount += c.LastTurn
		}
	case End:
		if enum.Same(rest, "draw") {
			a.Text = "draw"
			words = nil
		} else if rest != "" {
			err = name(&words, "army", c.Armies, &a.Who)
		}
	default:
		err = a.parseSubject(&words, c)
	}
	if err == nil && len(words) > 0 {
		return fmt.Errorf("%.40q is left over", strings.Join(words, " "))
	}
	return err
}

// parseWho reads the name of whoever this kind of adjustment can apply to.
func (a *Adjustment) parseWho(words *phrase.Words, c *Context) error {
	switch a.Kind {
	case Modifier:
		return name(words, "person, squad or army", slices.Concat(c.People, c.Squads, c.Armies), &a.Who)
	case Glory:
		// "Tomoe" and "Tom" mean the hero, not Tomoe's Five.
		if trial := *words; name(&trial, "person", c.People, new(string)) != nil || !trial.StartsWithNumber() {
			return name(words, "person or squad", slices.Concat(c.People, c.Squads), &a.Who)
		}
	case Advantage:
		return name(words, "army or squad", slices.Concat(c.Armies, c.Squads), &a.Who)
	case Morale, Casualties, Panic, Concede:
		return name(words, "army", c.Armies, &a.Who)
	case Villain:
		return name(words, "person or foe", slices.Concat(c.People, c.Foes), &a.Who)
	case Reform:
		return name(words, "squad", c.Squads, &a.Who)
	}
	return name(words, "person", c.People, &a.Who)
}

// parseSubject reads the adjustments that start with a name.
func (a *Adjustment) parseSubject(words *phrase.Words, c *Context) error {
	if err := a.parseWho(words, c); err != nil {
		return err
	}
	var err error
	switch {
	case a.Kind.TakesDice():
		err = a.parseBonus(words)
		if a.Kind == Modifier {
			a.Text = strings.Join(*words, " ")
			*words = nil
		}
	case a.Kind <= Panic:
		a.Amount, err = amount(words)
	case a.Kind == Assign:
		if len(*words) > 1 && enum.Same((*words)[0], "to") {
			*words = (*words)[1:]
		}
		err = name(words, "squad", c.Squads, &a.To)
	case a.Kind == Reform:
		a.Squad = new(squad.Kind)
		err = a.Squad.UnmarshalText([]byte(strings.Join(*words, " ")))
		*words = nil
	}
	return err
}

func name(words *phrase.Words, kind string, names []string, into *string) error {
	i, err := words.Name(kind, names)
	if err == nil {
		*into = names[i]
	}
	return err
}

func amount(words *phrase.Words) (int, error) {
	n, ok := words.Number()
	if !ok {
		return 0, errors.New("it needs a number of whole points")
	}
	return n, nil
}

// parseBonus reads points, dice or both.
func (a *Adjustment) parseBonus(words *phrase.Words) error {
	bonus, ok := nextBonus(*words)
	if !ok {
		return errors.New("it needs a number of whole points, or dice such as 2k1")
	}
	*words = (*words)[1:]
	if more, ok := nextBonus(*words); ok && (bonus.HasDice() || more.HasDice()) { // it would pass for a label
		return fmt.Errorf("write dice and points as one word, such as %v", bonus.Plus(more))
	}
	a.Dice = bonus.Dice()
	a.Amount = bonus.Points
	return nil
}

func nextBonus(words phrase.Words) (b dice.Bonus, ok bool) {
	if n, ok := words.Number(); ok {
		return dice.Bonus{Points: n}, true
	}
	ok = len(words) > 0 && b.UnmarshalText([]byte(words[0])) == nil
	return b, ok
}

// pair splits "heavy weapons 3" into its key and its last word.
func pair(part string) (key, value string) {
	words := strings.Fields(part)
	if len(words) < 2 {
		return strings.TrimSpace(part), ""
	}
	return strings.Join(words[:len(words)-1], " "), words[len(words)-1]
}

func (a *Adjustment) parseThreat(parts []string, c *Context) error {
	t := &terrain.Threat{Name: strings.TrimSpace(parts[0])}
	a.Threat = t
	numbers := map[string]*int{
		"fatigue": &t.Fatigue, "wounds": &t.Fatigue, "strife": &t.Strife,
		"tn": &t.TN, "from": &t.From, "until": &t.Until,
	}
	for _, part := range parts[1:] {
		key, value := pair(part)
		n, err := strconv.Atoi(value)
		key = enum.Fold(key)
		switch {
		case key == "next":
			t.From = c.Turn + 1
			t.Until = c.Turn + 1
		case key == "spiritual":
			t.Spiritual = true
		case numbers[key] != nil && err == nil:
			*numbers[key] = n
		default:
			return fmt.Errorf("%.40q is not fatigue N, strife N, tn N, from N, until N, next or spiritual",
				strings.TrimSpace(part))
		}
	}
	return t.Validate()
}
