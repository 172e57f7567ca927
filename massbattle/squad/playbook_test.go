package squad_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// This is the only test that holds the playbook's numbers.
func TestStandardPlaybook(t *testing.T) {
	book := squad.Standard()
	var got []string
	for _, a := range slices.Concat(book.Leaders, book.Followers) {
		line := fmt.Sprintf("%v %v %s: %v %d %v, %v %d%s", a.Role, a.Stance, a.Name, a.Skill, a.TN, a.Fourth, a.Effect, a.Amount, map[bool]string{true: "+"}[a.Plus])
		got = append(got, strings.ReplaceAll(strings.Join(strings.Fields(line), " "), " ,", ","))
	}
	assert.Equal(t, []string{
		"strategist Direct: command 3, gain 1+",
		"strategist Counter: command 2, prevent 1+",
		"strategist Spot an Opening: tactics 2, spot 1",
		"strategist Hearten: command 3, hearten 1",
		"gunso Assault: tactics 2, skirmish 0",
		"gunso Hold the Line: tactics 1, hold 0",
		"gunso Challenge: tactics 2, challenge 2",
		"gunso Regroup: 0, shield 3",
		"shugenja Smite: theology 3, gain 1+",
		"shugenja Ward: theology 2, prevent 1+",
		"shugenja Mend: theology 2, mend 2+",
		"Advance: command 3, gain 1+",
		"earth Shield: fitness 2 defense, shield 1+",
		"air Steady: command 2, steady 1+",
		"fire Press: 2 battle, press 1",
		"heishi fire Press: melee 2 battle, press 1",
		"water Relieve: fitness 2 defense, relieve 2+",
		"heishi water Flank: 0, flank 0",
		"void Center: meditation 2 meditation, center 2",
	}, got)
	assert.Equal(t, 2, book.DuelWorth())
	assert.Zero(t, new(squad.Playbook).DuelWorth())
}

func TestTheStancePicksTheSupport(t *testing.T) {
	book := squad.Standard()
	for range 2 { // a role's own action wins wherever it is listed
		for role, water := range map[hero.Role]string{hero.Heishi: "Flank", hero.Staff: "Relieve", hero.Yojimbo: "Relieve"} {
			for stance, want := range map[hero.Ring]string{hero.Earth: "Shield", hero.Fire: "Press", hero.Water: water, hero.Void: "Center"} {
				assert.Equal(t, want, book.Support(role, stance, hero.Fifth).Name)
				assert.Equal(t, want, book.Support(role, stance, hero.Fourth).Name)
			}
			assert.Equal(t, "Steady", book.Support(role, hero.Air, hero.Fifth).Name)
			assert.Nil(t, book.Support(role, hero.Air, hero.Fourth), "4th edition has no strife to steady")
			assert.Nil(t, book.Support(role, hero.NoRing, hero.Fifth))
		}
		assert.Equal(t, hero.Melee, book.Support(hero.Heishi, hero.Fire, hero.Fifth).Skill)
		assert.Equal(t, hero.NoSkill, book.Support(hero.Staff, hero.Fire, hero.Fifth).Skill)
		slices.Reverse(book.Followers)
	}
}

func TestJSONRoundTrip(t *testing.T) {
	type data struct {
		Kinds []squad.Kind
		Book  squad.Playbook
	}
	var read data
	written := data{[]squad.Kind{squad.Combat, squad.Command, squad.Ritual}, squad.Standard()}
	text, err := json.Marshal(written)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &read))
	assert.Equal(t, written, read)
	assert.Contains(t, string(text), `["combat","command","ritual"]`)
	assert.NoError(t, read.Book.Validate())
}

func TestPlaybookValidation(t *testing.T) {
	for keys, want := range map[string][]string{
		`"leaders":[{}]`: {"leaders[0].name: needs a name", "leaders[0]: \"\" needs an effect"},
		`"leaders":[{"name":"A","role":"heishi","stance":"air","tn":21,"effect":"flank"}]`: {
			"leaders[0].tn: must be from 0 to 20, not 21", "leaders[0].role: heishi is a follower; list the action under followers",
			"leaders[0].effect: flank is not open to this leader", "leaders[0]: \"A\" has a tn, so it needs a skill",
			"leaders[0].stance: a leader picks their own stance; remove it from \"A\""},
		`"leaders":[{"name":"A","effect":"skirmish"},{"name":"a","effect":"gain"}]`: {
			"leaders[0].effect: skirmish is not open to this leader", "leaders[1].amount: must be from 1 to 100, not 0",
			`leaders[1].name: this leader already has an action named "a"`},
		`"leaders":[{"name":"Improvise","role":"gunso","skill":"tactics","effect":"hold"}]`: {
			"leaders[0]: \"Improvise\" has a skill, so it needs a tn", `leaders[0].name: this leader already has an action named "Improvise"`},
		`"followers":[{"name":"A","role":"gunso","effect":"hold"}]`: {
			"followers[0].role: gunso is a leader; list the action under leaders", "followers[0].effect: only a leader can start a fight, so \"A\" cannot have the effect hold",
			"followers[0]: \"A\" is a follower's action, and needs the stance that picks it"},
		`"followers":[{"name":"A","stance":"air","effect":"flank"},{"name":"B","stance":"air","effect":"flank"}]`: {
			"followers[1].stance: this follower already has an action for air"},
		`"followers":[{"name":"A","stance":"air","effect":"flank","tn":2,"skill":"battle","fourth":"tactics"}]`: {
			"followers[0].skill: battle is not a 5th edition skill; a 4th edition one goes under fourth",
			"followers[0].fourth: tactics is not a 4th edition skill"},
		`"leaders":[` + strings.Repeat("{},", 200) + `{}]`: {"a playbook is limited to 200 actions, not 201"},
	} {
		var book squad.Playbook
		require.NoError(t, json.Unmarshal([]byte("{"+keys+"}"), &book))
		assert.EqualError(t, book.Validate(), strings.Join(want, "\n"))
	}
}
