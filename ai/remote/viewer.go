package remote

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"

	"example.com/thicket/ai"
)

// maxBacklog is how many bytes may wait for a viewer before it is dropped.
const maxBacklog = 4 << 20

var errTooSlow = errors.New("the viewer fell too far behind")

// A viewer is all that the goroutine of one stream shares with the game's.
type viewer struct {
	id string
	// wanted is the agent last asked for, until Observe takes it.
	wanted atomic.Pointer[ai.Entity]
	// stay ends, with a cause, when either side gives up.
	stay  context.Context
	leave context.CancelCauseFunc

	// mutex is never held while writing to the network.
	mutex  sync.Mutex
	outbox []byte
}

func newViewer() *viewer {
	v := &viewer{id: rand.Text()}
	v.stay, v.leave = context.WithCancelCause(context.Background())
	return v
}

func (v *viewer) hasLeft() bool { return v.stay.Err() != nil }

// post adds a message to the outbox, or drops a viewer that has too many waiting.
func (v *viewer) post(world []byte) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if len(v.outbox) > maxBacklog {
		v.outbox = nil
		v.leave(errTooSlow)
	} else {
		v.outbox = appendMessage(v.outbox, messageWorld, world)
	}
}

// collect empties the outbox, which goes on in the memory of spare.
func (v *viewer) collect(spare []byte) []byte {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	full := v.outbox
	v.outbox = spare[:0]
	return full
}
