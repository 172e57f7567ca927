package army

import (
	"strconv"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// The keys of [Foes] besides each composition's name, and 4th edition's "rank-1"
// to "rank-10".
const (
	Champion = "champion" // whom a 5th edition squad challenges
	Oni      = "oni"      // the large foe
)

// RankKey returns the key in [Foes] of a 4th edition samurai of a rank, or of
// the nearest rank there is.
func RankKey(rank int) string { return "rank-" + strconv.Itoa(min(max(rank, 1), 10)) }

// Foes returns our house opponents for an edition. Each composition's rank and
// file are under its name.
func Foes(edition hero.Edition) map[string]hero.Foe {
	if edition == hero.Fourth {
		return fourthFoes()
	}
	foe := func(name string, ring, skill, damage, deadliness, endurance, resistance int, minion bool) hero.Foe {
		f := hero.Foe{Minion: minion, Character: hero.Character{
			Name: name, Rings: rings(ring, ring, ring, ring, ring), Endurance: endurance,
			Skills: map[hero.Skill]int{
				hero.Melee: skill, hero.Fitness: skill, hero.Tactics: skill, hero.Meditation: skill,
			},
			Weapon: hero.Weapon{Damage: damage, Deadliness: deadliness},
		}}
		f.Armor.Resistance = resistance
		return f
	}
	return map[string]hero.Foe{
		"peasants": foe("peasant", 2, 0, 2, 3, 4, 0, true),
		"ronin":    foe("ronin", 2, 1, 5, 3, 5, 2, true),
		"ashigaru": foe("ashigaru", 2, 1, 5, 3, 6, 3, true),
		"samurai":  foe("samurai", 2, 2, 4, 5, 6, 3, true),
		"horde":    foe("goblin", 2, 1, 5, 3, 3, 3, true),
		"elite":    foe("elite samurai", 3, 2, 4, 5, 8, 4, true),
		Champion:   foe("champion", 3, 3, 4, 5, 12, 4, false),
		Oni:        foe("oni", 4, 4, 6, 8, 24, 5, false),
	}
}

func fourthFoes() map[string]hero.Foe {
	creature := func(name string, attack dice.Pool, damage dice.Pool, tn, reduction, wounds int) hero.Foe {
		return hero.Foe{
			Character: hero.Character{Name: name},
			Creature:  hero.Creature{Attack: attack, Damage: damage, ArmorTN: tn, Reduction: reduction, Wounds: wounds},
		}
	}
	k := func(rolled, kept int) dice.Pool { return dice.Pool{Rolled: rolled, Kept: kept} }
	foes := map[string]hero.Foe{
		"peasants": {Flees: hero.WhenHurt, Character: hero.Character{Name: "peasant", Weapon: hero.Weapon{Name: "bo"}}},
		"ashigaru": {Flees: hero.WhenHurt, Character: hero.Character{
			Name: "ashigaru", Skills: map[hero.Skill]int{hero.Spears: 2, hero.Kyujutsu: 2},
			Weapon: hero.Weapon{Name: "yari"}, Armor: hero.Armor{Name: "ashigaru"},
		}},
		"ronin":   samurai("ronin", 1, "none"),
		"samurai": samurai("samurai", 1, "light"),
		"elite":   samurai("elite samurai", 2, "light"),
		"horde":   creature("goblin", k(4, 2), k(4, 2), 15, 3, 18),
		Oni:       creature("oni", k(6, 4), k(4, 4), 20, 5, 75),
	}
	for rank := 1; rank <= 10; rank++ {
		foes[RankKey(rank)] = samurai("rank "+strconv.Itoa(rank)+" samurai", rank, "light")
	}
	return foes
}

func samurai(name string, rank int, armor string) hero.Foe {
	ringsByRank := [...][5]int{{2, 2, 3, 2, 2}, {3, 2, 3, 2, 2}, {3, 3, 3, 3, 3}, {3, 3, 4, 3, 3}, {4, 4, 4, 3, 4}}
	r := ringsByRank[min(rank, 5)-1]
	weapons := min(rank+1, 10)
	return hero.Foe{Character: hero.Character{
		Name: name, Rank: rank, Rings: rings(r[0], r[1], r[2], r[3], r[4]),
		Skills: map[hero.Skill]int{
			hero.Kenjutsu: weapons, hero.Kyujutsu: weapons, hero.Iaijutsu: rank, hero.Battle: max(rank-1, 1),
		},
		Armor: hero.Armor{Name: armor}, Attacks: min(1+rank/4, 2), Glory: new(float64(rank)),
	}}
}

func rings(air, earth, fire, water, void int) map[hero.Ring]int {
	return map[hero.Ring]int{hero.Air: air, hero.Earth: earth, hero.Fire: fire, hero.Water: water, hero.Void: void}
}
