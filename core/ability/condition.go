package ability

import (
	"slices"
	"sync"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// A condition is what must be true for a power to apply.
type condition struct {
	must, mustNot []clause
}

// A clause is one condition that is not known beforehand. It holds if any of its parts does.
type clause struct {
	self, foe     Tags
	rolls         Moments
	skills, rings uint64
	active, using bool
	where         *formula
}

func (c clause) asksOfRoll() bool { return c.rolls != 0 || c.skills|c.rings != 0 }

// conditions compiles a power's, and reports whether they can ever hold for the sheet.
func (c *compiler) conditions(p *Power) bool {
	var ruledOut, barred bool
	p.must = c.clauses("if", &p.If, func(holds bool) { ruledOut = ruledOut || !holds })
	p.mustNot = c.clauses("unless", &p.Unless, func(holds bool) { barred = barred || holds })
	if p.passive && p.When != Always && p.modifies(func(s Stat) bool { return s != p.When.Stat() }) {
		p.must = append(p.must, clause{rolls: p.When.Only()})
	}
	settled := p.When == Always && p.gives|p.ignores != 0 || p.modifies(Stat.shapesSheet) && !p.If.Chosen
	if settled && len(p.must)+len(p.mustNot) > 0 {
		c.refuse("if", "a change to the sheet, or a condition that always holds, can depend only on the sheet")
	}
	return !ruledOut && !barred
}

// clauses compiles what must wait for play, and tells known of each thing that need not.
func (c *compiler) clauses(key string, given *If, known func(holds bool)) (clauses []clause) {
	if len(given.Weapon) > 0 {
		known(c.sheet.Creature.Wounds == 0 && slices.ContainsFunc(given.Weapon, c.wields))
	}
	if len(given.Armor) > 0 {
		known(wears(&c.sheet.Armor, given.Armor))
	}
	for _, roll := range given.Roll {
		if !roll.isRoll() || !roll.In(c.sheet.Edition) {
			c.refuse(key+".roll", "%v is not a %v roll", roll, c.sheet.Edition)
		}
	}
	for _, skill := range given.Skill {
		if skill != hero.NoSkill && !skill.In(c.sheet.Edition) {
			c.refuse(key+".skill", "%v is not a %v skill", skill, c.sheet.Edition)
		}
	}
	clauses = []clause{
		{rolls: Moments(setOf[uint64](given.Roll))}, {skills: setOf[uint64](given.Skill)},
		{rings: setOf[uint64](given.Ring)}, {foe: c.tags(key+".foe", given.Foe)}, {active: given.Active},
		{using: given.Using},
	}
	for _, list := range [...][]Tag{given.Self, given.Stance, given.Action, given.During} {
		if tags := c.tags(key, list); tags != 0 && tags&^sheetTags == 0 {
			known(tags&tagsOf(c.sheet) != 0)
		} else {
			clauses = append(clauses, clause{self: tags})
		}
	}
	if given.Chosen {
		clauses = append(clauses, c.choices(known)...)
	}
	if given.Where != "" {
		where, err := c.comparison(given.Where)
		c.Nest(c.at+key+".where", err)
		if len(where.terms) == 0 {
			known(where.fixed.Points > 0)
		} else {
			clauses = append(clauses, clause{where: &where})
		}
	}
	return slices.DeleteFunc(clauses, func(each clause) bool { return each == clause{} })
}

var weaponWords = sync.OnceValue(func() [2][]string {
	return [...][]string{hero.WeaponWords(hero.Fourth), hero.WeaponWords(hero.Fifth)}
})

// checkWeapons takes a word that no listed weapon has for the GM's own, unless it looks like a slip.
func (c *compiler) checkWeapons(words []string) {
	for _, word := range words {
		listed := weaponWords()[min(c.sheet.Edition, hero.Fifth)]
		slip := func(known string) bool { return enum.Mistyped(enum.Fold(word), enum.Fold(known)) }
		if i := slices.IndexFunc(listed, slip); i >= 0 && enum.Index(listed, word) < 0 {
			c.Add("if.weapon", "unknown weapon %q; did you mean %q?", word, listed[i])
		}
	}
}

func wears(armor *hero.Armor, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return enum.Same(word, armor.Name) || enum.Same(word, armor.Weight.String()) ||
			enum.Same(word, "any") && armor.TN+armor.Reduction+armor.Resistance > 0
	})
}

// choices returns the clauses for the words in brackets after the ability's name.
func (c *compiler) choices(known func(holds bool)) []clause {
	var skills, rings clause
	weapons := false
	for _, word := range c.chosen {
		switch chosen := choiceOf(word); {
		case chosen.skill != hero.NoSkill:
			skills.skills |= 1 << chosen.skill
		case chosen.ring != hero.NoRing:
			rings.rings |= 1 << chosen.ring
		case chosen.trait == hero.NoTrait:
			weapons = true
			if c.wields(word) {
				skills.skills |= 1 << c.sheet.Weapon.Skill
			}
		}
	}
	if weapons {
		known(skills.skills != 0)
	}
	return []clause{skills, rings}
}

// sheetTags are those that a sheet settles, and play cannot change.
const sheetTags Tags = 1<<Mounted | 1<<Minion | 1<<Creature

func tagsOf(s *hero.Sheet) Tags {
	return Mounted.If(s.Mounted) | Minion.If(s.Minion) | Creature.If(s.Creature.Wounds > 0)
}

// holds reports whether the condition is met for an actor just now.
func (c *condition) holds(a *Actor, name string) bool {
	for i := range c.must {
		if !c.must[i].holds(a, name) {
			return false
		}
	}
	for i := range c.mustNot {
		if c.mustNot[i].holds(a, name) {
			return false
		}
	}
	return true
}

func (c *clause) holds(a *Actor, name string) bool {
	switch {
	case c.foe != 0:
		return a.Foe != nil && c.foe&(a.Foe.tags()|a.FoeIs) != 0
	case c.where != nil:
		return c.where.points(a) > 0
	case c.using:
		return a.doing == name
	case c.active:
		return a.doing == name || a.doing == "" && a.Has(name)
	}
	return c.self&a.tags() != 0 || c.rolls&a.Rolling != 0 || c.skills>>a.Skill&1 != 0 || c.rings>>a.Ring&1 != 0
}
