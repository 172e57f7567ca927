package gm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/phrase"
)

// parseJoin reads "Kenji, Outriders, earth 3" or "Kenji to Outriders", or the name
// alone of someone who comes back.
func (a *Adjustment) parseJoin(parts []string, c *Context) error {
	if i := enum.Index(c.People, strings.Join(parts, ",")); i >= 0 {
		a.Who = c.People[i]
		return nil
	}
	h := &hero.Character{Name: strings.TrimSpace(parts[0])}
	places := slices.Concat(c.Squads, c.Armies)
	declaredNew := false
	for _, part := range parts[1:] {
		known, err := describe(h, part)
		switch {
		case known:
		case enum.Same(part, "new"):
			declaredNew = true
		case a.To == "":
			a.To, err = destination("squad, army, ring or skill", phrase.Split(part), places)
		default:
			err = fmt.Errorf("%.40q is not a ring, trait, skill, rank, weapon, armor or clan", strings.TrimSpace(part))
		}
		if err != nil {
			return err
		}
	}
	if err := a.trimName(h, places); err != nil {
		return err
	}
	if len(parts) == 1 && a.To == "" && len(enum.Match(h.Name, c.People)) > 0 {
		i, err := phrase.Pick("person", h.Name, c.People)
		a.Who = c.People[i]
		return err
	}
	alike := slices.IndexFunc(c.People, func(known string) bool { return enum.Resembles(h.Name, known) })
	taken := enum.Index(c.People, h.Name) >= 0 // which the battle refuses, new or not
	if alike >= 0 && !declaredNew && !taken {
		return fmt.Errorf(`%.40q may be %s, who comes back with "join %[2]s"; for someone else, add ", new"`,
			h.Name, c.People[alike])
	}
	a.Hero = h
	return nil
}

// trimName takes "to Outriders" off the end of a recruit's name, and refuses anything
// else there that needed a comma before it.
func (a *Adjustment) trimName(h *hero.Character, places []string) error {
	const ifName = "if that is all one name, put a comma and the squad or army after it"
	words := phrase.Words(strings.Fields(fmt.Sprintf("%.200s", h.Name)))
	for i := 1; i < len(words); i++ {
		tail := strings.Join(words[i:], " ")
		if known, err := describe(new(hero.Character), tail); known && err == nil && i+1 < len(words) {
			return fmt.Errorf("put a comma before %.40q", tail)
		}
	}
	for i := 1; i < len(words) && a.To == ""; i++ {
		tail := strings.Join(words[i:], " ")
		if isPreposition(words[i]) {
			to, err := destination("squad or army", words[i:], places)
			if err != nil {
				return fmt.Errorf("%w (%s)", err, ifName)
			}
			h.Name = strings.Join(words[:i], " ")
			a.To = to
			return nil
		}
		if words[i:].StartsWithNumber() {
			continue // Bushi 2 is not bound for Squad 2
		}
		within := func(place string) bool { return enum.Within(tail, place) }
		if words[i:].StartsWith(places) || slices.ContainsFunc(places, within) {
			return fmt.Errorf("put a comma before %.40q (%s)", tail, ifName)
		}
	}
	return nil
}

func isPreposition(word string) bool {
	return slices.Contains([]string{"to", "into", "in", "with", "under"}, strings.ToLower(word))
}

// destination reads all of words as one of places, perhaps after "to".
func destination(kind string, words phrase.Words, places []string) (string, error) {
	if len(words) > 0 && isPreposition(words[0]) && !words.StartsWith(places) {
		words = words[1:]
	}
	typed := strings.Join(words, " ")
	var place string
	err := name(&words, kind, places, &place)
	if err == nil && len(words) > 0 {
		return "", enum.Unknown(kind, typed, places)
	}
	return place, err
}

// describe adds one part, such as "earth 3" or "weapon yari", to a character.
func describe(h *hero.Character, part string) (known bool, err error) {
	switch key, value, _ := strings.Cut(strings.TrimSpace(part), " "); enum.Fold(key) {
	case "weapon":
		h.Weapon.Name = value
		return true, nil
	case "armor", "armour":
		h.Armor.Name = value
		return true, nil
	case "clan":
		h.Clan = hero.Clan(value)
		return true, h.Clan.Misspelled()
	}
	key, value := pair(part)
	rank, err := strconv.Atoi(value)
	if value == "" { // "Spears" is a squad, and not the skill
		return false, nil
	} else if enum.Same(key, "rank") {
		h.Rank = rank
	} else if !rate(&h.Rings, key, rank) && !rate(&h.Traits, key, rank) && !rate(&h.Skills, key, rank) {
		return false, nil
	}
	if err != nil {
		return true, fmt.Errorf("%s needs a number", key)
	}
	return true, nil
}

func rate[K ~uint8, P interface {
	*K
	UnmarshalText([]byte) error
}](ranks *map[K]int, word string, rank int) bool {
	var key K
	if P(&key).UnmarshalText([]byte(word)) != nil || key == 0 {
		return false
	}
	if *ranks == nil {
		*ranks = map[K]int{}
	}
	(*ranks)[key] = rank
	return true
}
