package ai

import (
	"fmt"
	"sync"

	"example.com/thicket/ai/internal/script"
)

// A Group holds the shared keys of its agents, which may run different
// programs: keys of the same name are one key. A write reaches each agent's
// guards on its next tick. The agents of a group must tick on one goroutine, and
// in a fixed order if runs are to repeat, except inside [Group.Concurrently].
// The zero Group is ready to use.
type Group struct {
	cells   []*cell // in the order first declared
	byName  map[string]*cell
	changes int32 // counts the changes of all cells
	members int64 // counts the instances that have joined
	// private marks the group that an instance makes when it is given none.
	private bool

	concurrent bool
	writers    *writerList // made by the first call of Concurrently
}

// A cell is one shared key.
type cell struct {
	name string
	kind script.Kind
	// typ, which is nil unless the kind is one of objects, and vocabulary are those of the last program to join.
	typ          *script.Type
	vocabulary   *script.Vocabulary
	first, value script.Value
	pinned       bool
	changes      int32
	// writes counts equal values too, if a program has asked for that with countsWrites.
	writes       int32
	countsWrites bool
	// isUndeclared marks a cell that was loaded, and that no program has declared since.
	isUndeclared bool
}

// A writerList holds the members that have writes waiting for Concurrently to end.
type writerList struct {
	mutex   sync.Mutex
	members []*state
}

// Clone returns a group with the same values and no agents. To go back to it,
// give it to new instances, or pass it to [Group.Restore].
func (g *Group) Clone() *Group {
	clone := &Group{}
	clone.Restore(g)
	return clone
}

// Restore sets g's keys and pins back to those of a clone. Keys that were
// added since go back to their defaults. The agents stay members: restore each
// from a [Snapshot] of the same moment.
func (g *Group) Restore(clone *Group) {
	if clone == g || clone == nil {
		return
	}
	for _, c := range g.cells {
		c.value = c.first
		c.pinned = false
		c.changes = 0
		c.writes = 0
	}
	for _, saved := range clone.cells {
		if c := g.byName[saved.name]; c != nil {
			c.restore(saved)
		} else {
			g.add(new(*saved))
		}
	}
	g.changes = clone.changes
}

// restore changes nothing if the saved cell is of another type.
func (c *cell) restore(saved *cell) {
	value := saved.value
	fits := c.isUndeclared || c.isOfType(saved.kind, saved.typ)
	if saved.isUndeclared {
		var err error
		value, err = c.adopt(value)
		fits = err == nil
	}
	if fits {
		c.value = value
		c.pinned = saved.pinned
		c.changes = saved.changes
		c.writes = saved.writes
	}
}

func (g *Group) add(c *cell) {
	if g.byName == nil {
		g.byName = map[string]*cell{}
	}
	g.byName[c.name] = c
	g.cells = append(g.cells, c)
}

// join finds or adds the cells of a program's shared keys. On an error it adds none.
func (g *Group) join(shared []*slot) ([]*cell, error) {
	cells := make([]*cell, len(shared))
	for i, sl := range shared {
		cells[i] = g.byName[sl.name]
		if c := cells[i]; c != nil && !c.isUndeclared && !c.isOfType(sl.kind, sl.typ) {
			return nil, fmt.Errorf("the shared key %s is %s here, but %s in the group", sl.name, sl.typeName(), script.NameOf(c.kind, c.typ))
		}
	}
	for i, sl := range shared {
		if cells[i] == nil {
			cells[i] = &cell{name: sl.name, kind: sl.kind, first: sl.first, value: sl.first}
			g.add(cells[i])
		}
		cells[i].typ = sl.typ
		cells[i].vocabulary = sl.program.vocabulary
		if cells[i].isUndeclared {
			cells[i].declare(sl)
		}
		cells[i].countsWrites = cells[i].countsWrites || sl.countsWrites
	}
	return cells, nil
}

// declare gives a loaded cell its type. A value that does not fit gives way to the default.
func (c *cell) declare(sl *slot) {
	c.isUndeclared = false
	c.kind = sl.kind
	c.first = sl.first
	value, err := sl.adopt(c.value)
	if err != nil {
		value = c.first
	}
	c.value = value
}

// isOfType goes by the name, so that programs may share an enum to which one has added values.
func (c *cell) isOfType(kind script.Kind, t *script.Type) bool {
	return c.kind == kind && (c.typ == nil || t == nil || c.typ.Name == t.Name)
}
