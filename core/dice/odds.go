package dice

// Odds are the chances of every total of a pool. They are computed, and exact
// but for runs of explosions rarer than one in 10^14.
type Odds struct {
	// Pool is the pool after the Ten Dice Rule.
	Pool    Pool
	exactly []float64 // by total, before the bonus
}

// Odds computes the chances of p.
func (p Pool) Odds() Odds {
	p = p.Reduced()
	return Odds{p, newCounter(p.Mode, p.Kept).count(p.Rolled, p.Kept)}
}

// Chart returns the odds of all 55 pools, in the order 1k1, 2k1, 2k2 ... 10k10.
// They share their work, so this is faster than asking each.
func Chart(mode Mode) []Odds {
	counter := newCounter(mode, tenDice)
	chart := make([]Odds, 0, tenDice*(tenDice+1)/2)
	for rolled := 1; rolled <= tenDice; rolled++ {
		for kept := 1; kept <= rolled; kept++ {
			chart = append(chart, Odds{Pool{rolled, kept, 0, mode}, counter.count(rolled, kept)})
		}
	}
	return chart
}

// Exactly returns the chance of one total.
func (o Odds) Exactly(total int) float64 {
	if i := total - o.Pool.Bonus; i >= 0 && i < len(o.exactly) {
		return o.exactly[i]
	}
	return 0
}

// AtLeast returns the chance of meeting a TN.
func (o Odds) AtLeast(tn int) float64 {
	if tn <= o.Pool.Kept+o.Pool.Bonus {
		return 1
	}
	chance := 0.0
	for i := len(o.exactly) - 1; i >= 0 && i+o.Pool.Bonus >= tn; i-- {
		chance += o.exactly[i]
	}
	return min(chance, 1)
}

// Mean returns the average total.
func (o Odds) Mean() float64 {
	mean := float64(o.Pool.Bonus)
	for total, chance := range o.exactly {
		mean += float64(total) * chance
	}
	return mean
}

// Contest returns the chances that a beats b by at least lead, that neither
// leads by so much, and that b does. A lead below 1 counts as 1.
func Contest(a, b Pool, lead int) (win, even, lose float64) {
	first, second := a.Odds(), b.Odds()
	lead = min(max(lead, 1), MaxTotal)
	win = first.beats(second, lead)
	lose = second.beats(first, lead)
	return win, max(0, 1-win-lose), lose
}

func (o Odds) beats(other Odds, lead int) float64 {
	chance := 0.0
	for total, p := range other.exactly {
		chance += p * o.AtLeast(total+other.Pool.Bonus+lead)
	}
	return min(chance, 1)
}
