package ability_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

func TestTheCatalogueHasNoMistakes(t *testing.T) {
	for _, edition := range []hero.Edition{hero.Fourth, hero.Fifth} {
		for _, a := range ability.Catalogue(edition) {
			assert.NoError(t, a.Validate(edition), a.Name)
			assert.True(t, a.Played() || a.Note != "", "%s says nothing", a.Name)
		}
	}
}
