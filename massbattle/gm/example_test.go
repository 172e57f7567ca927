package gm_test

import (
	"errors"
	"fmt"

	"github.com/l5rbattle/l5rbattle/massbattle/gm"
)

func ExampleParse() {
	// A battle's View has a Context method that fills this in.
	names := gm.Context{People: []string{"Hida Ayame", "Hiruma Nobu"}, Armies: []string{"Crab", "The Horde"}}
	for _, line := range []string{"wounds aya 12", "modifier horde -5 the river rises", "heal nobu", "engaged"} {
		switch adjustment, err := gm.Parse(line, names); {
		case errors.Is(err, gm.ErrNotAdjustment):
			fmt.Println("perhaps an answer:", line)
		case err != nil:
			fmt.Println(err)
		default:
			fmt.Println(adjustment) // ready for Battle.Adjust
		}
	}
	// Output:
	// harm Hida Ayame 12
	// modifier The Horde -5 the river rises
	// it needs a number of whole points, or dice such as 2k1. Type: heal WHO N
	// perhaps an answer: engaged
}
