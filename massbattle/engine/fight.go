package engine

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A Bout is a fight being set up, or a skirmish between its rounds. Get one from
// [Game.Bout].
type Bout struct {
	// Terms has the foes, and may be changed. Its Heroes are filled in when it is fought.
	Terms fight.Fight

	game     *Game
	fighters []id.Person // one for each of the Heroes
	question question.Question
	offered  bool // its question is pending, and it would take a villain

	opening, lead lead // as the round began, and as it is lined up
	renamed       hero.Sheet
	boons         []ability.Boon // memory for the fighters' own
}

// Bout sets up a fight, which as yet has no foes. It is good until the next call.
func (g *Game) Bout(kind fight.Kind) *Bout {
	terms := &g.bout.Terms
	*terms = fight.Fight{Kind: kind, Heroes: terms.Heroes[:0], Foes: terms.Foes[:0]}
	g.bout.lead = lead{}
	g.bout.boons = g.bout.boons[:0]
	return &g.bout
}

// AddFoes adds nameless foes of one kind, and returns the bout.
func (b *Bout) AddFoes(foe *Foe, count int) *Bout {
	if foe == nil {
		panic("engine: there is no such foe; the scenario's Foes has their keys")
	}
	first := len(b.Terms.Foes)
	b.Terms.Foes = slices.Grow(b.Terms.Foes, max(count, 0))[:first+max(count, 0)]
	for i := first; i < len(b.Terms.Foes); i++ {
		foe.enter(&b.Terms.Foes[i])
	}
	return b
}

// Fight asks how those of a party who can act fare against the foes, has them suffer the
// tolls, and returns who won. After a skirmish's round the beaten foes are removed. The
// first foe gives way to any [Villain].
func (b *Bout) Fight(about string, party ...id.Person) fight.Side {
	if len(b.Terms.Foes) == 0 {
		return fight.Heroes
	}
	b.noteLead()
	report := b.play(about, party, id.None)
	if report == nil {
		return fight.Foes
	}
	b.settleLead(about, report.Foes)
	if b.Terms.Kind == fight.Round {
		b.thinFoes(report.Foes)
	}
	return report.Winner
}

// FightRival is [Bout.Fight] for one person against another, who takes the foes' side.
func (b *Bout) FightRival(about string, who, rival id.Person) fight.Side {
	report := b.play(about, []id.Person{who}, rival)
	if report == nil {
		return fight.Foes
	}
	if len(report.Foes) > 0 {
		b.pay(rival, about, &report.Foes[0])
	}
	return report.Winner
}

// play asks for the report and applies the party's tolls. It returns nil if none of them
// can act.
func (b *Bout) play(about string, party []id.Person, rival id.Person) *fight.Report {
	g, f := b.game, &b.Terms
	if !b.build(about, party, rival) {
		return nil
	}
	a, asked := b.ask(about, party, rival)
	if !asked {
		return nil
	}
	report := b.report(f, a)
	g.Tell(func() event.Data {
		return event.Fought{
			About: about, Edition: g.Edition, Kind: f.Kind, Round: f.Round,
			Heroes: names(f.Heroes), Foes: names(f.Foes), Report: *report.Clone(),
		}
	})
	for i, who := range b.fighters {
		if report.Terrain {
			g.People[who].ThisTurn.InTerrain = true
		}
		if i < len(report.Heroes) {
			b.pay(who, about, &report.Heroes[i])
		}
	}
	return report
}

func (b *Bout) ask(about string, party []id.Person, rival id.Person) (question.Answer, bool) {
	b.offered = rival == id.None
	defer func() { b.offered = false }() // the GM's word may cut the question short
	return b.game.ask(&b.question, func() bool { return b.build(about, party, rival) })
}

// build lines up the fighters, and reports whether any of the party can act.
func (b *Bout) build(about string, party []id.Person, rival id.Person) bool {
	b.fighters = b.fighters[:0]
	b.Terms.Heroes = b.Terms.Heroes[:0]
	for _, who := range party {
		if b.game.People[who].Able() {
			b.fighters = append(b.fighters, who)
			b.Terms.Heroes = append(b.Terms.Heroes, b.fighter(who))
		}
	}
	if len(b.fighters) == 0 {
		return false
	}
	if rival == id.None {
		b.castLead()
	} else {
		b.Terms.Foes = append(b.Terms.Foes[:0], b.fighter(rival))
	}
	On(question.Combat, b.fighters[0], about).pose(&b.question, question.Fight)
	b.question.Fight = &b.Terms
	return true
}

// fighter is how every person enters a fight, on either side.
func (b *Bout) fighter(who id.Person) fight.Fighter {
	g, p := b.game, &b.game.People[who]
	f := fight.Fighter{
		Sheet: p.Sheet, Condition: p.Condition, Stance: p.Stance, Hindrance: g.threatTN(who), Bonus: g.waitingFor(who),
		Abilities: p.Abilities, Spent: p.Spent,
	}
	if p.Abilities.Attentive() {
		f.Tags = g.tags(who)
	}
	start := len(b.boons)
	for _, boon := range g.Boons {
		if boon.On == int(who) {
			b.boons = append(b.boons, boon)
		}
	}
	f.Boons = b.boons[start:len(b.boons):len(b.boons)]
	if b.Terms.Kind == fight.Melee || b.Terms.Kind == fight.Round { // a duel rolls its own
		f.Initiative = p.Initiative
	}
	return f
}

// report returns an answer's report, or fights by the dice for one.
func (b *Bout) report(f *fight.Fight, a question.Answer) *fight.Report {
	report, temperament := a.Reported()
	if report != nil {
		return report
	}
	return b.game.edition.fightByDice(b.game, f, temperament)
}

// pay has a person suffer a fight's toll, which their followers may yet mitigate.
func (b *Bout) pay(who id.Person, about string, toll *fight.Toll) {
	g, p := b.game, &b.game.People[who]
	turn := &p.ThisTurn
	if toll.BonusUsed {
		g.spend(AnyRoll(who))
	}
	_ = b.Terms.Charge(p.Abilities, &p.Spent, p.Sheet, toll) // the report has been checked
	if len(g.Boons)+len(toll.Boons) > 0 {
		g.abilities.afterFight(who, toll.Boons)
	}
	if toll.Void < 0 {
		g.RestoreVoid(who, event.Named(about), -toll.Void)
	}
	turn.Skirmished.Fatigue = max(turn.Skirmished.Fatigue+toll.Harm, 0)
	turn.Skirmished.Strife = max(turn.Skirmished.Strife+toll.Strife, 0)
	g.Suffer(who, event.Named(about), &Harm{
		Amount:      g.edition.absorb(turn, toll.Harm),
		Unspared:    squad.Harm{Fatigue: max(toll.Harm, 0)},
		Strife:      toll.Strife,
		Void:        toll.Void,
		Criticals:   toll.Criticals,
		Unmasked:    toll.Unmasked,
		Unconscious: toll.Out,
	})
}

// thinFoes carries the foes' tolls into the next round.
func (b *Bout) thinFoes(tolls []fight.Toll) {
	for i := range tolls {
		foe, toll := &b.Terms.Foes[i], &tolls[i]
		beaten := b.game.edition.suffer(foe.Sheet, &foe.Condition, toll, b.Terms.ToTheDeath)
		if beaten || toll.Out {
			foe.Sheet = nil
			continue
		}
		foe.Initiative = cmp.Or(toll.Initiative, foe.Initiative)
		_ = b.Terms.Charge(foe.Abilities, &foe.Spent, foe.Sheet, toll) // the report has been checked
		b.boons = append(b.boons, toll.Boons...)
		foe.Boons = b.boons[len(b.boons)-len(toll.Boons) : len(b.boons) : len(b.boons)]
	}
	if b.Terms.Foes[0].Sheet == nil {
		b.lead = lead{}
	}
	b.Terms.Foes = slices.DeleteFunc(b.Terms.Foes, func(f fight.Fighter) bool { return f.Sheet == nil })
}

func names(fighters []fight.Fighter) []string {
	list := make([]string, len(fighters))
	for i := range fighters {
		list[i] = fighters[i].Sheet.Name
	}
	return list
}
