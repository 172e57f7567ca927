package massbattle

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// None stands for no person, squad, army or fortification.
const None = -1

// A Phase is how far a battle has come.
type Phase uint8

// The phases.
const (
	Mustering Phase = iota // initiative, before the first turn
	Fighting
	Aftermath // the fighting has ended, and rewards are being settled
	Over
)

var phases = enum.New[Phase]("phase", "mustering", "fighting", "aftermath", "over")

// State is everything about a battle that changes. Its parts refer to each other
// by index, and an index never changes its meaning.
type State struct {
	Phase Phase `json:"phase"`
	Turn  int   `json:"turn"`
	// LastTurn is the battle's length or cap, or 0 if it has none.
	LastTurn int `json:"last_turn,omitempty"`

	// Armies[0] is the players'. People starts with the heroes.
	Armies [2]Army  `json:"armies"`
	People []Person `json:"people"`
	Squads []Squad  `json:"squads,omitempty"`
	// Order is the squads in acting order, and First the army that moves first.
	Order []int `json:"order,omitempty"`
	First int   `json:"first"`

	Field      terrain.Field `json:"field,omitzero"`
	Objectives []Objective   `json:"objectives,omitempty"`
	// Holders has the person in each of the scenario's fortifications, or None.
	Holders []int   `json:"holders,omitempty"`
	Clashes []Clash `json:"clashes,omitempty"`

	// Running is the lasting opportunities under way, and Taken those finished
	// that come only once.
	Running []Running `json:"running,omitempty"`
	Taken   []Running `json:"taken,omitempty"`
	// Modifiers and Helps wait for a roll.
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Helps     []Help     `json:"helps,omitempty"`
	Gifts     []Gift     `json:"gifts,omitempty"`
	Notes     []Note     `json:"notes,omitempty"`

	// Winner is an army, or None.
	Winner int          `json:"winner"`
	Reason event.Reason `json:"reason,omitempty"`
}

// An Army is one side as it stands.
type Army struct {
	Name string `json:"name"`
	army.Army
	Commander int `json:"commander"`
	Morale    int `json:"morale,omitempty"`
	// Advantage is momentum in the 5th edition rule sets, and the general's bonus
	// in hybrid-fourth.
	Advantage int `json:"advantage,omitempty"`
	// Wins counts Winning turns in 4th edition, and otherwise objectives.
	Wins int `json:"wins,omitempty"`
	// Goal reports that it has achieved its overall Goal.
	Goal bool `json:"goal,omitempty"`
	Quit bool `json:"quit,omitempty"`

	// 4th edition: the generals' last contest, and Winning turns in a row.
	Status battletable.Status `json:"status,omitempty"`
	Streak int                `json:"streak,omitempty"`

	// 5th edition. Ready has the first round in which each objective may be chosen
	// again, and Doubled the round in which its attrition is doubled.
	Plan    Plan                       `json:"plan,omitzero"`
	Ready   [army.SeizeVictory + 1]int `json:"ready,omitzero"`
	Doubled int                        `json:"doubled,omitempty"`

	// Score is this turn's Advantage, which counts when the turn is resolved.
	Score squad.Score `json:"-"`
	turn  armyTurn
}

type armyTurn struct {
	finisher                      int
	seized                        int // times that it has finished Seize Victory
	heartened, outright, mourning bool
}

// A Plan is the strategic objective that a 5th edition army is pursuing.
type Plan struct {
	Objective army.Objective `json:"objective"`
	// Target is a person or a fortification, for the objectives that have one.
	Target int `json:"target"`
	Needed int `json:"needed"`
	// Revealed reports that the enemy has seen through it this round.
	Revealed bool `json:"revealed,omitempty"`
}

// A Person is a hero, a commander or a leader.
type Person struct {
	Name  string      `json:"name"`
	Sheet *hero.Sheet `json:"-"`
	// Recruit describes a hero who is not in the scenario.
	Recruit *hero.Character `json:"recruit,omitempty"`
	Army    int             `json:"army"`
	// Squad is their squad, or None.
	Squad int `json:"squad"`
	// Hero marks a player's character, and Leader one who leads a cohort.
	Hero   bool        `json:"hero,omitempty"`
	Leader bool        `json:"leader,omitempty"`
	Cohort army.Cohort `json:"cohort,omitempty"`

	// Fallen is how they are now. Fell holds even if they have been healed.
	Fallen   bool `json:"fallen,omitempty"`
	Fell     bool `json:"fell,omitempty"`
	Left     bool `json:"left,omitempty"`
	Captured bool `json:"captured,omitempty"`
	// Fought reports a turn on the field, and Defiled one on Defiled ground.
	Fought  bool      `json:"fought,omitempty"`
	Defiled bool      `json:"defiled,omitempty"`
	Stance  hero.Ring `json:"stance,omitempty"`
	Post    Post      `json:"post,omitzero"`
	hero.Condition

	// Glory, Honor and Influence are the points earned in this battle.
	Glory      int `json:"glory,omitempty"`
	Honor      int `json:"honor,omitempty"`
	Influence  int `json:"influence,omitempty"`
	Initiative int `json:"initiative,omitempty"`
	// Guard and Traps are from their cohort's last Reinforce.
	Guard int `json:"guard,omitempty"`
	Traps int `json:"traps,omitempty"`

	turn personTurn
}

type personTurn struct {
	spared, skirmished squad.Harm
	acted, inTerrain   bool
}

// Able reports whether they can act.
func (p *Person) Able() bool { return !p.Fallen && !p.Left }

// GloryAndHonor returns the two as the sheet now has them, in points.
func (p *Person) GloryAndHonor() (glory, honor int) {
	return min(max(p.Sheet.Glory+p.Glory, 0), 100), min(max(p.Sheet.Honor+p.Honor, 0), 100)
}

// A Post is where a hero or squad stands on the Battle Table.
type Post struct {
	Engagement battletable.Engagement `json:"engagement,omitempty"`
	// Next is the level that an opportunity forces next turn.
	Next battletable.Engagement `json:"next,omitempty"`
	// Order is the scenario's standing order.
	Order battletable.Engagement `json:"order,omitempty"`

	declared bool // this turn
}

// A Squad is a squad as it stands. Its members are the people who name it.
type Squad struct {
	Name   string     `json:"name"`
	Army   int        `json:"army"`
	Kind   squad.Kind `json:"kind"`
	Leader int        `json:"leader"`
	// Under is the leader whom it serves in hybrid-fifth, or None.
	Under int  `json:"under"`
	Post  Post `json:"post,omitzero"`

	// Advantage and Prevented are all that it has been credited with. Glory is
	// what its pool has from elsewhere, such as the Battle Table.
	Advantage int `json:"advantage,omitempty"`
	Prevented int `json:"prevented,omitempty"`
	Glory     int `json:"glory,omitempty"`
	// Spotting is the Advantage waiting for a Combat squad to take an opening.
	Spotting int `json:"spotting,omitempty"`

	Acting Acting `json:"-"`
}

// Acting is a squad's action so far this turn.
type Acting struct {
	Begun bool
	// Effect and Skill are those of the leader's action, and Shortfall is what its
	// check lacks before any followers have Pressed.
	Effect             squad.Effect
	Skill              hero.Skill
	Shortfall, Pressed int
	// Flanking is the Water of those who flank, and Foes how many stand against it in
	// a skirmish.
	Flanking, Foes int
}

// An Objective is a small-group objective, and what became of it.
type Objective struct {
	scenario.Objective
	// Winner is an army, or None while it is open.
	Winner int `json:"winner"`
}

// A Clash is a duel between two leaders, one from each army.
type Clash struct {
	Leaders [2]int `json:"leaders"`
	// Rounds is how many have been fought.
	Rounds int `json:"rounds,omitempty"`
}

// Running is a lasting opportunity in someone's hands.
type Running struct {
	// Opportunity is its place among the scenario's.
	Opportunity int `json:"opportunity"`
	Army        int `json:"army"`
	// Unit is a hero, or in hybrid-fourth a squad.
	Unit int `json:"unit"`
	// Turn is the last that it has been played for.
	Turn int `json:"turn"`
	// Won reports that its squad has had the Advantage for winning it.
	Won bool `json:"won,omitempty"`
}

// A Modifier waits for one roll.
type Modifier struct {
	// Roll is General for an army's, TableRoll for a unit's, or Test for whatever a
	// person rolls next.
	Roll   question.Step `json:"roll"`
	Holder int           `json:"holder"`
	question.Modifier
}

// Help is one leader's help with another's next check.
type Help struct {
	For  int `json:"for"`
	From int `json:"from"`
}

// A Gift is a rank lent to a hero until the battle ends.
type Gift struct {
	Person int        `json:"person"`
	Trait  hero.Trait `json:"trait,omitempty"`
	Skill  hero.Skill `json:"skill,omitempty"`
}

// A Note is something to write on a hero's sheet.
type Note struct {
	Person int    `json:"person"`
	Text   string `json:"text"`
}

// copyFrom makes s a copy of from in s's own memory, so a forecast allocates nothing.
func (s *State) copyFrom(from *State) {
	people, squads, order, objectives, holders, clashes := s.People, s.Squads, s.Order, s.Objectives, s.Holders, s.Clashes
	running, taken, modifiers, helps, gifts, notes, field := s.Running, s.Taken, s.Modifiers, s.Helps, s.Gifts, s.Notes, s.Field
	*s = *from
	reuse(&s.People, people)
	reuse(&s.Squads, squads)
	reuse(&s.Order, order)
	reuse(&s.Objectives, objectives)
	reuse(&s.Holders, holders)
	reuse(&s.Clashes, clashes)
	reuse(&s.Running, running)
	reuse(&s.Taken, taken)
	reuse(&s.Modifiers, modifiers)
	reuse(&s.Helps, helps)
	reuse(&s.Gifts, gifts)
	reuse(&s.Notes, notes)
	reuse(&s.Field.Terrain, field.Terrain)
	reuse(&s.Field.Threats, field.Threats)
}

func reuse[T any](list *[]T, memory []T) {
	if len(*list) == 0 {
		*list = memory[:0]
	} else {
		*list = append(memory[:0], *list...)
	}
}

func (s *State) clone() *State {
	c := new(State)
	c.copyFrom(s)
	return c
}

// forgetTurn clears what lasts only a turn, and so is never saved.
func (s *State) forgetTurn() {
	for i := range s.People {
		s.People[i].turn, s.People[i].Post.declared = personTurn{}, false
	}
	for i := range s.Squads {
		s.Squads[i].Acting, s.Squads[i].Post.declared = Acting{}, false
	}
	for i := range s.Armies {
		s.Armies[i].Score, s.Armies[i].turn = squad.Score{}, armyTurn{finisher: None}
	}
}
