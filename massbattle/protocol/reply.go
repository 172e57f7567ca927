package protocol

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

type reply struct {
	OK         bool         `json:"ok"`
	ID         int          `json:"id"`
	Seed       string       `json:"seed,omitempty"`
	EventsFrom int          `json:"events_from"`
	Events     []toldEvent  `json:"events"`
	Question   *asked       `json:"question"`
	State      state        `json:"state"`
	Result     *finalResult `json:"result,omitempty"`

	SetAside    []massbattle.Misfit `json:"set_aside,omitempty"`
	Save        json.RawMessage     `json:"save,omitempty"`
	Why         []string            `json:"why,omitempty"`
	Forecast    *forecast.Summary   `json:"forecast,omitempty"`
	Comparison  []forecast.Summary  `json:"comparison,omitempty"`
	Assumptions string              `json:"assumptions,omitempty"`
}

type toldEvent struct {
	Type   string         `json:"type"`
	Text   string         `json:"text"`
	Weight narrate.Weight `json:"weight"`
	Secret bool           `json:"secret,omitempty"`
	Data   any            `json:"data"`
}

type finalResult struct {
	massbattle.Result
	Events []toldEvent `json:"events"`
}

// state is the battle as it stands, in numbers and in words.
type state struct {
	massbattle.Result
	Phase    massbattle.Phase `json:"phase"`
	LastTurn int              `json:"last_turn,omitempty"`
	// Gauges has each army's totals that these rules use.
	Gauges [2][]gauge `json:"gauges"`
	Status []string   `json:"status"`
	Table  *table     `json:"table,omitempty"`
}

type gauge struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Of    int    `json:"of,omitempty"`
}

// table is the Battle Table. Lit is the row and column last read, from 0.
type table struct {
	Rows battletable.Table `json:"rows"`
	Lit  *[2]int           `json:"lit,omitempty"`
}

func (c *call) visible(events []event.Event) []event.Event {
	return slices.DeleteFunc(events, func(e event.Event) bool { return c.players && e.Secret })
}

func (c *call) told(from int) []toldEvent {
	told := []toldEvent{}
	for _, e := range c.visible(c.battle.Events(from)) {
		t := toldEvent{e.Type(), narrate.Event(e), narrate.Weigh(e), e.Secret, e.Data}
		if unknown, ok := e.Data.(event.Unknown); ok {
			t.Data = unknown.JSON
		}
		told = append(told, t)
	}
	return told
}

// describe fills in what every reply has.
func (c *call) describe() *reply {
	r, b, v := &c.reply, c.battle, c.battle.View()
	r.OK, r.ID, r.Events = true, b.Revision(), c.told(c.from)
	if c.players {
		r.EventsFrom = len(c.visible(b.Events(0))) - len(r.Events)
	} else {
		r.EventsFrom, r.Seed, r.SetAside = b.EventCount()-len(r.Events), strconv.FormatUint(b.Seed(), 10), b.Misfits()
	}
	r.State = state{Result: b.Result(), Phase: v.Phase, LastTurn: v.LastTurn, Status: narrate.Status(v, !c.players), Table: c.table(v)}
	for side := range v.Armies {
		r.State.Gauges[side] = gauges(v, side, side == 0 || !c.players)
	}
	if c.players && v.Scenario.Rules.HasCohorts() && !v.Armies[1].Plan.Revealed {
		r.State.Armies[1].Advantage = 0
	}
	if q, waiting := b.Pending(); waiting {
		r.Question = c.ask(v, q)
	} else {
		r.Result = &finalResult{r.State.Result, c.told(0)}
	}
	return r
}

func gauges(v massbattle.View, side int, open bool) (all []gauge) {
	a, rules, needed := &v.Armies[side], v.Scenario.Rules, 0
	add := func(used bool, name string, value, of int) {
		if used {
			all = append(all, gauge{name, value, of})
		}
	}
	if open || a.Plan.Revealed {
		needed = v.Needed(side)
	}
	add(len(v.Scenario.Table) > 0, "Winning turns", a.Wins, v.LastTurn)
	add(len(v.Scenario.Table) == 0, "Objectives", a.Wins, len(v.Objectives))
	add(v.Scenario.HasMorale(), "Morale", a.Morale, 0)
	add(rules.HasSquads() && !rules.HasCohorts(), "Advantage", a.Advantage, needed)
	add(rules.HasCohorts() && (open || a.Plan.Revealed), "Momentum", a.Advantage, needed)
	add(rules.HasCohorts(), "Casualties", a.Casualties, a.Strength)
	add(rules.HasCohorts(), "Panic", a.Panic, a.Discipline)
	return all
}

func (c *call) table(v massbattle.View) *table {
	if len(v.Scenario.Table) == 0 {
		return nil
	}
	const recent = 200
	t := &table{Rows: v.Scenario.Table}
	for _, e := range c.battle.Events(c.battle.EventCount() - recent) {
		if read, ok := e.Data.(event.TableRead); ok {
			t.Lit = &[2]int{t.Rows.Row(read.Total), battletable.Column(read.Status, read.Level) - 1}
		}
	}
	return t
}
