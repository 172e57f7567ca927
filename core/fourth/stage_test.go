package fourth_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/fourth"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// A ruling is a fight between you and a foe, each in the terms of [enlist], and what must come of it.
// That is in parts, which semicolons divide:
//
//	does: attack +1k0 tn 4, damage +2k0 | plain *2   your deeds, with | between rounds and * to repeat one
//	takes: 15, 20 for 9 | -                          the TN of each roll against you, and its Wounds if any
//	first: you | foe                                 who acts first
//	inflicts: fatigued 25                            your first condition on the foe, and the TN to shake it off
//	void: 1                                          points spent in the whole fight
//	uses: 2                                          slots and limited uses, likewise
//	duel: focus +5                                   an iaijutsu duel instead; see [stage.duel]
//
// A second roller throws the dice that each deed names, and must get the fight's totals. Dice
// with a sign are added to what you would roll with no abilities.
type ruling struct{ name, you, foe, want string }

// A recruit is a fighter, with the terms that are about the fight and not the sheet.
type recruit struct {
	fight.Fighter
	plain *hero.Sheet // without abilities
	terms map[string]int
}

var houseBook = ability.NewBook(hero.Fourth,
	ability.Ability{Name: "Ablaze", Effect: ability.Effect{Stat: map[ability.Stat]ability.Amount{ability.Burns: "2k2"}}},
	ability.Ability{Name: "Dogged", Effect: ability.Effect{Stat: map[ability.Stat]ability.Amount{ability.Retry: "1"}}})

// enlist reads terms such as "tetsubo, heavy, earth 3, +Luck 2". Everyone has rings of 2, rank 1,
// Honor 4, a katana, and 2 in each weapon's skill. They have no Void unless given the ring, which
// allows raises, or "points". Anyone but you is a creature unless "human": it rolls no dice, always
// hits, deals nothing, has Armor TN 1, and acts after you.
func enlist(t require.TestingT, name, terms string) recruit {
	foe := hero.Foe{Character: hero.Character{Name: name, Rings: rings{}, Traits: traits{}, Skills: skills{}}}
	for _, w := range hero.Weapons(hero.Fourth) {
		foe.Skills[w.Skill] = 2
	}
	r := recruit{terms: map[string]int{"hits": 99, "tn": 1, "wounds": 1000, "count": 1, "initiative": map[string]int{"you": 50, "foe": 2, "ally": 1}[name]}}
	for term := range strings.SplitSeq(terms, ", ") {
		word, rest, _ := strings.Cut(term, " ")
		n, err := strconv.Atoi(cmp.Or(rest, "1"))
		ring, trait, skill, tag := hero.NoRing, hero.NoTrait, hero.NoSkill, ability.Mounted
		switch {
		case term == "":
		case term[0] == '+':
			foe.Techniques = append(foe.Techniques, term[1:])
		case word == "school":
			foe.School = rest
		case word == "emphasis":
			foe.Emphases = append(foe.Emphases, rest)
		case word == "affinity":
			require.NoError(t, foe.Affinity.UnmarshalText([]byte(rest)))
		case word == "deficiency":
			require.NoError(t, foe.Deficiency.UnmarshalText([]byte(rest)))
		case word == "ashigaru" || word == "light" || word == "heavy":
			foe.Armor.Name = word
		case slices.Contains(strings.Fields("rank honor harm attacks mounted points initiative human hits deals tn reduction wounds count allies bold bows round"), word):
			r.terms[word] = n
		case err == nil && ring.UnmarshalText([]byte(word)) == nil:
			foe.Rings[ring] = n
		case err == nil && trait.UnmarshalText([]byte(word)) == nil:
			foe.Traits[trait] = n
		case err == nil && rest != "" && skill.UnmarshalText([]byte(word)) == nil:
			foe.Skills[skill] = n
		case word == "prone":
			r.Boons = append(r.Boons, ability.Boon{Name: word, Gives: ability.Prone.Only(), Span: ability.Rounds, Left: 1})
		case err == nil && tag.UnmarshalText([]byte(word)) == nil: // a condition, and any TN to shake it off
			n, _ = strconv.Atoi(rest)
			r.Boons = append(r.Boons, ability.Boon{Name: word, Gives: tag.Only(), Span: ability.Fight, Bonus: dice.Bonus{Points: n}})
		default:
			foe.Weapon.Name = term
		}
	}
	n := r.terms
	foe.Rank, foe.Harm, foe.Attacks, foe.Mounted, foe.Honor = n["rank"], n["harm"], n["attacks"], n["mounted"] > 0, new(float64(cmp.Or(n["honor"], 4)))
	if name != "you" && n["human"] == 0 {
		foe.Creature = hero.Creature{
			Attack: dice.Pool{Kept: 1, Bonus: n["hits"]}, Damage: dice.Pool{Kept: 1, Bonus: n["deals"]}, ArmorTN: n["tn"], Reduction: n["reduction"], Wounds: n["wounds"],
		}
	}
	var err error
	r.Sheet, r.Abilities, err = houseBook.EquipFoe(&foe)
	require.NoError(t, err, terms)
	for _, e := range r.Abilities.Entries() {
		require.NotNil(t, e.Ability, "%s is not in the book", e.Name)
	}
	r.plain = fighter(t, foe).Sheet
	r.Sheet.Rings[hero.Void] = foe.Rings[hero.Void]
	r.Harm, r.Void, r.Initiative = n["harm"], n["points"], n["initiative"]
	return r
}

// A stage is a fight that can be played on any seed.
type stage struct {
	*testing.T
	fight.Fight
	you, foe recruit
	seed     uint64
	twin     *dice.Roller
}

// newStage gives you so many "allies", each with 40 Wounds of 100, and the foe "count" of itself.
func newStage(t *testing.T, you, foe string) *stage {
	s := &stage{T: t, you: enlist(t, "you", you), foe: enlist(t, "foe", foe)}
	s.Heroes = side(s.you.Fighter)
	for range s.you.terms["allies"] {
		s.Heroes = append(s.Heroes, enlist(t, "ally", "earth 10, harm 40, wounds 100").Fighter)
	}
	s.Foes = slices.Repeat(side(s.foe.Fighter), s.foe.terms["count"])
	s.Bows, s.Round = s.you.terms["bows"] > 0, s.you.terms["round"]
	if s.Round > 0 {
		s.Kind = fight.Round
	}
	return s
}

// play resolves the fight, and readies the second roller for its first roll.
func (s *stage) play(seed uint64) *fight.Report {
	s.seed, s.twin = seed, dice.NewRoller(seed)
	if s.Kind != fight.Duel {
		s.twin.Between(0, len(s.Heroes)-1)
	}
	return resolve(seed, s.Fight, map[int]fight.Temperament{1: fight.Bold}[s.you.terms["bold"]])
}

// roll throws dice such as "5k2", "+1k0" or "keen" on the second roller. With "a&b" it adds two
// rolls, and with "a/b" it takes the higher.
func (s *stage) roll(text string, usual dice.Pool) int {
	if a, b, both := strings.Cut(text, "&"); both {
		return s.roll(a, usual) + s.roll(b, usual)
	} else if a, b, either := strings.Cut(text, "/"); either {
		return max(s.roll(a, usual), s.roll(b, usual))
	} else if more, keen := strings.CutSuffix(text, "keen"); keen {
		return s.twin.Keen(s.pool(more, usual))
	}
	return s.twin.Total(s.pool(text, usual))
}

func (s *stage) pool(text string, usual dice.Pool) dice.Pool {
	if pool, err := dice.Parse(text); err == nil {
		return pool
	} else if text == "emphasis" {
		usual.Mode = dice.Emphasis
		return usual
	}
	var bonus dice.Bonus
	require.NoError(s, bonus.UnmarshalText([]byte(cmp.Or(text, "0"))))
	return usual.With(bonus)
}

func (s *stage) equal(want, got any, what ...any) {
	if fmt.Sprint(want) != fmt.Sprint(got) {
		s.Fatalf("%v is %v and not %v, with seed %d", what, got, want, s.seed)
	}
}

func pairs(text string) map[string]string {
	all, words := map[string]string{}, strings.Fields(text)
	for ; len(words) > 1; words = words[2:] {
		all[words[0]] = words[1]
	}
	return all
}

func rounds(text string) (all []string) {
	for round := range strings.SplitSeq(text, " | ") {
		round, times, _ := strings.Cut(round, " *")
		n, _ := strconv.Atoi(times)
		all = append(all, slices.Repeat([]string{round}, max(n, 1))...)
	}
	return all
}

func (r ruling) check(t *testing.T) {
	you := r.you
	if a := houseBook.Find(r.name); a != nil && !slices.Contains([]ability.Kind{ability.Mastery, ability.Rule, ability.Emphasis}, a.Kind) {
		you = "+" + strings.ReplaceAll(r.name, ", ", ",") + ", " + you
	}
	s, parts := newStage(t, you, r.foe), strings.Split(r.want, "; ")
	if terms, dueling := strings.CutPrefix(r.want, "duel: "); dueling {
		s.duel(pairs(terms))
		return
	}
	finished := 0
seeds:
	for seed := range uint64(20) {
		report := s.play(seed)
		for _, part := range parts {
			switch key, want, _ := strings.Cut(part, ": "); key {
			case "does":
				if !s.does(report, rounds(want)) {
					continue seeds
				}
			case "takes":
				got := byRound(report, len(rounds(want)), taken)
				if got[0] == "-" && len(s.Heroes) > 1 { // the foe began with an ally
					continue seeds
				}
				s.equal(rounds(want), got, key)
			case "first":
				actors := byRound(report, len(rounds(want)), func(b fight.Blow) string { return map[bool]string{true: b.Attacker}[isAttack(b)] })
				for i, first := range rounds(want) {
					s.equal(first, strings.Split(actors[i], ", ")[0], key, i+1)
				}
			case "inflicts":
				s.equal(strings.Replace(want, "damage", strconv.Itoa(report.Blows[slices.IndexFunc(report.Blows, isAttack)].Harm), 1), inflicted(report), key)
			case "void":
				s.equal(want, report.Heroes[0].Void, key)
			case "uses":
				s.equal(want, len(report.Heroes[0].Used), key)
			default:
				t.Fatalf("a ruling has no part %q", key)
			}
		}
		finished++
	}
	require.Greater(t, finished, 2, "too few fights got to the end of the ruling")
}

func isAttack(b fight.Blow) bool { return b.Used == nil && b.For == "" }

func isDeed(b fight.Blow) bool {
	return isAttack(b) || b.Used != nil && (b.Used.Test.TN > 0 || len(b.Used.Changes) > 0 && b.Used.Changes[0].Measure <= ability.Heal)
}

func byRound(report *fight.Report, count int, tell func(fight.Blow) string) []string {
	all := slices.Repeat([]string{"-"}, count)
	for _, b := range report.Blows {
		if b.Round <= count && tell(b) != "" {
			all[b.Round-1] = strings.TrimPrefix(all[b.Round-1]+", ", "-, ") + tell(b)
		}
	}
	return all
}

func taken(b fight.Blow) string {
	switch {
	case b.Attacker != "foe" || b.Target != "you" || !isDeed(b):
		return ""
	case b.Used != nil:
		return strconv.Itoa(b.Used.Test.TN)
	case b.Harm > 0:
		return fmt.Sprint(unraised(b), " for ", b.Harm)
	}
	return strconv.Itoa(unraised(b))
}

func inflicted(report *fight.Report) string {
	for _, b := range report.Blows {
		if b.Used != nil && b.Target == "foe" && len(b.Used.Boons) > 0 && b.Used.Boons[0].Gives != 0 {
			return fmt.Sprint(b.Used.Boons[0].Gives.List()[0], " ", b.Used.Boons[0].Bonus.Points)
		}
	}
	return "nothing"
}

// does checks your deeds. It reports false if a miss or a failed spell has cut them short.
func (s *stage) does(report *fight.Report, want []string) bool {
	if s.you.Initiative == 0 {
		s.equal(s.roll(pairs(want[0])["initiative"], fourth.Initiative(s.you.plain)), report.Heroes[0].Initiative, "initiative")
	}
	for i, round := range want {
		deeds := slices.DeleteFunc(strings.Split(round, ", "), func(deed string) bool { return deed == "-" })
		for _, b := range report.Blows {
			switch {
			case b.Round != i+1 || !isDeed(b):
			case b.Attacker != "you": // a roll takes one draw, whatever its dice
				s.twin.Total(dice.Pool{})
				if b.Hit {
					s.twin.Total(dice.Pool{})
				}
			case len(deeds) == 0:
				s.Fatalf("round %d has a deed too many, with seed %d: %+v %+v", i+1, s.seed, b, b.Used)
			case b.Used == nil && !s.attack(b, pairs(deeds[0])), b.Used != nil && !s.spell(b.Used, pairs(deeds[0])):
				return false
			default:
				deeds = deeds[1:]
			}
		}
		s.equal([]string{}, deeds, "what is left undone in round", i+1)
	}
	return true
}

// attack checks a deed's "attack", "damage", "tn" before raises, and "raises" or "feint".
func (s *stage) attack(b fight.Blow, deed map[string]string) bool {
	you, weapon := s.you.plain, &s.you.plain.Weapon
	if s.Bows {
		weapon = you.Bow()
	}
	s.equal("", deed["cast"]+deed["harm"]+deed["heal"], "the spell in place of the attack of round", b.Round)
	s.equal(cmp.Or(deed["tn"], strconv.Itoa(s.foe.terms["tn"])), unraised(b), "the TN in round", b.Round)
	s.equal(cmp.Or(deed["raises"], deed["feint"], "0"), b.Raises, "raises in round", b.Round)
	s.equal(deed["feint"] != "", b.Feint, "Feint in round", b.Round)
	s.equal(s.roll(deed["attack"], fourth.Attack(you, weapon)), b.Roll, "the attack in round", b.Round)
	if !b.Hit {
		return deed["damage"] == ""
	}
	damage := s.roll(deed["damage"], fourth.Damage(you, weapon))
	if b.Feint {
		damage += min((b.Roll-b.TN)/2, 5*you.Rank)
	}
	s.equal(max(damage-fourth.Reduction(s.foe.plain), 0), b.Harm, "the damage in round", b.Round)
	return true
}

// spell checks a deed's "cast" and "tn", "resist" and "against", and "harm" or "heal". A deed with
// no "cast" is a further target, or needs no roll.
func (s *stage) spell(u *ability.Used, deed map[string]string) bool {
	if deed["cast"] != "" {
		s.equal(deed["tn"], u.Test.TN, "the TN of", u.Name)
		s.equal(s.roll(deed["cast"], dice.Pool{}), u.Test.Total, "the casting of", u.Name)
	}
	if !u.Test.Passed() {
		return false
	}
	if deed["resist"] != "" {
		s.equal(deed["against"], u.Resist.TN, "the TN to resist", u.Name)
		s.equal(s.roll(deed["resist"], dice.Pool{}), u.Resist.Total, "resisting", u.Name)
		s.equal(!u.Resist.Passed(), len(u.Boons) > 0 && u.Boons[0].Gives.Has(ability.Prone), "being left Prone by", u.Name)
	}
	var want []ability.Change
	if deed["harm"] != "" {
		want = append(want, ability.Change{Measure: ability.Harm, Amount: max(s.roll(deed["harm"], dice.Pool{})-fourth.Reduction(s.foe.plain), 0)})
	}
	if heal := strings.Replace(deed["heal"], "margin", strconv.Itoa(u.Test.Total-u.Test.TN), 1); heal != "" && heal != "0" {
		want = append(want, ability.Change{Measure: ability.Heal, Amount: min(s.roll(heal, dice.Pool{}), 40)})
	}
	s.equal(want, u.Changes, "the effect of", u.Name)
	return true
}

// duel checks your "assessment", "focus" and "strike", what "insight" from the Assessment adds, the
// "lead" that you need, and the "tn" to hit you. The foe is a samurai with Iaijutsu 2 and Armor TN 10.
func (s *stage) duel(want map[string]string) {
	s.Kind, s.Foes = fight.Duel, side(enlist(s, "foe", "human, iaijutsu 2, reflexes 1, earth 10, void 2").Fighter)
	you, struckFirst := s.you.plain, 0
	s.you.Sheet.Rings = you.Rings // Focus needs Void
	centered := func(trait int) dice.Pool {
		return dice.Pool{Rolled: trait + you.Skills[hero.Iaijutsu] + 1, Kept: trait + 1, Bonus: you.Rings[hero.Void]}
	}
	needed, _ := strconv.Atoi(cmp.Or(want["lead"], "5"))
	for seed := range uint64(100) {
		report, focus, foes := s.play(seed), centered(you.Rings[hero.Void]), "5k3+2"
		if insight := s.roll(want["assessment"], fourth.SkillRoll(2, you.Skills[hero.Iaijutsu])) - s.roll("4k2", dice.Pool{}); insight >= 10 {
			focus = s.pool(cmp.Or(want["insight"], "+1k1"), focus)
		} else if insight <= -10 {
			foes = "6k4+2"
		}
		lead := s.roll(want["focus"], focus) - s.roll(foes, dice.Pool{})
		blows := slices.DeleteFunc(report.Blows, func(b fight.Blow) bool { return !isAttack(b) })
		first := blows[0]
		s.equal(lead >= 0, first.Attacker == "you", "whether your blow is told first")
		if lead < 0 && lead > -10 { // the foe has no free raise
			s.equal(cmp.Or(want["tn"], "15"), unraised(first), "the TN to hit you")
		}
		if lead < 0 {
			continue
		}
		s.equal(s.roll(want["strike"], centered(you.Traits[hero.Reflexes])), first.Roll, "the strike")
		s.equal(cmp.Or(want["raises"], strconv.Itoa(min(first.Raises, you.Rings[hero.Void]))), first.Raises, "raises")
		if first.Hit {
			struckFirst++
			more, feint := max(lead/needed-1, 0)+first.Raises, 0
			if first.Feint {
				more, feint = more-first.Raises, min((first.Roll-first.TN)/2, 5*you.Rank)
			}
			s.equal(s.twin.Total(fourth.Damage(you, &you.Weapon).Plus(more, 0))+feint, first.Harm, "the damage")
			s.equal(lead >= needed, report.Winner == fight.Heroes, "winning with a lead of", lead)
		}
	}
	require.Greater(s, struckFirst, 20)
}
