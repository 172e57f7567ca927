package protocol

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A request is read a key at a time, so that whatever is left over can be an answer
// or an adjustment, or else be refused.
type request struct {
	keys map[string]json.RawMessage
	err  error
}

var byteOrderMark = []byte("\ufeff")

func readRequest(text []byte) (*request, error) {
	r := new(request)
	if len(text) > MaxLoad {
		return nil, errTooLarge
	} else if err := json.Unmarshal(bytes.TrimPrefix(text, byteOrderMark), &r.keys); err != nil || r.keys == nil {
		if _, syntax := errors.AsType[*json.SyntaxError](err); syntax {
			return nil, refuse("bad_request", "the request is not JSON: %v", err)
		}
		return nil, refuse("bad_request", "a request is one JSON object")
	}
	if len(text) > MaxRequest && !isLoad(r.keys["op"]) {
		return nil, errTooLarge
	}
	return r, nil
}

// take reads a key into a value, and reports whether it was there.
func (r *request) take(key string, into any) bool {
	text, given := r.keys[key]
	delete(r.keys, key)
	if !given || string(text) == "null" {
		return false
	}
	if err := json.Unmarshal(text, into); err != nil {
		r.err = cmp.Or(r.err, describe(key, err))
	}
	return true
}

// seed returns the seed that was given, or picks one.
func (r *request) seed() uint64 {
	var text json.Number
	if !r.take("seed", &text) {
		return uint64(rand.Uint32())
	}
	seed, err := strconv.ParseUint(text.String(), 10, 64)
	if err != nil {
		r.err = refuse("bad_request", `seed: must be digits in a string, such as "7", below 2^64`)
	}
	return seed
}

// rest reads the keys not yet taken into a value, and returns the request's first
// mistake. With no value, any key left is one.
func (r *request) rest(into any) error {
	if r.err != nil || into == nil && len(r.keys) == 0 {
		return r.err
	} else if into == nil {
		into = new(struct{})
	}
	text, _ := json.Marshal(r.keys)
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return describe("", decoder.Decode(into))
}

// describe words a decoding error without Go's types.
func describe(key string, err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return refuse("bad_request", "%s: cannot be a JSON %.40s", cmp.Or(key, wrong.Field), wrong.Value)
	} else if err != nil {
		reason := strings.TrimPrefix(err.Error(), "json: ")
		return refuse("bad_request", "%s: %.200v", cmp.Or(key, "the request"), reason)
	}
	return nil
}
