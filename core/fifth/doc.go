// Package fifth has 5th edition's rules for one character: Fatigue, strife and
// criticals, the checks they make, and skirmish rounds and duels resolved by the
// dice.
//
// An [Arena] fights with the core rules alone: no ranges, techniques or spells.
// Bleeding, scars and the Dying clock are recorded and not played out. Whom a
// fighter attacks, and when they yield, unmask or spend Void, are our own rules.
package fifth
