package hero_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/l5rbattle/l5rbattle/core/hero"
)

type (
	rings  = map[hero.Ring]int
	traits = map[hero.Trait]int
	skills = map[hero.Skill]int
)

func sheet(t require.TestingT, edition hero.Edition, c hero.Character) *hero.Sheet {
	c.Name = "Ayame"
	s, err := c.Sheet(edition)
	require.NoError(t, err)
	return s
}

func TestARingIsTheLowerOfItsTraits(t *testing.T) {
	for ring, pair := range map[hero.Ring][2]hero.Trait{
		hero.Earth: {hero.Stamina, hero.Willpower}, hero.Air: {hero.Reflexes, hero.Awareness},
		hero.Water: {hero.Strength, hero.Perception}, hero.Fire: {hero.Agility, hero.Intelligence},
	} {
		for i := range 2 {
			want := [6]int{0, 2, 2, 2, 2, 2}
			want[ring] = 3
			s := sheet(t, hero.Fourth, hero.Character{Traits: traits{pair[i]: 4, pair[1-i]: 3}})
			assert.Equal(t, want, s.Rings)
			assert.Equal(t, ring, s.BestRing())
			s.Raise(pair[1-i], hero.NoSkill)
			assert.Equal(t, 4, s.Rings[ring])
			s = sheet(t, hero.Fourth, hero.Character{Rings: rings{ring: 3}, Traits: traits{pair[i]: 5}})
			assert.Equal(t, []int{5, 3, 3}, []int{s.Traits[pair[i]], s.Traits[pair[1-i]], s.Rings[ring]}, "a missing trait takes the ring")
		}
	}
}

func TestNothingIsRaisedPast10(t *testing.T) {
	s := sheet(t, hero.Fourth, hero.Character{Traits: traits{hero.Agility: 9}, Skills: skills{hero.Battle: 9}})
	s.Raise(hero.Agility, hero.Battle)
	assert.Equal(t, []int{10, 10}, []int{s.Traits[hero.Agility], s.Skills[hero.Battle]})
	before := *s
	s.Raise(hero.Agility, hero.Battle)
	s.Raise(hero.NoTrait, hero.NoSkill)
	s.Raise(200, 200)
	assert.Equal(t, before, *s)
}

func TestFifthEditionDerivedNumbers(t *testing.T) {
	derived := func(c hero.Character) []int {
		s := sheet(t, hero.Fifth, c)
		return []int{s.Endurance, s.Composure, s.Focus, s.Vigilance, s.Start.Void}
	}
	assert.Equal(t, []int{8, 8, 4, 2, 1}, derived(hero.Character{}))
	assert.Equal(t, []int{16, 14, 6, 3, 2}, derived(hero.Character{Rings: rings{hero.Air: 1, hero.Earth: 3, hero.Fire: 5, hero.Water: 4, hero.Void: 3}}),
		"vigilance and Void points round up")
	assert.Equal(t, []int{20, 21, 22, 23, 0}, derived(hero.Character{Endurance: 20, Composure: 21, Focus: 22, Vigilance: 23, VoidPoints: new(0)}))
}

func TestDefaults(t *testing.T) {
	s := sheet(t, hero.Fourth, hero.Character{})
	assert.Equal(t, []any{1, 1, 2, 40, 10, "katana", "none", hero.Condition{Void: 2}},
		[]any{s.Rank, s.Attacks, s.WoundMultiplier, s.Honor, s.Glory, s.Weapon.Name, s.Armor.Name, s.Start})
	s = sheet(t, hero.Fifth, hero.Character{Harm: 3, Strife: 4})
	assert.Equal(t, []any{40, 40, hero.Condition{Harm: 3, Strife: 4, Void: 1}}, []any{s.Honor, s.Glory, s.Start})
}

func TestEveryPointOfGloryAndHonorSurvives(t *testing.T) {
	for points := range 101 {
		s := sheet(t, hero.Fourth, hero.Character{Glory: new(float64(points) / 10), Honor: new(float64(points) * .1)})
		assert.Equal(t, []int{points, points}, []int{s.Glory, s.Honor})
		assert.Equal(t, fmt.Sprintf("%d.%d", points/10, points%10), hero.Fourth.Written(points))
		assert.Equal(t, points, sheet(t, hero.Fifth, hero.Character{Glory: new(float64(points))}).Glory)
		assert.Equal(t, fmt.Sprint(points), hero.Fifth.Written(points))
	}
}

func TestEveryWeaponAndArmor(t *testing.T) {
	for edition, want := range map[hero.Edition]map[string]string{
		hero.Fourth: {
			"katana": "kenjutsu 3k2", "wakizashi": "kenjutsu 2k2", "no-dachi": "kenjutsu 3k3", "tanto": "knives 1k1", "yari": "spears 2k2",
			"naginata": "polearms 3k2", "nagamaki": "polearms 2k3", "bisento": "polearms 3k3",
			"tetsubo": "heavy-weapons 3k3", "ono": "heavy-weapons 0k4", "dai-tsuchi": "heavy-weapons 5k2", "masakari": "heavy-weapons 2k3",
			"bo": "staves 1k2", "unarmed": "jiujutsu 0k1", "han-kyu": "kyujutsu 2k2 1", "yumi": "kyujutsu 2k2 3",
			"ninja-to": "kenjutsu 2k2", "parangu": "kenjutsu 2k2", "scimitar": "kenjutsu 2k3", "dai-kyu": "kyujutsu 2k2 4",
			"aiguchi": "knives 1k1", "jitte": "knives 1k1", "sai": "knives 1k1", "kama": "knives 0k2", "war fan": "war-fan 0k1",
			"kumade": "spears 1k1", "mai chong": "spears 0k3", "lance": "spears 1k2", "nage-yari": "spears 1k2",
			"sasumata": "polearms 0k2", "sodegarami": "polearms 1k1", "shuriken": "ninjutsu 1k1", "tsubute": "ninjutsu 1k1",
			"jo": "staves 0k2", "machi-kanshisha": "staves 0k2", "nunchaku": "staves 1k2", "sang kauw": "staves 1k2", "tonfa": "staves 0k3",
			"kusarigama": "chain-weapons 0k2", "kyoketsu-shogi": "chain-weapons 0k1", "manrikikusari": "chain-weapons 1k1",
			"riding": "4 4 heavy", "none": "0 0 ", "ashigaru": "3 1 ", "light": "5 3 light", "heavy": "10 5 heavy",
		},
		hero.Fifth: {
			"katana": "melee 4/5", "two-handed katana": "melee 4/7", "wakizashi": "melee 3/5", "two-handed wakizashi": "melee 3/7",
			"yari": "melee 5/3", "naginata": "melee 6/6", "tetsubo": "melee 7/3", "bo": "melee 6/2", "yumi": "ranged 5/3", "unarmed": "unarmed 1/2",
			"bokken": "melee 3/3", "chokuto": "melee 4/5", "dao": "melee 3/6", "gao": "melee 4/3", "jian": "melee 4/4", "nodachi": "melee 5/6",
			"scimitar": "melee 4/5", "zanbato": "melee 6/7", "masakari": "melee 3/4", "ono": "melee 5/6", "club": "melee 5/2", "hammer": "melee 5/2",
			"kiseru": "melee 2/2", "otsuchi": "melee 8/3", "jitte": "melee 3/2", "knife": "melee 2/4", "nunchaku": "melee 4/2", "tessen": "melee 4/3",
			"bisento": "melee 4/6", "ji": "melee 5/2", "trident": "melee 4/4", "kama": "melee 3/3", "kusarigama": "melee 3/3", "kick": "unarmed 2/1",
			"daikyu": "ranged 6/4", "horsebow": "ranged 4/5", "oyumi": "ranged 7/3", "blowgun": "ranged 1/2", "shuriken": "ranged 2/4",
			"two-handed bokken": "melee 5/3", "two-handed jian": "melee 4/5", "two-handed masakari": "melee 3/6", "two-handed club": "melee 6/2",
			"two-handed hammer": "melee 7/2", "two-handed knife": "melee 2/6", "two-handed bisento": "melee 6/6",
			"none": "0 0", "traveling clothes": "2 0", "ashigaru": "3 0", "lacquered": "4 0", "plated": "5 0", "concealed": "2 0",
			"sleeping garb": "0 0", "common clothes": "1 0", "ceremonial clothes": "1 0", "sanctified robes": "1 3",
		},
	} {
		got := map[string]string{}
		for _, listed := range hero.Weapons(edition) {
			w := sheet(t, edition, hero.Character{Weapon: hero.Weapon{Name: strings.ToUpper(listed.Name)}}).Weapon
			if got[w.Name] = fmt.Sprintf("%v %d/%d", w.Skill, w.Damage, w.Deadliness); edition == hero.Fourth {
				got[w.Name] = strings.TrimSuffix(fmt.Sprint(w.Skill, w.Dice, w.Strength), " 0")
			}
		}
		for _, listed := range hero.Armors(edition) {
			a := sheet(t, edition, hero.Character{Armor: hero.Armor{Name: listed.Name + " armor"}}).Armor
			if got[a.Name] = fmt.Sprint(a.Resistance, a.Supernatural); edition == hero.Fourth {
				got[a.Name] = fmt.Sprint(a.TN, a.Reduction, a.Weight)
			}
		}
		assert.Equal(t, want, got)
	}
}

func TestEachEditionsSkills(t *testing.T) {
	for edition, want := range map[hero.Edition]string{
		hero.Fourth: `acting animal-handling artisan athletics battle calligraphy chain-weapons commerce courtier craft defense divination
			engineering etiquette forgery games heavy-weapons horsemanship hunting iaijutsu intimidation investigation jiujutsu kenjutsu
			knives kyujutsu lore medicine meditation ninjutsu oratory perform polearms sailing sincerity sleight-of-hand spears spellcraft
			staves stealth tea-ceremony temptation war-fan`,
		hero.Fifth: `aesthetics command commerce composition courtesy culture design fitness games government labor medicine meditation
			melee performance ranged seafaring sentiment skulduggery smithing survival tactics theology unarmed`,
	} {
		var got []string
		for skill := range hero.Skill(255) {
			if skill.In(edition) {
				got = append(got, skill.String())
			}
		}
		assert.ElementsMatch(t, strings.Fields(want), got)
	}
}

func TestWhoLeadsASquad(t *testing.T) {
	var leaders []hero.Role
	for role := range hero.Yojimbo + 1 {
		if role.Leads() {
			leaders = append(leaders, role)
		}
	}
	assert.Equal(t, "[strategist gunso shugenja]", fmt.Sprintf("%v", leaders))
}

func TestStatusAndAffinity(t *testing.T) {
	assert.Equal(t, []int{10, 30, 25, 0}, []int{
		sheet(t, hero.Fourth, hero.Character{}).Status, sheet(t, hero.Fifth, hero.Character{}).Status,
		sheet(t, hero.Fourth, hero.Character{Status: new(2.5)}).Status, sheet(t, hero.Fifth, hero.Character{Status: new(0.0)}).Status,
	})
	s := sheet(t, hero.Fourth, hero.Character{Affinity: hero.Fire, Deficiency: hero.Air})
	assert.Equal(t, []hero.Ring{hero.Fire, hero.Air}, []hero.Ring{s.Affinity, s.Deficiency})
}

func TestRidingArmorIsBetterOnHorseback(t *testing.T) {
	s := sheet(t, hero.Fourth, hero.Character{Armor: hero.Armor{Name: "riding"}, Mounted: true})
	assert.Equal(t, []any{true, 12, 4, hero.Unhindered}, []any{s.Mounted, s.Armor.TN, s.Armor.Reduction, s.Armor.Weight})
}
