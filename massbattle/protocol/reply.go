package protocol

import (
	"encoding/json"
	"strconv"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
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

	Warnings    []scenario.Problem  `json:"warnings,omitempty"`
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

func (c *call) visible(events []event.Event) []event.Event {
	if c.players {
		return event.Public(events)
	}
	return events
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
	r.OK = true
	r.Events = c.told(c.from)
	if c.players {
		r.EventsFrom = len(c.visible(b.Events(0))) - len(r.Events)
	} else {
		r.EventsFrom = b.EventCount() - len(r.Events)
		r.Seed = strconv.FormatUint(b.Seed(), 10)
		r.SetAside = b.Misfits()
	}
	r.State = c.state(v)
	if q, waiting := b.Pending(); waiting {
		r.Question = c.ask(v, q)
	} else {
		r.Result = &finalResult{r.State.Result, c.told(0)}
	}
	return r
}
