package engine

import (
	"maps"
	"slices"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/army"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// MaxFoeRank is the highest rank of samurai among the [Foes].
const MaxFoeRank = 10

// A Foe is a kind of nameless foe, for reading only.
type Foe struct {
	Sheet     *hero.Sheet
	Abilities *ability.Set
}

func (f *Foe) fighter() fight.Fighter {
	return fight.Fighter{Sheet: f.Sheet, Condition: f.Sheet.Start, Abilities: f.Abilities}
}

// Foes has a scenario's nameless foes, for reading only.
type Foes struct {
	byKey       map[string]*Foe // and by each key folded
	samurai     [id.Sides][MaxFoeRank + 1]*Foe
	shugenja    [MaxFoeRank + 1]*Foe
	rankAndFile [id.Sides]*Foe
	words       []string // what the GM may call them
	meant       []*Foe   // by each word
}

func newFoes(s *scenario.Scenario) (*Foes, error) {
	all := s.Foes
	if len(all) == 0 { // the standard steps use none, but a house step may
		all = army.Foes(s.Rules.Edition())
	}
	f := &Foes{byKey: make(map[string]*Foe, len(all))}
	book := s.Book()
	for key, foe := range all {
		sheet, abilities, err := book.EquipFoe(&foe)
		if err != nil {
			return nil, err
		}
		sheet.WoundMultiplier = s.Options.WoundMultiplier
		f.byKey[key] = &Foe{sheet, abilities}
		f.byKey[enum.Fold(key)] = f.byKey[key]
	}
	f.listWords(slices.Sorted(maps.Keys(all)))
	for rank := range f.shugenja {
		f.shugenja[rank] = f.byKey[army.ShugenjaKey(rank)]
	}
	for side, a := range s.Armies {
		f.rankAndFile[side] = f.byKey[a.Composition.String()]
		for rank := range f.samurai[side] {
			f.samurai[side][rank] = f.byKey[a.Composition.RankKey(rank)]
		}
	}
	return f, nil
}

// Named returns the foe with that key in the scenario, or nil.
func (f *Foes) Named(key string) *Foe {
	if foe := f.byKey[key]; foe != nil {
		return foe
	}
	return f.byKey[enum.Fold(key)]
}

// called returns the foe for one of the words, or nil.
func (f *Foes) called(word string) *Foe {
	if i := slices.Index(f.words, word); i >= 0 {
		return f.meant[i]
	}
	return nil
}

// listWords lists the foes' keys, and then their names.
func (f *Foes) listWords(keys []string) {
	add := func(word string, foe *Foe) {
		if enum.Index(f.words, word) < 0 {
			f.words = append(f.words, word)
			f.meant = append(f.meant, foe)
		}
	}
	for _, key := range keys {
		add(key, f.byKey[key])
	}
	for _, key := range keys {
		add(f.byKey[key].Sheet.Name, f.byKey[key])
	}
}

// Samurai returns an army's 4th edition warrior of a rank from 1 to [MaxFoeRank], who in a horde
// is one of the Lost. In 5th edition it is nil.
func (f *Foes) Samurai(side id.Side, rank int) *Foe { return f.samurai[side][rank] }

// Shugenja is [Foes.Samurai] for any army's shugenja.
func (f *Foes) Shugenja(rank int) *Foe { return f.shugenja[rank] }

// Ranked returns the foe of a rank that a test sets against one of an army's heroes.
func (f *Foes) Ranked(test *battletable.Test, against id.Side, rank int) *Foe {
	if test.Shugenja {
		return f.shugenja[rank]
	}
	return f.samurai[against.Enemy()][rank]
}

// RankAndFile returns the foe of which an army is made up.
func (f *Foes) RankAndFile(side id.Side) *Foe { return f.rankAndFile[side] }

// Against returns the weakest kind of foe that an opportunity's test sets against a hero.
func (f *Foes) Against(test *battletable.Test, p *Person) *Foe {
	if ranks, ranked := test.Ranks(p.Sheet.Rank); ranked {
		return f.Ranked(test, p.Army, ranks.Low)
	}
	if test.Foe != "" {
		return f.Named(test.Foe)
	}
	return f.rankAndFile[p.Army.Enemy()]
}
