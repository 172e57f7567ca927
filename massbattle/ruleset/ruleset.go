package ruleset

import (
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var standard = [...]func() engine.RuleSet{
	scenario.Fourth:       Fourth,
	scenario.SmallGroup:   SmallGroup,
	scenario.HybridFourth: HybridFourth,
	scenario.HybridFifth:  HybridFifth,
	scenario.Fifth:        Fifth,
}

// For returns the rule set that a scenario names, or the zero one if there is none such.
func For(rules scenario.Rules) engine.RuleSet {
	if int(rules) >= len(standard) {
		return engine.RuleSet{}
	}
	return standard[rules]()
}

func step(name string, play func(*engine.Game)) engine.Step {
	return engine.Step{Name: name, Play: play}
}
