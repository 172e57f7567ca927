package protocol_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const gifted = `
rules: fourth
options: {turns: 20}
abilities: [{name: Reed Cut, roll: +1k0}, {name: Hidden Fang, stat: {damage: 5}}]
armies:
  - {name: Crab, heroes: [{name: Aki, rings: {earth: 9}, techniques: [Reed Cut, Luck, Brash], spells: [Envious Flames]}]}
  - {name: Horde, commander: {name: Oni, techniques: [Hidden Fang]}}
`

func TestAbility(t *testing.T) {
	c, ability := connect(t), object{"op": "ability"}
	assert.Contains(t, c.try(ability, object{"name": "jade strike"}).text, `"edition":"5th edition"`)
	assert.NotContains(t, c.try(ability, object{"edition": "4th edition"}).text, `"edition":"5th edition"`)
	assert.Contains(t, c.try(ability, object{"name": "tacticain"}).Error.Message, `did you mean "Tactician"?`)

	c = start(t, gifted)
	assert.Contains(t, c.try(ability, object{"name": "hidden"}).text, `"text":["Damage +5."],"definition":{"name":"Hidden Fang","stat":{"damage":"5"}}`)
	assert.NotContains(t, c.try(ability, players).text, "Hidden Fang")
	assert.Contains(t, c.try(ability, players).text, "Reed Cut")
}

func TestStateAndFightersHaveTheirAbilities(t *testing.T) {
	c := start(t, gifted)
	assert.Contains(t, string(c.last.State), `"slots":{"fire":2,"void":2},"uses":{"Luck":1}`)
	for c.last.Question.Shape != "fight" {
		require.NotNil(t, c.do(auto).Question)
	}
	assert.Contains(t, c.last.text, `"abilities":["Reed Cut","Luck","Brash","Envious Flames"],"reminders":["Brash"]`)
	assert.Contains(t, string(c.do(answer, object{"line": "won, casts envious"}).State), `"slots":{"fire":1,"void":2}`)
}
