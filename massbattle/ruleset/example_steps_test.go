package ruleset_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/massbattle/ruleset"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func ExampleFor() {
	rules := ruleset.For(scenario.Fourth)
	fmt.Println(rules.Names())

	// With nothing in its place a step is removed: now the battlefield hurts nobody.
	fmt.Println(rules.Replace("harm"), rules.Names())
	fmt.Println(rules.Replace("contests"))
	// Output:
	// [preparations lull new-commanders declare contest table harm recovery ending defilement]
	// <nil> [preparations lull new-commanders declare contest table recovery ending defilement]
	// unknown step "contests"; did you mean "contest"?
}
