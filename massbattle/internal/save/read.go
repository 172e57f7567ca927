package save

import (
	"errors"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Read checks a record's stages against the set-up of its scenario, and returns them as
// this release keeps them.
func Read(record Record, setup *engine.Setup) ([]replay.Stage[engine.State], error) {
	start := setup.Opening()
	r := reader{setup: setup, scenario: start.Scenario, start: Write(start.State)}
	var stages []replay.Stage[engine.State]
	for i, s := range record.Stages {
		opening, err := r.opening(s.Opening)
		switch {
		case err != nil:
		case i == 0:
			err = r.validateFirst(s.Opening)
		case !follows(record.Stages[i-1].Opening, s.Opening):
			err = errors.New("it does not follow from the stage before")
		}
		if err != nil {
			return nil, fmt.Errorf("in stages[%d], %w", i, err)
		}
		if record.Version == 1 {
			s = upgradeVersion1(s, record.Stages[len(record.Stages)-1].Opening)
		}
		stages = append(stages, replay.Stage[engine.State]{Opening: opening, Entries: s.Entries, Events: s.Events})
	}
	return stages, nil
}

type reader struct {
	setup    *engine.Setup
	scenario *scenario.Scenario
	start    *State
}

func (r reader) opening(s *State) (*engine.State, error) {
	if err := r.validate(s); err != nil {
		return nil, err
	}
	state := &engine.State{
		Phase: s.Phase, Turn: s.Turn, LastTurn: s.LastTurn, First: s.First, Winner: s.Winner, Reason: s.Reason,
		Armies:    [2]engine.Army{r.army(s.Armies[0]), r.army(s.Armies[1])},
		People:    each(s.People, readPerson),
		Field:     s.Field.Clone(),
		Modifiers: each(s.Modifiers, r.modifier),
		Boons:     slices.Clone(s.Boons),
		Notes:     each(s.Notes, func(n Note) engine.Note { return engine.Note(n) }),
		Counters:  each(s.Counters, func(c Counter) engine.Counter { return engine.Counter(c) }),
		Villain:   engine.Villain(s.Villain),
		Asides:    s.Asides,
		TableState: engine.TableState{
			Running: each(s.Running, r.running),
			Taken:   each(s.Taken, r.running),
			Gifts:   each(s.Gifts, func(g Gift) engine.Gift { return engine.Gift(g) }),
		},
		SquadState: engine.SquadState{
			Squads:     each(s.Squads, readSquad),
			Order:      slices.Clone(s.Order),
			Objectives: each(s.Objectives, readObjective),
		},
		CohortState: engine.CohortState{
			Holders: slices.Clone(s.Holders),
			Clashes: each(s.Clashes, func(c Clash) engine.Clash { return engine.Clash(c) }),
			Helps:   each(s.Helps, func(h Help) engine.Help { return engine.Help(h) }),
		},
	}
	if err := r.setup.GiveSheets(state); err != nil {
		return nil, err
	}
	for who, p := range state.Everyone() {
		p.Spent.Slots = s.People[who].Slots
		p.Abilities.SetUses(&p.Spent, s.People[who].Uses)
	}
	return state, nil
}

func (r reader) army(a Army) engine.Army {
	read := engine.Army{
		Name: a.Name, Commander: a.Commander, Goal: a.Goal,
		Status: a.Status, Streak: a.Streak, Morale: a.Morale, Quit: a.Quit,
		Plan: readPlan(a.Plan), Ready: a.Ready, Doubled: a.Doubled,
		Army: army.Army{
			Composition: a.Composition, Strength: a.Strength, Discipline: a.Discipline,
			Casualties: a.Casualties, Panic: a.Panic,
		},
	}
	if r.scenario.Rules.Uses(scenario.BattleTable) {
		read.WinningTurns = a.Wins
	} else {
		read.ObjectivesWon = a.Wins
	}
	if r.scenario.Rules.Uses(scenario.Cohorts) {
		read.Momentum = a.Advantage
	} else {
		read.Advantage = a.Advantage
	}
	return read
}

func readPlan(p Plan) engine.Plan {
	plan := engine.Plan{Objective: p.Objective, Needed: p.Needed, Revealed: p.Revealed}
	switch p.Objective {
	case army.CaptureAPosition:
		plan.Position = p.Target
	case army.CutOffTheHead:
		plan.Head = id.Person(p.Target)
	}
	return plan
}

func readPerson(p Person) engine.Person {
	return engine.Person{
		Name: p.Name, Recruit: p.Recruit, Army: p.Army, Hero: p.Hero,
		Fallen: p.Fallen, Fell: p.Fell, Left: p.Left, Captured: p.Captured, Fought: p.Fought, Defiled: p.Defiled,
		Stance: p.Stance, Condition: hero.Condition(p.Condition),
		Glory: p.Glory, Honor: p.Honor, Influence: p.Influence,
		Squad: p.Squad, Initiative: p.Initiative, Post: readPost(p.Post),
		Leader: p.Leader, Cohort: p.Cohort, Guard: p.Guard, Traps: p.Traps,
	}
}

func readSquad(q Squad) engine.Squad {
	return engine.Squad{
		Name: q.Name, Army: q.Army, Kind: q.Kind, Leader: q.Leader, Under: q.Under, Post: readPost(q.Post),
		Advantage: q.Advantage, Prevented: q.Prevented, Glory: q.Glory, Spotting: q.Spotting,
	}
}

func readPost(p Post) engine.Post {
	return engine.Post{Engagement: p.Engagement, Next: p.Next, Order: p.Order}
}

func (r reader) unit(index int) engine.Unit {
	if r.scenario.Rules.Uses(scenario.Squads) {
		return engine.Together(id.Squad(index))
	}
	return engine.Alone(id.Person(index))
}

func (r reader) running(saved Running) engine.Running {
	return engine.Running{
		Opportunity: saved.Opportunity, Army: saved.Army, Unit: r.unit(saved.Unit), Turn: saved.Turn, Won: saved.Won,
	}
}

func (r reader) modifier(m Modifier) engine.Modifier {
	roll := engine.AnyRoll(id.Person(m.Holder))
	switch m.Roll {
	case question.General:
		roll = engine.GeneralsRoll(id.Side(m.Holder))
	case question.TableRoll:
		roll = engine.TableRoll(r.unit(m.Holder))
	}
	part := question.Modifier{Label: m.Label, Amount: m.Amount, Rolled: m.Rolled, Kept: m.Kept}
	return engine.Modifier{For: roll, Modifier: part, Secret: m.Secret}
}

func readObjective(o Objective) engine.Objective {
	o.Terrain = slices.Clone(o.Terrain)
	return engine.Objective(o)
}
