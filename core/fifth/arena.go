package fifth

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
	next         dice.Check
	turn         int // the hero whom the foes attack next
	all          []combatant
	heroes, foes []combatant
	order        []int
	tolls        []fight.Toll
	report       fight.Report
}

type combatant struct {
	fight.Fighter
	toll    *fight.Toll
	isHero  bool
	out     bool
	exposed bool // has already given away a finishing blow
	fellIn  int
}

// Fight resolves f, which it does not change. The report is the arena's own,
// and is good until the next fight.
func (a *Arena) Fight(roller *dice.Roller, f *fight.Fight, temperament fight.Temperament) *fight.Report {
	a.dice = roller
	a.temperament = temperament
	a.round = max(f.Round, 1)
	a.enter(f)
	dueling := (f.Kind == fight.Duel || f.Kind == fight.Clash) && len(a.heroes) == 1 && len(a.foes) == 1
	a.rollInitiative(dueling)
	a.turn = roller.Between(0, len(a.heroes)-1) // so that being listed first is no risk
	for range fight.LongestFight {
		if dueling {
			a.duelRound()
		} else {
			a.exchange()
		}
		if f.Kind == fight.Round {
			break
		}
		heroes, foes := standing(a.heroes), standing(a.foes)
		if heroes && !foes {
			a.report.Winner = fight.Heroes
		} else if foes && (!heroes || f.Kind != fight.Clash && a.yield()) {
			a.report.Winner = fight.Foes
		}
		if a.report.Winner != fight.Nobody || !heroes || f.Kind == fight.Clash {
			break
		}
		a.round++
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
	for i := range a.all {
		c := &a.all[i]
		c.toll = &a.tolls[i]
		c.isHero = i < heroes
		c.fellIn = 0
		*c.toll = fight.Toll{Criticals: c.toll.Criticals[:0]}
		if c.isHero {
			c.Fighter = f.Heroes[i]
		} else {
			c.Fighter = f.Foes[i-heroes]
		}
		c.out = Fallen(c.Sheet, &c.Condition)
		c.exposed = Compromised(c.Sheet, &c.Condition)
		c.Stance = stanceOrBest(c.Sheet, &c.Condition, c.Stance)
	}
}

// rollInitiative puts the fighters in order. Ties go to lower honor.
func (a *Arena) rollInitiative(dueling bool) {
	skill := hero.Tactics
	if dueling {
		skill = hero.Meditation
	}
	a.order = a.order[:0]
	for i := range a.all {
		c := &a.all[i]
		if c.Initiative == 0 && (c.Sheet.Minion || c.out) {
			c.Initiative = c.Sheet.Focus
		} else if c.Initiative == 0 {
			outcome := a.dice.Check(a.check(c, skill, InitiativeTN, false))
			c.take(&outcome)
			c.Initiative = Initiative(c.Sheet, outcome)
			c.toll.Initiative = c.Initiative
		}
		a.order = append(a.order, i)
		for at := i; at > 0 && c.before(&a.all[a.order[at-1]]); at-- {
			a.order[at], a.order[at-1] = a.order[at-1], a.order[at]
		}
	}
}

func (c *combatant) before(other *combatant) bool {
	return c.Initiative > other.Initiative || c.Initiative == other.Initiative && c.Sheet.Honor < other.Sheet.Honor
}

// exchange plays one round. Heroes gang up on the most hurt foe, and foes
// spread over the heroes.
func (a *Arena) exchange() {
	for _, i := range a.order {
		c := &a.all[i]
		if c.out {
			continue
		}
		var target *combatant
		if c.isHero {
			target = mostHurt(a.foes)
		} else {
			target = a.nextHero(c)
		}
		if target == nil {
			return
		}
		c.unmaskIfCompromised()
		a.strike(c, target, false)
	}
}

// nextHero deals the heroes out to the foes. A foe who can inflict criticals
// does not spare a hero who fell this round.
func (a *Arena) nextHero(foe *combatant) *combatant {
	for range a.heroes {
		c := &a.heroes[a.turn]
		a.turn++
		if a.turn == len(a.heroes) {
			a.turn = 0
		}
		if !c.out || !foe.Sheet.Minion && c.fellIn == a.round && !c.Unconscious && c.Severity < dying {
			return c
		}
	}
	return nil
}

func (a *Arena) duelRound() {
	first, second := &a.all[a.order[0]], &a.all[a.order[1]]
	first.addStrife(a.round)
	second.addStrife(a.round)
	a.punish(first, second)
	a.punish(second, first)
	for range 2 {
		if !first.out && !second.out {
			a.strike(first, second, false)
			a.punish(second, first)
			a.punish(first, second)
		}
		first, second = second, first
	}
}

// punish makes the finishing blow, if the target has just become Compromised.
func (a *Arena) punish(c, target *combatant) {
	if c.out || target.out || target.exposed || !Compromised(target.Sheet, &target.Condition) {
		return
	}
	target.exposed = true
	a.strike(c, target, true)
	target.unmaskIfCompromised()
	a.punish(target, c)
}

// yield reports whether the heroes give up: one more blow would fell any of
// them, or two if they are cautious. The bold never do.
func (a *Arena) yield() bool {
	blows := 1
	switch a.temperament {
	case fight.Bold:
		return false
	case fight.Cautious:
		blows = 2
	}
	damage := mostHurt(a.foes).Sheet.Weapon.Damage + 1
	for i := range a.heroes {
		if c := &a.heroes[i]; c.Harm+blows*max(damage-Resistance(c.Sheet, &c.Condition), 1) > c.Sheet.Endurance {
			return true
		}
	}
	return false
}

func standing(side []combatant) bool { return mostHurt(side) != nil }

func mostHurt(side []combatant) (worst *combatant) {
	for i := range side {
		if c := &side[i]; !c.out && (worst == nil || c.Harm > worst.Harm) {
			worst = c
		}
	}
	return worst
}
