package protocol

import (
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// state is the battle as it stands, in numbers and in words.
type state struct {
	massbattle.Result
	Phase    engine.Phase `json:"phase"`
	LastTurn int          `json:"last_turn,omitempty"`
	HarmName string       `json:"harm_name"`
	// Gauges has each army's totals that these rules use.
	Gauges [2][]gauge `json:"gauges"`
	Status []string   `json:"status"`
	// Sheets is a table whose first row is its headings.
	Sheets [][]string `json:"sheets"`
	Table  *table     `json:"table,omitempty"`
}

type gauge struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Of    int    `json:"of,omitempty"`
}

// table is the Battle Table, ready to draw. Lit is the row and column last read, from
// 0, and Reading tells of it.
type table struct {
	Headings []heading `json:"headings"`
	Rows     []row     `json:"rows"`
	Lit      *[2]int   `json:"lit,omitempty"`
	Reading  string    `json:"reading,omitempty"`
}

// A heading has the level of engagement that reads each column, under one status.
type heading struct {
	Status string    `json:"status"`
	Levels [6]string `json:"levels"`
}

type row struct {
	Totals string  `json:"totals"`
	Cells  [6]cell `json:"cells"`
}

type cell struct {
	WoundDice int                   `json:"wound_dice"`
	Glory     int                   `json:"glory"`
	Encounter battletable.Encounter `json:"encounter"`
	Text      string                `json:"text"`
}

func (c *call) state(v massbattle.View) state {
	if c.players {
		v = v.Public()
	}
	s := state{
		Result: massbattle.ResultOf(v), Phase: v.Phase, LastTurn: v.LastTurn, HarmName: "Fatigue",
		Gauges: [2][]gauge{gauges(v, id.Players, true), gauges(v, id.Opposition, !c.players)},
		Status: narrate.Status(v, true), Table: c.table(v),
	}
	s.Sheets, _ = narrate.Sheets(s.Result)
	if s.Rules.Edition() == hero.Fourth {
		s.HarmName = "Wounds"
	}
	return s
}

func gauges(v massbattle.View, side id.Side, open bool) (all []gauge) {
	a, rules, needed := &v.Armies[side], v.Scenario.Rules, v.Needed(side)
	add := func(used bool, name string, value, of int) {
		if used {
			all = append(all, gauge{name, value, of})
		}
	}
	add(rules.Uses(scenario.BattleTable), "Winning turns", a.WinningTurns, v.LastTurn)
	add(!rules.Uses(scenario.BattleTable), "Objectives", a.ObjectivesWon, len(v.Objectives))
	add(v.Keeps(event.Morale), "Morale", a.Morale, 0)
	add(v.Keeps(event.Advantage), "Advantage", a.Advantage, needed)
	add(v.Keeps(event.Momentum) && (open || a.Plan.Revealed), "Momentum", a.Momentum, needed)
	add(v.Keeps(event.Casualties), "Casualties", a.Casualties, a.Strength)
	add(v.Keeps(event.Panic), "Panic", a.Panic, a.Discipline)
	return all
}

func (c *call) table(v massbattle.View) *table {
	rules := v.Scenario.Table
	if len(rules) == 0 {
		return nil
	}
	t, from := new(table), 1
	for _, status := range []battletable.Status{battletable.Winning, battletable.Even, battletable.Losing} {
		h := heading{Status: narrate.Title(status)}
		for level := battletable.Reserves; level <= battletable.HeavilyEngaged; level++ {
			h.Levels[battletable.Column(status, level)-1] = narrate.Title(level)
		}
		t.Headings = append(t.Headings, h)
	}
	for i, r := range rules {
		drawn := row{Totals: fmt.Sprintf("%d–%d", from, r.UpTo)}
		if i == len(rules)-1 {
			drawn.Totals = fmt.Sprint(from, "+")
		}
		for column, c := range r.Cells {
			drawn.Cells[column] = cell{c.WoundDice, c.Glory, c.Encounter, narrate.Cell(c)}
		}
		t.Rows = append(t.Rows, drawn)
		from = r.UpTo + 1
	}
	const recent = 200 // so that a reply costs the same in any turn
	for _, e := range slices.Backward(c.visible(c.battle.Events(c.battle.EventCount() - recent))) {
		if read, ok := e.Data.(event.TableRead); ok {
			t.Lit = &[2]int{rules.Row(read.Total), battletable.Column(read.Status, read.Level) - 1}
			t.Reading = narrate.Event(e)
			break
		}
	}
	return t
}
