package dice

import (
	"math/bits"
	"math/rand/v2"
)

// A Roller rolls dice from a seed. The same seed gives the same dice on every
// platform and in every release. A Roller is for one goroutine.
type Roller struct {
	source        rand.PCG
	tens, twelves digits
}

// digits holds what is left of one 64-bit draw, which is worth many dice.
type digits struct {
	fraction uint64
	left     int
}

// NewRoller returns a Roller on the seed's first stream.
func NewRoller(seed uint64) *Roller {
	r := new(Roller)
	r.Seed(seed, 0)
	return r
}

// Seed restarts r. Each stream of a seed is independent of the others.
func (r *Roller) Seed(seed, stream uint64) {
	*r = Roller{}
	high := scatter(seed)
	r.source.Seed(high, scatter(high^stream))
}

// scatter is SplitMix64's step, so that seeds 1 and 2 have nothing in common.
func scatter(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Between returns a number from low to high, each as likely as the next. It
// returns low if high is not above it.
func (r *Roller) Between(low, high int) int {
	if high <= low {
		return low
	}
	span := uint64(high) - uint64(low) + 1
	if span == 0 {
		return int(r.source.Uint64())
	}
	offset, _ := bits.Mul64(r.draw(span, -span%span), span)
	return low + int(offset)
}

// draw returns a fraction of 2^64 that is unbiased once scaled to span, by
// Lemire's method. Uneven is 2^64 mod span.
func (r *Roller) draw(span, uneven uint64) uint64 {
	for {
		if fraction := r.source.Uint64(); fraction*span >= uneven {
			return fraction
		}
	}
}

// reserveTens makes sure that the next n calls of next(10) have dice to give.
func (r *Roller) reserveTens(n int) {
	const count, span = 18, 1_000_000_000_000_000_000
	if r.tens.left < n {
		r.tens = digits{r.draw(span, 1<<64%span), count}
	}
	r.tens.left -= n
}

// d12 returns 0 to 11.
func (r *Roller) d12() uint64 {
	if r.twelves.left == 0 {
		r.refillTwelves()
	}
	r.twelves.left--
	return r.twelves.next(12)
}

func (r *Roller) refillTwelves() {
	const count, span = 17, 2_218_611_106_740_436_992
	r.twelves = digits{r.draw(span, 1<<64%span), count}
}

// next returns 0 to sides-1.
func (d *digits) next(sides uint64) (digit uint64) {
	digit, d.fraction = bits.Mul64(d.fraction, sides)
	return digit
}
