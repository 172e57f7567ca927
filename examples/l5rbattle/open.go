package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// settings are the flags that several commands share.
type settings struct {
	command     *cobra.Command
	seed        uint64
	runs        int
	save        string
	temperament autopilot.Temperament
}

func (s *settings) seedFlag(c *cobra.Command) {
	s.command = c
	s.seed = rand.Uint64N(1e9)
	c.Flags().Uint64Var(&s.seed, "seed", s.seed, "the same seed gives the same dice")
	c.Flags().Lookup("seed").DefValue = "random"
}

func (s *settings) battleFlags(c *cobra.Command) *cobra.Command {
	s.seedFlag(c)
	c.Flags().Var(word{&s.temperament}, "temperament", "the autopilot's heroes are cautious, steady or bold")
	return c
}

// read returns a file's text, or that of the bundled scenario of that name. It stops
// just past the limit for a scenario, unless the file is a save.
func read(name string) ([]byte, error) {
	var rules scenario.Rules
	unknown := rules.UnmarshalText([]byte(name))
	if info, err := os.Stat(name); unknown == nil && (err != nil || info.IsDir()) {
		return battlefile.Bundled(rules), nil
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return nil, fmt.Errorf("there is no file %q, and no bundled scenario: %w", name, unknown)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, battlefile.MaxScenario+1))
	if err != nil || !battlefile.IsSave(text) {
		return text, err
	}
	rest, err := io.ReadAll(file)
	return append(text, rest...), err
}

// located writes a problem as compilers do, so that editors can jump to it.
func located(name string, p scenario.Problem) string {
	if p.Line == 0 {
		return name + ": " + p.String()
	}
	return name + ":" + p.String()
}

func inFile(name string, err error) error {
	problems, ok := errors.AsType[scenario.Problems](err)
	if !ok && err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	var all []error
	for _, p := range problems {
		all = append(all, errors.New(located(name, p)))
	}
	return errors.Join(all...)
}

func readScenario(name string) (scenario.Scenario, scenario.Review, error) {
	text, err := read(name)
	if err != nil {
		return scenario.Scenario{}, scenario.Review{}, err
	}
	if battlefile.IsSave(text) {
		err := fmt.Errorf("%s is a save, and this needs a scenario; try report, forecast or play", name)
		return scenario.Scenario{}, scenario.Review{}, err
	}
	s, review, err := battlefile.Review(text)
	return s, review, inFile(name, err)
}

// load starts a scenario or opens a save, without holding it.
func load(name string, seed uint64) (b *massbattle.Battle, isSave bool, err error) {
	text, err := read(name)
	if err != nil {
		return nil, false, err
	}
	b, err = decode(name, text, seed)
	return b, battlefile.IsSave(text), err
}

func decode(name string, text []byte, seed uint64) (b *massbattle.Battle, err error) {
	if battlefile.IsSave(text) {
		b, err = battlefile.Decode(text)
		if err == nil {
			tellMisfits(name, b)
		}
		return b, inFile(name, err)
	}
	s, review, err := battlefile.Review(text)
	if err == nil {
		tellWarnings(name, review)
		b, err = massbattle.New(s, seed)
	}
	return b, inFile(name, err)
}

// tellWarnings prints a scenario's warnings on standard error, in check's words.
func tellWarnings(name string, review scenario.Review) {
	for _, warning := range review.Warnings {
		complain(errors.New("Warning: " + located(name, warning)))
	}
}

func tellMisfits(name string, b *massbattle.Battle) {
	for _, misfit := range b.Misfits() {
		complain(fmt.Errorf("%s: an entry for %v was set aside: %s", name, misfit.Entry.Key.Step, misfit.Reason))
	}
}

// open returns a battle and the file that it is saved in, if any. With always, a save
// goes on in its own file, and a scenario gets a new one.
func (s *settings) open(name string, always bool) (b *massbattle.Battle, file *battlefile.File, err error) {
	text, err := read(name)
	if err != nil {
		return nil, nil, err
	}
	isSave := battlefile.IsSave(text)
	if always && isSave && s.save == "" {
		s.save = name
	}
	if !isSave || !sameFile(name, s.save) {
		b, err = decode(name, text, s.seed)
	} else {
		file, b, err = battlefile.Open(name)
		if err == nil {
			tellMisfits(name, b)
		}
	}
	switch {
	case err != nil:
	case isSave && s.command.Flags().Changed("seed") && s.seed != b.Seed():
		if file != nil {
			_ = file.Close()
		}
		return nil, nil, usage("%s is a save, and keeps its own seed of %d", name, b.Seed())
	case file != nil:
	case s.save != "":
		file, err = create(s.save, b)
	case always:
		file, s.save, err = createNamed(b)
	}
	return b, file, err
}

func create(path string, b *massbattle.Battle) (*battlefile.File, error) {
	file, err := battlefile.Create(path, b)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s already exists, and is left as it is; "+
			"save under another name, or if it is a save to go on with: play %[1]s", path)
	}
	return file, err
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// saveName makes a file name from the letters and digits of a battle's name.
func saveName(title string, n int) string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := strings.FieldsFunc(fmt.Sprintf("battle %.40s", strings.ToLower(title)), separates)
	if n > 1 {
		words = append(words, fmt.Sprint(n))
	}
	return strings.Join(words, "-") + ".json"
}
