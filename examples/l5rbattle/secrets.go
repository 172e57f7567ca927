package main

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// secretMark comes first in a line, so that a GM who is reading aloud stops in time.
const secretMark = "(secret) "

// marked returns the events, with the words of each secret one saying that it is.
func marked(events []event.Event) []event.Event {
	events = slices.Clone(events)
	for i, e := range events {
		if e.Secret {
			events[i].Text = secretMark + narrate.Event(e)
		}
	}
	return events
}

// markedStatus returns the status as the players may hear it, and then whichever lines
// say more to the GM.
func markedStatus(v massbattle.View) []string {
	lines := narrate.Status(v, false)
	for _, line := range narrate.Status(v, true) {
		if !slices.Contains(lines, line) {
			lines = append(lines, secretMark+line)
		}
	}
	return lines
}
