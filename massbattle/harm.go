package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// A harm is one change to a person's condition. Healing is negative.
type harm struct {
	harm, strife, void int
	// unspared and unsteadied are the harm and strife before followers spared any.
	unspared, unsteadied  int
	endured               int // the Wounds that Void took off
	criticals             []fight.Critical
	unmasked, unconscious bool
}

// suffer applies a harm, and all that follows from a fall.
func (r *run) suffer(who int, cause string, h *harm) {
	p := &r.People[who]
	before, stood, lived := p.Harm, !p.Fallen, !fifth.Dead(&p.Condition)
	h.harm, h.strife = max(h.harm, -p.Harm), max(h.strife, -p.Strife)
	if r.edition == hero.Fifth {
		fifth.Suffer(p.Sheet, &p.Condition, &fight.Toll{Harm: h.harm, Strife: h.strife, Void: h.void, Criticals: h.criticals, Unmasked: h.unmasked, Out: h.unconscious})
	} else {
		fourth.Suffer(&p.Condition, &fight.Toll{Harm: h.harm, Void: h.void})
		p.Strife += h.strife // only noted
	}
	p.Fallen = p.hasFallen()
	fell := stood && p.Fallen
	if r.telling {
		r.tellHarm(p, cause, h, p.Harm-before, fell)
	}
	if fell {
		p.Fell = true
		r.withdraw(who)
	}
	if lived && r.Phase <= Fighting && r.rules.Uses(scenario.Cohorts) && fifth.Dead(&p.Condition) && r.Armies[p.Army].Commander == who {
		r.Armies[p.Army].turn.mourning = true
		r.tally(p.Army, event.Panic, army.LeaderlessPanic, "its commander's death")
	}
}

func (r *run) tellHarm(p *Person, cause string, h *harm, taken int, fell bool) {
	if !fell && !h.unmasked && taken|h.strife|h.void|len(h.criticals)|h.unspared|h.unsteadied == 0 {
		return
	}
	told := event.Harmed{
		Who: p.Name, Cause: cause, Edition: r.edition, Harm: taken, Strife: h.strife, Criticals: append([]fight.Critical(nil), h.criticals...),
		VoidSpent: h.void, Unmasked: h.unmasked, Now: p.Condition, Conditions: p.Conditions(), Limit: p.Limit(), Fell: fell,
	}
	if h.unspared > 0 && h.unspared != h.harm {
		told.Parts = nonzero(part(cause, h.unspared), part("spared", h.harm+h.endured-h.unspared), part("Void", -h.endured))
	}
	if h.unsteadied > 0 && h.unsteadied != h.strife {
		told.StrifeParts = nonzero(part(cause, h.unsteadied), part("spared", h.strife-h.unsteadied))
	}
	r.tell(told)
}

// withdraw lets go of what a person held, now that they cannot act.
func (r *run) withdraw(who int) {
	r.vacate(who)
	r.People[who].Guard, r.People[who].Traps = 0, 0
	r.dropAbandoned()
}

// dropAbandoned stops the running opportunities that nobody is left to carry on.
func (r *run) dropAbandoned() {
	for i := len(r.Running) - 1; i >= 0; i-- {
		if running := r.Running[i]; r.speaker(running.Unit) == None {
			r.drop(running.Unit, running.Opportunity)
		}
	}
}

// absorb returns the Wounds left once a hero's followers have spared what they
// can. In 5th edition that waits for the turn's resolution.
func (r *run) absorb(who, wounds int) int {
	spared := &r.People[who].turn.spared.Fatigue
	if *spared == 0 || r.edition == hero.Fifth {
		return wounds
	}
	absorbed := min(wounds, *spared)
	*spared -= absorbed
	return wounds - absorbed
}

// endure lets a hero spend a Void point on the Wounds that they are about to take.
func (r *run) endure(who int, cause string, h *harm) {
	var chosen *question.Option
	for chosen == nil {
		if h.harm == 0 || r.People[who].Void == 0 {
			return
		}
		r.choice.Bonus, r.choice.Group = h.harm, nil
		chosen = r.offer(on(question.Endure, who, cause), noYesNo[:2])
	}
	if chosen.Value == 1 {
		left := fourth.Endure(h.harm)
		h.unspared = max(h.unspared, h.harm)
		h.harm, h.endured, h.void = left, h.harm-left, 1
	}
}

// spare mitigates this turn's harm for a hero.
func (r *run) spare(who, fatigue, strife int) {
	if r.edition == hero.Fourth {
		fatigue *= squad.WoundsPerFatigue
	}
	spared := &r.People[who].turn.spared
	spared.Fatigue, spared.Strife = spared.Fatigue+fatigue, spared.Strife+strife
}

// resolveHarm deals each hero's role damage, less mitigation, and then the
// battlefield's toll.
func (r *run) resolveHarm() {
	roles := r.edition == hero.Fifth && len(r.Squads) > 0
	if !roles && len(r.Field.Terrain)+len(r.Field.Threats) == 0 {
		return
	}
	tolls := [...]terrain.Toll{r.Field.Toll(r.Turn, false), r.Field.Toll(r.Turn, true)}
	for who := range r.People {
		p := &r.People[who]
		if !p.Hero || p.Left || p.Dead() {
			continue
		}
		able := p.Able()
		if able {
			r.takeField(p) // the ground may have changed since the turn began
		}
		if roles && (p.Squad != None || !r.past()) {
			var role squad.Harm
			if able {
				role = r.roleDamage(p)
			}
			net := squad.Mitigate(role, p.turn.skirmished, p.turn.spared)
			r.suffer(who, "the turn's toil", &harm{harm: net.Fatigue, strife: net.Strife, unspared: role.Fatigue, unsteadied: role.Strife})
		}
		toll := tolls[0]
		if p.turn.inTerrain {
			toll = tolls[1]
		}
		if (able || r.edition == hero.Fifth) && toll != (terrain.Toll{}) {
			r.attempt(who, func() { r.payToll(who, toll) })
		}
	}
}

// roleDamage returns what a turn costs a hero. One in no squad commands.
func (r *run) roleDamage(p *Person) squad.Harm {
	if p.Squad == None {
		return squad.Command.RoleDamage()
	}
	return r.Squads[p.Squad].Kind.RoleDamage()
}

// payToll has a hero suffer the battlefield. It comes every turn and is mostly slight,
// so Void is offered only where a point would count in full or save a wound level.
func (r *run) payToll(who int, toll terrain.Toll) {
	const cause = "the battlefield"
	p, h := &r.People[who], harm{harm: toll.Fatigue, strife: toll.Strife}
	if r.edition == hero.Fourth {
		worse := fourth.WoundLevel(p.Sheet, p.Harm+h.harm) > fourth.WoundLevel(p.Sheet, p.Harm)
		if worse || h.harm >= fourth.VoidEndures {
			r.endure(who, cause, &h)
		}
	}
	r.suffer(who, cause, &h)
}

// takeField marks a hero as fighting this turn.
func (r *run) takeField(p *Person) {
	if p.Fought = true; len(r.Field.Terrain) > 0 && !p.Defiled {
		_, p.Defiled = r.Field.Defiled()
	}
}

// reward gives a person Glory and Honor, or takes it.
func (r *run) reward(who int, cause string, glory, honor int) {
	p := &r.People[who]
	p.Glory, p.Honor = p.Glory+glory, p.Honor+honor
	if r.telling && (glory != 0 || honor != 0) {
		r.tell(event.Rewarded{Who: p.Name, Cause: cause, Glory: glory, Honor: honor})
	}
}

// restoreVoid changes a person's Void points, within their ring.
func (r *run) restoreVoid(who int, cause string, points int) {
	p := &r.People[who]
	points = min(max(points, -p.Void), p.Sheet.Rings[hero.Void]-p.Void)
	if p.Void += points; r.telling && points != 0 {
		r.tell(event.Rewarded{Who: p.Name, Cause: cause, Void: points})
	}
}

// note writes on a hero's sheet, once.
func (r *run) note(who int, text string) {
	if note := (Note{who, text}); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
	if r.telling {
		r.tell(event.Noted{Who: r.name(who), Text: text})
	}
}
