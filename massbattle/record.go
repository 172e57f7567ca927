package massbattle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/l5rbattle/l5rbattle/massbattle/internal/replay"
	"github.com/l5rbattle/l5rbattle/massbattle/internal/save"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

// RecordVersion is the version of the save format that this release writes.
const RecordVersion = save.Version

// Errors that [Restore] returns.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer release")
	// ErrOtherRules is for a save that needs [WithRules], or that was not played with
	// the rule set given.
	ErrOtherRules = errors.New("the save was played under another rule set")
)

// A Record is a whole battle as plain data. Its JSON is the save format, which
// docs/saves.md describes.
type Record = save.Record

// A Stage is one part of a [Record]: the set-up, a turn, the aftermath, or the time after
// the end. It has its Opening state, its Entries and its Events.
type Stage = save.Stage

// An Entry is one line of a stage's log: an Answer to the question with its Key, or else
// an Adjustment.
type Entry = replay.Entry

// A Misfit is an Entry that was set aside when a save was opened, because the rules have
// changed since it was made. It has the Reason.
type Misfit = replay.Misfit

// Record returns the battle as data, for reading only. Later changes to the battle leave
// it as it is. A stage's Opening stays the same pointer until the stage is undone.
func (b *Battle) Record() Record {
	record := Record{
		Version:    RecordVersion,
		Seed:       b.Seed(),
		Revision:   b.Revision(),
		HouseSteps: slices.Clone(b.houseSteps),
		Scenario:   *b.setup.Opening().Scenario,
		Misfits:    b.Misfits(),
	}
	for _, s := range b.history.Stages() {
		opening, known := b.written.Load(s.Opening)
		if !known {
			opening, _ = b.written.LoadOrStore(s.Opening, save.Write(s.Opening))
		}
		stage := Stage{Opening: opening.(*save.State), Entries: s.Entries, Events: s.Events}
		record.Stages = append(record.Stages, stage)
	}
	return record
}

// Misfits returns the entries that have been set aside.
func (b *Battle) Misfits() []Misfit { return b.history.Misfits() }

// Restore takes a battle up where its record left off. Finished stages are history,
// and are not played again. The open one is, and any of its entries that no longer
// fits becomes one of the [Battle.Misfits].
func Restore(record Record, options ...Option) (*Battle, error) {
	switch {
	case record.Version > RecordVersion:
		return nil, fmt.Errorf("%w: its format is version %d, and this one reads up to %d",
			ErrNewer, record.Version, RecordVersion)
	case record.Version < 1 || len(record.Stages) == 0:
		return nil, fmt.Errorf("%w: it has no version, or no stages", ErrDamaged)
	}
	b, err := setUp(save.Scenario(record), record.Seed, options)
	if problems, ok := errors.AsType[scenario.Problems](err); ok {
		return nil, fmt.Errorf("%w: in its scenario, %s", ErrDamaged, problems.Error())
	}
	if err != nil {
		return nil, err
	}
	if !slices.Equal(record.HouseSteps, b.houseSteps) {
		return nil, fmt.Errorf("%w: it has %s, and is being opened with %s",
			ErrOtherRules, describeSteps(record.HouseSteps), describeSteps(b.houseSteps))
	}
	stages, err := save.Read(record, b.setup)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	b.history = replay.NewHistory(b.runner.Pass(), stages, record.Misfits, record.Revision)
	return b, nil
}

func describeSteps(house []string) string {
	if len(house) == 0 {
		return "the standard steps"
	}
	return fmt.Sprintf("the house steps %.200q", strings.Join(house, " "))
}
