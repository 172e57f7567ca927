package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

func (a *app) run() *cobra.Command {
	var s settings
	var blows bool
	c := &cobra.Command{
		Use:   "run [BATTLE]",
		Short: "Have the autopilot fight a battle, and print its chronicle",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			b, file, err := s.open(append(args, "fourth")[0], false)
			if err != nil {
				return err
			}
			err = b.Play(c.Context(), s.temperament)
			if file != nil {
				err = errors.Join(err, file.Save(b), file.Close())
			}
			if err != nil {
				return err
			}
			return a.tell(b, b.Events(0), blows)
		},
	}
	c.Flags().StringVar(&s.save, "save", "", "save the battle in a new `file`")
	c.Flags().BoolVar(&blows, "blows", false, "tell every attack of each fight")
	return a.jsonFlag(s.battleFlags(c))
}

func (a *app) tell(b *massbattle.Battle, events []event.Event, blows bool) error {
	result, events := b.Result(), narrate.Told(events)
	return a.show(struct {
		Seed uint64 `json:"seed,string"`
		massbattle.Result
		Events []event.Event `json:"events"`
	}{b.Seed(), result, events}, func() {
		a.chronicle(events, blows)
		if !result.Over {
			a.say("")
			a.lines(0, markedStatus(b.View()))
		}
		a.say("")
		a.linef(narrate.Minor, 0, "Seed %d.", b.Seed())
		a.sheets(result)
	})
}

func (a *app) report() *cobra.Command {
	var markdown, secrets, blows bool
	c := &cobra.Command{
		Use: "report SAVE", Short: "Print a saved battle's chronicle and sheets so far", Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			b, isSave, err := load(args[0], 0)
			if err != nil {
				return err
			} else if !isSave {
				return fmt.Errorf("%s is a scenario, and this needs a save; try run or play", args[0])
			} else if !markdown {
				return a.tell(b, b.Events(0), blows)
			}
			if secrets {
				_, err = a.WriteString(narrate.Markdown(b.Result(), marked(b.Events(0))))
			} else {
				_, err = a.WriteString(narrate.Markdown(b.PublicResult(), event.Public(b.Events(0))))
			}
			return err
		},
	}
	c.Flags().BoolVar(&markdown, "markdown", false,
		"print Markdown for a wiki, without the GM's notes or the enemy's secrets")
	c.Flags().BoolVar(&secrets, "secrets", false, "put those in the Markdown too")
	c.Flags().BoolVar(&blows, "blows", false, "tell every attack of each fight")
	a.jsonFlag(c).MarkFlagsMutuallyExclusive("markdown", "json")
	return c
}
