package autopilot

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// declare heads home with a captured banner, or else goes as far forward as the
// Wounds to come can be borne.
func (p *pilot) declare() int {
	unit := p.UnitOf(p.q.Actor)
	last, lowest := len(p.q.Options)-1, p.q.Options[0].Value
	for _, running := range p.Running {
		if running.Unit == unit && p.Scenario.Opportunities[running.Opportunity].Lasting.Until == battletable.Home {
			return 0
		}
	}
	room, status, turns := headroom(p.actor), battletable.Even, 6
	if p.actor.Squad != id.None {
		room = 1.4 * p.survey(unit.Squad).weakest // followers will spare some
		status = p.Armies[p.actor.Army].Status
	}
	if p.LastTurn > 0 {
		turns = min(p.LastTurn-p.Turn+1, 3)
	}
	const woundsPerDie, woundsPerLevel = 6, 3 // the second is for encounters
	budget, table := p.nerve*room*1.7/float64(turns+1), p.Scenario.Table
	typical := &table[table.Row(battletable.Bonus(p.actor.Sheet)+5)]
	for i := last; i > 0; i-- {
		level := battletable.Engagement(lowest + i)
		if float64(woundsPerDie*typical.Cell(status, level).WoundDice+woundsPerLevel*int(level-1)) <= budget {
			return i
		}
	}
	return 0
}

func (p *pilot) shiftWorth(o *question.Option) float64 {
	post := p.Post(p.UnitOf(p.q.Actor))
	cell := p.Scenario.Table.Read(p.Armies[p.actor.Army].Status, post.Engagement, p.q.Bonus+o.Value)
	worth := p.nerve*health(p.actor)*float64(cell.Glory) - float64(cell.WoundDice)
	if cell.Encounter == battletable.Duel {
		worth -= 2 / p.nerve
	}
	return worth
}

// endures reports whether to spend Void on Wounds: when that would keep the hero
// standing or alive, or would count in full once they begin to hurt. A general keeps a
// point back for the contest.
func (p *pilot) endures() bool {
	sheet, wounds := p.actor.Sheet, p.q.Bonus
	if p.actor.Harm+wounds <= fourth.Capacity(sheet, fourth.Nicked) {
		return false
	}
	without := fourth.WoundLevel(sheet, p.actor.Harm+wounds)
	with := fourth.WoundLevel(sheet, p.actor.Harm+fourth.Endure(wounds))
	if without >= fourth.Down {
		return with < fourth.Down || without == fourth.Dead && with != fourth.Dead
	}
	if p.actor.Void == 1 && p.Armies[p.actor.Army].Commander == p.q.Actor {
		return false
	}
	return wounds >= fourth.VoidEndures
}

// dares reports whether to take an opportunity, or go on with one.
func (p *pilot) dares() bool {
	o := p.Opportunity(p.q.About)
	post := p.Post(p.UnitOf(p.q.Actor))
	wanted := 1.6 / (p.nerve * p.nerve)
	if o.Refusal.Own < 0 {
		wanted /= 1.5
	}
	if o.Lasting != nil && !p.favored(o, o.Lasting.Tests, wanted) {
		return false
	}
	if p.q.Step == question.Persist {
		return true
	}
	tests, _ := o.At(post.Engagement)
	tooHurt := o.Accept.Move == battletable.HeavilyEngaged && health(p.actor)*p.nerve <= 0.8
	return !tooHurt && p.favored(o, tests, wanted)
}

// favored reports whether the party is so many times a match for a test's foes.
func (p *pilot) favored(o *battletable.Opportunity, tests []battletable.Test, wanted float64) bool {
	if len(tests) == 0 || tests[0].Kind > battletable.DuelTest {
		return true
	}
	test := &tests[p.Turn%len(tests)]
	foe, heroes := p.Foe(test, p.q.Actor), 0
	var dealt, room float64
	for i := range p.People {
		ally := &p.People[i]
		if ally == p.actor || test.Kind == battletable.FightTest && p.joins(ally, o.Party) {
			heroes++
			dealt += woundsPerRound(ally.Sheet, foe, fourth.WoundLevel(ally.Sheet, ally.Harm).Penalty())
			room += headroom(ally)
		}
	}
	count, stamina := test.Foes(heroes), foe.Creature.Wounds
	if stamina == 0 {
		stamina = fourth.Capacity(foe, fourth.Hurt)
	}
	// Foes are beaten one at a time, so on average half are still striking.
	foes := float64(count.Low+count.High) / 2
	taken := (foes + 1) / 2 * woundsPerRound(foe, p.actor.Sheet, 0) * foes * float64(stamina) / dealt
	return room > wanted*taken
}

// joins reports whether someone would fight beside the actor in an opportunity.
func (p *pilot) joins(ally *engine.Person, party battletable.Party) bool {
	if !ally.Hero || ally.Army != p.actor.Army || ally.Squad != p.actor.Squad || !ally.Able() {
		return false
	}
	shared := party != battletable.Alone && party != battletable.Everyone
	return ally.Squad != id.None || shared && ally.Post.Engagement == p.actor.Post.Engagement
}

// duelStyle has the GM call for iaijutsu only from those trained in it.
func (p *pilot) duelStyle() int {
	if p.subject().Sheet.Skills[hero.Iaijutsu] > 1 {
		return 0
	}
	return 1
}
