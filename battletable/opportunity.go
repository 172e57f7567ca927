package battletable

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// An Opportunity is a Heroic Opportunity, as data for [Opportunity.Play].
type Opportunity struct {
	Name string `json:"name"`
	// Text sets the scene. The rules are all in the other fields.
	Text string `json:"text,omitempty"`
	Fits Fits   `json:"fits,omitzero"`
	// Forced means that it cannot be declined.
	Forced bool  `json:"forced,omitempty"`
	Party  Party `json:"party,omitempty"`

	// Offer is a courtesy that the hero may extend first, whatever follows.
	Offer *Offer `json:"offer,omitempty"`
	// Evade is a test that besiegers may try first. Passing it ends the
	// opportunity with nothing won or lost.
	Evade []Test `json:"evade,omitempty"`
	// Tests are alternatives, of which the GM picks one. With none, accepting
	// is success.
	Tests []Test `json:"tests,omitempty"`

	Accept  Effect `json:"accept,omitzero"`
	Success Effect `json:"success,omitzero"`
	Failure Effect `json:"failure,omitzero"`
	Refusal Effect `json:"refusal,omitzero"`

	// Heavy replaces Tests and Success for a hero who is Heavily Engaged.
	Heavy *Variant `json:"heavy,omitempty"`
	// Lasting is what a success sets running.
	Lasting *Lasting `json:"lasting,omitempty"`
}

// Clone returns a copy that shares nothing with o.
func (o Opportunity) Clone() Opportunity {
	o.Evade = slices.Clone(o.Evade)
	o.Tests = slices.Clone(o.Tests)
	if o.Offer != nil {
		o.Offer = new(*o.Offer)
	}
	if o.Heavy != nil {
		o.Heavy = &Variant{slices.Clone(o.Heavy.Tests), o.Heavy.Success}
	}
	if o.Lasting != nil {
		o.Lasting = new(*o.Lasting)
		o.Lasting.Tests = slices.Clone(o.Lasting.Tests)
	}
	return o
}

// PaysFoeGlory reports whether any of its rewards depends on a foe's Glory rank.
func (o *Opportunity) PaysFoeGlory() bool {
	return o.Success.FoeGlory || o.Heavy != nil && o.Heavy.Success.FoeGlory ||
		o.Lasting != nil && (o.Lasting.Each.FoeGlory || o.Lasting.Finish.FoeGlory)
}

// An Offer is a choice with its own reward.
type Offer struct {
	Text   string `json:"text"`
	Effect Effect `json:"effect"`
}

// A Variant is another test and reward for the same opportunity.
type Variant struct {
	Tests   []Test `json:"tests"`
	Success Effect `json:"success,omitzero"`
}

// An Effect is what an opportunity changes.
type Effect struct {
	// Glory and Honor are points for each hero taking part. FoeGlory adds the
	// beaten foe's Glory rank to Glory.
	Glory    int  `json:"glory,omitempty"`
	FoeGlory bool `json:"foe_glory,omitempty"`
	Honor    int  `json:"honor,omitempty"`
	// Own and Foe modify that general's next roll, and Table the hero's.
	Own   int `json:"own,omitempty"`
	Foe   int `json:"foe,omitempty"`
	Table int `json:"table,omitempty"`
	// Move is the hero's level at once, and Next their level next turn.
	Move Engagement `json:"move,omitempty"`
	Next Engagement `json:"next,omitempty"`
	// Reroll sends the hero to the table again at once, with no modifiers.
	Reroll bool `json:"reroll,omitempty"`
	// Gift raises a trait or skill by 1 for the battle, or notes a spell.
	Gift bool `json:"gift,omitempty"`
	// Note is written on the hero's sheet.
	Note string `json:"note,omitempty"`
	// Starts names an opportunity that the hero is offered at once.
	Starts string `json:"starts,omitempty"`
}

// Lasting is the part of an opportunity that goes on from turn to turn. It
// always stops when the hero falls or the battle ends.
type Lasting struct {
	// One of Tests is met each turn, after the table; with none, the turn is a
	// success. Each is earned by every success.
	Tests []Test `json:"tests,omitempty"`
	Each  Effect `json:"each,omitzero"`
	// AtOnce counts the turn in which it starts.
	AtOnce bool `json:"at_once,omitempty"`
	// Own and Foe modify every roll of that general while it runs.
	Own int `json:"own,omitempty"`
	Foe int `json:"foe,omitempty"`
	// Blocks keeps the hero from other opportunities.
	Blocks bool `json:"blocks,omitempty"`
	// Directed lets the GM set the hero's level. Bound means that it cannot be
	// dropped, and that the GM's level prevails over other forced moves.
	Directed bool `json:"directed,omitempty"`
	Bound    bool `json:"bound,omitempty"`
	// Until says what ends it, and Finish is earned if that is a success.
	Until  Until  `json:"until,omitempty"`
	Finish Effect `json:"finish,omitzero"`
}

// Until is what ends a lasting opportunity, besides dropping it.
type Until uint8

// The endings.
const (
	Dropped Until = iota // nothing else does
	Lost                 // a failed test
	Won                  // a passed test
	Home                 // a test passed in the Reserves, or one failed anywhere
)

var untils = enum.New[Until]("ending", "dropped", "lost", "won", "home")

// A Party is who takes part in an opportunity.
type Party uint8

// The parties.
const (
	Alone    Party = iota // the hero who rolled
	Unit                  // and every comrade standing at the same level
	Everyone              // every hero standing, each on their own
	Willing               // the hero who rolled, and each comrade at that level who agrees
	Picked                // the hero who rolled, and whomever the GM picks: by default, the Unit
)

var parties = enum.New[Party]("party", "alone", "unit", "everyone", "willing", "picked")

// A Setting is a kind of battle that has opportunities of its own.
type Setting uint8

// The settings.
const (
	Anywhere Setting = iota
	Naval
	Siege
	Shadowlands
)

var settings = enum.New[Setting]("setting", "", "naval", "siege", "shadowlands")

// Fits says when an opportunity suits a hero. Its zero value always does.
type Fits struct {
	Setting Setting `json:"setting,omitempty"`
	// Skill is needed at rank 1 or more.
	Skill hero.Skill `json:"skill,omitempty"`
	// From and To bound the hero's level.
	From Engagement `json:"from,omitempty"`
	To   Engagement `json:"to,omitempty"`
	// NotGeneral rules out the army's general.
	NotGeneral bool `json:"not_general,omitempty"`
	// Once rules it out after a hero of the army has finished it.
	Once bool `json:"once,omitempty"`
}

// A Situation is where a hero stands when an opportunity comes.
type Situation struct {
	Hero     *hero.Sheet
	Level    Engagement
	Settings []Setting
	// General reports that the hero commands the army, and Garrison that the
	// army holds the walls.
	General, Garrison bool
}

// Allows reports whether the opportunity suits the situation. Whether it is
// already running or finished is for the caller to say.
func (f *Fits) Allows(s *Situation) bool {
	return (f.Setting == Anywhere || slices.Contains(s.Settings, f.Setting)) &&
		(f.Skill == hero.NoSkill || f.Skill.In(hero.Fourth) && s.Hero != nil && s.Hero.Skills[f.Skill] > 0) &&
		s.Level >= f.From && (f.To == Undeclared || s.Level <= f.To) &&
		(!f.NotGeneral || !s.General)
}
