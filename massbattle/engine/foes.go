package engine

import (
	"maps"
	"slices"
	"sync"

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

func (f *Foe) enter(fighter *fight.Fighter) {
	*fighter = fight.Fighter{Sheet: f.Sheet, Condition: f.Sheet.Start, Abilities: f.Abilities}
}

// A lazyFoe works out a foe when it is first met, since a battle meets few of them.
type lazyFoe func() *Foe

func (l lazyFoe) get() *Foe {
	if l == nil {
		return nil
	}
	return l()
}

// Foes has a scenario's nameless foes.
type Foes struct {
	byKey       map[string]lazyFoe // and by each key folded
	byWord      map[string]lazyFoe
	words       []string // what the GM may call them: their keys, and then their names
	samurai     [id.Sides][MaxFoeRank + 1]lazyFoe
	shugenja    [MaxFoeRank + 1]lazyFoe
	rankAndFile [id.Sides]lazyFoe
}

// newFoes takes a filled scenario, whose foes have no mistakes.
func newFoes(s *scenario.Scenario, book *ability.Book) *Foes {
	all := s.Foes
	if len(all) == 0 { // the standard steps use none, but a house step may
		all = army.Foes(s.Rules.Edition())
	}
	f := &Foes{byKey: map[string]lazyFoe{}, byWord: map[string]lazyFoe{}}
	for key, foe := range all {
		f.byKey[key] = sync.OnceValue(func() *Foe {
			sheet, abilities, _ := book.EquipFoe(&foe)
			sheet.WoundMultiplier = s.Options.WoundMultiplier
			return &Foe{sheet, abilities}
		})
		f.byKey[enum.Fold(key)] = f.byKey[key]
	}
	keys := slices.Sorted(maps.Keys(all))
	for _, key := range keys {
		f.call(key, key)
	}
	for _, key := range keys {
		f.call(all[key].Name, key)
	}
	for rank := range f.shugenja {
		f.shugenja[rank] = f.byKey[army.ShugenjaKey(rank)]
	}
	for side, a := range s.Armies {
		f.rankAndFile[side] = f.byKey[a.Composition.String()]
		for rank := range f.samurai[side] {
			f.samurai[side][rank] = f.byKey[a.Composition.RankKey(rank)]
		}
	}
	return f
}

// call lets the GM name a foe by a word, unless that is taken.
func (f *Foes) call(word, key string) {
	if folded := enum.Fold(word); f.byWord[folded] == nil {
		f.words = append(f.words, word)
		f.byWord[folded] = f.byKey[key]
		f.byWord[word] = f.byKey[key]
	}
}

// called returns the foe for one of the words, or nil.
func (f *Foes) called(word string) *Foe { return f.byWord[word].get() }

// Named returns the foe with that key in the scenario, or nil.
func (f *Foes) Named(key string) *Foe {
	if foe := f.byKey[key]; foe != nil {
		return foe()
	}
	return f.byKey[enum.Fold(key)].get()
}

// Samurai returns an army's 4th edition warrior of a rank from 1 to [MaxFoeRank], who in a horde
// is one of the Lost. In 5th edition it is nil.
func (f *Foes) Samurai(side id.Side, rank int) *Foe { return f.samurai[side][rank].get() }

// Shugenja is [Foes.Samurai] for any army's shugenja.
func (f *Foes) Shugenja(rank int) *Foe { return f.shugenja[rank].get() }

// RankAndFile returns the foe of which an army is made up.
func (f *Foes) RankAndFile(side id.Side) *Foe { return f.rankAndFile[side].get() }

// Ranked returns the foe of a rank that a test sets against one of an army's heroes.
func (f *Foes) Ranked(test *battletable.Test, against id.Side, rank int) *Foe {
	if test.Shugenja {
		return f.Shugenja(rank)
	}
	return f.Samurai(against.Enemy(), rank)
}

// Against returns the weakest kind of foe that an opportunity's test sets against a hero.
func (f *Foes) Against(test *battletable.Test, p *Person) *Foe {
	if ranks, ranked := test.Ranks(p.Sheet.Rank); ranked {
		return f.Ranked(test, p.Army, ranks.Low)
	}
	if test.Foe != "" {
		return f.Named(test.Foe)
	}
	return f.RankAndFile(p.Army.Enemy())
}
