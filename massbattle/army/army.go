// Package army has the armies of a battle: what each [Composition] is made of,
// and 5th edition's rules for leading one.
//
// An [Army] suffers casualties and panic until it routs or collapses. Each round
// its leaders take an [Action], and its commander pursues an [Objective].
//
// A composition's Morale and [Foes], and the strength and discipline of ronin
// and samurai, are our own house rules.
package army

import "github.com/l5rbattle/l5rbattle/internal/enum"

// A Composition is what an army is mostly made of.
type Composition uint8

// The compositions.
const (
	Samurai  Composition = iota
	Peasants             // its leaders' attacks are +1 TN
	Ronin
	Ashigaru // opportunities on Reinforce lay traps
	Horde    // never tires, and spreads panic
	Elite    // rallies to its commander's glory, and every cohort has an ability
)

var compositions = enum.New[Composition]("composition",
	"samurai", "peasants|peasant", "ronin", "ashigaru", "horde", "elite")

// Morale returns the composition's Morale in small-group battles.
func (c Composition) Morale() int { return [...]int{6, 3, 4, 5, 7, 8}[min(c, Elite)] }

// An Army under 5th edition's rules.
type Army struct {
	Composition Composition `json:"composition"`
	Strength    int         `json:"strength,omitempty"`
	Discipline  int         `json:"discipline,omitempty"`
	Casualties  int         `json:"casualties,omitempty"`
	Panic       int         `json:"panic,omitempty"`
}

// New returns a fresh army of the composition's usual strength and discipline.
func New(c Composition) Army {
	i := min(c, Elite)
	return Army{
		Composition: c,
		Strength:    [...]int{50, 35, 45, 55, 65, 50}[i],
		Discipline:  [...]int{40, 20, 25, 30, 40, 45}[i],
	}
}

// Routed reports whether casualties exceed strength.
func (a *Army) Routed() bool { return a.Casualties > a.Strength }

// Annihilates reports whether so many casualties from one action wipe out a cohort,
// under that optional rule: they are over a quarter of the army's strength.
func (a *Army) Annihilates(casualties int) bool { return 4*casualties > a.Strength }

// Collapsed reports whether panic exceeds discipline.
func (a *Army) Collapsed() bool { return a.Panic > a.Discipline }

// Morale returns the army's base Morale in a hybrid battle, by our house rule:
// a fifth of its discipline, rounded up.
func (a *Army) Morale() int { return (a.Discipline + 4) / 5 }

// Tires reports whether the commander must check against exhaustion in a round.
func (a *Army) Tires(round int) bool { return round > RoundsInADay && a.Composition != Horde }

// The fixed numbers of a battle.
const (
	RoundsInADay = 6
	// ExhaustionTN is that of the commander's Command check. Failing it is
	// ExhaustionPanic, plus the shortfall.
	ExhaustionTN    = 4
	ExhaustionPanic = 10
	// LeaderlessPanic is for a commander's death, or a cohort left with no leader.
	LeaderlessPanic = 10
	// RetreatCost is the honor, and the glory, lost by retreating unordered.
	RetreatCost = 10
	// RoutSeverity is that of the critical taken by everyone in a routed army.
	RoutSeverity = 12
	// AnnihilationSeverity is that of the one taken by an annihilated cohort's leader.
	AnnihilationSeverity = 12
	// ClashPanic is for the army of a clash's loser, and RefusalPanic for that of
	// a leader who refuses one.
	ClashPanic   = 5
	RefusalPanic = 3
	// A duelist who sabotages a clash, or attacks before it, forfeits these stakes.
	StakedHonor = 10
	StakedGlory = 5
)

// A Fortification shelters one cohort.
type Fortification uint8

// The fortifications.
const (
	OpenGround Fortification = iota
	Woods
	Outpost
	Fortress
	Castle
)

var fortifications = enum.New[Fortification]("fortification", "", "woods", "outpost", "fortress", "castle")

// Reduction returns what comes off the attrition of each attack on its holder.
func (f Fortification) Reduction() int { return int(min(f, Castle)) }

// Difficulty returns the momentum needed to capture it.
func (f Fortification) Difficulty() int { return [...]int{0, 4, 6, 8, 12}[min(f, Castle)] }

// Casualties returns what attrition comes to: first doubled, if the enemy has
// been drawn in, and then reduced by the target's fortification.
func Casualties(attrition int, doubled bool, shelter Fortification) int {
	if doubled {
		attrition *= 2
	}
	return max(attrition-shelter.Reduction(), 0)
}
