package hero

import (
	"cmp"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Weapon is a name from [Weapons], or is written out in full.
type Weapon struct {
	Name  string `json:"name,omitempty"`
	Skill Skill  `json:"skill,omitempty"`

	// 4th edition. Strength is a bow's own, which caps the archer's.
	Dice     dice.Pool `json:"dice,omitzero"`
	Strength int       `json:"strength,omitempty"`

	// 5th edition.
	Damage     int `json:"damage,omitempty"`
	Deadliness int `json:"deadliness,omitempty"`
}

// filled looks up a weapon given by name alone, and checks one written in full.
func (w Weapon) filled(edition Edition) (Weapon, error) {
	if w == (Weapon{Name: w.Name}) {
		return lookUpWeapon(cmp.Or(w.Name, "katana"), edition)
	}
	var faults fault.List
	w.Name = cmp.Or(w.Name, "weapon")
	faults.Name("name", w.Name)
	if edition == Fourth {
		w.Skill = cmp.Or(w.Skill, Kenjutsu)
		if w.Dice.Kept < 1 || w.Damage != 0 || w.Deadliness != 0 {
			faults.Add("", "a 4th edition weapon has dice, such as 3k2, in place of damage and deadliness")
		} else {
			faults.Nest("dice", w.Dice.Validate())
		}
		faults.Range("strength", w.Strength, 0, 10)
	} else {
		w.Skill = cmp.Or(w.Skill, Melee)
		if w.Dice != (dice.Pool{}) || w.Strength != 0 {
			faults.Add("", "a 5th edition weapon has damage and deadliness in place of dice and strength")
		} else {
			faults.Range("damage", w.Damage, 1, 100)
		}
		faults.Range("deadliness", w.Deadliness, 0, 100)
	}
	if !w.Skill.In(edition) {
		faults.Add("skill", "%s is not a %s skill", w.Skill, edition)
	}
	return w, faults.Err()
}

// lookUpWeapon finds a listed weapon, whose name may follow a material, as in "jade tetsubo".
func lookUpWeapon(name string, edition Edition) (Weapon, error) {
	prefix := ""
	for _, material := range materials {
		if rest, found := strings.CutPrefix(enum.Fold(name), material); found && rest != "" {
			prefix = material + " "
			name = rest
			break
		}
	}
	w, err := lookUp("weapon", name, Weapons(edition), func(w Weapon) string { return w.Name })
	w.Name = prefix + w.Name
	return w, err
}

// Weight is how much 4th edition armor hinders its wearer.
type Weight uint8

// The weights.
const (
	Unhindered Weight = iota
	Light             // +5 TN on Athletics and Stealth
	Heavy             // +5 TN on skill rolls with Agility or Reflexes
)

var weights = enum.New[Weight]("weight", "", "light", "heavy")

// Armor is a name from [Armors], or is written out in full.
type Armor struct {
	Name string `json:"name,omitempty"`

	// 4th edition.
	TN        int    `json:"tn,omitempty"`
	Reduction int    `json:"reduction,omitempty"`
	Weight    Weight `json:"weight,omitempty"`

	// 5th edition. Resistance is physical.
	Resistance   int `json:"resistance,omitempty"`
	Supernatural int `json:"supernatural,omitempty"`
}

func (a Armor) filled(edition Edition) (Armor, error) {
	if a == (Armor{Name: a.Name}) {
		return lookUp("armor", cmp.Or(a.Name, "none"), Armors(edition), func(a Armor) string { return a.Name })
	}
	var faults fault.List
	a.Name = cmp.Or(a.Name, "armor")
	faults.Name("name", a.Name)
	if edition == Fourth && a.Resistance != 0 {
		faults.Add("resistance", "4th edition armor has tn and reduction in place of resistance")
	}
	if edition == Fourth && a.Supernatural != 0 {
		faults.Add("supernatural", "is for 5th edition; remove it")
	}
	if edition == Fifth && (a.TN != 0 || a.Reduction != 0 || a.Weight != Unhindered) {
		faults.Add("", "5th edition armor has resistance in place of tn, reduction and weight")
	}
	faults.Range("tn", a.TN, 0, 100)
	faults.Range("reduction", a.Reduction, 0, 100)
	faults.Range("resistance", a.Resistance, 0, 100)
	faults.Range("supernatural", a.Supernatural, 0, 100)
	faults.Word("weight", a.Weight)
	return a, faults.Err()
}

// lookUp finds gear by name; "heavy armor" finds "heavy".
func lookUp[T any](kind, name string, list []T, nameOf func(T) string) (T, error) {
	names := make([]string, len(list))
	for i, item := range list {
		names[i] = nameOf(item)
		if name == names[i] {
			return item, nil
		}
	}
	for i, listed := range names {
		if enum.Same(name, listed) || enum.Same(name, listed+kind) || listed == otherNames[enum.Fold(name)] {
			return list[i], nil
		}
	}
	return list[0], enum.Unknown(kind, name, names)
}
