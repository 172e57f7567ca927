// Package melee is the part of a fight by the dice that both editions share: who is in it,
// what they have spent, and the hosting of their abilities.
package melee

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A Fighter is someone in the thick of it.
type Fighter struct {
	ability.Actor
	Given  *fight.Fighter
	Now    hero.Condition
	Toll   *fight.Toll
	IsHero bool
	// Initiative is theirs for this round.
	Initiative int

	rolled   int   // their initiative, less what abilities added to it then
	met      []int // the IDs of those whom they have attacked
	struck   *Fighter
	struckIn int
	spent    ability.Spent
	boons    []ability.Boon
}

// A Floor is one fight. An edition's arena embeds it, and has the rest of an [ability.Host]'s verbs.
type Floor struct {
	ability.Scene
	Dice        *dice.Roller
	Temperament fight.Temperament
	Round       int
	Report      fight.Report
	// Order is the fighters' IDs by initiative.
	Order []int
	// Lively reports that someone's abilities depend on what happens. Without that, there is
	// no need to keep them informed.
	Lively bool

	terms    *fight.Fight
	fighters []*Fighter
	tolls    []fight.Toll
	credits  []ability.Credit
	voided   *Fighter // the last to spend Void this round
}

// Open starts a fight, with nobody yet in it.
func (f *Floor) Open(host ability.Host, terms *fight.Fight, telling bool) {
	heroes, count := len(terms.Heroes), len(terms.Heroes)+len(terms.Foes)
	f.Reset()
	f.Host = host
	f.Telling = telling
	f.Round = max(terms.Round, 1)
	f.Lively = false
	f.terms = terms
	f.fighters = f.fighters[:0]
	f.Order = f.Order[:0]
	f.credits = f.credits[:0]
	f.tolls = slices.Grow(f.tolls[:0], count)[:count]
	f.Report = fight.Report{Heroes: f.tolls[:heroes:heroes], Foes: f.tolls[heroes:], Blows: f.Report.Blows[:0]}
}

// Admit makes c the next of the fight's heroes, or after them its foes.
func (f *Floor) Admit(c *Fighter) {
	c.ID = len(f.fighters)
	f.fighters = append(f.fighters, c)
	c.IsHero = c.ID < len(f.terms.Heroes)
	if c.IsHero {
		c.Given = &f.terms.Heroes[c.ID]
	} else {
		c.Given = &f.terms.Foes[c.ID-len(f.terms.Heroes)]
	}
	c.Toll = &f.tolls[c.ID]
	*c.Toll = fight.Toll{Criticals: c.Toll.Criticals[:0], Used: c.Toll.Used[:0], Boons: c.Toll.Boons[:0]}
	c.Sheet = c.Given.Sheet
	c.Now = c.Given.Condition
	c.Condition = &c.Now
	c.Boons = &c.boons
	c.boons = c.boons[:0]
	c.Tags = c.Given.Tags
	c.Gone = false
	c.Initiative = 0
	for _, boon := range c.Given.Boons {
		boon.On = c.ID
		boon.Held = false
		c.boons = append(c.boons, boon)
	}
	credits := &f.credits
	if !f.Telling {
		credits = nil
	}
	c.Enter(f.terms.InHand(c.Given), credits)
	f.Lively = f.Lively || c.Attentive()
}

// Begin readies everyone's abilities, once all are admitted.
func (f *Floor) Begin(dueling bool) {
	if !f.Lively {
		return
	}
	for _, c := range f.fighters {
		c.Tags |= ability.InFight.Only() | ability.Duel.If(dueling)
		c.Instant = ability.Instant{}
		c.met = c.met[:0]
		c.struck = nil
		c.spent = c.Given.Spent
		c.Spent = &c.spent
		f.terms.Renew(c.Abilities(), c.Spent)
	}
	for _, c := range f.fighters {
		if f.Round == 1 {
			told := len(f.Report.Blows)
			f.Fire(ability.FightStart.Only(), &c.Actor)
			f.creditBlow(told)
		}
	}
}

// Close returns the report, with what lasts on each fighter.
func (f *Floor) Close() *fight.Report {
	if !f.Lively {
		return &f.Report
	}
	goesOn := f.terms.Kind == fight.Round || f.terms.Kind == fight.Clash
	for _, c := range f.fighters {
		for _, boon := range c.boons {
			if boon.Carries() && (goesOn || boon.Span > ability.Fight) {
				boon.On = 0
				c.Toll.Boons = append(c.Toll.Boons, boon)
			}
		}
	}
	return &f.Report
}

// Place puts a fighter into the order, after all whom they do not precede.
func (f *Floor) Place(c *Fighter, initiative int) {
	c.Initiative = initiative
	if f.Lively {
		c.rolled = initiative - c.Points(ability.Initiative)
		for _, boon := range c.boons {
			if boon.Stat == ability.Initiative && c.Given.Initiative != 0 { // it came after the roll
				c.rolled += boon.Bonus.Points
			}
		}
	}
	f.Order = append(f.Order, c.ID)
	f.advance(len(f.Order) - 1)
}

func (f *Floor) advance(at int) {
	c := f.fighters[f.Order[at]]
	for ; at > 0 && c.precedes(f.fighters[f.Order[at-1]]); at-- {
		f.Order[at], f.Order[at-1] = f.Order[at-1], f.Order[at]
	}
}

// precedes gives a tie to lower honor in 5th edition, and in 4th to whoever is listed first.
func (c *Fighter) precedes(other *Fighter) bool {
	return c.Initiative > other.Initiative ||
		c.Initiative == other.Initiative && c.Sheet.Edition == hero.Fifth && c.Sheet.Honor < other.Sheet.Honor
}

// BeginRound renews what comes again each round, and lets abilities change the order.
func (f *Floor) BeginRound() {
	if f.Lively { // kept small enough to inline
		f.beginRound()
	}
}

func (f *Floor) beginRound() {
	const ofTheRound = 1<<ability.FirstRound | 1<<ability.Quickest | 1<<ability.VoidSpent
	f.voided = nil
	for at, id := range f.Order {
		c := f.fighters[id]
		c.Abilities().Renew(c.Spent, ability.Rounds)
		c.Tags = c.Tags&^ofTheRound | ability.FirstRound.If(f.Round == 1)
		was := c.Initiative
		c.Initiative = c.rolled + c.Points(ability.Initiative)
		if c.Initiative != was {
			f.Explain(c, "initiative", c.Initiative)
		}
		f.Forget()
		f.advance(at)
	}
	if len(f.Order) > 0 {
		f.fighters[f.Order[0]].Tags |= ability.Quickest.Only()
	}
}

// EndRound sets off whatever waits for the end of a round.
func (f *Floor) EndRound() {
	if !f.Lively {
		return
	}
	for _, c := range f.fighters {
		if c.Answers(ability.RoundEnd.Only()) {
			c.Tags |= ability.VoidSpent.If(f.voided != nil && f.voided != c)
			c.Foe = nil
			f.Fire(ability.RoundEnd.Only(), &c.Actor)
			f.Forget()
		}
	}
}

// Face tells the abilities of an attacker and their target about each other.
func (f *Floor) Face(c, target *Fighter) {
	f.face(c, target)
	f.face(target, c)
	if !slices.Contains(c.met, target.ID) {
		c.met = append(c.met, target.ID)
	}
	target.struck = c
	target.struckIn = f.Round
}

func (f *Floor) face(c, foe *Fighter) {
	c.Margin = 0
	c.Shortfall = 0
	c.Damage = 0
	c.Foe = &foe.Actor
	c.FoeIs = ability.Slower.If(foe.Initiative < c.Initiative) | ability.Fresh.If(!slices.Contains(c.met, foe.ID)) |
		ability.Attacker.If(c.struck == foe && c.struckIn >= f.Round-1)
}

// Threaten tells a target, and those on their side, of damage that is about to land.
func (f *Floor) Threaten(target *Fighter, damage int) {
	target.Damage = damage
	f.Fire(ability.Struck.Only(), &target.Actor)
	for _, ally := range f.side(target.IsHero) {
		if ally.Answers(ability.AllyStruck.Only()) {
			foe := ally.Foe
			ally.Foe = &target.Actor
			ally.Damage = damage
			f.Fire(ability.AllyStruck.Only(), &ally.Actor)
			ally.Foe = foe
		}
	}
}

// Land tells an attacker of the harm that their hit has dealt.
func (f *Floor) Land(c *Fighter, damage int, felled bool) {
	c.Damage = damage
	f.Fire(ability.Hit.Only(), &c.Actor)
	if felled {
		f.Fire(ability.Felling.Only(), &c.Actor)
	}
}

// Survives reports whether an ability saves someone from a blow that would end them.
func (f *Floor) Survives(c *Fighter) bool {
	f.Fire(ability.Dying.Only(), &c.Actor)
	return c.Points(ability.Survive) > 0
}

// GainVoid changes a fighter's Void points, within their ring, and returns the change.
func (f *Floor) GainVoid(c *Fighter, points int) int {
	points = min(max(points, -c.Now.Void), max(c.Sheet.Rings[hero.Void]-c.Now.Void, 0))
	c.Now.Void += points
	c.Toll.Void -= points
	if points < 0 {
		f.voided = c
	}
	return points
}

func (f *Floor) side(heroes bool) []*Fighter {
	if heroes {
		return f.fighters[:len(f.terms.Heroes)]
	}
	return f.fighters[len(f.terms.Heroes):]
}

// Reach implements [ability.Host].
func (f *Floor) Reach(list []*ability.Actor, user *ability.Actor, who ability.Who) []*ability.Actor {
	hostile := who == ability.Foe || who == ability.Foes
	for _, c := range f.side(f.fighters[user.ID].IsHero != hostile) {
		if who != ability.Commander || c.Is(ability.Commanding) {
			list = append(list, &c.Actor)
		}
	}
	return list
}

// Agree implements [ability.Host]. Heroes go by their temperament, and foes hold nothing back.
func (f *Floor) Agree(u *ability.Use) bool {
	if f.fighters[u.User.ID].IsHero {
		return u.Sensible(f.Temperament.Reserve())
	}
	return u.Sensible(0)
}

// Charged implements [ability.Host].
func (f *Floor) Charged(u *ability.Use) {
	toll := f.fighters[u.User.ID].Toll
	toll.Used = append(toll.Used, u.Name)
}

// Act uses a fighter's action on a power, if it can still be used.
func (f *Floor) Act(c *Fighter, p *ability.Power) {
	f.Forget()
	told := len(f.Report.Blows)
	if u := f.Aim(&c.Actor, p); u != nil {
		f.Perform(u)
	}
	f.creditBlow(told)
}
