package skirmish_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/skirmish"
)

// Five heroes hold a bridge for three rounds. Two are heishi in Water stance,
// with Water 3 and 2, who keep half of the first wave away.
func Example() {
	bridge := skirmish.New(5, 3, 3, 2)
	for !bridge.Over() {
		arriving := bridge.Next(false)
		fmt.Printf("round %d: %d arrive, %d to fight\n", bridge.Round, arriving, bridge.Foes)
		// Fight the round your own way. Here two foes fall each time, and ten are
		// enough to bring a hero down.
		bridge.Finish(2, bridge.Foes >= 10)
	}
	fmt.Println("Advantage:", bridge.Advantage)
	// Output:
	// round 1: 5 arrive, 5 to fight
	// round 2: 5 arrive, 8 to fight
	// round 3: 5 arrive, 11 to fight
	// Advantage: 2
}

func ExampleWave() {
	fmt.Println("four heroes meet", skirmish.Wave(1, 4))
	fmt.Println("with a Water 3 heishi,", skirmish.Wave(1, 4, 3))
	fmt.Println("and each later round,", skirmish.Wave(2, 4))
	// Output:
	// four heroes meet 8
	// with a Water 3 heishi, 5
	// and each later round, 4
}

// An oni comes in place of the first wave. The gunso survives one round of it,
// and leaves while ahead.
func ExampleSkirmish_Withdraw() {
	fight := skirmish.New(5, skirmish.Open.Rounds(nil))
	fight.Next(true)
	fight.Finish(0, false)
	fight.Withdraw()
	fmt.Printf("over: %t, foes standing: %d, Advantage: %d\n", fight.Over(), fight.Foes, fight.Advantage)
	// Output: over: true, foes standing: 1, Advantage: 1
}
