package dice

import (
	"math/bits"
	"math/rand/v2"
)

// A Roller rolls dice from a seed. The same seed gives the same dice on every
// platform and in every release. A Roller is for one goroutine.
type Roller struct {
	source  rand.PCG
	twelves digits // what the last throw left for its explosions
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

// Each roll starts a new draw. That costs less than the processor's wrong
// guesses about whether the last one has enough left.

func (r *Roller) drawTens() digits {
	const count, span = 16, 10_000_000_000_000_000 // 10 to the power of count
	return digits{r.draw(span, 1<<64%span), count}
}

func (r *Roller) drawTwelves() digits {
	const count, span = 15, 15_407_021_574_586_368 // 12 to the power of count
	return digits{r.draw(span, 1<<64%span), count}
}

// next returns 0 to sides-1, and what is left of the draw.
func (d digits) next(sides uint64) (uint64, digits) {
	digit, rest := bits.Mul64(d.fraction, sides)
	return digit, digits{rest, d.left - 1}
}
