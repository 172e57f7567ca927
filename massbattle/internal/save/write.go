package save

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// Write returns a state as a save has it, less what lasts only a turn.
func Write(s *engine.State) *State {
	return &State{
		Phase: s.Phase, Turn: s.Turn, LastTurn: s.LastTurn, First: s.First, Winner: s.Winner, Reason: s.Reason,
		Armies:     [2]Army{writeArmy(s.Armies[0]), writeArmy(s.Armies[1])},
		People:     each(s.People, writePerson),
		Squads:     each(s.Squads, writeSquad),
		Order:      slices.Clone(s.Order),
		Field:      s.Field.Clone(),
		Objectives: each(s.Objectives, writeObjective),
		Holders:    slices.Clone(s.Holders),
		Clashes:    each(s.Clashes, func(c engine.Clash) Clash { return Clash(c) }),
		Running:    each(s.Running, writeRunning),
		Taken:      each(s.Taken, writeRunning),
		Modifiers:  each(s.Modifiers, writeModifier),
		Helps:      each(s.Helps, func(h engine.Help) Help { return Help(h) }),
		Boons:      slices.Clone(s.Boons),
		Gifts:      each(s.Gifts, func(g engine.Gift) Gift { return Gift(g) }),
		Notes:      each(s.Notes, func(n engine.Note) Note { return Note(n) }),
		Counters:   each(s.Counters, func(c engine.Counter) Counter { return Counter(c) }),
		Villain:    Villain(s.Villain),
		Asides:     s.Asides,
	}
}

func each[From, To any](list []From, convert func(From) To) (converted []To) {
	converted = slices.Grow(converted, len(list))
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}

func writeArmy(a engine.Army) Army {
	return Army{
		Name: a.Name, Composition: a.Composition, Commander: a.Commander, Goal: a.Goal, Wins: a.Wins(),
		Status: a.Status, Streak: a.Streak,
		Advantage: a.Banked(), Morale: a.Morale, Quit: a.Quit,
		Strength: a.Strength, Discipline: a.Discipline, Casualties: a.Casualties, Panic: a.Panic,
		Plan: writePlan(a.Plan), Ready: a.Ready, Doubled: a.Doubled,
	}
}

func writePlan(p engine.Plan) Plan {
	plan := Plan{Objective: p.Objective, Target: id.None, Needed: p.Needed, Revealed: p.Revealed}
	switch p.Objective {
	case army.NoObjective:
		return Plan{}
	case army.CaptureAPosition:
		plan.Target = p.Position
	case army.CutOffTheHead:
		plan.Target = int(p.Head)
	}
	return plan
}

func writePerson(p engine.Person) Person {
	return Person{
		Name: p.Name, Recruit: p.Recruit, Army: p.Army, Hero: p.Hero,
		Fallen: p.Fallen, Fell: p.Fell, Left: p.Left, Captured: p.Captured, Fought: p.Fought, Defiled: p.Defiled,
		Stance: p.Stance, Condition: Condition(p.Condition),
		Glory: p.Glory, Honor: p.Honor, Influence: p.Influence,
		Squad: p.Squad, Initiative: p.Initiative, Post: writePost(p.Post),
		Leader: p.Leader, Cohort: p.Cohort, Guard: p.Guard, Traps: p.Traps,
		Slots: p.Spent.Slots, Uses: p.Abilities.Uses(&p.Spent),
	}
}

func writeSquad(q engine.Squad) Squad {
	return Squad{
		Name: q.Name, Army: q.Army, Kind: q.Kind, Leader: q.Leader, Under: q.Under, Post: writePost(q.Post),
		Advantage: q.Advantage, Prevented: q.Prevented, Glory: q.Glory, Spotting: q.Spotting,
	}
}

func writePost(p engine.Post) Post {
	return Post{Engagement: p.Engagement, Next: p.Next, Order: p.Order}
}

func writeUnit(u engine.Unit) int {
	if u.IsSquad() {
		return int(u.Squad)
	}
	return int(u.Person)
}

func writeRunning(r engine.Running) Running {
	return Running{Opportunity: r.Opportunity, Army: r.Army, Unit: writeUnit(r.Unit), Turn: r.Turn, Won: r.Won}
}

func writeModifier(m engine.Modifier) Modifier {
	holder := writeUnit(m.For.Unit)
	if m.For.Step == question.General {
		holder = int(m.For.Army)
	}
	return Modifier{
		Roll: m.For.Step, Holder: holder, Secret: m.Secret,
		Label: m.Label, Amount: m.Amount, Rolled: m.Rolled, Kept: m.Kept,
	}
}

func writeObjective(o engine.Objective) Objective {
	o.Terrain = slices.Clone(o.Terrain)
	return Objective(o)
}
