package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func (a *app) new() *cobra.Command {
	c := &cobra.Command{
		Use: "new RULES", Short: "Print a commented scenario to start from", Args: cobra.ExactArgs(1),
		Long: "Print a commented scenario to start from. RULES is fourth, small-group,\n" +
			"hybrid-fourth, hybrid-fifth or fifth.",
		Example:   "  l5rbattle new small-group -o ford.yaml",
		ValidArgs: []string{"fourth", "small-group", "hybrid-fourth", "hybrid-fifth", "fifth"},
	}
	return a.printing(c, func(out io.Writer, args []string) error {
		var rules scenario.Rules
		err := rules.UnmarshalText([]byte(args[0]))
		if err == nil {
			_, err = out.Write(battlefile.Bundled(rules))
		}
		return err
	})
}

func (a *app) schema() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print a JSON Schema that gives editors completion for scenarios", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			schema, err := battlefile.Schema()
			if err == nil {
				_, err = fmt.Fprintf(a, "%s\n", schema)
			}
			return err
		},
	}
}

func (a *app) check() *cobra.Command {
	return &cobra.Command{
		Use: "check SCENARIO", Short: "List a scenario's mistakes, or else what it assumes", Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			s, review, err := readScenario(args[0])
			if err != nil {
				return err
			}
			review.Warnings = append(review.Warnings, tryOut(c.Context(), s)...)
			a.linef(narrate.Major, 0, "%s has no mistakes. %s.", args[0], narrate.Rules(s.Rules))
			for _, assumed := range review.Assumed {
				a.line(narrate.Normal, 2, "Assumed: "+assumed.Message)
			}
			for _, warning := range review.Warnings {
				a.line(narrate.Alarm, 2, "Warning: "+located(args[0], warning))
			}
			return nil
		},
	}
}

// tryOut fights a few trial battles, and warns of what looks hopeless however the
// heroes play. It gives up on a battle too big to try quickly.
func tryOut(ctx context.Context, s scenario.Scenario) (warnings []scenario.Problem) {
	ctx, stop := context.WithTimeout(ctx, time.Second)
	defer stop()
	b, err := massbattle.New(s, 0)
	if err != nil {
		return nil
	}
	hopeless := func(usual forecast.Summary, other autopilot.Temperament, so func(forecast.Summary) bool) bool {
		if !so(usual) {
			return false
		}
		summary, err := forecast.Run(ctx, b, forecast.Options{Runs: usual.Runs, Temperament: other})
		return err == nil && so(summary)
	}
	steady, err := forecast.Run(ctx, b, forecast.Options{Runs: 500})
	if err != nil {
		return nil
	}
	warn := func(format string, args ...any) {
		warnings = append(warnings, scenario.Problem{Message: fmt.Sprintf(format, args...)})
	}
	if hopeless(steady, autopilot.Bold, func(s forecast.Summary) bool { return s.Goal < 0.01 }) {
		warn("the Goal looks out of reach: %s achieved it in under 1%% of trial battles, steady or bold; try balance",
			s.Armies[0].Name)
	}
	doomed := func(h forecast.Hero) bool { return h.Falls > 0.9 }
	i := slices.IndexFunc(steady.Heroes, doomed)
	if i >= 0 && hopeless(steady, autopilot.Cautious, func(s forecast.Summary) bool { return doomed(s.Heroes[i]) }) {
		warn("%s fell in over 90%% of trial battles, even when cautious; see forecast", steady.Heroes[i].Name)
	}
	return warnings
}

func (a *app) importer() *cobra.Command {
	c := &cobra.Command{
		Use: "import FILE...", Short: "Print Foundry VTT characters as YAML for a scenario's heroes",
		Example: "  l5rbattle import tomoe.json rin.json -o heroes.yaml", Args: cobra.MinimumNArgs(1),
	}
	return a.printing(c, func(out io.Writer, args []string) error {
		var failures []error
		for _, name := range args {
			failures = append(failures, inFile(name, importFile(out, name)))
		}
		return errors.Join(failures...)
	})
}

func importFile(out io.Writer, name string) error {
	file, err := os.Open(name)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, battlefile.MaxImport+1))
	if err != nil {
		return err
	}
	imported, err := battlefile.ImportFoundry(text)
	if err != nil {
		return err
	}
	text, err = imported.YAML()
	if err != nil {
		return err
	}
	_, err = out.Write(text)
	return err
}
