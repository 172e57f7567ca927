package engine

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A Person is a hero, a commander or a leader.
type Person struct {
	Name string
	// Sheet is shared with other states of the battle, and must not be changed.
	Sheet *hero.Sheet
	// Abilities are shared too. Spent is what they have used of them.
	Abilities *ability.Set
	Spent     ability.Spent
	// Recruit describes a hero who is not in the scenario.
	Recruit *hero.Character
	Army    id.Side
	// Hero marks a player's character.
	Hero bool

	// Fallen is how they are now. Fell holds even if they have been healed.
	Fallen, Fell, Left, Captured bool
	// Fought reports a turn on the field, and Defiled one on Defiled ground.
	Fought, Defiled bool
	Stance          hero.Ring
	hero.Condition

	// Glory, Honor and Influence are the points earned in this battle.
	Glory, Honor, Influence int

	// With squads. Squad is [id.None] if they are in none.
	Squad      id.Squad
	Initiative int

	// With the Battle Table, unless they are in a squad.
	Post Post

	// With cohorts. Leader marks one who leads a cohort, and Guard and Traps are from
	// its last Reinforce.
	Leader       bool
	Cohort       army.Cohort
	Guard, Traps int

	ThisTurn PersonTurn

	limit int // the Sheet's, which deciders ask for very often
}

// A PersonTurn is what has happened to a person since the turn began.
type PersonTurn struct {
	// Spared is the harm that followers will take off theirs, and Skirmished what they
	// have had from fights.
	Spared, Skirmished squad.Harm
	// Acted is for a leader's action, and InTerrain for a fight in the field's terrain.
	Acted, InTerrain bool
}

// Absorb uses up what followers have spared on some 4th edition Wounds, and returns the
// Wounds that are left.
func (t *PersonTurn) Absorb(wounds int) int {
	if t.Spared.Fatigue == 0 || wounds < 0 {
		return wounds
	}
	absorbed := min(wounds, t.Spared.Fatigue)
	t.Spared.Fatigue -= absorbed
	return wounds - absorbed
}

// Able reports whether they can act.
func (p *Person) Able() bool { return !p.Fallen && !p.Left }

// MayVoid reports whether they have a Void point to spend on a roll or on Wounds.
func (p *Person) MayVoid() bool { return p.Void > 0 && !p.Abilities.Touches(1<<ability.NoVoid, 0) }

// GloryAndHonor returns the two as the sheet now has them, in points.
func (p *Person) GloryAndHonor() (glory, honor int) {
	return min(max(p.Sheet.Glory+p.Glory, 0), 100), min(max(p.Sheet.Honor+p.Honor, 0), 100)
}

// Limit returns the most Wounds or Fatigue that they can take and stay standing.
func (p *Person) Limit() int { return p.limit }

// Dead reports whether they have been killed.
func (p *Person) Dead() bool {
	return p.Fallen && editionOf(p.Sheet.Edition).dead(p.Sheet, &p.Condition)
}

// Conditions names their wound level, or what ails them, worst first.
func (p *Person) Conditions() []string {
	names := editionOf(p.Sheet.Edition).conditions(p.Sheet, &p.Condition)
	switch {
	case p.Captured:
		return append(names, "captured")
	case p.Left:
		return append(names, "left the field")
	}
	return names
}

// receive gives a person a new sheet, since earlier states share the old one.
func (p *Person) receive(gift Gift, blank *hero.Sheet) {
	*blank = *p.Sheet
	blank.Raise(gift.Trait, gift.Skill)
	p.setSheet(blank)
}

func (p *Person) setSheet(sheet *hero.Sheet) {
	p.Sheet = sheet
	p.limit = editionOf(sheet.Edition).limit(sheet)
}
