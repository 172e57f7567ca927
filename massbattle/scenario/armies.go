package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

func (f *filler) fillArmy(at string, a *Army) {
	a.Name = strings.TrimSpace(a.Name)
	f.List.Name(at+".name", a.Name)
	f.claim(at+".name", "an army or squad", a.Name)
	f.Range(at+".troops", a.Troops, 0, 10_000_000)
	f.Word(at+".composition", a.Composition)
	if a.Composition == army.Samurai {
		f.assumed.Add(at+".composition", "%s is made up of samurai", a.Name)
	}
	if f.only(at+".garrison", a.Garrison, BattleTable) && a.Garrison && !slices.Contains(f.Setting, battletable.Siege) {
		f.Add(at+".garrison", "a garrison has no walls to hold; add siege to the setting")
	}
	if f.only(at+".morale", a.Morale != 0, Squads) && a.Morale != 0 {
		f.Range(at+".morale", a.Morale, 1, 1000)
	}
	f.only(at+".strength", a.Strength != 0, Cohorts)
	if f.only(at+".discipline", a.Discipline != 0, Cohorts) {
		usual := army.New(a.Composition)
		var taken []string
		if a.Strength == 0 {
			a.Strength = usual.Strength
			taken = append(taken, fmt.Sprint("strength ", a.Strength))
		}
		if a.Discipline == 0 {
			a.Discipline = usual.Discipline
			taken = append(taken, fmt.Sprint("discipline ", a.Discipline))
		}
		if len(taken) > 0 {
			f.assumed.Add(at, "%s: %s, as %v", a.Name, strings.Join(taken, " and "), a.Composition)
		}
		f.Range(at+".strength", a.Strength, 1, 100)
		f.Range(at+".discipline", a.Discipline, 1, 100)
	}

	a.Heroes = slices.Clone(a.Heroes)
	a.Leaders = slices.Clone(a.Leaders)
	a.Squads = slices.Clone(a.Squads)
	a.Commander.Name = cmp.Or(a.Commander.Name, a.unnamedCommander())
	f.fillDoctrines(at+".abilities", a)
	f.fillPeople(at, a)
	for i := range a.Heroes {
		at, h := fault.At(at+".heroes", i), &a.Heroes[i]
		f.Word(at+".engagement", h.Engagement)
		given := h.Engagement != battletable.Undeclared
		if f.only(at+".engagement", given, BattleTable) && given && f.Rules.Uses(Squads) {
			f.Add(at+".engagement", "squads deploy together; put engagement on the hero's squad")
		}
	}
	f.only(at+".commander.modifier", a.Commander.Modifier != 0, BattleTable)
	f.Range(at+".commander.modifier", a.Commander.Modifier, -100, 100)

	if f.only(at+".squads", len(a.Squads) > 0, Squads) {
		f.fillSquads(at, a)
	}
	if f.only(at+".leaders", len(a.Leaders) > 0, Cohorts) {
		f.fillLeaders(at, a)
	}
}

// unnamedCommander is the name of a commander who was given none.
func (a *Army) unnamedCommander() string { return fmt.Sprintf("Commander of %.80s", a.Name) }

func (f *filler) fillSquads(at string, a *Army) {
	heroes, squadOf := a.heroNames(), map[string]string{}
	for i := range a.Squads {
		at, s := fault.At(at+".squads", i), &a.Squads[i]
		enlist := func(path string, name *string) {
			if !f.refer(path, "hero of "+a.Name, name, heroes) {
				return
			}
			if other, taken := squadOf[*name]; taken {
				f.Add(path, "%s is already in %s; a hero has one place in one squad", *name, other)
			}
			squadOf[*name] = s.Name
		}
		s.Name = strings.TrimSpace(s.Name)
		if s.Name == "" && s.Leader != "" {
			s.Name = s.Leader + "'s squad"
			f.assumed.Add(at+".name", "the squad that %s leads is named %s", s.Leader, s.Name)
		}
		if s.Kind == squad.Combat {
			f.assumed.Add(at+".kind", "%s is a Combat squad", s.Name)
		}
		f.List.Name(at+".name", s.Name)
		f.claim(at+".name", "an army or squad", s.Name)
		f.Word(at+".kind", s.Kind)
		f.Word(at+".engagement", s.Engagement)
		f.only(at+".engagement", s.Engagement != battletable.Undeclared, BattleTable|Squads)
		f.only(at+".under", s.Under != "", Squads|Cohorts)
		if s.Leader == "" {
			f.Add(at, "the squad %q needs a leader", s.Name)
		} else {
			enlist(at+".leader", &s.Leader)
		}
		s.Followers = slices.Clone(s.Followers)
		for j := range s.Followers {
			enlist(fault.At(at+".followers", j), &s.Followers[j])
		}
	}
}

func (f *filler) fillLeaders(at string, a *Army) {
	for i := range a.Leaders {
		at, leader := fault.At(at+".leaders", i), &a.Leaders[i]
		f.claim(at, "a leader", leader.Name)
		f.Word(at+".cohort", leader.Cohort)
		if s := a.squadOf(leader.Name); s != nil && (s.Kind != squad.Command || s.Leader != leader.Name) {
			f.Add(at, "%s serves in %s, and cannot also lead a cohort; make them the strategist of a Command squad",
				leader.Name, s.Name)
		}
	}
	following := slices.ContainsFunc(a.Heroes, func(h Hero) bool { return h.Name != a.Commander.Name })
	if len(a.Leaders) == 0 && following && !f.Rules.Uses(Squads) {
		for _, name := range a.heroNames() {
			a.Leaders = append(a.Leaders, Leader{Character: hero.Character{Name: name}})
		}
		f.assumed.Add(at, "each hero of %s leads a cohort", a.Name)
	}
	if len(a.leaderNames()) == 0 && a.squadOf(a.Commander.Name) == nil {
		a.Leaders = []Leader{{Character: hero.Character{Name: a.Commander.Name}}}
		f.assumed.Add(at, "%s leads the only cohort of %s", a.Commander.Name, a.Name)
	}
	for i := range a.Squads {
		at, s := fault.At(at+".squads", i), &a.Squads[i]
		switch {
		case !f.Rules.Uses(Squads):
		case s.Kind == squad.Command && s.Under != "":
			f.Add(at+".under", "a Command squad answers to the commander alone; remove under: %s", s.Under)
		case s.Kind != squad.Command && s.Under == "":
			f.Add(at, "%s is under nobody; add under: with the name of a strategist or leader", s.Name)
		case s.Kind != squad.Command:
			f.refer(at+".under", "strategist or leader", &s.Under, a.leaderNames())
		}
	}
}

// checkFit refuses heroes with no part to play, and says which rules suit them.
func (f *filler) checkFit() {
	party := Party{Edition: f.Rules.Edition()}
	squads, commandSquads := 0, 0
	for _, a := range f.Armies {
		leaders := a.leaderNames()
		for _, name := range a.heroNames() {
			party.Players++
			if name == a.Commander.Name || slices.Contains(leaders, name) {
				party.Leading++
			}
		}
		for _, s := range a.Squads {
			squads++
			if s.Kind == squad.Command {
				commandSquads++
			}
		}
	}
	advice := ""
	if fit := Fit(party); fit != f.Rules && party.Players > 0 {
		advice = ", or set rules to " + fit.String()
	}
	switch {
	case f.Rules.Uses(Squads|Cohorts) && commandSquads == 0:
		f.Add("rules", "hybrid-fifth needs a Command squad; add one, with kind: command%s", advice)
	case f.Rules.Uses(Squads) && squads == 0:
		f.Add("rules", "%v needs a squad; list one under an army's squads%s", f.Rules, advice)
		return
	}
	for i, a := range f.Armies {
		leaders := a.leaderNames()
		for j, name := range a.heroNames() {
			at, s := fault.At(fault.At("armies", i)+".heroes", j), a.squadOf(name)
			general := name == a.Commander.Name
			switch {
			case f.Rules.Uses(BattleTable) && general && s != nil && s.Kind != squad.Command:
				f.warnings.Add(at, "%s is the general, and would usually lead a Command squad", name)
			case s != nil || f.Rules.Uses(Cohorts) && (general || slices.Contains(leaders, name)):
			case f.Rules.Uses(Squads):
				f.Add(at, "%s is in no squad; add them to one, or give them their own", name)
			case f.Rules.Uses(Cohorts):
				f.Add(at, "%s is neither commander nor leader; list them under leaders%s", name, advice)
			}
		}
	}
}

func (a *Army) heroNames() []string {
	names := make([]string, len(a.Heroes))
	for i := range a.Heroes {
		names[i] = a.Heroes[i].Name
	}
	return names
}

// leaderNames lists those who lead cohorts: the leaders, and every strategist.
func (a *Army) leaderNames() (names []string) {
	for i := range a.Leaders {
		names = append(names, a.Leaders[i].Name)
	}
	for _, s := range a.Squads {
		if s.Kind == squad.Command && !slices.Contains(names, s.Leader) {
			names = append(names, s.Leader)
		}
	}
	return names
}

func (a *Army) squadOf(name string) *Squad {
	for i := range a.Squads {
		if s := &a.Squads[i]; s.Leader == name || slices.Contains(s.Followers, name) {
			return s
		}
	}
	return nil
}
