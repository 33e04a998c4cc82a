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
	slot *slot
	// inPlace is the program whose blocks hold this key as a T, if any does.
	inPlace *program
	owner   *program
}

// KeyOf finds a key of p, for the host to use with [Instance.Context]. A
// subtree's own keys are named like "Patrol/goal".
func KeyOf[T Data, A any](p *Program[A], name string) (Key[T], error) {
	sl := p.slotsByName[name]
	if sl == nil {
		names := make([]string, len(p.slots))
		for i, known := range p.slots {
			names[i] = known.name
		}
		return Key[T]{}, errors.New("unknown key " + name + near.Hint(name, names))
	}
	if kind := kindOf[T](); sl.kind != script.Unknown && sl.kind != kind {
		return Key[T]{}, fmt.Errorf("the key %s is of type %s, not %s", name, sl.kind, kind)
	}
	return keyFor[T](&p.program, sl), nil
}

func keyFor[T Data](p *program, sl *slot) Key[T] {
	k := Key[T]{slot: sl, owner: p}
	if sl.storage == inBlock && sl.kind == kindOf[T]() {
		k.inPlace = p
	}
	return k
}

// Get returns the key's value, or zero if it is unset.
func (k Key[T]) Get(c Context) T {
	if k.inPlace == c.in.env.program {
		return *(*T)(c.in.mem.at(k.slot.value))
	}
	value, _ := k.Lookup(c)
	return value
}

// Lookup returns the key's value, and whether it has one.
func (k Key[T]) Lookup(c Context) (value T, ok bool) {
	if sl := k.slotIn(c.in); sl != nil {
		return unbox[T](c.in.load(sl))
	}
	return value, false
}

// Set writes the key. Guards that read it are looked at again if the value
// is new. A write to a pinned key is ignored: see [View.Pin].
func (k Key[T]) Set(c Context, value T) {
	in, sl := c.in, k.slot
	if k.inPlace != in.env.program || value != value { //nolint:gocritic // true of NaN, which must equal itself here
		k.setBoxed(c, box(value))
		return
	}
	stored, isSet := (*T)(in.mem.at(sl.value)), in.mem.flag(sl.isSet)
	if *stored == value && *isSet {
		return
	}
	if sl.counted || in.mode&(traced|pinning) != 0 {
		k.setWatched(c, value)
		return
	}
	*stored, *isSet = value, true
	in.dirty |= sl.mask
}

// setWatched is apart from Set so that the usual write saves no registers for it.
//
//go:noinline
func (k Key[T]) setWatched(c Context, value T) {
	if in, sl := c.in, k.slot; !in.pinned(sl) {
		*(*T)(in.mem.at(sl.value)), *in.mem.flag(sl.isSet) = value, true
		in.changed(sl, c.node)
	}
}

// Unset leaves the key with no value.
func (k Key[T]) Unset(c Context) { k.setBoxed(c, script.Value{}) }

func (k Key[T]) setBoxed(c Context, v script.Value) {
	if sl := k.slotIn(c.in); sl != nil {
		c.in.accept(c.nodeOrRoot(), c.in.store(sl, v, c.node))
	}
}

func (k Key[T]) slotIn(in *state) *slot {
	if k.slot == nil || k.owner == in.env.program {
		return k.slot
	}
	return in.env.program.slotsByName[k.slot.name]
}
