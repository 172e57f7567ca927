package battlefile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// withHeroes is a scenario whose first army goes on, from line 7, with these lines.
func withHeroes(lines string) string {
	const head = "rules: fourth\noptions: {turns: 1}\narmies:\n  - name: Lion\n  - name: Crab\n    heroes:\n"
	return head + "      " + strings.ReplaceAll(lines, "\n", "\n      ") + "\n"
}

func TestASlipIsNamedInItsLine(t *testing.T) {
	for lines, want := range map[string]string{
		// YAML accepts these.
		"- Hida Ayame\n - Hiruma Nobu":        `^8:.*"- Hiruma Nobu" runs on from "Hida Ayame".*line it up`,
		"Akodo Ren\nMatsu Ken":                `^8:.*"Matsu Ken" runs on`,
		"[Akodo Ren\n\nMatsu Ken]":            `^9:.*"Matsu Ken]" runs on`,
		"- &a Akodo Ren\n  Matsu Ken":         `^8:.*runs on`,
		"|\nAkodo Ren\nMatsu Ken":             `^7:.*several lines`,
		"- \"Akodo Ren\n- Matsu Ken\"":        `^7:.*not closed`,
		"– Ayame\n– Nobu":                     `^7:.*plain hyphen`,
		"-Ayame":                              `^7:.*as in "- Ayame"`,
		"– name: Ayame":                       `^7:.*plain hyphen`,
		"- Kuni Mariko, Kakita Sho":           `^7:.*would be one person`,
		"- name: Ayame,":                      `^7:.*ends in a mark`,
		"- name: Ayame, rank 3":               `^7:.*give "rank 3" a colon`,
		"- name:Toku":                         `^7:.*as in "name: Toku"`,
		"- name：Toku":                         `^7:.*as in "name: Toku"`,
		"- name Toku":                         `^7:.*as in "name: Toku"`,
		"- Toku\n- rank 3":                    `^8:.*as in "rank: 3"`,
		"- {name: Toku rank:3}":               `^7:.*as in "rank: 3"`,
		"- name: Toku\n    rank 3":            `^8:.*as in "rank: 3"`,
		"- {name: A, clan: crab\n  rank 3}":   `^8:.*runs on from "crab"`,
		"- “Ayame”":                           `^7:.*curly quotes`,
		"[“Ayame, the Bold”]":                 `^7:.*curly quotes`,
		"- Ayame]":                            `^7:.*never opened`,
		"- Ashigaru  #2":                      `^7:.*starts a comment`,
		"- Ashigaru #1":                       `^7:.*the # in "Ashigaru #1"`,
		"- {name: A, rings: {earth: ,}}":      `^7:.*earth has no value`,
		"- {name: A, skills: {battle}}":       `^7:.*battle has no value`,
		"- {name: A, armor: , rank: 2}":       `^7:.*armor has no value`,
		"- name: A\n  rank:":                  `^8:.*rank has no value`,
		"- {name: A, clan: crabb}":            `^7:.*did you mean "crab"`,
		"- {name: Toku, the Monkey}":          `^7:.*a comma ends a value`,
		"- name: A\n  name: B":                `^8:.*start each entry with "- "`,
		"- {name: A, skills: {melee: 1}}":     `^7:.*: melee is not among the 4th edition skills`,
		"- name: A\n  armor heavy\n  rank: 2": `^8:.*as in "armor: heavy"`,

		// It rejects these, most often in a later line.
		"- name: A\n  rank:3\n- B":                   `^8:.*as in "rank: 3"`,
		"- name: A\n  void points 2\n- B":            `^8:.*as in "void points: 2"`,
		"- name:Kakita Shō\n  rank: 3":               `^7:.*as in "name: Kakita Shō"`,
		"- Kakita Shō\n  rank: 3":                    `^7:.*as in "- name: Kakita Shō"`,
		"- A\nB\n- C":                                `^8:.*"- " before it`,
		"- {name: A,\n- {name: B}":                   `^7:.*never closed`,
		"- {name: \"A\"\n   rank: 2}":                `^7:.*needs a comma after it`,
		"- name: \"A\n- name: \"B\"":                 `^7:.*not closed`,
		"- name: 'Tomoe's Heir'":                     `^7:.*double quotes`,
		"- name: Toku: the Monkey":                   `^7:.*second colon`,
		"[Ashigaru #1, Ashigaru #2]":                 `^7:.*the # in "Ashigaru #1"`,
		"- {name: A,\n   rank: 2}\n- name:B\n  x: 1": `^9:.*as in "name: B"`,
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			problems := problemsIn(t, strings.ReplaceAll(withHeroes(lines), "\n", lineEnd))
			assert.Regexp(t, want, problems.Error(), lines)
		}
	}
}

func TestWhatOnlyLooksLikeASlipIsRead(t *testing.T) {
	for lines, want := range map[string]string{
		"- Ayame  # the healer":             "Ayame",
		"- Ayame #healer":                   "Ayame",
		"- Ayame # 2nd in command":          "Ayame",
		"- Ayame\n  # a comment\n- B":       "Ayame",
		`- "Ashigaru #1"`:                   "Ashigaru #1",
		`- 'name:Toku'`:                     "name:Toku",
		`- "Mariko, Sho"`:                   "Mariko, Sho",
		"- Toku, the Monkey":                "Toku, the Monkey",
		"- name: Oda, Lord of Ash":          "Oda, Lord of Ash",
		"- O'Ushi’s Heir":                   "O'Ushi’s Heir",
		"- Toku “the Monkey”":               "Toku “the Monkey”",
		"- “Lucky” Toku":                    "“Lucky” Toku",
		"- Hida O-Ushi":                     "Hida O-Ushi",
		"- Rank 3 samurai":                  "Rank 3 samurai",
		"- Honor Guard":                     "Honor Guard",
		"- name:\n    Ayame":                "Ayame",
		"- name: &a\n    Ayame":             "Ayame",
		"- name: >-\n    Hida\n    Ayame":   "Hida Ayame",
		"- name: A\n  rank: 3 #2 before":    "A",
		"- name: A\n  armor:\n  rank: ~":    "A",
		"- {name: A, clan: sparrow}":        "A",
		`- {name: A, clan: "Crake"}`:        "A",
		"- {name: A, honor: 4.0, glory: 2}": "A",
	} {
		assert.Equal(t, want, read(t, withHeroes(lines)).Armies[1].Heroes[0].Name)
	}
	s := read(t, "name: The Breach\n  at Dawn\nbattlefield:\n  description: Mud,\n    - and rank 3 smells\n"+withHeroes("- A"))
	assert.Equal(t, []string{"The Breach at Dawn", "Mud, - and rank 3 smells"}, []string{s.Name, s.Battlefield.Description})
}

func TestAFourthEditionRankIsRefusedInFifth(t *testing.T) {
	with := func(keys string) string {
		return "armies: [{name: Crab, commander: {name: A, " + keys + "}}, Lion]\nrules: fifth"
	}
	assert.Regexp(t, `honor is from 0 to 100.*write 40\n.*glory is from 0 to 100.*write 25$`,
		problemsIn(t, with("honor: 4.0, glory: 2.5")).Error())
	read(t, with("honor: 0.0, glory: 45.0"))
	_, review, err := battlefile.Review([]byte(with("honor: 4")))
	require.NoError(t, err)
	assert.ErrorContains(t, scenario.Problems(review.Warnings), "A has honor 4 out of 100")
}

func TestAWordThatIsWrittenIsNotAssumed(t *testing.T) {
	_, review, err := battlefile.Review([]byte("rules: fifth\narmies: [{name: Crab, composition: samurai}, Lion]"))
	require.NoError(t, err)
	assumed := scenario.Problems(review.Assumed).Error()
	assert.Contains(t, assumed, "Lion is made up of samurai")
	assert.NotContains(t, assumed, "Crab is made up")
}

// Release 0.1.0 wrote this save, from a scenario and join lines that are now refused.
func TestASaveKeepsThePeopleThatSlipsMade(t *testing.T) {
	b, err := battlefile.Decode([]byte(contents(t, "testdata", "saves", "slips", "fifth.json")))
	require.NoError(t, err)
	assert.Empty(t, b.Misfits())
	assert.Equal(t,
		[]string{"Hida Ayame", "name:Toku", "“Nobu”", "Ayame", "Commander of Lion", "Kenji to Shrine", "Ayme"},
		b.View().Context().People)
	playOn(t, b)
}

// filesOfSlips returns files of about a size, each of a shape that could be slow to explain.
func filesOfSlips(size int) []string {
	fill := func(piece string) string { return strings.Repeat(piece, size/len(piece)) }
	return []string{
		"armies: [" + fill("{heroes: ["+strings.Repeat("a b,", 900)+"]},") + "]",
		"armies: [\n" + fill("{name: a},\n"),
		"name: &a a\n  b" + fill(" ") + "#\narmies: [{heroes: [" + strings.Repeat("*a,", 250) + "]}]",
		"a: 1\n" + fill("# note\n") + " b: 'c",
		withHeroes("- " + fill("name:a, ")),
		withHeroes("- "+fill("a ")) + "    commander: a a a a b",
	}
}

func TestAFileFullOfSlipsIsRefused(t *testing.T) {
	for _, text := range filesOfSlips(20_000) {
		assert.NotEmpty(t, problemsIn(t, text))
	}
}

func BenchmarkAFileFullOfSlips(b *testing.B) {
	for _, size := range []int{100_000, 1_000_000} {
		for shape, text := range filesOfSlips(size) {
			b.Run(fmt.Sprint(shape, "/", size), func(b *testing.B) {
				for b.Loop() {
					_, err := battlefile.ReadScenario([]byte(text))
					require.Error(b, err)
				}
			})
		}
	}
}
