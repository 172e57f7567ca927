package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

func (a *app) ability() *cobra.Command {
	var edition hero.Edition
	var file string
	c := &cobra.Command{
		Use: "ability [NAME]", Short: "List the abilities, or explain one or a school",
		Example: "  l5rbattle ability hida bushi\n  l5rbattle ability jade strike --edition 5",
		RunE: func(c *cobra.Command, args []string) error {
			library := narrate.Library{hero.Fourth: nil, hero.Fifth: nil}
			if c.Flags().Changed("edition") {
				library = narrate.Library{edition: nil}
			} else if c.Flags().Changed("scenario") {
				b, _, err := load(file, 0)
				if err != nil {
					return err
				}
				library = libraryOf(b)
			}
			found, err := library.Find(strings.Join(args, " "))
			if err != nil {
				return err
			}
			draw := a.explain
			if len(args) == 0 {
				draw = a.listAbilities
			}
			return a.show(map[string]any{"abilities": found}, func() { draw(found) })
		},
	}
	c.Flags().Var(word{editionWord{&edition}}, "edition", "4 or 5")
	c.Flags().Lookup("edition").DefValue = "both"
	c.Flags().StringVar(&file, "scenario", "", "use the edition and own abilities of a scenario or save `file`")
	c.MarkFlagsMutuallyExclusive("edition", "scenario")
	return a.jsonFlag(c)
}

// An editionWord also takes an edition as it is more often typed.
type editionWord struct{ *hero.Edition }

var editions = map[string]hero.Edition{"4": hero.Fourth, "fourth": hero.Fourth, "5": hero.Fifth, "fifth": hero.Fifth}

func (e editionWord) UnmarshalText(text []byte) error {
	if edition, known := editions[strings.ToLower(string(text))]; known {
		text = []byte(edition.String())
	}
	return e.Edition.UnmarshalText(text)
}

func libraryOf(b *massbattle.Battle) narrate.Library {
	s := b.View().Scenario
	return narrate.Library{s.Rules.Edition(): s.Abilities}
}

func (s *screen) listAbilities(all []narrate.Entry) {
	var rows [][]string
	for i, e := range all {
		if i == 0 || e.Edition != all[i-1].Edition {
			rows = [][]string{{e.Edition.String(), "Played", "Kind"}}
		}
		played := "no"
		if e.Played {
			played = "yes"
		}
		rows = append(rows, []string{e.Name, played, e.Source})
		if i+1 == len(all) || e.Edition != all[i+1].Edition {
			s.grid(0, rows)
			s.say("")
		}
	}
	s.line(narrate.Minor, 0, "One that is not played, and any other name on a sheet, is kept as a reminder.")
}

func (s *screen) explain(found []narrate.Entry) {
	for _, e := range found {
		s.linef(narrate.Major, 0, "%s (%v %s)", e.Name, e.Edition, e.Source)
		s.lines(2, e.Text)
	}
}

func (g *game) ability(name string) error {
	if name == "" {
		return errors.New("type ability, and the name of one or of a school")
	}
	found, err := libraryOf(g.battle).Find(name)
	g.explain(found)
	return err
}
