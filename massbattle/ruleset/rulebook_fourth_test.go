package ruleset_test

import "testing"

// Aki adds 3 to the table die. She is Nicked from 16 Wounds, Hurt from 28, and Down from 46.
const (
	fourthSheet  = `rank: 3, rings: {earth: 3}, skills: {battle: 1, kyujutsu: 2, oratory: 1, stealth: 1}`
	fourthBattle = `
rules: fourth
options: {turns: 4}
armies:
  - {name: Lion, commander: {name: Toturi, traits: {perception: 3}, skills: {battle: 2}}, heroes: [{name: Aki, ` + fourthSheet + `}]}
  - {name: Crane, commander: {name: Hoturi, traits: {perception: 4}, skills: {battle: 3}}}
`
	withBen     = "= Lion.heroes: [{name: Aki, " + fourthSheet + "}, {name: Ben, " + fourthSheet + "}];"
	evenContest = ";general 20 *2;"
	// quietTurn is an even turn in the Reserves, at a total of 10: no Wounds or Glory.
	quietTurn = ";declare reserves" + evenContest + "table-roll 7;"
)

func TestFourthWholeBattle(t *testing.T) {
	playScript(t, fourthBattle, withBen+`= options.turns: null; = Lion.troops: 600; = Crane.troops: 2000
		? who=Aki; declare engaged; ? who=Ben; declare reserves
		? who=Toturi, dice=5k3; general 25; ? who=Hoturi, dice=7k4; general 20; ? Lion.status=winning, Crane.status=losing
		? who=Aki, bonus=3; table-roll 4; ? dice=2k2; wounds 3 14; ? Aki.harm=17, Aki.glory=1
		? who=Ben; table-roll 11; ? Ben.harm=0, Ben.glory=1, turn=2

		declare engaged; declare heavily; general 24; general 20; ? Lion.status=even
		table-roll 8; ? dice=3k3; wounds 9; pick-opportunity Rally the Archers; accept yes; ? bonus=-5; test 25
		table-roll 1; ? dice=5k5; wounds 20; duel-style iaijutsu; combat won 6
		? Aki.harm=26, Aki.glory=2, Ben.harm=26, Ben.glory=2

		declare reserves *2; ? bonus=5; general 20; general 20
		table-roll 16; table-roll 25
		? asks=nothing, turn=3, winner=Lion, reason=winning-turns, Lion.wins=2, Crane.wins=0
		? Aki.glory=4, Ben.glory=5, Aki.honor=0, Aki.is=[grazed]`)
}

func TestFourthContest(t *testing.T) {
	scripts{
		"behind by 4":                   `general 20; general 24; ? Lion.status=even, Crane.status=even`,
		"behind by 5":                   `general 20; general 25; ? Lion.status=losing, Crane.status=winning; table-roll 1; ? dice=3k3`,
		"the GM's standing modifier":    `= Toturi.modifier: 5; general 20 *2; ? Lion.status=winning; table-roll 7; declare reserves; ? bonus=5`,
		"modifiers stack and then go":   `! modifier Lion 3; ! modifier Lion 2; general 20 *2; ? Lion.status=winning; table-roll 7; declare reserves; ? bonus=0`,
		"a modifier may be dice":        `! modifier Lion +1k1+3 high ground; ! modifier Toturi 2k0; ? dice=8k4, bonus=3; general 20 *2; table-roll 7; declare reserves; ? dice=5k3`,
		"dice cancel too":               `! modifier Lion +2k1; ! modifier Lion -2k0; ? dice=5k4; ! modifier Lion -9k9; ? dice=1k1`,
		"dice wait for a first attack":  `general 20 *2; table-roll 14; ! modifier Aki +2k0+1; duel-style fight; ? dice=+2k0, bonus=1`,
		"a modifier outlasts a battle":  `= options.turns: 1; general 20 *2; ! modifier Crane -5; table-roll 7; ? lapsed=[-5], winner=nobody`,
		"a strategist rolls two more":   `= Toturi.advantages: [strategist]; ? dice=7k3`,
		"so does one on the staff":      `= Aki.advantages: [strategist]; ? dice=7k3; general 20; ? dice=7k4`,
		"it counts once":                `= Aki.advantages: [strategist]; = Toturi.advantages: [strategist]; ? dice=7k3`,
		"and not from the fallen":       `= Aki.advantages: [strategist]; general 20 *2; table-roll 1; wounds 46; ? turn=2, dice=5k3`,
		"a general's Wounds and Void":   `= Toturi.harm: 19; ? bonus=-10; general 20 void; ? Toturi.void=1`,
		"the enemy wins more turns":     `= options.turns: 2; general 20; general 30; table-roll 11; wounds 1` + quietTurn + `? winner=Crane`,
		"equal Winning turns is a draw": `= options.turns: 2; general 30; general 20; table-roll 7; declare reserves; general 20; general 30; table-roll 16; pick-opportunity Skirmish; accept no; ? asks=nothing, winner=nobody`,
	}.play(t, fourthBattle, "declare reserves")
}

func TestFourthTable(t *testing.T) {
	const reserves, engaged, heavily = "declare reserves" + evenContest, "declare engaged" + evenContest, "declare heavily" + evenContest
	scripts{
		"the die explodes past the last row": reserves + `table-roll 10+10+10+5; ? Aki.glory=3`,
		"Wounds and Void never touch it":     `= Aki.harm: 40;` + reserves + `? bonus=3, void=false; table-roll 1; ? bonus=0, void=false`,
		"armor does not help":                `= Aki.armor: heavy;` + engaged + `table-roll 1; wounds 12; ? Aki.harm=12`,
		"armor may help":                     `= Aki.armor: heavy; = options.armor_reduces_table_wounds: true;` + engaged + `table-roll 1; wounds 12; ? Aki.harm=7` + ";" + engaged + `table-roll 1; wounds 4; ? Aki.harm=7`,
		"a flat table die":                   `= options.table_die_explodes: false;` + reserves + `table-roll 10; ? Aki.glory=1`,
		"flat dice of Wounds":                `= options.wound_dice_explode: false;` + reserves + `table-roll 1; wounds 10; ? Aki.harm=10`,
		"the standard row 19-21":             engaged + `table-roll 16; ? dice=1k1`,
		"the core book's row 19-21":          `= options.table: core-book;` + engaged + `table-roll 16; ? dice=2k2`,
		"no encounters":                      `= options.skip_encounters: true;` + engaged + `table-roll 4; wounds 3;` + engaged + `table-roll 7; wounds 3; ? turn=3`,
		"any level at any time":              quietTurn + `? options=reserves/disengaged/engaged/heavily-engaged`,
		"one step after the first":           `= options.one_step_engagement: true;` + heavily + `table-roll 11; wounds 3; ? options=engaged/heavily-engaged`,
		"a longer wound track":               `= options.wound_multiplier: 3;` + engaged + `table-roll 1; wounds 46; ? Aki.is=[injured]`,
		"a tactician raises":                 `= Aki.advantages: [tactician];` + reserves + `table-roll 6; ? bonus=9; tactician raise; ? Aki.glory=1`,
		"a tactician lowers":                 `= Aki.advantages: [tactician];` + reserves + `table-roll 6; tactician lower; ? asks=wounds`,
		"Void takes 10 off the total":        engaged + `table-roll 1; wounds 25; ? bonus=25, Aki.harm=0; endure yes; ? Aki.harm=15, Aki.void=1, turn=2`,
		"and heals nothing":                  `= Aki.harm: 5;` + engaged + `table-roll 1; wounds 4; endure void; ? Aki.harm=5`,
		"with none left it is not offered":   `= Aki.void_points: 0;` + engaged + `table-roll 1; wounds 25; ? Aki.harm=25, Aki.void=0`,
		"Void blunts a threat":               `= battlefield.threats: [{name: Fire, fatigue: 12}]` + quietTurn + `endure yes; ? Aki.harm=2`,
		"or saves a wound level":             `= battlefield.terrain: [dangerous]; = Aki.harm: 45` + quietTurn + `endure yes; ? Aki.is=[crippled]`,
		"the healed declare before the generals roll": withBen + `declare engaged *2` + evenContest + `table-roll 1; wounds 46; table-roll 1; wounds 4
			? turn=2, who=Ben; ! heal Aki 20; declare engaged; ? who=Aki; declare reserves; ? asks=general`,
		"or before their own roll":         engaged + `table-roll 1; wounds 46; ! heal Aki 20; general 20 *2; declare reserves; ? asks=table-roll`,
		"Crippled fights on":               engaged + `table-roll 4; wounds 45; ? asks=duel-style`,
		"Down has fallen, Glory kept":      engaged + `table-roll 4; wounds 46; ? Aki.is=[down], Aki.glory=1, turn=2; general 20 *2; ? turn=3`,
		"death is past Out":                engaged + `table-roll 4; wounds 58; ? Aki.is=[dead]`,
		"an iaijutsu duel has no reward":   engaged + `table-roll 4; wounds 3; duel-style iaijutsu; ? fight=duel, foes=1, rank=3; combat won 5; ? Aki.glory=1, Aki.harm=8, Lion.waiting=0`,
		"a duel as a plain fight":          engaged + `table-roll 4; wounds 3; duel-style fight; ? fight=melee, rank=3; combat lost 43; ? Aki.is=[down]`,
		"declining keeps Wounds and Glory": heavily + `table-roll 4; wounds 8; pick-opportunity Overwhelm; accept no; ? Aki.harm=8, Aki.glory=1`,
		"a house table":                    `= table: [{up_to: 9, cells: [0w 1g, 0w 2g, 0w 3g, 7w 4g, 0w 5g, 0w 6g]}];` + engaged + `table-roll 15; ? dice=7k7, Aki.glory=4`,
		"Dangerous terrain is 2 Wounds":    `= battlefield.terrain: [dangerous]; = Aki.armor: heavy` + quietTurn + `? Aki.harm=2, Toturi.harm=0`,
		"Defiled ground is TN 15":          `= battlefield.terrain: [defiled-air]; = options.turns: 1` + quietTurn + `defiled-skill meditation; ? tn=15; defiled-check 14; ? Aki.is~afflicted`,
		"a hero reads by their own army": `= Crane.heroes: [{name: Ben}]; declare reserves *2; general 30; general 20
			table-roll 1; ? dice=1k1; wounds 1; ? who=Ben; table-roll 1; ? dice=3k3`,
	}.play(t, fourthBattle, "")
}
