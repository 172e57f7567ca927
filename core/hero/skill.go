package hero

import "github.com/l5rbattle/l5rbattle/internal/enum"

// A Skill of either edition. Oratory is 4th edition's Perform: Oratory.
type Skill uint8

// The skills.
const (
	NoSkill Skill = iota

	// 4th edition only.
	Acting
	AnimalHandling
	Artisan
	Athletics
	Battle
	Calligraphy
	ChainWeapons
	Courtier
	Craft
	Defense
	Divination
	Engineering
	Etiquette
	Forgery
	HeavyWeapons
	Horsemanship
	Hunting
	Iaijutsu
	Intimidation
	Investigation
	Jiujutsu
	Kenjutsu
	Knives
	Kyujutsu
	Lore
	Ninjutsu
	Oratory
	Perform
	Polearms
	Sailing
	Sincerity
	SleightOfHand
	Spears
	Spellcraft
	Staves
	Stealth
	TeaCeremony
	Temptation
	WarFan

	// Both editions.
	Commerce
	Games
	Medicine
	Meditation

	// 5th edition only.
	Aesthetics
	Command
	Composition
	Courtesy
	Culture
	Design
	Fitness
	Government
	Labor
	Melee
	Performance
	Ranged
	Seafaring
	Sentiment
	Skulduggery
	Smithing
	Survival
	Tactics
	Theology
	Unarmed
)

var skills = enum.New[Skill]("skill", "",
	"acting", "animal-handling", "artisan", "athletics", "battle", "calligraphy", "chain-weapons",
	"courtier", "craft", "defense|defence", "divination", "engineering", "etiquette", "forgery",
	"heavy-weapons", "horsemanship", "hunting", "iaijutsu", "intimidation", "investigation", "jiujutsu",
	"kenjutsu", "knives", "kyujutsu", "lore", "ninjutsu", "oratory|perform:oratory", "perform", "polearms",
	"sailing", "sincerity", "sleight-of-hand", "spears", "spellcraft", "staves", "stealth", "tea-ceremony",
	"temptation", "war-fan", "commerce", "games", "medicine", "meditation", "aesthetics", "command",
	"composition", "courtesy", "culture", "design", "fitness", "government", "labor|labour",
	"melee|martial-arts:melee|martial-arts[melee]|martial-arts(melee)", "performance",
	"ranged|martial-arts:ranged|martial-arts[ranged]|martial-arts(ranged)",
	"seafaring", "sentiment", "skulduggery", "smithing", "survival", "tactics",
	"theology", "unarmed|martial-arts:unarmed|martial-arts[unarmed]|martial-arts(unarmed)",
)

// In reports whether the edition has this skill.
func (s Skill) In(edition Edition) bool {
	if edition == Fourth {
		return s >= Acting && s <= Meditation
	}
	return s >= Commerce && s <= Unarmed
}
