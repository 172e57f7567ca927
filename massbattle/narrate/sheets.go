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
	change := func(sheet [2]string) string { return sheet[0] + either(sheet[0] == sheet[1], "", " → "+sheet[1]) }
	row("Hero", either(fourth, "Wounds", "Fatigue"), "Strife", "Void", "Glory", "Honor", "Infl.", "Condition")
	for _, h := range r.Heroes {
		row(Plain(h.Name), fmt.Sprintf("%d/%d", h.Harm, h.Limit), fmt.Sprint(h.Strife), fmt.Sprint(h.VoidPoints), change(h.SheetGlory), change(h.SheetHonor),
			fmt.Sprint(h.Influence), capital(strings.Join(h.Conditions, ", ")))
		for _, note := range h.Notes {
			notes = append(notes, Plain(h.Name+" "+note+"."))
		}
	}
	return table, notes
}

// Status says how the battle stands, a line each for the turn, the armies, the squads
// and whatever is in force. Without secrets it leaves out what players must not see.
func Status(v massbattle.View, secrets bool) []string {
	if !secrets {
		v = v.Public()
	}
	lines := list{tell(event.TurnBegan{Turn: v.Turn, Of: v.LastTurn}) + "."}
	if v.Phase == engine.Mustering {
		lines[0] = "The armies are mustering."
	} else if v.Phase != engine.Fighting {
		lines[0] = "The fighting is over: " + either(v.Winner == id.None, "a draw.", v.Armies[max(v.Winner, 0)].Name+" won.")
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
	var inForce list
	for _, p := range v.People {
		inForce.add(p.Post.Engagement != battletable.Undeclared && p.Able(), "%s is %s", p.Name, level(p.Post.Engagement))
		inForce.add(!p.Hero && (p.Harm > 0 || !p.Able()), "%s: %s%v", p.Name, either(p.Harm > 0, harm(p.Harm, p.Sheet.Edition)+either(len(p.Conditions()) > 0, ", ", ""), ""), list(p.Conditions()))
	}
	for fort, holder := range v.Holders {
		if holder != id.None {
			inForce.add(true, "%s holds %s", v.People[holder].Name, v.Scenario.Battlefield.Fortifications[fort].Name)
		}
	}
	for _, running := range v.Running {
		inForce.add(true, "%s is under way", v.Scenario.Opportunities[running.Opportunity].Name)
	}
	for _, m := range v.Modifiers {
		inForce.add(true, "%+d (%s) waits for %s", m.Amount, m.Label, v.Roller(m))
	}
	lines.add(len(inForce) > 0, "%s.", strings.Join(inForce, "; "))
	lines.add(field(v.Field) != "", "The field: %s.", field(v.Field))
	for i := range lines {
		lines[i] = Plain(lines[i])
	}
	return lines
}

func armyStatus(v massbattle.View, side id.Side) (l list) {
	a, rules := &v.Armies[side], v.Scenario.Rules
	l.add(rules.Uses(scenario.Cohorts), "casualties %d of %d, panic %d of %d", a.Casualties, a.Strength, a.Panic, a.Discipline)
	l.add(v.Scenario.HasMorale(), "Morale %d", a.Morale)
	progress := fmt.Sprint(a.Banked(), either(v.Needed(side) > 0, fmt.Sprint(" of ", v.Needed(side)), ""),
		either(a.ThisTurn.Score.Gained > 0, fmt.Sprintf(" (%+d this turn)", a.ThisTurn.Score.Gained), ""))
	l.add(rules.Uses(scenario.Squads) && !rules.Uses(scenario.Cohorts), "Advantage %s", progress)
	l.add(a.Plan.Objective != army.NoObjective, "%s with momentum %s", Title(a.Plan.Objective), progress)
	if rules.Edition() == hero.Fourth {
		l.add(v.Turn > 0, "%s", Title(a.Status))
		l.add(true, "%s%s", count(a.WinningTurns, "Winning turn", "Winning turns"), either(rules.Uses(scenario.Squads) && a.Streak > 0, fmt.Sprintf(" (%d in a row)", a.Streak), ""))
	} else {
		l.add(true, "%s won", count(a.ObjectivesWon, "objective", "objectives"))
	}
	return l
}

// escape keeps text from being read as Markdown, HTML or a link.
func escape(text string) string {
	var escaped strings.Builder
	for i, r := range text {
		next := strings.TrimLeft(text[i+1:], "0123456789")
		opening := strings.ContainsRune("+-=.)", r) && strings.Trim(text[:i], " 0123456789") == ""
		joined := (r == ':' || r == '.') && next == text[i+1:] && next != "" && next[0] != ' '
		if strings.ContainsRune("\\`*_[]<>#|~&!$@{}", r) || opening || joined {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return strings.TrimSpace(escaped.String())
}

var markup = map[Weight]string{Heading: "\n## %s\n\n", Major: "- **%s**\n", Alarm: "- **%s**\n", Normal: "- %s\n", Minor: "- *%s*\n"}

// Markdown writes a battle up, as many lines: its chronicle, and then the sheets.
// If players will read it, give it the public result and events.
func Markdown(r massbattle.Result, events []event.Event) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n", escape(Plain(r.Name)))
	for _, e := range events {
		if _, opening := e.Data.(event.Began); opening {
			fmt.Fprintf(&page, "%s\n\n", escape(strings.TrimPrefix(Event(e), Plain(r.Name)+". ")))
		} else if format := markup[Weigh(e)]; format != "" {
			fmt.Fprintf(&page, format, escape(Event(e)))
		}
	}
	table, notes := Sheets(r)
	page.WriteString("\n## The heroes\n\n")
	for i, row := range table {
		for _, cell := range row {
			page.WriteString("| " + escape(cell) + " ")
		}
		if page.WriteString("|\n"); i == 0 {
			page.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	for _, note := range notes {
		page.WriteString("\n" + escape(note) + "\n")
	}
	return page.String()
}
