package dice

import (
	"fmt"
	"strings"
)

// A Face is the symbols on one side of a ring or skill die. It is written with
// the letters S, E, O and T, or as "-" when blank.
type Face uint8

// The symbols. A face has none, one or two.
const (
	Success     Face = 1 << iota // S
	Explosive                    // E: a success that rolls another die
	Opportunity                  // O
	Strife                       // T

	letters = "SEOT"
)

// Where each die's twelve sides start in faces.
const ringDie, skillDie = 0, 16

// Each side of a ring die is listed twice, so that a d12 rolls both kinds.
var faces = [32]Face{
	ringDie: 0, 0, Opportunity | Strife, Opportunity | Strife, Opportunity, Opportunity,
	Success | Strife, Success | Strife, Success, Success, Explosive | Strife, Explosive | Strife,

	skillDie: 0, 0, Opportunity, Opportunity, Opportunity, Success | Strife, Success | Strife,
	Success, Success, Success | Opportunity, Explosive | Strife, Explosive,
}

func facesOf(die int) []Face { return faces[die : die+12] }

func (f Face) String() string {
	text := ""
	for i := range len(letters) {
		if f>>i&1 == 1 {
			text += letters[i : i+1]
		}
	}
	if text == "" {
		return "-"
	}
	return text
}

// MarshalText implements [encoding.TextMarshaler].
func (f Face) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a face that one of the dice has, in either letter order.
func (f *Face) UnmarshalText(text []byte) error {
	typed := strings.ToUpper(strings.TrimSpace(string(text)))
	if len(typed) == 2 && strings.IndexByte(letters, typed[0]) > strings.IndexByte(letters, typed[1]) {
		typed = typed[1:] + typed[:1]
	}
	for _, face := range faces {
		if face.String() == typed {
			*f = face
			return nil
		}
	}
	return fmt.Errorf("no die shows %.20q; the faces are S, ST, SO, E, ET, O, OT and -", text)
}

// A Tally is the symbols on the dice that were kept. Explosive successes count
// among the successes.
type Tally struct {
	Successes     int `json:"successes"`
	Strife        int `json:"strife,omitempty"`
	Opportunities int `json:"opportunities,omitempty"`
}

func (t *Tally) add(f Face) {
	t.Successes += int(f&1 | f>>1&1)
	t.Opportunities += int(f >> 2 & 1)
	t.Strife += int(f >> 3 & 1)
}
