package question

import "github.com/l5rbattle/l5rbattle/internal/enum"

// A Step is a place in the order of battle where something is asked.
type Step uint8

// The steps. For a choice, the comment says what an [Option]'s Value is; where
// the answers are yes and no, it is 1 and 0.
const (
	// The Battle Table.
	Declare          Step = iota // a battletable.Engagement
	Direct                       // the same, set by the GM
	Persist                      // yes to go on with a lasting opportunity
	General                      // a general's roll
	TableRoll                    // the table die
	Tactician                    // the change to the total
	Wounds                       // the table's dice of Wounds
	Endure                       // yes to spend a Void point on Wounds
	DuelStyle                    // a fight.Kind
	PickOpportunity              // an opportunity's index, Random or Other
	ForceOpportunity             // an opportunity's index
	Accept                       // yes to take the opportunity
	JoinParty                    // yes to take part in a comrade's
	PickParty                    // a person's index, to add or drop them, or Other to go on
	Offer                        // yes to extend its courtesy
	Evade                        // yes to try to slip by
	PickTest                     // a test's index
	FoeCount                     // a number
	FoeRank                      // a number
	FoeGlory                     // a number: the foe's Glory rank
	SetTN                        // a number
	Test                         // an opportunity's roll
	Oppose                       // the foe's side of a contested one
	Verdict                      // Random to roll, or yes or no for success
	AllyLives                    // yes or no
	GiftKind                     // 0 for a trait, 1 a skill, 2 a spell
	Gift                         // a hero.Trait or hero.Skill

	// Fights and checks, under any rules.
	Combat   // a fight
	Champion // a person's index
	Stance   // a hero.Ring
	Unmask   // yes or no
	KeepDice // the dice to keep

	// Abilities, outside a fight. About names the ability.
	UseAbility    // yes to pay its price
	AbilityTarget // a person's index
	AbilityTest   // its roll or check, or one to resist it
	AbilityAmount // its dice of harm or healing
	Retry         // a roll made again
	Cast          // a Power to use between turns, or Other for none
	GiftSpell     // the place of a spell among the giver's powers, or Other for one that is only noted

	// Squads.
	SquadInitiative
	Initiative
	NewLeader       // a person's index
	Act             // the option's Action, an army.Action, a Power, or Other to improvise
	ImproviseSkill  // a hero.Skill
	ImproviseTN     // a number
	ImproviseEffect // a squad.Effect
	ImproviseAmount // a number
	Lead            // the leader's check
	SupportStance   // a hero.Ring, with the option's Action
	Support         // a follower's check
	MendSquad       // a squad's index
	SkirmishLength  // a number
	Wave            // yes for one large foe, or Other to set the first wave's number
	Withdraw        // yes or no
	AddObjective    // yes or no
	Threshold       // a number: the Advantage that an army needs

	// 5th edition armies.
	CommandInitiative
	MoveFirst       // yes or no
	NewCommander    // a person's index
	SeekInsight     // yes or no
	Insight         // a check
	Objective       // an army.Objective
	ObjectiveLeader // a person's index
	ObjectiveFort   // a fortification's index
	Nominate        // a person's index
	AssaultTarget   // a person's index
	ChallengeTarget // a person's index
	AcceptChallenge // yes or no
	Assist          // a person's index
	Occupy          // a fortification's index, or Other for none
	Mystics         // yes for casualties, no for panic
	ContinueClash   // yes or no
	FinishingBlow   // a check
	Resist          // a check
	Exhaustion      // a check
	Capture         // yes to capture a routed army's leaders

	// The aftermath.
	DefiledSkill // a hero.Skill
	DefiledCheck
	Share   // a hero.Skill, or none to keep the Glory
	Sharers // a person's index, to add or drop them, or Other to go on
	ShareCheck
	Remainder // 0 for a point each, 1 for the leader, Other to split it by hand
	Portion   // a number: one hero's part of the remainder

	// House is anything that a step added to a rule set asks. About has the whole
	// prompt of a choice or number, and what a roll or check is for.
	House

	// Steps is how many there are.
	Steps = int(iota)
)

// Values of options that stand for no one thing.
const (
	Random = -1
	Other  = -2
	// Power and above stand for the actor's abilities: the value less Power is a place among
	// their ability.Set.Powers.
	Power = 1000
)

var steps = enum.New[Step]("step",
	"declare", "direct", "persist", "general", "table-roll", "tactician", "wounds", "endure", "duel-style",
	"pick-opportunity", "force-opportunity", "accept", "join-party", "pick-party", "offer", "evade", "pick-test",
	"foe-count", "foe-rank", "foe-glory", "set-tn", "test", "oppose", "verdict", "ally-lives", "gift-kind", "gift",
	"combat", "champion", "stance", "unmask", "keep-dice",
	"use-ability", "ability-target", "ability-test", "ability-amount", "retry", "cast", "gift-spell",
	"squad-initiative", "initiative", "new-leader", "act", "improvise-skill", "improvise-tn", "improvise-effect",
	"improvise-amount", "lead", "support-stance", "support", "mend-squad", "skirmish-length", "wave", "withdraw",
	"add-objective", "threshold",
	"command-initiative", "move-first", "new-commander", "seek-insight", "insight", "objective", "objective-leader",
	"objective-fort", "nominate", "assault-target", "challenge-target", "accept-challenge", "assist", "occupy",
	"mystics", "continue-clash", "finishing-blow", "resist", "exhaustion", "capture",
	"defiled-skill", "defiled-check", "share", "sharers", "share-check", "remainder", "portion",
	"house",
)
