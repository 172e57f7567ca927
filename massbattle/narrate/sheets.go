package narrate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Sheets returns the heroes' sheets as a table, whose first row is its headings.
// Notes has a line for each thing to write on a sheet.
func Sheets(r massbattle.Result) (table [][]string, notes []string) {
	fourth := r.Rules.Edition() == hero.Fourth
	strife := !fourth || slices.ContainsFunc(r.Heroes, func(h massbattle.HeroResult) bool { return h.Strife > 0 })
	influence := slices.ContainsFunc(r.Heroes, func(h massbattle.HeroResult) bool { return h.Influence > 0 })
	row := func(cells ...string) {
		if !influence {
			cells = slices.Delete(cells, 6, 7)
		}
		if !strife {
			cells = slices.Delete(cells, 2, 3)
		}
		table = append(table, cells)
	}
	change := func(sheet [2]string) string { return sheet[0] + when(sheet[0] != sheet[1], " → "+sheet[1]) }
	row("Hero", either(fourth, "Wounds", "Fatigue"), "Strife", "Void", "Glory", "Honor", "Infl.", "Condition")
	for _, h := range r.Heroes {
		row(Plain(h.Name), fmt.Sprintf("%d/%d", h.Harm, h.Limit), fmt.Sprint(h.Strife), fmt.Sprint(h.VoidPoints),
			change(h.SheetGlory), change(h.SheetHonor),
			fmt.Sprint(h.Influence), capital(strings.Join(h.Conditions, ", ")))
		for _, note := range h.Notes {
			notes = append(notes, Plain(h.Name+" "+note+"."))
		}
		if r.Over { // until then it is in the status
			notes = append(notes, about(h.Name, reading{edition: r.Rules.Edition()}.standing(h.Left, h.Boons))...)
		}
	}
	return table, notes
}

// Status says how the battle stands, a line each for the turn, the armies, the squads,
// whatever is in force, and each hero's slots and uses. Without secrets it leaves out what players must not see.
func Status(v massbattle.View, secrets bool) []string {
	if !secrets {
		v = v.Public()
	}
	lines := list{tell(event.TurnBegan{Turn: v.Turn, Of: v.LastTurn}) + "."}
	if v.Phase == engine.Mustering {
		lines[0] = "The armies are mustering."
	} else if v.Phase != engine.Fighting {
		verdict := either(v.Winner == id.None, "a draw.", v.Armies[max(v.Winner, 0)].Name+" won.")
		lines[0] = "The fighting is over: " + verdict
	}
	var open []string
	for _, o := range v.Objectives {
		if o.Winner == id.None {
			open = append(open, o.Name)
		}
	}
	lines.add(len(open) > 0, "Objective: %s.", strings.Join(open, "; then "))
	for side := range id.Sides {
		lines.add(true, "%s: %v.", v.Armies[side].Name, armyStatus(v, side))
	}
	for _, q := range v.Squads {
		var deeds list
		deeds.add(q.Advantage > 0, "%d Advantage gained", q.Advantage)
		deeds.add(q.Prevented > 0, "%d prevented", q.Prevented)
		lines.add(true, "%s (%s, led by %s%s)%s.", q.Name, Title(q.Kind), v.People[q.Leader].Name,
			wrap(", ", level(q.Post.Engagement), ""), wrap(": ", deeds.String(), ""))
	}
	ongoing := inForce(v)
	lines.add(len(ongoing) > 0, "%s.", strings.Join(ongoing, "; "))
	for who, p := range v.Everyone() {
		left, boons := massbattle.Standing(v, who)
		if !p.Hero {
			left = massbattle.Left{}
		}
		lines = append(lines, about(p.Name, reading{edition: p.Sheet.Edition}.standing(left, boons))...)
	}
	lines.add(v.Villain != engine.Villain{}, "First foe of the coming fight: %v.", villain(v))
	lines.add(field(v.Field) != "", "The field: %s.", field(v.Field))
	for i := range lines {
		lines[i] = Plain(lines[i])
	}
	return lines
}

func villain(v massbattle.View) (l list) {
	l.add(v.Villain.InPerson, "%s", v.Name(v.Villain.Person))
	l.add(v.Villain.Foe != "", "%s", v.Villain.Foe)
	l.add(v.Villain.Name != "", "named %s", v.Villain.Name)
	return l
}

// inForce lists who stands where, which NPCs are hurt, and whatever is under way or waiting.
func inForce(v massbattle.View) (l list) {
	for _, p := range v.People {
		l.add(p.Post.Engagement != battletable.Undeclared && p.Able(), "%s is %s", p.Name, level(p.Post.Engagement))
		var hurts list
		hurts.add(p.Harm > 0, "%s", harm(p.Harm, p.Sheet.Edition))
		hurts = append(hurts, p.Conditions()...)
		l.add(!p.Hero && (p.Harm > 0 || !p.Able()), "%s: %v", p.Name, hurts)
	}
	for fort, holder := range v.Holders {
		if holder != id.None {
			l.add(true, "%s holds %s", v.People[holder].Name, v.Scenario.Battlefield.Fortifications[fort].Name)
		}
	}
	for _, running := range v.Running {
		l.add(true, "%s is under way", v.Scenario.Opportunities[running.Opportunity].Name)
	}
	for _, m := range v.Modifiers {
		l.add(true, "%v (%s) waits for %s", m.Bonus(), m.Label, v.Roller(m))
	}
	for _, c := range v.Counters {
		l.add(true, "%s is at %d", c.Name, c.Value)
	}
	return l
}

func armyStatus(v massbattle.View, side id.Side) (l list) {
	a, rules := &v.Armies[side], v.Scenario.Rules
	if v.Keeps(event.Casualties) {
		l.add(true, "casualties %d of %d, panic %d of %d", a.Casualties, a.Strength, a.Panic, a.Discipline)
	}
	l.add(v.Keeps(event.Morale), "Morale %d", a.Morale)
	gained := a.ThisTurn.Score.Gained
	progress := outOf(a.Banked(), v.Needed(side)) + when(gained > 0, fmt.Sprintf(" (%+d this turn)", gained))
	l.add(v.Keeps(event.Advantage), "Advantage %s", progress)
	l.add(a.Plan.Objective != army.NoObjective, "%s with momentum %s", Title(a.Plan.Objective), progress)
	if rules.Edition() == hero.Fourth {
		l.add(v.Turn > 0, "%s", Title(a.Status))
		streak := when(rules.Uses(scenario.Squads) && a.Streak > 0, fmt.Sprintf(" (%d in a row)", a.Streak))
		l.add(true, "%s%s", count(a.WinningTurns, "Winning turn", "Winning turns"), streak)
	} else {
		l.add(true, "%s won", count(a.ObjectivesWon, "objective", "objectives"))
	}
	return l
}
