package ability

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// An Amount is a sum of numbers, dice and a sheet's own numbers, such as "+1k1 + rank",
// "0k(strength/2)", "fire + 3 x bonus", "war-fan/2 up" or "honor - 4, at least 1".
//
// It may name any ring, trait or skill; rank; honor, glory and status, as ranks; armor (its
// TN), reduction (or resistance), vigilance, weapon_skill, weapon_damage, weapon_strength,
// deadliness and off_hand (a second weapon's damage). Those are read as the battle begins.
// After "foe." they are the foe's. And level is the number after the
// ability's name on the sheet, as in "Luck 2".
//
// These are of the moment: bonus (successes, or in 4th edition the margin), shortfall, failed
// (1 or 0), damage, spent (opportunities or raises), harm, strife, penalty and foe.penalty.
type Amount string

// UnmarshalText takes any text. [Ability.Validate] checks it.
func (a *Amount) UnmarshalText(text []byte) error {
	*a = Amount(text)
	return nil
}

// A formula is an amount, with all that is known beforehand worked out.
type formula struct {
	given       bool
	fixed       dice.Bonus
	terms       []term
	least, most int // of its points
}

// A term is a number of the moment, divided and then multiplied into a bonus.
type term struct {
	read     func(*Actor) int
	add, per int
	times    dice.Bonus
}

func (f *formula) of(a *Actor) dice.Bonus {
	if len(f.terms) == 0 {
		return f.fixed
	}
	sum := f.fixed
	for i := range f.terms {
		t := &f.terms[i]
		sum = sum.Plus(scaled(t.times, (t.read(a)+t.add)/t.per))
	}
	return f.bounded(sum)
}

func (f *formula) points(a *Actor) int { return f.of(a).Points }

func (f *formula) bounded(b dice.Bonus) dice.Bonus {
	return dice.Bonus{
		Rolled: within(b.Rolled, dice.MaxDice), Kept: within(b.Kept, dice.MaxDice),
		Points: min(max(within(b.Points, dice.MaxBonus), f.least), f.most),
	}
}

func within(n, most int) int { return min(max(n, -most), most) }

func scaled(b dice.Bonus, n int) dice.Bonus {
	return dice.Bonus{Rolled: b.Rolled * n, Kept: b.Kept * n, Points: b.Points * n}
}

// ofTheMoment has the numbers that change in play, by their folded names.
var ofTheMoment = map[string]func(*Actor) int{
	"bonus":     func(a *Actor) int { return max(a.Margin, 0) },
	"margin":    func(a *Actor) int { return max(a.Margin, 0) },
	"shortfall": func(a *Actor) int { return a.Shortfall },
	"failed":    func(a *Actor) int { return min(a.Shortfall, 1) },
	"damage":    func(a *Actor) int { return a.Damage },
	"spent":     func(a *Actor) int { return a.Raises },
	"harm":      func(a *Actor) int { return a.Condition.Harm },
	"strife":    func(a *Actor) int { return a.Condition.Strife },
	"penalty":   func(a *Actor) int { return a.Penalty },
}

// onTheSheet has a sheet's numbers other than its rings, traits and skills.
var onTheSheet = map[string]func(*hero.Sheet) int{
	"rank":           func(s *hero.Sheet) int { return s.Rank },
	"honor":          func(s *hero.Sheet) int { return s.Honor / 10 },
	"glory":          func(s *hero.Sheet) int { return s.Glory / 10 },
	"status":         func(s *hero.Sheet) int { return s.Status / 10 },
	"armor":          func(s *hero.Sheet) int { return s.Armor.TN },
	"reduction":      soak,
	"resistance":     soak,
	"vigilance":      func(s *hero.Sheet) int { return s.Vigilance },
	"weaponskill":    func(s *hero.Sheet) int { return s.Skills[s.Weapon.Skill] },
	"weapondamage":   func(s *hero.Sheet) int { return s.Weapon.Damage },
	"weaponstrength": func(s *hero.Sheet) int { return s.Weapon.Strength },
	"deadliness":     func(s *hero.Sheet) int { return s.Weapon.Deadliness },
	"offhand":        offHand,
}

func soak(s *hero.Sheet) int { return s.Armor.Reduction + s.Creature.Reduction + s.Armor.Resistance }

func offHand(s *hero.Sheet) int {
	if len(s.Spares) == 0 {
		return 0
	}
	return s.Spares[0].Damage
}

// sheetNumber returns what reads a word off a sheet of an edition, or nil.
func sheetNumber(word string, edition hero.Edition) func(*hero.Sheet) int {
	if read := onTheSheet[enum.Fold(word)]; read != nil {
		return read
	}
	switch c := choiceOf(word); {
	case c.ring != hero.NoRing:
		return func(s *hero.Sheet) int { return s.Rings[c.ring] }
	case c.trait != hero.NoTrait && edition == hero.Fourth:
		return func(s *hero.Sheet) int { return s.Traits[c.trait] }
	case c.skill.In(edition):
		return func(s *hero.Sheet) int { return s.Skills[c.skill] }
	}
	return nil
}

// A choice is a word as a ring, a trait or a skill, whichever it is.
type choice struct {
	ring  hero.Ring
	trait hero.Trait
	skill hero.Skill
}

// choices has each by its folded word. Asking the enums would spell out an error for each miss.
var choices = func() map[string]choice {
	all := map[string]choice{"defence": {skill: hero.Defense}, "labour": {skill: hero.Labor}}
	for skill := hero.Acting; skill <= hero.Unarmed; skill++ {
		all[enum.Fold(skill.String())] = choice{skill: skill}
	}
	for trait := hero.Reflexes; trait <= hero.Perception; trait++ {
		all[trait.String()] = choice{trait: trait}
	}
	for ring := hero.Air; ring <= hero.Void; ring++ {
		all[ring.String()] = choice{ring: ring}
	}
	return all
}()

func choiceOf(word string) choice { return choices[enum.Fold(word)] }
