package engine

import (
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// Abilities is where a step meets people's abilities outside a fight. [Game.Roll] and
// [Game.Check] need no help: they play whatever touches a roll.
type Abilities struct {
	game    *Game
	scene   ability.Scene
	actors  []ability.Actor // by person
	entered int             // no actor from here on has been entered since the last forget
	credits []ability.Credit
	// Stats and moments are all that matter to anyone met so far, so that a battle without
	// abilities need look no further.
	stats   uint64
	moments ability.Moments
	siege   bool
	listed  int // how many people the scenario has
	// near is the allies of whoever is choosing an action, entered once for all their choices.
	near []*ability.Actor

	task    task
	testing ability.Moment // the kind of roll that a use is asking for, if one is
	giver   giver
}

// A task is a leader's action, or an attack, that is under way.
type task struct {
	under    bool
	who, foe id.Person
	tags     ability.Tags
}

func (t *task) of(who id.Person) bool { return t.under && t.who == who }

// Abilities returns the game's one hold on them.
func (g *Game) Abilities() *Abilities { return &g.abilities }

func (a *Abilities) init(g *Game, opening *State) {
	a.game = g
	a.scene.Host = host{a}
	a.listed = len(opening.People)
	a.siege = slices.Contains(g.Scenario.Setting, battletable.Siege)
	a.survey(opening.People)
}

// survey takes note of some people's abilities. It must see each recruit.
func (a *Abilities) survey(people []Person) {
	for i := range people {
		stats, moments := people[i].Abilities.Reach()
		a.stats |= stats
		a.moments |= moments
	}
}

// reset readies them for a stage, which may have been left at any question the last time.
func (a *Abilities) reset() {
	a.scene.Telling = !a.game.pass.Forecasting()
	a.abandon(id.None)
	a.meetRecruits()
	a.forget()
}

func (a *Abilities) meetRecruits() { a.survey(a.game.People[a.listed:]) }

// forget has everyone out of the middle of whatever they were doing.
func (a *Abilities) forget() {
	for i := range a.actors[:a.entered] {
		a.actors[i].Instant = ability.Instant{}
	}
	a.entered = 0
}

// abandon forgets what someone was in the middle of, or with [id.None] anyone.
func (a *Abilities) abandon(who id.Person) {
	if !a.scene.Idle() {
		a.scene.Reset()
		a.forget()
	}
	a.testing = ability.Always
	a.near = a.near[:0]
	a.task.under = a.task.under && who != id.None && who != a.task.who
	if who != id.None {
		a.actor(who).End()
	}
}

// Answer reports whether some moments may set off anyone's abilities.
func (a *Abilities) Answer(when ability.Moments) bool {
	return a.moments&when != 0
}

// MayChange reports whether anyone's abilities may change a stat. It is far quicker than asking each.
func (a *Abilities) MayChange(stat ability.Stat) bool {
	return a.stats>>stat&1 != 0 || len(a.game.Boons) > 0
}

// stirred reports whether any of some stats, given as 1<<Stat, or moments may matter to a person.
func (a *Abilities) stirred(who id.Person, stats uint64, when ability.Moments) bool {
	return a.game.People[who].Abilities.Touches(stats, when) || len(a.game.Boons) > 0 && a.blessed(who, stats)
}

func (a *Abilities) blessed(who id.Person, stats uint64) bool {
	for i := range a.game.Boons {
		b := &a.game.Boons[i]
		if b.On == int(who) && (stats>>b.Stat&1 != 0 || b.Gives != 0 || b.Span == ability.ThisRoll) {
			return true
		}
	}
	return false
}

// actor returns a person as their abilities see them just now.
func (a *Abilities) actor(who id.Person) *ability.Actor {
	actor := a.enter(who)
	if p := &a.game.People[who]; a.game.Edition == hero.Fourth {
		actor.Penalty = fourth.WoundLevel(p.Sheet, p.Harm).Penalty()
	}
	if a.task.of(who) && a.task.foe != id.None {
		actor.Foe = a.enter(a.task.foe)
	} else if a.scene.Idle() {
		actor.Foe = nil
	}
	return actor
}

func (a *Abilities) enter(who id.Person) *ability.Actor {
	g, p := a.game, &a.game.People[who]
	if a.actors == nil { // with room for recruits, so that no pointer goes stale
		a.actors = make([]ability.Actor, a.listed+scenario.MaxHeroes)
	}
	a.entered = max(a.entered, int(who)+1)
	actor := &a.actors[who]
	actor.ID = int(who)
	actor.Sheet = p.Sheet
	actor.Condition = &p.Condition
	actor.Spent = &p.Spent
	actor.Boons = &g.Boons
	actor.Limit = p.limit
	actor.Out = !p.Able()
	actor.Gone = p.Left || p.Dead()
	actor.Tags = g.tags(who)
	if a.task.of(who) {
		actor.Tags |= a.task.tags
	}
	actor.Enter(p.Abilities, a.credit())
	return actor
}

func (a *Abilities) credit() *[]ability.Credit {
	if a.scene.Telling {
		return &a.credits
	}
	return nil
}

// tags returns what is true of a person's place in the battle.
func (g *Game) tags(who id.Person) ability.Tags {
	p, siege := &g.People[who], g.abilities.siege
	return ability.Commanding.If(g.Armies[p.Army].Commander == who) | ability.Leading.If(p.Leader) |
		ability.Fortified.If(slices.Contains(g.Holders, who)) |
		ability.Compromised.If(g.Edition == hero.Fifth && fifth.Compromised(p.Sheet, &p.Condition)) |
		ability.Siege.If(siege) | ability.Besieging.If(siege && !g.Scenario.Armies[p.Army].Garrison)
}

// credited names the abilities that have touched a number since it was last called.
func (a *Abilities) credited() string {
	if len(a.credits) == 0 {
		return ""
	}
	var names []string
	for _, credit := range a.credits {
		if !slices.Contains(names, credit.Name) {
			names = append(names, credit.Name)
		}
	}
	a.credits = a.credits[:0]
	return strings.Join(names, " and ")
}

// Part returns what a person's abilities add to a stat, labelled with their names.
func (a *Abilities) Part(who id.Person, stat ability.Stat) question.Modifier {
	if !a.stirred(who, 1<<stat, 0) {
		return question.Modifier{}
	}
	return a.part(who, stat)
}

func (a *Abilities) part(who id.Person, stat ability.Stat) question.Modifier {
	a.credits = a.credits[:0]
	bonus := a.actor(who).Sum(stat)
	return labelled(a.credited(), bonus)
}

// Take is [Abilities.Part] for a number that is final, and so uses up what was for one roll.
func (a *Abilities) Take(who id.Person, stat ability.Stat) question.Modifier {
	if !a.stirred(who, 1<<stat, 0) {
		return question.Modifier{}
	}
	part := a.part(who, stat)
	a.actors[who].End()
	return part
}

// Tell tells a part that no other event will show, unless it is nothing.
func (a *Abilities) Tell(who id.Person, stat ability.Stat, part question.Modifier) {
	if g := a.game; part.Amount != 0 {
		g.Tell(func() event.Data {
			boon := ability.Boon{Name: part.Label, Stat: stat, Bonus: part.Bonus()}
			used := ability.Used{Name: part.Label, By: g.Name(who), On: g.Name(who), Boons: []ability.Boon{boon}}
			return event.Used{Used: used, Edition: g.Edition}
		})
	}
}

// Fire has a person use whichever of their abilities a moment sets off. They are asked about
// any that has a price. The foe may be [id.None].
func (a *Abilities) Fire(when ability.Moment, who, foe id.Person) {
	if !a.game.People[who].Abilities.Answers(when.Only()) {
		return
	}
	actor := a.actor(who)
	if foe != id.None {
		actor.Foe = a.enter(foe)
	}
	a.scene.Fire(when.Only(), actor)
	actor.End()
}

// Undertake says that someone's next check is an action against a foe, who may be [id.None].
// What their abilities do to it holds until [Abilities.Finish].
func (a *Abilities) Undertake(who, foe id.Person, action ability.Tags) {
	a.task.under = true
	a.task.who = who
	a.task.foe = foe
	a.task.tags = action
}

// Hit tells whoever has undertaken an attack of the damage that it has dealt.
func (a *Abilities) Hit(damage int) {
	if who := a.task.who; a.game.People[who].Abilities.Answers(ability.Hit.Only()) {
		a.actor(who).Damage = damage
		a.Fire(ability.Hit, who, id.None)
	}
}

// Wounding returns what the abilities of whoever has undertaken an attack add to its critical.
func (a *Abilities) Wounding() int {
	who := a.task.who
	a.scene.Fire(ability.Wounding.Only(), a.actor(who))
	added := a.Part(who, ability.Severity)
	a.Tell(who, ability.Severity, added)
	return added.Amount + a.rage(who)
}

// rage returns what being Enraged adds to a critical that someone deals or takes.
func (a *Abilities) rage(who id.Person) int { return fifth.Rage(a.actor(who)) }

// Finish ends what was undertaken.
func (a *Abilities) Finish() {
	if len(a.game.Boons) > 0 {
		a.actor(a.task.who).End()
	}
	a.task.under = false
}

// beginTurn renews what comes again each turn, and drops what has run out.
func (a *Abilities) beginTurn() {
	g := a.game
	if len(g.Boons) > 0 {
		g.Boons = ability.Lapse(g.Boons)
	}
	if a.Answer(^ability.Moments(0)) {
		for _, p := range g.Everyone() {
			p.Abilities.Renew(&p.Spent, ability.Turns)
		}
	}
}

// afterFight replaces what lasted on someone for a fight with what the fight has left on them.
func (a *Abilities) afterFight(who id.Person, left []ability.Boon) {
	actor := a.actor(who)
	actor.Drop(func(b *ability.Boon) bool { return b.Span <= ability.Fight && b.Stat.InFights() })
	for _, boon := range left {
		actor.Grant(boon, 0)
	}
}

// survive returns what is left of some harm, once any ability has saved someone from the end.
func (a *Abilities) survive(who id.Person, harm int) int {
	p := &a.game.People[who]
	room := a.game.edition.endurable(p.Sheet) - p.Harm
	if harm <= room || room < 0 {
		return harm
	}
	a.scene.Fire(ability.Dying.Only(), a.actor(who))
	saved := a.Take(who, ability.Survive)
	if saved.Amount <= 0 {
		return harm
	}
	a.Tell(who, ability.Survive, saved)
	return room
}
