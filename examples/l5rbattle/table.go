package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var statuses = []battletable.Status{battletable.Winning, battletable.Even, battletable.Losing}

func (a *app) table() *cobra.Command {
	var status battletable.Status
	var level battletable.Engagement
	var name scenario.TableName
	var total, bonus int
	c := &cobra.Command{
		Use: "table", Short: "Show the Battle Table, one cell of it, or its exact risks", Args: cobra.NoArgs,
		Example: "  l5rbattle table --status losing --engagement engaged --total 14\n  l5rbattle table --bonus 5",
		RunE: func(c *cobra.Command, _ []string) error {
			table := name.Table()
			switch {
			case c.Flags().Changed("bonus"):
				return a.risks(table, bonus)
			case !c.Flags().Changed("total"):
				return a.wholeTable(table)
			case level == battletable.Undeclared:
				return usage("--engagement needs a level")
			}
			cell := table.Read(status, level, total)
			return a.show(cellJSON(cell), func() {
				a.say("%s and %s, a total of %d: %s.",
					narrate.Title(level), narrate.Title(status), total, narrate.Cell(cell))
			})
		},
	}
	c.Flags().Var(word{&status}, "status", "winning, even or losing")
	c.Flags().Lookup("status").DefValue = ""
	c.Flags().Var(word{&level}, "engagement", "reserves, disengaged, engaged or heavily-engaged")
	c.Flags().IntVar(&total, "total", 0, "the die + Water + Battle")
	c.Flags().IntVar(&bonus, "bonus", 0, "Water + Battle, to show the risk of each level")
	c.Flags().Var(word{&name}, "table", "standard or core-book")
	c.MarkFlagsRequiredTogether("status", "engagement", "total")
	c.MarkFlagsMutuallyExclusive("bonus", "total")
	return a.jsonFlag(c)
}

func cellJSON(cell battletable.Cell) map[string]any {
	return map[string]any{"wound_dice": cell.WoundDice, "glory": cell.Glory, "encounter": cell.Encounter}
}

func (a *app) wholeTable(table battletable.Table) error {
	grid, rows := [][]string{nil}, []any{}
	for _, status := range statuses {
		heading := []string{narrate.Title(status), "", "", "", "", "", ""}
		for level := battletable.Reserves; level <= battletable.HeavilyEngaged; level++ {
			heading[battletable.Column(status, level)] = strings.TrimSuffix(narrate.Title(level), " Engaged")
		}
		grid = append(grid, heading)
	}
	grid = append(grid, []string{""})
	from := 1
	for _, row := range table {
		line, cells := []string{fmt.Sprintf("%d-%d", from, row.UpTo)}, []any{}
		for _, cell := range row.Cells {
			line = append(line, strings.Replace(cell.String(), "opportunity", "opp.", 1))
			cells = append(cells, cellJSON(cell))
		}
		grid = append(grid, line)
		rows = append(rows, map[string]any{"from": from, "up_to": row.UpTo, "cells": cells})
		from = row.UpTo + 1
	}
	return a.show(map[string]any{"rows": rows}, func() {
		a.grid(0, grid)
		a.say("")
		a.say("3w is three dice of Wounds, 1g a point of Glory, opp. a Heroic Opportunity.")
	})
}

func (a *app) risks(table battletable.Table, bonus int) error {
	if err := checkRange("--bonus", bonus, -100, 100); err != nil {
		return err
	}
	type row struct {
		Status     battletable.Status     `json:"status"`
		Engagement battletable.Engagement `json:"engagement"`
		battletable.Risk
		Encounter float64 `json:"encounter"`
	}
	var risks []row
	grid := [][]string{{"Status", "Level", "Wounds", "Glory", "  Duel", "Opportunity"}}
	for _, status := range statuses {
		for level := battletable.Reserves; level <= battletable.HeavilyEngaged; level++ {
			risk := table.Risk(status, level, bonus, battletable.Dice{})
			risks = append(risks, row{status, level, risk, risk.Duel + risk.Opportunity})
			grid = append(grid, []string{
				narrate.Title(status), narrate.Title(level),
				fmt.Sprintf("%6.1f", risk.Wounds), fmt.Sprintf("%5.2f", risk.Glory),
				fmt.Sprintf("%6s", percent(risk.Duel)), fmt.Sprintf("%11s", percent(risk.Opportunity)),
			})
		}
	}
	return a.show(map[string]any{"bonus": bonus, "risks": risks}, func() {
		a.say("What one turn brings on average with Water + Battle of %d, before encounters:", bonus)
		a.grid(0, grid)
	})
}

func (a *app) opportunity() *cobra.Command {
	return a.jsonFlag(&cobra.Command{
		Use: "opportunity [NAME]", Short: "List the Heroic Opportunities, or explain one",
		RunE: func(_ *cobra.Command, args []string) error {
			all := battletable.Opportunities()
			grid := [][]string{{"Opportunity", "Fits"}}
			for _, o := range all {
				grid = append(grid, []string{o.Name, cmp.Or(narrate.Fits(o.Fits), "always")})
			}
			if len(args) == 0 {
				return a.show(map[string]any{"opportunities": all}, func() { a.grid(0, grid) })
			}
			found, err := battletable.FindOpportunity(all, strings.Join(args, " "))
			if err != nil {
				return err
			}
			return a.show(map[string]any{"opportunities": []battletable.Opportunity{found}}, func() {
				a.line(narrate.Heading, 0, found.Name)
				a.say("%s", found.Text)
				a.lines(2, narrate.Opportunity(&found))
				a.line(narrate.Minor, 0,
					"The words are ours, and so are the foes wherever the rules leave them to the GM.")
			})
		},
	})
}
