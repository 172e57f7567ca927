package dice_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/dice"
)

func ExampleRoller_Roll() {
	result := dice.NewRoller(1).Roll(dice.Pool{Rolled: 4, Kept: 2})
	for _, die := range result.Dice() {
		fmt.Println(die.Value, die.Kept)
	}
	fmt.Println("total", result.Total)
	// Output:
	// 9 true
	// 9 true
	// 9 false
	// 5 false
	// total 18
}

func ExamplePool_Reduced() {
	pool, _ := dice.Parse("13k9")
	fmt.Println(pool.Reduced())
	// Output: 10k10+2
}

func ExamplePool_Score() {
	// The second die showed 10, and then 7.
	result, _ := dice.Pool{Rolled: 4, Kept: 2}.Score([]int{3, 17, 8, 5})
	fmt.Println(result.Total)
	// Output: 25
}

func ExamplePool_Odds() {
	odds := dice.Pool{Rolled: 3, Kept: 2}.Odds()
	fmt.Printf("mean %.1f, TN 15 %.0f%%\n", odds.Mean(), 100*odds.AtLeast(15))
	// Output: mean 15.3, TN 15 47%
}

func ExampleContest() {
	win, even, lose := dice.Contest(dice.Pool{Rolled: 7, Kept: 4}, dice.Pool{Rolled: 6, Kept: 3}, 5)
	fmt.Printf("%.2f %.2f %.2f\n", win, even, lose)
	// Output: 0.59 0.25 0.16
}

func ExampleCheck_Chance() {
	check := dice.Check{Ring: 1, Skill: 5, TN: 2}
	fmt.Printf("%.2f%%\n", 100*check.Chance())
	// Output: 38.24%
}

// A player sees the dice, keeps some, and only then rolls the explosions.
func ExampleRoller_Throw() {
	roller, check := dice.NewRoller(1), &dice.Check{Ring: 2, Skill: 3, TN: 2}
	throw := roller.Throw(check)
	keep := check.Suggest(&throw, 4)
	var added []dice.Face
	outcome := check.Score(roller.Explode(check, &throw, keep, &added))
	fmt.Printf("%v and then %v\n", throw.Faces(), added)
	fmt.Println(outcome.Successes, "successes,", outcome.Strife, "strife")
	// Output:
	// [ET ST E O S] and then [ST]
	// 3 successes, 2 strife
}
