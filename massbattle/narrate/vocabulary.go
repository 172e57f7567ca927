package narrate

import (
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// These tables have our words for the parts of an ability. Where the editions differ, a bar
// divides 4th edition's from 5th's.

func inEdition(words string, edition hero.Edition) string {
	fourth, fifth, differ := strings.Cut(words, "|")
	return either(differ && edition == hero.Fifth, fifth, fourth)
}

var rollWords = map[ability.Moment]string{
	ability.OnRoll:       "a roll|a check",
	ability.OnInitiative: "initiative",
	ability.OnAttack:     "an attack",
	ability.OnDamage:     "a damage roll|dealing damage",
	ability.OnCasting:    "a casting roll|an invocation",
	ability.OnResist:     "a roll to resist|a check to resist",
	ability.OnAssessment: "an Assessment roll",
	ability.OnFocus:      "a Focus roll",
	ability.OnGeneral:    "the general's roll",
	ability.OnTable:      "the table roll",
}

var momentWords = map[ability.Moment]string{
	ability.OnSuccess:   "after a success",
	ability.OnFailure:   "after a failure",
	ability.OnSpend:     "after an attack's check",
	ability.BattleStart: "before the battle",
	ability.TurnStart:   "as a turn begins",
	ability.TurnEnd:     "as a turn ends",
	ability.ClashWon:    "on winning a clash",
	ability.Command:     "as a leader's action",
	ability.Dying:       "when a blow would kill them|when a blow would beat them",
	ability.Action:      "as an action",
	ability.FightStart:  "as a fight begins",
	ability.RoundEnd:    "as a round ends",
	ability.Attacked:    "when attacked",
	ability.Struck:      "when hit",
	ability.AllyStruck:  "when anyone on their side is hit",
	ability.Hit:         "after they hit",
	ability.Felling:     "on putting a foe out",
	ability.Wounding:    "on inflicting a critical",
	ability.Wounded:     "on suffering a critical",
}

// statWords has ± for an amount with its sign, and # for one without.
var statWords = map[ability.Stat]string{
	ability.AnyRoll:    "roll ±|successes ±",
	ability.Initiative: "Initiative ±|initiative ±",
	ability.Attack:     "attack ±|successes on attacks ±",
	ability.Damage:     "damage ±",
	ability.Casting:    "casting roll ±|successes on invocations ±",
	ability.Resist:     "roll to resist ±|successes to resist ±",
	ability.Assessment: "Assessment ±",
	ability.Focus:      "Focus ±",
	ability.General:    "general's roll ±",
	ability.Table:      "table roll ±",

	ability.TN:           "TN ±",
	ability.AttackTN:     "TN to attack ±",
	ability.ArmorTN:      "Armor TN ±|TN to be hit ±",
	ability.Reduction:    "Reduction ±|resistance ±",
	ability.Pierce:       "# of the foe's Reduction ignored|# of the foe's resistance ignored",
	ability.ExtraAttacks: "attacks a round ±",
	ability.Survive:      "survival, with the most harm that they can bear",

	ability.Attacks:      "# attacks a round",
	ability.WoundPenalty: "wound penalty ±",
	ability.ArmorPenalty: "armor's TN penalty ±",
	ability.Emphasized:   "1s rolled again",
	ability.Retry:        "a second try at a failed roll",
	ability.Keen:         "damage that explodes on 9 too",
	ability.Furious:      "every kept die of damage exploding",
	ability.Raises:       "up to # raises",
	ability.FeintCost:    "raises for a Feint ±",
	ability.VoidBonus:    "a further ± from a Void point",
	ability.NoVoid:       "no use of Void points but for abilities",
	ability.DuelLead:     "± to the lead in Focus needed to strike first and for each free raise",
	ability.SpellTN:      "TN of hostile spells ±",
	ability.SpellDamage:  "spell damage ±",
	ability.Burns:        "# damage to anyone who trades a melee hit with them",
	ability.DamageCap:    "no more than # taken from any blow",
	ability.Halved:       "half Wounds from every blow",
	ability.Staff:        "their general's roll ± (the army's best counts)",
	ability.TableShift:   "a shift of up to # in the table total",
	ability.Encounter:    "a Heroic Opportunity from the table",
	ability.WoundsFirst:  "Wounds in the first level ±",
	ability.WoundsEach:   "Wounds in each level ±",
	ability.WoundsEarth:  "Earth for wound levels ±",
	ability.WeaponSkill:  "weapon skill ±",
	ability.ChosenTrait:  "that trait ±",

	ability.BonusSuccesses: "bonus successes ±",
	ability.Opportunities:  "opportunities ±",
	ability.SkillDice:      "skill dice ±",
	ability.Rerolls:        "a reroll of up to # dice",
	ability.Spoiled:        "a forced reroll of up to # successes",
	ability.CheckStrife:    "strife from a check ±",
	ability.Supernatural:   "supernatural resistance ±",
	ability.Severity:       "severity inflicted ±",
	ability.SeverityTaken:  "severity suffered ±",
	ability.ResistTN:       "TN to resist a critical ±",
	ability.Attrition:      "attrition dealt ±",
	ability.AttritionTaken: "attrition taken ±, for the army they command",
	ability.PanicTaken:     "panic taken ± each time, for the army they command",
	ability.Rallied:        "at least # removed whenever the army they command sheds panic or casualties",
	ability.Mended:         "# more removed whenever the army they command recovers casualties",
	ability.Momentum:       "momentum from an Assault ±",
	ability.Difficulty:     "difficulty of capturing their fortification ±",
}

// tagWords follow "is" or "are". Any other tag is its own word, with a capital.
var tagWords = map[ability.Tag]string{
	ability.Mounted:      "mounted",
	ability.Minion:       "a minion",
	ability.Creature:     "a creature",
	ability.Large:        "large",
	ability.Bladed:       "armed with a blade",
	ability.Jade:         "using jade or the like",
	ability.Commanding:   "the commander",
	ability.Leading:      "leading a cohort",
	ability.Fortified:    "in a fortification",
	ability.Maimed:       "resisting a critical",
	ability.AttackStance: "in Attack stance",
	ability.FullAttack:   "in Full Attack",
	ability.Defense:      "in Defense",
	ability.Center:       "in Center",
	ability.Spellcasting: "casting a spell",
	ability.Favored:      "casting in their Affinity",
	ability.Assault:      "making an Assault",
	ability.Challenge:    "making a Challenge",
	ability.Rally:        "rallying",
	ability.Reinforce:    "reinforcing",
	ability.Support:      "taking a Support action",
	ability.InFight:      "in a fight",
	ability.FirstRound:   "in a fight's first round",
	ability.Duel:         "in a duel",
	ability.Siege:        "in a siege",
	ability.Besieging:    "besieging",
	ability.Quickest:     "first to act",
	ability.Insight:      "well ahead on the Assessment",
	ability.VoidSpent:    "in a round in which someone else spent Void",
	ability.Slower:       "lower in initiative",
	ability.Attacker:     "the last to have attacked them",
	ability.Fresh:        "a new target",
}

// weaponWords has those that are not the name of one weapon, by their folded spelling.
var weaponWords = map[string]string{
	"kenjutsu": "a sword", "kyujutsu": "a bow", "heavyweapons": "a heavy weapon", "chainweapons": "a chain weapon",
	"spears": "a spear", "polearms": "a polearm", "staves": "a staff", "knives": "a knife", "warfan": "a war fan",
	"jiujutsu": "bare hands", "unarmed": "bare hands", "ninjutsu": "a ninja weapon",
	"melee": "a melee weapon", "ranged": "a ranged weapon", "samurai": "a Samurai weapon",
	"peasant": "a Peasant weapon", "twohanded": "a two-handed weapon", "large": "a Large weapon",
	"blunt": "a blunt weapon",
}

// numberWords has the words of an amount that are not a ring, a trait or a skill.
var numberWords = map[string]string{
	"x": "×", "*": "×", "up": "rounded up", "k": "k", "rank": "rank", "level": "its level",
	"bonus": "the margin|bonus successes", "margin": "the margin|bonus successes", "shortfall": "the shortfall",
	"failed": "1 on a failure", "damage": "the damage", "spent": "raises|opportunities spent",
	"harm": "Wounds|Fatigue", "strife": "strife", "penalty": "wound penalty", "armor": "armor bonus",
	"honor": "Honor rank", "glory": "Glory rank", "status": "Status rank",
	"reduction": "Reduction|resistance", "resistance": "Reduction|resistance", "vigilance": "vigilance",
	"weaponskill": "weapon skill", "weapondamage": "weapon damage", "weaponstrength": "the bow's Strength",
	"deadliness": "deadliness", "offhand": "the second weapon's damage",
}

// whoWords has each target, and how it reads with a limit on their number.
var whoWords = map[ability.Who][2]string{
	ability.Self:      {"they", "they"},
	ability.Foe:       {"the foe", "each of up to # foes"},
	ability.Foes:      {"each foe", "each of up to # foes"},
	ability.Ally:      {"the user or one ally", "each of up to # allies"},
	ability.Other:     {"another ally", "each of up to # others"},
	ability.Allies:    {"the user and each ally", "each of up to # allies"},
	ability.Army:      {"everyone in the army", "each of up to # in the army"},
	ability.Commander: {"the commander", "the commander"},
}

// measureWords has the verbs for a rise and for a fall, and what rises.
var measureWords = [ability.Measures]struct{ more, less, noun string }{
	ability.Harm:       {"take", "recover", "Wounds|Fatigue"},
	ability.Heal:       {"recover", "take", "Wounds|Fatigue"},
	ability.Critical:   {"suffer", "suffer", "severity"},
	ability.Strife:     {"take", "shed", "strife"},
	ability.Void:       {"regain", "lose", "Void"},
	ability.Casualties: {"take", "recover", "casualties"},
	ability.Panic:      {"take", "shed", "panic"},
	ability.Discipline: {"gain", "lose", "discipline"},
}

// idioms are better words for some phrases that the tables make.
var idioms = strings.NewReplacer(
	"1 on a failure is under 1", "the check passed",
	"the second weapon's damage is under 1", "they have no second weapon",
	" × 1 on a failure", " on a failure",
	"attacks a round -10 × (the shortfall/15)", "no attacks if short by 15",
	"attacks a round -10", "no further attacks",
	"wound penalty -100", "no wound penalty",
)
