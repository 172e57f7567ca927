package scenario

import (
	"strings"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Review is what a GM may want to know about a scenario that has no mistakes.
type Review struct {
	// Assumed is the defaults that were taken.
	Assumed []Problem `json:"assumed"`
	// Warnings is what is allowed, but may not be meant.
	Warnings []Problem `json:"warnings"`
}

// Review says what [Scenario.Filled] assumes, and what looks odd.
func (s Scenario) Review() Review {
	f := fill(&s)
	return Review{problems(f.assumed), problems(f.warnings)}
}

func (f *filler) reviewCharacter(at string, c *hero.Character) {
	var taken, rings []string
	assume := func(missing bool, value string) {
		if missing {
			taken = append(taken, value)
		}
	}
	for ring := hero.Air; ring <= hero.Void; ring++ {
		if _, given := c.Rings[ring]; !given {
			rings = append(rings, ring.String())
		}
	}
	edition := f.Rules.Edition()
	assume(len(rings) == 5, "rings 2")
	assume(len(rings)%5 > 0, strings.Join(rings, "/")+" 2")
	assume(len(c.Skills) == 0, "no skills")
	assume(c.Rank == 0, "rank 1")
	assume(c.Weapon == hero.Weapon{}, "katana")
	assume(c.Armor == hero.Armor{}, "no armor")
	if usual, err := (hero.Character{Name: "anyone"}).Sheet(edition); err == nil {
		assume(c.Honor == nil, "honor "+edition.Written(usual.Honor))
		assume(c.Glory == nil, "glory "+edition.Written(usual.Glory))
	}
	if len(taken) > 0 {
		f.assumed.Add(at, "%s: %s", c.Name, strings.Join(taken, ", "))
	}
	for i, emphasis := range c.Emphases {
		if !enum.Same(emphasis, "mass-combat") {
			f.warnings.Add(fault.At(at+".emphases", i), "%q does nothing here; only mass-combat does", emphasis)
		}
	}
	for i, advantage := range c.Advantages {
		if !enum.Same(advantage, "tactician") && !enum.Same(advantage, "strategist") {
			f.warnings.Add(fault.At(at+".advantages", i), "%q does nothing here; only tactician and strategist do", advantage)
		}
	}
}
