package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// progress shows a long forecast's progress on standard error: redrawn on a terminal,
// and otherwise a line every few seconds.
func progress() func(done, total int) {
	terminal, next, drawn := term.IsTerminal(int(os.Stderr.Fd())), time.Now().Add(time.Second), false
	return func(done, total int) {
		switch share := float64(done) / float64(total); {
		case done == total && drawn:
			fmt.Fprintf(os.Stderr, "\r%50s\r", "")
		case done == total || time.Now().Before(next):
		case terminal:
			fmt.Fprintf(os.Stderr, "\rForecasting %3.0f%% %s", 100*share, bar(share, 30))
			next = time.Now().Add(100 * time.Millisecond)
			drawn = true
		default:
			fmt.Fprintf(os.Stderr, "Forecasting %.0f%%\n", 100*share)
			next = time.Now().Add(5 * time.Second)
		}
	}
}

func (s *settings) forecastFlags(c *cobra.Command) *cobra.Command {
	c.Flags().IntVar(&s.runs, "runs", forecast.DefaultRuns, "battles to fight for each forecast")
	return s.battleFlags(c)
}

func (s *settings) forecastOptions() forecast.Options {
	return forecast.Options{Runs: s.runs, Seed: s.seed, Temperament: s.temperament, Progress: progress()}
}

func needRuns(runs int) error {
	if runs == 0 { // which the library takes as its default
		return fmt.Errorf("a forecast takes at least 1 run")
	}
	return nil
}

func (a *app) forecast() *cobra.Command {
	var s settings
	return a.jsonFlag(s.forecastFlags(&cobra.Command{
		Use: "forecast BATTLE", Short: "Give the odds of a battle from where it stands", Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			b, _, err := load(args[0], 0)
			err = cmp.Or(err, needRuns(s.runs))
			if err != nil {
				return err
			}
			summary, err := forecast.Run(c.Context(), b, s.forecastOptions())
			if err != nil {
				return err
			}
			return a.show(struct {
				Seed uint64 `json:"seed,string"`
				forecast.Summary
				Assumptions string `json:"assumptions"`
			}{s.seed, summary, forecast.Assumptions}, func() {
				a.linef(narrate.Heading, 0, "%s: %d battles with %v heroes, seed %d",
					b.Result().Name, summary.Runs, s.temperament, s.seed)
				a.drawForecast(b.Result(), summary)
				a.say("")
				a.histogram("Turns", summary.Turns.Least, summary.Turns.Chances, 10)
				a.drawUnplayed(summary)
				a.say("")
				a.line(narrate.Minor, 0, forecast.Assumptions)
			})
		},
	}))
}

func (s *screen) drawForecast(result massbattle.Result, summary forecast.Summary) {
	outcome := func(name string, chance, margin float64) []string {
		return []string{name, fmt.Sprintf("%6s ±%.1f", percent(chance), 100*margin), bar(chance, 40)}
	}
	s.say("")
	s.grid(0, [][]string{
		nil,
		outcome(result.Armies[0].Name+" wins", summary.Win, summary.WinMargin),
		outcome("A draw", summary.Draw, summary.DrawMargin),
		outcome(result.Armies[1].Name+" wins", summary.Loss, summary.LossMargin),
	})
	if len(summary.Heroes) == 0 {
		return
	}
	sheets, _ := narrate.Sheets(result)
	rows := [][]string{{"Hero", "Falls", "Dies", sheets[0][1] + " (80% range)", "", "Glory", ""}}
	for _, h := range summary.Heroes {
		fate := []string{h.Name, percent(h.Falls), percent(h.Dies)}
		rows = append(rows, slices.Concat(fate, spread(h.Harm), spread(h.Glory)))
	}
	s.say("")
	s.grid(0, rows)
}

func (s *screen) drawUnplayed(summary forecast.Summary) {
	if len(summary.Unplayed) == 0 {
		return
	}
	s.say("")
	s.line(narrate.Major, 0, "Not played, and kept as reminders")
	for _, u := range summary.Unplayed {
		s.linef(narrate.Normal, 2, "%s: %s", u.Who, strings.Join(u.Abilities, "; "))
	}
}

// spread gives a number's mean and usual range, and a small histogram of it.
func spread(s forecast.Spread) []string {
	var sums [8]float64
	span := s.Quantile(0.99) - s.Least + 1
	step := (span + len(sums) - 1) / len(sums)
	for i, chance := range s.Chances[:span] {
		sums[i/step] += chance
	}
	var shape []rune
	for _, sum := range sums[:(span+step-1)/step] {
		shape = append(shape, []rune("▁▂▃▄▅▆▇█")[int(7*sum/slices.Max(sums[:]))])
	}
	return []string{fmt.Sprintf("%4.1f (%d-%d)", s.Mean(), s.Quantile(0.1), s.Quantile(0.9)), string(shape)}
}

func (a *app) balance() *cobra.Command {
	var s settings
	var wanted string
	c := &cobra.Command{
		Use:   "balance SCENARIO --win PERCENT",
		Short: "Find the threshold or bonus that gives the odds you want",
		Args:  cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			win, err := parseWin(wanted)
			if err != nil {
				return err
			}
			given, review, err := readScenario(args[0])
			err = cmp.Or(err, needRuns(s.runs))
			if err != nil {
				return err
			}
			tellWarnings(args[0], review)
			found, err := forecast.Balance(c.Context(), given, win/100, s.forecastOptions())
			if err != nil {
				return err
			}
			return a.show(found, func() {
				a.drawBalance(found, given.Armies[0].Name, win)
				a.say("")
				a.linef(narrate.Minor, 0, "Each is %d battles with %v heroes, seed %d. %s",
					s.runs, s.temperament, s.seed, forecast.Assumptions)
			})
		},
	}
	c.Flags().StringVar(&wanted, "win", "", "the first army's chance of winning, in `percent`")
	_ = c.MarkFlagRequired("win")
	return a.jsonFlag(s.forecastFlags(c))
}

// parseWin reads a percentage. It refuses a bare 0.6, which more likely means 60.
func parseWin(text string) (float64, error) {
	number, hasPercentSign := strings.CutSuffix(text, "%")
	win, err := strconv.ParseFloat(number, 64)
	if err != nil {
		return 0, usage("--win takes a percentage, such as 60")
	}
	if win > 0 && win < 1 && !hasPercentSign {
		return 0, fmt.Errorf("--win takes a percentage; type %.4g, or %v%% if you mean so small a chance", 100*win, win)
	}
	return win, nil
}

func (s *screen) drawBalance(found forecast.Balanced, army string, wantedPercent float64) {
	s.linef(narrate.Major, 0, "Set %s to %d, and %s wins %s of the time.",
		found.Path, found.Value, army, percent(found.Win))
	for path, value := range found.Hold {
		s.say("Set %s to %d too, or it will follow that number.", path, value)
	}
	if math.Abs(100*found.Win-wantedPercent) > 5 {
		s.say("That is as near to %v%% as this number alone can come. Change an army or a hero too, to come nearer.",
			wantedPercent)
	}
	rows := [][]string{{"Value", "Wins"}}
	for _, tried := range found.Tried {
		label := fmt.Sprint(tried.Value)
		if tried.Value == found.Was.Value {
			label += " (now)"
		}
		rows = append(rows, chanceRow(label, tried.Win))
	}
	s.say("")
	s.grid(0, rows)
}
