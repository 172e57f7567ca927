package hero

import (
	"slices"
	"strings"
	"unicode"

	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// Is reports whether a word describes the weapon: its name or any part of that, its
// skill, or a keyword. Its skill makes it melee, ranged or unarmed, and it has the other
// keywords of any listed weapon within its name. It is too slow to call in a fight.
func (w *Weapon) Is(word string) bool {
	return enum.Fold(word) != "" && (w.named(word) || enum.Index(w.words(), word) >= 0)
}

// named reports whether some words in a row of the weapon's name spell a phrase. A hyphen
// does not part words, since a nage-yari is no yari.
func (w *Weapon) named(phrase string) bool {
	words := strings.FieldsFunc(w.Name, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",:;/()[]", r)
	})
	phrase = enum.Fold(phrase)
	for first := range words {
		spelled := ""
		for _, word := range words[first:] {
			spelled += enum.Fold(word)
			if spelled == phrase {
				return true
			} else if len(spelled) > len(phrase) {
				break
			}
		}
	}
	return enum.Same(w.Name, phrase)
}

// words lists the weapon's skill and keywords.
func (w *Weapon) words() []string {
	words := []string{w.Skill.String()}
	switch w.Skill {
	case NoSkill, Melee, Ranged, Unarmed: // 5th edition's skills are the keywords
	case Kyujutsu, Ninjutsu:
		words = append(words, "ranged")
	case Jiujutsu:
		words = append(words, "melee", "unarmed")
	default:
		words = append(words, "melee")
	}
	edition := Fifth
	if w.Dice.Kept > 0 {
		edition = Fourth
	}
	for _, listed := range listings(edition) {
		if w.named(listed.Name) {
			words = append(words, listed.keywords...)
		}
	}
	return words
}

// WeaponWords lists, in order, the words for which [Weapon.Is] is true of an edition's
// listed weapons: their names, skills and keywords, and what they may be made of.
func WeaponWords(edition Edition) []string {
	words := slices.Clone(materials)
	for _, w := range Weapons(edition) {
		words = append(words, w.Name)
		words = append(words, w.words()...)
	}
	slices.Sort(words)
	return slices.CompactFunc(words, enum.Same)
}
