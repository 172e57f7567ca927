package dice

// Chance returns the exact chance of passing, for a player who keeps explosive
// skill dice first, then explosive ring dice, then successes. It ignores Rerolls
// and Spoiled.
func (c *Check) Chance() float64 {
	needed := c.needed()
	if needed <= 0 {
		return 1
	}
	ringDice, skillDice, limit := c.Dice()
	ring, skill := c.sidesOf(ringDie), c.sidesOf(skillDie)

	// reach[n] is the chance that the explosions kept add n successes or more.
	skillReach, reach := make([]float64, needed+1), make([]float64, needed+1)
	skillReach[0] = 1
	chance := 0.0
	for skillEs := range skillDice + 1 {
		if skillEs > 0 && skillEs <= limit {
			skill.explode(skillReach)
		}
		copy(reach, skillReach)
		for ringEs := range ringDice + 1 {
			if ringEs > 0 && skillEs+ringEs <= limit {
				ring.explode(reach)
			}
			for skillSs := range skillDice - skillEs + 1 {
				these := skill.show(skillDice, skillEs, skillSs)
				for ringSs := range ringDice - ringEs + 1 {
					kept := min(skillEs+ringEs+skillSs+ringSs, limit)
					chance += these * ring.show(ringDice, ringEs, ringSs) * reach[max(needed-kept, 0)]
				}
			}
		}
	}
	return min(chance, 1)
}

// sides are the chances of what one die is worth.
type sides struct{ explosive, success, miss float64 }

func (c *Check) sidesOf(die int) (s sides) {
	for _, face := range facesOf(die) {
		switch {
		case face&(Success|Explosive) == 0, c.Compromised && face&Strife != 0:
			s.miss += 1.0 / 12
		case face&Explosive != 0:
			s.explosive += 1.0 / 12
		default:
			s.success += 1.0 / 12
		}
	}
	return s
}

// show returns the chance that n dice show exactly so many of each.
func (s sides) show(n, explosive, success int) float64 {
	return ways(n, explosive) * ways(n-explosive, success) *
		power(s.explosive, explosive) * power(s.success, success) * power(s.miss, n-explosive-success)
}

// explode updates reach for one more die, which may explode in turn.
func (s sides) explode(reach []float64) {
	before := reach[0]
	for n := 1; n < len(reach); n++ {
		old := reach[n]
		reach[n] = s.miss*old + s.success*before + s.explosive*reach[n-1]
		before = old
	}
}
