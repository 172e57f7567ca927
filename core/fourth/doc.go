// Package fourth has 4th edition's rules for one character: the wound track,
// the dice they roll, and fights and iaijutsu duels resolved by those dice.
//
// An [Arena] fights with stances, raises, conditions and each fighter's abilities, but with
// no ranges. Whom a fighter attacks, and when they flee, raise, cast or spend Void, are our
// own rules. A kata is taken to be running when the fight begins.
package fourth
