package gm_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/gm"
)

var names = gm.Context{
	People: []string{"Tomoe", "Hida Ayame", "Hida Ben"}, Squads: []string{"Tomoe's Five", "Pikes", "Ayame Guard"}, Armies: []string{"Crab", "The Horde"},
	Foes: []string{"horde", "rank-3", "goblin", "rank 3 samurai"}, Turn: 2, LastTurn: 4,
}

var lines = []struct{ typed, saved, told string }{
	{"note  rain, then snow ", `"text":"rain, then snow"`, "note rain, then snow"},
	{"modifier horde -5 the river", `"who":"The Horde","amount":-5,"text":"the river"`, "modifier The Horde -5 the river"},
	{"modifier hida a +2k0", `"who":"Hida Ayame","dice":"+2k0"`, "modifier Hida Ayame +2k0"},
	{"modifier crab 1K1+3 high ground", `"who":"Crab","amount":3,"dice":"+1k1","text":"high ground"`, "modifier Crab +1k1+3 high ground"},
	{"harm aya 3k2", `"who":"Hida Ayame","dice":"+3k2"`, "harm Hida Ayame 3k2"},
	{"WOUNDS\taya 5", `"who":"Hida Ayame","amount":5`, "harm Hida Ayame 5"},
	{"heal hida b 2", `"who":"Hida Ben","amount":2`, "heal Hida Ben 2"},
	{"strife ben -2", `"who":"Hida Ben","amount":-2`, "strife Hida Ben -2"},
	{"void ben 1", `"who":"Hida Ben","amount":1`, "void Hida Ben +1"},
	{"glory tom +3", `"who":"Tomoe","amount":3`, "glory Tomoe +3"},
	{"glory pikes +3", `"who":"Pikes","amount":3`, "glory Pikes +3"},
	{"glory Tomoe's Five +3", `"who":"Tomoe's Five","amount":3`, "glory Tomoe's Five +3"},
	{"glory ayame guard 1", `"who":"Ayame Guard","amount":1`, "glory Ayame Guard +1"},
	{"honour tom -1", `"who":"Tomoe","amount":-1`, "honor Tomoe -1"},
	{"momentum tom 2", `"who":"Tomoe's Five","amount":2`, "advantage Tomoe's Five +2"},
	{"morale crab +1", `"who":"Crab","amount":1`, "morale Crab +1"},
	{"casualties the horde 9", `"who":"The Horde","amount":9`, "casualties The Horde +9"},
	{"panic crab -4", `"who":"Crab","amount":-4`, "panic Crab -4"},
	{"join aya", `"who":"Hida Ayame"`, "join Hida Ayame"},
	{"join Rin", `"hero":{"name":"Rin"}`, "join Rin"},
	{
		"join Rin, pikes, earth 3, agility 4, heavy weapons 2, rank 2, weapon yari, armour light, clan crab",
		`"to":"Pikes","hero":{"name":"Rin","clan":"crab","rank":2,"rings":{"earth":3},"traits":{"agility":4},"skills":{"heavy-weapons":2},"weapon":{"name":"yari"},"armor":{"name":"light"}}`,
		"join Rin to Pikes",
	},
	{"leave ben", `"who":"Hida Ben"`, "leave Hida Ben"},
	{"retreat ben", `"who":"Hida Ben"`, "retreat Hida Ben"},
	{"leader ben", `"who":"Hida Ben"`, "leader Hida Ben"},
	{"general ben", `"who":"Hida Ben"`, "commander Hida Ben"},
	{"assign ben to pikes", `"who":"Hida Ben","to":"Pikes"`, "assign Hida Ben to Pikes"},
	{"reform pikes ritual", `"who":"Pikes","squad":"ritual"`, "reform Pikes as ritual"},
	{"objective 3 5 The ford", `"objective":{"name":"The ford","advantage":3,"enemy_advantage":5}`, "objective The ford"},
	{"terrain Imbalanced Fire", `"terrain":"imbalanced-fire"`, "terrain imbalanced-fire"},
	{"threat Fog, tn 1, next", `"threat":{"name":"Fog","tn":1,"from":3,"until":3}`, "threat Fog"},
	{"threat Ghosts, wounds 2, strife 1, spiritual, until 5", `"threat":{"name":"Ghosts","fatigue":2,"strife":1,"spiritual":true,"until":5}`, "threat Ghosts"},
	{"lift fog", `"text":"fog"`, "lift fog"},
	{"turns 3", `"amount":3`, "turns 3"},
	{"turns +3", `"amount":7`, "turns 7"},
	{"concede crab", `"who":"Crab"`, "concede Crab"},
	{"end horde", `"who":"The Horde"`, "end The Horde"},
	{"villain ben", `"who":"Hida Ben"`, "villain Hida Ben"},
	{"villain gob", `"who":"goblin"`, "villain goblin"},
	{"villain rank 3", `"who":"rank-3"`, "villain rank-3"},
	{"name Gor, the Red", `"text":"Gor, the Red"`, "name Gor, the Red"},
	{"end Draw", `"text":"draw"`, "end draw"},
}

func TestParseReadsEveryKind(t *testing.T) {
	read := map[gm.Kind]bool{}
	for _, c := range lines {
		a, err := gm.Parse(c.typed, names)
		require.NoError(t, err, c.typed)
		saved, err := json.Marshal(a)
		require.NoError(t, err)
		assert.JSONEq(t, `{"kind":"`+strings.Fields(c.told)[0]+`",`+c.saved+`}`, string(saved), c.typed)
		assert.Equal(t, c.told, a.String())
		read[a.Kind] = true
	}
	assert.Len(t, read, len(gm.Kinds()))
}

func TestParseSaysWhatIsWrong(t *testing.T) {
	for line, why := range map[string]string{
		"harm":                    "name the person",
		"harm hida 3":             "could be Hida Ayame or Hida Ben",
		"harm aya lots":           "needs a number",
		"modifier ben +1k1 +3":    "as one word, such as +1k1+3",
		"strife aya 2k1":          "needs a number",
		"morale aya 1":            "army",
		"leave ben now":           `"now" is left over`,
		"reform pikes navy":       "navy",
		"terrain swampy":          "swampy",
		"join Rin, earth many":    "earth needs a number",
		"join Rin, nowhere":       "nowhere",
		"join Rin, pikes, luck 3": `"luck 3" is not a ring`,
		"threat Fog, tn":          `"tn" is not fatigue N`,
		"threat , tn 1":           "needs a name",
	} {
		_, err := gm.Parse(line, names)
		assert.ErrorContains(t, err, why, line)
		assert.ErrorContains(t, err, "Type: "+strings.Fields(line)[0], line)
		assert.NotErrorIs(t, err, gm.ErrNotAdjustment, line)
	}
	for _, line := range []string{"", "12", "engaged", "har aya 3"} {
		_, err := gm.Parse(line, names)
		assert.ErrorIs(t, err, gm.ErrNotAdjustment, line)
	}
}

func TestEveryKindHasHelp(t *testing.T) {
	for _, kind := range gm.Kinds() {
		usage, does := kind.Help()
		assert.Regexp(t, "^"+kind.String()+` \S`, usage)
		assert.NotEmpty(t, does, kind)
	}
	usage, does := (gm.Name + 1).Help()
	assert.Empty(t, usage+does)
}

// Whatever is read names only those who exist, and comes back from a save unchanged.
func FuzzParse(f *testing.F) {
	for _, c := range lines {
		f.Add(c.typed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		a, err := gm.Parse(line, names)
		if err != nil {
			require.Zero(t, a)
			return
		}
		require.Contains(t, gm.Kinds(), a.Kind)
		known := slices.Concat([]string{""}, names.People, names.Squads, names.Armies, names.Foes)
		require.Subset(t, known, []string{a.Who, a.To})

		var loaded gm.Adjustment
		if saved, err := json.Marshal(a); err == nil && utf8.ValidString(line) && json.Unmarshal(saved, &loaded) == nil {
			require.Equal(t, a.String(), loaded.String())
		}
	})
}
