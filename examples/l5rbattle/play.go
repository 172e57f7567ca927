package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A game is one sitting at the table.
type game struct {
	*screen
	settings
	ctx    context.Context
	keys   *keyboard
	battle *massbattle.Battle
	file   *battlefile.File
	pace   autopilot.Pace
	// told is how many events have been printed, and latest where the last batch began.
	told, latest int
	hinted       map[question.Shape]bool
}

func (a *app) play() *cobra.Command {
	g := &game{screen: a.screen, hinted: map[question.Shape]bool{}}
	c := &cobra.Command{
		Use: "play BATTLE", Short: "Run a battle at the table, saving after every answer", Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) (err error) {
			g.battle, g.file, err = g.open(args[0], true)
			if err != nil {
				return err
			}
			g.ctx = c.Context()
			g.keys = newKeyboard(g.screen)
			err = g.loop()
			if errors.Is(err, io.EOF) {
				err = nil
			}
			err = errors.Join(err, g.leave())
			return errors.Join(err, g.file.Close())
		},
	}
	c.Flags().StringVar(&g.save, "save", "", "save in a new `file` (default: one named for the battle)")
	c.Flags().Var(word{&g.pace}, "pace", "ask about everything, only the players' part, or only decisions")
	return g.battleFlags(c)
}

func (g *game) loop() error {
	g.linef(narrate.Minor, 0, "Seed %d. Saving to %s. Type help for the commands, or pace to be asked less.",
		g.battle.Seed(), g.save)
	for i, e := range g.battle.Events(0) { // a save picks up from its last heading
		if narrate.Weigh(e) == narrate.Heading && g.battle.Revision() > 1 {
			g.told = i
		}
	}
	g.latest = g.told
	err := g.begin()
	if g.ends(err) {
		return err
	} else if err != nil {
		g.warn(err)
	}
	for asked := 0; ; {
		g.catchUp()
		q, waiting := g.battle.Pending()
		usual, does := question.Answer{}, "finish"
		if waiting {
			v := g.battle.View()
			var err error
			usual, err = g.temperament.Advise(v, q)
			if err != nil {
				return err
			}
			does = narrate.Answer(v, q, usual)
		}
		if asked != g.battle.Revision() {
			asked = g.battle.Revision()
			g.ask(q)
		}
		line, err := g.keys.read(fmt.Sprintf("[Enter: %s] > ", does))
		if err != nil {
			return err
		}
		err = g.obey(line, q, usual)
		switch {
		case g.ends(err):
			return err
		case errors.Is(err, errAskAgain):
			asked = 0
		case err != nil:
			g.warn(err)
		}
	}
}

// begin plays on at the pace, and tells of a read-only save before an answer is typed.
func (g *game) begin() error {
	if err := g.change(func() error { return nil }); err != nil {
		return err
	}
	return withRemedy(g.file.Check())
}

// ends reports whether an error ends the sitting. After a step that was not saved, the
// rest of piped input would answer the wrong questions.
func (g *game) ends(err error) bool {
	_, unsaved := errors.AsType[saveError](err)
	return errors.Is(err, io.EOF) || unsaved && g.keys.editor == nil
}

func (g *game) warn(err error) {
	_ = g.Flush()
	complain(err)
}

func (g *game) catchUp() {
	if events := g.battle.Events(g.told); len(events) > 0 {
		g.latest = g.told
		g.chronicle(events, false)
	}
	g.told = g.battle.EventCount()
}

func (g *game) ask(q *question.Question) {
	if q == nil {
		g.sheets(g.battle.Result())
		g.say("")
		g.line(narrate.Major, 0, "The battle is over. You may still undo, adjust or add a note.")
		return
	}
	v := g.battle.View()
	text := narrate.Question(v, q)
	if q.Secret {
		text += " (secret)"
	}
	g.say("")
	g.line(narrate.Major, 0, text)
	g.lines(2, narrate.Background(v, q))
	if q.Shape == question.Choice {
		g.options(v, q)
	} else if !g.hinted[q.Shape] || q.Shape == question.Fight || q.Again != 0 {
		g.hinted[q.Shape] = true
		g.line(narrate.Minor, 2, q.Legal()+".")
	}
}

// options lists a choice: a row each if they need explaining, or else run together.
func (g *game) options(v massbattle.View, q *question.Question) {
	rows, run, explained := [][]string{nil}, []string{}, false
	for i := range q.Options {
		name, meaning := narrate.Option(v, q, i)
		name = fmt.Sprint(i+1, ") ", name)
		rows = append(rows, []string{name, meaning})
		explained = explained || meaning != ""
		if last := len(run) - 1; last >= 0 && len(run[last])+len(name) < 72 {
			run[last] += "   " + name
		} else {
			run = append(run, name)
		}
	}
	if explained {
		g.grid(2, rows)
	} else {
		g.lines(2, run)
	}
}

// obey takes a line as a command, an answer or an adjustment, in that order.
func (g *game) obey(line string, q *question.Question, usual question.Answer) error {
	first, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	command, known := g.commands()[strings.ToLower(first)]
	isLine := func(word string) bool { return strings.EqualFold(word, line) }
	switch {
	case known && (q == nil || !slices.ContainsFunc(q.Words(), isLine)):
		return command(rest)
	case line == "" && q == nil:
		return io.EOF
	}
	answer, illegal := usual, massbattle.ErrOver
	if line == "" {
		illegal = nil
	} else if q != nil {
		answer, illegal = q.Parse(line)
	}
	if illegal == nil {
		return g.change(func() error { return errorOf(g.battle.Answer(answer)) })
	}
	adjustment, err := gm.Parse(line, g.battle.View().Context())
	// "void 31" at a roll is an answer, and not the adjustment of that name.
	voidAtRoll := q != nil && q.Shape != question.Choice && strings.EqualFold(first, "void")
	if errors.Is(err, gm.ErrNotAdjustment) || err != nil && voidAtRoll {
		return illegal
	} else if err != nil {
		return err
	}
	return g.change(func() error { return errorOf(g.battle.Adjust(adjustment)) })
}

func errorOf(_ []event.Event, err error) error { return err }

// change does something to the battle, plays on at the pace, and saves. What cannot
// be saved is taken back, so that the table never gets ahead of the file.
func (g *game) change(do func() error) error {
	before := g.battle.Clone()
	err := do()
	if err == nil && g.pace != autopilot.Everything {
		err = g.battle.Play(g.ctx, g.pace.Decider(g.temperament))
	}
	if g.battle.Revision() == before.Revision() {
		return err
	}
	if failure := g.file.Save(g.battle); failure != nil {
		g.battle = before
		return saveError{fmt.Errorf("%w\nThat last step was not taken. %s", failure, remedy(failure))}
	}
	return err
}
