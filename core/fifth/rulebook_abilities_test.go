package fifth_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// I have school rank 3, Air 3, Earth 4, Fire 5, Water 6, Fitness 2 and a katana, which is 4/5.
// The foe's weapon is 12/9. The worst of a critical is what it is when the check to resist fails.
const (
	// frail is open to criticals, and often fails to resist them.
	frail = "stance: water, rings: {water: 1}, skills: {fitness: 0}, "
	// talker has no Strike worth making.
	talker = "weapon: {name: unarmed, damage: 1}, stance: void, "
	// keen always hits and has two opportunities, and lucky has three, hit or miss.
	keen  = "gets: {attack: 2, opportunities: 2}, "
	lucky = "gets: {opportunities: 3}, "
	// idle never attacks.
	idle    = "gets: {extra_attacks: -1}, "
	armored = "armor: {resistance: 3}, "
	// exposed is Compromised, and has already unmasked.
	exposed = "strife: 201, "
)

var schools = []ruling{
	{"Hida Defender", frail + "armor: {resistance: 2}", keen, "foe.critical<=4"},
	{"Hida Defender", frail + "armor: {resistance: 2}", keen + "others: 1", "foe.critical<=9"}, // once a round
	{"Hiruma Scout", "", "is: [large]", "foe.tn=5"},
	{"Hiruma Scout", "initiative: 1, rounds: 2", "is: [large], initiative: 9", "foe.tn1=2, foe.tn2=5"},
	{"Hiruma Scout", "", "", "foe.tn=2"},
	{"Kaiu Engineer", "rounds: 2", frail, "with.opportunities=3, me.charged1=1, me.charged2=0"},
	{"Kuni Purifier", "stance: fire", "is: [tainted]", "more.me.strife>=-3, more.me.strife<=0"},
	{"Kuni Purifier", "stance: fire", "", "nothing"},
	{"Daidoji Iron Warrior", "", "", "foe.damage=6+B, more.me.harm>=-3"},
	{"Daidoji Iron Warrior", "others: 1", "", "foe.damage=6+B"},
	{"Daidoji Iron Warrior", "", "others: 1", "more.me.harm>=-3"},
	{"Kakita Duelist", keen, frail, "me.critical<=8"},
	{"Mirumoto Two-Heavens Adept", "", "", "with.spoiled=3"},
	{"Akodo Commander", "strife: 9", idle, "me.damage=7+B, harm=3, strife=-3"},
	{"Akodo Commander", "strife: 2", idle, "me.damage=6+B, harm=2, strife=-2"},
	{"Akodo Commander", "", idle, "nothing"},
	{"Matsu Berserker", frail + "harm: 9", keen, "heal=3, enraged=1, foe.damage=12+B, foe.critical<=9"},
	{"Matsu Berserker", "harm: 9", keen, "nothing"},
	{"Isawa Elementalist", talker + "spells: [Fury of Osano-wo], rounds: 2", idle, "Fury of Osano-wo.test>=2, Fury of Osano-wo.test<=5, me.charged2=0"},
	{"Isawa Elementalist", "", "", "nothing"},
	{"Shiba Guardian", "harm: 9, strife: 9, rounds: 2", idle, "heal=3, strife=-3, uses=1"},
	{"Shosuro Infiltrator", keen, frail + exposed, "me.damage=7+B, me.critical<=8"},
	{"Shosuro Infiltrator", keen, frail, "nothing"},
	{"Iuchi Meishōdō Master", talker + "spells: [Fury of Osano-wo]", "", "Fury of Osano-wo.test=4"},
	{"Moto Conqueror", keen, "others: 1", "foe.tn<=5, foe.tn>=2"},
	{"Moto Conqueror", keen + "kind: clash", "", "nothing"},
	{"Shinjo Outrider", "mounted: true, rounds: 2", "stance: air, gets: {armor_tn: 2}", "me.tn1=2, me.tn2=5"},
	{"Shinjo Outrider", "", "", "nothing"},
	{"Utaku Battle Maiden", "mounted: true, kind: clash", "", "me.damage=7+B"},
	{"Utaku Battle Maiden", "kind: clash", "", "nothing"},
	{"Worldly Rōnin (melee)", "", "", "more.me.strife>=-1"},
	{"Worldly Rōnin (ranged)", "", "", "nothing"},
	{"Daidoji Harrier", "", "is: [dazed]", "strife=3"},
	{"Daidoji Harrier", "", "", "nothing"},
}

var shuji = []ruling{
	{"Lightning Raid", talker + "others: 1", "", "test=3, initiative>=5+B"},
	{"Lightning Raid", talker + "rounds: 2, gets: {roll: 3}", "initiative: 12, minion: true", "foe.place1=1, foe.place2=2"},
	{"Rallying Cry", talker + "others: 1, gets: {roll: 2}", "", "test=2, roll=1, check_strife=1, ally.roll>=3"},
	{"Feigned Opening", talker + "others: 1", "vigilance: 3, gets: {armor_tn: 18}", "test=3, armor_tn=-1-B, ally.tn<=20"},
	{"Lord Akodo's Roar", talker + "rounds: 2, gets: {roll: 1}", "others: 1", "test=1, dazed=1, uses=2, me.harm1=0, foe.tn2=2"},
}

var kata = []ruling{
	{"Striking as Earth", lucky, "", "foe.damage<=9+B"},
	{"Striking as Earth", lucky + "stance: water", "gets: {attack: -9}", "nothing"},
	{"Striking as Fire", "gets: {attack: 2, opportunities: 5}, stance: fire", frail + "gets: {resist_tn: 20}", "me.critical>=8"},
	{"Striking as Fire", lucky, frail, "nothing"},
	{"Striking as Water", lucky + "stance: water, others: 1", "armor: {resistance: 4}", "ally.damage>=3+B"},
	{"Striking as Water", lucky, armored, "nothing"},
	{"Warrior's Resolve", talker + "harm: 150, rings: {void: 3}, void_points: 3, rounds: 2", idle, "heal=7, me.void>=-1, uses=1"},
	{"Warrior's Resolve", talker + "harm: 150", idle, "nothing"},
	{"Iaijutsu Cut: Crossing Blade", "rounds: 2", armored, "test=2, harm=2+B, me.tn2=2"},
	{"Iaijutsu Cut: Crossing Blade", "weapon: {name: knife}", "", "nothing"},
	{"Iaijutsu Cut: Rising Blade", "weapon: {name: two-handed katana}", "vigilance: 3", "test=3, harm=7"},
	{"Iaijutsu Cut: Rising Blade", "weapon: {name: two-handed katana}", frail + exposed, "test=1, critical<=7"},
	{"Rushing Avalanche Style", lucky + "weapon: {name: tetsubo}", "gets: {armor_tn: 2}", "harm=2, me.damage=7+B"},
	{"Rushing Avalanche Style", keen + "weapon: {name: tetsubo}", "is: [prone]", "me.damage=9+B"},
	{"Rushing Avalanche Style", lucky + "weapon: {name: tetsubo}", "gets: {armor_tn: 18}", "nothing"},
	{"Rushing Avalanche Style", lucky, "is: [prone]", "nothing"},
	{"Spinning Blades Style", keen + "weapons: [{name: katana}, {name: wakizashi}]", "", "harm=3, uses=1, me.damage=4+B"},
	{"Spinning Blades Style", keen + "weapons: [{name: katana}, {name: wakizashi}]", "is: [dazed]", "harm=6, uses=1"},
	{"Spinning Blades Style", keen + "weapons: [{name: katana}, {name: wakizashi}]", "vigilance: 12", "nothing"},
	{"Spinning Blades Style", keen, "", "nothing"},
	{"Veiled Menace Style", "gets: {attack: 2, opportunities: 3}", frail + "minion: true, is: [disoriented]", "critical>=5"},
	{"Veiled Menace Style", "gets: {attack: 2, opportunities: 5}", frail + "minion: true, is: [disoriented]", "critical>=7"},
	{"Veiled Menace Style", lucky + "weapon: {name: yari}", frail + "is: [disoriented]", "nothing"},
	{"Veiled Menace Style", lucky, frail, "nothing"},
	{"Veiled Menace Style", lucky, "is: [disoriented]", "nothing"}, // Earth stance
	{"Heartpiercing Strike", exposed, armored + "rings: {earth: 1}", "test<=4, critical<=5+B, with.resist_tn=2, disoriented=1"},
	{"Flowing Water Strike", "", armored + "stance: water", "test<=3, resist<=4, harm=7, bleeding=1"},
	{"Flowing Water Strike", "", armored, "resist<=2, resisted.harm=3"},
	{"Flowing Water Strike", "", "stance: fire", "resist<=5, harm=10"},
	{"Iron in the Mountains", "gets: {opportunities: 1}", armored, "resist>=3, harm=0+S, prone=1, resisted.boons=0"},
	{"Iron in the Mountains", lucky, "stance: air, minion: true", "resist>=1"},
	{"Iron in the Mountains", "gets: {opportunities: 1}", "stance: water", "resist>=4"},
	{"Iron in the Mountains", lucky, "", "resist>=5"},
	{"Iron in the Mountains", lucky + "stance: fire", "", "nothing"},
	{"Crashing Wave", "stance: water", "stance: void", "resist>=3, harm=0+S, bleeding=1"},
	{"Crashing Wave", "stance: water", "", "resist>=1, resisted.boons=0"},
	{"Crashing Wave", "stance: water", "stance: fire", "resist>=4"},
	{"Crashing Wave", lucky, "", "nothing"},
}

// The foes' armor does nothing against these. In Fire, kept strife adds to the bonus successes.
var invocations = []ruling{
	{"Path to Inner Peace", talker + "harm: 150, rounds: 3", idle, "test=2, heal=6+B, uses<=1"},
	{"Path to Inner Peace", talker, idle, "nothing"},
	{"Strike the Tsunami", talker, armored + "others: 7", "test=4, harm=6+B, uses<=6"},
	{"The Fires from Within", talker, armored + "others: 7", "test=3, harm>=5+B, uses<=5"},
	{"The Fires from Within", talker, "armor: {supernatural: 2}", "harm>=3+B"},
	{"Fury of Osano-wo", talker + exposed, armored + "others: 1", "test=5, harm=5+3B, uses<=1"},
	{"Biting Steel", talker + exposed + "rounds: 2, gets: {attack: 2}", idle, "test=2, damage=5, me.damage2<=6+B, me.damage2>=1+B"},
	{"Armor of Earth", talker + armored, "", "test=2, reduction=1+B, foe.damage<=9+B"},
	{"Armor of Earth", talker + "rounds: 5, gets: {casting: 2}", "minion: true", "foe.damage4<=8+B, foe.damage5=12+B"},
	{"Jade Strike", talker, armored + "is: [otherworldly], minion: true", "test=2, critical=4+B"},
	{"Jade Strike", talker, "is: [tainted]", "nothing"},
	{"Grasp of Earth", talker, armored, "test=2, resist=4, harm=4, prone=1"},
	{"Grasp of Earth", talker, "stance: air, rings: {air: 3}", "resist=2, resisted.harm=4, resisted.boons=0"},
	{"Grasp of Earth", talker, "stance: water", "resist=5"},
	{"Earth Becomes Sky", talker, armored, "test=3, resist=3, harm=4+B, prone=1"},
	{"Earth Becomes Sky", talker, "is: [prone]", "test=3, harm=8+2B"},
	{"Earth Becomes Sky", talker, "stance: air", "resist=1"},
	{"Earth Becomes Sky", talker, "stance: water", "resist=4"},
	{"Tempest of Air", talker, armored + "stance: water", "test=3, resist=4, harm=3, disoriented=1"},
	{"Tempest of Air", talker, "", "resist=5"},
	{"Tempest of Air", talker, "stance: fire", "resist=2"},
}

const adverse = "with.spoiled=2, me.void<=1"

var advantages = []ruling{
	{"Distinction (earth, melee)", "", "", "with.rerolls=2"},
	{"Distinction (fire, melee)", "", "", "nothing"},
	{"Ambidexterity", "stance: air", "", "with.rerolls=2"},
	{"Ambidexterity", "", "", "nothing"},
	{"Quick Reflexes", "stance: fire, initiative: 0", "", "with.rerolls=2"},
	{"Quick Reflexes", "stance: fire", "", "nothing"},
	{"Keen Sight", "stance: water, weapon: {name: yumi}", "", "with.rerolls=2"},
	{"Keen Sight", "stance: water", "", "nothing"},
	{"Bishamon's Blessing", "stance: water, weapon: {name: unarmed}", "", "with.rerolls=2"},
	{"Bishamon's Blessing", "weapon: {name: unarmed}", "", "nothing"},
	{"Passion (earth, melee)", "strife: 9", "", "more.me.strife=-3"},
	{"Passion (earth, courtesy)", "strife: 9", "", "nothing"},
	{"Adversity (earth, melee)", "", "", adverse},
	{"Adversity (earth, melee)", keen, "", "me.void=0"},
	{"Adversity (air, melee)", "", "", "nothing"},
	{"Maimed Arm", "stance: fire, weapon: {name: yari}", idle, adverse},
	{"Maimed Arm", "stance: fire", "", "nothing"},
	{"Lost Arm", "stance: fire, weapon: {name: yari}", idle, adverse},
	{"Lost Arm", "weapon: {name: yari}", "", "nothing"},
	{"Lost Eye", "stance: water, weapon: {name: yumi}", idle, adverse},
	{"Lost Eye", "stance: water", "", "nothing"},
	{"Fractured Spine", "", talker + "spells: [Grasp of Earth]", adverse},
	{"Fractured Spine", "", "", "nothing"},
	{"Anxiety (earth, melee)", lucky + "rings: {void: 3}, rounds: 2", "", "more.me.strife=3, me.void1=1, me.void2=0"},
	{"Anxiety (earth, ranged)", "", "", "nothing"},
	{"Battle Trauma", "stance: fire", idle, "more.me.strife=3, me.void=1"},
	{"Battle Trauma", talker + exposed + "spells: [The Fires from Within]", idle, "me.strife=3, me.harm=0"}, // it is no backlash
	{"Battle Trauma", "", "", "nothing"},
}

var spends = []ruling{
	{"Water: through the armor", keen + "stance: water", "armor: {resistance: 4}", "me.damage>=2+B"},
	{"Water: through the armor", keen, armored, "nothing"},
	{"Water: a second wind", keen + "stance: water, harm: 9", idle, "me.harm=-1"},
	{"Water: a calm breath", keen + "stance: water, strife: 9", idle, "strife=-2, uses=1"},
	{"Water: a calm breath", keen + "strife: 9", idle, "nothing"},
	{"Earth: braced", "is: [otherworldly], gets: {opportunities: 5, resist_tn: 20}", talker + "spells: [Jade Strike], rings: {earth: 6}", "Jade Strike.critical<=3+B"},
	{"Earth: a steadying word", keen + "others: 1, strife: 9", "", "more.ally.strife>=-2"},
	{"Earth: a steadying word", keen + "strife: 9", "", "nothing"},
	{"Fire: a taunt", keen + "stance: fire, kind: clash", idle, "more.foe.strife=2"},
	{"Fire: a harder wound", "gets: {attack: 2, opportunities: 5}, stance: fire", frail, "with.resist_tn>=3"},
	{"Fire: a harder wound", lucky, frail, "nothing"},
	{"Air: an opening", keen + "stance: air, rounds: 2", idle, "with.opportunities=1"},
	{"Air: an opening", keen + "rounds: 2", idle, "nothing"},
}

var natures = []ruling{
	{"Tainted", "", "school: Kuni Purifier", "with.check_strife=-1"},
	{"Otherworldly", "", talker + "spells: [Jade Strike]", "Jade Strike.test=2"},
	{"Huge", "initiative: 1", "school: Hiruma Scout, initiative: 9", "me.tn=3"},
	{"Ambusher", "", "is: [dazed]", "me.damage=6+B"},
	{"Ambusher", "", "is: [disoriented]", "me.damage=6+B"},
	{"Ambusher", "", "is: [prone]", "nothing"},
	{"Dirty Fighter", lucky, "", "disoriented=1, uses=1"},
	{"Killing Edge", "gets: {attack: 2, opportunities: 4}, stance: fire", frail + "gets: {resist_tn: 20}", "me.critical>=9"},
	{"Killing Edge", lucky, frail, "nothing"},
	{"Restless Bones", "minion: true, endurance: 7", keen, "me.harm=7"},
	{"Restless Bones", "minion: true, endurance: 7", keen + "others: 1", "me.harm>=19"},
	{"Brute", frail, keen + "weapon: {deadliness: 2}", "enraged=1"},
	{"Brute", keen, frail + idle, "prone=1"},
	{"Dreadful Hide", "armor: {resistance: 30}", keen, "more.foe.strife=3"},
	{"Dreadful Hide", "", keen, "nothing"},
	{"Clinging Rot", keen, frail, "with.resist_tn=2"},
}

var inFights = slices.Concat(schools, shuji, kata, invocations, advantages, spends, natures)

func TestAbilitiesInFights(t *testing.T) { checkRulings(t, inFights) }

func TestEveryAbilityOfAFightHasARuling(t *testing.T) {
	book := ability.NewBook(hero.Fifth)
	for _, a := range fifthCatalogue {
		// The ruleset package has the same test for these.
		ofBattles := a.Kind == ability.Doctrine || a.When == ability.Command || a.When == ability.BattleStart ||
			a.Panic+a.Discipline != "" || slices.Contains(a.If.Skill, hero.Command)
		ruled := func(r ruling) bool { return r.claims != "nothing" && book.Find(r.ability).Name == a.Name }
		assert.True(t, !a.Played() || ofBattles || slices.ContainsFunc(inFights, ruled), a.Name)
	}
}

func TestOnlyWhatASecondSourceConfirmsIsVerified(t *testing.T) {
	var verified []string
	for _, a := range fifthCatalogue {
		if !a.Unverified {
			verified = append(verified, a.Name)
		}
	}
	assert.ElementsMatch(t, verified, []string{
		"Lightning Raid", "Rallying Cry", "Touchstone of Courage", "Feigned Opening", "Pillar of Calm", "The Immovable Hand of Peace",
		"Striking as Earth", "Striking as Fire", "Striking as Water", "Striking as Air", "Warrior's Resolve",
		"Iaijutsu Cut: Crossing Blade", "Iaijutsu Cut: Rising Blade", "Rushing Avalanche Style", "Spinning Blades Style",
		"Veiled Menace Style", "Heartpiercing Strike", "Flowing Water Strike", "Iron in the Mountains", "Crashing Wave",
		"Armor of Earth", "Jade Strike", "Grasp of Earth", "Earth Becomes Sky",
	})
}

func TestConditionsInFights(t *testing.T) {
	checkRulings(t, []ruling{
		{"", "is: [dazed]", "", "foe.harm=0"},
		{"", "is: [dazed], kind: clash", "strife: 200", "me.tn=4"}, // a finishing blow cannot wait
		{"Armor of Earth", talker + "is: [disoriented]", "", "test=4"},
		{"Grasp of Earth", talker + "is: [disoriented]", "", "test=2"},
		{"", keen + "is: [enraged]", frail, "me.critical<=7"},
		{"", keen, frail + "is: [enraged]", "me.critical<=7"},
		{"", armored + "is: [bleeding], rings: {earth: 1}, gets: {attack: 9}", idle, "bleeding.harm>=1"},
		{"", exposed + "is: [bleeding]", idle, "me.harm=0"},
	})
}

func TestAnActionTakesTheStanceOfItsRing(t *testing.T) {
	checkRulings(t, []ruling{
		{"Tempest of Air", talker, "", "foe.tn=3"},
		{"Armor of Earth", "weapon: {name: unarmed}, stance: air, rounds: 2", "", "foe.tn1=2, foe.tn2=3"},
	})
}

// What an action leaves on someone is no sign that they are taking it.
func TestAStrikeHasNothingOfAnEarlierAction(t *testing.T) {
	const kata = "Flowing Water Strike"
	me, foe := readPart(t, usualBoth, usualMe, "weapon: {name: unarmed}, rings: {water: 1}"), readPart(t, usualBoth, usualFoe)
	heroes := me.side(t, bookWithout(""), "ally", kata)
	heroes[0].Boons = []ability.Boon{{Name: kata, Gives: ability.Bleeding.Only(), Span: ability.Fight}}
	for seed := range uint64(20) {
		report := resolve(seed, fight.Fight{Kind: fight.Round, Heroes: heroes, Foes: foe.side(t, bookWithout(""), "foe")}, fight.Steady)
		require.Empty(t, report.Foes[0].Boons)
	}
}

func TestABacklashIsThreeFatigueAndTheLossOfThatRing(t *testing.T) {
	book, backlashes := bookWithout(""), 0
	heroes := readPart(t, usualBoth, usualMe, talker).side(t, book, "ally", "Fury of Osano-wo", "Grasp of Earth")
	heroes[0].Sheet.Rings[hero.Earth] = 1
	f := fight.Fight{Heroes: heroes, Foes: readPart(t, usualBoth, usualFoe, idle).side(t, book, "foe")}
	for seed := range uint64(20) {
		report := resolve(seed, f, fight.Bold)
		at := slices.IndexFunc(report.Blows, func(b fight.Blow) bool { return b.Used != nil && b.Used.Name == "Fire backlash" })
		if at < 0 {
			continue
		}
		backlashes++
		assert.Equal(t, []ability.Change{{Measure: ability.Harm, Amount: 3}}, report.Blows[at].Used.Changes)
		assert.Contains(t, report.Heroes[0].Boons, ability.Boon{Name: "Fire backlash", Span: ability.Battle})
		for _, blow := range report.Blows[at+2:] { // past the invocation that caused it
			assert.False(t, blow.Used != nil && blow.Used.Name == "Fury of Osano-wo")
		}
	}
	assert.Positive(t, backlashes)
}

func TestAWarmArenaAllocatesNothingForAbilities(t *testing.T) {
	var names []string
	for _, r := range inFights {
		names = append(names, r.ability)
	}
	book, arena, roller, start := ability.NewBook(hero.Fifth), fifth.Arena{}, dice.NewRoller(1), *dice.NewRoller(1)
	equip := func(names []string) fight.Fighter {
		return readPart(t, usualBoth, usualMe, "endurance: 30, composure: 20, initiative: 0").side(t, book, "ally", names...)[0]
	}
	var all []fight.Fighter
	for some := range slices.Chunk(slices.Compact(names), 8) {
		all = append(all, equip(some))
	}
	f := fight.Fight{Heroes: all[:len(all)/2], Foes: all[len(all)/2:]}
	fights := func() {
		*roller = start // the same fights, so that the first run has warmed it
		for range 20 {
			arena.Fight(roller, &f, fight.Bold)
		}
	}
	assert.Zero(t, testing.AllocsPerRun(1, fights))
}
