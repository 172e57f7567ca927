package squad_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

func TestATurnsHarmIsWhatWasNotSparedAndNeverNegative(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string) int { return rapid.IntRange(0, 30).Draw(t, name) }
		role := rapid.Make[squad.Kind]().Draw(t, "kind").RoleDamage()
		fought, spared := harm(draw("fatigue"), draw("strife")), harm(draw("fatigue spared"), draw("strife spared"))
		change := squad.Mitigate(role, fought, spared)
		assert.Equal(t, max(role.Fatigue+fought.Fatigue-spared.Fatigue, 0), fought.Fatigue+change.Fatigue)
		assert.Equal(t, max(role.Strife+fought.Strife-spared.Strife, 0), fought.Strife+change.Strife)
	})
}

func TestPreventionNeverTakesMoreThanWasGained(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		score := squad.Score{Gained: rapid.IntRange(0, 20).Draw(t, "gained")}
		credited := 0
		for _, amount := range rapid.SliceOf(rapid.Int()).Draw(t, "amounts") {
			credited += score.Prevent(amount)
			assert.True(t, score.Net() >= 0 && score.Net() <= score.Gained, "%+v", score)
		}
		assert.Equal(t, score.Gained, credited+score.Net())
	})
}

func TestAFourthEditionTotalMeetsItsTNExactlyWithEnoughSuccesses(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tn, total := rapid.IntRange(1, 10).Draw(t, "tn"), rapid.IntRange(-20, 80).Draw(t, "total")
		assert.Equal(t, total >= squad.FourthTN(tn), squad.FourthSuccesses(total) >= tn)
	})
}

func TestOddDataNeverPanics(t *testing.T) {
	anyBook := rapid.Make[squad.Playbook]()
	rapid.Check(t, func(t *rapid.T) {
		book, n := anyBook.Draw(t, "playbook"), rapid.Int().Draw(t, "n")
		kind := squad.Kind(n)
		assert.True(t, kind.Role(true).Leads())
		assert.True(t, kind.InitiativeSkill().In(hero.Fifth))
		assert.NotPanics(t, func() {
			_ = book.Validate()
			book.Support(hero.Role(n), hero.Ring(n), hero.Edition(n))
		})
	})
}
