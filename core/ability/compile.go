package ability

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Power is an effect, compiled for one sheet.
type Power struct {
	// Name and Kind are its ability's. Effect is for reading only.
	Name string
	Kind Kind
	*Effect
	// Raisable reports that raises would make it stronger.
	Raisable bool
	// Place is its own among its [Set.Powers].
	Place int
	// Usual is what a leader's action would come to against their like, with one bonus success.
	Usual Estimate

	condition
	// A passive one changes its owner's numbers without being set off.
	passive bool
	nature
	entry int // its ability's place among the character's

	counter, times int // its place in [Spent], and the most uses; with no limit, times is -1
	per            Span
	harmCost       formula
	opportunities  formula
	test, resist   roll
	targets        formula

	modifiers      []modifier
	gives, ignores Tags
	recovery       formula
	span           Span
	count          formula
	stacks         int
	changes        []change
}

// A nature is what follows from the rest of a power, and is asked too often to work out in play.
type nature struct {
	hostile  bool
	priced   bool // it costs something that could be kept for later
	picky    bool // its conditions ask about each target
	once     bool // it is not put on someone who has it
	lasting  bool
	relieves bool // all that it does is to take harm or strife away
}

func (p *Power) isPassive() bool {
	plain := p.Limit == "" && p.Cost == Cost{} && p.Lasts == "" && p.Who == Self && len(p.changes) == 0 &&
		!p.Test.Given() && !p.Resist.Given()
	return plain && (p.When == Always || p.When.isRoll() && p.gives|p.ignores == 0)
}

func (p *Power) modifies(kind func(Stat) bool) bool {
	return slices.ContainsFunc(p.modifiers, func(m modifier) bool { return kind(m.stat) })
}

func (p *Power) natureOf() (n nature) {
	n.hostile = (p.Who == Foe || p.Who == Foes) && p.When != AllyStruck
	n.priced = p.Cost != Cost{} || p.Counted() || p.Test.Given() || p.Who == Self && p.Harm != ""
	asksOfFoe := func(c clause) bool { return c.foe != 0 || c.where != nil }
	n.picky = slices.ContainsFunc(p.must, asksOfFoe) || slices.ContainsFunc(p.mustNot, asksOfFoe)
	deliberate := p.When >= BattleStart && p.When <= Action && !n.hostile && p.stacks <= 1
	n.once = p.When == FightStart || deliberate && p.span != ThisRoll
	n.lasting = p.lingers()
	n.relieves = !n.lasting && !n.hostile && len(p.changes) > 0 && !slices.ContainsFunc(p.changes, func(c change) bool {
		return c.measure != Heal && (c.measure != Strife || c.fixed.Points >= 0)
	})
	return n
}

type roll struct{ tn, plus formula }

type modifier struct {
	stat Stat
	formula
	power *Power
}

type change struct {
	measure Measure
	formula
}

// A compiler makes the powers of one ability for one sheet, and notes what is wrong with it.
type compiler struct {
	parser
	fault.List
	at      string
	ability *Ability
	chosen  []string
	wields  func(word string) bool
	limited *Power // the first with a limit
}

// powers compiles those of the ability's effects that can ever apply to the sheet.
func (c *compiler) powers() (powers []*Power) {
	effects := c.ability.Effects()
	for i, e := range effects {
		if also := i - len(effects) + len(c.ability.Also); also >= 0 {
			c.at = fault.At("also", also) + "."
		}
		p := &Power{Name: c.ability.Name, Kind: c.ability.Kind, Effect: e, times: -1}
		c.spends = false
		c.terms(p)
		c.outcome(p)
		p.Raisable = c.spends
		if p.When == Command && len(c.List) == 0 {
			p.Usual = p.estimate(c.sheet)
		}
		p.passive = p.isPassive()
		c.review(p)
		if c.conditions(p) {
			p.nature = p.natureOf()
			powers = append(powers, p)
		}
	}
	return powers
}

func (c *compiler) refuse(key, format string, args ...any) { c.Add(c.at+key, format, args...) }

// amount compiles one. Only 4th edition has dice, and only for some things.
func (c *compiler) amount(key string, amount Amount, takesDice bool) formula {
	f, err := c.formula(amount)
	c.Nest(c.at+key, err)
	hasDice := f.fixed.HasDice() || slices.ContainsFunc(f.terms, func(t term) bool { return t.times.HasDice() })
	if hasDice && (!takesDice || c.sheet.Edition == hero.Fifth) {
		c.refuse(key, "needs a number, not dice")
	}
	return f
}

// terms compiles what it takes to use a power.
func (c *compiler) terms(p *Power) {
	var err error
	if p.Limit != "" {
		p.times, p.per, err = c.limit(p.Limit)
		p.times = min(max(p.times, 0), mostUses)
		c.Nest(c.at+"limit", err)
		c.limited = cmp.Or(c.limited, p)
		if p.Limit != c.limited.Limit {
			c.refuse("limit", "an ability's effects share one limit, and this one's is %q", c.limited.Limit)
		}
	}
	c.Range(c.at+"cost.void", p.Cost.Void, 0, 10)
	p.harmCost = c.amount("cost.harm", p.Cost.Harm, false)
	p.opportunities = c.amount("cost.opportunities", p.Cost.Opportunities, false)
	p.targets = c.amount("targets", p.Targets, false)
	p.test = c.test("test", &p.Test)
	p.resist = c.test("resist", &p.Resist)
	if p.Test.TN == "" {
		p.test.tn.fixed.Points = p.Test.SpellTN()
	}
}

func (c *compiler) test(key string, t *Test) roll {
	fourth := c.sheet.Edition == hero.Fourth
	named := t.Skill != hero.NoSkill || t.Trait != hero.NoTrait || t.Ring != hero.NoRing || t.Attack
	spell := fourth && key == "test" && c.ability.Kind == Spell && t.Given()
	switch {
	case !t.Given() && named:
		c.refuse(key, "needs a tn")
	case t.Skill != hero.NoSkill && !t.Skill.In(c.sheet.Edition):
		c.refuse(key+".skill", "%v is not a %v skill", t.Skill, c.sheet.Edition)
	case !fourth && (t.Trait != hero.NoTrait || t.Level != 0):
		c.refuse(key, "5th edition has no traits or mastery levels; give a ring, a skill and a tn")
	case fourth && (len(t.Stances) > 0 || t.Attack):
		c.refuse(key, "stances and attack are for 5th edition; to change a 4th edition attack, use when: attack")
	case spell != (t.Level != 0) || spell && t.Ring == hero.NoRing:
		c.refuse(key, "a 4th edition spell, and nothing else, has kind: spell and a test with a ring and a level")
	case t.Given() && !named && (fourth || key == "test" && c.ability.Kind != Invocation):
		c.refuse(key, "needs a skill, trait or ring to roll")
	}
	c.Range(c.at+key+".level", t.Level, 0, 6)
	c.Word(c.at+key+".ring", t.Ring)
	c.Word(c.at+key+".trait", t.Trait)
	for _, ring := range slices.Sorted(maps.Keys(t.Stances)) {
		c.Word(c.at+key+".stances", ring)
		c.Range(c.at+key+".stances."+ring.String(), t.Stances[ring], 1, 100)
	}
	return roll{c.amount(key+".tn", t.TN, false), c.amount(key+".plus", t.Plus, true)}
}

// outcome compiles what a power does.
func (c *compiler) outcome(p *Power) {
	edition := c.sheet.Edition
	if p.Roll != "" && p.When != Always && !p.When.isRoll() {
		c.refuse("roll", "no roll comes at %v; name the roll under stat, as in stat: {attack: %s}", p.When, p.Roll)
	} else if p.Roll != "" {
		p.modifiers = append(p.modifiers, modifier{max(p.When.Stat(), AnyRoll), c.amount("roll", p.Roll, true), p})
	}
	for _, stat := range slices.Sorted(maps.Keys(p.Stat)) {
		key := "stat." + stat.String()
		if !stat.In(edition) {
			c.refuse(key, "is not a %v stat", edition)
			continue
		}
		p.modifiers = append(p.modifiers, modifier{stat, c.amount(key, cmp.Or(p.Stat[stat], " "), stat.takesDice()), p})
	}
	p.gives = c.tags("condition", p.Condition)
	p.ignores = c.tags("ignore", p.Ignore)
	p.recovery = c.amount("recover", p.Recover, false)
	var err error
	if p.Lasts != "" {
		p.count, p.span, err = c.lasts(p.Lasts)
		c.Nest(c.at+"lasts", err)
	}
	p.stacks, err = c.known(p.Stacks)
	p.stacks = min(p.stacks, mostStacks)
	c.Nest(c.at+"stacks", err)
	for i, amount := range p.Changes() {
		measure := Measure(i)
		if amount != "" && edition == hero.Fourth && measure > Heal && measure != Void {
			c.refuse(measure.String(), "is for 5th edition")
		} else if measure <= Critical && strings.HasPrefix(string(amount), "-") {
			c.refuse(measure.String(), "cannot be below 0; harm and heal are each other's opposite")
		} else if amount != "" {
			p.changes = append(p.changes, change{measure, c.amount(measure.String(), amount, measure <= Heal)})
		}
	}
}

func (c *compiler) tags(key string, list []Tag) Tags {
	for _, tag := range list {
		c.Word(c.at+key, tag)
	}
	return setOf[Tags](list)
}
