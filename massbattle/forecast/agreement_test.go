package forecast_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
)

func variance(s forecast.Spread) (sum float64) {
	mean := s.Mean()
	for i, chance := range s.Chances {
		sum += chance * math.Pow(float64(s.Least+i)-mean, 2)
	}
	return sum
}

// outcomes gives the exact chance of each result, when more Winning turns wins.
func outcomes(turns, lead int, winning, even, losing float64) (win, draw, loss float64) {
	if turns == 0 {
		return count(lead > 0), count(lead == 0), count(lead < 0)
	}
	for i, chance := range []float64{losing, even, winning} {
		w, d, l := outcomes(turns-1, lead+i-1, winning, even, losing)
		win, draw, loss = win+chance*w, draw+chance*d, loss+chance*l
	}
	return win, draw, loss
}

func count(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}

func TestTheTableAloneAgreesWithTheExactOdds(t *testing.T) {
	skipIfShort(t)
	const turns, runs, seeds = 4, 2000, 50
	voidless := testScenario(t, "table-only")
	for i := range voidless.Armies[0].Heroes {
		voidless.Armies[0].Heroes[i].VoidPoints = new(0)
	}
	b := begin(t, voidless, 1)
	winning, even, losing := dice.Contest(dice.Pool{Rolled: 7, Kept: 4}, dice.Pool{Rolled: 6, Kept: 3}, 5)
	win, draw, loss := outcomes(turns, 0, winning, even, losing)

	// The margins claim 19 times in 20: they must be neither too narrow nor too wide.
	var covered, coveredByHalf float64
	for seed := range uint64(seeds) {
		s := foresee(t, b, forecast.Options{Runs: runs, Seed: seed})
		for _, miss := range []float64{(s.Win - win) / s.WinMargin, (s.Draw - draw) / s.DrawMargin, (s.Loss - loss) / s.LossMargin} {
			covered, coveredByHalf = covered+count(math.Abs(miss) <= 1), coveredByHalf+count(math.Abs(miss) <= 0.5)
		}
	}
	assert.Greater(t, covered/(3*seeds), 0.87)
	assert.Less(t, coveredByHalf/(3*seeds), 0.85)

	s := foresee(t, b, forecast.Options{Runs: 100_000, Seed: seeds})
	assert.InDelta(t, win, s.Win, 2*s.WinMargin)
	assert.InDelta(t, 1, s.Win+s.Draw+s.Loss, 1e-12)
	assert.Equal(t, forecast.Spread{Least: turns, Chances: []float64{1}}, s.Turns)
	for i, h := range []struct {
		level battletable.Engagement
		bonus int
	}{{battletable.Reserves, 3}, {battletable.Disengaged, 4}, {battletable.Engaged, 5}, {battletable.Engaged, 6}, {battletable.HeavilyEngaged, 8}} {
		var wounds, glory float64
		for status, chance := range map[battletable.Status]float64{battletable.Winning: winning, battletable.Even: even, battletable.Losing: losing} {
			risk := battletable.Standard().Risk(status, h.level, h.bonus, battletable.Dice{})
			wounds, glory = wounds+turns*chance*risk.Wounds, glory+turns*chance*risk.Glory
		}
		got := s.Heroes[i]
		assert.InDelta(t, wounds, got.MeanHarm, 4*math.Sqrt(variance(got.Harm)/float64(s.Runs)), got.Name)
		assert.InDelta(t, glory, got.MeanGlory, 4*math.Sqrt(variance(got.Glory)/float64(s.Runs)), got.Name)
	}
}

func TestAForecastAgreesWithBattlesSteppedByHand(t *testing.T) {
	battles := 400
	if testing.Short() {
		battles = 30
	}
	for _, name := range everyRuleSet {
		t.Run(name, func(t *testing.T) {
			setup, sums := testScenario(t, name), map[string]float64{}
			for seed := range battles {
				b := begin(t, setup, uint64(seed))
				for _, waiting := b.Pending(); waiting; _, waiting = b.Pending() {
					answer, err := b.Suggest(autopilot.Bold)
					require.NoError(t, err)
					_, err = b.Answer(answer)
					require.NoError(t, err)
				}
				r := b.Result()
				sums["win"] += count(r.Winner != nil && *r.Winner == "East")
				sums["draw"] += count(r.Winner == nil)
				sums["goal"] += count(r.Armies[0].GoalAchieved)
				sums[r.Reason.String()]++
				sums["turns"] += float64(r.Turns)
				for _, h := range r.Heroes {
					sums[h.Name+" falls"] += count(h.Fell)
					sums[h.Name+" dies"] += count(h.Dead)
					sums[h.Name+" harm"] += float64(h.Harm)
					sums[h.Name+" glory"] += float64(h.Glory)
				}
			}

			n := float64(battles)
			agree := func(what string, mean, variance float64) {
				assert.InDelta(t, sums[what]/n, mean, 4.5*math.Sqrt(variance/n)+2/n, what)
			}
			chance := func(what string, p float64) { agree(what, p, p*(1-p)) }
			s := foresee(t, begin(t, setup, 0), forecast.Options{Runs: 15 * battles, Temperament: autopilot.Bold})
			chance("win", s.Win)
			chance("draw", s.Draw)
			chance("goal", s.Goal)
			for reason, p := range s.Endings {
				chance(reason.String(), p)
			}
			agree("turns", s.MeanTurns, variance(s.Turns))
			require.Len(t, s.Heroes, len(setup.Armies[0].Heroes))
			for _, h := range s.Heroes {
				chance(h.Name+" falls", h.Falls)
				chance(h.Name+" dies", h.Dies)
				agree(h.Name+" harm", h.MeanHarm, variance(h.Harm))
				agree(h.Name+" glory", h.MeanGlory, variance(h.Glory))
			}
		})
	}
}
