package massbattle

import (
	"reflect"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// An Option changes how [New] or [Restore] sets a battle up. The zero one changes nothing.
type Option struct{ rules *engine.RuleSet }

// WithRules plays a rule set of your own, made from the ruleset package's for the
// scenario. A save says how it differs, and opens only with one that differs so too.
func WithRules(rules engine.RuleSet) Option { return Option{&rules} }

// setUp returns a battle that lacks only its history.
func setUp(s scenario.Scenario, seed uint64, options []Option) (*Battle, error) {
	standard := ruleset.For(s.Rules)
	rules := standard
	for _, option := range options {
		if option.rules != nil {
			rules = *option.rules
		}
	}
	setup, err := engine.NewSetup(s, rules, seed)
	if err != nil {
		return nil, err
	}
	return &Battle{setup: setup, houseSteps: differences(rules, standard), runner: setup.NewRunner()}, nil
}

// differences lists what a rule set adds to the standard one, changes and takes out.
func differences(rules, standard engine.RuleSet) (found []string) {
	ours, usual := partsOf(rules), partsOf(standard)
	last, inOrder := -1, true
	for _, p := range ours {
		i := slices.IndexFunc(usual, p.sameName)
		switch {
		case i < 0:
			found = append(found, "+"+p.name)
			continue
		case usual[i] != p:
			found = append(found, "~"+p.name)
		}
		inOrder = inOrder && i > last
		last = i
	}
	for _, p := range usual {
		if !slices.ContainsFunc(ours, p.sameName) {
			found = append(found, "-"+p.name)
		}
	}
	if !inOrder {
		found = append(found, "~order")
	}
	return found
}

// A part is a step or a hook of a rule set.
type part struct {
	name  string
	phase engine.Phase
	code  uintptr
}

func (p part) sameName(other part) bool { return p.name == other.name }

func partsOf(r engine.RuleSet) (parts []part) {
	code := func(function any) uintptr { return reflect.ValueOf(function).Pointer() }
	for phase, steps := range [][]engine.Step{r.Muster, r.Turn, r.Aftermath} {
		for _, step := range steps {
			parts = append(parts, part{step.Name, engine.Phase(phase), code(step.Play)})
		}
	}
	return append(parts,
		part{name: "OnLeave", code: code(r.OnLeave)},
		part{name: "OnDeath", code: code(r.OnDeath)},
		part{name: "Adjust", code: code(r.Adjust)})
}
