package battletable

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// Validate lists every mistake in a house opportunity. Its tests may name any of
// foes, and its effects may start any of opportunities.
func (o *Opportunity) Validate(foes, opportunities []string) error {
	v := validator{foes: foes, opportunities: opportunities}
	v.Name("name", o.Name)
	v.Text("text", o.Text)
	v.Word("party", o.Party)
	v.Word("fits.setting", o.Fits.Setting)
	v.Word("fits.from", o.Fits.From)
	v.Word("fits.to", o.Fits.To)
	if o.Fits.To != Undeclared && o.Fits.From > o.Fits.To {
		v.Add("fits", "no level lies from %v to %v; swap them", o.Fits.From, o.Fits.To)
	}
	v.skill("fits.skill", o.Fits.Skill)
	v.tests("evade", o.Evade)
	v.tests("tests", o.Tests)
	v.effect("accept", &o.Accept)
	v.effect("success", &o.Success)
	v.effect("failure", &o.Failure)
	v.effect("refusal", &o.Refusal)
	if o.Offer != nil {
		v.Name("offer.text", o.Offer.Text)
		v.effect("offer.effect", &o.Offer.Effect)
	}
	if o.Heavy != nil {
		v.tests("heavy.tests", o.Heavy.Tests)
		v.effect("heavy.success", &o.Heavy.Success)
	}
	if l := o.Lasting; l != nil {
		v.tests("lasting.tests", l.Tests)
		v.effect("lasting.each", &l.Each)
		v.effect("lasting.finish", &l.Finish)
		v.Range("lasting.own", l.Own, -100, 100)
		v.Range("lasting.foe", l.Foe, -100, 100)
		v.Word("lasting.until", l.Until)
	}
	return v.Err()
}

type validator struct {
	fault.List
	foes, opportunities []string
}

func (v *validator) skill(path string, skill hero.Skill) {
	if skill != hero.NoSkill && !skill.In(hero.Fourth) {
		v.Add(path, "%v is not a 4th edition skill", skill)
	}
}

func (v *validator) among(path, kind, name string, names []string) {
	if name != "" && enum.Index(names, name) < 0 {
		v.Nest(path, enum.Unknown(kind, name, names))
	}
}

func (v *validator) span(path string, r Range, low, high int) {
	if r.Low < low || r.High < r.Low || r.High > high {
		v.Add(path, "must rise, and lie from %d to %d, not %v", low, high, r)
	}
}

func (v *validator) tests(path string, tests []Test) {
	if len(tests) > 20 {
		v.Add(path, "is limited to 20 tests, not %d", len(tests))
		return
	}
	for i, t := range tests {
		at := fault.At(path, i)
		v.Word(at+".kind", t.Kind)
		v.Word(at+".trait", t.Trait)
		v.skill(at+".skill", t.Skill)
		v.among(at+".foe", "foe", t.Foe, v.foes)
		v.span(at+".rank", t.Rank, -10, 10)
		v.span(at+".count", t.Count, 0, MaxFoes)
		v.Range(at+".per_hero", t.PerHero, 0, 10)
		v.Range(at+".cover", t.Cover, 0, 100)
		v.Range(at+".tn", t.TN, 0, 200)
		if len(tests) > 1 || t.Name != "" {
			v.Name(at+".name", t.Name)
		}
		sameName := func(other Test) bool { return enum.Same(other.Name, t.Name) }
		if t.Name != "" && slices.ContainsFunc(tests[:i], sameName) {
			v.Add(at+".name", "two tests are named %q", t.Name)
		}
		if _, ranked := t.Ranks(1); ranked && t.Foe != "" {
			v.Add(at, "give a foe or a rank, not both")
		}
		if t.Rank.Low < 0 && !t.Relative {
			v.Add(at+".rank", "is below 0; add relative: true to count from the hero's rank")
		}
		if (t.Kind == RollTest || t.Kind == ContestTest) && t.Trait == hero.NoTrait {
			v.Add(at, "a %v needs a trait", t.Kind)
		}
		if (t.Kind == RollTest || t.Kind == ShotTest) && t.TN == 0 {
			v.Add(at, "a %v needs a tn", t.Kind)
		}
		if t.Kind == FightTest && (t.TN != 0 || t.Skill != hero.NoSkill || t.Trait != hero.NoTrait) {
			v.Add(at, "a fight has no tn, skill or trait; add kind: roll")
		}
	}
}

func (v *validator) effect(path string, e *Effect) {
	v.Range(path+".glory", e.Glory, -100, 100)
	v.Range(path+".honor", e.Honor, -100, 100)
	v.Range(path+".own", e.Own, -100, 100)
	v.Range(path+".foe", e.Foe, -100, 100)
	v.Range(path+".table", e.Table, -100, 100)
	v.Word(path+".move", e.Move)
	v.Word(path+".next", e.Next)
	v.Text(path+".note", e.Note)
	v.among(path+".starts", "opportunity", e.Starts, v.opportunities)
}
