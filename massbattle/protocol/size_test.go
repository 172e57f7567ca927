package protocol

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALoadIsKnownWhereverItsStartIsCut(t *testing.T) {
	const line = `{"save":{"op":"view"}, "id":12, "temperament":"bold", "op":"load", "players":false}`
	for cut := len(`{"save"`); cut <= len(line); cut++ {
		assert.True(t, mayBeLoad([]byte(line[:cut])), line[:cut])
	}
}
