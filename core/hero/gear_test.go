package hero_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

func armed(t *testing.T, edition hero.Edition, name string) hero.Weapon {
	return sheet(t, edition, hero.Character{Weapon: hero.Weapon{Name: name}}).Weapon
}

func TestOtherSpellingsOfWeapons(t *testing.T) {
	for edition, spellings := range map[hero.Edition]map[string]string{
		hero.Fourth: {"nodachi": "no-dachi", "Daikyū": "dai-kyu", "tessen": "war fan", "knife": "tanto", "Crystal-Tessen": "crystal war fan"},
		hero.Fifth:  {"no-dachi": "nodachi", "dai-kyu": "daikyu", "Ōtsuchi": "otsuchi", "tanto": "knife", "war fan": "tessen", "Kusari-Gama": "kusarigama"},
	} {
		for typed, want := range spellings {
			assert.Equal(t, want, armed(t, edition, typed).Name)
		}
		for _, material := range []string{"jade", "crystal", "obsidian", "nemuranai"} {
			want := armed(t, edition, "tetsubo")
			want.Name = material + " tetsubo"
			assert.Equal(t, want, armed(t, edition, want.Name))
			_, err := hero.Character{Name: "Ayame", Weapon: hero.Weapon{Name: material}}.Sheet(edition)
			assert.ErrorContains(t, err, `unknown weapon "`+material)
		}
	}
}

func TestTheWeaponInHandAndTheSpares(t *testing.T) {
	for _, c := range []struct{ weapon, weapons, want string }{
		{"", "yumi wakizashi", "yumi wakizashi"}, {"Wakizashi", "yumi wakizashi", "wakizashi yumi"},
		{"katana", "yumi", "katana yumi"}, {"", "kama kama", "kama kama"}, {"", "yari", "yari"},
	} {
		character := hero.Character{Weapon: hero.Weapon{Name: c.weapon}}
		for name := range strings.FieldsSeq(c.weapons) {
			character.Weapons = append(character.Weapons, hero.Weapon{Name: name})
		}
		var want []hero.Weapon
		for name := range strings.FieldsSeq(c.want) {
			want = append(want, armed(t, hero.Fourth, name))
		}
		s := sheet(t, hero.Fourth, character)
		assert.Equal(t, want, append([]hero.Weapon{s.Weapon}, s.Spares...))
	}
}

func TestWhatAWeaponIs(t *testing.T) {
	pool := dice.Pool{Rolled: 3, Kept: 2}
	for _, c := range []struct {
		edition hero.Edition
		weapon  hero.Weapon
		want    string
	}{
		{hero.Fourth, hero.Weapon{Name: "jade tetsubo"}, "heavy-weapons,jade,large,melee,tetsubo,two-handed"},
		{hero.Fourth, hero.Weapon{Name: "nage-yari"}, "melee,nage-yari,spears"},
		{hero.Fourth, hero.Weapon{Name: "yumi"}, "kyujutsu,large,ranged,yumi"},
		{hero.Fourth, hero.Weapon{Name: "shuriken"}, "ninjutsu,ranged,shuriken,small"},
		{hero.Fourth, hero.Weapon{Name: "unarmed"}, "jiujutsu,melee,unarmed"},
		{hero.Fourth, hero.Weapon{Name: "Kaiu Katana", Dice: pool}, "katana,kenjutsu,melee,samurai"},
		{hero.Fourth, hero.Weapon{Name: "Reaper (No Dachi)", Dice: pool}, "kenjutsu,large,melee,no-dachi,two-handed"},
		{hero.Fourth, hero.Weapon{Name: "Ash bow", Skill: hero.Kyujutsu, Dice: pool}, "kyujutsu,ranged"},
		{hero.Fifth, hero.Weapon{Name: "two-handed katana"}, "katana,melee,sword,two-handed,two-handed katana"},
		{hero.Fifth, hero.Weapon{Name: "katana"}, "katana,melee,sword"},
		{hero.Fifth, hero.Weapon{Name: "oyumi"}, "oyumi,ranged,two-handed"},
		{hero.Fifth, hero.Weapon{Name: "kick"}, "kick,unarmed"},
		{hero.Fifth, hero.Weapon{Name: "Oni's ōtsuchi", Damage: 9}, "blunt,melee,otsuchi,two-handed"},
	} {
		w := sheet(t, c.edition, hero.Character{Weapon: c.weapon}).Weapon
		got := slices.DeleteFunc(hero.WeaponWords(c.edition), func(word string) bool { return !w.Is(word) })
		assert.Equal(t, c.want, strings.Join(got, ","))
		assert.True(t, w.Is(strings.ToUpper(w.Name)))
		assert.False(t, w.Is(" "))
	}
}

func TestKeywords(t *testing.T) {
	for edition, keywords := range map[hero.Edition]map[string]string{
		hero.Fourth: {
			"samurai": "katana wakizashi naginata", "peasant": "kama parangu kumade nunchaku tonfa",
			"small": "tanto aiguchi jitte sai kama nunchaku warfan shuriken tsubute han-kyu",
		},
		hero.Fifth: {
			"blunt": "club hammer kiseru otsuchi tetsubo",
			"sword": "bokken chokuto dao gao jian katana nodachi scimitar wakizashi zanbato",
		},
	} {
		for keyword, want := range keywords {
			var got []string
			for _, w := range hero.Weapons(edition) {
				if w.Is(keyword) && !strings.HasPrefix(w.Name, "two-handed") {
					got = append(got, strings.ReplaceAll(w.Name, " ", ""))
				}
			}
			assert.ElementsMatch(t, strings.Fields(want), got, keyword)
		}
	}
}
