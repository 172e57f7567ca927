package protocol_test

import (
	"bufio"
	"encoding/json"
	"io"
	"maps"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/protocol"
)

func ruleSets() []string {
	if testing.Short() {
		return []string{"fourth"}
	}
	return []string{"fourth", "small-group", "hybrid-fourth", "hybrid-fifth", "fifth"}
}

type object = map[string]any

// A reply is what a frontend that imports none of our types would read.
type reply struct {
	text string

	OK    bool
	Error struct {
		Code, Message string
		Problems      []struct{ Line int }
	}
	ID         int
	Seed       string
	EventsFrom int `json:"events_from"`
	Events     []told
	Question   *struct {
		ID                       int
		Shape, Step, Text, Legal string
		Secret                   bool
		Min, Max                 *int
		Suggestion               *struct{ Answer object }
		Options                  []struct {
			Word, Name string
			Answer     object
			Suggested  bool
		}
	}
	State  json.RawMessage
	Result *struct {
		Over   bool
		Events []told
	}
	Warnings   []object
	Save       json.RawMessage
	Why        []string
	Forecast   *struct{ Runs, Win, Draw, Loss float64 }
	Comparison []struct{ Runs int }
}

type told struct {
	Type, Text string
	Secret     bool
	Data       object
}

// A client talks to Handler.Serve a line at a time.
type client struct {
	t    *testing.T
	in   io.Writer
	out  *bufio.Reader
	last reply
	// events is the chronicle, as pieced together from the replies.
	events []told
}

func connect(t *testing.T) *client {
	requests, in := io.Pipe()
	out, replies := io.Pipe()
	served := make(chan error)
	go func() { served <- new(protocol.Handler).Serve(t.Context(), requests, replies) }()
	t.Cleanup(func() {
		in.Close()
		require.NotErrorIs(t, <-served, io.EOF, "the end of input is no error")
	})
	return &client{t: t, in: in, out: bufio.NewReader(out)}
}

func start(t *testing.T, scenario string) *client {
	c := connect(t)
	c.do(object{"op": "start", "scenario": scenario, "seed": "8675309123"})
	return c
}

func (c *client) line(text string) (r reply) {
	c.t.Helper()
	_, err := io.WriteString(c.in, text+"\n")
	require.NoError(c.t, err)
	r.text, err = c.out.ReadString('\n')
	require.NoError(c.t, err)
	require.NoError(c.t, json.Unmarshal([]byte(r.text), &r))
	return r
}

// try sends the parts as one request, with the latest id.
func (c *client) try(parts ...object) reply {
	c.t.Helper()
	request := object{"id": c.last.ID}
	for _, part := range parts {
		maps.Copy(request, part)
	}
	text, err := json.Marshal(request)
	require.NoError(c.t, err)
	return c.line(string(text))
}

func (c *client) do(parts ...object) reply {
	c.t.Helper()
	r := c.try(parts...)
	require.True(c.t, r.OK, "%v: %s", parts, r.Error.Message)
	c.last, c.events = r, append(c.events[:r.EventsFrom:r.EventsFrom], r.Events...)
	return r
}

func (c *client) save() string { return string(c.try(object{"op": "save"}).Save) }

// ford owes nothing to the bundled scenarios, so tests can count on its questions.
const ford = `
name: Ford
rules: fourth
options: {turns: 3, skip_encounters: true}
armies:
  - {name: Crab, commander: {name: Hida}, heroes: [{name: Ayame, rings: {earth: 5}, skills: {battle: 3}}]}
  - {name: Horde, commander: {name: Oni}}
`
