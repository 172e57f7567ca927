package dice

import "math/bits"

// A hand counts ring and skill dice by what they show, a byte for each kind, so
// that choosing dice takes no loop and no sorting. Blanks are not counted.
type hand uint64

// One die of each kind, the best to keep first.
const (
	skillE hand = 1 << (8 * iota)
	skillET
	ringET
	showsSO
	showsS
	showsST
	showsO
	showsOT
)

// Masks for the kinds that show each symbol.
const (
	explosives    = (skillE | skillET | ringET) * 0xff
	hits          = explosives | (showsSO|showsS|showsST)*0xff
	opportunities = (showsSO | showsO | showsOT) * 0xff
	strifes       = (skillET | ringET | showsST | showsOT) * 0xff
)

// kinds has the kind of each side in faces.
var kinds = func() (kinds [len(faces)]hand) {
	byFace := map[Face]hand{
		Explosive: skillE, Explosive | Strife: skillET,
		Success | Opportunity: showsSO, Success: showsS, Success | Strife: showsST,
		Opportunity: showsO, Opportunity | Strife: showsOT,
	}
	for side, face := range faces {
		kinds[side] = byFace[face]
		if side < skillDie && face&Explosive != 0 {
			kinds[side] = ringET
		}
	}
	return kinds
}()

func (h hand) count() int { return int(h * eachByte >> 56) }

// best returns the first n dice, where n is from 0 to 127.
func (h hand) best(n int) hand {
	running := hand(capBytes(uint64(h)*eachByte, n))
	return running - running<<8
}

// swapOpportunities exchanges the counts of showsO and showsOT.
func (h hand) swapOpportunities() hand {
	return h%showsO + hand(bits.ReverseBytes16(uint16(h/showsO)))*showsO
}

func (h hand) tally() Tally {
	return Tally{(h & hits).count(), (h & strifes).count(), (h & opportunities).count()}
}
