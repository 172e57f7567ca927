package massbattle

import (
	"github.com/l5rbattle/l5rbattle/massbattle/event"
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

// An ArmyResult is one army's part of a [Result]. Wins is as in [Army].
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
func (b *Battle) Result() Result { return b.run.view().result() }

// PublicResult is [Battle.Result] for the players, less what [View.Public] leaves out.
func (b *Battle) PublicResult() Result { return b.run.view().Public().result() }

func (v View) result() Result {
	edition := v.Scenario.Rules.Edition()
	result := Result{
		Name: v.Scenario.Name, Rules: v.Scenario.Rules, Over: v.Phase == Over, Reason: v.Reason, Turns: v.Turn,
		Heroes: []HeroResult{}, Squads: []SquadResult{},
	}
	if v.Winner != None {
		result.Winner = new(v.Armies[v.Winner].Name)
	}
	for _, a := range v.Armies {
		result.Armies = append(result.Armies, ArmyResult{a.Name, a.Goal, a.Wins, a.Morale, a.Advantage, a.Casualties, a.Panic})
	}
	notes := map[int][]string{}
	for _, note := range v.Notes {
		notes[note.Person] = append(notes[note.Person], note.Text)
	}
	for i := range v.People {
		if p := &v.People[i]; p.Hero {
			glory, honor := p.GloryAndHonor()
			result.Heroes = append(result.Heroes, HeroResult{
				Name: p.Name, Army: v.Armies[p.Army].Name, Harm: p.Harm, Limit: p.Limit(), Strife: p.Strife, VoidPoints: p.Void,
				Conditions: append([]string{}, p.Conditions()...), Fell: p.Fell, Dead: p.Dead(),
				Glory: p.Glory, Honor: p.Honor, Influence: p.Influence, Notes: notes[i],
				SheetGlory: [2]string{edition.Written(p.Sheet.Glory), edition.Written(glory)},
				SheetHonor: [2]string{edition.Written(p.Sheet.Honor), edition.Written(honor)},
			})
		}
	}
	for i := range v.Squads {
		q := &v.Squads[i]
		result.Squads = append(result.Squads, SquadResult{q.Name, v.Armies[q.Army].Name, v.People[q.Leader].Name, q.Advantage, q.Prevented, v.pool(q)})
	}
	return result
}
