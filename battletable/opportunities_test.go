package battletable_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bt "github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A script is a referee whose answers are fixed. It writes down each test and
// effect as met by a rank 4 hero, in a party of 3, against foes of Glory 7.
type script struct {
	refuse []bt.Choice
	pass   bool
	log    []string
}

func (s *script) Agree(c bt.Choice) bool { return !slices.Contains(s.refuse, c) }

func (s *script) Try(tests []bt.Test) (bool, int) {
	var each []string
	for _, t := range tests {
		ranks, ranked := t.Ranks(4)
		each = append(each, words(
			t.Kind, when(t.Kind <= bt.DuelTest, t.Foes(3)), t.Foe, when(ranked, "of rank ", ranks), t.Skill, t.Trait,
			when(t.TN != 0, "TN ", t.TN), when(t.AtCommander, "at commander"), when(t.Open, "open"), when(t.AnyRank, "any rank"),
			when(t.Bows, "bows"), when(t.Cover != 0, "cover ", t.Cover), when(t.Kill, "kill"), when(t.Ally, "ally")))
	}
	s.log = append(s.log, strings.Join(each, " or "))
	return s.pass, 7
}

func (s *script) Apply(outcome bt.Outcome, e bt.Effect) {
	s.log = append(s.log, words(
		outcome, signed("glory", e.Glory), when(e.FoeGlory, "foe-glory"), signed("honor", e.Honor),
		signed("own", e.Own), signed("foe", e.Foe), signed("table", e.Table),
		when(e.Move != 0, "move ", e.Move), when(e.Next != 0, "next ", e.Next),
		when(e.Reroll, "reroll"), when(e.Gift, "gift"), when(e.Note != "", "note"), when(e.Starts != "", "starts ", e.Starts)))
}

func when(ok bool, parts ...any) string { return map[bool]string{true: fmt.Sprint(parts...)}[ok] }
func signed(name string, n int) string  { return when(n != 0, fmt.Sprintf("%s%+d", name, n)) }
func words(parts ...any) string         { return strings.Join(strings.Fields(fmt.Sprintln(parts...)), " ") }

func named(name string) *bt.Opportunity {
	all := bt.Opportunities()
	return &all[slices.IndexFunc(all, func(o bt.Opportunity) bool { return o.Name == name })]
}

func play(t *testing.T, o *bt.Opportunity, s bt.Situation, referee script) []string {
	t.Helper()
	outcome := o.Play(&s, &referee)
	assert.Equal(t, outcome.String(), strings.Fields(referee.log[len(referee.log)-1])[0], "the outcome returned is the last applied")
	return referee.log
}

// printed has the rules of each opportunity, in a script's words: R is 4 and N is 3.
var printed = map[string]struct {
	needs                                   string
	party                                   bt.Party
	forced                                  bool
	accept, test, success, failure, refusal string
	heavyTest, heavySuccess                 string // where Heavily Engaged differs
}{
	"A Clear Shot":        {needs: "bow", test: "shot TN 30 at commander", success: "glory+4 foe-5"},
	"Attack the Archers":  {test: "fight 6 ashigaru", success: "glory+2 foe-5"},
	"Attack the Shugenja": {test: "fight 1 of rank 4", success: "glory+3 foe-5"},
	"Archery Duel": {needs: "siege", party: bt.Picked,
		test: "fight 3 samurai bows cover 10 or fight 6 ashigaru bows cover 10", success: "glory+2 foe-3"},
	"Be Prepared to Dig Two Graves": {},
	"Break the Line": {accept: "own+3 table-2 move heavily-engaged",
		test: "fight 2-4 of rank 2", success: "glory+3"},
	"Disease":          {needs: "siege", party: bt.Everyone, forced: true, test: "roll stamina TN 15", failure: "note"},
	"Few Against Many": {test: "fight 3-6 of rank 3 ally", success: "glory+3 note"},
	"Fire the Sails":   {needs: "naval bow", test: "shot TN 20 open", success: "foe-3"},
	"For the Empire":   {needs: "shadowlands", test: "fight 1 of rank 5 or fight 1 oni", success: "glory+3 foe-5"},
	"Foraging Party":   {needs: "siege", party: bt.Picked, test: "gm"},
	"Hold the Ground": {needs: "front", party: bt.Unit,
		test: "fight 5", success: "glory+2", heavyTest: "fight 7", heavySuccess: "glory+4"},
	"Join the Battle":         {needs: "rear", success: "move disengaged reroll"},
	"Messenger Duty":          {needs: "siege", party: bt.Picked, test: "gm"},
	"Overwhelm":               {party: bt.Willing, test: "fight 1 of rank 3-4", success: "foe-5"},
	"Pick Up the Banner":      {},
	"Protect the General":     {needs: "subordinate"},
	"Rally the Archers":       {test: "roll oratory awareness TN 20", success: "glory+1 own+5", failure: "own-5", refusal: "own-5"},
	"Ramming Speed":           {needs: "naval", accept: "move heavily-engaged", test: "fight 1-4 of rank 3", success: "glory+1"},
	"Save a Wounded Comrade":  {},
	"Save a Wounded Opponent": {success: "next reserves note"},
	"Save Our Ship":           {needs: "naval", test: "gm", success: "glory+3"},
	"Shadowlands Madness": {needs: "shadowlands front", forced: true,
		test: "fight 1-4 of rank 3", heavyTest: "fight 1-4 of rank 4", success: "glory+1", failure: "own-3"},
	"Show Me Your Stance":        {test: "duel 1 of rank 2-3", success: "glory+7 own+2"},
	"Shugenja's Gift":            {success: "gift"},
	"Skirmish":                   {test: "fight 3 of rank 3 open", success: "own+1"},
	"Stand Against the Darkness": {needs: "shadowlands", test: "fight 1 oni", success: "glory+4 own+3", failure: "own-5", refusal: "own-5"},
	"Sortie":                     {needs: "siege", party: bt.Picked, test: "fight 3 of rank 4 open any rank", success: "glory+3"},
	"Take the Enemy Banner":      {test: "fight 1 of rank 4 kill"},
	"Too Close to the Walls":     {needs: "siege", party: bt.Picked, test: "fight 3 of rank 3 open any rank", success: "glory+2"},
}

func TestAll30OpportunitiesSucceedFailAndAreRefused(t *testing.T) {
	require.Len(t, printed, 30)
	require.Len(t, bt.Opportunities(), 30)
	plainly := []bt.Choice{bt.ToOffer, bt.ToEvade}
	for name, want := range printed {
		t.Run(name, func(t *testing.T) {
			o := named(name)
			assert.Equal(t, want.party, o.Party)
			assert.Equal(t, name == "Take the Enemy Banner", o.Fits.Once)
			for level := bt.Reserves; level <= bt.HeavilyEngaged; level++ {
				s, test, success := bt.Situation{Level: level}, want.test, want.success
				if level == bt.HeavilyEngaged {
					test, success = cmp.Or(want.heavyTest, test), cmp.Or(want.heavySuccess, success)
				}
				won := []string{words("accepted", want.accept), test, words("succeeded", success)}
				lost := []string{won[0], test, words("failed", want.failure)}
				refused := []string{words("declined", want.refusal)}
				if test == "" {
					won = slices.Delete(won, 1, 2)
					lost = won
				}
				if want.forced {
					refused = lost
				}
				assert.Equal(t, won, play(t, o, s, script{refuse: plainly, pass: true}))
				assert.Equal(t, lost, play(t, o, s, script{refuse: plainly}))
				assert.Equal(t, refused, play(t, o, s, script{refuse: []bt.Choice{bt.ToAccept}}))
				if name != "Attack the Shugenja" && name != "Too Close to the Walls" {
					assert.Equal(t, won, play(t, o, s, script{pass: true}), "there is nothing to offer or evade")
				}
			}
		})
	}
}

func TestAll30OpportunitiesFitWhereTheyShould(t *testing.T) {
	for name, want := range printed {
		fits := named(name).Fits
		for level := bt.Reserves; level <= bt.HeavilyEngaged; level++ {
			for bits := range 1 << 5 {
				s := bt.Situation{Hero: &hero.Sheet{}, Level: level, General: bits&1 != 0}
				s.Hero.Skills[hero.Kyujutsu] = bits >> 1 & 1
				has := map[string]bool{"subordinate": !s.General, "bow": bits&2 != 0, "rear": level == bt.Reserves, "front": level >= bt.Engaged}
				for i, setting := range []bt.Setting{bt.Naval, bt.Siege, bt.Shadowlands} {
					if bits&(4<<i) != 0 {
						s.Settings, has[setting.String()] = append(s.Settings, setting), true
					}
				}
				lacks := slices.ContainsFunc(strings.Fields(want.needs), func(need string) bool { return !has[need] })
				require.Equal(t, !lacks, fits.Allows(&s), "%s with %v", name, has)
			}
		}
	}
	assert.False(t, named("A Clear Shot").Fits.Allows(&bt.Situation{}), "with no hero there is no archer")
}

func TestOfferingSurrenderEarnsHonorWhateverFollows(t *testing.T) {
	for pass, end := range map[bool]string{true: "succeeded glory+3 foe-5", false: "failed"} {
		assert.Equal(t, []string{"accepted", "offered honor+2", "fight 1 of rank 4", end},
			play(t, named("Attack the Shugenja"), bt.Situation{}, script{pass: pass}))
	}
}

func TestOnlyBesiegersMaySlipByTheWalls(t *testing.T) {
	const stealth, fight = "roll stealth agility TN 20", "fight 3 of rank 3 open any rank"
	o := named("Too Close to the Walls")
	assert.Equal(t, []string{"accepted", stealth, "evaded"}, play(t, o, bt.Situation{}, script{pass: true}))
	assert.Equal(t, []string{"accepted", stealth, fight, "failed"}, play(t, o, bt.Situation{}, script{}))
	assert.Equal(t, []string{"accepted", fight, "succeeded glory+2"}, play(t, o, bt.Situation{Garrison: true}, script{pass: true}))
}

func TestLastingOpportunities(t *testing.T) {
	lasting := map[string]struct{ running, test, won, lost, wonInReserves string }{
		"Be Prepared to Dig Two Graves": {running: "directed",
			test: "contest of rank 4 battle perception", won: "finished starts Show Me Your Stance", lost: "faltered"},
		"Pick Up the Banner":     {running: "at-once own+3", test: "fight 2 of rank 1", won: "held", lost: "faltered"},
		"Protect the General":    {running: "at-once directed bound", won: "held glory+1", lost: "held glory+1"},
		"Save a Wounded Comrade": {running: "at-once blocks", test: "fight 2-3 of rank 1-2", won: "held glory+1", lost: "ended"},
		"Take the Enemy Banner": {running: "foe-5 blocks",
			test: "fight 1-2 of rank 4 open", won: "held", lost: "ended", wonInReserves: "finished glory+10"},
	}
	for _, o := range bt.Opportunities() {
		want, lasts := lasting[o.Name]
		l := o.Lasting
		require.Equal(t, lasts, l != nil, o.Name)
		if !lasts {
			continue
		}
		assert.Equal(t, want.running, words(when(l.AtOnce, "at-once"), signed("own", l.Own), signed("foe", l.Foe),
			when(l.Blocks, "blocks"), when(l.Directed, "directed"), when(l.Bound, "bound")), o.Name)
		for level := bt.Reserves; level <= bt.HeavilyEngaged; level++ {
			won := cmp.Or(when(level == bt.Reserves, want.wonInReserves), want.won)
			for pass, end := range map[bool]string{true: won, false: want.lost} {
				referee := script{pass: pass}
				assert.Equal(t, strings.Fields(end)[0], l.Play(level, &referee).String(), o.Name)
				assert.Equal(t, words(want.test, end), strings.Join(referee.log, " "), "%s, %v", o.Name, level)
			}
		}
	}
}

func TestALastTurnEarnsBothItsRewardAndTheFinish(t *testing.T) {
	hunt := bt.Lasting{Tests: []bt.Test{{Kind: bt.DuelTest}}, Each: bt.Effect{Own: 1}, Until: bt.Won, Finish: bt.Effect{Glory: 1, FoeGlory: true}}
	referee := script{pass: true}
	hunt.Play(bt.Engaged, &referee)
	assert.Equal(t, []string{"duel 1", "held own+1", "finished glory+8"}, referee.log)
}

func TestFoesStayFromRank1To10(t *testing.T) {
	weaker, _ := named("Few Against Many").Tests[0].Ranks(1)
	stronger, _ := named("For the Empire").Tests[0].Ranks(10)
	assert.Equal(t, bt.Range{Low: 1, High: 1}, weaker)
	assert.Equal(t, bt.Range{Low: 10, High: 10}, stronger)
}
