package hero

import (
	"cmp"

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

// Weapons lists the weapons that an edition knows by name.
func Weapons(edition Edition) []Weapon {
	if edition == Fifth {
		w := func(name string, skill Skill, damage, deadliness int) Weapon {
			return Weapon{Name: name, Skill: skill, Damage: damage, Deadliness: deadliness}
		}
		return []Weapon{
			w("katana", Melee, 4, 5), w("two-handed katana", Melee, 4, 7),
			w("wakizashi", Melee, 3, 5), w("two-handed wakizashi", Melee, 3, 7),
			w("yari", Melee, 5, 3), w("naginata", Melee, 6, 6), w("tetsubo", Melee, 7, 3), w("bo", Melee, 6, 2),
			w("yumi", Ranged, 5, 3), w("unarmed", Unarmed, 1, 2),
		}
	}
	w := func(name string, skill Skill, rolled, kept int) Weapon {
		return Weapon{Name: name, Skill: skill, Dice: dice.Pool{Rolled: rolled, Kept: kept}}
	}
	hanKyu := Yumi()
	hanKyu.Name = "han-kyu"
	hanKyu.Strength = 1
	return []Weapon{
		w("katana", Kenjutsu, 3, 2), w("wakizashi", Kenjutsu, 2, 2), w("no-dachi", Kenjutsu, 3, 3),
		w("tanto", Knives, 1, 1), w("yari", Spears, 2, 2),
		w("naginata", Polearms, 3, 2), w("nagamaki", Polearms, 2, 3), w("bisento", Polearms, 3, 3),
		w("tetsubo", HeavyWeapons, 3, 3), w("ono", HeavyWeapons, 0, 4),
		w("dai-tsuchi", HeavyWeapons, 5, 2), w("masakari", HeavyWeapons, 2, 3),
		w("bo", Staves, 1, 2), w("unarmed", Jiujutsu, 0, 1), hanKyu, Yumi(),
	}
}

// Yumi is the 4th edition bow of an archer who names none.
func Yumi() Weapon {
	return Weapon{Name: "yumi", Skill: Kyujutsu, Dice: dice.Pool{Rolled: 2, Kept: 2}, Strength: 3}
}

// filled looks up a weapon given by name alone, and checks one written in full.
func (w Weapon) filled(edition Edition) (Weapon, error) {
	if w == (Weapon{Name: w.Name}) {
		return lookUp("weapon", cmp.Or(w.Name, "katana"), Weapons(edition), func(w Weapon) string { return w.Name })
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

	// 5th edition.
	Resistance int `json:"resistance,omitempty"`
}

// Armors lists the armor that an edition knows by name.
func Armors(edition Edition) []Armor {
	if edition == Fifth {
		return []Armor{
			{Name: "none"}, {Name: "traveling clothes", Resistance: 2}, {Name: "ashigaru", Resistance: 3},
			{Name: "lacquered", Resistance: 4}, {Name: "plated", Resistance: 5},
		}
	}
	return []Armor{
		{Name: "none"}, {Name: "ashigaru", TN: 3, Reduction: 1},
		{Name: "light", TN: 5, Reduction: 3, Weight: Light}, {Name: "heavy", TN: 10, Reduction: 5, Weight: Heavy},
	}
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
	if edition == Fifth && a != (Armor{Name: a.Name, Resistance: a.Resistance}) {
		faults.Add("", "5th edition armor has resistance in place of tn, reduction and weight")
	}
	faults.Range("tn", a.TN, 0, 100)
	faults.Range("reduction", a.Reduction, 0, 100)
	faults.Range("resistance", a.Resistance, 0, 100)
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
		if enum.Same(name, listed) || enum.Same(name, listed+kind) {
			return list[i], nil
		}
	}
	return list[0], enum.Unknown(kind, name, names)
}

// Is reports whether a word describes the weapon: its name, or its skill.
func (w *Weapon) Is(word string) bool {
	return enum.Same(word, w.Name) || enum.Same(word, w.Skill.String())
}
