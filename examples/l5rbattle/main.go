// L5rbattle runs Legend of the Five Rings mass battles from the command line. It
// is an example of a frontend: every rule and every sentence comes from the library.
//
// Run it with no arguments for its commands.
package main

import (
	"encoding"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle"
)

func main() { os.Exit(execute()) }

// A usageError is a command given wrongly, as opposed to input that is refused.
type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// An app is what every command shares.
type app struct {
	*screen
	root    *cobra.Command
	started bool
}

func execute() int {
	a := &app{screen: newScreen(os.Stdout), root: &cobra.Command{
		Use: "l5rbattle", Version: l5rbattle.Version, SilenceErrors: true, SilenceUsage: true,
		Short: "Play, forecast and explain Legend of the Five Rings mass battles",
		Long: `Play, forecast and explain Legend of the Five Rings mass battles.

A SCENARIO is a YAML or JSON file, or the name of a bundled one: fourth,
small-group, hybrid-fourth, hybrid-fifth or fifth. A BATTLE is a scenario or
a save. Squad actions, army Morale and the foes' numbers are our house rules.`,
		Example: `  l5rbattle run
  l5rbattle new small-group -o ford.yaml
  l5rbattle forecast ford.yaml
  l5rbattle play ford.yaml`,
	}}
	cobra.EnableCommandSorting = false
	a.group("Battles", a.run(), a.play(), a.report(), a.forecast(), a.pipe())
	a.group("Preparing", a.new(), a.check(), a.balance(), a.importer(), a.schema())
	a.group("Dice and tables", a.roll(), a.odds(), a.table(), a.opportunity(), a.ability(), a.waves(), a.share())

	command, err := a.root.ExecuteC()
	err = errors.Join(err, a.Flush())
	if err == nil {
		return 0
	}
	complain(err)
	if _, misused := errors.AsType[usageError](err); misused || !a.started {
		fmt.Fprintf(os.Stderr, "See: %s --help\n", command.CommandPath())
		return 2
	}
	return 1
}

func complain(err error) {
	stderr := newScreen(os.Stderr)
	stderr.lines(0, strings.Split(err.Error(), "\n"))
	_ = stderr.Flush()
}

func (a *app) group(title string, commands ...*cobra.Command) {
	a.root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, c := range commands {
		run := c.RunE
		c.GroupID = title
		c.RunE = func(c *cobra.Command, args []string) error {
			a.started = true
			return run(c, args)
		}
		a.root.AddCommand(c)
	}
}

// A word is a flag that holds one of the library's enums.
type word struct {
	value interface {
		fmt.Stringer
		encoding.TextUnmarshaler
	}
}

func (w word) String() string        { return w.value.String() }
func (w word) Set(text string) error { return w.value.UnmarshalText([]byte(text)) }
func (w word) Type() string          { return "word" }
