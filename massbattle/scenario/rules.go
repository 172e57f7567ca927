package scenario

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// Rules is a rule set.
type Rules uint8

// The rule sets.
const (
	Fourth       Rules = iota // 4th edition's Battle Table
	SmallGroup                // "Making a Difference": squads win Advantage
	HybridFourth              // squads roll on the Battle Table
	HybridFifth               // squads serve a 5th edition army
	Fifth                     // 5th edition's mass battle
)

var ruleSets = enum.New[Rules]("rule set", "fourth|4th", "small-group", "hybrid-fourth|hybrid-4th", "hybrid-fifth|hybrid-5th", "fifth|5th")

// Edition returns the edition whose characters and dice the rule set uses.
func (r Rules) Edition() hero.Edition {
	if r == Fourth || r == HybridFourth {
		return hero.Fourth
	}
	return hero.Fifth
}

// HasSquads reports whether heroes act in squads.
func (r Rules) HasSquads() bool { return r != Fourth && r != Fifth }

// HasCohorts reports whether armies have leaders, casualties and panic.
func (r Rules) HasCohorts() bool { return r == HybridFifth || r == Fifth }

// A Party is the players at a table.
type Party struct {
	Edition hero.Edition
	Players int
	// Leading is how many of them are commanders or leaders.
	Leading int
	// Together says that 4th edition players want to act as a squad.
	Together bool
}

// Fit returns the rule set that suits a party.
func Fit(p Party) Rules {
	switch {
	case p.Edition == hero.Fourth && p.Together:
		return HybridFourth
	case p.Edition == hero.Fourth:
		return Fourth
	case p.Leading <= 0:
		return SmallGroup
	case p.Leading >= p.Players:
		return Fifth
	}
	return HybridFifth
}

// A TableName is one of the built-in Battle Tables.
type TableName uint8

// The tables.
const (
	StandardTable TableName = iota
	CoreBookTable
)

var tables = enum.New[TableName]("table", "standard", "core-book")

// Table returns the table of that name.
func (t TableName) Table() battletable.Table {
	if t == CoreBookTable {
		return battletable.CoreBook()
	}
	return battletable.Standard()
}
