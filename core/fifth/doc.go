// Package fifth has 5th edition's rules for one character: Fatigue, strife and
// criticals, the checks they make, and skirmish rounds and duels resolved by the
// dice.
//
// An [Arena] fights with stances, opportunities, conditions and each fighter's abilities, but
// with no ranges. What a critical leaves past its wound, such as scars and the Dying clock, is
// recorded and not played out. Whom a fighter attacks, and when they yield, unmask or spend
// Void, are our own rules. So is this: opportunities buy abilities only on a Strike, the Dazed
// spend a turn recovering, and an action that is aimed at no foe is a Support.
package fifth
