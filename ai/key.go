package ai

import (
	"errors"
	"fmt"

	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/internal/script"
)

// A Key reads and writes one entry of any agent's blackboard. Used on an
// instance of another program, as after a swap, it finds its entry by name.
// With no such entry, as for the zero Key, it is unset and writes go nowhere.
type Key[T Data] struct {
	slot *slot // of kind T, or of no declared kind
}

// KeyOf finds a key of p, for the host to use with [Instance.Context]. A
// subtree's own keys are named like "Patrol/goal".
func KeyOf[T Data, A any](p *Program[A], name string) (Key[T], error) {
	sl, err := p.findKey(name)
	if err != nil {
		return Key[T]{}, err
	}
	if kind := kindOf[T](); sl.kind != script.Unknown && sl.kind != kind {
		return Key[T]{}, fmt.Errorf("the key %s is of type %s, not %s", name, sl.typeName(), kind)
	}
	return Key[T]{sl}, nil
}

func (p *program) findKey(name string) (*slot, error) {
	if sl := p.slotsByName[name]; sl != nil {
		return sl, nil
	}
	names := make([]string, len(p.slots))
	for i, known := range p.slots {
		names[i] = known.name
	}
	return nil, errors.New("unknown key " + name + near.Hint(name, names))
}

// Get returns the key's value, or zero if it is unset. A key of no declared type
// may hold what is not a T: then Get returns zero too, and the node has a problem.
func (k Key[T]) Get(c Context) T {
	if sl := k.slot; sl != nil && sl.inBlockOf == c.in.env.program {
		return *(*T)(c.in.mem.at(sl.value))
	}
	value, _ := k.Lookup(c)
	return value
}

// Lookup is like Get, and also reports whether there is a value.
func (k Key[T]) Lookup(c Context) (value T, ok bool) {
	in := c.in
	if sl := k.slot; sl != nil && sl.inBlockOf == in.env.program {
		return *(*T)(in.mem.at(sl.value)), *in.mem.flag(sl.isSet)
	}
	v := c.readKey(k.slot.inProgramOf(in), kindOf[T]())
	if v.IsSet() {
		encode(addressOf(&value), v)
	}
	return value, v.IsSet()
}

// readKey returns a value of the given kind, or an unset one.
func (c Context) readKey(sl *slot, kind script.Kind) script.Value {
	if sl == nil {
		return script.Value{}
	}
	held := c.in.peek(sl)
	if !held.IsSet() || held.Kind == kind {
		return held
	}
	if !c.mayConvert(held) {
		return script.Value{}
	}
	v, err := sl.convert(held, kind)
	if err == nil {
		return v
	}
	if c.node != nil && c.in.mayComplain(c.node) {
		reason := fmt.Sprintf("the key %s holds %s, which is not %s", script.Brief(sl.name), spell(held), kindInWords(kind))
		c.in.complain(c.node, reason)
	}
	return script.Value{}
}

// Set writes the key. Guards that read it are checked again if the value
// is new. A write to a pinned key is ignored: see [View.Pin].
func (k Key[T]) Set(c Context, value T) {
	in := c.in
	sl := k.slot
	if sl == nil {
		return // an optional output that was not given
	}
	//nolint:gocritic // value != value is true of NaN, which must equal itself here
	if sl.uncountedIn != in.env.program || in.mode&(traced|pinning) != 0 || value != value {
		k.setCarefully(c, value)
		return
	}
	stored := (*T)(in.mem.at(sl.value))
	isSet := in.mem.flag(sl.isSet)
	if *stored != value || !*isSet {
		*stored = value
		*isSet = true
		in.dirty |= sl.mask
	}
}

// setCarefully is apart from Set so that the usual write saves no registers for it.
//
//go:noinline
func (k Key[T]) setCarefully(c Context, value T) {
	in := c.in
	sl := k.slot
	//nolint:gocritic // as in Set
	if sl.inBlockOf != in.env.program || value != value {
		k.setBoxed(c, box(value))
		return
	}
	if in.pinned(sl) {
		return
	}
	in.countWrite(sl)
	stored := (*T)(in.mem.at(sl.value))
	isSet := in.mem.flag(sl.isSet)
	if *stored != value || !*isSet {
		*stored = value
		*isSet = true
		in.changed(sl, c.node)
	}
}

// Unset leaves the key with no value.
func (k Key[T]) Unset(c Context) { k.setBoxed(c, script.Value{}) }

func (k Key[T]) setBoxed(c Context, v script.Value) {
	if sl := k.slot.inProgramOf(c.in); sl != nil {
		c.in.accept(c.nodeOrRoot(), c.in.store(sl, v, c.node))
	}
}

// inProgramOf finds the same key in the program that an instance runs. Both may be nil.
func (sl *slot) inProgramOf(in *state) *slot {
	if sl == nil || sl.program == in.env.program {
		return sl
	}
	return in.env.program.slotsByName[sl.name]
}
