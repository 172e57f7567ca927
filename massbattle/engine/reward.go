package engine

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// Reward gives a person points of Glory and Honor, or takes them.
func (g *Game) Reward(who id.Person, cause event.Cause, glory, honor int) {
	p := &g.People[who]
	p.Glory += glory
	p.Honor += honor
	if g.pass.Telling && (glory != 0 || honor != 0) {
		g.Tell(func() event.Data { return event.Rewarded{Who: p.Name, Cause: cause, Glory: glory, Honor: honor} })
	}
}

// Glorify gives Glory to a unit: to its person, or to its squad's pool.
func (g *Game) Glorify(u Unit, cause event.Cause, glory int) {
	if !u.IsSquad() {
		g.Reward(u.Person, cause, glory, 0)
		return
	}
	q := &g.Squads[u.Squad]
	q.Glory += glory
	if glory != 0 {
		g.Tell(func() event.Data { return event.Rewarded{Who: q.Name, Cause: cause, Glory: glory, Pool: true} })
	}
}

// RestoreVoid changes a person's Void points, within their ring.
func (g *Game) RestoreVoid(who id.Person, cause event.Cause, points int) {
	p := &g.People[who]
	points = min(max(points, -p.Void), p.Sheet.Rings[hero.Void]-p.Void)
	p.Void += points
	if points != 0 {
		g.Tell(func() event.Data { return event.Rewarded{Who: p.Name, Cause: cause, Void: points} })
	}
}

// Lend raises one of a hero's traits or skills until the battle ends.
func (g *Game) Lend(gift Gift) {
	g.Gifts = append(g.Gifts, gift)
	if !g.pass.Forecasting() {
		g.People[gift.Person].receive(gift, new(hero.Sheet))
		return
	}
	g.gifted = append(g.gifted, hero.Sheet{})
	g.People[gift.Person].receive(gift, &g.gifted[len(g.gifted)-1])
}

// Note tells something that changes no number. With a person, the text follows their name
// and goes on their sheet, once. With [id.None] it is a sentence about the field.
func (g *Game) Note(who id.Person, text string) {
	if note := (Note{who, text, g.secret}); who != id.None && !slices.Contains(g.Notes, note) {
		g.Notes = append(g.Notes, note)
	}
	g.Tell(func() event.Data { return event.Noted{Who: g.Name(who), Text: text} })
}
