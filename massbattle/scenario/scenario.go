// Package scenario describes what a battle starts from: the rule set, the two
// armies, the ground, and any house rules.
//
// Write a [Scenario] as a Go literal, in which a zero value means the default, or
// read one from a file with the battlefile package. [Scenario.Filled] checks it
// and writes in its defaults, and [Scenario.Review] says what those were.
package scenario

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/skirmish"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Limits on a scenario.
const (
	MaxHeroes = 100 // in both armies together
	MaxTurns  = 200
	// MaxListed bounds each other list: leaders, objectives, threats and so on.
	MaxListed = 100
	// These two count the standard ones that are written in.
	MaxFoes      = 2 * MaxListed
	MaxAbilities = 5 * MaxListed
)

// A Scenario is a battle before it is fought.
type Scenario struct {
	Name  string `json:"name,omitempty"`
	Rules Rules  `json:"rules"`
	// Aggressor names the army that attacks; by default, the first.
	Aggressor string `json:"aggressor,omitempty"`
	// Setting opens 4th edition's naval, siege or Shadowlands opportunities.
	Setting     []battletable.Setting `json:"setting,omitempty"`
	Options     Options               `json:"options,omitzero"`
	Battlefield Battlefield           `json:"battlefield,omitzero"`
	// Objectives are a small-group battle's, fought for in order.
	Objectives []Objective `json:"objectives,omitempty"`
	Court      Court       `json:"court,omitzero"`
	// Armies are two. The first is the players'.
	Armies []Army `json:"armies"`

	// Table replaces the Battle Table.
	Table battletable.Table `json:"table,omitempty"`
	// Opportunities are added to the standard ones, or replace those of the same name.
	Opportunities []battletable.Opportunity `json:"opportunities,omitempty"`
	// Playbook replaces the standard actions of each leader's role, and of each
	// follower's stance, that it mentions.
	Playbook squad.Playbook `json:"playbook,omitzero"`
	// Foes are added to [army.Foes], or replace those with the same key.
	Foes map[string]hero.Foe `json:"foes,omitempty"`
	// Abilities are added to the [ability.Catalogue], or replace those of the same name. Once
	// it is filled they are all that anyone in it has.
	Abilities []ability.Ability `json:"abilities,omitempty"`
}

// Options are the optional rules.
type Options struct {
	// Turns is the battle's length, or its cap.
	Turns int `json:"turns,omitempty"`

	// For fourth and hybrid-fourth. Both kinds of dice explode by default, and
	// the wound multiplier is 2.
	Table                   TableName `json:"table,omitempty"`
	TableDieExplodes        *bool     `json:"table_die_explodes,omitempty"`
	WoundDiceExplode        *bool     `json:"wound_dice_explode,omitempty"`
	ArmorReducesTableWounds bool      `json:"armor_reduces_table_wounds,omitempty"`
	OneStepEngagement       bool      `json:"one_step_engagement,omitempty"`
	SkipEncounters          bool      `json:"skip_encounters,omitempty"`
	WoundMultiplier         int       `json:"wound_multiplier,omitempty"`

	// For small-group and hybrid-fifth.
	SkirmishRounds skirmish.Length `json:"skirmish_rounds,omitempty"`
	// For fifth and hybrid-fifth: how many objectives come before Seize Victory.
	// The default is 3.
	ObjectivesBeforeVictory *int `json:"objectives_before_victory,omitempty"`
	// Annihilation gives a leader a critical when one action costs their cohort over
	// a quarter of the army's strength.
	Annihilation bool `json:"annihilation,omitempty"`
}

// A Battlefield is the ground fought over.
type Battlefield struct {
	Description string `json:"description,omitempty"`
	// Favors names an army that gains Morale from the ground.
	Favors string `json:"favors,omitempty"`
	terrain.Field
	Fortifications []Fortification `json:"fortifications,omitempty"`
}

// A Fortification is a position that one 5th edition cohort can hold. With no cohorts it
// is scenery.
type Fortification struct {
	Name string             `json:"name"`
	Kind army.Fortification `json:"kind"`
	// HeldBy names the leader who starts in it.
	HeldBy string `json:"held_by,omitempty"`
}

// An Objective goes to the first army to gather its Advantage.
type Objective struct {
	Name string `json:"name"`
	// Advantage is what the first army needs; by default, 4. EnemyAdvantage is
	// what the second needs; by default, the same.
	Advantage      int `json:"advantage,omitempty"`
	EnemyAdvantage int `json:"enemy_advantage,omitempty"`
	// Goal marks the overall Goal; by default, it is the last objective.
	Goal bool `json:"goal,omitempty"`
	// Terrain is added to the battlefield's while this is the objective being fought for.
	Terrain []terrain.Terrain `json:"terrain,omitempty"`
}

// Court is the court sequence during which the battle is fought, if any.
type Court struct {
	// Friendly means that it favors the first army, whose heroes earn Influence.
	Friendly bool `json:"friendly"`
}

// An Army is one side.
type Army struct {
	Name        string           `json:"name"`
	Troops      int              `json:"troops,omitempty"`
	Composition army.Composition `json:"composition,omitempty"`
	// Garrison marks the army that holds the walls in a siege.
	Garrison bool `json:"garrison,omitempty"`
	// Morale, Strength and Discipline replace the composition's.
	Morale     int `json:"morale,omitempty"`
	Strength   int `json:"strength,omitempty"`
	Discipline int `json:"discipline,omitempty"`
	// Abilities are names, such as a 5th edition doctrine's, that hold for all its people.
	Abilities []string `json:"abilities,omitempty"`

	Commander Commander `json:"commander,omitzero"`
	// Leaders lead 5th edition cohorts, as does every strategist. With none, the
	// heroes do in [Fifth], or else the commander does.
	Leaders []Leader `json:"leaders,omitempty"`
	Heroes  []Hero   `json:"heroes,omitempty"`
	Squads  []Squad  `json:"squads,omitempty"`
}

// A Hero is a player's character.
type Hero struct {
	hero.Character
	// Engagement is a standing order, which the autopilot follows when it may.
	Engagement battletable.Engagement `json:"engagement,omitempty"`
}

// A Commander leads an army. One who has only the name of a hero is that hero.
type Commander struct {
	hero.Character
	// Modifier is the GM's standing bonus or penalty on a 4th edition general's roll.
	Modifier int `json:"modifier,omitempty"`
}

// A Leader leads a cohort. One who has only the name of a hero, or of the
// commander, is that character.
type Leader struct {
	hero.Character
	Cohort army.Cohort `json:"cohort,omitempty"`
}

// A Squad is heroes who act together, given by name.
type Squad struct {
	Name      string     `json:"name"`
	Kind      squad.Kind `json:"kind"`
	Leader    string     `json:"leader"`
	Followers []string   `json:"followers,omitempty"`
	// Under names the strategist or leader whom a Combat or Ritual squad serves in
	// hybrid-fifth.
	Under string `json:"under,omitempty"`
	// Engagement is a standing order in hybrid-fourth.
	Engagement battletable.Engagement `json:"engagement,omitempty"`
}
