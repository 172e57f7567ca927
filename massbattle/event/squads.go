package event

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/rewards"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Acted is what came of a leader's or follower's action.
type Acted struct {
	Who     string       `json:"who"`
	Action  string       `json:"action"`
	Target  string       `json:"target,omitempty"`
	Passed  bool         `json:"passed"`
	Edition hero.Edition `json:"edition"`
	// Pressed is the successes that followers added to the check.
	Pressed int `json:"pressed,omitempty"`
	// A playbook action has an Effect and its Amount; a 5th edition leader's has a Result.
	Effect squad.Effect `json:"effect,omitempty"`
	Amount int          `json:"amount,omitempty"`
	Result *army.Result `json:"result,omitempty"`
}

// Wave is the foes who arrive for a round of a skirmish.
type Wave struct {
	Squad string `json:"squad"`
	// Of is the most rounds that it can last, or 0 if it is open.
	Round    int    `json:"round"`
	Of       int    `json:"of,omitempty"`
	Foe      string `json:"foe"`
	Arriving int    `json:"arriving"`
	// Flanked is how many the heishi kept away, and Standing how many are now faced.
	Flanked  int `json:"flanked,omitempty"`
	Standing int `json:"standing"`
}

// A Measure is one of an army's running totals.
type Measure uint8

// The measures.
const (
	Advantage Measure = iota
	Momentum
	Morale
	Casualties
	Panic
)

var measures = enum.New[Measure]("measure", "advantage", "momentum", "morale", "casualties", "panic")

// Gained is Advantage or momentum won during a turn, by a squad or else by its
// army. It counts when the turn is resolved.
type Gained struct {
	Army    string  `json:"army"`
	Squad   string  `json:"squad,omitempty"`
	Measure Measure `json:"measure"`
	Amount  int     `json:"amount"`
	Cause   Cause   `json:"cause"`
}

// Prevented is a squad or army cancelling what the enemy gained this turn.
type Prevented struct {
	Who       string  `json:"who"`
	Measure   Measure `json:"measure"`
	Tried     int     `json:"tried"`
	Cancelled int     `json:"cancelled"`
}

// Tallied is a change to one of an army's totals. Of is the strength, discipline
// or threshold that it is measured against, where that is no secret.
type Tallied struct {
	Army    string              `json:"army"`
	Measure Measure             `json:"measure"`
	Change  int                 `json:"change"`
	Parts   []question.Modifier `json:"parts,omitempty"`
	Now     int                 `json:"now"`
	Of      int                 `json:"of,omitempty"`
	Cause   Cause               `json:"cause,omitzero"`
}

// Objective is an army taking up an objective, or winning it.
type Objective struct {
	Army   string `json:"army"`
	Name   string `json:"name"`
	Target string `json:"target,omitempty"`
	// Needed is the Measure that wins it.
	Measure Measure `json:"measure"`
	Needed  int     `json:"needed,omitempty"`
	// Terrain is in force while a small-group objective is open. It is told with the first army's need.
	Terrain []terrain.Terrain `json:"terrain,omitempty"`
	// Revealed marks one learned by insight.
	Revealed bool `json:"revealed,omitempty"`
	Won      bool `json:"won,omitempty"`
}

// Pooled is a squad's Battle Glory, before any sharing.
type Pooled struct {
	Squad  string        `json:"squad"`
	Leader string        `json:"leader"`
	Deeds  rewards.Deeds `json:"deeds"`
	// Table is the Glory from the Battle Table and its opportunities.
	Table int `json:"table,omitempty"`
	Pool  int `json:"pool"`
}

// Shared is a pool being divided. Before is its size before the leader's check.
type Shared struct {
	Squad  string         `json:"squad"`
	Before int            `json:"before"`
	Shares rewards.Shares `json:"shares"`
}
