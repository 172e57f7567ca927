package hero

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// Is reports whether a word describes the weapon: its name or any part of that, its
// skill, or a keyword. Its skill makes it melee, ranged or unarmed, and it has the other
// keywords of any listed weapon within its name. It is too slow to call in a fight.
func (w *Weapon) Is(word string) bool { return w.Matcher()(word) }

// Matcher returns [Weapon.Is], made ready for many words.
func (w *Weapon) Matcher() func(word string) bool {
	phrases := w.phrases()
	for _, word := range w.words(phrases) {
		phrases = append(phrases, enum.Fold(word))
	}
	return func(word string) bool { return slices.Contains(phrases, enum.Fold(word)) && word != "" }
}

// phrases lists each run of words in the weapon's name, folded. A hyphen does not part words,
// since a nage-yari is no yari.
func (w *Weapon) phrases() []string {
	words := strings.FieldsFunc(w.Name, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",:;/()[]", r)
	})
	phrases := []string{enum.Fold(w.Name)}
	for first := range words {
		for end := first + 1; end <= len(words); end++ {
			phrases = append(phrases, enum.Fold(strings.Join(words[first:end], "")))
		}
	}
	return phrases
}

// keywords has those of each edition's listed weapons, by folded name.
var keywords = sync.OnceValue(func() (all [Fifth + 1]map[string][]string) {
	for edition := range all {
		all[edition] = map[string][]string{}
		for _, listed := range listings(Edition(edition)) {
			all[edition][enum.Fold(listed.Name)] = listed.keywords
		}
	}
	return all
})

// words lists the weapon's skill and keywords, given the phrases of its name.
func (w *Weapon) words(phrases []string) []string {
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
	for _, phrase := range phrases {
		words = append(words, keywords()[edition][phrase]...)
	}
	return words
}

// WeaponWords lists, in order, the words for which [Weapon.Is] is true of an edition's
// listed weapons: their names, skills and keywords, and what they may be made of.
func WeaponWords(edition Edition) []string {
	words := slices.Clone(materials)
	for _, w := range Weapons(edition) {
		words = append(words, w.Name)
		words = append(words, w.words(w.phrases())...)
	}
	slices.Sort(words)
	return slices.CompactFunc(words, enum.Same)
}
