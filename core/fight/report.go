package fight

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"

	"github.com/l5rbattle/l5rbattle/core/ability"
	"github.com/l5rbattle/l5rbattle/core/dice"
	"github.com/l5rbattle/l5rbattle/core/hero"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/internal/fault"
)

// A Side of a fight.
type Side uint8

// The sides.
const (
	Nobody Side = iota
	Heroes
	Foes
)

var sides = enum.New[Side]("side", "nobody", "heroes", "foes")

// A Report is how a fight went. Its tolls are in the order of the fight's
// fighters; those left off the end were untouched.
type Report struct {
	Winner Side   `json:"winner"`
	Heroes []Toll `json:"heroes,omitempty"`
	Foes   []Toll `json:"foes,omitempty"`
	// Terrain marks a fight played under the battlefield's terrain. The tolls
	// include it, so these heroes do not suffer it again at the turn's end.
	Terrain bool `json:"terrain,omitempty"`
	// Blows are optional, and only for the telling.
	Blows []Blow `json:"blows,omitempty"`
}

// A Toll is what one fight cost one fighter.
type Toll struct {
	// Harm is the Wounds or Fatigue taken, after armor and less any healing.
	Harm int `json:"harm,omitempty"`
	// Strife is the strife taken; if they Unmasked, only what came after.
	Strife   int  `json:"strife,omitempty"`
	Unmasked bool `json:"unmasked,omitempty"`
	// Void is the Void points spent, less any regained.
	Void      int        `json:"void,omitempty"`
	Criticals []Critical `json:"criticals,omitempty"`
	// Out is a nameless foe who is beaten, or in 5th edition anyone else who is
	// left Unconscious.
	Out bool `json:"out,omitempty"`
	// Initiative is the one rolled in this fight, to keep for its later rounds.
	Initiative int `json:"initiative,omitempty"`
	// BonusUsed reports that an attack has used up the fighter's Bonus.
	BonusUsed bool `json:"bonus_used,omitempty"`
	// Used names a spell or a limited ability for each time that it was used.
	Used []string `json:"used,omitempty"`
	// Boons is what lasts on them afterwards: into the next round, if there is one.
	Boons []ability.Boon `json:"boons,omitempty"`
}

// A Critical is a 5th edition critical strike, after the check to resist it.
// Ring is the stance it was resisted in, or none for the victim's best.
type Critical struct {
	Severity int       `json:"severity"`
	Ring     hero.Ring `json:"ring,omitempty"`
}

// A Blow is one attack. Roll is its total in 4th edition and its successes in 5th. One with
// Used or For is no attack, but an ability's use or a roll that one touched.
type Blow struct {
	Round    int    `json:"round"`
	Attacker string `json:"attacker"`
	Target   string `json:"target"`
	Roll     int    `json:"roll"`
	// Bonus is what the fighter's Bonus added to the attack.
	Bonus Bonus `json:"bonus,omitzero"`
	TN    int   `json:"tn"`
	Hit   bool  `json:"hit,omitempty"`
	Harm  int   `json:"harm,omitempty"`
	// Critical is the severity inflicted, if there was one.
	Critical *int `json:"critical,omitempty"`
	// Fells reports that the blow put its target out of the fight.
	Fells bool `json:"fells,omitempty"`
	// Raises were called for a Feint, or else for damage. TN counts them.
	Raises int  `json:"raises,omitempty"`
	Feint  bool `json:"feint,omitempty"`

	// With is each ability that touched one of its numbers.
	With []ability.Credit `json:"with,omitempty"`
	Used *ability.Used    `json:"used,omitempty"`
	// For is what a roll was for, such as "initiative".
	For string `json:"for,omitempty"`
}

// A Bonus is a [dice.Bonus] that in JSON is a number, unless it has dice.
type Bonus dice.Bonus

func (b Bonus) String() string { return dice.Bonus(b).String() }

// MarshalJSON implements [json.Marshaler].
func (b Bonus) MarshalJSON() ([]byte, error) {
	if dice.Bonus(b).HasDice() {
		return json.Marshal(dice.Bonus(b))
	}
	return json.Marshal(b.Points)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (b *Bonus) UnmarshalJSON(text []byte) error {
	if bytes.HasPrefix(text, []byte(`"`)) {
		return json.Unmarshal(text, (*dice.Bonus)(b))
	}
	*b = Bonus{}
	return json.Unmarshal(text, &b.Points)
}

// Clone returns a copy that shares nothing with r. Its empty lists are nil, as
// they are once saved and loaded.
func (r *Report) Clone() *Report {
	c := &Report{r.Winner, clone(r.Heroes), clone(r.Foes), r.Terrain, clone(r.Blows)}
	for _, tolls := range [][]Toll{c.Heroes, c.Foes} {
		for i := range tolls {
			tolls[i].Criticals = clone(tolls[i].Criticals)
			tolls[i].Used = clone(tolls[i].Used)
			tolls[i].Boons = clone(tolls[i].Boons)
		}
	}
	for i, blow := range c.Blows {
		c.Blows[i].With = clone(blow.With)
		if blow.Used != nil {
			used := *blow.Used
			used.Changes = clone(used.Changes)
			used.Boons = clone(used.Boons)
			c.Blows[i].Used = &used
		}
		if blow.Critical != nil {
			c.Blows[i].Critical = new(*blow.Critical)
		}
	}
	return c
}

func clone[T any](list []T) []T { return append([]T(nil), list...) }

// Check returns every reason that the report could not have come from f.
func (f *Fight) Check(report *Report) error {
	if report == nil {
		return errors.New("a fight needs a report of how it went")
	}
	var faults fault.List
	faults.Word("winner", report.Winner)
	f.checkTolls(&faults, "heroes", f.Heroes, report.Heroes)
	f.checkTolls(&faults, "foes", f.Foes, report.Foes)
	for _, blow := range report.Blows {
		faults.Text("blows.attacker", blow.Attacker)
		faults.Text("blows.target", blow.Target)
		if blow.Used != nil || blow.With != nil || dice.Bonus(blow.Bonus).HasDice() {
			faults.Nest("blows", readsBack(blow))
		}
	}
	return faults.Err()
}

// readsBack reports why a save could not hold a blow.
func readsBack(blow Blow) error {
	text, err := json.Marshal(blow)
	return cmp.Or(err, json.Unmarshal(text, new(Blow)))
}

func (f *Fight) checkTolls(faults *fault.List, side string, fighters []Fighter, tolls []Toll) {
	const most = 10_000
	if len(tolls) > len(fighters) {
		faults.Add(side, "the report has %d, but the fight has %d", len(tolls), len(fighters))
		return
	}
	for i, toll := range tolls {
		var own fault.List
		fighter := &fighters[i]
		own.Range("harm", toll.Harm, -fighter.Harm, most)
		own.Range("strife", toll.Strife, -fighter.Strife, most)
		own.Range("void", toll.Void, min(fighter.Void-fighter.Sheet.Rings[hero.Void], 0), fighter.Void)
		own.Nest("", f.Charge(fighter.Abilities, new(fighter.Spent), fighter.Sheet, &toll))
		own.Nest("boons", ability.ValidateBoons(toll.Boons))
		own.Range("initiative", toll.Initiative, -most, most)
		if fighter.Sheet.Edition == hero.Fourth && (len(toll.Criticals) > 0 || toll.Unmasked) {
			own.Add("", "4th edition has no criticals or unmasking; give Wounds")
		}
		if fighter.Sheet.Edition == hero.Fourth && toll.Out && side == "heroes" {
			own.Add("", "in 4th edition only Wounds put a hero out; give those")
		}
		for _, critical := range toll.Criticals {
			own.Range("severity", critical.Severity, 0, most)
			own.Word("ring", critical.Ring)
		}
		for _, each := range own {
			faults.Add(fighter.Sheet.Name, "%v", fault.List{each})
		}
	}
}

// Renew gives back all that can be used once a fight, if this is its first round.
func (f *Fight) Renew(abilities *ability.Set, spent *ability.Spent) {
	if f.Round <= 1 {
		abilities.Renew(spent, ability.Fight)
	}
}

// Charge takes from spent the slots and uses that a toll names, after [Fight.Renew], or says why it cannot.
func (f *Fight) Charge(abilities *ability.Set, spent *ability.Spent, sheet *hero.Sheet, toll *Toll) error {
	f.Renew(abilities, spent)
	for _, name := range toll.Used {
		if err := abilities.Charge(spent, sheet, name); err != nil {
			return err
		}
	}
	return nil
}
