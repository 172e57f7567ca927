package rewards_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/rewards"
)

func TestGloryAndInfluence(t *testing.T) {
	for deeds, want := range map[rewards.Deeds][3]int{ // the pool, the leader's Influence, a follower's
		{}:              {0, 0, 0},
		{Advantage: 3}:  {6, 3, 0},
		{Prevented: 2}:  {4, 0, 0},
		{Goal: true}:    {4, 0, 2},
		{Victory: true}: {4, 0, 0},
		{Advantage: -1}: {0, 0, 0},
		{Advantage: 3, Goal: true, Victory: true}: {14, 3, 2},
	} {
		assert.Equal(t, want, [3]int{deeds.Glory(), deeds.Influence(true), deeds.Influence(false)}, "%+v", deeds)
	}
}

func TestSharing(t *testing.T) {
	for name, c := range map[string]struct {
		pool, successes, after int
		glory                  []int // the leader's first
	}{
		"the worked example, passed":  {14, 6, 15, []int{3, 3, 3, 3, 3}},
		"the worked example, failed":  {14, 4, 12, []int{2, 3, 3, 2, 2}},
		"the TN is the heroes":        {14, 5, 14, []int{2, 3, 3, 3, 3}},
		"each bonus success adds 1":   {10, 5, 13, []int{6, 7}},
		"each point short takes 2":    {14, 1, 8, []int{2, 2, 2, 2}},
		"the pool stops at 0":         {4, 0, 0, []int{0, 0, 0}},
		"a lone hero makes no check":  {14, 0, 14, []int{14}},
		"an empty pool gains nothing": {0, 6, 0, []int{0, 0}},
	} {
		shares := rewards.Share(c.pool, len(c.glory), c.successes)
		assert.Equal(t, c.after, shares.Pool, name)
		for i, want := range c.glory {
			assert.Equal(t, want, shares.Of(i), "%s: hero %d", name, i)
		}
	}
	assert.True(t, rewards.CanShare(1, 2))
	assert.False(t, rewards.CanShare(0, 2))
	assert.False(t, rewards.CanShare(14, 1))
}

func TestTheLeaderSplitsTheRemainderAsTheyPlease(t *testing.T) {
	for extra, want := range map[[5]int][]int{{2, 0, 0, 0, 0}: {4, 2, 2, 2, 2}, {0, 0, 1, 0, 1}: {2, 2, 3, 2, 3}} {
		glory, err := rewards.Share(14, 5, 4).Assign(extra[:]...)
		assert.NoError(t, err)
		assert.Equal(t, want, glory)
	}
}

func TestEveryHonorGainAndLoss(t *testing.T) {
	const fought, suffered, meiyo = "trivial courage", "minor courage", "trivial meiyo"
	for conduct, want := range map[rewards.Conduct][]string{
		{}:                                     {fought},
		{Leader: true}:                         {fought},
		{Leader: true, Spoils: rewards.Shared}: {fought, meiyo},
		{Leader: true, Spoils: rewards.Kept}:   {fought, "major meiyo lost"},
		{Spoils: rewards.Shared}:               {fought},
		{Spoils: rewards.Kept}:                 {fought, meiyo},
		{Severity: 5}:                          {fought},
		{Severity: 6}:                          {fought, suffered},
		{Incapacitated: true}:                  {fought, suffered},
		{Incapacitated: true, Severity: 12, Spoils: rewards.Kept}: {fought, suffered, meiyo},
	} {
		var got []string
		for h := range conduct.Honors() {
			got = append(got, fmt.Sprint(h.Size, " ", h.Tenet, map[bool]string{true: " lost"}[h.Loss]))
		}
		assert.Equal(t, want, got, "%+v", conduct)
	}
}

func TestHonorPointsBySizeAndClan(t *testing.T) {
	// Trivial to Massive, for a hero of honor rank 5.
	type points struct{ gain, loss [4]int }
	usual := points{[4]int{1, 3, 6, 9}, [4]int{-1, -5, -10, -20}}
	paramount := points{[4]int{2, 6, 12, 18}, [4]int{-2, -10, -20, -40}}
	lesser := points{[4]int{1, 2, 3, 5}, [4]int{-1, -3, -5, -10}}
	for clan, want := range map[hero.Clan][2]points{ // Courage, Meiyo
		"": {usual, usual}, "Dragon": {usual, usual},
		"Crab Clan": {paramount, usual}, "crane": {lesser, usual},
		"Lion": {usual, paramount}, "Scorpion": {usual, lesser},
	} {
		for i, tenet := range []rewards.Tenet{rewards.Courage, rewards.Meiyo} {
			var got points
			for size := rewards.Trivial; size <= rewards.Massive; size++ {
				got.gain[size] = rewards.Honor{Tenet: tenet, Size: size}.Points(clan, 59)
				got.loss[size] = rewards.Honor{Tenet: tenet, Size: size, Loss: true}.Points(clan, 59)
			}
			assert.Equal(t, want[i], got, "%s, %v", clan, tenet)
		}
	}
}
