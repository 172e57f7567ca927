package scenario

import (
	"cmp"
	"maps"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// fillHouseRules lays the scenario's own rules over the standard ones.
func (f *filler) fillHouseRules() {
	foes := f.fillFoes()
	if f.only("table", len(f.Table) > 0, BattleTable) {
		f.fillTable()
	}
	if f.only("opportunities", len(f.Opportunities) > 0, BattleTable) {
		f.fillOpportunities(foes)
	}
	if f.only("playbook", len(f.Playbook.Leaders)+len(f.Playbook.Followers) > 0, Squads) {
		f.fillPlaybook()
	}
}

func (f *filler) fillTable() {
	switch {
	case len(f.Table) == 0:
		f.Table = f.Options.Table.Table()
	case f.Options.Table != StandardTable:
		f.Add("options.table", "the scenario has a table of its own; remove that, or table: %v", f.Options.Table)
	default:
		f.Table = slices.Clone(f.Table)
		f.Nest("table", f.Table.Validate())
	}
	f.Options.Table = StandardTable
}

// fillFoes returns the keys of all the foes.
func (f *filler) fillFoes() []string {
	if !f.only("foes", len(f.Foes) > 0, BattleTable, Squads) {
		return nil
	}
	edition := f.Rules.Edition()
	foes := army.Foes(edition)
	standard, given := slices.Sorted(maps.Keys(foes)), map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(f.Foes)) {
		at, foe := "foes."+key, f.Foes[key]
		f.List.Name(at, key)
		f.claim(at, "a foe", key)
		if i := enum.Index(standard, key); i >= 0 {
			key = standard[i]
		} else if near := slices.IndexFunc(standard, mistyped(key)); near >= 0 && !f.Rules.Uses(BattleTable) {
			f.Add(at, "unknown foe %q; did you mean %q?", key, standard[near])
		}
		foe.Name = cmp.Or(foe.Name, foes[key].Name, key)
		if foe.Creature == (hero.Creature{}) {
			f.reviewCharacter(at, &foe.Character)
		}
		_, abilities, err := f.book.EquipFoe(&foe)
		f.takeUp(at, abilities, err)
		f.reviewAbilities(at, &foe.Character, abilities)
		foes[key] = foe
		given[key] = true
	}
	for rank := 1; rank <= 10; rank++ { // samurai of the GM's own serve in a horde too
		key, lost := army.RankKey(rank), army.Horde.RankKey(rank)
		if given[key] && !given[lost] && edition == hero.Fourth {
			foes[lost] = foes[key]
		}
	}
	for key, foe := range foes {
		for _, a := range f.book.Needs(&foe) {
			f.used[a] = true
		}
		foe.Character, _ = foe.Filled(edition)
		foes[key] = foe
	}
	f.Foes = foes
	if len(foes) > MaxFoes {
		f.Add("foes", "with the standard ones there are %d foes, past the limit of %d", len(foes), MaxFoes)
	}
	return slices.Sorted(maps.Keys(foes))
}

func mistyped(typed string) func(string) bool {
	return func(word string) bool { return enum.Mistyped(enum.Fold(typed), enum.Fold(word)) }
}

func (f *filler) fillOpportunities(foes []string) {
	all := battletable.Opportunities()
	names := make([]string, len(all))
	for i := range all {
		names[i] = all[i].Name
	}
	for _, o := range f.Opportunities {
		if i := enum.Index(names, o.Name); i >= 0 {
			all[i] = o.Clone()
		} else {
			all = append(all, o.Clone())
			names = append(names, o.Name)
		}
	}
	for i := range f.Opportunities {
		at, o := fault.At("opportunities", i), &f.Opportunities[i]
		f.Nest(at, o.Validate(foes, names))
		f.claim(at+".name", "an opportunity", o.Name)
		if enum.Same(o.Name, "random") || enum.Same(o.Name, "other") {
			f.Add(at+".name", "%q is an answer when the GM picks an opportunity; choose another name", o.Name)
		}
	}
	if len(all) > MaxListed {
		f.Add("opportunities", "with the standard ones there are %d, past the limit of %d", len(all), MaxListed)
	}
	f.Opportunities = all
}

func (f *filler) fillPlaybook() {
	f.Nest("playbook", f.Playbook.Validate())
	for i, a := range f.Playbook.Leaders {
		var taken army.Action
		if f.Rules.Uses(Cohorts) && a.Role == squad.Command.Role(true) && taken.UnmarshalText([]byte(a.Name)) == nil {
			at := fault.At("playbook.leaders", i)
			f.Add(at+".name", "every leader already has an action named %v; choose another name", taken)
		}
	}
	standard := squad.Standard()
	sameRole := func(a, b squad.Action) bool { return a.Role == b.Role }
	sameStance := func(a, b squad.Action) bool { return a.Stance == b.Stance }
	f.Playbook = squad.Playbook{
		Leaders:   overlay(standard.Leaders, f.Playbook.Leaders, sameRole),
		Followers: overlay(standard.Followers, f.Playbook.Followers, sameStance),
	}
}

func overlay(standard, house []squad.Action, replaces func(a, b squad.Action) bool) []squad.Action {
	return append(slices.DeleteFunc(standard, func(a squad.Action) bool {
		return slices.ContainsFunc(house, func(b squad.Action) bool { return replaces(b, a) })
	}), house...)
}
