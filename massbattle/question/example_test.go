package question_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A player rolls real dice, and forgets at first that a 10 explodes.
func ExampleQuestion_Parse() {
	q := question.Question{Shape: question.Roll, Pool: dice.Pool{Rolled: 3, Kept: 2}}
	for _, line := range []string{"10 4 6", "10+3 4 6"} {
		answer, err := q.Parse(line)
		if err != nil {
			fmt.Println(err)
			continue
		}
		result, _ := q.Rolled(answer, nil)
		fmt.Println("total", result.Total)
	}
	// Output:
	// a die at 10 explodes: roll it again and give the sum, such as 17. Type the sum of the kept dice before bonuses, or every die
	// total 19
}
