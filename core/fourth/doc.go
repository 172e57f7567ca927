// Package fourth has 4th edition's rules for one character: the wound track,
// the dice they roll, and fights and iaijutsu duels resolved by those dice.
//
// An [Arena] fights with the core rules alone: no ranges, techniques or spells.
// Whom a fighter attacks, and when they flee or spend Void, are our own rules.
package fourth
