// Package table has the steps of 4th edition's Battle Table: declaring a level of
// engagement, the generals' contest, reading the table, duels and Heroic Opportunities.
package table

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

// HeroesRead has each hero read the table, and play what it brings.
func HeroesRead(g *engine.Game) {
	for who := range g.StandingHeroes() {
		g.Attempt(who, unit{g: g, Unit: engine.Alone(who)}.takeTurn)
	}
}

// SquadsRead has each leader read the table for their squad, in acting order.
func SquadsRead(g *engine.Game) {
	for _, i := range g.Order {
		squads.Attempt(g, i, unit{g: g, Unit: engine.Together(i)}.takeTurn)
	}
}

// A unit is a hero or a squad at the table.
type unit struct {
	g *engine.Game
	engine.Unit
	depth int // how many opportunities it is in the middle of
}

func (u unit) name() string       { return u.g.UnitName(u.Unit) }
func (u unit) post() *engine.Post { return u.g.Post(u.Unit) }
func (u unit) speaker() id.Person { return u.g.Speaker(u.Unit) }

// takeTurn is a unit's part of the turn: the table, then whatever it has running.
func (u unit) takeTurn() {
	// One who has only just joined, or been healed, declares first.
	if post := u.post(); post.Engagement == battletable.Undeclared || !post.Declared && !u.g.AsVersion1() {
		u.declare()
	}
	u.read(false)
	if len(u.g.Running) > 0 {
		u.carryOn()
	}
}

func tableDice(g *engine.Game) battletable.Dice {
	o := &g.Scenario.Options
	return battletable.Dice{FlatDie: !*o.TableDieExplodes, FlatWounds: !*o.WoundDiceExplode}
}

// read rolls on the table and plays the cell. A second roll in one turn has no modifiers.
func (u unit) read(again bool) {
	g, who := u.g, u.speaker()
	if who == id.None {
		return
	}
	p := &g.People[who]
	total := g.Roll(engine.On(question.TableRoll, who, ""), tableDice(g).Roll(0), 0, func(sum *engine.Sum) {
		sum.Add("Water + Battle", battletable.Bonus(p.Sheet))
		if !again {
			sum.AddWaiting(engine.TableRoll(u.Unit))
		}
	})
	var reach, granted question.Modifier
	if a := g.Abilities(); a.MayChange(ability.TableShift) || a.MayChange(ability.Encounter) {
		reach = a.Part(who, ability.TableShift)
		granted = a.Take(who, ability.Encounter)
	}
	pressed, shift := 0, 0
	if !again && u.IsSquad() {
		pressed = squad.PressOnTable * squads.Support(g, u.Squad, who)
	}
	if !again && reach.Amount > 0 {
		shift = askTactician(g, who, total+pressed, reach)
	}
	total += pressed + shift
	status, level := g.Armies[p.Army].Status, u.post().Engagement
	cell := g.Scenario.Table.Read(status, level, total)
	g.Tell(func() event.Data {
		return event.TableRead{
			Who: u.name(), Total: total, Status: status, Level: level, Cell: cell,
			Modifiers: engine.Nonzero(engine.Part("Press", pressed), engine.Part(reach.Label, shift)),
		}
	})

	g.Glorify(u.Unit, event.From(event.TheTable), cell.Glory)
	switch {
	case cell.WoundDice == 0:
	case u.IsSquad():
		for _, member := range squads.Members(g, u.Squad) {
			g.Attempt(member, func() { wound(g, member, cell.WoundDice) })
		}
	default:
		wound(g, who, cell.WoundDice)
	}
	switch {
	case g.Scenario.Options.SkipEncounters || cell.Encounter == battletable.NoEncounter || u.speaker() == id.None:
	case cell.Encounter == battletable.Duel:
		u.duel()
	default:
		u.findOpportunity()
	}
	more := granted.Amount > 0 && !again && cell.Encounter != battletable.HeroicOpportunity
	if more && !g.Scenario.Options.SkipEncounters && u.speaker() != id.None {
		g.Abilities().Tell(who, ability.Encounter, granted)
		u.findOpportunity()
	}
}

func askTactician(g *engine.Game, who id.Person, total int, reach question.Modifier) (shift int) {
	return g.Pick(engine.On(question.Tactician, who, reach.Label), func(m *engine.Menu) {
		m.Bonus = total
		m.Add("stay", 0)
		m.Add("raise", reach.Amount)
		m.Add("lower", -reach.Amount)
	}).Value
}

func wound(g *engine.Game, who id.Person, count int) {
	p := &g.People[who]
	if !p.Able() {
		return
	}
	var armor func(*engine.Sum)
	if g.Scenario.Options.ArmorReducesTableWounds {
		armor = func(sum *engine.Sum) { sum.Add("armor", -fourth.Reduction(p.Sheet)) }
	}
	rolled := g.Roll(engine.On(question.Wounds, who, ""), tableDice(g).Wounds(count), 0, armor)
	wounds, cause := max(rolled, 0), event.From(event.TheTable)
	harm := engine.Harm{Amount: p.ThisTurn.Absorb(wounds), Unspared: squad.Harm{Fatigue: wounds}}
	field.Endure(g, who, cause, &harm)
	g.Suffer(who, cause, &harm)
}

// duel sets a hero against a samurai of their rank. For a squad it is an Opening.
func (u unit) duel() {
	const about = "a duel"
	g, who := u.g, u.speaker()
	if u.IsSquad() {
		champion := engine.On(question.Champion, who, about).Using(hero.Iaijutsu)
		who = field.PickAmong(g, champion, squads.Members(g, u.Squad))
	}
	if who == id.None {
		return
	}
	won := fightDuel(g, about, who, g.Foes.Samurai(g.People[who].Army.Enemy(), g.People[who].Sheet.Rank))
	if won && u.IsSquad() {
		u.winOpening(about)
	}
}

var duelStyles = []question.Option{{Word: "iaijutsu", Value: int(fight.Duel)}, {Word: "fight", Value: int(fight.Melee)}}

// fightDuel has the GM say how a duel is fought, and reports whether the hero wins it.
func fightDuel(g *engine.Game, about string, who id.Person, foe *engine.Foe) bool {
	style := fight.Kind(g.Choose(engine.On(question.DuelStyle, question.GM, g.Name(who)), duelStyles))
	return g.Bout(style).AddFoes(foe, 1).Fight(about, who) == fight.Heroes
}

// winOpening gives a squad what the playbook's Challenge is worth.
func (u unit) winOpening(about string) {
	u.g.Gain(u.g.Squads[u.Squad].Army, u.Squad, u.g.Scenario.Playbook.DuelWorth(), event.Named(about))
}
