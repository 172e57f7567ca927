package battletable

import "github.com/l5rbattle/l5rbattle/core/hero"

// Opportunities returns the 30 Heroic Opportunities. The words are ours, and so
// are the foes wherever the rules leave them to the GM.
func Opportunities() []Opportunity {
	one := func(n int) Range { return Range{n, n} }
	siege, naval := Fits{Setting: Siege}, Fits{Setting: Naval}
	byTheGM := func() []Test { return []Test{{Kind: GMTest}} }
	return []Opportunity{{
		Name: "A Clear Shot", Text: "For one breath, nothing stands between your bow and the enemy general.",
		Fits:  Fits{Skill: hero.Kyujutsu},
		Tests: []Test{{Kind: ShotTest, TN: 30, AtCommander: true}}, Success: Effect{Glory: 4, Foe: -5},
	}, {
		Name: "Attack the Archers", Text: "The enemy's bowmen have been left without a screen.",
		Tests: []Test{{Foe: "ashigaru", PerHero: 2}}, Success: Effect{Glory: 2, Foe: -5},
	}, {
		Name: "Attack the Shugenja", Text: "Prayer smoke marks the enemy's priests, and the way to them lies open.",
		Offer: &Offer{"offer the shugenja surrender", Effect{Honor: 2}},
		Tests: []Test{{Relative: true, Shugenja: true}}, Success: Effect{Glory: 3, Foe: -5},
	}, {
		Name: "Archery Duel", Text: "Arrows begin to find your unit, and will until they are answered.",
		Fits: siege, Party: Picked,
		Tests: []Test{
			{Name: "samurai", Foe: "samurai", PerHero: 1, Bows: true, Cover: 10},
			{Name: "ashigaru", Foe: "ashigaru", PerHero: 2, Bows: true, Cover: 10},
		},
		Success: Effect{Glory: 2, Foe: -3},
	}, {
		Name: "Be Prepared to Dig Two Graves", Text: "One of your kin dies, and you mark the killer's crest.",
		Lasting: &Lasting{
			Tests:    []Test{{Kind: ContestTest, Skill: hero.Battle, Trait: hero.Perception, Relative: true}},
			Directed: true, Until: Won, Finish: Effect{Starts: "Show Me Your Stance"},
		},
	}, {
		Name: "Break the Line", Text: "The war fan drops: your rank is to go straight through theirs.",
		Accept: Effect{Move: HeavilyEngaged, Table: -2, Own: 3},
		Tests:  []Test{{Count: Range{2, 4}, Rank: one(2)}}, Success: Effect{Glory: 3},
	}, {
		Name: "Disease", Text: "The water has turned foul, and fever walks the lines.",
		Fits: siege, Forced: true, Party: Everyone,
		Tests:   []Test{{Kind: RollTest, Trait: hero.Stamina, TN: 15}},
		Failure: Effect{Note: "caught a disease in the siege"},
	}, {
		Name: "Few Against Many", Text: "A friend has pushed too far ahead, and the enemy closes behind them.",
		Tests:   []Test{{Count: Range{3, 6}, Rank: one(-1), Relative: true, Ally: true}},
		Success: Effect{Glory: 3, Note: "saved a comrade, who may become an Ally"},
	}, {
		Name: "Fire the Sails", Text: "Their canvas is dry, and there is burning pitch at your feet.",
		Fits:  Fits{Setting: Naval, Skill: hero.Kyujutsu},
		Tests: []Test{{Kind: ShotTest, TN: 20, Open: true}}, Success: Effect{Foe: -3},
	}, {
		Name: "For the Empire", Text: "Something among the monsters is giving them orders.",
		Fits:    Fits{Setting: Shadowlands},
		Tests:   []Test{{Name: "lost samurai", Rank: one(1), Relative: true}, {Name: "oni", Foe: "oni"}},
		Success: Effect{Glory: 3, Foe: -5},
	}, {
		Name: "Foraging Party", Text: "The stores are low, and your unit is sent to find more.",
		Fits: siege, Party: Picked, Tests: byTheGM(),
	}, {
		Name: "Hold the Ground", Text: "Your unit is told that it will not take one step back.",
		Fits: Fits{From: Engaged}, Party: Unit,
		Tests: []Test{{Count: one(2), PerHero: 1}}, Success: Effect{Glory: 2},
		Heavy: &Variant{[]Test{{Count: one(4), PerHero: 1}}, Effect{Glory: 4}},
	}, {
		Name: "Join the Battle", Text: "From the rear you can see just where one more sword would tell.",
		Fits: Fits{To: Reserves}, Success: Effect{Move: Disengaged, Reroll: true},
	}, {
		Name: "Messenger Duty", Text: "A sealed letter has to get through, and it is put in your hands.",
		Fits: siege, Party: Picked, Tests: byTheGM(),
	}, {
		Name: "Overwhelm", Text: "An enemy officer has lost their escort. There would be nothing fair about it.",
		Party: Willing, Tests: []Test{{Rank: Range{3, 4}}}, Success: Effect{Foe: -5},
	}, {
		Name: "Pick Up the Banner", Text: "Your army's colors lie in the mud. Whoever lifts them draws every eye.",
		Lasting: &Lasting{Tests: []Test{{Count: one(2), Rank: one(1)}}, AtOnce: true, Own: 3},
	}, {
		Name: "Protect the General", Text: "The general's bodyguard is gone, and you are the nearest blade.",
		Fits:    Fits{NotGeneral: true},
		Lasting: &Lasting{Each: Effect{Glory: 1}, AtOnce: true, Directed: true, Bound: true},
	}, {
		Name: "Rally the Archers", Text: "Your own bowmen are wavering, and need a voice to steady them.",
		Tests:   []Test{{Kind: RollTest, Skill: hero.Oratory, Trait: hero.Awareness, TN: 20}},
		Success: Effect{Glory: 1, Own: 5}, Failure: Effect{Own: -5}, Refusal: Effect{Own: -5},
	}, {
		Name: "Ramming Speed", Text: "Hull is about to meet hull, and boarders gather at the bow.",
		Fits: naval, Accept: Effect{Move: HeavilyEngaged},
		Tests: []Test{{Count: Range{1, 4}, Rank: one(-1), Relative: true}}, Success: Effect{Glory: 1},
	}, {
		Name: "Save a Wounded Comrade",
		Text: "One of your own lies bleeding, and will die unless somebody stands over them.",
		Lasting: &Lasting{
			Tests: []Test{{Count: Range{2, 3}, Rank: Range{1, 2}}}, Each: Effect{Glory: 1},
			AtOnce: true, Blocks: true, Until: Lost,
		},
	}, {
		Name: "Save a Wounded Opponent", Text: "A fallen enemy begs for help. Alive, they could be worth something.",
		Success: Effect{Next: Reserves, Note: "took a hostage"},
	}, {
		Name: "Save Our Ship", Text: "The hold is filling fast, and only you have noticed.",
		Fits: naval, Tests: byTheGM(), Success: Effect{Glory: 3},
	}, {
		Name: "Shadowlands Madness",
		Text: "The Taint takes the soldiers beside you, and they turn their blades inward.",
		Fits: Fits{Setting: Shadowlands, From: Engaged}, Forced: true,
		Tests:   []Test{{Count: Range{1, 4}, Rank: one(-1), Relative: true}},
		Success: Effect{Glory: 1}, Failure: Effect{Own: -3},
		Heavy: &Variant{[]Test{{Count: Range{1, 4}, Relative: true}}, Effect{Glory: 1}},
	}, {
		Name: "Show Me Your Stance", Text: "An enemy officer calls you out, and the soldiers around you make room.",
		Tests: []Test{{Kind: DuelTest, Rank: Range{2, 3}}}, Success: Effect{FoeGlory: true, Own: 2},
	}, {
		Name: "Shugenja's Gift", Text: "A prayer from behind your own lines settles on you.",
		Success: Effect{Gift: true},
	}, {
		Name: "Skirmish", Text: "A knot of the enemy bars your way, and needs only to be scattered.",
		Tests: []Test{{PerHero: 1, Rank: one(-1), Relative: true, Open: true}}, Success: Effect{Own: 1},
	}, {
		Name:    "Stand Against the Darkness",
		Text:    "An oni wades toward your line, and the spearmen are already running.",
		Fits:    Fits{Setting: Shadowlands},
		Tests:   []Test{{Foe: "oni"}},
		Success: Effect{Glory: 4, Own: 3}, Failure: Effect{Own: -5}, Refusal: Effect{Own: -5},
	}, {
		Name: "Sortie", Text: "A postern opens, and a raid spills out toward the siege lines.",
		Fits: siege, Party: Picked,
		Tests: []Test{{PerHero: 1, Relative: true, Open: true, AnyRank: true}}, Success: Effect{Glory: 3},
	}, {
		Name: "Take the Enemy Banner", Text: "Their colors are within reach. Getting them home will be the hard part.",
		Fits:  Fits{Once: true},
		Tests: []Test{{Relative: true, Kill: true}},
		Lasting: &Lasting{
			Tests: []Test{{Count: Range{1, 2}, Relative: true, Open: true}},
			Foe:   -5, Blocks: true, Until: Home, Finish: Effect{Glory: 10},
		},
	}, {
		Name: "Too Close to the Walls", Text: "Scouts creep up to the foot of the wall, and a patrol is out.",
		Fits: siege, Party: Picked,
		Evade:   []Test{{Kind: RollTest, Skill: hero.Stealth, Trait: hero.Agility, TN: 20}},
		Tests:   []Test{{PerHero: 1, Rank: one(-1), Relative: true, Open: true, AnyRank: true}},
		Success: Effect{Glory: 2},
	}}
}
