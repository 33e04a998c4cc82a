package ai

import (
	"fmt"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// A Group holds the shared keys of its agents, which may run different
// programs: keys of the same name are one key. A write reaches each agent's
// guards on its next tick. The agents of a group must tick on one goroutine,
// and in a fixed order if runs are to repeat. The zero Group is ready to use.
type Group struct {
	cells   []*cell // in the order first declared
	changes int32   // counts the changes of all cells
}

type cell struct {
	name    string
	kind    script.Kind
	value   script.Value
	changes int32
	pinned  bool
}

// Clone returns a group with the same values and no agents, for [Instance.Restore]
// to continue from.
func (g *Group) Clone() *Group {
	clone := &Group{cells: make([]*cell, len(g.cells)), changes: g.changes}
	for i, c := range g.cells {
		clone.cells[i] = new(*c)
	}
	return clone
}

// join finds or adds the cells of a program's shared keys. On an error it adds none.
func (g *Group) join(shared []*slot) ([]*cell, error) {
	cells := make([]*cell, len(shared))
	for i, sl := range shared {
		if at := slices.IndexFunc(g.cells, func(c *cell) bool { return c.name == sl.name }); at >= 0 {
			cells[i] = g.cells[at]
			if cells[i].kind != sl.kind {
				return nil, fmt.Errorf("the shared key %s is %s here, but %s in the group", sl.name, sl.kind, cells[i].kind)
			}
		}
	}
	for i, sl := range shared {
		if cells[i] == nil {
			cells[i] = &cell{name: sl.name, kind: sl.kind, value: sl.first}
			g.cells = append(g.cells, cells[i])
		}
	}
	return cells, nil
}

func (g *Group) write(c *cell, v script.Value) {
	c.value = v
	c.changes++
	g.changes++
}

// hearGroup marks the shared keys that have changed since the last tick.
func (in *state) hearGroup() {
	heard := in.mem.count(in.env.program.heardGroup)
	if *heard == in.env.group.changes {
		return
	}
	*heard = in.env.group.changes
	for _, sl := range in.env.program.shared {
		last, c := in.mem.count(sl.changes), in.env.cells[sl.cell]
		if *last != c.changes {
			*last = c.changes
			in.changed(sl, nil)
		}
	}
}
