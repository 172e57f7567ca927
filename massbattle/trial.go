package massbattle

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/skirmish"
)

// gmTestTN is what the dice must reach when the GM leaves a test of their own to them.
const gmTestTN = 20

// Try implements [battletable.Referee]. The first test that a squad passes wins it
// the Opening.
func (ref *referee) Try(tests []battletable.Test) (passed bool, foeGlory int) {
	r, evading := ref.r, ref.evading
	ref.evading = false
	test := &tests[r.pick(ref.on(question.PickTest, question.GM), func() {
		for i := range tests {
			r.option(tests[i].Name, i)
		}
	}).Value]
	switch {
	case ref.beganAsWaves(test):
		passed = ref.finishWaves(test)
	case test.Kind == battletable.FightTest:
		passed, foeGlory = ref.fight(test)
	default:
		if who := ref.champion(ref.who, championSkill(test)); who != None {
			passed, foeGlory = ref.tryAlone(who, test)
		}
	}
	if test.Ally {
		passed = r.agree(ref.on(question.AllyLives, question.GM), passed)
	}
	if passed && ref.asSquad() && !evading && !ref.won {
		ref.won = true
		r.winOpening(ref.unit, ref.opportunity.Name)
	}
	return passed, foeGlory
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
func (ref *referee) champion(chooser int, skill hero.Skill) int {
	if !ref.asSquad() {
		return ref.who
	}
	return ref.r.pickAmong(ref.on(question.Champion, chooser).using(skill), ref.party)
}

func (ref *referee) setTerms(kind fight.Kind, test *battletable.Test) {
	bout, side, armies := ref.r.newBout(kind), ref.r.People[ref.who].Army, ref.r.scenario.Armies
	bout.Bows, bout.ToTheDeath = test.Bows, test.Kill
	if armies[side].Garrison {
		bout.HeroCover = test.Cover
	} else if armies[1-side].Garrison {
		bout.FoeCover = test.Cover
	}
}

// foe returns the kind of foe that a test sets against a hero.
func (ref *referee) foe(test *battletable.Test, who int) *hero.Sheet {
	r := ref.r
	ranks, ranked := test.Ranks(r.People[who].Sheet.Rank)
	if !ranked {
		return r.view().foe(test, who)
	}
	allowed := ranks
	if test.AnyRank {
		allowed = battletable.Range{Low: 1, High: len(r.samurai) - 1}
	}
	return r.samurai[r.number(ref.on(question.FoeRank, question.GM), allowed.Low, allowed.High, ranks.Low, ranks.High)]
}

// foeGlory returns a foe's Glory rank, which the GM may change if it is the reward.
func (ref *referee) foeGlory(foe *hero.Sheet) int {
	usual := foe.Glory / 10
	if !ref.opportunity.PaysFoeGlory() {
		return usual
	}
	return ref.r.number(ref.on(question.FoeGlory, question.GM), 0, 10, usual, usual)
}

func (ref *referee) fight(test *battletable.Test) (won bool, foeGlory int) {
	r, usual := ref.r, test.Foes(len(ref.party))
	allowed := usual
	if test.Open {
		allowed = battletable.Range{Low: 1, High: battletable.MaxFoes}
	}
	count := r.number(ref.on(question.FoeCount, question.GM), allowed.Low, allowed.High, usual.Low, usual.High)
	foe := ref.foe(test, ref.who)
	foeGlory = ref.foeGlory(foe)
	if ref.asSquad() {
		count = skirmish.Outflank(count, len(ref.party), r.Squads[ref.unit].Acting.Flanking)
	}
	ref.setTerms(fight.Melee, test)
	r.addFoes(foe, count)
	return r.fight(ref.opportunity.Name, ref.party, None) == fight.Heroes, foeGlory
}

var verdicts = []question.Option{{Word: "roll", Value: question.Random}, {Word: "succeeded", Value: 1}, {Word: "failed"}}

// tryAlone decides any test that one hero makes.
func (ref *referee) tryAlone(who int, test *battletable.Test) (passed bool, foeGlory int) {
	r := ref.r
	p := &r.People[who]
	if test.Kind == battletable.GMTest || test.Kind == battletable.ContestTest {
		if verdict := r.choose(ref.on(question.Verdict, question.GM), verdicts); verdict != question.Random {
			return verdict == 1, 0
		}
	}
	trait, skill, tn := test.Trait, test.Skill, test.TN
	switch test.Kind {
	case battletable.DuelTest:
		foe := ref.foe(test, who)
		foeGlory = ref.foeGlory(foe)
		return r.duel(ref.opportunity.Name, r.duelStyle(who), who, foe) == fight.Heroes, foeGlory
	case battletable.GMTest:
		pool := fourth.TraitRoll(p.Sheet.Rings[p.Sheet.BestRing()]).Plus(p.Sheet.Rank, 0)
		return r.roll(ref.on(question.Test, who), pool, gmTestTN, nil) >= gmTestTN, 0
	case battletable.ContestTest:
		opposed := r.roll(ref.on(question.Oppose, question.GM).using(skill), poolFor(ref.foe(test, who), trait, skill), 0, nil)
		tn = opposed + 1
	case battletable.ShotTest:
		trait, skill = hero.Reflexes, hero.Kyujutsu
	}
	if test.AtCommander {
		tn = max(tn, fourth.ArmorTN(r.People[r.Armies[1-p.Army].Commander].Sheet))
	}
	if test.Open && test.Kind != battletable.ContestTest {
		tn = r.number(ref.on(question.SetTN, question.GM), 1, 200, tn, tn)
	}
	return r.roll(ref.on(question.Test, who).using(skill), poolFor(p.Sheet, trait, skill), tn, func() {
		r.add("armor", -fourth.Hindrance(p.Sheet, trait, skill))
	}) >= tn, 0
}

func poolFor(s *hero.Sheet, trait hero.Trait, skill hero.Skill) dice.Pool {
	if skill == hero.NoSkill {
		return fourth.TraitRoll(s.Traits[trait])
	}
	return fourth.SkillRoll(s.Traits[trait], s.Skills[skill])
}
