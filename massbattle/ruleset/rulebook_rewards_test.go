package ruleset_test

import (
	"strings"
	"testing"
)

// Each script has the sources' pool of 14: 3 Advantage, the Goal and the victory.
func TestRewards(t *testing.T) {
	const won = ";add-objective no; ? Fans.pool=14;"
	const short = won + "share performance; share-check 4;"
	scripts{
		"the example's 6 successes":     won + "share courtesy; ? tn=5; share-check 6 2; ? asks=nothing, Aki.glory=3, Ben.glory=3, Eri.glory=3, Aki.strife=3",
		"the example's 4 successes":     short + "remainder leader; ? Aki.glory=4, Ben.glory=2, Eri.glory=2, Aki.honor=2, Ben.honor=1",
		"a remainder, spread":           short + "remainder spread; ? Aki.glory=2, Ben.glory=3, Chie.glory=3, Dai.glory=2",
		"a remainder, by hand":          short + "remainder by hand; portion 0 *3; portion 2; ? asks=nothing, Ben.glory=2, Dai.glory=4, Eri.glory=2",
		"no success at all":             won + "share courtesy; share-check 0; remainder leader; ? Aki.glory=4, Ben.glory=0, Aki.honor=2",
		"downtime has no threats":       "! threat Smoke, tn 2; ! terrain obscuring" + won + "share courtesy; ? tn=5",
		"the leader leaves one out":     won + "share courtesy; ? who=Aki; sharers Eri; sharers; ? tn=4; share-check 6; ? Aki.glory=4, Dai.glory=4, Eri.glory=0, Dai.honor=1, Eri.honor=2",
		"leaving all out is keeping it": won + "share courtesy; sharers Ben; sharers Chie; sharers Dai; sharers Eri; ? asks=nothing, Aki.glory=14, Aki.honor=-7",
		"keeping it":                    won + "share keep; ? Aki.glory=14, Ben.glory=0, Aki.honor=-7, Ben.honor=2, Aki.influence=0, Ben.influence=0",
		"the clans' tenets":             "= Aki.clan: lion; = Ben.clan: crab; = Chie.clan: scorpion" + won + "share keep; ? Aki.honor=-15, Ben.honor=3, Chie.honor=2",
		"Incapacitated, and healed":     "! harm Ben 40; ! heal Ben 40" + won + "share courtesy; share-check 6; ? Ben.honor=4, Chie.honor=1",
		"the last leader has it":        "! leader Dai" + won + "? who=Dai; share keep; ? Dai.glory=14, Aki.glory=0",
		"a friendly court":              "= court.friendly: true" + won + "share courtesy; share-check 6; ? Aki.influence=3, Ben.influence=2, Eri.influence=2",
	}.play(t, smallGroupBattle("Fans command Aki Ben Chie Dai Eri"),
		"squad-initiative 1; initiative 1 *5; act direct; lead 7"+strings.Repeat(idleSupport, 4)+"act wait")
}

func TestTheCourtFavorsOnlyThePlayersSide(t *testing.T) {
	playScript(t, `
rules: small-group
court: {friendly: true}
objectives: [{name: Bridge, advantage: 1}]
armies: [{name: Lion}, {name: Crane, `+scriptSquads(hardySheet, "Fans command Aki")+`}]`+scriptPlaybook,
		loneMuster+"act wait; act direct; lead 3; add-objective no; ? winner=Crane, Fans.advantage=1, Aki.influence=0")
}

func TestTheDeadShareOnlyIfTheLeaderSaysSo(t *testing.T) {
	const muster, duel = "squad-initiative 1; initiative 1 *", ";act challenge; lead 2" + idleSupport
	const death = "champion Ben; combat won crit 16; act wait; ! end draw; ? Swords.pool=4;"
	scripts{
		"by default":     "share courtesy; sharers; ? tn=2; share-check 2; ? Aki.glory=2, Ben.glory=0, Chie.glory=2",
		"for the family": "share courtesy; sharers Ben; sharers; ? tn=3; share-check 5; ? Aki.glory=2, Ben.glory=2, Chie.glory=2",
	}.play(t, smallGroupBattle("Swords combat Aki Ben Chie"), muster+"3"+duel+idleSupport+death)
	playScript(t, smallGroupBattle("Swords combat Aki Ben"), muster+"2"+duel+death+"? asks=nothing, Aki.glory=4, Aki.honor=1")
}

func TestRewardsOfADefeat(t *testing.T) {
	const lost = ";act advance; lead 6; add-objective no;"
	scripts{
		"an empty pool is not shared": "combat draw" + lost + "? asks=nothing, Aki.honor=1, Ben.honor=1",
		"Advantage still counts":      "= court.friendly: true; combat won" + lost + "share keep; ? Aki.glory=4, Aki.influence=2, Ben.influence=0",
		"severity 5":                  "combat draw crit 5" + lost + "? Ben.honor=1",
		"severity 6":                  "combat draw crit 6" + lost + "? Ben.honor=4",
		"both are one gain":           "combat draw 31 crit 6" + lost + "? Ben.honor=4",
	}.play(t, smallGroupBattle("Swords combat Aki Ben"), "squad-initiative 1; initiative 1 *2; act challenge; lead 2"+idleSupport+"champion Ben")
}
