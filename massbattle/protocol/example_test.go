package protocol_test

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/l5rbattle/l5rbattle/massbattle/protocol"
)

func Example() {
	var handler protocol.Handler
	var reply struct {
		ID       int
		Error    struct{ Code string }
		Question struct {
			Who     string
			Options []struct{ Word string }
		}
	}
	send := func(request map[string]any) {
		text, _ := json.Marshal(request)
		_ = json.Unmarshal(handler.Handle(context.Background(), text), &reply)
	}

	send(map[string]any{"op": "start", "seed": "7", "scenario": `
rules: fourth
options: {turns: 3}
armies:
  - {name: Crab, commander: {name: Tomonaga}, heroes: [{name: Ayame}]}
  - {name: The Horde, commander: {name: The Hollow Captain}}
`})
	fmt.Println(reply.Question.Who, reply.Question.Options)

	answer := map[string]any{"op": "answer", "id": reply.ID, "choice": "engaged"}
	send(answer)
	fmt.Println(reply.Question.Who, "is next")
	send(answer) // a second click
	fmt.Println(reply.Error.Code)
	// Output:
	// Ayame [{reserves} {disengaged} {engaged} {heavily-engaged}]
	// Tomonaga is next
	// stale
}
