package battlefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/save"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
)

// asUTF8 reads text that an editor may have given a byte order mark.
func asUTF8(text []byte) []byte {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	return decoded
}

var versionKey = regexp.MustCompile(`^\s*\{(?s:.*,)??\s*"l5rbattle"\s*:`)

// IsSave tells a save, even a damaged one, from a scenario.
func IsSave(text []byte) bool {
	text = asUTF8(text)
	return bytes.Contains(text, []byte(`"l5rbattle"`)) && versionKey.Match(text)
}

// Encode returns a battle as a save: its [massbattle.Record] in JSON, a stage to a
// line, with each event's words. It refuses one that would not open again.
func Encode(b *massbattle.Battle) ([]byte, error) { return new(encoder).encode(b) }

// An encoder remembers the finished stages, so that saving after every answer costs
// the same in any turn.
type encoder struct {
	finished []finishedStage
}

// A stage is unchanged for as long as the one that followed it has the same opening.
type finishedStage struct {
	next *save.State
	text []byte
}

func (e *encoder) encode(b *massbattle.Battle) ([]byte, error) {
	record := b.Record()
	stages := record.Stages
	record.Stages = nil
	head, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	lines := make([][]byte, len(stages))
	for i, stage := range stages {
		if i < len(e.finished) && i+1 < len(stages) && e.finished[i].next == stages[i+1].Opening {
			lines[i] = e.finished[i].text
			continue
		}
		if err := save.Check(&record.Scenario, stages[0], stage); err != nil {
			return nil, fmt.Errorf("after turn %d a step has left what no save can hold: %w", stage.Opening.Turn, err)
		}
		stage.Events = narrate.Told(stage.Events)
		lines[i], err = json.Marshal(stage)
		if err != nil {
			return nil, err
		}
		e.finished = e.finished[:i]
		if i+1 < len(stages) {
			e.finished = append(e.finished, finishedStage{stages[i+1].Opening, lines[i]})
		}
	}
	body := bytes.Join(lines, []byte(",\n"))
	return slices.Concat(head[:len(head)-1], []byte(`,"stages":[`+"\n"), body, []byte("\n]}\n")), nil
}

// Decode opens a save, with the options and the errors of [massbattle.Restore].
func Decode(text []byte, options ...massbattle.Option) (*massbattle.Battle, error) {
	text = asUTF8(text)
	var record massbattle.Record
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&record)
	if err == nil && len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		err = errors.New("there is more after its end")
	}
	if err == nil {
		return massbattle.Restore(record, options...)
	}
	// A newer format need not fit our types, and must not be taken for damage.
	var head struct {
		Version int `json:"l5rbattle"`
	}
	if json.Unmarshal(text, &head) == nil && head.Version > massbattle.RecordVersion {
		return massbattle.Restore(massbattle.Record{Version: head.Version})
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("%w, on line %d", err, 1+bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n")))
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%s is not the right kind of value", cmp.Or(wrong.Field, "the whole of it"))
	} else if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		err = errors.New("it is cut short")
	}
	return nil, fmt.Errorf("%w: %w", massbattle.ErrDamaged, err)
}
