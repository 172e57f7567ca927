package army

import (
	"strconv"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

func fourthFoes() map[string]hero.Foe {
	goblin := with(creature("goblin", k(4, 2), k(4, 2), k(4, 2), 15, 3, 9, 18), "Tainted")
	foes := map[string]hero.Foe{
		"peasants": {Flees: hero.WhenHurt, Character: hero.Character{Name: "peasant", Weapon: hero.Weapon{Name: "bo"}}},
		"ashigaru": {Flees: hero.WhenHurt, Character: hero.Character{
			Name: "ashigaru", Skills: map[hero.Skill]int{hero.Spears: 2, hero.Kyujutsu: 2},
			Weapon: hero.Weapon{Name: "yari"}, Armor: hero.Armor{Name: "ashigaru"},
		}},
		"ronin":   samurai("ronin", 1, "none"),
		"samurai": samurai("samurai", 1, "light"),
		"elite":   samurai("elite samurai", 2, "light"),
		"horde":   goblin,
		Oni:       fearsome(2, with(creature("oni", k(4, 3), k(6, 4), k(4, 4), 20, 5, 25, 50, 75), "Tainted", "Huge")),

		"goblin": twice(goblin),
		"warmonger": twice(with(creature("warmonger", k(6, 3), k(6, 3), k(6, 2), 25, 7, 15, 30, 45),
			"Tainted", "Warmonger")),
		"ogre": fearsome(2, with(creature("ogre", k(4, 3), k(5, 4), k(8, 2), 25, 10, 20, 40, 60, 80),
			"Tainted", "Huge")),
		"troll":    twice(with(creature("troll", k(5, 3), k(6, 3), k(6, 3), 20, 5, 20, 40, 65, 90), "Tainted")),
		"zombie":   fearsome(3, with(creature("zombie", k(1, 1), k(4, 2), k(3, 1), 10, 5, 72), undead...)),
		"revenant": fearsome(3, with(creature("revenant", k(3, 3), k(5, 3), k(5, 2), 15, 5, 72), undead...)),
		"tsuno": fearsome(2, with(creature("tsuno", k(5, 4), k(7, 3), k(6, 3), 30, 8, 29, 37, 45, 53, 77),
			"Spirit")),
		"ugulu-no-oni": twice(fearsome(3, with(
			creature("Ugulu no Oni", k(3, 1), k(7, 4), k(9, 3), 10, 24, 32, 64, 96, 124),
			"Tainted", "Bane: Jade", "Only armor-piercing arrows hurt it"))),
		"kamu-no-oni": twice(fearsome(4, with(
			creature("Kamu no Oni", k(3, 3), k(7, 4), k(6, 3), 25, 5, 50, 75, 100, 125, 150),
			"Tainted", "Invulnerable"))),
		"bandit":         bandit("bandit", rings(2, 3, 3, 3, 2), 1, 3),
		"veteran-bandit": bandit("veteran bandit", rings(3, 3, 4, 3, 3), 3, 4),
	}
	for rank := 1; rank <= 10; rank++ {
		title := "rank " + strconv.Itoa(rank)
		foes[RankKey(rank)] = samurai(title+" samurai", rank, "light")
		foes[Horde.RankKey(rank)] = with(samurai(title+" Lost", rank, "light"), "Tainted")
		foes[ShugenjaKey(rank)] = shugenja(title+" shugenja", rank)
	}
	return foes
}

var undead = []string{"Tainted", "Undead", "A head shot of 18 Wounds kills it"}

func k(rolled, kept int) dice.Pool { return dice.Pool{Rolled: rolled, Kept: kept} }

// creature takes the Wounds of each step in its penalty, and last those that kill it.
func creature(name string, initiative, attack, damage dice.Pool, tn, reduction int, wounds ...int) hero.Foe {
	last := len(wounds) - 1
	c := hero.Creature{
		Initiative: initiative, Attack: attack, Damage: damage, ArmorTN: tn, Reduction: reduction, Wounds: wounds[last],
	}
	copy(c.Levels[:], wounds[:last])
	return hero.Foe{Character: hero.Character{Name: name}, Creature: c}
}

func fearsome(fear int, foe hero.Foe) hero.Foe {
	foe.Creature.Fear = fear
	return foe
}

// twice makes a creature's attack a Simple Action.
func twice(foe hero.Foe) hero.Foe {
	foe.Attacks = 2
	return foe
}

func ringsOfRank(rank int) map[hero.Ring]int {
	byRank := [...][5]int{{2, 2, 3, 2, 2}, {3, 2, 3, 2, 2}, {3, 3, 3, 3, 3}, {3, 3, 4, 3, 3}, {4, 4, 4, 3, 4}}
	r := byRank[min(rank, len(byRank))-1]
	return rings(r[0], r[1], r[2], r[3], r[4])
}

func samurai(name string, rank int, armor string) hero.Foe {
	weapons := min(rank+1, 10)
	return hero.Foe{Character: hero.Character{
		Name: name, Rank: rank, Rings: ringsOfRank(rank),
		Skills: map[hero.Skill]int{
			hero.Kenjutsu: weapons, hero.Kyujutsu: weapons, hero.Iaijutsu: rank, hero.Battle: max(rank-1, 1),
		},
		Armor: hero.Armor{Name: armor}, Attacks: min(1+rank/4, 2), Glory: new(float64(rank)),
	}}
}

func shugenja(name string, rank int) hero.Foe {
	return hero.Foe{Character: hero.Character{
		Name: name, Rank: rank, Rings: ringsOfRank(rank), Affinity: hero.Fire, Glory: new(float64(rank)),
		Skills: map[hero.Skill]int{hero.Spellcraft: min(rank+1, 10), hero.Kenjutsu: 1},
		Weapon: hero.Weapon{Name: "wakizashi"},
		Spells: []string{
			"The Fires from Within", "Fury of Osano-Wo", "Biting Steel", "Fires of Purity",
			"Path to Inner Peace", "Reversal of Fortunes", "Be the Mountain",
		},
	}}
}

func bandit(name string, rings map[hero.Ring]int, rank, kenjutsu int) hero.Foe {
	return hero.Foe{Character: hero.Character{
		Name: name, Rank: rank, Rings: rings, Skills: map[hero.Skill]int{hero.Kenjutsu: kenjutsu},
	}}
}
