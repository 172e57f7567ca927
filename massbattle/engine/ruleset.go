package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A RuleSet is an order of battle. The ruleset package has the five standard ones.
type RuleSet struct {
	// Rules says which scenarios it plays, and so gives its name, its edition and the
	// subsystems that it uses.
	Rules scenario.Rules

	// Muster is played once, then Turn until a step ends the fighting, then Aftermath.
	Muster, Turn, Aftermath []Step

	// OnLeave is called when someone falls or leaves the field, and OnDeath when they
	// are killed. Either may be nil. The GM's word can set them off, so they cannot ask.
	OnLeave, OnDeath func(g *Game, who id.Person)
	// Adjust applies the GM's word and reports whether it must be kept from the players,
	// or changes nothing and says why not. It cannot ask either.
	Adjust func(g *Game, a *gm.Adjustment) (secret bool, err error)
}

// A Step is one part of an order of battle. Its Name is unique in its rule set.
type Step struct {
	Name string
	Play func(*Game)
}

// Names returns the names of the steps, in order.
func (r RuleSet) Names() (names []string) {
	for _, step := range slices.Concat(r.Muster, r.Turn, r.Aftermath) {
		names = append(names, step.Name)
	}
	return names
}

// InsertBefore adds steps before the one of that name.
func (r *RuleSet) InsertBefore(name string, steps ...Step) error {
	return r.splice(name, func(found Step) []Step { return append(slices.Clip(steps), found) })
}

// InsertAfter adds steps after the one of that name.
func (r *RuleSet) InsertAfter(name string, steps ...Step) error {
	return r.splice(name, func(found Step) []Step { return append([]Step{found}, steps...) })
}

// Replace puts steps in place of the one of that name, or with none removes it.
func (r *RuleSet) Replace(name string, steps ...Step) error {
	return r.splice(name, func(Step) []Step { return steps })
}

// splice makes a new list, since a copy of the rule set shares the old one.
func (r *RuleSet) splice(name string, with func(found Step) []Step) error {
	for _, list := range []*[]Step{&r.Muster, &r.Turn, &r.Aftermath} {
		steps := *list
		if i := slices.IndexFunc(steps, func(s Step) bool { return enum.Same(s.Name, name) }); i >= 0 {
			*list = slices.Concat(steps[:i], with(steps[i]), steps[i+1:])
			return nil
		}
	}
	return enum.Unknown("step", name, r.Names())
}

func (r RuleSet) validate(played scenario.Rules) error {
	if r.Rules != played {
		return fmt.Errorf("the rule set is %v, and the scenario is for %v", r.Rules, played)
	}
	if r.Adjust == nil {
		return errors.New("the rule set has no Adjust; start from one in the ruleset package")
	}
	seen := map[string]bool{}
	for i, step := range slices.Concat(r.Muster, r.Turn, r.Aftermath) {
		name := enum.Fold(step.Name)
		switch {
		case name == "":
			return fmt.Errorf("step %d of the rule set has no Name", i+1)
		case step.Play == nil:
			return fmt.Errorf("the step %q has no Play", step.Name)
		case seen[name]:
			return fmt.Errorf("the rule set has two steps named %q", step.Name)
		}
		seen[name] = true
	}
	return nil
}
