package ai

import (
	"errors"
	"fmt"

	"example.com/thicket/ai/internal/script"
)

var errGroupIsTicking = errors.New("a group cannot be saved or loaded while it ticks concurrently")

// MarshalBinary returns the group's keys and pins as bytes that [Group.Load]
// reads. It fails if a key holds a value that has no text form.
func (g *Group) MarshalBinary() ([]byte, error) {
	if g.concurrent {
		return nil, errGroupIsTicking
	}
	w := newSaveWriter(groupSave)
	g.write(w)
	return w.finish()
}

// Load sets the group's keys from bytes that [Group.MarshalBinary] gave. Keys
// that the save lacks go back to their defaults. Call it once the group's
// instances have been made, since they tell it the keys' types: dropped has a
// sentence for each value that no longer fits. On an error nothing changes.
func (g *Group) Load(data []byte) (dropped []string, err error) {
	if g.concurrent {
		return nil, errGroupIsTicking
	}
	r, err := newSaveReader(data, groupSave)
	if err != nil {
		return nil, err
	}
	saved := readGroup(r)
	if err := r.finish(); err != nil {
		return nil, err
	}
	return g.takeUp(saved), nil
}

func (g *Group) takeUp(saved *Group) (dropped []string) {
	for _, c := range saved.cells {
		own := g.byName[c.name]
		if own == nil {
			continue
		}
		value, err := own.adopt(c.value)
		if err != nil {
			dropped = append(dropped, fmt.Sprintf("the shared key %s, which held %s: %v", script.Brief(c.name), spell(c.value), err))
			value = own.first
			c.pinned = false
		}
		c.value = value
	}
	g.Restore(saved)
	return dropped
}

func (c *cell) adopt(v script.Value) (script.Value, error) {
	switch {
	case !v.IsSet() || c.isUndeclared:
		return v, nil
	case c.typ != nil:
		return c.typ.Convert(v)
	case c.kind == script.Unknown:
		return adoptAny(c.vocabulary, v)
	}
	return v.As(c.kind)
}

func (g *Group) write(w *saveWriter) {
	w.int(int64(g.changes))
	w.count(len(g.cells))
	for _, c := range g.cells {
		w.text(c.name)
		w.flags(c.pinned)
		w.int(int64(c.changes))
		w.int(int64(c.writes))
		w.value(c.value, "the shared key", c.name)
	}
}

func readGroup(r *saveReader) *Group {
	g := &Group{changes: r.int32()}
	r.each(func() {
		c := &cell{name: r.text(), isUndeclared: true}
		c.pinned = r.bool()
		c.changes = r.int32()
		c.writes = r.int32()
		c.value = r.value()
		r.expect(g.byName[c.name] == nil)
		g.add(c)
	})
	return g
}
