package hero

import (
	"maps"
	"slices"
)

// Clone returns a copy that shares nothing with c.
func (c Character) Clone() Character {
	c.Rings = maps.Clone(c.Rings)
	c.Traits = maps.Clone(c.Traits)
	c.Skills = maps.Clone(c.Skills)
	c.Emphases = slices.Clone(c.Emphases)
	c.Advantages = slices.Clone(c.Advantages)
	c.Disadvantages = slices.Clone(c.Disadvantages)
	c.Techniques = slices.Clone(c.Techniques)
	c.Spells = slices.Clone(c.Spells)
	c.Weapons = slices.Clone(c.Weapons)
	if c.Honor != nil {
		c.Honor = new(*c.Honor)
	}
	if c.Glory != nil {
		c.Glory = new(*c.Glory)
	}
	if c.Status != nil {
		c.Status = new(*c.Status)
	}
	if c.VoidPoints != nil {
		c.VoidPoints = new(*c.VoidPoints)
	}
	return c
}
