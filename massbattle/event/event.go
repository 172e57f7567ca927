// Package event has what a battle tells: each thing that happened, with its dice
// and every modifier.
//
// An [Event] carries one of this package's types as its Data; switch on that.
// Events name people and armies in words, so each can be read on its own. The
// narrate package puts them into sentences.
package event

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// An Event is one thing that happened.
type Event struct {
	Data Data
	// Secret marks an event that the players must not see.
	Secret bool
	// Text is its words. A battle leaves it empty, and a save has it.
	Text string
}

// Public returns the events that players may see.
func Public(events []Event) []Event {
	return slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Secret })
}

// Data is one of the types in this package.
type Data interface{ kind() string }

// Unknown is the data of an event, read from a save, of a type that this release
// does not have. The event's Text still tells it.
type Unknown struct {
	Type string
	JSON json.RawMessage
}

func (u Unknown) kind() string { return u.Type }

// Type returns the name of the event's type in JSON, such as "rolled".
func (e Event) Type() string {
	if e.Data == nil {
		return ""
	}
	return e.Data.kind()
}

type spelled[D any] struct {
	Type   string `json:"type"`
	Secret bool   `json:"secret,omitempty"`
	Text   string `json:"text,omitempty"`
	Data   D      `json:"data"`
}

// MarshalJSON writes the event's type, text and data.
func (e Event) MarshalJSON() ([]byte, error) {
	s := spelled[any]{e.Type(), e.Secret, e.Text, e.Data}
	if unknown, ok := e.Data.(Unknown); ok {
		s.Data = unknown.JSON
	}
	return json.Marshal(s)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (e *Event) UnmarshalJSON(text []byte) error {
	var s spelled[json.RawMessage]
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	*e = Event{Unknown{s.Type, s.Data}, s.Secret, s.Text}
	for _, known := range types {
		if known.kind() == s.Type {
			data := reflect.New(reflect.TypeOf(known))
			if err := json.Unmarshal(s.Data, data.Interface()); err != nil {
				return fmt.Errorf("in a %q event: %w", s.Type, err)
			}
			e.Data = data.Elem().Interface().(Data)
		}
	}
	return nil
}

var types = []Data{
	Began{}, Mustered{}, TurnBegan{}, Ended{}, Adjusted{}, Noted{}, Appointed{}, Ordered{}, Chose{},
	Rolled{}, Checked{}, Fought{}, Harmed{}, Rewarded{}, Used{},
	Deployed{}, Contested{}, TableRead{}, Opportunity{}, Modified{},
	Acted{}, Wave{}, Gained{}, Prevented{}, Tallied{}, Objective{}, Pooled{}, Shared{},
}

func (Began) kind() string       { return "began" }
func (Mustered) kind() string    { return "mustered" }
func (TurnBegan) kind() string   { return "turn-began" }
func (Ended) kind() string       { return "ended" }
func (Adjusted) kind() string    { return "adjusted" }
func (Noted) kind() string       { return "noted" }
func (Appointed) kind() string   { return "appointed" }
func (Ordered) kind() string     { return "ordered" }
func (Chose) kind() string       { return "chose" }
func (Rolled) kind() string      { return "rolled" }
func (Checked) kind() string     { return "checked" }
func (Fought) kind() string      { return "fought" }
func (Harmed) kind() string      { return "harmed" }
func (Rewarded) kind() string    { return "rewarded" }
func (Used) kind() string        { return "used" }
func (Deployed) kind() string    { return "deployed" }
func (Contested) kind() string   { return "contested" }
func (TableRead) kind() string   { return "table-read" }
func (Opportunity) kind() string { return "opportunity" }
func (Modified) kind() string    { return "modified" }
func (Acted) kind() string       { return "acted" }
func (Wave) kind() string        { return "wave" }
func (Gained) kind() string      { return "gained" }
func (Prevented) kind() string   { return "prevented" }
func (Tallied) kind() string     { return "tallied" }
func (Objective) kind() string   { return "objective" }
func (Pooled) kind() string      { return "pooled" }
func (Shared) kind() string      { return "shared" }
