package ai

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// Set writes a key between ticks, even a pinned one. An unset value unsets it.
// It fails if there is no such key, or the value does not fit its type.
func (v View) Set(key int, value Value) error {
	in := v.in
	if key < 0 || key >= len(in.env.program.slots) {
		return fmt.Errorf("the program has no key %d", key)
	}
	sl := in.env.program.slots[key]
	was := v.Pinned(key)
	v.Pin(key, false)
	err := in.store(sl, value.v, nil)
	v.Pin(key, was)
	if err != nil {
		return fmt.Errorf("the key %s: %w", sl.name, err)
	}
	return nil
}

// Pin holds a key at its value, or lets it go. While it is pinned, every write
// but [View.Set] is ignored. Pins are saved in a [Snapshot] and outlast a swap.
// A shared key is pinned for its whole [Group].
func (v View) Pin(key int, pinned bool) {
	in := v.in
	switch sl := v.slot(key); {
	case sl == nil:
	case sl.storage == inGroup:
		in.env.cells[sl.cell].pinned = pinned
	case pinned != in.pinned(sl):
		pins := slices.Clone(in.pins())
		at, _ := slices.BinarySearchFunc(pins, key, func(pin script.Value, key int) int { return int(pin.Bits) - key })
		if pinned {
			in.setPins(slices.Insert(pins, at, pinOf(sl)))
		} else {
			in.setPins(slices.Delete(pins, at, at+1))
		}
	}
}

// Pinned reports whether a key is pinned.
func (v View) Pinned(key int) bool {
	sl := v.slot(key)
	return sl != nil && v.in.pinned(sl)
}

func pinOf(sl *slot) script.Value { return script.OfInt(int64(sl.index)) }

// pins are the pinned keys' indexes, in order. They follow the boxes, so that
// they are copied and hashed with them and cost other instances no memory.
func (in *state) pins() []script.Value { return in.env.boxes[in.env.program.boxes:] }

func (in *state) pinned(sl *slot) bool {
	if sl.storage == inGroup {
		return in.env.cells[sl.cell].pinned
	}
	return in.mode&pinning != 0 && slices.Contains(in.pins(), pinOf(sl))
}

func (in *state) setPins(pins []script.Value) {
	if len(pins) == 0 && in.mode&pinning == 0 {
		return
	}
	e := in.ownEnv()
	e.boxes = append(e.boxes[:e.program.boxes], pins...)
	in.setMode(pinning, len(pins) > 0)
}
