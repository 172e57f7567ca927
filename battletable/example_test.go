package battletable_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// One turn for one hero. Her general rolls 22 against 31. She is Heavily
// Engaged, and her die shows 8, with Water 3 and Battle 3.
func Example() {
	status := battletable.Contest(22, 31)
	cell := battletable.Standard().Read(status, battletable.HeavilyEngaged, 8+3+3)
	fmt.Printf("%v: %d dice of Wounds, %d Glory, and an %v\n", status, cell.WoundDice, cell.Glory, cell.Encounter)
	// Output: losing: 4 dice of Wounds, 1 Glory, and an opportunity
}

// Is the front line worth it, for a hero with Water and Battle of 5 together?
func ExampleTable_Risk() {
	for _, level := range []battletable.Engagement{battletable.Reserves, battletable.HeavilyEngaged} {
		risk := battletable.Standard().Risk(battletable.Even, level, 5, battletable.Dice{})
		fmt.Printf("%v: %.0f Wounds and %.1f Glory a turn\n", level, risk.Wounds, risk.Glory)
	}
	// Output:
	// reserves: 1 Wounds and 0.4 Glory a turn
	// heavily-engaged: 23 Wounds and 1.2 Glory a turn
}

// What can the GM offer an archer on a ship, that would not come up on land?
func ExampleFits_Allows() {
	archer, _ := hero.Character{Name: "Tsuruchi Nobu", Skills: map[hero.Skill]int{hero.Kyujutsu: 3}}.Sheet(hero.Fourth)
	ashore := battletable.Situation{Hero: archer, Level: battletable.Engaged}
	afloat := ashore
	afloat.Settings = []battletable.Setting{battletable.Naval}
	for _, o := range battletable.Opportunities() {
		if o.Fits.Allows(&afloat) && !o.Fits.Allows(&ashore) {
			fmt.Println(o.Name)
		}
	}
	// Output:
	// Fire the Sails
	// Ramming Speed
	// Save Our Ship
}

// A storyteller is a referee whose hero dares everything and always wins.
type storyteller struct{}

func (storyteller) Agree(battletable.Choice) bool { return true }

func (storyteller) Try(tests []battletable.Test) (passed bool, foeGlory int) {
	fmt.Printf("%v against %v %s\n", tests[0].Kind, tests[0].Foes(1), tests[0].Foe)
	return true, 0
}

func (storyteller) Apply(outcome battletable.Outcome, e battletable.Effect) {
	fmt.Printf("%v: %d Glory, enemy general %+d\n", outcome, e.Glory, e.Foe)
}

// An opportunity of your own is data, just as the 30 are.
func ExampleOpportunity_Play() {
	raid := battletable.Opportunity{
		Name:    "Burn the Rice Carts",
		Tests:   []battletable.Test{{Foe: "ashigaru", Count: battletable.Range{Low: 2, High: 4}}},
		Success: battletable.Effect{Glory: 2, Foe: -3},
	}
	raid.Play(&battletable.Situation{Level: battletable.Disengaged}, storyteller{})
	// Output:
	// accepted: 0 Glory, enemy general +0
	// fight against 2-4 ashigaru
	// succeeded: 2 Glory, enemy general -3
}
