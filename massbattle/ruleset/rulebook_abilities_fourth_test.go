package ruleset_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
)

// Toturi's roll is 5k3, and Hoturi's 7k4. Aki is rank 3, with Earth 3 and her other rings 2.
const (
	toGeneral = ";declare reserves;"
	toTable   = ";declare reserves" + evenContest
	// toShift has a total of 4 on the table.
	toShift = toTable + "table-roll 1;"
)

// fourthShift is a table on which each total up to 12 gives that much Glory, and nothing else.
var fourthShift = func() string {
	rows := "= table: ["
	for _, n := range strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12") {
		rows += "{up_to: " + n + ", cells: [" + strings.Repeat("0w "+n+"g, ", 6) + "]}, "
	}
	return rows + "];"
}()

// fourthRulings has scripts for each ability that counts outside a fight. Those that count in one are in core/fourth.
var fourthRulings = map[string][]string{
	"Tactician": {
		fourthShift + `= Aki.advantages: [Tactician]` + toShift + `tactician raise; ? Aki.glory=9`,
		fourthShift + `= Aki.advantages: [Tactician]` + toTable + `table-roll 4; tactician lower; ? Aki.glory=2`,
	},
	"Kaiu Engineer 4": {
		fourthShift + `= Aki.school: Kaiu Engineer; = Aki.rank: 5` + toShift + `tactician raise; ? Aki.glory=6`,
		fourthShift + `= Aki.school: Kaiu Engineer` + toShift + `? Aki.glory=4`,
	},
	"Kaiu Siegemaster": {
		fourthShift + `= Aki.techniques: [Kaiu Siegemaster, Kaiu Engineer 4]` + toShift + `tactician raise; ? Aki.glory=7`,
		fourthShift + `= Aki.techniques: [Kaiu Siegemaster]; = setting: []` + toShift + `? Aki.glory=4`,
	},
	"Tsudao's Legion 2": {fourthShift + `= Aki.techniques: [Tsudao's Legion 2]; = Aki.rings.void: 4` + toShift + `tactician raise; ? Aki.glory=8`},
	"Strategist": {
		`= Toturi.advantages: [Strategist]` + toGeneral + `? dice=7k3`,
		`= Aki.advantages: [Strategist]` + hunt + `verdict roll; oppose 12; ? skill=battle, dice=4k2`,
		`= Aki.advantages: [Strategist]` + toGeneral + `? dice=7k3; general 20 *2; ? dice=1k1`,
	},
	"Mass Combat": {
		`= Toturi.emphases: [Battle (Mass Combat)]` + toGeneral + `? mode=emphasis; general 20; ? mode=plain`,
		`= Aki.emphases: [mass combat]` + hunt + `verdict roll; oppose 12; ? skill=battle, mode=plain`,
	},
	"Ancestor: Akodo": {
		`= Aki.advantages: ["Ancestor: Akodo"]` + toTable + `? dice=2k2, bonus=3`,
		`= Toturi.advantages: ["Ancestor: Akodo"]` + toGeneral + `? dice=6k3`,
	},
	"Ancestor: Sun Tao": {
		`= Toturi.advantages: ["Ancestor: Sun Tao"]` + toGeneral + `? dice=6k3`,
		`= Aki.advantages: ["Ancestor: Sun Tao"]` + toTable + `? dice=1k1`,
	},
	"Akodo Tactical Master 1": {
		fourthShift + `= Aki.techniques: [Akodo Tactical Master 1]` + toShift + `use-ability yes; ? dice=1k1; retry 5; ? Aki.glory=8` + toShift + `? asks=use-ability`,
		`= Aki.techniques: [Akodo Tactical Master 1]` + meetOpportunity("engaged", "Rally the Archers") + `accept yes; test 5; ? turn=2`,
	},
	"Akodo Tactical Master 2": {
		`= Aki.techniques: [Akodo Tactical Master 2]` + toTable + `use-ability yes; table-roll 1; ? asks=pick-opportunity, Aki.void=1`,
		`= Aki.techniques: [Akodo Tactical Master 2]` + toTable + `use-ability no; table-roll 1; ? turn=2, Aki.void=2`,
	},
	"Akodo Tactical Master 3": {
		`= Toturi.techniques: [Akodo Tactical Master 3]` + toGeneral + `general 20 void; ? rolled=10k5`,
		`= Aki.techniques: [Akodo Tactical Master 3]` + meetOpportunity("engaged", "Rally the Archers") + `accept yes; test 20 void; ? rolled=4k3`,
	},
	"Akodo Siege Strategist": {
		`= Aki.techniques: [Akodo Siege Strategist]; = Crane.garrison: true` + toShift + `? asks=pick-opportunity`,
		`= Aki.techniques: [Akodo Siege Strategist]; = Lion.garrison: true` + toShift + `? turn=2`,
		`= Aki.techniques: [Akodo Siege Strategist]; = setting: []` + toShift + `? turn=2`,
	},
	"Ikoma Tactician": {
		`= Toturi.techniques: [Ikoma Tactician]; = Toturi.weapon: war fan` + toGeneral + `? dice=6k4`,
		`= Aki.techniques: [Ikoma Tactician]; = Aki.weapon: war fan` + toTable + `? dice=2k2`,
		`= Toturi.techniques: [Ikoma Tactician]` + toGeneral + `? dice=5k3`,
	},
	"Yasuki Taskmaster": {
		`= Toturi.techniques: [Yasuki Taskmaster]; = Toturi.traits.willpower: 5` + toGeneral + `? dice=7k5`,
		`= Toturi.techniques: [Yasuki Taskmaster]` + toGeneral + `? dice=5k3`,
		`= Aki.techniques: [Yasuki Taskmaster]; = Aki.skills.intimidation: 4` + toTable + `? bonus=6`,
		`= Aki.techniques: [Yasuki Taskmaster]` + toTable + `? bonus=3`,
	},
	"Children of Doji 2": {
		`= Aki.techniques: [Children of Doji 2]; = Aki.skills.courtier: 1; use-ability yes; ? skill=courtier, tn=40; ability-test 40` + toGeneral + `? bonus=5; general 20; ? bonus=0; general 20; table-roll 1` + toGeneral + `? bonus=0`,
		`= Aki.techniques: [Children of Doji 2]; = Aki.skills.courtier: 1; use-ability yes; ability-test 39` + toGeneral + `? bonus=0`,
	},
	"Disciples of Sun Tao 2": {
		`= Toturi.techniques: [Disciples of Sun Tao 2]` + toGeneral + `? dice=6k4`,
		`= Aki.techniques: [Disciples of Sun Tao 2]` + toGeneral + `? dice=5k3; general 20 *2; ? dice=2k1`,
	},
	"Bad Eyesight": {
		`= Toturi.disadvantages: [Bad Eyesight]` + toGeneral + `? dice=4k2`,
		`= Aki.disadvantages: [Bad Eyesight]` + meetOpportunity("engaged", "A Clear Shot") + `accept yes; ? dice=3k1`,
	},
	"The Earth Flows": {
		`= Aki.spells: [The Earth Flows]; cast The Earth Flows; ? dice=6k3, tn=25; ability-test 25` + toGeneral + `? dice=8k5; general 20; ? dice=7k4; general 20; ? dice=2k2; table-roll 2
			declare reserves; ? dice=8k5; general 20 *2; ? dice=2k2; table-roll 2; cast nothing` + toGeneral + `? dice=5k3; general 20 *2; ? dice=1k1`,
	},
	"Master of the Rolling River": {
		`= Aki.spells: [Master of the Rolling River]; = Aki.rings.water: 4; cast Master; ? dice=7k4, tn=25; ability-test 25` + toGeneral + `? bonus=4; general 20 *2; table-roll 1
			cast nothing` + toGeneral + `? bonus=0`,
	},

	// These count in fights too.
	"The Way of the Crab": {
		`= Aki.school: Hida Bushi; = Aki.armor: heavy` + meetOpportunity("engaged", "A Clear Shot") + `accept yes; ? bonus=0`,
		`= Aki.school: Hida Bushi; = Aki.armor: heavy` + meetOpportunity("engaged", "Too Close") + `accept yes; evade yes; ? skill=stealth, bonus=-5`,
	},
	"Emphasis": {
		`= Aki.emphases: [Stealth (Ambush)]` + meetOpportunity("engaged", "Too Close") + `accept yes; evade yes; ? mode=emphasis`,
		`= Aki.emphases: [Stealth (Ambush)]` + meetOpportunity("engaged", "Rally the Archers") + `accept yes; ? mode=plain`,
		`= Aki.emphases: [yumi]` + meetOpportunity("engaged", "A Clear Shot") + `accept yes; ? mode=emphasis`,
	},
	"Luck": {
		`= Aki.advantages: [Luck]` + meetOpportunity("engaged", "Rally the Archers") + `accept yes; test 19; use-ability yes; ? dice=3k2; retry 20; ? Lion.waiting=5` + toShift + `? turn=3`,
	},
	"Great Destiny":         {`= Aki.advantages: [Great Destiny]` + toTable + `table-roll 19; wounds 99; ? Aki.harm=57; ! harm Aki 1; ? Aki.is=[dead]`},
	"Strength of the Earth": {`= Toturi.advantages: [Strength of the Earth]; = Toturi.harm: 19` + toGeneral + `? bonus=-7`},
	"Momoku":                {`= Toturi.disadvantages: [Momoku]` + toGeneral + `? void=false; general 20; ? void=true`},
	"Touch of the Void":     {`= Toturi.techniques: [Touch of the Void]` + toGeneral + `general 20 void; ? rolled=7k5`},
	"Regrow the Wound":      {`= Aki.spells: [Regrow the Wound]; = Aki.harm: 27; cast Regrow; ? tn=20; ability-test 25; ? Aki.harm=2`},
	"Isawa Shugenja":        {`= Aki.school: Isawa Shugenja; = Aki.affinity: earth; = Aki.spells: [Armor of Earth]; cast Armor; ? dice=7k3, bonus=5, tn=10`},
}

func TestFourthAbilities(t *testing.T) {
	for name, all := range fourthRulings {
		for _, script := range all {
			t.Run(name, func(t *testing.T) { playFourth(t, fourthBattle+eventfulTable, script) })
		}
	}
}

func TestEveryFourthAbilityOfABattleHasARuling(t *testing.T) {
	// core/fourth must test the entries that this does not match, by the same pattern there.
	inBattle := regexp.MustCompile(`"(general|table|staff|table_shift|encounter)"|"skill":\["battle"`)
	for _, a := range ability.Catalogue(hero.Fourth) {
		text, err := json.Marshal(a)
		require.NoError(t, err)
		assert.True(t, !inBattle.Match(text) || fourthRulings[a.Name] != nil, "%s has no ruling", a.Name)
	}
}

// Aki can heal, Ben has 20 Wounds, and Chie has 10.
const fourthHealer = `= Aki.spells: [Path to Inner Peace]; = Ben.harm: 20; = Chie.harm: 10;`

func TestFourthSpellsBetweenTurns(t *testing.T) {
	const (
		three = "= Lion.heroes: [{name: Aki, " + fourthSheet + "}, {name: Ben, " + fourthSheet + "}, {name: Chie, " + fourthSheet + "}];"
		heal  = "cast Path; ability-target Ben;"
		turn  = evenContest + "table-roll 1 *3;"
	)
	scripts{
		"it heals by the margin":           heal + `? dice=5k2, tn=10; ability-test 17; ? Ben.harm=13, Chie.harm=10`,
		"a failure heals nothing":          heal + `ability-test 9; ? Ben.harm=20`,
		"Wounds hinder the caster":         `= Aki.harm: 28;` + heal + `? bonus=-10; ability-test 23; ? Ben.harm=17`,
		"an Affinity":                      `= Aki.affinity: water;` + heal + `? dice=6k2`,
		"a Deficiency":                     `= Aki.deficiency: water;` + heal + `? dice=4k2`,
		"which at rank 1 bars it":          `= Aki.deficiency: water; = Aki.rank: 1; ? asks=declare`,
		"only those at the caster's level": `cast nothing; declare engaged; declare reserves; declare engaged` + turn + `cast Path; ability-test 14; ? Ben.harm=20, Chie.harm=6`,
		"with nobody there, no question":   `cast nothing; declare engaged; declare reserves *2` + turn + `? asks=declare`,
		"the fallen are healed":            `cast nothing; declare engaged *3` + evenContest + `table-roll 1; table-roll 19; wounds 26; table-roll 1; ? Ben.is=[down];` + heal + `ability-test 20; ? Ben.is=[injured]`,
		"the dead are not":                 `! harm Ben 99; cast Path; ability-test 14; ? Chie.harm=6`,
		"two slots of Water and two of Void, pass or fail": strings.Repeat(heal+`ability-test 9;`, 3) + `declare engaged *3` + turn +
			heal + `ability-test 11; ? asks=declare, Ben.harm=19`,
		"no hostile spell": `= Aki.spells: [Envious Flames]; ? asks=declare`,
	}.play(t, fourthBattle+eventfulTable, three+fourthHealer)

	playScript(t, hybridFourthBattle("Swords combat Aki Chie", "Fans command Ben"), fourthHealer+`initiative 9 *3; cast Path; ability-test 14; ? Ben.harm=20, Chie.harm=6`)
}

func TestFourthShugenjaAndTheLost(t *testing.T) {
	gift := meetOpportunity("engaged", "Shugenja's Gift") + "accept yes; gift-kind spell;"
	const duel = ";declare engaged" + evenContest + "table-roll 15; duel-style fight;"
	for name, script := range map[string]string{
		"a gift that heals":             `= Aki.harm: 12` + gift + `gift-spell Path; ? tn=10; ability-test 17; ? Aki.harm=5`,
		"is not for the unhurt":         gift + `? options!~Path, options!~Fury`,
		"a gift waits for a fight":      gift + `gift-spell Be the Mountain` + toShift + duel + `? boons=[reduction +15]; combat won` + duel + `? boons=[]`,
		"a spell lasts for the turn":    `= Aki.spells: [Armor of Earth]; cast Armor; ability-test 10` + duel + `? boons=[reduction +6]`,
		"and no longer":                 `= Aki.spells: [Armor of Earth]; cast Armor; ability-test 10` + toShift + `cast nothing` + duel + `? boons=[]`,
		"the shugenja is one":           meetOpportunity("engaged", "Attack the Shugenja") + `accept yes; offer no; ? foe=rank 3 shugenja, foe.has~The Fires from Within`,
		"a horde's duellists are Lost":  `= Crane.composition: horde` + duel + `? foe=rank 3 lost, foe.has~Tainted`,
		"an army's samurai has mastery": duel + `? foe=rank 3 samurai, foe.has=[Kenjutsu 3]`,
	} {
		t.Run(name, func(t *testing.T) { playFourth(t, fourthBattle+eventfulTable, script) })
	}
}

func TestUndoAndSavingKeepFourthSlotsAndUses(t *testing.T) {
	b := playFourth(t, fourthBattle+eventfulTable, `= Aki.spells: [Armor of Earth, Fury of Osano-Wo]; = Aki.advantages: [Luck 2]; = Aki.weapon: unarmed; = Aki.rings.fire: 4
		cast Armor; ability-test 9; use-ability yes; retry 10; declare engaged`+evenContest+`table-roll 15; duel-style fight`)
	type spent struct {
		earth, fire uint8
		uses        map[string]int
	}
	aki := func(b *massbattle.Battle) spent {
		p := b.View().People[slices.IndexFunc(b.View().People, func(p engine.Person) bool { return p.Name == "Aki" })]
		return spent{p.Spent.Slots[hero.Earth], p.Spent.Slots[hero.Fire], p.Abilities.Uses(&p.Spent)}
	}
	reopened := func() *massbattle.Battle {
		text, err := battlefile.Encode(b)
		require.NoError(t, err)
		opened, err := battlefile.Decode(text)
		require.NoError(t, err)
		return opened
	}
	before := spent{earth: 1, uses: map[string]int{"Luck": 1}}
	require.Equal(t, before, aki(b))
	assert.Equal(t, before, aki(reopened()))

	scriptAnswer(t, b, "combat", "bold", "in the duel")
	after := aki(b)
	require.Positive(t, after.fire, "a fight by the dice spends slots too")
	b = reopened()
	assert.Equal(t, after, aki(b))
	require.NoError(t, b.Undo())
	assert.Equal(t, before, aki(b))
	for b.Undo() == nil {
	}
	assert.Equal(t, spent{}, aki(b))
}

// playFourth plays a script of answers, adjustments and claims, which may also be about a roll's
// "mode", the dice last "rolled", the first hero's "boons" in a fight, and what the "foe.has".
func playFourth(t *testing.T, scenario, script string) *massbattle.Battle {
	t.Helper()
	statements := strings.FieldsFunc(script, func(r rune) bool { return r == ';' || r == '\n' })
	b := scriptBattle(t, scenario, statements)
	for i, statement := range statements {
		scriptSkip(t, b, statements[i:])
		switch word, rest, _ := strings.Cut(strings.TrimSpace(statement), " "); word {
		case "", "=":
		case "!":
			adjustment, err := gm.Parse(rest, b.View().Context())
			require.NoError(t, err)
			_, err = b.Adjust(adjustment)
			require.NoError(t, err)
		case "?":
			facts := fourthFacts(b)
			for claim := range strings.SplitSeq(rest, ",") {
				parts := scriptFact.FindStringSubmatch(claim)
				require.Contains(t, facts, parts[1])
				got := fmt.Sprint(facts[parts[1]])
				holds := map[string]bool{"=": got == parts[3], "~": strings.Contains(got, parts[3]), "!~": !strings.Contains(got, parts[3])}
				require.True(t, holds[parts[2]], "%s is %s at %s, when it asks %s", parts[1], got, statement, facts["asks"])
			}
		default:
			line, times, _ := strings.Cut(rest, " *")
			count, _ := strconv.Atoi(times)
			for range max(count, 1) {
				scriptAnswer(t, b, word, line, "at "+statement)
			}
		}
	}
	return b
}

func fourthFacts(b *massbattle.Battle) map[string]any {
	facts := scriptFacts(b)
	for _, e := range b.Events(0) {
		if rolled, ok := e.Data.(event.Rolled); ok {
			facts["rolled"] = rolled.Pool
		}
	}
	q, pending := b.Pending()
	if !pending {
		return facts
	}
	facts["mode"] = q.Pool.Mode
	if q.Fight != nil {
		var boons, has []string
		for _, boon := range q.Fight.Heroes[0].Boons {
			boons = append(boons, fmt.Sprint(boon.Stat, " ", boon.Bonus))
		}
		for _, e := range q.Fight.Foes[0].Abilities.Entries() {
			has = append(has, e.Name)
		}
		facts["boons"], facts["foe.has"] = boons, has
	}
	return facts
}
