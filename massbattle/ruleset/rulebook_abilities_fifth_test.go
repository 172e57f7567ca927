package ruleset_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// Aki leads for the Lion, whose discipline is 40, and Kuwanan for the Crane. A check is answered
// with its successes, and then any strife and opportunities.
const (
	abledBattle = `
rules: fifth
armies:
  - name: Lion
    strength: 50
    discipline: 40
    commander: {name: Toturi, glory: 100, status: 70, skills: {command: 6, tactics: 2}}
    heroes:
      - {name: Aki, rank: 3, glory: 60, rings: {air: 3, earth: 4, fire: 5, water: 3},
         skills: {command: 2, tactics: 3, survival: 4, theology: 5, meditation: 3, performance: 4}}
    leaders: [{name: Aki}]` + craneArmy
	muster5     = ";" + lionFirst + bothGrind
	twoLeaders  = ";= Lion.leaders: [{name: Aki}, {name: Toturi}];"
	oneFoe      = ";= Crane.commander: {name: Kuwanan}; = Crane.leaders: [{name: Kuwanan}];"
	akiCommands = ";= Lion.commander: {name: Aki};"
	akiGrinds   = ";objective grind; seek-insight no; objective grind;"
	nextRound   = idleLeader + bothGrind
	clashWon    = ";act challenge; lead 1; accept-challenge yes" + idleLeader + "combat won;"
)

// disciplineIs ends a round with the Lion's panic at a number, and the next with one more.
func disciplineIs(n int, round string) string {
	return fmt.Sprintf(";! panic Lion %d; %s; ? turn=2; ! panic Lion 1 %s %[2]s; ? reason=collapse", n, round, bothGrind)
}

// afterAkiDisciplineIs is disciplineIs once Aki has acted.
func afterAkiDisciplineIs(n int) string {
	return fmt.Sprintf(";! panic Lion %d %s; ? turn=2; ! panic Lion 1 %s act assault; lead 0 %[2]s; ? reason=collapse", n, idleLeader, bothGrind)
}

// Each script's name is the ability, and then after a slash anything that tells it from others.
var (
	// The Lion have these as an army.
	fifthDoctrines = scripts{
		"Crab Doctrine":                 muster5 + idleLeader + "act challenge; lead 1; accept-challenge no; ? Lion.panic=1",
		"Crab Doctrine/5 is 3":          muster5 + "act challenge; lead 1; accept-challenge yes" + idleLeader + "combat lost; ? Lion.panic=3",
		"Crab Doctrine/to a floor of 1": "= Crane.leaders: [{name: Kuwanan, cohort: archers, skills: {tactics: 1}}]" + muster5 + idleLeader + "act reinforce; lead 2; ? Lion.panic=1",
		"Crane Doctrine":                muster5 + clashWon + "? Crane.panic=11",
		"Crane Doctrine/not theirs":     muster5 + idleLeader + "act challenge; lead 1; accept-challenge yes; combat won; ? Crane.panic=5",
		"Dragon Doctrine":               muster5 + "! panic Lion 9; act rally; lead 1; ? Lion.panic=5",
		"Dragon Doctrine/failing":       muster5 + "! panic Lion 9; act rally; lead 0; ? Lion.panic=9",
		"Dragon Doctrine/only a Rally":  muster5 + "act assault; lead 2; ? Crane.casualties=2",
		"Lion Doctrine":                 muster5 + "! panic Lion 9; act rally; lead 1; ? Lion.panic=2",
		"Lion Doctrine/casualties":      "= Lion.leaders: [{name: Aki, cohort: mystics}]" + muster5 + "! casualties Lion 9; act reinforce; lead 2; ? Lion.casualties=2",
		"Lion Doctrine/if it is more":   muster5 + "! panic Lion 9; act rally; lead 8; ? Lion.panic=1",
		"Phoenix Doctrine":              muster5 + "act assault; lead 3; ? Crane.casualties=6",
		"Phoenix Doctrine/failing":      muster5 + "act assault; lead 1; ? Crane.casualties=0",
		"Scorpion Doctrine": "= Kuwanan.rank: 4" + muster5 + idleLeader + "act rally; stance air; lead 0" + bothGrind +
			"act challenge; use-ability yes; ? tn=2; lead 0; act rally; stance air; lead 0" + bothGrind + "act challenge; stance air; ? tn=3",
		"Scorpion Doctrine/a commander": "= Kuwanan.rank: 4; " + akiCommands + lionFirst + akiGrinds + idleLeader +
			"act rally; stance air; lead 0" + akiGrinds + "act challenge; use-ability yes; ? tn=1",
		"Battle-Tested":              muster5 + disciplineIs(45, idleLeader+idleLeader),
		"Fervor":                     muster5 + disciplineIs(50, idleLeader+idleLeader),
		"Saihai":                     muster5 + disciplineIs(42, idleLeader+idleLeader),
		"Akodo Saihai":               muster5 + disciplineIs(45, idleLeader+idleLeader),
		"Gunbai":                     twoLeaders + muster5 + disciplineIs(44, "nominate Aki"+strings.Repeat(idleLeader, 3)),
		"Medical Supplies":           "= Lion.leaders: [{name: Aki, cohort: mystics}]" + muster5 + "! casualties Lion 9; act reinforce; lead 2; ? Lion.casualties=3",
		"Medical Supplies/not panic": muster5 + "! panic Lion 9; act rally; lead 1; ? Lion.panic=8",
	}

	// Aki has these.
	fifthTechniques = scripts{
		"Sappers":                   withTower + muster5 + "act assault; lead 4" + idleLeader + "? Crane.casualties=2, Lion.advantage=4",
		"Sappers/in the open":       muster5 + "act assault; lead 4" + idleLeader + "? Lion.advantage=4",
		"Sappers/with no momentum":  withTower + muster5 + "act assault; lead 2" + idleLeader + "? Lion.advantage=0",
		"Siege Defenders":           "= battlefield.fortifications: [{name: Tower, kind: outpost, held_by: Aki}];" + lionFirst + "objective capture; ? Crane.needs=8",
		"Thunderous Charge":         muster5 + "act assault; use-ability yes; lead 2; ? Crane.casualties=6, Crane.panic=4" + nextRound + "act assault; lead 2; ? Crane.casualties=8, Crane.panic=4",
		"Thunderous Charge/failing": muster5 + "act assault; use-ability yes; lead 1" + nextRound + "act assault; lead 2; ? Crane.casualties=2, Crane.panic=0",

		"General": akiCommands + "command-initiative 0; command-initiative 3; ? who=Aki; move-first yes" + akiGrinds +
			"! panic Lion 42" + idleLeader + idleLeader + "? turn=2; ! panic Lion 1" + akiGrinds + idleLeader + idleLeader + "? reason=collapse",
		"General/initiative":                akiCommands + "= Aki.focus: 1; command-initiative 1; command-initiative 0; ? who=Aki",
		"General/not in command":            muster5 + disciplineIs(40, idleLeader+idleLeader),
		"Gunsō":                             muster5 + "! panic Lion 9; act assault; lead 4; ? Crane.casualties=4, Lion.panic=7",
		"Gunsō/a clash":                     muster5 + "! panic Lion 9" + clashWon + "? Lion.panic=5",
		"Hida Battle Leader":                muster5 + "act reinforce; lead 2; use-ability yes" + afterAkiDisciplineIs(43),
		"Hida Battle Leader/once":           muster5 + "act rally; lead 0; use-ability yes" + nextRound + "act reinforce; lead 2; ? who=Kuwanan",
		"Hida Battle Leader/only a Support": muster5 + "act assault; lead 2; ? who=Kuwanan",
		"Daidoji Harrier":                   "= abilities: [{name: Reeling, condition: [dazed]}]; = Crane.abilities: [Reeling]" + muster5 + "act assault; lead 2; ? Crane.panic=3, Kuwanan.strife=3",
		"Daidoji Harrier/not Dazed":         muster5 + "act assault; lead 2; ? Crane.panic=0",

		"Lightning Raid":         oneFoe + muster5 + "act Lightning Raid; ? skill=command, ring=fire, tn=3; ability-test 4; ? Crane.panic=6" + nextRound + "? options!~Lightning",
		"Lightning Raid/failing": oneFoe + muster5 + "act Lightning Raid; ability-test 2; ? Crane.panic=0",
		"Rallying Cry": twoLeaders + muster5 + "nominate Aki; act Rallying Cry; ability-target Toturi; ? skill=command, ring=fire, tn=2; ability-test 2" + idleLeader +
			"act assault; lead 2; ? Crane.casualties=7, Toturi.strife=1",
		"Rallying Cry/through the next turn": muster5 + "act Rallying Cry; ability-test 2" + nextRound + "act assault; lead 2; ? Crane.casualties=3" + nextRound + "act assault; lead 2; ? Crane.casualties=5",
		"Touchstone of Courage":              muster5 + "act Touchstone of Courage; ? skill=command, ring=earth, tn=4; ability-test 5" + afterAkiDisciplineIs(45),
		"Feigned Opening": oneFoe + "= Kuwanan.vigilance: 3" + muster5 + "act Feigned Opening; ? skill=performance, ring=air, tn=3; ability-test 4; act reinforce; lead 6" + bothGrind +
			"act assault; stance air; ? tn=3; lead 0; act reinforce; lead 6" + bothGrind + "act assault; stance air; ? tn=5",
		"Slippery Maneuvers":       muster5 + "act Slippery Maneuvers; ? skill=command, ring=water, tn=2; ability-test 2" + nextRound + idleLeader + "act assault; stance air; ? tn=3",
		"A Samurai's Fate":         muster5 + "! panic Lion 20; act A Samurai's Fate; ? skill=command, ring=void, tn=5; ability-test 5" + nextRound + "? Lion.panic=14" + idleLeader + nextRound + "? Lion.panic=8",
		"A Samurai's Fate/failing": muster5 + "! panic Lion 20; act A Samurai's Fate; ability-test 4" + nextRound + "? Lion.panic=20",
		"Righteous Example": oneFoe + twoLeaders + muster5 + "nominate Aki; act Righteous Example; ? skill=melee, ring=fire, tn=3; ability-test 5; ? Crane.casualties=3, Crane.panic=3" + idleLeader +
			"act assault; stance air; ? tn=1; lead 0" + bothGrind + "nominate Aki; act assault; stance air; ? tn=2; lead 2" + idleLeader + "act assault; stance air; ? tn=1; lead 0" +
			bothGrind + "nominate Toturi; act assault; stance air; ? tn=2",
		"Righteous Example/failing": oneFoe + muster5 + "act Righteous Example; ability-test 2; act assault; stance air; ? tn=1",
		"Righteous Example/a later success is not it": oneFoe + twoLeaders + muster5 + "nominate Aki; act Righteous Example; ability-test 2" + idleLeader + idleLeader + bothGrind +
			"nominate Aki; act reinforce; lead 2" + idleLeader + "act assault; stance air; ? tn=2",
		"Righteous Example/only on a cohort": muster5 + "act Righteous Example; ? asks=ability-test",
		"Borrowed Courage": "use-ability yes; ? skill=performance, ring=air, tn=4; ability-test 4" + muster5 + "act challenge; lead 1; accept-challenge yes" + idleLeader +
			"combat lost; ? Lion.panic=1",
		"Borrowed Courage/only the first": "use-ability yes; ability-test 4" + muster5 + strings.Repeat(idleLeader+"act challenge; lead 1; accept-challenge no"+bothGrind, 2) + "? Lion.panic=4",
		"Sting of Warrior's Pride": "use-ability yes; ? skill=performance, ring=fire, tn=4; ability-test 4" + muster5 + idleLeader + "act assault; lead 6; ? Lion.casualties=1" +
			bothGrind + idleLeader + "act assault; lead 6; ? Lion.casualties=6",
		"Preserve Strength": muster5 + "! casualties Lion 9; act Preserve Strength; ? skill=medicine, ring=water, tn=3; ability-test 6; ? Lion.casualties=3" + nextRound + "? options!~Preserve",
		"Steady the Hammer": oneFoe + twoLeaders + muster5 + "nominate Aki; act Steady the Hammer; ? skill=tactics, ring=earth, tn=5; ability-test 6; act reinforce; lead 6" +
			"; act assault; stance air; ? tn=3; lead 3; ? Crane.casualties=8; objective grind; objective cut; nominate Toturi; act assault; lead 5; ? Crane.casualties=14",

		"Utaku Battle Maiden":      "= Aki.mounted: true" + muster5 + "act assault; lead 2; ? Crane.casualties=5",
		"Akodo Commander":          "= Aki.strife: 5" + muster5 + "! panic Lion 9; act rally; lead 1; use-ability yes; ? Lion.panic=5, Aki.strife=2, Aki.harm=3",
		"Kakita Duelist":           lionFirst + "objective grind; objective cut; ! advantage Lion 4" + idleLeader + idleLeader + "finishing-blow 2; resist 0; ? Kuwanan.is~dying",
		"Battle Trauma":            "= Aki.void_points: 0" + muster5 + "act assault; stance fire; use-ability yes; lead 2 0 2; ? Aki.strife=3, Aki.void=1",
		"Passion (earth, tactics)": "= Aki.strife: 5" + muster5 + "act assault; lead 2 1; ? Aki.strife=3",
		"Lost Eye":                 "= Aki.void_points: 0" + muster5 + "act assault; stance water; lead 1; ? Aki.void=1",
	}
)

func (s scripts) giving(to string) scripts {
	given := scripts{}
	for name, script := range s {
		given[name] = fmt.Sprintf("= %s: [%q]; %s", to, strings.Split(name, "/")[0], script)
	}
	return given
}

func TestFifthDoctrines(t *testing.T) {
	fifthDoctrines.giving("Lion.abilities").play(t, abledBattle, "")
}

func TestFifthTechniques(t *testing.T) {
	fifthTechniques.giving("Aki.techniques").play(t, abledBattle, "")
}

// fifthDice has the abilities that change only the dice of Aki's check.
var fifthDice = []struct {
	ability, action string
	want            dice.Check
}{
	{"Unicorn Doctrine", "rally; stance air", dice.Check{Ring: 3, Skill: 4, TN: 1}},
	{"Unicorn Doctrine", "challenge; stance air", dice.Check{Ring: 3, Skill: 2, TN: 1}},
	{"Uma-jirushi", "rally; stance air", dice.Check{Ring: 3, Skill: 2, TN: 1, Opportunities: 1}},
	{"Uma-jirushi", "assault; stance air", dice.Check{Ring: 3, Skill: 3, TN: 2}},
	{"Indomitable Will", "rally; stance earth", dice.Check{Ring: 4, Skill: 2, TN: 1, Rerolls: 2}},
	{"Indomitable Will", "rally; stance air", dice.Check{Ring: 3, Skill: 2, TN: 1}},
	{"Lost Eye", "assault; stance water", dice.Check{Ring: 3, Skill: 3, TN: 2, Spoiled: 2}},
}

func TestAbilitiesChangeTheDiceOfACheck(t *testing.T) {
	for _, c := range fifthDice {
		q, _ := typedIn(t, abledBattle, "= Aki.techniques: ["+c.ability+"]"+muster5+"act "+c.action).Pending()
		assert.Equal(t, c.want, q.Check, c.ability)
	}
}

func TestEveryFifthAbilityOfABattleHasAScript(t *testing.T) {
	have := map[string]bool{}
	for _, c := range fifthDice {
		have[c.ability] = true
	}
	for _, a := range ability.Catalogue(hero.Fifth) {
		// The fifth package has the same test for all but these.
		ofBattles := a.Kind == ability.Doctrine || a.When == ability.Command || a.When == ability.BattleStart ||
			a.Panic+a.Discipline != "" || slices.Contains(a.If.Skill, hero.Command)
		assert.True(t, !a.Played() || !ofBattles || have[a.Name] || fifthDoctrines[a.Name]+fifthTechniques[a.Name] != "", a.Name)
	}
}

// typedIn returns the battle after a script that only changes the scenario and answers.
func typedIn(t *testing.T, scenario, script string) *massbattle.Battle {
	t.Helper()
	b := scriptBattle(t, scenario, strings.Split(script, ";"))
	typeIn(t, b, script)
	return b
}

func typeIn(t *testing.T, b *massbattle.Battle, script string) {
	t.Helper()
	for statement := range strings.SplitSeq(strings.ReplaceAll(script, "objective grind *2", "objective grind; objective grind"), ";") {
		if step, line, _ := strings.Cut(strings.TrimSpace(statement), " "); len(step) > 1 {
			scriptAnswer(t, b, step, line, statement)
		}
	}
}

func TestRerollsAtTheKeepPrompt(t *testing.T) {
	const distinction, adversity = `"Distinction (air, tactics)"`, `"Adversity (air, tactics)"`
	thrown := func(techniques string) (*massbattle.Battle, []dice.Face) {
		b := typedIn(t, abledBattle, "= Aki.techniques: ["+techniques+"]"+muster5+"act assault; stance air; lead roll")
		q, _ := b.Pending()
		require.Equal(t, question.KeepDice, q.Step)
		return b, q.Throw.Faces()
	}
	refused := func(b *massbattle.Battle, again dice.Keep, why string) {
		_, err := b.Answer(question.Rerolling(again))
		assert.ErrorContains(t, err, why)
	}
	b, plain := thrown("")
	refused(b, 0b1, "no die may be rerolled")

	b, _ = thrown(distinction)
	refused(b, 0b111, "at most 2")
	typeIn(t, b, "keep-dice reroll 1 2")
	q, _ := b.Pending()
	assert.NotEqual(t, plain[:2], q.Throw.Faces()[:2])
	assert.Equal(t, plain[2:], q.Throw.Faces()[2:])
	refused(b, 0b1, "no die may be rerolled")

	_, spoiled := thrown(adversity)
	changed := 0
	for i, face := range plain {
		if face != spoiled[i] {
			changed++
			assert.NotZero(t, face&(dice.Success|dice.Explosive), "only a success is rolled again")
		}
	}
	assert.Contains(t, []int{1, 2}, changed)

	b, cancelled := thrown(distinction + ", " + adversity)
	assert.Equal(t, plain, cancelled)
	refused(b, 0b1, "no die may be rerolled")
}

func TestInvocationsBetweenTurns(t *testing.T) {
	const (
		heal      = "cast Path to Inner Peace;"
		restOfDay = ";act ward; lead 0" + idleSupport + "act regroup; act wait;"
	)
	scripts{
		"Water and bonus successes, on the squad alone": "? asks=cast, who=Aki;" + heal + "? options=Ben/Aki; ability-target Ben; ? skill=theology, ring=water, tn=2; ability-test 4; ? Ben.harm=15, Chie.harm=20",
		"once for each":                  heal + "ability-target Ben; ability-test 2;" + heal + "ability-test 2; ? Aki.harm=7, Ben.harm=17, asks=act" + restOfDay + "? turn=2, asks=act",
		"a failure may be tried again":   heal + "ability-target Ben; ability-test 1; ? Ben.harm=20;" + heal + "? options=Ben/Aki",
		"two strife is no backlash":      heal + "ability-target Ben; ability-test 2 2; ? Aki.harm=10, options~Path",
		"three is, for the battle":       heal + "ability-target Ben; ability-test 2 3; ? Aki.harm=13, Ben.harm=17, asks=act" + restOfDay + "? turn=2, asks=act",
		"though opportunities cancel it": heal + "ability-target Ben; ability-test 2 3 3; ? Aki.harm=13, Aki.strife=0",
		"other rings are left":           "= Aki.techniques: [Armor of Earth];" + heal + "ability-target Ben; ability-test 2 3; ? options~Armor, options!~Path",
		"no foe is in reach":             "= Aki.techniques: [The Fires from Within]; ? options!~Fires",
		"an Isawa's first is easier":     "= Aki.school: Isawa Elementalist;" + heal + "ability-target Ben; use-ability yes; ? tn=1; ability-test 1;" + heal + "? tn=2",
	}.play(t, smallGroupBattle("Scrolls ritual Aki Ben", "Swords combat Chie"),
		"= Aki.spells: [Path to Inner Peace]; = Aki.rings: {water: 3}; = Aki.harm: 10; = Ben.harm: 20; = Chie.harm: 20; squad-initiative 3; squad-initiative 1; initiative 1 *3")
}

func TestTheEnragedDealAndTakeWorseFinishingBlows(t *testing.T) {
	const blow = "= abilities: [{name: Fury, condition: [enraged]}];" + lionFirst + "objective grind; objective cut; ! advantage Lion 4" + idleLeader + idleLeader +
		"finishing-blow 2; resist 0; ? Kuwanan.is~dying"
	scripts{"dealt": "= Lion.abilities: [Fury]", "taken": "= Crane.abilities: [Fury]"}.play(t, abledBattle, blow)
}

// lasting names some boons, less those that anyone's opportunities can buy.
func lasting(boons []ability.Boon) (names []string) {
	for _, boon := range boons {
		if !strings.Contains(boon.Name, ":") {
			names = append(names, boon.Name)
		}
	}
	return slices.Compact(names)
}

func TestWhatLastsFromOneRoundOfASkirmishToTheNext(t *testing.T) {
	b := typedIn(t, smallGroupBattle("Swords combat Aki")+`
abilities:
  - {name: Guard, when: attack, limit: once a fight, lasts: 2 rounds, stat: {resistance: 9}}
  - {name: Hex, when: attack, who: foe, limit: once a fight, lasts: 3 rounds, stat: {damage: -9}}
  - {name: Vow, when: attack, limit: once a battle, lasts: battle, stat: {damage: -9, resistance: 30, severity_taken: -20}}`,
		"= Aki.techniques: [Guard, Hex, Vow]; = Aki.weapon: unarmed; = Aki.rings: {earth: 1}; = Aki.endurance: 200; = Aki.focus: 30; squad-initiative 1; initiative 1; act assault; lead 2; skirmish-length 4; wave yes")
	for _, want := range []string{"[Guard Vow] [Hex]", "[Vow] [Hex]", "[Vow] []"} {
		typeIn(t, b, "combat roll; withdraw no; wave no")
		q, _ := b.Pending()
		assert.Equal(t, want, fmt.Sprint(lasting(q.Fight.Heroes[0].Boons), lasting(q.Fight.Foes[0].Boons)))
	}
}

func TestUndoAndSavesKeepUsesAndBoons(t *testing.T) {
	const raid, slip = "act Lightning Raid; ability-test 3", "act Slippery Maneuvers; ability-test 2"
	b := typedIn(t, abledBattle, "= Aki.techniques: [Lightning Raid, Slippery Maneuvers]"+oneFoe+muster5)
	state := func(b *massbattle.Battle) string {
		v := b.View()
		return fmt.Sprint(v.People[slices.IndexFunc(v.People, func(p engine.Person) bool { return p.Name == "Aki" })].Spent, v.Boons)
	}
	fresh := state(b)
	typeIn(t, b, raid+nextRound+slip+nextRound)
	assert.NotEqual(t, fresh, state(b))

	saved, err := battlefile.Encode(b)
	require.NoError(t, err)
	opened, err := battlefile.Decode(saved)
	require.NoError(t, err)
	assert.Equal(t, state(b), state(opened))
	assert.Equal(t, "assault/challenge/rally/reinforce", scriptFacts(opened)["options"])
	typeIn(t, opened, idleLeader+"act assault; stance air")
	assert.Equal(t, 3, scriptFacts(opened)["tn"])

	for range 14 { // every answer since
		require.NoError(t, b.Undo())
	}
	assert.Equal(t, fresh, state(b))
	assert.Contains(t, scriptFacts(b)["options"], "Lightning Raid/Slippery Maneuvers")
}

func TestAStatOfTheBattleCanDependOnTheRoll(t *testing.T) {
	const own = "= abilities: [{name: Wedge, when: attack, stat: {attrition: 3}}]; = Lion.abilities: [Wedge]" + muster5
	scripts{
		"without": muster5 + "act assault; lead 2; ? Crane.casualties=2",
		"with":    own + "act assault; lead 2; ? Crane.casualties=5",
	}.play(t, abledBattle, "")
}
