package terrain_test

import (
	"fmt"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/terrain"
)

// A night attack on a burning shrine: the flames hurt, the kami give heart, and
// from the second turn the shadows begin to feed.
func Example() {
	shrine := terrain.Field{
		Terrain: []terrain.Terrain{{Kind: terrain.Dangerous}, {Kind: terrain.Hallowed}},
		Threats: []terrain.Threat{{Name: "Hungry shadows", Fatigue: 2, Spiritual: true, From: 2}},
	}
	for turn := 1; turn <= 2; turn++ {
		toll := shrine.Toll(turn, false)
		fmt.Printf("turn %d: %+d Fatigue, %+d strife\n", turn, toll.Fatigue, toll.Strife)
	}
	// Output:
	// turn 1: +2 Fatigue, -2 strife
	// turn 2: +4 Fatigue, -2 strife
}

// Where Fire is out of balance, a shugenja does better to pray to Water.
func ExampleField_TN() {
	volcano := terrain.Field{Terrain: []terrain.Terrain{{Kind: terrain.Imbalanced, Ring: hero.Fire}}}
	for _, ring := range []hero.Ring{hero.Fire, hero.Water} {
		fmt.Printf("%v: TN %d\n", ring, 2+volcano.TN(1, hero.Shugenja, hero.Theology, ring))
	}
	// Output:
	// fire: TN 3
	// water: TN 2
}

func ExampleParse() {
	ground, _ := terrain.Parse("Imbalanced (Fire)")
	fmt.Println(ground)
	_, err := terrain.Parse("imbalanced")
	fmt.Println(err)
	// Output:
	// imbalanced-fire
	// imbalanced terrain needs a ring, as in imbalanced-fire
}
