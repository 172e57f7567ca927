// Package gm has the GM's word: the adjustments that a battle takes at any
// question, and after its end.
//
// Write an [Adjustment] as a literal, or let [Parse] read one as a GM types it.
// [Kinds] lists them all, for a help screen.
package gm

import (
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/massbattle/squad"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// An Adjustment is one thing that the GM rules. [Kind] says which fields it uses.
type Adjustment struct {
	Kind Kind `json:"kind"`
	// Who names a person, squad or army, and To the squad or army that they go to.
	Who    string `json:"who,omitempty"`
	To     string `json:"to,omitempty"`
	Amount int    `json:"amount,omitempty"`
	// Dice go with the Amount of a Modifier, Harm or Heal.
	Dice dice.Bonus `json:"dice,omitzero"`
	Text string     `json:"text,omitempty"`

	Hero      *hero.Character     `json:"hero,omitempty"`
	Squad     *squad.Kind         `json:"squad,omitempty"`
	Objective *scenario.Objective `json:"objective,omitempty"`
	Terrain   *terrain.Terrain    `json:"terrain,omitempty"`
	Threat    *terrain.Threat     `json:"threat,omitempty"`
}

// A Kind of adjustment.
type Kind uint8

// The kinds. Those from Modifier to Panic apply at once, as do Villain and Name, and
// the pending question is asked afresh. The rest apply from the next step.
const (
	Note       Kind = iota + 1 // Text, which the players do not see
	Modifier                   // Amount and Dice on Who's next roll, labelled Text; in 5th edition, successes
	Harm                       // Who takes Amount Wounds or Fatigue, and a roll of any Dice
	Heal                       // Who loses as much
	Strife                     // Who gains Amount, or loses it if negative; so too the next seven
	Void                       // Void points
	Glory                      // points, for a person or a squad's pool
	Honor                      // points
	Advantage                  // or momentum, for an army or credited to a squad
	Morale                     // for an army
	Casualties                 // for an army
	Panic                      // for an army
	Join                       // Hero joins To, or Who comes back
	Leave                      // Who leaves the field
	Retreat                    // Who leaves it against orders
	Leader                     // Who takes over their squad
	Commander                  // Who takes over their army
	Assign                     // Who moves to the squad To
	Reform                     // the squad Who becomes a Squad of another kind
	Objective                  // Objective is added
	Terrain                    // Terrain is added
	Threat                     // Threat is added
	Lift                       // the terrain or threat named Text is gone
	Turns                      // Amount is the last turn
	Concede                    // the army Who quits the field
	End                        // the army Who wins; Text "draw" is a draw; with neither, the score decides
	Villain                    // Who, a person or a foe's key or name, is the first foe of the pending or next fight
	Name                       // Text is the name of that fight's first foe

	lastKind = Name
)

var kinds = enum.New[Kind]("adjustment", "",
	"note", "modifier", "harm|wounds|fatigue", "heal", "strife", "void", "glory",
	"honor|honour", "advantage|momentum", "morale", "casualties", "panic", "join", "leave", "retreat", "leader",
	"commander|general", "assign", "reform", "objective", "terrain", "threat", "lift", "turns", "concede", "end",
	"villain", "name")

var help = [...]struct{ arguments, does string }{
	Note:       {"TEXT", "a note that the players do not see"},
	Modifier:   {"WHO +N [WHY]", "or +2k0, on their next roll (5th: successes)"},
	Harm:       {"WHO N", "Wounds or Fatigue; N may be dice, as 3k2"},
	Heal:       {"WHO N", "remove Wounds or Fatigue"},
	Strife:     {"WHO +N", "add strife, or with -N remove it"},
	Void:       {"WHO +N", "Void points"},
	Glory:      {"WHO +N", "points, for a person or a squad's pool"},
	Honor:      {"WHO +N", "points"},
	Advantage:  {"WHO +N", "or momentum, for an army or a squad"},
	Morale:     {"ARMY +N", "an army's Morale"},
	Casualties: {"ARMY +N", "an army's casualties"},
	Panic:      {"ARMY +N", "an army's panic"},
	Join:       {"NAME[, SQUAD][, earth 3...]", "a new hero, or one who left"},
	Leave:      {"WHO", "they leave the field"},
	Retreat:    {"WHO", "a leader leaves against orders"},
	Leader:     {"WHO", "they take over their squad"},
	Commander:  {"WHO", "they take over their army"},
	Assign:     {"WHO SQUAD", "they change squads"},
	Reform:     {"SQUAD KIND", "it becomes combat, command or ritual"},
	Objective:  {"N N NAME", "a new one, and what each army needs"},
	Terrain:    {"KIND", "such as dangerous or imbalanced-fire"},
	Threat:     {"NAME, tn 1[, next]", "or fatigue N, strife N; next turn only"},
	Lift:       {"NAME", "end a terrain or threat"},
	Turns:      {"N", "set the last turn, or add with +N"},
	Concede:    {"ARMY", "it quits the field"},
	End:        {"[ARMY|draw]", "stop the fighting now"},
	Villain:    {"WHO", "a person or foe leads this fight or the next"},
	Name:       {"TEXT", "name the first foe of this fight or the next"},
}

// Kinds lists every kind of adjustment.
func Kinds() (all []Kind) {
	for k := Note; k <= lastKind; k++ {
		all = append(all, k)
	}
	return all
}

// Help returns how an adjustment of this kind is typed, and what it does.
func (k Kind) Help() (usage, does string) {
	if k == 0 || k > lastKind {
		return "", ""
	}
	return k.String() + " " + help[k].arguments, help[k].does
}

// TakesDice reports whether an adjustment of this kind may have Dice.
func (k Kind) TakesDice() bool { return k == Modifier || k == Harm || k == Heal }

// Bonus returns its Dice and its Amount together.
func (a Adjustment) Bonus() dice.Bonus { return a.Dice.Plus(dice.Bonus{Points: a.Amount}) }

// String tells the adjustment in a few words.
func (a Adjustment) String() string {
	words := []string{a.Kind.String(), a.Who}
	switch {
	case a.Kind == Harm || a.Kind == Heal || a.Kind == Turns:
		words = append(words, strings.TrimPrefix(a.Bonus().String(), "+"))
	case a.Bonus() != dice.Bonus{}:
		words = append(words, a.Bonus().String())
	case a.Hero != nil:
		words = append(words, a.Hero.Name)
	case a.Squad != nil:
		words = append(words, "as", a.Squad.String())
	case a.Objective != nil:
		words = append(words, a.Objective.Name)
	case a.Terrain != nil:
		words = append(words, a.Terrain.String())
	case a.Threat != nil:
		words = append(words, a.Threat.Name)
	}
	if a.To != "" {
		words = append(words, "to", a.To)
	}
	return strings.Join(strings.Fields(strings.Join(append(words, a.Text), " ")), " ")
}
