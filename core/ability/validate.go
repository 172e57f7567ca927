package ability

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
)

const mostEffects = 8

// Validate lists every mistake in the ability, as one of an edition's.
func (a *Ability) Validate(edition hero.Edition) error {
	c := compiler{parser: parser{sheet: &hero.Sheet{Edition: edition}, level: 1}, ability: a}
	c.wields = func(string) bool { return true }
	c.Name("name", a.Name)
	c.Text("school", a.School)
	c.Text("note", a.Note)
	c.Word("kind", a.Kind)
	c.Range("rank", a.Rank, 0, 10)
	if a.Skill != hero.NoSkill && (!a.Skill.In(edition) || a.Rank == 0) {
		c.Add("skill", "is for a mastery, and needs a %v skill and a rank; to limit it to a skill, use if", edition)
	}
	if len(a.Also) >= mostEffects {
		c.Add("also", "an ability is limited to %d effects", mostEffects)
		return c.Err()
	}
	if !a.does() && (a.When != Always || a.Limit != "" || a.Cost != Cost{}) {
		c.Add("", "%s does nothing; give it a roll, stat, condition, harm or heal, or for a reminder only a note",
			a.Name)
	}
	casts := func(e *Effect) bool { return e.Test.Given() }
	if a.Kind == Spell && edition == hero.Fifth {
		c.Add("kind", "in 5th edition it is an invocation")
	} else if a.Kind == Spell && a.Played() && !slices.ContainsFunc(a.Effects(), casts) {
		c.Add("test", "a spell needs one, as in test: {ring: fire, level: 2}")
	}
	c.powers()
	for _, e := range a.Effects() {
		c.checkWeapons(slices.Concat(e.If.Weapon, e.Unless.Weapon))
	}
	return c.Err()
}

// review refuses a power that could never do what it says.
func (c *compiler) review(p *Power) {
	c.Word(c.at+"who", p.Who)
	onArmy := slices.ContainsFunc(p.changes, func(c change) bool { return c.measure >= Casualties })
	onlyInFights := p.When == OnSpend || p.When == OnDamage || p.When > Action && p.When != Hit && p.When < Wounding
	pastFights := func(s Stat) bool { return !s.InFights() }
	switch {
	case !p.When.In(c.sheet.Edition):
		c.refuse("when", "%v never comes in %v", p.When, c.sheet.Edition)
	case !p.does():
		c.refuse("", "does nothing; give it a roll, stat, condition, harm or heal")
	case p.When == Always && !p.passive:
		c.refuse("when", "must say when %s is used, since it has a cost, limit, length, target, test or result", p.Name)
	case p.modifies(Stat.shapesSheet) && p.When != Always:
		c.refuse("when", "must be left out for a stat that changes the sheet")
	case p.lapsesUnfelt():
		c.refuse("lasts", `must say how long %s holds, such as "2 rounds" or "fight"`, p.Name)
	case onArmy && (onlyInFights || p.When >= Action && p.When != Hit):
		c.refuse("when", "nothing at %v can touch an army; use command, success, hit or turn-end", p.When)
	case onlyInFights && p.modifies(pastFights) && p.span != NextRoll && p.span <= Fight:
		c.refuse("when", "%v comes only in a fight, where that stat does not count", p.When)
	case p.opportunities.given != (p.When == OnSpend):
		c.refuse("cost", "opportunities are the cost of an effect with when: spend, and of no other")
	case p.When == Dying && (p.Test.Given() || p.Resist.Given() || len(p.changes) > 0):
		c.refuse("when", "an effect at dying can only change a stat, such as survive")
	case (p.gives|p.ignores)&(sheetTags|Compromised.Only()) != 0:
		c.refuse("condition", "being mounted, a minion, a creature or Compromised cannot be given or ignored")
	}
}

// lapsesUnfelt reports whether it would hold only for a roll or attack that it can no longer touch.
func (p *Power) lapsesUnfelt() bool {
	if p.passive || !p.lingers() || p.span != ThisRoll {
		return false
	}
	between := p.When >= BattleStart && p.When <= RoundEnd && p.When != Dying
	after := p.When == Hit || p.When == Felling || p.When == Wounded
	return between || after || p.modifies(func(s Stat) bool { return s == Attacks || s == ExtraAttacks })
}
