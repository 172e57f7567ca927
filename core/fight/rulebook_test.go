package fight_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// duel is Ayame, who has one Void point, against an oni.
func duel(edition hero.Edition) *fight.Fight {
	return &fight.Fight{
		Heroes: []fight.Fighter{{Sheet: &hero.Sheet{Name: "Ayame", Edition: edition}, Condition: hero.Condition{Void: 1}}},
		Foes:   []fight.Fighter{{Sheet: &hero.Sheet{Name: "oni", Edition: edition}}},
	}
}

func TestAReportKeepsToTheRules(t *testing.T) {
	const fifthOnly = "Ayame: 4th edition has no criticals or unmasking; give Wounds"
	for _, c := range []struct {
		edition      hero.Edition
		report, want string
	}{
		{hero.Fourth, `{}`, ""},
		{hero.Fourth, `{"winner":"heroes","heroes":[{"harm":10000,"void":1}],"foes":[{"out":true}]}`, ""},
		{hero.Fifth, `{"heroes":[{"unmasked":true,"criticals":[{"severity":0}]}]}`, ""},
		{hero.Fourth, `{"heroes":[{"unmasked":true}]}`, fifthOnly},
		{hero.Fourth, `{"heroes":[{"criticals":[{"severity":3}]}]}`, fifthOnly},
		{hero.Fourth, `{"heroes":[{"void":2}],"foes":[{"harm":-1}]}`, "Ayame: void: must be from 0 to 1, not 2\noni: harm: must be from 0 to 10000, not -1"},
		{hero.Fifth, `{"heroes":[{"strife":-1,"criticals":[{"severity":-2}]}]}`,
			"Ayame: strife: must be from 0 to 10000, not -1\nAyame: severity: must be from 0 to 10000, not -2"},
		{hero.Fifth, `{"foes":[{},{}]}`, "foes: the report has 2, but the fight has 1"},
	} {
		var report fight.Report
		require.NoError(t, json.Unmarshal([]byte(c.report), &report))
		if err := duel(c.edition).Check(&report); c.want == "" {
			assert.NoError(t, err)
		} else {
			assert.EqualError(t, err, c.want)
		}
	}
}
