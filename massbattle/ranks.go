package massbattle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// adjustRanks applies the adjustments that change who serves where.
func (r *run) adjustRanks(a *gm.Adjustment) error {
	r.enrolled = false
	if a.Kind == gm.Reform {
		return r.reform(a)
	} else if a.Kind == gm.Join && a.Hero != nil {
		return r.recruit(a)
	}
	who, err := r.findPerson(a.Who)
	if err != nil {
		return err
	}
	switch p := &r.People[who]; {
	case a.Kind == gm.Join && !p.Left:
		return fmt.Errorf("%s is already in the battle", p.Name)
	case a.Kind == gm.Join:
		if p.Left = false; r.Phase == Fighting && p.Hero && p.Able() {
			r.takeField(p)
		}
	case p.Left:
		return fmt.Errorf("%s has left the field", p.Name)
	case a.Kind == gm.Retreat && !p.Leader:
		return fmt.Errorf("%s leads no cohort; use leave", p.Name)
	case a.Kind == gm.Leave || a.Kind == gm.Retreat:
		p.Left = true
		if r.withdraw(who); a.Kind == gm.Retreat {
			r.retreat(who)
		}
	case a.Kind == gm.Assign:
		return r.assign(who, a.To)
	case p.Fallen:
		return fmt.Errorf("%s has fallen", p.Name)
	case a.Kind == gm.Commander:
		r.appointCommander(who)
	case p.Squad == None:
		return fmt.Errorf("%s is in no squad", p.Name)
	default:
		r.appointLeader(who)
	}
	return nil
}

func (r *run) retreat(who int) {
	p := &r.People[who]
	r.reward(who, "retreating unordered", -army.RetreatCost, -army.RetreatCost)
	if p.Squad == None || r.squadSpeaker(p.Squad) == None {
		r.tally(p.Army, event.Panic, army.LeaderlessPanic, "a cohort left leaderless")
	}
}

// recruit adds a hero to a squad or army: by default, the players' first.
func (r *run) recruit(a *gm.Adjustment) error {
	side, joined := 0, None
	if i, missing := r.findSquad(a.To); missing == nil {
		side, joined = r.Squads[i].Army, i
	} else if a.To != "" {
		var err error
		if side, err = r.findArmy(a.To); err != nil {
			return err
		}
	}
	heroes := 0
	for i := range r.People {
		if r.People[i].Hero {
			heroes++
		}
	}
	if joined == None && r.rules.Uses(scenario.Squads) {
		joined = slices.IndexFunc(r.Squads, func(q Squad) bool { return q.Army == side })
	}
	p, err := r.person(a.Hero, side)
	switch _, missing := r.findPerson(p.Name); {
	case err != nil:
		return err
	case missing == nil:
		return fmt.Errorf("there is already someone named %q", p.Name)
	case heroes >= scenario.MaxHeroes:
		return fmt.Errorf("a battle is limited to %d heroes", scenario.MaxHeroes)
	case joined == None && r.rules.Uses(scenario.Squads):
		return fmt.Errorf("%s has no squad to join", r.Armies[side].Name)
	}
	p.Recruit, p.Hero, p.Squad, p.Leader, p.Initiative = a.Hero, true, joined, r.rules == scenario.Fifth, p.Sheet.Focus
	if r.Phase == Fighting {
		r.takeField(&p)
	}
	if r.People = append(r.People, p); r.telling {
		joins := r.Armies[side].Name
		if joined != None {
			joins = r.Squads[joined].Name
		}
		r.tell(event.Noted{Who: p.Name, Text: "joins " + joins})
	}
	return nil
}

func (r *run) assign(who int, to string) error {
	i, err := r.findSquad(to)
	switch p := &r.People[who]; {
	case err != nil:
		return err
	case !p.Hero || r.Squads[i].Army != p.Army:
		return fmt.Errorf("%s is not a hero of that squad's army", p.Name)
	case p.Leader || r.Role(who).Leads():
		return fmt.Errorf("%s leads others; name another leader first", p.Name)
	default:
		p.Squad = i
		r.dropAbandoned()
		return nil
	}
}

// reform changes a squad's kind. In hybrid-fifth a Command squad has a cohort.
func (r *run) reform(a *gm.Adjustment) error {
	i, err := r.findSquad(a.Who)
	if err != nil {
		return err
	} else if a.Squad == nil {
		return errors.New("say which kind of squad it becomes")
	}
	q := &r.Squads[i]
	if q.Kind = *a.Squad; r.rules.Uses(scenario.Cohorts) {
		leader := &r.People[q.Leader]
		if leader.Leader = q.Kind == squad.Command; !leader.Leader {
			r.vacate(q.Leader)
		}
	}
	return nil
}
