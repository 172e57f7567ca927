package ability_test

import (
	"encoding/json"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// ayame has a different number in each place that an amount can name.
func ayame(techniques ...string) *hero.Character {
	return &hero.Character{
		Name: "Ayame", Rank: 3, Honor: new(6.5), Techniques: techniques,
		Rings:  map[hero.Ring]int{hero.Earth: 4, hero.Fire: 2, hero.Water: 1},
		Traits: map[hero.Trait]int{hero.Strength: 5}, Skills: map[hero.Skill]int{hero.Battle: 1},
		Weapon: hero.Weapon{Name: "yari"}, Armor: hero.Armor{Name: "light"},
	}
}

// knack reads an ability from the inside of a JSON object, with ' for ".
func knack(t require.TestingT, keys string) (a ability.Ability) {
	reader := json.NewDecoder(strings.NewReader(`{"name": "Knack", ` + strings.ReplaceAll(keys, "'", `"`) + "}"))
	reader.DisallowUnknownFields()
	require.NoError(t, reader.Decode(&a))
	return a
}

// enter returns Ayame in play, with some 4th edition abilities of her own.
func enter(t require.TestingT, own ...ability.Ability) *ability.Actor {
	c := ayame()
	for _, a := range own {
		require.NoError(t, a.Validate(hero.Fourth))
		c.Techniques = append(c.Techniques, a.Name)
	}
	sheet, set, err := ability.NewBook(hero.Fourth, own...).Equip(c)
	require.NoError(t, err)
	actor := &ability.Actor{
		Sheet: sheet, Condition: &hero.Condition{Void: 2}, Spent: new(ability.Spent), Boons: new([]ability.Boon), Limit: 60,
	}
	actor.Enter(set, nil)
	return actor
}

// A room is a host with one person in it, who agrees to everything. Her tests all come to 20,
// and each sets off what follows a success.
type room struct {
	ability.Scene
	changes int
}

func newRoom() *room {
	r := new(room)
	r.Host = r
	return r
}

func (*room) Reach(list []*ability.Actor, user *ability.Actor, _ ability.Who) []*ability.Actor {
	return append(list, user)
}
func (*room) Agree(*ability.Use) bool { return true }
func (*room) Charged(*ability.Use)    {}
func (*room) Tell(ability.Used)       {}

func (r *room) Roll(_ *ability.Use, roller *ability.Actor, _ *ability.Test, tn int, _ dice.Bonus) ability.Rolled {
	roller.Measure(20, tn)
	r.Fire(ability.OnSuccess.Only(), roller)
	return ability.Rolled{Total: 20, TN: tn}
}

func (r *room) Change(_ *ability.Use, target *ability.Actor, measure ability.Measure, amount dice.Bonus) int {
	r.changes++
	switch measure {
	case ability.Void:
		target.Condition.Void += amount.Points
	case ability.Harm:
		target.Condition.Harm += amount.Points
		r.Fire(ability.Struck.Only(), target)
	}
	return amount.Points
}
