package event

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// Deployed is a hero or squad taking a level of engagement. Cause names the
// opportunity, if the move was not their own choice.
type Deployed struct {
	Who   string                 `json:"who"`
	Level battletable.Engagement `json:"level"`
	Cause Cause                  `json:"cause,omitzero"`
}

// Contested is the outcome of the generals' rolls.
type Contested struct {
	Armies [2]string `json:"armies"`
	Totals [2]int    `json:"totals"`
	// Status is the first army's. Streak counts the winner's rounds in a row, in
	// hybrid-fourth.
	Status battletable.Status `json:"status"`
	Streak int                `json:"streak,omitempty"`
}

// TableRead is a cell of the Battle Table.
type TableRead struct {
	Who string `json:"who"`
	// Total is the roll, with the Modifiers that came after it.
	Total     int                    `json:"total"`
	Modifiers []question.Modifier    `json:"modifiers,omitempty"`
	Status    battletable.Status     `json:"status"`
	Level     battletable.Engagement `json:"level"`
	Cell      battletable.Cell       `json:"cell"`
}

// Opportunity is a Heroic Opportunity arising, or reaching an outcome. With no
// Name, one was blocked by Text.
type Opportunity struct {
	Who  string `json:"who"`
	Name string `json:"name,omitempty"`
	Text string `json:"text,omitempty"`
	// Outcome is nil when it arises.
	Outcome *battletable.Outcome `json:"outcome,omitempty"`
}

// Modified is a modifier set on someone's next roll, or one that Lapsed because
// the battle ended first.
type Modified struct {
	Who string `json:"who"`
	// Roll is General, TableRoll, or Test for whatever they roll next.
	Roll question.Step `json:"roll"`
	question.Modifier
	Lapsed bool `json:"lapsed,omitempty"`
}
