package ability

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A Stat is a number that abilities can change. What they give is added up, except that
// for a stat marked "highest" only the most that any one gives counts.
type Stat uint8

// The stats.
const (
	NoStat Stat = iota

	// What is added to each roll, in the order of their moments. In 5th edition that is
	// successes, but for Initiative and Damage.
	AnyRoll
	Initiative
	Attack
	Damage
	Casting
	Resist
	Assessment
	Focus
	General
	Table

	// Both editions.
	TN           // of their own rolls and checks
	AttackTN     // of their own attacks
	ArmorTN      // of attacks on them
	Reduction    // or resistance
	Pierce       // taken off the foe's Reduction
	ExtraAttacks // a round; they make from none to MaxAttacks
	Survive      // above 0, they are left with the most harm that they can bear

	// 4th edition.
	Attacks      // a round, if that is more than the sheet says; highest
	WoundPenalty // it never falls below 0
	ArmorPenalty // what armor adds to a TN; the same
	Emphasized   // above 0, a die that shows 1 is rolled again
	Retry        // above 0, a roll that fails is made again, once a round
	Keen         // above 0, damage explodes on 9 too
	Furious      // above 0, every kept die of damage explodes
	Raises       // the most that they can call, if that is more than their Void; highest
	FeintCost    // in raises
	VoidBonus    // what a Void point adds to a roll, past the usual
	NoVoid       // above 0, Void points pay only for abilities
	DuelLead     // how far they must lead in Focus to strike first, and for each free raise
	SpellTN      // of hostile spells at them
	SpellDamage  // of their own spells, which Damage does not touch
	Burns        // damage to whoever hits them, or is hit by them, in melee
	DamageCap    // above 0, the most Wounds that a blow deals them; highest
	Halved       // above 0, they take half damage
	Staff        // added to their general's roll while they stand; highest in the army
	TableShift   // how far they may move their total on the table; highest
	Encounter    // above 0, the table brings a Heroic Opportunity
	WoundsFirst  // this and the next four change the sheet itself; see [hero.Sheet]
	WoundsEach
	WoundsEarth
	WeaponSkill
	ChosenTrait

	// 5th edition.
	BonusSuccesses // on a check that passes
	Opportunities  // kept besides the dice
	SkillDice      // rolled besides their ranks
	Rerolls        // dice that they may roll again; highest
	Spoiled        // successes that they must roll again; highest
	CheckStrife    // from a check; it never falls below 0
	Supernatural   // resistance to invocations
	Severity       // of the criticals that they inflict
	SeverityTaken
	ResistTN       // of their checks against a critical
	Attrition      // that their Assault deals
	AttritionTaken // by the army that they command, as are the next three
	PanicTaken     // each time; to no less than 1
	Rallied        // the least panic or casualties removed, whenever some is; highest
	Mended         // casualties, removed besides, whenever some are
	Momentum       // each time that their Assault gains some
	Difficulty     // of capturing the fortification that they hold

	stats = int(iota)
)

var statNames = enum.New[Stat]("stat", "",
	"roll", "initiative", "attack", "damage", "casting", "resist", "assessment", "focus", "general", "table",
	"tn", "attack_tn", "armor_tn|armour_tn", "reduction|resistance", "pierce", "extra_attacks", "survive",
	"attacks", "wound_penalty", "armor_penalty", "emphasis", "retry", "keen", "furious", "raises", "feint_cost",
	"void_bonus", "no_void", "duel_lead", "spell_tn", "spell_damage", "burns", "damage_cap", "halved", "staff",
	"table_shift", "encounter", "wounds_first", "wounds_each", "wounds_earth", "weapon_skill", "chosen_trait",
	"bonus_successes", "opportunities", "skill_dice", "rerolls", "spoiled", "check_strife", "supernatural",
	"severity", "severity_taken", "resist_tn", "attrition", "attrition_taken", "panic_taken", "rallied", "mended",
	"momentum", "difficulty")

// MaxAttacks is the most that anyone makes in a round, whatever grants them.
const MaxAttacks = 10

// In reports whether an edition has the stat.
func (s Stat) In(edition hero.Edition) bool {
	switch {
	case s <= Table:
		return s != NoStat && Moment(s).In(edition)
	case s <= Survive:
		return true
	case s <= ChosenTrait:
		return edition == hero.Fourth
	}
	return edition == hero.Fifth && int(s) < stats
}

func (s Stat) bit() uint64 { return 1 << (s & 63) }

func (s Stat) highest() bool {
	const all = 1<<Attacks | 1<<Raises | 1<<DamageCap | 1<<Staff | 1<<TableShift | 1<<Rerolls | 1<<Spoiled | 1<<Rallied
	return s.bit()&all != 0
}

// takesDice reports whether a 4th edition amount for it may have dice.
func (s Stat) takesDice() bool {
	return s <= Table || s == VoidBonus || s == SpellDamage || s == Burns || s == Staff
}

func (s Stat) shapesSheet() bool { return s >= WoundsFirst && s <= ChosenTrait }

// InFights reports whether the stat can count in a fight.
func (s Stat) InFights() bool {
	return s != General && s != Table && (s < Staff || s > Encounter) && s < Attrition
}
