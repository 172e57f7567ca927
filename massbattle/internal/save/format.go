// Package save has the types that a save is written in, apart from the engine's own so
// that those can change shape while saves stay as they are.
//
// These types are version 2. Version 1 is the same, less the fields marked, and
// version1.go brings its meaning up to date. A change to any type that they reach, the
// scenario and the log's entries included, is a change to the format.
package save

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Version is that of the format that this release writes.
const Version = 2

// A Record is a whole battle as plain data. Its JSON is the save format.
type Record struct {
	Version  int    `json:"l5rbattle"`
	Seed     uint64 `json:"seed,string"`
	Revision int    `json:"revision"`
	// HouseSteps says how the rule set differs from the standard one: "+name" for a step
	// added, "-name" for one taken out, and "~name" for anything changed. From version 2.
	HouseSteps []string `json:"house_steps,omitempty"`
	// Scenario has its defaults, table, playbook and foes written in.
	Scenario scenario.Scenario `json:"scenario"`
	Misfits  []replay.Misfit   `json:"set_aside,omitempty"`
	Stages   []Stage           `json:"stages,omitempty"`
}

// A Stage is the set-up, a turn, the aftermath, or the time after the end.
type Stage struct {
	Opening *State         `json:"opening"`
	Entries []replay.Entry `json:"entries,omitempty"`
	Events  []event.Event  `json:"events,omitempty"`
}

// State is a battle between two stages. It and the types below it stand for the engine's
// of the same names.
type State struct {
	Phase      engine.Phase   `json:"phase"`
	Turn       int            `json:"turn"`
	LastTurn   int            `json:"last_turn,omitempty"`
	Armies     [2]Army        `json:"armies"`
	People     []Person       `json:"people"`
	Squads     []Squad        `json:"squads,omitempty"`
	Order      []id.Squad     `json:"order,omitempty"`
	First      id.Side        `json:"first"`
	Field      terrain.Field  `json:"field,omitzero"`
	Objectives []Objective    `json:"objectives,omitempty"`
	Holders    []id.Person    `json:"holders,omitempty"`
	Clashes    []Clash        `json:"clashes,omitempty"`
	Running    []Running      `json:"running,omitempty"`
	Taken      []Running      `json:"taken,omitempty"`
	Modifiers  []Modifier     `json:"modifiers,omitempty"`
	Helps      []Help         `json:"helps,omitempty"`
	Boons      []ability.Boon `json:"boons,omitempty"` // from version 2
	Gifts      []Gift         `json:"gifts,omitempty"`
	Notes      []Note         `json:"notes,omitempty"`
	Counters   []Counter      `json:"counters,omitempty"` // from version 2
	Villain    Villain        `json:"villain,omitzero"`   // from version 2
	Asides     int            `json:"asides,omitempty"`   // from version 2
	Winner     id.Side        `json:"winner"`
	Reason     event.Reason   `json:"reason,omitempty"`
}

// An Army has its momentum as Advantage, and its Winning turns or objectives as Wins.
type Army struct {
	Name        string             `json:"name"`
	Composition army.Composition   `json:"composition"`
	Strength    int                `json:"strength,omitempty"`
	Discipline  int                `json:"discipline,omitempty"`
	Casualties  int                `json:"casualties,omitempty"`
	Panic       int                `json:"panic,omitempty"`
	Commander   id.Person          `json:"commander"`
	Morale      int                `json:"morale,omitempty"`
	Advantage   int                `json:"advantage,omitempty"`
	Wins        int                `json:"wins,omitempty"`
	Goal        bool               `json:"goal,omitempty"`
	Quit        bool               `json:"quit,omitempty"`
	Status      battletable.Status `json:"status,omitempty"`
	Streak      int                `json:"streak,omitempty"`
	Plan        Plan               `json:"plan,omitzero"`
	Ready       [6]int             `json:"ready,omitzero"`
	Doubled     int                `json:"doubled,omitempty"`
}

// A Plan has its fortification or its leader as Target, or else -1.
type Plan struct {
	Objective army.Objective `json:"objective"`
	Target    int            `json:"target"`
	Needed    int            `json:"needed"`
	Revealed  bool           `json:"revealed,omitempty"`
}

// A Person has no sheet: that comes from the scenario, or from Recruit.
type Person struct {
	Name     string          `json:"name"`
	Recruit  *hero.Character `json:"recruit,omitempty"`
	Army     id.Side         `json:"army"`
	Squad    id.Squad        `json:"squad"`
	Hero     bool            `json:"hero,omitempty"`
	Leader   bool            `json:"leader,omitempty"`
	Cohort   army.Cohort     `json:"cohort,omitempty"`
	Fallen   bool            `json:"fallen,omitempty"`
	Fell     bool            `json:"fell,omitempty"`
	Left     bool            `json:"left,omitempty"`
	Captured bool            `json:"captured,omitempty"`
	Fought   bool            `json:"fought,omitempty"`
	Defiled  bool            `json:"defiled,omitempty"`
	Stance   hero.Ring       `json:"stance,omitempty"`
	Post     Post            `json:"post,omitzero"`
	Condition
	Glory      int `json:"glory,omitempty"`
	Honor      int `json:"honor,omitempty"`
	Influence  int `json:"influence,omitempty"`
	Initiative int `json:"initiative,omitempty"`
	Guard      int `json:"guard,omitempty"`
	Traps      int `json:"traps,omitempty"`
	// Slots is the spell slots spent, by ring, and Uses the uses of each limited ability. From version 2.
	Slots [6]uint8       `json:"slots,omitzero"`
	Uses  map[string]int `json:"uses,omitempty"`
}

// A Condition is a [hero.Condition].
type Condition struct {
	Harm           int      `json:"harm"`
	Strife         int      `json:"strife,omitempty"`
	Void           int      `json:"void_points,omitempty"`
	Severity       int      `json:"severity,omitempty"`
	Wounded        [6]uint8 `json:"wounded,omitzero"`
	ArmorDamaged   bool     `json:"armor_damaged,omitempty"`
	ArmorDestroyed bool     `json:"armor_destroyed,omitempty"`
	Unconscious    bool     `json:"unconscious,omitempty"`
	Unmasked       bool     `json:"unmasked,omitempty"`
	Afflicted      bool     `json:"afflicted,omitempty"`
}

// A Post is an [engine.Post].
type Post struct {
	Engagement battletable.Engagement `json:"engagement,omitempty"`
	Next       battletable.Engagement `json:"next,omitempty"`
	Order      battletable.Engagement `json:"order,omitempty"`
}

// A Squad is an [engine.Squad].
type Squad struct {
	Name      string     `json:"name"`
	Army      id.Side    `json:"army"`
	Kind      squad.Kind `json:"kind"`
	Leader    id.Person  `json:"leader"`
	Under     id.Person  `json:"under"`
	Post      Post       `json:"post,omitzero"`
	Advantage int        `json:"advantage,omitempty"`
	Prevented int        `json:"prevented,omitempty"`
	Glory     int        `json:"glory,omitempty"`
	Spotting  int        `json:"spotting,omitempty"`
}

// An Objective is an [engine.Objective].
type Objective struct {
	scenario.Objective
	Winner  id.Side `json:"winner"`
	Brought uint32  `json:"brought,omitempty"`
}

// A Clash is an [engine.Clash].
type Clash struct {
	Leaders [2]id.Person `json:"leaders"`
	Rounds  int          `json:"rounds,omitempty"`
}

// Running has as its Unit a squad if the battle has any, and otherwise a person.
type Running struct {
	Opportunity int     `json:"opportunity"`
	Army        id.Side `json:"army"`
	Unit        int     `json:"unit"`
	Turn        int     `json:"turn"`
	Won         bool    `json:"won,omitempty"`
}

// A Modifier has as its Holder an army for the Roll General, a unit for TableRoll, and a
// person for Test.
type Modifier struct {
	Roll   question.Step `json:"roll"`
	Holder int           `json:"holder"`
	Label  string        `json:"label"`
	Amount int           `json:"amount"`
	Rolled int32         `json:"rolled,omitempty"` // from version 2
	Kept   int32         `json:"kept,omitempty"`   // from version 2
	Secret bool          `json:"secret,omitempty"` // from version 2
}

// Help is an [engine.Help].
type Help struct {
	For  id.Person `json:"for"`
	From id.Person `json:"from"`
}

// A Gift is an [engine.Gift].
type Gift struct {
	Person id.Person  `json:"person"`
	Trait  hero.Trait `json:"trait,omitempty"`
	Skill  hero.Skill `json:"skill,omitempty"`
}

// A Note is an [engine.Note].
type Note struct {
	Person id.Person `json:"person"`
	Text   string    `json:"text"`
	Secret bool      `json:"secret,omitempty"` // from version 2
}

// A Counter is an [engine.Counter].
type Counter struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// A Villain is an [engine.Villain].
type Villain struct {
	InPerson bool      `json:"in_person,omitempty"`
	Person   id.Person `json:"person,omitempty"`
	Foe      string    `json:"foe,omitempty"`
	Name     string    `json:"name,omitempty"`
}
