package adjust

import (
	"fmt"
	"slices"

	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/phrase"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/terrain"
)

func changeField(f *terrain.Field, a *gm.Adjustment) error {
	switch {
	case a.Kind == gm.Lift:
		return lift(f, a.Text)
	case a.Kind == gm.Terrain && a.Terrain != nil:
		return addTerrain(f, *a.Terrain)
	case a.Kind == gm.Threat && a.Threat != nil:
		return addThreat(f, *a.Threat)
	}
	return fmt.Errorf("say which %v", a.Kind)
}

// inForce names the threats, and then the terrain.
func inForce(f *terrain.Field) (names []string) {
	for _, t := range f.Threats {
		names = append(names, t.Name)
	}
	for _, t := range f.Terrain {
		names = append(names, t.String())
	}
	return names
}

func lift(f *terrain.Field, name string) error {
	i, err := phrase.Pick("terrain or threat", name, inForce(f))
	if err != nil {
		return err
	}
	if threats := len(f.Threats); i < threats {
		f.Threats = slices.Delete(f.Threats, i, i+1)
	} else {
		f.Terrain = slices.Delete(f.Terrain, i-threats, i-threats+1)
	}
	return nil
}

func addTerrain(f *terrain.Field, ground terrain.Terrain) error {
	if err := ground.Validate(); err != nil {
		return err
	}
	if slices.Contains(f.Terrain, ground) {
		return fmt.Errorf("the field is already %v", ground)
	}
	f.Terrain = append(f.Terrain, ground)
	return nil
}

func addThreat(f *terrain.Field, threat terrain.Threat) error {
	switch err := threat.Validate(); {
	case enum.Index(inForce(f), threat.Name) >= 0:
		return fmt.Errorf("there is already a threat named %q; lift it first", threat.Name)
	case len(f.Threats) >= scenario.MaxListed:
		return fmt.Errorf("a battle is limited to %d threats", scenario.MaxListed)
	case err != nil:
		return err
	}
	f.Threats = append(f.Threats, threat)
	return nil
}
