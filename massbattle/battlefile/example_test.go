package battlefile_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

func ExampleReadScenario() {
	_, err := battlefile.ReadScenario([]byte(`rules: fifth
armies:
  - name: Crab
    commander: {name: Hida Tsuru, rings: {erth: 4}, armor: platted}
  - name: Lion`))
	fmt.Println(err)
	// Output:
	// 4:43: armies[0].commander.rings: unknown ring "erth"; did you mean "earth"?
	// 4:60: armies[0].commander.armor: unknown armor "platted"; did you mean "plated"?
}

// Save after every answer, and take the battle up another day.
func ExampleFile() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	folder, err := os.MkdirTemp("", "campaign")
	check(err)
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "battle.json")

	setup, err := battlefile.ReadScenario(battlefile.Bundled(scenario.Fourth))
	check(err)
	battle, err := massbattle.New(setup, 7)
	check(err)
	file, err := battlefile.Create(path, battle)
	check(err)
	_, err = battle.Answer(question.Answer{})
	check(err)
	check(file.Save(battle))
	check(file.Close())

	file, reopened, err := battlefile.Open(path)
	check(err)
	defer file.Close()
	fmt.Println(reopened.Seed(), reopened.Revision() == battle.Revision())
	// Output: 7 true
}

func ExampleImportFoundry() {
	imported, err := battlefile.ImportFoundry([]byte(`{"name": "Doji Shō", "type": "character", "system": {
		"rings": {"air": 3, "earth": 2, "fire": 3, "water": 2, "void": 2}, "social": {"honor": 55, "glory": 44}}}`))
	if err != nil {
		log.Fatal(err)
	}
	text, _ := imported.YAML()
	fmt.Printf("%s", text)
	// Output:
	// # 5th edition
	// # there is no weapon with numbers, so the default is taken
	// # there is no armor with numbers, so the default is taken
	// - name: Doji Shō
	//   rings: {air: 3, earth: 2, fire: 3, void: 2, water: 2}
	//   honor: 55
	//   glory: 44
}
