package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
)

func TestWhatIsNotPlayedIsListedOnce(t *testing.T) {
	s, err := battlefile.ReadScenario([]byte(`
rules: fifth
armies:
  - name: Lion
    abilities: [Lion Doctrine, Old Grudge]
    heroes: [{name: Masa, techniques: [Lightning Raid, pillar of calm], disadvantages: [Blunt]}, {name: Aki}]
  - {name: Horde, commander: {name: Daigo, school: Pit Fighter}}`))
	require.NoError(t, err)
	assert.Equal(t, []forecast.Unplayed{
		{Who: "Masa", Abilities: []string{"Pillar of Calm", "Blunt"}},
		{Who: "Lion", Abilities: []string{"Old Grudge"}},
		{Who: "Daigo", Abilities: []string{"Pit Fighter"}},
	}, foresee(t, begin(t, s, 1), forecast.Options{Runs: 1}).Unplayed)
}
