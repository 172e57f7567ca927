package fifth

import (
	"cmp"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// These say what abilities and conditions mean for a check, in a fight or out of one.

const (
	beforeACheck = 1<<ability.AnyRoll | 1<<ability.Attack | 1<<ability.Casting | 1<<ability.Resist | 1<<ability.TN |
		1<<ability.Opportunities | 1<<ability.SkillDice | 1<<ability.Rerolls | 1<<ability.Spoiled
	afterACheck = 1<<ability.BonusSuccesses | 1<<ability.CheckStrife
)

// Boost changes a check by the actor's abilities. Roll is the stat for its kind.
func Boost(a *ability.Actor, roll ability.Stat, check *dice.Check) {
	if a.Touched(beforeACheck) { // kept small enough to inline
		boost(a, roll, check)
	}
}

func boost(a *ability.Actor, roll ability.Stat, check *dice.Check) {
	check.Added += a.Points(ability.AnyRoll)
	if roll != ability.AnyRoll {
		check.Added += a.Points(roll)
	}
	check.TN = max(check.TN+a.Points(ability.TN), 1)
	check.Opportunities += max(a.Points(ability.Opportunities), 0)
	check.Skill = min(max(check.Skill+a.Points(ability.SkillDice), 0), dice.MaxRank)
	check.Rerolls += min(a.Points(ability.Rerolls), dice.MaxRank)
	check.Spoiled += min(a.Points(ability.Spoiled), dice.MaxRank)
}

// Conclude sets off whatever follows the actor's check, and changes its outcome by their abilities.
func Conclude(scene *ability.Scene, a *ability.Actor, outcome *dice.Outcome) {
	a.Margin = outcome.Bonus
	a.Shortfall = outcome.Shortfall
	if outcome.Passed {
		scene.Fire(ability.OnSuccess.Only(), a)
		outcome.Bonus = max(outcome.Bonus+a.Points(ability.BonusSuccesses), 0)
	} else {
		scene.Fire(ability.OnFailure.Only(), a)
	}
	a.Margin = outcome.Bonus
	outcome.Strife = max(outcome.Strife+a.Points(ability.CheckStrife), 0)
}

// Rage returns what being Enraged adds to each critical that the actor deals or takes.
func Rage(a *ability.Actor) int {
	if a.Is(ability.Enraged) {
		return 2
	}
	return 0
}

// An invocation on which so much strife is kept causes a backlash, which costs so much Fatigue.
const (
	backlashStrife  = 3
	BacklashFatigue = 3
)

// Backlash reports whether the strife kept on an invocation causes one. If so, the actor can no
// longer invoke that ring.
func Backlash(a *ability.Actor, strife int) bool {
	if strife >= backlashStrife {
		a.Grant(ability.Boon{Name: ability.Backlash(a.Ring), Span: ability.Battle}, 0)
	}
	return strife >= backlashStrife
}

// Leeway returns the strife that the actor would sensibly keep on the check that they are making.
func Leeway(a *ability.Actor) int {
	room := Room(a.Sheet, a.Condition)
	if a.Rolling&ability.OnCasting.Only() != 0 {
		return min(room, backlashStrife-1)
	}
	return room
}

// TestTerms returns the ring, skill and TN of one of a use's tests, for a roller in a stance.
func TestTerms(
	u *ability.Use, test *ability.Test, roller *hero.Sheet, stance hero.Ring, tn int,
) (hero.Ring, hero.Skill, int) {
	skill := hero.Fitness
	if test.Attack {
		skill = roller.Weapon.Skill
	} else if u.Moment(test) == ability.OnCasting {
		skill = hero.Theology
	}
	if len(test.Stances) > 0 {
		tn = cmp.Or(test.Stances[stance], tn)
	}
	return cmp.Or(test.Ring, stance), cmp.Or(test.Skill, skill), tn
}

// Prospect returns about the chance that a use's test passes, if it has one.
func Prospect(u *ability.Use, stance hero.Ring) float64 {
	if !u.Test.Given() {
		return 1
	}
	s := u.User.Sheet
	ring, skill, tn := TestTerms(u, &u.Test, s, stance, u.TestTN())
	return Likelihood(s.Rings[ring], s.Skills[skill], tn+WoundPenalty(u.User.Condition, ring))
}

const mostRank, mostTN = 5, 7

// chances takes about a fifth of a millisecond to work out.
var chances = func() (table [mostRank + 1][mostRank + 1][mostTN + 1]float64) {
	for ring := 1; ring <= mostRank; ring++ {
		for skill := range table[ring] {
			for tn := 1; tn < mostTN; tn++ { // the last is left at 0
				table[ring][skill][tn] = (&dice.Check{Ring: ring, Skill: skill, TN: tn}).Chance()
			}
		}
	}
	return table
}()

// Likelihood returns the chance of passing a plain check, for weighing options quickly. Ranks
// above 5 count as 5, and a TN above 6 as out of reach.
func Likelihood(ring, skill, tn int) float64 {
	return chances[min(uint(ring), mostRank)][min(uint(skill), mostRank)][min(max(tn, 1), mostTN)]
}
