package protocol_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/protocol"
)

// refusals are requests that a battle refuses at its first question, by code.
var refusals = map[string][]string{
	"bad_request": {
		`{"op":`, `[]`, `null`, `"view"`, "\xff\x00", `{"op":7}`, `{"op":"view"} {"op":"view"}`, `{"op":"view","x":1}`, `{"op":"answer"}`,
		`{"op":"answer","id":"1"}`, `{"op":"answer","id":1,"choice":"engaged","total":3}`, `{"op":"answer","id":1,"line":"1","choice":"engaged"}`,
		`{"op":"auto","id":1,"until":"dusk"}`, `{"op":"auto","id":1,"pace":"brisk"}`, `{"op":"start"}`, `{"op":"start","scenario":"fourth","seed":"-1"}`,
		`{"op":"load"}`, `{"op":"why","event":999}`, `{"op":"forecast","runs":0}`, `{"op":"forecast","runs":100000001}`,
	},
	"unknown_op":      {`{}`, `{"op":"anwser"}`},
	"stale":           {`{"op":"answer","id":2}`, `{"op":"auto","id":0}`},
	"illegal_answer":  {`{"op":"answer","id":1,"choice":"home"}`, `{"op":"answer","id":1,"line":"9"}`, `{"op":"answer","id":1,"total":9,"pace":"decisions"}`},
	"bad_adjustment":  {`{"op":"adjust","id":1,"line":"dance"}`, `{"op":"adjust","id":1,"kind":"harm","who":"Nobody","amount":1}`},
	"nothing_to_undo": {`{"op":"undo","id":1}`},
	"bad_scenario":    {`{"op":"start","scenario":"rules: sixth"}`, `{"op":"start","scenario":""}`, `{"op":"check","scenario":"["}`},
	"damaged_save":    {`{"op":"load","save":{"l5rbattle":1}}`, `{"op":"load","save":"{"}`},
	"newer_save":      {`{"op":"load","save":{"l5rbattle":99,"new":true}}`},
	"house_save":      {`{"op":"load","save":{"l5rbattle":2,"house_steps":["+supplies"],"stages":[{}],"scenario":{"rules":"fifth","armies":[{"name":"A"},{"name":"B"}]}}}`},
	"forbidden": {
		`{"op":"save","players":true}`, `{"op":"forecast","players":true}`, `{"op":"undo","id":1,"players":true}`,
		`{"op":"adjust","id":1,"line":"note x","players":true}`,
		`{"op":"start","scenario":"fourth","players":true}`, `{"op":"load","save":{},"players":true}`,
	},
}

// refuses also shows that the battle is unchanged, and that the next line is served.
func (c *client) refuses(code, line string) {
	c.t.Helper()
	before, r := c.save(), c.line(line)
	assert.False(c.t, r.OK)
	assert.Equal(c.t, code, r.Error.Code, "%.80s: %s", line, r.Error.Message)
	assert.NotEmpty(c.t, r.Error.Message)
	assert.NotRegexp(c.t, `Go (value|struct)|json:`, r.Error.Message)
	assert.Equal(c.t, before, c.save())
}

func TestRefusals(t *testing.T) {
	connect(t).refuses("no_battle", `{"op":"view"}`)
	c := start(t, ford)
	for code, lines := range refusals {
		for _, line := range lines {
			c.refuses(code, line)
		}
	}
	c.refuses("too_large", `{"op":"view"`+strings.Repeat(" ", protocol.MaxRequest)+`}`)
	c.do(object{"op": "load", "save": c.save() + strings.Repeat(" ", protocol.MaxRequest)})
	c.do(auto, object{"until": "end"})
	c.refuses("over", fmt.Sprintf(`{"op":"auto","id":%d}`, c.last.ID))

	// A finished turn that today's rules would tell differently cannot be reopened.
	c.do(object{"op": "load", "save": strings.Replace(c.save(), `"data":{"turn":1`, `"data":{"turn":9`, 1)})
	c.refuses("history", fmt.Sprintf(`{"op":"undo","id":%d}`, c.last.ID))
	c.do(undo, object{"restart": true})
}

func TestProblemsComeWithTheirLines(t *testing.T) {
	r := connect(t).try(object{"op": "check", "scenario": strings.NewReplacer("skip_", "skop_", "earth", "erth").Replace(ford)})
	assert.Equal(t, []struct{ Line int }{{4}, {6}}, r.Error.Problems)
}

func TestCancelledWorkChangesNothing(t *testing.T) {
	var h protocol.Handler
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	h.Handle(t.Context(), []byte(`{"op":"start","scenario":"fourth"}`))
	before := h.Handle(t.Context(), []byte(`{"op":"save"}`))
	for _, line := range []string{`{"op":"auto","id":1,"until":"end"}`, `{"op":"answer","id":1,"pace":"decisions"}`, `{"op":"forecast"}`} {
		assert.Contains(t, string(h.Handle(cancelled, []byte(line))), `"code":"cancelled"`)
		assert.Equal(t, before, h.Handle(t.Context(), []byte(`{"op":"save"}`)))
	}
}

func FuzzRequest(f *testing.F) {
	for _, lines := range refusals {
		for _, line := range lines {
			f.Add(line, uint8(0))
		}
	}
	for i, line := range []string{
		`{"op":"answer","id":1,"index":1}`, `{"op":"answer","id":2,"dice":[3,14],"void":true}`, `{"op":"answer","id":3,"line":"17"}`,
		`{"op":"answer","id":4,"faces":["S","OT"]}`, `{"op":"answer","id":5,"keep":[0]}`, `{"op":"answer","id":6,"report":{"winner":"heroes"}}`,
		`{"op":"auto","id":7,"until":"turn","temperament":"bold"}`, `{"op":"adjust","id":8,"kind":"join","hero":{"name":"Nobu"}}`,
		`{"op":"undo","id":9,"restart":true}`, `{"op":"why","event":3,"players":true}`, `{"op":"save","text":true}`, `{"op":"help"}`,
		`{"op":"forecast","runs":2,"compare":true}`, `{"op":"start","scenario":"fifth","seed":"7","pace":"players"}`,
	} {
		f.Add(line, uint8(i))
	}
	opening, _ := json.Marshal(object{"op": "start", "scenario": ford, "seed": "1"})
	f.Fuzz(func(t *testing.T, line string, answered uint8) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		h := protocol.Handler{Progress: func(done, _ int) {
			if done > 100 { // a long forecast is no hang
				cancel()
			}
		}}
		h.Handle(ctx, opening)
		for i := range int(answered % 16) {
			step, _ := json.Marshal(object{"op": "auto", "id": i + 1})
			h.Handle(ctx, step)
		}
		before, text := h.Handle(ctx, []byte(`{"op":"save"}`)), h.Handle(ctx, []byte(line))
		var r reply
		require.NoError(t, json.Unmarshal(text, &r))
		require.NotContains(t, string(text), "\n")
		if !r.OK {
			require.NotEmpty(t, r.Error.Code)
			require.Equal(t, before, h.Handle(t.Context(), []byte(`{"op":"save"}`)))
		}
	})
}
