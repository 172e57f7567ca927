package table

import (
	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/squads"
)

// HeroesDeclare has each hero declare their level of engagement. It goes round again for
// any who were healed or who joined meanwhile.
func HeroesDeclare(g *engine.Game) {
	for {
		asked := false
		for who, p := range g.StandingHeroes() {
			if !p.Post.Declared {
				asked = true
				g.Attempt(who, unit{g: g, Unit: engine.Alone(who)}.declare)
			}
		}
		if !asked || g.AsVersion1() {
			return
		}
	}
}

// SquadsDeclare has each leader declare their squad's level, in acting order.
func SquadsDeclare(g *engine.Game) {
	for _, i := range g.Order {
		squads.Attempt(g, i, unit{g: g, Unit: engine.Together(i)}.declare)
	}
}

var levels = func() (options []question.Option) {
	for level := battletable.Reserves; level <= battletable.HeavilyEngaged; level++ {
		options = append(options, question.Option{Word: level.String(), Value: int(level)})
	}
	return options
}()

// declare sets a unit's level for the turn: by the GM's word or an opportunity's, or else
// by its own.
func (u unit) declare() {
	g, post, who := u.g, u.post(), u.speaker()
	var directing *battletable.Opportunity
	if len(g.Running) > 0 {
		directing = u.persist()
	}
	level, cause := post.Next, ""
	switch {
	case directing != nil && (directing.Lasting.Bound || level == battletable.Undeclared):
		level = battletable.Engagement(g.Choose(engine.On(question.Direct, question.GM, u.name()), levels))
		cause = directing.Name
	case level == battletable.Undeclared:
		lowest, highest := post.Engagement.Reach(g.Scenario.Options.OneStepEngagement)
		level = battletable.Engagement(g.Choose(engine.On(question.Declare, who, ""), levels[lowest-1:highest]))
	default:
		cause = "an opportunity"
	}
	post.Next = battletable.Undeclared
	post.Declared = true
	u.deploy(level, cause)
}

func (u unit) deploy(level battletable.Engagement, cause string) {
	u.post().Engagement = level
	u.g.Tell(func() event.Data { return event.Deployed{Who: u.name(), Level: level, Cause: event.Named(cause)} })
}
