package autopilot

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// command makes the choices of a 5th edition commander or leader.
func (p *pilot) command() int {
	switch p.q.Step {
	case question.MoveFirst:
		return p.say(p.nerve >= 1)
	case question.SeekInsight:
		return p.say(fifth.Room(p.actor.Sheet, &p.actor.Condition) > 6)
	case question.Objective:
		odds := p.compareArmies()
		return p.best(func(o *question.Option) float64 { return p.objectiveWorth(army.Objective(o.Value), &odds) })
	case question.ObjectiveLeader:
		return p.valued(int(p.head()))
	case question.ObjectiveFort:
		return p.valued(p.position())
	case question.AssaultTarget:
		return p.best(p.targetWorth)
	case question.ChallengeTarget:
		return p.best(func(o *question.Option) float64 { return edge(p.actor, &p.People[o.Value]) })
	case question.AcceptChallenge:
		return p.say(edge(p.actor, p.subject())*p.nerve > 0.35)
	case question.ContinueClash:
		return p.say(edge(p.actor, p.subject())*p.nerve > 0.9)
	case question.Occupy:
		return p.best(p.positionWorth)
	case question.Mystics:
		a := &p.Armies[p.actor.Army]
		return p.say(a.Casualties*a.Discipline > a.Panic*a.Strength)
	}
	return 0
}

// head returns the enemy leader to cut down: the one already marked, or their
// commander, or the first.
func (p *pilot) head() (target id.Person) {
	plan, enemy := &p.Armies[p.actor.Army].Plan, p.actor.Army.Enemy()
	if plan.Objective == army.CutOffTheHead && p.People[plan.Head].Able() {
		return plan.Head
	}
	for i := id.Person(len(p.People) - 1); i >= 0; i-- {
		if leader := &p.People[i]; leader.Army == enemy && leader.Leader && leader.Able() {
			target = i
			if i == p.Armies[enemy].Commander {
				break
			}
		}
	}
	return target
}

// position returns the fortification to capture: the one already marked, or the weakest.
func (p *pilot) position() int {
	if plan := &p.Armies[p.actor.Army].Plan; plan.Objective == army.CaptureAPosition {
		return plan.Position
	}
	weakest, forts := id.None, p.Scenario.Battlefield.Fortifications
	for i, holder := range p.Holders {
		enemyHolds := holder != id.None && p.People[holder].Army != p.actor.Army
		if enemyHolds && (weakest == id.None || forts[i].Kind < forts[weakest].Kind) {
			weakest = i
		}
	}
	return weakest
}

// attrition returns about what a leader's Assault deals.
func attrition(leader *engine.Person) float64 {
	s := leader.Sheet
	attacker := army.Leader{Sheet: s, Cohort: leader.Cohort}
	hit := attacker.Act(army.Assault, dice.Outcome{Passed: true, Bonus: 1}).Attrition
	return fifth.Likelihood(s.Rings[s.BestRing()], s.Skills[hero.Tactics], 2) * float64(hit)
}

// A matchup is an army's leaders, the attrition that they deal in a round, and how
// many weak attacks they can expect.
type matchup struct{ leaders, dealt, weak float64 }

func (p *pilot) compareArmies() (m matchup) {
	for i := range p.People {
		if leader := &p.People[i]; leader.Leader && leader.Able() && leader.Army == p.actor.Army {
			m.leaders++
			m.dealt += attrition(leader)
		} else if leader.Leader && leader.Able() {
			m.weak += clamp(1.3-attrition(leader)/5, 0.15, 1)
		}
	}
	return m
}

// objectiveWorth is what an objective brings, for each round that it would take.
func (p *pilot) objectiveWorth(o army.Objective, m *matchup) float64 {
	a, enemy := &p.Armies[p.actor.Army], &p.Armies[p.actor.Army.Enemy()]
	leaders, dealt, weak := m.leaders, m.dealt, m.weak
	foe, position, rate := enemy.Commander, army.OpenGround, dealt
	prize := 8.0 // any objective is a step toward victory
	switch o {
	case army.CaptureAPosition:
		position = p.Scenario.Battlefield.Fortifications[p.position()].Kind
		rate = max(dealt-leaders*float64(position.Reduction()), 0)
		prize += 3
	case army.CutOffTheHead:
		foe = p.head()
		rate = 3 * leaders
	case army.DrawThemIn:
		rate = weak
		prize += dealt / 3
	case army.SeizeVictory:
		prize = 60
	}
	target := &p.People[foe]
	glory, _ := target.GloryAndHonor()
	needed := float64(o.Difficulty(target.Sheet, &target.Condition, glory, position))
	if a.Plan.Objective == o {
		needed -= float64(a.Momentum)
	}
	rate += 0.7 * float64(len(p.Squads)) * float64(1-p.actor.Army)
	return (prize + float64(o.Panic(foe == enemy.Commander))) / max(needed/(rate+0.01), 1)
}

func (p *pilot) targetWorth(o *question.Option) float64 {
	who, target := id.Person(o.Value), &p.People[o.Value]
	worth := -float64(2*target.Guard + target.Traps + p.Shelter(who).Reduction())
	if p.AimsAt(p.actor.Army, who) {
		worth += 100
	}
	return worth
}

func (p *pilot) positionWorth(o *question.Option) float64 {
	if o.Value == question.Other {
		return float64(p.Shelter(p.q.Actor)) + 0.5
	} else if p.Armies[p.actor.Army].Plan.Captures(o.Value) {
		return 100
	}
	return float64(p.Scenario.Battlefield.Fortifications[o.Value].Kind)
}

// What a point of each is worth, in points of momentum.
const perCasualty, perPanic = 0.35, 0.25

// powerWorth weighs an ability that a leader could use in place of the four actions. Relief is
// worth more as the army nears its breaking point, and whatever lasts is worth most early.
func (p *pilot) powerWorth(power *ability.Power, stance hero.Ring) float64 {
	a, usual := &p.Armies[p.actor.Army], &power.Usual
	casualties, panicked := float64(usual.Changes[ability.Casualties]), float64(usual.Changes[ability.Panic])
	worth := perCasualty*casualties + perPanic*panicked
	if !power.Hostile() {
		battered, shaken := float64(a.Casualties)/float64(a.Strength), float64(a.Panic)/float64(a.Discipline)
		steadied := float64(usual.Changes[ability.Discipline]) - panicked
		worth = 1.5 * (steadied*shaken*shaken - casualties*battered*battered)
	}
	if usual.Lasts {
		worth += 2 / float64(p.Turn+1)
	}
	if power.Test.Given() {
		skill := cmp.Or(power.Test.Skill, p.actor.Sheet.Weapon.Skill)
		worth *= p.passes(cmp.Or(power.Test.Ring, stance), skill, usual.TN)
	}
	return worth
}

// commandWorth weighs one of a leader's four actions in points of momentum.
func (p *pilot) commandWorth(action army.Action, ring hero.Ring) float64 {
	a := &p.Armies[p.actor.Army]
	switch {
	case action == army.Rally && 2*a.Panic < a.Discipline && p.actor.Cohort != army.Mystics,
		action == army.Assault && len(p.Clashes) > 0 && p.Clashing(p.q.Actor): // it could forfeit the stakes
		return 0
	}
	skill, tn := action.Check(a.Composition)
	works := p.passes(ring, skill, tn)
	if action == army.Challenge {
		weakest := 1e9
		for i := range p.People {
			if foe := &p.People[i]; foe.Leader && foe.Army != p.actor.Army && foe.Able() {
				weakest = clamp(prowess(foe), 0, weakest)
			}
		}
		momentum := float64(a.Plan.Objective.ForEnemyChallenge())
		odds := clamp(prowess(p.actor)/weakest, 0, 1.5)
		return works * (0.5*momentum + odds*p.nerve - 0.5)
	}
	leader := army.Leader{Sheet: p.actor.Sheet, Cohort: p.actor.Cohort, Army: a.Composition, GloryRank: 4}
	return p.resultWorth(action, works, leader.Act(action, dice.Outcome{Passed: true, Bonus: 1}))
}

// resultWorth weighs what an action other than a Challenge would do, if it works.
func (p *pilot) resultWorth(action army.Action, works float64, result army.Result) float64 {
	a, enemy := &p.Armies[p.actor.Army], &p.Armies[p.actor.Army.Enemy()]
	worth := works * perPanic * float64(result.Panic+result.Mended)
	switch action {
	case army.Assault:
		onHit, onMiss := a.Plan.Objective.ForAttack(result.Attrition, true), a.Plan.Objective.ForAttack(0, true)
		aimed := float64(onHit)*works + float64(onMiss)*(1-works)
		return worth + works*perCasualty*float64(result.Attrition) + 0.6*aimed
	case army.Rally:
		shaken := float64(a.Panic) / float64(a.Discipline)
		return worth + works*float64(min(result.Rallied, a.Panic))*1.5*shaken*shaken
	}
	shelter := float64(p.Shelter(p.q.Actor).Reduction())
	momentum := float64(a.Plan.Objective.ForEnemyAttack(0))
	worth += works * (0.3 + 0.25*shelter + p.urgency()*momentum) * 2 / (1 + p.nerve)
	if a.Plan.Objective == army.CaptureAPosition && p.Holders[a.Plan.Position] == id.None {
		worth += works * float64(a.Plan.Needed)
	} else if slices.Contains(p.Holders, id.None) && enemy.Casualties < a.Casualties {
		worth += works
	}
	return worth
}
