package scenario

import (
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/fault"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/skirmish"
)

// A Review is what a GM may want to know about a scenario that has no mistakes.
type Review struct {
	// Assumed is the defaults that were taken.
	Assumed []Problem `json:"assumed"`
	// Warnings is what is allowed, but may not be meant.
	Warnings []Problem `json:"warnings"`
}

// Review says what [Scenario.Filled] assumes, and what looks odd. A word that is its
// type's zero value, such as samurai for a composition, counts as assumed.
func (s Scenario) Review() Review {
	f := fill(&s)
	doubts, namesakes := f.compareNames()
	return Review{problems(f.assumed), problems(slices.Concat(doubts, namesakes, f.warnings))}
}

// reviewOptions notes the options left out, before they are filled in.
func (f *filler) reviewOptions() {
	assume := func(missing bool, key, remark string) {
		if missing {
			f.assumed.Add("options."+key, "%s", remark)
		}
	}
	o, fourth := &f.Options, f.Rules.Edition() == hero.Fourth
	assume(o.Turns == 0 && !f.Rules.lastsByTroops() && !f.Rules.Uses(Cohorts), "turns", "the battle has no set length")
	assume(fourth && o.Table == StandardTable && len(f.Table) == 0, "table", "the Battle Table is the standard one")
	assume(fourth && o.WoundMultiplier == 0, "wound_multiplier", "the wound multiplier is 2")
	assume(f.Rules.Uses(Squads) && !fourth && o.SkirmishRounds == skirmish.D4, "skirmish_rounds",
		"a skirmish lasts d4 rounds at most")
	assume(f.Rules.Uses(Cohorts) && o.ObjectivesBeforeVictory == nil, "objectives_before_victory",
		"3 objectives come before Seize Victory")
}

func (f *filler) reviewObjective(at string, given, filled Objective) {
	switch {
	case given.Advantage == 0 && given.EnemyAdvantage == 0:
		f.assumed.Add(at, "%s: the first army needs %d Advantage, and the second %[2]d", filled.Name, filled.Advantage)
	case given.Advantage == 0:
		f.assumed.Add(at, "%s: the first army needs %d Advantage", filled.Name, filled.Advantage)
	case given.EnemyAdvantage == 0:
		f.assumed.Add(at, "%s: the second army needs %d Advantage too", filled.Name, filled.EnemyAdvantage)
	}
}

func (f *filler) reviewMorale() {
	const remark = "%s: Morale %d, from its %s, before any change for numbers or the ground"
	if f.Rules.moraleIsOptional() && (f.Armies[0].Morale == 0) != (f.Armies[1].Morale == 0) {
		f.warnings.Add("armies", "Morale is not used, because only one army states it")
	} else if f.Rules.moraleIsOptional() && !f.HasMorale() {
		f.assumed.Add("armies", "Morale is not used, because neither army states it")
	}
	for i, a := range f.Armies {
		switch at := fault.At("armies", i); {
		case a.Morale != 0 || !f.Rules.Uses(Morale):
		case f.Rules.Uses(Cohorts):
			f.assumed.Add(at, remark, a.Name, (&army.Army{Discipline: a.Discipline}).Morale(), "discipline")
		default:
			f.assumed.Add(at, remark, a.Name, a.Composition.Morale(), "composition")
		}
	}
}

func (f *filler) reviewCharacter(at string, c *hero.Character) {
	if taken := defaultsOf(c, f.Rules.Edition()); len(taken) > 0 {
		f.assumed.Add(at, "%s: %s", c.Name, strings.Join(taken, ", "))
	}
	f.warnings.Nest(at+".clan", c.Clan.Misspelled())
	f.reviewStanding(at, "honor", c.Name, c.Honor)
	f.reviewStanding(at, "glory", c.Name, c.Glory)
}

// reviewStanding warns of 5th edition Honor or Glory that looks like a 4th edition rank.
func (f *filler) reviewStanding(at, key, name string, value *float64) {
	if f.Rules.Edition() == hero.Fifth && value != nil && *value > 0 && *value < 10 {
		f.warnings.Add(at+"."+key, "%s has %s %v out of 100; if that is a rank, write %v", name, key, *value, *value*10)
	}
}

// defaultsOf lists what a character is given for what their sheet leaves out.
func defaultsOf(c *hero.Character, edition hero.Edition) (taken []string) {
	assume := func(missing bool, value string) {
		if missing {
			taken = append(taken, value)
		}
	}
	rings := unstatedRings(c)
	assume(rings != "", rings+" 2")
	assume(len(c.Skills) == 0, "no skills")
	assume(c.Rank == 0, "rank 1")
	assume(c.Weapon == hero.Weapon{} && len(c.Weapons) == 0, "katana")
	ownWeapon := c.Weapon != hero.Weapon{Name: c.Weapon.Name}
	assume(ownWeapon && c.Weapon.Skill == hero.NoSkill && edition == hero.Fourth, "kenjutsu for the weapon")
	assume(ownWeapon && c.Weapon.Skill == hero.NoSkill && edition == hero.Fifth, "melee for the weapon")
	assume(ownWeapon && c.Weapon.Deadliness == 0 && edition == hero.Fifth, "deadliness 0")
	assume(c.Armor == hero.Armor{}, "no armor")
	if usual, err := (hero.Character{Name: "anyone"}).Sheet(edition); err == nil {
		assume(c.Honor == nil, "honor "+edition.Written(usual.Honor))
		assume(c.Glory == nil, "glory "+edition.Written(usual.Glory))
	}
	assume(c.Attacks == 0 && edition == hero.Fourth && c.School == "" && len(c.Techniques) == 0, "1 attack")
	return taken
}

// unstatedRings names the rings left out, as "air/fire". Of one that is given by its
// traits, it names any trait left out.
func unstatedRings(c *hero.Character) string {
	if len(c.Rings) == 0 && len(c.Traits) == 0 {
		return "rings"
	}
	var unstated []string
	for ring := hero.Air; ring <= hero.Void; ring++ {
		if c.Rings[ring] != 0 {
			continue
		}
		var traits []string
		for trait := hero.Reflexes; trait <= hero.Perception; trait++ {
			if trait.Ring() == ring && c.Traits[trait] == 0 {
				traits = append(traits, trait.String())
			}
		}
		if len(traits) == 2 || ring == hero.Void {
			unstated = append(unstated, ring.String())
		} else {
			unstated = append(unstated, traits...)
		}
	}
	return strings.Join(unstated, "/")
}
