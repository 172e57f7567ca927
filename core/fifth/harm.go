package fifth

import (
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// The lowest severity of each worse kind of critical.
const (
	lightWound    = 3
	severeWound   = 5
	lastingInjury = 7
	dying         = 12
	dead          = 16
)

// woundOnWound is the severity of any further wound on a Severely Wounded ring.
const woundOnWound = 8

// Incapacitated reports whether Fatigue exceeds endurance. A minion is then
// defeated.
func Incapacitated(s *hero.Sheet, c *hero.Condition) bool { return c.Harm > s.Endurance }

// Compromised reports whether strife exceeds composure.
func Compromised(s *hero.Sheet, c *hero.Condition) bool { return c.Strife > s.Composure }

// Dead reports whether a critical has killed the character.
func Dead(c *hero.Condition) bool { return c.Severity >= dead }

// Fallen reports whether the character is Incapacitated, Unconscious, Dying or
// dead, and so takes no actions.
func Fallen(s *hero.Sheet, c *hero.Condition) bool {
	return Incapacitated(s, c) || c.Unconscious || c.Severity >= dying
}

// Vigilance returns the character's vigilance, which is 1 while Compromised.
func Vigilance(s *hero.Sheet, c *hero.Condition) int {
	if Compromised(s, c) {
		return 1
	}
	return s.Vigilance
}

// Resistance returns what the character's armor takes off each blow.
func Resistance(s *hero.Sheet, c *hero.Condition) int {
	switch {
	case c.ArmorDestroyed:
		return 0
	case c.ArmorDamaged:
		return max(s.Armor.Resistance-2, 0)
	}
	return s.Armor.Resistance
}

// Unmask clears the character's strife. It may be done once a scene.
func Unmask(c *hero.Condition) {
	c.Strife = 0
	c.Unmasked = true
}

// Injure applies a critical that has already been resisted. A minion takes it
// as Fatigue.
func Injure(s *hero.Sheet, c *hero.Condition, critical fight.Critical) {
	if s.Minion {
		c.Harm += critical.Severity
		return
	}
	ring := critical.Ring
	if ring == hero.NoRing || ring > hero.Void {
		ring = s.BestRing()
	}
	c.Severity = max(c.Severity, critical.Severity)
	switch {
	case critical.Severity < lightWound:
		c.ArmorDestroyed = c.ArmorDamaged
		c.ArmorDamaged = c.ArmorDamaged || s.Armor.Resistance > 0
	case critical.Severity < lastingInjury && c.Wounded[ring] >= 2:
		c.Severity = max(c.Severity, woundOnWound)
	case critical.Severity < severeWound:
		c.Wounded[ring]++
	case critical.Severity < lastingInjury:
		c.Wounded[ring] = 2
	}
}

// Suffer applies a fight's toll to a character.
func Suffer(s *hero.Sheet, c *hero.Condition, toll *fight.Toll) {
	if toll.Unmasked {
		Unmask(c)
	}
	c.Harm += toll.Harm
	c.Strife += toll.Strife
	c.Void -= toll.Void
	c.Unconscious = c.Unconscious || toll.Out
	for _, critical := range toll.Criticals {
		Injure(s, c, critical)
	}
}

// Conditions names all that ails the character, worst first.
func Conditions(s *hero.Sheet, c *hero.Condition) []string {
	if Dead(c) {
		return []string{"dead"}
	}
	var names []string
	add := func(holds bool, name string) {
		if holds {
			names = append(names, name)
		}
	}
	add(c.Severity >= dying, "dying")
	add(c.Unconscious, "unconscious")
	add(Incapacitated(s, c), "incapacitated")
	add(c.Severity >= lastingInjury && c.Severity < dying, "bleeding from a lasting injury")
	for ring := hero.Air; ring <= hero.Void; ring++ {
		if c.Wounded[ring] > 0 {
			add(c.Wounded[ring] > 1, "severely wounded ("+ring.String()+")")
			add(c.Wounded[ring] == 1, "lightly wounded ("+ring.String()+")")
		}
	}
	add(Compromised(s, c), "compromised")
	add(c.Afflicted, "afflicted")
	add(c.ArmorDestroyed, "armor destroyed")
	add(c.ArmorDamaged && !c.ArmorDestroyed, "armor damaged")
	return names
}
