package engine

import (
	"cmp"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// A Harm is one change to a person's condition. Healing is negative.
type Harm struct {
	// Amount is Wounds or Fatigue, and Void the points spent, of those that they have.
	Amount, Strife, Void int
	// These are 5th edition's.
	Criticals             []fight.Critical
	Unmasked, Unconscious bool

	// These only explain it. Unspared is what it was before anything was taken off, and
	// Endured the Wounds that Void took off.
	Unspared squad.Harm
	Endured  int
}

// Suffer applies a harm, and all that follows from a fall or a death.
func (g *Game) Suffer(who id.Person, cause event.Cause, h *Harm) {
	p, toll := &g.People[who], &g.toll
	before, stood := p.Harm, !p.Fallen
	lived := stood || !p.Dead()
	toll.Harm = max(h.Amount, -p.Harm)
	if p.Abilities.Answers(ability.Dying.Only()) && cause.Source != event.TheGM {
		toll.Harm = g.abilities.survive(who, toll.Harm)
	}
	toll.Strife = max(h.Strife, -p.Strife)
	toll.Void = min(max(h.Void, 0), p.Void)
	toll.Criticals = h.Criticals
	toll.Unmasked = h.Unmasked
	toll.Out = h.Unconscious
	p.Fallen = g.edition.suffer(p.Sheet, &p.Condition, toll, true)
	fell := stood && p.Fallen
	if g.pass.Telling {
		taken := *h
		taken.Amount = p.Harm - before
		taken.Strife = toll.Strife
		taken.Void = toll.Void
		g.tellHarm(p, cause, &taken, fell)
	}
	if fell {
		p.Fell = true
		g.callHook(g.rules.OnLeave, who)
	}
	if p.Fallen && lived && p.Dead() {
		g.callHook(g.rules.OnDeath, who)
	}
}

func (g *Game) tellHarm(p *Person, cause event.Cause, h *Harm, fell bool) {
	changed := fell || h.Unmasked || h.Amount != 0 || h.Strife != 0 || h.Void != 0 || len(h.Criticals) > 0
	if !changed && h.Unspared == (squad.Harm{}) {
		return
	}
	told := event.Harmed{
		Who: p.Name, Cause: cause, Edition: g.Edition,
		Harm: h.Amount, Strife: h.Strife, VoidSpent: h.Void, Unmasked: h.Unmasked,
		Now: p.Condition, Conditions: p.Conditions(), Limit: p.Limit(), Fell: fell,
	}
	if len(h.Criticals) > 0 {
		told.Criticals = slices.Clone(h.Criticals)
	}
	if whole := h.Unspared.Fatigue; whole > 0 && whole != h.Amount {
		spared := whole - h.Endured - h.Amount
		told.Parts = Nonzero(Part(cause.String(), whole), Part("spared", -spared), Part(event.VoidPart, -h.Endured))
	}
	if whole := h.Unspared.Strife; whole > 0 && whole != h.Strife {
		told.StrifeParts = Nonzero(Part(cause.String(), whole), Part("spared", h.Strife-whole))
	}
	g.Tell(func() event.Data { return told })
}

// StrikeCritically has someone resist a 5th edition critical in their stance, and suffer it.
func StrikeCritically(g *Game, who id.Person, cause string, severity int) {
	p := &g.People[who]
	ring := cmp.Or(p.Stance, p.Sheet.BestRing())
	resisted := g.Check(On(question.Resist, who, cause).Using(hero.Fitness), ring, fifth.ResistTN, CheckTerms{})
	changed := g.abilities.Take(who, ability.SeverityTaken)
	g.abilities.Tell(who, ability.SeverityTaken, changed)
	severity = fifth.Resist(severity+changed.Amount+g.abilities.rage(who), &p.Condition, resisted.Outcome)
	g.critical[0] = fight.Critical{Severity: severity, Ring: ring}
	g.Suffer(who, event.Named(cause), &Harm{Criticals: g.critical[:]})
	g.abilities.Fire(ability.Wounded, who, id.None)
}

// Leave takes someone off the field.
func (g *Game) Leave(who id.Person) {
	g.People[who].Left = true
	g.callHook(g.rules.OnLeave, who)
}

// MarkOnField marks a hero as on the field this turn, and on its ground as it is now. Each
// turn begins with it, for all who can act.
func (g *Game) MarkOnField(p *Person) {
	p.Fought = true
	if len(g.Field.Terrain) > 0 && !p.Defiled {
		_, p.Defiled = g.Field.Defiled()
	}
}
