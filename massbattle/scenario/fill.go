package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// Filled returns a copy of s with every default written in, the table, playbook
// and foes included, and with each name spelled as it was first given. The error
// is [Problems], and lists every mistake.
func (s Scenario) Filled() (Scenario, error) {
	if f := fill(&s); len(f.List) > 0 {
		return Scenario{}, problems(f.List)
	}
	return s, nil
}

// A filler checks a scenario and writes in its defaults. It copies whatever it
// changes.
type filler struct {
	*Scenario
	fault.List
	assumed, warnings fault.List
	names             map[string]bool
	// people lists the characters who have no mistakes.
	people []person
	// book has the scenario's abilities, and used those that someone has.
	book *ability.Book
	used map[*ability.Ability]bool
}

func fill(s *Scenario) *filler {
	f := &filler{Scenario: s, names: map[string]bool{}}
	f.Word("rules", s.Rules)
	if len(f.List) > 0 || !f.withinLimits() {
		return f
	}
	s.Name = strings.TrimSpace(s.Name)
	if s.Name == "" {
		s.Name = "The Battle"
		f.assumed.Add("name", "it is named %s", s.Name)
	}
	f.List.Name("name", s.Name)
	f.openBook()
	s.Armies = slices.Clone(s.Armies)
	for i := range s.Armies {
		f.fillArmy(fault.At("armies", i), &s.Armies[i])
	}
	f.reviewOptions()
	f.fillOptions()
	f.fillBattlefield()
	f.fillObjectives()
	f.fillHouseRules()
	f.closeBook()
	if len(s.Armies) != 2 {
		f.Add("armies", "a battle needs two armies, the players' first; this has %d", len(s.Armies))
		return f
	}
	f.fillSides()
	return f
}

func (f *filler) withinLimits() bool {
	limit := func(path, what string, count, most int) {
		if count > most {
			f.Add(path, "%d %s is past the limit of %d", count, what, most)
		}
	}
	heroes, leaders, members := 0, 0, 0
	for _, a := range f.Armies {
		heroes += len(a.Heroes)
		leaders = max(leaders, len(a.Leaders))
		members += len(a.Squads)
		for _, s := range a.Squads {
			members += len(s.Followers)
		}
	}
	limit("armies", "heroes", heroes, MaxHeroes)
	limit("armies", "leaders in one army", leaders, MaxListed)
	limit("armies", "squad members", members, 2*MaxHeroes)
	limit("armies", "armies", len(f.Armies), MaxListed)
	limit("objectives", "objectives", len(f.Objectives), MaxListed)
	limit("battlefield.terrain", "terrains", len(f.Battlefield.Terrain), MaxListed)
	limit("battlefield.threats", "threats", len(f.Battlefield.Threats), MaxListed)
	limit("battlefield.fortifications", "fortifications", len(f.Battlefield.Fortifications), MaxListed)
	limit("opportunities", "opportunities", len(f.Opportunities), MaxListed)
	limit("foes", "foes", len(f.Foes), MaxFoes)
	limit("abilities", "abilities", len(f.Abilities), MaxAbilities)
	return len(f.List) == 0
}

// only reports whether the rules use any of what a key needs. If not, it refuses a
// key that is given.
func (f *filler) only(path string, given bool, needs ...Subsystems) bool {
	if slices.ContainsFunc(needs, f.Rules.Uses) {
		return true
	}
	if given {
		var names []string
		for _, r := range AllRules() {
			if slices.ContainsFunc(needs, r.Uses) {
				names = append(names, r.String())
			}
		}
		f.Add(path, "the %v rules cannot use %s; remove it, or set rules to %s",
			f.Rules, fault.Subject(path), strings.Join(names, " or "))
	}
	return false
}

// claim refuses a second thing of one kind with the same name.
func (f *filler) claim(path, kind, name string) {
	key := kind + " " + enum.Fold(name)
	if f.names[key] && name != "" {
		f.Add(path, "there is already %s named %q; each needs a name of its own", kind, name)
	}
	f.names[key] = true
}

// refer respells a name as it was first given, and reports whether it is known.
func (f *filler) refer(path, kind string, name *string, names []string) bool {
	i := enum.Index(names, *name)
	if i < 0 {
		f.Nest(path, enum.Unknown(kind, *name, names))
		return false
	}
	*name = names[i]
	return true
}

func (f *filler) fillOptions() {
	o := &f.Options
	if o.Turns != 0 {
		f.Range("options.turns", o.Turns, 1, MaxTurns)
	} else if f.Rules.Uses(Cohorts) {
		o.Turns = army.RoundsInADay
		f.assumed.Add("options.turns", "the battle lasts at most %d rounds", o.Turns)
	}
	tableOnly := func(key string, given bool) { f.only("options."+key, given, BattleTable) }
	tableOnly("table", o.Table != StandardTable)
	tableOnly("table_die_explodes", o.TableDieExplodes != nil)
	tableOnly("wound_dice_explode", o.WoundDiceExplode != nil)
	tableOnly("armor_reduces_table_wounds", o.ArmorReducesTableWounds)
	tableOnly("one_step_engagement", o.OneStepEngagement)
	tableOnly("skip_encounters", o.SkipEncounters)
	tableOnly("wound_multiplier", o.WoundMultiplier != 0)
	if f.Rules.Edition() == hero.Fourth {
		o.TableDieExplodes = new(o.TableDieExplodes == nil || *o.TableDieExplodes)
		o.WoundDiceExplode = new(o.WoundDiceExplode == nil || *o.WoundDiceExplode)
		o.WoundMultiplier = cmp.Or(o.WoundMultiplier, 2)
		f.Range("options.wound_multiplier", o.WoundMultiplier, 2, 5)
	}
	f.Word("options.table", o.Table)
	f.Word("options.skirmish_rounds", o.SkirmishRounds)
	f.only("options.skirmish_rounds", o.SkirmishRounds != 0, Squads)
	if f.Rules.Uses(BattleTable|Squads) && o.SkirmishRounds != 0 {
		f.warnings.Add("options.skirmish_rounds",
			"skirmish_rounds does nothing in hybrid-fourth, where a fight goes on to its end")
	}
	f.only("options.annihilation", o.Annihilation, Cohorts)
	if f.only("options.objectives_before_victory", o.ObjectivesBeforeVictory != nil, Cohorts) {
		o.ObjectivesBeforeVictory = new(*cmp.Or(o.ObjectivesBeforeVictory, new(3)))
		f.Range("options.objectives_before_victory", *o.ObjectivesBeforeVictory, 0, MaxTurns)
	}
	f.only("court", f.Court.Friendly, Squads)
	f.only("setting", len(f.Setting) > 0, BattleTable)
	f.Setting = slices.Clone(f.Setting)
	for i, setting := range f.Setting {
		f.Word(fault.At("setting", i), setting)
	}
}

func (f *filler) fillBattlefield() {
	b := &f.Battlefield
	f.Text("battlefield.description", b.Description)
	listed := b.Terrain
	b.Terrain = filledTerrain(&f.List, "battlefield.terrain", listed)
	b.Threats = slices.Clone(b.Threats)
	for i, t := range listed {
		if f.Rules.Edition() == hero.Fourth && t.Kind != terrain.Dangerous && t.Kind != terrain.Defiled {
			f.warnings.Add(fault.At("battlefield.terrain", i), "%v terrain changes no roll in 4th edition", t)
		}
	}
	for i := range b.Threats {
		at := fault.At("battlefield.threats", i)
		f.Nest(at, b.Threats[i].Validate())
		f.claim(at+".name", "a threat", b.Threats[i].Name)
	}
	f.fillFortifications()
}

// filledTerrain checks a list of terrain, and returns a copy with each only once.
func filledTerrain(faults *fault.List, path string, listed []terrain.Terrain) (distinct []terrain.Terrain) {
	for i, t := range listed {
		faults.Nest(fault.At(path, i), t.Validate())
		if !slices.Contains(distinct, t) {
			distinct = append(distinct, t)
		}
	}
	return distinct
}

func (f *filler) fillFortifications() {
	b := &f.Battlefield
	b.Fortifications = slices.Clone(b.Fortifications)
	scenery := !f.Rules.Uses(Cohorts)
	if scenery && len(b.Fortifications) > 0 {
		instead := "only cohorts hold them"
		if f.Rules.Edition() == hero.Fourth {
			instead = "garrison and a commander's modifier stand for walls"
		}
		f.warnings.Add("battlefield.fortifications", "fortifications are scenery in the %v rules; %s", f.Rules, instead)
	}
	var leaders, holders []string
	for _, a := range f.Armies {
		leaders = append(leaders, a.leaderNames()...)
	}
	for i := range b.Fortifications {
		at, fort := fault.At("battlefield.fortifications", i), &b.Fortifications[i]
		f.List.Name(at+".name", fort.Name)
		f.claim(at+".name", "a fortification", fort.Name)
		f.Word(at+".kind", fort.Kind)
		if scenery {
			f.Text(at+".held_by", fort.HeldBy)
			continue
		}
		if fort.Kind == army.OpenGround {
			f.Add(at, "the fortification %q needs a kind: woods, outpost, fortress or castle", fort.Name)
		}
		if fort.HeldBy != "" && f.refer(at+".held_by", "leader", &fort.HeldBy, leaders) {
			if slices.Contains(holders, fort.HeldBy) {
				f.Add(at+".held_by", "%s already holds another fortification", fort.HeldBy)
			}
			holders = append(holders, fort.HeldBy)
		}
	}
}

// Filled returns the objective with its defaults written in, and every mistake
// in it.
func (o Objective) Filled() (Objective, error) {
	var faults fault.List
	o.Advantage = cmp.Or(o.Advantage, 4)
	o.EnemyAdvantage = cmp.Or(o.EnemyAdvantage, o.Advantage)
	faults.Name("name", o.Name)
	faults.Range("advantage", o.Advantage, 1, 1000)
	faults.Range("enemy_advantage", o.EnemyAdvantage, 1, 1000)
	o.Terrain = filledTerrain(&faults, "terrain", o.Terrain)
	return o, faults.Err()
}

func (f *filler) fillObjectives() {
	if !f.only("objectives", len(f.Objectives) > 0, Objectives) {
		return
	}
	f.Objectives = slices.Clone(f.Objectives)
	if len(f.Objectives) == 0 {
		f.Objectives = []Objective{{Name: "Win the field"}}
		f.assumed.Add("objectives", "the one objective is %s", f.Objectives[0].Name)
	}
	for i, given := range f.Objectives {
		at := fault.At("objectives", i)
		o, err := given.Filled()
		f.Nest(at, err)
		f.reviewObjective(at, given, o)
		if o.Goal && slices.ContainsFunc(f.Objectives[:i], func(other Objective) bool { return other.Goal }) {
			f.Add(at+".goal", "only one objective can be the overall Goal; remove goal from %s", o.Name)
		}
		f.Objectives[i] = o
	}
	if goal := f.Objectives[f.Goal()]; !goal.Goal && len(f.Objectives) > 1 {
		f.assumed.Add("objectives", "the overall Goal is the last objective, %s", goal.Name)
	}
}

// fillSides settles what depends on both armies.
func (f *filler) fillSides() {
	first, second := &f.Armies[0], &f.Armies[1]
	names := []string{first.Name, second.Name}
	if f.only("aggressor", f.Aggressor != "", Squads, Cohorts) {
		if f.Aggressor == "" {
			f.Aggressor = first.Name
			f.assumed.Add("aggressor", "%s attacks", first.Name)
		}
		f.refer("aggressor", "army", &f.Aggressor, names)
	}
	if favors := &f.Battlefield.Favors; *favors != "" && f.only("battlefield.favors", true, Squads) {
		f.refer("battlefield.favors", "army", favors, names)
		if !f.HasMorale() {
			f.Add("battlefield.favors", "adds Morale, which hybrid-fourth has only if both armies state it")
		}
	}
	f.reviewMorale()
	if first.Garrison && second.Garrison {
		f.Add("armies[1].garrison", "only one army can be the garrison that holds the walls")
	}
	if f.Rules.lastsByTroops() && f.Options.Turns == 0 {
		turns := battletable.Turns(first.Troops, second.Troops)
		f.Options.Turns = turns
		f.assumed.Add("options.turns",
			"the battle's length is %d, one turn for each 250 troops of the smaller army", turns)
		if first.Troops == 0 || second.Troops == 0 {
			f.Add("armies", "the battle has no length; give both armies troops, or set options.turns")
		} else if turns > MaxTurns {
			f.Add("armies", "so many troops make %d turns, past the limit of %d; set options.turns", turns, MaxTurns)
		}
	}
	f.checkFit()
}

// Goal returns the index of the objective that is the overall Goal: the one marked,
// or else the last. With no objectives it is -1.
func (s *Scenario) Goal() int {
	if i := slices.IndexFunc(s.Objectives, func(o Objective) bool { return o.Goal }); i >= 0 {
		return i
	}
	return len(s.Objectives) - 1
}

// HasMorale reports whether the battle tracks Morale.
func (s *Scenario) HasMorale() bool {
	if s.Rules.moraleIsOptional() {
		for i := range s.Armies {
			if s.Armies[i].Morale == 0 {
				return false
			}
		}
		return true
	}
	return s.Rules.Uses(Morale)
}
