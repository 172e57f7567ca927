package rewards_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/rewards"
)

// A squad of five wins 3 Advantage, and its army takes both the Goal and the
// day. At the feast, the gunso's speech in praise of them all gets 6 successes.
func Example() {
	pool := rewards.Deeds{Advantage: 3, Goal: true, Victory: true}.Glory()
	shares := rewards.Share(pool, 5, 6)
	fmt.Printf("%d Glory grows to %d: %d each\n", pool, shares.Pool, shares.Each)
	// Output: 14 Glory grows to 15: 3 each
}

// The speech falls a success short, and the leader keeps what will not divide.
func ExampleShares_Assign() {
	shares := rewards.Share(14, 5, 4)
	glory, _ := shares.Assign(shares.Remainder, 0, 0, 0, 0)
	fmt.Println(glory)
	_, err := shares.Assign(1, 1, 1, 0, 0)
	fmt.Println(err)
	// Output:
	// [4 2 2 2 2]
	// the split does not add up: it gives 3, but the remainder is 2
}

// A Lion with 55 Honor is carried from the field, and then claims all the credit.
// Meiyo is her clan's paramount tenet, so that costs her double.
func ExampleConduct_Honors() {
	conduct := rewards.Conduct{Leader: true, Spoils: rewards.Kept, Incapacitated: true}
	for honor := range conduct.Honors() {
		fmt.Printf("%+d for %s (%v %v)\n", honor.Points("Lion", 55), honor.For, honor.Size, honor.Tenet)
	}
	// Output:
	// +1 for taking the field (trivial courage)
	// +3 for suffering for the cause (minor courage)
	// -20 for keeping the Glory (major meiyo)
}
