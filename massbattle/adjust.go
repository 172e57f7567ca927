package massbattle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/internal/phrase"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// adjust applies the GM's word, or changes nothing and says why not.
func (r *run) adjust(a *gm.Adjustment) error {
	var faults fault.List
	faults.Range("the amount", a.Amount, -1000, 1000)
	faults.Text("the text", a.Text)
	if a.Kind >= gm.Modifier && a.Kind <= gm.Panic && (a.Amount == 0 || a.Amount < 0 && (a.Kind == gm.Harm || a.Kind == gm.Heal)) {
		faults.Add("", "%v needs an amount, and %d will not do", a.Kind, a.Amount)
	}
	if a.Kind >= gm.Objective && a.Kind <= gm.End && r.Phase > Fighting {
		faults.Add("", "the fighting has ended; undo to go back into it")
	}
	if err := faults.Err(); err != nil {
		return err
	}
	told := len(r.events)
	if r.telling && a.Kind != gm.Note {
		r.tell(event.Adjusted{Text: a.String()})
	}
	err := r.apply(a)
	if err != nil {
		r.events = r.events[:told]
	} else if r.secret && r.telling { // it has turned out to touch a secret
		r.events[told].Secret = true
	}
	return err
}

func (r *run) apply(a *gm.Adjustment) error {
	switch a.Kind {
	case gm.Note:
		if a.Text == "" {
			return errors.New("a note needs some text")
		}
		if r.secret = true; r.telling {
			r.tell(event.Noted{Text: a.Text})
		}
		return nil
	case gm.Modifier:
		return r.adjustRoll(a)
	case gm.Harm, gm.Heal, gm.Strife, gm.Void, gm.Glory, gm.Honor:
		return r.adjustPerson(a)
	case gm.Advantage, gm.Morale, gm.Casualties, gm.Panic:
		return r.adjustArmy(a)
	case gm.Join, gm.Leave, gm.Retreat, gm.Leader, gm.Commander, gm.Assign, gm.Reform:
		return r.adjustRanks(a)
	case gm.Terrain, gm.Threat, gm.Lift:
		return r.adjustField(a)
	case gm.Objective, gm.Turns, gm.Concede, gm.End:
		return r.adjustEnding(a)
	}
	return errors.New("it needs a kind")
}

// find returns the index of a name, or an error that suggests the nearest.
func find(kind, name string, names []string) (int, error) {
	if i := enum.Index(names, name); i >= 0 {
		return i, nil
	}
	return None, enum.Unknown(kind, name, names)
}

func (r *run) findPerson(name string) (int, error) { return find("person", name, r.Context().People) }
func (r *run) findSquad(name string) (int, error)  { return find("squad", name, r.Context().Squads) }
func (r *run) findArmy(name string) (int, error)   { return find("army", name, r.Context().Armies) }

func (r *run) unused(kind gm.Kind) error {
	return fmt.Errorf("the %v rules of this battle have no use for %v", r.rules, kind)
}

func (r *run) adjustRoll(a *gm.Adjustment) error {
	label := cmp.Or(a.Text, "the GM")
	who, err := r.findPerson(a.Who)
	if i, missing := r.findSquad(a.Who); err != nil && missing == nil {
		who = r.Squads[i].Leader
	} else if side, missing := r.findArmy(a.Who); err != nil && missing == nil {
		if who = r.Armies[side].Commander; r.edition == hero.Fourth {
			r.modify(question.General, side, label, a.Amount)
			return nil
		}
	} else if err != nil {
		return err
	}
	r.modify(question.Test, who, label, a.Amount)
	return nil
}

func (r *run) adjustPerson(a *gm.Adjustment) error {
	const cause = "the GM"
	who, err := r.findPerson(a.Who)
	if i, missing := r.findSquad(a.Who); err != nil && missing == nil && a.Kind == gm.Glory {
		if r.Phase > Fighting {
			return errors.New("the pool is closed; give the Glory to a hero")
		}
		r.glorify(i, cause, a.Amount)
		return nil
	} else if err != nil {
		return err
	}
	switch p := &r.People[who]; a.Kind {
	case gm.Harm:
		r.suffer(who, cause, &harm{harm: a.Amount})
	case gm.Heal:
		healed := hero.Condition{Harm: p.Harm - a.Amount}
		p.Unconscious = p.Unconscious && fifth.Incapacitated(p.Sheet, &healed)
		r.suffer(who, cause, &harm{harm: -a.Amount})
	case gm.Strife:
		r.suffer(who, cause, &harm{strife: a.Amount})
	case gm.Void:
		r.restoreVoid(who, cause, a.Amount)
	case gm.Glory:
		r.reward(who, cause, a.Amount, 0)
	case gm.Honor:
		r.reward(who, cause, 0, a.Amount)
	}
	return nil
}

func (r *run) adjustArmy(a *gm.Adjustment) error {
	measure, used := r.measure(), r.rules != scenario.Fourth
	switch a.Kind {
	case gm.Morale:
		measure, used = event.Morale, r.hasMorale
	case gm.Casualties:
		measure, used = event.Casualties, r.rules.Uses(scenario.Cohorts)
	case gm.Panic:
		measure, used = event.Panic, r.rules.Uses(scenario.Cohorts)
	}
	if !used {
		return r.unused(a.Kind)
	}
	side, err := r.findArmy(a.Who)
	if i, missing := r.findSquad(a.Who); missing == nil && a.Kind == gm.Advantage {
		q := &r.Squads[i]
		side, q.Advantage = q.Army, max(q.Advantage+a.Amount, 0)
	} else if err != nil {
		return err
	}
	r.secret = r.hidden(side, measure)
	r.tally(side, measure, a.Amount, "the GM")
	return nil
}

func (r *run) adjustField(a *gm.Adjustment) error {
	field := &r.Field
	var names []string
	for _, t := range field.Threats {
		names = append(names, t.Name)
	}
	for _, t := range field.Terrain {
		names = append(names, t.String())
	}
	switch {
	case a.Kind == gm.Lift:
		i, err := phrase.Pick("terrain or threat", a.Text, names)
		if threats := len(field.Threats); err == nil && i < threats {
			field.Threats = slices.Delete(field.Threats, i, i+1)
		} else if err == nil {
			field.Terrain = slices.Delete(field.Terrain, i-threats, i-threats+1)
		}
		return err
	case a.Kind == gm.Terrain && a.Terrain != nil:
		if err := a.Terrain.Validate(); err != nil {
			return err
		} else if slices.Contains(field.Terrain, *a.Terrain) {
			return fmt.Errorf("the field is already %v", a.Terrain)
		}
		field.Terrain = append(field.Terrain, *a.Terrain)
		return nil
	case a.Kind == gm.Threat && a.Threat != nil:
		return r.addThreat(a.Threat, names)
	}
	return fmt.Errorf("say which %v", a.Kind)
}

func (r *run) addThreat(threat *terrain.Threat, names []string) error {
	if _, missing := find("threat", threat.Name, names); missing == nil {
		return fmt.Errorf("there is already a threat named %q; lift it first", threat.Name)
	} else if len(r.Field.Threats) >= scenario.MaxListed {
		return fmt.Errorf("a battle is limited to %d threats", scenario.MaxListed)
	}
	err := threat.Validate()
	if err == nil {
		r.Field.Threats = append(r.Field.Threats, *threat)
	}
	return err
}

func (r *run) adjustEnding(a *gm.Adjustment) error {
	switch {
	case a.Kind == gm.Objective:
		return r.adjustObjective(a)
	case a.Kind == gm.Turns:
		var faults fault.List
		if faults.Range("the last turn", a.Amount, max(r.Turn, 1), scenario.MaxTurns); len(faults) == 0 {
			r.LastTurn = a.Amount
		}
		return faults.Err()
	case a.Kind == gm.End && a.Who == "" && a.Text == "":
		r.end(r.ahead(), event.GMsWord)
		return nil
	case a.Kind == gm.End && a.Who == "" && enum.Same(a.Text, "draw"):
		r.end(None, event.GMsWord)
		return nil
	}
	side, err := r.findArmy(a.Who)
	switch {
	case err != nil:
	case a.Kind == gm.End:
		r.end(side, event.GMsWord)
	case r.hasMorale:
		r.Armies[side].Quit = true
		r.tally(side, event.Morale, -r.Armies[side].Morale, "quitting the field")
	default:
		r.end(1-side, event.GMsWord)
	}
	return err
}

func (r *run) adjustObjective(a *gm.Adjustment) error {
	switch {
	case r.rules != scenario.SmallGroup:
		return r.unused(a.Kind)
	case a.Objective == nil:
		return errors.New("say which objective")
	case len(r.Objectives) >= scenario.MaxListed:
		return fmt.Errorf("a battle is limited to %d objectives", scenario.MaxListed)
	}
	o, err := a.Objective.Filled()
	if err == nil {
		r.addObjective(o)
		r.tellObjective(&r.Objectives[len(r.Objectives)-1])
	}
	return err
}
