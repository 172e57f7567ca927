package ruleset_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// scripts are battles typed in, by name. Statements end at a semicolon or a newline:
//
//	= Aki.harm: 12        change the scenario before it starts, from its top or from a name in it
//	general 25            the pending question must be of this step, and the rest answers it
//	initiative 1 *3       the same, three times
//	! heal Aki 5          the GM's adjustment
//	? tn=3, options~ward  facts, from scriptFacts: = is equal, ~ contains, and !~ does not
//
// A stance that a script does not mention is Earth, and it takes the default to any
// question in scriptSkips that it does not answer next.
type scripts map[string]string

// play runs each script on the scenario, after the opening that they share.
func (s scripts) play(t *testing.T, scenario, opening string) {
	t.Helper()
	for name, script := range s {
		t.Run(name, func(t *testing.T) { playScript(t, scenario, opening+";"+script) })
	}
}

var scriptFact = regexp.MustCompile(`^\s*(.+?)(=|!~|~)(.*)$`)

func playScript(t *testing.T, scenario, script string) {
	t.Helper()
	statements := strings.FieldsFunc(script, func(r rune) bool { return r == ';' || r == '\n' })
	b := scriptBattle(t, scenario, statements)
	for i, statement := range statements {
		where := "at the last of:" + strings.Join(statements[max(i-5, 0):i+1], ";")
		scriptSkip(t, b, statements[i:])
		switch word, rest, _ := strings.Cut(strings.TrimSpace(statement), " "); word {
		case "", "=":
		case "!":
			adjustment, err := gm.Parse(rest, b.View().Context())
			require.NoError(t, err, where)
			_, err = b.Adjust(adjustment)
			require.NoError(t, err, where)
		case "?":
			facts := scriptFacts(b)
			for claim := range strings.SplitSeq(rest, ",") {
				parts := scriptFact.FindStringSubmatch(claim)
				require.NotNil(t, parts, where)
				fact, known := facts[parts[1]]
				require.True(t, known, "there is no %s when it asks %s, %s", parts[1], facts["asks"], where)
				got := fmt.Sprint(fact)
				holds := map[string]bool{"=": got == parts[3], "~": strings.Contains(got, parts[3]), "!~": !strings.Contains(got, parts[3])}
				require.True(t, holds[parts[2]], "%s is %s, %s", parts[1], got, where)
			}
		default:
			line, times, _ := strings.Cut(rest, " *")
			count, err := strconv.Atoi(cmp.Or(times, "1"))
			require.NoError(t, err, where)
			for range count {
				scriptAnswer(t, b, word, line, where)
			}
		}
	}
}

var scriptSkips = []question.Step{question.Endure, question.Sharers}

func scriptSkip(t *testing.T, b *massbattle.Battle, ahead []string) {
	next := ""
	for _, statement := range slices.Backward(ahead) {
		if word, _, _ := strings.Cut(strings.TrimSpace(statement), " "); len(word) > 1 {
			next = word
		}
	}
	for q, ok := b.Pending(); ok && slices.Contains(scriptSkips, q.Step) && q.Step.String() != next; q, ok = b.Pending() {
		_, err := b.Answer(question.Answer{})
		require.NoError(t, err)
	}
}

func scriptAnswer(t *testing.T, b *massbattle.Battle, step, line, where string) {
	t.Helper()
	q, pending := b.Pending()
	require.True(t, pending, "the battle is over, %s", where)
	if q.Step == question.Stance && step != "stance" {
		scriptAnswer(t, b, "stance", "earth", where)
		q, _ = b.Pending()
	}
	require.Equal(t, step, q.Step.String(), where)
	answer, err := q.Parse(line)
	require.NoError(t, err, where)
	_, err = b.Answer(answer)
	require.NoError(t, err, where)
}

// scriptBattle starts a battle from a scenario with a script's changes.
func scriptBattle(t *testing.T, scenario string, statements []string) *massbattle.Battle {
	t.Helper()
	var top map[string]any
	require.NoError(t, yaml.Load([]byte(scenario), &top))
	for _, statement := range statements {
		change, found := strings.CutPrefix(strings.TrimSpace(statement), "= ")
		if !found {
			continue
		}
		path, text, _ := strings.Cut(change, ": ")
		var value any
		require.NoError(t, yaml.Load([]byte(text), &value), change)
		node, keys := top, strings.Split(path, ".")
		if named := scriptNamed(top, keys[0]); named != nil {
			node, keys = named, keys[1:]
		}
		for ; len(keys) > 1; keys = keys[1:] {
			if node[keys[0]] == nil {
				node[keys[0]] = map[string]any{}
			}
			node = node[keys[0]].(map[string]any)
		}
		node[keys[0]] = value
	}
	text, err := json.Marshal(top)
	require.NoError(t, err)
	s, err := battlefile.ReadScenario(text)
	require.NoError(t, err)
	b, err := massbattle.New(s, 1)
	require.NoError(t, err)
	return b
}

// scriptNamed finds the first thing of a name among the armies.
func scriptNamed(node any, name string) map[string]any {
	parts, _ := node.([]any)
	if m, ok := node.(map[string]any); ok && m["name"] == name {
		return m
	} else if ok {
		parts = []any{m["armies"], m["heroes"], m["commander"], m["leaders"], m["squads"]}
	}
	for _, part := range parts {
		if found := scriptNamed(part, name); found != nil {
			return found
		}
	}
	return nil
}

// scriptFacts is all that a script can ask about a battle and its pending question.
func scriptFacts(b *massbattle.Battle) map[string]any {
	type facts = map[string]any
	v, result := b.View(), b.Result()
	all := facts{"asks": "nothing", "turn": v.Turn, "winner": "nobody", "reason": v.Reason, "villain": v.Villain}
	add := func(prefix string, more facts) {
		for key, fact := range more {
			all[prefix+key] = fact
		}
	}
	name := func(who id.Person) string {
		if who == id.None {
			return "nobody"
		}
		return v.People[who].Name
	}
	if result.Winner != nil {
		all["winner"] = *result.Winner
	}
	if q, pending := b.Pending(); pending {
		add("", facts{
			"asks": q.Step, "who": name(q.Actor), "secret": q.Secret, "options": strings.Join(q.Words(), "/"), "range": fmt.Sprint(q.Low, "-", q.High),
			"dice": q.Pool, "bonus": q.Bonus, "tn": q.TN + q.Check.TN, "skill": q.Skill, "ring": q.Ring, "void": q.MayVoid,
			"helpers": q.Check.Helpers + q.Check.UnskilledHelpers,
		})
		if f := q.Fight; f != nil {
			newest := f.Foes[len(f.Foes)-1].Sheet
			add("", facts{
				"fight": f.Kind, "heroes": len(f.Heroes), "foes": len(f.Foes), "foe": strings.ToLower(newest.Name), "rank": newest.Rank,
				"first": f.Foes[0].Sheet.Name, "first.harm": f.Foes[0].Harm, "bows": f.Bows, "kill": f.ToTheDeath, "cover": fmt.Sprint(f.HeroCover, "/", f.FoeCover),
				"hindrance": f.Heroes[0].Hindrance, "bonus": f.Heroes[0].Bonus.Points, "dice": f.Heroes[0].Bonus.Dice(),
			})
		}
	}
	for _, p := range v.People {
		add(p.Name+".", facts{
			"harm": p.Harm, "strife": p.Strife, "void": p.Void, "is": p.Conditions(), "level": p.Post.Engagement, "initiative": p.Initiative,
			"glory": p.Glory, "honor": p.Honor, "influence": p.Influence,
		})
	}
	for _, h := range result.Heroes {
		all[h.Name+".notes"] = h.Notes
	}
	for side := range id.Sides {
		a := v.Armies[side]
		waiting := 0
		for _, m := range v.Modifiers {
			if m.For == engine.GeneralsRoll(side) {
				waiting += m.Amount
			}
		}
		add(a.Name+".", facts{
			"morale": a.Morale, "advantage": a.Banked(), "needs": v.Needed(side), "wins": a.Wins(), "goal": a.Goal, "status": a.Status,
			"casualties": a.Casualties, "panic": a.Panic, "commander": name(a.Commander), "waiting": waiting, "revealed": a.Plan.Revealed,
		})
	}
	for i, q := range result.Squads {
		add(q.Name+".", facts{"advantage": q.Advantage, "prevented": q.Prevented, "pool": q.GloryPool, "leader": q.Leader, "level": v.Squads[i].Post.Engagement})
	}
	for i, holder := range v.Holders {
		all[v.Scenario.Battlefield.Fortifications[i].Name+".holder"] = name(holder)
	}
	var lapsed []int
	for _, e := range b.Events(0) {
		if m, ok := e.Data.(event.Modified); ok && m.Lapsed {
			lapsed = append(lapsed, m.Amount)
		}
	}
	all["lapsed"] = lapsed
	return all
}

// scriptSquads gives the Lion a squad for each line such as "Swords combat Aki Ben",
// and a hero with that sheet for each name.
func scriptSquads(sheet string, squads ...string) string {
	var heroes, formed []string
	for _, line := range squads {
		words := strings.Fields(line)
		for _, name := range words[2:] {
			heroes = append(heroes, fmt.Sprintf("{name: %s, %s}", name, sheet))
		}
		formed = append(formed, fmt.Sprintf("{name: %s, kind: %s, leader: %s, followers: [%s]}", words[0], words[1], words[2], strings.Join(words[3:], ", ")))
	}
	return fmt.Sprintf("heroes: [%s], squads: [%s]", strings.Join(heroes, ", "), strings.Join(formed, ", "))
}

// scriptPlaybook keeps the scripts' numbers apart from the standard playbook's. Wait
// does nothing, since an army with no squads has none to spot for.
const scriptPlaybook = `
playbook:
  leaders:
    - {name: Direct, role: strategist, skill: command, tn: 3, effect: gain, amount: 1, plus: true}
    - {name: Counter, role: strategist, skill: command, tn: 2, effect: prevent, amount: 1, plus: true}
    - {name: Spot, role: strategist, skill: tactics, tn: 2, effect: spot, amount: 1}
    - {name: Hearten, role: strategist, skill: command, tn: 3, effect: hearten, amount: 1}
    - {name: Assault, role: gunso, skill: tactics, tn: 2, effect: skirmish}
    - {name: Hold, role: gunso, skill: tactics, tn: 1, effect: hold}
    - {name: Challenge, role: gunso, skill: tactics, tn: 2, effect: challenge, amount: 2}
    - {name: Regroup, role: gunso, effect: shield, amount: 3}
    - {name: Smite, role: shugenja, skill: theology, tn: 3, effect: gain, amount: 1, plus: true}
    - {name: Ward, role: shugenja, skill: theology, tn: 2, effect: prevent, amount: 1, plus: true}
    - {name: Mend, role: shugenja, skill: theology, tn: 2, effect: mend, amount: 2, plus: true}
    - {name: Advance, skill: command, tn: 2, effect: gain, amount: 1, plus: true}
    - {name: Wait, effect: spot, amount: 1}
  followers:
    - {name: Shield, stance: earth, skill: fitness, fourth: defense, tn: 2, effect: shield, amount: 1, plus: true}
    - {name: Steady, stance: air, skill: command, tn: 2, effect: steady, amount: 1, plus: true}
    - {name: Press, stance: fire, fourth: battle, tn: 2, effect: press, amount: 1}
    - {name: Press, role: heishi, stance: fire, skill: melee, fourth: battle, tn: 2, effect: press, amount: 1}
    - {name: Relieve, stance: water, skill: fitness, fourth: defense, tn: 2, effect: relieve, amount: 2, plus: true}
    - {name: Flank, role: heishi, stance: water, effect: flank}
    - {name: Center, stance: void, skill: meditation, fourth: meditation, tn: 2, effect: center, amount: 2}
`
