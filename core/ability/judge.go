package ability

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// These are a sensible player's rules of thumb, and no part of the published rules.

// Sensible reports whether a use is worth its price, to someone who keeps so many Void
// points back.
func (u *Use) Sensible(reserve int) bool {
	user := u.User
	if u.Test.Given() {
		defer user.remember(user.Margin, user.Raises)
		u.suppose()
	}
	toll := u.harmCost.points(user)
	if u.Who == Self {
		toll += int(u.Typical(Harm))
	}
	switch {
	case u.When == Dying:
		return true
	case u.When == OnCasting && u.Counted() && !user.Is(InFight): // it is kept for a harder spell
		return false
	case u.Cost.Void > 0 && user.Condition.Void-u.Cost.Void < reserve:
		return false
	case u.Who == Self && !u.lasting && len(u.changes) == 1 && u.Typical(Void) > 0:
		return user.Condition.Void < user.Sheet.Rings[hero.Void]
	case toll > 0 && 2*(user.Condition.Harm+toll) > user.Limit:
		return false
	case u.relieves && (u.Counted() || u.Cost.Void > 0 || u.span == Battle):
		return u.need(u.Targets[0]) >= 0.35 || float64(u.Targets[0].Condition.Harm) >= max(u.Typical(Heal), 1)
	}
	return true
}

// Typical returns about what the use would change a measure by, for each target.
func (u *Use) Typical(measure Measure) float64 {
	for i := range u.changes {
		if c := &u.changes[i]; c.measure == measure {
			return dice.Pool{}.With(c.of(u.User)).Typical()
		}
	}
	return 0
}

// need ranks allies: by how badly off they are for relief, and otherwise by their skill at arms.
func (u *Use) need(ally *Actor) float64 {
	switch {
	case u.Heal != "" && ally == u.User: // a healer who falls heals nobody
		return 1.25 * float64(ally.Condition.Harm) / float64(ally.Limit+1)
	case u.Heal != "":
		return float64(ally.Condition.Harm) / float64(ally.Limit+1)
	case u.relieves:
		return float64(ally.Condition.Strife) / float64(ally.Sheet.Composure+1)
	}
	return float64(ally.Sheet.Skills[ally.Sheet.Weapon.Skill])
}

// Worth returns about what an action would be worth if it worked, in points of harm dealt.
// Whatever lasts is worth preparing only early, before the blows are struck.
func (u *Use) Worth(early bool) (worth float64) {
	u.suppose()
	blow := u.Blow()
	harm, heal := u.Typical(Harm)+u.Typical(Critical), u.Typical(Heal)
	for _, target := range u.Targets[:u.Reaches()] {
		if u.lasting && (early || u.Hostile()) {
			worth += blow / 2
		}
		if u.Hostile() && harm > 0 {
			soaked := float64(soak(target.Sheet))
			if u.Kind == Invocation || u.Harm == "" {
				soaked = 0
			}
			worth += min(max(harm-soaked, 0), float64(target.Limit-target.Condition.Harm)+blow)
		} else if heal > 0 {
			need := u.need(target)
			worth += min(heal, float64(target.Condition.Harm)) * 2 * need * need
		}
	}
	return worth
}

// suppose takes it that the use's test is passed by the usual margin.
func (u *Use) suppose() {
	u.User.Margin = 1
	u.User.Raises = 0
	if u.User.Sheet.Edition == hero.Fourth {
		u.User.Margin = 10
	}
}

func (a *Actor) remember(margin, raises int) {
	a.Margin = margin
	a.Raises = raises
}

// Blow returns about the harm of one hit in the user's edition.
func (u *Use) Blow() float64 {
	if u.User.Sheet.Edition == hero.Fourth {
		return 12
	}
	return 3
}

// Affordable reports whether the user can spare it for a fight that may never come: it leaves
// them a slot of its own ring, and they have little strife.
func (u *Use) Affordable() bool {
	s, ring := u.User.Sheet, u.Test.Ring
	if s.Edition == hero.Fifth {
		return 3*u.User.Condition.Strife <= s.Composure
	}
	return u.Test.Level == 0 || int(u.User.Spent.Slots[ring])+2 <= s.Rings[ring]
}

// BestAction returns the action that is worth most, if that is more than least. The judge
// is shown each that can be used, and gives its worth.
func (s *Scene) BestAction(user *Actor, least float64, judge func(*Use) float64) (best *Power) {
	for _, p := range user.set.triggered {
		if p.When != Action || p.hostile && !user.Is(InFight) {
			continue
		}
		if u := s.Aim(user, p); u != nil {
			if worth := judge(u); worth > least {
				best = p
				least = worth
			}
		}
	}
	return best
}

// An Estimate is about what a power takes and does.
type Estimate struct {
	TN      int
	Changes [Measures]int
	Lasts   bool
}

func (p *Power) estimate(sheet *hero.Sheet) Estimate {
	user := &Actor{Sheet: sheet, Condition: &hero.Condition{}, Instant: Instant{Margin: 1}}
	user.Foe = user
	e := Estimate{TN: p.test.tn.points(user), Lasts: p.span != ThisRoll}
	for _, c := range p.changes {
		e.Changes[c.measure] = c.points(user)
	}
	return e
}
