package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// newBout sets the terms of the next fight, which as yet has no foes.
func (r *run) newBout(kind fight.Kind) *fight.Fight {
	r.bout = fight.Fight{Kind: kind, Heroes: r.bout.Heroes[:0], Foes: r.bout.Foes[:0]}
	return &r.bout
}

func (r *run) addFoes(sheet *hero.Sheet, count int) {
	for range count {
		r.bout.Foes = append(r.bout.Foes, fight.Fighter{Sheet: sheet, Condition: sheet.Start})
	}
}

// duel sets one person against one foe.
func (r *run) duel(about string, kind fight.Kind, who int, foe *hero.Sheet) fight.Side {
	r.newBout(kind)
	r.addFoes(foe, 1)
	return r.fight(about, []int{who}, None)
}

// fight asks how the bout went for those of a party who can act, and applies the
// tolls. The foes are the bout's, of whom the beaten are removed, or else a rival.
func (r *run) fight(about string, party []int, rival int) fight.Side {
	q := &r.fighting
	var a question.Answer
	for ok := false; !ok; {
		if r.lineUp(party, rival); len(r.fighters) == 0 {
			return fight.Foes
		}
		on(question.Combat, r.fighters[0], about).pose(q, question.Fight)
		q.Fight = &r.bout
		a, ok = r.ask(q)
	}
	report := r.report(&r.bout, a)
	if r.telling {
		r.tell(event.Fought{
			About: about, Edition: r.edition, Kind: r.bout.Kind, Round: r.bout.Round,
			Heroes: names(r.bout.Heroes), Foes: names(r.bout.Foes), Report: *report.Clone(),
		})
	}
	for i, who := range r.fighters {
		turn := &r.People[who].turn
		if turn.inTerrain = turn.inTerrain || report.Terrain; i < len(report.Heroes) {
			r.pay(who, about, &report.Heroes[i])
		}
	}
	if rival == None {
		r.thinFoes(report.Foes)
	} else if len(report.Foes) > 0 {
		r.pay(rival, about, &report.Foes[0])
	}
	return report.Winner
}

func (r *run) lineUp(party []int, rival int) {
	r.fighters, r.bout.Heroes = r.fighters[:0], r.bout.Heroes[:0]
	for _, who := range party {
		if r.People[who].Able() {
			r.fighters, r.bout.Heroes = append(r.fighters, who), append(r.bout.Heroes, r.fighter(who))
		}
	}
	if rival != None {
		r.bout.Foes = append(r.bout.Foes[:0], r.fighter(rival))
	}
}

func (r *run) fighter(who int) fight.Fighter {
	p := &r.People[who]
	f := fight.Fighter{Sheet: p.Sheet, Condition: p.Condition, Stance: p.Stance, Hindrance: r.threatTN(who), Bonus: r.waitingFor(who)}
	if r.bout.Kind == fight.Melee || r.bout.Kind == fight.Round { // a duel rolls its own
		f.Initiative = p.Initiative
	}
	return f
}

// report returns an answer's report, or fights by the dice for one.
func (r *run) report(f *fight.Fight, a question.Answer) *fight.Report {
	report, temperament := a.Reported()
	switch r.fourthArena.Blows, r.fifthArena.Blows = !r.forecast, !r.forecast; {
	case report != nil:
		return report
	case r.edition == hero.Fourth:
		return r.fourthArena.Fight(&r.dice, f, temperament)
	}
	return r.fifthArena.Fight(&r.dice, f, temperament)
}

// pay has a person suffer a fight's toll, which their followers may yet mitigate.
func (r *run) pay(who int, about string, toll *fight.Toll) {
	if toll.BonusUsed {
		r.spend(question.Test, who)
	}
	taken := &r.People[who].turn.skirmished
	taken.Fatigue, taken.Strife = taken.Fatigue+toll.Harm, taken.Strife+toll.Strife
	r.suffer(who, about, &harm{
		harm: r.absorb(who, toll.Harm), unspared: toll.Harm, strife: toll.Strife, void: toll.Void,
		criticals: toll.Criticals, unmasked: toll.Unmasked, unconscious: toll.Out,
	})
}

// thinFoes carries the foes' tolls into the next round of a skirmish.
func (r *run) thinFoes(tolls []fight.Toll) {
	if r.bout.Kind != fight.Round {
		return
	}
	for i := range tolls {
		foe, toll := &r.bout.Foes[i], &tolls[i]
		beaten := toll.Out
		if r.edition == hero.Fourth {
			fourth.Suffer(&foe.Condition, toll)
			beaten = beaten || fourth.Beaten(foe.Sheet, foe.Harm, r.bout.ToTheDeath)
		} else {
			fifth.Suffer(foe.Sheet, &foe.Condition, toll)
			beaten = beaten || fifth.Fallen(foe.Sheet, &foe.Condition)
		}
		if beaten {
			foe.Sheet = nil
		} else if toll.Initiative != 0 {
			foe.Initiative = toll.Initiative
		}
	}
	r.bout.Foes = slices.DeleteFunc(r.bout.Foes, func(f fight.Fighter) bool { return f.Sheet == nil })
}

func names(fighters []fight.Fighter) []string {
	list := make([]string, len(fighters))
	for i := range fighters {
		list[i] = fighters[i].Sheet.Name
	}
	return list
}
