package massbattle

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// A Result is how a battle ended, or how it stands.
type Result struct {
	Name  string         `json:"name"`
	Rules scenario.Rules `json:"rules"`
	Over  bool           `json:"over"`
	// Winner is an army's name, or nil for a draw or while the fighting goes on.
	Winner *string      `json:"winner"`
	Reason event.Reason `json:"reason"`
	Turns  int          `json:"turns"`

	Armies []ArmyResult  `json:"armies"`
	Heroes []HeroResult  `json:"heroes"`
	Squads []SquadResult `json:"squads"`
}

// An ArmyResult is one army's part of a [Result]. Wins is its Winning turns with the Battle
// Table, and otherwise its objectives. With cohorts, Advantage is its momentum.
type ArmyResult struct {
	Name         string `json:"name"`
	GoalAchieved bool   `json:"goal_achieved"`
	Wins         int    `json:"wins"`
	Morale       int    `json:"morale"`
	Advantage    int    `json:"advantage"`
	Casualties   int    `json:"casualties"`
	Panic        int    `json:"panic"`
}

// A HeroResult is what goes on one hero's sheet.
type HeroResult struct {
	Name string `json:"name"`
	Army string `json:"army"`
	// Harm is Wounds or Fatigue. They fall when it passes Limit.
	Harm       int      `json:"harm"`
	Limit      int      `json:"limit"`
	Strife     int      `json:"strife"`
	VoidPoints int      `json:"void_points"`
	Conditions []string `json:"conditions"`
	Fell       bool     `json:"fell"`
	Dead       bool     `json:"dead"`
	// Glory, Honor and Influence are the points earned in this battle.
	Glory     int `json:"glory"`
	Honor     int `json:"honor"`
	Influence int `json:"influence"`
	// The sheet's Glory and Honor, before and after, as the edition writes them.
	SheetGlory [2]string `json:"sheet_glory"`
	SheetHonor [2]string `json:"sheet_honor"`
	Notes      []string  `json:"notes,omitempty"`
	// These are from [Standing].
	Left
	Boons []ability.Boon `json:"boons,omitempty"`
}

// Left is what someone can still spend on their abilities.
type Left struct {
	// Slots has 4th edition spell slots, for the rings of their spells and for Void.
	Slots map[hero.Ring]int `json:"slots,omitempty"`
	// Uses is by name, for each ability whose limit outlasts a round.
	Uses map[string]int `json:"uses,omitempty"`
}

// LeftOf works out what is left to someone with a set of abilities.
func LeftOf(sheet *hero.Sheet, abilities *ability.Set, spent ability.Spent) Left {
	slots, uses := map[hero.Ring]int{}, map[string]int{}
	for _, p := range abilities.Powers() {
		if p.Test.Level > 0 {
			for _, ring := range [...]hero.Ring{p.Test.Ring, hero.Void} {
				slots[ring] = max(sheet.Rings[ring]-int(spent.Slots[ring]), 0)
			}
		}
		if p.Counted() && p.Limit != "" && p.Kind != ability.Disadvantage {
			uses[p.Name] = useUp(sheet, abilities, new(spent), p.Name)
		}
	}
	return Left{orNil(slots), orNil(uses)}
}

func useUp(sheet *hero.Sheet, abilities *ability.Set, spent *ability.Spent, name string) (times int) {
	for abilities.Charge(spent, sheet, name) == nil {
		times++
	}
	return times
}

// orNil keeps a result equal to itself once it has been through JSON.
func orNil[K comparable](counts map[K]int) map[K]int {
	if len(counts) == 0 {
		return nil
	}
	return counts
}

// Standing returns what a person has left, less the uses that come again with each fight, and
// the boons that last on them.
func Standing(v View, who id.Person) (left Left, boons []ability.Boon) {
	p := &v.People[who]
	left = LeftOf(p.Sheet, p.Abilities, p.Spent)
	for name := range left.Uses {
		spent := p.Spent
		useUp(p.Sheet, p.Abilities, &spent, name)
		p.Abilities.Renew(&spent, ability.Fight)
		if p.Abilities.Charge(&spent, p.Sheet, name) == nil {
			delete(left.Uses, name)
		}
	}
	left.Uses = orNil(left.Uses)
	for _, boon := range v.Boons {
		if boon.On == int(who) {
			boon.On = 0
			boons = append(boons, boon)
		}
	}
	return left, boons
}

// A SquadResult is one squad's part of a [Result]. GloryPool is before sharing.
type SquadResult struct {
	Name      string `json:"name"`
	Army      string `json:"army"`
	Leader    string `json:"leader"`
	Advantage int    `json:"advantage"`
	Prevented int    `json:"prevented"`
	GloryPool int    `json:"glory_pool"`
}

// Result sums the battle up.
func (b *Battle) Result() Result { return ResultOf(b.runner.View()) }

// PublicResult is [Battle.Result] for the players, less what [engine.View.Public] leaves out.
func (b *Battle) PublicResult() Result { return ResultOf(b.runner.View().Public()) }

// ResultOf sums up any view of a battle, such as the end of a [Simulator]'s run.
func ResultOf(v View) Result {
	result := Result{
		Name: v.Scenario.Name, Rules: v.Scenario.Rules, Over: v.Phase == engine.Over, Reason: v.Reason, Turns: v.Turn,
		Heroes: []HeroResult{}, Squads: []SquadResult{},
	}
	if v.Winner != id.None {
		result.Winner = new(v.Armies[v.Winner].Name)
	}
	for _, a := range v.Armies {
		result.Armies = append(result.Armies, ArmyResult{
			Name: a.Name, GoalAchieved: a.Goal, Wins: a.Wins(),
			Morale: a.Morale, Advantage: a.Banked(), Casualties: a.Casualties, Panic: a.Panic,
		})
	}
	notes := map[id.Person][]string{}
	for _, note := range v.Notes {
		notes[note.Person] = append(notes[note.Person], note.Text)
	}
	for who, p := range v.Everyone() {
		if p.Hero {
			result.Heroes = append(result.Heroes, heroResult(v, who, notes[who]))
		}
	}
	for _, q := range v.EverySquad() {
		result.Squads = append(result.Squads, SquadResult{
			Name: q.Name, Army: v.Armies[q.Army].Name, Leader: v.Name(q.Leader),
			Advantage: q.Advantage, Prevented: q.Prevented, GloryPool: v.GloryPool(q),
		})
	}
	return result
}

func heroResult(v View, who id.Person, notes []string) HeroResult {
	p, written := &v.People[who], v.Scenario.Rules.Edition().Written
	left, boons := Standing(v, who)
	glory, honor := p.GloryAndHonor()
	return HeroResult{
		Name: p.Name, Army: v.Armies[p.Army].Name,
		Harm: p.Harm, Limit: p.Limit(), Strife: p.Strife, VoidPoints: p.Void,
		Conditions: append([]string{}, p.Conditions()...), Fell: p.Fell, Dead: p.Dead(),
		Glory: p.Glory, Honor: p.Honor, Influence: p.Influence, Notes: notes, Left: left, Boons: boons,
		SheetGlory: [2]string{written(p.Sheet.Glory), written(glory)},
		SheetHonor: [2]string{written(p.Sheet.Honor), written(honor)},
	}
}
