package fifth_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A hard round leaves a mark on the next check.
func Example() {
	ayame, _ := hero.Character{Name: "Ayame"}.Sheet(hero.Fifth)
	now := ayame.Start
	fifth.Suffer(ayame, &now, &fight.Toll{Harm: 5, Strife: 9, Criticals: []fight.Critical{{Severity: 3, Ring: hero.Fire}}})
	fmt.Printf("%q\n", fifth.Conditions(ayame, &now))
	fmt.Println("a Strike in Fire is now TN", fifth.Check(ayame, &now, hero.Fire, hero.Melee, 2).TN)
	// Output:
	// ["lightly wounded (fire)" "compromised"]
	// a Strike in Fire is now TN 3
}

// A veteran meets one goblin.
func ExampleArena_Fight() {
	kuon, _ := hero.Character{
		Name: "Hida Kuon", Rings: map[hero.Ring]int{hero.Earth: 4}, Skills: map[hero.Skill]int{hero.Melee: 4},
		Weapon: hero.Weapon{Name: "tetsubo"}, Armor: hero.Armor{Name: "plated"},
	}.Sheet(hero.Fifth)
	goblin, _ := hero.Foe{Minion: true, Character: hero.Character{Name: "goblin", Endurance: 3}}.Sheet(hero.Fifth)
	melee := fight.Fight{Heroes: []fight.Fighter{{Sheet: kuon, Condition: kuon.Start}}, Foes: []fight.Fighter{{Sheet: goblin}}}

	var arena fifth.Arena
	report := arena.Fight(dice.NewRoller(1), &melee, fight.Steady)
	fmt.Println("the", report.Winner, "win; goblin out:", report.Foes[0].Out)
	// Output: the heroes win; goblin out: true
}

// A shugenja meets two goblins, whose armor is no help against an invocation.
func ExampleArena_Fight_abilities() {
	book := ability.NewBook(hero.Fifth)
	kaede, hers, _ := book.Equip(&hero.Character{
		Name: "Isawa Kaede", School: "Isawa Elementalist", Spells: []string{"The Fires from Within"},
		Rings: map[hero.Ring]int{hero.Fire: 3}, Skills: map[hero.Skill]int{hero.Theology: 3},
	})
	goblin, _ := hero.Foe{Minion: true, Character: hero.Character{
		Name: "goblin", Endurance: 3, Armor: hero.Armor{Resistance: 3},
	}}.Sheet(hero.Fifth)
	melee := fight.Fight{
		Heroes: []fight.Fighter{{Sheet: kaede, Condition: kaede.Start, Abilities: hers}},
		Foes:   []fight.Fighter{{Sheet: goblin}, {Sheet: goblin}},
	}

	arena := fifth.Arena{Blows: true}
	report := arena.Fight(dice.NewRoller(1), &melee, fight.Steady)
	for _, blow := range report.Blows {
		if used := blow.Used; used != nil {
			fmt.Println(used.Name, "at TN", used.Test.TN, "on", used.On, used.Changes)
		}
	}
	fmt.Println("the", report.Winner, "win; used up:", report.Heroes[0].Used)
	// Output:
	// The Fires from Within at TN 2 on goblin [{harm 6}]
	// The Fires from Within at TN 2 on goblin [{harm 6}]
	// the heroes win; used up: [Isawa Elementalist]
}
