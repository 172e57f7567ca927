package replay

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A shortcut stands for a row of adjustments made at one question. Every change
// replays the stage, so without it each adjustment would cost as much as all those
// before it.
type shortcut[S any] struct {
	from, to int // in the log
	at       place
	after    *S
}

// A place is a question that has not been answered.
type place struct {
	step  question.Step
	actor id.Person
	about string
}

// makeShortcut covers the adjustment that has just been applied.
func (p *Pass[S]) makeShortcut(at place) {
	s := shortcut[S]{from: p.next - 1, to: p.next, at: at, after: p.rules.Snapshot()}
	if last := len(p.shortcuts) - 1; last >= 0 && p.shortcuts[last].to == s.from && p.shortcuts[last].at == at {
		s.from = p.shortcuts[last].from
		p.shortcuts = p.shortcuts[:last]
	}
	p.shortcuts = append(p.shortcuts, s)
}

// takeShortcut passes over the next entries, if their result is known.
func (p *Pass[S]) takeShortcut() bool {
	i, found := slices.BinarySearchFunc(p.shortcuts, p.next, func(s shortcut[S], next int) int { return s.from - next })
	if found {
		p.rules.Restore(p.shortcuts[i].after)
		p.next = p.shortcuts[i].to
	}
	return found
}
