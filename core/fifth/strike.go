package fifth

import (
	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// criticalCost is the opportunities that make a Strike a critical.
const criticalCost = 2

// conditionTN is what being Dazed adds to the TN of an Attack, and being Disoriented to a Support.
const conditionTN = 2

// strike makes one attack, or a finishing blow, on the target whom a fighter faces.
func (b *bout) strike(c, target *combatant, finishing bool) {
	weapon, wasOut := &c.Sheet.Weapon, target.Out
	b.begin(c, ability.OnAttack, weapon.Skill, c.stance)
	bonus := c.Given.UseBonus(c.Toll)
	c.next.Added = bonus.Points
	c.next.Void = (finishing || b.Temperament == fight.Bold && !target.Sheet.Minion) && b.spendVoid(c)
	var outcome dice.Outcome
	b.check(c, ability.Attack, baseStrikeTN+b.defense(c, target)+c.Given.Hindrance, &outcome)

	finishing = finishing && !c.Sheet.Minion && outcome.Passed
	helpless := Incapacitated(target.Sheet, &target.Now)
	critical := outcome.Passed && outcome.Opportunities >= criticalCost && !finishing && !helpless &&
		!c.Sheet.Minion && target.stance != hero.Earth
	if critical {
		outcome.Opportunities -= criticalCost
	}
	b.spend(c, &outcome)
	var damage, harm, severity int
	before := target.Now.Harm
	if outcome.Passed && !finishing {
		damage = b.resisted(c, target, weapon.Damage+outcome.Bonus+c.Points(ability.Damage))
	}
	switch {
	case finishing:
		severity = b.critical(c, target, FinishingBlow(c.Sheet, outcome.Bonus))
	case critical:
		harm = b.tire(target, damage)
		severity = b.critical(c, target, weapon.Deadliness)
	default:
		harm, severity = b.hurt(c, target, damage)
	}
	if target.Sheet.Minion { // whose criticals are Fatigue too
		harm = target.Now.Harm - before
	}
	if b.Telling {
		blow := fight.Blow{
			Roll: outcome.Successes, Bonus: fight.Bonus(bonus), TN: c.next.TN,
			Hit: outcome.Passed, Harm: harm, Fells: target.Out && !wasOut,
		}
		if severity >= 0 {
			blow.Critical = new(severity)
		}
		b.TellBlow(&c.Fighter, &target.Fighter, blow)
	}
	c.take(&outcome)
	if b.Lively {
		if outcome.Passed {
			b.Land(&c.Fighter, damage, target.Out && !wasOut)
		}
		c.End()
		target.End()
	}
}

// face tells the abilities of a fighter and their target about each other.
func (b *bout) face(c, target *combatant) {
	if b.Lively {
		b.Face(&c.Fighter, &target.Fighter)
	}
}

// defense returns what is added to the TN of a fighter's attack on a target.
func (b *bout) defense(c, target *combatant) int {
	b.Fire(ability.Attacked.Only(), &target.Actor)
	tn := Evasion(target.Sheet, target.stance) + target.Points(ability.ArmorTN) + c.Points(ability.AttackTN)
	if c.Is(ability.Dazed) {
		tn += conditionTN
	}
	return tn
}

// spend lets abilities have an attack's opportunities. Someone with strife past half their
// composure first cancels the check's.
func (b *bout) spend(c *combatant, outcome *dice.Outcome) {
	if outcome.Opportunities == 0 || !c.Answers(ability.OnSpend.Only()) {
		return
	}
	if 2*(c.Now.Strife+outcome.Strife) > c.Sheet.Composure {
		outcome.Calm()
	}
	c.Opportunities = outcome.Opportunities
	b.Fire(ability.OnSpend.Only(), &c.Actor)
	outcome.Opportunities = c.Opportunities
}

// resisted returns what is left of a weapon's damage after the target's resistance.
func (b *bout) resisted(c, target *combatant, damage int) int {
	resistance := Resistance(target.Sheet, &target.Now) - c.Points(ability.Pierce)
	if b.Lively {
		b.Threaten(&target.Fighter, max(damage-max(resistance+target.Points(ability.Reduction), 0), 0))
	}
	return max(damage-max(resistance+target.Points(ability.Reduction), 0), 0)
}

// hurt has a target take damage as Fatigue, or if they are Incapacitated as a critical that
// leaves them Unconscious. With no critical, the severity is -1.
func (b *bout) hurt(c, target *combatant, damage int) (fatigue, severity int) {
	if damage == 0 || !Incapacitated(target.Sheet, &target.Now) {
		return b.tire(target, damage), -1
	}
	severity = b.critical(c, target, c.Sheet.Weapon.Deadliness)
	target.Now.Unconscious = true
	target.Toll.Out = true
	return 0, severity
}

// tire adds Fatigue or takes it off, and returns the change.
func (b *bout) tire(c *combatant, fatigue int) int {
	if fatigue == 0 {
		return 0
	}
	fatigue = max(fatigue, -c.Now.Harm)
	if room := c.Limit - c.Now.Harm; fatigue > room && room >= 0 && b.Survives(&c.Fighter) {
		fatigue = room
	}
	c.Now.Harm += fatigue
	c.Toll.Harm += fatigue
	b.takeStock(c)
	return fatigue
}

// takeStock notes whether a fighter has just fallen, or is back on their feet.
func (b *bout) takeStock(c *combatant) {
	wasOut := c.Out
	c.Out = Fallen(c.Sheet, &c.Now)
	if c.Out && !wasOut {
		c.fellIn = b.Round
		c.Toll.Out = c.Toll.Out || c.Sheet.Minion
	}
	c.Gone = Dead(&c.Now) || c.Out && !c.IsHero
}

// critical inflicts a critical, and returns its severity once resisted.
func (b *bout) critical(c, target *combatant, severity int) int {
	b.Fire(ability.Wounding.Only(), &c.Actor)
	severity = max(severity+c.Points(ability.Severity)+Rage(&c.Actor), 0)
	if target.Sheet.Minion {
		b.tire(target, severity)
		return severity
	}
	var outcome dice.Outcome
	target.Tags |= ability.Maimed.Only()
	b.begin(target, ability.OnResist, hero.Fitness, target.stance)
	target.Tags &^= ability.Maimed.Only()
	severity += target.Points(ability.SeverityTaken) + Rage(&target.Actor)
	target.next.Void = severity >= lastingInjury && b.spendVoid(target)
	b.check(target, ability.Resist, ResistTN+target.Given.Hindrance+target.Points(ability.ResistTN), &outcome)
	target.take(&outcome)
	critical := fight.Critical{Severity: Resist(severity, &target.Now, outcome), Ring: target.stance}
	target.Toll.Criticals = append(target.Toll.Criticals, critical)
	Injure(target.Sheet, &target.Now, critical)
	b.takeStock(target)
	if WoundPenalty(&target.Now, target.stance) > 0 {
		target.stance = BestStance(target.Sheet, &target.Now)
		target.usual = target.stance
	}
	b.Fire(ability.Wounded.Only(), &target.Actor)
	return critical.Severity
}

// begin readies a fighter's next check, and sets off whatever comes before it.
func (b *bout) begin(c *combatant, roll ability.Moment, skill hero.Skill, ring hero.Ring) {
	c.next = dice.Check{}
	c.Begin(roll.Only()|ability.OnRoll.Only(), skill, ring)
	b.Fire(c.Rolling, &c.Actor)
}

// check makes the check that a fighter has begun.
func (b *bout) check(c *combatant, roll ability.Stat, tn int, outcome *dice.Outcome) {
	setCheck(&c.next, c.Sheet, &c.Now, c.Ring, c.Skill, tn)
	Boost(&c.Actor, roll, &c.next)
	*outcome = b.Dice.Check(&c.next, Leeway(&c.Actor))
	c.Margin = outcome.Bonus
	c.Shortfall = outcome.Shortfall
	if c.Touched(afterACheck) || c.Is(ability.Bleeding) || c.Answers(1<<ability.OnSuccess|1<<ability.OnFailure) {
		b.conclude(c, outcome)
	}
}

func (b *bout) conclude(c *combatant, outcome *dice.Outcome) {
	if c.Is(ability.Bleeding) && outcome.Strife > 0 {
		b.TellHarm(ability.Bleeding.String(), &c.Fighter, &c.Fighter, b.tire(c, outcome.Strife))
	}
	Conclude(&b.Scene, &c.Actor, outcome)
}

// spendVoid has a hero spend a Void point, if they have one.
func (b *bout) spendVoid(c *combatant) bool { return c.IsHero && b.GainVoid(&c.Fighter, -1) != 0 }

// take suffers a check's strife, less what its spare opportunities cancel.
func (c *combatant) take(outcome *dice.Outcome) {
	outcome.Calm()
	c.addStrife(outcome.Strife)
}

// addStrife adds strife or takes it off, and returns the change.
func (c *combatant) addStrife(strife int) int {
	strife = max(strife, -c.Now.Strife)
	c.Now.Strife += strife
	c.Toll.Strife += strife
	c.Tags = c.Tags&^ability.Compromised.Only() | ability.Compromised.If(Compromised(c.Sheet, &c.Now))
	return strife
}

func (c *combatant) unmaskIfCompromised() {
	if !c.Now.Unmasked && !c.Out && Compromised(c.Sheet, &c.Now) {
		Unmask(&c.Now)
		c.Tags &^= ability.Compromised.Only()
		c.Toll.Unmasked = true
		c.Toll.Strife = 0
	}
}
