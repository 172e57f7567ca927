package autopilot

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
)

// These are a player's rules of thumb. They only rank options, so speed matters
// more than precision.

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

// chance returns the chance of passing a 5th edition check.
func chance(ring, skill, tn int) float64 {
	return chances[min(ring, mostRank)][min(skill, mostRank)][min(max(tn, 1), mostTN)]
}

// mean returns about the average of a pool.
func mean(pool dice.Pool) float64 {
	pool = pool.Reduced()
	return 2.1*float64(pool.Rolled+2*pool.Kept) + float64(pool.Bonus)
}

// hitChance returns about the chance that a pool meets a TN.
func hitChance(pool dice.Pool, tn int) float64 {
	return clamp(0.5+(mean(pool)-float64(tn))/28, 0.05, 0.95)
}

// headroom returns the harm that someone can still take and stand.
func headroom(p *engine.Person) float64 { return float64(max(p.Limit()-p.Harm, 0)) }

func health(p *engine.Person) float64 { return (headroom(p) + 1) / float64(p.Limit()+1) }

// woundsPerRound returns what one 4th edition fighter deals another.
func woundsPerRound(attacker, target *hero.Sheet, penalty int) float64 {
	damage := max(mean(fourth.Damage(attacker, &attacker.Weapon))-float64(fourth.Reduction(target)), 1)
	hits := hitChance(fourth.Attack(attacker, &attacker.Weapon), fourth.ArmorTN(target)+penalty)
	return float64(attacker.Attacks) * damage * hits
}

// prowess is how long a 5th edition duelist lasts, times how hard they strike.
func prowess(p *engine.Person) float64 {
	s := p.Sheet
	return (headroom(p) + 1) * float64((3+s.Armor.Resistance)*(s.Weapon.Damage-1+s.Skills[s.Weapon.Skill])+1)
}

// edge returns about how many times longer one duelist would last than another.
func edge(p, foe *engine.Person) float64 { return prowess(p) / prowess(foe) }

// clamp is min and max without their slow care over NaN.
func clamp(x, least, most float64) float64 {
	if x < least {
		return least
	} else if x > most {
		return most
	}
	return x
}
