package engine

import (
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
)

// OutOfTime reports whether this is the last turn.
func (s *State) OutOfTime() bool { return s.LastTurn > 0 && s.Turn >= s.LastTurn }

// Ahead returns the army that would win by its Winning turns or objectives, or [id.None].
func (s *State) Ahead() id.Side {
	ours, theirs := s.Armies[id.Players].Wins(), s.Armies[id.Opposition].Wins()
	return s.UnlessBroken(id.Sole(ours > theirs, theirs > ours))
}

// LastStanding returns the army with Morale left if the other has broken, or [id.None].
// In a battle without Morale both have 0.
func (s *State) LastStanding() id.Side {
	return id.Sole(s.Armies[id.Players].Morale > 0, s.Armies[id.Opposition].Morale > 0)
}

// UnlessBroken returns the winner, or [id.None] if it has broken and its enemy has not.
func (s *State) UnlessBroken(winner id.Side) id.Side {
	if standing := s.LastStanding(); standing != id.None && standing != winner {
		return id.None
	}
	return winner
}

// End stops the fighting, with [id.None] for a draw. No more of the turn's steps are
// played. It does nothing in the aftermath. A step of your own gives [event.HouseRule].
func (g *Game) End(winner id.Side, reason event.Reason) {
	if g.Phase > Fighting {
		return
	}
	g.Phase = Aftermath
	g.Winner = winner
	g.Reason = reason
	if winner != id.None && len(g.Objectives) == 0 { // with a list of objectives, one of those is the Goal
		g.Armies[winner].Goal = true
	}
	g.Tell(func() event.Data {
		ended := event.Ended{Reason: reason, Edition: g.Edition}
		for side := range id.Sides {
			ended.Armies[side] = g.Armies[side].Name
			ended.Score[side] = g.Armies[side].Wins()
		}
		if winner != id.None {
			ended.Winner = g.Armies[winner].Name
		}
		return ended
	})
}
