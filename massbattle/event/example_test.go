package event_test

import (
	"encoding/json"
	"fmt"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
)

// Switch on the data that you care about, and fall back on the text.
func Example() {
	var events []event.Event
	err := json.Unmarshal([]byte(`[
		{"type": "turn-began", "data": {"turn": 1, "of": 3}},
		{"type": "omen", "text": "A crow lands on the banner.", "data": {}},
		{"type": "rewarded", "data": {"who": "Ayame", "cause": "a duel", "glory": 2}}
	]`), &events)
	if err != nil {
		fmt.Println(err)
	}
	for _, e := range events {
		switch data := e.Data.(type) {
		case event.TurnBegan:
			fmt.Println("turn", data.Turn, "of", data.Of)
		case event.Rewarded:
			fmt.Println(data.Who, "gains", data.Glory, "Glory")
		default:
			fmt.Println(e.Text)
		}
	}
	// Output:
	// turn 1 of 3
	// A crow lands on the banner.
	// Ayame gains 2 Glory
}
