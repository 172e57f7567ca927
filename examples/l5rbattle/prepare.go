package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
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
	return &cobra.Command{
		Use: "new RULES", Short: "Print a commented scenario to start from", Args: cobra.ExactArgs(1),
		Long:      "Print a commented scenario to start from. RULES is fourth, small-group,\nhybrid-fourth, hybrid-fifth or fifth.",
		ValidArgs: []string{"fourth", "small-group", "hybrid-fourth", "hybrid-fifth", "fifth"},
		RunE: func(_ *cobra.Command, args []string) error {
			var rules scenario.Rules
			err := rules.UnmarshalText([]byte(args[0]))
			if err == nil {
				_, err = a.Write(battlefile.Bundled(rules))
			}
			return err
		},
	}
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
			if outOfReach(c.Context(), s) {
				review.Warnings = append(review.Warnings, scenario.Problem{Message: fmt.Sprintf(
					"the Goal looks out of reach: %s achieved it in under 1%% of trial battles, steady or bold; try balance", s.Armies[0].Name)})
			}
			a.line(narrate.Major, 0, fmt.Sprintf("%s has no mistakes. %s.", args[0], narrate.Rules(s.Rules)))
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

// outOfReach fights a few trial battles. It gives up on a battle too big to try quickly.
func outOfReach(ctx context.Context, s scenario.Scenario) bool {
	ctx, stop := context.WithTimeout(ctx, time.Second)
	defer stop()
	b, err := massbattle.New(s, 0)
	if err != nil {
		return false
	}
	for _, temperament := range []autopilot.Temperament{autopilot.Steady, autopilot.Bold} {
		if summary, err := forecast.Run(ctx, b, forecast.Options{Runs: 500, Temperament: temperament}); err != nil || summary.Goal >= 0.01 {
			return false
		}
	}
	return true
}

func (a *app) importer() *cobra.Command {
	return &cobra.Command{
		Use: "import FILE...", Short: "Print Foundry VTT characters as YAML for a scenario's heroes", Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			var failures []error
			for _, name := range args {
				failures = append(failures, inFile(name, a.importFile(name)))
			}
			return errors.Join(failures...)
		},
	}
}

func (a *app) importFile(name string) error {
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
	if text, err = imported.YAML(); err == nil {
		_, err = a.Write(text)
	}
	return err
}
