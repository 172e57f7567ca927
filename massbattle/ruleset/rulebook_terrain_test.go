package ruleset_test

import "testing"

func TestBattlefieldTolls(t *testing.T) {
	const turn = ";act direct; lead 0; act wait;"
	scripts{
		"the hungry shadows":     "= battlefield.threats: [{name: Hungry shadows, fatigue: 2, spiritual: true}]" + turn + "? Aki.harm=4, Commander of Crane.harm=0",
		"dangerous":              "= battlefield.terrain: [dangerous]; = Aki.armor: plated" + turn + "? Aki.harm=4",
		"disheartening":          "= battlefield.terrain: [disheartening]" + turn + "? Aki.strife=5",
		"hallowed":               "= battlefield.terrain: [hallowed]" + turn + "? Aki.strife=1",
		"only different stack":   "= battlefield.terrain: [dangerous, disheartening, dangerous]" + turn + "? Aki.harm=4, Aki.strife=5",
		"added, and then lifted": "! threat Fire, fatigue 5" + turn + "? Aki.harm=7; ! lift Fire" + turn + "? Aki.harm=9",
		"a TN for the next turn": "! threat Smoke, tn 2, next; act direct; stance air; ? tn=3; lead 0; act wait; act direct; stance air; ? tn=5; lead 0; act advance; stance air; ? tn=2; lead 0; act direct; stance air; ? tn=3",
		"defiled, resisted":      "= battlefield.terrain: [defiled]" + turn + "! end draw; ? options=fitness/meditation; defiled-skill fitness; stance air; ? tn=2; defiled-check 2; ? asks=nothing, Aki.is=[]",
		"defiled, by its ring":   "= battlefield.terrain: [defiled-water]" + turn + "! end draw; defiled-skill meditation; ? ring=water; defiled-check 1; ? Aki.is=[afflicted]",
		"defiled, since lifted":  "= battlefield.terrain: [defiled]" + turn + "! lift defiled" + turn + "! end draw; ? asks=defiled-skill",
	}.play(t, smallGroupBattle("Fans command Aki"), loneMuster)
}

func TestTerrainTNs(t *testing.T) {
	scripts{
		"obscuring":               "= battlefield.terrain: [obscuring]; act direct; stance air; ? tn=4; lead 0; support-stance air; ? skill=command, tn=2; support 0; act advance; stance air; ? tn=2",
		"obscuring, not Tactics":  "= battlefield.terrain: [obscuring, entangling]; act spot; stance air; ? tn=2",
		"entangling":              "= battlefield.terrain: [entangling]; = Few.kind: combat; act assault; stance air; ? tn=3",
		"imbalanced":              "= battlefield.terrain: [imbalanced-fire]; = Few.kind: ritual; act smite; stance fire; ? tn=4; lead 0; support-stance fire; ? skill=theology, tn=2",
		"imbalanced, other rings": "= battlefield.terrain: [imbalanced-fire]; = Few.kind: ritual; act smite; stance air; ? tn=3",
	}.play(t, smallGroupBattle("Few command Aki Ben"), "squad-initiative 1; initiative 1 *2")
}

func TestAnObjectivesTerrain(t *testing.T) {
	const (
		second = "= objectives: [{name: Ford, advantage: 1}, {name: Gate, advantage: 1, terrain: [dangerous]}, {name: Keep}]"
		idle   = ";act direct; lead 0; act wait;"
		win    = ";act direct; lead 3; act wait;"
	)
	scripts{
		"only while it is open":        second + win + "? Aki.harm=2" + idle + "? Aki.harm=6" + win + "? Aki.harm=10" + idle + "? Aki.harm=12",
		"from the first turn":          "= objectives: [{name: Ford, terrain: [obscuring]}]; act direct; stance air; ? tn=4",
		"the battlefield's stays":      second + "; = battlefield.terrain: [dangerous]" + win + win + idle + "? Aki.harm=12",
		"and so does the GM's":         second + "; ! terrain dangerous" + win + win + idle + "? Aki.harm=12",
		"but not one that was lifted":  second + "; = battlefield.terrain: [dangerous]; ! lift dangerous" + win + win + idle + "? Aki.harm=8",
		"the GM lifts the objective's": second + win + "! lift dangerous" + win + idle + "? Aki.harm=6",
		"defiled keeps its ring": "= objectives: [{name: Ford, advantage: 1, terrain: [defiled-water]}]" + win +
			"add-objective no; defiled-skill meditation; ? ring=water",
	}.play(t, smallGroupBattle("Fans command Aki"), loneMuster)
}
