package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// An Option changes how [New] or [Restore] sets a battle up. The zero one changes nothing.
type Option struct{ rules *engine.RuleSet }

// WithRules plays a rule set of your own, made from the ruleset package's for the
// scenario. A save names the steps in which it differs, and opens only with the same ones.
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
	houseSteps := slices.Concat(missing("+", rules, standard), missing("-", standard, rules))
	return &Battle{setup: setup, houseSteps: houseSteps, runner: setup.NewRunner()}, nil
}

// missing marks the names of the steps that one rule set has and another lacks.
func missing(mark string, has, lacks engine.RuleSet) (marked []string) {
	others := lacks.Names()
	for _, name := range has.Names() {
		if !slices.Contains(others, name) {
			marked = append(marked, mark+name)
		}
	}
	return marked
}
