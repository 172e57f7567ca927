package army_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
)

func TestCompositions(t *testing.T) {
	for c, want := range map[army.Composition][4]int{ // strength, discipline, Morale, Morale in a hybrid battle
		army.Peasants: {35, 20, 3, 4}, army.Ronin: {45, 25, 4, 5}, army.Ashigaru: {55, 30, 5, 6},
		army.Samurai: {50, 40, 6, 8}, army.Horde: {65, 40, 7, 8}, army.Elite: {50, 45, 8, 9},
	} {
		a := army.New(c)
		assert.Equal(t, want, [4]int{a.Strength, a.Discipline, c.Morale(), a.Morale()}, c.String())
		assert.False(t, a.Tires(6))
		assert.Equal(t, c != army.Horde, a.Tires(7), c.String())
	}
	assert.Equal(t, 5, (&army.Army{Discipline: 21}).Morale(), "rounded up")
}

func TestAnArmyBreaksOnlyPastItsLimits(t *testing.T) {
	for losses, want := range map[[2]int][2]bool{{35, 20}: {false, false}, {36, 20}: {true, false}, {35, 21}: {false, true}} {
		a := army.Army{Strength: 35, Discipline: 20, Casualties: losses[0], Panic: losses[1]}
		assert.Equal(t, want, [2]bool{a.Routed(), a.Collapsed()}, losses)
	}
}

func TestFixedNumbers(t *testing.T) {
	assert.Equal(t, []int{4, 10}, []int{army.ExhaustionTN, army.ExhaustionPanic})
	assert.Equal(t, []int{10, 10, 12}, []int{army.LeaderlessPanic, army.RetreatCost, army.RoutSeverity})
	assert.Equal(t, []int{5, 3, 10, 5}, []int{army.ClashPanic, army.RefusalPanic, army.StakedHonor, army.StakedGlory})
	assert.Equal(t, []int{3, 3}, []int{army.Cooldown, army.FinisherGlory})
}

func TestEachActionsCheck(t *testing.T) {
	for action, want := range map[army.Action]struct {
		skill         hero.Skill
		tn, peasantTN int
		keepsPosition bool
	}{
		army.Assault: {hero.Tactics, 2, 3, false}, army.Challenge: {hero.Command, 1, 1, true},
		army.Rally: {hero.Command, 1, 1, false}, army.Reinforce: {hero.Tactics, 2, 2, true},
	} {
		skill, tn := action.Check(army.Samurai)
		_, peasantTN := action.Check(army.Peasants)
		assert.Equal(t, []any{want.skill, want.tn, want.peasantTN, want.keepsPosition},
			[]any{skill, tn, peasantTN, action.KeepsPosition()}, action.String())
	}
}

func TestEachActionCohortAndArmyAbility(t *testing.T) {
	sheet := &hero.Sheet{}
	for skill, rank := range map[hero.Skill]int{hero.Command: 2, hero.Survival: 1, hero.Tactics: 3, hero.Labor: 4, hero.Theology: 5} {
		sheet.Skills[skill] = rank
	}
	type results = map[army.Action]army.Result
	usual := results{army.Assault: {Attrition: 5}, army.Challenge: {Shame: 5}, army.Rally: {Rallied: 4}, army.Reinforce: {Guard: 2}}
	for name, c := range map[string]struct {
		leader         army.Leader
		passed, failed results // where they differ from the usual
	}{
		"no ability": {leader: army.Leader{GloryRank: 6}},
		"cavalry":    {army.Leader{Cohort: army.Cavalry}, results{army.Assault: {Attrition: 5, Panic: 1}}, nil},
		"infantry":   {army.Leader{Cohort: army.Infantry}, results{army.Assault: {Attrition: 7}}, nil},
		"archers":    {army.Leader{Cohort: army.Archers}, results{army.Reinforce: {Guard: 2, Panic: 3}}, nil},
		"siege":      {army.Leader{Cohort: army.Siege}, results{army.Rally: {Rallied: 8}}, nil},
		"mystics":    {army.Leader{Cohort: army.Mystics}, results{army.Rally: {Rallied: 4, Mended: 5}, army.Reinforce: {Guard: 2, Mended: 5}}, nil},
		"ashigaru":   {army.Leader{Army: army.Ashigaru}, results{army.Reinforce: {Guard: 2, Traps: 2}}, results{army.Reinforce: {Traps: 2}}},

		"elite, under a famous commander":   {army.Leader{Army: army.Elite, GloryRank: 6}, results{army.Rally: {Rallied: 6}}, nil},
		"elite, under an obscure commander": {leader: army.Leader{Army: army.Elite, GloryRank: 3}},
	} {
		c.leader.Sheet = sheet
		for action, want := range usual {
			if special, ok := c.passed[action]; ok {
				want = special
			}
			assert.Equal(t, want, c.leader.Act(action, dice.Outcome{Passed: true, Bonus: 3, Opportunities: 2}), "%s: %v", name, action)
			assert.Equal(t, c.failed[action], c.leader.Act(action, dice.Outcome{Shortfall: 1, Opportunities: 2}), "%s: %v, failed", name, action)
		}
	}
}

func TestFortifications(t *testing.T) {
	for f, want := range map[army.Fortification][2]int{
		army.OpenGround: {0, 0}, army.Woods: {1, 4}, army.Outpost: {2, 6}, army.Fortress: {3, 8}, army.Castle: {4, 12},
	} {
		assert.Equal(t, want, [2]int{f.Reduction(), f.Difficulty()}, f.String())
	}
	assert.Equal(t, 3, army.Casualties(5, false, army.Outpost))
	assert.Equal(t, 8, army.Casualties(5, true, army.Outpost), "increases come before reductions")
	assert.Zero(t, army.Casualties(2, false, army.Castle))
}

func TestObjectives(t *testing.T) {
	foe := &hero.Sheet{Focus: 5, Vigilance: 3, Composure: 8}
	foe.Skills[hero.Command], foe.Skills[hero.Tactics] = 4, 2
	type rules struct {
		difficulty int
		// Momentum from 5 casualties, and from an attack on the target that fails.
		onTarget, elsewhere, failed int
		// Momentum from an enemy's attack of 3 casualties or of 4, and their Challenge.
		weakAttack, strongAttack, challenge int
		panic, commanderPanic               int
	}
	for o, want := range map[army.Objective]rules{
		army.CaptureAPosition: {difficulty: 8, onTarget: 5},
		army.CutOffTheHead:    {difficulty: 5, onTarget: 3, failed: 3, panic: 10, commanderPanic: 20},
		army.DrawThemIn:       {difficulty: 3, weakAttack: 1, challenge: 1, panic: 5, commanderPanic: 5},
		army.GrindThemDown:    {difficulty: 6 + 4, onTarget: 5, elsewhere: 5, panic: 10, commanderPanic: 10},
		army.SeizeVictory:     {difficulty: 5 + 2, onTarget: 5, elsewhere: 5},
	} {
		assert.Equal(t, want, rules{
			o.Difficulty(foe, &hero.Condition{}, 69, army.Fortress),
			o.ForAttack(5, true), o.ForAttack(5, false), o.ForAttack(0, true),
			o.ForEnemyAttack(3), o.ForEnemyAttack(4), o.ForEnemyChallenge(), o.Panic(false), o.Panic(true),
		}, o.String())
	}
	assert.Equal(t, 1, army.DrawThemIn.Difficulty(foe, &hero.Condition{Strife: 9}, 0, 0), "a Compromised commander has vigilance 1")
	assert.Equal(t, 1, army.GrindThemDown.Difficulty(&hero.Sheet{}, nil, 0, 0), "none is finished before it starts")
}

func TestOverAQuarterOfStrengthAnnihilatesACohort(t *testing.T) {
	for strength, least := range map[int]int{40: 11, 50: 13, 3: 1} {
		a := army.Army{Strength: strength}
		assert.Equal(t, []bool{false, true}, []bool{a.Annihilates(least - 1), a.Annihilates(least)}, strength)
	}
}
