package fourth

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/core/internal/melee"
)

// An Arena resolves fights by the dice. Its zero value is ready, and once warm
// it allocates nothing.
type Arena struct {
	// Blows asks for every attack to be listed in the report.
	Blows bool

	bout bout
}

// A bout is the fight that an arena is resolving.
type bout struct {
	melee.Floor
	turn         int // the hero whom the foes attack next
	oneRound     bool
	all          []combatant
	heroes, foes []combatant
}

type combatant struct {
	melee.Fighter
	weapon         *hero.Weapon
	attack, damage dice.Pool
	hindrance      int // from armor
	armorTN        int
	stanceTN       int
	// These are the last rounds in which they spent Void, and made a roll again.
	voidRound, retryRound int
	casting
}

func (c *combatant) shoots() bool {
	return c.weapon.Skill == hero.Kyujutsu || c.weapon.Skill == hero.Ninjutsu
}

func (c *combatant) duels() bool { return c.Sheet.Creature.Wounds == 0 && !c.Out }

// Fight resolves f, which it does not change. The report is the arena's own,
// and is good until the next fight.
func (a *Arena) Fight(roller *dice.Roller, f *fight.Fight, temperament fight.Temperament) *fight.Report {
	b := &a.bout
	b.Dice = roller
	b.Temperament = temperament
	b.oneRound = f.Kind == fight.Round
	b.Open(b, f, a.Blows)
	b.enter(f)
	dueling := f.Kind == fight.Duel && len(b.heroes) == 1 && len(b.foes) == 1 &&
		b.heroes[0].duels() && b.foes[0].duels()
	b.Begin(dueling)
	if dueling {
		winner, bloodDrawn := b.iaijutsu(&b.heroes[0], &b.foes[0])
		if bloodDrawn {
			b.Report.Winner = winner
			return b.Close()
		}
		b.Round++
	}
	b.rollInitiative()
	if b.oneRound {
		b.exchange()
	} else {
		b.Report.Winner = b.melee()
	}
	return b.Close()
}

func (b *bout) enter(f *fight.Fight) {
	heroes, count := len(f.Heroes), len(f.Heroes)+len(f.Foes)
	b.all = slices.Grow(b.all[:0], count)[:count]
	b.heroes = b.all[:heroes]
	b.foes = b.all[heroes:]
	for i := range b.all {
		c := &b.all[i]
		b.Admit(&c.Fighter)
		b.Lively = b.Lively || c.Touched(1<<ability.Burns|1<<ability.Retry) // even where they never vary
		s := c.Sheet
		c.assume(ability.AttackStance)
		c.voidRound = 0
		c.retryRound = 0
		c.casting = casting{}
		c.weapon = &s.Weapon
		if f.Bows {
			c.weapon = s.Bow()
		}
		c.Limit = woundLimit(s, c.IsHero || f.ToTheDeath)
		c.takeStock()
		c.hindrance = Hindrance(s, attackTrait(c.weapon), c.weapon.Skill)
		c.attack = Attack(s, c.weapon)
		c.damage = Damage(s, c.weapon)
		c.armorTN = ArmorTN(s) + f.FoeCover
		if c.IsHero {
			c.armorTN += f.HeroCover - f.FoeCover
		}
	}
}

// takeStock works out what a fighter's Wounds mean.
func (c *combatant) takeStock() {
	c.Out = c.Now.Harm > c.Limit
	c.Penalty = 0
	if c.Now.Harm > 0 {
		level := WoundLevel(c.Sheet, c.Now.Harm)
		c.Penalty = level.Penalty()
		c.Gone = level == Dead || c.Out && !c.IsHero
	}
}

// rollInitiative puts the fighters in order, and picks the foes' first target.
// Heroes win ties.
func (b *bout) rollInitiative() {
	b.turn = b.Dice.Between(0, len(b.heroes)-1) // so that being listed first is no risk
	for i := range b.all {
		c := &b.all[i]
		initiative := c.Given.Initiative
		if initiative == 0 {
			c.Begin(ability.OnInitiative.Only(), hero.NoSkill, hero.NoRing)
			b.Fire(c.Rolling, &c.Actor)
			initiative = b.Dice.Total(Initiative(c.Sheet).With(c.Sum(ability.Initiative)))
			c.Toll.Initiative = initiative
			c.End()
			b.Explain(&c.Fighter, "initiative", initiative)
		}
		b.Place(&c.Fighter, initiative)
		b.Forget()
	}
}

func (b *bout) melee() fight.Side {
	for range fight.LongestFight {
		b.exchange()
		switch {
		case standing(b.foes) == 0:
			return fight.Heroes
		case standing(b.heroes) == 0 || b.breakOff():
			return fight.Foes
		}
		b.Round++
	}
	return fight.Nobody
}

// exchange plays one round.
func (b *bout) exchange() {
	b.BeginRound()
	for _, i := range b.Order {
		if c := &b.all[i]; !c.Out {
			goesOn := b.act(c)
			c.EndAction()
			if !goesOn {
				return
			}
		}
	}
	if b.Lively {
		b.shakeOff()
		b.EndRound()
	}
}

// act plays a fighter's turn, and reports whether they have anyone left to fight.
func (b *bout) act(c *combatant) bool {
	if b.Lively && (c.Is(ability.Stunned) || c.cowers() || b.useAction(c)) {
		return true
	}
	stance, attack := b.takeStance(c), c.attack
	switch stance {
	case ability.Defense:
		return true
	case ability.FullAttack:
		attack = attack.Plus(2, 1)
	}
	var target *combatant
	for made := 0; made < c.attacks() && !c.Out; made++ {
		if target == nil || target.Out {
			target = b.pickTarget(c)
		}
		if target == nil {
			return false
		}
		b.strike(c, target, &cut{attack: attack, damage: c.damage, skill: c.weapon.Skill, harder: c.hindrance})
	}
	b.Forget()
	return true
}

// cowers reports whether Fear has taken all of a fighter's attacks, and so their spells too.
func (c *combatant) cowers() bool { return c.Is(ability.Afraid) && Attacks(&c.Actor) == 0 }

// attacks returns how many a fighter makes this turn. Getting up takes the place of one.
func (c *combatant) attacks() int {
	count := Attacks(&c.Actor)
	if count > 0 && c.Is(ability.Prone) {
		count--
	}
	return count
}

// pickTarget has heroes gang up on the most hurt foe, and foes spread over the heroes.
func (b *bout) pickTarget(c *combatant) *combatant {
	if c.IsHero {
		return mostHurt(b.foes)
	}
	return nextStanding(b.heroes, &b.turn)
}

func standing(side []combatant) (count int) {
	for i := range side {
		if !side[i].Out {
			count++
		}
	}
	return count
}

func mostHurt(side []combatant) (worst *combatant) {
	for i := range side {
		if c := &side[i]; !c.Out && (worst == nil || c.Now.Harm > worst.Now.Harm) {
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
		if !c.Out {
			return c
		}
	}
	return nil
}
