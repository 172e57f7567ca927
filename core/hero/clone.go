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
	if c.Honor != nil {
		c.Honor = new(*c.Honor)
	}
	if c.Glory != nil {
		c.Glory = new(*c.Glory)
	}
	if c.VoidPoints != nil {
		c.VoidPoints = new(*c.VoidPoints)
	}
	return c
}
