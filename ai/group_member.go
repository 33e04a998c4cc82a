package ai

import "example.com/thicket/ai/internal/script"

// A member is an instance as it deals with its group.
type member struct{ *state }

func (in *state) asMember() member { return member{in} }

func (in member) loadShared(sl *slot) script.Value {
	if held := in.heldWrite(sl); held.changed {
		return held.value
	}
	return in.env.cells[sl.cell].value
}

// putShared changes a shared key. The writer has heard of that change already.
func (in member) putShared(sl *slot, v script.Value) {
	g := in.env.group
	c := in.env.cells[sl.cell]
	if g.concurrent {
		held := in.holdWrite(sl)
		held.value = v
		held.changed = true
		return
	}
	if c.value != v {
		c.value = v
		c.changes++
		g.changes++
	}
	*in.mem.count(sl.heard) = c.changes
}

func (in member) countSharedWrite(sl *slot) {
	switch c := in.env.cells[sl.cell]; {
	case !c.countsWrites:
	case in.env.group.concurrent:
		in.holdWrite(sl).writes++
	default:
		c.writes++
	}
}

func (in member) hasNews() bool {
	return *in.mem.count(in.env.program.heardGroup) != in.env.group.changes
}

// hear marks the shared keys that others have changed since the last tick.
func (in member) hear() {
	*in.mem.count(in.env.program.heardGroup) = in.env.group.changes
	for _, sl := range in.env.program.shared {
		heard := in.mem.count(sl.heard)
		c := in.env.cells[sl.cell]
		if *heard != c.changes {
			*heard = c.changes
			in.changed(sl, nil)
		}
	}
}
