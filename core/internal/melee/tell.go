package melee

import (
	"slices"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/fight"
)

// Tell implements [ability.Host]. What only changed a roll shows among that roll's credits.
func (f *Floor) Tell(used ability.Used) {
	if used.Test != (ability.Rolled{}) || used.Resist != (ability.Rolled{}) || len(used.Changes)+len(used.Boons) > 0 {
		blow := fight.Blow{Round: f.Round, Attacker: used.By, Target: used.On, Used: &used}
		f.Report.Blows = append(f.Report.Blows, blow)
	}
}

// TellHarm reports harm that an ability has done without being used.
func (f *Floor) TellHarm(name string, by, on *Fighter, harm int) {
	if f.Telling {
		changes := []ability.Change{{Measure: ability.Harm, Amount: harm}}
		f.Tell(ability.Used{Name: name, By: by.Sheet.Name, On: on.Sheet.Name, Changes: changes})
	}
}

// TellBlow reports an attack, with each ability that has touched a number since the last.
func (f *Floor) TellBlow(c, target *Fighter, blow fight.Blow) {
	blow.Round = f.Round
	blow.Attacker = c.Sheet.Name
	blow.Target = target.Sheet.Name
	blow.With = f.takeCredits()
	f.Report.Blows = append(f.Report.Blows, blow)
}

// Explain reports some other roll, if any ability touched it.
func (f *Floor) Explain(c *Fighter, purpose string, total int) {
	if len(f.credits) > 0 {
		f.TellBlow(c, c, fight.Blow{For: purpose, Roll: total})
	}
}

// Credited returns the name of an ability that has just touched a stat.
func (f *Floor) Credited(stat ability.Stat) string {
	for _, credit := range f.credits {
		if credit.Stat == stat {
			return credit.Name
		}
	}
	return ""
}

// Forget drops the credits for numbers that were only being weighed.
func (f *Floor) Forget() { f.credits = f.credits[:0] }

// creditBlow gives the credits to the blow at an index, if that has been told.
func (f *Floor) creditBlow(i int) {
	if i < len(f.Report.Blows) {
		f.Report.Blows[i].With = f.takeCredits()
	}
}

func (f *Floor) takeCredits() []ability.Credit {
	if len(f.credits) == 0 {
		return nil
	}
	taken := slices.Clone(f.credits)
	f.Forget()
	return taken
}
