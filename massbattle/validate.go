package massbattle

import (
	"errors"
	"math"
	"slices"

	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// checkFirst refuses a first stage that is not the set-up of the scenario's armies.
func (s *setup) checkFirst(state *State) error {
	if state.Phase != Mustering || state.Turn != 0 {
		return errors.New("it is not the set-up, so a stage is missing")
	}
	start := &s.opening
	sameCommander := func(a, b Army) bool { return a.Commander == b.Commander }
	sameLeader := func(a, b Squad) bool { return a.Leader == b.Leader && a.Under == b.Under }
	samePlace := func(a, b Person) bool { return a.Squad == b.Squad && a.Leader == b.Leader }
	if !slices.EqualFunc(state.Armies[:], start.Armies[:], sameCommander) || !slices.Equal(state.Holders, start.Holders) ||
		!slices.EqualFunc(state.Squads, start.Squads, sameLeader) || !slices.EqualFunc(state.People, start.People, samePlace) {
		return errors.New("its people do not hold the places that the scenario gives them")
	}
	return nil
}

// validateNames checks that each index means what it does in the scenario, which is
// where the sheets come from.
func (s *setup) validateNames(state *State) error {
	var f fault.List
	same := func(list string, i int, saved, listed string) {
		if saved != listed {
			f.Add(fault.At(list, i), "is %q, where the scenario has %q", saved, listed)
		}
	}
	for i, a := range s.opening.Armies {
		same("armies", i, state.Armies[i].Name, a.Name)
	}
	for i, q := range s.opening.Squads {
		same("squads", i, state.Squads[i].Name, q.Name)
	}
	for i := range s.opening.People {
		saved, listed := &state.People[i], &s.opening.People[i]
		same("people", i, saved.Name, listed.Name)
		if saved.Army != listed.Army || saved.Hero != listed.Hero {
			f.Add(fault.At("people", i), "%q is on the wrong side, or has become or ceased to be a hero", saved.Name)
		}
	}
	for i, o := range s.opening.Objectives[:min(len(s.opening.Objectives), len(state.Objectives))] {
		same("objectives", i, state.Objectives[i].Name, o.Name)
	}
	if len(state.Objectives) < len(s.opening.Objectives) {
		f.Add("objectives", "one of the scenario's is missing")
	}
	return f.Err()
}

// validate checks every index, every count, and every number that sets how long play lasts.
func (s *setup) validate(state *State) error {
	var f fault.List
	people, squads, units := len(state.People)-1, len(state.Squads)-1, len(state.People)-1
	if s.rules.Uses(scenario.Squads) {
		units = squads
	}
	count := func(key string, n int) { f.Range(key, n, 0, math.MaxInt32) }
	f.Word("phase", state.Phase)
	f.Range("last_turn", state.LastTurn, 0, scenario.MaxTurns)
	f.Range("turn", state.Turn, 0, scenario.MaxTurns)
	f.Range("first", state.First, 0, 1)
	f.Range("winner", state.Winner, None, 1)
	for _, a := range state.Armies {
		f.Range("commander", a.Commander, 0, people)
		count("morale", a.Morale)
		count("advantage", a.Advantage)
		count("wins", a.Wins)
		count("streak", a.Streak)
		count("strength", a.Strength)
		count("discipline", a.Discipline)
		count("casualties", a.Casualties)
		count("panic", a.Panic)
		count("needed", a.Plan.Needed)
		f.Word("composition", a.Composition)
		f.Word("status", a.Status)
		f.Word("objective", a.Plan.Objective)
		switch a.Plan.Objective {
		case army.CaptureAPosition:
			f.Range("target", a.Plan.Target, 0, len(state.Holders)-1)
		case army.CutOffTheHead:
			f.Range("target", a.Plan.Target, 0, people)
		}
	}
	for i := range state.People {
		p := &state.People[i]
		f.Range("army", p.Army, 0, 1)
		f.Range("squad", p.Squad, None, squads)
		f.Range("void_points", p.Void, 0, 10)
		count("harm", p.Harm)
		count("strife", p.Strife)
		count("severity", p.Severity)
		count("influence", p.Influence)
		count("guard", p.Guard)
		count("traps", p.Traps)
		f.Word("stance", p.Stance)
		p.Post.validate(&f)
		if p.Hero && p.Squad == None && s.rules == scenario.HybridFourth {
			f.Add("squad", "%q has none", p.Name)
		}
	}
	for i, q := range state.Squads {
		f.Range("army", q.Army, 0, 1)
		f.Range("under", q.Under, None, people)
		count("advantage", q.Advantage)
		count("prevented", q.Prevented)
		count("spotting", q.Spotting)
		f.Word("kind", q.Kind)
		q.Post.validate(&f)
		if !slices.Contains(state.Order, i) {
			f.Add("order", "leaves out %q", q.Name)
		}
		if q.Leader < 0 || q.Leader > people || state.People[q.Leader].Squad != i {
			f.Add("leader", "is not one of %q", q.Name)
		}
	}
	for _, running := range slices.Concat(state.Running, state.Taken) {
		f.Range("army", running.Army, 0, 1)
		f.Range("unit", running.Unit, 0, units)
		if i := running.Opportunity; i < 0 || i >= len(s.scenario.Opportunities) || s.scenario.Opportunities[i].Lasting == nil {
			f.Add("opportunity", "%d is not one that lasts", i)
		}
	}
	for _, m := range state.Modifiers {
		last, known := map[question.Step]int{question.General: 1, question.TableRoll: units, question.Test: people}[m.Roll]
		if f.Range("holder", m.Holder, 0, last); !known {
			f.Add("roll", "no modifier waits for %v", m.Roll)
		}
	}
	for _, ground := range state.Field.Terrain {
		f.Nest("terrain", ground.Validate())
	}
	for _, threat := range state.Field.Threats {
		f.Nest("threats", threat.Validate())
	}
	for _, o := range state.Objectives {
		f.Range("advantage", o.Advantage, 1, math.MaxInt32)
		f.Range("enemy_advantage", o.EnemyAdvantage, 1, math.MaxInt32)
		f.Range("winner", o.Winner, None, 1)
	}
	for _, holder := range state.Holders {
		f.Range("holders", holder, None, people)
	}
	for _, person := range state.mentioned() {
		f.Range("person", person, 0, people)
	}
	if len(f) > 0 {
		return f
	}
	return s.validateSides(state)
}

// validateSides checks what the rules take for granted once the indexes are sound:
// that everyone serves their own army, and that there is something to fight for.
func (s *setup) validateSides(state *State) error {
	var f fault.List
	serves := func(who, side int) {
		if p := &state.People[who]; p.Army != side {
			f.Add("army", "%q is on the wrong side", p.Name)
		}
	}
	for side, a := range state.Armies {
		if serves(a.Commander, side); a.Plan.Objective == army.CutOffTheHead {
			serves(a.Plan.Target, 1-side)
		}
		for _, clash := range state.Clashes {
			serves(clash.Leaders[side], side)
		}
	}
	for who := range state.People {
		if i := state.People[who].Squad; i != None {
			serves(who, state.Squads[i].Army)
		}
	}
	if s.rules == scenario.SmallGroup && state.Phase <= Fighting && state.Objective() == nil {
		f.Add("objectives", "none is left to fight for")
	}
	return f.Err()
}

func (p Post) validate(f *fault.List) {
	f.Word("engagement", p.Engagement)
	f.Word("next", p.Next)
	f.Word("order", p.Order)
}

func (s *State) mentioned() (people []int) {
	for _, c := range s.Clashes {
		people = append(people, c.Leaders[:]...)
	}
	for _, h := range s.Helps {
		people = append(people, h.For, h.From)
	}
	for _, g := range s.Gifts {
		people = append(people, g.Person)
	}
	for _, n := range s.Notes {
		people = append(people, n.Person)
	}
	return people
}
