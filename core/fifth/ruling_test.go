package fifth_test

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A ruling gives "me" an ability, changes me and the foe from the usual, and says what is
// then seen over many fights. It claims "nothing" if they go just as without it, or else:
//
//	foe.tn=5      always; for the keys, see sights.read
//	harm>=4+B     at the least, where B is bonus successes and S the shortfall in resisting
//	me.harm<=3    at the most
//	more.me.harm  is a toll, less what it is on the same dice without the ability
type ruling struct{ ability, me, foe, claims string }

// The usual two stand in Earth, so that neither suffers criticals, and I act first.
const (
	usualMe = `name: me, rank: 3, rings: {air: 3, earth: 4, fire: 5, water: 6, void: 1}, honor: 70, initiative: 9,
		skills: {melee: 3, theology: 3, command: 3, performance: 3, fitness: 2}`
	usualFoe = `name: foe, rings: {air: 1, earth: 3, fire: 1, water: 1, void: 1}, vigilance: 2, initiative: 1,
		skills: {melee: 3}, weapon: {damage: 12, deadliness: 9}`
	usualBoth = "stance: earth, endurance: 200, composure: 200, void_points: 0"
)

// A part is a sheet, and how its owner enters a fight.
type part struct {
	hero.Foe
	Stance     hero.Ring
	Initiative int
	Is         ability.Tags
	Gets       map[ability.Stat]int
	// Others stand beside them, without the ability, and are called allies if they are mine.
	Others int
	// These are the fight's. Each of its Rounds is fought apart, as a skirmish's are.
	Kind   *fight.Kind
	Rounds int
}

func readPart(t *testing.T, layers ...string) (p part) {
	for _, layer := range layers {
		var keys any
		require.NoError(t, yaml.Load([]byte("{"+strings.ReplaceAll(layer, "\t", " ")+"}"), &keys))
		text, err := json.Marshal(keys)
		require.NoError(t, err)
		decoder := json.NewDecoder(strings.NewReader(string(text)))
		decoder.DisallowUnknownFields()
		require.NoError(t, decoder.Decode(&p), layer)
	}
	return p
}

func (p part) side(t *testing.T, book *ability.Book, others string, more ...string) []fight.Fighter {
	equip := func(name string, more ...string) fight.Fighter {
		foe := p.Foe
		foe.Name, foe.Techniques = name, slices.Concat(foe.Techniques, more)
		s, set, err := book.EquipFoe(&foe)
		require.NoError(t, err)
		f := fight.Fighter{Sheet: s, Condition: s.Start, Abilities: set, Stance: p.Stance, Initiative: p.Initiative, Tags: p.Is}
		f.Unmasked = true
		for stat, points := range p.Gets {
			f.Boons = append(f.Boons, ability.Boon{Name: "given", Stat: stat, Bonus: dice.Bonus{Points: points}, Span: ability.Battle})
		}
		return f
	}
	return append(side(equip(p.Name, more...)), slices.Repeat(side(equip(others)), p.Others)...)
}

// bookWithout has none of the spends that everyone may make, but for one that is named.
func bookWithout(but string) *ability.Book {
	var struckOut []ability.Ability
	for _, a := range fifthCatalogue {
		if a.Kind == ability.Rule && a.Name != but {
			struckOut = append(struckOut, ability.Ability{Name: a.Name})
		}
	}
	return ability.NewBook(hero.Fifth, struckOut...)
}

var fifthCatalogue = ability.Catalogue(hero.Fifth)

// A sight is a number, with the bonus successes and the shortfall that went with it.
type sight struct{ n, bonus, shortfall int }

type sights map[string][]sight

// play returns all that is seen of a ruling's fights, with its ability or with none.
func (r ruling) play(t *testing.T, with string) sights {
	me, foe, book := readPart(t, usualBoth, usualMe, r.me), readPart(t, usualBoth, usualFoe, r.foe), bookWithout(with)
	heroes := me.side(t, book, "ally", slices.DeleteFunc([]string{with}, func(name string) bool { return name == "" })...)
	foes, seen, arena := foe.side(t, book, "foe"), sights{}, fifth.Arena{Blows: true}
	for seed := range uint64(120) {
		f := fight.Fight{Kind: *cmp.Or(me.Kind, new(fight.Round)), Heroes: slices.Clone(heroes), Foes: slices.Clone(foes)}
		roller, uses := dice.NewRoller(seed), len(seen["used"])
		for f.Round = 1; f.Round <= max(me.Rounds, 1); f.Round++ {
			report := arena.Fight(roller, &f, fight.Steady).Clone()
			require.NoError(t, f.Check(report))
			seen.read(&f, report, strings.Split(with, " (")[0])
			carry(f.Heroes, report.Heroes)
			carry(f.Foes, report.Foes)
		}
		seen.add("uses", sight{n: len(seen["used"]) - uses})
	}
	return seen
}

func carry(fighters []fight.Fighter, tolls []fight.Toll) {
	for i, toll := range tolls {
		f := &fighters[i]
		fifth.Suffer(f.Sheet, &f.Condition, &toll)
		f.Boons = toll.Boons
		for _, name := range toll.Used {
			_ = f.Abilities.Charge(&f.Spent, f.Sheet, name) // the report has been checked
		}
	}
}

func (s sights) add(key string, seen sight) { s[key] = append(s[key], seen) }

// read notes a report. A key that starts with a name is of that fighter's Strikes or toll, and
// may end with a round. "with." is what an ability added, and the rest are of uses.
func (s sights) read(f *fight.Fight, report *fight.Report, name string) {
	place := 0
	for _, blow := range report.Blows {
		for _, credit := range blow.With {
			if credit.Name != "given" {
				s.add("with."+credit.Stat.String(), sight{n: credit.Bonus.Points})
			}
		}
		if used := blow.Used; used != nil && strings.HasPrefix(used.Name, name) && name != "" {
			s.use("", used)
		} else if used != nil {
			s.use(used.Name+".", used)
		} else if blow.For == "" {
			place++
			s.strike(blow, place)
		}
	}
	tolls := slices.Concat(report.Heroes, report.Foes)
	for i, who := range slices.Concat(f.Heroes, f.Foes) {
		for key, n := range map[string]int{"harm": tolls[i].Harm, "strife": tolls[i].Strife, "void": -tolls[i].Void, "charged": len(tolls[i].Used)} {
			s.add(who.Sheet.Name+"."+key, sight{n: n})
			s.add(who.Sheet.Name+"."+key+strconv.Itoa(f.Round), sight{n: n})
		}
	}
}

func (s sights) strike(blow fight.Blow, place int) {
	add := func(key string, n int) {
		seen := sight{n: n, bonus: blow.Roll - blow.TN}
		s.add(blow.Attacker+"."+key, seen)
		s.add(blow.Attacker+"."+key+strconv.Itoa(blow.Round), seen)
	}
	add("tn", blow.TN)
	add("roll", blow.Roll)
	add("place", place)
	if blow.Hit {
		add("damage", blow.Harm)
	}
	if blow.Critical != nil {
		add("critical", *blow.Critical)
	}
}

func (s sights) use(prefix string, used *ability.Used) {
	add := func(key string, n int) {
		s.add(prefix+key, sight{n, used.Test.Total - used.Test.TN, max(used.Resist.TN-used.Resist.Total, 0)})
	}
	add("test", used.Test.TN)
	if !used.Test.Passed() {
		return
	}
	add("used", 1)
	add("resist", used.Resist.TN)
	if used.Resist.TN > 0 && used.Resist.Passed() {
		prefix += "resisted."
	}
	add("boons", len(used.Boons))
	for _, change := range used.Changes {
		add(change.Measure.String(), change.Amount)
	}
	for _, boon := range used.Boons {
		add(boon.Stat.String(), boon.Bonus.Points)
		for _, tag := range boon.Gives.List() {
			add(tag.String(), 1)
		}
	}
}

var claimText = regexp.MustCompile(`^(.+?)(=|>=|<=)(-?\d+)(?:([+-]\d*)B)?(\+S)?$`)

func (r ruling) check(t *testing.T) {
	with, without := r.play(t, r.ability), r.play(t, "")
	changed := false
	for _, key := range []string{"me.harm", "me.strife", "me.void", "me.roll", "me.critical", "foe.harm", "foe.strife", "foe.tn", "foe.critical", "ally.strife"} {
		changed = changed || !slices.Equal(with[key], without[key])
		for i := range min(len(with[key]), len(without[key])) {
			with.add("more."+key, sight{n: with[key][i].n - without[key][i].n})
		}
	}
	if r.claims == "nothing" {
		assert.False(t, changed || len(with["used"]) > 0, "it should change nothing")
		return
	}
	assert.True(t, changed || r.ability == "" || len(with["used"]) > 0, "it changes nothing")
	for claim := range strings.SplitSeq(r.claims, ", ") {
		parts := claimText.FindStringSubmatch(claim)
		require.NotNil(t, parts, claim)
		require.NotEmpty(t, with[parts[1]], "%s is never seen", parts[1])
		want, _ := strconv.Atoi(parts[3])
		times, _ := strconv.Atoi(cmp.Or(map[string]string{"+": "1", "-": "-1"}[parts[4]], parts[4]))
		var got []int
		for _, seen := range with[parts[1]] {
			got = append(got, seen.n-times*seen.bonus-min(len(parts[5]), 1)*seen.shortfall)
		}
		least, most := slices.Min(got), slices.Max(got)
		assert.True(t, (least == want || parts[2] == "<=") && (most == want || parts[2] == ">="), "%s, but it runs from %d to %d", claim, least, most)
	}
}

func checkRulings(t *testing.T, rulings []ruling) {
	for _, r := range rulings {
		t.Run(r.ability, r.check)
	}
}
