package squad

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// An Effect is what an action does when its check passes. N is its amount.
type Effect uint8

// The effects.
const (
	NoEffect  Effect = iota
	Gain             // N Advantage
	Prevent          // cancel N of the Advantage the enemy wins this turn
	Spot             // the next friendly Combat squad to earn Advantage earns N more, for the spotter
	Hearten          // N Morale, once an army each turn
	Skirmish         // a skirmish for Advantage
	Hold             // a skirmish whose clean rounds prevent Advantage instead
	Challenge        // a duel with the enemy champion: N Advantage to the winner's army
	Mend             // each member of one friendly squad takes N less Fatigue
	Shield           // each member takes N less Fatigue
	Steady           // each member takes N less strife
	Press            // N successes added to the leader's check, once a squad
	Flank            // fewer foes in a skirmish's first round, or in a 4th edition Opening
	Relieve          // the leader takes N less Fatigue
	Center           // this hero takes N less Fatigue and N less strife
)

var effects = enum.New[Effect]("effect", "", "gain|advantage", "prevent", "spot", "hearten|morale", "skirmish", "hold",
	"challenge", "mend", "shield", "steady", "press", "flank", "relieve", "center|centre")

// Fights reports whether the effect takes the squad, or one of it, into a fight.
func (e Effect) Fights() bool { return e >= Skirmish && e <= Challenge }

// An Action is something that a leader or follower can do with their turn.
type Action struct {
	Name string `json:"name"`
	// Role is who may take it. With none, a leader's action is for an army with
	// no squads, and a follower's is for any follower.
	Role hero.Role `json:"role,omitempty"`
	// Stance is the one that picks a follower's action.
	Stance hero.Ring `json:"stance,omitempty"`

	// With TN 0 there is no check. A follower's with no Skill uses the leader's.
	Skill hero.Skill `json:"skill,omitempty"`
	TN    int        `json:"tn,omitempty"`
	// Fourth is a follower's skill in hybrid-fourth, which does not offer a check
	// that has none.
	Fourth hero.Skill `json:"fourth,omitempty"`

	Effect Effect `json:"effect"`
	Amount int    `json:"amount,omitempty"`
	// Plus adds 1 to the amount for every 2 bonus successes.
	Plus bool `json:"plus,omitempty"`
}

// Worth returns the action's amount with so many bonus successes.
func (a *Action) Worth(bonus int) int {
	if a.Plus {
		return a.Amount + max(bonus, 0)/2
	}
	return a.Amount
}

// A Playbook is the actions open to leaders, and to their followers.
type Playbook struct {
	Leaders   []Action `json:"leaders,omitempty"`
	Followers []Action `json:"followers,omitempty"`
}

// Standard returns our own playbook. Only Flank comes from the published rules.
func Standard() Playbook {
	return Playbook{
		Leaders: []Action{
			{Name: "Direct", Role: hero.Strategist, Skill: hero.Command, TN: 3, Effect: Gain, Amount: 1, Plus: true},
			{
				Name: "Counter", Role: hero.Strategist, Skill: hero.Command, TN: 2,
				Effect: Prevent, Amount: 1, Plus: true,
			},
			{Name: "Spot an Opening", Role: hero.Strategist, Skill: hero.Tactics, TN: 2, Effect: Spot, Amount: 1},
			{Name: "Hearten", Role: hero.Strategist, Skill: hero.Command, TN: 3, Effect: Hearten, Amount: 1},
			{Name: "Assault", Role: hero.Gunso, Skill: hero.Tactics, TN: 2, Effect: Skirmish},
			{Name: "Hold the Line", Role: hero.Gunso, Skill: hero.Tactics, TN: 1, Effect: Hold},
			{Name: "Challenge", Role: hero.Gunso, Skill: hero.Tactics, TN: 2, Effect: Challenge, Amount: 2},
			{Name: "Regroup", Role: hero.Gunso, Effect: Shield, Amount: 3},
			{Name: "Smite", Role: hero.Shugenja, Skill: hero.Theology, TN: 3, Effect: Gain, Amount: 1, Plus: true},
			{Name: "Ward", Role: hero.Shugenja, Skill: hero.Theology, TN: 2, Effect: Prevent, Amount: 1, Plus: true},
			{Name: "Mend", Role: hero.Shugenja, Skill: hero.Theology, TN: 2, Effect: Mend, Amount: 2, Plus: true},
			{Name: "Advance", Skill: hero.Command, TN: 3, Effect: Gain, Amount: 1, Plus: true},
		},
		Followers: []Action{
			{
				Name: "Shield", Stance: hero.Earth, Skill: hero.Fitness, TN: 2, Fourth: hero.Defense,
				Effect: Shield, Amount: 1, Plus: true,
			},
			{Name: "Steady", Stance: hero.Air, Skill: hero.Command, TN: 2, Effect: Steady, Amount: 1, Plus: true},
			{Name: "Press", Stance: hero.Fire, TN: 2, Fourth: hero.Battle, Effect: Press, Amount: 1},
			{
				Name: "Press", Role: hero.Heishi, Stance: hero.Fire, Skill: hero.Melee, TN: 2, Fourth: hero.Battle,
				Effect: Press, Amount: 1,
			},
			{
				Name: "Relieve", Stance: hero.Water, Skill: hero.Fitness, TN: 2, Fourth: hero.Defense,
				Effect: Relieve, Amount: 2, Plus: true,
			},
			{Name: "Flank", Role: hero.Heishi, Stance: hero.Water, Effect: Flank},
			{
				Name: "Center", Stance: hero.Void, Skill: hero.Meditation, TN: 2, Fourth: hero.Meditation,
				Effect: Center, Amount: 2,
			},
		},
	}
}

// Support returns what a follower does in a stance, or nil. An action for their
// own role is preferred to one for any follower.
func (p *Playbook) Support(role hero.Role, stance hero.Ring, edition hero.Edition) *Action {
	var found *Action
	for i := range p.Followers {
		if a := &p.Followers[i]; a.Stance == stance && (a.Role == role || a.Role == hero.NoRole && found == nil) {
			found = a
		}
	}
	if found != nil && edition == hero.Fourth && found.TN > 0 && found.Fourth == hero.NoSkill {
		return nil
	}
	return found
}

// DuelWorth returns the Advantage for winning a duel: that of the playbook's
// Challenge, or none.
func (p *Playbook) DuelWorth() int {
	if i := slices.IndexFunc(p.Leaders, func(a Action) bool { return a.Effect == Challenge }); i >= 0 {
		return p.Leaders[i].Amount
	}
	return 0
}

// Validate lists every mistake in a house playbook.
func (p *Playbook) Validate() error {
	var faults fault.List
	if count := len(p.Leaders) + len(p.Followers); count > 200 {
		faults.Add("", "a playbook is limited to 200 actions, not %d", count)
		return faults
	}
	for i, a := range p.Leaders {
		at := fault.At("leaders", i)
		faults.Nest(at, a.validate())
		if a.Role != hero.NoRole && !a.Role.Leads() {
			faults.Add(at+".role", "%v is a follower; list the action under followers", a.Role)
		}
		if a.Effect == Press || a.Effect == Flank || a.Role == hero.NoRole && a.Effect > Hearten {
			faults.Add(at+".effect", "%v is not open to this leader", a.Effect)
		}
		if a.TN > 0 && a.Skill == hero.NoSkill {
			faults.Add(at, "%q has a tn, so it needs a skill", a.Name)
		}
		if a.Stance != hero.NoRing {
			faults.Add(at+".stance", "a leader picks their own stance; remove it from %q", a.Name)
		}
		repeats := func(b Action) bool { return b.Role == a.Role && enum.Same(b.Name, a.Name) }
		if enum.Same(a.Name, "improvise") || slices.ContainsFunc(p.Leaders[:i], repeats) {
			faults.Add(at+".name", "this leader already has an action named %q", a.Name)
		}
	}
	for i, a := range p.Followers {
		at := fault.At("followers", i)
		faults.Nest(at, a.validate())
		if a.Role.Leads() {
			faults.Add(at+".role", "%v is a leader; list the action under leaders", a.Role)
		}
		if a.Effect.Fights() {
			faults.Add(at+".effect", "only a leader can start a fight, so %q cannot have the effect %v",
				a.Name, a.Effect)
		}
		if a.Stance == hero.NoRing {
			faults.Add(at, "%q is a follower's action, and needs the stance that picks it", a.Name)
		}
		repeats := func(b Action) bool { return b.Role == a.Role && b.Stance == a.Stance }
		if slices.ContainsFunc(p.Followers[:i], repeats) {
			faults.Add(at+".stance", "this follower already has an action for %v", a.Stance)
		}
	}
	return faults.Err()
}

func (a *Action) validate() error {
	var faults fault.List
	faults.Name("name", a.Name)
	faults.Word("role", a.Role)
	faults.Word("stance", a.Stance)
	faults.Word("effect", a.Effect)
	faults.Range("tn", a.TN, 0, 20)
	if a.TN == 0 && (a.Skill != hero.NoSkill || a.Fourth != hero.NoSkill) {
		faults.Add("", "%q has a skill, so it needs a tn", a.Name)
	}
	if a.Effect == NoEffect {
		faults.Add("", "%q needs an effect", a.Name)
	} else if a.Effect != Skirmish && a.Effect != Hold && a.Effect != Flank {
		faults.Range("amount", a.Amount, 1, 100)
	}
	if a.Skill != hero.NoSkill && !a.Skill.In(hero.Fifth) {
		faults.Add("skill", "%v is not a 5th edition skill; a 4th edition one goes under fourth", a.Skill)
	}
	if a.Fourth != hero.NoSkill && !a.Fourth.In(hero.Fourth) {
		faults.Add("fourth", "%v is not a 4th edition skill", a.Fourth)
	}
	return faults.Err()
}
