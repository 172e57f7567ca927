package fifth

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
	all          []combatant
	heroes, foes []combatant
}

type combatant struct {
	melee.Fighter
	stance  hero.Ring
	usual   hero.Ring // the stance that they go back to after an action in another ring
	exposed bool      // has already given away a finishing blow
	fellIn  int
	next    dice.Check
}

// Fight resolves f, which it does not change. The report is the arena's own,
// and is good until the next fight.
func (a *Arena) Fight(roller *dice.Roller, f *fight.Fight, temperament fight.Temperament) *fight.Report {
	b := &a.bout
	b.Dice = roller
	b.Temperament = temperament
	b.Open(b, f, a.Blows)
	b.enter(f)
	dueling := (f.Kind == fight.Duel || f.Kind == fight.Clash) && len(b.heroes) == 1 && len(b.foes) == 1
	b.Begin(dueling)
	b.rollInitiative(dueling)
	b.turn = roller.Between(0, len(b.heroes)-1) // so that being listed first is no risk
	for range fight.LongestFight {
		b.BeginRound()
		if dueling {
			b.duelRound()
		} else {
			b.exchange()
		}
		b.EndRound()
		if f.Kind == fight.Round {
			break
		}
		heroes, foes := standing(b.heroes), standing(b.foes)
		if heroes && !foes {
			b.Report.Winner = fight.Heroes
		} else if foes && (!heroes || f.Kind != fight.Clash && b.yield()) {
			b.Report.Winner = fight.Foes
		}
		if b.Report.Winner != fight.Nobody || !heroes || f.Kind == fight.Clash {
			break
		}
		b.Round++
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
		c.fellIn = 0
		c.Limit = c.Sheet.Endurance
		c.Out = Fallen(c.Sheet, &c.Now)
		c.exposed = Compromised(c.Sheet, &c.Now)
		c.Tags |= ability.Compromised.If(c.exposed)
		c.stance = stanceOrBest(c.Sheet, &c.Now, c.Given.Stance)
		c.usual = c.stance
	}
}

// rollInitiative puts the fighters in order. Ties go to lower honor.
func (b *bout) rollInitiative(dueling bool) {
	skill := hero.Tactics
	if dueling {
		skill = hero.Meditation
	}
	for i := range b.all {
		c := &b.all[i]
		initiative, lent := c.Given.Initiative, c.lentInitiative()
		if initiative == 0 && (c.Sheet.Minion || c.Out) {
			initiative = c.Sheet.Focus
		} else if initiative == 0 {
			var outcome dice.Outcome
			b.begin(c, ability.OnInitiative, skill, c.stance)
			b.check(c, ability.AnyRoll, InitiativeTN, &outcome)
			c.take(&outcome)
			initiative = Initiative(c.Sheet, outcome) + c.Points(ability.Initiative) - lent
			c.Toll.Initiative = initiative
			c.End()
			b.Explain(&c.Fighter, "initiative", initiative+lent)
		}
		b.Place(&c.Fighter, initiative+lent)
		b.Forget()
	}
}

// lentInitiative returns what boons add, which is no part of an initiative kept between rounds.
func (c *combatant) lentInitiative() (lent int) {
	for i := range c.Given.Boons {
		if boon := &c.Given.Boons[i]; boon.Stat == ability.Initiative {
			lent += boon.Bonus.Points
		}
	}
	return lent
}

// exchange plays one round. Heroes gang up on the most hurt foe, and foes
// spread over the heroes.
func (b *bout) exchange() {
	for _, i := range b.Order {
		c := &b.all[i]
		if c.Out {
			continue
		}
		target := b.pickTarget(c)
		if target == nil {
			return
		}
		c.unmaskIfCompromised()
		b.act(c, target)
	}
}

func (b *bout) pickTarget(c *combatant) *combatant {
	if c.IsHero {
		return mostHurt(b.foes)
	}
	return b.nextHero(c)
}

// act plays a fighter's turn. One who is Dazed spends it on recovering.
func (b *bout) act(c, target *combatant) {
	c.stance = c.usual
	if !c.Is(ability.Dazed) {
		b.face(c, target)
		if !b.useAction(c, target) {
			b.attack(c, target)
		}
	}
	c.EndAction()
}

// attack makes a fighter's Strikes, of which only an ability gives more than one.
func (b *bout) attack(c, target *combatant) {
	for made := 0; made < min(1+c.Points(ability.ExtraAttacks), ability.MaxAttacks) && !c.Out; made++ {
		if made > 0 && target.Out {
			target = b.pickTarget(c)
		}
		if target == nil {
			break
		}
		if made > 0 {
			b.face(c, target)
		}
		b.strike(c, target, false)
	}
	b.Forget()
}

// nextHero deals the heroes out to the foes. A foe who can inflict criticals
// does not spare a hero who fell this round.
func (b *bout) nextHero(foe *combatant) *combatant {
	for range b.heroes {
		c := &b.heroes[b.turn]
		b.turn++
		if b.turn == len(b.heroes) {
			b.turn = 0
		}
		if !c.Out || !foe.Sheet.Minion && c.fellIn == b.Round && !c.Now.Unconscious && c.Now.Severity < dying {
			return c
		}
	}
	return nil
}

func (b *bout) duelRound() {
	first, second := &b.all[b.Order[0]], &b.all[b.Order[1]]
	first.addStrife(b.Round)
	second.addStrife(b.Round)
	b.punish(first, second)
	b.punish(second, first)
	for range 2 {
		if !first.Out && !second.Out {
			b.act(first, second)
			b.punish(second, first)
			b.punish(first, second)
		}
		first, second = second, first
	}
}

// punish makes the finishing blow, if the target has just become Compromised.
func (b *bout) punish(c, target *combatant) {
	if c.Out || target.Out || target.exposed || !Compromised(target.Sheet, &target.Now) {
		return
	}
	target.exposed = true
	b.face(c, target)
	b.strike(c, target, true)
	target.unmaskIfCompromised()
	b.punish(target, c)
}

// yield reports whether the heroes give up: one more blow would fell any of
// them, or two if they are cautious. The bold never do.
func (b *bout) yield() bool {
	blows := 1
	switch b.Temperament {
	case fight.Bold:
		return false
	case fight.Cautious:
		blows = 2
	}
	damage := mostHurt(b.foes).Sheet.Weapon.Damage + 1
	for i := range b.heroes {
		if c := &b.heroes[i]; c.Now.Harm+blows*max(damage-Resistance(c.Sheet, &c.Now), 1) > c.Sheet.Endurance {
			return true
		}
	}
	return false
}

func standing(side []combatant) bool { return mostHurt(side) != nil }

func mostHurt(side []combatant) (worst *combatant) {
	for i := range side {
		if c := &side[i]; !c.Out && (worst == nil || c.Now.Harm > worst.Now.Harm) {
			worst = c
		}
	}
	return worst
}
