package protocol

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/l5rbattle/l5rbattle/core/fight"
	"github.com/l5rbattle/l5rbattle/internal/enum"
	"github.com/l5rbattle/l5rbattle/massbattle"
	"github.com/l5rbattle/l5rbattle/massbattle/autopilot"
	"github.com/l5rbattle/l5rbattle/massbattle/battlefile"
	"github.com/l5rbattle/l5rbattle/massbattle/forecast"
	"github.com/l5rbattle/l5rbattle/massbattle/gm"
	"github.com/l5rbattle/l5rbattle/massbattle/narrate"
	"github.com/l5rbattle/l5rbattle/massbattle/question"
	"github.com/l5rbattle/l5rbattle/massbattle/scenario"
)

var ops = []string{
	"start", "load", "answer", "auto", "adjust", "undo", "view", "why", "forecast", "save", "check", "ability", "help",
}

// A call is one request being served.
type call struct {
	*request
	ctx         context.Context
	battle      *massbattle.Battle
	players     bool
	pace        autopilot.Pace
	temperament autopilot.Temperament
	// from is the first event that the reply must carry.
	from  int
	reply reply
}

func (h *Handler) handle(ctx context.Context, text []byte) (any, error) {
	r, err := readRequest(text)
	if err != nil {
		return nil, err
	}
	var op string
	c := &call{request: r, ctx: ctx, battle: h.battle}
	c.take("op", &op)
	c.take("players", &c.players)
	c.take("pace", &c.pace)
	c.take("temperament", &c.temperament)
	var id int
	hasID := c.take("id", &id)
	opens := op == "start" || op == "load"
	changes := op == "answer" || op == "auto" || op == "adjust" || op == "undo"
	switch {
	case c.err != nil:
		return nil, c.err
	case !slices.Contains(ops, op):
		return nil, refuse("unknown_op", "%v", enum.Unknown("op", op, ops))
	case c.players && slices.Contains(gmOnly, op):
		return nil, refuse("forbidden", "the players' view may not %s", op)
	case op == "help":
		return help(), c.rest(nil)
	case op == "check":
		return c.check()
	case op == "ability":
		return c.ability()
	case opens:
	case c.battle == nil:
		return nil, refuse("no_battle", "start or load a battle first")
	case changes && !hasID:
		return nil, refuse("bad_request", "%s needs the id of the last reply", op)
	case hasID && id != h.id():
		return nil, refuse("stale", "that was for id %d, and the battle is now at %d", id, h.id())
	default:
		c.from = c.battle.EventCount()
	}
	if op == "auto" || changes && c.pace != autopilot.Everything { // these can be cancelled part way
		h.battle = c.battle.Clone() // kept if they are
	}
	if err := c.serve(op, h); err != nil {
		return nil, err
	}
	if c.pace != autopilot.Everything && op != "undo" && (changes || op == "start") {
		if err := c.battle.Play(ctx, c.limited(c.pace.Decider(c.temperament))); err != nil {
			return nil, err
		}
	}
	if opens && h.battle != nil {
		h.offset = h.id() + 1 - c.battle.Revision()
	}
	h.battle = c.battle
	c.reply.ID = h.id()
	return c.describe(), nil
}

func (c *call) serve(op string, h *Handler) error {
	switch op {
	case "start":
		return c.start()
	case "load":
		return c.load()
	case "answer":
		return c.answer()
	case "auto":
		return c.auto()
	case "adjust":
		return c.adjust()
	case "undo":
		return c.undo()
	case "why":
		return c.why()
	case "forecast":
		return c.forecast(h)
	case "view":
		c.from = 0
	case "save":
		return c.save()
	}
	return c.rest(nil)
}

// scenario returns the text that was sent, or that of the bundled scenario it names.
func (c *call) scenario() []byte {
	var text string
	var rules scenario.Rules
	if !c.take("scenario", &text) {
		c.err = refuse("bad_request", "send a scenario: a file's text, or the name of a bundled one")
	} else if len(text) < 40 && rules.UnmarshalText([]byte(text)) == nil {
		return battlefile.Bundled(rules)
	}
	return []byte(text)
}

func (c *call) check() (any, error) {
	text := c.scenario()
	if err := c.rest(nil); err != nil {
		return nil, err
	}
	_, review, err := battlefile.Review(text)
	return struct {
		OK bool `json:"ok"`
		scenario.Review
	}{true, review}, err
}

func (c *call) start() error {
	text, seed := c.scenario(), c.seed()
	if err := c.rest(nil); err != nil {
		return err
	}
	s, review, err := battlefile.Review(text)
	if err == nil {
		c.reply.Warnings = review.Warnings
		c.battle, err = massbattle.New(s, seed)
	}
	return err
}

// save gives the save as an object, or on request as the file's text in a string.
func (c *call) save() (err error) {
	var asText bool
	c.take("text", &asText)
	if err := c.rest(nil); err != nil {
		return err
	}
	c.reply.Save, err = battlefile.Encode(c.battle)
	if err == nil && asText {
		c.reply.Save, err = json.Marshal(string(c.reply.Save))
	}
	return err
}

// load takes a save as an object, or as the file's text in a string.
func (c *call) load() (err error) {
	var save json.RawMessage
	var text string
	if !c.take("save", &save) {
		return refuse("bad_request", "send a save")
	} else if save[0] == '"' && json.Unmarshal(save, &text) == nil {
		save = []byte(text)
	}
	if err := c.rest(nil); err != nil {
		return err
	}
	c.battle, err = battlefile.Decode(save)
	return err
}

func (c *call) answer() error {
	q, err := c.pending()
	if err != nil {
		return err
	}
	a, err := c.readAnswer(q)
	if err == nil {
		_, err = c.battle.Answer(a)
	}
	return err
}

// readAnswer takes an answer as a typed line, or else from the keys that are left.
func (c *call) readAnswer(q *question.Question) (a question.Answer, err error) {
	var line string
	if c.take("line", &line) {
		if err := c.rest(nil); err != nil {
			return a, err
		}
		return q.Parse(line)
	}
	err = c.rest(&a)
	// The one temperament key serves both the autopilot and the answer to a fight.
	if q.Shape == question.Fight && a == (question.Answer{}) {
		a = question.Fighting(fight.Temperament(c.temperament))
	}
	return a, err
}

func (c *call) auto() error {
	var until autopilot.Span
	c.take("until", &until)
	if err := c.rest(nil); err != nil {
		return err
	}
	if _, err := c.pending(); err != nil {
		return err
	}
	return until.Play(c.ctx, c.battle, c.limited(c.temperament))
}

func (c *call) adjust() error {
	a, err := c.readAdjustment()
	if err == nil {
		_, err = c.battle.Adjust(a)
	}
	return err
}

// readAdjustment takes an adjustment as a typed line, or else from the keys that are left.
func (c *call) readAdjustment() (a gm.Adjustment, err error) {
	var line string
	if !c.take("line", &line) {
		err = c.rest(&a)
		return a, err
	}
	if err := c.rest(nil); err != nil {
		return a, err
	}
	a, err = gm.Parse(line, c.battle.View().Context())
	if err != nil {
		return a, refuse("bad_adjustment", "%v", err)
	}
	return a, nil
}

func (c *call) undo() error {
	var restart bool
	c.take("restart", &restart)
	if err := c.rest(nil); err != nil {
		return err
	} else if restart {
		c.from = 0
		return c.battle.RestartStage()
	}
	return c.battle.Undo()
}

func (c *call) why() error {
	events := c.visible(c.battle.Events(0))
	index := len(events) - 1
	c.take("event", &index)
	if index < 0 || index >= len(events) {
		return refuse("bad_request", "event: must be from 0 to %d", len(events)-1)
	}
	c.reply.Why = narrate.Why(events[index : index+1])
	return c.rest(nil)
}

func (c *call) forecast(h *Handler) (err error) {
	ctx, cancel := context.WithCancelCause(c.ctx)
	defer cancel(nil)
	options := forecast.Options{Temperament: c.temperament, Seed: c.seed(), Progress: h.watch(cancel)}
	var compare bool
	c.take("compare", &compare)
	if c.take("runs", &options.Runs) && options.Runs == 0 {
		return refuse("bad_request", "runs: must be 1 or more")
	}
	if err := c.rest(nil); err != nil {
		return err
	}
	c.reply.Assumptions = forecast.Assumptions
	if compare {
		c.reply.Comparison, err = forecast.Compare(ctx, c.battle, options)
		return err
	}
	summary, err := forecast.Run(ctx, c.battle, options)
	c.reply.Forecast = &summary
	return err
}

func help() any {
	type entry = map[string]string
	var scenarios, adjustments []entry
	for _, rules := range scenario.AllRules() {
		text := string(battlefile.Bundled(rules))
		scenarios = append(scenarios, entry{"name": rules.String(), "rules": narrate.Rules(rules), "text": text})
	}
	for _, kind := range gm.Kinds() {
		usage, does := kind.Help()
		adjustments = append(adjustments, entry{"kind": kind.String(), "usage": usage, "does": does})
	}
	return map[string]any{"ok": true, "ops": ops, "scenarios": scenarios, "adjustments": adjustments}
}
