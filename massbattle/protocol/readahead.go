package protocol

import (
	"bytes"
	"context"
	"io"
	"sync"
)

const chunkSize = 64 << 10

// A readAhead reads its source in the background. So the source's end is noticed while
// earlier requests are still being served, and a Read returns when the context ends.
type readAhead struct {
	ctx     context.Context
	mutex   sync.Mutex
	changed *sync.Cond
	unread  bytes.Buffer
	err     error // how the source ended
}

func newReadAhead(ctx context.Context, source io.Reader) *readAhead {
	r := &readAhead{ctx: ctx}
	r.changed = sync.NewCond(&r.mutex)
	context.AfterFunc(ctx, func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.changed.Broadcast()
	})
	go func() {
		chunk := make([]byte, chunkSize)
		for more := ctx.Err() == nil; more; {
			n, err := source.Read(chunk)
			more = r.add(chunk[:n], err)
		}
	}()
	return r
}

// add takes what was read, waits until there is room, and reports whether to read more.
func (r *readAhead) add(text []byte, err error) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.unread.Write(text)
	r.err = err
	r.changed.Broadcast()
	for r.open() && r.unread.Len() >= MaxRequest {
		r.changed.Wait()
	}
	return r.open()
}

func (r *readAhead) open() bool { return r.err == nil && r.ctx.Err() == nil }

func (r *readAhead) Read(into []byte) (int, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for r.open() && r.unread.Len() == 0 {
		r.changed.Wait()
	}
	switch {
	case r.ctx.Err() != nil:
		return 0, r.ctx.Err()
	case r.unread.Len() == 0:
		return 0, r.err
	}
	r.changed.Broadcast()
	return r.unread.Read(into)
}

// ended reports whether the source has no more to give, though some may be unread.
func (r *readAhead) ended() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.err != nil
}
