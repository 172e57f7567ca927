package massbattle

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// playStage plays the set-up, one turn, or the aftermath.
func (r *run) playStage() {
	switch r.Phase {
	case Mustering:
		r.stage = 0
		r.forgetTurn()
		r.attempt(None, r.muster)
		r.Phase = max(r.Phase, Fighting)
	case Fighting:
		r.Turn++
		r.stage = r.Turn
		r.attempt(None, r.playTurn)
	case Aftermath:
		r.stage = -1
		r.aftermath()
		r.Phase = Over
	}
}

func (r *run) muster() {
	if sc := &r.scenario; r.telling {
		field := terrain.Field{Terrain: slices.Clone(sc.Battlefield.Terrain), Threats: slices.Clone(sc.Battlefield.Threats)}
		r.tell(event.Began{Name: sc.Name, Rules: r.rules, Description: sc.Battlefield.Description, Turns: r.LastTurn, Field: field})
		for side, a := range r.Armies {
			r.tell(event.Mustered{
				Army: a.Name, Commander: r.name(a.Commander), Composition: a.Composition, Troops: sc.Armies[side].Troops,
				Strength: a.Strength, Discipline: a.Discipline, Morale: a.Morale, MoraleParts: r.morale(side),
			})
		}
		for fort, holder := range r.Holders {
			r.tellHolder(holder, fort, false)
		}
	}
	switch r.rules {
	case scenario.SmallGroup:
		r.musterSmallGroup()
	case scenario.HybridFourth:
		r.musterHybridFourth()
	case scenario.HybridFifth, scenario.Fifth:
		r.rollCommandInitiative()
	}
}

func (r *run) playTurn() {
	if r.telling {
		r.tell(event.TurnBegan{Turn: r.Turn, Of: r.LastTurn})
	}
	r.forgetTurn()
	r.preventions = r.preventions[:0]
	for i := range r.People {
		if p := &r.People[i]; p.Hero && p.Able() {
			r.takeField(p)
		}
	}
	for i := range r.Squads {
		r.replaceLeader(i)
	}
	for side := range r.Armies {
		if !r.People[r.Armies[side].Commander].Able() {
			r.replaceCommander(side)
		}
	}
	switch r.rules {
	case scenario.Fourth:
		r.fourthTurn()
	case scenario.SmallGroup:
		r.smallGroupTurn()
	case scenario.HybridFourth:
		r.hybridFourthRound()
	default:
		r.fifthRound()
	}
	if r.Phase == Fighting && r.Turn >= scenario.MaxTurns {
		r.end(None, event.TurnLimit)
	}
}

func (r *run) replaceCommander(side int) {
	heir := r.pickPerson(on(question.NewCommander, question.GM, r.Armies[side].Name), side, func(_ int, p *Person) bool {
		return p.Leader || p.Hero && !r.rules.Uses(scenario.Cohorts)
	})
	if heir != None {
		r.appointCommander(heir)
	}
}

func (r *run) appointCommander(who int) {
	a := &r.Armies[r.People[who].Army]
	if a.Commander = who; r.telling {
		r.tell(event.Appointed{Who: r.name(who), To: a.Name})
	}
}

func (r *run) outOfTime() bool { return r.LastTurn > 0 && r.Turn >= r.LastTurn }

// ahead returns the army that would win by its Winning turns or objectives, or None.
func (r *run) ahead() int {
	return r.unlessBroken(sole(r.Armies[0].Wins >= r.Armies[1].Wins, r.Armies[1].Wins >= r.Armies[0].Wins))
}

// sole returns the one army of which something is true, or None.
func sole(first, second bool) int {
	switch {
	case first == second:
		return None
	case first:
		return 0
	}
	return 1
}

// end stops the fighting. Only small-group has a Goal apart from victory.
func (r *run) end(winner int, reason event.Reason) {
	r.Phase, r.Winner, r.Reason = Aftermath, winner, reason
	if winner != None && r.rules != scenario.SmallGroup {
		r.Armies[winner].Goal = true
	}
	if !r.telling {
		return
	}
	first, second := &r.Armies[0], &r.Armies[1]
	ended := event.Ended{Reason: reason, Armies: [2]string{first.Name, second.Name}, Score: [2]int{first.Wins, second.Wins}, Edition: r.edition}
	if winner != None {
		ended.Winner = r.Armies[winner].Name
	}
	r.tell(ended)
}

// inEdition returns the skill that stands for a 5th edition one under these rules.
func (r *run) inEdition(skill hero.Skill) hero.Skill {
	if r.edition == hero.Fourth {
		return squad.FourthSkill(skill)
	}
	return skill
}
