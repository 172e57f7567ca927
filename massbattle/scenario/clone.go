package scenario

import (
	"maps"
	"slices"
)

// Clone returns a copy that shares nothing with s.
func (s Scenario) Clone() Scenario {
	o, field := &s.Options, &s.Battlefield
	o.TableDieExplodes, o.WoundDiceExplode = copied(o.TableDieExplodes), copied(o.WoundDiceExplode)
	o.ObjectivesBeforeVictory = copied(o.ObjectivesBeforeVictory)
	field.Terrain, field.Threats = slices.Clone(field.Terrain), slices.Clone(field.Threats)
	field.Fortifications = slices.Clone(field.Fortifications)
	s.Setting, s.Objectives, s.Table = slices.Clone(s.Setting), slices.Clone(s.Objectives), slices.Clone(s.Table)
	s.Playbook.Leaders, s.Playbook.Followers = slices.Clone(s.Playbook.Leaders), slices.Clone(s.Playbook.Followers)
	s.Armies, s.Opportunities, s.Foes = slices.Clone(s.Armies), slices.Clone(s.Opportunities), maps.Clone(s.Foes)
	for i, a := range s.Armies {
		s.Armies[i] = a.clone()
	}
	for i := range s.Opportunities {
		s.Opportunities[i] = s.Opportunities[i].Clone()
	}
	for key, foe := range s.Foes {
		foe.Character = foe.Clone()
		s.Foes[key] = foe
	}
	return s
}

func (a Army) clone() Army {
	a.Commander.Character = a.Commander.Clone()
	a.Leaders, a.Heroes, a.Squads = slices.Clone(a.Leaders), slices.Clone(a.Heroes), slices.Clone(a.Squads)
	for i := range a.Leaders {
		a.Leaders[i].Character = a.Leaders[i].Clone()
	}
	for i := range a.Heroes {
		a.Heroes[i].Character = a.Heroes[i].Clone()
	}
	for i := range a.Squads {
		a.Squads[i].Followers = slices.Clone(a.Squads[i].Followers)
	}
	return a
}

func copied[T any](value *T) *T {
	if value == nil {
		return nil
	}
	return new(*value)
}
