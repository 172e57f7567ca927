package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/rewards"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// aftermath settles what the fighting has left: a rout, Defiled ground, and rewards.
func (r *run) aftermath() {
	for i := range r.Modifiers {
		r.tellModifier(&r.Modifiers[i], true)
	}
	r.Modifiers, r.Helps, r.Running, r.Clashes = r.Modifiers[:0], r.Helps[:0], r.Running[:0], r.Clashes[:0]
	for side := range r.Armies {
		if r.Reason == event.Rout && r.Armies[side].Routed() {
			r.overrun(side)
		}
	}
	if r.telling && r.rules.Uses(scenario.Cohorts) && (r.Armies[0].Composition == army.Horde || r.Armies[1].Composition == army.Horde) {
		r.tell(event.Noted{Text: "The horde leaves the field Defiled."})
	}
	for who := range r.People {
		if p := &r.People[who]; p.Defiled && !p.Dead() {
			r.resistDefilement(who)
		}
	}
	if !r.rules.Uses(scenario.Squads) {
		return
	}
	for i := range r.Squads {
		r.secret = r.keepsDeedsSecret(r.Squads[i].Army)
		r.rewardSquad(i)
	}
	r.secret = false
	for who := range r.People {
		if p := &r.People[who]; p.Squad == None && p.Fought {
			r.honor(who, rewards.Conduct{})
		}
	}
}

func (r *run) chooseSkill(t topic, first, second hero.Skill, others ...question.Option) hero.Skill {
	return hero.Skill(r.pick(t, func() {
		for _, skill := range [...]hero.Skill{r.inEdition(first), r.inEdition(second)} {
			r.option(skill.String(), int(skill))
		}
		r.options = append(r.options, others...)
	}).Value)
}

// bestRing returns the ring for a check that is made in no stance.
func bestRing(p *Person) hero.Ring { return fifth.BestStance(p.Sheet, &p.Condition) }

func (r *run) resistDefilement(who int) {
	p := &r.People[who]
	ground, _ := r.Field.Defiled()
	t := on(question.DefiledCheck, who, "").using(r.chooseSkill(on(question.DefiledSkill, who, ""), hero.Fitness, hero.Meditation))
	if ground.Ring == hero.NoRing && r.edition == hero.Fifth {
		ground.Ring = r.takeStance(t)
	} else if ground.Ring == hero.NoRing {
		ground.Ring = bestRing(p)
	}
	if !r.check(t, ground.Ring, terrain.DefiledTN, terms{}).Passed {
		p.Afflicted = true
		r.note(who, "is Afflicted by the Defiled ground")
	}
}

// rewardSquad hands out a squad's Glory, Influence and Honor.
func (r *run) rewardSquad(i int) {
	q := &r.Squads[i]
	if r.People[q.Leader].Dead() {
		r.replaceLeader(i)
	}
	r.enrol()
	leader, deeds, pool := q.Leader, r.deeds(q), r.pool(q)
	r.party = append(r.party[:0], leader)
	for _, who := range r.rosters[i] {
		if p := &r.People[who]; who != leader && (p.Fought || r.Turn == 0) {
			r.party = append(r.party, who)
		}
	}
	slices.Sort(r.party[1:])
	if r.telling {
		r.tell(event.Pooled{Squad: q.Name, Leader: r.name(leader), Deeds: deeds, Table: q.Glory, Pool: pool})
	}
	spoils := r.shareGlory(q.Name, pool)
	for _, who := range r.party {
		p := &r.People[who]
		if influence := deeds.Influence(who == leader); r.scenario.Court.Friendly && q.Army == 0 && influence > 0 {
			if p.Influence += influence; r.telling {
				r.tell(event.Rewarded{Who: p.Name, Cause: "the court", Influence: influence})
			}
		}
		conduct := rewards.Conduct{Leader: who == leader, Spoils: spoils}
		if spoils == rewards.Shared && !p.Dead() && !slices.Contains(r.sharers, who) {
			conduct.Spoils = rewards.Kept // from them
		}
		r.honor(who, conduct)
	}
}

var remainders = []question.Option{{Word: "spread"}, {Word: "leader", Value: 1}, {Word: "by hand", Value: question.Other}}

// shareGlory lets the first of the party keep the pool, or share it with any of the
// rest: by default, the living.
func (r *run) shareGlory(squad string, pool int) rewards.Spoils {
	const cause = "Battle Glory"
	leader := r.party[0]
	if !rewards.CanShare(pool, len(r.usualSharers())) || r.People[leader].Dead() {
		r.reward(leader, cause, pool, 0)
		return rewards.NothingToShare
	}
	skill := r.chooseSkill(on(question.Share, leader, squad), hero.Performance, hero.Courtesy, question.Option{Word: "keep"})
	if skill != hero.NoSkill {
		r.sharers = r.amend(on(question.Sharers, leader, squad), r.usualSharers(), func(who int) bool { return slices.Contains(r.party, who) })
	}
	heroes := len(r.sharers)
	if skill == hero.NoSkill || heroes == 1 {
		r.reward(leader, cause, pool, 0)
		return rewards.Kept
	}
	outcome := r.check(on(question.ShareCheck, leader, squad).using(skill), bestRing(&r.People[leader]), heroes, terms{})
	shares := rewards.Share(pool, heroes, heroes+outcome.Bonus-outcome.Shortfall)
	if r.telling {
		r.tell(event.Shared{Squad: squad, Before: pool, Shares: shares})
	}
	split, left := 0, shares.Remainder
	if left > 0 {
		split = r.choose(on(question.Remainder, leader, squad), remainders)
	}
	for n, who := range r.sharers {
		extra := shares.Of(n) - shares.Each
		if split == 1 || split == question.Other && n == heroes-1 {
			extra = left
		} else if split == question.Other {
			extra = r.number(on(question.Portion, leader, r.name(who)), 0, left, min(extra, left), min(extra, left))
		}
		left -= extra
		r.reward(who, cause, shares.Each+extra, 0)
	}
	return rewards.Shared
}

// usualSharers returns the leader, who is first in the party, and the rest who live.
func (r *run) usualSharers() []int {
	r.sharers = append(r.sharers[:0], r.party[0])
	for _, who := range r.party[1:] {
		if !r.People[who].Dead() || r.past() {
			r.sharers = append(r.sharers, who)
		}
	}
	return r.sharers
}

// honor gives a hero what their conduct has earned, all at their rank before it.
func (r *run) honor(who int, conduct rewards.Conduct) {
	p := &r.People[who]
	conduct.Incapacitated, conduct.Severity = p.Fell, p.Severity
	_, before := p.GloryAndHonor()
	for award := range conduct.Honors() {
		points := award.Points(p.Sheet.Clan, before)
		if p.Honor += points; r.telling {
			r.tell(event.Rewarded{Who: p.Name, Cause: award.For, Honor: points, Award: new(award)})
		}
	}
}
