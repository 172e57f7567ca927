package id_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

func ExampleSole() {
	armies, morale := [id.Sides]string{"Crab", "Crane"}, [id.Sides]int{0, 4}
	standing := id.Sole(morale[id.Players] > 0, morale[id.Opposition] > 0)
	fmt.Println("the", armies[standing], "outlast the", armies[standing.Enemy()])
	fmt.Println(id.Sole(true, true) == id.None)
	// Output:
	// the Crane outlast the Crab
	// true
}
