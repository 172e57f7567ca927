package forecast

import (
	"math"
	"slices"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
)

// A Summary is what came of all the runs. Chances run from 0 to 1, and are the
// first army's.
type Summary struct {
	Runs int     `json:"runs"`
	Win  float64 `json:"win"`
	Draw float64 `json:"draw"`
	Loss float64 `json:"loss"`
	// The true chances are within these margins 19 times in 20.
	WinMargin  float64 `json:"win_margin"`
	DrawMargin float64 `json:"draw_margin"`
	LossMargin float64 `json:"loss_margin"`
	// Goal is the chance of achieving the overall Goal.
	Goal    float64                  `json:"goal"`
	Endings map[event.Reason]float64 `json:"endings"`

	MeanTurns float64 `json:"mean_turns"`
	Turns     Spread  `json:"turns"`
	Heroes    []Hero  `json:"heroes"`

	// Unplayed is what the sheets have that made no difference to the runs.
	Unplayed []Unplayed `json:"unplayed"`
}

// A Hero is one hero's part of a [Summary]. Harm is their Wounds or Fatigue at the
// end, and Glory what they earn in the battle.
type Hero struct {
	Name      string  `json:"name"`
	Falls     float64 `json:"falls"`
	Dies      float64 `json:"dies"`
	MeanHarm  float64 `json:"mean_harm"`
	MeanGlory float64 `json:"mean_glory"`
	Harm      Spread  `json:"harm"`
	Glory     Spread  `json:"glory"`
}

// A Spread is the chance of each value of a number, from Least up.
type Spread struct {
	Least   int       `json:"least"`
	Chances []float64 `json:"chances"`
}

// Mean returns the average value.
func (s Spread) Mean() (mean float64) {
	for i, chance := range s.Chances {
		mean += chance * float64(s.Least+i)
	}
	return mean
}

// Quantile returns the least value that so great a share of the runs do not pass.
func (s Spread) Quantile(share float64) int {
	for i, chance := range s.Chances {
		share -= chance
		if share <= 1e-12 {
			return s.Least + i
		}
	}
	return s.Least + max(len(s.Chances)-1, 0)
}

// A histogram counts values, and grows to fit them.
type histogram struct {
	least  int
	counts []int
}

func (h *histogram) add(value, times int) {
	if i := value - h.least; uint(i) < uint(len(h.counts)) {
		h.counts[i] += times
	} else {
		h.grow(value)
		h.counts[value-h.least] += times
	}
}

func (h *histogram) grow(value int) {
	const spare = 64
	if value < h.least {
		h.counts = slices.Concat(make([]int, h.least-value+spare), h.counts)
		h.least = value - spare
	} else {
		h.counts = append(h.counts, make([]int, value-h.least-len(h.counts)+spare)...)
	}
}

func (h *histogram) merge(other *histogram) {
	for i, times := range other.counts {
		h.add(other.least+i, times)
	}
}

func (h *histogram) spread(runs int) Spread {
	first := slices.IndexFunc(h.counts, func(times int) bool { return times > 0 })
	s := Spread{Least: h.least + first}
	for left, i := runs, first; left > 0; i++ {
		left -= h.counts[i]
		s.Chances = append(s.Chances, float64(h.counts[i])/float64(runs))
	}
	return s
}

type totals struct {
	winners [3]int // nobody, then each army
	goals   int
	endings [event.GMsWord + 1]int
	turns   histogram
	heroes  []heroTotals
}

type heroTotals struct {
	person, falls, deaths int
	harm, glory           histogram
}

func newTotals(v massbattle.View) *totals {
	t := new(totals)
	for i := range v.People {
		if v.People[i].Hero {
			t.heroes = append(t.heroes, heroTotals{person: i})
		}
	}
	return t
}

func (t *totals) count(end massbattle.View) {
	t.winners[end.Winner+1]++
	t.endings[min(end.Reason, event.GMsWord)]++
	t.turns.add(end.Turn, 1)
	if end.Armies[0].Goal {
		t.goals++
	}
	for i := range t.heroes {
		h := &t.heroes[i]
		p := &end.People[h.person]
		h.harm.add(min(max(p.Harm, 0), widest), 1)
		h.glory.add(min(max(p.Glory, -widest), widest), 1)
		if p.Fell || p.Fallen {
			h.falls++
			if p.Dead() {
				h.deaths++
			}
		}
	}
}

// widest bounds a histogram, whatever a save claims.
const widest = 100_000

func (t *totals) merge(other *totals) {
	for i, times := range other.winners {
		t.winners[i] += times
	}
	for i, times := range other.endings {
		t.endings[i] += times
	}
	t.goals += other.goals
	t.turns.merge(&other.turns)
	for i := range t.heroes {
		h, theirs := &t.heroes[i], &other.heroes[i]
		h.falls += theirs.falls
		h.deaths += theirs.deaths
		h.harm.merge(&theirs.harm)
		h.glory.merge(&theirs.glory)
	}
}

func (t *totals) summary(v massbattle.View, runs int) Summary {
	share := func(times int) float64 { return float64(times) / float64(runs) }
	// Agresti and Coull's interval, which is honest about a count of none.
	margin := func(times int) float64 {
		p := float64(times+2) / float64(runs+4)
		return 1.96 * math.Sqrt(p*(1-p)/float64(runs+4))
	}
	draws, wins, losses := t.winners[0], t.winners[1], t.winners[2]
	s := Summary{
		Runs: runs, Win: share(wins), Draw: share(draws), Loss: share(losses),
		WinMargin: margin(wins), DrawMargin: margin(draws), LossMargin: margin(losses),
		Goal: share(t.goals), Endings: map[event.Reason]float64{}, Turns: t.turns.spread(runs), Heroes: []Hero{},
	}
	s.MeanTurns = s.Turns.Mean()
	s.Unplayed = unplayed(v)
	for reason, times := range t.endings {
		if times > 0 {
			s.Endings[event.Reason(reason)] = share(times)
		}
	}
	for _, h := range t.heroes {
		harm, glory := h.harm.spread(runs), h.glory.spread(runs)
		s.Heroes = append(s.Heroes, Hero{
			Name: v.People[h.person].Name, Falls: share(h.falls), Dies: share(h.deaths),
			MeanHarm: harm.Mean(), MeanGlory: glory.Mean(), Harm: harm, Glory: glory,
		})
	}
	return s
}
