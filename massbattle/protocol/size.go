package protocol

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

// The most bytes in a request, and in one that loads a save.
const (
	MaxRequest = 4 << 20
	MaxLoad    = 256 << 20
)

var errTooLarge = refuse("too_large", "the request is past the limit of 4 MiB, or 256 MiB for load")

// readLine returns the next line. One past its limit is read to its end without being
// kept, and the error is errTooLarge.
func readLine(in *bufio.Reader) ([]byte, error) {
	var parts [][]byte // joined only once, since a growing slice would hold several copies
	size, limit := 0, MaxRequest
	for more := true; more; {
		part, err := in.ReadSlice('\n')
		more = errors.Is(err, bufio.ErrBufferFull)
		unfinished := errors.Is(err, io.EOF) && size+len(part) > 0 // the last line needs no ending
		if err != nil && !more && !unfinished {
			return nil, err
		}
		if !more {
			part = bytes.TrimRight(part, "\r\n")
		}
		if size > limit {
			continue
		}
		parts = append(parts, bytes.Clone(part))
		size += len(part)
		if size > limit && limit == MaxRequest && mayBeLoad(bytes.Join(parts, nil)) {
			limit = MaxLoad
		}
	}
	if size > limit {
		return nil, errTooLarge
	}
	return bytes.Join(parts, nil), nil
}

// mayBeLoad judges a long request by its start. The op may come after the save, so a
// save counts until another op is named, or another key's value runs on.
func mayBeLoad(start []byte) bool {
	const shortValue = 1 << 10 // more than any other key of a load needs
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(start, byteOrderMark)))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return false
	}
	likely := false
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			break
		}
		left := len(start) - int(decoder.InputOffset())
		var value json.RawMessage
		if decoder.Decode(&value) != nil { // the start ends in this value
			return key == "save" || likely && left < shortValue
		}
		if key == "op" && !isLoad(value) {
			return false
		}
		likely = likely || key == "op" || key == "save"
	}
	return likely
}

func isLoad(op []byte) bool {
	var name string
	return json.Unmarshal(op, &name) == nil && name == "load"
}
