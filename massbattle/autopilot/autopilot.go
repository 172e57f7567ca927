// Package autopilot answers a battle's questions, for both armies and for the GM,
// weighing wounds and odds as a player would.
//
// Pass a [Temperament] to a battle's Play to fight it out, or to its Suggest for
// advice on one question. A [Pace] answers only the routine ones, and leaves the
// rest to the table. Its judgement is our own, and no part of the published rules.
package autopilot

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// A Temperament is how much the heroes will risk. It is a [massbattle.Decider],
// and is safe to share between goroutines. Whoever is not a hero stays steady.
type Temperament fight.Temperament

// The temperaments.
const (
	Steady   = Temperament(fight.Steady)
	Cautious = Temperament(fight.Cautious)
	Bold     = Temperament(fight.Bold)
)

func (t Temperament) String() string { return fight.Temperament(t).String() }

// MarshalText implements [encoding.TextMarshaler].
func (t Temperament) MarshalText() ([]byte, error) { return fight.Temperament(t).MarshalText() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Temperament) UnmarshalText(text []byte) error {
	return (*fight.Temperament)(t).UnmarshalText(text)
}

// nerve scales what a hero will risk.
func (t Temperament) nerve() float64 {
	switch t {
	case Cautious:
		return 0.45
	case Bold:
		return 1.6
	}
	return 1
}

// A pilot is one question being thought about.
type pilot struct {
	massbattle.View
	q     *question.Question
	actor *engine.Person // nil for the GM
	nerve float64
}

// Decide implements [massbattle.Decider].
func (t Temperament) Decide(v massbattle.View, q *question.Question) (question.Answer, error) {
	if q == nil {
		return question.Answer{}, massbattle.ErrOver
	}
	if q.Step == question.Declare {
		if post := v.Post(v.UnitOf(q.Actor)); post.Order != battletable.Undeclared { // as near as they may
			return question.Pick(min(max(int(post.Order)-q.Options[0].Value, 0), len(q.Options)-1)), nil
		}
	}
	return t.think(v, q), nil
}

// Advise is [Temperament.Decide] for a player's own hero: it leaves spending Void on a
// roll or check to them. With no question, both return [massbattle.ErrOver].
func (t Temperament) Advise(v massbattle.View, q *question.Question) (question.Answer, error) {
	if q != nil && q.MayVoid {
		return question.Answer{}, nil
	}
	return t.Decide(v, q)
}

func (t Temperament) think(v massbattle.View, q *question.Question) question.Answer {
	var p pilot // a literal would be copied through memory, which is slow here
	p.View = v
	p.q = q
	p.nerve = 1
	if q.Actor != question.GM {
		p.actor = &v.People[q.Actor]
		if !p.actor.Hero {
			t = Steady
		}
		p.nerve = t.nerve()
	}
	switch {
	case q.Shape == question.Choice:
		return question.Pick(p.choose())
	case q.Shape == question.Fight:
		return question.Fighting(fight.Temperament(t))
	case q.MayVoid && p.actor.Hero && p.worthVoid():
		return question.Answer{}.WithVoid()
	}
	return question.Answer{}
}

// worthVoid spends freely at the end and on survival, and otherwise on rolls that
// are in doubt, keeping a point back unless bold.
func (p *pilot) worthVoid() bool {
	q := p.q
	switch q.Step {
	case question.Resist, question.DefiledCheck, question.ShareCheck, question.FinishingBlow, question.Exhaustion:
		return true
	case question.General, question.Test, question.Lead:
		if p.actor.Void < 2 && p.nerve <= 1 {
			return false
		} else if q.Shape == question.Check {
			return fifth.Likelihood(q.Check.Ring, q.Check.Skill, q.Check.TN) < 0.75
		}
		margin := q.Pool.Typical() + float64(q.Bonus-q.TN)
		return q.TN == 0 || margin > -14 && margin < 6
	}
	return false
}

// choose returns the index of an option. The first is the usual answer.
func (p *pilot) choose() int {
	switch p.q.Step {
	case question.Declare:
		return p.declare()
	case question.Direct:
		return 1
	case question.Tactician:
		return p.best(p.shiftWorth)
	case question.Accept, question.Persist:
		return p.say(p.dares())
	case question.Endure:
		return p.say(p.endures())
	case question.JoinParty:
		return p.say(health(p.actor)*p.nerve > 0.3)
	case question.DuelStyle:
		return p.duelStyle()
	case question.PickTest:
		return p.Turn % len(p.q.Options)
	case question.Gift:
		return p.valued(int(hero.Agility))
	case question.Champion, question.NewLeader, question.NewCommander, question.Assist:
		return p.best(p.personWorth)
	case question.DefiledSkill, question.Share:
		return p.best(func(o *question.Option) float64 { return float64(p.actor.Sheet.Skills[o.Value]) })
	case question.Stance:
		return p.stance()
	case question.Act:
		return p.act()
	case question.SupportStance:
		return p.support()
	case question.MendSquad:
		return p.best(func(o *question.Option) float64 { return p.survey(id.Squad(o.Value)).fatigue })
	case question.Withdraw:
		return p.say(p.overmatched())
	}
	return p.command()
}

// best returns the index of the option worth most; of equals, the first.
func (p *pilot) best(worth func(*question.Option) float64) (index int) {
	most := worth(&p.q.Options[0])
	for i := 1; i < len(p.q.Options); i++ {
		if w := worth(&p.q.Options[i]); w > most {
			index = i
			most = w
		}
	}
	return index
}

func (p *pilot) valued(value int) int {
	for i := range p.q.Options {
		if p.q.Options[i].Value == value {
			return i
		}
	}
	return 0
}

func (p *pilot) say(yes bool) int {
	if yes {
		return p.valued(1)
	}
	return p.valued(0)
}

// subject returns the person whom the question is about.
func (p *pilot) subject() *engine.Person {
	for i := range p.People {
		if p.People[i].Name == p.q.About {
			return &p.People[i]
		}
	}
	return &p.People[0]
}

// personWorth prefers the skilled and the unhurt.
func (p *pilot) personWorth(o *question.Option) float64 {
	person := &p.People[o.Value]
	skills := &person.Sheet.Skills
	skill := skills[p.q.Skill]
	if p.q.Skill == hero.NoSkill {
		skill = skills[hero.Battle] + skills[hero.Command] + skills[hero.Tactics]
	}
	return float64(skill+1) * health(person)
}
