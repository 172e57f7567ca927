package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/skirmish"
)

// skirmish has a squad fight waves of the enemy on the terms of the current bout,
// and returns its clean rounds. Each gains 1 Advantage, or if holding prevents 1.
func (r *run) skirmish(i int, about string, holding bool) int {
	q, length := &r.Squads[i], r.scenario.Options.SkirmishRounds
	gone := func(who int) bool { return !r.People[who].Able() || r.People[who].Squad != i }
	if r.party = slices.DeleteFunc(append(r.party[:0], r.rosters[i]...), gone); len(r.party) == 0 {
		return 0
	}
	heroes := len(r.party)
	rounds := length.Rounds(func() int { return r.number(on(question.SkirmishLength, r.squadSpeaker(i), about), 1, 4, 1, 4) })
	fray := skirmish.New(heroes, rounds, q.Acting.Flanking)
	for !fray.Over() {
		foe, kind := r.ranks[1-q.Army], r.chooseWave(q, fray.Round+1)
		large := kind == largeFoe
		if large {
			foe = r.foe(army.Oni)
		} else if kind == question.Other {
			usual := skirmish.Wave(1, heroes, q.Acting.Flanking)
			fray.SetFirstWave(r.number(on(question.FoeCount, question.GM, "the first wave"), 1, battletable.MaxFoes, usual, usual))
		}
		arriving := fray.Next(large)
		r.addFoes(foe, arriving)
		if r.telling {
			wave := event.Wave{Squad: q.Name, Round: fray.Round, Foe: foe.Name, Arriving: arriving, Standing: fray.Foes}
			if length != skirmish.Open {
				wave.Of = rounds
			}
			if kind == usualWave {
				wave.Flanked = skirmish.Wave(fray.Round, heroes) - arriving
			}
			r.tell(wave)
		}

		r.bout.Round = fray.Round
		r.fight(about, r.party, None)
		fell := slices.ContainsFunc(r.party, func(who int) bool { return r.People[who].Fallen })
		r.party = slices.DeleteFunc(r.party, gone)
		earned := fray.Finish(fray.Foes-len(r.bout.Foes), fell || len(r.party) == 0)
		if !holding {
			r.gain(q.Army, i, earned, about)
		}
		q.Acting.Foes = fray.Foes
		if !fray.Over() && (len(r.party) == 0 || r.agree(on(question.Withdraw, r.squadSpeaker(i), about), false)) {
			fray.Withdraw()
		}
	}
	if holding && fray.Advantage > 0 {
		r.preventions = append(r.preventions, prevention{q.Army, i, fray.Advantage})
	}
	return fray.Advantage
}

const usualWave, largeFoe = 0, 1

var waves = []question.Option{{Word: "no", Value: usualWave}, {Word: "yes", Value: largeFoe}, {Word: "another number", Value: question.Other}}

// chooseWave lets the GM send a large foe in place of a wave, or change the first.
func (r *run) chooseWave(q *Squad, round int) int {
	options := waves
	if round > 1 {
		options = waves[:2]
	}
	return r.choose(on(question.Wave, question.GM, q.Name), options)
}
