package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/battletable"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// diceFlags describe a roll of either edition.
type diceFlags struct {
	emphasis, unskilled bool
	check               dice.Check
}

func (f *diceFlags) add(c *cobra.Command) *cobra.Command {
	c.Flags().BoolVar(&f.emphasis, "emphasis", false, "roll each 1 again, once")
	c.Flags().BoolVar(&f.unskilled, "unskilled", false, "no die explodes")
	c.Flags().IntVar(&f.check.Ring, "ring", 0, "ring dice, for a 5th edition check")
	c.Flags().IntVar(&f.check.Skill, "skill", 0, "skill dice, for a 5th edition check")
	c.Flags().IntVar(&f.check.TN, "tn", 0, "the target number")
	c.MarkFlagsMutuallyExclusive("emphasis", "unskilled", "ring")
	return c
}

func (f *diceFlags) mode() dice.Mode {
	if f.emphasis {
		return dice.Emphasis
	} else if f.unskilled {
		return dice.Unskilled
	}
	return dice.Plain
}

// isCheck tells a 5th edition check from a pool, and refuses a mix of the two.
func isCheck(c *cobra.Command, args []string) (bool, error) {
	ring := c.Flags().Changed("ring")
	if ring == (len(args) > 0) || !ring && c.Flags().Changed("skill") {
		return false, usage("give either a pool, such as 7k4, or --ring with --skill and --tn")
	}
	return ring, nil
}

func (f *diceFlags) pool(text string) (dice.Pool, error) {
	pool, err := dice.Parse(text)
	if err == nil && pool.Rolled == 0 {
		return pool, fmt.Errorf("%v rolls no dice; roll at least 1", pool)
	} else if f.mode() != dice.Plain {
		pool.Mode = f.mode()
	}
	return pool.Reduced(), err
}

func (a *app) roll() *cobra.Command {
	var f diceFlags
	var s settings
	c := &cobra.Command{
		Use: "roll [POOL]", Short: "Roll the dice of either edition",
		Example: "  l5rbattle roll 7k4 --emphasis\n  l5rbattle roll --ring 3 --skill 2 --tn 2",
		RunE: func(c *cobra.Command, args []string) error {
			if check, err := isCheck(c, args); err != nil {
				return err
			} else if check {
				return a.rollCheck(&f.check, s.seed)
			}
			pool, err := f.pool(strings.Join(args, " "))
			if err != nil {
				return err
			}
			return a.rollPool(pool, f.check.TN, s.seed)
		},
	}
	s.seedFlag(c)
	return a.jsonFlag(f.add(c))
}

func (a *app) rollPool(pool dice.Pool, tn int, seed uint64) error {
	result := dice.NewRoller(seed).Roll(pool)
	answer := map[string]any{
		"pool": pool.String(), "total": result.Total, "dice": result.Dice(), "seed": fmt.Sprint(seed),
	}
	verdict := ""
	if tn != 0 {
		passed := result.Total >= tn
		answer["tn"] = tn
		answer["passed"] = passed
		verdict = fmt.Sprint(", missing TN ", tn)
		if passed {
			verdict = fmt.Sprint(", meeting TN ", tn)
		}
	}
	return a.show(answer, func() {
		a.say("%v: %s = %d%s (seed %d)", pool, narrate.Dice(result.Dice()), result.Total, verdict, seed)
	})
}

func (a *app) rollCheck(check *dice.Check, seed uint64) error {
	if err := check.Validate(); err != nil {
		return err
	}
	roller, kept := dice.NewRoller(seed), []dice.Face{}
	throw := roller.Throw(check)
	keep := check.Suggest(&throw, dice.MaxTN)
	kept = append(kept, throw.Kept(keep)...)
	outcome := check.Score(roller.Explode(check, &throw, keep, &kept))
	return a.show(map[string]any{
		"passed": outcome.Passed, "successes": outcome.Successes, "bonus": outcome.Bonus,
		"shortfall": outcome.Shortfall, "strife": outcome.Strife, "opportunities": outcome.Opportunities,
		"thrown": throw.Faces(), "kept": kept, "seed": fmt.Sprint(seed),
	}, func() {
		a.say("Ring dice %v, skill dice %v (seed %d)", throw.Faces()[:check.Ring], throw.Faces()[check.Ring:], seed)
		a.say("Kept, with explosions, %v: %s, %d opportunity.", kept, narrate.Outcome(outcome), outcome.Opportunities)
	})
}

func (a *app) odds() *cobra.Command {
	var f diceFlags
	var versus string
	var chart bool
	c := &cobra.Command{
		Use: "odds [POOL]", Short: "Give the exact odds of a roll, a contest or a check",
		Example: `  l5rbattle odds 7k4 --tn 25
  l5rbattle odds 7k4 --vs 6k3
  l5rbattle odds --ring 3 --skill 2 --tn 3
  l5rbattle odds --chart`,
		RunE: func(c *cobra.Command, args []string) error {
			if chart && len(args) == 0 {
				return a.chart(f.mode())
			} else if check, err := isCheck(c, args); err != nil || chart {
				return cmp.Or(err, usage("--chart covers every pool, so it takes none"))
			} else if check {
				return a.checkOdds(f.check)
			}
			pool, err := f.pool(strings.Join(args, " "))
			if err != nil {
				return err
			} else if c.Flags().Changed("vs") {
				return a.contest(pool, versus)
			}
			return a.poolOdds(pool.Odds(), f.check.TN, c.Flags().Changed("tn"))
		},
	}
	c.Flags().StringVar(&versus, "vs", "", "the other general's `pool`")
	c.Flags().BoolVar(&chart, "chart", false, "all 55 pools against TN 5 to 80")
	f.add(c).MarkFlagsMutuallyExclusive("vs", "chart", "ring")
	c.MarkFlagsMutuallyExclusive("vs", "chart", "tn")
	return a.jsonFlag(c)
}

func (a *app) poolOdds(odds dice.Odds, tn int, hasTN bool) error {
	answer := map[string]any{"pool": odds.Pool.String(), "mean": odds.Mean()}
	if hasTN {
		answer["tn"] = tn
		answer["chance"] = odds.AtLeast(tn)
	}
	return a.show(answer, func() {
		a.say("%v averages %.2f.", odds.Pool, odds.Mean())
		if hasTN {
			a.linef(narrate.Major, 0, "It meets TN %d %s of the time.", tn, percent(odds.AtLeast(tn)))
		}
		least, _ := odds.Pool.Range()
		var chances []float64
		for total := least; odds.AtLeast(total) > 1e-9; total++ {
			chances = append(chances, odds.Exactly(total))
		}
		a.say("")
		a.histogram("Total", least, chances, 18)
	})
}

func (a *app) contest(own dice.Pool, versus string) error {
	foe, err := new(diceFlags).pool(versus)
	if err != nil {
		return err
	}
	winning, even, losing := dice.Contest(own, foe, battletable.Lead)
	return a.show(map[string]float64{"winning": winning, "even": even, "losing": losing}, func() {
		a.say("%v against %v, where a lead of %d is Winning:", own, foe, battletable.Lead)
		a.grid(0, [][]string{nil, chanceRow("Winning", winning), chanceRow("Even", even), chanceRow("Losing", losing)})
	})
}

func (a *app) checkOdds(check dice.Check) error {
	if err := check.Validate(); err != nil {
		return err
	}
	return a.show(map[string]float64{"chance": check.Chance()}, func() {
		a.linef(narrate.Major, 0, "Ring %d and skill %d pass TN %d %s of the time, keeping for successes.",
			check.Ring, check.Skill, max(check.TN, 1), percent(check.Chance()))
		rows := [][]string{{"TN", "Chance"}}
		for check.TN = 1; check.Chance() > 0.005; check.TN++ {
			rows = append(rows, chanceRow(fmt.Sprint(check.TN), check.Chance()))
		}
		a.grid(0, rows)
	})
}

func (a *app) chart(mode dice.Mode) error {
	var pools []map[string]any
	heading, lines := "Pool   Mean ", []string{}
	for tn := 5; tn <= 80; tn += 5 {
		heading += fmt.Sprintf("%4d", tn)
	}
	for _, odds := range dice.Chart(mode) {
		line, chances := fmt.Sprintf("%-5v %5.1f ", odds.Pool, odds.Mean()), map[int]float64{}
		for tn := 5; tn <= 80; tn += 5 {
			chances[tn] = odds.AtLeast(tn)
			line += fmt.Sprintf("%4.0f", 100*chances[tn])
		}
		pools = append(pools, map[string]any{"pool": odds.Pool.String(), "mean": odds.Mean(), "chances": chances})
		lines = append(lines, line)
	}
	return a.show(map[string]any{"pools": pools}, func() {
		a.say("The chance of meeting each TN, to the nearest percent.")
		a.line(narrate.Major, 0, heading)
		a.lines(0, lines)
	})
}
