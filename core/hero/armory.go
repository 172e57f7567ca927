package hero

import (
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

// A listing is a weapon from a core book, with the keywords that its skill does not imply.
type listing struct {
	Weapon
	keywords []string
}

var fourthWeapons = []listing{
	fourthWeapon("katana", Kenjutsu, 3, 2, "samurai"),
	fourthWeapon("wakizashi", Kenjutsu, 2, 2, "samurai"),
	fourthWeapon("no-dachi", Kenjutsu, 3, 3, "large two-handed"),
	fourthWeapon("ninja-to", Kenjutsu, 2, 2, ""),
	fourthWeapon("parangu", Kenjutsu, 2, 2, "peasant"),
	fourthWeapon("scimitar", Kenjutsu, 2, 3, ""),
	fourthWeapon("tanto", Knives, 1, 1, "small"),
	fourthWeapon("aiguchi", Knives, 1, 1, "small"),
	fourthWeapon("jitte", Knives, 1, 1, "small"),
	fourthWeapon("sai", Knives, 1, 1, "small"),
	fourthWeapon("kama", Knives, 0, 2, "small peasant"),
	fourthWeapon("yari", Spears, 2, 2, "large two-handed"),
	fourthWeapon("nage-yari", Spears, 1, 2, ""),
	fourthWeapon("kumade", Spears, 1, 1, "large two-handed peasant"),
	fourthWeapon("mai chong", Spears, 0, 3, "large two-handed"),
	fourthWeapon("lance", Spears, 1, 2, "large two-handed"), // a fight has no charges, in which it is 3k4
	fourthWeapon("naginata", Polearms, 3, 2, "large two-handed samurai"),
	fourthWeapon("nagamaki", Polearms, 2, 3, "large two-handed"),
	fourthWeapon("bisento", Polearms, 3, 3, "large two-handed"),
	fourthWeapon("sasumata", Polearms, 0, 2, "large two-handed"),
	fourthWeapon("sodegarami", Polearms, 1, 1, "large two-handed"),
	fourthWeapon("tetsubo", HeavyWeapons, 3, 3, "large two-handed"),
	fourthWeapon("ono", HeavyWeapons, 0, 4, "large two-handed"),
	fourthWeapon("dai-tsuchi", HeavyWeapons, 5, 2, "large two-handed"),
	fourthWeapon("masakari", HeavyWeapons, 2, 3, ""),
	fourthWeapon("bo", Staves, 1, 2, "large two-handed"),
	fourthWeapon("jo", Staves, 0, 2, ""),
	fourthWeapon("machi-kanshisha", Staves, 0, 2, ""),
	fourthWeapon("nunchaku", Staves, 1, 2, "small peasant"),
	fourthWeapon("sang kauw", Staves, 1, 2, ""),
	fourthWeapon("tonfa", Staves, 0, 3, "peasant"),
	fourthWeapon("kusarigama", ChainWeapons, 0, 2, "large two-handed"),
	fourthWeapon("kyoketsu-shogi", ChainWeapons, 0, 1, "large two-handed"),
	fourthWeapon("manrikikusari", ChainWeapons, 1, 1, "large two-handed"),
	fourthWeapon("war fan", WarFan, 0, 1, "small"),
	fourthWeapon("shuriken", Ninjutsu, 1, 1, "small"),
	fourthWeapon("tsubute", Ninjutsu, 1, 1, "small"),
	fourthWeapon("unarmed", Jiujutsu, 0, 1, ""),
	{bow("han-kyu", 1), []string{"small"}},
	{Yumi(), []string{"large"}},
	{bow("dai-kyu", 4), []string{"large"}},
}

// A weapon whose numbers change with its grip is listed once for each.
var fifthWeapons = []listing{
	fifthWeapon("katana", Melee, 4, 5, "sword"),
	fifthWeapon("two-handed katana", Melee, 4, 7, "sword"),
	fifthWeapon("wakizashi", Melee, 3, 5, "sword"),
	fifthWeapon("two-handed wakizashi", Melee, 3, 7, "sword"),
	fifthWeapon("bokken", Melee, 3, 3, "sword"),
	fifthWeapon("two-handed bokken", Melee, 5, 3, "sword"),
	fifthWeapon("chokuto", Melee, 4, 5, "sword"),
	fifthWeapon("dao", Melee, 3, 6, "sword"),
	fifthWeapon("gao", Melee, 4, 3, "sword"),
	fifthWeapon("jian", Melee, 4, 4, "sword"),
	fifthWeapon("two-handed jian", Melee, 4, 5, "sword"),
	fifthWeapon("nodachi", Melee, 5, 6, "sword two-handed"),
	fifthWeapon("scimitar", Melee, 4, 5, "sword"),
	fifthWeapon("zanbato", Melee, 6, 7, "sword two-handed"),
	fifthWeapon("masakari", Melee, 3, 4, ""),
	fifthWeapon("two-handed masakari", Melee, 3, 6, ""),
	fifthWeapon("ono", Melee, 5, 6, "two-handed"),
	fifthWeapon("club", Melee, 5, 2, "blunt"),
	fifthWeapon("two-handed club", Melee, 6, 2, "blunt"),
	fifthWeapon("hammer", Melee, 5, 2, "blunt"),
	fifthWeapon("two-handed hammer", Melee, 7, 2, "blunt"),
	fifthWeapon("kiseru", Melee, 2, 2, "blunt"),
	fifthWeapon("otsuchi", Melee, 8, 3, "blunt two-handed"),
	fifthWeapon("tetsubo", Melee, 7, 3, "blunt two-handed"),
	fifthWeapon("jitte", Melee, 3, 2, ""),
	fifthWeapon("knife", Melee, 2, 4, ""),
	fifthWeapon("two-handed knife", Melee, 2, 6, ""),
	fifthWeapon("nunchaku", Melee, 4, 2, ""),
	fifthWeapon("tessen", Melee, 4, 3, ""),
	fifthWeapon("bisento", Melee, 4, 6, ""),
	fifthWeapon("two-handed bisento", Melee, 6, 6, ""),
	fifthWeapon("bo", Melee, 6, 2, "two-handed"),
	fifthWeapon("ji", Melee, 5, 2, "two-handed"),
	fifthWeapon("naginata", Melee, 6, 6, "two-handed"),
	fifthWeapon("trident", Melee, 4, 4, "two-handed"),
	fifthWeapon("yari", Melee, 5, 3, "two-handed"),
	fifthWeapon("kama", Melee, 3, 3, ""),
	fifthWeapon("kusarigama", Melee, 3, 3, ""),
	fifthWeapon("yumi", Ranged, 5, 3, "two-handed"),
	fifthWeapon("daikyu", Ranged, 6, 4, "two-handed"),
	fifthWeapon("horsebow", Ranged, 4, 5, "two-handed"),
	fifthWeapon("oyumi", Ranged, 7, 3, "two-handed"),
	fifthWeapon("blowgun", Ranged, 1, 2, ""),
	fifthWeapon("shuriken", Ranged, 2, 4, ""),
	fifthWeapon("unarmed", Unarmed, 1, 2, ""),
	fifthWeapon("kick", Unarmed, 2, 1, ""),
}

// otherNames has, by folded name, what to look for when an edition does not list it.
var otherNames = map[string]string{
	"tessen": "war fan", "warfan": "tessen", "knife": "tanto", "tanto": "knife", "masakiri": "masakari",
	"kyoketsushoge": "kyoketsu-shogi", "kyoketsushoji": "kyoketsu-shogi", "punch": "unarmed", "barehands": "unarmed",
	"travellingclothes": "traveling clothes",
}

// materials may come before a listed weapon's name, and leave its numbers as they are.
var materials = []string{"jade", "crystal", "obsidian", "nemuranai"}

func fourthWeapon(name string, skill Skill, rolled, kept int, keywords string) listing {
	w := Weapon{Name: name, Skill: skill, Dice: dice.Pool{Rolled: rolled, Kept: kept}}
	return listing{w, strings.Fields(keywords)}
}

func fifthWeapon(name string, skill Skill, damage, deadliness int, keywords string) listing {
	return listing{Weapon{Name: name, Skill: skill, Damage: damage, Deadliness: deadliness}, strings.Fields(keywords)}
}

// bow is a 4th edition bow with willow leaf arrows.
func bow(name string, strength int) Weapon {
	return Weapon{Name: name, Skill: Kyujutsu, Dice: dice.Pool{Rolled: 2, Kept: 2}, Strength: strength}
}

// Yumi is the 4th edition bow of an archer who names none.
func Yumi() Weapon { return bow("yumi", 3) }

func listings(edition Edition) []listing {
	if edition == Fifth {
		return fifthWeapons
	}
	return fourthWeapons
}

// Weapons lists the weapons that an edition knows by name.
func Weapons(edition Edition) []Weapon {
	weapons := make([]Weapon, len(listings(edition)))
	for i, listed := range listings(edition) {
		weapons[i] = listed.Weapon
	}
	return weapons
}

// Riding armor is the one whose numbers depend on the wearer's being mounted.
var (
	ridingOnFoot  = Armor{Name: "riding", TN: 4, Reduction: 4, Weight: Heavy}
	ridingMounted = Armor{Name: "riding", TN: 12, Reduction: 4}
)

// Armors lists the armor that an edition knows by name.
func Armors(edition Edition) []Armor {
	if edition == Fifth {
		return []Armor{
			{Name: "none"},
			{Name: "sleeping garb"},
			{Name: "common clothes", Resistance: 1},
			{Name: "ceremonial clothes", Resistance: 1},
			{Name: "sanctified robes", Resistance: 1, Supernatural: 3},
			{Name: "traveling clothes", Resistance: 2},
			{Name: "concealed", Resistance: 2},
			{Name: "ashigaru", Resistance: 3},
			{Name: "lacquered", Resistance: 4},
			{Name: "plated", Resistance: 5},
		}
	}
	return []Armor{
		{Name: "none"},
		{Name: "ashigaru", TN: 3, Reduction: 1},
		{Name: "light", TN: 5, Reduction: 3, Weight: Light},
		{Name: "heavy", TN: 10, Reduction: 5, Weight: Heavy},
		ridingOnFoot,
	}
}
