package fifth

import (
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/core/hero"
)

// strike makes one attack, or a finishing blow.
func (a *Arena) strike(c, target *combatant, finishing bool) {
	weapon, tn := &c.Sheet.Weapon, StrikeTN(target.Sheet, target.Stance)+c.Hindrance
	check, room := a.check(c, weapon.Skill, tn, finishing || a.temperament == fight.Bold && !target.Sheet.Minion)
	bonus := c.UseBonus(c.toll)
	check.Added = bonus.Points
	outcome := a.dice.Check(check, room)
	before, wasOut, severity := target.Harm, target.out, -1
	damage := max(weapon.Damage+outcome.Bonus-Resistance(target.Sheet, &target.Condition), 0)
	if !outcome.Passed {
		damage = 0
	}
	switch {
	case finishing && !c.Sheet.Minion && outcome.Passed:
		severity = a.critical(target, FinishingBlow(c.Sheet, outcome.Bonus))
	case Incapacitated(target.Sheet, &target.Condition) && damage > 0:
		severity = a.critical(target, weapon.Deadliness)
		target.Unconscious = true
		target.toll.Out = true
	default:
		target.Harm += damage
		if !c.Sheet.Minion && target.Stance != hero.Earth && outcome.Opportunities >= 2 && outcome.Passed {
			outcome.Opportunities -= 2
			severity = a.critical(target, weapon.Deadliness)
		}
	}
	target.toll.Harm += target.Harm - before
	if Fallen(target.Sheet, &target.Condition) && !wasOut {
		target.out = true
		target.fellIn = a.round
		target.toll.Out = target.toll.Out || target.Sheet.Minion
	}
	c.take(&outcome)
	if a.Blows {
		blow := fight.Blow{
			Round: a.round, Attacker: c.Sheet.Name, Target: target.Sheet.Name,
			Roll: outcome.Successes, Bonus: fight.Bonus(bonus), TN: tn + WoundPenalty(&c.Condition, c.Stance),
			Hit: outcome.Passed, Harm: target.Harm - before, Fells: target.out && !wasOut,
		}
		if severity >= 0 {
			blow.Critical = new(severity)
		}
		a.report.Blows = append(a.report.Blows, blow)
	}
}

// critical inflicts a critical, and returns its severity once resisted.
func (a *Arena) critical(target *combatant, severity int) int {
	critical := fight.Critical{Severity: severity, Ring: target.Stance}
	if !target.Sheet.Minion {
		outcome := a.dice.Check(a.check(target, hero.Fitness, ResistTN+target.Hindrance, severity >= lastingInjury))
		target.take(&outcome)
		critical.Severity = Resist(severity, &target.Condition, outcome)
		target.toll.Criticals = append(target.toll.Criticals, critical)
	}
	Injure(target.Sheet, &target.Condition, critical)
	if WoundPenalty(&target.Condition, target.Stance) > 0 {
		target.Stance = BestStance(target.Sheet, &target.Condition)
	}
	return critical.Severity
}

// check returns a fighter's next check, and their room for strife. A hero spends
// Void on it if it matters.
func (a *Arena) check(c *combatant, skill hero.Skill, tn int, matters bool) (*dice.Check, int) {
	setCheck(&a.next, c.Sheet, &c.Condition, c.Stance, skill, tn)
	a.next.Added = 0
	a.next.Void = matters && c.isHero && c.Void > 0
	if a.next.Void {
		c.Void--
		c.toll.Void++
	}
	return &a.next, Room(c.Sheet, &c.Condition)
}

// take suffers a check's strife, less what its spare opportunities cancel.
func (c *combatant) take(outcome *dice.Outcome) {
	outcome.Calm()
	c.addStrife(outcome.Strife)
}

func (c *combatant) addStrife(strife int) {
	c.Strife += strife
	c.toll.Strife += strife
}

func (c *combatant) unmaskIfCompromised() {
	if !c.Unmasked && !c.out && Compromised(c.Sheet, &c.Condition) {
		Unmask(&c.Condition)
		c.toll.Unmasked = true
		c.toll.Strife = 0
	}
}
