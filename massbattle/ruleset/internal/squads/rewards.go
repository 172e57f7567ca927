package squads

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/rewards"
)

// Reward hands out each squad's Glory, Influence and Honor, and then the Honor of heroes
// who fought in none.
func Reward(g *engine.Game) {
	for i, q := range g.EverySquad() {
		showsMomentum := q.Army == id.Opposition && g.Scenario.Rules.Uses(scenario.Cohorts)
		g.Secretly(showsMomentum, func() { rewardSquad(g, i) })
	}
	for who, p := range g.Everyone() {
		if p.Squad == id.None && p.Fought {
			honor(g, who, rewards.Conduct{})
		}
	}
}

// A sharing is the handing out of one squad's pool.
type sharing struct {
	squad  string
	leader id.Person
	// party is those who fought, and sharers those who get Glory. The leader is first.
	party, sharers []id.Person
}

func rewardSquad(g *engine.Game, i id.Squad) {
	q, s := &g.Squads[i], engine.Memory[sharing](g)
	if g.People[q.Leader].Dead() {
		replaceLeader(g, i)
	}
	*s = sharing{squad: q.Name, leader: q.Leader, party: append(s.party[:0], q.Leader), sharers: s.sharers[:0]}
	for who, p := range g.Everyone() {
		if p.Squad == i && who != s.leader && (p.Fought || g.Turn == 0) {
			s.party = append(s.party, who)
		}
	}
	deeds, pool := g.Deeds(q), g.GloryPool(q)
	g.Tell(func() event.Data {
		return event.Pooled{Squad: q.Name, Leader: g.Name(s.leader), Deeds: deeds, Table: q.Glory, Pool: pool}
	})
	spoils := s.share(g, pool)
	for _, who := range s.party {
		p, influence := &g.People[who], deeds.Influence(who == s.leader)
		if g.Scenario.Court.Friendly && q.Army == id.Players && influence > 0 {
			p.Influence += influence
			g.Tell(func() event.Data {
				return event.Rewarded{Who: p.Name, Cause: event.Named("the court"), Influence: influence}
			})
		}
		conduct := rewards.Conduct{Leader: who == s.leader, Spoils: spoils}
		if spoils == rewards.Shared && !p.Dead() && !slices.Contains(s.sharers, who) {
			conduct.Spoils = rewards.Kept // from them
		}
		honor(g, who, conduct)
	}
}

// share lets the leader keep the pool, or share it with any of the party: by default, the
// living.
func (s *sharing) share(g *engine.Game, pool int) rewards.Spoils {
	cause := event.From(event.BattleGlory)
	if !rewards.CanShare(pool, len(s.usualSharers(g))) || g.People[s.leader].Dead() {
		g.Reward(s.leader, cause, pool, 0)
		return rewards.NothingToShare
	}
	skill := field.ChooseSkill(g, s.on(question.Share), hero.Performance, hero.Courtesy, "keep")
	if skill != hero.NoSkill {
		fought := func(who id.Person) bool { return slices.Contains(s.party, who) }
		s.sharers = field.Amend(g, s.on(question.Sharers), s.usualSharers(g), fought)
	}
	heroes := len(s.sharers)
	if skill == hero.NoSkill || heroes == 1 {
		g.Reward(s.leader, cause, pool, 0)
		return rewards.Kept
	}
	ring := field.BestRing(&g.People[s.leader])
	checked := g.Check(s.on(question.ShareCheck).Using(skill), ring, heroes, engine.CheckTerms{Downtime: true})
	shares := rewards.Share(pool, heroes, heroes+checked.Bonus-checked.Shortfall)
	g.Tell(func() event.Data { return event.Shared{Squad: s.squad, Before: pool, Shares: shares} })
	s.handOut(g, shares)
	return rewards.Shared
}

const spread, toLeader = 0, 1

var remainders = []question.Option{
	{Word: "spread", Value: spread}, {Word: "leader", Value: toLeader}, {Word: "by hand", Value: question.Other},
}

// handOut gives each sharer their share, and the remainder as the leader chooses.
func (s *sharing) handOut(g *engine.Game, shares rewards.Shares) {
	split, left := spread, shares.Remainder
	if left > 0 {
		split = g.Choose(s.on(question.Remainder), remainders)
	}
	for n, who := range s.sharers {
		extra := shares.Of(n) - shares.Each
		if split == toLeader || split == question.Other && n == len(s.sharers)-1 {
			extra = left
		} else if split == question.Other {
			usual := min(extra, left)
			extra = g.Number(engine.On(question.Portion, s.leader, g.Name(who)), 0, left, usual, usual)
		}
		left -= extra
		g.Reward(who, event.From(event.BattleGlory), shares.Each+extra, 0)
	}
}

func (s *sharing) on(step question.Step) engine.Topic { return engine.On(step, s.leader, s.squad) }

// usualSharers sets the sharers to the leader and the rest who live, and returns them.
func (s *sharing) usualSharers(g *engine.Game) []id.Person {
	s.sharers = s.sharers[:0]
	for _, who := range s.party {
		if who == s.leader || !g.People[who].Dead() || g.AsVersion1() {
			s.sharers = append(s.sharers, who)
		}
	}
	return s.sharers
}

// honor gives a hero what their conduct has earned, all at their rank before it.
func honor(g *engine.Game, who id.Person, conduct rewards.Conduct) {
	p := &g.People[who]
	conduct.Incapacitated = p.Fell
	conduct.Severity = p.Severity
	_, before := p.GloryAndHonor()
	for award := range conduct.Honors() {
		points := award.Points(p.Sheet.Clan, before)
		p.Honor += points
		g.Tell(func() event.Data {
			return event.Rewarded{Who: p.Name, Cause: event.Named(award.For), Honor: points, Award: new(award)}
		})
	}
}
