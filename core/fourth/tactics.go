package fourth

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// shaken reports whether a hero has had enough, by the heroes' temperament.
func (a *Arena) shaken(c *combatant) bool {
	limit := Grazed
	switch a.temperament {
	case fight.Cautious:
		limit = Nicked
	case fight.Bold:
		limit = Injured
	}
	return c.wounds > Capacity(c.Sheet, limit)
}

// breakOff reports whether the heroes give up: half are shaken or fallen.
func (a *Arena) breakOff() bool {
	shaken := 0
	for i := range a.heroes {
		if a.shaken(&a.heroes[i]) {
			shaken++
		}
	}
	return 2*shaken >= len(a.heroes)
}

// takeStance returns the pool and number of attacks for a fighter's turn. A
// shaken hero with friends to do the killing takes Defense, and heroes who
// outnumber their foes take Full Attack unless they are cautious. Archers may not.
func (a *Arena) takeStance(c *combatant) (dice.Pool, int) {
	c.stanceTN = 0
	if s := c.Sheet; c.isHero && len(a.heroes) > 1 {
		archer := c.weapon.Skill == hero.Kyujutsu
		switch {
		case a.shaken(c) && !a.breakOff():
			c.stanceTN = s.Rings[hero.Air] + s.Skills[hero.Defense]
			return c.attack, 0
		case a.temperament != fight.Cautious && !archer && standing(a.heroes) > standing(a.foes):
			c.stanceTN = -10
			return c.attack.Plus(2, 1), s.Attacks
		}
	}
	return c.attack, c.Sheet.Attacks
}

// spendVoid spends a hero's one Void point of the round, if that leaves reserve.
func (a *Arena) spendVoid(c *combatant, reserve int) bool {
	if !c.isHero || c.voidRound == a.round || c.Void-c.toll.Void <= reserve {
		return false
	}
	c.voidRound = a.round
	c.toll.Void++
	return true
}

// voidToHit has the bold spend Void on an attack, unless it can wait for the damage.
func (a *Arena) voidToHit(c *combatant) bool {
	return a.temperament == fight.Bold && !VoidAddsDamage(c.weapon) && a.spendVoid(c, 1)
}

// voidToWound spends Void on a katana's damage. The bold keep one point back for
// enduring, the steady two, and the cautious all.
func (a *Arena) voidToWound(c *combatant) bool {
	if !c.isHero || a.temperament == fight.Cautious || !VoidAddsDamage(c.weapon) {
		return false
	}
	if a.temperament == fight.Bold {
		return a.spendVoid(c, 1)
	}
	return a.spendVoid(c, 2)
}

// voidToEndure spends Void on a blow that it would blunt in full, or that would
// fell the hero.
func (a *Arena) voidToEndure(c *combatant, wounds int) bool {
	return (wounds >= VoidEndures || c.wounds+wounds > c.woundLimit) && a.spendVoid(c, 0)
}
