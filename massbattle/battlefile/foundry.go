package battlefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
)

// MaxImport is the most bytes in a character to import.
const MaxImport = 32 << 20

// An Import is a character from another tool.
type Import struct {
	Character hero.Character
	Edition   hero.Edition
	// Remarks say what was assumed or left out.
	Remarks []string
}

// A tree is JSON read loosely, since Foundry's numbers are sometimes strings.
type tree struct{ value any }

func (t tree) at(path string) tree {
	for key := range strings.SplitSeq(path, ".") {
		object, _ := t.value.(map[string]any)
		t = tree{object[key]}
	}
	return t
}

func (t tree) keys() []string {
	object, _ := t.value.(map[string]any)
	return slices.Sorted(maps.Keys(object))
}

// text returns a word or a number on one line, and "" for anything else.
func (t tree) text() string {
	switch t.value.(type) {
	case string, float64, bool:
		return strings.TrimSpace(strings.Map(printable, fmt.Sprint(t.value)))
	}
	return ""
}

func (t tree) kind() string { return strings.ToLower(t.at("type").text()) }

type importer struct {
	Import
	system   tree
	items    []any
	mistakes []error
}

func (im *importer) remark(format string, args ...any) {
	im.Remarks = append(im.Remarks, fmt.Sprintf(format, args...))
}

// number reads a whole number, or 0 where there is none.
func (im *importer) number(t tree, path string) int { return im.scaled(t, path, 1, "a whole number") }

// scaled reads a number that is whole once multiplied, or 0 where there is none.
func (im *importer) scaled(t tree, path string, scale float64, wanted string) int {
	value := t.at(path).value
	text := strings.TrimSpace(fmt.Sprint(value))
	if value == nil || text == "" {
		return 0
	}
	n, err := strconv.ParseFloat(text, 64)
	n *= scale
	if err == nil && math.Abs(n-math.Round(n)) < 1e-6 && math.Abs(n) <= 1e6 {
		return int(math.Round(n))
	}
	if item := t.at("name").text(); item != "" {
		path = item + ", " + path
	}
	im.mistakes = append(im.mistakes, fmt.Errorf("%s: %.40q is not %s", path, text, wanted))
	return 0
}

// ImportFoundry reads a character exported from Foundry VTT's l5r5e or l5r4 system.
func ImportFoundry(text []byte) (Import, error) {
	var actor tree
	if len(text) > MaxImport {
		return Import{}, errors.New("the file is past the limit of 32 MiB")
	} else if err := json.Unmarshal(asUTF8(text), &actor.value); err != nil {
		return Import{}, fmt.Errorf("this is not a Foundry export, which is JSON: %w", err)
	}
	im := &importer{system: actor.at("system")}
	im.items, _ = actor.at("items").value.([]any)
	im.Character = hero.Character{
		Name: actor.at("name").text(), Rings: map[hero.Ring]int{}, Skills: map[hero.Skill]int{},
	}
	switch kind := actor.kind(); {
	case kind == "character" && im.system.at("rings").value != nil:
		im.readFifth()
	case kind == "pc" && im.system.at("traits").value != nil:
		im.readFourth()
	default:
		return Import{}, fmt.Errorf(
			"this is not an l5r5e character or an l5r4 pc with its numbers under system; its type is %.40q", kind)
	}
	im.remarkOnOtherItems()
	_, err := im.Character.Sheet(im.Edition)
	err = errors.Join(append(im.mistakes, err)...)
	if err != nil {
		return Import{}, err
	}
	return im.Import, nil
}

func (im *importer) remarkOnOtherItems() {
	kinds := map[string]bool{}
	for _, item := range im.items {
		kinds[tree{item}.kind()] = true
	}
	delete(kinds, "weapon")
	delete(kinds, "armor")
	if im.Edition == hero.Fourth {
		delete(kinds, "skill")
		delete(kinds, "advantage")
	}
	if len(kinds) > 0 {
		im.remark("items of these types are left out: %.40q", slices.Sorted(maps.Keys(kinds)))
	}
}

func (im *importer) readFifth() {
	c, number := &im.Character, func(path string) int { return im.number(im.system, path) }
	im.Edition = hero.Fifth
	for ring := hero.Air; ring <= hero.Void; ring++ {
		setRank(im, c.Rings, ring, number("rings."+ring.String()))
	}
	for _, group := range im.system.at("skills").keys() {
		for _, name := range im.system.at("skills." + group).keys() {
			im.addSkill(name, number("skills."+group+"."+name))
		}
	}
	c.Clan = hero.Clan(im.system.at("identity.clan").text())
	c.Rank = number("identity.school_rank")
	c.Honor = im.standing("social.honor")
	c.Glory = im.standing("social.glory")
	c.Endurance = number("endurance")
	c.Composure = number("composure")
	c.Focus = number("focus")
	c.Vigilance = number("vigilance")
	c.Harm = number("fatigue.value")
	c.Strife = number("strife.value")
	if im.system.at("void_points.value").text() != "" {
		c.VoidPoints = new(min(number("void_points.value"), cmp.Or(c.Rings[hero.Void], 2)))
	}
	if item, ok := im.best("weapon", "system.damage"); ok {
		c.Weapon = im.fifthWeapon(item)
	}
	if item, ok := im.best("armor", "system.armor.physical"); ok {
		c.Armor = hero.Armor{Name: item.at("name").text(), Resistance: im.number(item, "system.armor.physical")}
		c.Armor.Supernatural = im.number(item, "system.armor.supernatural")
	}
}

func (im *importer) fifthWeapon(item tree) hero.Weapon {
	w := hero.Weapon{
		Name:       item.at("name").text(),
		Damage:     im.number(item, "system.damage"),
		Deadliness: im.number(item, "system.deadliness"),
	}
	if w.Skill.UnmarshalText([]byte(item.at("system.skill").text())) != nil || !w.Skill.In(hero.Fifth) {
		w.Skill = hero.Melee
		im.remark("%s is taken to use Melee", w.Name)
	}
	return w
}

func (im *importer) readFourth() {
	c, number := &im.Character, func(path string) int { return im.number(im.system, path) }
	c.Traits = map[hero.Trait]int{}
	for trait := hero.Reflexes; trait <= hero.Perception; trait++ {
		setRank(im, c.Traits, trait, number("traits."+trait.String()[:3]))
	}
	setRank(im, c.Rings, hero.Void, number("rings.void.rank"))
	c.Clan = hero.Clan(im.system.at("clan").text())
	c.Rank = number("insight.rank")
	c.Harm = number("suffered")
	c.Honor = im.standing("honor")
	c.Glory = im.standing("glory")
	for _, value := range im.items {
		item := tree{value}
		switch kind, name := item.kind(), item.at("name").text(); {
		case kind == "skill":
			im.addSkill(name, im.number(item, "system.rank"))
		case kind == "advantage" && name != "":
			c.Advantages = append(c.Advantages, name)
		}
	}
	if item, ok := im.best("weapon", "system.damageKeep", "system.damageRoll"); ok {
		c.Weapon = im.fourthWeapon(item)
	}
	if item, ok := im.best("armor", "system.bonus", "system.reduction"); ok {
		c.Armor = im.fourthArmor(item)
	}
	im.remark("one attack a round and a full Void ring of points are assumed")
}

func (im *importer) fourthWeapon(item tree) hero.Weapon {
	w := hero.Weapon{
		Name: item.at("name").text(),
		Dice: dice.Pool{Rolled: im.number(item, "system.damageRoll"), Kept: im.number(item, "system.damageKeep")},
	}
	named := hero.Weapon{Name: fmt.Sprintf("%.200s", w.Name)} // a longer name is refused later
	for _, known := range hero.Weapons(hero.Fourth) {
		if named.Is(known.Name) {
			w.Skill = known.Skill
			w.Strength = known.Strength
			return w
		}
	}
	w.Skill = hero.Kenjutsu
	im.remark("%s is taken to use Kenjutsu", w.Name)
	return w
}

func (im *importer) fourthArmor(item tree) hero.Armor {
	armor := hero.Armor{
		Name:      item.at("name").text(),
		TN:        im.number(item, "system.bonus"),
		Reduction: im.number(item, "system.reduction"),
	}
	for _, weight := range []hero.Weight{hero.Light, hero.Heavy} {
		if strings.Contains(enum.Fold(armor.Name), weight.String()) {
			armor.Weight = weight
		}
	}
	return armor
}

func setRank[K comparable](im *importer, ranks map[K]int, key K, rank int) {
	if rank != 0 {
		ranks[key] = rank
	} else {
		im.remark("%v is missing, and is taken as 2", key)
	}
}

// standing reads Honor or Glory. In 4th edition it is a rank and points, and people
// also type 2.5 for the rank.
func (im *importer) standing(path string) *float64 {
	written, rank := im.system.at(path), path
	if written.keys() != nil {
		rank += ".rank"
	}
	switch {
	case written.keys() == nil && written.text() == "":
		im.remark("%s is missing, and takes the default", path)
		return nil
	case im.Edition == hero.Fifth:
		return new(float64(im.number(im.system, path)))
	}
	points := im.scaled(im.system, rank, 10, "a rank such as 2 or 2.5") + im.number(im.system, path+".points")
	return new(float64(points) / 10)
}

func (im *importer) addSkill(name string, rank int) {
	var printed printedSkill
	switch {
	case rank == 0:
	case printed.UnmarshalText([]byte(name)) != nil || !printed.skill.In(im.Edition):
		im.remark("the skill %q is left out", strings.TrimSpace(name))
	default:
		printed.addTo(&im.Character, rank)
	}
}

// best returns the equipped item of a kind whose numbers are highest, or with none
// equipped the best of all.
func (im *importer) best(kind string, paths ...string) (found tree, ok bool) {
	most, candidates := 0, 0
	equipped := func(item tree) bool { return item.at("system.equipped").text() == "true" }
	for _, value := range im.items {
		item, worth := tree{value}, 0
		if item.kind() != kind {
			continue
		}
		for _, path := range paths {
			worth = 100*worth + im.number(item, path)
		}
		candidates++
		if worth > 0 && equipped(item) {
			worth += 1e9
		}
		if worth > most {
			found = item
			most = worth
		}
	}
	switch {
	case most == 0:
		im.remark("there is no %s with numbers, so the default is taken", kind)
	case !equipped(found):
		im.remark("no %s is equipped, so the best is taken: %s", kind, found.at("name").text())
	case candidates > 1:
		im.remark("of %d items of %s, only %s is taken", candidates, kind, found.at("name").text())
	}
	return found, most > 0
}

// YAML returns the character as an item for an army's heroes, under its remarks as
// comments.
func (im Import) YAML() ([]byte, error) {
	text, err := json.Marshal([]hero.Character{im.Character})
	var document yaml.Node
	if err == nil {
		err = yaml.Load(bytes.Map(printable, text), &document)
	}
	if err != nil {
		return nil, err
	}
	list := document.Content[0]
	unquote(list)
	list.Style = 0
	list.Content[0].Style = 0
	for _, line := range append([]string{im.Edition.String()}, im.Remarks...) {
		list.HeadComment += "# " + strings.Map(printable, line) + "\n"
	}
	list.HeadComment = strings.TrimSpace(list.HeadComment)
	return yaml.Dump(list, yaml.WithLineWidth(-1))
}

// printable blanks control characters, some of which JSON allows bare and YAML does not.
func printable(r rune) rune {
	if !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) {
		return ' '
	}
	return r
}

func unquote(node *yaml.Node) {
	// What the reader would take for a slip keeps its quotes.
	text := node.Value
	if textSlip(text) == "" && nameSlip(text, false, false) == "" && hero.Clan(text).Misspelled() == nil {
		node.Style &^= yaml.DoubleQuotedStyle
	}
	for _, child := range node.Content {
		unquote(child)
	}
}
