package ability

import (
	"maps"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// An Ability is something on a sheet that changes the rules for its owner. One with no
// effect is a reminder.
type Ability struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind,omitempty"`
	// Everyone of the School has it from Rank on. A mastery comes with that Rank of Skill.
	School string     `json:"school,omitempty"`
	Skill  hero.Skill `json:"skill,omitempty"`
	Rank   int        `json:"rank,omitempty"`

	Effect
	// Also is its further effects. Any that have a Limit share one count of uses.
	Also []Effect `json:"also,omitempty"`

	// Note says what is left to the table, or is played more simply than it is written.
	Note string `json:"note,omitempty"`
	// Unverified marks numbers that rest on a single transcription.
	Unverified bool `json:"unverified,omitempty"`
}

// A Kind of ability.
type Kind uint8

// The kinds. Only those with a comment change how it is played.
const (
	Technique Kind = iota
	Advantage
	Disadvantage
	Mastery
	Emphasis
	Kata // in 4th edition only the first on a sheet runs
	Shuji
	Spell      // its Test is a 4th edition casting, which takes a slot
	Invocation // its Test is a 5th edition one, which can cause a backlash
	Nature     // of a foe
	Doctrine   // of an army
	Rule       // everyone has it
)

var kinds = enum.New[Kind]("kind of ability", "technique", "advantage|distinction", "disadvantage|adversity",
	"mastery", "emphasis", "kata", "shuji", "spell", "invocation", "nature", "doctrine", "rule")

// An Effect is one thing that an ability does.
type Effect struct {
	When Moment `json:"when,omitempty"`
	// It applies if all of If holds, and nothing in Unless.
	If     If `json:"if,omitzero"`
	Unless If `json:"unless,omitzero"`

	Cost  Cost  `json:"cost,omitzero"`
	Limit Limit `json:"limit,omitempty"`
	// Test is a roll that its user must pass.
	Test Test `json:"test,omitzero"`

	// Who it falls on. Targets is the most of them, where that is not the usual.
	Who     Who    `json:"who,omitempty"`
	Targets Amount `json:"targets,omitempty"`
	// Resist is each target's roll. Passing it spares them all that would last.
	Resist Test `json:"resist,omitzero"`

	// Roll is added to the roll that When names, and Stat to any numbers.
	Roll Amount          `json:"roll,omitempty"`
	Stat map[Stat]Amount `json:"stat,omitempty"`
	// Condition is what the target becomes, and Ignore what ceases to touch them. In 4th
	// edition, Recover is the TN to shake a condition off.
	Condition []Tag  `json:"condition,omitempty"`
	Ignore    []Tag  `json:"ignore,omitempty"`
	Recover   Amount `json:"recover,omitempty"`
	// Lasts is how long those five hold. Stacks is how many times over they can, and
	// ThisFoe keeps them to the foe of the moment.
	Lasts   Lasts  `json:"lasts,omitempty"`
	Stacks  Amount `json:"stacks,omitempty"`
	ThisFoe bool   `json:"this_foe,omitempty"`

	// These happen at once. Harm is Wounds or Fatigue, and Critical a severity. Void is
	// points gained. The last three fall on the target's 5th edition army.
	Harm       Amount `json:"harm,omitempty"`
	Heal       Amount `json:"heal,omitempty"`
	Critical   Amount `json:"critical,omitempty"`
	Strife     Amount `json:"strife,omitempty"`
	Void       Amount `json:"void,omitempty"`
	Casualties Amount `json:"casualties,omitempty"`
	Panic      Amount `json:"panic,omitempty"`
	Discipline Amount `json:"discipline,omitempty"`
	// Direct harm is past any armor, as is all harm to its own user.
	Direct bool `json:"direct,omitempty"`
}

// If is a set of conditions. A list holds if any of it does.
type If struct {
	// Weapon has words for [hero.Weapon.Is]. Armor has names, weights, or "any".
	Weapon []string `json:"weapon,omitempty"`
	Armor  []string `json:"armor,omitempty"`
	// These describe the roll of the moment.
	Roll  []Moment     `json:"roll,omitempty"`
	Skill []hero.Skill `json:"skill,omitempty"`
	Ring  []hero.Ring  `json:"ring,omitempty"`
	// Chosen stands for the skills, rings, traits or weapons in brackets after the
	// ability's name on the sheet. With none there, it is the sheet's best skills.
	Chosen bool `json:"chosen,omitempty"`

	// These four are all asked of its user, and Foe of the foe. For an effect that picks
	// its targets, friend or foe, "the foe" is each of those.
	Self   []Tag `json:"self,omitempty"`
	Stance []Tag `json:"stance,omitempty"`
	Action []Tag `json:"action,omitempty"`
	During []Tag `json:"during,omitempty"`
	Foe    []Tag `json:"foe,omitempty"`

	// Active holds while another effect of the ability is being used, or lasts on its user.
	Active bool `json:"active,omitempty"`
	// Using holds only while one is being used.
	Using bool `json:"using,omitempty"`
	// Where compares two amounts with <, <=, >= or >, as in "shortfall <= 2".
	Where string `json:"where,omitempty"`
}

// A Cost is what it takes to use an effect.
type Cost struct {
	Void int `json:"void,omitempty"`
	// Harm is Wounds or Fatigue, past any armor.
	Harm Amount `json:"harm,omitempty"`
	// Opportunities are those of a 5th edition check. With More, all that are left are spent.
	Opportunities Amount `json:"opportunities,omitempty"`
	More          bool   `json:"more,omitempty"`
}

// A Test is a roll or check. In 4th edition it is of a Skill, a Trait or a Ring. In 5th
// it is of a Skill, in a Ring or else the roller's stance; one to resist is of Fitness.
type Test struct {
	Skill hero.Skill `json:"skill,omitempty"`
	Trait hero.Trait `json:"trait,omitempty"`
	Ring  hero.Ring  `json:"ring,omitempty"`
	// Attack makes it an attack on the target, with the weapon's skill unless it has its own.
	Attack bool   `json:"attack,omitempty"`
	TN     Amount `json:"tn,omitempty"`
	// Stances has the TN for any 5th edition stance in which it differs.
	Stances map[hero.Ring]int `json:"stances,omitempty"`
	// Plus is added to the roll.
	Plus Amount `json:"plus,omitempty"`
	// Level is a spell's mastery level, which sets its TN and its casting time.
	Level int `json:"level,omitempty"`
	// Jade marks one that harms as jade does.
	Jade bool `json:"jade,omitempty"`
}

// Given reports whether there is a roll to make.
func (t *Test) Given() bool { return t.TN != "" || t.Level != 0 }

// SpellTN returns the usual TN for a spell of its Level.
func (t *Test) SpellTN() int { return 5 + 5*t.Level }

// Who is those on whom an effect falls. Outside a fight, someone's allies are those at
// their level of engagement or in their squad.
type Who uint8

// Those on whom an effect can fall.
const (
	Self      Who = iota
	Foe           // the other party of the moment, or else one foe
	Foes          // all of them
	Ally          // one, who may be the user
	Other         // one ally who is not
	Allies        // all, with the user
	Army          // everyone on the user's side, wherever they are
	Commander     // of the user's army
)

var whos = enum.New[Who]("target", "self", "foe|them", "foes", "ally", "other", "allies", "army", "commander")

// Effects returns those of its effects that do something.
func (a *Ability) Effects() (effects []*Effect) {
	if a.does() {
		effects = append(effects, &a.Effect)
	}
	for i := range a.Also {
		effects = append(effects, &a.Also[i])
	}
	return effects
}

// Played reports whether it is more than a reminder.
func (a *Ability) Played() bool { return a.does() || len(a.Also) > 0 }

func (e *Effect) does() bool {
	return e.lingers() || e.Lasts != "" || e.Test.Given() || e.Changes() != [Measures]Amount{}
}

// lingers reports whether it has a part that Lasts could draw out.
func (e *Effect) lingers() bool {
	return e.Roll != "" || len(e.Stat)+len(e.Condition)+len(e.Ignore) > 0
}

// Changes returns what it does at once, by [Measure].
func (e *Effect) Changes() [Measures]Amount {
	return [...]Amount{e.Harm, e.Heal, e.Critical, e.Strife, e.Void, e.Casualties, e.Panic, e.Discipline}
}

// Clone returns a copy that shares nothing with a.
func (a Ability) Clone() Ability {
	a.Effect = a.clone()
	a.Also = slices.Clone(a.Also)
	for i := range a.Also {
		a.Also[i] = a.Also[i].clone()
	}
	return a
}

func (e Effect) clone() Effect {
	e.If = e.If.clone()
	e.Unless = e.Unless.clone()
	e.Test.Stances = maps.Clone(e.Test.Stances)
	e.Resist.Stances = maps.Clone(e.Resist.Stances)
	e.Stat = maps.Clone(e.Stat)
	e.Condition = slices.Clone(e.Condition)
	e.Ignore = slices.Clone(e.Ignore)
	return e
}

func (c If) clone() If {
	c.Weapon = slices.Clone(c.Weapon)
	c.Armor = slices.Clone(c.Armor)
	c.Roll = slices.Clone(c.Roll)
	c.Skill = slices.Clone(c.Skill)
	c.Ring = slices.Clone(c.Ring)
	for _, tags := range []*[]Tag{&c.Self, &c.Stance, &c.Action, &c.During, &c.Foe} {
		*tags = slices.Clone(*tags)
	}
	return c
}
