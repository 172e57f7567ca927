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

var ruleSets = enum.New[Rules]("rule set",
	"fourth|4th", "small-group", "hybrid-fourth|hybrid-4th", "hybrid-fifth|hybrid-5th", "fifth|5th")

// Subsystems is a set of the parts from which rule sets are made.
type Subsystems uint8

// The subsystems. Join them with |.
const (
	BattleTable Subsystems = 1 << iota // 4th edition's generals, table and Heroic Opportunities
	Squads                             // heroes act in squads, and gain Advantage
	Objectives                         // the GM lists objectives, which Advantage wins
	Cohorts                            // 5th edition's leaders, momentum, casualties and panic
	Morale                             // armies have Morale even if none is stated
)

var subsystems = [...]Subsystems{
	Fourth:       BattleTable,
	SmallGroup:   Squads | Objectives | Morale,
	HybridFourth: BattleTable | Squads,
	HybridFifth:  Squads | Cohorts | Morale,
	Fifth:        Cohorts,
}

// AllRules lists the rule sets.
func AllRules() []Rules {
	all := make([]Rules, len(subsystems))
	for i := range all {
		all[i] = Rules(i)
	}
	return all
}

// Uses reports whether the rule set has all of some subsystems. What a scenario may
// say, what the GM may adjust and what a frontend shows all follow from it.
func (r Rules) Uses(all Subsystems) bool {
	return int(r) < len(subsystems) && subsystems[r]&all == all
}

// Edition returns the edition whose characters and dice the rule set uses.
func (r Rules) Edition() hero.Edition {
	if r.Uses(BattleTable) {
		return hero.Fourth
	}
	return hero.Fifth
}

func (r Rules) moraleIsOptional() bool { return r.Uses(Squads) && !r.Uses(Morale) }

// lastsByTroops reports whether the size of the armies sets the battle's length.
func (r Rules) lastsByTroops() bool { return r.Uses(BattleTable) && !r.Uses(Squads) }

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
