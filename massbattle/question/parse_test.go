package question_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// understood is a question, a line, and the answer in JSON.
var understood = [][3]string{
	{"choice", " ", `{}`},
	{"choice", "2", `{"index":1}`},
	{"choice", "RES", `{"index":0}`},
	{"choice", "heavily engaged", `{"index":2}`},
	{"choice", "eng", `{"index":2}`},
	{"number", "9", `{"number":9}`},
	{"number", "roll", `{}`},
	{"roll", "v", `{"void":true}`},
	{"roll", "roll void", `{"void":true}`},
	{"roll", "23", `{"number":23}`},
	{"roll", "10+10+7, 3, 5", `{"dice":[27,3,5]}`},
	{"roll", "Void 1 2 3 4", `{"dice":[1,2,3,4],"void":true}`},
	{"die", "10+7", `{"number":17}`},
	{"check", "2", `{"successes":2}`},
	{"check", "2 1 3", `{"successes":2,"strife":1,"opportunities":3}`},
	{"check", "ts o", `{"faces":["ST","O"]}`},
	{"check", "S S - void", `{"faces":["S","S","-"],"void":true}`},
	{"keep", "1, 5", `{"keep":[0,4]}`},
	{"keep", "s et", `{"keep":[0,4]}`},
	{"duel", "Bold", `{"temperament":"bold"}`},
	{"duel", "won", `{"report":{"winner":"heroes","heroes":[{}],"foes":[{}]}}`},
	{"duel", "lost 12 void 1", `{"report":{"winner":"foes","heroes":[{"harm":12,"void":1}],"foes":[{}]}}`},
	{"duel", "draw, wounds 12, 1 void, foe 7", `{"report":{"winner":"nobody","heroes":[{"harm":12,"void":1}],"foes":[{"harm":7}]}}`},
	{"duel", "win; rank 2 samurai 30 out; ay 3 4", `{"report":{"winner":"heroes","heroes":[{"harm":7}],"foes":[{"harm":30,"out":true}]}}`},
	{"round", "2 beaten, terrain", `{"report":{"winner":"nobody","terrain":true,"heroes":[{},{}],"foes":[{},{"out":true},{"out":true}]}}`},
	{"round", "beaten 3", `{"report":{"winner":"nobody","heroes":[{},{}],"foes":[{"out":true},{"out":true},{"out":true}]}}`},
	{"round", "Kuon 4 strife 2 crit 5, hida s unmasked out, oni fatigue 6", `{"report":{"winner":"nobody",
		"heroes":[{"harm":4,"strife":2,"criticals":[{"severity":5}]},{"unmasked":true,"out":true}],"foes":[{"harm":6},{},{}]}}`},
}

// refused is a question, a line, and part of the reason.
var refused = [][3]string{
	{"choice", "0", "not one of the options. Choose from: reserves, retreat, heavily-engaged"},
	{"choice", "4", "not one of the options"},
	{"choice", "re", `"re" could be reserves or retreat`},
	{"choice", "resrves", `did you mean "reserves"?`},
	{"number", "10", "10 is not from 1 to 9. Type a number from 1 to 9"},
	{"number", "1 2", "does not answer a number"},
	{"number", "99999999999999999999", "is not a number"},
	{"roll", "1", "1 is not from 2 to"},
	{"roll", "4 5", "rolls 3 dice, not 2"},
	{"roll", "4 5 6 void", "rolls 4 dice, not 3"},
	{"roll", "4 five 6", `"five" is not a number`},
	{"die", "10", "a die at 10 explodes"},
	{"die", "7 void", "no Void point can be spent"},
	{"unskilled", "21", "21 is not from 2 to 20"},
	{"unskilled", "17 3", "do not explode"},
	{"check", "1 2 3 4", "more than three numbers"},
	{"check", "-1", "successes: must be from 0"},
	{"check", "S X", `no die shows "X"`},
	{"check", "S S S", "at most 2 here, not 3"},
	{"compromised", "1 1", "cannot keep strife"},
	{"compromised", "ST", "cannot keep strife"},
	{"compromised", "SO", "none of these dice can show SO"},
	{"keep", "none", "keep at least one die"},
	{"keep", "0", "only 5 dice"},
	{"keep", "6", "only 5 dice"},
	{"keep", "1 2 3", "at most 2 dice, not 3"},
	{"keep", "S S", "too few dice show S"},
	{"keep", "best", "no die shows"},
	{"duel", "12", "say who won"},
	{"duel", "won void 3", "Ayame: void: must be from 0 to 2, not 3"},
	{"duel", "won crit 3", "4th edition has no criticals"},
	{"duel", "won -4", "needs a number, 0 or more"},
	{"duel", "won Ayume 4", `did you mean "Ayame"?`},
	{"round", "beaten", "beaten needs a number"},
	{"round", "beaten 4", "only 3 foes"},
	{"round", "4", "say whose that is: Hida Kuon, Hida Sakura, oni, goblin"},
	{"round", "hida 4", "could be Hida Kuon or Hida Sakura"},
}

func TestParseUnderstands(t *testing.T) {
	qs := questions()
	for _, c := range understood {
		answer, err := qs[c[0]].Parse(c[1])
		assert.NoError(t, err, c[1])
		assert.JSONEq(t, c[2], spell(t, answer), c[1])
	}
}

func TestParseGivesTheReasonAndWhatIsLegal(t *testing.T) {
	qs := questions()
	for _, c := range refused {
		_, err := qs[c[0]].Parse(c[1])
		assert.ErrorIs(t, err, question.ErrIllegal, c[1])
		assert.ErrorContains(t, err, c[2], c[1])
		assert.ErrorContains(t, err, qs[c[0]].Legal(), c[1])
	}
}

func TestWinningARoundBeatsEveryFoe(t *testing.T) {
	answer, err := questions()["round"].Parse("won")
	require.NoError(t, err)
	assert.Contains(t, spell(t, answer), `"foes":[{"out":true},{"out":true},{"out":true}]`)
}

func TestTheExamplesInLegalAreLegal(t *testing.T) {
	qs := questions()
	for _, c := range [][2]string{{"check", "2 1 0"}, {"duel", "won, Ayame 4"}, {"round", "beaten 3, Hida Kuon 4"}} {
		assert.Contains(t, qs[c[0]].Legal(), `"`+c[1]+`"`)
		_, err := qs[c[0]].Parse(c[1])
		assert.NoError(t, err)
	}
}

// Any line is refused as illegal, or gives an answer that can be saved and loaded.
func FuzzParse(f *testing.F) {
	for _, cases := range [][][3]string{understood, refused} {
		for _, c := range cases {
			f.Add(c[1])
		}
	}
	qs := questions()
	f.Fuzz(func(t *testing.T, line string) {
		for _, q := range qs {
			answer, err := q.Parse(line)
			if err != nil {
				require.ErrorIs(t, err, question.ErrIllegal)
				continue
			}
			loaded := read(t, spell(t, answer))
			require.Equal(t, answer, loaded)
			require.NoError(t, q.Accepts(loaded))
			if q.Shape == question.Roll {
				result, _ := q.Rolled(loaded, dice.NewRoller(1))
				require.GreaterOrEqual(t, result.Total, q.Pool.Kept+q.Pool.Bonus)
			}
		}
	})
}
