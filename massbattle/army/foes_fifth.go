package army

import "github.com/l5rbattle/l5rbattle/core/hero"

// A block is a 5th edition foe's numbers. One that leaves composure, focus or vigilance at 0
// has it from its rings.
type block struct {
	rings                                  [5]int
	endurance, composure, focus, vigilance int
	skill, damage, deadliness, resistance  int
}

// unshakable stands for the composure of what has no mind to lose.
const unshakable = 200

func fifthFoes() map[string]hero.Foe {
	ours := func(ring, skill, damage, deadliness, endurance, resistance int) block {
		return block{[5]int{ring, ring, ring, ring, ring}, endurance, 0, 0, 0, skill, damage, deadliness, resistance}
	}
	fiend := []string{"Tainted", "Otherworldly", "Huge", "Dreadful Hide"}
	foes := map[string]hero.Foe{
		"peasants": minion("peasant", ours(2, 0, 2, 3, 4, 0)),
		"ronin":    minion("ronin", ours(2, 1, 5, 3, 5, 2), "Ambusher"),
		"ashigaru": minion("ashigaru", ours(2, 1, 5, 3, 6, 3)),
		"samurai":  minion("samurai", ours(2, 2, 4, 5, 6, 3)),
		"horde":    minion("goblin", ours(2, 1, 5, 3, 3, 3), "Tainted"),
		"elite":    minion("elite samurai", ours(3, 2, 4, 5, 8, 4)),
		Champion:   adversary("champion", ours(3, 3, 4, 5, 12, 4)),
		Oni:        adversary("oni", ours(4, 4, 6, 8, 24, 5), fiend...),

		"villager": minion("villager", block{[5]int{1, 2, 2, 2, 1}, 4, 4, 3, 2, 0, 2, 3, 0}),
		"spearman": minion("spearman", block{[5]int{1, 3, 2, 2, 1}, 6, 12, 6, 2, 1, 5, 3, 3}, "Drilled"),
		"bandit":   minion("bandit", block{[5]int{2, 2, 2, 2, 1}, 5, 6, 4, 2, 1, 5, 3, 2}, "Ambusher"),
		"goblin":   minion("goblin", block{[5]int{2, 2, 2, 1, 1}, 3, 4, 3, 2, 1, 5, 3, 3}, "Tainted", "Swarming"),
		// A zombie's Void is printed as 0, which no sheet can have.
		"zombie": minion("zombie", block{[5]int{1, 3, 3, 2, 1}, 4, unshakable, 3, 2, 0, 3, 5, 2},
			"Tainted", "Otherworldly", "Clinging Rot"),
		"skeleton": minion("skeleton", block{[5]int{2, 4, 3, 3, 1}, 7, unshakable, 3, 2, 1, 4, 5, 3},
			"Tainted", "Otherworldly", "Restless Bones"),
		"experienced-bandit": adversary("experienced bandit", block{[5]int{2, 3, 3, 3, 1}, 9, 8, 6, 3, 2, 4, 5, 3},
			"Dirty Fighter"),
		"skilled-ronin": adversary("skilled ronin", block{[5]int{3, 3, 2, 2, 2}, 12, 11, 5, 3, 3, 4, 5, 2},
			"Killing Edge"),
		"bushi": adversary("bushi", block{[5]int{2, 3, 3, 3, 2}, 12, 9, 5, 3, 3, 4, 5, 4},
			"Crescent Moon Style", "Bodyguard"),
		"shugenja": adversary("shugenja", block{[5]int{3, 3, 3, 3, 3}, 10, 12, 6, 3, 0, 3, 5, 1},
			"Path to Inner Peace", "The Fires from Within"),
		"ogre": adversary("ogre", block{[5]int{1, 4, 3, 2, 1}, 17, 7, 4, 2, 3, 8, 2, 2},
			"Tainted", "Huge", "Brute"),
		"great-oni": adversary("great oni", block{[5]int{3, 4, 6, 3, 3}, 24, 12, 8, 2, 4, 6, 8, 5}, fiend...),
	}
	foes["shugenja"].Skills[hero.Theology] = 2
	great := foes["great-oni"]
	great.Armor.Supernatural = 5
	foes["great-oni"] = great
	return foes
}

func adversary(name string, b block, abilities ...string) hero.Foe {
	r := b.rings
	return hero.Foe{Character: hero.Character{
		Name: name, Rings: rings(r[0], r[1], r[2], r[3], r[4]), Techniques: abilities,
		Endurance: b.endurance, Composure: b.composure, Focus: b.focus, Vigilance: b.vigilance,
		Skills: map[hero.Skill]int{
			hero.Melee: b.skill, hero.Fitness: b.skill, hero.Tactics: b.skill, hero.Meditation: b.skill,
		},
		Weapon: hero.Weapon{Damage: b.damage, Deadliness: b.deadliness},
		Armor:  hero.Armor{Resistance: b.resistance},
	}}
}

func minion(name string, b block, abilities ...string) hero.Foe {
	foe := adversary(name, b, abilities...)
	foe.Minion = true
	foe.VoidPoints = new(0)
	return foe
}
