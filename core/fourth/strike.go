package fourth

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A cut is one attack about to be made.
type cut struct {
	attack, damage dice.Pool
	skill          hero.Skill
	harder         int // from armor
	free           int // raises, from a duel's Focus
	// raises is those called: for a Feint, or else for damage.
	raises int
	feint  bool
}

// strike makes one attack, and returns the Wounds dealt.
func (b *bout) strike(c, target *combatant, cut *cut) (wounds int) {
	c.Begin(ability.OnAttack.Only()|ability.OnRoll.Only(), cut.skill, hero.NoRing)
	void := c.Now.Void
	if b.Lively {
		b.Face(&c.Fighter, &target.Fighter)
		b.Fire(c.Rolling, &c.Actor)
		b.Fire(ability.Attacked.Only(), &target.Actor)
	}
	bonus := c.Given.UseBonus(c.Toll)
	cut.attack = Boosted(&c.Actor, ability.Attack, cut.attack.With(bonus))
	if c.Now.Void == void && b.voidToHit(c) { // not on top of what an ability has just cost
		cut.attack = WithVoid(cut.attack).With(c.Sum(ability.VoidBonus))
	}
	tn := target.defense(c) + c.penalty() + c.Points(ability.AttackTN) + Encumbered(&c.Actor, cut.harder)
	tn = cut.callRaises(c, tn)
	roll, wasOut := b.try(c, cut.attack, tn), target.Out
	damage := 0
	if roll >= tn {
		damage = b.rollDamage(c, cut, roll-tn)
		wounds = b.wound(target, damage, c.Points(ability.Pierce))
	}
	if b.Telling {
		b.TellBlow(&c.Fighter, &target.Fighter, fight.Blow{
			Roll: roll, Bonus: fight.Bonus(bonus), TN: tn, Raises: cut.raises, Feint: cut.feint,
			Hit: roll >= tn, Harm: wounds, Fells: target.Out && !wasOut,
		})
	}
	if b.Lively {
		if roll >= tn {
			b.Land(&c.Fighter, damage, target.Out && !wasOut)
			b.burn(c, target)
		}
		c.End()
		target.End()
	}
	return wounds
}

// defense returns the TN for an attacker to hit a fighter.
func (c *combatant) defense(attacker *combatant) int {
	if c.Is(ability.Stunned) {
		return 5 + c.Sheet.Armor.TN
	}
	tn := c.armorTN + c.stanceTN + c.Points(ability.ArmorTN)
	if c.Is(ability.Prone) && !attacker.shoots() {
		tn -= 10
	}
	return tn
}

// penalty returns what wounds and the battlefield add to the TN of a fighter's rolls.
func (c *combatant) penalty() int { return WoundPenalty(&c.Actor) + c.Given.Hindrance }

// grit returns a fighter's dice for keeping hold of a spell or shaking off a condition, less
// their penalty. Being Dazed or Fatigued does not count, since neither roll is an action.
func (c *combatant) grit(rank int) dice.Pool {
	c.Begin(ability.OnRoll.Only(), hero.NoSkill, hero.NoRing)
	pool := TraitRoll(rank).With(c.Sum(ability.AnyRoll))
	pool.Bonus -= c.penalty()
	return pool
}

// try makes a roll against a TN, and once a round makes it again if an ability allows.
func (b *bout) try(c *combatant, pool dice.Pool, tn int) int {
	roll := b.Dice.Total(pool)
	if !b.Lively {
		return roll
	}
	if roll < tn && c.retryRound != b.Round {
		c.Measure(roll, tn)
		if MayRetry(&b.Scene, &c.Actor) {
			c.retryRound = b.Round
			roll = max(roll, b.Dice.Total(pool))
		}
	}
	c.Measure(roll, tn)
	if roll >= tn {
		b.Fire(ability.OnSuccess.Only(), &c.Actor)
	}
	return roll
}

func (b *bout) rollDamage(c *combatant, cut *cut, margin int) (damage int) {
	c.Rolling = ability.OnAttack.Only() | ability.OnDamage.Only()
	b.Fire(ability.OnDamage.Only(), &c.Actor)
	pool := cut.damage.With(c.Sum(ability.Damage))
	if cut.feint {
		damage = FeintDamage(c.Sheet, margin)
	} else {
		pool.Rolled += cut.raises
	}
	if b.voidToWound(c) {
		pool = WithVoid(pool)
	}
	if c.Points(ability.Furious) > 0 {
		damage += b.Dice.Total(TraitRoll(pool.Reduced().Kept))
	}
	if c.Points(ability.Keen) > 0 {
		return damage + b.Dice.Keen(pool)
	}
	return damage + b.Dice.Total(pool)
}

// wound has a target take damage, and returns the Wounds.
func (b *bout) wound(target *combatant, damage, pierce int) int {
	if b.Lively {
		b.Threaten(&target.Fighter, damage)
	}
	wounds := max(damage-max(Reduction(target.Sheet)+target.Points(ability.Reduction)-pierce, 0), 0)
	if target.Points(ability.Halved) > 0 {
		wounds /= 2
	}
	if most := target.Points(ability.DamageCap); most > 0 {
		wounds = min(wounds, most)
	}
	if b.voidToEndure(target, wounds) {
		wounds = Endure(wounds)
	}
	return b.suffer(target, wounds)
}

// suffer adds Wounds, or takes them off, and returns the change.
func (b *bout) suffer(c *combatant, wounds int) int {
	wounds = max(wounds, -c.Now.Harm)
	if room := Endurable(c.Sheet) - c.Now.Harm; wounds > room && room >= 0 && b.Survives(&c.Fighter) {
		wounds = room
	}
	c.Now.Harm += wounds
	c.Toll.Harm += wounds
	c.takeStock()
	c.Toll.Out = !c.IsHero && c.Out
	if c.spell != nil && wounds > 0 {
		b.concentrate(c, wounds)
	}
	return wounds
}

// burn has each party to a hit in melee scorched by any flames on the other.
func (b *bout) burn(c, target *combatant) {
	if c.shoots() {
		return
	}
	for _, pair := range [...][2]*combatant{{c, target}, {target, c}} {
		bearer, victim := pair[0], pair[1]
		flames := bearer.Sum(ability.Burns)
		if flames == (dice.Bonus{}) || victim.Out {
			continue
		}
		bearer.Tags |= ability.Spellcasting.Only()
		wounds := b.wound(victim, b.Dice.Total(dice.Pool{}.With(flames)), 0)
		bearer.Tags &^= ability.Spellcasting.Only()
		b.TellHarm(b.Credited(ability.Burns), &bearer.Fighter, &victim.Fighter, wounds)
		b.Forget()
	}
}

// shakeOff has everyone roll Earth against each condition that allows it. Being Dazed is 5
// easier at each try.
func (b *bout) shakeOff() {
	for i := range b.all {
		c := &b.all[i]
		if len(*c.Boons) == 0 || c.Out {
			continue
		}
		earth := c.grit(c.Sheet.Rings[hero.Earth])
		b.Forget()
		c.Drop(func(boon *ability.Boon) bool {
			tn := boon.Bonus.Points
			if boon.Gives == 0 || tn == 0 {
				return false
			}
			if boon.Gives.Has(ability.Dazed) {
				boon.Bonus.Points = max(tn-5, 1)
			}
			return b.Dice.Total(earth) >= tn
		})
	}
}
