package fourth_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

type (
	rings  = map[hero.Ring]int
	skills = map[hero.Skill]int
)

func fighter(t require.TestingT, foe hero.Foe) fight.Fighter {
	foe.Name = cmp.Or(foe.Name, "Someone")
	s, err := foe.Sheet(hero.Fourth)
	require.NoError(t, err)
	return fight.Fighter{Sheet: s, Condition: s.Start}
}

func sheet(t *testing.T, c hero.Character) *hero.Sheet {
	return fighter(t, hero.Foe{Character: c}).Sheet
}
