package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// A harm is one change to a person's condition. Healing is negative.
type harm struct {
	harm, strife, void int
	// unspared and unsteadied are the harm and strife before followers spared any.
	unspared, unsteadied  int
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
	if lived && r.Phase <= Fighting && r.rules.HasCohorts() && fifth.Dead(&p.Condition) && r.Armies[p.Army].Commander == who {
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
		told.Parts = nonzero(part(cause, h.unspared), part("spared", h.harm-h.unspared))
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
		if roles && p.Squad != None {
			var role squad.Harm
			if able {
				role = r.Squads[p.Squad].Kind.RoleDamage()
			}
			net := squad.Mitigate(role, p.turn.skirmished, p.turn.spared)
			r.suffer(who, "the turn's toil", &harm{harm: net.Fatigue, strife: net.Strife, unspared: role.Fatigue, unsteadied: role.Strife})
		}
		toll := tolls[0]
		if p.turn.inTerrain {
			toll = tolls[1]
		}
		if (able || r.edition == hero.Fifth) && toll != (terrain.Toll{}) {
			r.suffer(who, "the battlefield", &harm{harm: toll.Fatigue, strife: toll.Strife})
		}
	}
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
