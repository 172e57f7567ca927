package gm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/gm"
)

func TestSlipsAtTheTableAreNotMisread(t *testing.T) {
	c := gm.Context{People: []string{"Tomoe"}, Squads: []string{"Tomoe's Spears"}, Armies: []string{"Crab", "Crane"}}
	for line, want := range map[string]string{
		"join Taro earth 3": `comma before "earth 3"`, "join Kenji Crab": `comma before "Crab"`,
		"objective Take the mill 4 5": "numbers go first", "turns +2": "no last turn",
	} {
		_, err := gm.Parse(line, c)
		assert.ErrorContains(t, err, want, line)
	}
	a, err := gm.Parse("join Kenji, Spears", c)
	require.NoError(t, err)
	assert.Equal(t, "Tomoe's Spears", a.To)
}
