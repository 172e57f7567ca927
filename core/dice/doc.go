// Package dice rolls the dice of both editions, scores dice rolled by hand,
// and computes exact odds.
//
// For 4th edition's Roll & Keep, start from a [Pool]: [Parse] reads one,
// [Roller.Roll] rolls it, [Pool.Score] totals real dice and [Pool.Odds] gives
// its chances.
//
// For 5th edition's ring and skill dice, start from a [Check]: [Roller.Check]
// rolls it whole, and [Check.Chance] gives its odds. To let a player choose the
// dice, use [Roller.Throw], then [Roller.Reroll] if any are rolled again, then
// [Roller.Explode], then [Check.Score].
package dice
