package ai

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"weak"

	"example.com/thicket/ai/internal/script"
)

// A Checkpoint is a world's instances as they were between two ticks, with their
// programs, groups and tunings. Unlike a [Snapshot], it goes back only into the
// instances that it was saved from, and does so across a swap. The zero
// Checkpoint is empty.
type Checkpoint struct {
	instances []checkpointed
	// known is shared by all of one world's checkpoints. It has every group that
	// any has met, since a group may be without members for a time.
	known groupSet
	// groups has a copy of each that was known at the time, and tunings of each that was in use.
	groups  map[weak.Pointer[Group]]*Group
	tunings map[*Tuning]*Tuning
}

// A groupSet does not keep its groups alive.
type groupSet map[weak.Pointer[Group]]bool

type checkpointed struct {
	in       *state
	options  Options
	snapshot Snapshot
}

func (e *env) options() Options { return Options{Tuning: e.tuning, Group: e.group, Counts: e.counts} }

// Save copies some instances into c, in place of what it held, reusing its
// memory. earlier is any other checkpoint of the same world, or nil for the first.
func (c *Checkpoint) Save(views iter.Seq[View], earlier *Checkpoint) {
	if earlier != nil && earlier.known != nil {
		c.known = earlier.known
	} else {
		c.known = groupSet{}
	}
	var lastGroup *Group
	c.instances = c.instances[:0]
	c.tunings = map[*Tuning]*Tuning{}
	for v := range views {
		c.instances = slices.Grow(c.instances, 1)[:len(c.instances)+1]
		saved := &c.instances[len(c.instances)-1]
		saved.in = v.in
		saved.options = v.in.env.options()
		saved.snapshot.copyFrom(v.in)
		if g := saved.options.Group; g != nil && g != lastGroup && !g.private {
			c.known[weak.Make(g)] = true
			lastGroup = g
		}
		if t := saved.options.Tuning; t != nil && c.tunings[t] == nil {
			c.tunings[t] = t.Clone()
		}
	}
	clear(c.instances[len(c.instances):cap(c.instances)])
	c.saveGroups()
}

func (c *Checkpoint) saveGroups() {
	c.groups = map[weak.Pointer[Group]]*Group{}
	for pointer := range c.known {
		g := pointer.Value()
		if g == nil {
			delete(c.known, pointer)
			continue
		}
		c.groups[pointer] = g.Clone()
		c.groups[pointer].members = g.members
	}
}

// restoreGroups gives a group that was first met later the values that its keys start with.
func (c *Checkpoint) restoreGroups() {
	for pointer := range c.known {
		if g := pointer.Value(); g != nil {
			saved := cmp.Or(c.groups[pointer], &Group{})
			g.Restore(saved)
			g.members = saved.members
		}
	}
}

// Restore puts every instance, group and tuning back as it was saved. As with
// [Instance.Restore], no callback is called. During a tick it fails, and changes nothing.
func (c *Checkpoint) Restore() error {
	for i := range c.instances {
		if saved := &c.instances[i]; (saved.in.mode|saved.snapshot.state.mode)&busy != 0 {
			return errors.New("a checkpoint cannot be saved or restored during a tick")
		}
	}
	for i := range c.instances {
		if err := c.instances[i].restore(); err != nil {
			return err
		}
	}
	c.restoreGroups()
	for t, saved := range c.tunings {
		t.copyOverridesOf(saved)
	}
	return nil
}

func (saved *checkpointed) restore() error {
	in := saved.in
	if p := saved.snapshot.program; in.env.program != p || in.env.options() != saved.options {
		e, err := p.envFor(saved.options)
		if err != nil {
			return err
		}
		in.changeEnv(e).holdings.release()
	}
	return saved.snapshot.copyTo(in)
}

func (t *Tuning) copyOverridesOf(clone *Tuning) {
	if t.family == nil {
		copy(t.values, clone.values)
		copy(t.literals, clone.literals)
		return
	}
	for id := range t.family.copyOverrides() {
		t.family.override(id, script.Value{})
	}
	for id, value := range clone.family.overrides {
		t.family.override(id, script.OfFloat(value))
	}
}
