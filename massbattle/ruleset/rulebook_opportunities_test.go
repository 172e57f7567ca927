package ruleset_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/battletable"
)

// On this table a die of 1 brings nothing, 9 an opportunity, and 15 a duel.
const eventfulTable = `
setting: [naval, siege, shadowlands]
table:
  - {up_to: 9, cells: [0w 0g, 0w 0g, 0w 0g, 0w 0g, 0w 0g, 0w 0g]}
  - {up_to: 16, cells: [0w 0g opportunity, 0w 0g opportunity, 0w 0g opportunity, 0w 0g opportunity, 0w 0g opportunity, 0w 0g opportunity]}
  - {up_to: 21, cells: [0w 0g duel, 0w 0g duel, 0w 0g duel, 0w 0g duel, 0w 0g duel, 0w 0g duel]}
  - {up_to: 30, cells: [2w 3g, 2w 3g, 2w 3g, 2w 3g, 2w 3g, 2w 3g]}
`

func meetOpportunity(level, name string) string {
	return ";declare " + level + evenContest + "table-roll 9; pick-opportunity " + name + ";"
}

// hunt comes to the first search for a kinsman's killer.
var hunt = meetOpportunity("engaged", "Be Prepared") + "accept yes; persist yes; direct engaged" + evenContest + "table-roll 1;"

func TestEveryOpportunity(t *testing.T) {
	type gain struct{ glory, own, foe int }
	const won, lost = "combat won", "combat lost"
	all := map[string]struct {
		level, lead, win, lose    string
		success, failure, refusal gain
		forced                    bool
	}{
		"A Clear Shot":        {lead: "? tn=30, dice=4k2", win: "test 30", lose: "test 29", success: gain{4, 0, -5}},
		"Attack the Archers":  {lead: "? foes=2, foe~ashigaru", win: won, lose: lost, success: gain{2, 0, -5}},
		"Attack the Shugenja": {lead: "offer yes; ? Aki.honor=2, foes=1, rank=3", win: won, lose: lost, success: gain{3, 0, -5}},
		"Archery Duel":        {lead: "pick-test ashigaru; ? foes=2, bows=true", win: won, lose: lost, success: gain{2, 0, -3}},
		"Be Prepared to Dig Two Graves": {
			win: "? asks=persist",
		},
		"Break the Line": {
			lead: "? range=2-4, Aki.level=heavily-engaged; foe-count 3; ? foes=3, rank=2", win: won, lose: lost, success: gain{3, 3, 0}, failure: gain{0, 3, 0},
		},
		"Disease": {forced: true, lead: "? tn=15, dice=3k3", win: "test 15; ? Aki.notes=[]", lose: "test 14; ? Aki.notes~disease"},
		"Few Against Many": {
			lead: "? range=3-6; foe-count 6; ? rank=2", win: "combat won; ally-lives; ? Aki.notes~Ally", lose: "combat won; ally-lives no", success: gain{3, 0, 0},
		},
		"Fire the Sails":      {lead: "? range=20-20; set-tn 25", win: "test 25", lose: "test 24", success: gain{0, 0, -3}},
		"For the Empire":      {win: "pick-test lost; ? foes=1, rank=4;" + won, lose: "pick-test oni; ? foe~oni;" + lost, success: gain{3, 0, -5}},
		"Foraging Party":      {win: "verdict succeeded", lose: "verdict failed"},
		"Hold the Ground":     {lead: "? foes=3", win: won, lose: lost, success: gain{2, 0, 0}},
		"Join the Battle":     {level: "reserves", win: "? Aki.level=disengaged, bonus=3; table-roll 19; wounds 5; ? Aki.harm=5", success: gain{3, 0, 0}},
		"Messenger Duty":      {win: "verdict succeeded", lose: "verdict failed"},
		"Overwhelm":           {lead: "? range=3-4; foe-rank 4; ? foes=1, rank=4", win: won, lose: lost, success: gain{0, 0, -5}},
		"Pick Up the Banner":  {lead: "? foes=2, rank=1", win: "combat won; ? asks=persist", lose: "combat lost 46; ? asks=general, bonus=0"},
		"Protect the General": {win: "? asks=direct", success: gain{1, 0, 0}},
		"Rally the Archers": {
			lead: "? tn=20, skill=oratory, dice=3k2", win: "test 20", lose: "test 19", success: gain{1, 5, 0}, failure: gain{0, -5, 0}, refusal: gain{0, -5, 0},
		},
		"Ramming Speed": {lead: "? range=1-4, Aki.level=heavily-engaged; foe-count 1; ? rank=2", win: won, lose: lost, success: gain{1, 0, 0}},
		"Save a Wounded Comrade": {
			lead: "? range=2-3; foe-count 2; ? range=1-2; foe-rank 1", win: "combat won; ? asks=persist", lose: "combat lost; ? asks=declare", success: gain{1, 0, 0},
		},
		"Save a Wounded Opponent": {win: "? Aki.notes~hostage, Aki.level=reserves, asks=general"},
		"Save Our Ship":           {lead: "verdict roll; ? dice=6k3, tn=20", win: "test 20", lose: "test 19", success: gain{3, 0, 0}},
		"Shadowlands Madness": {
			forced: true, lead: "? range=1-4; foe-count 2; ? rank=2", win: won, lose: lost, success: gain{1, 0, 0}, failure: gain{0, -3, 0},
		},
		"Show Me Your Stance": {lead: "? range=2-3; foe-rank 2; ? range=2-2; foe-glory; duel-style iaijutsu; ? fight=duel", win: won, lose: "combat draw", success: gain{2, 2, 0}},
		"Shugenja's Gift":     {win: "? who=nobody; gift-kind spell; gift-spell another; ? Aki.notes~spell"},
		"Skirmish":            {lead: "? range=1-1; foe-count 5; ? foes=5, rank=2, kill=false", win: won, lose: lost, success: gain{0, 1, 0}},
		"Stand Against the Darkness": {
			lead: "? foes=1, foe~oni", win: won, lose: lost, success: gain{4, 3, 0}, failure: gain{0, -5, 0}, refusal: gain{0, -5, 0},
		},
		"Sortie":                 {lead: "foe-count; foe-rank; ? foes=1, rank=3", win: won, lose: lost, success: gain{3, 0, 0}},
		"Take the Enemy Banner":  {lead: "? foes=1, rank=3, kill=true", win: "combat won; ? asks=persist", lose: "combat lost; ? asks=declare"},
		"Too Close to the Walls": {lead: "evade yes; ? tn=20, skill=stealth; test 19; foe-count; foe-rank; ? foes=1, rank=2", win: won, lose: lost, success: gain{2, 0, 0}},
	}
	for _, standard := range battletable.Opportunities() {
		o, listed := all[standard.Name]
		require.True(t, listed, standard.Name)
		if o.level == "" {
			o.level = "engaged"
		}
		gained := func(g gain) string {
			return fmt.Sprintf("; ? turn=2, Aki.glory=%d, Lion.waiting=%d, Crane.waiting=%d", g.glory, g.own, g.foe)
		}
		endings := scripts{}
		if !o.forced {
			endings["declined"], o.lead = "accept no; ? asks=declare"+gained(o.refusal), "accept yes;"+o.lead
		}
		if endings["won"] = o.lead + ";" + o.win + gained(o.success); o.lose != "" {
			endings["lost"] = o.lead + ";" + o.lose + gained(o.failure)
		}
		t.Run(standard.Name, func(t *testing.T) {
			endings.play(t, fourthBattle+eventfulTable, meetOpportunity(o.level, standard.Name))
		})
	}
}

func TestLastingOpportunities(t *testing.T) {
	take := func(name string) string { return meetOpportunity("engaged", name) + "accept yes;" }
	banner, theirs := take("Pick Up the Banner")+"combat won;", take("Take the Enemy Banner")+"combat won;"
	const carried = "persist yes; declare engaged; ? bonus=3; general 20; ? bonus=0; general 20; table-roll 1; ? foes=2;"
	scripts{
		"the banner helps until its bearer falls": banner + carried + "combat won;" + carried + "combat lost 46; ? asks=general, bonus=0",
		"the table fells the banner's bearer":     banner + "persist yes; declare engaged" + evenContest + "table-roll 19; wounds 46; ? asks=general, bonus=0",
		"the banner is dropped":                   banner + "persist no; declare engaged; ? bonus=0" + evenContest + "table-roll 9; ? options~Pick Up",
		"the banner is not offered twice":         banner + "persist yes; declare engaged" + evenContest + "table-roll 9; ? asks=pick-opportunity, options!~Pick Up",
		"their banner is carried home": theirs + `persist yes; declare engaged; general 20; ? bonus=-5; general 25
			table-roll 9; ? asks=foe-count, range=1-2; foe-count 2; ? rank=3; combat won; ? Aki.glory=0
			persist yes; declare reserves; general 20; ? bonus=-5; general 25; table-roll 1; foe-count 1; combat won; ? Aki.glory=10
			declare engaged; general 20; ? bonus=0; general 20; table-roll 9; ? asks=pick-opportunity, options!~Enemy Banner`,
		"their banner is lost again": theirs + "persist yes; declare reserves" + evenContest + "table-roll 1; foe-count 1; combat lost; ? Aki.glory=0, asks=declare",
		"a comrade is guarded, and blocks the rest": take("Save a Wounded Comrade") + "foe-count 2; foe-rank 1; combat won; persist yes; declare engaged" + evenContest +
			"table-roll 9; foe-count 3; foe-rank 2; combat won; ? Aki.glory=2, Lion.waiting=0; persist no; declare engaged" + evenContest + "table-roll 1; ? Aki.glory=2, turn=4",
		"the general's guard goes where told": take("Protect the General") + "direct reserves" + evenContest +
			"table-roll 9; pick-opportunity Break the Line; accept yes; ? Aki.level=reserves; foe-count 2; combat lost; ? Aki.glory=2; direct disengaged; ? Aki.level=disengaged",
		"the general's guard is not sent to the Reserves": "= opportunities: [{name: Summons, success: {next: reserves, starts: Protect the General}}]" +
			take("Summons") + "accept yes; ? turn=2, asks=direct",
		"the killer is sought at their own level": hunt + "verdict roll; oppose 12; ? skill=battle, dice=3k2; test 12; persist yes; direct heavily" + evenContest +
			"table-roll 1; verdict roll; oppose 12; test 13; accept yes; foe-rank 3; foe-glory; duel-style fight; combat won; ? Aki.glory=3, Lion.waiting=2, asks=declare",
		"the charge binds only this turn": "= options.one_step_engagement: true" + meetOpportunity("reserves", "Break the Line") +
			"accept yes; foe-count 2; combat won; ? turn=2, Aki.level=heavily-engaged; declare engaged; ? bonus=3" + evenContest +
			"? bonus=1; table-roll 1; declare engaged; ? bonus=0" + evenContest + "? bonus=3",
		"a hostage goes straight to the Reserves": "= options.one_step_engagement: true" + meetOpportunity("heavily", "Save a Wounded Opponent") + "accept yes; ? Aki.level=reserves",
		"a gift of skill lasts": take("Shugenja's Gift") + "gift-kind skill; gift battle; declare engaged" + evenContest +
			"? bonus=4; table-roll 1; declare engaged" + evenContest + "? bonus=4",
		"a gift of a trait can raise its ring": "= Aki.traits: {strength: 3};" + take("Shugenja's Gift") + "gift-kind trait; gift perception; declare engaged" + evenContest + "? bonus=4",
		"a penalty applies once": take("Overwhelm") + "foe-rank 3; combat won; declare engaged; general 20; ? bonus=-5; general 20; ? Lion.status=winning" +
			"; table-roll 1; declare engaged; general 20; ? bonus=0",
		"a last turn's bonus lapses": "= options.turns: 1;" + take("Rally the Archers") + "test 20; ? lapsed=[5]",
	}.play(t, fourthBattle+eventfulTable, "")
}

func TestOpportunityTerms(t *testing.T) {
	const offered = evenContest + "table-roll 9; ? asks=pick-opportunity;"
	take := func(name string) string { return meetOpportunity("engaged", name) + "accept yes;" }
	together := func(level, name string) string {
		return withBen + "declare engaged; declare " + level + evenContest + "table-roll 9; pick-opportunity " + name + ";"
	}
	const hurt, quiet = "= Aki.harm: 28;", ";declare reserves" + evenContest
	scripts{
		"only those that fit": "= setting: []; = Aki.skills: {battle: 1}; = Lion.commander: {name: Aki}; declare disengaged" + offered +
			"? options~Skirmish, options!~Clear Shot, options!~Sortie, options!~Ship, options!~Empire, options!~Hold, options!~Join, options!~Protect",
		"the GM forces any":           "= setting: []; declare reserves" + offered + "pick-opportunity other; force-opportunity Sortie; accept yes; foe-count; foe-rank; combat won; ? Aki.glory=3",
		"holding the front line":      meetOpportunity("heavily", "Hold the Ground") + "accept yes; ? foes=5; combat won; ? Aki.glory=4",
		"madness in the front":        meetOpportunity("heavily", "Shadowlands Madness") + "foe-count 1; ? rank=3",
		"no foe is below rank 1":      "= Aki.rank: 1;" + take("Few Against Many") + "foe-count 3; ? rank=1",
		"an armored general":          "= Hoturi.traits.reflexes: 5; = Hoturi.armor: heavy;" + take("A Clear Shot") + "? tn=40",
		"no quarter, no Honor":        take("Attack the Shugenja") + "offer no; combat won; ? Aki.honor=0, Aki.glory=3",
		"our walls give cover":        "= Lion.garrison: true;" + take("Archery Duel") + "pick-test samurai; ? foes=1, cover=10/0",
		"their walls give cover":      "= Crane.garrison: true;" + take("Archery Duel") + "pick-test samurai; ? cover=0/10",
		"stealth earns nothing":       take("Too Close") + "evade yes; test 20; ? turn=2, Aki.glory=0",
		"a garrison cannot sneak":     "= Lion.garrison: true;" + take("Too Close") + "? asks=foe-count",
		"a unit shares the Glory":     together("engaged", "Archery Duel") + "accept yes; pick-party; pick-test ashigaru; ? heroes=2, foes=4; combat won; ? Aki.glory=2, Ben.glory=2, Crane.waiting=-3",
		"a unit is one level":         together("reserves", "Hold the Ground") + "accept yes; ? heroes=1, foes=3; combat won; ? Ben.glory=0",
		"a comrade may overwhelm":     together("engaged", "Overwhelm") + "accept yes; ? who=Ben; join-party yes; foe-rank 3; ? heroes=2",
		"or may not":                  together("engaged", "Overwhelm") + "accept yes; join-party no; foe-rank 3; ? heroes=1",
		"from the same level":         together("reserves", "Overwhelm") + "accept yes; ? asks=foe-rank",
		"a sortie is one level":       together("reserves", "Sortie") + "accept yes; ? who=nobody; pick-party; foe-count; foe-rank; ? heroes=1",
		"unless the GM adds to it":    together("reserves", "Sortie") + "accept yes; pick-party Ben; ? range=2-2; foe-count; foe-rank; combat won; ? Ben.glory=3",
		"one who leaves is out of it": together("engaged", "Sortie") + "accept yes; ! leave Ben; ? range=1-1; foe-count; foe-rank; combat won; ? Ben.glory=0",
		"the fallen are not asked":    together("engaged", "Overwhelm") + "accept yes; ! harm Ben 99; ? asks=foe-rank",
		"a lasting party is asked once a turn": "= opportunities: [{name: Watch, party: willing, lasting: {at_once: true, tests: [{kind: fight}]}}];" +
			together("engaged", "Watch") + "accept yes; join-party yes; ? heroes=2",
		"or takes from it":                    together("engaged", "Sortie") + "accept yes; pick-party Ben; foe-count; foe-rank; combat won; ? Aki.glory=3, Ben.glory=0",
		"the GM's foes for a sortie":          take("Sortie") + "foe-count 4; foe-rank 1; ? foes=4, rank=1",
		"a famous duelist":                    take("Show Me Your Stance") + "foe-rank 2; foe-glory 7; duel-style fight; combat won; ? Aki.glory=7",
		"a threat reaches a fight":            "= battlefield.threats: [{name: Smoke, tn: 2}];" + take("Stand Against") + "? hindrance=10",
		"a fight by the dice uses a modifier": "= Aki.armor: {reduction: 100};" + take("Stand Against") + "! modifier Aki 900; ? bonus=900; combat bold" + quiet + "? bonus=3",
		"a reported one leaves it waiting":    take("Stand Against") + "! modifier Aki 900; combat won" + quiet + "? bonus=903",
		"some are for one hero":               together("engaged", "Stand Against") + "accept yes; ? heroes=1",
		"disease spares no level":             together("reserves", "Disease") + "test 15; ? who=Ben; test 14; ? Aki.notes=[], Ben.notes~disease",
		"Wounds hinder a shot":                hurt + take("A Clear Shot") + "test 39; ? Aki.glory=0",
		"Wounds hinder a speech":              hurt + take("Rally the Archers") + "test 29; ? Lion.waiting=-5",
		"Wounds hinder a search":              hurt + hunt + "verdict roll; ? bonus=0; oppose 12; ? bonus=-10",
		"Wounds and armor, hiding":            hurt + "= Aki.armor: light;" + take("Too Close") + "evade yes; ? bonus=-15",
		"Wounds hinder any test":              hurt + take("Save Our Ship") + "verdict roll; ? bonus=-10",
		"a threat's TN is 5":                  "= battlefield.threats: [{name: Smoke, tn: 1}]; declare engaged" + evenContest + "? bonus=3; table-roll 9; pick-opportunity Disease; ? bonus=-5",
		"a house opportunity": "= opportunities: [{name: Cut the Bridge, tests: [{kind: roll, skill: athletics, trait: strength, tn: 15}], success: {glory: 6, foe: -4}}];" +
			take("Cut the Bridge") + "? tn=15; test 15; ? Aki.glory=6; declare engaged; general 20; ? bonus=-4",
		"a standard one replaced": "= opportunities: [{name: Overwhelm, success: {honor: -3}}];" + take("Overwhelm") + "? Aki.honor=-3, Crane.waiting=0",
	}.play(t, fourthBattle+eventfulTable, "")
}
