package autopilot

import (
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A survey is the state of a squad's standing members.
type survey struct {
	members int
	// fatigue and strife sum how badly each needs sparing, and weakest is the least
	// headroom among them.
	fatigue, strife, weakest float64
	champion                 *engine.Person
}

func (p *pilot) survey(i id.Squad) (s survey) {
	for who := range p.People {
		if member := &p.People[who]; member.Squad == i && member.Able() {
			room := headroom(member)
			if s.members == 0 || room < s.weakest {
				s.weakest = room
			}
			if s.champion == nil || room > headroom(s.champion) {
				s.champion = member
			}
			s.members++
			s.fatigue += fatigueNeed(member)
			s.strife += strifeNeed(member)
		}
	}
	return s
}

// fatigueNeed is what sparing someone a point of Fatigue is worth, in Advantage.
func fatigueNeed(p *engine.Person) float64 {
	room := headroom(p)
	if p.Sheet.Edition == hero.Fourth {
		room /= squad.WoundsPerFatigue
	}
	if room < 3 { // the turn's own toil would fell them
		return 0.7
	}
	return 0.7 / (room + 1)
}

func strifeNeed(p *engine.Person) float64 {
	if p.Sheet.Edition == hero.Fourth {
		return 0
	}
	shaken := clamp(float64(p.Strife+3)/float64(p.Sheet.Composure+1), 0, 1.2)
	return 0.12 * shaken * shaken
}

func (p *pilot) stance() int {
	sheet, condition := p.actor.Sheet, &p.actor.Condition
	usual := int(fifth.BestStance(sheet, condition))
	if p.q.Skill != hero.Theology { // the only skill that terrain touches by ring
		return p.valued(usual)
	}
	return p.best(func(o *question.Option) float64 {
		worth := p.passes(hero.Ring(o.Value), p.q.Skill, 2)
		if o.Value == usual {
			worth += 0.01
		}
		return worth
	})
}

// tn returns the TN of the actor's check, with their wounds and the battlefield.
func (p *pilot) tn(ring hero.Ring, skill hero.Skill, tn int) int {
	return tn + fifth.WoundPenalty(&p.actor.Condition, ring) + p.FieldTN(p.q.Actor, skill, ring)
}

// passes returns the actor's chance on a check.
func (p *pilot) passes(ring hero.Ring, skill hero.Skill, tn int) float64 {
	return fifth.Likelihood(p.actor.Sheet.Rings[ring], p.actor.Sheet.Skills[skill], p.tn(ring, skill, tn))
}

// expected returns the chance that an action works, and its average amount.
func (p *pilot) expected(a *squad.Action, ring hero.Ring, skill hero.Skill) (works, amount float64) {
	if a.TN == 0 {
		return 1, float64(a.Amount)
	}
	rank, ranks, tn := p.actor.Sheet.Rings[ring], p.actor.Sheet.Skills[skill], p.tn(ring, skill, a.TN)
	works = fifth.Likelihood(rank, ranks, tn)
	amount = works * float64(a.Amount)
	if a.Plus {
		amount += 1.3 * fifth.Likelihood(rank, ranks, tn+2)
	}
	return works, amount
}

// act weighs a leader's options in points of Advantage.
func (p *pilot) act() int {
	ring := fifth.BestStance(p.actor.Sheet, &p.actor.Condition)
	var own survey
	if p.actor.Squad != id.None {
		own = p.survey(p.actor.Squad)
	}
	return p.best(func(o *question.Option) float64 {
		switch {
		case o.Value == question.Other:
			return -1e9
		case o.Value >= question.Power:
			return p.powerWorth(p.actor.Abilities.Powers()[o.Value-question.Power], ring)
		case o.Action == nil:
			return p.commandWorth(army.Action(o.Value), ring)
		}
		works, amount := p.expected(o.Action, ring, o.Action.Skill)
		if o.Action.Effect == squad.Shield { // the followers can do much of that
			amount /= 2
		}
		return p.effectWorth(o.Action.Effect, works, amount, &own)
	})
}

func (p *pilot) effectWorth(effect squad.Effect, works, amount float64, own *survey) float64 {
	side := p.actor.Army
	switch ours, theirs := &p.Armies[side], &p.Armies[side.Enemy()]; effect {
	case squad.Gain:
		return amount * p.urgency()
	case squad.Prevent:
		return p.preventionWorth(amount)
	case squad.Spot:
		if p.Squads[max(p.actor.Squad, 0)].Spotting == 0 && p.anyCombatSquad() {
			return 0.8 * amount
		}
	case squad.Hearten:
		// A point matters most when it buys another turn that the enemy will also have.
		if ours.Morale%squad.MoraleLoss == 0 && ours.Morale <= 2*squad.MoraleLoss && ours.Morale <= theirs.Morale {
			return 2 * amount
		}
		return 0.4 * amount
	case squad.Skirmish, squad.Hold:
		rounds := clamp(own.weakest*p.nerve/3, 0, 2)
		if effect == squad.Hold && rounds > 0 {
			return works * p.preventionWorth(rounds)
		}
		return works * rounds * p.urgency()
	case squad.Challenge:
		const evenMatch = 430 // the prowess that is about even with a champion
		return amount * p.urgency() * clamp(prowess(own.champion)*(1+p.nerve)/2/evenMatch-1, -1, 0.9)
	case squad.Mend:
		neediest := 0.0
		for i, q := range p.EverySquad() {
			if q.Army == side {
				neediest = max(neediest, p.survey(i).fatigue)
			}
		}
		return clamp(amount, 0, 3) * neediest / p.nerve
	case squad.Shield:
		return 0.3 * clamp(amount, 0, 3) * own.fatigue / p.nerve
	case squad.Steady:
		return 0.3 * clamp(amount, 0, 3) * own.strife / p.nerve
	case squad.Relieve:
		return amount * fatigueNeed(&p.People[p.Squads[p.actor.Squad].Leader])
	case squad.Center:
		return amount * (fatigueNeed(p.actor) + strifeNeed(p.actor))
	}
	return 0
}

// urgency is high when a little more would finish the objective, and low once it is met.
func (p *pilot) urgency() float64 {
	a, needed := &p.Armies[p.actor.Army], p.Needed(p.actor.Army)
	switch gap := needed - a.Banked() - a.ThisTurn.Score.Gained; {
	case needed > 0 && gap <= 0:
		return 0.6
	case needed > 0 && gap <= 3:
		return 1.7
	}
	return 1
}

// preventionWorth is high only when the enemy is nearer their number than we are.
func (p *pilot) preventionWorth(amount float64) float64 {
	side := p.actor.Army
	ours, theirs := &p.Armies[side], &p.Armies[side.Enemy()]
	coming := float64(theirs.ThisTurn.Score.Gained)
	if coming == 0 && p.First == side {
		coming = 1
	}
	theirGap := float64(p.Needed(side.Enemy()) - theirs.Banked())
	ourGap := float64(p.Needed(side) - ours.Banked() - ours.ThisTurn.Score.Gained)
	switch stopped := clamp(amount, 0, coming); {
	case coming >= theirGap && coming-amount < theirGap+0.5 && ourGap > 1:
		return 2.5 * stopped
	case theirGap < ourGap && coming < theirGap:
		return stopped
	default:
		return 0.4 * stopped
	}
}

func (p *pilot) anyCombatSquad() bool {
	for i := range p.Squads {
		if q := &p.Squads[i]; q.Army == p.actor.Army && q.Kind == squad.Combat && health(&p.People[q.Leader]) > 0.4 {
			return true
		}
	}
	return false
}

// support weighs a follower's stances. Before a fight, it is also the one they fight in.
func (p *pilot) support() int {
	acting, own := &p.Squads[p.actor.Squad].Acting, p.survey(p.actor.Squad)
	fighting := acting.Effect >= squad.Skirmish && acting.Effect <= squad.Hold && acting.Shortfall <= acting.Pressed
	return p.best(func(o *question.Option) (worth float64) {
		a, ring := o.Action, hero.Ring(o.Value)
		if fighting {
			worth = 0.06 * float64(p.actor.Sheet.Rings[ring])
		}
		if a == nil {
			return worth
		}
		skill := a.Skill
		if p.actor.Sheet.Edition == hero.Fourth {
			skill = a.Fourth
		} else if skill == hero.NoSkill {
			skill = acting.Skill
		}
		switch works, amount := p.expected(a, ring, skill); {
		case a.Effect == squad.Press && acting.Shortfall > 0 && acting.Shortfall <= a.Amount:
			return worth + 1.5*works
		case a.Effect == squad.Press && acting.Shortfall == 0 && !fighting:
			return worth + 0.15*works*p.nerve
		case a.Effect == squad.Flank && fighting:
			return worth + 0.1*float64(min(p.actor.Sheet.Rings[hero.Water], own.members-acting.Flanking))
		default:
			return worth + p.effectWorth(a.Effect, works, amount, &own)
		}
	})
}

// overmatched reports whether another round of a skirmish is likely to fell someone,
// or is not needed.
func (p *pilot) overmatched() bool {
	own, a := p.survey(p.actor.Squad), &p.Armies[p.actor.Army]
	if needed := p.Needed(p.actor.Army); needed > 0 && a.Banked()+a.ThisTurn.Score.Gained >= needed && p.nerve <= 1 {
		return true
	}
	blow, toil := 1.5, 1.0
	if p.actor.Sheet.Edition == hero.Fourth {
		blow = 12
		toil = 10
	}
	attacks := float64(p.Squads[p.actor.Squad].Acting.Foes)/float64(own.members) + 1
	return own.weakest*p.nerve < attacks*blow+toil
}
