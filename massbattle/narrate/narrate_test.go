package narrate_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/rewards"
)

type parts = []question.Modifier

func TestEventsShowEveryNumber(t *testing.T) {
	for want, data := range map[string]event.Data{
		"Aki rolls Oratory 3k2 with emphasis for Rally, with Void: [17 6* | 2] 23, -5 hurt = 18, missing TN 20.": event.Rolled{
			Who: "Aki", Step: question.Test, About: "Rally", Skill: hero.Oratory, Pool: dice.Pool{Rolled: 3, Kept: 2, Mode: dice.Emphasis}, Void: true,
			Dice: []dice.Die{{Value: 17, Kept: true}, {Value: 2}, {Value: 6, Kept: true, Rerolled: true}},
			Roll: 23, Modifiers: parts{{Label: "hurt", Amount: -5}}, Total: 18, TN: 20,
		},
		"Aki checks for Smite, Fire 3 + Theology 2 at TN 4 (+1 fog), with help: [ST S] 2 successes, short by 2, 1 strife. Now Compromised.": event.Checked{
			Who: "Aki", Step: question.Lead, About: "Smite", Ring: hero.Fire, Skill: hero.Theology, Check: dice.Check{Ring: 3, Skill: 2, TN: 4, Helpers: 1},
			Modifiers: parts{{Label: "fog", Amount: 1}}, Kept: []dice.Face{dice.Success | dice.Strife, dice.Success},
			Outcome: dice.Outcome{Successes: 2, Shortfall: 2, Strife: 1}, Compromised: true,
		},
		"Aki takes 1 Fatigue (3 less 2 spared) from toil. Fatigue 9/8, Incapacitated. Aki falls!": event.Harmed{
			Who: "Aki", Cause: event.Named("toil"), Edition: hero.Fifth, Harm: 1, Parts: parts{{Amount: 3}, {Amount: -2}},
			Now: hero.Condition{Harm: 9}, Limit: 8, Conditions: []string{"incapacitated"}, Fell: true,
		},
		"Aki and Ben lose a fight against goblin ×2 and oni, dealing 1 Wound.": event.Fought{
			Heroes: []string{"Aki", "Ben"}, Foes: []string{"goblin", "oni", "goblin"}, Report: fight.Report{Winner: fight.Foes, Foes: []fight.Toll{{Harm: 1}}},
		},
		"Crane is Winning, 31 to 20, for 2 rounds running.": event.Contested{
			Armies: [2]string{"Crab", "Crane"}, Totals: [2]int{20, 31}, Status: battletable.Losing, Streak: 2,
		},
		"Lion: casualties +4 (6 attrition, -2 outpost) from assault, now 9 of 50.": event.Tallied{
			Army: "Lion", Measure: event.Casualties, Change: 4, Parts: parts{{Label: "attrition", Amount: 6}, {Label: "outpost", Amount: -2}}, Now: 9, Of: 50, Cause: event.Named("assault"),
		},
		"The pool of 14 falls to 12 on the shortfall, and comes to 2 each among 5, with 2 over.": event.Shared{Before: 14, Shares: rewards.Share(14, 5, 4)},
	} {
		assert.Equal(t, want, narrate.Event(event.Event{Data: data}))
	}
	assert.Equal(t, "As it was saved.", narrate.Event(event.Event{Data: event.Unknown{Type: "omen"}, Text: "As it was saved."}))
}

func TestOpportunitiesAreSpelledOutFromTheirData(t *testing.T) {
	told := map[string]string{}
	for _, o := range battletable.Opportunities() {
		told[o.Name] = strings.Join(narrate.Opportunity(&o), " ")
		assert.NotEmpty(t, told[o.Name], o.Name)
	}
	for name, want := range map[string]string{
		"Pick Up the Banner":  "While it lasts: +3 on every roll of your general.",
		"Hold the Ground":     "If Heavily Engaged: fight the rank and file (1 for each hero, + 4), for 4 Glory.",
		"Few Against Many":    "fight samurai of your rank -1 (3-6), and keep an ally alive",
		"Attack the Shugenja": "shugenja of ",
		"Rally the Archers":   "Declined: -5 on your general's next roll.",
		"Shadowlands Madness": "It cannot be declined.",
	} {
		assert.Contains(t, told[name], want)
	}
}

func bundled(t require.TestingT, rules scenario.Rules, seed uint64) *massbattle.Battle {
	s, err := battlefile.ReadScenario(battlefile.Bundled(rules))
	require.NoError(t, err)
	b, err := massbattle.New(s, seed)
	require.NoError(t, err)
	return b
}

func TestEveryBattleIsToldInWholeLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := bundled(t, scenario.Rules(rapid.IntRange(0, 4).Draw(t, "rules")), rapid.Uint64().Draw(t, "seed"))
		var lines []string
		require.NoError(t, b.Play(context.Background(), massbattle.DeciderFunc(func(v massbattle.View, q *question.Question) (question.Answer, error) {
			a, err := autopilot.Bold.Decide(v, q)
			if q.Shape == question.Choice && rapid.Bool().Draw(t, "astray") {
				a = question.Pick(rapid.IntRange(0, len(q.Options)-1).Draw(t, "option"))
			}
			lines = slices.Concat(lines, []string{narrate.Question(v, q), narrate.Answer(v, q, a)}, narrate.Background(v, q))
			if q.Shape == question.Fight {
				lines = append(lines, narrate.Status(v, true)...)
			}
			return a, err
		})))
		for _, line := range slices.Concat(lines, narrate.Why(b.Events(0)), narrate.Status(b.View(), false)) {
			if line == "" || strings.Contains(line, "%") || strings.Contains(line, "no words") || strings.HasSuffix(line, ": ") || strings.Contains(line, " .") {
				t.Fatalf("%q is not a whole line", line)
			}
		}
	})
}

func TestStatusKeepsTheEnemysThresholdSecret(t *testing.T) {
	v := bundled(t, scenario.SmallGroup, 1).View()
	threshold := fmt.Sprint(" of ", v.Needed(1))
	assert.Contains(t, narrate.Status(v, true)[3], threshold)
	assert.NotContains(t, narrate.Status(v, false)[3], threshold)
}

func TestUsersTextStaysText(t *testing.T) {
	const name = "1. <b>*A*|[x](y)\x1b[31m\n# www.example.com\u202e"
	b := bundled(t, scenario.Fourth, 1)
	_, err := b.Adjust(gm.Adjustment{Kind: gm.Join, Hero: &hero.Character{Name: name}})
	require.NoError(t, err)
	require.NoError(t, b.Play(context.Background(), autopilot.Steady))

	page := narrate.Markdown(b.Result(), b.Events(0))
	assert.Contains(t, page, `| 1\. \<b\>\*A\*\|\[x\](y) \[31m \# www\.example\.com |`)
	assert.NotContains(t, page, "<b>")
	assert.False(t, strings.ContainsFunc(page, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }))
}

func TestSheetsShowBeforeAndAfter(t *testing.T) {
	table, notes := narrate.Sheets(massbattle.Result{Heroes: []massbattle.HeroResult{{
		Name: "Aki", Harm: 16, Limit: 45, VoidPoints: 2, Conditions: []string{"nicked"}, Notes: []string{"took a hostage"},
		SheetGlory: [2]string{"1.0", "1.4"}, SheetHonor: [2]string{"4.0", "4.0"},
	}}})
	assert.Equal(t, [][]string{{"Hero", "Wounds", "Void", "Glory", "Honor", "Condition"}, {"Aki", "16/45", "2", "1.0 → 1.4", "4.0", "Nicked"}}, table)
	assert.Equal(t, []string{"Aki took a hostage."}, notes)
}
