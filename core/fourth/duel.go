package fourth

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// iaijutsu plays Assessment, Focus and Strike, a round each. First blood wins, unless
// the strike was kharmic.
func (a *Arena) iaijutsu(challenger, foe *combatant) (winner fight.Side, bloodDrawn bool) {
	insight := a.assess(challenger) - a.assess(foe)
	a.round++
	lead := a.focus(challenger, insight >= 10) - a.focus(foe, insight <= -10)
	a.round++
	first, second := challenger, foe
	if lead < 0 {
		first, second = second, first
		lead = -lead
	}
	if lead < 5 {
		// Both strike at once, so neither blow hinders the other.
		unhurt := *second
		wounds := a.cut(first, second, 0)
		unhurt.voidRound = second.voidRound
		wounds += a.cut(&unhurt, first, 0)
		return fight.Nobody, wounds > 0
	}
	if a.cut(first, second, lead/5-1) > 0 {
		if !Fallen(second.Sheet, second.wounds) {
			a.cut(second, first, 0)
		}
		return first.side(), true
	}
	return second.side(), a.cut(second, first, 0) > 0
}

func (c *combatant) side() fight.Side {
	if c.isHero {
		return fight.Heroes
	}
	return fight.Foes
}

func (a *Arena) assess(c *combatant) int {
	pool := SkillRoll(c.Sheet.Traits[hero.Awareness], c.Sheet.Skills[hero.Iaijutsu])
	return a.dice.Total(pool) - c.penalty - c.Hindrance
}

func (a *Arena) focus(c *combatant, insight bool) int {
	pool := centered(c.Sheet, c.Sheet.Rings[hero.Void])
	if insight {
		pool = pool.Plus(1, 1)
	}
	if a.spendVoid(c, 1) {
		pool = WithVoid(pool)
	}
	return a.dice.Total(pool) - c.penalty - c.Hindrance
}

// cut makes a duelist's strike. Free raises lower the TN until a hit is likely,
// and then add damage.
func (a *Arena) cut(c, target *combatant, raises int) int {
	pool := centered(c.Sheet, c.Sheet.Traits[hero.Reflexes])
	harder, damage := Hindrance(c.Sheet, hero.Reflexes, hero.Iaijutsu), c.damage
	if pool.Mode == dice.Unskilled {
		raises = 0
	}
	for range raises {
		if likely := 6*pool.Kept + pool.Bonus; likely < target.armorTN+c.penalty+c.Hindrance+harder {
			harder -= 5
		} else {
			damage = damage.Plus(1, 0)
		}
	}
	return a.strike(c, target, pool, harder, damage)
}

// centered returns an Iaijutsu roll with the Center stance's bonus.
func centered(s *hero.Sheet, trait int) dice.Pool {
	pool := SkillRoll(trait, s.Skills[hero.Iaijutsu]).Plus(1, 1)
	pool.Bonus = s.Rings[hero.Void]
	return pool
}
