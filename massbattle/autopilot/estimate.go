package autopilot

import (
	"sync"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
)

// These are a player's rules of thumb. They only rank options, so speed matters
// more than precision.

const mostRank, mostTN = 6, 10

var chances = sync.OnceValue(func() *[mostRank + 1][mostRank + 1][mostTN + 1]float64 {
	table := new([mostRank + 1][mostRank + 1][mostTN + 1]float64)
	for ring := range table {
		for skill := range table[ring] {
			for tn := range mostTN { // the last is left at 0
				table[ring][skill][tn] = (&dice.Check{Ring: ring, Skill: skill, TN: tn}).Chance()
			}
		}
	}
	return table
})

// chance returns the chance of passing a 5th edition check.
func chance(ring, skill, tn int) float64 {
	return chances()[min(ring, mostRank)][min(skill, mostRank)][min(max(tn, 0), mostTN)]
}

// mean returns about the average of a pool.
func mean(pool dice.Pool) float64 {
	pool = pool.Reduced()
	return 2.1*float64(pool.Rolled+2*pool.Kept) + float64(pool.Bonus)
}

// hitChance returns about the chance that a pool meets a TN.
func hitChance(pool dice.Pool, tn int) float64 {
	return min(max(0.5+(mean(pool)-float64(tn))/28, 0.05), 0.95)
}

// headroom returns the harm that someone can still take and stand.
func headroom(p *massbattle.Person) float64 { return float64(max(p.Limit()-p.Harm, 0)) }

func health(p *massbattle.Person) float64 { return (headroom(p) + 1) / float64(p.Limit()+1) }

// woundsPerRound returns what one 4th edition fighter deals another.
func woundsPerRound(attacker, target *hero.Sheet, penalty int) float64 {
	damage := max(mean(fourth.Damage(attacker, &attacker.Weapon))-float64(fourth.Reduction(target)), 1)
	return float64(attacker.Attacks) * damage * hitChance(fourth.Attack(attacker, &attacker.Weapon), fourth.ArmorTN(target)+penalty)
}

// edge returns how many times longer one 5th edition duelist would last than another.
func edge(p, foe *massbattle.Person) float64 {
	lasts := func(p, foe *massbattle.Person) float64 {
		s := foe.Sheet
		damage := float64(max(s.Weapon.Damage+1-fifth.Resistance(p.Sheet, &p.Condition), 1))
		return (headroom(p) + 1) / (damage * chance(s.Rings[s.BestRing()], s.Skills[s.Weapon.Skill], 2))
	}
	return lasts(p, foe) / lasts(foe, p)
}
