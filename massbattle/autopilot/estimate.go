package autopilot

import (
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
)

// These are a player's rules of thumb. They only rank options, so speed matters
// more than precision.

// headroom returns the harm that someone can still take and stand.
func headroom(p *engine.Person) float64 { return float64(max(p.Limit()-p.Harm, 0)) }

func health(p *engine.Person) float64 { return (headroom(p) + 1) / float64(p.Limit()+1) }

// woundsPerRound returns what one 4th edition fighter deals another.
func woundsPerRound(attacker, target *hero.Sheet, penalty int) float64 {
	damage := max(fourth.Damage(attacker, &attacker.Weapon).Typical()-float64(fourth.Reduction(target)), 1)
	hits := fourth.Likelihood(fourth.Attack(attacker, &attacker.Weapon), fourth.ArmorTN(target)+penalty)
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
