package protocol_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var players = object{"players": true}

// watch plays a battle out in the players' view, and checks every reply that they get.
func watch(c *client, check func(reply)) {
	c.do(object{"op": "adjust", "line": "note the traitor is Kaito"})
	require.Contains(c.t, c.last.text, "Kaito")
	look := func(r reply) {
		require.NotRegexp(c.t, `8675309123|Kaito|"seed"|"suggest`, r.text)
		check(r)
	}
	for look(c.do(view, players)); c.last.Question != nil; {
		look(c.do(object{"op": "why"}, players))
		look(c.try(answer, players, object{"choice": "nonsense"}))
		if c.last.Question.Secret {
			c.last.ID = c.try(auto).ID // the GM's reply is not for their chronicle
			look(c.do(view, players))
		} else {
			look(c.do(auto, players))
		}
	}
	gms := c.try(view).Events
	assert.Equal(c.t, slices.DeleteFunc(gms, func(e told) bool { return e.Secret }), c.events, "they miss nothing else")
}

func TestPlayersSeeNoSeedOrNote(t *testing.T) {
	for _, rules := range ruleSets() {
		t.Run(rules, func(t *testing.T) {
			c := start(t, rules)
			watch(c, func(r reply) {
				if r.Question != nil && r.Question.Secret {
					require.Empty(t, r.Question.Options)
					require.Equal(t, "forbidden", c.try(answer, players).Error.Code)
					require.Equal(t, "forbidden", c.try(auto, players).Error.Code)
				}
			})
		})
	}
}

func TestPlayersSeeNoEnemyThreshold(t *testing.T) {
	c := start(t, `
rules: small-group
objectives: [{name: The gate, advantage: 2, enemy_advantage: 987}]
armies:
  - {name: Crab, commander: {name: Hida}, heroes: [{name: Ayame}], squads: [{name: Wall, kind: combat, leader: Ayame}]}
  - {name: Horde, commander: {name: Oni}}
`)
	require.Contains(t, c.last.text, "987")
	c.do(object{"op": "adjust", "line": "objective 3 876 The keep"})
	watch(c, func(r reply) { require.NotRegexp(t, "987|876", r.text) })
}

func TestPlayersSeeNoEnemyObjective(t *testing.T) {
	// No hero commands, so none reads the enemy's plans. Ours is always to draw them in.
	c := start(t, `
rules: fifth
options: {turns: 1}
armies:
  - {name: Crab, strength: 50, discipline: 50, commander: {name: Hida}, heroes: [{name: Ayame}], leaders: [{name: Ayame}]}
  - {name: Horde, strength: 50, discipline: 50, commander: {name: Oni}, leaders: [{name: Oni}]}
`)
	for !c.last.Question.Secret {
		c.do(auto)
	}
	c.do(answer, object{"choice": "grind-them-down"})
	secret := regexp.MustCompile(`(?i)grind.them.down`)
	require.Regexp(t, secret, c.last.text)
	c.do(answer, object{"choice": "draw-them-in"})
	c.do(object{"op": "adjust", "line": "momentum Horde +1"})
	watch(c, func(r reply) {
		require.NotRegexp(t, secret, r.text)
		if r.OK {
			var state struct {
				Armies []struct{ Advantage int }
				Gauges [2][]struct{ Name string }
			}
			require.NoError(t, json.Unmarshal(r.State, &state))
			require.Zero(t, state.Armies[1].Advantage)
			require.NotContains(t, state.Gauges[1], struct{ Name string }{"Momentum"})
		}
	})
}

func TestNothingThatPlayersSendAnswersASecretQuestion(t *testing.T) {
	// secrets plays a battle out, and lists the secret questions that reach the GM.
	secrets := func(request object) (steps []string) {
		c := start(t, "fifth")
		for c.last.Question != nil {
			if c.last.Question.Secret {
				require.Equal(t, "forbidden", c.try(auto, players, request).Error.Code)
				steps = append(steps, c.do(view).Question.Step)
				c.do(auto)
			} else {
				c.do(auto, players, request)
			}
		}
		return steps
	}
	all := secrets(nil)
	require.NotEmpty(t, all)
	assert.Equal(t, all, secrets(object{"until": "turn"}))
	assert.Equal(t, all, secrets(object{"until": "end"}))
	assert.Equal(t, all, secrets(object{"pace": "players"}))
}
