package ruleset_test

import "testing"

func TestSmallGroupChangesMidBattle(t *testing.T) {
	const turn = ";act direct; lead 0" + idleSupport + "act wait;"
	scripts{
		"Defiled from this turn on":      "= options.turns: 1; ! terrain defiled" + turn + "? asks=defiled-skill",
		"the Incapacitated take threats": "= battlefield.threats: [{name: Shadows, fatigue: 2}]; ! harm Ben 31; act direct; lead 0; act wait; ? Ben.harm=33",
		"a new leader between turns":     turn + "! leader Ben; ? who=Ben",
		"a new role between turns":       turn + "! reform Fans combat; ? options~Assault",
		"Morale left is added once": "= objectives: [{name: A, advantage: 1}, {name: B, advantage: 1}]; = Crane.morale: 2" + turn +
			"? winner=Lion, Lion.wins=1, Lion.goal=false",
	}.play(t, smallGroupBattle("Fans command Aki Ben"), "squad-initiative 1; initiative 1 *2")
}

func TestThreatsEndWithTheFighting(t *testing.T) {
	const round = "initiative 9 *2; general 30; general 20; declare reserves; table-roll 1" + flanking
	scripts{
		"no threat in downtime":          "= battlefield.threats: [{name: Smoke, tn: 1}];" + round + "share oratory; ? bonus=0",
		"no threat on the Defiled check": "= battlefield: {terrain: [defiled], threats: [{name: Smoke, tn: 1}]};" + round + "defiled-skill meditation; ? bonus=0",
	}.play(t, hybridFourthBattle("Swords combat Aki Ben")+eventfulTable, "= options.turns: 1")
}

func TestStakesAndEliteMystics(t *testing.T) {
	scripts{
		"attacking before the clash forfeits the stake": bothGrind + "act challenge; lead 1; accept-challenge yes; act assault; lead 2; ? Kuwanan.honor=-10, Kuwanan.glory=-5",
		"elite mystics may remove the glory rank":       "= Lion.composition: elite; = Lion.leaders: [{name: Aki, cohort: mystics}]" + bothGrind + "! panic Lion 15; act reinforce; lead 2; ? Lion.panic=5",
		"of two who seize victory, the first to move wins": "= options.objectives_before_victory: 0; objective seize; objective seize; ! momentum Lion 20; ! momentum Crane 30" +
			"; act rally; lead 0; act rally; lead 0; ? winner=Lion, reason=seize-victory",
	}.play(t, fifthBattle, lionFirst)
}
