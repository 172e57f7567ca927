package squad

// MoraleLoss is what each army's Morale falls by every turn.
const MoraleLoss = 2

// Morale returns an army's starting Morale, by our house rule: its base, +1 with
// half again the enemy's troops or more, and -1 with half or fewer. Troops that
// are not known are 0.
func Morale(base, troops, enemyTroops int) int {
	switch {
	case troops <= 0 || enemyTroops <= 0:
		return base
	case 2*troops >= 3*enemyTroops:
		return base + 1
	case 2*troops <= enemyTroops:
		return max(base-1, 1)
	}
	return base
}

// A Score is one army's Advantage for one turn.
type Score struct {
	// Gained is what the army won, and Cancelled what the enemy prevented of it.
	Gained, Cancelled int
}

// Prevent cancels up to amount of what is left of the score, and returns how
// much it did: the only part that earns Glory. Call it in acting order.
func (s *Score) Prevent(amount int) int {
	amount = max(min(amount, s.Net()), 0)
	s.Cancelled += amount
	return amount
}

// Net returns the Advantage that counts toward the objective.
func (s *Score) Net() int { return s.Gained - s.Cancelled }

// Winner returns which of two armies has won an objective, or false if neither
// has its number. If both do, it is the army that acted first.
func Winner(advantage, needed [2]int, actedFirst int) (army int, won bool) {
	first := min(max(actedFirst, 0), 1)
	for _, army := range [...]int{first, 1 - first} {
		if advantage[army] >= needed[army] {
			return army, true
		}
	}
	return 0, false
}
