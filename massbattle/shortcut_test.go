package massbattle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func TestAnAdjustmentCostsNoMoreForThoseBeforeIt(t *testing.T) {
	b := harnessSit(t, scenario.Fourth)
	allocations := func() float64 { return testing.AllocsPerRun(20, func() { b.say("glory Aya 1", "note rain") }) }
	early := allocations()
	for range 500 {
		b.say("honor Ben 1")
	}
	assert.Less(t, allocations(), 1.1*early)
	assert.Equal(t, []int{42, 500}, []int{b.View().People[0].Glory, b.View().People[1].Honor})
}

func TestModifiersWithOneLabelAreOne(t *testing.T) {
	b := harnessSit(t, scenario.Fourth).say("modifier Aya 2", "modifier Ben 2", "modifier Aya 1 mud", "modifier Aya 3", "modifier Ben -2")
	var waiting []question.Modifier
	for _, m := range b.View().Modifiers {
		waiting = append(waiting, m.Modifier)
	}
	assert.Equal(t, []question.Modifier{{Label: "the GM", Amount: 5}, {Label: "mud", Amount: 1}}, waiting)
}
