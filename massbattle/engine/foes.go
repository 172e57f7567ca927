package engine

import (
	"maps"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// MaxFoeRank is the highest rank of samurai among the [Foes].
const MaxFoeRank = 10

// Foes has the sheets of a scenario's nameless foes, for reading only.
type Foes struct {
	byKey       map[string]*hero.Sheet // and by each key folded
	samurai     [MaxFoeRank + 1]*hero.Sheet
	rankAndFile [id.Sides]*hero.Sheet
	words       []string      // what the GM may call them
	meant       []*hero.Sheet // by each word
}

func newFoes(s *scenario.Scenario) (*Foes, error) {
	all := s.Foes
	if len(all) == 0 { // the standard steps use none, but a house step may
		all = army.Foes(s.Rules.Edition())
	}
	f := &Foes{byKey: make(map[string]*hero.Sheet, len(all))}
	for key, foe := range all {
		sheet, err := foe.Sheet(s.Rules.Edition())
		if err != nil {
			return nil, err
		}
		sheet.WoundMultiplier = s.Options.WoundMultiplier
		f.byKey[key] = sheet
		f.byKey[enum.Fold(key)] = sheet
	}
	f.listWords(slices.Sorted(maps.Keys(all)))
	for rank := range f.samurai {
		f.samurai[rank] = f.byKey[army.RankKey(rank)]
	}
	for side, a := range s.Armies {
		f.rankAndFile[side] = f.byKey[a.Composition.String()]
	}
	return f, nil
}

// Named returns the foe with that key in the scenario, or nil.
func (f *Foes) Named(key string) *hero.Sheet {
	if sheet := f.byKey[key]; sheet != nil {
		return sheet
	}
	return f.byKey[enum.Fold(key)]
}

// called returns the foe for one of the words, or nil.
func (f *Foes) called(word string) *hero.Sheet {
	if i := slices.Index(f.words, word); i >= 0 {
		return f.meant[i]
	}
	return nil
}

// listWords lists the foes' keys, and then their names.
func (f *Foes) listWords(keys []string) {
	add := func(word string, sheet *hero.Sheet) {
		if enum.Index(f.words, word) < 0 {
			f.words = append(f.words, word)
			f.meant = append(f.meant, sheet)
		}
	}
	for _, key := range keys {
		add(key, f.byKey[key])
	}
	for _, key := range keys {
		add(f.byKey[key].Name, f.byKey[key])
	}
}

// Samurai returns the 4th edition samurai of a rank from 1 to [MaxFoeRank]. In 5th
// edition it is nil.
func (f *Foes) Samurai(rank int) *hero.Sheet { return f.samurai[rank] }

// RankAndFile returns the foe of which an army is made up.
func (f *Foes) RankAndFile(side id.Side) *hero.Sheet { return f.rankAndFile[side] }

// Against returns the weakest kind of foe that an opportunity's test sets against a hero.
func (f *Foes) Against(test *battletable.Test, p *Person) *hero.Sheet {
	if ranks, ranked := test.Ranks(p.Sheet.Rank); ranked {
		return f.samurai[ranks.Low]
	}
	if test.Foe != "" {
		return f.Named(test.Foe)
	}
	return f.rankAndFile[p.Army.Enemy()]
}
