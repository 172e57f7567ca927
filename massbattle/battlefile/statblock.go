package battlefile

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// This file reads what a sheet or stat block prints otherwise than we keep it.

var (
	twoGrips = regexp.MustCompile(`^(\d{1,4}) */ *(\d{1,4})$`)
	// A comma needs a space after it, so that 1,500 is not two numbers.
	levelBreak = regexp.MustCompile(`,\s+|\s*;\s*`)
	woundLevel = regexp.MustCompile(`^(\d{1,4})(?:\s*[(:]?\s*(?:\+(5|10|15|20)|(dead))\)?)?$`)
)

// workedOut has the numbers that we derive for a character, and the keys that they come from.
var workedOut = map[string]string{
	"attack":  "rings or traits, skills and weapon",
	"damage":  "weapon, and in 4th edition strength under traits",
	"armortn": "armor, and reflexes under traits",
}

// refuseWorkedOut returns an error if a key of v's is one of those numbers.
func refuseWorkedOut(v reflect.Value, typed string) error {
	instead := workedOut[foldKey(typed)]
	if instead == "" || !v.FieldByName("Character").IsValid() {
		return nil
	}
	if v.Type() == reflect.TypeFor[hero.Foe]() {
		instead += "; or for a 4th edition monster, put it under creature"
	}
	return fmt.Errorf("%.40q is worked out from the sheet; in its place give %s", typed, instead)
}

// readPrinted reads the value of a struct's key, in any form that sheets have for it.
func (r *reader) readPrinted(node *yaml.Node, holder reflect.Value, k structKey, path string) {
	owner := holder.FieldByIndex(k.Index[:len(k.Index)-1]).Addr().Interface()
	text := strings.TrimSpace(cmp.Or(node.Alias, node).Value)
	switch field := holder.FieldByIndex(k.Index); {
	case k.id == "Character.skills":
		r.readSkills(node, owner.(*hero.Character), path)
	case k.id == "Weapon.deadliness" && twoGrips.MatchString(text):
		r.readGrips(node, twoGrips.FindStringSubmatch(text)[1:], owner.(*hero.Weapon), path)
	case k.id == "Creature.wounds" && strings.ContainsAny(text, ",;:("):
		r.readWoundLevels(node, owner.(*hero.Creature), path)
	case k.listsNames():
		r.read(asNames(node), field, path)
	default:
		r.read(node, field, path)
	}
}

// standsFor lends one path's place to another that was not written, for the mistakes in it.
func (r *reader) standsFor(written, implied string) {
	r.later = append(r.later, func() { r.places[implied] = cmp.Or(r.places[implied], r.places[written]) })
}

// readGrips reads a deadliness in one hand and in two, of which the weapon's name picks one.
func (r *reader) readGrips(node *yaml.Node, grips []string, w *hero.Weapon, path string) {
	r.places[path] = node
	r.later = append(r.later, func() {
		grip := grips[0]
		if strings.Contains(enum.Fold(w.Name), "twohanded") {
			grip = grips[1]
		}
		w.Deadliness, _ = strconv.Atoi(grip)
	})
}

func (r *reader) readWoundLevels(node *yaml.Node, c *hero.Creature, path string) {
	node = r.visit(node, path)
	if node == nil {
		return
	}
	r.places[path] = node
	levels, wounds, ok := woundLevels(node.Value)
	if !ok {
		const want = `needs a number, or levels in quotes as in "15 (+5), 30 (+10), 60 (Dead)", with penalties of ` +
			"+5, +10, +15 or +20 in that order"
		r.refuseValue(node, reflect.ValueOf(&c.Wounds).Elem(), path, want)
		return
	}
	c.Wounds = wounds
	r.later = append(r.later, func() {
		if c.Levels != [4]int{} {
			r.refuse(node, path, "has the wound levels, so remove levels")
		}
		c.Levels = levels
	})
	r.standsFor(path, parent(path)+".levels")
}

// woundLevels reads "15 (+5), 30 (+10), 60 (Dead)", or "15, 30; 60".
func woundLevels(text string) (levels [4]int, wounds int, ok bool) {
	parts := levelBreak.Split(strings.ToLower(strings.TrimSpace(text)), len(levels)+1)
	level := -1
	for i, part := range parts {
		m := woundLevel.FindStringSubmatch(part)
		if m == nil {
			break
		}
		wounds, _ = strconv.Atoi(m[1])
		penalty, _ := strconv.Atoi(m[2])
		if i == len(parts)-1 {
			return levels, wounds, penalty == 0
		}
		next := cmp.Or(penalty/5, level+2) - 1
		if next <= level || next >= len(levels) || wounds == 0 || m[3] != "" {
			break
		}
		level = next
		levels[level] = wounds
	}
	return levels, 0, false
}
