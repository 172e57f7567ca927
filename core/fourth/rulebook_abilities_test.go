package fourth_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// You have the ability that a ruling is named for, and no other of its school. A mastery comes from
// the skill alone. Unarmored, the TN to hit you is 15. You are Nicked from 11 Wounds, and Hurt from 19.
const (
	charging    = "allies 1, "          // you outnumber the foe, and take Full Attack
	defending   = "allies 2, harm 19, " // you are shaken, and take Defense
	swift       = "initiative 99, "     // a foe who acts before you
	aloof       = "tn 100, "            // a foe on whom a spell is better than a sword
	sorcerer    = "human, earth 10, unarmed, strength 1, fire 5, rank 3, +Envious Flames"
	spendthrift = "points 5, honor 1, +Otaku's Blessing"

	once, twice = "does: plain", "does: plain, plain"
)

var schoolRulings = []ruling{
	{"The Way of the Crab", "tetsubo, heavy", "", "does: damage +1k0 tn 1"},
	{"The Way of the Crab", "katana", "", once},
	{"The Mountain Does Not Move", "earth 3, light", "deals 9", "takes: 20 for 3"},
	{"Two Pincers, One Mind", "tetsubo", "", twice},
	{"Two Pincers, One Mind", "naginata", "", twice},
	{"Two Pincers, One Mind", "yari", "", once},
	{"Devastating Blow", "tetsubo, attacks 2", "reduction 6", "does: damage +4, plain; takes: -; uses: 1"},
	{"Devastating Blow", "tetsubo", "", "inflicts: dazed damage"},
	{"Devastating Blow", "katana", "reduction 6", once + "; inflicts: nothing"},
	{"The Mountain Does Not Fall", "harm 19, points 1, bold", "", "does: tn 11 | tn 1 | tn 11; void: 1"},
	{"The Mountain Does Not Fall", "stunned, fatigued, dazed, points 2", "", "does: - | plain | -; void: 1"},
	{"The Mountain Does Not Fall", "points 2", "", "void: 0"},

	{"The Way of the Crane", "iaijutsu 3, initiative 0", "", "does: initiative +6"},
	{"The Way of the Crane", "iaijutsu 3, rank 2", "", "duel: focus +1k1+2 strike +1k1+2"},
	{"Speed of Lightning", "", "", "does: attack +2k0"},
	{"Speed of Lightning", "", "initiative 50", once},
	{"First and Last Strike", "iaijutsu 3", "", "duel: lead 3"},
	{"One Strike, Two Cuts", "wakizashi", "", twice},
	{"One Strike, Two Cuts", "no-dachi", "", once},

	{"Way of the Dragon", "rank 3", "", "takes: 21"}, // Insight rank for two weapons, and school rank
	{"Way of the Dragon", "rank 3, yari", "", "takes: 15"},
	{"Way of the Dragon", "", sorcerer, "takes: 15"},
	{"The Calm in Midst of Thunder", "iaijutsu 1", "", "duel: assessment +2 focus +2 strike +2"},
	{"The Calm in Midst of Thunder", "", "", once},
	{"Strong and Swift", "katana", "", twice},
	{"Strong and Swift", "tetsubo", "", once},
	{"Furious Retaliation", "", "", "does: plain | attack +3k0"},
	{"Furious Retaliation", "", "dazed", "does: tn 1 *2"},
	{"Heart of the Dragon", "+Strong and Swift", "", "does: plain, plain, plain"},
	{"Heart of the Dragon", "+Strong and Swift, naginata", "", twice},

	{"The Way of the Lion", "", "", "does: attack +1k0+5 | attack +5"},
	{"The Way of the Lion", "yumi", "human, heavy, earth 10", "does: attack +10 tn 25"},
	{"The Way of the Lion", "", "wounds 1, count 2", "does: attack +1k0+5 *2"},
	{"Strength of Purity", "honor 6, attacks 2", "", "does: attack +6, plain *2"},
	{"Strength of Purity", "iaijutsu 2", "", "duel: focus +0"},
	{"Strength of My Ancestors", "katana", "", twice},
	{"Strength of My Ancestors", "yari", "", once},

	{"The Way of the Mantis", "kama", "", "does: attack +1k0"},
	{"Voice of the Storm", "rank 2", "", "does: plain | attack +5 | attack +10 *3"},
	{"Voice of the Storm", "rank 2", "wounds 1, count 2", once + " *2"},
	{"Voice of the Storm", "rank 2, yumi", "", once + " *2"},
	{"Strike of the Mantis", "kama", "", twice},
	{"Strike of the Mantis", "katana", "", twice},
	{"Strike of the Mantis", "tanto", "", once},
	{"The Rolling Wave", "", "", "takes: 25"},
	{"The Rolling Wave", "iaijutsu 2", "", "duel: tn 15"},
	{"Hand of Osano-Wo", "strength 3, points 2", "", "does: damage +0k3 | plain; void: 1"},
	{"Hand of Osano-Wo", "strength 4, points 2", "prone, tn 11", "does: damage +0k6 tn 1"},
	{"Hand of Osano-Wo", "", "prone, tn 11", "does: tn 1"},

	{"The Way of the Phoenix", "points 3", "", "does: attack +2k2 | plain; void: 2"},
	{"The Way of the Phoenix", "points 2", "", once + "; void: 0"},
	{"The Way of the Phoenix", "points 4, yari, bold, round 1", "", "does: attack +2k2; void: 2"},
	{"The Way of the Phoenix", "points 5, attacks 2, yari", "", "does: attack +2k2, plain *2"},
	{"Dancing with the Elements", "", sorcerer, "takes: 15"},
	{"One with the Void", "void 5", spendthrift, "void: -2; uses: 2"},
	{"One with the Void", "void 5", "", "void: 0; uses: 0"},
	{"Move with the World", "yari", "", twice},
	{"Move with the World", "bisento", "", twice},
	{"Move with the World", "katana", "", twice},
	{"Move with the World", "tetsubo", "", once},
	{"Touch of the Void", "yari, points 2, bold", "", "does: attack +2k2 | plain"},

	{"The Way of the Scorpion", "initiative 0", "", "does: initiative +1k1"},
	{"The Way of the Scorpion", "", "", "takes: 20"},
	{"The Way of the Scorpion", "", swift, "takes: 15"},
	{"Pincers and Tail", "rank 2, agility 5, void 1", "", "does: feint 1"},
	{"Strike at the Tail", "", "", "inflicts: fatigued 25"},
	{"Strike at the Tail", "kenjutsu 0", aloof, "inflicts: nothing"},
	{"Strike from Above, Strike from Below", "tanto", "", twice},
	{"Strike from Above, Strike from Below", "yumi", "", once},
	{"The Pincers Hold, the Tail Strikes", "attacks 2, points 2", "", once + "; inflicts: stunned damage; void: 1; uses: 1"},
	{"The Pincers Hold, the Tail Strikes", "ono, strength 10, points 2", "earth 1", "takes: - | - | 15"},
	{"The Pincers Hold, the Tail Strikes", "attacks 2, points 2, yumi", "", twice + "; inflicts: nothing"},

	{"The Way of the Unicorn", "scimitar", "", "does: damage +1k0"},
	{"The Way of the Unicorn", "mounted", "mounted", "does: damage +1k0"},
	{"The Way of the Unicorn", "mounted, no-dachi", "mounted", "does: damage +1k0"},
	{"The Way of the Unicorn", "katana", "", once},
	{"Shinsei's Smile", "", "human, earth 10, harm 71", "does: attack +2 tn 15"}, // Grazed
	{"Shinsei's Smile", "", "", once},
	{"Desert Wind Strike", "yari", "", twice},
	{"Desert Wind Strike", "yumi", "", once},
	{"The Charge of Madness", "", "wounds 1, count 4", twice + " | plain | plain; uses: 1"},
	{"The Charge of Madness", "", "count 2", once},
	{"Moto Cannot Yield", "strength 5, mounted", "mounted", "does: damage +0k2"},
	{"Moto Cannot Yield", charging + "strength 5, no-dachi", "", "does: attack +2k1 damage +0k2"},
	{"Moto Cannot Yield", "strength 5", "", once},
	{"Moto Cannot Yield", "strength 5, mounted, tanto", "mounted", once},

	{"Torch's Flame Flickers", "", "", "does: attack +1k0"},
	{"Torch's Flame Flickers", charging, "", "does: attack +2k1"},
	{"Wolf's Little Lesson", "rank 2", "", "takes: 20 | 25 *3"},
	{"Wolf's Little Lesson", charging + "rank 2", "", "takes: 5"},
	{"Wolf's Little Lesson", "rank 2, yumi", "", "takes: 15"},
	{"Hummingbird Wings", "rank 3", "attacks 2", "takes: 21, 15 *2"},
	{"Shark Smells Blood", "katana", "", twice},
	{"Shark Smells Blood", "yari", "", once},

	{"The Force of Honor", "honor 7, harm 13", "", "does: attack +1k0 tn 1"},
	{"The Force of Honor", "honor 7, harm 20", "", "does: attack +1k0 tn 4"},
	{"The Force of Honor", "honor 7, harm 21", "", "does: attack +1k0 tn 6"},
	{"The Force of Honor", charging + "honor 2, harm 11", "", "does: attack +2k1 tn 1"},
	{"The Force of Honor", charging + "honor 2, harm 12", "", "does: attack +2k1 tn 4"},
	{"Strike Beneath the Veil", "yari", "", twice},
	{"Strike Beneath the Veil", charging + "yari", "", "does: attack +2k1"},
	{"Strike Beneath the Veil", "yumi", "", once},
	{"Vigilance of Mind", "points 2, attacks 2", "", twice + " | attack +2k1 damage +2k1, attack +2k1 damage +2k1 | plain, plain; void: 1"},

	{"The Lion's Roar", "honor 6", "", "does: damage +6"},
	{"The Lion's Charge", "tetsubo", "", twice},
	{"The Lion's Charge", "yumi", "", once},
	{"Matsu's Courage", "harm 19", "", "does: tn 7"},
	{"Matsu's Courage", charging + "harm 15, honor 2", "", "does: attack +2k1 tn 2"},
	{"Matsu's Courage", "harm 11", "", "does: tn 1"},
	{"The Lion's Victory", "no-dachi, points 3", "", "does: damage 3k3&+0 | plain; void: 1"},

	{"Always Be Ready", "yumi, initiative 0", "", "does: initiative +3 attack +1k0"},
	{"Always Be Ready", "katana", "", once},
	{"Always Be Ready", "katana, bows", "", "does: attack +1k0"},
	{"The Arrow Knows the Way", "yumi", "", "does: damage +2k0"},
	{"The Arrow Knows the Way", "katana", "", once},
	{"The Wasp's Sting", "yumi", "", twice},
	{"The Wasp's Sting", "katana", "", once},
	{"Flight of No-Mind", "yumi, attacks 2, points 2, harm 15", "heavy, tn 25", "does: attack +15 tn 30; void: 1; uses: 1"},
	{"Flight of No-Mind", "katana, points 2, harm 15", "heavy, tn 25", "does: tn 30; uses: 0"},
	{"Tsuruchi's Eye", "yumi, attacks 2", "reduction 10", "does: attack +4k1 damage +4k1 *2"},
	{"Tsuruchi's Eye", "yumi, points 2, harm 23, +Flight of No-Mind", "reduction 10", "does: attack +4k1 damage +4k1 tn 16; void: 0"},
	{"Tsuruchi's Eye", "katana", "reduction 10", once},

	{"Riding in Harmony", "honor 6, attacks 2", "", "does: attack +6, plain *2"},
	{"The Void of War", "", "", "takes: 20"},
	{"Sensing the Breeze", "mounted", "mounted", twice},
	{"Sensing the Breeze", "", "", once},
	{"Wind Never Stops", "mounted, points 2, attacks 2", "mounted", "does: damage +2k1, damage +2k1 | plain, plain; void: 1"},
	{"Wind Never Stops", "points 2", "", once + "; void: 0"},
	{"Otaku's Blessing", "honor 6, points 2, attacks 2", "", "does: attack +6 damage +6, attack +6 damage +6 | plain, plain; void: 1"},

	{"Isawa Shugenja", "+Envious Flames, affinity fire", aloof, "does: cast 4k2+5 tn 10 harm 2k2"},
	{"Isawa Shugenja", "+Envious Flames, affinity air", aloof, "does: cast 3k2 tn 10 harm 2k2"},
	{"Kuni Shugenja", "+Envious Flames", aloof, "does: cast 4k2 tn 10 harm 2k2"},
	{"Kuni Shugenja", "+Envious Flames", "human, reflexes 10, +Tainted", "does: cast 3k2 tn 10 harm 3k3"},
	{"Kuni Shugenja", "+Jade Strike", aloof + "+Tainted", "does: cast 4k2+5 tn 10 harm 4k4"},
	{"Kuni Shugenja", "+Armor of Earth", aloof, "does: cast 3k2 tn 10"},

	// Their part in a battle is tested with the rule sets.
	{"Kaiu Engineer 4", "dai-tsuchi", "", twice},
	{"Kaiu Engineer 4", "war fan", "", twice},
	{"Kaiu Engineer 4", "wakizashi", "", once},
	{"Akodo Tactical Master 3", "yari, points 2, bold", "", "does: attack +2k2 | plain"},
	{"Ikoma Tactician", "war fan, war-fan 4", "", "takes: 19"},
	{"Ikoma Tactician", "katana, war-fan 4", "", "takes: 15"},
	{"Ancestor: Akodo", "", "", "does: attack +1k0"},
	{"Ancestor: Akodo", "iaijutsu 2", "", "duel: strike +0"},
}

var skillRulings = []ruling{
	{"Kenjutsu 3", "kenjutsu 3", "", "does: damage +1k0"},
	{"Kenjutsu 3", "kenjutsu 7, yari", "", once},
	{"Kenjutsu 7", "kenjutsu 7", "", "does: damage +1k0keen"},
	{"Kenjutsu 7", "kenjutsu 6", "", "does: damage +1k0"},
	{"Heavy Weapons 3", "tetsubo, heavy-weapons 3", "reduction 5", "does: damage +2"},
	{"Heavy Weapons 3", "tetsubo, heavy-weapons 3", "reduction 1", "does: damage +1"},
	{"Heavy Weapons 3", "katana, heavy-weapons 7", "reduction 5", once},
	{"Heavy Weapons 7", "tetsubo, heavy-weapons 7", "", "does: damage keen"},
	{"Spears 3", "yari, spears 3", "reduction 5", "does: damage +3 | plain"},
	{"Polearms 3", "naginata, polearms 3", "initiative 54", "first: you | foe"},
	{"Polearms 3", "naginata, polearms 3", "initiative 56", "first: foe"},
	{"Polearms 5", "naginata, polearms 5", "mounted", "does: damage +1k0"},
	{"Polearms 5", "naginata, polearms 5", "+Huge", "does: damage +1k0"},
	{"Polearms 5", "naginata, polearms 5", "", once},
	{"Kyujutsu 7", "yumi, kyujutsu 7, strength 5", "", "does: damage 6k2"},
	{"Kyujutsu 7", "yumi, kyujutsu 7, strength 3", "", "does: damage 5k2"},
	{"Jiujutsu 3", "unarmed, jiujutsu 3", "", "does: damage +1k0"},
	{"Jiujutsu 7", "unarmed, jiujutsu 7", "", "does: damage +1k1"},
	{"Ninjutsu 3", "shuriken, ninjutsu 3", "", "does: damage 4k1unskilled"},
	{"Ninjutsu 3", "shuriken, ninjutsu 5", "", "does: damage 4k1"},
	{"Ninjutsu 7", "shuriken, ninjutsu 7", "", "does: damage 4k2"},
	{"Staves 7", "nunchaku, staves 7", "", "does: damage +1k0"},
	{"Staves 7", "bo, staves 7", "", once},
	{"Staves 7", "tonfa, staves 7", "", once},
	{"War Fan 5", "war fan, war-fan 5", "", "takes: 16"},
	{"War Fan 7", "war fan, war-fan 7", "", "takes: 18"},
	{"War Fan 7", "katana, war-fan 7", "", "takes: 15"},
	{"Iaijutsu 5", "iaijutsu 5", "", "duel: focus +5"},
	{"Iaijutsu 7", "iaijutsu 7", "", "duel: focus +5 insight +2k2"},
	{"Defense 5", defending + "defense 5", "", "takes: 25"}, // with Air and Defense
	{"Defense 5", "defense 5", "", "takes: 15"},
	{"Battle 5", "battle 6, initiative 0", "", "does: initiative +6"},
	{"Battle 5", "battle 4, initiative 0", "", "does: initiative +0"},
	{"Spellcraft 5", "spellcraft 5, +Envious Flames", aloof, "does: cast 4k2 tn 10 harm 2k2"},

	{"Emphasis", "emphasis katana", "", "does: attack 4k2emphasis"},
	{"Emphasis", "emphasis Spears (Yari), yari", "", "does: attack 4k2emphasis"},
	{"Emphasis", "emphasis katana, wakizashi", "", once},
	{"Emphasis", "emphasis katana, kenjutsu 0", "", "does: attack 2k2unskilled"},
	{"Focus", "iaijutsu 2, emphasis Iaijutsu (Focus)", "", "duel: focus emphasis"},
	{"Assessment", "iaijutsu 2, emphasis assessment", "", "duel: assessment emphasis"},
	{"Mounted", "mounted", "", "does: attack +1k0"},
	{"Mounted", "mounted", "mounted", once},
}

var advantageRulings = []ruling{
	{"Strength of the Earth", "harm 15", "", "does: tn 3"},
	{"Strength of the Earth", "", "tn 5", "does: tn 5"},
	{"Large", "tetsubo", "", "does: damage +1k0"},
	{"Large", "katana", "", once},
	{"Large", "yumi", "", once},
	{"Quick", "reflexes 3", "initiative 58", "first: foe *3 | you *3"},
	{"Luck 2", "", aloof, "does: attack +0/+0 *2 | plain; uses: 2"},
	{"Luck", "", "", once + "; uses: 0"},
	{"Prodigy (Kenjutsu, Battle)", "", "", "does: attack +1k0"},
	{"Prodigy (Kenjutsu, Battle)", "yari", "", once},
	{"Great Destiny", "", "deals 99", "takes: 15 for 38; uses: 1"},
	{"Great Destiny", "", "deals 38", "takes: 15 for 38; uses: 0"},
	{"Dark Fate", "harm 5", "deals 99", "takes: 15 for 33; uses: 1"},
	{"Hands of Stone", "unarmed", "", "does: damage +0k1"},
	{"Hands of Stone", "tanto", "", once},
	{"Leadership", "allies 1, rank 3, initiative 2", "initiative 9", "first: foe | ally *3"}, // from 1
	{"Leadership", "allies 1, rank 3, initiative 2", "initiative 11", "first: foe *4"},
	{"Magic Resistance 2", "", sorcerer, "takes: 16"},
	{"Crab Hands", "kenjutsu 0", "", "does: attack 3k2"},
	{"Crab Hands", "", "", once},
	{"Great Potential (Spears)", "yari, spears 4, agility 6, void 2", "", "does: raises 4 damage +4k0"},
	{"Great Potential (Kenjutsu)", "yari, spears 4, agility 6, void 2", "", "does: raises 2 damage +2k0"},
	{"Great Potential (Iaijutsu)", "iaijutsu 4, reflexes 7", "", "duel: raises 4 tn 40"},

	{"Bad Health", "earth 3, harm 15", "", "does: tn 6"},
	{"Low Pain Threshold", "harm 11", "", "does: tn 9"},
	{"Low Pain Threshold", "harm 10", "", "does: tn 1"},
	{"Permanent Wound", "harm 1", "", "does: tn 4"},
	{"Permanent Wound", "harm 5", "", "does: tn 6"},
	{"Small", "", "", "does: damage -1k0"},
	{"Small", "yumi", "", once},
	{"Bad Eyesight", "yumi", "", "does: attack -1k1"},
	{"Bad Eyesight", "katana", "", once},
	{"Weakness (Agility)", "agility 3", "", "does: attack -1k1"},
	{"Doubt (Kenjutsu)", "", "", "does: attack -5"},
	{"Doubt (Kenjutsu)", "yari", "", once},
	{"Momoku", "points 3, bold", "deals 12", once + "; takes: 15 for 12; void: 0"},
	{"Momoku", "points 2, +Otaku's Blessing", "", "does: attack +4 damage +4; void: 1"},

	{"Striking as Air", defending + "air 3", "", "takes: 26"},
	{"Striking as Air", "air 3", "", "takes: 20"},
	{"Striking as Fire", charging + "fire 3, attacks 2", "", "does: attack +2k1+3, attack +2k1 *2"},
	{"Striking as Fire", "", "", once},
	{"Striking as Void", "iaijutsu 2, void 2", "", "duel: tn 17"},
	{"Striking as Void", "void 2", "", "takes: 15"},
	{"Strength of the Crab", "light", swift + "deals 9", "takes: 20 for 4 *2"},
	{"Strength of the Crab", charging + "light", "deals 9", "takes: 10 for 6"},
	{"Strength of the Crab", "", "deals 9", "takes: 15 for 9"},
	{"Strength of the Crane", "honor 7", "", "takes: 19"},
	{"Strength of the Crane", "honor 2, yari", "", "takes: 16"},
	{"Strength of the Crane", "honor 7, tetsubo", "", "takes: 15"},
	{"Strength of the Dragon", "katana", "", "takes: 18"},
	{"Strength of the Dragon", "yari", "", "takes: 15"},
	{"Indomitable Warrior", "earth 3, harm 22", "", "does: tn 3"},
	{"Reckless Abandon", charging + "fire 3", "", "takes: 8"},
	{"Reckless Abandon", "fire 3", "", "takes: 15"},
}

// While you cast you are in Defense, and the TN to hit you is 17.
var spellRulings = []ruling{
	{"Path to Inner Peace", "allies 1, water 3", aloof, "does: cast 4k3 tn 10 heal margin"},
	{"Path to Inner Peace", "harm 10", aloof, once},
	{"Regrow the Wound", "allies 1, water 6, rank 2", aloof + "reduction 100, count 2", "does: - | - | cast 8k6 tn 20 heal +8 | heal +8 *2; uses: 1"},
	{"Reversal of Fortunes", "water 3", aloof, "does: cast 4k3 tn 10 | attack +0/+0 *2 | plain"},
	{"Reversal of Fortunes", "water 3, attacks 2", aloof, "does: cast 4k3 tn 10 | attack +0/+0, plain"},
	{"Strike of the Tsunami", "water 5", aloof + "earth 3", "does: - | - | cast 6k5 tn 20 resist 3k3 against 15 harm 3k3"},
	{"Strike of the Tsunami", "water 5", aloof + "count 4", "does: - | - | cast 6k5 tn 20 resist 2k2 against 15 harm 3k3, resist 2k2 against 15 harm 3k3, resist 2k2 against 15 harm 3k3"},
	{"Envious Flames", "fire 3", aloof + "count 2", "does: cast 4k3 tn 10 harm 2k2"},
	{"Fury of Osano-Wo", "fire 3", aloof, "does: cast 4k3 tn 10 harm 5k2"},
	{"Fury of Osano-Wo", "fire 7, void 4", aloof, "does: cast 8k7 tn 30 harm 7k2"},
	{"The Fires from Within", "fire 4", aloof + "count 2", "does: - | cast 5k4 tn 15 harm 4k4"},
	{"The Fires from Within", "fire 7, void 3", aloof + "count 3", "does: cast 8k7 tn 30 harm 7k7, harm 7k7"}, // one raise is for haste
	{"Breath of the Fire Dragon", "fire 5", aloof + "+Invulnerable", "does: - | - | cast 6k5 tn 20 harm 5k5 | harm 5k5 *3 | -"},
	{"Breath of the Fire Dragon", "fire 5", aloof + "count 3", "does: - | - | cast 6k5 tn 20 harm 5k5, harm 5k5 | harm 5k5, harm 5k5"},
	{"Biting Steel", "fire 4, tanto, strength 1", "reduction 4", "does: cast 5k4 tn 10 | damage +1k1 *9 | plain"},
	{"Biting Steel", "fire 4, unarmed", "reduction 4", once},
	{"Fires of Purity", "fire 4, unarmed", "reduction 4", "does: cast 5k4 tn 10, harm 2k2 | plain, harm 2k2, harm 2k2 *8 | plain, harm 2k2 | plain"},
	{"Fires of Purity", "fire 4, unarmed", "reduction 4, yumi", "does: cast 5k4 tn 10 | plain, harm 2k2"},
	{"Jade Strike", "earth 3", aloof + "+Tainted, +Spirit", "does: cast 4k3 tn 10 harm 3k3"},
	{"Jade Strike", "earth 7, void 2", aloof + "+Tainted, count 4", "does: cast 8k7 tn 20 harm 3k3, harm 3k3, harm 3k3"},
	{"Jade Strike", "earth 3", aloof, once},
	{"Armor of Earth", "earth 4, rank 2", aloof + swift + "deals 7", "takes: 15 for 7 | 17 for 1 | 15 for 1 *8 | 15 for 7"},
	{"Be the Mountain", "earth 7, rank 2, void 1", aloof + "deals 11", "takes: 17 for 1 | 15 for 1 *2 | 15 for 11"},
	{"Be the Mountain", "earth 7, rank 5, void 1", aloof + "deals 21", "takes: 17 for 1"},
	{"Tempest of Air", "air 3", aloof, "does: cast 4k3 tn 10 resist 2k2 against 18 harm 1k1"},
	{"Tempest of Air", "air 7, void 2", aloof, "does: cast 8k7 tn 20 resist 2k2 against 42 harm 3k1; takes: -"},
}

// Here you are the monster.
var creatureRulings = []ruling{
	{"Invulnerable", "light", "deals 9", "takes: 20 for 1"},
	{"Invulnerable", "light", "deals 3", "takes: 20"},
	{"Invulnerable", "", "deals 9, jade katana", "takes: 15 for 9"},
	{"Invulnerable", "", "deals 9, nemuranai katana", "takes: 15 for 9"},
	{"Spirit", "", "deals 9", "takes: 15 for 4"},
	{"Spirit", "", "deals 9, crystal katana", "takes: 15 for 9"},
	{"Undead", "harm 27", "+Fear 10", "does: tn 1"},
	{"Huge", "prone", swift, once + "; takes: 15"},
	{"Tainted", "", "human, earth 10, unarmed, strength 1, +Jade Strike", "takes: 10"},
	{"Bane: Jade", "heavy, +The Void of War", "deals 9", "takes: 30 for 4"},
	{"Warmonger", "", "", "does: attack +1k0 damage +1k0 *2"},
	{"Fear 10", "", "", "takes: - *3"},
}

var ruleRulings = []ruling{
	{"a raise is +1k0 damage, up to Void", "agility 6, void 3", "", "does: raises 3 damage +3k0"},
	{"a Feint is two raises", "agility 6, void 3, rank 2", "", "does: feint 2"},
	{"and adds half the margin", "agility 4, void 2, rank 10", "", "does: feint 2"},
	{"one raise is no Feint", "agility 6, void 1, rank 2", "", "does: raises 1 damage +1k0"},
	{"the unskilled call none", "agility 6, void 3, kenjutsu 0", "", once},
	{"two attacks do not stack", "attacks 2, +Strong and Swift, +The Lion's Charge", "", twice},
	{"only the first kata runs", "honor 9, +Strength of the Dragon, +Strength of the Crane", "", "takes: 18"},
	{"foes have masteries", "+Spirit, kenjutsu 0", "human, war fan, war-fan 7", "does: tn 18"},
	{"no Full Attack with shuriken", charging + "shuriken", "", once},
	{"nor on a horse", charging + "mounted, horsemanship 2", "mounted", once},
	{"until Horsemanship 3", charging + "mounted, horsemanship 3", "mounted", "does: attack +2k1"},
	{"flames that never go out", "+Ablaze", "hits 0", "does: plain, harm 2k2"},
	{"a reroll that never runs out", "+Dogged", aloof, "does: attack +0/+0 *3"},

	{"the Dazed only defend", "dazed", "", "does: -; takes: 17"},
	{"and cast at -3k0", "dazed, rank 5, +Envious Flames", "", "does: cast 4k2 tn 10 harm 2k2"},
	{"the Stunned do nothing, at TN 5 and armor", "stunned, light, +The Void of War, +Envious Flames", aloof, "does: -; takes: 10"},
	{"the Prone are 10 easier to hit", "prone", swift, "takes: 5 | 15"},
	{"but not to shoot", "prone", swift + "yumi", "takes: 15"},
	{"standing leaves no Complex Action", "prone", "", "does: - | plain"},
	{"but one Simple", "prone, attacks 2", "", once + " | plain, plain"},
	{"the Fatigued are 5 worse, with no Full Attack", charging + "fatigued", "", "does: attack -5"},

	{"a spell rolls ring and rank", "+Envious Flames, fire 3, rank 4", aloof, "does: cast 7k3 tn 10 harm 2k2"},
	{"one more for an Affinity", "+Envious Flames, fire 3, rank 4, affinity fire", aloof, "does: cast 8k3 tn 10 harm 2k2"},
	{"one less for a Deficiency", "+Envious Flames, fire 3, rank 4, deficiency fire", aloof, "does: cast 6k3 tn 10 harm 2k2"},
	{"which at rank 1 bars it", "+Envious Flames, fire 3, deficiency fire", aloof, once + "; uses: 0"},
	{"Wounds hinder it", "+Envious Flames, fire 3, harm 15", aloof, "does: cast 4k3 tn 15 harm 2k2"},
	{"a slot for each rank of the ring, pass or fail", "+Envious Flames, fire 3", aloof, "uses: 3"},
	{"and for each of Void", "+Envious Flames, fire 3, void 2", aloof, "uses: 5"},
	{"which all elements share", "+Envious Flames, +Jade Strike, fire 3, earth 4, void 2", aloof + "+Tainted", "uses: 9"},
	{"a raise saves an action", "+Breath of the Fire Dragon, fire 7, void 1", aloof, "does: - | cast 8k7 tn 25 harm 7k7"},
	{"to no less than one", "+Breath of the Fire Dragon, fire 7, void 5", aloof, "does: cast 8k7 tn 30 harm 7k7"},
	{"one round is too short for a slow spell", "+The Fires from Within, fire 4, round 1", aloof, once},
}

var rulings = slices.Concat(schoolRulings, skillRulings, advantageRulings, spellRulings, creatureRulings, ruleRulings)

func TestRulings(t *testing.T) {
	for _, r := range rulings {
		t.Run(r.name, r.check)
	}
}

// inBattle matches the entries that massbattle/ruleset must test, by the same pattern there.
var inBattle = regexp.MustCompile(`"(general|table|staff|table_shift|encounter)"|"skill":\["battle"`)

func TestEveryAbilityHasARuling(t *testing.T) {
	ruled := map[string]bool{}
	for _, r := range rulings {
		if a := houseBook.Find(r.name); a != nil {
			ruled[a.Name] = true
		}
	}
	for _, a := range ability.Catalogue(hero.Fourth) {
		text, err := json.Marshal(a)
		require.NoError(t, err)
		assert.True(t, !a.Played() || ruled[a.Name] || inBattle.Match(text), "%s has no ruling", a.Name)
	}
}

func TestASchoolTeachesOneTechniqueARank(t *testing.T) {
	for school, techniques := range map[string]string{
		"Hida Bushi":           "The Way of the Crab/The Mountain Does Not Move/Two Pincers, One Mind/Devastating Blow/The Mountain Does Not Fall",
		"Kakita Bushi":         "The Way of the Crane/Speed of Lightning/First and Last Strike/One Strike, Two Cuts/Strike with No Thought",
		"Mirumoto Bushi":       "Way of the Dragon/The Calm in Midst of Thunder/Strong and Swift/Furious Retaliation/Heart of the Dragon",
		"Akodo Bushi":          "The Way of the Lion/Strength of Purity/Strength of My Ancestors/Triumph Before Battle/Akodo's Final Lesson",
		"Yoritomo Bushi":       "The Way of the Mantis/Voice of the Storm/Strike of the Mantis/The Rolling Wave/Hand of Osano-Wo",
		"Shiba Bushi":          "The Way of the Phoenix/Dancing with the Elements/One with the Void/Move with the World/Touch of the Void",
		"Bayushi Bushi":        "The Way of the Scorpion/Pincers and Tail/Strike at the Tail/Strike from Above, Strike from Below/The Pincers Hold, the Tail Strikes",
		"Moto Bushi":           "The Way of the Unicorn/Shinsei's Smile/Desert Wind Strike/The Charge of Madness/Moto Cannot Yield",
		"Hiruma Bushi":         "Torch's Flame Flickers/Wolf's Little Lesson/Hummingbird Wings/Shark Smells Blood/Daylight Wastes No Movement",
		"Daidoji Iron Warrior": "The Force of Honor/The Shield of Faith/Strike Beneath the Veil/Vigilance of Mind/To Tread on the Sword",
		"Matsu Berserker":      "The Lion's Roar/Matsu's Fury/The Lion's Charge/Matsu's Courage/The Lion's Victory",
		"Tsuruchi Archer":      "Always Be Ready/The Arrow Knows the Way/The Wasp's Sting/Flight of No-Mind/Tsuruchi's Eye",
		"Utaku Battle Maiden":  "Riding in Harmony/The Void of War/Sensing the Breeze/Wind Never Stops/Otaku's Blessing",
	} {
		for rank := 1; rank <= 5; rank++ {
			var known []string
			for _, e := range enlist(t, "you", "school "+school+", rank "+strconv.Itoa(rank)).Abilities.Entries() {
				known = append(known, e.Name)
			}
			assert.Equal(t, strings.Split(techniques, "/")[:rank], known)
		}
	}
}

func TestFear(t *testing.T) {
	s, seen := newStage(t, "willpower 3, honor 2, initiative 0", "+Fear 4, count 2"), map[string]bool{}
	for seed := range uint64(100) {
		report := s.play(seed)
		short := 5 + 5*4 - s.roll("3k3+2", dice.Pool{}) // once, for both foes
		want := "initiative -4k0 attack -4k0 damage -4k0"
		if short <= 0 {
			want = "plain"
		} else if short >= 15 {
			want = "-"
		}
		if want != "-" {
			s.does(report, []string{want})
		}
		s.equal(want != "-", slices.ContainsFunc(report.Blows, func(b fight.Blow) bool { return isAttack(b) && b.Attacker == "you" }), "attacking")
		seen[want] = true
	}
	assert.Len(t, seen, 3)
	ruling{you: "willpower 1, +Envious Flames", foe: "+Fear 10", want: "uses: 0"}.check(t)
}

func TestJadeHalvesReduction(t *testing.T) {
	ruling{you: "jade katana, strength 7", foe: "reduction 24, +Bane: Jade", want: "does: damage +12"}.check(t)
	ruling{you: "katana, strength 7", foe: "reduction 24, +Bane: Jade", want: once}.check(t)
}

func TestAWarmongerLeadsTen(t *testing.T) {
	s := newStage(t, "earth 10", "count 12")
	s.Foes[11] = enlist(t, "foe", "+Warmonger").Fighter
	led := slices.DeleteFunc(s.play(1).Blows, func(b fight.Blow) bool { return !isAttack(b) || b.Round > 1 || len(b.With) == 0 })
	assert.Equal(t, 10, len(led))
}

func TestEarthShakesOffAConditionAsARoundEnds(t *testing.T) {
	for you, c := range map[string]struct {
		roll string
		tns  []int
	}{
		"dazed 20":   {"2k2", []int{20, 15, 10, 5}},
		"stunned 20": {"2k2", []int{20, 20, 20, 20}},
		"stunned 15, harm 15, +Strength of the Earth": {"2k2-2", []int{15, 15, 15, 15}},
	} {
		s := newStage(t, you, "stunned")
		for seed := range uint64(40) {
			report := s.play(seed)
			want := slices.IndexFunc(c.tns, func(tn int) bool { return s.roll(c.roll, dice.Pool{}) >= tn })
			acts := byRound(report, len(c.tns)+1, func(b fight.Blow) string { return b.Attacker })[1:]
			s.equal(want, slices.Index(acts, "you"), "the roll that frees someone", you)
		}
	}
}

func TestAHurtCasterRollsWillpowerOrLosesTheSpellButNotItsSlot(t *testing.T) {
	s, seen := newStage(t, "+The Fires from Within, fire 4, willpower 3, stamina 3", aloof+"deals 12"), map[bool]bool{}
	for seed := range uint64(40) {
		report := s.play(seed)
		s.roll("+0&+0", dice.Pool{}) // the foe's attack and damage
		kept := s.roll("3k3", dice.Pool{}) >= 5+12
		casts := slices.DeleteFunc(report.Blows, func(b fight.Blow) bool { return b.Used == nil })
		s.equal(kept, len(casts) > 0 && casts[0].Round == 2, "keeping the spell")
		s.equal(len(casts), len(report.Heroes[0].Used), "slots spent")
		seen[kept] = true
	}
	assert.Len(t, seen, 2)
}

func TestACreatureTakesItsOwnWoundLevels(t *testing.T) {
	s := newStage(t, "stunned", "wounds 150")
	s.foe.Sheet.Creature.Levels = [4]int{50, 75, 100, 125}
	for harm, penalty := range map[int]int{49: 0, 50: 5, 74: 5, 75: 10, 100: 15, 125: 20, 149: 20} {
		s.Foes[0].Harm = harm
		assert.Equal(t, 5+penalty, s.play(1).Blows[0].TN, harm)
	}
}

func TestWhatIsForOneActionEndsWithIt(t *testing.T) {
	s := newStage(t, "+Otaku's Blessing, points 2, attacks 2, round 1", "wounds 1")
	assert.Empty(t, s.play(1).Heroes[0].Boons, "even when no foe is left for the second attack")
}

func TestAFoeIsFreshOnlyOnce(t *testing.T) {
	s := newStage(t, "allies 1, stunned", "human, earth 10, +The Way of the Lion")
	bonus := ability.Credit{Name: "The Way of the Lion", Stat: ability.Attack, Bonus: dice.Bonus{Rolled: 1}}
	s.Heroes[0].Sheet.Armor.Reduction = 100
	fresh := slices.DeleteFunc(s.play(1).Blows, func(b fight.Blow) bool { return !slices.Contains(b.With, bonus) })
	assert.Equal(t, 2, len(fresh), "once for each hero, though the foe goes back and forth")
}

func TestQuickCarriesIntoTheNextRoundOfASkirmish(t *testing.T) {
	s := newStage(t, "+Quick, round 1", "initiative 51")
	s.Heroes[0].Boons = s.play(1).Heroes[0].Boons
	s.Round++
	assert.Equal(t, "you", slices.DeleteFunc(s.play(1).Blows, func(b fight.Blow) bool { return !isAttack(b) })[0].Attacker)
}

func TestAnotherSpellDoesNotRenewTheFireDragon(t *testing.T) {
	s := newStage(t, "+Breath of the Fire Dragon, +Fury of Osano-Wo, rank 8, round 2", aloof)
	s.Heroes[0].Boons = []ability.Boon{{Name: "Breath of the Fire Dragon", Span: ability.Rounds, Left: 1}}
	toll := s.play(1).Heroes[0]
	require.Equal(t, []string{"Fury of Osano-Wo"}, toll.Used)
	assert.Empty(t, toll.Boons)
}

func TestOneWithTheVoidIsKeptWhileVoidIsFull(t *testing.T) {
	ruling{"One with the Void", "void 1, points 1, round 1", spendthrift, "uses: 0"}.check(t)
}

func TestAWeaknessOfNoTraitIsAReminder(t *testing.T) {
	assert.Equal(t, []string{"Weakness"}, enlist(t, "you", "+Weakness").Abilities.Reminders())
}
