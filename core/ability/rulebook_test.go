package ability_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// These hold the mechanism to docs/abilities.md. Each entry of the catalogue is tested where
// it is played: in core/fourth, core/fifth and massbattle/ruleset.

func TestAmounts(t *testing.T) {
	for amount, want := range map[string]string{
		"3": "+3", "+1k0": "+1k0", "-1k1": "-1k1", "− 2": "-2", "1K1 + Rank": "+1k1+3",
		"2 x earth": "+8", "earth * 2 - 1": "+7", "0k(strength/2)": "+0k2", "strength/2 up": "+3", "rank k 0": "+3k0",
		"honor": "+6", "battle": "+1", "armor + reduction": "+8", "honor - 9, at least 1": "+1", "20, at most earth": "+4",
		"fire + 3 x bonus": "+23", "bonus/2": "+3", "bonus/2 up": "+4", "harm + foe.harm": "+22", "foe.rank": "+3",
	} {
		actor := enter(t, knack(t, "'stat': {'damage': '"+amount+"'}"))
		actor.Margin, actor.Condition.Harm, actor.Foe = 7, 11, actor
		assert.Equal(t, want, actor.Sum(ability.Damage).String(), amount)
	}
}

func TestConditions(t *testing.T) {
	for condition, want := range map[string]int{
		"'if': {'weapon': ['katana', 'spears']}":              1,
		"'if': {'weapon': ['katana']}":                        0,
		"'if': {'armor': ['any']}":                            1,
		"'if': {'armor': ['heavy']}":                          0,
		"'if': {'weapon': ['yari'], 'self': ['mounted']}":     0,
		"'unless': {'self': ['mounted']}":                     1,
		"'if': {'skill': ['spears'], 'roll': ['attack']}":     1,
		"'unless': {'skill': ['spears']}":                     0,
		"'if': {'foe': ['prone']}":                            0,
		"'if': {'stance': ['defense', 'center']}":             1,
		"'if': {'where': 'shortfall <= 2'}":                   1,
		"'if': {'where': 'shortfall < 2'}":                    0,
		"'if': {'where': 'earth > fire'}":                     1,
		"'if': {'active': true}":                              0,
		"'when': 'damage', 'if': {'where': 'shortfall >= 2'}": 0,
	} {
		actor := enter(t, knack(t, condition+", 'stat': {'pierce': '1'}"))
		actor.Begin(ability.OnAttack.Only(), hero.Spears, hero.NoRing)
		actor.Tags, actor.Shortfall = ability.Center.Only(), 2
		assert.Equal(t, want, actor.Points(ability.Pierce), condition)
	}
}

func TestStatsAddUpButForThoseThatTakeTheHighest(t *testing.T) {
	first, second := knack(t, "'stat': {'reduction': '2', 'attacks': '2'}"), knack(t, "'stat': {'reduction': '3', 'attacks': '2'}")
	second.Name = "Another"
	actor := enter(t, first, second)
	assert.Equal(t, []int{5, 2}, []int{actor.Points(ability.Reduction), actor.Points(ability.Attacks)})
}

func TestHowLongAnEffectLasts(t *testing.T) {
	// Each figure is what is left after a roll, an action, another action, and two new turns.
	for lasts, want := range map[string][5]int{
		"next": {0, 0, 0, 0, 0}, "this action": {1, 0, 0, 0, 0}, "2 rounds": {1, 1, 0, 0, 0}, "fight": {1, 1, 1, 0, 0},
		"1 turn": {1, 1, 1, 0, 0}, "2 turns": {1, 1, 1, 1, 0}, "the battle": {1, 1, 1, 1, 1},
	} {
		actor := enter(t, knack(t, "'when': 'turn-start', 'stat': {'pierce': '1'}, 'lasts': '"+lasts+"'"))
		newRoom().Fire(ability.TurnStart.Only(), actor)
		require.Equal(t, 1, actor.Points(ability.Pierce), lasts)
		newTurn := func() { *actor.Boons = ability.Lapse(*actor.Boons) }
		var got [5]int
		for i, pass := range []func(){actor.End, actor.EndAction, actor.EndAction, newTurn, newTurn} {
			pass()
			got[i] = actor.Points(ability.Pierce)
		}
		assert.Equal(t, want, got, lasts)
	}
}

func TestAnEffectStacksOnlyIfItSaysSo(t *testing.T) {
	for stacks, want := range map[string]int{"": 2, "3": 6} {
		actor, r := enter(t, knack(t, "'when': 'hit', 'stat': {'pierce': '2'}, 'lasts': 'fight', 'stacks': '"+stacks+"'")), newRoom()
		for range 5 {
			r.Fire(ability.Hit.Only(), actor)
		}
		assert.Equal(t, want, actor.Points(ability.Pierce))
	}
}

func TestLimitsAndCosts(t *testing.T) {
	// Each figure is the harm done by five tries, and then five more in a new fight.
	for terms, want := range map[string][2]int{
		"'limit': 'once a round'": {1, 2}, "'limit': 'twice per fight'": {2, 4}, "'limit': 'earth times a battle'": {4, 4},
		"'cost': {'void': 1}": {2, 2}, "'test': {'ring': 'earth', 'tn': '21'}": {0, 0}, "'test': {'ring': 'earth', 'tn': '20'}": {5, 10},
		// Her Water has one slot, and her Void two more.
		"'kind': 'spell', 'test': {'ring': 'water', 'level': 3}": {3, 3},
	} {
		actor, r := enter(t, knack(t, terms+", 'when': 'hit', 'harm': '1'")), newRoom()
		var got [2]int
		for fight := range got {
			actor.Abilities().Renew(actor.Spent, ability.Fight)
			for range 5 {
				r.Fire(ability.Hit.Only(), actor)
			}
			got[fight] = actor.Condition.Harm
		}
		assert.Equal(t, want, got, terms)
	}
}

func TestAnAbilityThatSetsItselfOffEnds(t *testing.T) {
	actor := enter(t, knack(t, "'when': 'struck', 'harm': '1'"))
	newRoom().Fire(ability.Struck.Only(), actor)
	assert.Equal(t, 2, actor.Condition.Harm)
}

func TestWhatASheetBrings(t *testing.T) {
	c := ayame("luck 2", "Weakness (Agility)", "Way of the Reed", "LUCK 2")
	c.School, c.Rank, c.Skills[hero.Spears] = "the hida bushi school", 2, 3
	sheet, set, err := ability.NewBook(hero.Fourth).Equip(c)
	require.NoError(t, err)
	var names []string
	for _, e := range set.Entries() {
		names = append(names, e.Name)
	}
	assert.Equal(t, []string{
		"The Way of the Crab", "The Mountain Does Not Move", "Luck 2", "Weakness (Agility)", "Way of the Reed", "Spears 3",
	}, names)
	assert.Equal(t, []string{"Way of the Reed"}, set.Reminders())
	assert.Equal(t, 1, sheet.Traits[hero.Agility])
}

func TestOnesOwnAbilityReplacesTheCatalogues(t *testing.T) {
	book := ability.NewBook(hero.Fourth, ability.Ability{Name: "luck", Note: "Not at this table."})
	assert.False(t, book.Find("Luck 3").Played())
	assert.True(t, ability.NewBook(hero.Fourth).Find("Luck 3").Played())
}

func TestTheNearestName(t *testing.T) {
	book := ability.NewBook(hero.Fourth)
	for typed, want := range map[string]string{
		"Tactitian": "Tactician", "Gentry": "", "Path to Inner Piece": "Path to Inner Peace",
	} {
		assert.Equal(t, want, book.Nearest(typed))
	}
	assert.Equal(t, []string{"Hida Bushi", "Hida Bushi"}, []string{book.NearestSchool("Hida Bshi"), book.NearestSchool("Hida")})
}

func TestMistakes(t *testing.T) {
	for keys, want := range map[string]string{
		"'when': 'attack'": "Knack does nothing",
		"'roll': '1d10'":   "rolled and kept",
		"'when': 'hit', 'who': 'foe', 'condition': ['stunned']":       "lasts: must say how long",
		"'when': 'success', 'stat': {'extra_attacks': '1'}":           "lasts: must say how long",
		"'when': 'hit', 'harm': '-10'":                                "harm: cannot be below 0",
		"'when': 'action', 'kind': 'spell', 'harm': '8k8'":            "test: a spell needs one",
		"'if': {'self': ['commander']}, 'stat': {'wounds_each': '5'}": "can depend only on the sheet",
		"'condition': ['mounted']":                                    "cannot be given or ignored",
		"'when': 'damage', 'stat': {'table_shift': '1'}":              "comes only in a fight",
		"'roll': '1k'":                                            "roll: it ends too soon",
		"'roll': '1k1 rank'":                                      `roll: "rank" needs a + or a -`,
		"'roll': 'rnak'":                                          `did you mean "rank"`,
		"'roll': 'bonus x harm'":                                  "cannot be multiplied",
		"'roll': '4/0'":                                           "can be divided once",
		"'roll': '99999999999999999999'":                          "past the limit",
		"'roll': '" + strings.Repeat("(", 300) + "'":              "longer than the limit",
		"'stat': {'reduction': '1k1'}":                            "stat.reduction: needs a number, not dice",
		"'stat': {'severity': '1'}":                               "stat.severity: is not a 4th edition stat",
		"'heal': '5'":                                             "when: must say when Knack is used",
		"'when': 'spend', 'harm': '1'":                            "when: spend never comes in 4th edition",
		"'when': 'hit', 'roll': '1'":                              "roll: no roll comes at hit",
		"'when': 'hit', 'strife': '1'":                            "strife: is for 5th edition",
		"'when': 'hit', 'harm': '1', 'limit': 'often'":            `limit: "often" is not such as`,
		"'when': 'turn-start', 'stat': {'pierce': '1'}":           "lasts: must say how long",
		"'when': 'attack', 'roll': '1', 'lasts': '2 fights'":      "lasts: ",
		"'when': 'action', 'heal': '1', 'test': {'tn': '5'}":      "test: needs a skill, trait or ring",
		"'when': 'action', 'heal': '1', 'test': {'ring': 'fire'}": "test: needs a tn",
		"'roll': '1', 'if': {'weapon': ['katanna']}":              `did you mean "katana"`,
		"'roll': '1', 'if': {'where': 'rank = 2'}":                "if.where: needs two amounts",
		"'roll': '1', 'also': [{'roll': 'x'}]":                    "also[0].roll: ",
	} {
		a := knack(t, keys)
		assert.ErrorContains(t, a.Validate(hero.Fourth), want, keys)
	}
}

func TestTooManyLimitedAbilities(t *testing.T) {
	var own []ability.Ability
	c := ayame()
	for i := range ability.MaxLimited + 1 {
		a := knack(t, "'when': 'hit', 'harm': '1', 'limit': 'once a battle'")
		a.Name = strings.Repeat("a", i+1)
		own, c.Techniques = append(own, a), append(c.Techniques, a.Name)
	}
	_, _, err := ability.NewBook(hero.Fourth, own...).Equip(c)
	assert.EqualError(t, err, "27 abilities with a limit on their use is past the limit of 26")
}
