package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const ford = `name: Ford
rules: fourth
options: {turns: 3}
armies:
  - name: Crab
    commander: {name: Hida}
    heroes: [{name: Ayame, rings: {earth: 5}}, {name: Nobu, rings: {earth: 5}}]
  - {name: Horde, commander: {name: Oni}}
`

const gate = `name: Gate
rules: small-group
objectives: [{name: Hold, advantage: 3, enemy_advantage: 3}]
armies:
  - name: Crab
    commander: {name: Hida}
    heroes: [{name: Ayame}, {name: Nobu}]
    squads: [{name: Wall, kind: combat, leader: Ayame, followers: [Nobu]}]
  - {name: Horde, commander: {name: Oni}}
`

func TestPage(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a browser and two builds")
	}
	path := findBrowser(t)
	address := host(t)
	for name, test := range map[string]func(*tab){
		"the Battle Table as on the command line": func(b *tab) { playsAsTheCommandLine(b, ford) },
		"squads as on the command line":           func(b *tab) { playsAsTheCommandLine(b, gate) },
		"mistakes and keys":                       showsMistakes,
		"markup":                                  keepsMarkupAsText,
		"forecast":                                stopsAForecast,
		"rerolls and reminders":                   rerollsAndReminds,
		"second tab":                              keepsBothTabs,
		"full storage":                            survivesFullStorage,
		"drafts in two tabs":                      keepsEachTabsDraft,
		"a draft in full storage":                 keepsADraftOnceThereIsRoom,
		"the draft of 0.1.0":                      bringsBackTheOldDraft,
	} {
		t.Run(name, func(t *testing.T) { test(openTab(t, launch(t, path), address)) })
	}
}

func commandLine(t *testing.T, input string, args ...string) string {
	command := exec.CommandContext(t.Context(), "go", append([]string{"run", "../l5rbattle"}, args...)...)
	var complaints strings.Builder
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	output, err := command.Output()
	require.NoError(t, err, complaints.String())
	return string(output)
}

// download presses a button, and returns the path of the file that it gives.
func (b *tab) download(selector string) string {
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	require.NoError(b.t, err)
	b.click(selector)
	var files []string
	require.Eventually(b.t, func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, "*.json"))
		return len(files) == 1
	}, time.Minute, 10*time.Millisecond)
	return files[0]
}

func (b *tab) upload(save string) {
	before := eval[string](b, "location.hash")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#open-save-file"), []string{save}))
	_, err := chromedp.Run(b.ctx, chromedp.Poll[bool](fmt.Sprintf("location.hash !== %q", before)))
	require.NoError(b.t, err)
}

func playsAsTheCommandLine(b *tab, scenario string) {
	t := b.t
	b.start(scenario)
	var typed []string
	for reloaded := false; len(b.texts("#options > button")) > 0; {
		if choices := len(b.texts("#options kbd")); choices > 0 {
			pick := 1 + len(typed)%min(choices, 3)
			typed = append(typed, fmt.Sprint(pick))
			b.click(fmt.Sprintf("#options > button:nth-of-type(%d)", pick))
		} else {
			typed = append(typed, "roll")
			b.click("#options > button")
		}
		if !reloaded && strings.HasPrefix(b.texts("#turn")[0], "Turn 2") {
			before := b.texts("#events button, #asks, #heroes")
			b.do(chromedp.Reload())
			require.Equal(t, before, b.texts("#events button, #asks, #heroes"))
			reloaded = true
		}
		require.Equal(t, []string{""}, b.texts("#refusal"))
		require.True(t, reloaded || len(b.texts("#options > button")) > 0, "the battle ended before the reload")
	}

	file, save := filepath.Join(t.TempDir(), "scenario.yaml"), filepath.Join(t.TempDir(), "save.json")
	require.NoError(t, os.WriteFile(file, []byte(scenario), 0o600))
	commandLine(t, strings.Join(typed, "\n")+"\n", "play", file, "--seed", "7", "--save", save)
	report := commandLine(t, "", "report", save, "--json")
	assert.JSONEq(t, report, commandLine(t, "", "report", b.download("#download"), "--json"))

	var result struct {
		Over   bool
		Events []struct{ Text string }
	}
	require.NoError(t, json.Unmarshal([]byte(report), &result))
	require.True(t, result.Over)
	var told []string
	for _, e := range result.Events {
		told = append(told, e.Text)
	}
	assert.Equal(t, told, b.chronicle())

	b.click("#undo")
	require.NotEqual(t, told, b.chronicle())
	b.upload(save)
	assert.Equal(t, told, b.chronicle())
}

func showsMistakes(b *tab) {
	t := b.t
	b.write(strings.Replace(ford, "earth", "erth", 1))
	b.await("#start:disabled")
	assert.Equal(t, []string{"7", "Line 7 "}, b.texts("#gutter .wrong, #problems b"))

	b.start(ford)
	b.do(chromedp.KeyEvent("\r"))
	assert.Equal(t, []string{"Nobu"}, b.texts("#who"), "Enter takes the suggestion")
	b.do(chromedp.KeyEvent("3\r"))
	assert.Contains(t, b.chronicle(), "Nobu is Engaged.", "typing needs no click")
	for _, line := range []string{"20", "5", "0"} {
		b.press("#line", line+"\r")
	}
	assert.NotEqual(t, []string{""}, b.texts("#refusal"), "no die shows 0")
	b.press("#line", "\b9\r")
	assert.Len(t, b.texts("#table .lit"), 1)
	assert.Equal(t, []string{""}, b.texts("#refusal"))

	b.click("#events .minor button")
	b.await("#events .why")
	b.do(chromedp.EmulateViewport(360, 640))
	assert.LessOrEqual(t, eval[int](b, "document.documentElement.scrollWidth"), 360, "it fits a phone")
}

func keepsMarkupAsText(b *tab) {
	const markup = "<u>Shō</u><img src=x>"
	b.start(strings.NewReplacer("Ford", markup, "Ayame", markup, "Crab", "A"+markup).Replace(ford))
	b.click("#open-adjust")
	b.press("#ruling", "note "+markup+"\r")
	b.click("#odds")
	b.await("#charts .outcome")
	b.do(chromedp.KeyEvent("\x1b"))
	b.click("#to-prepare")
	for _, place := range []string{"#title", "#who", "#heroes", "#armies", "#status", "#events .secret", "#charts", "#shelf"} {
		assert.Contains(b.t, b.texts(place)[0], markup, place)
	}
	assert.Empty(b.t, b.texts("u, img"))
}

func stopsAForecast(b *tab) {
	b.start(ford)
	eval[string](b, `document.getElementById("runs").value = "1000000"`)
	b.click("#compare")
	b.await(`#progress:not([value="0"])`)
	b.click("#stop")
	assert.Equal(b.t, []string{"Stopped."}, b.texts("#charts"))

	eval[bool](b, `Object.assign(document.getElementById("runs"), {value: "2000"}).dispatchEvent(new Event("change"))`)
	b.await("#charts .outcome")
	assert.Equal(b.t, b.texts("#options b"), b.texts("#charts h3"))
}

func rerollsAndReminds(b *tab) {
	t := b.t
	b.start(`rules: fifth
armies:
  - name: Lion
    heroes: [{name: Masa, rings: {fire: 3}, skills: {tactics: 3}, advantages: [Distinction (tactics), <u>Rash</u>]}]
  - {name: Horde}
`)
	for !slices.Contains(b.texts("#options b"), "Reroll these") {
		b.click("#options > .primary")
	}
	press := func(name string) {
		eval[bool](b, `!![...document.querySelectorAll("#options > button")].find((e) => %s.test(e.firstChild.textContent)).click()`, name)
		b.do()
	}
	rerolled := func() {
		require.Equal(t, []string{""}, b.texts("#refusal"))
		require.NotContains(t, b.texts("#options b"), "Reroll these")
		press("/^Keep these/")
		assert.Contains(t, strings.Join(b.chronicle(), " "), "may reroll 2 (Distinction): rerolls [")
		b.click("#undo")
		b.click("#undo")
	}
	press("/^Reroll [-SEOT ]+$/")
	rerolled()
	eval[bool](b, `!![...document.querySelectorAll(".dice [aria-pressed=true]")].slice(1).map((die) => die.click())`)
	press("/^Reroll these/")
	rerolled()
	press("/then keep the best/")
	assert.Contains(t, strings.Join(b.chronicle(), " "), "rerolls [")

	b.click("#odds")
	b.await("#charts .outcome")
	assert.Equal(t, []string{"Not played for Masa: <u>Rash</u>."}, b.texts("#charts .unplayed"))
}

func keepsBothTabs(first *tab) {
	t := first.t
	first.start(ford)
	second := openTab(t, first.ctx, eval[string](first, "location.href"))
	first.click("#options > button:nth-of-type(1)")
	second.await("#warning button")
	second.click("#warning button")
	require.Equal(t, first.chronicle(), second.chronicle(), "it catches up")

	first.click("#options > button:nth-of-type(1)")
	second.await("#warning button")
	second.click("#options > button:nth-of-type(2)")
	assert.Contains(t, second.texts("#warning")[0], "separate copy")
	require.NotEqual(t, first.chronicle(), second.chronicle())
	for _, b := range []*tab{first, second} {
		before := b.chronicle()
		b.do(chromedp.Reload())
		assert.Equal(t, before, b.chronicle())
	}
}

func survivesFullStorage(b *tab) {
	t := b.t
	b.start(ford)
	b.fillStorage()
	b.click("#auto-turn")
	assert.Contains(t, b.texts("#warning")[0], "Not saved")
	assert.True(t, b.questionsLeaving())
	rescued, played := b.download("#warning button"), b.chronicle()

	eval[bool](b, `delete localStorage.filler`)
	b.click("#undo")
	assert.Equal(t, []string{""}, b.texts("#warning"))
	b.upload(rescued)
	assert.Equal(t, played, b.chronicle())
}

func TestBuildLeavesOtherFilesAlone(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "index.html"), []byte("mine"), 0o600))
	assert.ErrorContains(t, build(t.Context(), folder), "holds other files")
}
