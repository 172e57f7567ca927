package ruleset_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// Aki is a strategist with Ben as her staff, and Chie and Dai serve under her.
var hybridFifthBattle = `
rules: hybrid-fifth
armies:
  - {name: Lion, strength: 50, discipline: 40, commander: {name: Toturi, glory: 100, skills: {command: 10}}, ` +
	scriptSquads(hardySheet+", skills: {command: 2}", "Fans command Aki Ben", "Swords combat Chie", "Scrolls ritual Dai") + `}` + craneArmy + scriptPlaybook

const (
	underAki = "= Swords.under: Aki; = Scrolls.under: Aki;"
	// idleSquads is Chie and Dai failing their checks.
	idleSquads = ";act hold; lead 0; act smite; lead 0;"
)

func TestHybridFifthWholeBattle(t *testing.T) {
	playScript(t, hybridFifthBattle, underAki+"= Crane.discipline: 16; = court.friendly: true; ? Lion.morale=8, Crane.morale=4;"+lionFirst+bothGrind+`
		stance air; ? who=Aki, skill=tactics, tn=1; initiative 1 *4
		act assault; lead 1; support-stance fire; support 2
		act assault; lead 2; skirmish-length 1; wave no; combat won 4
		act ward; lead 2
		act assault; lead 4
		? Crane.casualties=2, Lion.casualties=3, Lion.advantage=3, Crane.advantage=2, Lion.morale=6, Crane.morale=2
		? Aki.harm=2, Ben.strife=3, Chie.harm=7, Dai.harm=3, Kuwanan.harm=0

		objective grind *2
		act direct; lead 3; support-stance earth; support 2
		act regroup; act smite; lead 3
		act rally; lead 0
		? winner=Lion, reason=morale, Lion.wins=1, Crane.panic=10, Fans.pool=10, Swords.pool=10, Scrolls.pool=12
		share courtesy; share-check 2
		? asks=nothing, Aki.glory=5, Ben.glory=5, Chie.glory=10, Dai.glory=12, Aki.harm=3, Aki.honor=2, Chie.honor=1, Ben.influence=2`)
}

func TestHybridFifthMorale(t *testing.T) {
	scripts{
		"a fifth of discipline, rounded up": "= Lion.discipline: 21; ? Lion.morale=5, Crane.morale=8",
		"strength stands for troops":        "= Lion.strength: 100; ? Lion.morale=9, Crane.morale=7",
		"stated, and favored":               "= Lion.morale: 3; = battlefield.favors: Lion; ? Lion.morale=4",
	}.play(t, hybridFifthBattle, underAki)
}

func TestACommanderInNoSquadTakesRoleDamage(t *testing.T) {
	playScript(t, `
rules: hybrid-fifth
armies:
  - {name: Lion, commander: Eri, heroes: [Eri, Aki], squads: [{name: Fans, kind: command, leader: Aki}]}`+craneArmy+scriptPlaybook,
		lionFirst+"objective grind; seek-insight no; objective grind; initiative 1 *2"+idleLeader+idleLeader+"? turn=2, Eri.harm=2, Eri.strife=3, Hoturi.harm=0")
}

func TestHybridFifthRound(t *testing.T) {
	const idleAki = ";act direct; lead 0" + idleSupport
	const round = idleAki + idleSquads + idleLeader
	scripts{
		"a strategist has both kinds of action": "? options=assault/challenge/rally/reinforce/Direct/Counter/Spot/Hearten/improvise" + idleAki + idleSquads + "? options=assault/challenge/rally/reinforce",
		"squads follow their own leader": "= Lion.leaders: [{name: Toturi}]; = Scrolls.under: Toturi; nominate Toturi" + idleLeader + "? who=Dai; act smite; lead 0; ? who=Kuwanan" +
			idleLeader + idleAki + "? who=Chie",
		"skirmish initiative is rolled once": round + bothGrind + "? asks=act",
		"Advantage finishes an objective": "act direct; lead 7" + idleSupport + "act challenge; lead 2; combat won; act smite; lead 5" + idleLeader +
			"? Lion.wins=1, Crane.panic=10, Crane.casualties=0, Aki.glory=3",
		"a leader's action earns no Battle Glory": "act assault; lead 4" + idleSupport + idleSquads + idleLeader + "? Lion.advantage=4, Fans.pool=0",
		"prevention cancels momentum":             "act counter; lead 4" + idleSupport + idleSquads + "act assault; lead 4; ? Crane.advantage=1, Lion.casualties=3, Fans.pool=4",
		"terrain":                                 "= battlefield.terrain: [disheartening]" + round + "? Aki.strife=5, Chie.strife=4, Kuwanan.strife=0",
		"Morale left falls short":                 "= Crane.morale: 2" + round + "? asks=nothing, winner=nobody, reason=morale, Lion.advantage=6",
		"Morale left takes the field, even from behind": "= Crane.morale: 4; = Lion.morale: 11; ! momentum Crane 20" + round + "; objective draw; objective grind" + round +
			"? Crane.wins=1, Lion.wins=1, winner=Lion, reason=morale",
		"an army that broke never wins": "= Lion.morale: 2; ! momentum Lion 7" + round + "? Lion.wins=1, Crane.wins=0, winner=nobody",
		"a victor does not break":       "= Lion.morale: 2; ! panic Crane 41" + round + "? winner=Lion, Lion.morale=2",
		"staff take over the cohort":    "= Aki.harm: 29" + round + bothGrind + "? who=Ben, options~reinforce; act direct; lead 0; ? who=Chie",
		"a rout strikes every hero":     "! casualties Lion 51" + round + "capture no; resist 1 *5; ? asks=nothing, winner=Crane, Dai.is~lasting injury, Dai.honor=4",
		"a collapse gives the Goal":     "! panic Crane 41" + round + "? reason=collapse, Lion.goal=true, Swords.pool=8",
	}.play(t, hybridFifthBattle, underAki+lionFirst+bothGrind+"initiative 1 *4")
}

func TestTheRewardsOfEnemySquadsAreSecret(t *testing.T) {
	b := scriptBattle(t, `
rules: hybrid-fifth
armies:
  - {name: Lion, heroes: [Aki], squads: [{name: Fans, kind: command, leader: Aki}]}
  - {name: Crane, heroes: [Uji], squads: [{name: Den, kind: command, leader: Uji}]}`, nil)
	for q, _ := b.Pending(); q.Step != question.Act; q, _ = b.Pending() {
		_, err := b.Answer(question.Answer{})
		require.NoError(t, err)
	}
	for _, a := range []gm.Adjustment{{Kind: gm.Advantage, Who: "Den", Amount: 7}, {Kind: gm.End, Text: "draw"}} {
		_, err := b.Adjust(a)
		require.NoError(t, err)
	}
	all, public := narrate.Markdown(b.Result(), b.Events(0)), narrate.Markdown(b.PublicResult(), event.Public(b.Events(0)))
	for _, secret := range []string{"+7", "14 Battle Glory", "+14 Glory", "40 → 54"} {
		assert.Contains(t, all, secret)
		assert.NotContains(t, public, secret)
	}
}

func TestInsightLastsOneRound(t *testing.T) {
	playScript(t, fifthBattle, "= Lion.commander: {name: Aki};"+lionFirst+"objective draw; seek-insight yes; insight 2; objective grind"+
		idleLeader+"? Crane.revealed=true"+idleLeader+"? secret=true, Crane.revealed=false")
}
