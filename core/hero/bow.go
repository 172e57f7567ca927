package hero

// Bow returns what a 4th edition character shoots with: a bow that they carry, or else a yumi.
func (s *Sheet) Bow() *Weapon {
	if s.Weapon.Skill == Kyujutsu {
		return &s.Weapon
	}
	for i := range s.Spares {
		if s.Spares[i].Skill == Kyujutsu {
			return &s.Spares[i]
		}
	}
	return &usualBow
}

var usualBow = Yumi()
