package save

import (
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// upgradeVersion1 returns a version 1 stage as this release keeps it, given the opening
// of the save's last. Its entries are marked, for [engine.Game.AsVersion1].
func upgradeVersion1(s Stage, last *State) Stage {
	s.Entries = slices.Clone(s.Entries)
	s.Events = slices.Clone(s.Events)
	for i := range s.Entries {
		s.Entries[i].Version = 1
	}
	if s.Opening.Armies[id.Opposition].Strength > 0 { // a 5th edition army, which has momentum
		hideMomentum(s.Events, s.Opening, last != nil && last.Phase <= engine.Fighting)
	}
	return s
}

// hideMomentum marks the events by which version 1 gave the enemy's momentum away.
// What the players prevented is theirs to know once the fighting has ended.
func hideMomentum(events []event.Event, s *State, fighting bool) {
	theirs := []string{s.Armies[id.Opposition].Name}
	for _, q := range s.Squads {
		if q.Army == id.Opposition {
			theirs = append(theirs, q.Name)
		}
	}
	rewarding := false // their squads' rewards come after the players'
	for i := range events {
		e := &events[i]
		switch d := e.Data.(type) {
		case event.Adjusted:
			named, momentum := strings.CutPrefix(d.Text, "advantage ")
			e.Secret = momentum && slices.ContainsFunc(theirs, func(name string) bool {
				return strings.HasPrefix(enum.Fold(named), enum.Fold(name))
			})
		case event.Prevented:
			e.Secret = fighting && !slices.Contains(theirs, d.Who)
		case event.Pooled:
			rewarding = slices.Contains(theirs, d.Squad)
		case event.Rewarded:
			inSquad := func(p Person) bool { return p.Name == d.Who && p.Squad != id.None }
			rewarding = rewarding && slices.ContainsFunc(s.People, inSquad)
		}
		e.Secret = e.Secret || rewarding
	}
}

// Scenario returns a record's scenario as this release plays it. Version 1 played three
// abilities, and no more of those than this; any other that its people have stays a name.
func Scenario(record Record) scenario.Scenario {
	s := record.Scenario
	if record.Version != 1 {
		return s
	}
	filled, _ := s.Filled() // any mistake is found again
	s.Abilities = nil
	for _, a := range filled.Abilities {
		if a.Name != "Mass Combat" && a.Name != "Tactician" && a.Name != "Strategist" {
			a = ability.Ability{Name: a.Name}
		}
		a.Also = nil
		s.Abilities = append(s.Abilities, a)
	}
	return s
}
