// Package ruleset has the five rule sets. Each is a list of named steps, in a file of its
// own that reads like its order of battle.
//
// A battle uses the one that its scenario names. To change it, take it from here, insert
// or replace a step, and give it to massbattle.New with massbattle.WithRules. The engine
// package says how to write a step. A change of numbers alone needs none of this: a
// scenario can have its own table, opportunities, playbook and foes.
//
// # Finding a rule
//
// The steps' code is under internal, in a package for each subsystem: table, squads and
// cohorts, with field for what all share and adjust for the GM's word. The lists below
// follow "The Order of Battle" in "Making a Difference", line by line. Each gives the
// step's name, and then its function. What is settled before play is a key of the
// scenario, and the scenario package checks it.
//
// Overall Battle, which is [SmallGroup]:
//
//	Composition, size and Morale      the scenario's armies; moraleParts in engine
//	Forming squads                    the scenario's squads
//	Which army goes first             the scenario's aggressor; squads.Act
//	The objective and its Advantage   the scenario's objectives
//	                                  first-objective    squads.AnnounceObjective
//	Squad Initiative                  squad-initiative   squads.SquadInitiative
//	Individual Initiative             initiative         squads.SkirmishInitiative
//	Turns, to an objective or Morale  settle-objectives  squads.SettleObjective
//	Assigning another objective       next-objective     squads.OfferObjective
//	Turns, until all are settled      ending             endSmallGroup
//	Honor and Glory                   rewards            squads.Reward
//
// Hybrid 5th Edition Rules, which is [HybridFifth]:
//
//	Strength, discipline and Morale   the scenario's armies; moraleParts in engine
//	Which rules suit the players      scenario.Fit
//	Leaders as strategists            the scenario's squads; formSquad in engine
//	Command initiative                command-initiative cohorts.CommandInitiative
//	Objectives, and insight           objectives         cohorts.SetObjectives
//	Skirmish Initiative               initiative         squads.SkirmishInitiative
//	Nominating leaders in turn        actions            cohorts.Lead
//	A strategist's action             actions            cohorts.leaderActs
//	Advantage as momentum             momentum           squads.ResolveAdvantage
//
// Hybrid 4th Edition Rules, which is [HybridFourth]:
//
//	Armies, generals and squads       the scenario's armies and squads
//	The generals' contest             contest            table.Contest
//	Initiative, by our ruling         initiative         squads.FourthInitiative
//	Deploying squads                  declare            table.SquadsDeclare
//	The Battle Table                  table              table.SquadsRead
//	  a duel as an Opening            table              table.duel
//	  an opportunity as an Opening    table              table.findOpportunity
//	  the others' help                table              squads.Support
//	  Advantage for the general       contest            table.rollAsGeneral
//	Three rounds in a row             ending             endHybridFourth
//
// Within a Battle Turn. [HybridFourth] has the table in place of actions:
//
//	Each squad in order               actions            squads.Act
//	  under cohorts' leaders          actions            cohorts.sendSquads
//	The leader's action               actions            squads.Perform
//	The followers' support            actions            squads.Support
//	A skirmish                        actions            squads.Skirmish
//
// Turn Resolution. [HybridFourth] has no individual damage, and no objective to win:
//
//	Individual damage, mitigated      harm               squads.ToilAndToll
//	Terrain and threats               harm               field.TollAfter
//	Adding up Advantage               advantage          squads.ResolveAdvantage
//	Winning the objective             settle-objectives  squads.SettleObjective
//	Losing Morale                     morale             squads.WearMorale
//	Adding the Morale that is left    ending             squads.TakeTheField
//	  with cohorts                    take-the-field     cohorts.TakeTheField
//	A draw, or the next turn          ending             squads.EndOnMorale
//	Quitting the field                the GM's concede   adjust.changeEnding
//
// The rest is from the editions' own books, for [Fourth] and [Fifth], or from other chapters:
//
//	4th: declaring engagement         declare            table.HeroesDeclare
//	4th: Wounds, Glory, encounters    table              table.HeroesRead
//	5th: who holds a fortification    positions          cohorts.AnnouncePositions
//	5th: Assault, Rally and the rest  actions            cohorts.command
//	5th: clashes                      clashes            cohorts.FightClashes
//	5th: an objective's result        settle-objectives  cohorts.FinishObjectives
//	5th: hordes and exhaustion        panic              cohorts.WearDown
//	5th: how it ends                  ending             cohorts.End
//	5th: a routed army's leaders      rout               cohorts.Rout
//	5th: the ground after a horde     horde              cohorts.HordesTaint
//	Abilities before the battle       preparations       field.Prepare
//	Spells between turns              lull               field.Lull
//	Abilities at a turn's end         recovery           field.Recover
//	Defiled ground                    defilement         field.Defilement
//	A squad's leader falls            new-leaders        squads.ReplaceLeaders
//	A commander falls                 new-commanders     field.ReplaceCommanders
//
// What follows at once from a fall or a death is in each rule set's OnLeave and OnDeath.
// Where the sources are silent the steps follow our own rulings, which docs/rulings.md lists.
package ruleset
