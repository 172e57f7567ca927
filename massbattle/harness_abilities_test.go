package massbattle_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var harnessCatalogues = [...][]ability.Ability{
	hero.Fourth: ability.Catalogue(hero.Fourth), hero.Fifth: ability.Catalogue(hero.Fifth),
}

// even returns draws that favor no number, since rapid's seldom reach the end of a long list.
func (n harnessChance) even() harnessChance { return harnessSeeded(uint64(n(0, 1<<30))) }

// teach gives a scenario's people abilities, some from the catalogue and some made up.
func (n harnessChance) teach(s *scenario.Scenario) {
	edition := s.Rules.Edition()
	for i := range n(0, 16) {
		if a := n.even().ability(edition, fmt.Sprint("Knack ", string(rune('A'+i)))); a.Validate(edition) == nil {
			s.Abilities = append(s.Abilities, a)
		}
	}
	teach := func(c *hero.Character) {
		if c.Rank == 0 { // only the name of someone listed elsewhere
			return
		}
		c.School = harnessPick(n.even(), harnessCatalogues[edition]).School
		for range n(0, 5) {
			c.Techniques = append(c.Techniques, harnessPick(n.even(), harnessCatalogues[edition]).Name)
		}
		for _, a := range s.Abilities {
			if n.oneIn(2) {
				c.Techniques = append(c.Techniques, a.Name)
			}
		}
	}
	for i := range s.Armies {
		a := &s.Armies[i]
		teach(&a.Commander.Character)
		for j := range a.Heroes {
			teach(&a.Heroes[j].Character)
		}
		for j := range a.Leaders {
			teach(&a.Leaders[j].Character)
		}
	}
}

// ability makes up one that is as likely as not to be allowed.
func (n harnessChance) ability(edition hero.Edition, name string) ability.Ability {
	a := ability.Ability{Name: name, Effect: n.effect(edition)}
	if a.When == ability.Action && n.oneIn(2) {
		a.Kind, a.Test = ability.Invocation, ability.Test{Ring: hero.Ring(n(1, 5)), TN: "1"}
		if edition == hero.Fourth {
			a.Kind, a.Test.TN, a.Test.Level = ability.Spell, "", n(1, 3)
		}
	}
	if n.oneIn(5) {
		a.Also = append(a.Also, n.effect(edition))
	}
	return a
}

func (n harnessChance) effect(edition hero.Edition) (e ability.Effect) {
	e.When = ability.Moment(n(0, int(ability.Wounded)))
	if !e.When.In(edition) {
		e.When = ability.Action
	}
	if n.oneIn(4) {
		e.If.Self = []ability.Tag{n.tag()}
	}
	if n.oneIn(4) {
		e.Unless.Foe = []ability.Tag{n.tag()}
	}
	if stat := ability.Stat(n(1, int(ability.Difficulty))); stat.In(edition) {
		e.Stat = map[ability.Stat]ability.Amount{stat: n.amount()}
	} else if n.oneIn(2) {
		e.Stat = map[ability.Stat]ability.Amount{ability.ExtraAttacks: n.amount()}
	}
	if e.When == ability.Always {
		return e
	}

	e.Who = ability.Who(n.sometimes(1, int(ability.Commander)))
	e.Lasts = harnessPick(n, []ability.Lasts{"", "next", "2 rounds", "fight", "1 turn", "battle"})
	e.Limit = harnessPick(n, []ability.Limit{"", "", "once a round", "once a fight", "twice a turn", "2 a battle"})
	e.Cost.Void = n.sometimes(0, 1)
	if e.When == ability.OnSpend {
		e.Cost.Opportunities, e.Cost.More = "1", n.oneIn(2)
	}
	if n.oneIn(4) {
		e.Condition, e.Stacks = []ability.Tag{n.tag()}, "3"
	}
	for _, test := range []*ability.Test{&e.Test, &e.Resist} {
		if n.oneIn(5) {
			*test = ability.Test{Skill: hero.Medicine, TN: n.amount(), Attack: edition == hero.Fifth && n.oneIn(3)}
		}
	}
	changes := []*ability.Amount{&e.Harm, &e.Heal, &e.Void, &e.Cost.Harm}
	if edition == hero.Fifth {
		changes = append(changes, &e.Critical, &e.Strife, &e.Casualties, &e.Panic, &e.Discipline)
	}
	for range n(0, 2) {
		*harnessPick(n, changes) = n.amount()
	}
	return e
}

func (n harnessChance) tag() ability.Tag { return ability.Tag(n(0, int(ability.Fresh))) }

func (n harnessChance) amount() ability.Amount {
	return harnessPick(n, []ability.Amount{
		"1", "2", "-1", "rank", "2 x earth", "-foe.rank", "bonus", "damage", "harm/2 up", "2k1", "-3k3", "100", "-100",
	})
}

// A forecast skips whatever nobody would see, so it is held to battles that skip nothing.
func TestAForecastOfAnyAbilitiesAgreesWithPlay(t *testing.T) {
	const battles = 60
	harnessChecks(t, "4", "1")
	harnessCheck(t, func(t *rapid.T, s scenario.Scenario) {
		if len(s.Abilities) == 0 {
			harnessDrawn(t).even().teach(&s)
		}
		s.Options.Turns = 2
		var played, forecast [3][]float64
		note := func(into *[3][]float64, v massbattle.View) {
			var harm, void, slots int
			for _, p := range v.People {
				harm, void = harm+p.Harm, void+p.Void
				for _, spent := range p.Spent.Slots {
					slots += int(spent)
				}
			}
			for i, sum := range []int{harm, void, slots} {
				into[i] = append(into[i], float64(sum))
			}
		}
		for seed := range uint64(battles) {
			b, err := massbattle.New(s, seed)
			require.NoError(t, err)
			simulator := b.Simulator(autopilot.Steady)
			for run := range uint64(10) {
				end, err := simulator.Run(seed, run)
				require.NoError(t, err)
				note(&forecast, end)
			}
			require.NoError(t, b.Play(context.Background(), autopilot.Steady))
			note(&played, b.View())
		}
		for i, what := range []string{"harm", "Void", "slots"} {
			got, spread := harnessMean(played[i])
			want, otherSpread := harnessMean(forecast[i])
			require.InDelta(t, want, got, 5*max(spread, otherSpread)/math.Sqrt(battles)+0.05, what)
		}
	})
}

func harnessMean(values []float64) (mean, deviation float64) {
	var squares float64
	for _, v := range values {
		mean, squares = mean+v/float64(len(values)), squares+v*v/float64(len(values))
	}
	return mean, math.Sqrt(max(squares-mean*mean, 0))
}
