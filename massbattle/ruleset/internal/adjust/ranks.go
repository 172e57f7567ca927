package adjust

import (
	"errors"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/cohorts"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/table"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// changeRanks applies the adjustments that change who serves where.
func changeRanks(g *engine.Game, a *gm.Adjustment) error {
	switch {
	case a.Kind == gm.Reform:
		return reform(g, a)
	case a.Kind == gm.Join && a.Hero != nil:
		return recruit(g, a)
	}
	who, err := findPerson(g, a.Who)
	if err != nil {
		return err
	}
	switch p := &g.People[who]; {
	case a.Kind == gm.Join && !p.Left:
		return fmt.Errorf("%s is already in the battle", p.Name)
	case a.Kind == gm.Join:
		p.Left = false
		if g.Phase == engine.Fighting && p.Hero && p.Able() {
			g.MarkOnField(p)
		}
	case p.Left:
		return fmt.Errorf("%s has left the field", p.Name)
	case a.Kind == gm.Leave:
		g.Leave(who)
	case a.Kind == gm.Retreat && !p.Leader:
		return fmt.Errorf("%s leads no cohort; use leave", p.Name)
	case a.Kind == gm.Retreat:
		g.Leave(who)
		cohorts.Retreat(g, who)
	case a.Kind == gm.Assign:
		return assign(g, who, a.To)
	case p.Fallen:
		return fmt.Errorf("%s has fallen", p.Name)
	case a.Kind == gm.Commander:
		field.AppointCommander(g, who)
	case p.Squad == id.None:
		return fmt.Errorf("%s is in no squad", p.Name)
	default:
		squads.AppointLeader(g, who)
	}
	return nil
}

// recruit adds a hero who is not in the scenario.
func recruit(g *engine.Game, a *gm.Adjustment) error {
	side, joined, err := posting(g, a.To)
	if err != nil {
		return err
	}
	p, err := engine.NewPerson(g.Scenario, a.Hero, side)
	inSquads := g.Scenario.Rules.Uses(scenario.Squads)
	switch namesake, _ := findPerson(g, p.Name); {
	case err != nil:
		return err
	case namesake != id.None:
		return fmt.Errorf("there is already someone named %q", p.Name)
	case countHeroes(g) >= scenario.MaxHeroes:
		return fmt.Errorf("a battle is limited to %d heroes", scenario.MaxHeroes)
	case inSquads && joined == id.None:
		return fmt.Errorf("%s has no squad to join", g.Armies[side].Name)
	}
	p.Recruit = a.Hero
	p.Hero = true
	p.Squad = joined
	p.Leader = !inSquads && g.Scenario.Rules.Uses(scenario.Cohorts)
	p.Initiative = p.Sheet.Focus
	if g.Phase == engine.Fighting {
		g.MarkOnField(&p)
	}
	g.People = append(g.People, p)
	g.Tell(func() event.Data {
		if inSquads {
			return event.Noted{Who: p.Name, Text: "joins " + g.Squads[joined].Name}
		}
		return event.Noted{Who: p.Name, Text: "joins " + g.Armies[side].Name}
	})
	return nil
}

// posting returns the squad that is named, or else the army and its first squad if it has
// one. With no name that is the players' army.
func posting(g *engine.Game, name string) (side id.Side, joined id.Squad, err error) {
	if named, _ := findSquad(g, name); named != id.None {
		return g.Squads[named].Army, named, nil
	}
	if name != "" {
		side, err = findArmy(g, name)
	}
	return side, id.Squad(slices.IndexFunc(g.Squads, func(q engine.Squad) bool { return q.Army == side })), err
}

func countHeroes(g *engine.Game) (heroes int) {
	for _, p := range g.Everyone() {
		if p.Hero {
			heroes++
		}
	}
	return heroes
}

func assign(g *engine.Game, who id.Person, to string) error {
	p := &g.People[who]
	joined, err := findSquad(g, to)
	switch {
	case err != nil:
		return err
	case !p.Hero || g.Squads[joined].Army != p.Army:
		return fmt.Errorf("%s is not a hero of that squad's army", p.Name)
	case p.Leader || g.Role(who).Leads():
		return fmt.Errorf("%s leads others; name another leader first", p.Name)
	}
	p.Squad = joined
	table.DropAbandoned(g, who)
	return nil
}

// reform changes a squad's kind. With cohorts, the leader of a Command squad has one.
func reform(g *engine.Game, a *gm.Adjustment) error {
	i, err := findSquad(g, a.Who)
	if err != nil {
		return err
	}
	if a.Squad == nil {
		return errors.New("say which kind of squad it becomes")
	}
	q := &g.Squads[i]
	q.Kind = *a.Squad
	g.People[q.Leader].Leader = q.Kind == squad.Command && g.Scenario.Rules.Uses(scenario.Cohorts)
	if q.Kind != squad.Command {
		cohorts.Vacate(g, q.Leader)
	}
	return nil
}
