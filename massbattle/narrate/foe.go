package narrate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fifth"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle"
)

// Foe is [StatBlock] in one line, for a sheet with no abilities.
func Foe(s *hero.Sheet) string {
	if s == nil {
		return ""
	}
	lines := StatBlock(&fight.Fighter{Sheet: s, Condition: s.Start}, &fight.Fight{})
	return strings.Join(each(lines, strings.TrimSpace), " ")
}

// StatBlock gives all that a GM needs to play one of a fight's foes at the table. The lines
// after the first are indented.
func StatBlock(foe *fight.Fighter, terms *fight.Fight) []string {
	if foe == nil || foe.Sheet == nil || terms == nil {
		return nil
	}
	b := newBlock(foe, terms)
	var lines list
	if foe.Sheet.Edition == hero.Fourth {
		lines = b.fourth()
	} else {
		lines = b.fifth()
	}
	lines = append(lines, b.abilities()...)
	for i, line := range lines {
		lines[i] = when(i > 0, "  ") + Plain(capital(line)) + "."
	}
	return lines
}

// A block is a stat block being written. Its numbers count the abilities that always apply.
type block struct {
	*fight.Fighter
	terms   *fight.Fight
	set     *ability.Set
	actor   ability.Actor
	counted []ability.Credit
}

func newBlock(f *fight.Fighter, terms *fight.Fight) *block {
	b := &block{Fighter: f, terms: terms, set: terms.InHand(f)}
	b.actor = ability.Actor{Sheet: f.Sheet, Condition: &f.Condition, Boons: new([]ability.Boon)}
	b.actor.Enter(b.set, &b.counted)
	return b
}

func (b *block) casting(spell *ability.Test) string {
	b.actor.Tags = ability.Favored.If(spell.Ring == b.Sheet.Affinity) | ability.Jade.If(spell.Jade)
	return b.roll(ability.OnCasting, hero.NoSkill, fourth.TestPool(b.Sheet, spell))
}

func (b *block) roll(kind ability.Moment, skill hero.Skill, p dice.Pool) string {
	b.actor.Begin(kind.Only()|ability.OnRoll.Only(), skill, hero.NoRing)
	return pool(fourth.Boosted(&b.actor, kind.Stat(), p))
}

func (b *block) fourth() (lines list) {
	s, a, w := b.Sheet, &b.actor, &b.Sheet.Weapon
	if b.terms.Bows {
		w = s.Bow()
	}
	creature, attacks := s.Creature.Wounds > 0, fourth.Attacks(a)
	lines.add(true, "%s: Initiative %s, Armor TN %d, Reduction %d", s.Name,
		pool(fourth.Initiative(s).With(a.Sum(ability.Initiative))),
		fourth.ArmorTN(s)+a.Points(ability.ArmorTN), fourth.Reduction(s)+a.Points(ability.Reduction))
	lines.add(true, "%sattack %s%s, damage %s; %s", when(!creature, wrap("", w.Name, " ")),
		b.roll(ability.OnAttack, w.Skill, fourth.Attack(s, w)), when(attacks > 1, fmt.Sprint(" ×", attacks)),
		pool(fourth.Damage(s, w).With(a.Sum(ability.Damage))), b.flight())
	lines.add(true, "Wounds %v", woundLevels(s))
	lines.add(!creature, "%v; %s", rings(s), count(b.Void, "Void point", "Void points"))
	if b.terms.Kind == fight.Duel && !creature {
		iaijutsu := s.Skills[hero.Iaijutsu]
		a.Tags = ability.Center.Only() | ability.Duel.Only()
		lines.add(true, "Iaijutsu %d: Assessment %s, then in Center Focus %s and Strike %s", iaijutsu,
			b.roll(ability.OnAssessment, hero.Iaijutsu, fourth.SkillRoll(s.Traits[hero.Awareness], iaijutsu)),
			b.roll(ability.OnFocus, hero.Iaijutsu, fourth.Centered(s, s.Rings[hero.Void])),
			b.roll(ability.OnAttack, hero.Iaijutsu, fourth.Centered(s, s.Traits[hero.Reflexes])))
	}
	var slots list
	left := massbattle.LeftOf(s, b.set, b.Spent).Slots
	for _, ring := range slices.Sorted(maps.Keys(left)) {
		casting := b.casting(&ability.Test{Ring: ring, Level: 1})
		slots.add(true, "%s %d%s", Title(ring), left[ring], when(ring != hero.Void, " ("+casting+")"))
	}
	lines.add(len(slots) > 0, "Slots: %v", slots)
	return lines
}

// woundLevels gives the Wounds at which each level begins, as a creature's are printed.
func woundLevels(s *hero.Sheet) (l list) {
	for wounds, last := 1, fourth.Healthy; last != fourth.Dead; wounds++ {
		level := fourth.WoundLevel(s, wounds)
		l.add(level != last && level < fourth.Down, "%d:%+d", wounds, level.Penalty())
		l.add(level != last && level >= fourth.Down, "%d:%s", wounds, Title(level))
		last = level
	}
	return l
}

func (b *block) flight() string {
	wounds := 0
	for !fourth.Beaten(b.Sheet, wounds, b.terms.ToTheDeath) {
		wounds++
	}
	return either(fourth.Fallen(b.Sheet, wounds), "never flees", "flees at "+harm(wounds, hero.Fourth))
}

// rings lists a sheet's, with any trait that is higher than its ring.
func rings(s *hero.Sheet) (l list) {
	for ring := hero.Air; ring <= hero.Void; ring++ {
		var higher list
		for trait := hero.Reflexes; trait <= hero.Perception; trait++ {
			higher.add(trait.Ring() == ring && s.Traits[trait] > s.Rings[ring], "%s %d", Title(trait), s.Traits[trait])
		}
		l.add(true, "%s %d%s", Title(ring), s.Rings[ring], wrap(" (", higher.String(), ")"))
	}
	return l
}

func (b *block) fifth() (lines list) {
	s, a := b.Sheet, &b.actor
	var skills list
	for skill, rank := range s.Skills {
		skills.add(rank > 0, "%s %d", Title(hero.Skill(skill)), rank)
	}
	lines.add(true, "%s%s: %v", s.Name, when(s.Minion, " (minion)"), rings(s))
	lines.add(true, "endurance %d, composure %d, focus %d, vigilance %d%s", s.Endurance, s.Composure, s.Focus,
		s.Vigilance, when(!s.Minion, "; "+count(b.Void, "Void point", "Void points")))
	lines.add(true, "%s (%s): damage %d, deadliness %d; resistance %d, supernatural %d",
		cmp.Or(s.Weapon.Name, "weapon"), Title(s.Weapon.Skill), s.Weapon.Damage+a.Points(ability.Damage),
		s.Weapon.Deadliness, fifth.Resistance(s, &b.Condition)+a.Points(ability.Reduction),
		s.Armor.Supernatural+a.Points(ability.Supernatural))
	lines.add(true, "%s", cmp.Or(skills.String(), "no skills"))
	return lines
}

// abilities has a line for the foe's spells, and one for all else that they have.
func (b *block) abilities() (lines list) {
	var spells, others list
	for _, e := range entries(b.set) {
		if e.Played && (e.Ability.Kind == ability.Spell || e.Ability.Kind == ability.Invocation) {
			spells.add(true, "%s (%s)", e.Name, b.gist(e))
		} else {
			others.add(true, "%s%s", e.Name, wrap(" (", b.gist(e), ")"))
		}
	}
	lines.add(len(spells) > 0, "%s", strings.Join(spells, "; "))
	lines.add(len(others) > 0, "%s", strings.Join(others, "; "))
	return lines
}

func (b *block) gist(e ability.Entry) string {
	counted := e.Played && slices.Contains(each(b.counted, creditName), e.Ability.Name)
	switch {
	case !e.Played:
		return strings.TrimSuffix(e.Note, ".")
	case counted && e.Ability.Kind == ability.Mastery:
		return "counted"
	}
	r, effects := reading{b.Sheet.Edition, b.Sheet, e.Level}, e.Ability.Effects()
	if first := effects[0]; first.Test.Given() {
		return r.test(first, e.Ability.Kind) + wrap(": ", r.gist(first), "")
	}
	var all list
	for _, effect := range effects {
		var words list
		words.add(effect.When != ability.Always, "%s", r.moment(effect))
		gist := strings.TrimPrefix(strings.TrimPrefix(r.gist(effect), e.Name), ", ") // as in Tainted (Tainted)
		words.add(gist != "", "%s%s", when(effect.Who != ability.Self, r.target(effect)+": "), gist)
		all.add(len(words) > 0, "%v", slices.Concat(words, r.conditions(effect), r.price(effect)))
	}
	return strings.Join(all, "; and ") + when(counted, "; counted")
}

// entries lists someone's abilities, less the rules that everyone has.
func entries(set *ability.Set) []ability.Entry {
	if set == nil {
		return nil
	}
	return slices.DeleteFunc(set.Entries(), func(e ability.Entry) bool {
		return e.Ability != nil && e.Ability.Kind == ability.Rule
	})
}

// Abilities names what a fighter has in a fight, and gives those of them that are not played,
// each with any note.
func Abilities(f *fight.Fighter, terms *fight.Fight) (names, reminders []string) {
	for _, e := range entries(terms.InHand(f)) {
		names = append(names, Plain(e.Name))
		if !e.Played {
			reminders = append(reminders, Plain(e.Name+wrap(" (", strings.TrimSuffix(e.Note, "."), ")")))
		}
	}
	return names, reminders
}

// lineUp has each kind of foe's stat block, and then whatever each fighter brings in.
func lineUp(terms *fight.Fight) (lines []string) {
	seen := map[string]bool{}
	for i, foe := range terms.Foes {
		if !seen[foe.Sheet.Name] {
			lines = append(lines, StatBlock(&terms.Foes[i], terms)...)
		}
		seen[foe.Sheet.Name] = true
	}
	for i, f := range slices.Concat(terms.Heroes, terms.Foes) {
		var l list
		l.add(f.Villain && f.Harm > 0, "%s", harm(f.Harm, f.Sheet.Edition))
		l.add(f.Hindrance != 0, "%+d TN from the battlefield", f.Hindrance)
		l.add(f.Bonus != dice.Bonus{}, "%v on their first attack if it is fought by the dice", f.Bonus)
		if len(l) > 0 {
			lines = append(lines, Plain(f.Sheet.Name+" has "+l.and()+"."))
		}
		for _, line := range about(f.Sheet.Name, brings(&f, terms, i < len(terms.Heroes))) {
			if !slices.Contains(lines, line) { // a wave of foes may all be alike
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// brings lists a fighter's boons, and for a hero what a foe's stat block would show.
func brings(f *fight.Fighter, terms *fight.Fight, isHero bool) list {
	r := reading{edition: f.Sheet.Edition}
	if !isHero {
		return r.standing(massbattle.Left{}, f.Boons)
	}
	spent := f.Spent
	terms.Renew(f.Abilities, &spent)
	facts := r.standing(massbattle.LeftOf(f.Sheet, terms.InHand(f), spent), f.Boons)
	_, reminders := Abilities(f, terms)
	facts.add(len(reminders) > 0, "remember %s", list(reminders).and())
	return facts
}
