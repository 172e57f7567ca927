package ability

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A Moment is a point in play at which an effect can apply.
type Moment uint8

// The moments.
const (
	Always Moment = iota

	// Just before a roll.
	OnRoll // any of a skill, trait or ring, or any check
	OnInitiative
	OnAttack // an Assault too
	OnDamage
	OnCasting
	OnResist
	OnAssessment // 4th edition, as are the next three
	OnFocus
	OnGeneral
	OnTable

	// Just after one.
	OnSuccess
	OnFailure
	OnSpend // 5th edition: opportunities can be spent on an attack

	// In a battle.
	BattleStart
	TurnStart
	TurnEnd
	ClashWon // 5th edition
	Command  // 5th edition: in place of a leader's action
	Dying    // a blow would kill them, or in 5th edition beat them
	Action   // in place of attacking, or if it falls on allies, between turns

	// In a fight.
	FightStart
	RoundEnd
	Attacked   // just before the foe's roll
	Struck     // the damage is known, and not yet taken
	AllyStruck // the same for anyone on their side, who counts as the foe
	Hit        // they have dealt it, or an Assault its attrition
	Felling    // and it has put the foe out
	Wounding   // 5th edition: they are about to inflict a critical
	Wounded    // 5th edition: they have suffered one
)

var moments = enum.New[Moment]("moment", "always",
	"roll|check", "initiative", "attack", "damage", "casting", "resist", "assessment", "focus", "general", "table",
	"success", "failure", "spend", "battle-start", "turn-start", "turn-end", "clash-won", "command", "dying",
	"action", "fight-start", "round-end", "attacked", "struck", "ally-struck", "hit", "felling", "wounding", "wounded")

// In reports whether the moment ever comes in an edition.
func (m Moment) In(edition hero.Edition) bool {
	switch m {
	case OnAssessment, OnFocus, OnGeneral, OnTable:
		return edition == hero.Fourth
	case OnSpend, ClashWon, Command, Wounding, Wounded:
		return edition == hero.Fifth
	}
	return m <= Wounded
}

func (m Moment) isRoll() bool { return m >= OnRoll && m <= OnTable }

// Stat returns what is added to the roll that the moment comes before.
func (m Moment) Stat() Stat { return Stat(m) }

// Moments is a set of moments.
type Moments uint32

// Only returns the set that holds m alone.
func (m Moment) Only() Moments { return 1 << m }

// A Span is how long something lasts, or how often it can be used.
type Span uint8

// The spans, shortest first. A 5th edition scene is a battle, as are a day and a session.
const (
	ThisRoll Span = iota // with an attack, its damage too
	NextRoll             // until the number that it changes has counted once
	Rounds               // of a fight; each ends for someone with their own action
	Fight
	Turns // of the battle
	Battle
)

var spans = enum.New[Span]("span", "roll", "next", "round|rounds", "fight|skirmish", "turn|turns",
	"battle|scene|day|session")

// A Measure is something that an effect changes at once.
type Measure uint8

// The measures, which are named for the fields of an [Effect].
const (
	Harm Measure = iota
	Heal
	Critical
	Strife
	Void
	Casualties
	Panic
	Discipline

	// Measures is how many there are.
	Measures = int(iota)
)

var measures = enum.New[Measure]("measure",
	"harm", "heal", "critical", "strife", "void", "casualties", "panic", "discipline")
