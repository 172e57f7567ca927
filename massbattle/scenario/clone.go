package scenario

import (
	"maps"
	"slices"
)

// Clone returns a copy that shares nothing with s.
func (s Scenario) Clone() Scenario {
	o, field := &s.Options, &s.Battlefield
	o.TableDieExplodes = copied(o.TableDieExplodes)
	o.WoundDiceExplode = copied(o.WoundDiceExplode)
	o.ObjectivesBeforeVictory = copied(o.ObjectivesBeforeVictory)
	field.Field = field.Clone()
	field.Fortifications = slices.Clone(field.Fortifications)
	s.Setting = slices.Clone(s.Setting)
	s.Objectives = slices.Clone(s.Objectives)
	s.Table = slices.Clone(s.Table)
	s.Playbook.Leaders = slices.Clone(s.Playbook.Leaders)
	s.Playbook.Followers = slices.Clone(s.Playbook.Followers)
	s.Armies = slices.Clone(s.Armies)
	s.Opportunities = slices.Clone(s.Opportunities)
	s.Foes = maps.Clone(s.Foes)
	s.Abilities = slices.Clone(s.Abilities)
	for i := range s.Abilities {
		s.Abilities[i] = s.Abilities[i].Clone()
	}
	for i, a := range s.Armies {
		s.Armies[i] = a.clone()
	}
	for i, o := range s.Objectives {
		s.Objectives[i].Terrain = slices.Clone(o.Terrain)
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
	a.Abilities = slices.Clone(a.Abilities)
	a.Leaders = slices.Clone(a.Leaders)
	a.Heroes = slices.Clone(a.Heroes)
	a.Squads = slices.Clone(a.Squads)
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
