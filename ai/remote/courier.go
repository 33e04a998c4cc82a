package remote

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// These bound what has arrived and waits for Receive. Then the server's own bound takes over.
	maxArrivals     = 512
	maxArrivalBytes = 4 << 20

	maxErrands = 64

	shortestRetry = 250 * time.Millisecond
	longestRetry  = 2 * time.Second
)

// An arrival has one of its fields.
type arrival struct {
	connected *connection
	world     []byte
	lost      error
}

// An errand is a request that is meant for one connection.
type errand struct {
	request
	conn *connection
}

// A courier does a link's waiting, on two goroutines: one reads, and one posts.
type courier struct {
	client  *client
	life    context.Context
	stop    context.CancelFunc
	working sync.WaitGroup

	arrivals     chan arrival
	arrivalBytes atomic.Int64
	taken        chan struct{} // signals that there may be room

	refusal atomic.Pointer[error]
	mutex   sync.Mutex // guards errands
	errands []errand
	queued  chan struct{} // signals that there may be an errand
}

func newCourier(client *client) *courier {
	c := &courier{client: client, arrivals: make(chan arrival, maxArrivals), taken: make(chan struct{}, 1), queued: make(chan struct{}, 1)}
	c.life, c.stop = context.WithCancel(context.Background())
	return c
}

func (c *courier) start(conn *connection) {
	c.working.Go(func() { c.keepReading(conn) })
	c.working.Go(c.keepPosting)
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// await reports false if the link is closed first.
func await[T any](c *courier, event <-chan T) bool {
	select {
	case <-event:
		return true
	case <-c.life.Done():
		return false
	}
}

// keepReading starts with a connection, and makes another whenever that is lost.
func (c *courier) keepReading(conn *connection) {
	err := c.read(conn)
	for retry := shortestRetry; c.deliver(arrival{lost: err}) && await(c, time.After(retry)); {
		began := time.Now()
		conn, err = c.client.connect(c.life)
		if err == nil {
			c.deliver(arrival{connected: conn})
			err = c.read(conn)
		}
		retry = min(2*retry, longestRetry)
		if time.Since(began) > patience {
			retry = shortestRetry
		}
	}
}

// read delivers all of a connection, and returns why it ended.
func (c *courier) read(conn *connection) error {
	for conn.life.Err() == nil {
		world, err := conn.nextWorld()
		if err != nil {
			conn.end(err)
		} else {
			c.deliver(arrival{world: world})
		}
	}
	return context.Cause(conn.life)
}

// deliver waits for room, and reports false if the link is closed first.
func (c *courier) deliver(a arrival) bool {
	for len(c.arrivals) == maxArrivals || c.arrivalBytes.Load() > maxArrivalBytes {
		if !await(c, c.taken) {
			return false
		}
	}
	c.arrivalBytes.Add(int64(len(a.world)))
	c.arrivals <- a
	return c.life.Err() == nil
}

// next does not wait. Once the link is closed, nothing arrives.
func (c *courier) next() (a arrival, arrived bool) {
	if len(c.arrivals) == 0 || c.life.Err() != nil {
		return a, false
	}
	a = <-c.arrivals
	c.arrivalBytes.Add(-int64(len(a.world)))
	signal(c.taken)
	return a, true
}

// send queues a request. It takes the place of a waiting one that it outdates, as a slider's do.
func (c *courier) send(conn *connection, r request) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.errands = slices.DeleteFunc(c.errands, func(old errand) bool { return old.conn == conn && r.outdates(old.request) })
	if len(c.errands) >= maxErrands && r.Change != nil {
		return errors.New("too many changes are waiting to be sent")
	}
	c.errands = append(c.errands, errand{request: r, conn: conn})
	signal(c.queued)
	return nil
}

func (r request) outdates(old request) bool {
	if r.Change == nil || old.Change == nil {
		return r.Watch != nil && old.Watch != nil
	}
	now, was := r.Change, old.Change
	return now.Action == was.Action && now.Agent == was.Agent && now.Key == was.Key && now.Tunable == was.Tunable
}

func (c *courier) keepPosting() {
	for await(c, c.queued) {
		for e, more := c.nextErrand(); more; e, more = c.nextErrand() {
			// A watch fails only with its connection, and the next one asks again.
			if err := c.client.post(e.conn, e.request); err != nil && e.Change != nil {
				c.refusal.Store(&err)
			}
		}
	}
}

func (c *courier) nextErrand() (e errand, more bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.errands) == 0 {
		return e, false
	}
	e = c.errands[0]
	c.errands = slices.Delete(c.errands, 0, 1)
	return e, true
}

func (c *courier) takeRefusal() error {
	if err := c.refusal.Swap(nil); err != nil {
		return *err
	}
	return nil
}
