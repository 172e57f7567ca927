package autopilot_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// varied returns a battle whose heroes, foes and ground vary with the seed, so
// that every choice is sometimes the right one.
func varied(rules scenario.Rules, seed uint64) scenario.Scenario {
	random := rand.New(rand.NewPCG(seed, 0))
	person := func(name string) hero.Character {
		c := hero.Character{Name: name, Rings: map[hero.Ring]int{}, Skills: map[hero.Skill]int{}, Harm: random.IntN(5)}
		for ring := hero.Air; ring <= hero.Void; ring++ {
			c.Rings[ring] = 1 + random.IntN(5)
		}
		for skill := hero.Acting; skill <= hero.Unarmed; skill++ {
			if skill.In(rules.Edition()) {
				c.Skills[skill] = random.IntN(6)
			}
		}
		if rules.Edition() == hero.Fourth {
			c.Advantages = []string{"tactician"}
		}
		return c
	}
	s := scenario.Scenario{Rules: rules, Options: scenario.Options{Turns: 2 + random.IntN(7)}}
	for _, name := range []string{"East", "West"} {
		a := scenario.Army{Name: name, Composition: army.Composition(random.IntN(6)), Commander: scenario.Commander{Character: person(name + " general")}}
		if rules.Uses(scenario.Squads) {
			a.Morale = 3 + random.IntN(12)
		}
		if rules.Uses(scenario.Cohorts) {
			a.Strength = 20 + random.IntN(60)
			a.Leaders = []scenario.Leader{{Character: person(name + " captain"), Cohort: army.Cohort(random.IntN(6))}}
			s.Battlefield.Fortifications = append(s.Battlefield.Fortifications, scenario.Fortification{Name: name + " fort", Kind: army.Fortification(1 + random.IntN(4)), HeldBy: name + " captain"})
			s.Options.ObjectivesBeforeVictory = new(random.IntN(4))
		}
		s.Armies = append(s.Armies, a)
	}
	east := &s.Armies[0]
	heroes := 6
	if rules == scenario.Fifth {
		heroes = 1 // who has a cohort, so more would be no contest
	}
	for i := range heroes {
		name := fmt.Sprint("Hero ", i)
		east.Heroes = append(east.Heroes, scenario.Hero{Character: person(name)})
		if rules == scenario.Fifth {
			east.Leaders = append(east.Leaders, scenario.Leader{Character: hero.Character{Name: name}})
		} else if kind := squad.Kind(i / 2); rules.Uses(scenario.Squads) && i%2 == 1 {
			q := scenario.Squad{Name: kind.String(), Kind: kind, Leader: east.Heroes[i-1].Name, Followers: []string{name}}
			if rules == scenario.HybridFifth && kind != squad.Command {
				q.Under = "East captain"
			}
			east.Squads = append(east.Squads, q)
		}
	}
	if seed%2 == 0 {
		east.Commander.Character = hero.Character{Name: "Hero 0"}
		s.Battlefield.Terrain = []terrain.Terrain{{Kind: terrain.Kind(1 + random.IntN(3))}, {Kind: terrain.Defiled}}
	}
	if rules.Edition() == hero.Fourth {
		s.Setting = []battletable.Setting{battletable.Setting(1 + random.IntN(3))}
	}
	return s
}

func start(t *testing.T, s scenario.Scenario, seed uint64) *massbattle.Battle {
	t.Helper()
	b, err := massbattle.New(s, seed)
	require.NoError(t, err)
	return b
}
