package ruleset_test

import "testing"

func hybridFourthBattle(squads ...string) string {
	return `
rules: hybrid-fourth
armies:
  - {name: Lion, commander: {name: Toturi, skills: {battle: 2}}, ` + scriptSquads(fourthSheet, squads...) + `}
  - {name: Crane, composition: ashigaru, commander: {name: Hoturi, skills: {battle: 2}}}` + scriptPlaybook
}

// flanking is a heishi's support that needs no roll.
const flanking = ";support-stance water;"

func TestHybridFourthWholeBattle(t *testing.T) {
	playScript(t, hybridFourthBattle("Swords combat Aki Ben"), `
		? dice=5k2; initiative 12; initiative 9
		general 25; general 20; ? Lion.status=winning, who=Aki; declare engaged
		? bonus=3; table-roll 5; support-stance fire; ? skill=battle, tn=15; support 15
		? dice=2k2; wounds 7; wounds 11; champion Ben; duel-style iaijutsu; combat won 3

		? bonus=2; general 23; general 20; declare heavily
		table-roll 19`+flanking+`wounds 4; wounds 2; pick-opportunity Hold the Ground; accept yes
		? foes=4; combat won, Aki 2

		? bonus=4; general 21; general 20; declare reserves; table-roll 11`+flanking+`
		? winner=Lion, reason=three-in-a-row, Aki.harm=13, Ben.harm=16, Aki.strife=0, Swords.advantage=4, Swords.pool=23
		share oratory; ? tn=15, dice=4k3; share-check 20
		? asks=nothing, Aki.glory=12, Ben.glory=12, Aki.honor=2, Ben.honor=1`)
}

func TestHybridFourthOrder(t *testing.T) {
	scripts{
		"squads in their leaders' order, followers in their own": `initiative 9; initiative 5; initiative 30; initiative 12; general 20 *2
			? who=Dai; declare reserves; ? who=Aki; declare engaged; ? who=Dai; table-roll 1; ? who=Aki; table-roll 1; ? who=Chie` + flanking + "? who=Ben",
		"a hero is the general": "= Lion.commander: {name: Dai}; initiative 9 *4; ? asks=general, who=Dai, dice=3k2",
	}.play(t, hybridFourthBattle("Swords combat Aki Ben Chie", "Fans command Dai")+eventfulTable, "")
}

func TestHybridFourthOpenings(t *testing.T) {
	take := func(name string) string {
		return "table-roll 9" + flanking + "pick-opportunity " + name + "; accept yes;"
	}
	const duel = "table-roll 15" + flanking + "champion Ben; duel-style fight;"
	scripts{
		"no support in Air":       "table-roll 1; ? options=earth/fire/water/void",
		"Wounds each, Glory once": "table-roll 19" + flanking + "wounds 4; wounds 9; ? Aki.harm=4, Ben.harm=9, Swords.pool=3, Aki.glory=0",
		"a shield is 5 Wounds":    "table-roll 19; support-stance earth; ? skill=defense, dice~3k3; support 15; wounds 4; wounds 9; ? Aki.harm=0, Ben.harm=4",
		"a shield is used up":     "table-roll 9; support-stance earth; support 15; pick-opportunity Skirmish; accept yes; foe-count 2; combat won, Ben 9; ? Ben.harm=4",
		"Wounds hinder support":   "= Ben.harm: 28; table-roll 1; support-stance fire; ? bonus=-10",
		"a fallen leader":         "table-roll 19" + flanking + "wounds 46; wounds 2; ? Swords.leader=Ben",
		"a duel won, for good":    duel + "? heroes=1, rank=3; combat won; ? bonus=2; general 20 *2; declare reserves; table-roll 1" + flanking + "? bonus=2",
		"a duel lost":             duel + "combat lost; ? bonus=0; general 20; ? bonus=0",
		"its own foes, less those outflanked": take("Break the Line") + "foe-count 4; ? fight=melee, foes=2, foe=rank 2 samurai; combat won, Ben 46" +
			"; ? Swords.advantage=2, Swords.pool=7, bonus=5; general 20 *2; declare reserves; ? bonus=1",
		"with nobody flanking":           "table-roll 9; support-stance void; support 2; pick-opportunity Break the Line; accept yes; foe-count 4; ? foes=4",
		"a lasting one is won once":      take("Pick Up the Banner") + "combat won; general 20 *2; persist yes; declare engaged; table-roll 1" + flanking + "combat won; ? Swords.advantage=2",
		"the GM gives the gift":          take("Shugenja's Gift") + "? who=nobody; champion Ben; ? who=nobody; gift-kind spell; gift-spell another; ? Ben.notes~spell, Swords.advantage=0",
		"the healed declare first":       "table-roll 19" + flanking + "wounds 46; wounds 46; general 20; ! heal Aki 46; general 20; ? asks=declare",
		"foes who are not beaten":        take("Attack the Archers") + "combat draw; ? Swords.pool=0, Crane.waiting=0, Crane.advantage=0",
		"one foe is fought together":     take("Stand Against") + "? fight=melee, heroes=2, foes=1; combat won; ? Swords.advantage=2, Swords.pool=8, bonus=5",
		"a champion makes the roll":      take("Rally the Archers") + "champion Ben; ? who=Ben; test 20; ? Swords.advantage=2, bonus=7",
		"a failed roll earns nothing":    take("Rally the Archers") + "champion Ben; test 19; ? Swords.advantage=0, bonus=-5",
		"the banner outlasts one bearer": take("Pick Up the Banner") + "combat won, Aki 46; ? bonus=5",
	}.play(t, hybridFourthBattle("Swords combat Aki Ben")+eventfulTable, "initiative 9 *2; general 20 *2; declare engaged")
}

func TestHybridFourthEndings(t *testing.T) {
	const rest = "declare reserves; table-roll 1;"
	const won, even, lost = ";general 25; general 20;" + rest, evenContest + rest, ";general 20; general 25;" + rest
	scripts{
		"any other round resets the count":    won + won + even + won + won + "? asks=general" + won + "? winner=Lion, turn=6, Aki.glory=8",
		"the enemy's three in a row":          lost + lost + lost + "? winner=Crane, reason=three-in-a-row, Aki.glory=0, Aki.honor=1",
		"a set length":                        "= options.turns: 2" + won + even + "? winner=Lion, reason=winning-turns",
		"Morale, if both state it":            "= Lion.morale: 5; = Crane.morale: 4" + won + even + "? winner=Lion, reason=morale",
		"outlasting wins nothing from behind": "= Lion.morale: 5; = Crane.morale: 4" + lost + even + "? asks=nothing, winner=nobody, reason=morale",
		"nor when level":                      "= Lion.morale: 5; = Crane.morale: 4" + even + even + "? asks=nothing, winner=nobody",
		"and not otherwise":                   "= Crane.morale: 2" + even + even + "? asks=general",
	}.play(t, hybridFourthBattle("Swords combat Aki")+eventfulTable, "initiative 9")
}
