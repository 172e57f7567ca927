package terrain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/terrain"
)

func field(t *testing.T, names ...string) (f terrain.Field) {
	t.Helper()
	for _, name := range names {
		ground, err := terrain.Parse(name)
		assert.NoError(t, err)
		f.Terrain = append(f.Terrain, ground)
	}
	return f
}

func TestEachTerrainDoesOneThing(t *testing.T) {
	for name, want := range map[string]struct {
		toll terrain.Toll
		// The check that is 1 TN harder. With no ring, it is in every ring.
		role  hero.Role
		skill hero.Skill
		ring  hero.Ring
	}{
		"dangerous":       {toll: terrain.Toll{Fatigue: 2}},
		"hallowed":        {toll: terrain.Toll{Strife: -2}},
		"disheartening":   {toll: terrain.Toll{Strife: 2}},
		"entangling":      {role: hero.Gunso, skill: hero.Tactics},
		"obscuring":       {role: hero.Strategist, skill: hero.Command},
		"imbalanced-fire": {role: hero.Shugenja, skill: hero.Theology, ring: hero.Fire},
		"imbalanced-void": {role: hero.Shugenja, skill: hero.Theology, ring: hero.Void},
		"defiled":         {},
	} {
		f := field(t, name)
		assert.Equal(t, want.toll, f.Toll(1, false), name)
		for role := hero.Strategist; role <= hero.Yojimbo; role++ {
			for skill := hero.Acting; skill <= hero.Unarmed; skill++ {
				for ring := hero.Air; ring <= hero.Void; ring++ {
					tn := 0
					if role == want.role && skill == want.skill && (want.ring == hero.NoRing || ring == want.ring) {
						tn = 1
					}
					assert.Equal(t, tn, f.TN(1, role, skill, ring), "%s: %v, %v, %v", name, role, skill, ring)
				}
			}
		}
	}
}

func TestRoninDefendingTheirVillageGoFromMorale4To5(t *testing.T) {
	assert.Equal(t, 5, 4+terrain.MoraleBonus)
}

func TestHungryShadowsCost2FatigueEachTurn(t *testing.T) {
	f := terrain.Field{Threats: []terrain.Threat{{Name: "Hungry shadows", Fatigue: 2, Spiritual: true}}}
	for turn := 1; turn <= 3; turn++ {
		assert.Equal(t, terrain.Toll{Fatigue: 2}, f.Toll(turn, false))
		assert.Zero(t, f.TN(turn, hero.Gunso, hero.Tactics, hero.Fire))
	}
}

func TestDifferentTerrainsStackAndTheSameOneDoesNot(t *testing.T) {
	f := field(t, "dangerous", "disheartening", "dangerous", "entangling", "entangling", "imbalanced-air", "imbalanced-fire")
	assert.Equal(t, terrain.Toll{Fatigue: 2, Strife: 2}, f.Toll(1, false))
	assert.Equal(t, 1, f.TN(1, hero.Gunso, hero.Tactics, hero.Air))
	assert.Equal(t, 1, f.TN(1, hero.Shugenja, hero.Theology, hero.Air))
	assert.Equal(t, 1, f.TN(1, hero.Shugenja, hero.Theology, hero.Fire))
	f = field(t, "hallowed", "disheartening")
	assert.Zero(t, f.Toll(1, false))
}

func TestTerrainSufferedInASkirmishIsNotSufferedAgain(t *testing.T) {
	f := field(t, "dangerous", "disheartening")
	f.Threats = []terrain.Threat{{Name: "Arrows", Fatigue: 1}}
	assert.Equal(t, terrain.Toll{Fatigue: 3, Strife: 2}, f.Toll(1, false))
	assert.Equal(t, terrain.Toll{Fatigue: 1}, f.Toll(1, true))
}

func TestAThreatHoldsFromItsFirstTurnToItsLast(t *testing.T) {
	f := field(t, "obscuring")
	f.Threats = []terrain.Threat{{Name: "Smoke", Strife: 1, TN: 1, From: 2, Until: 3}}
	for turn, active := range map[int]int{1: 0, 2: 1, 3: 1, 4: 0} {
		assert.Equal(t, terrain.Toll{Strife: active}, f.Toll(turn, false), turn)
		assert.Equal(t, active, f.TN(turn, hero.Yojimbo, hero.Fitness, hero.Earth), turn)
		assert.Equal(t, 1+active, f.TN(turn, hero.Strategist, hero.Command, hero.Earth), turn)
	}
}

func TestDefiledGroundAsksOneCheckAtTN2(t *testing.T) {
	assert.Equal(t, 2, terrain.DefiledTN)
	f := field(t, "dangerous", "defiled-earth")
	ground, defiled := f.Defiled()
	assert.True(t, defiled)
	assert.Equal(t, hero.Earth, ground.Ring)
	f = field(t, "hallowed")
	_, defiled = f.Defiled()
	assert.False(t, defiled)
}
