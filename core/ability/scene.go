package ability

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A Host is a fight or a battle in which abilities are used. It has the verbs.
type Host interface {
	// Reach appends to list those on whom the user's effect could fall, able to act or
	// not. It is never asked about Self.
	Reach(list []*Actor, user *Actor, who Who) []*Actor
	// Agree reports whether to go on with a use that has a price. It may put another of the
	// Targets first.
	Agree(u *Use) bool
	// Charged notes a use that is [Power.Counted], once it is paid for.
	Charged(u *Use)
	// Roll has someone make a test, and sets their Margin and Shortfall.
	Roll(u *Use, roller *Actor, test *Test, tn int, plus dice.Bonus) Rolled
	// Change applies an amount, and returns what it came to. Harm to the user is past any armor.
	Change(u *Use, target *Actor, measure Measure, amount dice.Bonus) int
	// Tell reports a use, if the scene is Telling.
	Tell(Used)
}

// A Use is a power about to be used. It is good until the next one.
type Use struct {
	*Power
	User *Actor
	// Targets are the likeliest first.
	Targets []*Actor
}

// Rolled is how a test went. Total is successes in 5th edition.
type Rolled struct {
	Total int `json:"total"`
	TN    int `json:"tn"`
}

// Passed reports whether it met its TN.
func (r Rolled) Passed() bool { return r.Total >= r.TN }

// Used is what a use came to, for one of its targets.
type Used struct {
	Name string `json:"name"`
	By   string `json:"by"`
	On   string `json:"on"`
	// Test is the user's roll, and Resist the target's.
	Test    Rolled   `json:"test,omitzero"`
	Resist  Rolled   `json:"resist,omitzero"`
	Changes []Change `json:"changes,omitempty"`
	Boons   []Boon   `json:"boons,omitempty"`
}

// A Change is an amount of a measure.
type Change struct {
	Measure Measure `json:"measure"`
	Amount  int     `json:"amount"`
}

// A Scene plays abilities for a host.
//
// One use can set off others, as when a spell's roll fails and Luck is spent. Those cannot
// have a test, and set off nothing in turn, so no abilities can loop.
type Scene struct {
	Host Host
	// Telling asks for each use to be told.
	Telling bool

	depth int
	uses  [2]Use
}

// Idle reports that no use is under way.
func (s *Scene) Idle() bool { return s.depth == 0 }

// Reset readies a scene that may have been left in the middle of a use.
func (s *Scene) Reset() { s.depth = 0 }

// Fire uses whichever of an actor's abilities some moments set off.
func (s *Scene) Fire(when Moments, user *Actor) {
	if user.set.moments&when != 0 { // kept small enough to inline
		s.fire(when, user)
	}
}

func (s *Scene) fire(when Moments, user *Actor) {
	for _, p := range user.set.triggered {
		if p.When.Only()&when == 0 {
			continue
		}
		if u := s.Aim(user, p); u != nil && (!p.priced || s.Host.Agree(u)) {
			s.Perform(u)
		}
	}
}

// Hostile reports whether it falls on foes.
func (p *Power) Hostile() bool { return p.hostile }

// HasPrice reports whether it costs something that could be kept for later.
func (p *Power) HasPrice() bool { return p.priced }

// Aim returns a use of a power with its targets, or nil if it cannot be used just now.
func (s *Scene) Aim(user *Actor, p *Power) *Use {
	if s.depth == len(s.uses) || s.depth > 0 && p.Test.Given() || !user.Spent.Left(user.Sheet, p) {
		return nil
	}
	reaches := p.Who != Self && (p.Who != Foe || user.Foe == nil || p.When == Action)
	asksEach := reaches && p.picky
	if !asksEach && !p.holds(user, p.Name) || !user.affords(p) {
		return nil
	}
	u := &s.uses[s.depth]
	u.Power = p
	u.User = user
	switch {
	case reaches:
		u.Targets = s.Host.Reach(u.Targets[:0], user, p.Who)
	case p.Who == Self:
		u.Targets = append(u.Targets[:0], user)
	default:
		u.Targets = append(u.Targets[:0], user.Foe)
	}
	u.sift(reaches)
	if len(u.Targets) == 0 {
		return nil
	}
	return u
}

func (a *Actor) affords(p *Power) bool {
	return (!a.Out || p.When == Dying || p.When.isRoll()) && a.Condition.Void >= p.Cost.Void &&
		(p.When != OnSpend || a.Opportunities >= max(p.opportunities.points(a), 1)) &&
		(p.Kind != Invocation || !a.Has(Backlash(p.Test.Ring)))
}

// sift keeps the targets whom the use would touch, and puts the likeliest first.
func (u *Use) sift(reached bool) {
	foe, kept := u.User.Foe, 0
	for _, target := range u.Targets {
		if reached && u.picky {
			u.User.Foe = target
			if !u.holds(u.User, u.Name) {
				continue
			}
		}
		if !u.touches(target) {
			continue
		}
		u.Targets[kept] = target
		if target == foe {
			u.Targets[0], u.Targets[kept] = u.Targets[kept], u.Targets[0]
		}
		kept++
	}
	u.User.Foe = foe
	u.Targets = u.Targets[:kept]
	if kept > 1 && (u.Who == Ally || u.Who == Other) {
		u.rank()
	}
}

// rank puts first as many of the neediest allies as the use can reach.
func (u *Use) rank() {
	for place := range u.Reaches() {
		best, most := place, u.need(u.Targets[place])
		for i := place + 1; i < len(u.Targets); i++ {
			if need := u.need(u.Targets[i]); need > most {
				best = i
				most = need
			}
		}
		u.Targets[place], u.Targets[best] = u.Targets[best], u.Targets[place]
	}
}

func (u *Use) touches(target *Actor) bool {
	switch {
	case u.When == ClashWon && u.hostile: // the loser is down, but their army is not
		return true
	case target.Gone, u.Who == Other && target == u.User, u.once && target.Has(u.Name):
		return false
	case u.relieves:
		return u.Heal != "" && target.Condition.Harm > 0 || u.Strife != "" && target.Condition.Strife > 0
	}
	return !target.Out || target == u.User || u.Hostile() && u.When >= Hit
}

// TestTN returns the TN of the user's test, before anything is added to it.
func (u *Use) TestTN() int { return u.test.tn.points(u.User) }

// Moment returns the kind of roll that one of its two tests is.
func (u *Use) Moment(test *Test) Moment {
	switch {
	case test == &u.Resist:
		return OnResist
	case u.Kind == Spell || u.Kind == Invocation:
		return OnCasting
	case test.Attack:
		return OnAttack
	}
	return OnRoll
}

// Perform pays for a use, makes its test, and has it fall on its targets.
func (s *Scene) Perform(u *Use) {
	user, foe, doing := u.User, u.User.Foe, u.User.doing
	margin, shortfall := user.Margin, user.Shortfall
	s.depth++
	user.doing = u.Name
	if u.Who != Self {
		user.Foe = u.Targets[0]
	}
	s.pay(u)
	told := Used{Name: u.Name, By: user.Sheet.Name, On: u.Targets[0].Sheet.Name}
	if u.Test.Given() {
		told.Test = s.Host.Roll(u, user, &u.Test, u.TestTN(), u.test.plus.of(user))
	}
	if told.Test.Passed() {
		for _, target := range u.Targets[:u.Reaches()] {
			s.affect(u, target, &told)
		}
	} else if s.Telling {
		s.Host.Tell(told)
	}
	user.Foe = foe
	user.doing = doing
	user.Margin = margin
	user.Shortfall = shortfall
	s.depth--
}

func (s *Scene) pay(u *Use) {
	user := u.User
	user.Spent.charge(user.Sheet, u.Power)
	if u.Counted() {
		s.Host.Charged(u)
	}
	if u.When == OnSpend {
		user.Raises = max(u.opportunities.points(user), 1)
		if u.Cost.More {
			user.Raises = user.Opportunities
		}
		user.Opportunities -= user.Raises
	}
	if u.Cost.Void > 0 {
		s.Host.Change(u, user, Void, dice.Bonus{Points: -u.Cost.Void})
	}
	if u.harmCost.given {
		s.Host.Change(u, user, Harm, u.harmCost.of(user))
	}
}

// Reaches returns how many of its targets the use falls on.
func (u *Use) Reaches() int {
	switch {
	case u.targets.given:
		return min(max(u.targets.points(u.User), 1), len(u.Targets))
	case u.Who == Foes || u.Who == Allies || u.Who == Army:
		return len(u.Targets)
	}
	return 1
}

func (s *Scene) affect(u *Use, target *Actor, told *Used) {
	user := u.User
	if u.Who != Self {
		user.Foe = target
	}
	told.On = target.Sheet.Name
	told.Changes = nil
	told.Boons = nil
	if u.Resist.Given() {
		told.Resist = s.Host.Roll(u, target, &u.Resist, u.resist.tn.points(user), u.resist.plus.of(user))
		user.Shortfall = max(told.Resist.TN-told.Resist.Total, 0)
	}
	if !u.Resist.Given() || !told.Resist.Passed() {
		s.linger(u, target, told)
	} else if u.When == FightStart {
		target.Grant(Boon{Name: u.Name, Span: Fight}, 0)
	}
	var amounts [Measures]dice.Bonus // all are worked out before any applies
	for i := range u.changes {
		amounts[i] = u.changes[i].of(user)
	}
	for i, c := range u.changes {
		if amounts[i] == (dice.Bonus{}) {
			continue
		}
		if amount := s.Host.Change(u, target, c.measure, amounts[i]); s.Telling {
			told.Changes = append(told.Changes, Change{c.measure, amount})
		}
	}
	if s.Telling {
		s.Host.Tell(*told)
	}
}

// linger gives a target the boons of a use.
func (s *Scene) linger(u *Use, target *Actor, told *Used) {
	boon := Boon{Name: u.Name, Span: u.span}
	if u.span == Rounds || u.span == Turns {
		boon.Left = u.count.points(u.User)
	}
	if u.ThisFoe {
		boon.foe = u.User.Foe
	}
	grant := func(b Boon) {
		target.Grant(b, u.stacks)
		if s.Telling && b.Span != ThisRoll {
			b.foe = nil
			told.Boons = append(told.Boons, b)
		}
	}
	for i := range u.modifiers {
		each := boon
		each.Stat = u.modifiers[i].stat
		each.Bonus = u.modifiers[i].of(u.User)
		if each.Bonus != (dice.Bonus{}) {
			grant(each)
		}
	}
	if u.gives|u.ignores != 0 || len(u.modifiers) == 0 && u.Lasts != "" {
		boon.Gives = u.gives &^ target.lost
		boon.Ignores = u.ignores
		boon.Bonus = u.recovery.of(u.User)
		grant(boon)
	}
}

// Backlash returns the name of the boon that bars someone from invocations of a ring.
func Backlash(ring hero.Ring) string { return backlashes[ring] }

var backlashes = [...]string{
	"backlash", "Air backlash", "Earth backlash", "Fire backlash", "Water backlash", "Void backlash",
}
