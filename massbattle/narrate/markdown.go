package narrate

import (
	"fmt"
	"strings"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
)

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

var markup = map[Weight]string{
	Heading: "\n## %s\n\n",
	Major:   "- **%s**\n",
	Alarm:   "- **%s**\n",
	Normal:  "- %s\n",
	Minor:   "- *%s*\n",
}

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
		page.WriteString("|\n")
		if i == 0 {
			page.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	for _, note := range notes {
		page.WriteString("\n" + escape(note) + "\n")
	}
	return page.String()
}
