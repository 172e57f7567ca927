package question_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

func TestAReportSaysWhatWasSpent(t *testing.T) {
	equipped := func(name string, abilities ...string) fight.Fighter {
		sheet, set, err := ability.NewBook(hero.Fourth).Equip(&hero.Character{Name: name, Techniques: abilities})
		require.NoError(t, err)
		return fight.Fighter{Sheet: sheet, Condition: sheet.Start, Abilities: set}
	}
	q := &question.Question{Shape: question.Fight, Fight: &fight.Fight{
		Heroes: []fight.Fighter{equipped("Goro"), equipped("Isawa Hotaru", "The Fires from Within", "Fires of Purity", "Luck", "Tomb of Jade")},
		Foes:   []fight.Fighter{equipped("witch", "Envious Flames")},
	}}
	assert.Contains(t, q.Legal(), `"Isawa Hotaru uses The Fires from Within"`)

	a, err := q.Parse("Hotaru 4 uses fires from within, uses luck, 1 void, casts purity, witch casts env, Goro 3, won")
	require.NoError(t, err)
	report, _ := a.Reported()
	assert.Equal(t, []fight.Toll{{Harm: 3}, {Harm: 4, Void: 1, Used: []string{"The Fires from Within", "Luck", "Fires of Purity"}}}, report.Heroes)
	assert.Equal(t, []string{"Envious Flames"}, report.Foes[0].Used)

	a, err = q.Parse("won, Hotaru casts purity x2 and tomb")
	require.NoError(t, err)
	report, _ = a.Reported()
	assert.Equal(t, []string{"Fires of Purity", "Fires of Purity", "Tomb of Jade"}, report.Heroes[1].Used)

	for line, want := range map[string]string{
		"won, uses luck": "say whose", "won, Goro uses luck": "no spell or limited ability", "won, Hotaru uses": "name the spell",
		"won, Hotaru casts fires": "could be", "won, Hotaru casts tsunami": "they have The Fires from Within, ",
		"won, Hotaru uses luck 2": "put harm first", "won, Hotaru uses luck uses luck": "no use or slot left for Luck",
		"won, Hotaru casts pur casts pur casts pur casts pur casts pur": "no use or slot left for Fires of Purity",
	} {
		_, err := q.Parse(line)
		assert.ErrorContains(t, err, want, line)
	}

	q.Fight = &fight.Fight{Heroes: q.Fight.Heroes[:1], Foes: []fight.Fighter{{Sheet: &hero.Sheet{Name: "imp"}}}}
	assert.NotContains(t, q.Legal(), "uses")
}
