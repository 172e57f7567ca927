package massbattle

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// A setup is the part of a battle that never changes, so clones and forecasts
// share it.
type setup struct {
	scenario  scenario.Scenario
	seed      uint64
	rules     scenario.Rules
	edition   hero.Edition
	hasMorale bool
	aggressor int
	tableDice battletable.Dice
	opening   State

	// foes has each foe under its key, and under that key folded.
	foes    map[string]*hero.Sheet
	samurai [11]*hero.Sheet // by rank
	ranks   [2]*hero.Sheet  // each army's rank and file
}

func newSetup(given scenario.Scenario, seed uint64) (*setup, error) {
	filled, err := given.Filled()
	if err != nil {
		return nil, err
	}
	s := &setup{scenario: filled, seed: seed, rules: filled.Rules, edition: filled.Rules.Edition(), hasMorale: filled.HasMorale()}
	if filled.Aggressor == filled.Armies[1].Name {
		s.aggressor = 1
	}
	if o := &filled.Options; s.edition == hero.Fourth {
		s.tableDice = battletable.Dice{FlatDie: !*o.TableDieExplodes, FlatWounds: !*o.WoundDiceExplode}
	}
	return s, cmp.Or(s.raiseFoes(), s.raiseArmies())
}

func (s *setup) raiseFoes() error {
	s.foes = make(map[string]*hero.Sheet, len(s.scenario.Foes))
	for key, foe := range s.scenario.Foes {
		sheet, err := foe.Sheet(s.edition)
		if err != nil {
			return err
		}
		sheet.WoundMultiplier = s.scenario.Options.WoundMultiplier
		s.foes[key], s.foes[enum.Fold(key)] = sheet, sheet
	}
	for rank := range s.samurai {
		s.samurai[rank] = s.foes[army.RankKey(rank)]
	}
	for i, a := range s.scenario.Armies {
		s.ranks[i] = s.foes[a.Composition.String()]
	}
	return nil
}

func (s *setup) foe(key string) *hero.Sheet {
	if sheet := s.foes[key]; sheet != nil {
		return sheet
	}
	return s.foes[enum.Fold(key)]
}

// opportunity returns the index of the one of that name, in any spelling, or None.
func (s *setup) opportunity(name string) int {
	all := s.scenario.Opportunities
	for i := range all {
		if all[i].Name == name {
			return i
		}
	}
	return slices.IndexFunc(all, func(o battletable.Opportunity) bool { return enum.Same(o.Name, name) })
}

// person returns a character as they come to the field.
func (s *setup) person(c *hero.Character, side int) (Person, error) {
	sheet, err := c.Sheet(s.edition)
	if err != nil {
		return Person{}, err
	}
	sheet.WoundMultiplier = s.scenario.Options.WoundMultiplier
	p := Person{Name: sheet.Name, Sheet: sheet, Army: side, Squad: None, Condition: sheet.Start}
	p.Fallen = p.hasFallen()
	return p, nil
}

// raiseArmies works out the opening state.
func (s *setup) raiseArmies() (err error) {
	sc, o := &s.scenario, &s.opening
	*o = State{LastTurn: sc.Options.Turns, First: s.aggressor, Winner: None, Field: sc.Battlefield.Field}
	index := map[string]int{}
	enlist := func(c *hero.Character, side int) *Person {
		if _, known := index[c.Name]; !known {
			p, failure := s.person(c, side)
			index[c.Name], o.People, err = len(o.People), append(o.People, p), cmp.Or(err, failure)
		}
		return &o.People[index[c.Name]]
	}
	for side, a := range sc.Armies {
		for _, h := range a.Heroes {
			p := enlist(&h.Character, side)
			p.Hero, p.Post.Order = true, h.Engagement
		}
	}
	for side, a := range sc.Armies {
		enlist(&a.Commander.Character, side)
		o.Armies[side] = Army{Name: a.Name, Commander: index[a.Commander.Name], Army: army.Army{Composition: a.Composition, Strength: a.Strength, Discipline: a.Discipline}}
		for _, leader := range a.Leaders {
			p := enlist(&leader.Character, side)
			p.Leader, p.Cohort = true, leader.Cohort
		}
		for _, q := range a.Squads {
			formed := Squad{Name: q.Name, Army: side, Kind: q.Kind, Leader: index[q.Leader], Under: None, Post: Post{Order: q.Engagement}}
			if q.Under != "" {
				formed.Under = index[q.Under]
			}
			for _, name := range append([]string{q.Leader}, q.Followers...) {
				o.People[index[name]].Squad = len(o.Squads)
			}
			if s.rules.Uses(scenario.Cohorts) && q.Kind == squad.Command {
				o.People[formed.Leader].Leader = true
			}
			o.Order, o.Squads = append(o.Order, len(o.Squads)), append(o.Squads, formed)
		}
		for _, part := range s.morale(side) {
			o.Armies[side].Morale += part.Amount
		}
	}
	for _, fort := range sc.Battlefield.Fortifications {
		if o.Holders = append(o.Holders, None); fort.HeldBy != "" {
			o.Holders[len(o.Holders)-1] = index[fort.HeldBy]
		}
	}
	for i, objective := range sc.Objectives {
		objective.Goal = i == sc.Goal()
		o.Objectives = append(o.Objectives, Objective{objective, None})
	}
	return err
}

// morale returns the parts of an army's starting Morale.
func (s *setup) morale(side int) []question.Modifier {
	if !s.hasMorale {
		return nil
	}
	own, enemy := &s.scenario.Armies[side], &s.scenario.Armies[1-side]
	base, troops, enemyTroops := part(own.Composition.String(), own.Composition.Morale()), own.Troops, enemy.Troops
	if s.rules.Uses(scenario.Cohorts) {
		base, troops, enemyTroops = part("discipline", (&army.Army{Discipline: own.Discipline}).Morale()), own.Strength, enemy.Strength
	}
	parts := []question.Modifier{base, part("numbers", squad.Morale(base.Amount, troops, enemyTroops)-base.Amount)}
	if own.Morale != 0 {
		parts = []question.Modifier{part("stated", own.Morale)}
	}
	if s.scenario.Battlefield.Favors == own.Name {
		parts = append(parts, part("the ground", terrain.MoraleBonus))
	}
	return nonzero(parts...)
}

func part(label string, amount int) question.Modifier {
	return question.Modifier{Label: label, Amount: amount}
}

// nonzero returns a new list of the parts that count.
func nonzero(parts ...question.Modifier) (counted []question.Modifier) {
	for _, p := range parts {
		if p.Amount != 0 {
			counted = append(counted, p)
		}
	}
	return counted
}
