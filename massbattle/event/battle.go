package event

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/rewards"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Began opens a battle.
type Began struct {
	Name        string         `json:"name"`
	Rules       scenario.Rules `json:"rules"`
	Description string         `json:"description,omitempty"`
	// Turns is its length or cap, or 0 if it has none.
	Turns int `json:"turns,omitempty"`
	terrain.Field
}

// Mustered introduces an army.
type Mustered struct {
	Army        string           `json:"army"`
	Commander   string           `json:"commander"`
	Composition army.Composition `json:"composition"`
	Troops      int              `json:"troops,omitempty"`
	Strength    int              `json:"strength,omitempty"`
	Discipline  int              `json:"discipline,omitempty"`
	// Morale is the sum of MoraleParts.
	Morale      int                 `json:"morale,omitempty"`
	MoraleParts []question.Modifier `json:"morale_parts,omitempty"`
}

// TurnBegan opens a turn. Of is the last turn, or 0 if none is set.
type TurnBegan struct {
	Turn int `json:"turn"`
	Of   int `json:"of,omitempty"`
}

// A Reason is why a battle ended.
type Reason uint8

// The reasons.
const (
	NotOver       Reason = iota
	WinningTurns         // 4th edition's last turn was played
	ThreeInARow          // a general won three rounds running
	Objectives           // every objective was settled
	MoraleBroke          // an army's Morale ran out
	Rout                 // casualties passed strength
	Collapse             // panic passed discipline
	SeizedVictory        // the Seize Victory objective was finished
	Time                 // the last turn was played
	TurnLimit            // no battle goes past scenario.MaxTurns
	HouseRule            // a step added to the rule set ended it
	GMsWord              // the GM ended it
)

var reasons = enum.New[Reason]("reason", "", "winning-turns", "three-in-a-row", "objectives", "morale",
	"rout", "collapse", "seize-victory", "time", "turn-limit", "house-rule", "gm")

// Ended closes the fighting. The aftermath follows.
type Ended struct {
	// Winner is empty for a draw.
	Winner string `json:"winner,omitempty"`
	Reason Reason `json:"reason"`
	// Score is each army's Winning turns in 4th edition, and otherwise its objectives.
	Armies  [2]string    `json:"armies"`
	Score   [2]int       `json:"score"`
	Edition hero.Edition `json:"edition"`
}

// Adjusted is the GM's word, before the events that it causes.
type Adjusted struct {
	Text string `json:"text"`
}

// Noted is something to remember that changes no number. With no Who, it is the
// GM's own note or one about the field.
type Noted struct {
	Who  string `json:"who,omitempty"`
	Text string `json:"text"`
}

// Appointed is someone taking over a squad, an army or a fortification.
type Appointed struct {
	Who string `json:"who"`
	To  string `json:"to"`
	// Holds marks a fortification, and Leaves one that is given up.
	Holds  bool `json:"holds,omitempty"`
	Leaves bool `json:"leaves,omitempty"`
}

// Ordered is an initiative order: each Label acts before the next.
type Ordered struct {
	Step  question.Step       `json:"step"`
	Order []question.Modifier `json:"order"`
}

// Chose is a choice that no other event shows.
type Chose struct {
	Who   string        `json:"who,omitempty"`
	Step  question.Step `json:"step"`
	About string        `json:"about,omitempty"`
	Word  string        `json:"word"`
	Value int           `json:"value"`
}

// Rolled is a Roll & Keep roll.
type Rolled struct {
	Who   string        `json:"who"`
	Step  question.Step `json:"step"`
	About string        `json:"about,omitempty"`
	Skill hero.Skill    `json:"skill,omitempty"`
	// Pool is after Void and the Ten Dice Rule. Dice is empty if only a total was given.
	Pool dice.Pool  `json:"pool"`
	Void bool       `json:"void,omitempty"`
	Dice []dice.Die `json:"dice,omitempty"`
	// Total is Roll plus the Modifiers' amounts. Their dice are in the Pool.
	Roll      int                 `json:"roll"`
	Modifiers []question.Modifier `json:"modifiers,omitempty"`
	Total     int                 `json:"total"`
	TN        int                 `json:"tn,omitempty"`
}

// Checked is a 5th edition check.
type Checked struct {
	Who   string        `json:"who"`
	Step  question.Step `json:"step"`
	About string        `json:"about,omitempty"`
	Ring  hero.Ring     `json:"ring"`
	Skill hero.Skill    `json:"skill"`
	Check dice.Check    `json:"check"`
	// Modifiers are what was added to the TN, and Boosts the parts of the Check's Added.
	Modifiers []question.Modifier `json:"modifiers,omitempty"`
	Boosts    []question.Modifier `json:"boosts,omitempty"`
	// Thrown is empty unless the battle rolled, and Kept if only symbols were given.
	// Rerolled is what the dice that the battle rolled again showed before.
	Rerolled []dice.Face  `json:"rerolled,omitempty"`
	Thrown   []dice.Face  `json:"thrown,omitempty"`
	Kept     []dice.Face  `json:"kept,omitempty"`
	Outcome  dice.Outcome `json:"outcome"`
	// With is whatever else abilities did to it.
	With []ability.Credit `json:"with,omitempty"`
	// Compromised reports that the check's strife has just left them so.
	Compromised bool `json:"compromised,omitempty"`
}

// Fought is a fight, or one round of a skirmish. A [Harmed] follows for each
// character that it touched.
type Fought struct {
	About   string       `json:"about,omitempty"`
	Edition hero.Edition `json:"edition"`
	Kind    fight.Kind   `json:"kind"`
	Round   int          `json:"round,omitempty"`
	Heroes  []string     `json:"heroes"`
	Foes    []string     `json:"foes"`
	Report  fight.Report `json:"report"`
}

// Used is what an ability has done outside a fight, where no other event tells it.
type Used struct {
	ability.Used
	Edition hero.Edition `json:"edition"`
}

// VoidPart labels the one of a [Harmed]'s Parts that a Void point took off.
const VoidPart = "Void"

// Harmed is a change to someone's condition. Healing is negative.
type Harmed struct {
	Who     string       `json:"who"`
	Cause   Cause        `json:"cause"`
	Edition hero.Edition `json:"edition"`
	// Harm is Wounds or Fatigue. Parts and StrifeParts explain it and Strife,
	// where they are sums.
	Harm        int                 `json:"harm"`
	Parts       []question.Modifier `json:"parts,omitempty"`
	Strife      int                 `json:"strife,omitempty"`
	StrifeParts []question.Modifier `json:"strife_parts,omitempty"`
	Criticals   []fight.Critical    `json:"criticals,omitempty"`
	VoidSpent   int                 `json:"void_spent,omitempty"`
	Unmasked    bool                `json:"unmasked,omitempty"`

	// Now is their condition afterwards, and Conditions its names. Limit is the
	// most harm that they can stand, and Fell reports that this has felled them.
	Now        hero.Condition `json:"now"`
	Conditions []string       `json:"conditions,omitempty"`
	Limit      int            `json:"limit"`
	Fell       bool           `json:"fell,omitempty"`
}

// Rewarded is points gained or lost by a hero, or Glory added to a squad's pool.
type Rewarded struct {
	Who       string `json:"who"`
	Cause     Cause  `json:"cause"`
	Glory     int    `json:"glory,omitempty"`
	Honor     int    `json:"honor,omitempty"`
	Influence int    `json:"influence,omitempty"`
	Void      int    `json:"void,omitempty"`
	// Award is the tenet and size of the Honor, if it has them.
	Award *rewards.Honor `json:"award,omitempty"`
	Pool  bool           `json:"pool,omitempty"`
}
