package narrate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

func TestAFightTellsOfEachAbility(t *testing.T) {
	e := event.Event{Data: event.Fought{Heroes: []string{"Aki"}, Foes: []string{"oni", "imp"}, Report: fight.Report{
		Winner: fight.Heroes, Heroes: []fight.Toll{{Harm: -3, Used: []string{"Flames", "Luck", "Flames"}}}, Foes: []fight.Toll{{Harm: 20}, {Harm: -5}},
		Blows: []fight.Blow{
			{Round: 1, Attacker: "Aki", For: "initiative", Roll: 25, With: []ability.Credit{{Name: "Battle 5", Stat: ability.Initiative, Bonus: dice.Bonus{Points: 5}}}},
			{Round: 1, Used: &ability.Used{Name: "Fear", By: "oni", On: "Aki", Resist: ability.Rolled{Total: 9, TN: 15}, Boons: []ability.Boon{{Gives: ability.Afraid.Only(), Span: ability.Fight}}}},
			{Round: 1, Used: &ability.Used{Name: "Flames", By: "Aki", On: "oni", Test: ability.Rolled{Total: 9, TN: 10}}},
			{Round: 2, Attacker: "Aki", Target: "oni", Roll: 40, TN: 35, Raises: 2, Feint: true, Hit: true, Harm: 20, With: []ability.Credit{
				{Name: "Reed", Stat: ability.Attack, Bonus: dice.Bonus{Rolled: 1}}, {Name: "Reed", Stat: ability.Damage, Bonus: dice.Bonus{Points: -2}},
			}},
			{Round: 2, Used: &ability.Used{Name: "The Mending", By: "Aki", On: "Aki", Changes: []ability.Change{{Measure: ability.Heal, Amount: 3}}}},
		},
	}}}
	assert.Equal(t, "Aki wins a fight against oni and imp, in 2 rounds, dealing 20 Wounds. Aki uses Flames ×2 and Luck.", narrate.Event(e))
	assert.Equal(t, []string{
		"Round 1: Aki has 25 for initiative. With Battle 5 (Initiative +5).",
		"Round 1: oni's Fear on Aki is not resisted (9 against TN 15): Afraid, for the fight.",
		"Round 1: Aki's Flames on oni fails (9 against TN 10).",
		"Round 2: Aki hits oni (40 against TN 35, with 2 raises for a Feint), 20 Wounds. With Reed (attack +1k0, damage -2).",
		"Round 2: Aki's Mending: recovers 3 Wounds.",
	}, narrate.Blows(e))
}

func TestACheckNamesItsAbilities(t *testing.T) {
	assert.Contains(t, narrate.Event(event.Event{Data: event.Checked{
		Who: "Aki", Ring: hero.Fire, Check: dice.Check{Ring: 3, TN: 2, Rerolls: 2}, With: []ability.Credit{
			{Name: "Keen Sight", Stat: ability.Rerolls, Bonus: dice.Bonus{Points: 2}}, {Name: "Riders", Stat: ability.SkillDice, Bonus: dice.Bonus{Points: 1}},
		},
	}}), "may reroll 2 (Keen Sight), with Riders (skill dice +1):")
}

const (
	fourthParty = `
rules: fourth
options: {turns: 4}
abilities: [{name: "<b>Salve", when: turn-end, limit: 2 a battle, who: ally, heal: 2k1}]
armies:
  - name: Crab
    heroes:
      - {name: Goro, school: Hida Bushi, rank: 4, weapon: tetsubo, rings: {earth: 4}, advantages: [Luck 2, "<b>Salve"], disadvantages: [Unlucky]}
      - {name: Aki, rank: 2, rings: {earth: 3, water: 3}, skills: {spellcraft: 5}, spells: [Path to Inner Peace, Fires of Purity]}
  - {name: Horde, composition: horde}`
	fifthParty = `
rules: fifth
armies:
  - name: Lion
    heroes:
      - {name: Masa, school: Akodo Commander, rings: {fire: 3}, skills: {command: 3, melee: 3}, techniques: [Lightning Raid, "Warrior's Resolve"]}
      - {name: Aki, school: Isawa Elementalist, skills: {theology: 3}, spells: [Biting Steel, Grasp of Earth]}
  - {name: Horde, commander: {name: Daigo, techniques: [Brute]}}`
)

// everythingSaid plays a scenario many times, taking any option, and returns all the words for it.
func everythingSaid(t *testing.T, text string) string {
	s, err := battlefile.ReadScenario([]byte(text))
	require.NoError(t, err)
	var lines []string
	for seed := range uint64(60) {
		b, err := massbattle.New(s, seed)
		require.NoError(t, err)
		roller := dice.NewRoller(seed)
		require.NoError(t, b.Play(t.Context(), massbattle.DeciderFunc(func(v massbattle.View, q *question.Question) (question.Answer, error) {
			lines = append(lines, slices.Concat([]string{narrate.Question(v, q)}, narrate.Background(v, q), narrate.Status(v, true))...)
			for i := range q.Options {
				name, meaning := narrate.Option(v, q, i)
				lines = append(lines, fmt.Sprintf("%s [%s]", name, meaning))
			}
			if q.Shape == question.Choice && roller.Between(0, 2) == 0 {
				return question.Pick(roller.Between(0, len(q.Options)-1)), nil
			}
			return autopilot.Bold.Decide(v, q)
		})))
		lines = slices.Concat(lines, narrate.Why(b.Events(0)), []string{narrate.Markdown(b.Result(), b.Events(0))})
		slices.Sort(lines)
		lines = slices.Compact(lines)
	}
	return strings.Join(lines, "\n")
}

func TestAbilitiesAreAskedAboutAndTold(t *testing.T) {
	for text, wanted := range map[string][]string{
		fourthParty: {
			"Aki: cast or use anything in the lull?", "Aki: use Fires of Purity on whom?", "Goro [Wounds 0/60, Healthy]",
			"Path to Inner Peace [Water 1 at TN 10, 6k3, 3 slots left: another ally recovers Wounds equal to the margin]",
			"Goro: use Luck?", "After a failure, twice a battle: a second try", "Yes [2 uses left]", "again, thanks to Luck",
			"for the effect of <b>Salve", "the Lost of ", "Aki: Fire 2, Water 3 and Void 2 slots left.",
			"Goro: 2 uses of <b>Salve left; 2 uses of Luck left.", `uses of \<b\>Salve left`,
			"1 use of Devastating Blow left", "remember Unlucky (Once a session", "under Fires of Purity (2k2 damage",
		},
		fifthParty: {
			"Lightning Raid [Command (Fire) at TN 3, 1 use left: the enemy army takes panic equal to 3 + bonus successes]",
			"for 1 Void point (they have 1 Void), 1 use left: they recover Fatigue", "Aki's Biting Steel on Masa: damage +2, for ",
			"  Brute (on suffering a critical, Enraged; and ",
		},
	} {
		said := everythingSaid(t, text)
		for _, want := range wanted {
			assert.True(t, strings.Contains(said, want), want)
		}
		for line := range strings.Lines(said) {
			assert.NotRegexp(t, `%|no words|: \n| \.|samurai of `, line)
		}
	}
}
