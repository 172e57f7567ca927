package ruleset_test

import "testing"

func TestAVillainInADuel(t *testing.T) {
	const duel = ";declare reserves; general 20 *2; table-roll 14; duel-style fight;"
	scripts{
		"a foe by key":             duel + `? first=rank 3 samurai; ! villain oni; ? first=oni, foes=1`,
		"or by name, and named":    `! name Gor; ! villain goblin` + duel + `? first=Gor; combat won, Gor 30` + duel + `? first=rank 3 samurai`,
		"the later one is sent":    `! villain Hoturi; ! villain oni` + duel + `? first=oni`,
		"a person suffers":         `! harm Hoturi 2; ! villain Hoturi` + duel + `? first=Hoturi, first.harm=2; combat won, Aki 1, Hoturi 9; ? Hoturi.harm=11, Aki.harm=1`,
		"under any name":           duel + `! villain Hoturi; ! name The Mask; combat lost, Mask 3; ? Hoturi.harm=3`,
		"and may die":              duel + `! villain Hoturi; combat won, Hoturi 99; ? Hoturi.is~dead`,
		"one who falls gives way":  duel + `! villain Hoturi; ! harm Hoturi 99; ? first=rank 3 samurai; ! heal Hoturi 99; ? first=Hoturi`,
		"and waits for next fight": `! villain Hoturi; ! leave Hoturi` + duel + `? first=rank 3 samurai; combat won; ! join Hoturi` + duel + `? first=Hoturi`,
	}.play(t, fourthBattle, "")
}

func TestAVillainInASkirmish(t *testing.T) {
	const next = "; withdraw no; wave no;"
	scripts{
		"a person stays and suffers": `! villain Daigo; ? foes=2; combat beaten 1, Daigo 2` + next + `? first=Daigo, first.harm=2, foes=2
			combat Daigo 3 strife 1` + next + `? Daigo.harm=5, Daigo.strife=1; combat Daigo 9` + next + `? Daigo.is~incapacitated, first=samurai`,
		"beaten with the rest":       `! villain Daigo; combat beaten 2` + next + `? Daigo.is~unconscious, first=samurai, foes=1`,
		"called away between rounds": `! villain Daigo; ! name Mask; combat beaten 0; ! leave Daigo` + next + `? first=samurai, foes=3`,
		"a name lasts with its foe": `! name Gor; ? foe=samurai; combat beaten 1, Gor 2` + next + `? first=Gor, first.harm=2, foe=samurai
			! villain Daigo; ? first=Daigo; ! leave Daigo; ? first=Gor; combat Gor 9` + next + `? first=samurai`,
		"a foe keeps its harm": `! villain oni; combat oni 7` + next + `? first=oni, first.harm=7; ! name Gor; ? first=Gor, first.harm=7`,
	}.play(t, smallGroupBattle("Swords combat Aki"), `= Crane.commander: {name: Daigo};`+loneMuster+`act assault; lead 2; skirmish-length 4; wave no`)
}

func TestAClashTakesNoVillain(t *testing.T) {
	playScript(t, fifthBattle, lionFirst+bothGrind+`act challenge; lead 1; accept-challenge yes`+idleLeader+`
		! villain oni; ! name Gor; ? fight=clash, first=Kuwanan; combat won; ? villain~oni Gor`)
}
