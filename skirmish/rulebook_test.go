package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/skirmish"
)

func TestWaves(t *testing.T) {
	for name, c := range map[string]struct {
		heroes int
		water  []int
		want   [4]int
	}{
		"twice the squad, then as many again": {5, nil, [4]int{10, 5, 5, 5}},
		"a heishi in Water stance":            {5, []int{3}, [4]int{7, 5, 5, 5}},
		"Water rings add up":                  {6, []int{3, 2}, [4]int{7, 6, 6, 6}},
		"never fewer than the squad":          {3, []int{4, 4}, [4]int{3, 3, 3, 3}},
		"a squad of one":                      {1, nil, [4]int{2, 1, 1, 1}},
	} {
		for i, want := range c.want {
			assert.Equal(t, want, skirmish.Wave(i+1, c.heroes, c.water...), "%s: round %d", name, i+1)
		}
	}
}

func TestWorkedExamples(t *testing.T) {
	type round struct {
		large           bool
		arrive, facing  int
		defeated        int
		heroFell        bool
		left, advantage int
	}
	for name, rounds := range map[string][]round{
		"soldiers": {
			{arrive: 5, facing: 5, defeated: 2, left: 3, advantage: 1},
			{arrive: 5, facing: 8, defeated: 3, left: 5, advantage: 1},
		},
		"oni and goblins": {
			{large: true, arrive: 1, facing: 1, left: 1, advantage: 1},
			{arrive: 5, facing: 6, defeated: 1, heroFell: true, left: 5},
			{large: true, arrive: 1, facing: 6, defeated: 3, left: 3, advantage: 1},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := skirmish.New(5, 4, 3, 2)
			for i, r := range rounds {
				assert.Equal(t, r.arrive, s.Next(r.large))
				assert.Equal(t, r.facing, s.Foes)
				assert.Equal(t, r.advantage, s.Finish(r.defeated, r.heroFell))
				assert.Equal(t, r.left, s.Foes)
				assert.Equal(t, i+1, s.Round)
				assert.False(t, s.Over())
			}
			s.Withdraw()
			assert.True(t, s.Over())
			assert.Equal(t, 2, s.Advantage)
		})
	}
}

func TestALargeFoeUsesUpTheDoubleWave(t *testing.T) {
	s := skirmish.New(4, 2)
	assert.Equal(t, []int{1, 4}, []int{s.Next(true), s.Next(false)})
}

func TestOnlyAD4LengthIsRolled(t *testing.T) {
	assert.Equal(t, 3, skirmish.D4.Rounds(func() int { return 3 }))
	for length, want := range map[skirmish.Length]int{1: 1, 2: 2, 3: 3, 4: 4, skirmish.Open: skirmish.MaxRounds} {
		assert.Equal(t, want, length.Rounds(nil))
	}
}
