package save

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Check returns the reason for which a stage of a battle's own record would be refused, or
// nil. The standard steps never leave one so, but a house step can set any field.
func Check(s *scenario.Scenario, first, stage Stage) error {
	return reader{scenario: s, start: first.Opening}.validate(stage.Opening)
}

// validate refuses a state on which the rules could panic, or play without end.
func (r reader) validate(s *State) error {
	listed := len(r.start.People)
	if s == nil || len(s.People) < listed || len(s.People) > listed+scenario.MaxHeroes ||
		len(s.Squads) != len(r.start.Squads) || len(s.Order) != len(s.Squads) ||
		len(s.Holders) != len(r.start.Holders) {
		return errors.New("the people, squads or fortifications are not the scenario's")
	}
	if err := cmp.Or(r.validateNames(s), r.validateNumbers(s)); err != nil {
		return err
	}
	return validateSides(s)
}

// validateFirst refuses a first stage that is not the set-up of the scenario's armies.
func (r reader) validateFirst(s *State) error {
	if s.Phase != engine.Mustering || s.Turn != 0 {
		return errors.New("it is not the set-up, so a stage is missing")
	}
	sameCommander := func(a, b Army) bool { return a.Commander == b.Commander }
	sameLeader := func(a, b Squad) bool { return a.Leader == b.Leader && a.Under == b.Under }
	samePlace := func(a, b Person) bool { return a.Squad == b.Squad && a.Leader == b.Leader }
	if !slices.EqualFunc(s.Armies[:], r.start.Armies[:], sameCommander) ||
		!slices.EqualFunc(s.Squads, r.start.Squads, sameLeader) ||
		!slices.EqualFunc(s.People, r.start.People, samePlace) ||
		!slices.Equal(s.Holders, r.start.Holders) {
		return errors.New("its people do not hold the places that the scenario gives them")
	}
	return nil
}

func follows(before, after *State) bool {
	if before.Phase == engine.Fighting {
		return after.Turn == before.Turn+1 && (after.Phase == engine.Fighting || after.Phase == engine.Aftermath)
	}
	return after.Turn == before.Turn && after.Phase > before.Phase
}

// validateNames checks that each index means what it does in the scenario, which is
// where the sheets come from.
func (r reader) validateNames(s *State) error {
	var f fault.List
	same := func(list string, i int, saved, listed string) {
		if saved != listed {
			f.Add(fault.At(list, i), "is %q, where the scenario has %q", saved, listed)
		}
	}
	for i, a := range r.start.Armies {
		same("armies", i, s.Armies[i].Name, a.Name)
	}
	for i, q := range r.start.Squads {
		same("squads", i, s.Squads[i].Name, q.Name)
	}
	for i := range r.start.People {
		saved, listed := &s.People[i], &r.start.People[i]
		same("people", i, saved.Name, listed.Name)
		if saved.Army != listed.Army || saved.Hero != listed.Hero {
			f.Add(fault.At("people", i), "%q is on the wrong side, or has become or ceased to be a hero", saved.Name)
		}
	}
	for i, o := range r.start.Objectives[:min(len(r.start.Objectives), len(s.Objectives))] {
		same("objectives", i, s.Objectives[i].Name, o.Name)
	}
	if len(s.Objectives) < len(r.start.Objectives) {
		f.Add("objectives", "one of the scenario's is missing")
	}
	return f.Err()
}

// An audit gathers what is out of range in one state.
type audit struct {
	fault.List
	state    *State
	scenario *scenario.Scenario
}

// validateNumbers checks every index, every count, and every number that sets how long
// play lasts.
func (r reader) validateNumbers(s *State) error {
	f := audit{state: s, scenario: r.scenario}
	f.Word("phase", s.Phase)
	f.Range("last_turn", s.LastTurn, 0, scenario.MaxTurns)
	f.Range("turn", s.Turn, 0, scenario.MaxTurns)
	f.person("villain.person", s.Villain.Person, 0)
	f.Text("villain.name", s.Villain.Name)
	f.count("asides", s.Asides)
	f.side("first", s.First, 0)
	f.side("winner", s.Winner, id.None)
	for i := range s.Armies {
		f.army(&s.Armies[i])
	}
	for i := range s.People {
		f.member(&s.People[i])
	}
	for i := range s.Squads {
		f.squad(id.Squad(i))
	}
	f.waiting()
	f.Nest("boons", ability.ValidateBoons(s.Boons))
	for _, ground := range s.Field.Terrain {
		f.Nest("terrain", ground.Validate())
	}
	for _, threat := range s.Field.Threats {
		f.Nest("threats", threat.Validate())
	}
	for _, o := range s.Objectives {
		f.Range("advantage", o.Advantage, 1, math.MaxInt32)
		f.Range("enemy_advantage", o.EnemyAdvantage, 1, math.MaxInt32)
		f.side("winner", o.Winner, id.None)
		for _, ground := range o.Terrain {
			f.Nest("terrain", ground.Validate())
		}
	}
	for _, holder := range s.Holders {
		f.person("holders", holder, id.None)
	}
	for _, who := range s.mentioned() {
		f.person("person", who, 0)
	}
	return f.Err()
}

func (f *audit) count(key string, n int) { f.Range(key, n, 0, math.MaxInt32) }

func (f *audit) side(key string, side id.Side, least int) { f.Range(key, int(side), least, 1) }

func (f *audit) person(key string, who id.Person, least int) {
	f.Range(key, int(who), least, len(f.state.People)-1)
}

func (f *audit) unit(key string, unit int) {
	if f.scenario.Rules.Uses(scenario.Squads) {
		f.Range(key, unit, 0, len(f.state.Squads)-1)
	} else {
		f.person(key, id.Person(unit), 0)
	}
}

func (f *audit) army(a *Army) {
	f.person("commander", a.Commander, 0)
	f.count("morale", a.Morale)
	f.count("advantage", a.Advantage)
	f.count("wins", a.Wins)
	f.count("streak", a.Streak)
	f.count("strength", a.Strength)
	f.count("discipline", a.Discipline)
	f.count("casualties", a.Casualties)
	f.count("panic", a.Panic)
	f.count("needed", a.Plan.Needed)
	f.Word("composition", a.Composition)
	f.Word("status", a.Status)
	f.Word("objective", a.Plan.Objective)
	switch a.Plan.Objective {
	case army.CaptureAPosition:
		f.Range("target", a.Plan.Target, 0, len(f.state.Holders)-1)
	case army.CutOffTheHead:
		f.person("target", id.Person(a.Plan.Target), 0)
	}
}

func (f *audit) member(p *Person) {
	f.side("army", p.Army, 0)
	f.Range("squad", int(p.Squad), id.None, len(f.state.Squads)-1)
	f.Range("void_points", p.Void, 0, 10)
	f.count("harm", p.Harm)
	f.count("strife", p.Strife)
	f.count("severity", p.Severity)
	f.count("influence", p.Influence)
	f.count("guard", p.Guard)
	f.count("traps", p.Traps)
	f.Word("stance", p.Stance)
	f.post(p.Post)
	if p.Hero && p.Squad == id.None && f.scenario.Rules.Uses(scenario.BattleTable|scenario.Squads) {
		f.Add("squad", "%q has none", p.Name)
	}
}

func (f *audit) squad(i id.Squad) {
	q, people := &f.state.Squads[i], f.state.People
	f.side("army", q.Army, 0)
	f.person("under", q.Under, id.None)
	f.count("advantage", q.Advantage)
	f.count("prevented", q.Prevented)
	f.count("spotting", q.Spotting)
	f.Word("kind", q.Kind)
	f.post(q.Post)
	if !slices.Contains(f.state.Order, i) {
		f.Add("order", "leaves out %q", q.Name)
	}
	if q.Leader < 0 || int(q.Leader) >= len(people) || people[q.Leader].Squad != i {
		f.Add("leader", "is not one of %q", q.Name)
	}
}

func (f *audit) post(p Post) {
	f.Word("engagement", p.Engagement)
	f.Word("next", p.Next)
	f.Word("order", p.Order)
}

// waiting checks the lasting opportunities and the modifiers.
func (f *audit) waiting() {
	opportunities := f.scenario.Opportunities
	for _, running := range slices.Concat(f.state.Running, f.state.Taken) {
		f.side("army", running.Army, 0)
		f.unit("unit", running.Unit)
		if i := running.Opportunity; i < 0 || i >= len(opportunities) || opportunities[i].Lasting == nil {
			f.Add("opportunity", "%d is not one that lasts", i)
		}
	}
	for _, m := range f.state.Modifiers {
		f.Range("rolled", int(m.Rolled), -dice.MaxDice, dice.MaxDice)
		f.Range("kept", int(m.Kept), -dice.MaxDice, dice.MaxDice)
		switch m.Roll {
		case question.General:
			f.side("holder", id.Side(m.Holder), 0)
		case question.TableRoll:
			f.unit("holder", m.Holder)
		case question.Test:
			f.person("holder", id.Person(m.Holder), 0)
		default:
			f.Add("roll", "no modifier waits for %v", m.Roll)
		}
	}
}

func (s *State) mentioned() (people []id.Person) {
	for _, c := range s.Clashes {
		people = append(people, c.Leaders[:]...)
	}
	for _, h := range s.Helps {
		people = append(people, h.For, h.From)
	}
	for _, b := range s.Boons {
		people = append(people, id.Person(b.On))
	}
	for _, g := range s.Gifts {
		people = append(people, g.Person)
	}
	for _, n := range s.Notes {
		people = append(people, n.Person)
	}
	return people
}

// validateSides checks what the rules take for granted once the indexes are sound: that
// everyone serves their own army.
func validateSides(s *State) error {
	var f fault.List
	serves := func(who id.Person, side id.Side) {
		if p := &s.People[who]; p.Army != side {
			f.Add("army", "%q is on the wrong side", p.Name)
		}
	}
	for side := range id.Sides {
		a := &s.Armies[side]
		serves(a.Commander, side)
		if a.Plan.Objective == army.CutOffTheHead {
			serves(id.Person(a.Plan.Target), side.Enemy())
		}
		for _, clash := range s.Clashes {
			serves(clash.Leaders[side], side)
		}
	}
	for who, p := range s.People {
		if p.Squad != id.None {
			serves(id.Person(who), s.Squads[p.Squad].Army)
		}
	}
	return f.Err()
}
