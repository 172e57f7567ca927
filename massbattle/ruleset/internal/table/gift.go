package table

import (
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/massbattle/engine"
	"github.com/l5rbattle/l5rbattle/massbattle/id"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/ruleset/internal/field"
)

const traitGift, skillGift, spellGift = 0, 1, 2

var giftKinds = []question.Option{
	{Word: "trait", Value: traitGift}, {Word: "skill", Value: skillGift}, {Word: "spell", Value: spellGift},
}

// gift has the GM raise one of a hero's traits or skills for the rest of the battle, or pick a spell.
func (ref *referee) gift() {
	g := ref.g
	who := ref.champion(giver(g, ref.who), hero.NoSkill)
	if who == id.None {
		return
	}
	which := engine.On(question.Gift, giver(g, who), g.Name(who))
	switch g.Choose(engine.On(question.GiftKind, which.Who, which.About), giftKinds) {
	case traitGift:
		g.Lend(engine.Gift{Person: who, Trait: pickTrait(g, which)})
	case skillGift:
		g.Lend(engine.Gift{Person: who, Skill: field.PickSkill(g, which)})
	case spellGift:
		if g.AsVersion1() || !g.Abilities().Bestow(g.Foes.Shugenja(g.People[who].Sheet.Rank), who) {
			g.Note(who, "has a shugenja's spell on them")
		}
	}
}

func pickTrait(g *engine.Game, t engine.Topic) hero.Trait {
	return hero.Trait(g.Pick(t, func(m *engine.Menu) {
		for trait := hero.Reflexes; trait <= hero.Perception; trait++ {
			m.Add(trait.String(), int(trait))
		}
	}).Value)
}

// giver returns who picks a gift for a hero. In a version 1 save it was not the GM.
func giver(g *engine.Game, who id.Person) id.Person {
	if g.AsVersion1() {
		return who
	}
	return question.GM
}
