package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// DialOptions sets up a link. Every field may be left out.
type DialOptions struct {
	// Token is the server's, for making changes. An address that ends in #token=TOKEN outranks it.
	Token string
	// Limits bounds the history that the viewer keeps.
	Limits trace.Limits
	// Transport is [http.DefaultTransport] unless set.
	Transport http.RoundTripper
}

// A Link is a viewer's end of a [Server], and is a [trace.Remote]. It reconnects
// by itself until it is closed, and trusts nothing that it is sent. It is not
// safe for concurrent use.
type Link struct {
	limits  trace.Limits
	courier *courier

	// conn is the latest connection, and lost why it ended, or nil.
	conn *connection
	lost error
	// mirror is that connection's, and is nil until it has sent something.
	mirror   *trace.Mirror
	lastTick time.Time // when one last arrived
	// shown and census are what the last news had.
	shown  *trace.History
	census []trace.Listing
	wanted *ai.Entity // the agent last asked for, or nil
}

// Dial attaches to the server at a URL. It fails if that does not answer now.
// The context bounds only this first attempt.
func Dial(ctx context.Context, address string, options DialOptions) (*Link, error) {
	c, err := newClient(address, options)
	if err != nil {
		return nil, err
	}
	courier := newCourier(c)
	keep := context.AfterFunc(ctx, courier.stop)
	conn, err := c.connect(courier.life)
	if !keep() {
		err = context.Cause(ctx)
	}
	if err != nil {
		courier.stop()
		return nil, fmt.Errorf("cannot attach to %s: %w", c.address.Redacted(), err)
	}
	courier.start(conn)
	return &Link{limits: options.Limits, courier: courier, conn: conn, lastTick: time.Now(), shown: trace.NewHistory(options.Limits)}, nil
}

// Close ends the link, and waits for its goroutines. What it has received stays.
func (l *Link) Close() {
	l.courier.stop()
	l.courier.working.Wait()
	l.lost = errClosed
}

var errClosed = errors.New("the link is closed")

// Receive implements [trace.Remote]. Call it many times a second, since a
// server drops a viewer that falls behind. A tick is forgotten no sooner than
// the call after the one that brought it.
func (l *Link) Receive(hold bool) trace.News {
	if l.mirror != nil {
		l.makeRoom(hold)
	}
	hit := l.takeArrivals(hold)
	if !hold && l.mirror != nil {
		l.shown = l.mirror.History()
	}
	if l.isCurrent() {
		l.census = l.mirror.Census()
	}
	stall := max(2*time.Second, 3*time.Second/time.Duration(l.conn.TickRate))
	return trace.News{
		Name:     cmp.Or(l.conn.Name, l.courier.client.address.Host),
		TickRate: l.conn.TickRate,
		History:  l.shown,
		Current:  l.isCurrent(),
		Census:   l.census,
		Hit:      hit,
		Lost:     l.lost,
		Stalled:  l.lost == nil && time.Since(l.lastTick) > stall,
		ReadOnly: l.readOnly(),
		Refusal:  l.courier.takeRefusal(),
	}
}

func (l *Link) isCurrent() bool { return l.mirror != nil && l.mirror.History() == l.shown }

func (l *Link) makeRoom(hold bool) {
	if hold && l.isCurrent() {
		l.mirror.Keep()
		return
	}
	l.mirror.Forget()
	if !l.isCurrent() {
		l.mirror.History().SetBreakpoints(l.shown.Breakpoints())
	}
}

// takeArrivals stops at a breakpoint or a loss, so that the news has it, and after enough work for one frame of a window.
func (l *Link) takeArrivals(hold bool) *trace.Hit {
	const mostBytes, mostTime = 1 << 20, 25 * time.Millisecond
	for taken, began := 0, time.Now(); taken < mostBytes && time.Since(began) < mostTime; {
		a, arrived := l.courier.next()
		if !arrived {
			break
		}
		taken += len(a.world)
		wasConnected := l.lost == nil
		hit := l.take(a)
		if hit != nil && !hold {
			return hit
		}
		if wasConnected && l.lost != nil {
			break
		}
	}
	return nil
}

func (l *Link) take(a arrival) *trace.Hit {
	switch {
	case a.connected != nil:
		l.conn = a.connected
		l.lost = nil
		l.mirror = nil
		l.lastTick = time.Now()
		if l.wanted != nil {
			l.Watch(*l.wanted)
		}
	case a.lost != nil:
		l.lost = a.lost
	case l.lost == nil:
		return l.takeWorld(a.world)
	}
	return nil
}

func (l *Link) takeWorld(data []byte) *trace.Hit {
	if l.mirror == nil {
		l.mirror = trace.NewMirror(l.limits)
		l.mirror.History().SetBreakpoints(l.shown.Breakpoints())
	}
	l.lastTick = time.Now()
	hit, err := l.mirror.Take(data)
	if err != nil {
		l.lost = fmt.Errorf("what the server sent cannot be read: %w", err)
		l.conn.end(l.lost)
	}
	return hit
}

func (l *Link) readOnly() error {
	if l.conn.ReadOnly == "" {
		return nil
	}
	return errors.New(l.conn.ReadOnly)
}

// Watch implements [trace.Remote]. The agent is asked for again on each new connection.
func (l *Link) Watch(id ai.Entity) {
	l.wanted = &id
	_ = l.courier.send(l.conn, request{Watch: &watchRequest{Viewer: l.conn.Viewer, Agent: id}}) // only changes are refused
}

// Send implements [trace.Remote]. A change is never carried over to a later connection.
func (l *Link) Send(change trace.Change) error {
	if err := cmp.Or(l.lost, l.readOnly()); err != nil {
		return err
	}
	_, last := l.shown.Range()
	m := l.shown.Moment(change.Agent, last, trace.AllEvents)
	if !l.isCurrent() || m == nil || m.Tree == nil {
		return errors.New("the agent is not being watched")
	}
	r, err := requestFor(change, m.Tree.Outline)
	if err != nil {
		return err
	}
	return l.courier.send(l.conn, request{Change: &r})
}
