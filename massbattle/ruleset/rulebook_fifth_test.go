package ruleset_test

import "testing"

// Everyone has focus 4, vigilance 2 and glory rank 4. Against Hoturi, Grind Them Down
// needs 7 and Seize Victory 5. The Crane's objective never comes within reach.
const (
	craneArmy = `
  - name: Crane
    strength: 50
    discipline: 40
    commander: {name: Hoturi, skills: {command: 3, tactics: 1}}
    leaders: [{name: Kuwanan, skills: {command: 1}}]`
	fifthBattle = `
rules: fifth
armies:
  - name: Lion
    strength: 50
    discipline: 40
    commander: {name: Toturi, glory: 100, skills: {command: 10}}
    heroes: [{name: Aki, skills: {command: 2, tactics: 3, survival: 4, labor: 2, theology: 3}}]
    leaders: [{name: Aki}]` + craneArmy
	lionFirst = "command-initiative 2; command-initiative 1; move-first yes;"
	// The Crane choose first, in secret.
	bothGrind = ";objective grind *2;"
	// idleLeader is a leader's action that changes nothing.
	idleLeader = ";act reinforce; lead 0;"
	withTower  = ";= battlefield.fortifications: [{name: Tower, kind: outpost, held_by: Kuwanan}];"
)

func TestFifthWholeBattle(t *testing.T) {
	playScript(t, fifthBattle, "= options.objectives_before_victory: 2;"+lionFirst+`
		objective grind; objective draw; act reinforce; lead 2; act assault; stance air; ? tn=3; lead 4
		? Lion.casualties=2, Lion.advantage=1

		objective grind; objective draw; act rally; lead 1 1; act assault; lead 0
		? Lion.wins=1, Crane.panic=5, Toturi.glory=3

		objective grind; ? options=cut-off-the-head/grind-them-down; objective grind; act assault; lead 4; act rally; lead 3
		? Crane.casualties=8, Crane.panic=12, Aki.glory=3

		objective grind; objective seize; ? Lion.needs=5; act assault; lead 5; act assault; lead 2
		? asks=nothing, winner=Lion, reason=seize-victory, turn=4, Lion.casualties=3, Crane.casualties=13
		? Aki.glory=6, Aki.honor=0, Aki.harm=0, Aki.strife=1, Lion.morale=0`)
}

func TestCommandInitiative(t *testing.T) {
	const tie = "command-initiative 1 *2" + bothGrind
	scripts{
		"Command at TN 1, once":       "stance air; ? skill=command, tn=1;" + tie + idleLeader + idleLeader + "? asks=objective",
		"the higher may wait":         "command-initiative 2; command-initiative 1; ? who=Toturi; move-first no" + bothGrind + "? who=Kuwanan",
		"the enemy may be higher":     "command-initiative 0; command-initiative 1; ? who=Hoturi; move-first yes" + bothGrind + "? who=Kuwanan",
		"lower honor must move first": "= Hoturi.honor: 39;" + tie + "? who=Kuwanan",
		"and then the aggressor":      "= aggressor: Crane;" + tie + "? who=Kuwanan",
		"commanders nominate in turn": "= Crane.leaders: [{name: Kuwanan}, {name: Hoturi}, {name: Uji}];" + tie + "? who=Aki" + idleLeader +
			"? who=Hoturi; nominate Uji" + idleLeader + "? options=Hoturi/Kuwanan; nominate Hoturi" + idleLeader + "? who=Kuwanan",
	}.play(t, fifthBattle, "")
}

func TestLeaderActions(t *testing.T) {
	const called, clash = "act challenge; lead 1; accept-challenge yes" + idleLeader, "? fight=clash; combat "
	scripts{
		"assault":           "act assault; stance air; ? skill=tactics, tn=2; lead 3; ? Crane.casualties=3",
		"a failed assault":  "act assault; lead 1; ? Crane.casualties=0",
		"a challenge fails": "act challenge; stance air; ? skill=command, tn=1; lead 0; ? asks=act",
		"a refusal":         "act challenge; lead 3; accept-challenge no; ? Crane.panic=3, Kuwanan.glory=-4, Aki.void=2",
		"a clash won":       called + clash + "won; ? Crane.panic=5, Kuwanan.is~incapacitated, Kuwanan.honor=0, Kuwanan.glory=0",
		"a clash lost":      called + clash + "lost; ? Lion.panic=5, Crane.panic=0",
		"a clash goes on":   called + clash + "draw 3; continue-clash yes *2" + bothGrind + clash + "won; ? Aki.harm=3, Crane.panic=5",
		"one may end it":    called + clash + "draw; continue-clash yes; continue-clash no" + bothGrind + "? asks=act, Crane.panic=0",
		"rally":             "! panic Lion 9; act rally; stance air; ? skill=command, tn=1; lead 3; ? Lion.panic=6",
		"a failed rally helps one check": "= Lion.leaders: [{name: Aki}, {name: Toturi}]; nominate Aki; act rally; lead 0; assist Toturi" + idleLeader +
			"act assault; stance air; ? helpers=1; lead 0" + bothGrind + "nominate Toturi; act assault; stance air; ? helpers=0",
		"reinforce, for a round": "act reinforce; lead 4; act assault; stance air; ? tn=4; lead 0" + bothGrind + "act assault; lead 0; act assault; stance air; ? tn=2",
		"a fortification is taken, held and left": "= battlefield.fortifications: [{name: Wood, kind: woods}]; act reinforce; lead 2; occupy Wood; act assault; lead 5; ? Lion.casualties=2" +
			bothGrind + "act challenge; lead 0" + idleLeader + "? Wood.holder=Aki" + bothGrind + "act rally; lead 0; ? Wood.holder=nobody",
		"one cohort each":          withTower + "act reinforce; lead 2; ? asks=act",
		"cavalry":                  "= Lion.leaders: [{name: Aki, cohort: cavalry}]; act assault; lead 2; ? Crane.panic=4, Crane.casualties=2",
		"an ability needs success": "= Lion.leaders: [{name: Aki, cohort: cavalry}]; act assault; lead 1; ? Crane.panic=0",
		"infantry":                 "= Lion.leaders: [{name: Aki, cohort: infantry}]; act assault; lead 2; ? Crane.casualties=4",
		"archers":                  "= Lion.leaders: [{name: Aki, cohort: archers}]; act reinforce; lead 2; ? Crane.panic=3",
		"siege":                    "= Lion.leaders: [{name: Aki, cohort: siege}]; ! panic Lion 9; act rally; lead 1; ? Lion.panic=6",
		"mystics heal":             "= Lion.leaders: [{name: Aki, cohort: mystics}]; ! panic Lion 9; ! casualties Lion 9; act rally; lead 1; mystics yes; ? Lion.panic=8, Lion.casualties=6",
		"mystics calm":             "= Lion.leaders: [{name: Aki, cohort: mystics}]; ! panic Lion 9; act reinforce; lead 2; ? Lion.panic=6",
		"peasants":                 "= Lion.composition: peasants; act assault; stance air; ? tn=3",
		"ashigaru":                 "= Lion.composition: ashigaru; act reinforce; lead 2 0 1; act assault; lead 0; ? Crane.casualties=1",
		"elite":                    "= Lion.composition: elite; ! panic Lion 15; act rally; lead 1; ? Lion.panic=5",
		"a horde":                  "= Crane.composition: horde" + idleLeader + idleLeader + "? Lion.panic=3, Crane.panic=0",
		"obscuring":                "= battlefield.terrain: [obscuring, dangerous]; act rally; stance air; ? tn=2; lead 0; act rally; stance air; ? tn=1; lead 0; ? Aki.harm=2, Kuwanan.harm=0",
		"a challenge is a scheme":  "act challenge; stance air; lead 0; act challenge; stance fire; ? tn=2; lead 0" + bothGrind + "act challenge; stance air; ? tn=1",
		"traps earn no momentum":   "= Lion.composition: ashigaru; act reinforce; lead 2 0 2; act assault; lead 0; ? Crane.casualties=2, Lion.advantage=0",
		"any attack forfeits the stakes": "= Lion.leaders: [{name: Aki}, {name: Toturi}]; nominate Aki; act challenge; lead 1; accept-challenge yes" +
			"; act assault; assault-target Toturi; lead 0; ? Kuwanan.honor=-10, Kuwanan.glory=-5",
		"a rally does not":            "act challenge; lead 1; accept-challenge yes; act rally; lead 1; ? Kuwanan.honor=0",
		"no cohort is annihilated":    "= Crane.strength: 20; act assault; lead 6; ? Crane.casualties=6, asks=act",
		"unless that option is on":    "= options.annihilation: true; = Crane.strength: 20; act assault; lead 6; ? who=Kuwanan; resist 0; ? Kuwanan.is~dying",
		"and a quarter is not enough": "= options.annihilation: true; = Crane.strength: 20; act assault; lead 5; ? Crane.casualties=5, asks=act",
		"a threat and a modifier reach a clash": "= battlefield.threats: [{name: Smoke, tn: 1}]; act challenge; lead 2; accept-challenge yes" + idleLeader +
			"; ! modifier Aki 3; ? fight=clash, hindrance=1, bonus=3",
		"a retreat": "! retreat Aki; ? Aki.honor=-10, Aki.glory=-10, Lion.panic=10",
	}.play(t, fifthBattle, lionFirst+bothGrind)
}

func TestStrategicObjectives(t *testing.T) {
	aim := func(objective string) string { return ";objective grind; objective " + objective + ";" }
	const leading = "= Crane.leaders: [{name: Hoturi}]"
	rest := aim("cut") + idleLeader + idleLeader
	scripts{
		"capture by assault": withTower + aim("capture") + "? Lion.needs=6; act assault; lead 8" + idleLeader +
			"occupy Tower; ? Crane.casualties=6, Tower.holder=Aki, Lion.wins=1, Aki.glory=3",
		"capture outright":   withTower + aim("capture") + idleLeader + "act assault; lead 0" + aim("capture") + "act reinforce; lead 2; occupy Tower" + idleLeader + "? Lion.wins=1",
		"nothing to capture": "objective grind; ? options=cut-off-the-head/draw-them-in/grind-them-down",
		"cut off the head": aim("cut") + "? Lion.needs=4; act assault; lead 0" + idleLeader + "? Lion.advantage=3" + aim("cut") + "act assault; lead 2" + idleLeader +
			"finishing-blow 3; resist 2; ? Kuwanan.is~lasting injury, Crane.panic=10, Aki.glory=3",
		"only the target's cohort": "= Crane.leaders: [{name: Kuwanan}, {name: Uji}]" + aim("cut") + "objective-leader Uji; act assault; assault-target Kuwanan; lead 2; nominate Uji" +
			idleLeader + idleLeader + "? Lion.advantage=0",
		"the commander's head":       leading + aim("cut") + "! advantage Lion 4" + idleLeader + idleLeader + "finishing-blow 0; ? Crane.panic=20",
		"20 includes his death":      leading + aim("cut") + "! advantage Lion 4" + idleLeader + idleLeader + "finishing-blow 8; resist 0; ? Hoturi.is=[dead], Crane.panic=20",
		"a head taken in a clash":    aim("cut") + "act challenge; lead 1; accept-challenge yes" + idleLeader + "combat won, foe crit 16; ? Lion.wins=1, Crane.panic=15",
		"draw them in, by 3 or less": aim("draw") + "? Lion.needs=2" + idleLeader + "act assault; lead 4; ? Lion.advantage=1" + aim("draw") + idleLeader + "act assault; lead 5; ? Lion.advantage=1",
		"a challenge issued":         aim("draw") + idleLeader + "act challenge; lead 1; accept-challenge no; ? Lion.advantage=1",
		"a challenge accepted":       aim("draw") + "act challenge; lead 1; accept-challenge yes" + idleLeader + "combat draw; continue-clash no; ? Lion.advantage=1",
		"doubled for one round, before the walls": withTower + aim("draw") + "! advantage Lion 2" + idleLeader + idleLeader + bothGrind +
			"act assault; lead 3; ? Crane.casualties=4" + idleLeader + bothGrind + "act assault; lead 3; ? Crane.casualties=5",
		"grind them down, then wait 3 rounds": bothGrind + "? Lion.needs=7; act assault; lead 7" + idleLeader + "? Crane.panic=10, Lion.advantage=0" + rest + rest +
			"objective grind; ? options!~grind; objective cut" + idleLeader + idleLeader + "objective grind; ? options~grind",
		"a change loses momentum": bothGrind + "act assault; lead 3" + idleLeader + bothGrind + "? Lion.advantage=3" + idleLeader + idleLeader + aim("draw") + "? Lion.advantage=0",
		"insight":                 "= Lion.commander: {name: Aki}; ? secret=true; objective draw; seek-insight yes; stance air; ? skill=tactics, tn=2; insight 2; ? Crane.revealed=true, asks=objective",
		"no insight":              "= Lion.commander: {name: Aki}; objective draw; seek-insight yes; insight 1; ? Crane.revealed=false",
	}.play(t, fifthBattle, lionFirst)
}

func TestFifthEndings(t *testing.T) {
	const acts = idleLeader + idleLeader
	const round = bothGrind + acts
	const day = acts + round + round + round + round + round
	scripts{
		"at its limits an army holds": "! casualties Crane 50; ! panic Crane 40" + acts + "? turn=2",
		"a rout":                      "! casualties Lion 51" + acts + "? winner=Crane, reason=rout; capture no; resist 1; resist 0; ? asks=nothing, Aki.is~lasting injury, Toturi.is~dying",
		"the routed are captured":     "! casualties Lion 51" + acts + "capture yes; ? asks=nothing, Aki.is=[captured]",
		"a collapse":                  "! panic Crane 41" + acts + "? asks=nothing, winner=Lion, reason=collapse",
		"both at once":                "! panic Crane 41; ! panic Lion 41" + acts + "? asks=nothing, winner=nobody",
		"a day, by objectives":        "! advantage Crane 20" + acts + ";objective draw; objective grind" + acts + "! turns 3; objective draw; objective grind" + acts + "? winner=Crane, reason=time",
		"a day is six rounds":         day + "? asks=nothing, turn=6, winner=nobody",
		"exhaustion":                  "= options.turns: 8" + day + round + "stance air; ? turn=7, skill=command, tn=4; exhaustion 1; exhaustion 4; ? Lion.panic=13, Crane.panic=0",
		"a horde never tires":         "= options.turns: 8; = Crane.composition: horde" + day + round + "exhaustion 4; ? turn=8",
		"a commander dies": "= Crane.leaders: [{name: Hoturi}, {name: Uji}]; act challenge; challenge-target Hoturi; lead 1; accept-challenge yes; nominate Uji" + acts +
			"combat won, foe crit 16; ? Crane.panic=15, Crane.commander=Uji",
	}.play(t, fifthBattle, lionFirst+bothGrind)
}
