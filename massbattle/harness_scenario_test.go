package massbattle_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/skirmish"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// harnessChance draws a number from low to high. Its methods make up scenarios,
// answers and adjustments.
type harnessChance func(low, high int) int

// oneIn is false for the lowest draw, so that a failure shrinks toward less.
func (n harnessChance) oneIn(odds int) bool { return n(1, odds) == odds }

// sometimes returns 0, or once in three a number from low to high.
func (n harnessChance) sometimes(low, high int) int {
	if n.oneIn(3) {
		return n(low, high)
	}
	return 0
}

func harnessPick[T any](n harnessChance, list []T) T { return list[n(0, len(list)-1)] }

func (n harnessChance) scenario(rules scenario.Rules) scenario.Scenario {
	s := scenario.Scenario{Rules: rules, Armies: []scenario.Army{n.army(rules, "East", n(1, 5)), n.army(rules, "West", n.sometimes(1, 3))}}
	o, field := &s.Options, &s.Battlefield
	if o.Turns = n.sometimes(1, 8); rules == scenario.Fourth {
		o.Turns = n(1, 4)
	} else {
		s.Aggressor = harnessPick(n, s.Armies).Name
	}
	for range n.sometimes(1, 3) {
		field.Terrain = append(field.Terrain, n.terrain())
	}
	for i := range n.sometimes(1, 2) {
		field.Threats = append(field.Threats, n.threat(fmt.Sprint("Threat ", i)))
	}
	if rules.Edition() == hero.Fourth {
		s.Setting = []battletable.Setting{battletable.Siege, battletable.Naval, battletable.Shadowlands}[:n(0, 3)]
		s.Armies[n(0, 1)].Garrison = len(s.Setting) > 0 && n.oneIn(2)
		o.Table, o.WoundMultiplier = scenario.TableName(n(0, 1)), n(2, 5)
		o.TableDieExplodes, o.WoundDiceExplode = new(n.oneIn(2)), new(n.oneIn(2))
		o.ArmorReducesTableWounds, o.OneStepEngagement, o.SkipEncounters = n.oneIn(2), n.oneIn(3), n.oneIn(10)
		s.Opportunities = n.opportunities()
	}
	if rules.Uses(scenario.Squads) {
		o.SkirmishRounds, s.Court.Friendly, s.Playbook = skirmish.Length(n(0, 5)), n.oneIn(2), n.playbook()
		if n.oneIn(2) {
			s.Armies[0].Morale, s.Armies[1].Morale, field.Favors = n(1, 12), n(1, 12), harnessPick(n, s.Armies).Name
		}
	}
	if rules == scenario.SmallGroup {
		for i := range n(0, 3) {
			s.Objectives = append(s.Objectives, scenario.Objective{Name: fmt.Sprint("Hill ", i), Advantage: n(1, 4), EnemyAdvantage: n(0, 4), Goal: i == 0 && n.oneIn(3)})
			for range n.sometimes(1, 3) {
				s.Objectives[i].Terrain = append(s.Objectives[i].Terrain, n.terrain())
			}
		}
	}
	if rules.Uses(scenario.Cohorts) {
		o.ObjectivesBeforeVictory, o.Annihilation = new(n(0, 2)), n.oneIn(3)
		for i, leader := range slices.Concat(s.Armies[0].Leaders, s.Armies[1].Leaders) {
			if n.oneIn(2) {
				fort := scenario.Fortification{Name: fmt.Sprint("Fort ", i), Kind: army.Fortification(n(1, 4)), HeldBy: harnessPick(n, []string{leader.Name, ""})}
				field.Fortifications = append(field.Fortifications, fort)
			}
		}
	}
	if n.oneIn(2) {
		n.teach(&s)
	}
	return s
}

func (n harnessChance) army(rules scenario.Rules, name string, heroes int) scenario.Army {
	a := scenario.Army{Name: name, Troops: n(1, 20) * 100, Composition: army.Composition(n(0, 5))}
	a.Commander.Character = n.character(rules, name+" general")
	lead := func(c hero.Character) {
		a.Leaders = append(a.Leaders, scenario.Leader{Character: c, Cohort: army.Cohort(n(0, 5))})
	}
	if rules.Uses(scenario.Cohorts) {
		a.Strength, a.Discipline = n.sometimes(1, 20), n.sometimes(1, 20)
		lead(n.character(rules, name+" captain"))
	}
	for i := range heroes {
		h := scenario.Hero{Character: n.character(rules, fmt.Sprint(name, " hero ", i))}
		switch {
		case rules == scenario.Fourth:
			h.Engagement = battletable.Engagement(n.sometimes(1, 4))
		case rules == scenario.Fifth:
			lead(hero.Character{Name: h.Name})
		case i > 0 && !n.oneIn(3):
			q := &a.Squads[len(a.Squads)-1]
			q.Followers = append(q.Followers, h.Name)
		default:
			q := scenario.Squad{Name: fmt.Sprint(name, " squad ", i), Kind: squad.Kind(n(0, 2)), Leader: h.Name}
			if rules == scenario.HybridFifth && i == 0 {
				q.Kind = squad.Command
			} else if rules == scenario.HybridFifth && q.Kind != squad.Command {
				q.Under = harnessPick(n, []string{a.Squads[0].Leader, a.Leaders[0].Name})
			}
			a.Squads = append(a.Squads, q)
		}
		a.Heroes = append(a.Heroes, h)
	}
	if heroes > 0 && n.oneIn(2) {
		a.Commander.Character = hero.Character{Name: harnessPick(n, a.Heroes).Name}
	} else if rules.Uses(scenario.Cohorts) && n.oneIn(2) {
		lead(hero.Character{Name: a.Commander.Name})
	}
	return a
}

func (n harnessChance) character(rules scenario.Rules, name string) hero.Character {
	c := hero.Character{Name: name, Rank: n(1, 5), Rings: map[hero.Ring]int{}, Skills: map[hero.Skill]int{}, Harm: n.sometimes(1, 12)}
	for ring := hero.Air; ring <= hero.Void; ring++ {
		c.Rings[ring] = n(1, 5)
	}
	skills := []hero.Skill{hero.Command, hero.Tactics, hero.Melee, hero.Theology}
	if rules.Edition() == hero.Fourth {
		skills, c.Harm = []hero.Skill{hero.Battle, hero.Kenjutsu, hero.Iaijutsu, hero.Kyujutsu}, 3*c.Harm
		c.Advantages = []string{"tactician", "strategist"}[:n.sometimes(1, 2)]
	} else {
		c.Strife = n.sometimes(1, 12)
	}
	for _, skill := range skills {
		c.Skills[skill] = n(0, 5)
	}
	return c
}

func (n harnessChance) terrain() terrain.Terrain {
	t := terrain.Terrain{Kind: terrain.Kind(n(1, 7))}
	if t.Kind == terrain.Imbalanced || t.Kind == terrain.Defiled && n.oneIn(2) {
		t.Ring = hero.Ring(n(1, 5))
	}
	return t
}

func (n harnessChance) threat(name string) terrain.Threat {
	return terrain.Threat{Name: name, Fatigue: n(1, 3), Strife: n.sometimes(1, 3), TN: n.sometimes(1, 2), From: n.sometimes(1, 2), Until: n.sometimes(2, 4)}
}

// opportunities recombines the standard tests with any effects that are allowed.
func (n harnessChance) opportunities() (house []battletable.Opportunity) {
	standard, foes := battletable.Opportunities(), slices.Collect(maps.Keys(army.Foes(hero.Fourth)))
	tests := func() []battletable.Test { return harnessPick(n, standard).Tests }
	for i := range n(0, 3) {
		name := fmt.Sprint("Omen ", i)
		names := []string{harnessPick(n, standard).Name, name}
		effect := func() (e battletable.Effect) {
			if n.oneIn(2) {
				e = battletable.Effect{
					Glory: n(-2, 3), Honor: n(-2, 2), Own: n.sometimes(-5, 5), Foe: n.sometimes(-5, 5), Table: n.sometimes(-3, 3),
					Move: battletable.Engagement(n.sometimes(1, 4)), Next: battletable.Engagement(n.sometimes(1, 4)), Reroll: n.oneIn(6), Gift: n.oneIn(6),
				}
			}
			if n.oneIn(8) {
				e.Starts = harnessPick(n, names)
			}
			return e
		}
		o := battletable.Opportunity{
			Name: name, Forced: n.oneIn(3), Party: battletable.Party(n(0, 4)), Tests: tests(), Fits: battletable.Fits{Once: n.oneIn(3)},
			Accept: effect(), Success: effect(), Failure: effect(), Refusal: effect(),
		}
		if n.oneIn(2) {
			o.Lasting = &battletable.Lasting{
				Tests: tests(), Each: effect(), Finish: effect(), Until: battletable.Until(n(0, 3)), Own: n.sometimes(1, 5),
				AtOnce: n.oneIn(2), Blocks: n.oneIn(3), Directed: n.oneIn(3), Bound: n.oneIn(3),
			}
		}
		if o.Validate(foes, names) == nil {
			house = append(house, o)
		}
	}
	return house
}

// playbook keeps whichever of some random actions are allowed.
func (n harnessChance) playbook() (book squad.Playbook) {
	for i := range n.sometimes(1, 10) {
		a := squad.Action{Name: fmt.Sprint("Ploy ", i), Role: hero.Role(n.sometimes(1, 6)), Effect: squad.Effect(n(1, int(squad.Center))), Amount: n(1, 3), Plus: n.oneIn(2)}
		if a.TN = n(0, 3); a.TN > 0 {
			a.Skill, a.Fourth = harnessPick(n, []hero.Skill{hero.Command, hero.NoSkill}), hero.Battle
		}
		trial := book
		if a.Role.Leads() || n.oneIn(4) {
			trial.Leaders = append(slices.Clip(book.Leaders), a)
		} else {
			a.Stance = hero.Ring(n(1, 5))
			trial.Followers = append(slices.Clip(book.Followers), a)
		}
		if trial.Validate() == nil {
			book = trial
		}
	}
	return book
}
