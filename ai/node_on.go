package ai

import (
	"fmt"
	"strings"

	"example.com/thicket/ai/internal/script"
)

type on struct {
	stateless
	inbox   *inbox
	payload *slot // the key that gets it, or nil
	keep    int64
	// takeover is a guard of its chain that aborts lower priority, if there is one.
	takeover *guard
}

// hasClaimed is set on an On for which an event has aborted a branch. The event
// then waits for that On, however long the abort takes, and no other can have it.
const hasClaimed = spareB

func (r *registry) addOn() {
	t := thicketType(KindDecorator, "On", "bell", "Lets its branch in once for each event of a name, and uses the event up.")
	r.addReplaceable(t.withTraits(Traits{Event: "event"}), newOn)
}

func newOn(s *Setup) behaviour {
	name := strings.TrimSpace(Setting[string](s, Port{Name: "event", Doc: "The name under which the game or a node sends it."}))
	if _, given := s.source.Attr("event"); given && name == "" {
		s.Refuse("event: the name is empty")
	}
	o := &on{}
	port := Port{Name: "payload", Doc: "The key that gets what was sent with it. It is created if need be.", Optional: true}
	if text, given := s.declare(PortInfo{Port: port, Role: RoleOutput}); given {
		key, _ := keyReference(text, port.Name)
		o.payload = s.key(key, true, false)
		s.compiler.noteWrite(o.payload, script.Value{})
	}
	aborts := s.aborts("lower takes over from later branches for an event; self starts its own branch again.")
	o.keep = int64(Setting[int](s, Port{
		Name: "keep", Doc: "For how many ticks an event that it could not take at once is still good.", Default: "0", Max: maxTicks,
	}))
	o.inbox = inboxFor(s, name, o.payload != nil)
	s.observe(o, aborts.self(), aborts.lower(), nil)
	s.Describe(func(Context) string { return name })
	return o
}

func onOf(n *node) *on {
	o, _ := unhooked(n.behaviour).(*on)
	return o
}

func (o *on) tick(r run, n *node, entering bool) Status {
	b := r.bitsOf(n)
	switch {
	case entering:
		*b &^= cutShort
		if !o.take(r, n) {
			return Failure
		}
	case *b&pending != 0:
		if !r.continueAbort(n.children[0]) {
			return Running
		}
		if !o.take(r, n) {
			return r.failPending(n)
		}
		*b &^= pending
	default:
		return r.tickOnlyChild(n)
	}
	if r.pause(n) {
		return Running
	}
	return r.tickOnlyChild(n)
}

// take uses up the event, if there is one for n, and reports whether the branch may run.
func (o *on) take(r run, n *node) bool {
	if !o.admits(r, n) {
		return false
	}
	payload := loadIfWanted(r.state, o.inbox.payload)
	o.inbox.emit(r.state, Took, n)
	o.inbox.empty(r)
	if o.payload == nil {
		return true
	}
	if err := r.store(o.payload, payload, n); err != nil {
		return r.accept(n, fmt.Errorf("payload: %w", err))
	}
	return true
}

func (o *on) admits(r run, n *node) bool {
	if *r.mem.count(o.inbox.stage) == noEvent {
		return false
	}
	if *r.bitsOf(n)&hasClaimed != 0 {
		return true
	}
	r.work += int32(len(o.inbox.takers))
	for _, other := range o.inbox.takers {
		if onOf(other).holdsClaim(r.state, other) {
			return false
		}
	}
	return o.isInTime(r.state)
}

func (o *on) isInTime(in *state) bool {
	if *in.mem.count(o.inbox.stage) == heardInThisPass {
		return true
	}
	return o.keep > 0 && in.now-*in.mem.time(o.inbox.heardAt) <= o.keep
}

// holdsClaim reports whether n has claimed the event, and the tree is still on its way there.
func (o *on) holdsClaim(in *state, n *node) bool {
	b := *in.mem.bits(n.bits)
	g := o.takeover
	switch {
	case b&hasClaimed == 0:
		return false
	case b&running != 0:
		return b&pending != 0
	}
	return g != nil && *in.mem.bits(g.owner.bits)&running != 0 && *in.mem.count(g.cursor) == g.branch
}

func (o *on) wantsOut(r run, n *node) bool {
	if !o.admits(r, n) {
		return false
	}
	*r.bitsOf(n) |= hasClaimed
	return true
}

func (o *on) wantsIn(r run, n *node) bool { return o.admits(r, n) }

func (*on) startWatching(r run, n *node) { *r.bitsOf(n) &^= hasClaimed }
