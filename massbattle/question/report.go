package question

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/phrase"
)

func (q *Question) legalReport() string {
	outcome, start, extras := "won, lost or draw", "won", "void N"
	if q.Fight.Kind == fight.Round {
		outcome = "the foes beaten"
		start = "beaten 3"
	}
	name, harm := "Name", "Wounds"
	if len(q.Fight.Heroes) > 0 {
		s := q.Fight.Heroes[0].Sheet
		name = s.Name
		if s.Edition == hero.Fifth {
			harm = "Fatigue"
			extras = "strife N, crit N, void N, unmasked, out, terrain"
		}
	}
	for _, f := range slices.Concat(q.Fight.Heroes, q.Fight.Foes) {
		if names := q.Fight.InHand(&f).Counted(); len(names) > 0 {
			example := f.Sheet.Name + " uses " + names[0]
			extras += `, and "uses" for each spell or limited ability ("` + example + `")`
			break
		}
	}
	return fmt.Sprintf(`Type %s, then each name and its %s ("%s, %s 4"); also %s`, outcome, harm, start, name, extras)
}

var reportWords = []string{
	"won", "win", "wins", "lost", "lose", "loses", "draw", "beaten", "terrain",
	"strife", "void", "crit", "critical", "unmasked", "out", "wounds", "fatigue", "foe",
	"uses", "used", "casts", "cast",
}

// countedWords may have their number before them or after.
var countedWords = []string{"beaten", "strife", "void", "wounds", "fatigue"}

// parseReport reads "won, Ayame 12 void 1, Nobu 5 uses luck". A number or a word such as
// strife belongs to the fighter last named, or to a hero who fought alone.
func (q *Question) parseReport(words phrase.Words) (Answer, error) {
	var temperament fight.Temperament
	if len(words) == 1 && temperament.UnmarshalText([]byte(words[0])) == nil {
		return Fighting(temperament), nil
	}
	f := q.Fight
	tolls := make([]fight.Toll, len(f.Heroes)+len(f.Foes))
	r := reportReader{words: words, report: fight.Report{Heroes: tolls[:len(f.Heroes)], Foes: tolls[len(f.Heroes):]}}
	r.usable = map[*fight.Toll][]string{}
	for i, fighter := range slices.Concat(f.Heroes, f.Foes) {
		r.usable[&tolls[i]] = q.Fight.InHand(&fighter).Usable()
		if !slices.Contains(r.names, fighter.Sheet.Name) {
			r.names = append(r.names, fighter.Sheet.Name)
			r.tolls = append(r.tolls, &tolls[i])
		}
	}
	if len(f.Heroes) == 1 {
		r.toll = &tolls[0]
	}
	for len(r.words) > 0 {
		if err := r.next(); err != nil {
			return Answer{}, err
		}
	}
	switch {
	case f.Kind != fight.Round && !r.decided:
		return Answer{}, errors.New("say who won")
	case f.Kind == fight.Round && r.report.Winner == fight.Heroes:
		r.beaten = len(f.Foes)
	case r.beaten > len(f.Foes):
		return Answer{}, fmt.Errorf("there are only %d foes", len(f.Foes))
	}
	// The rank and file go down before a large foe does, and a villain last of all.
	size := func(i int) int {
		switch foe := &f.Foes[i]; {
		case foe.Villain:
			return math.MaxInt32
		case !foe.Sheet.Minion:
			return 1 + foe.Sheet.Creature.Wounds
		}
		return 0
	}
	order := make([]int, len(f.Foes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return size(a) - size(b) })
	for _, i := range order {
		if toll := &r.report.Foes[i]; r.beaten > 0 && !toll.Out {
			toll.Out = true
			r.beaten--
		}
	}
	return Report(r.report), nil
}

type reportReader struct {
	words   phrase.Words
	names   []string
	tolls   []*fight.Toll // by name
	usable  map[*fight.Toll][]string
	toll    *fight.Toll
	report  fight.Report
	beaten  int
	decided bool
	// afterFoe reports that the last word named a foe.
	afterFoe bool
}

func (r *reportReader) next() (err error) {
	word, afterFoe := enum.Fold(r.words[0]), r.afterFoe
	r.afterFoe = false
	if !r.words.StartsWithNumber() && (!slices.Contains(reportWords, word) || r.words.StartsWith(r.names)) {
		return r.fighter()
	}
	if r.words.StartsWithNumber() {
		// "3 beaten" and "2 strife" read as well as "beaten 3" and "strife 2".
		if numberFirst(r.words) {
			if enum.Same(r.words[1], "void") && r.toll != nil && r.toll.Harm == 0 { // a roll's "31 void" is one point
				n := r.words[0]
				return fmt.Errorf(`%q could be harm or Void points; type "%s void 1" or "void %[2]s"`, n+" void", n)
			}
			r.words[0], r.words[1] = r.words[1], r.words[0]
			return nil
		}
		word = "wounds"
	} else {
		r.words = r.words[1:]
	}
	switch word {
	case "won", "win", "wins", "lost", "lose", "loses", "draw":
		winner := fight.Foes
		if word == "draw" {
			winner = fight.Nobody
		} else if word[0] == 'w' != afterFoe { // "samurai won" is a loss
			winner = fight.Heroes
		}
		if r.decided && r.report.Winner != winner {
			return errors.New("that gives two different winners")
		}
		r.report.Winner = winner
		r.decided = true
	case "terrain":
		r.report.Terrain = true
	case "beaten":
		r.beaten, err = r.count(word)
	case "foe":
		if len(r.report.Foes) > 0 {
			r.toll = &r.report.Foes[0]
			r.afterFoe = true
		}
	default:
		return r.charge(word)
	}
	return err
}

// fighter reads a name, and makes that fighter the one last named.
func (r *reportReader) fighter() error {
	before := r.words
	i, err := r.words.Name("fighter", r.names)
	if err != nil {
		return err
	}
	// Beside both Bushi and Bushi 2, "Bushi 2" with no number after it has two meanings.
	typed := before[:len(before)-len(r.words)]
	stem, last := typed[:len(typed)-1], typed[len(typed)-1:]
	if last.StartsWithNumber() && !r.words.StartsWithNumber() && enum.Index(r.names, stem.String()) >= 0 {
		return fmt.Errorf(`%q could be a name, or harm to %s; type "%[1]s 0" or "%[2]s +%s"`, typed, stem, last)
	}
	r.toll = r.tolls[i]
	r.afterFoe = i >= len(r.report.Heroes)
	return nil
}

// numberFirst tells "2 strife" and "2 strife 1 void" from "2 strife 1", where the
// first number is harm.
func numberFirst(words phrase.Words) bool {
	counted := len(words) > 1 && slices.Contains(countedWords, enum.Fold(words[1]))
	return counted && (!words[2:].StartsWithNumber() || numberFirst(words[2:]))
}

// charge adds to the toll of the fighter last named.
func (r *reportReader) charge(word string) error {
	if r.toll == nil {
		return fmt.Errorf("say whose that is: %s", strings.Join(r.names, ", "))
	}
	switch word {
	case "unmasked":
		r.toll.Unmasked = true
		return nil
	case "out":
		r.toll.Out = true
		return nil
	case "uses", "used", "casts", "cast":
		return r.use()
	}
	n, err := r.count(word)
	switch word {
	case "strife":
		r.toll.Strife += n
	case "void":
		r.toll.Void += n
	case "crit", "critical":
		r.toll.Criticals = append(r.toll.Criticals, fight.Critical{Severity: n})
	default:
		r.toll.Harm += n
	}
	return err
}

// use reads the name of a spell or a limited ability.
func (r *reportReader) use() error {
	usable := r.usable[r.toll]
	if len(usable) == 0 {
		return errors.New("that fighter has no spell or limited ability to keep count of")
	}
	i, err := r.words.Name("spell or limited ability", usable)
	if err != nil {
		// A refusal would drop the list, as one that the legal answers repeat.
		return errors.New(strings.Replace(err.Error(), "; use one of: ", "; they have ", 1))
	}
	if r.words.StartsWithNumber() && !numberFirst(r.words) {
		return fmt.Errorf(`a number after %s could be harm or uses; put harm first, and x2 for two uses`, usable[i])
	}
	times := 1
	if len(r.words) > 0 && timesOver.MatchString(r.words[0]) {
		times, _ = strconv.Atoi(strings.TrimLeft(r.words[0], "xX×"))
		r.words = r.words[1:]
	}
	r.toll.Used = append(r.toll.Used, slices.Repeat(usable[i:i+1], times)...)
	if len(r.words) > 1 && enum.Same(r.words[0], "and") {
		r.words[0] = "uses"
	}
	return nil
}

var timesOver = regexp.MustCompile(`^[xX×]\d\d?$`)

func (r *reportReader) count(word string) (int, error) {
	n, ok := r.words.Number()
	if !ok || n < 0 {
		return 0, fmt.Errorf("%s needs a number, 0 or more", word)
	}
	return n, nil
}
