package ruleset_test

import "testing"

// hardySheet is too tough to be Incapacitated or Compromised by accident.
const hardySheet = "endurance: 30, composure: 30"

// smallGroupBattle sets squads against an army that has none, and so acts last.
func smallGroupBattle(squads ...string) string {
	return `
rules: small-group
objectives: [{name: Bridge, advantage: 3}]
armies: [{name: Lion, morale: 9, ` + scriptSquads(hardySheet, squads...) + `}, {name: Crane, morale: 9}]` + scriptPlaybook
}

const (
	loneMuster = "squad-initiative 1; initiative 1;"
	// idleSupport is one follower failing to help.
	idleSupport = ";support-stance void; support 0;"
)

func TestSmallGroupWholeBattle(t *testing.T) {
	playScript(t, smallGroupBattle("Fans command Aki Ben", "Swords combat Chie Dai"), `
		= court.friendly: true; = battlefield.terrain: [disheartening]
		squad-initiative 3; squad-initiative 1; initiative 1 *4

		act counter; lead 2 1; support-stance air; support 2
		act assault; lead 1; support-stance fire; support 2; skirmish-length 2
		wave no; ? foes=4; combat beaten 3, Chie 4; withdraw no; wave no; ? foes=3; combat beaten 3, Dai 2
		act advance; lead 4
		? Lion.advantage=2, Crane.advantage=1, Lion.morale=7, Aki.harm=2, Aki.strife=5, Ben.strife=4, Chie.harm=7, Dai.harm=5, Dai.strife=4

		act direct; lead 3; support-stance earth; support 2
		act regroup; support-stance void; support 2
		act advance; lead 2; add-objective no
		? winner=Lion, reason=objectives, Lion.morale=5, Aki.harm=3, Aki.strife=10, Chie.harm=7, Dai.harm=5, Dai.strife=6

		? Fans.pool=12, Swords.pool=12; share courtesy; share-check 4; share keep
		? asks=nothing, Aki.glory=7, Ben.glory=7, Chie.glory=12, Dai.glory=0
		? Aki.honor=2, Ben.honor=1, Chie.honor=-7, Dai.honor=2, Aki.influence=1, Ben.influence=2, Chie.influence=2`)
}

func TestSmallGroupMuster(t *testing.T) {
	scripts{
		"the ronin's home village": `= Lion.morale: null; = Crane.morale: null; = Lion.composition: ronin; = battlefield.favors: Lion; ? Lion.morale=5, Crane.morale=6`,
		"numbers":                  `= Lion.morale: null; = Crane.morale: null; = Lion.troops: 200; = Crane.troops: 400; ? Lion.morale=5, Crane.morale=7`,
		"each role's skill, at TN 1 whatever the terrain": `= battlefield.terrain: [obscuring, entangling]
			stance air; ? skill=command, tn=1; squad-initiative 0; stance air; ? skill=tactics, tn=1; squad-initiative 1
			stance air; ? skill=meditation; squad-initiative 3; stance air; ? skill=tactics, tn=1; initiative 3; initiative 0 *2
			? Aki.initiative=7, Ben.initiative=4, who=Chie; act ward; lead 0; ? who=Ben; act regroup; ? who=Aki`,
		"ties go to lower honor":           `= Ben.honor: 30; squad-initiative 1 *3; initiative 1 *3; ? who=Ben; act regroup; ? who=Aki`,
		"an aggressor with no squads":      `= aggressor: Crane; squad-initiative 1 *3; initiative 1 *3; ? options~Advance`,
		"a tie goes to the aggressor":      `= aggressor: Crane; = Crane.heroes: [{name: Eri, honor: 90}]; = Crane.squads: [{kind: combat, leader: Eri}]; squad-initiative 1 *4; initiative 1 *4; ? who=Eri`,
		"role damage, and initiative once": `squad-initiative 1 *3; initiative 1 *3; act direct; lead 0; act hold; lead 0; act ward; lead 0; act wait; ? asks=act, Aki.harm=2, Aki.strife=3, Ben.harm=3, Ben.strife=2, Chie.harm=3, Chie.strife=2`,
	}.play(t, smallGroupBattle("Fans command Aki", "Swords combat Ben", "Scrolls ritual Chie"), "")
}

func TestSmallGroupActions(t *testing.T) {
	const fans, swords, scrolls = "act direct; lead 0;", ";act hold; lead 0;", ";act smite; lead 0;"
	scripts{
		"direct":                   "act direct; lead 5" + swords + scrolls + "act wait; ? Lion.advantage=2, Fans.advantage=2",
		"Fire's strife is a bonus": "act direct; stance fire; lead 3 2" + swords + scrolls + "act wait; ? Lion.advantage=2, Aki.strife=5",
		"smite":                    fans + swords + "act smite; lead 4; act wait; ? Lion.advantage=1, Scrolls.advantage=1",
		"prevention is credited in order, for what it cancels": "act counter; lead 2" + swords +
			"act ward; lead 6; act advance; lead 4; ? Crane.advantage=0, Fans.prevented=1, Scrolls.prevented=1, Scrolls.pool=2",
		"prevention touches only this turn": fans + swords + scrolls + "act advance; lead 2; act counter; lead 6" + swords + scrolls +
			"act wait; ? Crane.advantage=1, Fans.prevented=0;" + fans + swords + scrolls + "act advance; lead 2; ? Crane.advantage=2",
		"an opening waits for a Combat squad": "act spot; lead 2" + swords + "act smite; lead 3; act wait; ? Fans.advantage=0;" + fans +
			"act challenge; lead 2; combat won; ? Fans.advantage=1, Swords.advantage=2",
		"hearten":                       "act hearten; lead 3" + swords + scrolls + "act wait; ? Lion.morale=8, Crane.morale=7",
		"hearten only once":             "= Scrolls.kind: command; act hearten; lead 3" + swords + "act hearten; lead 3; ? Lion.morale=10",
		"hold the line":                 fans + "act hold; lead 1; skirmish-length 2; wave no; combat won; withdraw no; wave no; combat won" + scrolls + "act advance; lead 6; ? Crane.advantage=1, Lion.advantage=0, Swords.prevented=2",
		"a challenge lost":              fans + "act challenge; lead 2; ? fight=duel, foe~champion; combat lost 5" + scrolls + "act wait; ? Crane.advantage=2, Ben.harm=8",
		"a challenge drawn":             fans + "act challenge; lead 2; combat draw" + scrolls + "act wait; ? Crane.advantage=0, Lion.advantage=0",
		"regroup":                       fans + "act regroup" + scrolls + "act wait; ? Ben.harm=0, Ben.strife=2",
		"mend another squad":            fans + swords + "act mend; lead 2; mend-squad Swords; act wait; ? Ben.harm=1, Chie.harm=3",
		"an improvised one":             "act improvise; improvise-effect gain; improvise-amount 2; improvise-tn 4; improvise-skill labor; stance air; ? tn=4, skill=labor; lead 4; ? Fans.advantage=2",
		"the GM names the enemy's gain": fans + swords + scrolls + "act improvise; improvise-effect gain; improvise-amount 2; improvise-tn 0; ? Crane.advantage=2",
		"a house playbook": "= playbook: {leaders: [{name: Feint, role: strategist, skill: games, tn: 1, effect: gain, amount: 2}]}" +
			"; ? options=Feint/improvise; act feint; stance air; ? tn=1, skill=games; lead 5; ? Fans.advantage=2, options~Assault",
	}.play(t, smallGroupBattle("Fans command Aki", "Swords combat Ben", "Scrolls ritual Chie"), "squad-initiative 1 *3; initiative 1 *3")
}

func TestSmallGroupSupport(t *testing.T) {
	const rest = idleSupport + "act wait;"
	scripts{
		"in initiative order":            "? who=Chie" + idleSupport + "? who=Ben",
		"shield":                         "support-stance earth; ? skill=fitness, ring=earth, tn=2; support 2" + rest + "? Aki.harm=1, Ben.harm=1, Chie.harm=1, Aki.strife=3",
		"steady":                         "support-stance air; ? skill=command; support 4" + rest + "? Aki.strife=1, Ben.strife=1, Aki.harm=2",
		"relieve":                        "support-stance water; support 2" + rest + "? Aki.harm=0, Chie.harm=2",
		"center":                         "support-stance void; ? skill=meditation; support 2" + rest + "? Chie.harm=0, Chie.strife=1, Aki.harm=2",
		"press, once a squad":            "support-stance fire; ? skill=command; support 2; support-stance fire; act wait; ? Lion.advantage=1",
		"a failure is no help":           "support-stance fire; support 1" + rest + "? Lion.advantage=0",
		"none is banked":                 "= Aki.harm: 5; support-stance earth; support 8" + rest + "? Aki.harm=5; act direct; lead 0" + idleSupport + rest + "? Aki.harm=7",
		"roles change for the next turn": "! reform Fans combat" + idleSupport + rest + "? options~Assault",
		"terrain is not mitigated":       "= battlefield.terrain: [dangerous]; support-stance earth; support 8" + rest + "? Aki.harm=2",
		"a house support":                "= playbook.followers: [{name: Drum, stance: air, effect: hearten, amount: 3}]; support-stance air; ? Lion.morale=12",
		"the Incapacitated do nothing, and another leads": "= Aki.harm: 29" + idleSupport + rest +
			"? Aki.is~incapacitated; new-leader Ben; ? who=Ben; act direct; lead 3" + rest + "? Aki.harm=31, Aki.strife=3; ! end draw; share keep; ? Ben.glory=2, Aki.glory=0",
	}.play(t, smallGroupBattle("Fans command Aki Ben Chie"), "squad-initiative 1; initiative 1 *2; initiative 3; act direct; lead 2")
}

func TestSmallGroupSkirmishes(t *testing.T) {
	const flank, idle = ";support-stance water;", idleSupport + idleSupport + idleSupport
	scripts{
		"the example of the soldiers": "= Ben.rings.water: 3" + flank + flank + idleSupport + idleSupport + `skirmish-length 4
			wave no; ? heroes=5, foes=5; combat beaten 2; ? Swords.advantage=1; withdraw no
			wave no; ? foes=8; combat beaten 3; withdraw yes; act wait; ? Lion.advantage=2`,
		"the example of the oni": flank + idle + `skirmish-length 4
			wave yes; ? foes=1, foe~oni; combat beaten 0; ? Swords.advantage=1; withdraw no
			wave no; ? foes=6; combat oni out, Ben 31; ? Swords.advantage=1; withdraw no
			wave yes; ? heroes=4, foes=6; combat beaten 3; withdraw yes; act wait; ? Lion.advantage=2`,
		"twice their number":   idle + idleSupport + "? range=1-4; skirmish-length 1; wave no; ? foes=10; combat won; ? asks=act",
		"flanking":             flank + idle + "skirmish-length 1; wave no; ? foes=8",
		"never below them":     flank + flank + flank + flank + "skirmish-length 1; wave no; ? foes=5",
		"the GM's first wave":  flank + idle + "skirmish-length 2; wave another; ? range=8-8; foe-count 3; ? foes=3; combat won; withdraw no; ? options=no/yes; wave no; ? foes=5",
		"only those who stand": "! harm Eri 31" + idle + "skirmish-length 2; wave no; ? foes=8; combat won; withdraw no; wave no; ? foes=4",
		"a fixed length":       "= options.skirmish_rounds: 1" + flank + idle + "wave no; combat won; ? asks=act",
		"its harm is mitigated": "support-stance earth; support 8" + idle +
			"skirmish-length 1; wave no; combat beaten 1, Aki 5; act wait; ? Aki.harm=4, Ben.harm=0",
		"terrain is not taken twice": "= battlefield: {terrain: [dangerous], threats: [{name: Ghosts, fatigue: 1}]}" + flank + idle +
			"skirmish-length 1; wave no; combat beaten 1 terrain; act wait; ? Aki.harm=4",
	}.play(t, smallGroupBattle("Swords combat Aki Ben Chie Dai Eri"), "squad-initiative 1; initiative 1 *5; act assault; lead 2")
}

func TestSmallGroupEndings(t *testing.T) {
	const two = "= objectives: [{name: Ford, advantage: 1}, {name: Gate, advantage: 2}];"
	const win, idle = ";act direct; lead 3; act wait;", ";act direct; lead 0; act wait;"
	scripts{
		"the enemy's own number":                  "= objectives: [{name: Ford, advantage: 9, enemy_advantage: 1}]; act direct; lead 5; act advance; lead 2; add-objective no; ? winner=Crane, Aki.glory=4",
		"the first to act, whatever the surplus":  "act direct; lead 7; act advance; lead 8; add-objective no; ? winner=Lion",
		"or the aggressor, first":                 "= aggressor: Crane; act advance; lead 6; act direct; lead 7; add-objective no; ? winner=Crane",
		"the next starts from 0":                  two + "act direct; lead 7; act wait; ? Lion.wins=1, Lion.advantage=0, Lion.needs=2, Lion.morale=7, Aki.harm=2" + win + win + "add-objective no; ? winner=Lion, Aki.glory=18",
		"one each is a draw":                      two + win + "act direct; lead 0; act advance; lead 4; add-objective no; ? asks=nothing, winner=nobody, Lion.goal=false, Crane.goal=true, Aki.glory=2",
		"a marked Goal":                           "= objectives: [{name: Ford, advantage: 1, goal: true}, {name: Gate, advantage: 1}]" + win + "act direct; lead 0; act advance; lead 2; add-objective no; ? winner=nobody, Aki.glory=6",
		"the GM adds one":                         "act direct; lead 7; act wait; add-objective yes; threshold 2; ? secret=true; threshold 5; ? turn=2, Lion.needs=2, Crane.needs=5",
		"Morale left is Advantage, but not Glory": "= Crane.morale: 1; = Lion.morale: 4" + win + "? winner=Lion, reason=morale, Crane.morale=0, Aki.glory=10",
		"Morale left falls short":                 "= Crane.morale: 2; = Lion.morale: 4" + idle + "? asks=nothing, winner=nobody, Lion.advantage=2",
		"both break":                              "= Crane.morale: 2; = Lion.morale: 2" + win + "? asks=nothing, winner=nobody, Lion.advantage=1",
		"an objective counts before Morale":       "= Lion.morale: 2; act direct; lead 7; act wait; ? winner=Lion, reason=objectives, Lion.morale=2",
		"and Morale goes to the next":             two + "= Crane.morale: 2" + win + "? winner=Lion, Lion.wins=2",
		"an army that broke never wins": "= objectives: [{name: Ford, advantage: 1}, {name: Gate, advantage: 20}]; = Lion.morale: 2" + win +
			"? Lion.wins=1, Crane.wins=0, Lion.morale=0, winner=nobody",
		"nor one that quit": "! concede Lion; act direct; lead 7; act wait; ? Lion.wins=1, winner=nobody",
		"taking the field beats the score": "= objectives: [{name: Ford, advantage: 1}, {name: Gate, advantage: 1}, {name: Keep, advantage: 2}]; = Lion.morale: 4" +
			win + win + "? Lion.wins=2, Crane.wins=1, winner=Crane, reason=morale",
		"the score, if the field is not taken": "= objectives: [{name: Ford, advantage: 1}, {name: Gate, advantage: 20}]; = Crane.morale: 2" + win + "? winner=Lion",
		"quitting the field":                   "! concede Lion" + idle + "? winner=Crane, reason=morale, Lion.morale=0",
		"a cap on turns":                       "= options.turns: 1" + win + "? winner=nobody, reason=time",
	}.play(t, smallGroupBattle("Fans command Aki"), loneMuster)
}
