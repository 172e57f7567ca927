package fourth

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// shaken reports whether a hero has had enough, by the heroes' temperament.
func (b *bout) shaken(c *combatant) bool {
	limit := Grazed
	switch b.Temperament {
	case fight.Cautious:
		limit = Nicked
	case fight.Bold:
		limit = Injured
	}
	return c.Now.Harm > Capacity(c.Sheet, limit)
}

// breakOff reports whether the heroes give up: half are shaken or fallen.
func (b *bout) breakOff() bool {
	shaken := 0
	for i := range b.heroes {
		if b.shaken(&b.heroes[i]) {
			shaken++
		}
	}
	return 2*shaken >= len(b.heroes)
}

// takeStance picks a fighter's stance for their turn. A shaken hero with friends to do the
// killing takes Defense, and heroes who outnumber their foes take Full Attack unless they
// are cautious.
func (b *bout) takeStance(c *combatant) ability.Tag {
	stance, inCompany := ability.AttackStance, c.IsHero && len(b.heroes) > 1
	switch {
	case c.Is(ability.Dazed), inCompany && b.shaken(c) && !b.breakOff():
		stance = ability.Defense
	case inCompany && b.Temperament != fight.Cautious && c.mayCharge() && standing(b.heroes) > standing(b.foes):
		stance = ability.FullAttack
	}
	c.assume(stance)
	return stance
}

// mayCharge reports whether Full Attack is open to a fighter.
func (c *combatant) mayCharge() bool {
	unseated := c.Sheet.Mounted && c.Sheet.Skills[hero.Horsemanship] < 3
	return !c.shoots() && !unseated && !c.Is(ability.Fatigued)
}

func (c *combatant) assume(stance ability.Tag) {
	const stances = 1<<ability.AttackStance | 1<<ability.FullAttack | 1<<ability.Defense | 1<<ability.Center
	c.Tags = c.Tags&^stances | stance.Only()
	c.stanceTN = 0
	if stance == ability.FullAttack {
		c.stanceTN = -10
	} else if stance == ability.Defense && c.Sheet.Creature.Wounds == 0 {
		c.stanceTN = c.Sheet.Rings[hero.Air] + c.Sheet.Skills[hero.Defense]
	}
}

// callRaises spends what an attack has to spare, and returns its TN. Free raises lower that
// until a hit is likely, and then add damage. Called ones go on a Feint if there is room for it.
func (cut *cut) callRaises(c *combatant, tn int) int {
	if cut.attack.Mode == dice.Unskilled || c.Sheet.Creature.Wounds > 0 {
		return tn
	}
	for range cut.free {
		if likely := 6*cut.attack.Kept + cut.attack.Bonus; likely < tn {
			tn -= 5
		} else {
			cut.damage.Rolled++
		}
	}
	spare := spareRaises(cut.attack, tn)
	if spare == 0 {
		return tn
	}
	cut.raises = min(spare, max(c.Sheet.Rings[hero.Void], c.Points(ability.Raises)))
	if cost := max(FeintRaises+c.Points(ability.FeintCost), 1); cut.raises >= cost && c.Sheet.Rank > 1 {
		cut.raises = cost
		cut.feint = true
	}
	return tn + 5*cut.raises
}

// spareRaises returns how many can be called while a roll stays about nine in ten to pass.
func spareRaises(pool dice.Pool, tn int) int { return max(int(pool.Typical())-tn-10, 0) / 5 }

// spendVoid spends a hero's one Void point of the round, if that leaves reserve.
func (b *bout) spendVoid(c *combatant, reserve int) bool {
	if !c.IsHero || c.voidRound == b.Round || c.Now.Void <= reserve || c.Points(ability.NoVoid) > 0 {
		return false
	}
	c.voidRound = b.Round
	b.GainVoid(&c.Fighter, -1)
	return true
}

// voidToHit has the bold spend Void on an attack, unless it can wait for the damage.
func (b *bout) voidToHit(c *combatant) bool {
	return b.Temperament == fight.Bold && !VoidAddsDamage(c.weapon) && !c.Is(ability.Center) && b.spendVoid(c, 1)
}

// voidToWound spends Void on a katana's damage. The bold keep one point back for
// enduring, the steady two, and the cautious all.
func (b *bout) voidToWound(c *combatant) bool {
	if !c.IsHero || b.Temperament == fight.Cautious || !VoidAddsDamage(c.weapon) {
		return false
	}
	return b.spendVoid(c, b.Temperament.Reserve()+1)
}

// voidToEndure spends Void on a blow that it would blunt in full, or that would
// fell the hero.
func (b *bout) voidToEndure(c *combatant, wounds int) bool {
	return (wounds >= VoidEndures || c.Now.Harm+wounds > c.Limit) && b.spendVoid(c, 0)
}
