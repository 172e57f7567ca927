package battlefile

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// skillGroups are what a 5th edition stat block gives ranks in.
var skillGroups = map[string][]hero.Skill{
	"artisan": {hero.Aesthetics, hero.Composition, hero.Design, hero.Smithing},
	"martial": {hero.Fitness, hero.Melee, hero.Ranged, hero.Unarmed, hero.Meditation, hero.Tactics},
	"scholar": {hero.Culture, hero.Government, hero.Medicine, hero.Sentiment, hero.Theology},
	"social":  {hero.Command, hero.Courtesy, hero.Games, hero.Performance},
	"trade":   {hero.Commerce, hero.Labor, hero.Seafaring, hero.Skulduggery, hero.Survival},
}

// skillFamilies are the skills that a sheet may have several of, such as one Lore for each subject.
var skillFamilies = []hero.Skill{hero.Artisan, hero.Craft, hero.Games, hero.Lore, hero.Perform}

// A printedSkill is a skill or a group of them as a sheet names it, such as
// "Kenjutsu (Katana, Wakizashi)" or "Lore: History".
type printedSkill struct {
	skill hero.Skill
	// key is the same for two that a sheet cannot both have.
	key string
	// title is the skill as it was spelled, and emphases is all that was in brackets.
	title, emphases string
}

func (p printedSkill) String() string { return p.key }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *printedSkill) UnmarshalText(text []byte) error {
	*p = printedSkill{key: enum.Fold(string(text))}
	if p.skill.UnmarshalText(text) == nil { // brackets and all, as in "Martial Arts [Melee]"
		p.key = p.skill.String()
		return nil
	}
	if skillGroups[p.key] != nil {
		return nil
	}
	p.title, p.emphases, _ = strings.Cut(strings.ReplaceAll(string(text), "[", "("), "(")
	family, subject, _ := strings.Cut(p.title, ":")
	slip := strings.IndexFunc(strings.TrimSpace(subject), unicode.IsDigit) == 0 // as in {lore:3}
	if p.skill.UnmarshalText([]byte(p.title)) == nil {
		subject = ""
	} else if !slip {
		p.title = family
	}
	if err := p.skill.UnmarshalText([]byte(p.title)); err != nil {
		return err
	}
	p.key = p.skill.String()
	if slices.Contains(skillFamilies, p.skill) {
		p.key += ": " + strings.ToLower(strings.Join(bracketed(cmp.Or(subject, p.emphases)), " "))
	} else {
		p.emphases = subject + "," + p.emphases
	}
	return nil
}

// bracketed splits up what follows an opening bracket.
func bracketed(text string) (items []string) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;()[]", r) }) {
		if strings.TrimSpace(item) != "" {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// addTo gives a character the skill and its emphases. Of a family, the highest rank counts.
func (p printedSkill) addTo(c *hero.Character, rank int) {
	raise(c.Skills, p.skill, rank)
	for _, emphasis := range bracketed(p.emphases) {
		switch name := strings.TrimSpace(p.title) + " (" + emphasis + ")"; {
		case len(c.Emphases) > scenario.MaxListed: // enough to be refused
			return
		case p.skill == hero.Perform && enum.Same(emphasis, "oratory"):
			raise(c.Skills, hero.Oratory, rank)
		case enum.Index(c.Emphases, name) < 0:
			c.Emphases = append(c.Emphases, name)
		}
	}
}

func raise(ranks map[hero.Skill]int, skill hero.Skill, rank int) {
	if known, ok := ranks[skill]; !ok || rank > known {
		ranks[skill] = rank
	}
}

// A groupRank is a rank in a group of skills. It waits for the edition, which may come
// last in the file, since in 4th edition Artisan is a skill.
type groupRank struct {
	printedSkill
	rank int
	path string
	of   map[hero.Skill]int
}

func (r *reader) readSkills(node *yaml.Node, c *hero.Character, path string) {
	var ranks map[printedSkill]int
	r.read(node, reflect.ValueOf(&ranks).Elem(), path)
	if ranks == nil {
		return
	}
	c.Skills = map[hero.Skill]int{}
	byKey := func(a, b printedSkill) int { return strings.Compare(a.key, b.key) }
	for _, p := range slices.SortedFunc(maps.Keys(ranks), byKey) {
		at, rank := path+"."+p.key, ranks[p]
		switch {
		case rank < 0 || rank > 10: // here, since a higher rank would hide it and a group repeat it
			r.refuse(r.places[at], at, "must be from 0 to 10, not %d", rank)
		case skillGroups[p.key] != nil:
			r.groups = append(r.groups, groupRank{p, rank, at, c.Skills})
		default:
			r.standsFor(at, path+"."+p.skill.String())
			if len(bracketed(p.emphases)) > 0 {
				r.standsFor(at, parent(path)+".emphases")
			}
			r.later = append(r.later, func() { p.addTo(c, rank) })
		}
	}
}

// spreadGroups gives each group's rank to those of its skills that have none of their own.
func (r *reader) spreadGroups(edition hero.Edition) {
	for _, group := range r.groups {
		switch {
		case edition == hero.Fifth:
			for _, skill := range skillGroups[group.key] {
				if _, given := group.of[skill]; !given {
					group.of[skill] = group.rank
				}
			}
		case group.skill != hero.NoSkill:
			raise(group.of, group.skill, group.rank)
		default:
			r.refuse(r.places[group.path], group.path, "is a group of 5th edition skills; name each skill instead")
		}
	}
}
