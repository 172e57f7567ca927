package massbattle

import "slices"

// A shortcut stands for a row of adjustments made at one question. Every change
// replays the stage, so without it each adjustment would cost as much as all those
// before it.
type shortcut struct {
	from, to int // in the log
	at       topic
	after    *State
}

// makeShortcut covers the adjustment that has just been applied.
func (r *run) makeShortcut(at topic) {
	s := shortcut{from: r.at - 1, to: r.at, at: at, after: r.clone()}
	if last := len(r.shortcuts) - 1; last >= 0 && r.shortcuts[last].to == s.from && r.shortcuts[last].at == at {
		s.from = r.shortcuts[last].from
		r.shortcuts = r.shortcuts[:last]
	}
	r.shortcuts = append(r.shortcuts, s)
}

// takeShortcut passes over the next entries, if their result is known.
func (r *run) takeShortcut() bool {
	i, found := slices.BinarySearchFunc(r.shortcuts, r.at, func(s shortcut, at int) int { return s.from - at })
	if found {
		r.copyFrom(r.shortcuts[i].after)
		r.at, r.enrolled = r.shortcuts[i].to, false
	}
	return found
}

// recruits returns the most heroes that the log can add to the stage's opening.
func (r *run) recruits() (count int) {
	unseen := r.log
	if len(r.shortcuts) > 0 {
		last := &r.shortcuts[len(r.shortcuts)-1]
		count, unseen = len(last.after.People)-len(r.People), r.log[last.to:]
	}
	for i := range unseen {
		if a := unseen[i].Adjustment; a != nil && a.Hero != nil {
			count++
		}
	}
	return count
}
