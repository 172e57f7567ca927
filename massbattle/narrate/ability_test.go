package narrate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

var bothEditions = narrate.Library{hero.Fourth: nil, hero.Fifth: nil}

func TestAnAbilityIsSpelledOutFromItsData(t *testing.T) {
	type stats = map[ability.Stat]ability.Amount
	for want, e := range map[string]ability.Effect{
		"On an attack, if they fight with a spear or an ono: attack +1k0.": {When: ability.OnAttack, If: ability.If{Weapon: []string{"spears", "ono"}}, Roll: "+1k0"},
		"Armor TN +Honor rank - 3 (at least 1) and Reduction +Earth.":      {Stat: stats{ability.Reduction: "earth", ability.ArmorTN: "honor-3, at least 1"}},
		"As a turn ends, twice a battle, with Medicine at TN 15: the user or one ally recovers 2k1 Wounds.": {
			When: ability.TurnEnd, Limit: "2 a battle", Test: ability.Test{Skill: hero.Medicine, TN: "15"}, Who: ability.Ally, Heal: "2k1",
		},
		"As an action, for 1 Void point, unless the foe is Undead: each of up to 3 foes rolls Earth at TN 15, takes (Fire)k2 Wounds, and on failing is Prone for 1 round.": {
			When: ability.Action, Cost: ability.Cost{Void: 1}, Unless: ability.If{Foe: []ability.Tag{ability.Undead}}, Who: ability.Foes, Targets: "3",
			Resist: ability.Test{Ring: hero.Earth, TN: "15"}, Harm: "fire k 2", Condition: []ability.Tag{ability.Prone}, Lasts: "1 round",
		},
		"After a failure, if the shortfall is at most 2: they lose Void equal to rank + 1 (at most 3).": {
			When: ability.OnFailure, If: ability.If{Where: "shortfall <= 2"}, Void: "-rank - 1, at least -3",
		},
	} {
		assert.Equal(t, []string{want}, narrate.Ability(&ability.Ability{Effect: e}, hero.Fourth))
	}
	assert.Equal(t, []string{"It is not played, and is kept as a reminder.", "Note: Ask [31m first.", "Its numbers rest on a single transcription."},
		narrate.Ability(&ability.Ability{Note: "Ask\x1b[31m first.", Unverified: true}, hero.Fifth))
}

func TestTheCataloguesReadAsSentences(t *testing.T) {
	all, err := bothEditions.Find("")
	require.NoError(t, err)
	assert.Len(t, all, len(ability.Catalogue(hero.Fourth))+len(ability.Catalogue(hero.Fifth)))
	for _, e := range all {
		for _, line := range e.Text {
			assert.Regexp(t, `^[A-Z0-9+-].*\.$`, line, e.Name)
			assert.NotRegexp(t, `[%#±|_]|  |[ :,][.,]|\w\.\w`, line, e.Name)
		}
	}
}

func TestEveryStatAndMomentHasWords(t *testing.T) {
	for _, edition := range []hero.Edition{hero.Fourth, hero.Fifth} {
		for i := range 256 {
			e := ability.Effect{Stat: map[ability.Stat]ability.Amount{ability.Stat(i): "7"}}
			if ability.Stat(i).In(edition) {
				assert.NotRegexp(t, `_|^\.$`, narrate.Ability(&ability.Ability{Effect: e}, edition)[0])
			}
			e = ability.Effect{When: ability.Moment(i), Heal: "1"}
			if e.When.In(edition) {
				assert.NotContains(t, narrate.Ability(&ability.Ability{Effect: e}, edition)[0], " :", e.When)
			}
		}
	}
}

func TestALibraryFindsWhatWasMeant(t *testing.T) {
	own := narrate.Library{hero.Fourth: {{Name: "Luck", Note: "Ours."}, {Name: "Reed Cut", School: "Reed Bushi", Rank: 1}, {Name: "Reed Bend", School: "Reed Bushi", Rank: 2}}}
	for name, want := range map[string]string{
		"reed bushi": "Reed Cut|Reed Bend", "reed cut": "Reed Cut", "Luck 2": "Luck", "tempest": "Tempest of Air",
		"reed":      `"reed" could be Reed Cut or Reed Bushi or Reed Bend`,
		"reed bned": `unknown ability or school "reed bned"; did you mean "Reed Bend"?`,
	} {
		found, err := own.Find(name)
		var got []string
		for _, e := range found {
			got = append(got, e.Name)
		}
		if err != nil {
			got = append(got, err.Error())
		}
		assert.Equal(t, want, strings.Join(got, "|"))
	}
	found, _ := own.Find("luck")
	assert.False(t, found[0].Played, "one's own replaces the catalogue's")
	found, _ = bothEditions.Find("jade strike")
	assert.Len(t, found, 2)
}
