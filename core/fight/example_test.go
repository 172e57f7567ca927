package fight_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A GM played the fight at the table, and miscounted the Void.
func ExampleFight_Check() {
	ayame, _ := hero.Character{Name: "Ayame"}.Sheet(hero.Fourth)
	ronin, _ := hero.Foe{Character: hero.Character{Name: "ronin"}}.Sheet(hero.Fourth)
	f := fight.Fight{Heroes: []fight.Fighter{{Sheet: ayame, Condition: ayame.Start}}, Foes: []fight.Fighter{{Sheet: ronin}}}
	fmt.Println(f.Check(&fight.Report{Winner: fight.Heroes, Heroes: []fight.Toll{{Harm: 12, Void: 3}}}))
	// Output: Ayame: void: must be from 0 to 2, not 3
}
