package ai

import "example.com/thicket/ai/internal/script"

// A giver is a decorator that writes a key as it enters its child.
type giver interface {
	// givenKey returns the key, or nil if it names none.
	givenKey() *slot
	// wouldGive returns the key, or nil, and what it would get if the node were entered now.
	wouldGive(r run, n *node) (*slot, script.Value)
}

func (o *on) givenKey() *slot { return o.payload }

func (f *forEach) givenKey() *slot { return f.ports.target }

func (o *on) wouldGive(r run, _ *node) (*slot, script.Value) {
	return o.payload, loadIfWanted(r.state, o.inbox.payload)
}

func (f *forEach) wouldGive(r run, n *node) (*slot, script.Value) {
	if f.ports.list != nil && !r.peek(f.ports.list).IsSet() {
		return nil, script.Value{}
	}
	list, ok := f.ports.read(r, n)
	if !ok || len(list.Items()) == 0 {
		return nil, script.Value{}
	}
	return f.ports.target, list.Items()[0].Keep()
}

// admitsBelow is chainAdmits for the chain below a giver, whose gates must see
// the key as they would on entry, and not what an earlier entry left in it.
func (r run) admitsBelow(g giver, n, except *node, dice bool) bool {
	below := n.wrapped(r.env.program)
	key, value := g.wouldGive(r, n)
	if key == nil || r.pinned(key) {
		return r.chainAdmits(below, except, dice)
	}
	value, err := key.adopt(value)
	if err != nil {
		return true // entering reports it
	}
	before := r.suppose(key, heldWrite{value: value, changed: true})
	defer r.suppose(key, before)
	return r.chainAdmits(below, nil, dice)
}

// suppose changes a key with no one hearing of it, and returns what puts it back.
func (in *state) suppose(sl *slot, next heldWrite) (before heldWrite) {
	switch {
	case sl.storage != inGroup:
		before.value = in.peek(sl)
		in.put(sl, next.value)
	case in.env.group.concurrent:
		held := in.asMember().holdWrite(sl)
		before, *held = *held, next
	default:
		c := in.env.cells[sl.cell]
		before.value, c.value = c.value, next.value
	}
	return before
}
