package dice

// A counter works out distributions, and remembers the parts that pools share.
//
// If t of the dice show 10 and t is at least Y, then XkY is 10Y plus tkY.
// Otherwise it is t exploding dice plus the best Y-t of the rest, which all show
// 9 or less.
type counter struct {
	mode      Mode
	mostKept  int
	one, face float64 // the chance of a first face of 1, and of each other face
	plain     *counter
	pools     [tenDice + 1][tenDice + 1][]float64 // by rolled and kept
	lows      [tenDice + 1][][]float64            // by dropped and kept
	scratch   []float64
}

func newCounter(mode Mode, mostKept int) *counter {
	c := &counter{mode: mode, mostKept: mostKept, one: 0.1, face: 0.1}
	c.plain = c
	if mode == Emphasis {
		c.one = 0.01
		c.face = 0.11
		c.plain = newCounter(Plain, mostKept)
	}
	return c
}

// count returns the chance of each total of rolled k kept.
func (c *counter) count(rolled, kept int) []float64 {
	if kept == 0 {
		return []float64{1}
	}
	if known := c.pools[rolled][kept]; known != nil {
		return known
	}
	length := 10*kept + 1
	if c.mode != Unskilled {
		length += 3*kept + 160
	}
	totals := make([]float64, length)
	c.pools[rolled][kept] = totals

	// Horner's rule over the number of tens, from kept-1 down to none.
	low := c.low(rolled - kept)
	for tens := kept - 1; tens >= 0; tens-- {
		addScaled(totals, low[kept-tens], ways(rolled, tens))
		if tens > 0 {
			c.addTen(totals)
		}
	}
	for tens := kept; tens <= rolled; tens++ {
		chance := ways(rolled, tens) * power(c.face, tens) * power(1-c.face, rolled-tens)
		if c.mode == Unskilled {
			totals[10*kept] += chance
		} else {
			// When every die is a ten this reads totals itself, behind where it writes.
			addScaled(totals[10*kept:], c.plain.count(tens, kept), chance)
		}
	}
	return totals
}

// addTen adds one die that shows 10, and whatever it explodes into.
func (c *counter) addTen(totals []float64) {
	c.scratch = append(c.scratch[:0], totals...)
	before := c.scratch
	clear(totals)
	if c.mode == Unskilled {
		addScaled(totals[10:], before, c.face)
		return
	}
	// Sums of three, then of three threes, give the faces 1 to 9 with no
	// subtraction, which would swamp the far tail in rounding error.
	for i := len(before) - 1; i >= 2; i-- {
		before[i] += before[i-1] + before[i-2]
	}
	before[1] += before[0]
	scale := c.face / 10
	for i := 11; i < 17; i++ {
		totals[i] = before[i-11] * scale
		if i >= 14 {
			totals[i] += before[i-14] * scale
		}
	}
	for i := 17; i < len(totals); i++ {
		totals[i] = (before[i-11]+before[i-14]+before[i-17])*scale + totals[i-10]*0.1
	}
}

// low returns, for each number kept, the chance of each total together with
// there being no 10 among kept+dropped dice. It admits one face at a time.
func (c *counter) low(dropped int) [][]float64 {
	if c.lows[dropped] != nil {
		return c.lows[dropped]
	}
	low := make([][]float64, min(c.mostKept, tenDice-dropped)+1)
	for kept := range low {
		low[kept] = make([]float64, 9*kept+1)
		low[kept][kept] = power(c.one, kept+dropped)
	}
	below := c.one // the chance of a face lower than this one
	for face := 2; face <= 9; face++ {
		for kept := len(low) - 1; kept > 0; kept-- {
			rolled, chance := kept+dropped, 1.0
			for showing := 1; showing <= rolled; showing++ {
				chance *= c.face
				weight := ways(rolled, showing) * chance
				if rest := kept - showing; rest > 0 {
					addScaled(low[kept][face*showing+rest:], low[rest][rest:(face-1)*rest+1], weight)
				} else {
					low[kept][face*kept] += weight * power(below, rolled-showing)
				}
			}
		}
		below += c.face
	}
	c.lows[dropped] = low
	return low
}

func addScaled(to, from []float64, scale float64) {
	from = from[:min(len(from), len(to))]
	to = to[:len(from)]
	for i := range from {
		to[i] += from[i] * scale
	}
}

// ways returns n choose k.
func ways(n, k int) float64 { return factorials[n] / (factorials[k] * factorials[n-k]) }

var factorials = func() (f [maxThrown + 1]float64) {
	f[0] = 1
	for n := 1; n < len(f); n++ {
		f[n] = f[n-1] * float64(n)
	}
	return f
}()

// power is math.Pow for small whole powers, at a tenth of the cost.
func power(x float64, n int) float64 {
	product := 1.0
	for range n {
		product *= x
	}
	return product
}
