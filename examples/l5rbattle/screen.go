package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// A screen is standard output. On a terminal it wraps lines and uses the terminal's
// own colours, which suit any background.
type screen struct {
	*bufio.Writer
	file   *os.File
	width  int // 0 if it is not a terminal
	styles map[narrate.Weight]lipgloss.Style
	asJSON bool
}

func newScreen(file *os.File) *screen {
	s := &screen{Writer: bufio.NewWriter(file), file: file}
	s.measure()
	if s.width > 0 && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" {
		lipgloss.EnableLegacyWindowsANSI(file)
		plain := lipgloss.NewStyle()
		s.styles = map[narrate.Weight]lipgloss.Style{
			narrate.Heading: plain.Bold(true).Foreground(lipgloss.Magenta), narrate.Major: plain.Bold(true),
			narrate.Alarm: plain.Bold(true).Foreground(lipgloss.Red), narrate.Minor: plain.Faint(true),
		}
	}
	return s
}

func (s *screen) measure() { s.width, _, _ = term.GetSize(int(s.file.Fd())) }

func (s *screen) jsonFlag(c *cobra.Command) *cobra.Command {
	c.Flags().BoolVar(&s.asJSON, "json", false, "print JSON")
	return c
}

// show prints a value as JSON if that was asked for, and otherwise calls draw.
func (s *screen) show(value any, draw func()) error {
	if !s.asJSON {
		draw()
		return nil
	}
	encoder := json.NewEncoder(s)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func (s *screen) styled(weight narrate.Weight, text string) string {
	if style, ok := s.styles[weight]; ok {
		return style.Render(text)
	}
	return text
}

// line prints indented text. What does not fit hangs below it.
func (s *screen) line(weight narrate.Weight, indent int, text string) {
	const hang = 2
	trimmed := strings.TrimLeft(narrate.Plain(text), " ")
	indent += len(text) - len(strings.TrimLeft(text, " "))
	if s.width > 20 && indent+lipgloss.Width(trimmed) > s.width {
		trimmed = lipgloss.Wrap(trimmed, s.width-indent-hang, "")
	}
	margin := indent
	for part := range strings.SplitSeq(trimmed, "\n") {
		fmt.Fprintf(s, "%*s%s\n", margin, "", s.styled(weight, part))
		margin = indent + hang
	}
}

func (s *screen) linef(weight narrate.Weight, indent int, format string, args ...any) {
	s.line(weight, indent, fmt.Sprintf(format, args...))
}

func (s *screen) say(format string, args ...any) {
	s.linef(narrate.Normal, 0, format, args...)
}

func (s *screen) lines(indent int, lines []string) {
	for _, text := range lines {
		s.line(narrate.Normal, indent, text)
	}
}

// grid prints rows in columns. The first row is the headings, unless it is nil. The
// last column wraps.
func (s *screen) grid(indent int, rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			row[i] = narrate.Plain(cell)
			widths[i] = max(widths[i], lipgloss.Width(row[i]))
		}
	}
	for n, row := range rows {
		text := strings.Repeat(" ", indent)
		for i, cell := range row {
			if used := lipgloss.Width(text); i == len(row)-1 && s.width-used >= 10 {
				cell = strings.ReplaceAll(lipgloss.Wrap(cell, s.width-used, ""), "\n", "\n"+strings.Repeat(" ", used))
			}
			text += cell + strings.Repeat(" ", max(widths[i]-lipgloss.Width(cell), 0)+2)
		}
		text = strings.TrimRight(text, " ")
		if n > 0 {
			fmt.Fprintln(s, text)
		} else if row != nil {
			fmt.Fprintln(s, s.styled(narrate.Major, text))
		}
	}
}

// chronicle prints events, and with blows every attack of each fight.
func (s *screen) chronicle(events []event.Event, blows bool) {
	for _, e := range marked(events) {
		weight, indent := narrate.Weigh(e), 2
		if _, first := e.Data.(event.Began); weight == narrate.Heading && !first {
			s.say("")
		}
		switch weight {
		case narrate.Echo:
			continue
		case narrate.Heading:
			indent = 0
		case narrate.Minor:
			indent = 4
		}
		s.line(weight, indent, narrate.Event(e))
		if blows {
			for _, blow := range narrate.Blows(e) {
				s.line(narrate.Minor, 6, blow)
			}
		}
	}
}

func (s *screen) sheets(result massbattle.Result) {
	if table, notes := narrate.Sheets(result); len(table) > 1 {
		s.say("")
		s.grid(0, table)
		s.lines(0, notes)
	}
}

// bar draws a share of so many columns, to an eighth of one.
func bar(share float64, columns int) string {
	eighths := int(math.Round(share * float64(8*columns)))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// percent never rounds what can happen to never, or what can fail to always.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0005:
		return "<0.1%"
	case chance < 1 && chance >= 0.9995:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*chance)
}

func chanceRow(label string, chance float64) []string {
	return []string{label, fmt.Sprintf("%6s", percent(chance)), bar(chance, 40)}
}

// histogram draws the chances of values from least up, in at most so many rows. The
// far tail is folded into the last.
func (s *screen) histogram(title string, least int, chances []float64, rows int) {
	end, tail := len(chances), 0.0
	for end > 1 && tail+chances[end-1] < 0.002 {
		end--
		tail += chances[end]
	}
	step := (end + rows - 1) / rows
	sums := make([]float64, (end+step-1)/step)
	for i, chance := range chances {
		sums[min(i/step, len(sums)-1)] += chance
	}
	grid := [][]string{{title}}
	for i, sum := range sums {
		label := fmt.Sprint(least + i*step)
		if i == len(sums)-1 && len(chances) > len(sums)*step {
			label += "+"
		} else if step > 1 {
			label += fmt.Sprint("-", least+(i+1)*step-1)
		}
		grid = append(grid, []string{label, fmt.Sprintf("%6s", percent(sum)), bar(sum/slices.Max(sums), 40)})
	}
	s.grid(0, grid)
}
