package rewards_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/rewards"
)

func TestSharedGlorySumsToThePool(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rewards.Share(rapid.Int().Draw(t, "pool"), rapid.IntRange(-2, 100).Draw(t, "heroes"), rapid.Int().Draw(t, "successes"))
		sum := 0
		for i := range s.Heroes {
			sum += s.Of(i)
			assert.Contains(t, []int{0, 1}, s.Of(i)-s.Of(0), "no follower gets less than the leader, or 2 more")
		}
		assert.Equal(t, s.Pool, sum)
		assert.GreaterOrEqual(t, s.Pool, 0)
	})
}

func TestAnotherSuccessNeverShrinksThePool(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pool, heroes := rapid.IntRange(0, 500).Draw(t, "pool"), rapid.IntRange(1, 100).Draw(t, "heroes")
		successes := rapid.IntMax(math.MaxInt-1000).Draw(t, "successes")
		assert.GreaterOrEqual(t, rewards.Share(pool, heroes, successes+1).Pool, rewards.Share(pool, heroes, successes).Pool)
	})
}

func TestALossNeverRaisesHonorNorAGainLowersIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := rapid.Make[rewards.Honor]().Draw(t, "honor")
		points := h.Points("Lion", rapid.Int().Draw(t, "points"))
		assert.Equal(t, h.Loss, points <= 0)
	})
}

func TestAnUnevenSplitIsRefused(t *testing.T) {
	for want, extra := range map[string][]int{
		"it has 2 parts for 3 heroes":         {1, 1},
		"a part of -1, from a remainder of 2": {-1, 2, 1},
		"a part of 3, from a remainder of 2":  {3, 0, 0},
		"it gives 1, but the remainder is 2":  {1, 0, 0},
		"it gives 3, but the remainder is 2":  {1, 1, 1},
	} {
		_, err := rewards.Share(8, 3, 3).Assign(extra...)
		assert.ErrorIs(t, err, rewards.ErrUneven)
		assert.ErrorContains(t, err, want)
	}
}

func TestHonorsStopsWhenTheLoopDoes(t *testing.T) {
	calls := 0
	rewards.Conduct{Incapacitated: true}.Honors()(func(rewards.Honor) bool { calls++; return false })
	assert.Equal(t, 1, calls)
}

func TestHonorJSON(t *testing.T) {
	var h rewards.Honor
	require.NoError(t, json.Unmarshal([]byte(`{"tenet":"Meiyo","size":"trifling","loss":true,"for":"a lie"}`), &h))
	assert.Equal(t, rewards.Honor{Tenet: rewards.Meiyo, Size: rewards.Trivial, Loss: true, For: "a lie"}, h)
	written, err := json.Marshal(h)
	require.NoError(t, err)
	assert.JSONEq(t, `{"tenet":"meiyo","size":"trivial","loss":true,"for":"a lie"}`, string(written))
}
