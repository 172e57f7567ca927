package forecast

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
)

// Unplayed names those of a person's or an army's abilities that are only reminders.
type Unplayed struct {
	Who       string   `json:"who"`
	Abilities []string `json:"abilities"`
}

func unplayed(v massbattle.View) []Unplayed {
	all := []Unplayed{}
	add := func(who string, names []string) {
		if len(names) > 0 {
			all = append(all, Unplayed{who, names})
		}
	}
	for side, a := range v.Scenario.Armies {
		// Everyone in an army has its abilities, so they are what a blank sheet would have.
		var shared []string
		if _, set, err := v.Scenario.Book().Equip(&hero.Character{Name: a.Name}, a.Abilities...); err == nil {
			shared = set.Reminders()
		}
		for _, p := range v.Everyone() {
			if int(p.Army) == side {
				isShared := func(name string) bool { return slices.Contains(shared, name) }
				add(p.Name, slices.DeleteFunc(p.Abilities.Reminders(), isShared))
			}
		}
		add(a.Name, shared)
	}
	return all
}
