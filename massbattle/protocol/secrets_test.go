package protocol_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/protocol"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// The Crab's commander is a hard mark for any objective, so that the Lion's stays
// hidden for long.
const (
	secretSheet  = `rings: {air: 4, fire: 4, earth: 5}, skills: {command: 4, tactics: 4, melee: 3}, glory: 90`
	secretHeroes = `
  - {name: Crab, commander: A, heroes: [{name: A, focus: 30, vigilance: 9, ` + secretSheet + `}]%[2]s}
  - {name: Lion, commander: B, heroes: [{name: B, vigilance: 6, ` + secretSheet + `}, {name: C, ` + secretSheet + `}]%[3]s}`
)

func secretScenario(rules string, threshold int) string {
	ours := `, squads: [{name: Tent, kind: command, leader: A}]`
	theirs := `, squads: [{name: Den, kind: command, leader: B}, {name: Claws, kind: combat, leader: C, under: B}]`
	more := "battlefield: {fortifications: [{name: Keep, kind: castle, held_by: A}]}"
	switch rules {
	case "fifth":
		ours, theirs = "", ", leaders: [B, C]"
	case "small-group":
		theirs = `, squads: [{name: Den, kind: command, leader: B}, {name: Claws, kind: combat, leader: C}]`
		more = fmt.Sprintf("objectives: [{name: Ford, advantage: 9, enemy_advantage: %d}]", threshold)
	}
	return fmt.Sprintf("rules: %[1]s\narmies:"+secretHeroes+"\n%[4]s", rules, ours, theirs, more)
}

// plot has the GM do as they please in secret, up to the next question that players see.
func plot(t *rapid.T, b *massbattle.Battle) {
	lines := []string{"note it is %d li to the ford"}
	if rules := b.Result().Rules; rules.Uses(scenario.Cohorts) {
		lines = append(lines, "momentum Lion %+d")
		if rules.Uses(scenario.Squads) {
			lines = append(lines, "momentum Claws %+d", "advantage Den %+d")
		}
	}
	for {
		if rapid.IntRange(0, 7).Draw(t, "meddles") == 7 && !revealed(b) {
			line := fmt.Sprintf(rapid.SampledFrom(lines).Draw(t, "line"), rapid.SampledFrom([]int{-2, 1, 2}).Draw(t, "amount"))
			adjustment, err := gm.Parse(line, b.View().Context())
			require.NoError(t, err)
			_, err = b.Adjust(adjustment)
			require.NoError(t, err)
		}
		q, waiting := b.Pending()
		if !waiting || !q.Secret || revealed(b) {
			return
		}
		_, err := b.Answer(question.Pick(rapid.IntRange(0, len(q.Options)-1).Draw(t, "secret choice")))
		require.NoError(t, err)
	}
}

// openAnswer favors the actions that gain momentum or cancel it.
func openAnswer(t *rapid.T, q *question.Question) question.Answer {
	if q.Shape != question.Choice {
		return question.Answer{}
	}
	favored := question.Word("assault")
	if q.Actor == 0 {
		favored = question.Word("Counter")
	}
	if q.Accepts(favored) == nil && rapid.Bool().Draw(t, "favored") {
		return favored
	}
	return question.Pick(rapid.IntRange(0, len(q.Options)-1).Draw(t, "choice"))
}

// revealed reports whether the Lion have been seen through or won an objective, or the
// fighting has ended.
func revealed(b *massbattle.Battle) bool {
	return b.View().Phase > engine.Fighting || slices.ContainsFunc(b.Events(0), func(e event.Event) bool {
		o, _ := e.Data.(event.Objective)
		return o.Army == "Lion" && (o.Revealed || o.Won)
	})
}

// Any change raises the id, so it shows that the GM did something, and no more.
var ids = regexp.MustCompile(`"id":\d+`)

// seenByPlayers returns all that the protocol, the Markdown and a public view show them.
func seenByPlayers(t *rapid.T, b *massbattle.Battle) []string {
	save, err := battlefile.Encode(b)
	require.NoError(t, err)
	var h protocol.Handler
	h.Handle(t.Context(), fmt.Appendf(nil, `{"op":"load","save":%s}`, save))
	reply := string(h.Handle(t.Context(), []byte(`{"op":"view","players":true}`)))
	require.Contains(t, reply, `"ok":true`)
	public := b.View().Public()
	view, err := json.Marshal([]any{public.State, public.Scenario.Objectives})
	require.NoError(t, err)
	return []string{ids.ReplaceAllString(reply, ""), narrate.Markdown(b.PublicResult(), event.Public(b.Events(0))), string(view)}
}

func TestBattlesThatDifferOnlyInSecretsLookTheSameToPlayers(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many battles")
	}
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]string{"hybrid-fifth", "fifth", "small-group"}).Draw(t, "rules")
		seed := rapid.Uint64().Draw(t, "seed")
		var twins [2]*massbattle.Battle
		for i := range twins {
			s, err := battlefile.ReadScenario([]byte(secretScenario(rules, rapid.IntRange(5, 20).Draw(t, "threshold"))))
			require.NoError(t, err)
			twins[i], err = massbattle.New(s, seed)
			require.NoError(t, err)
		}
		for step := 0; ; step++ {
			plot(t, twins[0])
			plot(t, twins[1])
			if revealed(twins[0]) || revealed(twins[1]) {
				return
			}
			q, _ := twins[0].Pending()
			if q.Step == question.Objective || q.Step == question.Act && step%2 == 0 {
				require.Equal(t, seenByPlayers(t, twins[0]), seenByPlayers(t, twins[1]))
			}
			answer := openAnswer(t, q)
			for _, b := range twins {
				_, err := b.Answer(answer)
				require.NoError(t, err)
			}
		}
	})
}
