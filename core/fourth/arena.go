package fourth

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// An Arena resolves fights by the dice. Its zero value is ready, and once warm
// it allocates nothing.
type Arena struct {
	// Blows asks for every attack to be listed in the report.
	Blows bool

	dice         *dice.Roller
	temperament  fight.Temperament
	round        int
	turn         int // the hero whom the foes attack next
	all          []combatant
	heroes, foes []combatant
	order        []int
	tolls        []fight.Toll
	report       fight.Report
}

type combatant struct {
	*fight.Fighter
	toll               *fight.Toll
	isHero             bool
	wounds, woundLimit int // out once past the limit
	penalty            int
	attack, damage     dice.Pool
	hindrance          int // from armor
	weapon             *hero.Weapon
	armorTN            int
	stanceTN           int
	voidRound          int // the last round in which they spent Void
	initiative         int
}

func (c *combatant) out() bool { return c.wounds > c.woundLimit }

func (c *combatant) duels() bool { return c.Sheet.Creature.Wounds == 0 && !c.out() }

var yumi = hero.Yumi()

// Fight resolves f, which it does not change. The report is the arena's own,
// and is good until the next fight.
func (a *Arena) Fight(roller *dice.Roller, f *fight.Fight, temperament fight.Temperament) *fight.Report {
	a.dice = roller
	a.temperament = temperament
	a.round = max(f.Round, 1)
	a.enter(f)
	if f.Kind == fight.Duel && len(a.heroes) == 1 && len(a.foes) == 1 && a.heroes[0].duels() && a.foes[0].duels() {
		winner, bloodDrawn := a.iaijutsu(&a.heroes[0], &a.foes[0])
		if bloodDrawn {
			a.report.Winner = winner
			return &a.report
		}
		a.round++
	}
	a.rollInitiative()
	if f.Kind == fight.Round {
		a.exchange()
	} else {
		a.report.Winner = a.melee()
	}
	return &a.report
}

func (a *Arena) enter(f *fight.Fight) {
	heroes, count := len(f.Heroes), len(f.Heroes)+len(f.Foes)
	a.all = slices.Grow(a.all[:0], count)[:count]
	a.tolls = slices.Grow(a.tolls[:0], count)[:count]
	a.heroes = a.all[:heroes]
	a.foes = a.all[heroes:]
	a.report = fight.Report{Heroes: a.tolls[:heroes:heroes], Foes: a.tolls[heroes:], Blows: a.report.Blows[:0]}
	clear(a.tolls)
	for i := range a.all {
		c := &a.all[i]
		c.toll = &a.tolls[i]
		c.isHero = i < heroes
		c.stanceTN = 0
		c.voidRound = 0
		if c.isHero {
			c.Fighter = &f.Heroes[i]
			c.armorTN = f.HeroCover
		} else {
			c.Fighter = &f.Foes[i-heroes]
			c.armorTN = f.FoeCover
		}
		s, weapon := c.Sheet, &c.Sheet.Weapon
		if f.Bows && weapon.Skill != hero.Kyujutsu {
			weapon = &yumi
		}
		c.wounds = c.Harm
		c.woundLimit = woundLimit(s, c.isHero || f.ToTheDeath)
		c.penalty = WoundLevel(s, c.Harm).Penalty()
		c.hindrance = Hindrance(s, attackTrait(weapon), weapon.Skill)
		c.weapon = weapon
		c.attack = Attack(s, weapon)
		c.damage = Damage(s, weapon)
		c.armorTN += ArmorTN(s)
	}
}

// rollInitiative puts the fighters in order, and picks the foes' first target.
// Heroes win ties.
func (a *Arena) rollInitiative() {
	a.turn = a.dice.Between(0, len(a.heroes)-1) // so that being listed first is no risk
	a.order = a.order[:0]
	for i := range a.all {
		c := &a.all[i]
		c.initiative = c.Initiative
		if c.initiative == 0 {
			c.initiative = a.dice.Total(Initiative(c.Sheet))
			c.toll.Initiative = c.initiative
		}
		a.order = append(a.order, i)
		for at := i; at > 0 && a.all[a.order[at-1]].initiative < c.initiative; at-- {
			a.order[at], a.order[at-1] = a.order[at-1], a.order[at]
		}
	}
}

func (a *Arena) melee() fight.Side {
	for range fight.LongestFight {
		a.exchange()
		switch {
		case standing(a.foes) == 0:
			return fight.Heroes
		case standing(a.heroes) == 0 || a.breakOff():
			return fight.Foes
		}
		a.round++
	}
	return fight.Nobody
}

// exchange plays one round. Heroes gang up on the most hurt foe, and foes
// spread over the heroes.
func (a *Arena) exchange() {
	for _, i := range a.order {
		c := &a.all[i]
		if c.out() {
			continue
		}
		attack, attacks := a.takeStance(c)
		var target *combatant
		for range attacks {
			if target == nil || target.out() {
				if c.isHero {
					target = mostHurt(a.foes)
				} else {
					target = nextStanding(a.heroes, &a.turn)
				}
			}
			if target == nil {
				return
			}
			pool := attack
			if a.voidToHit(c) {
				pool = WithVoid(attack)
			}
			a.strike(c, target, pool, c.hindrance, c.damage)
		}
	}
}

// strike makes one attack, and returns the Wounds dealt.
func (a *Arena) strike(c, target *combatant, attack dice.Pool, harder int, damage dice.Pool) int {
	bonus := c.UseBonus(c.toll)
	roll := a.dice.Total(attack.With(bonus))
	tn := target.armorTN + target.stanceTN + c.penalty + c.Hindrance + harder
	wounds, wasOut := 0, target.out()
	if roll >= tn {
		if a.voidToWound(c) {
			damage = WithVoid(damage)
		}
		wounds = max(a.dice.Total(damage)-Reduction(target.Sheet), 0)
		if a.voidToEndure(target, wounds) {
			wounds = Endure(wounds)
		}
		target.wounds += wounds
		target.toll.Harm += wounds
		target.penalty = WoundLevel(target.Sheet, target.wounds).Penalty()
		target.toll.Out = !target.isHero && target.out()
	}
	if a.Blows {
		a.report.Blows = append(a.report.Blows, fight.Blow{
			Round: a.round, Attacker: c.Sheet.Name, Target: target.Sheet.Name, Bonus: fight.Bonus(bonus),
			Roll: roll, TN: tn, Hit: roll >= tn, Harm: wounds, Fells: target.out() && !wasOut,
		})
	}
	return wounds
}

func standing(side []combatant) (count int) {
	for i := range side {
		if !side[i].out() {
			count++
		}
	}
	return count
}

func mostHurt(side []combatant) (worst *combatant) {
	for i := range side {
		if c := &side[i]; !c.out() && (worst == nil || c.wounds > worst.wounds) {
			worst = c
		}
	}
	return worst
}

func nextStanding(side []combatant, next *int) *combatant {
	for range side {
		c := &side[*next]
		*next++
		if *next == len(side) {
			*next = 0
		}
		if !c.out() {
			return c
		}
	}
	return nil
}
