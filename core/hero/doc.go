// Package hero describes the people of a battle, in both editions of the game.
//
// A [Character] is a person as a player writes them down: only a name is
// needed. [Character.Sheet] turns one into a [Sheet], with every number filled
// in and ready to roll from. A [Condition] is what has happened to them since.
// The package also holds the words that the other packages share: rings,
// traits, skills, roles, weapons and armor.
package hero
