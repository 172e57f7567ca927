package massbattle

import (
	"slices"
	"strconv"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
)

func (r *run) musterSmallGroup() {
	r.tellObjective(r.Objective())
	var initiative [scenario.MaxHeroes]int
	for i := range r.Squads {
		q := &r.Squads[i]
		initiative[i] = r.rollInitiative(on(question.SquadInitiative, q.Leader, q.Name).using(q.Kind.InitiativeSkill()))
	}
	r.orderSquads(func(i int) int { return initiative[i] })
	if r.hasSquads(r.aggressor) {
		r.First = r.Squads[r.Order[0]].Army
	}
	r.rollSkirmishInitiative()
}

// smallGroupTurn is one battle turn of "Making a Difference": each squad acts, and
// then damage, terrain, Advantage and Morale are resolved.
func (r *run) smallGroupTurn() {
	r.advanceUnaided(r.aggressor)
	for _, i := range r.Order {
		r.squadActs(i)
	}
	r.advanceUnaided(1 - r.aggressor)

	r.resolveHarm()
	r.resolveAdvantage()
	settled := r.settleObjective()
	victor := None
	if r.Objective() == nil {
		victor = r.ahead()
	}
	moraleOut := r.wearMorale(victor)
	if r.Objective() == nil && !moraleOut && !r.outOfTime() {
		r.assignObjective()
	}

	switch {
	case r.Objective() == nil:
		r.end(r.ahead(), event.Objectives)
	case moraleOut:
		r.endOnMorale(r.takeTheField(func(int) bool { return r.settleObjective() }))
	case r.outOfTime():
		r.end(r.ahead(), event.Time)
	case settled:
		r.tellObjective(r.Objective())
	}
}

// advanceUnaided has an army with no squads act through its commander.
func (r *run) advanceUnaided(side int) {
	if commander := r.Armies[side].Commander; !r.hasSquads(side) && r.People[commander].Able() {
		r.attempt(commander, func() {
			r.perform(commander, None, r.pick(on(question.Act, commander, r.Armies[side].Name), func() { r.listActions(hero.NoRole) }).Action)
		})
	}
}

// settleObjective awards the open objective, if either army has its number.
func (r *run) settleObjective() bool {
	o, first, second := r.Objective(), &r.Armies[0], &r.Armies[1]
	if o == nil {
		return false
	}
	side, won := squad.Winner([2]int{first.Advantage, second.Advantage}, [2]int{r.Needed(0), r.Needed(1)}, r.First)
	if !won {
		return false
	}
	winner := &r.Armies[side]
	o.Winner, winner.Wins, winner.Goal = side, winner.Wins+1, winner.Goal || o.Goal
	if first.Advantage, second.Advantage = 0, 0; r.telling {
		r.tell(event.Objective{Army: winner.Name, Name: o.Name, Won: true})
	}
	return true
}

// assignObjective lets the GM go on with another objective once all are settled.
func (r *run) assignObjective() {
	if len(r.Objectives) == scenario.MaxListed || !r.agree(on(question.AddObjective, question.GM, ""), false) {
		return
	}
	o := scenario.Objective{Name: "Objective " + strconv.Itoa(len(r.Objectives)+1)}
	o.Advantage = r.number(on(question.Threshold, question.GM, r.Armies[0].Name), 1, 1000, 4, 4)
	r.secret = true
	o.EnemyAdvantage = r.number(on(question.Threshold, question.GM, r.Armies[1].Name), 1, 1000, o.Advantage, o.Advantage)
	r.secret = false
	r.addObjective(o)
}

func (r *run) addObjective(o scenario.Objective) {
	if marked := slices.IndexFunc(r.Objectives, func(o Objective) bool { return o.Goal }); o.Goal && marked >= 0 {
		r.Objectives[marked].Goal, r.Armies[0].Goal, r.Armies[1].Goal = false, false, false
	}
	r.Objectives = append(r.Objectives, Objective{o, None})
}

func (r *run) tellObjective(o *Objective) {
	if !r.telling {
		return
	}
	for side, needed := range [...]int{o.Advantage, o.EnemyAdvantage} {
		r.secret = side == gmSide
		r.tell(event.Objective{Army: r.Armies[side].Name, Name: o.Name, Needed: needed})
	}
	r.secret = false
}
