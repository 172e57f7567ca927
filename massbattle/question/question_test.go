package question_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
)

// questions has every shape, and each variant that is read differently.
func questions() map[string]*question.Question {
	fighter := func(edition hero.Edition, name string, minion bool) fight.Fighter {
		return fight.Fighter{Sheet: &hero.Sheet{Name: name, Edition: edition, Minion: minion}, Condition: hero.Condition{Void: 2}}
	}
	check, goblin := dice.Check{Ring: 2, Skill: 3, TN: 2}, fighter(hero.Fifth, "goblin", true)
	return map[string]*question.Question{
		"choice":      {Shape: question.Choice, Options: []question.Option{{Word: "reserves"}, {Word: "retreat"}, {Word: "heavily-engaged"}}},
		"number":      {Shape: question.Number, Min: 1, Max: 9, Low: 2, High: 4},
		"roll":        {Shape: question.Roll, Pool: dice.Pool{Rolled: 3, Kept: 2, Bonus: 1}, MayVoid: true},
		"die":         {Shape: question.Roll, Pool: dice.Pool{Rolled: 1, Kept: 1}},
		"unskilled":   {Shape: question.Roll, Pool: dice.Pool{Rolled: 2, Kept: 2, Mode: dice.Unskilled}},
		"check":       {Shape: question.Check, Check: check, MayVoid: true},
		"compromised": {Shape: question.Check, Check: dice.Check{Ring: 2, TN: 2, Compromised: true}},
		// The throw is ET ST E O S.
		"keep": {Shape: question.Keep, Check: check, Throw: dice.NewRoller(1).Throw(&check), Suggested: 0b101},
		"duel": {Shape: question.Fight, Fight: &fight.Fight{
			Kind: fight.Duel, Heroes: []fight.Fighter{fighter(hero.Fourth, "Ayame", false)}, Foes: []fight.Fighter{fighter(hero.Fourth, "rank 2 samurai", false)},
		}},
		"round": {Shape: question.Fight, Fight: &fight.Fight{
			Kind:   fight.Round,
			Heroes: []fight.Fighter{fighter(hero.Fifth, "Hida Kuon", false), fighter(hero.Fifth, "Hida Sakura", false)},
			Foes:   []fight.Fighter{fighter(hero.Fifth, "oni", false), goblin, goblin},
		}},
	}
}

func spell(t require.TestingT, a question.Answer) string {
	text, err := json.Marshal(a)
	require.NoError(t, err)
	return string(text)
}

func read(t require.TestingT, text string) (a question.Answer) {
	require.NoError(t, json.Unmarshal([]byte(text), &a))
	return a
}

func TestEachAnswerSurvivesJSONAndFitsOnlyItsShapes(t *testing.T) {
	for _, c := range []struct {
		answer question.Answer
		json   string
		fits   []string
	}{
		{question.Answer{}.WithVoid(), `{"void":true}`, []string{"roll", "check"}},
		{question.Pick(0), `{"index":0}`, []string{"choice"}},
		{question.Pick(3), `{"index":3}`, nil},
		{question.Word("Heavily Engaged"), `{"choice":"Heavily Engaged"}`, []string{"choice"}},
		{question.Word("ret"), `{"choice":"ret"}`, nil},
		{question.Total(1), `{"number":1}`, []string{"number", "die"}},
		{question.Total(10), `{"number":10}`, []string{"roll", "unskilled"}},
		{question.Total(21), `{"number":21}`, []string{"roll", "die"}},
		{question.Dice(17, 3, 5), `{"dice":[17,3,5]}`, []string{"roll"}},
		{question.Dice(17, 3, 5, 1).WithVoid(), `{"dice":[17,3,5,1],"void":true}`, []string{"roll"}},
		{question.Faces(dice.Success, 0), `{"faces":["S","-"]}`, []string{"check", "compromised"}},
		{question.Symbols(dice.Tally{Strife: 1, Opportunities: 2}), `{"successes":0,"strife":1,"opportunities":2}`, []string{"check"}},
		{question.Keeping(0b10001), `{"keep":[0,4]}`, []string{"keep"}},
		{question.Keeping(0), `{"keep":[]}`, nil},
		{question.Rerolling(0b110), `{"reroll":[1,2]}`, nil},
		{question.Fighting(fight.Steady), `{"temperament":"steady"}`, []string{"duel", "round"}},
		{question.Report(fight.Report{Heroes: []fight.Toll{{}, {Harm: 3}}}), `{"report":{"winner":"nobody","heroes":[{},{"harm":3}]}}`, []string{"round"}},
	} {
		assert.JSONEq(t, c.json, spell(t, c.answer))
		assert.Equal(t, c.answer, read(t, c.json))
		var fits []string
		for name, q := range questions() {
			assert.NoError(t, q.Accepts(read(t, `{}`)), "the default fits everything")
			if err := q.Accepts(c.answer); err == nil {
				fits = append(fits, name)
			} else {
				assert.ErrorIs(t, err, question.ErrIllegal)
				assert.ErrorContains(t, err, q.Legal())
			}
		}
		assert.ElementsMatch(t, c.fits, fits, c.json)
	}
	assert.Equal(t, question.Total(7), read(t, `{"total":7}`))
	assert.ErrorContains(t, questions()["duel"].Accepts(question.Fighting(9)), "9 is not a known temperament")
}

func TestMuddledJSONIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"number":1,"total":1}`: "two ways at once", `{"strife":1}`: "need successes", `{"faces":["X"]}`: `no die shows "X"`, `3`: "cannot unmarshal number",
	} {
		assert.ErrorContains(t, json.Unmarshal([]byte(text), new(question.Answer)), want)
	}
}

func TestReadingAnswers(t *testing.T) {
	qs, none := questions(), question.Answer{}
	choice, number, roll, check, keep := qs["choice"], qs["number"], qs["roll"], qs["check"], qs["keep"]
	assert.Equal(t, []int{0, 2, 1}, []int{choice.Chosen(none), choice.Chosen(question.Pick(2)), choice.Chosen(question.Word("retreat"))})
	assert.Equal(t, []dice.Keep{0b101, 0b10}, []dice.Keep{keep.Kept(none), keep.Kept(question.Keeping(0b10))})

	roller, drawn := dice.NewRoller(1), map[int]bool{}
	for range 50 {
		drawn[number.Drawn(none, roller)] = true
	}
	assert.Equal(t, map[int]bool{2: true, 3: true, 4: true}, drawn)
	assert.Equal(t, 9, number.Drawn(question.Total(9), nil))

	for _, c := range []struct {
		answer question.Answer
		total  int
		known  bool
	}{
		{none.WithVoid(), dice.NewRoller(1).Total(dice.Pool{Rolled: 4, Kept: 3, Bonus: 1}), true},
		{question.Total(12), 12 + 1, false}, {question.Dice(3, 17, 5), 17 + 5 + 1, true},
	} {
		result, known := roll.Rolled(c.answer, dice.NewRoller(1))
		assert.Equal(t, []any{c.total, c.known}, []any{result.Total, known})
	}

	faces := []dice.Face{dice.Explosive | dice.Strife, dice.Opportunity, dice.Success}
	tally, kept, given := check.Counted(question.Faces(faces...))
	assert.Equal(t, []any{dice.Tally{Successes: 2, Strife: 1, Opportunities: 1}, faces, true}, []any{tally, kept, given})
	_, _, given = check.Counted(none.WithVoid())
	assert.False(t, given)
	assert.Equal(t, []bool{false, true}, []bool{none.Void(), none.WithVoid().Void()})

	report, temperament := question.Fighting(fight.Bold).Reported()
	assert.Nil(t, report)
	assert.Equal(t, fight.Bold, temperament)
	mine := fight.Report{Heroes: []fight.Toll{{Harm: 3}}}
	answer := question.Report(mine)
	mine.Heroes[0].Harm++
	report, _ = answer.Reported()
	assert.Equal(t, 3, report.Heroes[0].Harm, "an answer keeps its own copy")
}

func TestACloneCanBeChangedFreely(t *testing.T) {
	for name, q := range questions() {
		q.Modifiers = []question.Modifier{{Amount: 3}}
		clone := q.Clone()
		assert.Equal(t, q, clone)
		clear(clone.Options)
		clear(clone.Modifiers)
		if clone.Fight != nil {
			clear(clone.Fight.Heroes)
			clear(clone.Fight.Foes)
		}
		want := questions()[name]
		want.Modifiers = []question.Modifier{{Amount: 3}}
		assert.Equal(t, want, q)
	}
}

func TestStepsAndShapesAreSavedByName(t *testing.T) {
	for step := range question.Step(question.Steps) {
		text, err := step.MarshalText()
		require.NoError(t, err)
		var back question.Step
		require.NoError(t, back.UnmarshalText(text))
		assert.Equal(t, step, back)
	}
	_, err := question.Step(question.Steps).MarshalText()
	assert.Error(t, err, "there are as many names as steps")
	for step, want := range map[question.Step]string{
		question.Gift: "gift", question.KeepDice: "keep-dice", question.Threshold: "threshold", question.Capture: "capture", question.Portion: "portion",
	} {
		assert.Equal(t, want, step.String())
	}
	var shapes []question.Shape
	require.NoError(t, json.Unmarshal([]byte(`["choice","Number"]`), &shapes))
	assert.Equal(t, []question.Shape{question.Choice, question.Number}, shapes)
	text, err := json.Marshal(shapes)
	require.NoError(t, err)
	assert.Equal(t, `["choice","number"]`, string(text))
}

func TestEachKeyHasItsOwnStream(t *testing.T) {
	// The FNV-1a hash of "declare", with 1, 2 and 3 laid over it. Saves rely on it.
	assert.Equal(t, uint64(0x517eab08b2394165^0x0001_0002_00000003), question.Key{Stage: 1, Step: question.Declare, Actor: 2, Occurrence: 3}.Stream())
	anyKey := rapid.Custom(func(t *rapid.T) question.Key {
		n := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		return question.Key{Stage: n(-1, 200), Step: question.Step(n(0, question.Steps-1)), Actor: id.Person(n(id.None, 300)), Occurrence: n(0, 1000)}
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := anyKey.Draw(t, "a"), anyKey.Draw(t, "b")
		keys := []question.Key{a, a, a, a, b}
		keys[0].Stage, keys[1].Step, keys[2].Actor, keys[3].Occurrence = b.Stage, b.Step, b.Actor, b.Occurrence
		for _, other := range keys {
			assert.Equal(t, a == other, a.Stream() == other.Stream())
		}
	})
}

func TestVoidAddsItsBonus(t *testing.T) {
	q := &question.Question{Shape: question.Roll, Pool: dice.Pool{Rolled: 3, Kept: 2}, MayVoid: true, VoidBonus: dice.Bonus{Rolled: 1, Kept: 1, Points: 2}}
	for a, want := range map[question.Answer]string{{}: "3k2", question.Answer{}.WithVoid(): "5k4+2", question.Total(9).WithVoid(): "5k4+2"} {
		result, _ := q.Rolled(a, dice.NewRoller(1))
		assert.Equal(t, want, result.Pool.String())
	}
	assert.Contains(t, q.Legal(), "for +1k1+2 besides")
}
