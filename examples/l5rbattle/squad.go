package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/massbattle/event"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
	"github.com/l5rbattle/l5rbattle/rewards"
	"github.com/l5rbattle/l5rbattle/skirmish"
)

func checkRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", flag, least, most, value)
	}
	return nil
}

func heroesFlag(c *cobra.Command, heroes *int) {
	c.Flags().IntVar(heroes, "heroes", 0, "heroes in the squad, with its leader")
	_ = c.MarkFlagRequired("heroes")
}

func (a *app) waves() *cobra.Command {
	var heroes int
	var water []int
	c := &cobra.Command{
		Use: "waves --heroes N", Short: "Count the foes who arrive in each round of a skirmish", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			err := checkRange("--heroes", heroes, 1, scenario.MaxHeroes)
			if err == nil && len(water) >= heroes {
				err = fmt.Errorf("--water lists %d heishi, but a squad of %d has only %d", len(water), heroes, heroes-1)
			}
			for _, ring := range water {
				err = errors.Join(err, checkRange("a ring in --water", ring, 1, dice.MaxRank))
			}
			if err != nil {
				return err
			}
			var waves [4]int
			for i := range waves {
				waves[i] = skirmish.Wave(i+1, heroes, water...)
			}
			return a.show(map[string]any{"waves": waves}, func() {
				for i, foes := range waves {
					a.say("Round %d: %d arrive", i+1, foes)
				}
			})
		},
	}
	heroesFlag(c, &heroes)
	c.Flags().IntSliceVar(&water, "water", nil, "the Water `rings` of heishi in Water stance, such as 3,2")
	return a.jsonFlag(c)
}

func (a *app) share() *cobra.Command {
	var pool, heroes, successes int
	c := &cobra.Command{
		Use: "share --pool N --heroes N --successes N", Short: "Share a squad's Battle Glory", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			err := errors.Join(
				checkRange("--pool", pool, 0, 1_000_000),
				checkRange("--heroes", heroes, 1, scenario.MaxHeroes),
				checkRange("--successes", successes, 0, 1000),
			)
			if err != nil {
				return err
			}
			shares := rewards.Share(pool, heroes, successes)
			shared := event.Event{Data: event.Shared{Before: pool, Shares: shares}}
			return a.show(shares, func() { a.say("%s", narrate.Event(shared)) })
		},
	}
	heroesFlag(c, &heroes)
	c.Flags().IntVar(&pool, "pool", 0, "the Battle Glory pool")
	c.Flags().IntVar(&successes, "successes", 0, "on the leader's Performance or Courtesy check")
	_ = c.MarkFlagRequired("pool")
	_ = c.MarkFlagRequired("successes")
	return a.jsonFlag(c)
}
