package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// errAskAgain is how a command that has printed a lot gets the question shown again.
var errAskAgain = errors.New("ask again")

// commands returns what can be typed at any prompt, besides the GM's adjustments.
func (g *game) commands() map[string]func(rest string) error {
	quit := func(string) error { return io.EOF }
	return map[string]func(string) error{
		"help": g.help, "?": g.help, "quit": quit, "exit": quit, "status": g.status, "why": g.why, "odds": g.odds,
		"auto": g.auto, "pace": g.setPace, "save": g.saveAs, "undo": g.undo, "ability": g.ability,
	}
}

func (g *game) help(string) error {
	rows := [][]string{
		{"At any prompt", ""},
		{"undo", "take back your last answer; the dice stay the same"},
		{"status", "the armies and the heroes' sheets"},
		{"why", "the last result's dice, modifiers and rule"},
		{"ability NAME", "what an ability or a school does"},
		{"odds", "forecast from here, for each option of a choice"},
		{"auto [turn|rest]", "the autopilot takes this question, or more"},
		{"pace WORD", "be asked everything, players or decisions"},
		{"save FILE", "go on saving in a new file"},
		{"quit", "stop; the battle is already saved"},
		{""}, {"The GM's word"},
	}
	for _, kind := range gm.Kinds() {
		usage, does := kind.Help()
		rows = append(rows, []string{usage, does})
	}
	g.grid(0, rows)
	clear(g.hinted)
	return errAskAgain
}

func (g *game) status(string) error {
	g.lines(0, markedStatus(g.battle.View()))
	if result := g.battle.Result(); !result.Over {
		g.sheets(result)
	}
	return errAskAgain
}

// why explains the latest events, reaching back to the last dice.
func (g *game) why(string) error {
	const most = 20
	events := g.battle.Events(0)
	from := max(min(g.latest, len(events)), len(events)-most)
	diced := func(e event.Event) bool { return narrate.Weigh(e) == narrate.Minor || e.Type() == "fought" }
	for from > max(len(events)-most, 0) && !slices.ContainsFunc(events[from:], diced) {
		from--
	}
	g.lines(2, narrate.Why(marked(events[from:])))
	return errAskAgain
}

func (g *game) odds(string) error {
	ctx, stop := signal.NotifyContext(g.ctx, os.Interrupt)
	defer stop()
	options := forecast.Options{Runs: 10_000, Temperament: g.temperament, Progress: progress()}
	if err := g.Flush(); err != nil {
		return err
	}
	summaries, err := forecast.Compare(ctx, g.battle, options)
	if errors.Is(err, forecast.ErrNoChoice) {
		summary, err := forecast.Run(ctx, g.battle, options)
		if err != nil {
			return err
		}
		g.drawForecast(g.battle.Result(), summary)
		g.drawUnplayed(summary)
		return errAskAgain
	} else if err != nil {
		return err
	}
	v := g.battle.View()
	q, _ := g.battle.Pending()
	rows := [][]string{nil}
	for i, summary := range summaries {
		name, _ := narrate.Option(v, q, i)
		row := []string{name + ":", fmt.Sprintf("win %.0f%%", 100*summary.Win)}
		if h := watched(summaries, narrate.Asked(v, q), q.About); h >= 0 {
			hero := summary.Heroes[h]
			row[1] += fmt.Sprintf(", %s falls %.0f%%, Glory %.1f", hero.Name, 100*hero.Falls, hero.MeanGlory)
		}
		rows = append(rows, row)
	}
	g.grid(2, rows)
	g.linef(narrate.Minor, 2, "For %s, to within about %.0f%%, if the %v autopilot plays on.",
		v.Armies[0].Name, 100*summaries[0].WinMargin, g.temperament)
	return nil
}

// watched returns the hero who is asked or spoken of, or else the one whose fate the
// choice moves most, or -1.
func watched(summaries []forecast.Summary, names ...string) int {
	watch, widest := -1, -1.0
	for i, h := range summaries[0].Heroes {
		least, most := h.Falls, h.Falls
		for _, summary := range summaries {
			least = min(least, summary.Heroes[i].Falls)
			most = max(most, summary.Heroes[i].Falls)
		}
		if slices.Contains(names, h.Name) {
			return i
		} else if most-least > widest {
			watch = i
			widest = most - least
		}
	}
	return watch
}

func (g *game) auto(rest string) error {
	var span autopilot.Span
	rest = strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(rest), "this "), "the ")
	if rest != "" {
		if err := span.UnmarshalText([]byte(rest)); err != nil {
			return errors.New("type auto, auto turn or auto rest")
		}
	}
	return g.change(func() error { return g.temperament.TakeOver(g.ctx, g.battle, span) })
}

func (g *game) setPace(rest string) error {
	if rest == "" {
		g.grid(2, [][]string{
			{"The pace is " + g.pace.String() + "."},
			{"pace everything", "you are asked every question"},
			{"pace players", "the enemy's choices and dice take care of themselves"},
			{"pace decisions", "all routine dice are rolled for you too"},
		})
		return nil
	}
	for pace := autopilot.Everything; pace <= autopilot.Decisions; pace++ {
		if strings.HasPrefix(pace.String(), strings.ToLower(rest)) {
			rest = pace.String()
		}
	}
	return g.change(func() error { return g.pace.UnmarshalText([]byte(rest)) })
}

func (g *game) undo(rest string) error {
	back := g.battle.Undo
	if strings.EqualFold(rest, "turn") {
		back = g.battle.RestartStage
	} else if rest != "" {
		return errors.New("type undo, or undo turn to restart the turn")
	}
	// The pace would answer again at once whatever it does not leave to the table.
	pace := g.pace
	g.pace = autopilot.Everything
	err := g.change(back)
	g.pace = pace
	if errors.Is(err, massbattle.ErrHistory) {
		return fmt.Errorf("%w; to do that, type: undo turn", err)
	} else if err == nil {
		g.say("Undone.")
	}
	return err
}
