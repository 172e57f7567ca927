package table

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/skirmish"
)

// gmTestTN is what the dice must reach when the GM leaves a test of their own to them.
const gmTestTN = 20

// Try implements [battletable.Referee]. The first test that a squad passes wins it
// the Opening.
func (ref *referee) Try(tests []battletable.Test) (passed bool, foeGlory int) {
	g, evading := ref.g, ref.evading
	ref.evading = false
	test := &tests[g.Pick(ref.on(question.PickTest, question.GM), func(m *engine.Menu) {
		for i := range tests {
			m.Add(tests[i].Name, i)
		}
	}).Value]
	switch {
	case ref.beganAsWaves(test):
		ref.won = true // a skirmish earns its own Advantage
		passed = squads.Skirmish(g, ref.bout(fight.Round, test), ref.Squad, ref.opportunity.Name) > 0
	case test.Kind == battletable.FightTest:
		passed, foeGlory = ref.fight(test)
	default:
		if who := ref.champion(ref.who, championSkill(test)); who != id.None {
			passed, foeGlory = ref.tryAlone(who, test)
		}
	}
	if test.Ally {
		passed = g.Agree(ref.on(question.AllyLives, question.GM), passed)
	}
	if passed && ref.isOpening() && !evading && !ref.won {
		ref.won = true
		ref.winOpening(ref.opportunity.Name)
	}
	return passed, foeGlory
}

// beganAsWaves reports whether a version 1 save made a skirmish of a squad's test.
func (ref *referee) beganAsWaves(test *battletable.Test) bool {
	return ref.g.AsVersion1() && ref.isOpening() && test.Kind == battletable.FightTest &&
		test.Foes(len(ref.party)).High > 1
}

func championSkill(test *battletable.Test) hero.Skill {
	switch test.Kind {
	case battletable.DuelTest:
		return hero.Iaijutsu
	case battletable.ShotTest:
		return hero.Kyujutsu
	}
	return test.Skill
}

// champion returns who acts for the party: the hero who rolled, or whichever of a squad
// the chooser picks.
func (ref *referee) champion(chooser id.Person, skill hero.Skill) id.Person {
	if !ref.isOpening() {
		return ref.who
	}
	return field.PickAmong(ref.g, ref.on(question.Champion, chooser).Using(skill), ref.party)
}

// bout sets up a fight on a test's terms.
func (ref *referee) bout(kind fight.Kind, test *battletable.Test) *engine.Bout {
	bout, armies := ref.g.Bout(kind), ref.g.Scenario.Armies
	bout.Terms.Bows = test.Bows
	bout.Terms.ToTheDeath = test.Kill
	if armies[ref.side()].Garrison {
		bout.Terms.HeroCover = test.Cover
	} else if armies[ref.side().Enemy()].Garrison {
		bout.Terms.FoeCover = test.Cover
	}
	return bout
}

// number has the GM give one of a test's numbers.
func (ref *referee) number(step question.Step, allowed, usual battletable.Range) int {
	return ref.g.Number(ref.on(step, question.GM), allowed.Low, allowed.High, usual.Low, usual.High)
}

// foe returns the kind of foe that a test sets against a hero.
func (ref *referee) foe(test *battletable.Test, who id.Person) *engine.Foe {
	p := &ref.g.People[who]
	ranks, ranked := test.Ranks(p.Sheet.Rank)
	if !ranked {
		return ref.g.Foes.Against(test, p)
	}
	allowed := ranks
	if test.AnyRank {
		allowed = battletable.Range{Low: 1, High: engine.MaxFoeRank}
	}
	return ref.g.Foes.Ranked(test, p.Army, ref.number(question.FoeRank, allowed, ranks))
}

// foeGlory returns a foe's Glory rank, which the GM may change if it is the reward.
func (ref *referee) foeGlory(foe *engine.Foe) int {
	usual := foe.Sheet.Glory / 10
	if !ref.opportunity.PaysFoeGlory() {
		return usual
	}
	return ref.g.Number(ref.on(question.FoeGlory, question.GM), 0, 10, usual, usual)
}

func (ref *referee) fight(test *battletable.Test) (won bool, foeGlory int) {
	usual := test.Foes(len(ref.party))
	allowed := usual
	if test.Open {
		allowed = battletable.Range{Low: 1, High: battletable.MaxFoes}
	}
	count := ref.number(question.FoeCount, allowed, usual)
	foe := ref.foe(test, ref.who)
	foeGlory = ref.foeGlory(foe)
	if ref.isOpening() {
		count = skirmish.Outflank(count, len(ref.party), ref.g.Squads[ref.Squad].Acting.Flanking)
	}
	winner := ref.bout(fight.Melee, test).AddFoes(foe, count).Fight(ref.opportunity.Name, ref.party...)
	return winner == fight.Heroes, foeGlory
}

var verdicts = []question.Option{
	{Word: "roll", Value: question.Random}, {Word: "succeeded", Value: 1}, {Word: "failed"},
}

// tryAlone decides any test that one hero makes.
func (ref *referee) tryAlone(who id.Person, test *battletable.Test) (passed bool, foeGlory int) {
	if test.Kind == battletable.DuelTest {
		foe := ref.foe(test, who)
		foeGlory = ref.foeGlory(foe)
		return fightDuel(ref.g, ref.opportunity.Name, who, foe), foeGlory
	}
	if test.Kind == battletable.GMTest || test.Kind == battletable.ContestTest {
		if verdict := ref.g.Choose(ref.on(question.Verdict, question.GM), verdicts); verdict != question.Random {
			return verdict == 1, 0
		}
	}
	return ref.rollTest(who, test), 0
}

func (ref *referee) rollTest(who id.Person, test *battletable.Test) (passed bool) {
	g, p := ref.g, &ref.g.People[who]
	trait, skill, tn := test.Trait, test.Skill, test.TN
	switch test.Kind {
	case battletable.GMTest:
		pool := fourth.TraitRoll(p.Sheet.Rings[p.Sheet.BestRing()]).Plus(p.Sheet.Rank, 0)
		return g.Roll(ref.on(question.Test, who), pool, gmTestTN, nil) >= gmTestTN
	case battletable.ContestTest:
		pool := poolFor(ref.foe(test, who).Sheet, trait, skill)
		tn = g.Roll(ref.on(question.Oppose, question.GM).Using(skill), pool, 0, nil) + 1
	case battletable.ShotTest:
		trait = hero.Reflexes
		skill = hero.Kyujutsu
	}
	if test.AtCommander {
		tn = max(tn, fourth.ArmorTN(g.People[g.Armies[p.Army.Enemy()].Commander].Sheet))
	}
	if test.Open && test.Kind != battletable.ContestTest {
		tn = g.Number(ref.on(question.SetTN, question.GM), 1, 200, tn, tn)
	}
	total := g.Roll(ref.on(question.Test, who).Using(skill), poolFor(p.Sheet, trait, skill), tn, func(sum *engine.Sum) {
		hindrance, eased := fourth.Hindrance(p.Sheet, trait, skill), g.Abilities().Part(who, ability.ArmorPenalty)
		if hindrance > 0 {
			sum.Add("armor", -hindrance)
			sum.Add(eased.Label, min(-eased.Amount, hindrance))
		}
	})
	return total >= tn
}

func poolFor(s *hero.Sheet, trait hero.Trait, skill hero.Skill) dice.Pool {
	if skill == hero.NoSkill {
		return fourth.TraitRoll(s.Traits[trait])
	}
	return fourth.SkillRoll(s.Traits[trait], s.Skills[skill])
}
