package army

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// An Action is what a leader does with their cohort for a round.
type Action uint8

// The actions.
const (
	Assault Action = iota
	Challenge
	Rally
	Reinforce
)

var actions = enum.New[Action]("action", "assault", "challenge", "rally", "reinforce")

// Check returns the skill and TN of the action for a leader of the army.
func (a Action) Check(of Composition) (hero.Skill, int) {
	switch {
	case a == Challenge || a == Rally:
		return hero.Command, 1
	case a == Assault && of == Peasants:
		return hero.Tactics, 3
	}
	return hero.Tactics, 2
}

// KeepsPosition reports whether a cohort stays in its fortification.
func (a Action) KeepsPosition() bool { return a == Challenge || a == Reinforce }

// A Cohort is the ability of a leader's troops. Each needs a passed check.
type Cohort uint8

// The cohorts.
const (
	NoAbility Cohort = iota
	Cavalry          // Assault also deals panic equal to Survival
	Infantry         // Assault gains bonus successes equal to Command
	Archers          // Reinforce deals panic equal to Tactics
	Siege            // Rally gains bonus successes equal to Labor
	Mystics          // Rally or Reinforce removes casualties or panic equal to Theology
)

var cohorts = enum.New[Cohort]("cohort", "", "cavalry", "infantry", "archers", "siege", "mystics")

// A Leader is someone about to act.
type Leader struct {
	Sheet  *hero.Sheet
	Cohort Cohort
	// Army is their army's composition, and GloryRank its commander's.
	Army      Composition
	GloryRank int
}

// A Result is what an action does.
type Result struct {
	// Attrition and Panic are dealt to the enemy.
	Attrition int `json:"attrition,omitempty"`
	Panic     int `json:"panic,omitempty"`
	// Rallied is panic removed. Mended is casualties or panic removed, as the
	// leader chooses.
	Rallied int `json:"rallied,omitempty"`
	Mended  int `json:"mended,omitempty"`
	// For a round, Guard adds to the TN of attacks on this cohort, and each
	// attacker's army takes Traps attrition.
	Guard int `json:"guard,omitempty"`
	Traps int `json:"traps,omitempty"`
	// Shame is the glory that a leader loses by refusing this challenge.
	Shame int `json:"shame,omitempty"`
}

// Act returns what the leader's action does after its check. Traps spend all of
// the check's opportunities, and are all that a failed check can bring.
func (l Leader) Act(action Action, check dice.Outcome) (r Result) {
	if action == Reinforce && l.Army == Ashigaru {
		r.Traps = check.Opportunities
	}
	if !check.Passed {
		return r
	}
	skills := &l.Sheet.Skills
	ability := func(cohort Cohort, skill hero.Skill) int {
		if l.Cohort == cohort {
			return skills[skill]
		}
		return 0
	}
	switch action {
	case Assault:
		r.Attrition = skills[hero.Command] + check.Bonus + ability(Infantry, hero.Command)
		r.Panic = ability(Cavalry, hero.Survival)
	case Challenge:
		r.Shame = skills[hero.Command] + check.Bonus
	case Rally:
		r.Rallied = l.Calms(1 + check.Bonus + ability(Siege, hero.Labor))
		r.Mended = ability(Mystics, hero.Theology)
	case Reinforce:
		r.Guard = 1 + check.Bonus/2
		r.Panic = ability(Archers, hero.Tactics)
		r.Mended = ability(Mystics, hero.Theology)
	}
	return r
}

// Calms returns the panic removed when the leader would remove so much. An elite army
// removes its commander's glory rank, if that is more.
func (l Leader) Calms(amount int) int {
	if l.Army == Elite {
		return max(amount, l.GloryRank)
	}
	return amount
}
